/* Films. A video thread decodes into a bounded ring of frames, so memory does not grow with the
 * film's length. Pictures follow the sound's clock, or the given clock when there is no sound. MP4
 * (H.264), WebM (VP9) and Ogg (Theora) play. Main thread only. */
#pragma once

#include <orrery/audio.h>
#include <orrery/gfx.h>
#include <orrery/mods.h>

ORR_BEGIN_DECLS

typedef struct OrrVideo OrrVideo;

/* Everything that is pointed to is borrowed until the video is closed, but `path` is copied. */
typedef struct {
    OrrThreads *threads;
    OrrGfx *gfx;
    OrrAudio *audio;     /* NULL to play in silence; for one film at a time */
    const OrrMods *mods; /* where `path` is looked for; NULL for a file on disk */
    const char *path;
    OrrClock clock;
} OrrVideoDef;

/* Returns at once: the video thread opens the file, and a fault shows in orr_video_status. */
OrrVideo *orr_video_open(const OrrVideoDef *def);
/* At any moment, so this is also how to skip. */
void orr_video_close(OrrVideo *video);

/* Draws the picture that is due, as large as fits in `area`, with black bars. Call it once a frame;
 * the film starts at the first call that has a picture to show. */
void orr_video_draw(OrrVideo *video, OrrRect area);

typedef enum {
    ORR_VIDEO_OPENING,
    ORR_VIDEO_PLAYING,
    ORR_VIDEO_ENDED,
    ORR_VIDEO_FAILED
} OrrVideoState;

typedef struct {
    OrrVideoState state;
    const char *fault; /* if it failed: names the file and the cause. Valid until it is closed */
    uint64_t shown, dropped;
    double position_s; /* of the picture on show */
} OrrVideoStatus;

OrrVideoStatus orr_video_status(const OrrVideo *video);

ORR_END_DECLS
