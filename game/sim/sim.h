/* One campaign. It has no global state, so a process can run several. One thread at a time drives
 * it; the pulse shares its work out among the others. */
#pragma once

#include "game/protocol/command.h"
#include "game/protocol/event.h"
#include "game/protocol/snapshot.h"
#include "game/rules/places.h"

#include <orrery/pulse.h>

typedef struct Sim Sim;

typedef enum {
    SEAT_HUMAN, /* with the default governors */
    SEAT_AI,
    SEAT_IDLE /* gives no orders at all */
} Seat;

typedef enum { HOOK_DETECTION, HOOK_DAMAGE } HookKind;

/* A figure that the rules are about to use. Each entity is a fleet or a colony. */
typedef struct {
    HookKind kind;
    double value;    /* a factor on the range at which the target is seen, or the damage to it */
    EmpireId empire; /* that looks, or shoots */
    OrrEntity target;
    OrrEntity attacker; /* none for a missile, which may outlive it */
    const char *weapon;
} Hook;

/* Rules that come from outside the sim, as scripts do. */
typedef struct {
    /* Changes the processors in `def`, and sets the sim's extension_state, hooks and victories. */
    bool (*open)(Sim *sim, const ModSettings *settings, OrrPulseDef *def, OrrError *error);
    /* Gives the value to use. It moves no fleet or colony in memory. */
    double (*adjust)(OrrSystem *system, const Hook *hook);
    /* Of every event, as it happens to `empire`, on the thread that has `system`. */
    void (*hear)(OrrSystem *system, EmpireId empire, const Event *event);
    void (*close)(void *state);
} SimExtension;

typedef struct {
    const Rules *rules;  /* borrowed, as are the next two */
    const Atlas *atlas;  /* made from the setup's seed and systems */
    OrrThreads *threads; /* may be NULL */
    GameSetup setup;
    Seat seat; /* of the first empire, which keeps a log. The AI plays the rest */
    const SimExtension *extension; /* may be NULL */
} SimDef;

ORR_NODISCARD Sim *sim_create(const SimDef *def, OrrError *error);
void sim_destroy(Sim *sim);

/* Time moves through this alone. It also has the hash and the schedule. */
OrrPulse *sim_pulse(const Sim *sim);

/* Which events stop the pulse, of those in one empire's log. Until this is called, none does. */
void sim_set_urgencies(Sim *sim, EmpireId empire, const Urgencies *urgencies);

/* Holds each rule to what it declares that it reads and writes. It is slow, and is on from the
 * start in a debug build. */
void sim_audit(Sim *sim);

/* Between ticks. The command is dated by the clock of the system that it touches. */
Reason sim_command(Sim *sim, const Command *command);

/* Between ticks. `for_screens` fills the members that only the screens use. */
const Snapshot *sim_snapshot(const Sim *sim, EmpireId empire, bool for_screens, OrrArena *arena);

/* A copy of a snapshot for the screens, with all that any empire has found, built or sent. The
 * two share memory, and only the copy is to be used. */
const Snapshot *sim_lift_fog(const Sim *sim, const Snapshot *own, OrrArena *arena);

/* Offers each line of an empire's log that has not been sent, oldest first, until `send` gives
 * false. That line is offered again next time. Lines of other logs are passed over for good.
 * Between ticks. */
typedef bool EventSink(void *context, const Event *event);
void sim_send_events(Sim *sim, EmpireId empire, EventSink *send, void *context);

/* The same, but only for the lines that had been sent before the campaign was saved. */
void sim_send_history(Sim *sim, EmpireId empire, EventSink *send, void *context);

/* Makes every line so far one that was sent before the campaign was saved, and is yet to be sent.
 */
void sim_tell_again(Sim *sim);

Outcome sim_outcome(const Sim *sim);

typedef struct {
    char name[NAME_SIZE];
    int32_t temperament, origin; /* the second may be NO_RECORD */
    uint32_t colonies, ships, techs, systems_known;
    int64_t money, tax;
    const bool *knows; /* by TechId; good until the campaign next changes */
} EmpireSummary;

typedef struct {
    uint64_t jumps, battles, stories, deals, invasions;
    int64_t thrown_t; /* by mass drivers */
    EmpireSummary empires[EMPIRE_LIMIT];
    uint32_t empire_count; /* without the factions */
} SimSummary;

/* The truth about every empire: for reports after a run, never for a decision. */
SimSummary sim_summary(const Sim *sim);
