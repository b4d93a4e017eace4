/* The scripts within one campaign. Each function is for the thread that has the system that it is
 * given. */
#pragma once

#include "game/script/runner.h"

const Program *scripts_program(const Sim *sim);

/* Makes the call in any idle Lua state. Gives false if its rule has been stopped, or fails now and
 * so is stopped. */
bool scripts_call(Call *call);
/* The same, but a fault is only described. */
ORR_NODISCARD bool scripts_try(Call *call, OrrScriptFault *fault);

/* An action or a story's choice is being carried out. It may not set off another. */
bool scripts_are_answering(const Sim *sim);

/* Has a rule's processor hear of an event within this second. */
void scripts_book_listener(OrrSystem *system, const char *processor, EmpireId empire,
                           const Event *event);
/* For that processor. False if a save has booked it for something else. */
bool scripts_take_event(OrrSystem *system, OrrEntity entity, PendingEvent *pending);

/* Each is in the file of its subject. */
void cells_run(const ScriptRule *rule, OrrSystem *shared);
void minds_run(const ScriptRule *rule, OrrSystem *shared, EmpireId empire);
void minds_hear_refusal(const Call *call, Reason refusal);
double hooks_adjust(OrrSystem *system, const Hook *hook);
void events_call(lua_State *lua, Call *call); /* its context is a PendingEvent */
extern const OrrProcessor story_arrival_processor, story_processor, script_order_processor,
    progress_processor;
