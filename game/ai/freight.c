/* The freight pool. Each idle freighter takes the load that does the most good for its time,
 * counting what others have been told to fetch and bring. Any thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/ai/network.h"

/* A colony's goods as they will stand once every order in hand is carried out. */
typedef struct {
    const Colony *colony;
    Spot spot;
    /* These are by Good. */
    int64_t *need; /* without which work stops */
    int64_t *want; /* the larger of that and its target */
    int64_t *coming, *going;
    int64_t *lacks_t, *offers_t; /* at most, for ruling out a load quickly */
    const struct Match *matches; /* NULL until asked for; the last has no port */
    double back_au;              /* from here to fuel; negative until it is asked for */
    bool closed, lacks, offers, stalled;
} Port;

/* A port that lacks something that another offers. Within a turn, both only grow less. */
typedef struct Match {
    Port *to;
    int64_t most_t;
} Match;

typedef struct {
    Port *from, *to;
    int64_t goods[GOOD_LIMIT];
    double worth; /* tonnes, with those that end a stall counting for more */
    bool fills;   /* it is most of what is lacking of some good */
} Load;

static int64_t port_short_of(const Port *port, Good good, const int64_t *level)
{
    return larger(0, level[good] - port->colony->stock[good] - port->coming[good]);
}

static int64_t port_over(const Port *port, Good good, const int64_t *level)
{
    return larger(0, port->colony->stock[good] - port->going[good] - level[good]);
}

/* A governor takes only what is over a target of the player's. One that a role or the empire's own
 * AI has set can be dipped into, to end a stall elsewhere. */
static bool is_players_target(const Planner *planner, const Colony *colony, Good good)
{
    return !planner->sovereign && colony_sets_by_hand(colony, good);
}

static int64_t port_spare(const Planner *planner, const Port *port, Good good)
{
    return port_over(port, good,
                     is_players_target(planner, port->colony, good) ? port->want : port->need);
}

static Port *find_port(const Planner *planner, Port *ports, Place place)
{
    const Colony *colony = snapshot_colony(planner->snapshot, place);
    return colony ? &ports[colony - planner->snapshot->colonies] : NULL;
}

static void count_orders(const Planner *planner, Port *ports, const Fleet *fleet)
{
    int64_t aboard[GOOD_LIMIT];
    FOR_EACH_GOOD(good, planner->rules)
        aboard[good] = fleet->cargo[good];
    for (const Order *order = fleet->orders; order && order < fleet->orders + fleet->order_count;
         order++) {
        bool loads = order->kind == ORDER_LOAD;
        Port *port =
            loads || order->kind == ORDER_UNLOAD ? find_port(planner, ports, order->place) : NULL;
        if (!port)
            continue;
        int64_t asked_t = fleet_cargo_t(planner->rules, order->goods);
        double fits = lesser(ratio((double)fleet->stats.hold_t, (double)asked_t), 1);
        FOR_EACH_GOOD(good, planner->rules) {
            int64_t moved = loads         ? (int64_t)((double)order->goods[good] * fits)
                            : asked_t > 0 ? smaller(order->goods[good], aboard[good])
                                          : aboard[good];
            aboard[good] += loads ? moved : -moved;
            (loads ? port->going : port->coming)[good] += moved;
        }
    }
}

/* A packet that is further off than a freighter would be is no reason to let work stop. */
static void count_packet(const Planner *planner, Port *ports, const Packet *packet)
{
    double days = (double)(packet->arrive - planner->snapshot->date) / ORR_DAY;
    Port *port = days <= 3 * planner->doctrine->task_days
                     ? find_port(planner, ports, place_at(PLACE_BODY, packet->system, packet->to))
                     : NULL;
    for (uint32_t good = 0; port && good < packet->good_count; good++)
        port->coming[good] += packet->cargo[good];
}

static void open_port(Planner *planner, Port *port, const Colony *colony)
{
    const ColonyRules *rules = &planner->rules->campaign.colonies;
    int64_t **lists[] = {&port->need,  &port->want,    &port->coming,
                         &port->going, &port->lacks_t, &port->offers_t};
    int64_t *room = PLANNER_ALLOC(planner, int64_t, ORR_COUNT(lists) * colony->good_count);
    for (size_t i = 0; i < ORR_COUNT(lists); i++)
        *lists[i] = room + i * colony->good_count;
    port->colony = colony;
    port->back_au = -1;
    port->spot = network_colony_spot(planner, colony);
    port->closed = colony->blockader != NO_EMPIRE || network_danger(planner, port->spot.node) > 0;
    colony_queue_cost(planner->rules, planner->snapshot->designs, colony,
                      planner->doctrine->items_ahead, port->need);
    FOR_EACH_GOOD(good, planner->rules)
        port->want[good] = larger(port->need[good], colony->target[good]);
    /* Nobody is taken from a job, nor the last of the fuel from a port; but neither is sent for
     * unless a target asks. */
    int64_t employed =
        whole_within(ratio((double)colony->output.jobs, rules->worker_share), MOST_AMOUNT);
    port->need[GOOD_PEOPLE] =
        smaller(larger(employed, rules->full_employment_below), colony->stock[GOOD_PEOPLE]);
    port->need[GOOD_FUEL] = smaller(port->want[GOOD_FUEL], colony->stock[GOOD_FUEL]);
    port->want[GOOD_PEOPLE] =
        larger(smaller(port->want[GOOD_PEOPLE], colony->output.room), port->need[GOOD_PEOPLE]);
}

static int64_t units_in_a_tonne(const Planner *planner, Good good)
{
    return good == GOOD_PEOPLE ? planner->rules->campaign.fleets.people_per_t : 1;
}

static int64_t tonnes_at_most(const Planner *planner, Good good, int64_t amount)
{
    int64_t units = units_in_a_tonne(planner, good);
    return units == 1 ? amount : (amount + units - 1) / units;
}

static void take_stock(const Planner *planner, Port *port)
{
    port->lacks = port->offers = port->stalled = false;
    if (port->closed)
        return;
    FOR_EACH_GOOD(good, planner->rules) {
        port->lacks_t[good] = tonnes_at_most(planner, good, port_short_of(port, good, port->want));
        port->offers_t[good] = tonnes_at_most(planner, good, port_spare(planner, port, good));
        port->lacks |= port->lacks_t[good] > 0;
        port->offers |= port->offers_t[good] > 0;
        port->stalled |= port_short_of(port, good, port->need) > 0;
    }
}

/* No load between the two is heavier. */
static int64_t most_tonnes(const Planner *planner, const Port *from, const Port *to)
{
    int64_t tonnes = 0;
    for (uint32_t good = 0; good < planner->rules->good_count; good++)
        tonnes += smaller(from->offers_t[good], to->lacks_t[good]);
    return tonnes;
}

static Port *open_ports(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    Port *ports = PLANNER_ALLOC(planner, Port, snapshot->colony_count);
    for (uint32_t i = 0; i < snapshot->colony_count; i++)
        open_port(planner, &ports[i], &snapshot->colonies[i]);
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        if (snapshot->fleets[i].stats.hold_t > 0)
            count_orders(planner, ports, &snapshot->fleets[i]);
    for (uint32_t i = 0; i < snapshot->packet_count; i++)
        count_packet(planner, ports, &snapshot->packets[i]);
    for (uint32_t i = 0; i < snapshot->colony_count; i++)
        take_stock(planner, &ports[i]);
    return ports;
}

/* Adds as much of `wanted` as fits in `room_t`, each good in proportion. Gives the tonnes added. */
static int64_t stow(const Planner *planner, Load *load, const int64_t *wanted, int64_t room_t)
{
    double wanted_t = 0;
    FOR_EACH_GOOD(good, planner->rules)
        wanted_t += (double)wanted[good] / (double)units_in_a_tonne(planner, good);
    if (wanted_t == 0 || room_t <= 0)
        return 0;
    double share = lesser((double)room_t / wanted_t, 1);
    FOR_EACH_GOOD(good, planner->rules)
        load->goods[good] += (int64_t)((double)wanted[good] * share);
    return smaller((int64_t)wanted_t + 1, room_t);
}

static void plan_load(const Planner *planner, Port *from, Port *to, int64_t hold_t, Load *load)
{
    load->from = from;
    load->to = to;
    load->fills = false;
    int64_t urgent[GOOD_LIMIT], rest[GOOD_LIMIT];
    FOR_EACH_GOOD(good, planner->rules) {
        int64_t stalled = port_short_of(to, good, to->need);
        int64_t lacking = port_short_of(to, good, to->want);
        urgent[good] = smaller(stalled, port_spare(planner, from, good));
        rest[good] = larger(0, smaller(lacking, port_over(from, good, from->want)) - urgent[good]);
        bool ends_stall = urgent[good] > 0 && 2 * urgent[good] >= stalled;
        /* A player's small target is worth a trip; a role's can wait for a fuller hold. */
        bool meets_target = is_players_target(planner, to->colony, good) &&
                            2 * (urgent[good] + rest[good]) >= lacking &&
                            10 * lacking >= to->want[good] && lacking > 0;
        load->fills |= ends_stall || meets_target;
        load->goods[good] = 0;
    }
    int64_t urgent_t = stow(planner, load, urgent, hold_t);
    int64_t rest_t = stow(planner, load, rest, hold_t - urgent_t);
    load->worth = planner->doctrine->urgency * (double)urgent_t + (double)rest_t;
}

static void book_load(const Planner *planner, const Load *load)
{
    FOR_EACH_GOOD(good, planner->rules) {
        load->from->going[good] += load->goods[good];
        load->to->coming[good] += load->goods[good];
    }
    take_stock(planner, load->from);
    take_stock(planner, load->to);
}

static const char *load_reason(const Planner *planner, const Load *load)
{
    Good most = FIRST_MINERAL;
    FOR_EACH_GOOD(good, planner->rules) {
        if (good_is_mineral(planner->rules, good) && load->goods[good] > 0 &&
            port_short_of(load->to, good, load->to->need) > 0)
            return "advice.haul_for_queue";
        if (load->goods[good] / units_in_a_tonne(planner, good) >
            load->goods[most] / units_in_a_tonne(planner, most))
            most = good;
    }
    return most == GOOD_PEOPLE ? "advice.haul_people"
           : most == GOOD_FUEL ? "advice.haul_fuel"
                               : "advice.haul_ore";
}

/* What a freighter can fly after a call at the port, where it takes what fuel there is. */
static double reach_after(const Port *port, const Fleet *fleet, double reach_au, double full_au)
{
    return port->colony->stock[GOOD_FUEL] >= fleet->stats.tank_t ? full_au : reach_au;
}

static double distance_to_fuel(Planner *planner, Port *port, int64_t tank_t)
{
    if (port->back_au < 0)
        port->back_au = port->colony->stock[GOOD_FUEL] < tank_t
                            ? network_depot(planner, port->spot, tank_t).trip.au
                            : 0;
    return port->back_au;
}

/* One freighter's search among every pair of ports. */
typedef struct {
    Planner *planner;
    const Fleet *fleet;
    int64_t tank_t;
    Spot here;
    double reach_au, full_au, least_worth;
    Load best;
    double best_score;
} Search;

static const Match *find_matches(Planner *planner, Port *ports, const Port *from)
{
    Match *matches = PLANNER_ALLOC(planner, Match, planner->snapshot->colony_count), *end = matches;
    for (Port *to = ports; to < ports + planner->snapshot->colony_count; to++) {
        if (!to->lacks || to == from)
            continue;
        *end = (Match){to, most_tonnes(planner, from, to)};
        end += end->most_t > 0;
    }
    end->to = NULL;
    return matches;
}

static double most_worth(const Search *search, const Match *match)
{
    return (double)smaller(match->most_t + 2, search->fleet->stats.hold_t) *
           (match->to->stalled ? search->planner->doctrine->urgency : 1);
}

/* The first from `match` on whose load, fetched in `days`, could be the best so far. */
static const Match *next_worth_planning(const Search *search, const Match *match, double days)
{
    double to_beat = search->best_score * days;
    double least_unstalled = search->planner->sovereign ? search->least_worth : 0;
    for (; match->to; match++) {
        double most = most_worth(search, match);
        if (most > to_beat && (most >= least_unstalled || match->to->stalled))
            break;
    }
    return match;
}

/* The way there comes first, and is measured from the freighter: in a large empire, most ports are
 * then ruled out before any is matched with all the others. */
static void try_loads_from(Search *search, Port *ports, Port *from)
{
    Planner *planner = search->planner;
    const ShipStats *ship = &search->fleet->stats;
    Trip fetch = network_trip(planner, search->here, from->spot);
    if (!fetch.possible || fetch.danger > network_danger(planner, search->here.node) ||
        fetch.au > search->reach_au)
        return;
    if (!from->matches)
        from->matches = find_matches(planner, ports, from);
    double onward_au =
        reach_after(from, search->fleet, search->reach_au - fetch.au, search->full_au);
    double fetch_days = trip_days(planner, fetch, ship->speed_km_s) + planner->doctrine->task_days;
    for (const Match *match = from->matches;
         (match = next_worth_planning(search, match, fetch_days))->to; match++) {
        Trip haul = network_trip(planner, from->spot, match->to->spot);
        double days = fetch_days + trip_days(planner, haul, ship->speed_km_s);
        if (!haul.possible || haul.danger != 0 || haul.au > onward_au ||
            most_worth(search, match) / days <= search->best_score)
            continue;
        Load load;
        plan_load(planner, from, match->to, ship->hold_t, &load);
        double score = load.worth / days;
        if ((load.worth >= search->least_worth || load.fills) && score > search->best_score &&
            haul.au + distance_to_fuel(planner, match->to, search->tank_t) <= onward_au) {
            search->best = load;
            search->best_score = score;
        }
    }
}

static Load best_load(Planner *planner, Port *ports, const Fleet *fleet, int64_t tank_t)
{
    Search search = {planner,
                     fleet,
                     tank_t,
                     network_fleet_spot(planner, fleet),
                     fleet_reach_now_au(planner, fleet),
                     fleet_reach_full_au(planner, fleet),
                     .least_worth =
                         planner->doctrine->least_load_share * (double)fleet->stats.hold_t};
    for (Port *from = ports; from < ports + planner->snapshot->colony_count; from++)
        if (from->offers)
            try_loads_from(&search, ports, from);
    return search.best;
}

static void dispatch_load(Planner *planner, const Fleet *fleet, const Load *load)
{
    Place to = colony_place(load->to->colony);
    Command *command = planner_dispatch(planner, fleet, load_reason(planner, load), to);
    Order *order = command_add_order(command, ORDER_LOAD, colony_place(load->from->colony));
    FOR_EACH_GOOD(good, planner->rules)
        order->goods[good] = load->goods[good];
    command_add_order(command, ORDER_UNLOAD, to);
    book_load(planner, load);
}

/* Cargo left aboard by a broken journey goes where it is most wanted, or else home. */
static void deliver_cargo(Planner *planner, Port *ports, const Fleet *fleet)
{
    Spot here = network_fleet_spot(planner, fleet);
    Port *best = NULL;
    double best_score = 0;
    for (Port *port = ports; port < ports + planner->snapshot->colony_count; port++) {
        Trip trip = network_trip(planner, here, port->spot);
        double wanted_t = port->colony->is_capital ? 2 : 1;
        FOR_EACH_GOOD(good, planner->rules)
            wanted_t += (double)smaller(fleet->cargo[good], port_short_of(port, good, port->want)) /
                        (double)units_in_a_tonne(planner, good);
        bool no_room = fleet->cargo[GOOD_PEOPLE] >
                           port->colony->output.room - port->colony->stock[GOOD_PEOPLE] &&
                       fleet->cargo[GOOD_PEOPLE] > 0;
        double score = wanted_t / (trip.au + 1);
        if (trip.possible && !port->closed && (!no_room || port->colony->is_capital) &&
            score > best_score) {
            best = port;
            best_score = score;
        }
    }
    if (!best)
        return;
    Place to = colony_place(best->colony);
    command_add_order(planner_dispatch(planner, fleet, "advice.land_cargo", to), ORDER_UNLOAD, to);
    FOR_EACH_GOOD(good, planner->rules)
        best->coming[good] += fleet->cargo[good];
}

static int64_t holds_sent_to_trade(const Planner *planner, Place market)
{
    const Snapshot *snapshot = planner->snapshot;
    int64_t hold_t = 0;
    for (const Fleet *fleet = snapshot->fleets; fleet < snapshot->fleets + snapshot->fleet_count;
         fleet++) {
        for (uint32_t i = 0; i < fleet->order_count; i++)
            if (fleet->orders[i].kind == ORDER_TRADE && place_equal(fleet->orders[i].place, market))
                hold_t += fleet->stats.hold_t;
    }
    for (const Advice *advice = planner->advice;
         advice && advice < planner->advice + planner->advice_count; advice++)
        if (advice_orders(advice) && place_equal(advice->place, market))
            hold_t += snapshot_fleet(snapshot, advice->command.fleet)->stats.hold_t;
    return hold_t;
}

/* From the capital to theirs and back, with what is owed either way. */
static bool dispatch_trader(Planner *planner, const Fleet *fleet, const Deal *deal)
{
    const Contact *market = snapshot_capital(planner->snapshot, deal->proposal.other);
    Place home = planner->empire->capital;
    const Colony *capital = snapshot_colony(planner->snapshot, home);
    Order load = {.kind = ORDER_LOAD, .place = home};
    int64_t out_t = 0, back_t = 0;
    for (uint32_t i = 0; capital && i < deal->proposal.term_count; i++) {
        const Term *term = &deal->proposal.terms[i];
        if (term->kind == TERM_ORE && !term->asked)
            out_t += load.goods[term->good] = smaller(deal->owed_t[i], capital->stock[term->good]);
        back_t += term->asked ? deal->owed_t[i] : 0;
    }
    /* A blockade that is out of sight may have been lifted since. */
    if (!market || (market->is_blockaded && market->in_sight) ||
        larger(out_t, back_t) <= holds_sent_to_trade(planner, market->place))
        return false;
    Spot port = network_spot(planner, home);
    Trip there = network_trip(planner, port, network_spot(planner, market->place));
    if (!there.possible || there.danger > 0 || 2 * there.au > fleet_reach_full_au(planner, fleet) ||
        network_trip(planner, port, network_fleet_spot(planner, fleet)).au >
            fleet_reach_now_au(planner, fleet))
        return false;
    Command *command = planner_dispatch(planner, fleet, "advice.trade", market->place);
    Order *first = command_add_order(command, ORDER_MOVE, home);
    if (out_t > 0)
        *first = load;
    command_add_order(command, ORDER_TRADE, market->place);
    command_add_order(command, back_t > 0 ? ORDER_UNLOAD : ORDER_MOVE, home);
    return true;
}

static bool keep_our_word(Planner *planner, const Fleet *fleet)
{
    const Snapshot *snapshot = planner->snapshot;
    for (const Deal *deal = snapshot->deals; deal < snapshot->deals + snapshot->deal_count; deal++)
        if (deal_has_ore_to_haul(deal, planner->empire->id, deal->proposal.other) &&
            dispatch_trader(planner, fleet, deal))
            return true;
    return false;
}

void freight_advise(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    Port *ports = NULL;
    int64_t tank_t = 0;           /* the first freighter's stands for all */
    const Fleet *unwanted = NULL; /* the last that found no load: its like will find none either */
    for (const Fleet *fleet = snapshot->fleets; fleet < snapshot->fleets + snapshot->fleet_count;
         fleet++) {
        if (fleet->stats.role != ROLE_FREIGHTER || !planner_may_dispatch(planner, fleet))
            continue;
        if (!ports) {
            ports = open_ports(planner);
            tank_t = fleet->stats.tank_t;
        }
        if (fleet_cargo_t(planner->rules, fleet->cargo) > 0) {
            deliver_cargo(planner, ports, fleet);
            continue;
        }
        if (keep_our_word(planner, fleet))
            continue;
        if (unwanted && place_equal(unwanted->at, fleet->at) &&
            unwanted->fuel_kg == fleet->fuel_kg && unwanted->stats.hold_t == fleet->stats.hold_t)
            continue;
        Load load = best_load(planner, ports, fleet, tank_t);
        if (load.from)
            dispatch_load(planner, fleet, &load);
        else if (!network_send_for_fuel(planner, fleet))
            unwanted = fleet;
    }
}

double freight_backlog_t_years(Planner *planner, const ShipStats *freighter)
{
    Port *ports = open_ports(planner);
    const Port *end = ports + planner->snapshot->colony_count;
    double reach_au = design_range_au(freighter) * (1 - planner->doctrine->fuel_margin);
    double backlog = 0;
    for (Port *to = ports; to < end; to++) {
        for (Port *from = ports; from < end && to->lacks; from++) {
            Trip haul = from != to && most_tonnes(planner, from, to) > 0
                            ? network_trip(planner, from->spot, to->spot)
                            : (Trip){0};
            if (!haul.possible || haul.danger > 0 || 2 * haul.au > reach_au)
                continue;
            Load load;
            plan_load(planner, from, to, INT32_MAX, &load);
            double days =
                2 * trip_days(planner, haul, freighter->speed_km_s) + planner->doctrine->task_days;
            backlog +=
                (double)fleet_cargo_t(planner->rules, load.goods) * days * ORR_DAY / ORR_YEAR;
            book_load(planner, &load);
        }
    }
    return backlog;
}
