/* The main thread's side of a session. */
#include "game/app/game_state.h"

#include <stdlib.h>
#include <string.h>

enum {
    REQUEST_RING = 256,
    NEWS_RING = 512,
    NEWS_A_POLL = 64,
    DATES_A_POLL = 256,
    COUNTDOWN_MS = 10000,
};

struct Session {
    GameState state;
    OrrJob loading;
    OrrRole role;
    OrrProducer *requests_out;
    Request *waiting; /* requests about the clock that found the ring full, oldest first */
    uint32_t waiting_count, waiting_capacity;
    bool ready;
};

Session *session_open(const SessionDef *def)
{
    Session *session = orr_alloc(1, sizeof *session);
    GameState *state = &session->state;
    state->def = *def;
    state->requests = orr_queue_create(&(OrrQueueDef){sizeof(Request), REQUEST_RING, 1});
    state->news = orr_queue_create(&(OrrQueueDef){sizeof(News), NEWS_RING, 1});
    state->views = orr_triple_create(&state->buffers[0], &state->buffers[1], &state->buffers[2]);
    state->news_out = orr_queue_claim(state->news); /* the job's, and then the role's */
    session->requests_out = orr_queue_claim(state->requests);
    session->loading = orr_threads_create(
        def->threads,
        &(OrrJobDef){.run = game_state_load, .context = state, .countdown_ms = COUNTDOWN_MS});
    return session;
}

void session_close(Session *session)
{
    if (!session)
        return;
    GameState *state = &session->state;
    atomic_store(&state->progress.cancelled, true);
    orr_threads_wait(state->def.threads, session->loading);
    orr_threads_stop_role(state->def.threads, session->role);
    if (state->sim)
        sim_destroy(state->sim);
    if (state->atlas)
        atlas_destroy(state->atlas);
    for (size_t i = 0; i < ORR_COUNT(state->buffers); i++)
        orr_arena_release(&state->buffers[i].arena);
    orr_triple_destroy(state->views);
    orr_latest_destroy(state->dates);
    orr_queue_destroy(state->news);
    orr_queue_destroy(state->requests);
    free(session->waiting);
    free(session);
}

static void begin(Session *session)
{
    GameState *state = &session->state;
    const SessionListener *listener = &state->def.listener;
    OrrThreads *threads = state->def.threads;
    /* The job has only to return. Its thread is then an orphan, for the role to take over. */
    orr_threads_wait(threads, session->loading);
    if (!state->sim) {
        listener->failed(listener->context, state->error.message);
        return;
    }
    state->dates = orr_latest_create(state->atlas->system_count + 1, 1);
    session->role = orr_threads_start_role(threads, &(OrrRoleDef){.kind = ORR_THREAD_LOGIC,
                                                                  .name = "game state",
                                                                  .step = game_state_step,
                                                                  .context = state,
                                                                  .countdown_ms = COUNTDOWN_MS});
    listener->loaded(listener->context, state->atlas);
}

static void show_newest_view(Session *session)
{
    GameState *state = &session->state;
    if (!session->ready || !orr_triple_is_fresh(state->views))
        return;
    const ViewBuffer *buffer = orr_triple_read(state->views);
    state->def.listener.show(state->def.listener.context, &buffer->view);
}

static void deliver_dates(const GameState *state)
{
    const SessionListener *listener = &state->def.listener;
    OrrLatestItem dates[DATES_A_POLL];
    uint32_t count = orr_latest_drain(state->dates, dates, DATES_A_POLL);
    for (uint32_t i = 0; i < count; i++) {
        SystemId system =
            dates[i].channel < state->atlas->system_count ? dates[i].channel : NO_SYSTEM;
        listener->date_changed(listener->context, system, dates[i].value);
    }
}

static bool push(Session *session, const Request *request)
{
    if (!orr_queue_push(session->requests_out, request))
        return false;
    orr_threads_wake_role(session->state.def.threads, session->role);
    return true;
}

static void push_waiting(Session *session)
{
    uint32_t pushed = 0;
    while (pushed < session->waiting_count && push(session, &session->waiting[pushed]))
        pushed++;
    if (pushed == 0)
        return;
    session->waiting_count -= pushed;
    memmove(session->waiting, session->waiting + pushed, session->waiting_count * sizeof(Request));
}

void session_poll(Session *session)
{
    GameState *state = &session->state;
    News news;
    for (uint32_t i = 0; i < NEWS_A_POLL && orr_queue_drain(state->news, &news, 1); i++) {
        switch (news.kind) {
        case NEWS_LOADED: begin(session); break;
        case NEWS_READY: session->ready = true; break;
        case NEWS_EVENT:
            show_newest_view(session);
            state->def.listener.hear(state->def.listener.context, &news.event);
            break;
        }
    }
    show_newest_view(session);
    if (session->ready)
        deliver_dates(state);
    push_waiting(session);
}

double session_progress(const Session *session)
{
    const AtlasProgress *progress = &session->state.progress;
    return fmin(1, (double)atomic_load(&progress->done_bytes) /
                       fmax(1, (double)atomic_load(&progress->total_bytes)));
}

bool session_command(Session *session, const Command *command)
{
    return session->waiting_count == 0 &&
           push(session, &(Request){.kind = REQUEST_COMMAND, .command = *command});
}

static void push_or_keep(Session *session, const Request *request)
{
    if (session->waiting_count == 0 && push(session, request))
        return;
    session->waiting = orr_grow(session->waiting, &session->waiting_capacity,
                                session->waiting_count + 1, sizeof *request);
    session->waiting[session->waiting_count++] = *request;
}

void session_run(Session *session, bool running)
{
    push_or_keep(session, &(Request){.kind = REQUEST_MODE,
                                     .mode = running ? ORR_PULSE_RUNNING : ORR_PULSE_PAUSED});
}

void session_step(Session *session)
{
    push_or_keep(session, &(Request){.kind = REQUEST_MODE, .mode = ORR_PULSE_ONE_TICK});
}

void session_configure(Session *session, const ClockSettings *settings)
{
    push_or_keep(session, &(Request){.kind = REQUEST_CONFIGURE, .settings = *settings});
}
