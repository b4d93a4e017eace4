/* The ancient gates: who holds them, what they give, and the countdown. */
#include "game/sim/empires/empires.h"
#include "game/sim/empires/modifiers.h"
#include "game/sim/galaxy/links.h"
#include "game/sim/war/warnings.h"

static const char *say_if_ours(const Event *event, const Snapshot *snapshot)
{
    (void)snapshot;
    return event->empire == event->audience ? ".ours" : "";
}

EVENT(EVENT_GATE_CLAIMED, "gate_claimed", TOPIC_RIVALS, .icon = ICON_GATE, .tone = TONE_WORRYING,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/gate_claimed", .screen = "diplomacy",
      .milestone = MILESTONE_EACH, .is_public = true, .is_a_gain = true,
      .foretold = FORETOLD_FINISH);
EVENT(EVENT_COUNTDOWN, "countdown", TOPIC_RIVALS, .icon = ORR_ICON_CLOCK, .tone = TONE_BAD,
      .urgency = URGENCY_STOP, .sound = "alerts/countdown", .alert = ALERT_WARNING,
      .screen = "diplomacy", .milestone = MILESTONE_EACH, .amount = SHOWS_YEARS, .is_public = true,
      .is_a_gain = true);
EVENT(EVENT_COUNTDOWN_ENDED, "countdown_ended", TOPIC_RIVALS, .icon = ORR_ICON_CLOCK,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/countdown_ended", .screen = "diplomacy",
      .milestone = MILESTONE_EACH, .is_public = true, .variant = say_if_ours);
/* The empire is the one that held it. */
EVENT(EVENT_GATE_LOST, "gate_lost", TOPIC_RIVALS, .icon = ICON_GATE, .urgency = URGENCY_NOTIFY,
      .sound = "alerts/gate_lost", .screen = "diplomacy", .is_public = true, .variant = say_if_ours,
      .foretold = FORETOLD_RUN_OUT);

uint32_t gates_held(const Game *game, EmpireId empire)
{
    uint32_t held = 0;
    for (uint32_t i = 0; i < game->gate_count; i++)
        held += game->gates[i].holder == empire;
    return held;
}

/* A gate is its holder's while it has a warship there, and for a while after, unless an enemy's
 * comes. One that cannot claim gates can still drive the holder off. */
static EmpireId find_holder(const Sim *sim, Gate *gate)
{
    EmpireId claimant = NO_EMPIRE;
    bool is_lost = gate->holder == NO_EMPIRE ||
                   ++gate->unguarded_days > sim->rules->campaign.victory.gate_lapse_days;
    OrrSystem *system = orr_pulse_system(sim->pulse, gate->system);
    OrrComponents all = orr_system_components(system, HAS_FLEET);
    for (uint32_t i = 0; i < all.count; i++) {
        if (((const Fleet *)all.items)[i].stats.strength == 0)
            continue;
        FleetRef ref = fleet_ref(system, all.entities[i]);
        EmpireId owner = ref.fleet->owner;
        Place place = place_at(PLACE_POINT, gate->system, gate->point);
        bool is_there = fleet_is_at(ref.fleet, place) ||
                        (ref.state->in_battle && place_equal(ref.state->post, place));
        if (!is_there)
            continue;
        if (owner == gate->holder) {
            gate->unguarded_days = 0;
            return owner;
        }
        bool may_take = is_lost || at_war(sim, owner, gate->holder);
        if (may_take && claimant == NO_EMPIRE && empire_of(sim, owner)->can_claim_gates)
            claimant = owner;
        is_lost = may_take;
    }
    if (is_lost)
        gate->unguarded_days = 0;
    return is_lost ? claimant : gate->holder;
}

/* A countdown is heard everywhere, and the gates that it comes from light the way to themselves, so
 * that anyone can go to war to stop it. */
static void give_warning(OrrSystem *shared, EmpireId holder, const Empire *hearer)
{
    const Sim *sim = sim_of(shared);
    const Game *game = game_of(sim);
    diplomacy_meet(shared, holder, hearer->id);
    for (const Gate *gate = game->gates; gate < game->gates + game->gate_count; gate++) {
        if (gate->holder != holder)
            continue;
        links_chart_way(sim, hearer->id, hearer->capital.system, gate->system);
        star_of(orr_pulse_system(sim->pulse, gate->system))->surveyed[gate->point] |=
            empire_bit(hearer->id);
    }
}

static bool is_played_for(const Sim *sim, Goal goal)
{
    const Rules *rules = sim->rules;
    for (uint32_t i = 0; i < rules->victory_count; i++)
        if ((sim->victories >> i & 1) && rules->victories[i].goal == goal)
            return true;
    return false;
}

/* Whether the score will have decided the campaign by then. */
static bool is_too_late(const Sim *sim, OrrTime date)
{
    OrrDate last_day = {.year = sim->rules->campaign.victory.last_year, .month = 1, .day = 1};
    return is_played_for(sim, GOAL_LAST_YEAR) && date > orr_date_to_time(last_day);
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
    for (EmpireId other = 0; holds_enough && other < sim->empire_count; other++)
        if (other != empire->id && !empire_of(sim, other)->defeated)
            give_warning(shared, empire->id, empire_of(sim, other));
    if (game_of(sim)->outcome.victory != VICTORY_NONE)
        return;
    Event event = {.kind = holds_enough ? EVENT_COUNTDOWN : EVENT_COUNTDOWN_ENDED,
                   .empire = empire->id,
                   .amount = numbers->gate_years};
    tell_scripts(shared, empire->id, event);
    /* A gate that is fought over starts the same countdown again and again. */
    for (EmpireId id = 0; id < sim->empire_count; id++) {
        event.routine = holds_enough && (is_too_late(sim, empire->gate_victory) ||
                                         (warnings_were_the_same(shared, id, &event) &&
                                          warnings_would_nag(shared, id, NEWS_MINOR)));
        tell_log(shared, id, event);
    }
}

static void claim_gates(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    Sim *sim = sim_of(shared);
    /* A save may be older than the bonus, or a mod may have changed it. */
    bool has_changed = orr_system_date(shared) % (30 * ORR_DAY) == 0;
    for (Gate *gate = game_of(sim)->gates; gate < game_of(sim)->gates + game_of(sim)->gate_count;
         gate++) {
        EmpireId holder = find_holder(sim, gate);
        has_changed |= holder != gate->holder;
        if (holder != gate->holder)
            tell_everyone(
                shared, (Event){.kind = holder == NO_EMPIRE ? EVENT_GATE_LOST : EVENT_GATE_CLAIMED,
                                .empire = holder == NO_EMPIRE ? gate->holder : holder,
                                .place = place_at(PLACE_POINT, gate->system, gate->point)});
        gate->holder = holder;
    }
    for (EmpireId id = 0; id < sim->empire_count; id++) {
        count_down(shared, empire_of(sim, id));
        if (has_changed)
            modifiers_set(sim->rules, empire_of(sim, id), sim->rules->campaign.victory.gate_bonus,
                          (int32_t)gates_held(game_of(sim), id), "victories", "gates");
    }
}

DAILY_EMPIRE_RULE(gates, .name = "base:gates", .run = claim_gates, AFTER("base:borders"),
                  .writes = STATECRAFT);
