/* Chooses where to found colonies, and sends colony ships there. Any thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/ai/outlook.h"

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

static bool is_free(const Council *council, const Site *site)
{
    const Snapshot *snapshot = council->snapshot;
    Place place = site_place(site);
    if (snapshot_colony(snapshot, place) || snapshot_contact(snapshot, place))
        return false;
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        if (is_sent_to(snapshot->fleets[i].orders, snapshot->fleets[i].order_count, place))
            return false;
    for (uint32_t i = 0; i < council->advice_count; i++)
        if (is_sent_to(council->advice[i].command.orders, council->advice[i].command.order_count,
                       place))
            return false;
    Body scratch;
    return body_is_solid(atlas_body(&snapshot->atlas->systems[site->system], site->body, &scratch));
}

/* What the place of a system adds to the worth of any site in it, as a factor. */
static double system_appeal(Council *council, Node node)
{
    const Outlook *outlook = outlook_of(council);
    const SystemView *view = &council->snapshot->systems[node];
    double ours = (double)accounts_of(council)->strength;
    double safety = 1 - 0.7 * ratio(outlook->threat[node], outlook->threat[node] + ours);
    /* The first colony in a system is also a fuel stop on the way to whatever lies beyond. */
    double foothold = view->colony_count == 0
                          ? 1 + council->doctrine->foothold_worth * lesser(outlook->worth[node], 2)
                          : 1;
    for (uint32_t i = 0; i < view->contact_count; i++)
        if (view->contacts[i].is_capital)
            return 0;
    return safety * foothold * sqrt(0.1 + 0.9 * outlook->supply[node]);
}

static Choice choose_site(Council *council, Spot from, double reach_au, double speed_km_s,
                          double least_score)
{
    const Snapshot *snapshot = council->snapshot;
    Spot home = network_spot(council, council->empire->capital);
    Choice best = {.score = least_score};
    for (Node node = 0; node < snapshot->system_count; node++) {
        const SystemView *view = &snapshot->systems[node];
        double appeal = view->site_count > 0 && network_danger(council, node) == 0
                            ? system_appeal(council, node)
                            : 0;
        for (const Site *site = view->sites; appeal > 0 && site < view->sites + view->site_count;
             site++) {
            double score = appeal * accounts_site_worth(council, site);
            if (score <= best.score)
                continue;
            Spot spot = network_spot(council, site_place(site));
            Trip trip = network_trip(council, from, spot);
            double haul_days = trip_days(council, network_trip(council, home, spot), speed_km_s);
            score /= 1 + haul_days / council->doctrine->long_haul_days;
            if (score > best.score && trip.possible && trip.danger == 0 && trip.au <= reach_au &&
                is_free(council, site))
                best = (Choice){site, score};
        }
    }
    return best;
}

const Site *settling_best_site(Council *council, const Colony *yard, const ShipStats *ship)
{
    const Doctrine *doctrine = council->doctrine;
    /* Each colony divides our freighters and our guns further, so the next must be better. */
    double appetite = doctrine->colonies_wanted * (0.5 + council->temperament->expansion);
    double colonies = council->snapshot->colony_count + accounts_of(council)->ships[ROLE_COLONY];
    double least_score = doctrine->least_site_worth * (colonies / appetite) * (colonies / appetite);
    double reach_au = design_range_au(ship) * (1 - doctrine->fuel_margin);
    return choose_site(council, network_colony_spot(council, yard), reach_au, ship->speed_km_s,
                       least_score)
        .site;
}

static void advise_fleet(Council *council, const Fleet *fleet)
{
    /* A ship in hand is worth using on less than would have paid for building it. */
    double least_score =
        council->doctrine->least_site_worth / (2 + 2 * council_years_played(council));
    const Site *site =
        choose_site(council, network_fleet_spot(council, fleet), fleet_reach_now_au(council, fleet),
                    fleet->stats.speed_km_s, least_score)
            .site;
    Place home = council->empire->capital;
    if (fleet->settlers == 0 && !fleet_is_at(fleet, home)) {
        command_add_order(council_dispatch(council, fleet, "advice.refuel", home), ORDER_REFUEL,
                          home);
    } else if (site && fleet->settlers > 0) {
        const char *why = site->habitability > 0 ? "advice.settle_world" : "advice.settle_ore";
        command_add_order(council_dispatch(council, fleet, why, site_place(site)), ORDER_COLONISE,
                          site_place(site));
    } else {
        network_send_for_fuel(council, fleet);
    }
}

void settling_advise(Council *council)
{
    const Snapshot *snapshot = council->snapshot;
    for (const Fleet *fleet = snapshot->fleets; fleet < snapshot->fleets + snapshot->fleet_count;
         fleet++)
        if (fleet->stats.role == ROLE_COLONY && council_may_dispatch(council, fleet))
            advise_fleet(council, fleet);
}
