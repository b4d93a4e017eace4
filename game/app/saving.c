/* Saving, on the game's thread. Between two steps it turns the campaign into text, and a job then
 * compresses and writes that while the clock runs on. */
#include "game/app/game_state.h"

static bool capture(GameState *state, const SaveOrder *order, OrrError *error)
{
    if (!state->def.saves_folder)
        return orr_fail(error, "%s", content_string(state->play.content, "saves.no_folder"));
    state->play.checklist = order->checklist;
    state->saving.captured = save_folder_capture(&state->play, order->kind, order->title);
    return true;
}

static void write_save(void *context)
{
    GameState *state = context;
    Saving *saving = &state->saving;
    if (saving->captured.writer)
        saving->result.written =
            save_folder_commit(state->def.saves_folder, &saving->captured, &saving->result.error);
    saving->result.is_lean = saving->captured.is_lean;
    bool sent = orr_queue_push(saving->results_out, &saving->result);
    ORR_ASSERT(sent, "more saves were asked for than their results have room for");
    state->def.listener.wake(state->def.listener.context);
}

void saving_begin(GameState *state, const SaveOrder *order)
{
    Saving *saving = &state->saving;
    orr_threads_wait(state->def.threads, saving->job);
    saving->result = (SaveResult){.order = *order};
    capture(state, order, &saving->result.error);
    saving->job = orr_threads_create(
        state->def.threads,
        &(OrrJobDef){.run = write_save, .context = state, .countdown_ms = JOB_COUNTDOWN_MS});
}

bool saving_now(GameState *state, const SaveOrder *order, OrrError *error)
{
    orr_threads_wait(state->def.threads, state->saving.job);
    return capture(state, order, error) &&
           save_folder_commit(state->def.saves_folder, &state->saving.captured, error);
}
