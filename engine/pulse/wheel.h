/* A wheel of dates, for a system with many bookings. It holds those that are not due soon, in
 * buckets that are wider the later they are, and hands them on a few at a time, the earliest
 * first. So the heap that gives their exact order stays small. One thread at a time. */
#pragma once

#include <orrery/date.h>

enum { WHEEL_DIGIT_BITS = 6, WHEEL_SPOKES = 64, WHEEL_LEVELS = 11, WHEEL_CHUNK_ITEMS = 16 };

typedef struct {
    OrrTime date;
    uint32_t booking, entity_index;
} WheelItem;

typedef struct WheelChunk {
    struct WheelChunk *next;
    WheelItem items[WHEEL_CHUNK_ITEMS];
} WheelChunk;

/* Only the first of its chunks has room, which is at its start. */
typedef struct {
    WheelChunk *chunks;
    uint32_t count, room;
} WheelBucket;

/* An item's level is the highest digit in which its date differs from the horizon, and its spoke is
 * that digit. Zero, with a horizon, is an empty wheel. */
typedef struct PulseWheel {
    OrrTime horizon; /* every item is later; set it freely while there is none */
    uint32_t count;
    uint64_t used[WHEEL_LEVELS]; /* sets of spokes */
    WheelChunk *spare;
    WheelBucket buckets[WHEEL_LEVELS][WHEEL_SPOKES];
} PulseWheel;

typedef struct {
    /* Gets each item that leaves. It must not add any. */
    void (*take)(void *context, const WheelItem *item);
    /* May get an item a few hundred turns before that, so that it can fetch what it will need. */
    void (*expect)(void *context, const WheelItem *item);
    void *context;
} WheelTaker;

/* Flipping the sign makes dates compare as their digits do. */
static inline uint64_t wheel_digits(OrrTime date)
{
    return (uint64_t)date ^ (UINT64_C(1) << 63);
}

void orr_pulse_wheel_extend(PulseWheel *wheel, WheelBucket *bucket);

/* Its date is later than the horizon. */
static inline void orr_pulse_wheel_add(PulseWheel *wheel, WheelItem item)
{
    unsigned highest_bit = 63 - (unsigned)__builtin_clzll((uint64_t)(item.date ^ wheel->horizon));
    unsigned level = highest_bit / WHEEL_DIGIT_BITS;
    unsigned spoke = (wheel_digits(item.date) >> level * WHEEL_DIGIT_BITS) % WHEEL_SPOKES;
    WheelBucket *bucket = &wheel->buckets[level][spoke];
    if (bucket->room == 0)
        orr_pulse_wheel_extend(wheel, bucket);
    bucket->chunks->items[--bucket->room] = item;
    bucket->count++;
    wheel->used[level] |= UINT64_C(1) << spoke;
    wheel->count++;
}

/* Moves the horizon on, and hands over all that it passes, which may be nothing. The wheel must
 * have an item. */
void orr_pulse_wheel_turn(PulseWheel *wheel, const WheelTaker *taker);
/* Hands over every item, and leaves the horizon. `expect` is not needed. */
void orr_pulse_wheel_empty(PulseWheel *wheel, const WheelTaker *taker);
void orr_pulse_wheel_destroy(PulseWheel *wheel);
