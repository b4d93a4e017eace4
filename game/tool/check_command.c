/* orrery-tool check: every fault in a mod that can be found without playing it. */
#include "game/content/hints.h"
#include "game/content/media.h"
#include "game/content/translation.h"
#include "game/tool/commands.h"
#include "game/tool/media_check.h"

#include <jansson.h>
#include <orrery/text.h>
#include <stdio.h>
#include <string.h>

enum { FAULTS_SHOWN = 500 };

typedef struct {
    json_t *told; /* as keys: several passes can come on one fault */
    size_t count;
} Faults;

static void report(void *context, const char *message)
{
    Faults *faults = context;
    if (json_object_get(faults->told, message))
        return;
    json_object_set_new_nocheck(faults->told, message, json_null());
    if (faults->count++ < FAULTS_SHOWN)
        orr_log("%s", message);
}

static void note(void *context, const char *message)
{
    (void)context;
    orr_log("%s", message);
}

static void check_files(const OrrMods *mods, Faults *faults)
{
    OrrError error, cause;
    /* The first is the base game, whose music would take seconds to decode. */
    for (uint32_t mod = strcmp(orr_mods_info(mods, 0).id, "base") == 0; mod < orr_mods_count(mods);
         mod++) {
        OrrModsEntry file;
        for (uint32_t i = 0; (file = orr_mods_own_file(mods, mod, i)).path; i++)
            if (orr_mods_shown_path(mods, file.path) == file.shown &&
                !media_check(mods, file, &error))
                report(faults, error.message);
    }
    media_find_misfits(mods, (OrrFaultListener){report, faults}, (OrrFaultListener){note, NULL});

    const char *id;
    json_t *body;
    json_object_foreach(orr_mods_records(mods, "bodies"), id, body) {
        for (const char *const *field = (const char *const[]){"map", "night_map", NULL}; *field;
             field++) {
            const char *path = json_string_value(json_object_get(body, *field));
            if (!path || !path[0])
                continue;
            /* One that is named like a picture has been decoded above. */
            bool is_there = orr_mods_check_file(mods, path, &cause);
            if ((!is_there ||
                 (media_kind(path) != MEDIA_PICTURE && !media_check_picture(mods, path, &cause))) &&
                !orr_mods_fail(mods, "bodies", id, *field, &error, "%s", cause.message))
                report(faults, error.message);
        }
    }
}

static void check_blanks(const StoryDef *story, const char *words, Faults *faults)
{
    static const char *const blanks[] = {"place", "empire", NULL};
    for (const char *at = words; (at = strchr(at, '{')); at++) {
        char name[ID_SIZE];
        int length = (int)strspn(at + 1, "abcdefghijklmnopqrstuvwxyz_");
        Hint hint;
        OrrError error;
        orr_text_format(name, sizeof name, "%.*s", length, at + 1);
        if (length > 0 && at[1 + length] == '}' && hint_choose(blanks, name, &hint) < 0 &&
            !orr_fail(&error, "the story %s has no blank {%s}%s", story->id, name,
                      hint.text[0] ? hint.text : ". Give it an example if it is told with values"))
            report(faults, error.message);
    }
}

static void check_words(const StoryDef *story, Faults *faults)
{
    check_blanks(story, story->title, faults);
    check_blanks(story, story->text, faults);
    for (uint32_t i = 0; i < story->choice_count; i++) {
        check_blanks(story, story->choices[i].label, faults);
        check_blanks(story, story->choices[i].description, faults);
    }
}

static void check_stories(const Rules *rules, Faults *faults)
{
    for (uint32_t i = 0; i < rules->story_count; i++) {
        const char *path = rules->stories[i].picture;
        OrrError error, cause;
        if (!rules->stories[i].has_example) /* else its values fill more */
            check_words(&rules->stories[i], faults);
        if (path[0] && media_kind(path) != MEDIA_PICTURE &&
            !media_check_picture(rules->mods, path, &cause)) {
            orr_fail(&error, "the picture of the story %s: %s", rules->stories[i].id,
                     cause.message);
            report(faults, error.message);
        }
    }
}

int check_command(int argc, char **argv)
{
    GameFlags game = {0};
    CliValue mod = {0};
    const CliCommand command = {
        "orrery-tool check",
        "MOD [--mod OTHER]...\n"
        "Lists every fault in a mod's data, strings, images, sounds, catalogues and scripts, and\n"
        "each font, shader or film that is plainly damaged or of the wrong format.\n"
        "Give the mods that it requires, other than the base game, with --mod.",
        NULL,
        game_flags_table(&game),
        .argument = &mod,
        .more_in_use = "--mod"};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;
    if (!mod.given || game.mods.count == CLI_LIST_LIMIT)
        return cli_misuse(command.name, "give a mod's folder or zip");
    game.mods.items[game.mods.count++] = mod.text;

    Faults faults = {json_object(), 0};
    Content *content =
        content_check(&(ContentDef){.mod_paths = game.mods.items, .mod_count = game.mods.count},
                      (OrrFaultListener){report, &faults});
    if (content) {
        check_files(content_mods(content), &faults);
        if (scripts_check(content, report, &faults) == 0 && content_rules(content)) {
            check_stories(content_rules(content), &faults);
            translation_check(content_rules(content), (OrrFaultListener){report, &faults},
                              (OrrFaultListener){note, NULL});
        }
        content_destroy(content);
    }
    json_decref(faults.told);
    if (faults.count > FAULTS_SHOWN)
        orr_log("and %zu more", faults.count - FAULTS_SHOWN);
    if (faults.count > 0)
        return STATUS_BAD_INPUT;
    printf("%s: no faults\n", mod.text);
    return cli_finish();
}
