/* Everything that scripts can name. These tables are the bindings, and also make the reference, the
 * editor's definitions and the check of members. Types are written as the Lua language server has
 * them. */
#pragma once

#include "game/script/things.h"

/* `thing.name` or `thing:name(...)`. Either way the function has the thing as its first argument.
 * Those of `orrery` have no thing, and are called with a dot. */
typedef struct {
    uint32_t of; /* a bit for each ThingKind that has it */
    const char *name;
    const char *parameters; /* NULL for a value */
    const char *type;       /* NULL if it gives nothing */
    lua_CFunction function;
    const char *doc;
} Member;

/* Each ends with a NULL name. */
extern const Member common_members[], system_members[], body_members[], colony_members[],
    fleet_members[], ship_members[], empire_members[], relation_members[], command_members[],
    story_members[], person_members[], victory_members[], trait_members[], market_members[],
    orrery_members[];
extern const Member *const member_lists[]; /* of things; then NULL */

/* `hint` may be NULL. */
const Member *api_member(ThingKind kind, const char *name, Hint *hint);

/* One key of a declaration's table, or of a table that a script is given or gives back. In the type
 * of a function, `Subject` stands for whatever the declaration is on. */
typedef struct Key {
    const char *name, *type, *doc; /* a type that ends with ? may be left out */
    const struct Key *items;       /* of a list of tables */
} Key;

struct Reader;

/* `orrery.name{ ... }` */
typedef struct {
    const char *name, *doc;
    const Key *keys; /* then one with no name */
    void (*read)(struct Reader *in);
} Declaration;

extern const Declaration processor_declaration, cells_declaration, field_declaration,
    story_declaration, action_declaration, order_declaration, victory_declaration, mind_declaration,
    hook_declaration, panel_declaration, overlay_declaration;
extern const Declaration *const declarations[]; /* then NULL */

/* Tables that are handed to and fro. */
typedef struct {
    const char *name, *doc;
    const Key *keys;
} Shape;

extern const Shape event_shape, hit_shape, row_shape;
extern const Shape *const shapes[]; /* then NULL */

void api_push_orrery(lua_State *lua);
/* A lua_CFunction, with the place of a declaration as its upvalue. */
int api_declare(lua_State *lua);
int api_disable(lua_State *lua);
int api_data(lua_State *lua);
/* Replaces the text, number or thing on top of the stack with what fills the blank `name`. */
void script_make_phrase_value(lua_State *lua, const char *name);

static inline int give_integer(lua_State *lua, int64_t integer)
{
    lua_pushinteger(lua, integer);
    return 1;
}

static inline int give_number(lua_State *lua, double number)
{
    lua_pushnumber(lua, number);
    return 1;
}

static inline int give_boolean(lua_State *lua, bool boolean)
{
    lua_pushboolean(lua, boolean);
    return 1;
}

/* NULL gives nil. */
static inline int give_text(lua_State *lua, const char *text)
{
    lua_pushstring(lua, text);
    return 1;
}

static inline int give_nil(lua_State *lua)
{
    return give_text(lua, NULL);
}

static inline Thing self(lua_State *lua)
{
    return thing_check(lua, 1, OF_ANY);
}

static inline EmpireId self_empire(lua_State *lua)
{
    return thing_check(lua, 1, OF(EMPIRE)).index;
}

/* Defines a member that is one expression. */
#define READER(function, give, value)   \
    static int function(lua_State *lua) \
    {                                   \
        return give(lua, value);        \
    }
