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

void journal_describe(CommandKind kind, JournalLine *line)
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
