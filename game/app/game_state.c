/* Loading a campaign and running it, on a logic thread. Nothing here waits for the main thread:
 * what it has no room for stays where it is, and is offered again at a later step. */
#include "game/app/game_state.h"
#include "game/campaign/journal.h"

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

void game_state_load(void *context)
{
    GameState *state = context;
    const SessionDef *def = &state->def;
    state->play = (Play){.content = def->content,
                         .threads = def->threads,
                         .progress = &state->progress,
                         .asked = def->asked};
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
    SessionCost *costs = orr_arena_alloc(&buffer->arena, count, sizeof *costs);
    for (uint32_t rank = 0; rank < count; rank++) {
        OrrProcessorTime time = orr_pulse_processor_time(pulse, rank);
        costs[rank] =
            (SessionCost){orr_pulse_processor_at(pulse, rank)->name, time.calls, time.total_ns};
    }
    buffer->view.costs = costs;
    buffer->view.cost_count = count;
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
                     .requests_done = state->requests_done};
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

static void set_pace(OrrPulse *pulse, OrrTime tick, double multiplier)
{
    OrrError error;
    if (!orr_pulse_set_pace(pulse, (OrrPace){tick, TICKS_PER_SECOND, multiplier}, &error))
        orr_log("the clock keeps its pace: %s", error.message);
}

/* Not in the loading job: until that is over, the campaign before may be writing the same journal.
 */
static void take_seat(GameState *state)
{
    const char *path = state->def.journal_path;
    if (path && !journal_open(&state->play, path, &state->error))
        send(state, NEWS_NO_JOURNAL, NULL);
    if (state->def.mind)
        play_take_mind(&state->play, state->def.mind);
    else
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
        set_pace(pulse, orr_pulse_pace(pulse).tick_length, 1);
        orr_pulse_set_timing(pulse, true);
        orr_pulse_listen(pulse, (OrrDateListener){.queue = state->dates});
        publish(state);
        state->ready = send(state, NEWS_READY, NULL);
        state->events_unsent = has_news;
    }
    wake_main_thread(state);
    return state->ready ? 0 : RETRY_NS;
}

static void give_command(GameState *state, const Command *command)
{
    Reason reason = play_command(&state->play, command);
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
    OrrPulse *pulse = sim_pulse(state->play.sim);
    switch (request->kind) {
    case REQUEST_COMMAND: give_command(state, &request->command); break;
    case REQUEST_SAVE: saving_begin(state, &request->save); return;
    case REQUEST_MODE: orr_pulse_set_mode(pulse, request->mode); break;
    case REQUEST_CONFIGURE:
        set_pace(pulse, request->settings.tick, request->settings.multiplier);
        sim_set_urgencies(state->play.sim, state->play.empire, &request->settings.urgencies);
        break;
    }
    state->requests_done++;
    state->changed = true;
}

void game_state_serve_last(GameState *state, const Request *request)
{
    if (request->kind == REQUEST_COMMAND || request->kind == REQUEST_SAVE)
        serve(state, request);
}

/* True if requests may be left. A step is served alone, or two quick ones would make one tick. */
static bool serve_requests(GameState *state)
{
    if (state->has_refusal)
        state->has_refusal = !send(state, NEWS_EVENT, &state->refusal);
    for (uint32_t served = 0; served < REQUESTS_A_STEP; served++) {
        Request request;
        if (state->has_refusal || !orr_queue_drain(state->requests, &request, 1))
            return false;
        serve(state, &request);
        if (request.kind == REQUEST_MODE && request.mode == ORR_PULSE_ONE_TICK)
            break;
    }
    return true;
}

int64_t game_state_step(void *context)
{
    GameState *state = context;
    if (!state->ready)
        return get_ready(state);

    OrrPulse *pulse = sim_pulse(state->play.sim);
    bool more_requests = serve_requests(state);
    OrrPulseStep step = orr_pulse_step(pulse, SLICE_NS);
    journal_note_time(&state->play);
    if (step.tick_ended ||
        (step.moved && orr_clock_now_ns(NULL) - state->published_ns > LONG_TICK_NS))
        state->changed = true;

    /* A running clock can tick many times a frame, and a view that nobody takes is wasted. */
    bool paused = orr_pulse_mode(pulse) == ORR_PULSE_PAUSED;
    bool publishes = state->changed && (paused || !orr_triple_is_fresh(state->views));
    if (publishes)
        publish(state);
    if (publishes || (state->events_unsent && !state->changed)) {
        send_events(state);
        if (paused)
            wake_main_thread(state);
    }

    if (more_requests)
        return 0;
    bool owes_news = state->changed || state->events_unsent || state->has_refusal;
    return owes_news && step.pause_ns > RETRY_NS ? RETRY_NS : step.pause_ns;
}
