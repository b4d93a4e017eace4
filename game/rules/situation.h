/* What a fleet's owner knows of an order's place. An order's definition decides from this alone, so
 * the sim, which fills it from the truth, agrees with a forecast, which fills it from a snapshot.
 */
#pragma once

#include "game/rules/places.h"

typedef struct Situation {
    const Rules *rules;
    const StarSystem *star;
    const Empire *empire;
    const Design *designs;
    const Fleet *fleet;
    const Order *order;
    Place place; /* the order's, made definite */

    bool is_next;  /* no other order comes first */
    bool is_there; /* and the fleet is parked there. Stocks count only then, since they change */
    bool is_surveyed, will_be_surveyed; /* a body or a point; the latter by an earlier order */
    bool has_survey_work;               /* a system, for this fleet */
    PointKind point;
    const Colony *colony; /* its owner's; else NULL */
    EmpireId holder;      /* of the colony or the contact there, or NO_EMPIRE */
    int64_t defence;      /* of another's colony there */
    bool is_kept;         /* an enemy's stationary fleet is known to be at that body */
    bool is_friend;       /* the place is another of its owner's fleets */
    bool has_trade;       /* a deal has ore to be hauled to or from the colony there */
    bool is_blockaded;    /* whoever's colony is there */
} Situation;

static inline bool situation_is_solid(const Situation *at)
{
    Body scratch;
    return at->place.kind != PLACE_BODY ||
           body_is_solid(atlas_body(at->star, at->place.index, &scratch));
}

static inline Reason situation_obstacle(const Situation *at)
{
    const OrderDef *def = order_def(at->order->kind);
    if (def->needs_colony && !at->colony)
        return REASON_NO_COLONY;
    if (def->needs_war && (at->holder == NO_EMPIRE || at->holder == at->empire->id))
        return REASON_TARGET_LOST;
    if (def->needs_war && !stand_is_hostile(&at->empire->stands[at->holder]))
        return REASON_NOT_AT_WAR;
    return def->obstacle ? def->obstacle(at) : REASON_NONE;
}

static inline OrrTime situation_duration(const Situation *at)
{
    const OrderDef *def = order_def(at->order->kind);
    return def->duration && (at->colony || !def->needs_colony) ? def->duration(at) : 0;
}

/* When the work can begin, for a fleet that is there on that date. A shipyard takes one fleet at a
 * time. `fleets` are those in the system. */
static inline OrrTime situation_start(const Situation *at, OrrTime date, const Fleet *fleets,
                                      uint32_t count)
{
    for (uint32_t i = 0; order_def(at->order->kind)->needs_shipyard && i < count; i++) {
        const Fleet *other = &fleets[i];
        if (other->id != at->fleet->id && other->activity == ACTIVITY_WORKING &&
            place_equal(other->at, at->place) && order_def(other->orders[0].kind)->needs_shipyard)
            date = larger(date, other->activity_end);
    }
    return date;
}
