/* The entity manager of one system, for the thread that has that system. */
#include "engine/pulse/state.h"

#include <string.h>

ORR_FIELDS(orr_entity_fields, OrrEntity, {ORR_FIELD(OrrEntity, index)},
           {ORR_FIELD(OrrEntity, generation)});

void orr_pulse_abort_stale(const OrrSystem *system, OrrEntity entity, const char *function)
{
    const char *caller = system->processor ? system->processor->name : "the caller";
    if (!entity.index && !entity.generation)
        orr_abort(function, "%s gave the zero handle, which is no entity", caller);
    orr_abort(function,
              "%s gave a stale handle (index %u, generation %u): the entity was destroyed or "
              "transferred, or is of another system",
              caller, entity.index, entity.generation);
}

static inline EntitySlot *slot_of(const OrrSystem *system, OrrEntity entity, const char *function)
{
    if (!is_alive(system, entity))
        orr_pulse_abort_stale(system, entity, function);
    return &system->entities[entity.index];
}

static inline ComponentStore *store_of(const OrrSystem *system, OrrComponent component,
                                       const char *function)
{
    if (component >= system->pulse->def.component_count)
        orr_abort(function, "there is no component %u", component);
    if (system->pulse->auditing)
        orr_pulse_audit(system, component);
    return &system->stores[component];
}

static inline void *item_at(const ComponentStore *store, uint32_t place)
{
    return store->items + (size_t)place * store->size;
}

/* Gives the entity's slot, having checked that it has the component, or that it has not. */
static EntitySlot *slot_for_change(OrrSystem *system, OrrEntity entity, OrrComponent component,
                                   bool has, const char *function)
{
    touch(system, function);
    store_of(system, component, function);
    EntitySlot *slot = slot_of(system, entity, function);
    if ((slot->components >> component & 1) != has)
        orr_abort(function, "the entity %s %s", has ? "has no" : "already has a",
                  system->pulse->def.components[component]->name);
    return slot;
}

static OrrComponent lowest_component(uint64_t components)
{
    return (OrrComponent)__builtin_ctzll(components);
}

static void note_changes(OrrSystem *system, OrrEntity entity, uint64_t components)
{
    components &= system->pulse->watched;
    if (!components)
        return;
    EntitySlot *slot = &system->entities[entity.index];
    if (!slot->changed) {
        EntityList *list = &system->changed;
        list->items = orr_grow(list->items, &list->capacity, list->count + 1, sizeof entity);
        list->items[list->count++] = entity;
    }
    slot->changed |= components;
}

static void *attach(OrrSystem *system, OrrEntity entity, OrrComponent component)
{
    ComponentStore *store = &system->stores[component];
    uint32_t place = store->count++;
    store->items = orr_grow(store->items, &store->item_capacity, store->count, store->size);
    store->entities =
        orr_grow(store->entities, &store->entity_capacity, store->count, sizeof entity);
    store->places = orr_grow(store->places, &store->place_capacity, entity.index + 1, sizeof place);
    store->entities[place] = entity;
    store->places[entity.index] = place;
    system->entities[entity.index].components |= ORR_COMPONENT_BIT(component);
    if (place == 0)
        orr_pulse_arm_hotloops(system, component, true);
    return item_at(store, place);
}

/* Its vectors are the caller's to see to. */
static void take_out(OrrSystem *system, OrrEntity entity, OrrComponent component)
{
    ComponentStore *store = &system->stores[component];
    uint32_t gap = store->places[entity.index], last = --store->count;
    if (gap != last) {
        memcpy(item_at(store, gap), item_at(store, last), store->size);
        store->entities[gap] = store->entities[last];
        store->places[store->entities[gap].index] = gap;
    }
    system->entities[entity.index].components &= ~ORR_COMPONENT_BIT(component);
    system->entities[entity.index].changed &= ~ORR_COMPONENT_BIT(component);
    if (last == 0)
        orr_pulse_arm_hotloops(system, component, false);
}

static void detach(OrrSystem *system, OrrEntity entity, OrrComponent component)
{
    const ComponentStore *store = store_of(system, component, __func__);
    if (store->has_vectors)
        orr_fields_release(system->pulse->def.components[component],
                           item_at(store, store->places[entity.index]));
    take_out(system, entity, component);
}

OrrEntity orr_entity_create(OrrSystem *system)
{
    touch(system, __func__);
    uint32_t index = system->first_free_entity;
    if (index) {
        system->first_free_entity = system->entities[index].next_free;
    } else {
        index = system->entity_count++;
        system->entities = orr_grow(system->entities, &system->entity_capacity,
                                    system->entity_count, sizeof *system->entities);
        /* Each system counts from its own number, so a handle used in the wrong one is caught. */
        system->entities[index].generation = orr_system_index(system) << 16;
    }
    system->entities[index].generation++;
    system->entities[index].next_free = 0;
    return entity_at(system, index);
}

void orr_entity_destroy(OrrSystem *system, OrrEntity entity)
{
    touch(system, __func__);
    EntitySlot *slot = slot_of(system, entity, __func__);
    while (slot->components)
        detach(system, entity, lowest_component(slot->components));
    orr_pulse_drop_bookings(system, entity.index);
    slot->generation++;
    slot->next_free = system->first_free_entity;
    system->first_free_entity = entity.index;
}

void orr_entity_take_back(OrrSystem *system, OrrEntity entity)
{
    orr_entity_destroy(system, entity);
    EntitySlot *slot = &system->entities[entity.index];
    slot->generation -= 2;
    if (slot->generation == orr_system_index(system) << 16 &&
        entity.index + 1 == system->entity_count) {
        system->first_free_entity = slot->next_free;
        system->entity_count--;
    }
}

bool orr_entity_alive(const OrrSystem *system, OrrEntity entity)
{
    require_readable(system, __func__);
    return is_alive(system, entity);
}

void *orr_entity_add(OrrSystem *system, OrrEntity entity, OrrComponent component)
{
    slot_for_change(system, entity, component, false, __func__);
    note_changes(system, entity, ORR_COMPONENT_BIT(component));
    return memset(attach(system, entity, component), 0, system->stores[component].size);
}

void orr_entity_remove(OrrSystem *system, OrrEntity entity, OrrComponent component)
{
    slot_for_change(system, entity, component, true, __func__);
    detach(system, entity, component);
}

/* Reading is most of what processors ask for. A read that is neither a mistake nor audited calls
 * nothing, and so needs no stack frame. */
static inline bool is_plain_read(const OrrSystem *system, OrrComponent component)
{
    return (!is_out_of_reach(system) || system->shared) &&
           component < system->pulse->def.component_count && !system->pulse->auditing;
}

static inline void *find_item(const OrrSystem *system, OrrEntity entity, OrrComponent component)
{
    const ComponentStore *store = &system->stores[component];
    return system->entities[entity.index].components >> component & 1
               ? item_at(store, store->places[entity.index])
               : NULL;
}

__attribute__((cold, noinline)) static void *find_item_checked(const OrrSystem *system,
                                                               OrrEntity entity,
                                                               OrrComponent component,
                                                               const char *function)
{
    require_readable(system, function);
    store_of(system, component, function);
    slot_of(system, entity, function);
    return find_item(system, entity, component);
}

void *orr_entity_get(const OrrSystem *system, OrrEntity entity, OrrComponent component)
{
    return is_plain_read(system, component) && is_alive(system, entity)
               ? find_item(system, entity, component)
               : find_item_checked(system, entity, component, __func__);
}

void orr_entity_changed(OrrSystem *system, OrrEntity entity, OrrComponent component)
{
    slot_for_change(system, entity, component, true, __func__);
    note_changes(system, entity, ORR_COMPONENT_BIT(component));
}

static inline OrrComponents list_items(const ComponentStore *store)
{
    /* Callers add to these pointers, and C does not allow that of NULL, even by 0. */
    static max_align_t nothing;
    return store->items ? (OrrComponents){store->items, store->entities, store->count}
                        : (OrrComponents){&nothing, (void *)&nothing, 0};
}

__attribute__((cold, noinline)) static OrrComponents
list_items_checked(const OrrSystem *system, OrrComponent component, const char *function)
{
    require_readable(system, function);
    return list_items(store_of(system, component, function));
}

OrrComponents orr_system_components(const OrrSystem *system, OrrComponent component)
{
    if (is_plain_read(system, component))
        return list_items(&system->stores[component]);
    return list_items_checked(system, component, __func__);
}

OrrEntity orr_entity_transfer(OrrSystem *from, OrrEntity entity, OrrSystem *to)
{
    ORR_ASSERT(is_alone(from->pulse), "only an inter-system processor may transfer an entity");
    ORR_ASSERT(from->pulse == to->pulse, "the two systems belong to different pulses");
    const EntitySlot *slot = slot_of(from, entity, __func__);
    if (from == to)
        return entity;
    OrrEntity moved = orr_entity_create(to);
    uint64_t changed = slot->changed;
    for (uint64_t left = slot->components; left; left &= left - 1) {
        OrrComponent component = lowest_component(left);
        const ComponentStore *store = store_of(from, component, __func__);
        void *item = item_at(store, store->places[entity.index]);
        memcpy(attach(to, moved, component), item, store->size);
        take_out(from, entity, component); /* its vectors go with it */
    }
    note_changes(to, moved, changed);
    orr_pulse_copy_bookings(from, entity.index, to, moved.index);
    orr_entity_destroy(from, entity);
    return moved;
}
