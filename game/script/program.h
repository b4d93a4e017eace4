/* What the mods' scripts declare, given the settings of one campaign. Immutable once read, but for
 * what is atomic, so any thread. */
#pragma once

#include "game/script/library.h"
#include "game/sim/core/world.h"

/* Of the mods together. The base game has as many again. */
enum { SCRIPT_RULE_LIMIT = 4096 };

/* What a script can hold. A processor runs on one of the first five, and the first six can keep
 * saved fields. */
typedef enum {
    THING_SYSTEM,
    THING_COLONY,
    THING_FLEET,
    THING_EMPIRE,
    THING_GALAXY,
    THING_BODY,
    THING_POINT,
    THING_SHIP,
    THING_DESIGN,
    THING_CONTACT,
    THING_PERSON,
    THING_KIND_COUNT
} ThingKind;

extern const char *const thing_names[];
extern const Component thing_components[THING_BODY + 1];

/* Those up to SCRIPT_MIND are processors, and share their ids. Each later kind has its own. */
typedef enum {
    SCRIPT_HOTLOOP,
    SCRIPT_BOOKED,
    SCRIPT_LISTENER,
    SCRIPT_CELLS,
    SCRIPT_MIND,
    SCRIPT_STORY,
    SCRIPT_ACTION,
    SCRIPT_ORDER,
    SCRIPT_VICTORY,
    SCRIPT_HOOK,
    SCRIPT_PANEL,
    SCRIPT_OVERLAY,
    SCRIPT_CONSOLE
} ScriptRuleKind;

/* One declaration that has functions. */
typedef struct {
    OrrProcessor processor; /* without its `run` and `context`. Every kind has the name */
    ScriptRuleKind kind;
    ThingKind on;
    EventKind event;
    HookKind hook;
    uint32_t iterations;
    uint32_t function;       /* the number of its first. They follow in the order of its keys */
    const char *record_kind; /* with the record that it adds to the rules; or NULL */
    const void *record;
    const ScriptFile *file;
    uint32_t line;
} ScriptRule;

static inline bool rule_is_a_processor(const ScriptRule *rule)
{
    return rule->kind <= SCRIPT_MIND;
}

typedef struct {
    ValueRule rule;
    ThingKind on;
    const char *mod, *own_id;
    const LabelDef *label; /* NULL unless it is shown */
    bool is_a_bar;
} ScriptField;

/* A parameter of a declared function whose kind of thing is known. */
typedef struct {
    const ScriptFile *file;
    uint32_t line;
    const char *name, *type;
} TypedName;

typedef struct {
    const char *name;
    const ScriptFile *file;
    uint32_t line;
} Disabled;

/* Enough for a campaign on a few workers, its forecast and its screens. */
enum { SPARE_RUNNER_LIMIT = 6 };

typedef struct Program {
    OrrArena arena;
    const Rules *game;
    const Library *library;
    const SavedValue *settings; /* for each of the rules' */
    ScriptRule *rules;          /* the processors by name, then the rest as they were declared */
    ScriptField *fields;
    TypedName *typed;
    Disabled *disabled;
    const PhrasedWords *phrased;
    uint32_t rule_count, field_count, typed_count, disabled_count;
    uint32_t rule_capacity, field_capacity, typed_capacity, disabled_capacity;
    _Atomic uint32_t users;
    _Atomic(struct Runner *) spares[SPARE_RUNNER_LIMIT];
} Program;

/* Runs every script once and checks what they declare, unless the last program that was read had
 * these settings: then that is shared, with its Lua states. `settings` is NULL for the defaults. It
 * gives a program even after a fault. */
const Program *program_acquire(const Rules *rules, const ModSettings *settings, Faults *faults);
/* Takes NULL. */
void program_release(const Program *shared);

/* An idle runner, which has the scripts loaded if there is such a one; and its return. */
struct Runner *program_take_runner(const Program *program);
void program_return_runner(struct Runner *runner);

/* Reports each rule that cannot have the place in the schedule that it asks for, and each name to
 * disable that is not there. */
void program_check_schedule(const Program *program, Faults *faults);

/* Reports the mistyped members that can be told from the text of the scripts. */
void program_lint(const Program *program, Faults *faults);

/* Any kind of processor stands for them all. */
const ScriptRule *program_rule(const Program *program, ScriptRuleKind kind, const char *name);
const ScriptField *program_field(const Program *program, ThingKind on, const char *name);
bool program_disables(const Program *program, const char *processor);

/* The processors that the scripts' stories, orders and victories need, then NULL. */
extern const OrrProcessor *const script_processors[];
