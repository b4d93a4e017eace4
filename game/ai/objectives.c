/* Lists objectives, each with its worth and the strength that it takes. Any thread. */
#include "game/ai/objectives.h"

#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/ai/outlook.h"
#include "game/rules/invasion.h"

bool objectives_gate_found(const Planner *planner, const Gate *gate)
{
    const SystemView *view = snapshot_system(planner->snapshot, gate->system);
    return view && gate->point < view->point_count && view->points[gate->point].kind == POINT_GATE;
}

/* An ultimatum is defied only for a war that would be won, and for the countdown. */
static bool dares_to_stay(Planner *planner, SystemId system)
{
    EmpireId owner = snapshot_closed_by(planner->snapshot, system);
    return owner == NO_EMPIRE || planner->empire->gate_victory != ORR_NEVER ||
           (!(planner->empire->bulletin.bound >> owner & 1) &&
            (double)accounts_of(planner)->strength >
                planner->doctrine->war_odds * empire_strength(planner, owner));
}

static void add(Planner *planner, Objectives *objectives, Objective objective)
{
    EmpireId owner = snapshot_closed_by(planner->snapshot, objective.place.system);
    /* Whether to trespass is never a governor's choice. */
    if (owner != NO_EMPIRE && !objective.shared &&
        (!planner->sovereign || (planner->snapshot->standings[owner].ultimatum.is_set &&
                                 !dares_to_stay(planner, objective.place.system))))
        return;
    objective.spot = network_spot(planner, objective.place);
    /* A fight that came to nothing is tried again only with twice the force. */
    const SystemView *view = snapshot_system(planner->snapshot, objective.place.system);
    if (objective.kind == OBJECTIVE_INTERCEPT || objective.kind == OBJECTIVE_BESIEGE ||
        objective.kind == OBJECTIVE_RAID || objective.kind == OBJECTIVE_CLEAR_LAIR)
        objective.strength = greater(objective.strength, 2 * (double)view->strength_held_off);
    objectives->items[objectives->count++] = objective;
}

/* The bold attack at thinner odds. */
static double odds_wanted(const Planner *planner)
{
    return planner->doctrine->attack_odds * (1.2 - 0.4 * planner->temperament.aggression);
}

static bool is_enemy_fleet(const Planner *planner, const Contact *contact)
{
    return contact->place.kind == PLACE_FLEET && planner_is_hostile(planner, contact->owner) &&
           !snapshot_is_stationary(planner->snapshot, contact);
}

static double enemy_fleets_strength(const Planner *planner, const SystemView *view)
{
    double strength = 0;
    for (uint32_t i = 0; i < view->contact_count; i++)
        if (is_enemy_fleet(planner, &view->contacts[i]))
            strength += contact_strength(planner, &view->contacts[i]);
    return strength;
}

static bool is_recent(const Planner *planner, const Contact *contact)
{
    return planner->snapshot->date - contact->seen < planner->doctrine->alarm_days * ORR_DAY;
}

static double our_fleets_strength(const SystemView *view)
{
    double strength = 0;
    for (uint32_t i = 0; i < view->fleet_count; i++)
        strength += (double)view->fleets[i].stats.strength;
    return strength;
}

/* Enemies within two jumps of the capital, and anyone but an ally within one. */
static double menace_to_capital(Planner *planner, Spot home)
{
    const Snapshot *snapshot = planner->snapshot;
    double menace = 0;
    for (const Contact *contact = snapshot->contacts;
         contact < snapshot->contacts + snapshot->contact_count; contact++) {
        if (contact->place.kind != PLACE_FLEET || contact->strength == 0 ||
            !is_recent(planner, contact) || snapshot_is_stationary(snapshot, contact) ||
            planner->empire->stands[contact->owner].pacts[PACT_DEFENCE].is_set)
            continue;
        Node node = network_node(planner, contact->place.system);
        Trip trip = network_trip(planner, home, (Spot){node, 0});
        uint32_t reach = snapshot->systems[node].owner == contact->owner ? 0
                         : planner_is_hostile(planner, contact->owner)   ? 2
                                                                         : 1;
        menace += trip.possible && trip.jumps <= reach ? (double)contact->strength : 0;
    }
    return menace;
}

/* Ships that come one by one to a stronger enemy die one by one, so they gather elsewhere first. */
static void add_recall(Planner *planner, Objectives *objectives)
{
    const Colony *capital = snapshot_colony(planner->snapshot, planner->empire->capital);
    if (!capital)
        return;
    const SystemView *view = snapshot_system(planner->snapshot, capital->system);
    double bases = (double)capital->output.defence, there = enemy_fleets_strength(planner, view);
    if (greater(there, menace_to_capital(planner, network_colony_spot(planner, capital))) <=
            greater(bases / 2, (double)accounts_of(planner)->strength / 10) &&
        capital->blockader == NO_EMPIRE)
        return;
    add(planner, objectives,
        (Objective){OBJECTIVE_DEFEND, planner->empire->capital,
                    .worth = 500 * planner->doctrine->defence_worth,
                    .strength = greater(0, 0.8 * there - bases - our_fleets_strength(view)),
                    .shared = true, .one_way = true});
}

Place objectives_rally_point(Planner *planner)
{
    Place home = planner->empire->capital;
    const Colony *capital = snapshot_colony(planner->snapshot, home);
    const SystemView *view = snapshot_system(planner->snapshot, home.system);
    if (capital && enemy_fleets_strength(planner, view) <=
                       (double)capital->output.defence + our_fleets_strength(view))
        return home;
    const Colony *haven = network_haven(planner, network_spot(planner, home));
    return haven ? colony_place(haven) : home;
}

static void add_defence(Planner *planner, Objectives *objectives, const SystemView *view)
{
    const Contact *intruder = NULL;
    for (const Contact *contact = view->contacts; contact < view->contacts + view->contact_count;
         contact++)
        if (is_enemy_fleet(planner, contact) && is_recent(planner, contact) &&
            contact->strength > (intruder ? intruder->strength : 0))
            intruder = contact;
    if (!intruder)
        return;
    const Colony *ward = view->colonies;
    for (const Colony *colony = view->colonies; colony < view->colonies + view->colony_count;
         colony++)
        if (colony->blockader != NO_EMPIRE || (colony->is_capital && ward->blockader == NO_EMPIRE))
            ward = colony;
    double enemy = enemy_fleets_strength(planner, view);
    /* A lone raider is no reason to give up a siege. */
    double menace = lesser((ward->blockader != NO_EMPIRE ? 0.3 : 0) +
                               3 * enemy / (double)(accounts_of(planner)->strength + 1),
                           1);
    double worth = planner->doctrine->defence_worth *
                   outlook_of(planner)->worth[view - planner->snapshot->systems] * menace;
    /* A close fight is for the player to choose. */
    double strength = enemy * (planner->sovereign ? 1.2 : planner->doctrine->lair_odds);
    if (intruder->in_sight && empire_at_war(planner->empire, intruder->owner))
        add(planner, objectives,
            (Objective){OBJECTIVE_INTERCEPT, intruder->place, .worth = 2 * worth,
                        .strength = strength, .speed_km_s = intruder->speed_km_s});
    add(planner, objectives,
        (Objective){OBJECTIVE_DEFEND, colony_place(ward), .worth = worth, .strength = strength});
}

/* An enemy's, in a system where none of its warships is known to be. */
static bool has_lone_troopships(const Planner *planner, const SystemView *view)
{
    bool has_troops = false;
    for (uint32_t i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        if (is_enemy_fleet(planner, contact) && contact->strength > 0)
            return false;
        has_troops |= is_enemy_fleet(planner, contact) && contact->troops > 0;
    }
    return has_troops;
}

static bool has_unarmed_colony(const SystemView *view)
{
    for (uint32_t i = 0; i < view->colony_count; i++)
        if (view->colonies[i].output.defence == 0)
            return true;
    return false;
}

/* One ship stops a landing, and troopships that have come alone to one system will try others. */
static void add_pickets(Planner *planner, Objectives *objectives)
{
    const Snapshot *snapshot = planner->snapshot;
    bool is_raided = false;
    for (uint32_t i = 0; i < snapshot->system_count && !is_raided; i++)
        is_raided = snapshot->systems[i].colony_count > 0 &&
                    has_lone_troopships(planner, &snapshot->systems[i]);
    for (uint32_t i = 0; i < snapshot->system_count && is_raided; i++) {
        const SystemView *view = &snapshot->systems[i];
        if (has_unarmed_colony(view) && enemy_fleets_strength(planner, view) == 0)
            add(planner, objectives,
                (Objective){OBJECTIVE_PICKET_COLONIES, place_at(PLACE_SYSTEM, view->id, 0),
                            .worth = planner->doctrine->defence_worth *
                                     outlook_of(planner)->worth[i] *
                                     (has_lone_troopships(planner, view) ? 2 : 0.5),
                            .errand = true, .one_way = true});
    }
}

/* Early wars are fought over outposts, so that a new player has time to learn. One who starts
 * a war is not spared. */
static bool is_spared(const Planner *planner, const SystemView *view)
{
    for (uint32_t i = 0; i < view->contact_count; i++)
        if (view->contacts[i].is_capital &&
            planner->empire->stands[view->contacts[i].owner].opinion[FEELING_WAR] == 0)
            return planner_years_played(planner) < planner->doctrine->spare_capitals_years;
    return false;
}

/* Without the troops to take it, a colony can only be starved. */
static double prize_of(const Planner *planner, const Contact *colony)
{
    if (invasion_is_outpost(planner->rules, colony->population))
        return 1;
    double size = colony->is_capital ? planner->doctrine->capital_worth
                                     : 2 + (double)smaller(colony->population, 100000000) / 1e7;
    return size * (army_largest(planner) >= army_troops_for(planner, colony, true) ? 1 : 0.1);
}

static bool is_enemy_colony(const Planner *planner, const Contact *contact)
{
    return contact->place.kind == PLACE_BODY && planner_is_hostile(planner, contact->owner);
}

static void add_attacks(Planner *planner, Objectives *objectives, const SystemView *view)
{
    const Doctrine *doctrine = planner->doctrine;
    const Outlook *outlook = outlook_of(planner);
    Node node = (Node)(view - planner->snapshot->systems);
    double fleets = greater(enemy_fleets_strength(planner, view), outlook->threat[node]);
    double appeal = (1 + outlook->worth[node] / 4) * (0.5 + outlook->supply[node]);
    bool has_prey = false;
    if (is_spared(planner, view))
        return;
    for (const Contact *contact = view->contacts; contact < view->contacts + view->contact_count;
         contact++) {
        if (!is_enemy_colony(planner, contact))
            continue;
        /* All that it has will come to save its capital, and some to save anything else. */
        double relief = empire_strength(planner, contact->owner) *
                        (contact->is_capital ? 1 : doctrine->relief_share);
        double strength =
            odds_wanted(planner) * (greater(fleets, relief) + (double)contact->strength);
        double worth = appeal * prize_of(planner, contact);
        add(planner, objectives,
            (Objective){OBJECTIVE_BESIEGE, contact->place, .worth = worth, .strength = strength,
                        .one_way =
                            contact->is_capital &&
                            army_largest(planner) >= army_troops_for(planner, contact, true)});
        has_prey |= !contact->is_capital;
    }
    if (has_prey)
        add(planner, objectives,
            (Objective){OBJECTIVE_RAID, place_at(PLACE_SYSTEM, view->id, 0),
                        .worth = doctrine->raid_worth * appeal * planner->temperament.aggression,
                        .strength = odds_wanted(planner) * enemy_fleets_strength(planner, view),
                        .errand = true});
}

/* A governor clears only the systems where it has a colony. What can move is the more urgent. */
static void add_lair(Planner *planner, Objectives *objectives, const SystemView *view,
                     const Contact *contact)
{
    const Snapshot *snapshot = planner->snapshot;
    bool is_at_home = view->colony_count > 0;
    if (!snapshot->standings[contact->owner].is_hostile || contact->place.kind != PLACE_FLEET ||
        contact->trajectory.anchor == NO_BODY ||
        !(is_at_home ||
          (planner->sovereign && snapshot_closed_by(snapshot, view->id) == NO_EMPIRE)))
        return;
    add(planner, objectives,
        (Objective){OBJECTIVE_CLEAR_LAIR, contact->place,
                    .worth = planner->doctrine->lair_worth * (is_at_home ? 2 : 1) *
                             (snapshot_is_stationary(snapshot, contact) ? 1 : 3),
                    .strength = planner->doctrine->lair_odds * (double)contact->strength});
}

static double strongest_other(const Planner *planner)
{
    double strongest = 0;
    for (EmpireId other = 0; other < snapshot_contenders(planner->snapshot); other++)
        strongest =
            greater(strongest, other == planner->empire->id ? 0 : empire_strength(planner, other));
    return strongest;
}

/* Whether one more gate would start an enemy's countdown. */
static bool is_wanted_back(const Planner *planner)
{
    for (EmpireId other = 0; other < snapshot_contenders(planner->snapshot); other++)
        if (planner_is_hostile(planner, other) &&
            (int32_t)planner->snapshot->standings[other].gates + 1 ==
                planner->rules->campaign.victory.gates_to_win)
            return true;
    return false;
}

static void add_own_gate(Planner *planner, Objectives *objectives, Place place, double guards)
{
    double worth = planner->doctrine->gate_worth;
    double share = (double)accounts_of(planner)->strength /
                   planner->snapshot->standings[planner->empire->id].gates;
    add(planner, objectives,
        (Objective){OBJECTIVE_PICKET_GATE, place, .worth = 3 * worth, .strength = guards,
                    .errand = true, .one_way = true});
    if (planner->empire->gate_victory != ORR_NEVER || is_wanted_back(planner))
        add(planner, objectives,
            (Objective){OBJECTIVE_HOLD_GATE, place,
                        .worth = (planner->empire->gate_victory != ORR_NEVER ? 10 : 1) * worth,
                        .strength = greater(guards, share * 0.6), .one_way = true});
}

/* The last gate starts a war with everyone. An empire that could conquer them all, and has the
 * stomach and the time for it, would rather do that. */
static bool wants_the_countdown(Planner *planner)
{
    const VictoryRules *numbers = &planner->rules->campaign.victory;
    double aggression = planner->temperament.aggression;
    double odds = (double)accounts_of(planner)->strength / (1 + strongest_other(planner));
    int32_t years_left = numbers->last_year - orr_date_from_time(planner->snapshot->date).year;
    return odds >= 0.45 + 2 * aggression * aggression &&
           (odds * aggression < 0.8 || years_left <= numbers->gate_years);
}

/* The less that guards it, the more it is worth. */
static void add_gate(Planner *planner, Objectives *objectives, const Gate *gate)
{
    const Empire *empire = planner->empire;
    const Snapshot *snapshot = planner->snapshot;
    Place place = place_at(PLACE_POINT, gate->system, gate->point);
    double guards = enemy_fleets_strength(planner, snapshot_system(snapshot, gate->system));
    double ours = (double)accounts_of(planner)->strength;
    bool unheld = gate->holder == NO_EMPIRE;
    bool counts_down = !unheld && gate->holder != empire->id &&
                       snapshot->standings[gate->holder].gate_victory != ORR_NEVER;
    if (!counts_down && !dares_to_stay(planner, gate->system))
        return;
    if (gate->holder == empire->id) {
        add_own_gate(planner, objectives, place, guards);
        return;
    }
    bool is_the_last = (int32_t)snapshot->standings[empire->id].gates + 1 ==
                       planner->rules->campaign.victory.gates_to_win;
    bool wants_it = empire->can_claim_gates && (!is_the_last || wants_the_countdown(planner));
    if (!(wants_it || counts_down) || !(unheld || planner_is_hostile(planner, gate->holder)))
        return;
    add(planner, objectives,
        (Objective){OBJECTIVE_CLAIM_GATE, place,
                    .worth = planner->doctrine->gate_worth * (counts_down ? 30 : 1) * (ours + 1) /
                             (ours + 2 * guards + 1),
                    .strength = counts_down ? greater(1.3 * guards,
                                                      empire_strength(planner, gate->holder) / 15)
                                            : guards * odds_wanted(planner),
                    .errand = guards == 0 && !counts_down, .one_way = true});
}

Objectives objectives_list(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    uint32_t room =
        snapshot->contact_count + 4 * snapshot->system_count + 2 * snapshot->gate_count + 1;
    Objectives objectives = {PLANNER_ALLOC(planner, Objective, room), 0};
    for (const SystemView *view = snapshot->systems;
         view < snapshot->systems + snapshot->system_count; view++) {
        bool enemy_here = false, has_target = false;
        for (uint32_t i = 0; i < view->contact_count; i++) {
            enemy_here |= planner_is_hostile(planner, view->contacts[i].owner);
            has_target |= is_enemy_colony(planner, &view->contacts[i]);
            add_lair(planner, &objectives, view, &view->contacts[i]);
        }
        if (enemy_here && view->colony_count > 0)
            add_defence(planner, &objectives, view);
        if (has_target && planner->sovereign)
            add_attacks(planner, &objectives, view);
    }
    add_recall(planner, &objectives);
    if (planner->sovereign)
        add_pickets(planner, &objectives);
    for (uint32_t i = 0; i < snapshot->gate_count && planner->sovereign; i++)
        if (objectives_gate_found(planner, &snapshot->gates[i]))
            add_gate(planner, &objectives, &snapshot->gates[i]);
    return objectives;
}
