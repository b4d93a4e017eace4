/* A recording in the making: notes are laid on it, and then it gets its room and its loudness and
 * is written out. The whole program runs on one thread. */
#pragma once

#include <orrery/maths.h>
#include <orrery/random.h>

enum { RATE_HZ = 48000 };

typedef struct {
    float left, right;
} Frame;

typedef struct {
    Frame *frames;
    uint32_t count;
} Take;

typedef struct {
    Frame *dry, *send;
    uint32_t dry_capacity, send_capacity, count;
    OrrRandom random;
} Tape;

/* Where a take goes in the mix. Takes are levelled first, so `level_db` is its loudness against the
 * others, whatever made it. */
typedef struct {
    double level_db;
    double pan;  /* -1 to 1 */
    double room; /* the reverberation's amplitude against the direct sound's */
} Seat;

static inline uint32_t frames_in(double seconds)
{
    return seconds > 0 ? (uint32_t)(seconds * RATE_HZ + 0.5) : 0;
}

static inline double gain_of(double decibels)
{
    return pow(10, decibels / 20);
}

Take take_create(double seconds);
/* Releases the take. */
void tape_lay(Tape *tape, Take take, double at_s, Seat seat);

typedef struct {
    double loop_s;  /* 0 if it does not loop; else what rings on past this is heard at the start */
    double decay_s; /* of the room, by 60 dB */
    double lufs;    /* of the whole of a loop; else of the loudest moment */
} Finish;

/* Releases the tape. */
Take tape_finish(Tape *tape, Finish finish);

/* Gives the room's answer to `send`, with the same energy. */
Take reverberate(Take send, double decay_s);
