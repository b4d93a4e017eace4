/* What a manifest says of its mod, which can be read without the mods that it needs. Any thread. */
#include "engine/data/mod_set.h"

#include <stdlib.h>
#include <string.h>

static const char *keep(OrrArena *arena, const char *text, size_t length)
{
    return memcpy(orr_arena_alloc(arena, length + 1, 1), text, length);
}

OrrModInfo orr_manifest_describe(const Manifest *manifest, OrrArena *arena)
{
    const char **ids = orr_arena_alloc(arena, manifest->requires_count + 1, sizeof *ids);
    for (uint32_t i = 0; i < manifest->requires_count; i++)
        ids[i] = keep(arena, manifest->requires[i], strcspn(manifest->requires[i], " <=>"));
    return (OrrModInfo){.id = keep(arena, manifest->id, strlen(manifest->id)),
                        .name = keep(arena, manifest->name, strlen(manifest->name)),
                        .version = keep(arena, manifest->version, strlen(manifest->version)),
                        .description =
                            keep(arena, manifest->description, strlen(manifest->description)),
                        .author = keep(arena, manifest->author, strlen(manifest->author)),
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
    free(mod);
    return read;
}
