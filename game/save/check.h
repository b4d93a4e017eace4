/* What a field table cannot say about a loaded campaign: that every index points at something, and
 * that whatever the rules take for granted holds. A checksum shows only that a file is as its last
 * writer left it, and anyone can write one. On the thread that loads. */
#pragma once

#include "game/sim/world.h"

/* Also points the sim at its shared components, and works out afresh what follows from the mods:
 * the figures of designs and fleets, and which bodies a survey of a system visits. */
ORR_NODISCARD bool check_loaded_sim(Sim *sim, OrrError *error);

/* Gives what is wrong with one component, or NULL. It may rely on those that check.c lists first.
 */
typedef const char *ComponentCheck(OrrSystem *system, OrrEntity entity);

/* check_empires.c */
ComponentCheck check_game, check_empire, check_designs, check_chart, check_sample, check_event,
    check_notice;
/* check_systems.c */
ComponentCheck check_ground, check_colony, check_fleet, check_sighting, check_ledger, check_fight,
    check_report, check_wreck;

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
