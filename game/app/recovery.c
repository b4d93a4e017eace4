/* The save that a crash or a power cut leaves: written whole once, and then added to after each
 * command. On the game's thread, which leaves the writing to a job. */
#include "game/app/game_state.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DATE_PERIOD_NS INT64_C(1000000000) /* when only the clock has moved */
#define RETRY_NS INT64_C(10000000000)      /* after a failure */

/* Another copy of the game may have opened it, and taken it over. */
static bool is_its_own(const Recovery *recovery)
{
    OrrPathInfo found = orr_os_path(recovery->path);
    return recovery->path[0] && found.kind == ORR_PATH_FILE &&
           found.written_ns == recovery->file.written_ns && found.size == recovery->file.size;
}

void recovery_adopt(GameState *state)
{
    Recovery *recovery = &state->recovery;
    const SessionDef *def = &state->def;
    if (!def->load_path || !def->saves_folder ||
        !save_folder_holds(def->saves_folder, SAVE_LATEST, def->load_path))
        return;
    orr_text_copy(recovery->path, sizeof recovery->path, def->load_path);
    recovery->file = orr_os_path(recovery->path);
}

static void write_file(void *context)
{
    GameState *state = context;
    Recovery *recovery = &state->recovery;
    if (!is_its_own(recovery))
        recovery->path[0] = '\0';
    if (recovery->sequel) {
        int cause = recovery->path[0]
                        ? orr_os_append(recovery->path, recovery->sequel, recovery->sequel_size)
                        : ENOENT;
        recovery->failed = cause && cause != ENOENT;
        recovery->takes_sequels = !cause;
        if (cause)
            orr_fail(&recovery->error, "%s: %s", recovery->path, strerror(cause));
        free(recovery->sequel);
        recovery->sequel = NULL;
        recovery->is_behind = cause;
    } else {
        orr_text_copy(recovery->captured.path, SAVE_PATH_SIZE, recovery->path);
        recovery->failed = recovery->is_behind =
            !save_folder_commit(state->def.saves_folder, &recovery->captured, &recovery->error);
        recovery->takes_sequels &= !recovery->failed;
        if (!recovery->failed)
            orr_text_copy(recovery->path, sizeof recovery->path, recovery->captured.path);
    }
    recovery->file = orr_os_path(recovery->path);
    atomic_store(&recovery->is_busy, false);
    game_state_wake(state);
}

static void begin_writing(GameState *state)
{
    Recovery *recovery = &state->recovery;
    const OrrHistory *history = state->play.history;
    if (recovery->takes_sequels)
        recovery->sequel =
            orr_history_sequel(history, recovery->saved, recovery->written, &recovery->sequel_size);
    recovery->written = orr_history_now(history);
    if (!recovery->sequel) {
        recovery->captured = save_folder_capture(&state->play, SAVE_LATEST, "");
        recovery->saved = recovery->written;
        recovery->takes_sequels = orr_history_is_at_end(history);
    }
    recovery->began_ns = orr_clock_now_ns(NULL);
    recovery->has_written = true;
    atomic_store(&recovery->is_busy, true);
    recovery->job = orr_threads_create(
        state->def.threads,
        &(OrrJobDef){.run = write_file, .context = state, .countdown_ms = JOB_COUNTDOWN_MS});
}

/* How long after the last write the next is due, or ORR_STEP_WHEN_WOKEN if none is. */
static int64_t patience_ns(const GameState *state)
{
    const Recovery *recovery = &state->recovery;
    OrrMoment now = orr_history_now(state->play.history), written = recovery->written;
    if (!state->def.saves_folder || journey_is_past(state))
        return ORR_STEP_WHEN_WOKEN;
    if (recovery->failed)
        return RETRY_NS;
    if (recovery->is_behind || now.branch != written.branch || now.commands != written.commands)
        return 0;
    return now.date != written.date ? DATE_PERIOD_NS : ORR_STEP_WHEN_WOKEN;
}

int64_t recovery_tend(GameState *state)
{
    Recovery *recovery = &state->recovery;
    if (atomic_load(&recovery->is_busy))
        return ORR_STEP_WHEN_WOKEN;
    if (recovery->failed != recovery->has_told)
        recovery->has_told = recovery->failed && game_state_tell_of_disk(state, &recovery->error);
    int64_t wait_ns = patience_ns(state);
    if (wait_ns == ORR_STEP_WHEN_WOKEN)
        return wait_ns;
    wait_ns -= orr_clock_now_ns(NULL) - recovery->began_ns;
    if (wait_ns > 0)
        return wait_ns;
    begin_writing(state);
    return ORR_STEP_WHEN_WOKEN;
}

void recovery_flush(GameState *state)
{
    Recovery *recovery = &state->recovery;
    orr_threads_wait(state->def.threads, recovery->job);
    if (patience_ns(state) == 0)
        begin_writing(state);
}

void recovery_end(GameState *state, bool is_saved)
{
    Recovery *recovery = &state->recovery;
    orr_threads_wait(state->def.threads, recovery->job);
    if (is_saved && is_its_own(recovery))
        orr_os_remove(recovery->path);
}
