/* The blocks of the event lists. A block is used again but never freed, so any handle can be looked
 * up at any time. */
#include "engine/thread/events.h"
#include "engine/os/threads.h"

#include <orrery/os.h>

#include <stdlib.h>
#include <string.h>

static void *alloc_apart(size_t size)
{
    return memset(orr_os_alloc_aligned(APART_BYTES, size), 0, size);
}

JobStore *orr_events_create_store(void)
{
    return alloc_apart(sizeof(JobStore));
}

void orr_events_destroy_store(JobStore *store)
{
    for (uint32_t i = 0; i < store->block_count; i++)
        orr_os_free_aligned(store->blocks[i]);
    free(store->blocks);
    orr_os_free_aligned(store);
}

static JobBlock *empty_block(JobStore *store)
{
    JobBlock *block = store->free_blocks;
    if (block) {
        store->free_blocks = block->next;
    } else {
        store->blocks = orr_grow(store->blocks, &store->block_capacity, store->block_count + 1,
                                 sizeof(JobBlock *));
        block = store->blocks[store->block_count] = alloc_apart(sizeof *block);
        block->index = store->block_count++;
    }
    block->generation = block->generation + 4 ? block->generation + 4 : 4;
    atomic_store_explicit(&block->filled, 0, memory_order_relaxed);
    block->taken = 0;
    block->holds = 1;
    block->next = NULL;
    return block;
}

static uint32_t filled(const JobBlock *block)
{
    return atomic_load_explicit(&block->filled, memory_order_acquire);
}

uint32_t orr_events_length(const EventList *list)
{
    if (!list->first)
        return 0;
    return (list->block_count - 1) * JOBS_PER_BLOCK + filled(list->last) - list->first->taken;
}

static JobBlock *block_with_room(JobStore *store, EventList *list)
{
    if (list->first && filled(list->last) < JOBS_PER_BLOCK)
        return list->last;
    JobBlock *block = empty_block(store);
    *(list->first ? &list->last->next : &list->first) = block;
    list->block_count++;
    return list->last = block;
}

OrrJob orr_events_append(JobStore *store, EventList *list, const OrrJobDef *def)
{
    JobBlock *block = block_with_room(store, list);
    return job_block_fill(block, filled(block), def);
}

void orr_events_take(JobStore *store, EventList *list, uint32_t count)
{
    JobBlock *block = list->first;
    block->taken += count;
    if (block->taken < JOBS_PER_BLOCK)
        return;
    list->first = block->next;
    list->block_count--;
    orr_events_let_go(store, block);
}

void orr_events_let_go(JobStore *store, JobBlock *block)
{
    if (--block->holds > 0)
        return;
    block->next = store->free_blocks;
    store->free_blocks = block;
}

void orr_events_open_door(JobStore *store, EventList *list, DoorKey *key)
{
    store->behind_door = block_with_room(store, list);
    store->behind_door->holds++;
    atomic_store(&store->door, key);
}

void orr_events_shut_door(JobStore *store, const DoorKey *own)
{
    const DoorKey *key = atomic_load(&store->door);
    if (!key)
        return;
    atomic_store(&store->door, NULL);
    if (key != own)
        orr_os_fence_all(); /* now either it sees the door shut, or this sees it inside */
    while (atomic_load(key))
        orr_os_yield();
    orr_events_let_go(store, store->behind_door);
}
