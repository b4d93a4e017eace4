/* Playing a journal again. After a stop, commands are dated by clocks that differ, so those between
 * two marks are put in order of date first. That changes no outcome: systems whose clocks differ
 * cannot affect each other. */
#include "game/campaign/journal.h"
#include "game/campaign/state.h"

#include <inttypes.h>
#include <stdlib.h>

enum { COMMANDS_BETWEEN_MARKS = 50000 };

typedef struct {
    JournalCommand line;
    uint32_t number;
} Entry;

typedef struct {
    Play *play;
    const ReplayDef *def;
    OrrSaveReader *reader;
    OrrError *error;
    Entry *entries;
    uint32_t count, capacity;
    OrrTime end, agreed; /* the latter is the date of the last mark that matched */
    bool has_agreed, has_warned;
} Replay;

static int compare_entries(const void *one, const void *other)
{
    const Entry *a = one, *b = other;
    if (a->line.date != b->line.date)
        return a->line.date < b->line.date ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

static bool read_commands(Replay *replay)
{
    for (replay->count = 0; journal_command_is_next(replay->reader); replay->count++) {
        if (replay->count == COMMANDS_BETWEEN_MARKS)
            return orr_fail(replay->error, "%s: over %d commands follow each other with no mark",
                            replay->def->path, COMMANDS_BETWEEN_MARKS);
        replay->entries =
            orr_grow(replay->entries, &replay->capacity, replay->count + 1, sizeof(Entry));
        Entry *entry = &replay->entries[replay->count];
        entry->number = replay->count;
        if (!journal_read_command(replay->reader, &entry->line, replay->error))
            return false;
    }
    if (replay->count > 0)
        qsort(replay->entries, replay->count, sizeof(Entry), compare_entries);
    return true;
}

static bool go_to(const Replay *replay, OrrTime date)
{
    if (date < orr_pulse_date(sim_pulse(replay->play->sim)))
        return orr_fail(replay->error, "%s: its dates go back, to %s", replay->def->path,
                        orr_date_format(date).text);
    play_run_to(replay->play, date, replay->def->tick);
    return true;
}

static bool give_commands(const Replay *replay)
{
    for (uint32_t i = 0; i < replay->count && replay->entries[i].line.date <= replay->end; i++) {
        if (!go_to(replay, replay->entries[i].line.date))
            return false;
        play_command(replay->play, &replay->entries[i].line.command);
    }
    return true;
}

static bool match(Replay *replay, JournalMark mark)
{
    if (mark.hash == 0 && !replay->has_warned)
        orr_log("%s: warning: version 0.1.0 wrote it, so it is played by today's rules, and its "
                "hashes are not compared",
                replay->def->path);
    replay->has_warned |= mark.hash == 0;
    if (mark.hash == 0)
        return true;
    uint64_t hash = orr_pulse_hash(sim_pulse(replay->play->sim));
    if (hash != mark.hash)
        return orr_fail(replay->error,
                        "%s: the game first differs at %s, where its hash is %016" PRIx64
                        " and the journal's %016" PRIx64 "%s%s",
                        replay->def->path, orr_date_format(mark.date).text, hash, mark.hash,
                        replay->has_agreed ? "; they last agreed at " : "",
                        replay->has_agreed ? orr_date_format(replay->agreed).text : "");
    replay->has_agreed = true;
    replay->agreed = mark.date;
    return true;
}

static bool check_end(const Replay *replay)
{
    OrrTime start = orr_pulse_date(sim_pulse(replay->play->sim));
    return replay->end >= start ||
           orr_fail(replay->error, "%s: %s is before it starts, on %s", replay->def->path,
                    orr_date_format(replay->end).text, orr_date_format(start).text);
}

static bool play_through(Replay *replay)
{
    for (;;) {
        JournalMark mark;
        if (!read_commands(replay) || !give_commands(replay))
            return false;
        if (orr_save_at_end(replay->reader))
            return true;
        if (!orr_save_read(replay->reader, "mark", &journal_mark_fields, &mark, replay->error))
            return false;
        if (mark.date > replay->end)
            return true;
        if (!go_to(replay, mark.date) || !match(replay, mark))
            return false;
    }
}

bool journal_replay(Play *play, const ReplayDef *def, OrrError *error)
{
    Replay replay = {play, def, orr_save_open(def->path, &journal_format, ORR_SAVE_LOG, error),
                     error, .end = def->has_end ? def->end : ORR_NEVER};
    JournalStart start = {0};
    SaveHeader header;
    bool same = replay.reader &&
                orr_save_read(replay.reader, "start", &journal_start_fields, &start, error);
    play->player = start.player;
    same = same && state_read(replay.reader, def->path, start.from_save, play, &header, error) &&
           check_end(&replay) && play_through(&replay);
    if (same && def->has_end)
        play_run_to(play, def->end, def->tick);
    free(replay.entries);
    orr_save_close(replay.reader);
    return same;
}
