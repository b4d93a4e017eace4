/* orrery-tool explain: a record as the mods leave it, and which of them set each field. */
#include "game/content/manifests.h"
#include "game/tool/commands.h"

#include <orrery/text.h>

#include <jansson.h>
#include <string.h>

enum { KEY_PATH_SIZE = 256, DATA_DIGITS = 15 };

typedef struct {
    const OrrMods *mods;
    const char *kind, *id;
    json_t *set_by;
} Explained;

/* A copy without the fields that were taken back to their defaults, and with whole numbers written
 * as such. On the way it notes who set each field, by its path. */
static json_t *describe(const Explained *subject, json_t *value, const char *path)
{
    const char *setter = path && path[0]
                             ? orr_mods_set_by(subject->mods, subject->kind, subject->id, path)
                             : NULL,
               *key;
    if (setter)
        json_object_set_new(subject->set_by, path, json_string(setter));
    double number = json_number_value(value);
    if (json_is_number(value) && number == floor(number) && fabs(number) < 1e15)
        return json_integer((json_int_t)number);
    json_t *copy = json_is_object(value)  ? json_object()
                   : json_is_array(value) ? json_array()
                                          : json_incref(value),
           *item;
    size_t index;
    json_array_foreach(value, index, item)
        json_array_append_new(copy, describe(subject, item, NULL));
    json_object_foreach(value, key, item) {
        char inner[KEY_PATH_SIZE];
        if (!json_is_null(item))
            json_object_set_new(copy, key,
                                describe(subject, item,
                                         path ? orr_text_format(inner, sizeof inner, "%s%s%s", path,
                                                                path[0] ? "." : "", key)
                                              : NULL));
    }
    return copy;
}

static int refuse(const char *what, const OrrSuggestion *suggestion)
{
    if (suggestion->best)
        orr_log("no \"%s\" among the %s. Did you mean \"%s\"?", suggestion->typed, what,
                suggestion->best);
    else
        orr_log("no \"%s\" among the %s", suggestion->typed, what);
    return STATUS_BAD_INPUT;
}

static int explain(const OrrMods *mods, const char *name, const char *id)
{
    OrrSuggestion near_kind = {.typed = name}, near_id = {.typed = id};
    OrrArena arena = {0};
    const char **kind = manifests_kind_names(mods, &arena, &(uint32_t){0});
    for (; *kind && strcmp(*kind, name) != 0; kind++)
        orr_suggestion_offer(&near_kind, *kind);
    int status = *kind ? STATUS_DONE
                       : refuse("kinds of record, which `orrery-tool fields` lists", &near_kind);
    orr_arena_release(&arena);
    if (status != STATUS_DONE)
        return status;
    json_t *records = orr_mods_records(mods, name), *record = json_object_get(records, id);
    if (!record) {
        const char *known;
        json_object_foreach(records, known, record)
            orr_suggestion_offer(&near_id, known);
        return refuse(name, &near_id);
    }
    Explained subject = {mods, name, id, json_object()};
    json_t *value = describe(&subject, record, "");
    return cli_write_json(NULL, json_pack("{so so}", "value", value, "set_by", subject.set_by),
                          DATA_DIGITS);
}

int explain_command(int argc, char **argv)
{
    GameFlags game = {0};
    CliValue kind = {0}, id = {0};
    const CliCommand command = {
        "orrery-tool explain",
        "KIND ID [--mod MOD]...\n"
        "Prints a record as the mods leave it, and which mod set each field.",
        NULL,
        game_flags_table(&game),
        .argument = &kind,
        .second_argument = &id,
        .more_in_use = "--mod"};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;
    if (!id.given)
        return cli_misuse(command.name, "give a kind and an id, as in: bodies mars");
    OrrError error;
    Content *content = game_flags_load(&game, &error);
    if (!content)
        return cli_fail(&error);
    status = explain(content_mods(content), kind.text, id.text);
    content_destroy(content);
    return status;
}
