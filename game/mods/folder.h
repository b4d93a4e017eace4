/* The player's mods folder on disk: what is in it, what is disabled, and whether anything has been
 * edited. Any thread. */
#pragma once

#include <orrery/base.h>

typedef struct {
    const char **items; /* sorted */
    uint32_t count;
} FolderNames;

/* Its folders and archives. A folder that cannot be read has none. */
FolderNames mods_folder_list(const char *folder, OrrArena *arena);

/* The choice is kept in the folder's disabled.txt, a name to a line. */
bool mods_folder_is_disabled(const char *folder, const char *name);
ORR_NODISCARD bool mods_folder_set_disabled(const char *folder, const char *name, bool disabled,
                                            OrrError *error);
