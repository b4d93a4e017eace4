/* The entities of one star system: generational handles, and components in dense arrays.
 *
 * A system belongs to the thread that is running its processors. Between ticks, and in an
 * inter-system processor, one thread has them all. */
#pragma once

#include <orrery/fields.h>

ORR_BEGIN_DECLS

typedef struct OrrSystem OrrSystem;

/* Valid in one system. Zero is no entity. */
typedef struct {
    uint32_t index, generation;
} OrrEntity;

/* The `.table` of a member that is an OrrEntity. */
extern const OrrFieldTable orr_entity_fields;

/* A place in OrrPulseDef.components, from 0 to 63. */
typedef uint32_t OrrComponent;

/* A set of components. */
#define ORR_COMPONENT_BIT(component) ((uint64_t)1 << (component))

/* An entity with no components. */
OrrEntity orr_entity_create(OrrSystem *system);

/* Removes its components and cancels its interrupts. */
void orr_entity_destroy(OrrSystem *system, OrrEntity entity);

/* Destroys the entity that was made last, and leaves the hash as it was before that. Its handle
 * will be given out again, so none may be kept. */
void orr_entity_take_back(OrrSystem *system, OrrEntity entity);

/* The only function that takes a stale handle: the others abort on one. */
bool orr_entity_alive(const OrrSystem *system, OrrEntity entity);

/* Gives the new component, zeroed. Adding or removing a component invalidates every pointer to
 * components of that type in that system, and no others. It is a mistake to add one that the entity
 * has, or to remove one that it lacks. */
void *orr_entity_add(OrrSystem *system, OrrEntity entity, OrrComponent component);
void orr_entity_remove(OrrSystem *system, OrrEntity entity, OrrComponent component);

/* NULL if the entity has no such component. */
void *orr_entity_get(const OrrSystem *system, OrrEntity entity, OrrComponent component);

/* Says that a component has changed, so that the recalc processors that watch it run on the entity
 * once the processor or edit in progress returns. Adding one counts as a change. */
void orr_entity_changed(OrrSystem *system, OrrEntity entity, OrrComponent component);

/* Every component of one type, in the order of adding, but that a removal moves the last into the
 * gap. Valid for as long as a pointer to one of them. */
typedef struct {
    void *items;
    const OrrEntity *entities;
    uint32_t count;
} OrrComponents;

OrrComponents orr_system_components(const OrrSystem *system, OrrComponent component);

/* Moves an entity, with its components and its interrupts, to another system, and gives its handle
 * there. Only an inter-system processor may. */
OrrEntity orr_entity_transfer(OrrSystem *from, OrrEntity entity, OrrSystem *to);

ORR_END_DECLS
