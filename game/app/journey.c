/* Moving through the history, on the game's thread. A job does the seeking, and the role leaves the
 * play alone until that has ended. */
#include "game/app/game_state.h"
#include "game/campaign/history.h"

#include <stdlib.h>

enum { GAP_LIMIT = 256 };

bool journey_is_past(const GameState *state)
{
    return !orr_history_is_at_end(state->play.history) && !state->journey.has_undone;
}

bool journey_is_cancelled(void *context)
{
    const Journey *journey = &((const GameState *)context)->journey;
    uint64_t run = atomic_load(&journey->run_of_seeks);
    return journey->request >= (uint32_t)(run >> 32) && journey->request < (uint32_t)run;
}

static void seek(void *context)
{
    GameState *state = context;
    Journey *journey = &state->journey;
    journey->failed = !history_seek(&state->play, journey->to, &journey->error);
    atomic_store(&journey->is_over, true);
    game_state_wake(state);
}

static bool find_moment(const GameState *state, const Travel *travel, OrrMoment *moment)
{
    const OrrHistory *history = state->play.history;
    OrrBranch branch;
    if (travel->kind != TRAVEL_TO_DATE)
        return !state->play.setup.ironman && !journey_is_past(state) &&
               (travel->kind == TRAVEL_UNDO ? orr_history_undone : orr_history_redone)(history,
                                                                                       moment);
    if (!orr_history_branch(history, travel->branch, &branch))
        return false;
    *moment = orr_history_at(history, travel->branch, travel->date, false);
    return true;
}

void journey_play_on(GameState *state)
{
    bool was_past = journey_is_past(state);
    state->journey.has_undone = false;
    play_on(&state->play);
    /* The autopilot may have had those years. */
    if (was_past && !state->def.mind)
        play_take_seat(&state->play, SEAT_HUMAN);
}

void journey_begin(GameState *state, const Travel *travel, uint32_t request)
{
    Journey *journey = &state->journey;
    if (travel->kind == TRAVEL_PLAY_ON) {
        if (!state->play.setup.ironman)
            journey_play_on(state);
        return;
    }
    journey->request = request;
    if (!find_moment(state, travel, &journey->to) || journey_is_cancelled(state))
        return;
    recovery_flush(state);
    journey->has_undone = travel->kind != TRAVEL_TO_DATE;
    journey->is_under_way = true;
    atomic_store(&journey->is_over, false);
    OrrPulse *pulse = sim_pulse(state->play.sim);
    orr_pulse_set_mode(pulse, ORR_PULSE_PAUSED);
    orr_pulse_listen(pulse, (OrrDateListener){0});
    journey->job = orr_threads_create(
        state->def.threads,
        &(OrrJobDef){.run = seek, .context = state, .countdown_ms = JOB_COUNTDOWN_MS});
}

static bool keep_line(void *context, const Event *event)
{
    Arrived *arrived = context;
    arrived->log =
        orr_grow(arrived->log, &arrived->log_capacity, arrived->log_count + 1, sizeof *event);
    arrived->log[arrived->log_count++] = *event;
    return true;
}

void game_state_end_journey(GameState *state)
{
    Journey *journey = &state->journey;
    if (!journey->is_under_way)
        return;
    orr_threads_wait(state->def.threads, journey->job);
    journey->is_under_way = false;
}

Arrived *journey_end(GameState *state)
{
    Journey *journey = &state->journey;
    game_state_end_journey(state);
    journey->count++;
    Arrived *arrived = orr_alloc(1, sizeof *arrived);
    arrived->dates = orr_latest_create(state->play.atlas->system_count + 1, 1);
    arrived->failed = journey->failed;
    arrived->error = journey->error;
    sim_send_events(state->play.sim, state->play.empire, keep_line, arrived);
    orr_pulse_listen(sim_pulse(state->play.sim), (OrrDateListener){.queue = arrived->dates});
    return arrived;
}

OrrTime journey_follow(GameState *state)
{
    OrrTime until;
    OrrError error;
    if (!orr_history_follow(state->play.history, &until, &error))
        orr_log("The history cannot be played on: %s", error.message);
    return until;
}

static void list_branches(const OrrHistory *history, Timeline *timeline, OrrArena *arena)
{
    OrrBranch branch;
    uint32_t count = 0;
    for (uint32_t i = 0; orr_history_branch(history, i, &branch); i++)
        count += !branch.is_superseded;
    TimelineBranch *branches = orr_arena_alloc(arena, count + 1, sizeof *branches);
    for (uint32_t i = 0; orr_history_branch(history, i, &branch); i++) {
        if (i == timeline->branch)
            timeline->end = branch.to;
        if (i == timeline->branch || !branch.is_superseded)
            branches[timeline->branch_count++] = (TimelineBranch){i, branch.from, branch.to};
    }
    timeline->branches = branches;
}

static void list_gaps(const OrrHistory *history, Timeline *timeline, OrrArena *arena)
{
    OrrGap found[GAP_LIMIT];
    timeline->gap_count = (uint32_t)smaller(orr_history_gaps(history, found, GAP_LIMIT), GAP_LIMIT);
    TimelineGap *gaps = orr_arena_alloc(arena, timeline->gap_count, sizeof *gaps);
    for (uint32_t i = 0; i < timeline->gap_count; i++)
        gaps[i] = (TimelineGap){found[i].from, found[i].to, found[i].is_lost};
    timeline->gaps = gaps;
}

Timeline journey_describe(GameState *state, const Snapshot *snapshot, OrrArena *arena)
{
    const OrrHistory *history = state->play.history;
    Journey *journey = &state->journey;
    OrrMoment moment;
    Timeline timeline = {.start = history_start(&state->play),
                         .branch = orr_history_now(history).branch,
                         .is_past = journey_is_past(state),
                         .can_undo = find_moment(state, &(Travel){.kind = TRAVEL_UNDO}, &moment),
                         .can_redo = find_moment(state, &(Travel){.kind = TRAVEL_REDO}, &moment),
                         .is_ironman = state->play.setup.ironman,
                         .journeys = journey->count};
    if (snapshot->outcome.victory != VICTORY_NONE || snapshot->empire.defeated)
        journey->ended_line = timeline.branch + 1;
    timeline.has_ended = journey->ended_line == timeline.branch + 1;
    list_branches(history, &timeline, arena);
    list_gaps(history, &timeline, arena);
    return timeline;
}
