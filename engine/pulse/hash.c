/* The state hash: all that the future depends on, and nothing that only shows how it was reached.
 * So it takes the order of pending interrupts but not their counters, which cancelled bookings have
 * moved, and leaves out hotloops, which follow from the components and the date. */
#include "engine/pulse/state.h"

#include <stdlib.h>

uint64_t orr_pulse_hash_store(const OrrSystem *system, OrrComponent component, uint64_t hash)
{
    const ComponentStore *store = &system->stores[component];
    hash = orr_hash_u64(hash, store->count);
    for (size_t i = 0; i < store->count; i++)
        hash = orr_fields_hash(system->pulse->def.components[component],
                               store->items + i * store->size,
                               orr_hash_u64(hash, store->entities[i].index));
    return hash;
}

static uint64_t hash_system(const OrrSystem *system, uint64_t hash)
{
    hash = orr_hash_u64(hash, (uint64_t)system_date(system));
    for (uint32_t i = 0; i < ORR_RANDOM_STREAMS; i++)
        hash = orr_hash_u64(hash, system->random[i].state);

    /* The free slots decide which handles come next. */
    hash = orr_hash_u64(orr_hash_u64(hash, system->entity_count), system->first_free_entity);
    for (uint32_t i = 1; i < system->entity_count; i++) {
        const EntitySlot *slot = &system->entities[i];
        hash = orr_hash_u64(hash, (uint64_t)slot->generation << 32 | slot->next_free);
    }

    for (OrrComponent component = 0; component < system->pulse->def.component_count; component++)
        hash = orr_pulse_hash_store(system, component, hash);
    return hash;
}

uint64_t orr_pulse_hash(const OrrPulse *pulse)
{
    uint32_t count;
    OrrInterrupt *interrupts = orr_pulse_interrupts(pulse, &count);
    uint64_t hash = orr_hash_u64(0, count);
    for (uint32_t i = 0; i < count; i++) {
        const OrrInterrupt *interrupt = &interrupts[i];
        hash = orr_hash_text(orr_hash_u64(hash, (uint64_t)interrupt->date), interrupt->processor);
        hash = orr_hash_u64(hash, (uint64_t)interrupt->system << 32 | interrupt->origin);
        hash = orr_hash_u64(hash, interrupt->entity.index);
    }
    free(interrupts);
    for (uint32_t slot = 0; slot <= pulse->def.system_count; slot++)
        hash = hash_system(pulse->systems[slot], hash);
    return hash;
}
