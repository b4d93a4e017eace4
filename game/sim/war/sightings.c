/* A system's sightings, indexed in two ways. A hash table finds one by its observer and its place:
 * it is only added to, so an entry whose entity is gone counts as none, and goes when the table is
 * next made. Two rows of bytes, in the sightings' order, find all of an observer or of a kind. */
#include "game/sim/war/sensors.h"

#include <stdlib.h>
#include <string.h>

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
    index->capacity = 16;
    index->used = 0;
    while (index->capacity < 4 * all.count)
        index->capacity *= 2;
    index->slots = orr_alloc(index->capacity, sizeof *index->slots);
    for (uint32_t i = 0; i < all.count; i++)
        enter(index, (const Sighting *)all.items + i, all.entities[i]);
    return index;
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
    SightingFinder finder = sightings_finder(system);
    return place.system == orr_system_index(system) ? sightings_find(&finder, observer, place)
                                                    : NULL;
}

void sensors_remember(OrrSystem *system, EmpireId observer, const Contact *contact)
{
    SightingIndex *index = index_of(system);
    OrrEntity entity = orr_entity_create(system);
    Sighting *sighting = orr_entity_add(system, entity, HAS_SIGHTING);
    *sighting = (Sighting){observer, *contact};
    enter(index, sighting, entity);
    sightings_list(system, sighting);
}

void sightings_list(const OrrSystem *system, const Sighting *sighting)
{
    const Sim *sim = sim_of(system);
    SightingIndex *index = &sim->sighting_indexes[orr_system_index(system)];
    OrrComponents all = orr_system_components(system, HAS_SIGHTING);
    index->observers = orr_grow(index->observers, &index->observer_capacity, all.count, 1);
    index->kinds = orr_grow(index->kinds, &index->kind_capacity, all.count, 1);
    index->observers[sighting - (Sighting *)all.items] = (uint8_t)sighting->observer;
    index->kinds[sighting - (Sighting *)all.items] = (uint8_t)sighting->contact.place.kind;
    index->watching |= sighting->contact.in_sight ? empire_bit(sighting->observer) : 0;
    if (sighting->contact.place.kind == PLACE_FLEET)
        empire_marks_add(&sim->marks->fleets_seen, orr_system_index(system), sighting->observer);
}

void sightings_destroy(OrrSystem *system, OrrEntity entity)
{
    OrrComponents all = orr_system_components(system, HAS_SIGHTING);
    const Sighting *gap = orr_entity_get(system, entity, HAS_SIGHTING);
    if (gap->contact.place.kind == PLACE_BODY)
        sim_of(system)->sighting_indexes[orr_system_index(system)].sees_all_colonies = 0;
    orr_entity_destroy(system, entity);
    if (gap < (Sighting *)all.items + all.count - 1)
        sightings_list(system, gap); /* the last has taken its place */
}

SightingSearch sightings_by(const OrrSystem *system, EmpireId observer)
{
    OrrComponents all = orr_system_components(system, HAS_SIGHTING);
    return (SightingSearch){all.items,
                            sim_of(system)->sighting_indexes[orr_system_index(system)].observers, 0,
                            all.count, (uint8_t)observer};
}

SightingSearch sightings_of_fleets(const OrrSystem *system)
{
    OrrComponents all = orr_system_components(system, HAS_SIGHTING);
    return (SightingSearch){all.items,
                            sim_of(system)->sighting_indexes[orr_system_index(system)].kinds, 0,
                            all.count, PLACE_FLEET};
}

Sighting *sightings_next(SightingSearch *search)
{
    const uint8_t *found =
        search->next < search->count
            ? memchr(search->bytes + search->next, search->wanted, search->count - search->next)
            : NULL;
    if (!found)
        return NULL;
    search->next = (uint32_t)(found - search->bytes) + 1;
    return &search->all[search->next - 1];
}

void sightings_release(SightingIndex *index)
{
    free(index->slots);
    free(index->observers);
    free(index->kinds);
}

void sensors_forget(OrrSystem *system, EmpireId observer, Place place)
{
    if (sensors_contact(system, observer, place))
        sightings_destroy(system, slot_for(index_of(system), key_of(observer, place))->entity);
}
