/* Finding a sighting without searching. The index is a hash table that is only added to: an entry
 * whose entity is gone counts as none, and goes when the table is next made. */
#include "game/sim/war/sensors.h"

#include <stdlib.h>

struct SightingSlot {
    uint64_t key; /* 0 is free */
    OrrEntity entity;
    uint32_t at; /* where it was last found among the system's sightings */
};

/* Only fleets and bodies are sighted, and all in one system. */
static uint64_t key_of(EmpireId observer, Place place)
{
    return (uint64_t)(observer + 1) << 40 | (uint64_t)place.kind << 32 | place.index;
}

static struct SightingSlot *slot_for(const SightingIndex *index, uint64_t key)
{
    uint32_t mask = index->capacity - 1, at = (uint32_t)(key * 0x9E3779B97F4A7C15u >> 40) & mask;
    while (index->slots[at].key && index->slots[at].key != key)
        at = (at + 1) & mask;
    return &index->slots[at];
}

static void enter(SightingIndex *index, const Sighting *sighting, OrrEntity entity)
{
    uint64_t key = key_of(sighting->observer, sighting->contact.place);
    struct SightingSlot *slot = slot_for(index, key);
    index->used += !slot->key;
    *slot = (struct SightingSlot){key, entity, 0};
}

/* With room for one more. */
static SightingIndex *index_of(const OrrSystem *system)
{
    SightingIndex *index = &sim_of(system)->sighting_indexes[orr_system_index(system)];
    if (2 * index->used < index->capacity)
        return index;
    OrrComponents all = orr_system_components(system, HAS_SIGHTING);
    free(index->slots);
    *index = (SightingIndex){.capacity = 16};
    while (index->capacity < 4 * all.count)
        index->capacity *= 2;
    index->slots = orr_alloc(index->capacity, sizeof *index->slots);
    for (uint32_t i = 0; i < all.count; i++)
        enter(index, (const Sighting *)all.items + i, all.entities[i]);
    return index;
}

static OrrEntity find_sighting(const OrrSystem *system, EmpireId observer, Place place)
{
    const struct SightingSlot *slot = slot_for(index_of(system), key_of(observer, place));
    bool is_found = slot->key && place.system == orr_system_index(system) &&
                    orr_entity_alive(system, slot->entity);
    return is_found ? slot->entity : NO_ENTITY;
}

SightingFinder sightings_finder(const OrrSystem *system)
{
    return (SightingFinder){system, index_of(system), orr_system_components(system, HAS_SIGHTING)};
}

Contact *sightings_find(const SightingFinder *finder, EmpireId observer, Place place)
{
    struct SightingSlot *slot = slot_for(finder->index, key_of(observer, place));
    Sighting *all = finder->all.items;
    if (!slot->entity.index)
        return NULL;
    if (slot->at < finder->all.count &&
        finder->all.entities[slot->at].index == slot->entity.index &&
        finder->all.entities[slot->at].generation == slot->entity.generation)
        return &all[slot->at].contact;
    if (!orr_entity_alive(finder->system, slot->entity)) {
        slot->entity = NO_ENTITY;
        return NULL;
    }
    Sighting *sighting = orr_entity_get(finder->system, slot->entity, HAS_SIGHTING);
    slot->at = (uint32_t)(sighting - all);
    return &sighting->contact;
}

Contact *sensors_contact(const OrrSystem *system, EmpireId observer, Place place)
{
    OrrEntity entity = find_sighting(system, observer, place);
    return entity.index ? &((Sighting *)orr_entity_get(system, entity, HAS_SIGHTING))->contact
                        : NULL;
}

void sensors_remember(OrrSystem *system, EmpireId observer, const Contact *contact)
{
    SightingIndex *index = index_of(system);
    OrrEntity entity = orr_entity_create(system);
    Sighting *sighting = orr_entity_add(system, entity, HAS_SIGHTING);
    *sighting = (Sighting){observer, *contact};
    enter(index, sighting, entity);
}

void sensors_forget(OrrSystem *system, EmpireId observer, Place place)
{
    OrrEntity entity = find_sighting(system, observer, place);
    if (entity.index)
        orr_entity_destroy(system, entity);
}
