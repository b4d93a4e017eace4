/* The field tables of a journal's lines. */
#include "game/campaign/journal.h"
#include "game/sim/core/commands.h"

#include <orrery/text.h>

static const char *const seat_names[] = {"human", "ai", "idle", NULL};

/* clang-format off */
ORR_FIELDS(journal_start_fields, JournalStart,
    {ORR_FIELD(JournalStart, player), .names = seat_names},
    {ORR_FIELD(JournalStart, from_save)});

ORR_FIELDS(journal_mark_fields, JournalMark,
    {ORR_FIELD(JournalMark, date), A_DATE},
    {ORR_FIELD(JournalMark, hash)});
/* clang-format on */

#define OF_COMMAND(member) ORR_FIELD(JournalCommand, command.member)

/* How a JournalCommand of one kind is written. It points into itself, so it cannot be copied. */
typedef struct {
    char kind[ORR_SAVE_NAME_SIZE];
    OrrFieldTable table;
    OrrField fields[4];
} JournalLine;

static void describe(CommandKind kind, JournalLine *line)
{
    const CommandDef *def = command_def(kind);
    OrrField *field = line->fields;
    *field++ = (OrrField){ORR_FIELD(JournalCommand, date), A_DATE};
    *field++ = (OrrField){OF_COMMAND(empire)};
    if (def->on == ON_FLEET)
        *field++ = (OrrField){OF_COMMAND(fleet)};
    else if (def->on < ON_EMPIRE)
        *field++ = (OrrField){OF_COMMAND(place), .table = &place_fields};
    if (def->fields)
        *field++ = (OrrField){OF_COMMAND(with), .table = def->fields};
    for (OrrField *member = line->fields + 1; member < field; member++)
        member->name += sizeof "command";
    line->table = (OrrFieldTable){def->id.name, sizeof(JournalCommand),
                                  (uint32_t)(field - line->fields), line->fields};
    orr_text_format(line->kind, sizeof line->kind, "command:%s", def->id.name);
}

void journal_write_command(OrrSaveWriter *writer, const JournalCommand *line)
{
    JournalLine form;
    describe(line->command.kind, &form);
    orr_save_write(writer, form.kind, &form.table, line);
}

static bool find_kind(const OrrSaveReader *reader, CommandKind *kind, JournalLine *form)
{
    for (*kind = 0; *kind < command_kinds.count; ++*kind) {
        describe(*kind, form);
        if (orr_save_next_is(reader, form->kind))
            return true;
    }
    return false;
}

bool journal_command_is_next(const OrrSaveReader *reader)
{
    JournalLine form;
    return find_kind(reader, &(CommandKind){0}, &form);
}

bool journal_read_command(OrrSaveReader *reader, JournalCommand *line, OrrError *error)
{
    CommandKind kind;
    JournalLine form;
    if (!find_kind(reader, &kind, &form))
        return orr_fail(error, "there is a command of an unknown kind");
    if (!orr_save_read(reader, form.kind, &form.table, line, error))
        return false;
    line->command.kind = kind;
    return true;
}
