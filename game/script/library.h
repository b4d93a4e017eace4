/* The mods' script files, compiled. Immutable once the content is shared, but for what is atomic,
 * so any thread. */
#pragma once

#include "game/script/scripts.h"

#include <orrery/script.h>

typedef struct {
    const char *name;  /* "my-mod/scripts/tithe.lua": the same wherever the mod is installed */
    const char *shown; /* as the user would open it */
    const char *mod, *text;
    size_t size;
    OrrScriptCode code;
} ScriptFile;

typedef struct Library {
    OrrArena arena;
    ScriptFile *files; /* in load order */
    uint32_t file_count;
    uint64_t fingerprint;             /* of every file */
    _Atomic(struct Program *) latest; /* for program_acquire; or NULL */
} Library;

typedef struct {
    ScriptReportFn *report;
    void *context;
    uint32_t count;
} Faults;

/* Keeps the first in `error`. */
Faults faults_into(OrrError *error);
void faults_report(Faults *faults, const char *message);
ORR_PRINTF(4, 5)
void faults_add(Faults *faults, const ScriptFile *file, uint32_t line, const char *format, ...);

/* The files, not yet compiled. */
Library *library_read(const OrrMods *mods, Faults *faults);
void library_destroy(const Library *library);

/* NULL if there is none of that name. */
const ScriptFile *library_file(const Library *library, const char *name);

/* "path:line: cause", with the path that the user knows. */
OrrError library_describe(const Library *library, const OrrScriptFault *fault);

/* "mod:id". An id that already names a mod stays as it is. */
typedef struct {
    char text[SCRIPT_NAME_SIZE];
} ScriptName;
ScriptName script_name(const char *mod, const char *id);

/* As orr_text_copy, with a '?' for each byte that is not of a printable UTF-8 character. The second
 * also keeps line breaks, and the marks of phrases. */
void script_copy_text(char *buffer, size_t size, const char *text);
void script_copy_words(char *buffer, size_t size, const char *text);
