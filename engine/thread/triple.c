/* The triple buffer. Each side owns one buffer, and swaps it for the middle one in one exchange. */
#include <orrery/queue.h>

#include <stdatomic.h>
#include <stdlib.h>

enum { INDEX_BITS = 3, FRESH = 4 };

struct OrrTriple {
    void *buffers[3];
    _Atomic uint32_t middle; /* an index, with FRESH until the reader takes it */
    uint32_t back;           /* the writer's */
    uint32_t front;          /* the reader's, as is `has_read` */
    bool has_read;
};

OrrTriple *orr_triple_create(void *first, void *second, void *third)
{
    OrrTriple *triple = orr_alloc(1, sizeof *triple);
    *triple = (OrrTriple){{first, second, third}, .back = 0, .middle = 1, .front = 2};
    return triple;
}

void orr_triple_destroy(OrrTriple *triple)
{
    free(triple);
}

void *orr_triple_back(const OrrTriple *triple)
{
    return triple->buffers[triple->back];
}

void orr_triple_publish(OrrTriple *triple)
{
    triple->back = atomic_exchange(&triple->middle, triple->back | FRESH) & INDEX_BITS;
}

bool orr_triple_is_fresh(const OrrTriple *triple)
{
    return atomic_load(&triple->middle) & FRESH;
}

void *orr_triple_read(OrrTriple *triple)
{
    if (orr_triple_is_fresh(triple)) {
        triple->front = atomic_exchange(&triple->middle, triple->front) & INDEX_BITS;
        triple->has_read = true;
    }
    return triple->has_read ? triple->buffers[triple->front] : NULL;
}
