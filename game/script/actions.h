/* What the screens share with the command that takes an action. */
#pragma once

#include "game/script/things.h"

/* What has a card. */
#define OF_SUBJECTS (OF(SYSTEM) | OF(COLONY) | OF(FLEET) | OF(EMPIRE) | OF(BODY))

ThingKind subject_thing_kind(SubjectKind kind);

/* An action's functions. */
enum { ACTION_ALLOWED, ACTION_RUN };

typedef struct {
    EmpireId empire;
    Subject on;
} Press;

/* A Call's `run`, whose context is a Press. It leaves the function's second result on the stack. */
void action_call(lua_State *lua, Call *call);
