/* What films and tests need of an open audio, beyond the public calls. */
#pragma once

#include <orrery/audio.h>

/* Any thread. Waits until the audio thread has carried out every earlier request. */
void orr_audio_flush(OrrAudio *audio);

/* The feed plays samples as they are made, such as a film's sound, at the volume of the effects.
 * These three belong to one thread at a time.
 *
 * Takes stereo frames at ORR_AUDIO_RATE_HZ, and gives how many it had room for: it holds about a
 * second. While sound is off nothing leaves it, so keep time by another clock then. */
uint32_t orr_audio_feed(OrrAudio *audio, const float *samples, uint32_t frames);
/* How many of the frames fed have not gone to the device yet. */
uint32_t orr_audio_feed_waiting(const OrrAudio *audio);
/* Fades the feed out and drops what is waiting. */
void orr_audio_feed_clear(OrrAudio *audio);
