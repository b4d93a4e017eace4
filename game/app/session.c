/* The main thread's side of a session. */
#include "game/app/game_state.h"
#include "game/campaign/journal.h"

#include <stdlib.h>
#include <string.h>

enum {
    REQUEST_RING = 256,
    DATES_A_POLL = 256,
    SAVES_IN_FLIGHT = 8,
};

struct Session {
    GameState state;
    OrrJob loading;
    OrrProducer *requests_out;
    Request *waiting; /* requests about the clock that found the ring full, oldest first */
    uint32_t waiting_count, waiting_capacity;
    uint32_t saves_in_flight;
    uint32_t journeys_asked, first_seek; /* the latter of the latest run of them, or 0 */
    OrrLatest *dates;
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
    state->save_results = orr_queue_create(&(OrrQueueDef){sizeof(SaveResult), SAVES_IN_FLIGHT, 1});
    state->saving.results_out = orr_queue_claim(state->save_results); /* each job's in turn */
    session->requests_out = orr_queue_claim(state->requests);
    session->loading = orr_threads_create(
        def->threads,
        &(OrrJobDef){.run = game_state_load, .context = state, .countdown_ms = JOB_COUNTDOWN_MS});
    return session;
}

static void release_news(Session *session, const News *news)
{
    free(news->error);
    if (!news->arrived)
        return;
    orr_latest_destroy(session->dates);
    session->dates = news->arrived->dates;
    free(news->arrived->log);
    free(news->arrived);
}

void session_close(Session *session)
{
    if (!session)
        return;
    GameState *state = &session->state;
    atomic_store(&state->progress.cancelled, true);
    orr_threads_wait(state->def.threads, session->loading);
    orr_threads_stop_role(state->def.threads, atomic_load(&state->role));
    atomic_store(&state->journey.run_of_seeks, UINT32_MAX);
    game_state_end_journey(state);
    orr_threads_wait(state->def.threads, state->saving.job);
    recovery_end(state, false);
    play_end(&state->play);
    for (News news; orr_queue_drain(state->news, &news, 1);)
        release_news(session, &news);
    release_news(session, &(News){.arrived = state->journey.unsent});
    for (size_t i = 0; i < ORR_COUNT(state->buffers); i++)
        orr_arena_release(&state->buffers[i].arena);
    orr_triple_destroy(state->views);
    orr_latest_destroy(session->dates);
    orr_queue_destroy(state->save_results);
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
    if (!state->play.sim) {
        listener->failed(listener->context, state->error.message);
        return;
    }
    session->dates = state->dates = orr_latest_create(state->play.atlas->system_count + 1, 1);
    listener->loaded(listener->context, state->play.atlas);
    OrrRole role = orr_threads_start_role(threads, &(OrrRoleDef){.kind = ORR_THREAD_LOGIC,
                                                                 .name = "game state",
                                                                 .step = game_state_step,
                                                                 .context = state,
                                                                 .countdown_ms = JOB_COUNTDOWN_MS});
    atomic_store(&state->role, role);
    game_state_wake(state); /* for any job of its that has ended already */
}

static void show_newest_view(Session *session)
{
    GameState *state = &session->state;
    if (!session->ready || !orr_triple_is_fresh(state->views))
        return;
    const ViewBuffer *buffer = orr_triple_read(state->views);
    state->def.listener.show(state->def.listener.context, &buffer->view);
}

static void deliver_dates(const Session *session)
{
    const GameState *state = &session->state;
    const SessionListener *listener = &state->def.listener;
    OrrLatestItem dates[DATES_A_POLL];
    uint32_t count = orr_latest_drain(session->dates, dates, DATES_A_POLL);
    for (uint32_t i = 0; i < count; i++) {
        SystemId system =
            dates[i].channel < state->play.atlas->system_count ? dates[i].channel : NO_SYSTEM;
        listener->date_changed(listener->context, system, dates[i].value);
    }
}

static bool push(Session *session, const Request *request)
{
    if (!orr_queue_push(session->requests_out, request))
        return false;
    game_state_wake(&session->state);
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

static void deliver_news(Session *session, const News *news)
{
    const GameState *state = &session->state;
    const SessionListener *listener = &state->def.listener;
    switch (news->kind) {
    case NEWS_LOADED: begin(session); break;
    case NEWS_READY: session->ready = true; break;
    case NEWS_NO_JOURNAL: listener->journal_failed(listener->context, state->error.message); break;
    case NEWS_NO_RECOVERY:
        listener->recovery_failed(listener->context, news->error->message);
        break;
    case NEWS_ARRIVED:
        show_newest_view(session);
        listener->arrived(listener->context, news->arrived->log, news->arrived->log_count,
                          news->arrived->failed ? news->arrived->error.message : NULL);
        break;
    case NEWS_EVENT:
        show_newest_view(session);
        listener->hear(listener->context, &news->event);
        break;
    }
    release_news(session, news);
}

void session_poll(Session *session)
{
    GameState *state = &session->state;
    News news[NEWS_A_POLL];
    uint32_t count = orr_queue_drain(state->news, news, NEWS_A_POLL);
    for (uint32_t i = 0; i < count; i++)
        deliver_news(session, &news[i]);
    show_newest_view(session);
    if (session->ready)
        deliver_dates(session);
    push_waiting(session);
    for (SaveResult result; orr_queue_drain(state->save_results, &result, 1);) {
        session->saves_in_flight--;
        state->def.listener.saved(state->def.listener.context, &result);
    }
}

double session_progress(const Session *session)
{
    const AtlasProgress *progress = &session->state.progress;
    return fmin(1, (double)atomic_load(&progress->done_bytes) /
                       fmax(1, (double)atomic_load(&progress->total_bytes)));
}

static bool give(Session *session, const Command *command, OrrUndo undo)
{
    session->first_seek = 0;
    return session->waiting_count == 0 &&
           push(session, &(Request){.kind = REQUEST_COMMAND, .undo = undo, .command = *command});
}

bool session_command(Session *session, const Command *command)
{
    return give(session, command, ORR_UNDO_ALONE);
}

bool session_join_command(Session *session, const Command *command)
{
    return give(session, command, ORR_UNDO_WITH_PREVIOUS);
}

static void push_or_keep(Session *session, const Request *request)
{
    if (request->kind != REQUEST_TRAVEL || request->travel.kind != TRAVEL_TO_DATE)
        session->first_seek = 0;
    if (session->waiting_count == 0 && push(session, request))
        return;
    session->waiting = orr_grow(session->waiting, &session->waiting_capacity,
                                session->waiting_count + 1, sizeof *request);
    session->waiting[session->waiting_count++] = *request;
}

void session_travel(Session *session, const Travel *travel)
{
    uint32_t number = ++session->journeys_asked;
    if (travel->kind == TRAVEL_TO_DATE) {
        session->first_seek = session->first_seek ? session->first_seek : number;
        atomic_store(&session->state.journey.run_of_seeks,
                     (uint64_t)session->first_seek << 32 | number);
    }
    push_or_keep(session, &(Request){.kind = REQUEST_TRAVEL, .number = number, .travel = *travel});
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

bool session_save(Session *session, const SaveOrder *order)
{
    if (session->saves_in_flight == SAVES_IN_FLIGHT)
        return false;
    session->saves_in_flight++;
    push_or_keep(session, &(Request){.kind = REQUEST_SAVE, .save = *order});
    return true;
}

bool session_is_saving(const Session *session)
{
    return session->saves_in_flight > 0;
}

ChecklistProgress session_checklist_progress(const Session *session)
{
    return session->state.play.checklist;
}

bool session_finish(Session *session, const SaveOrder *order, OrrError *error)
{
    GameState *state = &session->state;
    orr_threads_wait(state->def.threads, session->loading);
    orr_threads_stop_role(state->def.threads, atomic_load(&state->role));
    if (!state->play.sim)
        return true;
    game_state_end_journey(state);
    for (Request request; orr_queue_drain(state->requests, &request, 1);)
        game_state_serve_last(state, &request);
    for (uint32_t i = 0; i < session->waiting_count; i++)
        game_state_serve_last(state, &session->waiting[i]);
    bool written = !order || saving_now(state, order, error);
    orr_threads_wait(state->def.threads, state->saving.job);
    for (SaveResult result; orr_queue_drain(state->save_results, &result, 1);)
        if (!result.written)
            written = orr_fail(error, "%s", result.error.message);
    /* With no order, what was played is in a save already, but what was only opened is not. */
    recovery_end(state, written && (order || state->recovery.has_written));
    return journal_close(&state->play, error) && written;
}

const ModSettings *session_settings(const Session *session)
{
    return &session->state.play.setup.settings;
}

TimelineGap session_lost(const Session *session)
{
    OrrGap lost = session->state.play.lost;
    return (TimelineGap){lost.from, lost.to, lost.is_lost};
}
