/* A campaign for one test, and short ways to set a scene in it and to see what came of it. */
#pragma once

#include "game/content/content.h"
#include "game/script/scripts.h"
#include "game/sim/core/world.h"
#include "support/base_game.h"
#include "support/test.h"

typedef struct {
    uint64_t seed;
    uint32_t systems, rivals, workers; /* systems: 8 if 0 */
    bool all_ai;                       /* else nobody gives orders but the test */
    const char *patch;                 /* the text of a mod's data file */
    bool whole_game;                   /* else with PLAIN_RULES */
} TrialDef;

typedef struct {
    Content *content;
    const Rules *rules;
    Atlas *atlas;
    OrrThreads *threads;
    Sim *sim;
    OrrPulse *pulse;
    OrrArena arena;
    OrrTime start;
    Place earth;
} Trial;

/* A patch with fast ships, surveys, mines and shipyards: an age in a few years.
 */
extern const char hurried[];

Trial *trial_start(TrialDef def);
void trial_end(Trial *trial);

/* From now on, a rule that touches what it has not declared aborts. */
void trial_audit(Trial *trial);

OrrTime trial_date(const Trial *trial);
/* Runs through any stops. */
void trial_run(Trial *trial, OrrTime duration, OrrTime tick);
void trial_wait(Trial *trial, int64_t days);
/* Runs for that long, and gives how often a player with the default settings would be stopped. */
uint32_t trial_count_stops(Trial *trial, OrrTime duration);
/* Runs until the player is told of that kind, which must happen within two years. */
Event trial_run_until(Trial *trial, EventKind kind);
/* The player's last line of that kind, or NULL. */
const Event *trial_last(const Trial *trial, EventKind kind);

/* Valid until the trial ends. */
const Snapshot *trial_view(Trial *trial, EmpireId empire);
Place trial_body(const Trial *trial, const char *id);
Colony *trial_colony(const Trial *trial, Place place);
/* NULL if it is no more. */
Fleet *trial_fleet(const Trial *trial, FleetId id);
FleetId trial_named(const Trial *trial, const char *name);
/* The place of the record with that id in an array of Rules. */
#define trial_find(trial, kind, id)                                    \
    trial_index((trial)->rules->kind##s, (trial)->rules->kind##_count, \
                sizeof *(trial)->rules->kind##s, id)
int32_t trial_index(const void *records, uint32_t count, size_t size, const char *id);

/* `parts` is like "2 plasma-drive 1 fuel-tank". The second gives it to an empire, known or not. */
Design trial_draft(const Trial *trial, const char *parts);
DesignId trial_design(Trial *trial, EmpireId owner, const char *parts);

/* Makes a fleet out of nothing, with full tanks and troop bays. The second is of a preset design.
 */
FleetId trial_launch(Trial *trial, EmpireId owner, DesignId design, uint32_t ships, Place at);
FleetId trial_spawn(Trial *trial, EmpireId owner, const char *design, uint32_t ships, Place at);
void trial_remove(Trial *trial, FleetId fleet);
/* Makes a colony out of nothing, with room for its people and nothing else. */
void trial_settle(Trial *trial, EmpireId owner, Place at, int64_t people);
/* The first of a system's points that leads to another. */
Place trial_jump_point(const Trial *trial, SystemId system);
Place trial_far_end(const Trial *trial, Place point);

/* These two take effect at once, and tell nobody. */
void trial_meet(Trial *trial, EmpireId one, EmpireId other);
void trial_declare_war(Trial *trial, EmpireId one, EmpireId other);
Reason trial_gesture(Trial *trial, EmpireId empire, EmpireId other, Gesture gesture);
/* It is offered, accepted a day later, and in force after another. */
void trial_deal(Trial *trial, EmpireId proposer, Proposal proposal);
void trial_stance(Trial *trial, FleetId fleet, Stance stance);
Reason trial_order(Trial *trial, FleetId fleet, Order order);
/* For a command that no header names. */
CommandKind command_named(const char *name);
void trial_accept(Trial *trial, EmpireId empire, Command command);

/* A spot in Sol that is far from every sensor. */
Place deep_space(double east_km, double north_km);

/* Every component is within its ranges, and all minerals, fuel and people are accounted for. */
void assert_sound(const Trial *trial);
