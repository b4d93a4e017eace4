/* Where in the film it is now. The playhead runs by the clock, hands the reel's sound to the mix,
 * and is drawn toward what the device has played, if one is playing. Main thread. */
#pragma once

#include "engine/video/reel.h"

#include <orrery/audio.h>

typedef struct {
    OrrAudio *audio; /* NULL for none */
    double now_s;
    bool is_feeding;
    uint64_t fed, taken; /* the film's frames that the mix has been given, and the device */
    double stalled_s;    /* since the device last took any that were waiting */
} VideoPlayhead;

void orr_playhead_advance(VideoPlayhead *playhead, VideoReel *reel, double elapsed_s);
/* Silences the film at once. */
void orr_playhead_hush(VideoPlayhead *playhead);
