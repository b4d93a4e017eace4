/* The wheel's buckets. Each time that an item's bucket comes first, it drops a level or leaves. */
#include "engine/pulse/wheel.h"

#include <stdlib.h>

enum {
    FEW_ITEMS = 6,       /* a heap orders so many faster than another level would */
    EXPECTED_ITEMS = 512 /* what so many need fits in the cache until they are due */
};

static OrrTime date_of(uint64_t digits)
{
    return (OrrTime)(digits ^ (UINT64_C(1) << 63));
}

void orr_pulse_wheel_extend(PulseWheel *wheel, WheelBucket *bucket)
{
    WheelChunk *chunk = wheel->spare ? wheel->spare : orr_alloc(1, sizeof *chunk);
    wheel->spare = chunk->next;
    chunk->next = bucket->chunks;
    bucket->chunks = chunk;
    bucket->room = WHEEL_CHUNK_ITEMS;
}

/* Hands over a bucket's items up to `last`, and places the rest in lower ones. It keeps a chunk. */
static inline void sort_out(PulseWheel *wheel, unsigned level, unsigned spoke, OrrTime last,
                            const WheelTaker *taker)
{
    WheelBucket *bucket = &wheel->buckets[level][spoke];
    bool expects = wheel->count > 8 * EXPECTED_ITEMS && bucket->count <= EXPECTED_ITEMS;
    wheel->count -= bucket->count;
    wheel->used[level] &= ~(UINT64_C(1) << spoke);
    WheelChunk *chunk = bucket->chunks;
    for (uint32_t at = bucket->room;; at = 0) {
        WheelChunk *next = chunk->next;
        for (size_t byte = 0; next && byte < sizeof *next; byte += 64)
            __builtin_prefetch((const char *)next + byte);
        for (const WheelItem *item = &chunk->items[at]; item < chunk->items + WHEEL_CHUNK_ITEMS;
             item++) {
            if (item->date <= last) {
                taker->take(taker->context, item);
                continue;
            }
            if (expects)
                taker->expect(taker->context, item);
            orr_pulse_wheel_add(wheel, *item);
        }
        if (!next)
            break;
        chunk->next = wheel->spare;
        wheel->spare = chunk;
        chunk = next;
    }
    *bucket = (WheelBucket){chunk, .room = WHEEL_CHUNK_ITEMS};
}

void orr_pulse_wheel_turn(PulseWheel *wheel, const WheelTaker *taker)
{
    unsigned level = 0;
    while (!wheel->used[level])
        level++;
    unsigned spoke = (unsigned)__builtin_ctzll(wheel->used[level]),
             shift = level * WHEEL_DIGIT_BITS;
    uint64_t above = wheel_digits(wheel->horizon) >> shift & ~(uint64_t)(WHEEL_SPOKES - 1);
    uint64_t first = (above | spoke) << shift, last = first | ((UINT64_C(1) << shift) - 1);
    wheel->horizon = date_of(wheel->buckets[level][spoke].count <= FEW_ITEMS ? last : first);
    sort_out(wheel, level, spoke, wheel->horizon, taker);
}

void orr_pulse_wheel_empty(PulseWheel *wheel, const WheelTaker *taker)
{
    for (unsigned level = 0; level < WHEEL_LEVELS; level++)
        while (wheel->used[level])
            sort_out(wheel, level, (unsigned)__builtin_ctzll(wheel->used[level]), INT64_MAX, taker);
}

static void free_chunks(WheelChunk *chunk)
{
    for (WheelChunk *next; chunk; chunk = next) {
        next = chunk->next;
        free(chunk);
    }
}

void orr_pulse_wheel_destroy(PulseWheel *wheel)
{
    if (!wheel)
        return;
    for (unsigned level = 0; level < WHEEL_LEVELS; level++)
        for (unsigned spoke = 0; spoke < WHEEL_SPOKES; spoke++)
            free_chunks(wheel->buckets[level][spoke].chunks);
    free_chunks(wheel->spare);
    free(wheel);
}
