/* What the mods' scripts are and what they declare. Immutable once read, so any thread. */
#pragma once

#include "game/script/scripts.h"
#include "game/sim/core/world.h"

#include <orrery/script.h>

enum { SCRIPT_RULE_LIMIT = 4096 };

/* What a script can hold, keep saved fields on, and run a processor on. */
typedef enum {
    THING_SYSTEM,
    THING_COLONY,
    THING_FLEET,
    THING_EMPIRE,
    THING_GALAXY,
    THING_KIND_COUNT
} ThingKind;

extern const char *const thing_names[];
extern const Component thing_components[THING_KIND_COUNT];

typedef struct {
    const char *name;  /* "my-mod/scripts/tithe.lua": the same wherever the mod is installed */
    const char *shown; /* as the user would open it */
    const char *mod, *text;
    size_t size;
} ScriptFile;

typedef enum { SCRIPT_HOTLOOP, SCRIPT_BOOKED, SCRIPT_LISTENER, SCRIPT_CELLS } ScriptRuleKind;

typedef struct {
    OrrProcessor processor; /* without its `run` and `context` */
    ScriptRuleKind kind;
    ThingKind on;
    EventKind event;
    uint32_t iterations;
    uint32_t function; /* its number among the rules, in the order of declaring */
    const ScriptFile *file;
    uint32_t line;
} ScriptRule;

typedef struct {
    SavedValue fallback; /* with its name and type */
    ThingKind on;
    double min, max;
} ScriptField;

typedef struct {
    OrrArena arena;
    const OrrMods *mods;
    ScriptFile *files; /* in load order */
    uint32_t file_count;
    ScriptRule *rules; /* by name */
    ScriptField *fields;
    uint32_t rule_count, rule_capacity, field_count, field_capacity;
    uint64_t fingerprint; /* of every file */
} Program;

typedef struct {
    ScriptReportFn *report;
    void *context;
    uint32_t count;
} Faults;

/* Runs every script once and checks what they declare. NULL if there are none, or any fault. */
Program *program_read(const OrrMods *mods, Faults *faults);
void program_destroy(Program *program);

/* "path:line: cause", with the path that the user knows. */
OrrError program_describe(const Program *program, const OrrScriptFault *fault);
ORR_PRINTF(4, 5)
void faults_add(Faults *faults, const ScriptFile *file, uint32_t line, const char *format, ...);

/* Reports each rule that cannot have the place in the schedule that it asks for. */
void program_check_schedule(const Program *program, Faults *faults);

/* "mod:id". An id that already names a mod stays as it is. */
typedef struct {
    char text[SCRIPT_NAME_SIZE];
} ScriptName;
ScriptName script_name(const char *mod, const char *id);

const ScriptRule *program_rule(const Program *program, const char *name);
const ScriptField *program_field(const Program *program, ThingKind on, const char *name);

/* ` Did you mean "x"?`, or nothing. */
typedef struct {
    char text[SCRIPT_NAME_SIZE + 32];
} ScriptHint;
ScriptHint script_hint(const char *best);
/* The place of `name` among `names`, which end with NULL; else -1, with a hint. */
int script_choose(const char *const *names, const char *name, ScriptHint *hint);

/* As orr_text_copy, with a '?' for each byte that is not of a printable UTF-8 character. */
void script_copy_text(char *buffer, size_t size, const char *text);
