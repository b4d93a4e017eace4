/* The mods' scripts. A campaign without any never starts Lua. */
#pragma once

#include "game/sim/sim.h"

/* For SimDef.extension. It reads the scripts of the rules' mods, and fails with their first fault.
 */
extern const SimExtension script_extension;

/* Takes one line: "path:line: cause", or "path:line:column: cause" for a syntax error. */
typedef void ScriptReportFn(void *context, const char *fault);

/* Reports every fault that loading the mods' scripts finds, and gives their number. Any thread. */
uint32_t scripts_check(const OrrMods *mods, ScriptReportFn *report, void *context);

/* Reports each processor of a script that has failed, and been stopped, since the scripts were
 * loaded, and gives their number. Between ticks. */
uint32_t scripts_faults(const Sim *sim, ScriptReportFn *report, void *context);
