/* A sandbox for Lua 5.4 in which a call always ends, and always gives the same result.
 *
 * Scripts are run once, to define things, and the sandbox is then sealed: from then on no call can
 * leave anything behind for the next, so the state of a game is wholly the host's. The host binds
 * its functions with Lua's own C API, and gives its objects to scripts as light userdata, which
 * `pairs` orders by value. Their metatable is the host's to set. One thread at a time uses a
 * sandbox. */
#pragma once

#include <orrery/random.h>

ORR_BEGIN_DECLS

struct lua_State;
typedef struct OrrScript OrrScript;

enum {
    ORR_SCRIPT_STRING_LIMIT = 16384, /* bytes in one string */
    ORR_SCRIPT_DEPTH_LIMIT = 200,    /* calls within calls */
    ORR_SCRIPT_SOURCE_LIMIT = 1 << 20
};

/* What one call may use; zero allows nothing. Library functions are charged instructions for their
 * work. Memory is all that the call asks for, collected or not, so that the limit does not depend
 * on the collector. */
typedef struct {
    int64_t instructions;
    size_t memory_bytes;
} OrrScriptLimits;

typedef struct {
    char file[256];        /* the name given to orr_script_load; empty if it is no one file's */
    uint32_t line, column; /* from 1, or 0. Only a syntax error has a column */
    /* It ran out of memory. Lua's own housekeeping counts towards that, so this one limit can trip
     * a little sooner or later: keep `line`, and what the call did, out of a game's outcome. */
    bool out_of_memory;
    char cause[512]; /* one line, but a script can put any other bytes in it */
} OrrScriptFault;

typedef struct {
    /* The stream for math.random, asked for at each use; NULL where there is none to be had. */
    OrrRandom *(*random)(void *context);
    /* Takes each line that a script prints. Either function may be NULL. */
    void (*print)(void *context, const char *file, uint32_t line, const char *text);
    void *context;
} OrrScriptDef;

/* A sandbox with no scripts in it: load them within orr_script_call. */
OrrScript *orr_script_create(const OrrScriptDef *def);
void orr_script_destroy(OrrScript *script);

/* The only way in: runs `body`, a lua_CFunction, under the limits and in the C locale. Fails if it
 * raises an error, passes a limit, or changes a variable that was sealed, which is then put back.
 * `fault` may be NULL. The sandbox can be used again either way. Everything below is for `body` and
 * what it calls. */
ORR_NODISCARD bool orr_script_call(OrrScript *script, int (*body)(struct lua_State *lua),
                                   OrrScriptLimits limits, OrrScriptFault *fault);

/* Gives OrrScriptDef.context. */
void *orr_script_context(struct lua_State *lua);

/* Pushes a new table of globals that holds the safe part of Lua's library. */
void orr_script_push_globals(struct lua_State *lua);

/* Pushes a file as a function whose globals are the table at `globals`, or raises an error. The
 * source is text in UTF-8, never bytecode. */
void orr_script_load(struct lua_State *lua, const char *name, const char *source, size_t size,
                     int globals);

/* What orr_script_load has made of a file, so that other sandboxes need not compile it. */
typedef struct {
    char *bytes; /* release with free() */
    size_t size;
} OrrScriptCode;

/* Of the function on top of the stack, which orr_script_load has just pushed. */
OrrScriptCode orr_script_compiled(struct lua_State *lua);

/* As orr_script_load. The code is trusted, so it must never come from a file. */
void orr_script_load_compiled(struct lua_State *lua, OrrScriptCode code, int globals);

/* Makes the value at `index` constant, with every table and variable that can be reached from it.
 */
void orr_script_seal(struct lua_State *lua, int index);

/* Pushes an array of the keys of the table at `index` in the order of `pairs`: false, true,
 * numbers, strings byte by byte, then light userdata. Raises an error if it has a key of another
 * type. */
void orr_script_push_keys(struct lua_State *lua, int index);

/* Counts the work of a host's function against the limit, and raises an error past it. */
void orr_script_charge(struct lua_State *lua, int64_t instructions);

/* Where the innermost script is; only `file` and `line` are filled. */
OrrScriptFault orr_script_where(struct lua_State *lua);

ORR_END_DECLS
