/* The ways in which a campaign ends. Play can go on afterwards. */
#include "game/rules/victory.h"
#include "game/sim/empires/empires.h"

static const char *say_if_a_scenario(const Event *event, const Snapshot *snapshot)
{
    (void)event;
    return snapshot && snapshot->scenario ? ".scenario" : "";
}

EVENT(EVENT_VICTORY, "victory", TOPIC_RIVALS, .icon = ICON_FLAG, .tone = TONE_GOOD,
      .urgency = URGENCY_STOP, .sound = "alerts/victory", .alert = ALERT_ENDING, .screen = "ending",
      .milestone = MILESTONE_EACH, .item = "victories", .is_log_only = true,
      .variant = say_if_a_scenario);

static const char *say_if_nobody_won(const Event *event, const Snapshot *snapshot)
{
    (void)snapshot;
    return event->empire == NO_EMPIRE ? ".failed" : "";
}

/* The empire is the winner, if there is one. */
EVENT(EVENT_DEFEAT, "defeat", TOPIC_RIVALS, .icon = ICON_FLAG, .tone = TONE_BAD,
      .urgency = URGENCY_STOP, .sound = "alerts/defeat", .alert = ALERT_ENDING, .screen = "ending",
      .milestone = MILESTONE_EACH, .item = "victories", .is_log_only = true,
      .variant = say_if_nobody_won);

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
    Sim *sim = sim_of(shared);
    if (game_of(sim)->outcome.victory != VICTORY_NONE)
        return;
    treasury_count(sim); /* so that the last score has whatever won it */
    history_sample(shared);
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
                  .reads = COLONIES | FLEETS | BIT(GROUND),
                  .writes = BIT(GAME) | BIT(EMPIRE) | BIT(SAMPLE) | TELLS);
