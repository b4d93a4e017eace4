/* Loading a campaign and running it, on a logic thread. Nothing here waits for the main thread:
 * what it has no room for stays where it is, and is offered again at a later step. */
#include "game/app/game_state.h"
#include "game/campaign/journal.h"

#include <stdlib.h>

enum {
    NS_PER_MS = 1000000,
    SLICE_NS = 8 * NS_PER_MS,       /* of a long tick, before the event list gets its turn */
    RETRY_NS = 8 * NS_PER_MS,       /* until the main thread may have made room */
    LONG_TICK_NS = 250 * NS_PER_MS, /* after which a tick is shown before it has ended */
    SKIP_SLICE_DAYS = 30,
    REQUESTS_A_STEP = 64,
};

static void wake_main_thread(const GameState *state)
{
    state->def.listener.wake(state->def.listener.context);
}

static bool send(GameState *state, NewsKind kind, const Event *event)
{
    News news = {.kind = kind};
    if (event)
        news.event = *event;
    return orr_queue_push(state->news_out, &news);
}

bool game_state_tell_of_disk(GameState *state, const OrrError *error)
{
    News news = {NEWS_NO_RECOVERY, .error = orr_alloc(1, sizeof *error)};
    *news.error = *error;
    bool is_sent = orr_queue_push(state->news_out, &news);
    if (is_sent)
        wake_main_thread(state);
    else
        free(news.error);
    return is_sent;
}

void game_state_load(void *context)
{
    GameState *state = context;
    const SessionDef *def = &state->def;
    state->play = (Play){.content = def->content,
                         .threads = def->threads,
                         .progress = &state->progress,
                         .asked = def->asked,
                         .keeps_history = true,
                         .is_cancelled = journey_is_cancelled,
                         .context = state};
    state->settings = (ClockSettings){.tick = ORR_HOUR, .multiplier = 1};
    recovery_adopt(state);
    bool loaded = def->load_path ? play_load(&state->play, def->load_path, &state->error)
                                 : play_begin(&state->play, &def->setup, SEAT_HUMAN, &state->error);
    state->skipping = loaded && def->skip_to > orr_pulse_date(sim_pulse(state->play.sim));
    bool sent = send(state, NEWS_LOADED, NULL);
    ORR_ASSERT(sent, "an empty queue refused the first news");
    wake_main_thread(state);
}

static void gather_costs(const OrrPulse *pulse, ViewBuffer *buffer)
{
    uint32_t count = 0;
    while (orr_pulse_processor_at(pulse, count))
        count++;
    ProcessorCost *costs = orr_arena_alloc(&buffer->arena, count, sizeof *costs);
    for (uint32_t rank = 0; rank < count; rank++) {
        OrrProcessorTime time = orr_pulse_processor_time(pulse, rank);
        costs[rank] = (ProcessorCost){
            orr_arena_text(&buffer->arena, orr_pulse_processor_at(pulse, rank)->name), time.calls,
            time.total_ns};
    }
    buffer->view.clock.costs = costs;
    buffer->view.clock.cost_count = count;
}

static void publish(GameState *state)
{
    const OrrPulse *pulse = sim_pulse(state->play.sim);
    OrrPace pace = orr_pulse_pace(pulse);
    ViewBuffer *buffer = orr_triple_back(state->views);
    orr_arena_reset(&buffer->arena);
    buffer->view.snapshot = sim_snapshot(state->play.sim, state->play.empire, true, &buffer->arena);
    buffer->view.clock =
        (ClockState){.running = orr_pulse_mode(pulse) == ORR_PULSE_RUNNING,
                     .tick_period_ns = (int64_t)(1e9 / (pace.frequency_hz * pace.multiplier)),
                     .requests_done = state->requests_done,
                     .timeline = journey_describe(state, buffer->view.snapshot, &buffer->arena)};
    if (state->settings.lifts_fog && buffer->view.clock.timeline.has_ended)
        buffer->view.snapshot =
            sim_lift_fog(state->play.sim, buffer->view.snapshot, &buffer->arena);
    buffer->view.arena = &buffer->arena;
    gather_costs(pulse, buffer);
    orr_triple_publish(state->views);
    state->changed = false;
    state->published_ns = orr_clock_now_ns(NULL);
}

static bool send_event(void *context, const Event *event)
{
    GameState *state = context;
    state->events_unsent = !send(state, NEWS_EVENT, event);
    return !state->events_unsent;
}

static void send_events(GameState *state)
{
    state->events_unsent = false;
    sim_send_events(state->play.sim, state->play.empire, send_event, state);
}

/* What has happened already stops no clock. */
static void configure(GameState *state, OrrTime longest_tick)
{
    const ClockSettings *settings = &state->settings;
    OrrPace pace = {smaller(settings->tick, longest_tick), TICKS_PER_SECOND, settings->multiplier};
    OrrError error;
    if (!orr_pulse_set_pace(sim_pulse(state->play.sim), pace, &error))
        orr_log("the clock keeps its pace: %s", error.message);
    sim_set_urgencies(state->play.sim, journey_is_past(state) ? NO_EMPIRE : state->play.empire,
                      &settings->urgencies);
}

/* Not in the loading job: until that is over, the campaign before may be writing the same journal.
 */
static void take_seat(GameState *state)
{
    const char *path = state->def.journal_path;
    if (path && !journal_open(&state->play, path, &state->error))
        send(state, NEWS_NO_JOURNAL, NULL);
    OrrBranch line;
    orr_history_branch(state->play.history, orr_history_now(state->play.history).branch, &line);
    state->journey.has_undone =
        line.to == orr_history_now(state->play.history).date && !state->play.setup.ironman;
    if (state->def.mind)
        play_take_mind(&state->play, state->def.mind);
    else if (state->skipping || !journey_is_past(state))
        play_take_seat(&state->play, state->skipping ? SEAT_AI : SEAT_HUMAN);
    state->seated = true;
}

/* The steps before the first view: any years to skip, then their log. */
static int64_t get_ready(GameState *state)
{
    OrrPulse *pulse = sim_pulse(state->play.sim);
    if (!state->seated)
        take_seat(state);
    if (state->skipping) {
        OrrTime date = orr_pulse_date(pulse) + SKIP_SLICE_DAYS * ORR_DAY;
        play_run_to(&state->play, smaller(date, state->def.skip_to), ORR_YEAR);
        state->skipping = orr_pulse_date(pulse) < state->def.skip_to;
        if (!state->skipping && !state->def.mind)
            play_take_seat(&state->play, SEAT_HUMAN);
        return 0;
    }
    /* What a save had yet to tell the player is news, and follows the first view. */
    bool has_news = state->play.was_loaded && state->def.skip_to < orr_pulse_date(pulse);
    state->events_unsent = false;
    (has_news ? sim_send_history : sim_send_events)(state->play.sim, state->play.empire, send_event,
                                                    state);
    if (!state->events_unsent) {
        state->recovery.written = orr_history_now(state->play.history);
        state->recovery.began_ns = orr_clock_now_ns(NULL);
        configure(state, ORR_NEVER);
        orr_pulse_set_timing(pulse, true);
        orr_pulse_listen(pulse, (OrrDateListener){.queue = state->dates});
        publish(state);
        state->ready = send(state, NEWS_READY, NULL);
        state->events_unsent = has_news;
    }
    wake_main_thread(state);
    return state->ready ? 0 : RETRY_NS;
}

static void give_command(GameState *state, const Command *command, OrrUndo undo)
{
    Reason reason = REASON_NOT_ALLOWED;
    if (!state->play.setup.ironman || !journey_is_past(state)) {
        journey_play_on(state);
        reason = play_command_as(&state->play, command, undo);
    }
    if (reason == REASON_NONE)
        return;
    state->refusal = (Event){.date = orr_pulse_date(sim_pulse(state->play.sim)),
                             .kind = EVENT_REFUSED,
                             .reason = reason,
                             .place = command->place,
                             .fleet = command->fleet,
                             .empire = NO_EMPIRE};
    state->has_refusal = !send(state, NEWS_EVENT, &state->refusal);
}

static void serve(GameState *state, const Request *request)
{
    switch (request->kind) {
    case REQUEST_COMMAND: give_command(state, &request->command, request->undo); break;
    case REQUEST_SAVE: saving_begin(state, &request->save); return;
    case REQUEST_MODE: orr_pulse_set_mode(sim_pulse(state->play.sim), request->mode); break;
    case REQUEST_CONFIGURE: state->settings = request->settings; break;
    case REQUEST_TRAVEL: journey_begin(state, &request->travel, request->number); break;
    }
    state->requests_done++;
    state->changed = true;
}

void game_state_serve_last(GameState *state, const Request *request)
{
    serve(state, request);
    game_state_end_journey(state);
}

/* True if requests may be left. A step is served alone, or two quick ones would make one tick. */
static bool serve_requests(GameState *state)
{
    if (state->has_refusal)
        state->has_refusal = !send(state, NEWS_EVENT, &state->refusal);
    for (uint32_t served = 0; served < REQUESTS_A_STEP && !state->journey.is_under_way; served++) {
        Request request;
        if (state->has_refusal || !orr_queue_drain(state->requests, &request, 1))
            return false;
        serve(state, &request);
        if (request.kind == REQUEST_MODE && request.mode == ORR_PULSE_ONE_TICK)
            break;
    }
    return true;
}

/* False until the main thread has been told. Where a cancelled seek got to is shown too, so that
 * the timeline follows a drag. */
static bool arrive(GameState *state)
{
    Journey *journey = &state->journey;
    if (journey->is_under_way && atomic_load(&journey->is_over)) {
        journey->unsent = journey_end(state);
        state->events_unsent = false;
        configure(state, ORR_NEVER);
        orr_pulse_set_timing(sim_pulse(state->play.sim), true);
        publish(state);
    }
    if (journey->unsent &&
        orr_queue_push(state->news_out, &(News){NEWS_ARRIVED, .arrived = journey->unsent})) {
        journey->unsent = NULL;
        wake_main_thread(state);
    }
    return !journey->is_under_way && !journey->unsent;
}

/* In the past the clock goes from one recorded command to the next, and halts where they end. */
static OrrPulseStep step_clock(GameState *state)
{
    OrrPulse *pulse = sim_pulse(state->play.sim);
    bool runs = orr_pulse_mode(pulse) != ORR_PULSE_PAUSED;
    OrrTime longest_tick = ORR_NEVER;
    if (runs && journey_is_past(state))
        longest_tick = journey_follow(state) - orr_pulse_date(pulse);
    else if (runs)
        journey_play_on(state);
    if (longest_tick > 0)
        configure(state, longest_tick);
    OrrPulseStep step = longest_tick > 0 ? orr_pulse_step(pulse, SLICE_NS) : (OrrPulseStep){0};
    play_note_time(&state->play);
    if (longest_tick == 0 || (longest_tick != ORR_NEVER && !journey_is_past(state))) {
        orr_pulse_set_mode(pulse, ORR_PULSE_PAUSED);
        step.tick_ended = true;
    }
    return step;
}

void game_state_wake(GameState *state)
{
    orr_threads_wake_role(state->def.threads, atomic_load(&state->role));
}

int64_t game_state_step(void *context)
{
    GameState *state = context;
    if (!state->ready)
        return get_ready(state);
    if (!arrive(state))
        return state->journey.unsent ? RETRY_NS : ORR_STEP_WHEN_WOKEN;
    bool more_requests = serve_requests(state);
    if (state->journey.is_under_way)
        return ORR_STEP_WHEN_WOKEN;

    OrrPulseStep step = step_clock(state);
    if (step.tick_ended ||
        (step.moved && orr_clock_now_ns(NULL) - state->published_ns > LONG_TICK_NS))
        state->changed = true;

    /* A running clock can tick many times a frame, and a view that nobody takes is wasted. */
    bool paused = orr_pulse_mode(sim_pulse(state->play.sim)) == ORR_PULSE_PAUSED;
    bool publishes = state->changed && (paused || !orr_triple_is_fresh(state->views));
    if (publishes)
        publish(state);
    if (publishes || (state->events_unsent && !state->changed)) {
        send_events(state);
        if (paused)
            wake_main_thread(state);
    }

    int64_t pause_ns = smaller(step.pause_ns, recovery_tend(state));
    if (more_requests)
        return 0;
    bool owes_news = state->changed || state->events_unsent || state->has_refusal;
    return owes_news ? smaller(pause_ns, RETRY_NS) : pause_ns;
}
