/* The order that founds a colony. */
#include "game/rules/situation.h"
#include "game/sim/economy/colonies.h"
#include "game/sim/economy/roles.h"
#include "game/sim/fleets/fleets.h"

EVENT(EVENT_COLONY_FOUNDED, "colony_founded", TOPIC_COLONIES, .icon = ICON_COLONY,
      .tone = TONE_GOOD, .urgency = URGENCY_STOP, .sound = "alerts/colony_founded",
      .milestone = MILESTONE_DOUBLING, .foretold = FORETOLD_FINISH);

static Reason has_a_pod(const ShipStats *stats, PlaceKind place)
{
    (void)place;
    return reason_unless(stats->settlers > 0, REASON_NO_COLONY_POD);
}

static Reason can_settle(const Situation *at)
{
    if (!situation_is_solid(at))
        return REASON_NOT_SOLID;
    if (at->holder != NO_EMPIRE)
        return REASON_ALREADY_SETTLED;
    if (at->is_kept)
        return REASON_DEFENDED;
    if (!at->is_surveyed && !at->will_be_surveyed)
        return REASON_NOT_SURVEYED;
    return reason_unless(at->fleet->settlers > 0 || !at->is_next, REASON_NO_SETTLERS);
}

static OrrTime landing_time(const Situation *at)
{
    return at->rules->campaign.fleets.landing_s;
}

/* An outpost takes a role by itself, so only the first few need a look. */
static bool is_used_to_settling(const Situation *at)
{
    enum { FEW_COLONIES = 4 };
    return at->empire->colony_count >= FEW_COLONIES;
}

/* The last ship with a pod becomes the outpost, and its settlers the first people. */
static void settle(FleetRef ref, const Situation *at)
{
    Fleet *fleet = ref.fleet;
    const ColonyRules *numbers = &at->rules->campaign.colonies;
    uint32_t ship = fleet->ship_count;
    int64_t pods = 0;
    while (pods == 0)
        pods = ship_stats(at->rules, at->designs, &fleet->ships[--ship]).settlers;
    ColonyRef outpost = colony_found(ref.system, fleet->at.index, fleet->owner, numbers->outpost,
                                     numbers->outpost_count);
    Colony *colony = outpost.colony;
    colony->stock[GOOD_PEOPLE] = smaller(pods, fleet->settlers);
    fleet->settlers -= colony->stock[GOOD_PEOPLE];
    fleet_remove_ship(fleet, ship);
    fleet_recount(ref);
    fleet_shed(ref, colony);
    tell_of_fleet(ref, (Event){.kind = EVENT_COLONY_FOUNDED,
                               .place = fleet->at,
                               .routine = ref.state->governed || is_used_to_settling(at)});
    colony_recount(outpost);
    role_take_best(outpost, true);
}

ORDER(ORDER_COLONISE, "colonise", 60, .icon = ICON_COLONY, .sound = "colonise", .places = AT(BODY),
      .has_own_news = true, .equipment = has_a_pod, .obstacle = can_settle,
      .duration = landing_time, .finish = settle);
