/* What the screens share with the command that answers a story, and the values that one is told
 * with. The functions raise Lua errors. */
#pragma once

#include "game/script/things.h"

/* A story's functions are its example, and then these for each choice. */
enum { STORY_EXAMPLE };
typedef enum { CHOICE_RUN, CHOICE_WEIGHT, CHOICE_ALLOWED, CHOICE_FUNCTIONS } ChoiceFunction;

static inline uint32_t story_function(uint32_t choice, ChoiceFunction function)
{
    return 1 + choice * CHOICE_FUNCTIONS + function;
}

/* Calls the `allowed` on the stack, if it is not nil, and leaves its second result there. */
bool story_ask_if_allowed(lua_State *lua, const Call *call, const Story *story);

/* From the table at that place on the stack, or nil. */
void story_read_values(lua_State *lua, int table, Story *story);
void story_push_values(lua_State *lua, const Story *story);
bool story_has_same_values(const Story *one, const Story *other);
