/* What a field table cannot say about a loaded campaign: that every index points at something, and
 * that whatever the rules take for granted holds. A checksum shows only that a file is as its last
 * writer left it, and anyone can write one. On the thread that loads. */
#pragma once

#include "game/sim/core/world.h"

/* Also points the sim at its shared components, and works out afresh what follows from the mods:
 * the figures of designs and fleets, and which bodies a survey of a system visits. */
ORR_NODISCARD bool check_loaded_sim(Sim *sim, OrrError *error);

/* The component that declares that booking, and its entry; or NULL. */
const Booking *booking_find(const char *rule, Component *component);

static inline bool is_empire(const Sim *sim, EmpireId empire)
{
    return empire < sim->empire_count;
}

static inline bool is_empire_or_none(const Sim *sim, EmpireId empire)
{
    return empire == NO_EMPIRE || is_empire(sim, empire);
}

/* The system exists. */
static inline bool is_body(const Sim *sim, SystemId system, BodyId body)
{
    const StarSystem *star = &sim->atlas->systems[system];
    return body < star->body_count + star->belt_body_count;
}

static inline bool is_place(const Sim *sim, Place place)
{
    return place.system < sim->atlas->system_count &&
           (place.kind != PLACE_BODY || is_body(sim, place.system, place.index)) &&
           (place.kind != PLACE_POINT ||
            place.index < sim->galaxy.layouts[place.system].point_count);
}

static inline bool is_record(int32_t index, uint32_t count)
{
    return (uint32_t)index < count;
}

static inline bool is_here(const OrrSystem *system, Place place)
{
    return place.system == orr_system_index(system) && is_place(sim_of(system), place);
}

static inline bool has_been_here(const OrrSystem *system, EmpireId empire)
{
    const Sim *sim = sim_of(system);
    return is_empire(sim, empire) && charts_of(sim, empire)[orr_system_index(system)].visited;
}

static inline bool is_course(const OrrSystem *system, const Trajectory *leg)
{
    return leg->depart <= leg->dry && leg->dry <= leg->arrive &&
           (leg->anchor == NO_BODY ||
            is_body(sim_of(system), orr_system_index(system), leg->anchor));
}
