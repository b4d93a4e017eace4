/* The game as scripts hold it. A thing is a light userdata, so it costs no memory, equals itself
 * and can be a key. The functions that take a lua_State raise Lua errors. */
#pragma once

#include "game/script/runner.h"

typedef enum { MEMBER_VALUE, MEMBER_METHOD } MemberKind;

/* `thing.name` or `thing:name(...)`. Either way the function has the thing as its first argument.
 */
typedef struct {
    ThingKind of;
    const char *name;
    MemberKind kind;
    lua_CFunction function;
} Member;

/* Each ends with a NULL name. */
extern const Member reading_members[], changing_members[], commanding_members[];

/* Gives things their metatable. */
void things_open(lua_State *lua);

int thing_push(lua_State *lua, Thing thing);
/* THING_KIND_COUNT stands for any kind. */
Thing thing_check(lua_State *lua, int argument, ThingKind kind);

/* The thing that an entity is. False if it is not of that kind. */
bool thing_of(OrrSystem *system, OrrEntity entity, ThingKind kind, Thing *thing);
Holder thing_holder(const Sim *sim, Thing thing);

/* These fail if the thing is in a system that is out of the call's reach. */
Holder thing_reach(lua_State *lua, Thing thing);
ColonyRef thing_check_colony(lua_State *lua, int argument);
FleetRef thing_check_fleet(lua_State *lua, int argument);
/* Of a colony, a fleet, or any system. */
Place thing_check_place(lua_State *lua, int argument);

const Empire *thing_check_empire(lua_State *lua, int argument);

/* Pushes the name of a thing, or of a body. */
int thing_push_name(lua_State *lua, Thing thing);
int thing_push_body_name(lua_State *lua, SystemId system, BodyId body);

/* Fails while the scripts load, when there is no game yet. */
Sim *script_sim(lua_State *lua);

/* Charges for a change, and fails where none may be made. */
Transaction *script_begin_change(lua_State *lua);

/* The place of the argument among `names`, which end with NULL, or among the ids of records. */
int script_check_name(lua_State *lua, int argument, const char *what, const char *const *names);
int32_t script_check_record(lua_State *lua, int argument, const char *what, const char *kind);

/* In words. */
int script_push_name(lua_State *lua, const Name *name);

/* commands.c: `empire:command{...}`. */
int script_command(lua_State *lua);

/* saved.c: `thing.saved.name`, with the thing, the name and any new value on the stack. */
int saved_read(lua_State *lua);
int saved_write(lua_State *lua);
/* Turns the value at `index` into one for that field. NULL, or what the value should have been. */
const char *saved_convert(lua_State *lua, int index, const ScriptField *field, SavedValue *value);
const SavedValue *saved_get(Holder holder, const ScriptField *field);
void saved_set(Runner *runner, Holder holder, ThingKind on, const SavedValue *value);
