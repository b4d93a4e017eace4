/* The files of one mod, for kinds of file that add up rather than override. Any thread. */
#include "engine/data/mod_set.h"

static const ArchiveFile *file_at(const OrrMods *mods, uint32_t mod, uint32_t index)
{
    ORR_ASSERT(mod < mods->mod_count, "there is no mod %u", mod);
    const Archive *archive = &mods->mods[mod]->archive;
    return index < archive->file_count ? &archive->files[index] : NULL;
}

OrrModsEntry orr_mods_own_file(const OrrMods *mods, uint32_t mod, uint32_t index)
{
    const ArchiveFile *file = file_at(mods, mod, index);
    return file ? (OrrModsEntry){file->key, file->shown, file->size} : (OrrModsEntry){0};
}

bool orr_mods_read_own_file(const OrrMods *mods, uint32_t mod, uint32_t index, OrrFile *file,
                            OrrError *error)
{
    const ArchiveFile *found = file_at(mods, mod, index);
    ORR_ASSERT(found, "mod %u has no file %u", mod, index);
    *file = (OrrFile){0};
    return orr_archive_read(found, file, error);
}
