/* The field tables of a journal's lines. The sim judges a command, so few fields have a range. */
#include "game/protocol/ranges.h"
#include "game/save/journal.h"

static const char *const seat_names[] = {"human", "ai", "idle", NULL};

/* clang-format off */
static const char *const command_kind_names[] = {
    "orders", "drop_order", "repeat", "automate", "sensors", "stance", "rename", "split", "merge",
    "scrap", "build", "cancel_build", "raise_build", "demolish", "stock_target", "choose",
    "research", "drop_research", "design", "obsolete", "gesture", "automation", "autopilot",
    "alarm", NULL};
_Static_assert(ORR_COUNT(command_kind_names) == COMMAND_KIND_COUNT + 1, "a command has no name");

ORR_FIELDS(command_fields, Command,
    {ORR_FIELD(Command, kind), .names = command_kind_names},
    {ORR_FIELD(Command, fleet)},
    {ORR_FIELD(Command, other_fleet)},
    {ORR_FIELD(Command, place), .table = &place_fields},
    {ORR_FIELD(Command, on)},
    {ORR_FIELD(Command, index)},
    {ORR_FIELD(Command, item), .saved_as = "command_items"},
    {ORR_FIELD(Command, amount)},
    {ORR_FIELD(Command, ships)},
    {ORR_FIELD(Command, date)},
    {ORR_FIELD(Command, queue)},
    {ORR_FIELD(Command, good)},
    {ORR_FIELD(Command, stance), .table = &stance_fields},
    {ORR_FIELD(Command, other_empire)},
    {ORR_FIELD(Command, gesture)},
    {ORR_FIELD(Command, area)},
    {ORR_FIELD(Command, automation)},
    {ORR_FIELD(Command, name)},
    {ORR_FIELD_LIST(Command, orders, order_count), .table = &order_fields},
    {ORR_FIELD(Command, design), .table = &design_fields});

ORR_FIELDS(journal_start_fields, JournalStart,
    {ORR_FIELD(JournalStart, player), .names = seat_names},
    {ORR_FIELD(JournalStart, from_save)});

ORR_FIELDS(journal_command_fields, JournalCommand,
    {ORR_FIELD(JournalCommand, date), A_DATE},
    {ORR_FIELD(JournalCommand, command), .table = &command_fields});

ORR_FIELDS(journal_mark_fields, JournalMark,
    {ORR_FIELD(JournalMark, date), A_DATE},
    {ORR_FIELD(JournalMark, hash)});
/* clang-format on */
