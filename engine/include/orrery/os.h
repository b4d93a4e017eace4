/* What differs between operating systems: files, folders, the locale and signals. Any thread.
 * Paths are UTF-8, with "/" between their parts, and files are bytes, with no change to the ends of
 * lines. A call that fails and takes no OrrError sets errno. */
#pragma once

#include <orrery/base.h>
#include <orrery/date.h>

#include <stdio.h>

ORR_BEGIN_DECLS

/* Room for a path, and for one name in it. Windows's PATH_MAX is too short for either. */
enum { ORR_OS_PATH_SIZE = 4096, ORR_OS_NAME_SIZE = 768 };

typedef enum {
    ORR_PATH_NONE, /* errno says why */
    ORR_PATH_FILE,
    ORR_PATH_FOLDER,
    ORR_PATH_LINK,
    ORR_PATH_OTHER /* a pipe or a device */
} OrrPathKind;

typedef struct {
    OrrPathKind kind;
    uint64_t size, device, number; /* the last two tell one file from another */
    /* Since 1970. A copy may keep its original's `written_ns`, but never its `changed_ns`. */
    int64_t written_ns, changed_ns;
} OrrPathInfo;

/* The first follows a link, and the second describes the link itself. */
OrrPathInfo orr_os_path(const char *path);
OrrPathInfo orr_os_link(const char *path);
bool orr_os_may_read(const char *path);
bool orr_os_may_write(const char *path);

/* As fopen for reading, but a pipe that nothing writes to reads as empty, and does not wait for
 * ever. */
FILE *orr_os_open(const char *path);

typedef enum { ORR_IF_EXISTS_EMPTY, ORR_IF_EXISTS_FAIL } OrrIfExists;

/* As fopen for writing, for a file that is written bit by bit. */
FILE *orr_os_create(const char *path, OrrIfExists if_exists);

/* The first `limit` bytes and one more, if there are that many, so that the caller can tell.
 * Release them with free(). NULL with an error that names the path. */
ORR_NODISCARD void *orr_os_read(const char *path, size_t limit, size_t *size, OrrError *error);

typedef enum {
    ORR_FILE_LASTING, /* waits for the disk, so that it is whole after a power cut too */
    ORR_FILE_PASSING  /* for one that is written again and again, and is worth nothing afterwards */
} OrrFileLife;

/* Writes beside `path`, under a name that ends in ".part", and renames that. So whatever happens,
 * `path` is either as it was or whole. Gives 0 or an errno. */
ORR_NODISCARD int orr_os_replace(const char *path, const void *bytes, size_t size,
                                 OrrFileLife life);

/* Adds to a file that exists, and waits for the disk. Gives 0 or an errno. */
ORR_NODISCARD int orr_os_append(const char *path, const void *bytes, size_t size);

/* Never a folder. */
bool orr_os_remove(const char *path);
/* It takes the place of any file at `new_path`. */
bool orr_os_rename(const char *path, const char *new_path);

typedef struct OrrFolder OrrFolder;

ORR_NODISCARD OrrFolder *orr_os_folder_open(const char *path);
/* The names in it, in no order and without "." and "..", then NULL. Each lasts until the next. */
const char *orr_os_folder_next(OrrFolder *folder);
/* Waits for any other program that has locked it. Closing it unlocks it. */
void orr_os_folder_lock(OrrFolder *folder);
void orr_os_folder_close(OrrFolder *folder);

/* Whether a file or folder of that name is what editors, file managers and version control leave
 * behind, such as ".git", "notes.txt~" or "Thumbs.db". */
bool orr_os_is_litter(const char *name);

/* Makes every folder that is named before the last slash of `path`. */
ORR_NODISCARD bool orr_os_make_folders(const char *path, bool for_this_user_alone, OrrError *error);

typedef enum { ORR_USER_SETTINGS, ORR_USER_DATA, ORR_USER_LOGS } OrrUserFolder;

typedef struct {
    const char *program;  /* names its folder in each of the user's, such as "my-game" */
    const char *portable; /* optional: one folder to use in place of all three */
} OrrUserDef;

/* Writes where the program keeps `name`, such as "saves/first.save", and makes the folders that
 * lead to it. A name that ends in a slash is a folder: it is made too, and written without that. */
ORR_NODISCARD bool orr_os_user_path(OrrUserDef user, OrrUserFolder which, const char *name,
                                    char *path, size_t size, OrrError *error);

/* Until it is left, this thread reads and writes numbers with a full stop, whatever locale the
 * program has set. */
typedef struct OrrLocale OrrLocale;
ORR_NODISCARD OrrLocale *orr_os_enter_plain_locale(void);
void orr_os_leave_plain_locale(OrrLocale *before);

/* The user's language as the system names it, such as "pt_BR.UTF-8"; "" if it names none. */
const char *orr_os_language(void);

/* A moment, in seconds since 1970, on the user's clock. */
OrrDate orr_os_local_date(int64_t seconds);

/* Not zeroed, and never NULL. `size` is a multiple of `alignment`. free() cannot release it. */
ORR_NODISCARD void *orr_os_alloc_aligned(size_t alignment, size_t size);
void orr_os_free_aligned(void *memory);

uint64_t orr_os_process_id(void);
bool orr_os_is_terminal(FILE *stream);

/* From now on, closing the terminal or logging off Windows ends the program as SIGTERM does, unless
 * nohup has said to ignore that; and a message with nowhere to go does not end it. */
void orr_os_outlive_terminal(void);

ORR_END_DECLS
