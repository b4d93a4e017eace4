/* orrery-tool api: the reference for scripts, and the files that an editor checks a mod with. */
#include "game/script/reference.h"
#include "game/tool/commands.h"
#include "game/tool/schemas.h"

int api_command(int argc, char **argv)
{
    CliValue lua = {0}, data = {0}, manifest = {0};
    const CliFlag table[] = {
        {"--lua", NULL, "The definitions for the Lua language server", CLI_SWITCH, .value = &lua},
        {"--data-schema", NULL, "The JSON Schema of a file under data/", CLI_SWITCH,
         .value = &data},
        {"--mod-schema", NULL, "The JSON Schema of mod.json", CLI_SWITCH, .value = &manifest},
        {0},
    };
    const CliCommand command = {"orrery-tool api",
                                "[FLAG]\nPrints everything that a script can name, as Markdown.",
                                .flags = table};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;
    if (lua.given + data.given + manifest.given > 1)
        return cli_misuse(command.name, "give one flag at most");
    (lua.given        ? reference_write_definitions
     : data.given     ? schemas_write_data
     : manifest.given ? schemas_write_manifest
                      : reference_write_markdown)(stdout);
    return cli_finish();
}
