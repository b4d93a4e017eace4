/* orrery-tool check: every fault in a mod that can be found without playing it. */
#include "game/tool/commands.h"

#include <orrery/image.h>

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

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

static uint32_t big_endian(const unsigned char *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* The decoder ignores them, so a damaged PNG can load as a wrong picture. */
static bool png_checksums_hold(OrrFile file)
{
    enum { SIGNATURE = 8, FRAME = 12 };
    if (file.size < SIGNATURE || memcmp(file.bytes, "\x89PNG", 4) != 0)
        return true;
    for (size_t at = SIGNATURE; at + FRAME <= file.size;) {
        uint32_t length = big_endian(file.bytes + at);
        if (length > file.size - at - FRAME ||
            crc32(0, file.bytes + at + 4, length + 4) != big_endian(file.bytes + at + 8 + length))
            return false;
        at = memcmp(file.bytes + at + 4, "IEND", 4) == 0 ? file.size : at + length + FRAME;
    }
    return true;
}

static bool check_image(const OrrMods *mods, OrrModsEntry entry, OrrError *error)
{
    OrrFile file;
    OrrImage image = {0};
    bool sound = orr_mods_read_file(mods, entry.path, &file, error) &&
                 orr_image_decode(entry.shown, file.bytes, file.size, &image, error) &&
                 (png_checksums_hold(file) ||
                  orr_fail(error, "%s: the image is damaged: a checksum is wrong", entry.shown));
    free(image.pixels);
    free(file.bytes);
    return sound;
}

static bool is_image(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending && (strcmp(ending, ".png") == 0 || strcmp(ending, ".jpg") == 0 ||
                      strcmp(ending, ".jpeg") == 0);
}

static void check_images(const OrrMods *mods, Faults *faults)
{
    uint32_t count;
    OrrError error, cause;
    OrrModsEntry *entries = orr_mods_list(mods, "", &count);
    for (uint32_t i = 0; i < count; i++)
        if (is_image(entries[i].path) && !check_image(mods, entries[i], &error))
            report(faults, error.message);
    free(entries);

    const char *id;
    json_t *body;
    json_object_foreach(orr_mods_records(mods, "bodies"), id, body) {
        for (const char *const *field = (const char *const[]){"map", "night_map", NULL}; *field;
             field++) {
            const char *path = json_string_value(json_object_get(body, *field));
            if (path && path[0] && !orr_mods_check_file(mods, path, &cause) &&
                !orr_mods_fail(mods, "bodies", id, *field, &error, "%s", cause.message))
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
        "Lists every fault in a mod's data, strings, images, catalogues and scripts.\n"
        "Give the mods that it requires, other than the base game, with --mod.",
        NULL, game_flags_table(&game), .argument = &mod};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;
    if (!mod.given || game.mods.count == CLI_LIST_LIMIT)
        return cli_misuse(command.name, "give a mod's folder or zip");
    game.mods.items[game.mods.count++] = mod.text;

    Faults faults = {json_object(), 0};
    OrrMods *mods = content_check(&(ContentDef){game.mods.items, game.mods.count},
                                  (OrrFaultListener){report, &faults});
    if (mods) {
        check_images(mods, &faults);
        sim_check_scripts(mods, report, &faults);
        orr_mods_close(mods);
    }
    json_decref(faults.told);
    if (faults.count > FAULTS_SHOWN)
        orr_log("and %zu more", faults.count - FAULTS_SHOWN);
    if (faults.count > 0)
        return STATUS_BAD_INPUT;
    printf("%s: no faults\n", mod.text);
    return cli_finish();
}
