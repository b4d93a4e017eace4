/* One campaign. It has no global state, so a process can run several. One thread at a time drives
 * it; the pulse shares its work out among the others. */
#pragma once

#include "game/protocol/link.h"

#include <orrery/pulse.h>

typedef struct Sim Sim;

typedef enum {
    SEAT_HUMAN, /* with the default governors */
    SEAT_AI,
    SEAT_IDLE /* gives no orders at all */
} Seat;

typedef struct {
    const Rules *rules;  /* borrowed, as are the next two */
    const Atlas *atlas;  /* made from the setup's seed and systems */
    OrrThreads *threads; /* may be NULL */
    GameSetup setup;
    Seat player;
} SimDef;

ORR_NODISCARD Sim *sim_create(const SimDef *def, OrrError *error);
void sim_destroy(Sim *sim);

/* Time moves through this alone. It also has the hash and the schedule. */
OrrPulse *sim_pulse(const Sim *sim);

/* Which events stop the pulse. Until this is called, none does. */
void sim_set_urgencies(Sim *sim, const Urgencies *urgencies);

/* Between ticks. The command is dated by the clock of the system that it touches. */
Reason sim_command(Sim *sim, EmpireId empire, const Command *command);

/* Between ticks. `for_screens` fills the members that only the screens use. */
const Snapshot *sim_snapshot(const Sim *sim, EmpireId empire, bool for_screens, OrrArena *arena);

/* Offers each line of the player's log that has not been sent, oldest first, until `send` gives
 * false. That line is offered again next time. Between ticks. */
void sim_send_events(Sim *sim, bool (*send)(void *context, const Event *event), void *context);

/* The same, but only for the lines that the player had been sent before the campaign was saved. */
void sim_send_history(Sim *sim, bool (*send)(void *context, const Event *event), void *context);

Outcome sim_outcome(const Sim *sim);

/* Takes one line: "path:line: cause", or "path:line:column: cause" for a syntax error. */
typedef void ScriptReportFn(void *context, const char *fault);

/* Reports every fault that loading the mods' scripts finds, and gives their number. Any thread. */
uint32_t sim_check_scripts(const OrrMods *mods, ScriptReportFn *report, void *context);

/* Reports each processor of a script that has failed, and been stopped, since the scripts were
 * loaded, and gives their number. Between ticks. */
uint32_t sim_script_faults(const Sim *sim, ScriptReportFn *report, void *context);

typedef struct {
    char name[NAME_SIZE];
    uint32_t colonies, ships, techs, systems_known;
} EmpireSummary;

typedef struct {
    uint64_t jumps, battles;
    EmpireSummary empires[EMPIRE_LIMIT];
    uint32_t empire_count;
} SimSummary;

/* The truth about every empire: for reports after a run, never for a decision. */
SimSummary sim_summary(const Sim *sim);
