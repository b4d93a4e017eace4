/* Seeded random streams and a 64-bit hash, with the same bits on every machine. Neither is fit for
 * secrets. A stream belongs to one thread at a time. */
#pragma once

#include <orrery/base.h>

ORR_BEGIN_DECLS

typedef struct {
    uint64_t state;
} OrrRandom;

/* Streams of one seed are unrelated to each other. */
OrrRandom orr_random_stream(uint64_t seed, uint64_t stream);
/* Any 64 bits. */
uint64_t orr_random_next(OrrRandom *random);
/* From 0 to `bound` - 1. `bound` is above 0. */
uint32_t orr_random_below(OrrRandom *random, uint32_t bound);
/* From `low` up to, but not including, `high`. */
double orr_random_between(OrrRandom *random, double low, double high);

/* Each gives `hash` with one more value mixed in. Order matters. Start from 0. */
uint64_t orr_hash_u64(uint64_t hash, uint64_t value);
uint64_t orr_hash_text(uint64_t hash, const char *text);
uint64_t orr_hash_bytes(uint64_t hash, const void *bytes, size_t size);

ORR_END_DECLS
