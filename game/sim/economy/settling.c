/* The order that founds a colony, and the sites that wait for colony ships yet to be built. */
#include "game/rules/situation.h"
#include "game/sim/core/check.h"
#include "game/sim/core/commands.h"
#include "game/sim/economy/colonies.h"
#include "game/sim/economy/roles.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/fleets/orders.h"
#include "game/sim/war/sensors.h"

#include <string.h>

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

static void unplan(Empire *empire, uint32_t turn)
{
    Place *site = &empire->planned_sites[turn];
    memmove(site, site + 1, (--empire->planned_site_count - turn) * sizeof *site);
}

static Reason check_plan(const Target *to, const void *payload)
{
    const PlanColony *plan = payload;
    const Empire *empire = empire_of(to->sim, to->empire);
    if (!place_equal(plan->site, place_at(PLACE_BODY, plan->site.system, plan->site.index)) ||
        plan->site.system >= to->sim->atlas->system_count ||
        !charts_of(to->sim, to->empire)[plan->site.system].visited ||
        !is_place(to->sim, plan->site))
        return REASON_MALFORMED;
    return reason_unless(!plan->on || empire_planned_site(empire, plan->site) < PLANNED_SITE_LIMIT,
                         REASON_FULL);
}

static void plan_colony(const Target *to, const void *payload)
{
    const PlanColony *plan = payload;
    Empire *empire = empire_of(to->sim, to->empire);
    uint32_t turn = empire_planned_site(empire, plan->site);
    if (plan->on && turn == empire->planned_site_count)
        empire->planned_sites[empire->planned_site_count++] = plan->site;
    else if (!plan->on && turn < empire->planned_site_count)
        unplan(empire, turn);
}

static ORR_FIELDS(plan_fields, PlanColony, {ORR_FIELD(PlanColony, site), .table = &place_fields},
                  {ORR_FIELD(PlanColony, on)});
COMMAND(COMMAND_PLAN_COLONY, "plan_colony", ON_EMPIRE, &plan_fields, check_plan, plan_colony);

/* As far as the empire knows. */
static bool is_taken(const Sim *sim, EmpireId empire, Place site)
{
    OrrSystem *system = orr_pulse_system(sim->pulse, site.system);
    return find_colony(system, site, empire).colony || sensors_contact(system, empire, site);
}

void settling_send_to_plan(FleetRef ship)
{
    const Sim *sim = sim_of(ship.system);
    Empire *empire = empire_of(sim, ship.fleet->owner);
    while (ship.fleet->settlers > 0 && ship.fleet->order_count == 0 &&
           empire->planned_site_count > 0) {
        GiveOrders give = {.orders = {{.kind = ORDER_COLONISE, .place = empire->planned_sites[0]}},
                           .order_count = 1};
        unplan(empire, 0);
        Reason refusal = is_taken(sim, empire->id, give.orders[0].place)
                             ? REASON_ALREADY_SETTLED
                             : orders_check(ship, &give);
        if (refusal)
            tell_of_fleet(ship, orders_failure(give.orders, refusal, true));
        else
            orders_give(ship, &give);
    }
}
