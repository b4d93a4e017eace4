/* Lists objectives, each with its worth and the strength that it takes. Any thread. */
#include "game/ai/objectives.h"

#include "game/ai/accounts.h"
#include "game/ai/outlook.h"

bool objectives_gate_found(const Planner *planner, const Gate *gate)
{
    const SystemView *view = snapshot_system(planner->snapshot, gate->system);
    return view && gate->point < view->point_count && view->points[gate->point].kind == POINT_GATE;
}

static void add(Planner *planner, Objectives *objectives, Objective objective)
{
    objective.spot = network_spot(planner, objective.place);
    /* A fight that came to nothing is tried again only with twice the force. */
    const SystemView *view = snapshot_system(planner->snapshot, objective.place.system);
    if (objective.kind == OBJECTIVE_INTERCEPT || objective.kind == OBJECTIVE_BESIEGE ||
        objective.kind == OBJECTIVE_RAID)
        objective.strength = greater(objective.strength, 2 * (double)view->strength_held_off);
    objectives->items[objectives->count++] = objective;
}

/* The bold attack at thinner odds. */
static double odds_wanted(const Planner *planner)
{
    return planner->doctrine->attack_odds * (1.2 - 0.4 * planner->temperament->aggression);
}

static bool is_enemy_fleet(const Planner *planner, const Contact *contact)
{
    return contact->place.kind == PLACE_FLEET && empire_at_war(planner->empire, contact->owner);
}

static double enemy_fleets_strength(const Planner *planner, const SystemView *view)
{
    double strength = 0;
    for (uint32_t i = 0; i < view->contact_count; i++)
        if (is_enemy_fleet(planner, &view->contacts[i]))
            strength += contact_strength(planner, &view->contacts[i]);
    return strength;
}

static void add_defence(Planner *planner, Objectives *objectives, const SystemView *view)
{
    const Contact *intruder = NULL;
    for (const Contact *contact = view->contacts; contact < view->contacts + view->contact_count;
         contact++) {
        bool recent =
            planner->snapshot->date - contact->seen < planner->doctrine->alarm_days * ORR_DAY;
        if (is_enemy_fleet(planner, contact) && recent &&
            contact->strength > (intruder ? intruder->strength : 0))
            intruder = contact;
    }
    if (!intruder)
        return;
    const Colony *ward = view->colonies;
    for (const Colony *colony = view->colonies; colony < view->colonies + view->colony_count;
         colony++)
        if (colony->is_capital || (colony->blockader != NO_EMPIRE && !ward->is_capital))
            ward = colony;
    double enemy = enemy_fleets_strength(planner, view), bases = (double)ward->output.defence;
    bool last_stand = ward->is_capital && enemy > bases / 2;
    /* A lone raider is no reason to give up a siege. */
    double menace = ward->blockader != NO_EMPIRE
                        ? 1
                        : lesser(3 * enemy / (double)(accounts_of(planner)->strength + 1), 1);
    double worth = planner->doctrine->defence_worth *
                   outlook_of(planner)->worth[view - planner->snapshot->systems] *
                   (last_stand ? 20 : menace);
    if (intruder->in_sight)
        add(planner, objectives,
            (Objective){OBJECTIVE_INTERCEPT, intruder->place, .worth = 2 * worth,
                        .strength = 1.2 * enemy, .speed_km_s = intruder->speed_km_s,
                        .one_way = true});
    add(planner, objectives,
        (Objective){OBJECTIVE_DEFEND, colony_place(ward), .worth = worth,
                    .strength = last_stand ? 0 : 1.2 * enemy, .shared = last_stand,
                    .one_way = true});
}

/* Early wars are fought over outposts, so that a new player has time to learn. */
static bool is_spared(const Planner *planner, const SystemView *view)
{
    for (uint32_t i = 0; i < view->contact_count; i++)
        if (view->contacts[i].is_capital)
            return planner_years_played(planner) < planner->doctrine->spare_capitals_years;
    return false;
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
        if (contact->place.kind != PLACE_BODY || !empire_at_war(planner->empire, contact->owner))
            continue;
        /* All that it has will come to save its capital, and some to save anything else. */
        double relief = empire_strength(planner, contact->owner) *
                        (contact->is_capital ? 1 : doctrine->relief_share);
        double strength =
            odds_wanted(planner) * (greater(fleets, relief) + (double)contact->strength);
        double worth = appeal * (contact->is_capital ? doctrine->capital_worth : 1);
        /* The fall of its capital is the other way to end a countdown. */
        if (contact->is_capital &&
            planner->snapshot->standings[contact->owner].gate_victory != ORR_NEVER) {
            worth *= 5;
            strength *= 0.75;
        }
        add(planner, objectives,
            (Objective){OBJECTIVE_BESIEGE, contact->place, .worth = worth, .strength = strength,
                        .one_way = contact->is_capital});
        has_prey |= !contact->is_capital;
    }
    if (has_prey)
        add(planner, objectives,
            (Objective){OBJECTIVE_RAID, place_at(PLACE_SYSTEM, view->id, 0),
                        .worth = doctrine->raid_worth * appeal * planner->temperament->aggression,
                        .strength = odds_wanted(planner) * enemy_fleets_strength(planner, view),
                        .errand = true});
}

static void add_gate(Planner *planner, Objectives *objectives, const Gate *gate)
{
    const Empire *empire = planner->empire;
    const SystemView *view = snapshot_system(planner->snapshot, gate->system);
    Place place = place_at(PLACE_POINT, gate->system, gate->point);
    double worth = planner->doctrine->gate_worth;
    double threat = outlook_of(planner)->threat[view - planner->snapshot->systems];
    double guards = enemy_fleets_strength(planner, view);
    if (gate->holder == empire->id) {
        if (empire->gate_victory != ORR_NEVER)
            add(planner, objectives,
                (Objective){
                    OBJECTIVE_HOLD_GATE, place,
                    .worth = worth *
                             (1 + ratio(threat, threat + (double)accounts_of(planner)->strength)),
                    .strength = guards, .one_way = true});
        return;
    }
    bool unheld = gate->holder == NO_EMPIRE;
    if (!empire->can_claim_gates || !(unheld || empire_at_war(empire, gate->holder)))
        return;
    bool counts_down =
        !unheld && planner->snapshot->standings[gate->holder].gate_victory != ORR_NEVER;
    add(planner, objectives,
        (Objective){OBJECTIVE_CLAIM_GATE, place, .worth = worth * (counts_down ? 10 : 1),
                    .strength = guards * (counts_down ? 1 : odds_wanted(planner)),
                    .errand = guards == 0 && !counts_down, .one_way = true});
}

Objectives objectives_list(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    uint32_t room = snapshot->contact_count + 3 * snapshot->system_count + snapshot->gate_count;
    Objectives objectives = {PLANNER_ALLOC(planner, Objective, room), 0};
    for (const SystemView *view = snapshot->systems;
         view < snapshot->systems + snapshot->system_count; view++) {
        bool enemy_here = false;
        for (uint32_t i = 0; i < view->contact_count; i++)
            enemy_here |= empire_at_war(planner->empire, view->contacts[i].owner);
        if (enemy_here && view->colony_count > 0)
            add_defence(planner, &objectives, view);
        if (enemy_here)
            add_attacks(planner, &objectives, view);
    }
    for (uint32_t i = 0; i < snapshot->gate_count && planner->empire->can_claim_gates; i++)
        if (objectives_gate_found(planner, &snapshot->gates[i]))
            add_gate(planner, &objectives, &snapshot->gates[i]);
    return objectives;
}
