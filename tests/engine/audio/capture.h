/* Listens to the real mix. SDL's disk driver writes it into a pipe, and can go no faster than the
 * test reads, so sound time belongs to the test and the load on the machine changes nothing. */
#pragma once

#include "engine/audio/feed.h"

typedef struct {
    float left, right;
} Frame;

typedef struct {
    Frame *frames;
    uint32_t count;
} Recording;

typedef struct {
    OrrAudioDef
        def; /* to open the audio with; its clock is `now_ns`, and it reports to `reports` */
    _Atomic int64_t now_ns;
    char reports[2048];
    int pipe;
    OrrArena arena;
} Capture;

/* Longer than all that the pipe and the device's buffers hold. */
#define CAPTURE_DELAY_S 0.4

/* It starts with no device. */
void capture_start(Capture *capture);
void capture_plug_in(Capture *capture);
/* Do this before closing the audio, whose device would wait for a reader. */
void capture_unplug(Capture *capture);
void capture_end(Capture *capture);

/* The next `seconds` of the mix, valid until the capture ends. */
Recording capture_record(Capture *capture, OrrAudio *audio, double seconds);
/* The same, once earlier requests have had time to be heard. */
Recording capture_settled(Capture *capture, OrrAudio *audio, double seconds);

Recording recording_part(Recording recording, double from_s, double seconds);
/* The amplitude of a tone, in each channel. */
Frame recording_tone(Recording recording, double hz);
Frame recording_peak(Recording recording);
/* The largest step from one sample to the next. A click is a step that no tone in the mix makes. */
float recording_largest_step(Recording recording);
