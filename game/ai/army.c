/* Commands the troopships. They gather where troops are raised, follow the fleet that is to besiege
 * a colony, and land once it has cleared the way. Any thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/ai/network.h"
#include "game/ai/outlook.h"
#include "game/rules/invasion.h"

static bool needs_invading(const Planner *planner, const Contact *contact)
{
    return contact && contact->place.kind == PLACE_BODY &&
           planner_is_hostile(planner, contact->owner) &&
           !invasion_is_outpost(planner->rules, contact->population);
}

int64_t army_troops_for(const Planner *planner, const Contact *colony, bool starved)
{
    double share = starved ? (1 + planner->rules->campaign.conquest.starved_share) / 2 : 1;
    return invasion_troops_for(planner->doctrine->landing_odds,
                               (int64_t)((double)colony->troops * share));
}

/* In peace, only against those that it could beat. */
int64_t army_troops_wanted(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    bool may_plan = planner_years_played(planner) >= planner->doctrine->first_war_years;
    bool spares_capitals =
        planner_years_played(planner) < planner->doctrine->spare_capitals_years - 3;
    double most = 0;
    for (const Contact *contact = snapshot->contacts;
         contact < snapshot->contacts + snapshot->contact_count; contact++) {
        if (contact->place.kind != PLACE_BODY ||
            invasion_is_outpost(planner->rules, contact->population) ||
            (contact->is_capital && spares_capitals))
            continue;
        bool is_weaker = empire_strength(planner, contact->owner) * planner->doctrine->war_odds <
                         (double)accounts_of(planner)->strength;
        if (planner_is_hostile(planner, contact->owner) || (may_plan && is_weaker))
            most = greater(most, (double)contact->troops);
    }
    return whole_within(
        lesser(most * planner->doctrine->troop_share, accounts_of(planner)->means * 2), MOST_RATE);
}

int64_t army_largest(const Planner *planner)
{
    int64_t most = 0;
    for (uint32_t i = 0; i < planner->snapshot->fleet_count; i++)
        most = larger(most, planner->snapshot->fleets[i].troops);
    return most;
}

/* The colony that a fleet of warships is to besiege, if troops are needed there. */
static const Contact *siege_of(const Planner *planner, const Fleet *fleet)
{
    const Order *last = last_order(fleet);
    const Contact *contact = last && last->kind == ORDER_ATTACK
                                 ? snapshot_contact(planner->snapshot, last->place)
                                 : NULL;
    return needs_invading(planner, contact) ? contact : NULL;
}

static void send(Planner *planner, const Fleet *army, OrderKind kind, Place place, const char *why)
{
    const Order *last = last_order(army);
    bool is_sent =
        last && last->kind == kind &&
        (kind == ORDER_ESCORT ? last->place.index == place.index : place_equal(last->place, place));
    if (!is_sent)
        command_add_order(planner_dispatch(planner, army, why, place), kind, place);
}

static bool join_a_siege(Planner *planner, const Fleet *army)
{
    const Snapshot *snapshot = planner->snapshot;
    Spot here = network_fleet_spot(planner, army);
    const Fleet *best = NULL;
    double best_score = 0;
    for (const Fleet *fleet = snapshot->fleets; fleet < snapshot->fleets + snapshot->fleet_count;
         fleet++) {
        const Contact *colony = siege_of(planner, fleet);
        if (!colony || army->troops < army_troops_for(planner, colony, true))
            continue;
        Trip trip = network_trip(planner, here, network_fleet_spot(planner, fleet));
        bool is_near = army->system == colony->place.system;
        double score = (double)(1000 + colony->troops) / (10 + trip.au);
        if (trip.possible &&
            (trip.danger == 0 || (trip.jumps <= 1 && trip.danger < fleet->stats.strength / 2)) &&
            score > best_score &&
            (is_near || network_trip(planner, here, network_spot(planner, colony->place)).au <=
                            fleet_reach_now_au(planner, army))) {
            best = fleet;
            best_score = score;
        }
    }
    const Contact *colony = best ? siege_of(planner, best) : NULL;
    if (!colony)
        return false;
    if (colony->strength == 0 && fleet_is_at(best, colony->place) &&
        army->troops >= army_troops_for(planner, colony, false))
        send(planner, army, ORDER_INVADE, colony->place, "advice.invade");
    else
        send(planner, army, ORDER_ESCORT, place_at(PLACE_FLEET, best->system, best->id),
             "advice.follow");
    return true;
}

/* Where a garrison is short, if it has troops to leave; or else where most are to be had. */
static const Colony *find_station(Planner *planner, const Fleet *army)
{
    const Snapshot *snapshot = planner->snapshot;
    const Colony *best = NULL;
    double best_score = 0;
    for (const Colony *colony = snapshot->colonies;
         colony < snapshot->colonies + snapshot->colony_count; colony++) {
        double score =
            colony->unguarded_days > 0 && army->troops > 0 ? 1e15 : (double)colony->output.training;
        if (score > best_score && snapshot->charts[colony->system].danger == 0 &&
            network_trip(planner, network_colony_spot(planner, colony),
                         network_fleet_spot(planner, army))
                .possible) {
            best = colony;
            best_score = score;
        }
    }
    return best ? best : network_haven(planner, network_fleet_spot(planner, army));
}

void army_advise(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    const Fleet *gathering = NULL;
    uint32_t ships = 0;
    for (const Fleet *army = snapshot->fleets; army < snapshot->fleets + snapshot->fleet_count;
         army++) {
        bool is_landing =
            army->activity == ACTIVITY_WORKING && army->orders[0].kind == ORDER_INVADE;
        if (army->stats.role != ROLE_TROOPSHIP || is_landing ||
            !planner_may_recall(planner, army) || snapshot_system(snapshot, army->system)->battle ||
            join_a_siege(planner, army))
            continue;
        const Colony *station = find_station(planner, army);
        if (!station)
            continue;
        if (!fleet_is_at(army, colony_place(station)) || army->order_count > 0) {
            if (army->activity != ACTIVITY_WORKING)
                send(planner, army, ORDER_MOVE, colony_place(station), "advice.embark");
        } else if (!gathering) {
            gathering = army;
            ships = army->ship_count;
        } else if (place_equal(gathering->at, army->at) &&
                   (ships += army->ship_count) <= FLEET_SHIP_LIMIT) {
            planner_command(planner, gathering, COMMAND_MERGE, "advice.merge", army->at, NULL)
                ->with.merge.other = army->id;
        }
    }
}
