/* Chooses where to found colonies, and sends colony ships there. Any thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/ai/outlook.h"
#include "game/rules/colony_roles.h"
#include "game/rules/terraforming.h"

typedef struct {
    const Site *site;
    double score;
} Choice;

static bool is_sent_to(const Order *orders, uint32_t count, Place place)
{
    for (uint32_t i = 0; i < count; i++)
        if (orders[i].kind == ORDER_COLONISE && place_equal(orders[i].place, place))
            return true;
    return false;
}

static bool is_free(const Planner *planner, const Site *site)
{
    const Snapshot *snapshot = planner->snapshot;
    Place place = site_place(site);
    if (snapshot_colony(snapshot, place) || snapshot_contact(snapshot, place) ||
        snapshot_is_kept(snapshot, place) || empire_plans_site(planner->empire, place))
        return false;
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        if (is_sent_to(snapshot->fleets[i].orders, snapshot->fleets[i].order_count, place))
            return false;
    for (uint32_t i = 0; i < planner->advice_count; i++) {
        const GiveOrders *give = advice_orders(&planner->advice[i]);
        if (give && is_sent_to(give->orders, give->order_count, place))
            return false;
    }
    Body scratch;
    return body_is_solid(atlas_body(&snapshot->atlas->systems[site->system], site->body, &scratch));
}

/* What the place of a system adds to the worth of any site in it, as a factor. */
static double system_appeal(Planner *planner, Node node)
{
    const Outlook *outlook = outlook_of(planner);
    const SystemView *view = &planner->snapshot->systems[node];
    double ours = (double)accounts_of(planner)->strength;
    double safety = 1 - 0.7 * ratio(outlook->threat[node], outlook->threat[node] + ours);
    /* The first colony in a system is also a fuel stop on the way to whatever lies beyond. */
    double foothold = view->colony_count == 0
                          ? 1 + planner->doctrine->foothold_worth * lesser(outlook->worth[node], 2)
                          : 1;
    for (uint32_t i = 0; i < view->contact_count; i++)
        if (view->contacts[i].is_capital)
            return 0;
    return safety * foothold * sqrt(0.1 + 0.9 * outlook->supply[node]);
}

#define MOST_GARDEN_RETURN 2

static double worth_as_garden(Planner *planner, const Site *site)
{
    return planner->doctrine->feature_worth *
           clamped(terraforming_return(planner, site, NULL), 0, MOST_GARDEN_RETURN);
}

static Choice choose_site(Planner *planner, Spot from, double reach_au, double speed_km_s,
                          double least_score)
{
    const Snapshot *snapshot = planner->snapshot;
    Spot home = network_spot(planner, planner->empire->capital);
    Choice best = {.score = least_score};
    bool terraforms = terraforming_building(planner->rules, planner->empire) != NO_RECORD;
    double most_as_garden = terraforms ? planner->doctrine->feature_worth * MOST_GARDEN_RETURN : 0;
    for (Node node = 0; node < snapshot->system_count; node++) {
        const SystemView *view = &snapshot->systems[node];
        /* Until a site there could be the best, the most that it could be stands for it. */
        double appeal = view->site_count > 0 && network_danger(planner, node) == 0
                            ? 1 + 2 * planner->doctrine->foothold_worth
                            : 0;
        bool is_appeal_known = false;
        for (const Site *site = view->sites; appeal > 0 && site < view->sites + view->site_count;
             site++) {
            if (site->is_dated)
                continue; /* another empire is known to have it */
            double worth = accounts_site_worth(planner, site);
            if (appeal * (worth + most_as_garden) <= best.score)
                continue;
            Spot spot = network_spot(planner, site_place(site));
            double haul_days = trip_days(planner, network_trip(planner, home, spot), speed_km_s);
            double remoteness = 1 + haul_days / planner->doctrine->long_haul_days;
            if (appeal * (worth + most_as_garden) / remoteness <= best.score ||
                !is_free(planner, site))
                continue;
            appeal = is_appeal_known ? appeal : system_appeal(planner, node);
            is_appeal_known = true;
            double score =
                appeal * (worth + (terraforms ? worth_as_garden(planner, site) : 0)) / remoteness;
            Trip trip = network_trip(planner, from, spot);
            if (score > best.score && trip.possible && trip.danger == 0 && trip.au <= reach_au)
                best = (Choice){site, score};
        }
    }
    return best;
}

const Site *settling_best_site(Planner *planner, const Colony *yard, const ShipStats *ship)
{
    const Doctrine *doctrine = planner->doctrine;
    /* Each colony divides our freighters and our guns further, so the next must be better. */
    double appetite = doctrine->colonies_wanted * (0.5 + planner->temperament.expansion);
    double colonies = planner->snapshot->colony_count + accounts_of(planner)->ships[ROLE_COLONY];
    double least_score = doctrine->least_site_worth * (colonies / appetite) * (colonies / appetite);
    double reach_au = design_range_au(ship) * (1 - doctrine->fuel_margin);
    return choose_site(planner, network_colony_spot(planner, yard), reach_au, ship->speed_km_s,
                       least_score)
        .site;
}

static void advise_fleet(Planner *planner, const Fleet *fleet)
{
    /* A ship in hand is worth using on less than would have paid for building it. */
    double least_score =
        planner->doctrine->least_site_worth / (2 + 2 * planner_years_played(planner));
    const Site *site =
        choose_site(planner, network_fleet_spot(planner, fleet), fleet_reach_now_au(planner, fleet),
                    fleet->stats.speed_km_s, least_score)
            .site;
    Place home = planner->empire->capital;
    if (fleet->settlers == 0 && !fleet_is_at(fleet, home)) {
        command_add_order(planner_dispatch(planner, fleet, "advice.refuel", home), ORDER_REFUEL,
                          home);
    } else if (site && fleet->settlers > 0) {
        const char *why =
            site->habitability > 0 ? "advice.settle_world"
            : role_best(planner->rules, planner->empire, NULL, site).reason == FIT_TRAIT
                ? "advice.settle_feature"
                : "advice.settle_ore";
        command_add_order(planner_dispatch(planner, fleet, why, site_place(site)), ORDER_COLONISE,
                          site_place(site));
    } else {
        network_send_for_fuel(planner, fleet);
    }
}

void settling_advise(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    for (const Fleet *fleet = snapshot->fleets; fleet < snapshot->fleets + snapshot->fleet_count;
         fleet++)
        if (fleet->stats.role == ROLE_COLONY && planner_may_dispatch(planner, fleet))
            advise_fleet(planner, fleet);
}
