/* What a manifest says of its mod, which can be read without the mods that it needs. Any thread. */
#include "engine/data/mod_set.h"

#include <stdlib.h>
#include <string.h>

OrrModInfo orr_manifest_describe(const Manifest *manifest, OrrArena *arena)
{
    const char **ids = orr_arena_alloc(arena, manifest->requires_count + 1, sizeof *ids);
    for (uint32_t i = 0; i < manifest->requires_count; i++)
        ids[i] = orr_arena_text_part(arena, manifest->requires[i],
                                     strcspn(manifest->requires[i], " <=>"));
    return (OrrModInfo){.id = orr_arena_text(arena, manifest->id),
                        .name = orr_arena_text(arena, manifest->name),
                        .version = orr_arena_text(arena, manifest->version),
                        .description = orr_arena_text(arena, manifest->description),
                        .author = orr_arena_text(arena, manifest->author),
                        .required_ids = ids,
                        .required_count = manifest->requires_count};
}

bool orr_mods_peek(const char *path, OrrArena *arena, OrrModInfo *info, OrrError *error)
{
    Mod *mod = orr_alloc(1, sizeof *mod);
    bool read = orr_archive_open(&mod->archive, path, error) && orr_manifest_read(mod, error);
    if (read)
        *info = orr_manifest_describe(&mod->manifest, arena);
    orr_archive_close(&mod->archive);
    json_decref(mod->declared);
    free(mod);
    return read;
}
