/* Everything that changes in a campaign is one of these components. Each folder of the sim defines
 * its own in its state.h and state.c. The protocol's structs are what an owner may see of a thing;
 * those in the sim are its own. */
#pragma once

#include "game/protocol/event.h"

#include <orrery/entities.h>

/* A loaded campaign is checked in this order, so a check may rely on those before it. */
typedef enum {
    HAS_GAME,
    HAS_DESIGNS,
    HAS_CHART,
    HAS_STAR,
    HAS_GROUND,
    HAS_FIGHT,
    HAS_COLONY,
    HAS_PRODUCTION,
    HAS_EMPIRE,
    HAS_BOOKS,
    HAS_ROSTER,
    HAS_FLEET,
    HAS_FLEET_STATE,
    HAS_LEDGER,
    HAS_REPORT,
    HAS_SIGHTING,
    HAS_WRECK,
    HAS_SAMPLE,
    HAS_ALARM,
    HAS_EVENT,
    HAS_SAVED,
    HAS_PENDING_EVENT,
    HAS_HALT,
    HAS_STORY,
    HAS_DEAL,
    HAS_DRIVER,
    HAS_PACKET,
    COMPONENT_COUNT
} Component;

#define BIT(name) ORR_COMPONENT_BIT(HAS_##name)
#define ALL_COMPONENTS (ORR_COMPONENT_BIT(COMPONENT_COUNT) - 1)

/* Local processors may only read what is in the shared system. */
typedef enum { IN_STAR_SYSTEMS, IN_SHARED_SYSTEM, IN_ANY_SYSTEM } ComponentHome;

/* A rule that gets booked for an entity with the component. */
typedef struct {
    const char *rule;
    bool comes_once;
    bool (*is_awaited)(const void *component); /* optional */
} Booking;

typedef struct Observer Observer;
typedef struct Restorer Restorer;

typedef struct {
    const OrrFieldTable *fields;
    ComponentHome home;
    uint64_t needs, allows; /* what else its entity must have, and may have */
    /* The rest is optional. What is wrong with one that was loaded, or NULL. It also works out
     * afresh whatever follows from the mods. */
    const char *(*check)(OrrSystem *system, OrrEntity entity);
    const Booking *bookings; /* then one with no rule */
    /* Adds to a snapshot what its empire may know of these. */
    void (*observe)(Observer *observer);
    /* Puts that back, in a world to look ahead in. Without it, that world has none of these. */
    void (*restore)(Restorer *restorer);
} ComponentDef;

/* Filled before main starts. */
extern const ComponentDef *component_defs[COMPONENT_COUNT];
extern const OrrFieldTable *component_fields[COMPONENT_COUNT];

#define COMPONENT(name, ...)                                       \
    static const ComponentDef name##_def;                          \
    __attribute__((constructor)) static void name##_register(void) \
    {                                                              \
        component_defs[name] = &name##_def;                        \
        component_fields[name] = name##_def.fields;                \
    }                                                              \
    static const ComponentDef name##_def = {__VA_ARGS__}

/* For a field table: a vector with an element for each good. */
#define BY_GOOD(Type, member) \
    ORR_FIELD_VECTOR(Type, member, good_count, GOOD_LIMIT), .indexed_by = "goods"

/* A new vector of zeroes, and a pointer to a new element at the end of one. */
#define VECTOR(Type, count) ((Type *)orr_vector_resize(NULL, 0, (count), sizeof(Type)))
#define VECTOR_PUSH(items, count)                                                 \
    ((items) = orr_vector_resize((items), (count), (count) + 1, sizeof *(items)), \
     &(items)[(count)++])

/* A bit for each empire. */
typedef uint64_t EmpireSet;

static inline EmpireSet empire_bit(EmpireId empire)
{
    return (EmpireSet)1 << empire;
}
