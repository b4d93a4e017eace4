/* Writes a film with FFmpeg's encoders: for the cutscenes, and for the films that tests and
 * benchmarks play. */
#pragma once

#include <orrery/base.h>

#include <libavutil/frame.h>

typedef struct {
    const char *path;    /* its ending picks the container */
    const char *options; /* the container's, as "key=value:key=value"; NULL for none */
    double start_s;      /* the time that the file gives its first moment */
    /* False interleaves the tracks. True writes them as they are: all pictures, then all sound. */
    bool keeps_tracks_apart;

    const char *picture_encoder; /* such as "libvpx-vp9"; NULL for no pictures */
    const char *picture_options; /* "pixel_format=yuv444p:colorspace=bt709" and the like */
    int width, height, pictures_per_s;
    uint32_t picture_count;
    double turn_degrees; /* clockwise; a tag, for the player to act on */
    bool has_two_passes; /* every picture is then painted twice */
    /* Fills the frame's planes. It may put off `pts`, which counts ticks of `pictures_per_s`. */
    void (*paint)(void *context, uint32_t index, AVFrame *frame);

    const char *sound_encoder; /* NULL for no sound */
    const char *sound_options;
    int rate_hz, channels;
    uint32_t sound_frames;
    float (*sample)(void *context, uint32_t frame, int channel);

    void *context;
} FilmDef;

ORR_NODISCARD bool film_write(const FilmDef *def, OrrError *error);
