/* Allocation that cannot fail, growing arrays, and arenas. */
#include <orrery/base.h>

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BLOCK_BYTES = 16384 };

typedef struct OrrArenaBlock {
    struct OrrArenaBlock *older;
    size_t used, capacity;
    alignas(max_align_t) unsigned char bytes[];
} OrrArenaBlock;

enum { SMALL_ITEM_BYTES = 256 };

static size_t byte_count(size_t count, size_t size)
{
    size_t bytes;
    ORR_ASSERT(!__builtin_mul_overflow(count, size, &bytes) && bytes <= SIZE_MAX / 4,
               "%zu items of %zu bytes", count, size);
    return bytes;
}

void *orr_alloc(size_t count, size_t size)
{
    size_t bytes = byte_count(count, size);
    void *memory = calloc(1, bytes ? bytes : 1);
    ORR_ASSERT(memory, "out of memory for %zu bytes", bytes);
    return memory;
}

void *orr_grow(void *items, uint32_t *capacity, uint32_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    uint32_t old = items ? *capacity : 0;
    uint32_t grown = old < UINT32_MAX / 2 ? old * 2 : UINT32_MAX;
    if (grown < needed)
        grown = needed;
    uint32_t least = size <= SMALL_ITEM_BYTES ? 4 : 1;
    if (grown < least)
        grown = least;
    size_t bytes = byte_count(grown, size);
    unsigned char *moved = realloc(items, bytes ? bytes : 1);
    ORR_ASSERT(moved, "out of memory for %zu bytes", bytes);
    memset(moved + old * size, 0, (grown - old) * size);
    *capacity = grown;
    return moved;
}

void *orr_arena_alloc(OrrArena *arena, size_t count, size_t size)
{
    size_t bytes = (byte_count(count, size) + alignof(max_align_t) - 1) & -alignof(max_align_t);
    OrrArenaBlock *block = arena->blocks;
    if (!block || bytes > block->capacity - block->used) {
        size_t capacity = block ? block->capacity * 2 : FIRST_BLOCK_BYTES;
        if (capacity < bytes)
            capacity = bytes;
        block = orr_alloc(1, sizeof *block + capacity);
        block->older = arena->blocks;
        block->capacity = capacity;
        arena->blocks = block;
    }
    void *memory = memset(block->bytes + block->used, 0, bytes);
    block->used += bytes;
    return memory;
}

void orr_arena_reset(OrrArena *arena)
{
    if (!arena->blocks)
        return;
    orr_arena_release(&(OrrArena){arena->blocks->older}); /* the newest block is the largest */
    arena->blocks->older = NULL;
    arena->blocks->used = 0;
}

void orr_arena_release(OrrArena *arena)
{
    while (arena->blocks) {
        OrrArenaBlock *older = arena->blocks->older;
        free(arena->blocks);
        arena->blocks = older;
    }
}
