/* Both the streams and the hash are built on the mixing step of SplitMix64. */
#include <orrery/random.h>

#include <math.h>

static const uint64_t golden_step = 0x9E3779B97F4A7C15u;

static uint64_t mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBu;
    return bits ^ (bits >> 31);
}

OrrRandom orr_random_stream(uint64_t seed, uint64_t stream)
{
    return (OrrRandom){orr_hash_u64(orr_hash_u64(0, seed), stream)};
}

uint64_t orr_random_next(OrrRandom *random)
{
    random->state += golden_step;
    return mix(random->state);
}

uint32_t orr_random_below(OrrRandom *random, uint32_t bound)
{
    ORR_ASSERT(bound > 0, "the bound is 0");
    return (uint32_t)(orr_random_next(random) % bound); /* biased by under one part in 2^32 */
}

double orr_random_between(OrrRandom *random, double low, double high)
{
    double number = low + (high - low) * ((double)(orr_random_next(random) >> 11) * 0x1p-53);
    return number == high ? nextafter(high, low) : number; /* the sum can round up to `high` */
}

uint64_t orr_hash_u64(uint64_t hash, uint64_t value)
{
    return mix((hash << 23 | hash >> 41) * golden_step + golden_step + value);
}

uint64_t orr_hash_text(uint64_t hash, const char *text)
{
    do
        hash = orr_hash_u64(hash, (unsigned char)*text);
    while (*text++);
    return hash;
}

uint64_t orr_hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const unsigned char *at = bytes;
    for (size_t done = 0; done < size;) {
        uint64_t word = 0;
        for (unsigned shift = 0; shift < 64 && done < size; shift += 8)
            word |= (uint64_t)at[done++] << shift;
        hash = orr_hash_u64(hash, word);
    }
    return orr_hash_u64(hash, size);
}
