#include "game/script/reference.h"
#include "game/script/api.h"
#include "game/script/commands.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

/* The caller asks the file whether all went well. */
ORR_PRINTF(2, 3) static void put(FILE *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(file, format, arguments);
    va_end(arguments);
}

static void put_class(FILE *file, const char *name)
{
    put(file, "%c%s", toupper(name[0]), name + 1);
}

/* For a cell of a table. */
static void put_code(FILE *file, const char *code)
{
    put(file, "%s", code[0] ? "`" : "");
    for (const char *at = code; *at; at++)
        put(file, "%s%c", *at == '|' ? "\\" : "", *at);
    put(file, "%s", code[0] ? "`" : "");
}

static bool is_optional(const Key *key)
{
    return key->type[strlen(key->type) - 1] == '?';
}

static void list_keys(FILE *file, const Key *keys, const char *prefix)
{
    for (const Key *key = keys; key->name; key++) {
        put(file, "| `%s%s` | ", prefix, key->name);
        put_code(file, key->type);
        put(file, " | %s |\n", key->doc);
        if (key->items)
            list_keys(file, key->items, "choices[].");
    }
}

static void list_member(FILE *file, const Member *member)
{
    char call[256];
    (void)snprintf(call, sizeof call, member->parameters ? "%s%s(%s)" : "%s%s",
                   member->parameters && member->of ? ":" : "", member->name, member->parameters);
    put(file, "| ");
    put_code(file, call);
    put(file, " | ");
    put_code(file, member->type ? member->type : "");
    put(file, " | %s |\n", member->doc);
}

static void each_member(FILE *file, ThingKind kind, void (*write)(FILE *file, const Member *member))
{
    for (const Member *const *list = member_lists; *list; list++)
        for (const Member *member = *list; member->name; member++)
            if (member->of >> kind & 1)
                write(file, member);
}

static void list_fields(FILE *file, const OrrFieldTable *table, const char *lead, bool is_payload)
{
    for (uint32_t i = 0; table && i < table->field_count; i++) {
        const OrrField *field = &table->fields[i];
        const char *key = command_key(table, field),
                   *bold = is_payload && command_needs(field) ? "**" : "";
        if (!key)
            continue;
        put(file, "%s%s`%s`%s", lead, bold, key, bold);
        lead = ", ";
        if (field->table && field->table != &place_fields && field->table != &subject_fields &&
            field->table != &name_fields) {
            put(file, field->capacity ? " (a list, each with " : " (a table with ");
            list_fields(file, field->table, "", false);
            put(file, ")");
        } else if (field->names && field->names != order_kinds.names) {
            for (size_t at = 0; field->names[at]; at++)
                put(file, "%s%s", at > 0 ? ", " : " (", field->names[at]);
            put(file, ")");
        }
    }
}

static void list_commands(FILE *file)
{
    put(file, "\n## Commands\n\nEach `kind` that `empire:command` takes, with its other keys. It "
              "needs the **bold** ones. Any other that is left out\n"
              "is 0, false or the first of its words, but a `count` is 1. "
              "[Scripting](scripting.md#commands) says what the keys hold.\n\n"
              "| Kind | Keys |\n|---|---|\n");
    for (CommandKind kind = 0; kind < command_kinds.count; kind++) {
        const CommandDef *def = command_def(kind);
        const char *target = command_target_key(def);
        if (kind == COMMAND_CONSOLE)
            continue;
        put(file, "| `%s` | ", def->id.name);
        if (target)
            put(file, "**`%s`**", target);
        list_fields(file, def->fields, target ? ", " : "", true);
        put(file, " |\n");
    }
}

static void list_orders(FILE *file)
{
    put(file, "\n## Orders\n\n| Kind | Its place can be |\n|---|---|\n");
    for (OrderKind kind = 0; kind < ORDER_SCRIPTED; kind++) {
        put(file, "| `%s` | ", order_kinds.names[kind]);
        for (PlaceKind place = 0, count = 0; place < PLACE_SPACE; place++)
            if (order_def(kind)->places >> place & 1)
                put(file, "%s%s", count++ ? ", " : "", place_kind_names[place]);
        put(file, " |\n");
    }
    put(file, "\n## Reasons\n\n");
    for (Reason reason = REASON_MALFORMED; reason < REASON_LACKS; reason++)
        put(file, "`%s`, ", reason_names[reason]);
    put(file, "and `no_` with the id of a good that is lacking.\n");
}

static void list_events(FILE *file, const char *quote, const char *separator)
{
    for (EventKind kind = 0, count = 0; kind < event_kinds.count; kind++)
        if (!event_def(kind)->is_log_only)
            put(file, "%s%s%s%s", count++ ? separator : "", quote, event_kinds.names[kind], quote);
}

void reference_write_markdown(FILE *file)
{
    static const char members[] = "\n| Member | Gives | Meaning |\n|---|---|---|\n",
                      keys[] = "\n| Key | Type | Meaning |\n|---|---|---|\n";
    put(file,
        "# The Lua API\n\nEverything that a script can name. [Scripting](scripting.md) says how it "
        "fits together. A type that ends with `?`\nmay be left out, or be nil. `Subject` is "
        "whatever "
        "the declaration is on. A method that gives `nil` and a reason has\nchanged nothing.\n\n"
        "`orrery-tool api > docs/modders/api.md` writes this page from the tables that bind the "
        "API.\n\n"
        "## orrery\n%s",
        members);
    for (const Member *member = orrery_members; member->name; member++)
        list_member(file, member);
    for (const Declaration *const *each = declarations; *each; each++) {
        put(file, "\n## orrery.%s\n\n%s\n%s", (*each)->name, (*each)->doc, keys);
        list_keys(file, (*each)->keys, "");
    }
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        put(file, "\n## ");
        put_class(file, thing_names[kind]);
        put(file, "\n%s", members);
        each_member(file, kind, list_member);
    }
    for (const Shape *const *shape = shapes; *shape; shape++) {
        put(file, "\n## %s\n\n%s\n%s", (*shape)->name, (*shape)->doc, keys);
        list_keys(file, (*shape)->keys, "");
    }
    put(file, "\n## Kinds of event\n\n");
    list_events(file, "`", ", ");
    put(file, "\n");
    list_commands(file);
    list_orders(file);
}

/* An optional key has its ? after the name. */
static void define_keys(FILE *file, const Key *keys)
{
    for (const Key *key = keys; key->name; key++)
        put(file, "---@field %s%s %.*s # %s\n", key->name, is_optional(key) ? "?" : "",
            (int)strlen(key->type) - is_optional(key), key->type, key->doc);
}

static void define_member(FILE *file, const Member *member)
{
    if (!member->parameters) {
        put(file, "---@field %s %s # %s\n", member->name, member->type, member->doc);
        return;
    }
    put(file, "---@field %s fun(%s%s%s)%s%s # %s\n", member->name, member->of ? "self: self" : "",
        member->of && member->parameters[0] ? ", " : "", member->parameters,
        member->type ? ": " : "", member->type ? member->type : "", member->doc);
}

static void define_declaration(FILE *file, const Declaration *declaration)
{
    for (const Key *key = declaration->keys; key->name; key++) {
        if (key->items) {
            put(file, "\n---@class (exact) %.*s\n", (int)strcspn(key->type, "["), key->type);
            define_keys(file, key->items);
        }
    }
    put(file, "\n---@class (exact) ");
    put_class(file, declaration->name);
    put(file, "Declaration\n");
    define_keys(file, declaration->keys);
    put(file, "\n---%s\n---@param declaration ", declaration->doc);
    put_class(file, declaration->name);
    put(file, "Declaration\nfunction orrery.%s(declaration) end\n", declaration->name);
}

void reference_write_definitions(FILE *file)
{
    put(file, "---@meta\n-- Orrery's API, for the Lua language server. `orrery-tool api --lua` "
              "writes it.\n"
              "\n---@alias Subject any\n---@alias Thing ");
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        put(file, "%s", kind ? "|" : "");
        put_class(file, thing_names[kind]);
    }
    put(file, "\n---@alias EventKind ");
    list_events(file, "'", "|");
    put(file, "\n\n---@class Command\n---@field [string] any\n---@field kind ");
    for (CommandKind kind = 0, count = 0; kind < command_kinds.count; kind++)
        if (kind != COMMAND_CONSOLE)
            put(file, "%s'%s'", count++ ? "|" : "", command_kinds.names[kind]);
    put(file, "\n");
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        put(file, "\n---@class (exact) ");
        put_class(file, thing_names[kind]);
        put(file, "\n");
        each_member(file, kind, define_member);
    }
    for (const Shape *const *shape = shapes; *shape; shape++) {
        put(file, "\n---%s\n---@class (exact) %s\n", (*shape)->doc, (*shape)->name);
        define_keys(file, (*shape)->keys);
    }
    put(file, "\n---@class Orrery\n");
    for (const Member *member = orrery_members; member->name; member++)
        define_member(file, member);
    put(file, "orrery = {}\n");
    for (const Declaration *const *each = declarations; *each; each++)
        define_declaration(file, *each);
}
