/* orrery-tool strings: all that there is to translate, or what a language still lacks. */
#include "game/content/translation.h"
#include "game/tool/commands.h"

#include <jansson.h>
#include <stdio.h>

int strings_command(int argc, char **argv)
{
    GameFlags game = {0};
    const CliCommand command = {
        "orrery-tool strings",
        "[--language CODE] [--mod FOLDER_OR_ZIP]...\n"
        "Prints every key that can be translated, with its English text, as JSON.\n"
        "With --language, only those that the language lacks.",
        NULL, game_flags_table(&game), .more_in_use = "--mod --language"};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;

    OrrError error;
    Content *content = scripts_load_content(
        &(ContentDef){.mod_paths = game.mods.items, .mod_count = game.mods.count}, &error);
    json_t *lacking =
        content ? translation_lacking(content_rules(content), game.language.text, &error) : NULL;
    if (lacking) {
        json_dumpf(lacking, stdout, JSON_INDENT(2) | JSON_SORT_KEYS);
        putchar('\n');
        json_decref(lacking);
    }
    if (content)
        content_destroy(content);
    return lacking ? cli_finish() : cli_fail(&error);
}
