/* Lists objectives, each with its worth and the strength that it takes. Any thread. */
#include "game/ai/objectives.h"

#include "game/ai/accounts.h"
#include "game/ai/outlook.h"

bool objectives_gate_found(const Council *council, const Gate *gate)
{
    const SystemView *view = snapshot_system(council->snapshot, gate->system);
    return view && gate->point < view->point_count && view->points[gate->point].kind == POINT_GATE;
}

static void add(Council *council, Objectives *objectives, Objective objective)
{
    objective.spot = network_spot(council, objective.place);
    /* A fight that came to nothing is tried again only with twice the force. */
    const SystemView *view = snapshot_system(council->snapshot, objective.place.system);
    if (objective.kind == OBJECTIVE_INTERCEPT || objective.kind == OBJECTIVE_BESIEGE ||
        objective.kind == OBJECTIVE_RAID)
        objective.strength = greater(objective.strength, 2 * (double)view->strength_held_off);
    objectives->items[objectives->count++] = objective;
}

/* The bold attack at thinner odds. */
static double odds_wanted(const Council *council)
{
    return council->doctrine->attack_odds * (1.2 - 0.4 * council->temperament->aggression);
}

static bool is_enemy_fleet(const Council *council, const Contact *contact)
{
    return contact->place.kind == PLACE_FLEET && empire_at_war(council->empire, contact->owner);
}

static double enemy_fleets_strength(const Council *council, const SystemView *view)
{
    double strength = 0;
    for (uint32_t i = 0; i < view->contact_count; i++)
        if (is_enemy_fleet(council, &view->contacts[i]))
            strength += contact_strength(council, &view->contacts[i]);
    return strength;
}

static void add_defence(Council *council, Objectives *objectives, const SystemView *view)
{
    const Contact *intruder = NULL;
    for (const Contact *contact = view->contacts; contact < view->contacts + view->contact_count;
         contact++) {
        bool recent =
            council->snapshot->date - contact->seen < council->doctrine->alarm_days * ORR_DAY;
        if (is_enemy_fleet(council, contact) && recent &&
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
    double enemy = enemy_fleets_strength(council, view), bases = (double)ward->output.defence;
    bool last_stand = ward->is_capital && enemy > bases / 2;
    /* A lone raider is no reason to give up a siege. */
    double menace = ward->blockader != NO_EMPIRE
                        ? 1
                        : lesser(3 * enemy / (double)(accounts_of(council)->strength + 1), 1);
    double worth = council->doctrine->defence_worth *
                   outlook_of(council)->worth[view - council->snapshot->systems] *
                   (last_stand ? 20 : menace);
    if (intruder->in_sight)
        add(council, objectives,
            (Objective){OBJECTIVE_INTERCEPT, intruder->place, .worth = 2 * worth,
                        .strength = 1.2 * enemy, .speed_km_s = intruder->speed_km_s,
                        .one_way = true});
    add(council, objectives,
        (Objective){OBJECTIVE_DEFEND, colony_place(ward), .worth = worth,
                    .strength = last_stand ? 0 : 1.2 * enemy, .shared = last_stand,
                    .one_way = true});
}

/* Early wars are fought over outposts, so that a new player has time to learn. */
static bool is_spared(const Council *council, const SystemView *view)
{
    for (uint32_t i = 0; i < view->contact_count; i++)
        if (view->contacts[i].is_capital)
            return council_years_played(council) < council->doctrine->spare_capitals_years;
    return false;
}

static void add_attacks(Council *council, Objectives *objectives, const SystemView *view)
{
    const Doctrine *doctrine = council->doctrine;
    const Outlook *outlook = outlook_of(council);
    Node node = (Node)(view - council->snapshot->systems);
    double fleets = greater(enemy_fleets_strength(council, view), outlook->threat[node]);
    double appeal = (1 + outlook->worth[node] / 4) * (0.5 + outlook->supply[node]);
    bool has_prey = false;
    if (is_spared(council, view))
        return;
    for (const Contact *contact = view->contacts; contact < view->contacts + view->contact_count;
         contact++) {
        if (contact->place.kind != PLACE_BODY || !empire_at_war(council->empire, contact->owner))
            continue;
        /* All that it has will come to save its capital, and some to save anything else. */
        double relief = empire_strength(council, contact->owner) *
                        (contact->is_capital ? 1 : doctrine->relief_share);
        double strength =
            odds_wanted(council) * (greater(fleets, relief) + (double)contact->strength);
        double worth = appeal * (contact->is_capital ? doctrine->capital_worth : 1);
        /* The fall of its capital is the other way to end a countdown. */
        if (contact->is_capital &&
            council->snapshot->standings[contact->owner].gate_victory != ORR_NEVER) {
            worth *= 5;
            strength *= 0.75;
        }
        add(council, objectives,
            (Objective){OBJECTIVE_BESIEGE, contact->place, .worth = worth, .strength = strength,
                        .one_way = contact->is_capital});
        has_prey |= !contact->is_capital;
    }
    if (has_prey)
        add(council, objectives,
            (Objective){OBJECTIVE_RAID, place_at(PLACE_SYSTEM, view->id, 0),
                        .worth = doctrine->raid_worth * appeal * council->temperament->aggression,
                        .strength = odds_wanted(council) * enemy_fleets_strength(council, view),
                        .errand = true});
}

static void add_gate(Council *council, Objectives *objectives, const Gate *gate)
{
    const Empire *empire = council->empire;
    const SystemView *view = snapshot_system(council->snapshot, gate->system);
    Place place = place_at(PLACE_POINT, gate->system, gate->point);
    double worth = council->doctrine->gate_worth;
    double threat = outlook_of(council)->threat[view - council->snapshot->systems];
    double guards = enemy_fleets_strength(council, view);
    if (gate->holder == empire->id) {
        if (empire->gate_victory != ORR_NEVER)
            add(council, objectives,
                (Objective){
                    OBJECTIVE_HOLD_GATE, place,
                    .worth = worth *
                             (1 + ratio(threat, threat + (double)accounts_of(council)->strength)),
                    .strength = guards, .one_way = true});
        return;
    }
    bool unheld = gate->holder == NO_EMPIRE;
    if (!empire->can_claim_gates || !(unheld || empire_at_war(empire, gate->holder)))
        return;
    bool counts_down =
        !unheld && council->snapshot->standings[gate->holder].gate_victory != ORR_NEVER;
    add(council, objectives,
        (Objective){OBJECTIVE_CLAIM_GATE, place, .worth = worth * (counts_down ? 10 : 1),
                    .strength = guards * (counts_down ? 1 : odds_wanted(council)),
                    .errand = guards == 0 && !counts_down, .one_way = true});
}

Objectives objectives_list(Council *council)
{
    const Snapshot *snapshot = council->snapshot;
    uint32_t room = snapshot->contact_count + 3 * snapshot->system_count + snapshot->gate_count;
    Objectives objectives = {COUNCIL_ALLOC(council, Objective, room), 0};
    for (const SystemView *view = snapshot->systems;
         view < snapshot->systems + snapshot->system_count; view++) {
        bool enemy_here = false;
        for (uint32_t i = 0; i < view->contact_count; i++)
            enemy_here |= empire_at_war(council->empire, view->contacts[i].owner);
        if (enemy_here && view->colony_count > 0)
            add_defence(council, &objectives, view);
        if (enemy_here)
            add_attacks(council, &objectives, view);
    }
    for (uint32_t i = 0; i < snapshot->gate_count && council->empire->can_claim_gates; i++)
        if (objectives_gate_found(council, &snapshot->gates[i]))
            add_gate(council, &objectives, &snapshot->gates[i]);
    return objectives;
}
