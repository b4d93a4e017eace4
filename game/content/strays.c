#include "game/content/strays.h"

#include <string.h>

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Where the file should be, or NULL if it is there or is of no kind that the game reads. */
static const char *advice_for(const char *path)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    const char *json = strstr(name, ".json"), *lua = strstr(name, ".lua");
    if (starts_with(path, "catalogs/") || strcmp(path, "mod.json") == 0)
        return NULL;
    if (lua && (!starts_with(path, "scripts/") || strcmp(strrchr(name, '.'), ".lua") != 0))
        return "scripts are read from scripts/, and end in .lua";
    if (!json)
        return NULL;
    bool ends_well = strcmp(strrchr(name, '.'), ".json") == 0;
    if (starts_with(path, "strings"))
        return ends_well && starts_with(path, "strings/") && slash > path + strlen("strings/")
                   ? NULL
                   : "strings are read from strings/en/ or the folder of another language, and end "
                     "in .json";
    return ends_well && starts_with(path, "data/")
               ? NULL
               : "records are read from data/, and end in .json";
}

void strays_tell(const OrrMods *mods)
{
    for (uint32_t mod = 0; mod < orr_mods_count(mods); mod++) {
        OrrModsEntry file;
        for (uint32_t i = 0; (file = orr_mods_own_file(mods, mod, i)).path; i++) {
            const char *advice = advice_for(file.path);
            if (advice)
                orr_log("%s: note: the game does not read this file: %s", file.shown, advice);
        }
    }
}
