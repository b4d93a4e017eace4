#include "game/campaign/history.h"
#include "game/campaign/names.h"
#include "game/campaign/state.h"
#include "game/content/kinds.h"
#include "game/sim/core/commands.h"
#include <orrery/text.h>
#include <string.h>

bool play_begin(Play *play, const GameSetup *setup, Seat player, OrrError *error)
{
    const Rules *rules = content_rules(play->content);
    if (!game_setup_check(rules, setup, error))
        return false;
    play->setup = *setup;
    mod_settings_complete(&play->setup.settings, rules);
    play->player = player;
    play->atlas = atlas_create_for(play->content, setup, play->progress);
    play->sim = sim_create(
        &(SimDef){rules, play->atlas, play->threads, play->setup, player, &script_extension},
        error);
    if (play->sim)
        history_begin(play);
    else
        play_end(play);
    return play->sim != NULL;
}

bool play_load(Play *play, const char *path, OrrError *error)
{
    OrrSaveReader *reader = orr_save_open(path, &save_format, ORR_SAVE_WITH_HISTORY, error);
    SaveHeader header;
    bool sound = reader && state_read(reader, path, true, play, &header, error) &&
                 (orr_save_at_end(reader) ||
                  orr_fail(error, "%s: lines follow the end of the campaign", path)) &&
                 history_resume(play, reader, &header, path, error);
    if (!sound)
        play_end(play);
    orr_save_close(reader);
    return sound;
}

void play_end(Play *play)
{
    journal_close(play, NULL);
    orr_history_destroy(play->history);
    sim_destroy(play->sim);
    atlas_destroy(play->atlas);
    *play = (Play){.content = play->content,
                   .threads = play->threads,
                   .progress = play->progress,
                   .asked = play->asked,
                   .keeps_history = play->keeps_history,
                   .is_cancelled = play->is_cancelled,
                   .context = play->context};
}

OrrSaveWriter *play_capture(const Play *play, const char *title, const Lineage *lineage)
{
    OrrSaveWriter *writer = orr_save_writer_create(&save_format, names_of(play->sim));
    header_write(writer, play, title, lineage);
    state_write(writer, play);
    if (play->history)
        orr_history_attach(play->history, writer);
    return writer;
}

bool play_save(const Play *play, const char *title, const char *path, OrrError *error)
{
    OrrSaveWriter *writer = play_capture(play, title, NULL);
    bool written = orr_save_commit(writer, path, error);
    orr_save_writer_destroy(writer);
    return written;
}

Reason play_command_as(Play *play, const Command *given, OrrUndo undo)
{
    OrrPulse *pulse = sim_pulse(play->sim);
    JournalCommand line = {.command = *given};
    line.command.empire = play->empire;
    /* A journal could not hold it, and a game must go the same way with one as without. */
    if (!command_is_well_formed(play->sim->rules, &line.command))
        return REASON_MALFORMED;
    uint32_t system;
    Reason refusal = command_find_system(play->sim, &line.command, &system);
    if (refusal)
        return refusal;
    play_on(play);
    if (command_def(given->kind)->on == ON_GALAXY)
        orr_pulse_level(pulse);
    if (play->history)
        orr_history_note_time(play->history);
    line.date = orr_system_date(orr_pulse_system(pulse, system));
    journal_note_command(play, &line);
    OrrSaveWriter *text = orr_save_writer_create(&save_format, names_of(play->sim));
    journal_write_command(text, &line);
    refusal = sim_command(play->sim, &line.command);
    if (play->history && !refusal)
        orr_history_record(play->history, system, text, undo);
    orr_save_writer_destroy(text);
    return refusal;
}

Reason play_command(Play *play, const Command *given)
{
    return play_command_as(play, given, ORR_UNDO_ALONE);
}

void play_on(Play *play)
{
    if (play->history)
        orr_history_play_on(play->history);
}

void play_note_time(Play *play)
{
    journal_note_time(play);
    if (play->history)
        orr_history_note_time(play->history);
}

/* Who has the seat is not the player's to take back. */
static void seat(Play *play, const Command *command)
{
    play_command_as(play, command, ORR_UNDO_NEVER);
}

void play_take_seat(Play *play, Seat player)
{
    const Empire *empire = empire_of(play->sim, play->empire);
    if (player == SEAT_AI && rules_find(play->sim->rules, "minds", empire->mind) != NO_RECORD)
        return;
    if (empire->mind[0])
        seat(play, &(Command){.kind = COMMAND_MIND});
    if (empire->run_by_ai != (player == SEAT_AI))
        seat(play, &(Command){.kind = COMMAND_AUTOPILOT, .with.toggle.on = player == SEAT_AI});
    for (Area area = 0; player == SEAT_IDLE && area < (Area)GOVERNOR_COUNT; area++)
        if (empire->automation[area] != AUTOMATION_MANUAL)
            seat(play, &(Command){.kind = COMMAND_AUTOMATION,
                                  .with.governor = {area, AUTOMATION_MANUAL}});
}

void play_take_mind(Play *play, const char *mind)
{
    const Empire *empire = empire_of(play->sim, play->empire);
    Command command = {.kind = COMMAND_MIND};
    orr_text_copy(command.with.mind.mind, sizeof command.with.mind.mind, mind);
    if (empire->run_by_ai || strcmp(empire->mind, mind) != 0)
        seat(play, &command);
}

void play_run_to(Play *play, OrrTime date, OrrTime tick)
{
    OrrPulse *pulse = play->sim->pulse;
    for (OrrTime now = orr_pulse_date(pulse); now < date; now = orr_pulse_date(pulse)) {
        play_on(play);
        orr_pulse_advance(pulse, now + smaller(tick, date - now));
        play_note_time(play);
    }
}
