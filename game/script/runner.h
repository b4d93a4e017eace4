/* One Lua state with every script loaded in it, and the call that it is making. A state is sealed
 * and keeps nothing between calls, so any will do for any call: a campaign has only as many as run
 * at once. One thread at a time. */
#pragma once

#include "game/script/program.h"
#include "game/script/transaction.h"

#include <lauxlib.h>
#include <lua.h>

/* Valid for one call, in which no colony or fleet goes. */
typedef struct {
    ThingKind kind;
    uint32_t system; /* of a design or a person, its owner; 0 for an empire and the galaxy */
    uint32_t index;  /* its id; or its place among its system's components or its snapshot's */
    uint32_t part;   /* of a ship, its place in the fleet that `index` is */
    bool fields;     /* stands for `thing.saved` */
} Thing;

typedef struct Call Call;

struct Call {
    const ScriptRule *rule;
    uint32_t function; /* among the rule's */
    /* Where it runs. In the shared system it reaches the whole galaxy. NULL for the screens. */
    OrrSystem *host;
    const Snapshot *snapshot; /* all that it may see; NULL for the truth */
    bool is_pure;             /* it may change nothing */
    bool is_brief;            /* it has the limits of one system, wherever it runs */

    /* Has the function on the stack, and calls it as it will. It may raise an error. */
    void (*run)(lua_State *lua, Call *call);
    void *context;
    Thing thing;
    double result;
};

typedef struct Runner {
    const Program *program;
    OrrScript *sandbox; /* NULL until it is first needed */

    /* While loading. A draft is there only to take the declarations. */
    const ScriptFile *loading;
    uint32_t function_count;
    Program *draft;
    Faults *faults;
    Library *to_compile;

    Call *call;
    OrrRandom random;
    Transaction transaction;
} Runner;

static inline Runner *runner_of(lua_State *lua)
{
    return orr_script_context(lua);
}

static inline bool call_has_galaxy(const Call *call)
{
    return call->host && orr_system_index(call->host) == ORR_SHARED;
}

static inline OrrTime call_date(const Call *call)
{
    return call->snapshot ? call->snapshot->date : orr_system_date(call->host);
}

ORR_NODISCARD bool runner_load_file(Runner *runner, const ScriptFile *file, OrrScriptFault *fault);
ORR_NODISCARD bool runner_seal(Runner *runner, OrrScriptFault *fault);
void runner_release(Runner *runner);
/* Compiles the file, and runs nothing. */
void runner_check_syntax(const Library *library, const ScriptFile *file, Faults *faults);

/* Loads the scripts first if need be. A call that fails has changed nothing, and the fault has a
 * file and a line. */
ORR_NODISCARD bool runner_call(Runner *runner, Call *call, OrrScriptFault *fault);

/* Keeps the value on top of the stack, which it pops, under the next number. */
void runner_keep_function(lua_State *lua);
void runner_push_function(lua_State *lua, uint32_t number);
/* Pushes a new table of globals, with `orrery` in it. */
void runner_push_globals(lua_State *lua);

/* For a Call's `run`: calls the function with the arguments on the stack, and then the date. */
void call_with_date(lua_State *lua, const Call *call, int arguments, int results);
/* A Call's `run` that gives the function `thing` and the date. */
void call_on_thing(lua_State *lua, Call *call);

/* For `print`, which the console shows. */
void console_print(Runner *runner, const char *text);
