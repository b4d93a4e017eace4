/* Turns a file or raw samples into frames in the mix's format, a piece at a time. A decoder belongs
 * to one thread, and needs no device. */
#pragma once

#include "engine/audio/frame.h"

/* A file if `rate_hz` is 0, else interleaved floats. */
typedef struct {
    const void *bytes;
    size_t size;
    uint32_t rate_hz, channels;
} AudioSource;

typedef struct AudioDecoder AudioDecoder;

/* The source's bytes are borrowed until the decoder is closed. */
ORR_NODISCARD AudioDecoder *orr_decoder_open(const AudioSource *source, bool loops,
                                             OrrError *error);
void orr_decoder_close(AudioDecoder *decoder);

/* Gives fewer than `count` frames only at the end, or at damage. */
uint32_t orr_decoder_read(AudioDecoder *decoder, AudioFrame *frames, uint32_t count);

/* After a short read: fails if the cause was damage, or if there was no sound at all. */
ORR_NODISCARD bool orr_decoder_ended_well(const AudioDecoder *decoder, OrrError *error);

/* Fails if an effect of this length is too long to keep in memory. */
ORR_NODISCARD bool orr_decoder_fits_effect(uint64_t frames, OrrError *error);
