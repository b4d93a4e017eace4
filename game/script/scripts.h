/* The mods' scripts. A campaign without any never starts Lua. */
#pragma once

#include "game/content/content.h"
#include "game/sim/sim.h"

/* Takes one line: "path:line: cause", or "path:line:column: cause" for a syntax error. */
typedef void ScriptReportFn(void *context, const char *fault);

/* Compiles the scripts once for every campaign to come, and adds what they declare to the rules.
 * Before the content is shared, and before a sim is given script_extension. */
ORR_NODISCARD bool scripts_compile(Content *content, OrrError *error);
/* content_load, and then that. */
ORR_NODISCARD Content *scripts_load_content(const ContentDef *def, OrrError *error);

/* As scripts_compile, but it reports every fault, and the mistyped members that it can find without
 * running anything. Gives their number. */
uint32_t scripts_check(Content *content, ScriptReportFn *report, void *context);

extern const SimExtension script_extension;

/* Tells a mod that it is new to a loaded campaign, if it listens for that. Between ticks. */
void scripts_tell_mod_added(Sim *sim, const char *mod);

/* Reports each function of a script that has failed, and been stopped, since the campaign was begun
 * or loaded, and gives their number. Between ticks. */
uint32_t scripts_faults(const Sim *sim, ScriptReportFn *report, void *context);
