/* The player's folder of saves: what its files are called, and the list of them. Any thread. */
#pragma once

#include "game/campaign/play.h"
#include "game/link/saves.h"

enum { AUTOSAVE_COUNT = 3, SAVE_PATH_SIZE = 4096 + 256 };

/* Where a named or a quick save goes. Whatever a title holds, it names one file in the folder. */
void save_folder_path(const char *folder, SaveKind kind, const char *title,
                      char path[SAVE_PATH_SIZE]);

/* Whether `path` is in the folder, and has the name of that kind. */
bool save_folder_holds(const char *folder, SaveKind kind, const char *path);

/* A campaign as text, with all that a job needs to give it a name and write it. */
typedef struct {
    OrrSaveWriter *writer;
    SaveKind kind;
    char title[NAME_SIZE];
    uint64_t seed;
    Lineage lineage;
    char path[SAVE_PATH_SIZE]; /* where it went; for SAVE_LATEST also where it is to, or empty */
    bool is_lean;              /* it fitted only without the keyframes that can be done without */
} CapturedSave;

/* On the thread that has the play. */
CapturedSave save_folder_capture(Play *play, SaveKind kind, const char *title);

/* An automatic save takes the place of one of its kind that it has grown from, or else gets a new
 * number, as SAVE_LATEST does if it has no path. Whether or not this succeeds, the writer is
 * destroyed and set to NULL. */
ORR_NODISCARD bool save_folder_commit(const char *folder, CapturedSave *save, OrrError *error);

/* Reads each file's header and proves its checksum. It also removes what killed saves left behind
 * long ago. The list lives in `arena`. */
SaveList save_folder_list(const char *folder, const Content *content, OrrArena *arena);
