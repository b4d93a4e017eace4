/* A history in a file. It follows the save's own frame as records that zstd skips: the index, then
 * the keyframes in the order that the index gives, and then any sequels. Each record has a checksum
 * of its own, and is itself a packed save, so damage to one costs no other. */
#include "engine/history/state.h"

#include <orrery/random.h>

#include <stdlib.h>
#include <string.h>

typedef enum { RECORD_INDEX = 0x184D2A50, RECORD_KEYFRAME, RECORD_SEQUEL } RecordKind;

enum {
    FRAME_HEAD = 8,               /* the kind and the size, as zstd has them */
    RECORD_HEAD = FRAME_HEAD + 8, /* and the checksum */
    SEQUEL_PERIODS = 16           /* the most that opening a save may have to play */
};

typedef struct {
    OrrMoment now;
    uint64_t state_hash;
} IndexLine;

typedef struct {
    uint32_t commands;
    OrrTime date;
    uint64_t checksum, size, place; /* the last is in the file, from the end of the index */
} KeyframeLine;

#define A_DATE .min = -4e18, .max = 4e18

static const char *const undo_names[] = {"alone", "with_previous", "never", NULL};

/* clang-format off */
static ORR_FIELDS(moment_fields, OrrMoment,
    {ORR_FIELD(OrrMoment, branch)},
    {ORR_FIELD(OrrMoment, commands)},
    {ORR_FIELD(OrrMoment, date), A_DATE});

static ORR_FIELDS(index_fields, IndexLine,
    {ORR_FIELD(IndexLine, now), .table = &moment_fields},
    {ORR_FIELD(IndexLine, state_hash)});

static ORR_FIELDS(branch_fields, Branch,
    {ORR_FIELD(Branch, parent)},
    {ORR_FIELD(Branch, commands_before)},
    {ORR_FIELD(Branch, from), A_DATE},
    {ORR_FIELD(Branch, to), A_DATE},
    {ORR_FIELD(Branch, rules)},
    {ORR_FIELD(Branch, starts_afresh)},
    {ORR_FIELD(Branch, is_superseded)},
    {ORR_FIELD(Branch, has_bookmark)});

static ORR_FIELDS(command_fields, Command,
    {ORR_FIELD(Command, date), A_DATE},
    {ORR_FIELD(Command, system_date), A_DATE},
    {ORR_FIELD(Command, system)},
    {ORR_FIELD(Command, undo), .names = undo_names});

static ORR_FIELDS(keyframe_fields, KeyframeLine,
    {ORR_FIELD(KeyframeLine, commands)},
    {ORR_FIELD(KeyframeLine, date), A_DATE},
    {ORR_FIELD(KeyframeLine, checksum)},
    {ORR_FIELD(KeyframeLine, size)},
    {ORR_FIELD(KeyframeLine, place)});
/* clang-format on */

static const OrrSaveFormat history_format = {"orrery-history", 1, NULL};

/* The others only save time. */
static bool is_essential(const OrrHistory *history, const Branch *branch, const Keyframe *keyframe)
{
    return branch->rules != history->def.rules || is_first_state(branch, keyframe);
}

/* ---- Writing ---- */

static void put_number(SaveText *file, uint64_t number, size_t size)
{
    for (size_t i = 0; i < size; i++, number >>= 8)
        orr_save_text_add(file, &(unsigned char){(unsigned char)number}, 1);
}

static void put_record(SaveText *file, RecordKind kind, uint64_t checksum, const char *bytes,
                       size_t size)
{
    put_number(file, kind, 4);
    put_number(file, RECORD_HEAD - FRAME_HEAD + size, 4);
    put_number(file, checksum, 8);
    orr_save_text_add(file, bytes, size);
}

/* Destroys the writer. */
static bool put_lines(SaveText *file, RecordKind kind, OrrSaveWriter *lines)
{
    SaveText packed = {0};
    OrrError error;
    bool fits = orr_save_pack(lines, &packed, &error);
    if (fits)
        put_record(file, kind, orr_hash_bytes(0, packed.bytes, packed.size), packed.bytes,
                   packed.size);
    else
        orr_log("The history cannot be saved: %s", error.message);
    free(packed.bytes);
    orr_save_writer_destroy(lines);
    return fits;
}

static void write_commands(OrrSaveWriter *lines, const OrrHistory *history, const Branch *branch,
                           uint32_t first)
{
    for (uint32_t i = first; i < branch->command_count; i++) {
        const Command *command = &branch->commands[i];
        orr_save_write(lines, "given", &command_fields, command);
        orr_save_text_add(&lines->text, history->texts.bytes + command->text_at,
                          command->text_size);
    }
}

static void put_keyframes(SaveText *file, const OrrHistory *history, bool essential)
{
    for (uint32_t i = 0; i < history->branch_count; i++) {
        const Branch *branch = &history->branches[i];
        for (uint32_t at = 0; at < branch->keyframe_count; at++) {
            const Keyframe *keyframe = &branch->keyframes[at];
            if (is_essential(history, branch, keyframe) == essential)
                put_record(file, RECORD_KEYFRAME, keyframe->checksum, keyframe->packed,
                           keyframe->size);
        }
    }
}

static uint64_t essential_bytes(const OrrHistory *history)
{
    uint64_t bytes = 0;
    for (uint32_t i = 0; i < history->branch_count; i++) {
        const Branch *branch = &history->branches[i];
        for (uint32_t at = 0; at < branch->keyframe_count; at++)
            if (is_essential(history, branch, &branch->keyframes[at]))
                bytes += RECORD_HEAD + branch->keyframes[at].size;
    }
    return bytes;
}

void orr_history_attach(const OrrHistory *history, OrrSaveWriter *save)
{
    ORR_ASSERT(history->now.date == orr_pulse_date(history->pulse),
               "call orr_history_note_time when the clock has moved");
    OrrSaveWriter *index = orr_save_writer_create(&history_format, (OrrSaveNames){0});
    orr_save_write(index, "history", &index_fields,
                   &(IndexLine){history->now, orr_pulse_hash(history->pulse)});
    uint64_t places[2] = {[false] = essential_bytes(history)};
    for (uint32_t i = 0; i < history->branch_count; i++) {
        const Branch *branch = &history->branches[i];
        orr_save_write(index, "branch", &branch_fields, branch);
        write_commands(index, history, branch, 0);
        for (uint32_t at = 0; at < branch->keyframe_count; at++) {
            const Keyframe *keyframe = &branch->keyframes[at];
            uint64_t *place = &places[is_essential(history, branch, keyframe)];
            orr_save_write(index, "keyframe", &keyframe_fields,
                           &(KeyframeLine){keyframe->commands, keyframe->date, keyframe->checksum,
                                           keyframe->size, *place});
            *place += RECORD_HEAD + keyframe->size;
        }
    }
    save->appendix.size = 0;
    if (!put_lines(&save->appendix, RECORD_INDEX, index))
        return;
    put_keyframes(&save->appendix, history, true);
    save->essential_size = save->appendix.size;
    put_keyframes(&save->appendix, history, false);
}

bool orr_history_shed(OrrSaveWriter *save)
{
    bool has_more = save->appendix.size > save->essential_size;
    save->appendix.size = save->essential_size;
    return has_more;
}

void *orr_history_sequel(const OrrHistory *history, OrrMoment saved, OrrMoment since, size_t *size)
{
    const Branch *branch = &history->branches[history->now.branch];
    if (since.branch != history->now.branch || !orr_history_is_at_end(history) ||
        (history->now.date - saved.date) / SEQUEL_PERIODS > history->def.keyframe_period)
        return NULL;
    OrrSaveWriter *lines = orr_save_writer_create(&history_format, (OrrSaveNames){0});
    orr_save_write(lines, "to", &moment_fields, &history->now);
    write_commands(lines, history, branch, since.commands - branch->commands_before);
    SaveText record = {0};
    put_lines(&record, RECORD_SEQUEL, lines);
    *size = record.size;
    return record.bytes;
}

/* ---- Reading ---- */

static uint64_t get_number(const char *bytes, size_t size)
{
    uint64_t number = 0;
    while (size-- > 0)
        number = number << 8 | (unsigned char)bytes[size];
    return number;
}

typedef struct {
    const char *bytes; /* NULL unless it is whole */
    size_t size;
    uint64_t checksum;
} Record;

/* From its head alone, so `bytes` may still be damaged. */
static Record record_at(const SaveText *file, uint64_t place, RecordKind kind)
{
    if (place > file->size || file->size - place < RECORD_HEAD)
        return (Record){0};
    const char *head = file->bytes + place;
    uint64_t size = FRAME_HEAD + get_number(head + 4, 4);
    if (get_number(head, 4) != kind || size <= RECORD_HEAD || size > file->size - place)
        return (Record){0};
    return (Record){head + RECORD_HEAD, size - RECORD_HEAD, get_number(head + FRAME_HEAD, 8)};
}

static bool is_whole(Record record)
{
    return record.bytes && orr_hash_bytes(0, record.bytes, record.size) == record.checksum;
}

static OrrSaveReader *open_record(Record record)
{
    return is_whole(record) ? orr_save_open_packed("the history", record.bytes, record.size,
                                                   &history_format, NULL)
                            : NULL;
}

typedef struct {
    OrrHistory *history;
    const SaveText *file;
    uint64_t keyframes_at;
    uint64_t bytes_checked; /* so that an index cannot have the same bytes read again and again */
    OrrGap *lost;
} Opening;

static void lose(OrrGap *lost, OrrTime from, OrrTime to)
{
    *lost = (OrrGap){lost->is_lost && lost->from < from ? lost->from : from,
                     lost->is_lost && lost->to > to ? lost->to : to, true};
}

static bool read_commands(OrrSaveReader *lines, OrrHistory *history, Branch *branch, OrrTime from,
                          OrrTime to)
{
    for (Command command; orr_save_next_is(lines, "given"); from = command.date) {
        if (!orr_save_read(lines, "given", &command_fields, &command, NULL) ||
            command.date < from || command.date > to || orr_save_at_end(lines))
            return false;
        const char *text = orr_save_skip_line(lines);
        command.text_size = (size_t)(lines->at - text);
        orr_history_add_command(history, branch, command, text);
    }
    return true;
}

/* Whether the line of its branch passes through it. */
static bool is_on_line(const OrrHistory *history, OrrMoment moment)
{
    if (moment.branch >= history->branch_count)
        return false;
    const Branch *branch = &history->branches[moment.branch];
    if (!has_reached(branch_end(history, moment.branch), moment.commands, moment.date) ||
        !has_reached(moment, branch->commands_before, branch->from))
        return false;
    uint32_t given = moment.commands - branch->commands_before;
    return (given == 0 || branch->commands[given - 1].date <= moment.date) &&
           (given == branch->command_count || branch->commands[given].date >= moment.date);
}

/* The index vouches for it, so its own head may be damaged. */
static bool keep_keyframe(Opening *opening, Branch *branch, const KeyframeLine *line)
{
    uint64_t room = opening->file->size - opening->keyframes_at;
    if (line->size == 0 || line->size > room - opening->bytes_checked || line->place > room ||
        RECORD_HEAD + line->size > room - line->place)
        return false;
    opening->bytes_checked += line->size;
    const char *bytes = opening->file->bytes + opening->keyframes_at + line->place + RECORD_HEAD;
    if (!is_whole((Record){bytes, line->size, line->checksum}))
        return false;
    orr_history_add_keyframe(
        opening->history, branch,
        (Keyframe){line->commands, line->date, line->checksum, line->size, NULL}, bytes);
    return true;
}

static bool read_keyframes(OrrSaveReader *index, Opening *opening, Branch *branch)
{
    OrrHistory *history = opening->history;
    OrrMoment last = {history->branch_count - 1, branch->commands_before, branch->from};
    OrrTime lost_from = ORR_NEVER;
    bool has_last = false;
    for (KeyframeLine line; orr_save_next_is(index, "keyframe");) {
        if (!orr_save_read(index, "keyframe", &keyframe_fields, &line, NULL))
            return false;
        OrrMoment moment = {last.branch, line.commands, line.date};
        if (!is_on_line(history, moment) || !has_reached(moment, last.commands, last.date))
            return false;
        last = moment;
        has_last = keep_keyframe(opening, branch, &line);
        if (has_last && lost_from != ORR_NEVER) {
            lose(opening->lost, lost_from, line.date);
            lost_from = ORR_NEVER;
        } else if (!has_last && lost_from == ORR_NEVER &&
                   is_essential(history, branch,
                                &(Keyframe){.commands = line.commands, .date = line.date})) {
            lost_from = line.date;
        }
    }
    if (lost_from != ORR_NEVER)
        lose(opening->lost, lost_from, branch->to);
    OrrMoment end = branch_end(history, last.branch);
    branch->has_bookmark &= has_last && has_reached(last, end.commands, end.date);
    return true;
}

static bool read_branch(OrrSaveReader *index, Opening *opening)
{
    OrrHistory *history = opening->history;
    Branch line;
    if (!orr_save_read(index, "branch", &branch_fields, &line, NULL) || line.to < line.from)
        return false;
    bool fits =
        history->branch_count == 0
            ? line.parent == NO_BRANCH && line.commands_before == 0 && line.starts_afresh
            : is_on_line(history, (OrrMoment){line.parent, line.commands_before, line.from});
    if (!fits)
        return false;
    Branch *branch = orr_history_add_branch(history, line);
    return read_commands(index, history, branch, line.from, line.to) &&
           read_keyframes(index, opening, branch);
}

static bool read_index(Opening *opening, IndexLine *head)
{
    OrrHistory *history = opening->history;
    Record record = record_at(opening->file, 0, RECORD_INDEX);
    OrrSaveReader *index = open_record(record);
    opening->keyframes_at = RECORD_HEAD + record.size;
    bool sound = index && orr_save_read(index, "history", &index_fields, head, NULL);
    while (sound && !orr_save_at_end(index))
        sound = read_branch(index, opening);
    orr_save_close(index);
    if (!sound || head->now.branch >= history->branch_count)
        return false;
    OrrMoment played = head->now;
    played.branch = orr_history_played_on(history, played);
    history->now = head->now;
    return is_on_line(history, played) && played.date == orr_pulse_date(history->pulse);
}

/* Where they would begin, if the heads of the records before them are whole. */
static uint64_t find_sequels(const SaveText *file)
{
    uint64_t place = 0;
    for (Record record = record_at(file, 0, RECORD_INDEX); record.bytes;
         record = record_at(file, place, RECORD_KEYFRAME))
        place += RECORD_HEAD + record.size;
    return place;
}

/* A sequel that is not whole was being written when the program ended, and is the last. */
static void read_sequels(Opening *opening)
{
    OrrHistory *history = opening->history;
    Branch *branch = &history->branches[history->now.branch];
    uint64_t place = find_sequels(opening->file);
    for (bool sound = true; sound;) {
        Record record = record_at(opening->file, place, RECORD_SEQUEL);
        OrrSaveReader *lines = open_record(record);
        OrrMoment to;
        uint32_t had = branch->command_count;
        sound = lines && orr_save_read(lines, "to", &moment_fields, &to, NULL) &&
                to.date >= branch->to &&
                (to.date - history->now.date) / SEQUEL_PERIODS <= history->def.keyframe_period &&
                read_commands(lines, history, branch, branch->to, to.date) &&
                to.commands == branch_end(history, history->now.branch).commands;
        orr_save_close(lines);
        if (sound) {
            orr_history_drop_bookmark(history, branch);
            branch->to = to.date;
        } else {
            branch->command_count = had;
        }
        place += RECORD_HEAD + record.size;
    }
}

OrrHistory *orr_history_open(const OrrHistoryDef *def, OrrPulse *pulse, const OrrSaveReader *save,
                             OrrGap *lost)
{
    OrrHistory *history = orr_alloc(1, sizeof *history);
    *history = (OrrHistory){*def, pulse, .next_attempt = INT64_MIN};
    *lost = (OrrGap){0};
    Opening opening = {history, &save->appendix, .lost = lost};
    IndexLine head;
    if (!read_index(&opening, &head)) {
        orr_history_destroy(history);
        return NULL;
    }
    bool was_at_end = orr_history_is_at_end(history);
    if (was_at_end)
        read_sequels(&opening);
    OrrMoment end = branch_end(history, history->now.branch);
    bool has_these_rules =
        history->branches[orr_history_played_on(history, history->now)].rules == def->rules;
    bool is_as_saved = has_these_rules && head.state_hash == orr_pulse_hash(pulse);
    if (was_at_end && is_as_saved && !orr_history_play_to(history, end, NULL))
        is_as_saved = false;
    if (was_at_end && !orr_history_is_at_end(history))
        lose(lost, history->now.date, end.date);
    bool is_reachable = is_as_saved && orr_history_approach(history, history->now).is_reachable;
    if (was_at_end ? !is_reachable : has_these_rules && !is_as_saved)
        orr_history_fork(history, true);
    return history;
}

bool orr_history_is_attached(const OrrSaveReader *save)
{
    return save->appendix.size > 0;
}

bool orr_history_peek_date(const OrrSaveReader *save, OrrTime *date)
{
    Record last = {0};
    uint64_t place = find_sequels(&save->appendix);
    for (Record next; is_whole(next = record_at(&save->appendix, place, RECORD_SEQUEL));
         last = next)
        place += RECORD_HEAD + next.size;
    OrrSaveReader *lines = open_record(last);
    OrrMoment to;
    bool has_one = lines && orr_save_read(lines, "to", &moment_fields, &to, NULL);
    orr_save_close(lines);
    if (has_one)
        *date = to.date;
    return has_one;
}
