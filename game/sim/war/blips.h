/* What a sweep works on: a system's fleets and colonies as they are at one instant. */
#pragma once

#include "game/sim/core/world.h"

enum { FEW_BLIPS = 48 };

/* All that decides what a blip sees, what sees it and what it can shoot at. */
typedef struct {
    OrrVec3 position, velocity; /* the velocity leaves out the motion of an anchor */
    int64_t signature, sensitivity;
    double sight; /* the factor on how far it sees */
    double active_range_au, reach_au;
    OrrTime rests_until;
    BodyId anchor;
    EmpireId owner;
    bool is_armed, spares_unarmed;
} Profile;

typedef struct Blip Blip;

/* A fleet or a colony, as sensors and guns find it. */
struct Blip {
    Profile is;
    /* An earlier fleet with the same profile, or NULL. Whatever is worked out for that holds for
     * this, so a thousand ships in one port cost no more than one of each design. */
    const Blip *twin;
    const Fleet *fleet; /* both are NULL for a colony */
    const FleetState *state;
    OrrEntity entity;
    BodyId planet;     /* its anchor, or whatever carries that round the first star */
    double drift_au_s; /* the speed limit of its anchor */
    bool in_battle, can_be_shot;

    /* For blips_stay_apart: its speed with its drift, and the two factors of a passive range. */
    double top_speed_au_s, keenness_au, brightness;

    /* For the observer in hand: what the mods make of the range, and whether it is seen. */
    double detection;
    bool is_seen;
    Contact seen; /* of a colony, only its place */
};

typedef struct {
    OrrSystem *system;
    OrrTime date, next; /* of this sweep, and the latest that will do for the next */
    Blip *blips;        /* the fleets come first */
    uint32_t count;
    EmpireSet present, with_fleets, with_colonies;
} Sweep;

/* `sweep->blips` must have room for all the system's fleets and colonies. */
void blips_gather(Sweep *sweep);

/* Whether two blips are within `range_au`, and the first date at which that could be otherwise if
 * neither changes course. */
bool blips_within(const Sweep *sweep, const Blip *a, const Blip *b, double range_au,
                  OrrTime *change);

/* A quick test that spares most calls of blips_within. True only if that would find them out of
 * range until the next sweep, by a margin far beyond its rounding. */
static inline bool blips_stay_apart(const Sweep *sweep, const Blip *a, const Blip *b,
                                    double range_au)
{
    OrrVec3 offset = orr_vec3_sub(b->is.position, a->is.position);
    double nearest_au = range_au + (a->top_speed_au_s + b->top_speed_au_s) *
                                       ((double)sweep->next - (double)sweep->date);
    return orr_vec3_dot(offset, offset) > 1.001 * nearest_au * nearest_au;
}
