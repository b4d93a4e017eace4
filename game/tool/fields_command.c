/* orrery-tool fields: the reference of every field of data, written from the field tables. */
#include "game/content/kinds.h"
#include "game/tool/commands.h"

#include <orrery/text.h>

#include <stdio.h>
#include <string.h>

enum { KEY_PATH_SIZE = 256 };

static void print_words(const char *lead, const char *const *words)
{
    for (const char *const *word = words; *word; word++)
        printf("%s`%s`", word == words ? lead : ", ", *word);
}

static void print_type(const OrrField *field)
{
    if (field->keys) {
        print_words("for any of ", field->keys);
        printf(": ");
    } else if (field->indexed_by) {
        printf("for any id in [%s](#%s): ", field->indexed_by, field->indexed_by);
    } else if (field->capacity) {
        printf("list of %s%u: ", field->is_list ? "up to " : "", field->capacity);
    }
    if (field->names)
        print_words("one of ", field->names);
    else if (field->refers_to)
        printf("id in [%s](#%s)", field->refers_to, field->refers_to);
    else if (field->type == ORR_FIELD_TEXT)
        printf("text, up to %u bytes", field->size - 1);
    else if (field->type == ORR_FIELD_STRUCT || field->type == ORR_FIELD_BOOL)
        printf("%s", field->type == ORR_FIELD_STRUCT ? "object" : "true or false");
    else
        printf("%s", field->type == ORR_FIELD_F64 ? "number" : "whole number");
    if (field->min != field->max)
        printf(", %g to %g", field->min, field->max);
    if (field->type == ORR_FIELD_BOOL && field->fallback != 0)
        printf("; true if left out");
    else if (field->fallback != 0 && field->fallback >= field->min && isfinite(field->fallback) &&
             !field->names && !field->required)
        printf("; %g if left out", field->fallback);
}

static void print_table(const OrrFieldTable *table, const char *prefix)
{
    for (const OrrField *field = table->fields; field < table->fields + table->field_count;
         field++) {
        if (!prefix[0] && strcmp(field->name, "id") == 0)
            continue;
        const char *bold = field->required ? "**" : "";
        printf("| %s`%s%s`%s | ", bold, prefix, field->name, bold);
        print_type(field);
        printf(" | %s |\n", field->doc ? field->doc : "");
        char inner[KEY_PATH_SIZE];
        if (field->table)
            print_table(field->table, orr_text_format(inner, sizeof inner, "%s%s%s.", prefix,
                                                      field->name, field->capacity ? "[]" : ""));
    }
}

int fields_command(int argc, char **argv)
{
    const CliCommand command = {.name = "orrery-tool fields",
                                .usage = "\nPrints every field that data can have, as Markdown."};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;
    puts("# Fields\n\n"
         "Every field of every kind of record. A new record needs the **bold** ones, as does an "
         "object that\n"
         "it gives. [Data and mods](data.md) says how records are patched.\n\n"
         "Later versions will accept every field on this page. Those under `ai` in [rules](#rules) "
         "tune the\n"
         "inner workings of today's rivals and governors: they will still be accepted, but their "
         "effect may\n"
         "change or end.\n\n"
         "`orrery-tool fields > docs/modders/fields.md` writes this page from the tables that the "
         "game "
         "reads with.");
    for (const RecordKind *kind = record_kinds; kind->name; kind++) {
        printf("\n## %s\n\n| Field | Value | Meaning |\n|---|---|---|\n", kind->name);
        print_table(kind->table, "");
    }
    return cli_finish();
}
