/* orrery-tool new-mod: a small working mod to start from. */
#include "game/script/reference.h"
#include "game/tool/commands.h"
#include "game/tool/schemas.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const char manifest[] = "{\n"
                               "  \"id\": \"%s\",\n"
                               "  \"name\": \"%s\",\n"
                               "  \"version\": \"1.0.0\",\n"
                               "  \"description\": \"Adds a planet between Earth and Mars.\",\n"
                               "  \"requires\": [\"base\"]\n"
                               "}\n";

static const char bodies[] =
    "// Records go by kind, then by id. A new id adds a record; a known one changes only the "
    "fields\n"
    "// that it names. `orrery-tool fields` lists them all.\n"
    "{\"bodies\": {\n"
    "  \"minerva\": {\n"
    "    \"name\": \"Minerva\", \"parent\": \"sun\", \"radius_km\": 5200, \"mass_kg\": 3.4e24,\n"
    "    \"temperature_k\": 275, \"pressure_bar\": 0.8, \"oxygen_share\": 0.12,\n"
    "    \"orbit\": {\"a_au\": 1.25, \"e\": 0.03, \"i_deg\": 2, \"node_deg\": 40, \"peri_deg\": "
    "0,\n"
    "              \"mean_anomaly_deg\": 0, \"epoch_jd\": 2451545.0},\n"
    "    \"look\": {\"surface\": \"ocean\"}\n"
    "  },\n"
    "  // \"mars\": {\"radius_km\": {\"$multiply\": 1.5}},\n"
    "}}\n";

static const char lua_settings[] = "{\n"
                                   "  \"runtime.version\": \"Lua 5.4\",\n"
                                   "  \"workspace.library\": [\".orrery/orrery.lua\"]\n"
                                   "}\n";

static const char editor_settings[] =
    "{\n"
    "  \"files.associations\": {\"*.json\": \"jsonc\"},\n"
    "  \"json.schemas\": [\n"
    "    {\"fileMatch\": [\"/mod.json\"], \"url\": \"./.orrery/mod.schema.json\"},\n"
    "    {\"fileMatch\": [\"/data/**/*.json\"], \"url\": \"./.orrery/data.schema.json\"}\n"
    "  ]\n"
    "}\n";

/* Each has its text, or a function that writes it. The game passes over names with a dot first. */
typedef struct {
    const char *name, *text;
    void (*write)(FILE *file);
} NewFile;

/* From the folder's name, keeping only what an id may hold. */
static void make_id(const char *path, char id[ID_SIZE])
{
    const char *end = path + strlen(path), *name;
    while (end > path && end[-1] == '/')
        end--;
    for (name = end; name > path && name[-1] != '/';)
        name--;
    char last[ORR_OS_NAME_SIZE];
    id_from_name(id, orr_text_format(last, sizeof last, "%.*s", (int)(end - name), name));
    if (!id[0] || strcmp(id, "base") == 0)
        orr_text_copy(id, ID_SIZE, "my-mod");
}

static bool has_files(const char *path)
{
    OrrFolder *folder = orr_os_folder_open(path);
    const char *entry = NULL;
    while (folder && (entry = orr_os_folder_next(folder)) && entry[0] == '.')
        continue;
    orr_os_folder_close(folder);
    return entry != NULL;
}

/* Makes the folders on the way, and never replaces a file. */
static bool write_file(const char *folder, NewFile new_file, OrrError *error)
{
    char path[ORR_OS_PATH_SIZE];
    if (snprintf(path, sizeof path, "%s/%s", folder, new_file.name) >= (int)sizeof path)
        return orr_fail(error, "%.60s...: the path is too long", folder);
    if (!orr_os_make_folders(path, false, error))
        return false;
    FILE *file = orr_os_create(path, ORR_IF_EXISTS_FAIL);
    if (file && new_file.write)
        new_file.write(file);
    bool written = file && (new_file.write || fputs(new_file.text, file) >= 0) && !ferror(file);
    written = file && fclose(file) == 0 && written;
    return written || orr_fail(error, "%s: %s", path, strerror(errno));
}

int new_mod_command(int argc, char **argv)
{
    CliValue folder = {0};
    const CliCommand command = {
        .name = "orrery-tool new-mod",
        .usage = "DIR\nWrites a working mod to start from, in a new or empty folder.",
        .argument = &folder};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;
    if (!folder.given || !folder.text[0])
        return cli_misuse(command.name, "give a folder, as in: my-mod");
    OrrError error;
    char id[ID_SIZE], text[sizeof manifest + 2 * ID_SIZE];
    make_id(folder.text, id);
    if (has_files(folder.text)) {
        orr_fail(&error, "%s: the folder is not empty, so nothing was written", folder.text);
        return cli_fail(&error);
    }
    const NewFile files[] = {
        {"mod.json", orr_text_format(text, sizeof text, manifest, id, id), NULL},
        {"data/bodies.json", bodies, NULL},
        {".orrery/orrery.lua", NULL, reference_write_definitions},
        {".orrery/data.schema.json", NULL, schemas_write_data},
        {".orrery/mod.schema.json", NULL, schemas_write_manifest},
        {".luarc.json", lua_settings, NULL},
        {".vscode/settings.json", editor_settings, NULL}};
    for (size_t i = 0; i < ORR_COUNT(files); i++)
        if (!write_file(folder.text, files[i], &error))
            return cli_fail(&error);
    printf(
        "Wrote the mod \"%s\". See its planet with:\n  orrery --new --focus minerva --mod '%s'\n",
        id, folder.text);
    return cli_finish();
}
