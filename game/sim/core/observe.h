/* Making a snapshot, in which the truth is cut down to what an empire may know. Each component adds
 * its part. */
#pragma once

#include "game/sim/core/world.h"

/* A list of a type that only its component knows. */
typedef struct {
    const void *items;
    uint32_t count;
} Aside;

/* An entity whose bookings a snapshot keeps. */
typedef struct {
    SystemId system;
    OrrEntity entity;
    uint32_t number;
} Booked;

typedef struct {
    const char *rule;
    OrrTime date;
    uint32_t owner; /* the number of a Booked */
    bool is_local;  /* its own system booked it */
} KeptBooking;

/* What an empire may know and no screen shows, such as carried remainders. */
typedef struct Asides {
    Aside of[COMPONENT_COUNT];
    const KeptBooking *bookings; /* in the order in which they will run */
    uint32_t booking_count, booked_count;
} Asides;

struct Observer {
    const Sim *sim;
    EmpireId viewer;
    OrrArena *arena;
    Snapshot *snapshot;
    bool lasts; /* it is to outlive the present state, and so may not point into it */
    bool for_screens;
    bool is_for_ai;          /* so it needs no faces, and no position for what rides on a body */
    uint64_t left_out;       /* a bit for each Component */
    const SystemSet *within; /* the only systems that it shows; NULL for all */

    /* The systems that the viewer has been to, with the id and the date filled in. */
    SystemView *views;
    const OrrSystem **systems;
    uint32_t count;
    /* The viewer's, one system after another. Those of system `at` begin at first_sighting[at]. */
    const Contact **sightings;
    uint32_t *first_sighting;
    Asides *asides; /* only for the screens */
    Booked *booked;
    uint32_t booked_capacity;
};

void *observer_copy(const Observer *observer, const void *items, uint32_t count, size_t size);

/* Each makes something that was copied into the snapshot fit to last, if it has to. */
void observer_keep(const Observer *observer, const OrrFieldTable *table, void *copy);
void observer_word(const Observer *observer, Name *name);

/* Only for the screens. The first gives room for `count` items, for the component's `restore`. The
 * second keeps what the game's own rules have booked for an entity of the viewer's. */
void *observer_keep_aside(const Observer *observer, Component component, uint32_t count,
                          size_t size);
void observer_keep_bookings(Observer *observer, const OrrSystem *system, OrrEntity entity);

/* In all of those systems. The second counts the viewer's, by the EmpireId at `owner_offset`. */
uint32_t observer_count(const Observer *observer, Component component);
uint32_t observer_count_own(const Observer *observer, Component component, size_t owner_offset);

/* As sim_snapshot, but it points into the campaign, and so is good only until that changes. */
const Snapshot *observe_for_a_turn(const Sim *sim, EmpireId empire, OrrArena *arena);
/* The same for a rival or a governor, of the systems `within` alone unless that is NULL. */
const Snapshot *observe_for_ai(const Sim *sim, EmpireId empire, const SystemSet *within,
                               OrrArena *arena);
/* The same without sites, fleets, designs, wrecks and battles, on which no deal or opinion rests.
 */
const Snapshot *observe_for_diplomacy(const Sim *sim, EmpireId empire, const SystemSet *within,
                                      OrrArena *arena);
