/* The ancient gates, and the three ways in which a campaign ends. Play can go on afterwards. */
#include "game/sim/empires.h"

uint32_t gates_held(const Game *game, EmpireId empire)
{
    uint32_t held = 0;
    for (uint32_t i = 0; i < game->gate_count; i++)
        held += game->gates[i].holder == empire;
    return held;
}

/* A gate stays its holder's until an enemy has an armed fleet there and the holder has none. */
static EmpireId find_holder(const Sim *sim, const Gate *gate)
{
    EmpireId claimant = NO_EMPIRE;
    FleetRef ref;
    for (uint32_t i = 0; (ref = nth_fleet(orr_pulse_system(sim->pulse, gate->system), i)).fleet;
         i++) {
        EmpireId owner = ref.fleet->owner;
        if (ref.fleet->stats.strength == 0 ||
            !fleet_is_at(ref.fleet, place_at(PLACE_POINT, gate->system, gate->point)))
            continue;
        if (owner == gate->holder)
            return owner;
        if (claimant == NO_EMPIRE && sim->empires[owner].can_claim_gates &&
            (gate->holder == NO_EMPIRE || at_war(sim, owner, gate->holder)))
            claimant = owner;
    }
    return claimant != NO_EMPIRE ? claimant : gate->holder;
}

static void count_down(OrrSystem *shared, Empire *empire)
{
    Sim *sim = sim_of(shared);
    const VictoryRules *numbers = &sim->rules->campaign.victory;
    bool holds_enough = gates_held(sim->game, empire->id) >= (uint32_t)numbers->gates_to_win;
    if (holds_enough == (empire->gate_victory != ORR_NEVER))
        return;
    empire->gate_victory =
        holds_enough ? orr_system_date(shared) + numbers->gate_years * ORR_YEAR / ORR_DAY * ORR_DAY
                     : ORR_NEVER;
    /* A countdown is heard everywhere, so that anyone can go to war to stop it. */
    for (EmpireId other = 0; holds_enough && other < sim->empire_count; other++)
        if (other != empire->id && !sim->empires[other].defeated)
            diplomacy_meet(shared, empire->id, other);
    if (sim->game->outcome.victory == VICTORY_NONE)
        tell(shared, PLAYER,
             (Event){.kind = holds_enough ? EVENT_COUNTDOWN : EVENT_COUNTDOWN_ENDED,
                     .empire = empire->id,
                     .amount = numbers->gate_years});
}

static void claim_gates(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    Sim *sim = sim_of(shared);
    for (Gate *gate = sim->game->gates; gate < sim->game->gates + sim->game->gate_count; gate++) {
        EmpireId holder = find_holder(sim, gate);
        if (holder != gate->holder)
            tell(shared, PLAYER,
                 (Event){.kind = EVENT_GATE_CLAIMED,
                         .empire = holder,
                         .place = place_at(PLACE_POINT, gate->system, gate->point)});
        gate->holder = holder;
    }
    for (EmpireId id = 0; id < sim->empire_count; id++)
        count_down(shared, &sim->empires[id]);
}

DAILY_EMPIRE_RULE(gates, .name = "base:gates", .run = claim_gates, AFTER("base:surrender"),
                  .reads = BIT(FLEET), .writes = BIT(GAME) | BIT(EMPIRE) | BIT(EVENT));

static Outcome find_outcome(const Sim *sim, OrrTime date)
{
    uint32_t standing = 0;
    EmpireId leader = NO_EMPIRE;
    for (EmpireId id = 0; id < sim->empire_count; id++) {
        const Empire *empire = &sim->empires[id];
        if (empire->defeated)
            continue;
        if (date >= empire->gate_victory)
            return (Outcome){VICTORY_GATES, id, date};
        if (standing++ == 0 || empire->score.total > sim->empires[leader].score.total)
            leader = id;
    }
    if (standing == 1 && sim->empire_count > 1)
        return (Outcome){VICTORY_CONQUEST, leader, date};
    if (date >= orr_date_to_time((OrrDate){
                    .year = sim->rules->campaign.victory.last_year, .month = 1, .day = 1}))
        return (Outcome){VICTORY_SCORE, leader, date};
    return (Outcome){VICTORY_NONE, NO_EMPIRE, 0};
}

static void judge(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    Sim *sim = sim_of(shared);
    Outcome *outcome = &sim->game->outcome;
    if (outcome->victory != VICTORY_NONE)
        return;
    *outcome = find_outcome(sim, orr_system_date(shared));
    if (outcome->victory != VICTORY_NONE && !sim->empires[PLAYER].defeated)
        tell(shared, PLAYER,
             (Event){.kind = outcome->winner == PLAYER ? EVENT_VICTORY : EVENT_DEFEAT,
                     .empire = outcome->winner,
                     .item = (int32_t)outcome->victory});
}

DAILY_EMPIRE_RULE(victory, .name = "base:victory", .run = judge, AFTER("base:gates"),
                  .reads = BIT(EMPIRE), .writes = BIT(GAME) | BIT(EVENT));
