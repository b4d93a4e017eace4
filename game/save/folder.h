/* The player's folder of saves: what its files are called, and the list of them. Any thread. */
#pragma once

#include "game/content/content.h"
#include "game/protocol/saves.h"

enum { AUTOSAVE_COUNT = 3, SAVE_PATH_SIZE = 4096 + 256 };

/* Where the next save of that kind goes. Whatever a title holds, it names one file in the folder.
 */
void save_folder_path(const char *folder, SaveKind kind, const char *title, uint64_t seed,
                      char path[SAVE_PATH_SIZE]);

/* Reads each file's header and proves its checksum. It also removes what killed saves left behind
 * long ago. The list lives in `arena`. */
SaveList save_folder_list(const char *folder, const Content *content, OrrArena *arena);
