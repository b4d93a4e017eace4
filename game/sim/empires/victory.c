/* The ancient gates, and the ways in which a campaign ends. Play can go on afterwards. */
#include "game/rules/victory.h"
#include "game/sim/empires/empires.h"

static const char *say_if_ours(const Event *event, const Snapshot *snapshot)
{
    (void)snapshot;
    return event->empire == event->audience ? ".ours" : "";
}

EVENT(EVENT_GATE_CLAIMED, "gate_claimed", TOPIC_RIVALS, .icon = ICON_GATE, .tone = TONE_WORRYING,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/gate_claimed", .screen = "diplomacy",
      .milestone = MILESTONE_EACH, .is_public = true, .is_a_gain = true);
EVENT(EVENT_COUNTDOWN, "countdown", TOPIC_RIVALS, .icon = ORR_ICON_CLOCK, .tone = TONE_BAD,
      .urgency = URGENCY_STOP, .sound = "alerts/countdown", .alert = ALERT_WARNING,
      .screen = "diplomacy", .milestone = MILESTONE_EACH, .amount = SHOWS_YEARS, .is_public = true,
      .is_a_gain = true);
EVENT(EVENT_COUNTDOWN_ENDED, "countdown_ended", TOPIC_RIVALS, .icon = ORR_ICON_CLOCK,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/countdown_ended", .screen = "diplomacy",
      .milestone = MILESTONE_EACH, .is_public = true, .variant = say_if_ours);
EVENT(EVENT_VICTORY, "victory", TOPIC_RIVALS, .icon = ICON_FLAG, .tone = TONE_GOOD,
      .urgency = URGENCY_STOP, .sound = "alerts/victory", .alert = ALERT_ENDING, .screen = "ending",
      .milestone = MILESTONE_EACH, .item = "victories", .is_log_only = true);
/* The empire is the winner. */
EVENT(EVENT_DEFEAT, "defeat", TOPIC_RIVALS, .icon = ICON_FLAG, .tone = TONE_BAD,
      .urgency = URGENCY_STOP, .sound = "alerts/defeat", .alert = ALERT_ENDING, .screen = "ending",
      .milestone = MILESTONE_EACH, .item = "victories", .is_log_only = true);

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
        if (claimant == NO_EMPIRE && empire_of(sim, owner)->can_claim_gates &&
            (gate->holder == NO_EMPIRE || at_war(sim, owner, gate->holder)))
            claimant = owner;
    }
    return claimant != NO_EMPIRE ? claimant : gate->holder;
}

static bool is_played_for(const Sim *sim, Goal goal)
{
    const Rules *rules = sim->rules;
    for (uint32_t i = 0; i < rules->victory_count; i++)
        if ((sim->victories >> i & 1) && rules->victories[i].goal == goal)
            return true;
    return false;
}

static void count_down(OrrSystem *shared, Empire *empire)
{
    Sim *sim = sim_of(shared);
    const VictoryRules *numbers = &sim->rules->campaign.victory;
    bool holds_enough = is_played_for(sim, GOAL_GATES) && !empire->is_faction &&
                        gates_held(game_of(sim), empire->id) >= (uint32_t)numbers->gates_to_win;
    if (holds_enough == (empire->gate_victory != ORR_NEVER))
        return;
    empire->gate_victory =
        holds_enough ? orr_system_date(shared) + numbers->gate_years * ORR_YEAR / ORR_DAY * ORR_DAY
                     : ORR_NEVER;
    /* A countdown is heard everywhere, so that anyone can go to war to stop it. */
    for (EmpireId other = 0; holds_enough && other < sim->empire_count; other++)
        if (other != empire->id && !empire_of(sim, other)->defeated)
            diplomacy_meet(shared, empire->id, other);
    if (game_of(sim)->outcome.victory == VICTORY_NONE)
        tell_everyone(shared,
                      (Event){.kind = holds_enough ? EVENT_COUNTDOWN : EVENT_COUNTDOWN_ENDED,
                              .empire = empire->id,
                              .amount = numbers->gate_years});
}

static void claim_gates(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    Sim *sim = sim_of(shared);
    for (Gate *gate = game_of(sim)->gates; gate < game_of(sim)->gates + game_of(sim)->gate_count;
         gate++) {
        EmpireId holder = find_holder(sim, gate);
        if (holder != gate->holder)
            tell_everyone(shared,
                          (Event){.kind = EVENT_GATE_CLAIMED,
                                  .empire = holder,
                                  .place = place_at(PLACE_POINT, gate->system, gate->point)});
        gate->holder = holder;
    }
    for (EmpireId id = 0; id < sim->empire_count; id++)
        count_down(shared, empire_of(sim, id));
}

DAILY_EMPIRE_RULE(gates, .name = "base:gates", .run = claim_gates, AFTER("base:surrender"),
                  .reads = FLEETS | BIT(SIGHTING),
                  .writes = BIT(GAME) | BIT(EMPIRE) | BIT(BOOKS) | TELLS);

/* Of equals, the first. */
static const Empire *find_leader(const Sim *sim, Goal goal)
{
    const Empire *leader = NULL;
    for (const Empire *empire = empire_of(sim, 0); empire < empire_of(sim, sim->empire_count);
         empire++)
        if (empire_contends(empire) &&
            (!leader || victory_measure(empire, goal) > victory_measure(leader, goal)))
            leader = empire;
    return leader;
}

static EmpireId find_winner(const Sim *sim, const VictoryDef *victory, OrrTime date)
{
    uint32_t began = 0, standing = 0;
    for (const Empire *empire = empire_of(sim, 0); empire < empire_of(sim, sim->empire_count);
         empire++) {
        began += !empire->is_faction;
        standing += empire_contends(empire);
        if (victory->goal == GOAL_GATES && empire_contends(empire) && date >= empire->gate_victory)
            return empire->id;
    }
    const Empire *leader = victory->goal == GOAL_GATES ? NULL : find_leader(sim, victory->goal);
    if (!leader)
        return NO_EMPIRE;
    OrrDate last_day = {.year = sim->rules->campaign.victory.last_year, .month = 1, .day = 1};
    bool wins = victory->goal == GOAL_LAST_STANDING ? standing == 1 && began > 1
                : victory->goal == GOAL_LAST_YEAR
                    ? date >= orr_date_to_time(last_day)
                    : victory_measure(leader, victory->goal) >= victory->at_least;
    return wins ? leader->id : NO_EMPIRE;
}

void victory_declare(OrrSystem *shared, Victory victory, EmpireId winner)
{
    const Sim *sim = sim_of(shared);
    if (game_of(sim)->outcome.victory != VICTORY_NONE)
        return;
    game_of(sim)->outcome = (Outcome){victory, winner, orr_system_date(shared)};
    for (EmpireId id = 0; id < sim->empire_count; id++)
        if (empire_contends(empire_of(sim, id)))
            tell(shared, id,
                 (Event){.kind = id == winner ? EVENT_VICTORY : EVENT_DEFEAT,
                         .empire = winner,
                         .item = victory});
}

static void judge(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    const Sim *sim = sim_of(shared);
    for (Victory victory = 0; victory < (Victory)sim->rules->victory_count; victory++) {
        const VictoryDef *def = &sim->rules->victories[victory];
        bool is_open = (sim->victories >> victory & 1) && def->goal != GOAL_PROGRESS &&
                       game_of(sim)->outcome.victory == VICTORY_NONE;
        EmpireId winner = is_open ? find_winner(sim, def, orr_system_date(shared)) : NO_EMPIRE;
        if (winner != NO_EMPIRE)
            victory_declare(shared, victory, winner);
    }
}

DAILY_EMPIRE_RULE(victory, .name = "base:victory", .run = judge, AFTER("base:gates"),
                  .reads = BIT(EMPIRE), .writes = BIT(GAME) | TELLS);
