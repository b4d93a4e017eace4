/* Who sees whom. A system is swept whenever a fleet in it changes course, and each sweep solves for
 * the first second at which any answer could change, and books the next for then. So a contact that
 * lasts 40 seconds is never missed, and a system with one empire in it costs nothing. */
#pragma once

#include "game/sim/core/world.h"

/* What `observer` knows of another empire's fleet or colony here, or NULL. */
Contact *sensors_contact(const OrrSystem *system, EmpireId observer, Place place);
/* The same for many places in that system. A finder holds until a sighting is added or removed. */
typedef struct {
    const OrrSystem *system;
    const SightingIndex *index;
    OrrComponents all;
} SightingFinder;
SightingFinder sightings_finder(const OrrSystem *system);
Contact *sightings_find(const SightingFinder *finder, EmpireId observer, Place place);

/* Some of a system's sightings, in order, for as long as none is added or removed. A crowded system
 * has thousands, and this reads only those that it gives. */
typedef struct {
    Sighting *all;
    const uint8_t *bytes;
    uint32_t next, count;
    uint8_t wanted;
} SightingSearch;
SightingSearch sightings_by(const OrrSystem *system, EmpireId observer);
SightingSearch sightings_of_fleets(const OrrSystem *system);
/* NULL after the last. */
Sighting *sightings_next(SightingSearch *search);

/* For each that was loaded. */
void sightings_list(const OrrSystem *system, const Sighting *sighting);
/* In place of orr_entity_destroy. */
void sightings_destroy(OrrSystem *system, OrrEntity entity);
void sightings_release(SightingIndex *index);

/* The contact as its observer has it now. */
Contact sensors_known(const OrrSystem *system, const Contact *contact);
/* After a colony was founded, or has changed hands. */
void sensors_show_colony(ColonyRef ref);

/* For one that is not known yet. */
void sensors_remember(OrrSystem *system, EmpireId observer, const Contact *contact);
void sensors_forget(OrrSystem *system, EmpireId observer, Place place);

/* Has the system swept within this second, if there can be anything to see. */
void sensors_stir(OrrSystem *system);

/* A fleet has left the system or is no more. Those who saw it go stop looking for it, and their
 * orders against it end with `reason`. */
void sensors_see_it_go(OrrSystem *system, FleetId fleet, Reason reason);

/* Each side of the battle knows what is left of one that has been hit, in sight or not. */
void sensors_count_losses(OrrSystem *system, const Report *report, const Contact *left);

/* Has the empire's fleets that keep watch here look round them now. */
void sensors_rouse_patrols(OrrSystem *system, EmpireId observer);

/* Those who have it marked here. */
EmpireSet sensors_who_remembers(const OrrSystem *system, FleetId fleet);

/* Whether it knows of an enemy's stationary fleet at that body. */
bool sensors_body_is_kept(const OrrSystem *system, EmpireId observer, BodyId body);

/* Marks the fleet for `observer`, as if it had just gone out of sight. */
void sensors_hear_of(FleetRef ref, EmpireId observer);
void sensors_hear_of_colony(ColonyRef ref, EmpireId observer);
/* The same for one that has just become a capital, with the way to it and a line in the log. For
 * inter-system processors. */
void sensors_hear_of_capital(ColonyRef ref, EmpireId observer);
/* Records that `observer` sees this now. */
void sensors_sight(OrrSystem *system, EmpireId observer, const Contact *seen);
/* `course` is its trajectory from now on. */
Contact sensors_describe_fleet(FleetRef ref, Trajectory course);
Contact sensors_describe_colony(ColonyRef ref);
