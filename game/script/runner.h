/* One Lua state with every script loaded in it, and the call that it is making. Each star system
 * has its own, as has the shared system, and it belongs to the thread that has that system. */
#pragma once

#include "game/script/program.h"
#include "game/script/transaction.h"

#include <lauxlib.h>
#include <lua.h>

/* Valid for one call, in which no colony or fleet comes or goes. */
typedef struct {
    ThingKind kind;
    SystemId system; /* 0 for an empire and the galaxy */
    uint32_t index;  /* among the components of its kind */
    bool fields;     /* stands for `thing.saved` */
} Thing;

typedef struct Runner Runner;

struct Runner {
    const Program *program;
    OrrScript *sandbox; /* NULL until it is first needed */

    /* While loading. A draft is there only the first time, to take the declarations. */
    const ScriptFile *loading;
    uint32_t function_count;
    Program *draft;
    Faults *faults;

    /* While a rule runs. In the shared system it has the whole galaxy in reach. */
    OrrSystem *host;
    const ScriptRule *rule;
    int (*push_arguments)(lua_State *lua, Runner *runner);
    const void *arguments;
    double result; /* of a cell function */
    OrrRandom random;
    Transaction transaction;
};

static inline Runner *runner_of(lua_State *lua)
{
    return orr_script_context(lua);
}

static inline bool runner_has_galaxy(const Runner *runner)
{
    return orr_system_index(runner->host) == ORR_SHARED;
}

ORR_NODISCARD bool runner_load_file(Runner *runner, const ScriptFile *file, OrrScriptFault *fault);
ORR_NODISCARD bool runner_seal(Runner *runner, OrrScriptFault *fault);
void runner_release(Runner *runner);

/* Calls the function of `runner->rule`, loading the scripts first if need be. A call that fails has
 * changed nothing. */
ORR_NODISCARD bool runner_call(Runner *runner, OrrScriptFault *fault);

/* Keeps the function on top of the stack, which it pops, and gives its number. */
uint32_t runner_keep_function(lua_State *lua);

/* declarations.c: orrery.processor, orrery.cells and orrery.field. */
extern const luaL_Reg script_declarations[];

/* cells.c */
ORR_NODISCARD bool script_run_cells(Runner *runner, OrrScriptFault *fault);

/* events.c: `arguments` is a PendingEvent. */
int script_push_event(lua_State *lua, Runner *runner);
