/* What the client can ask of the program round it. The game runs on another thread: nothing here
 * waits for it, and the answers come back as snapshots and events. Main thread only. */
#pragma once

#include "game/protocol/event.h"
#include "game/protocol/snapshot.h"

typedef struct {
    uint64_t seed;
    uint32_t systems, rivals;
    int32_t difficulty; /* in Rules.difficulties */
} GameSetup;

/* Fails, saying why, if no campaign can be made of it. */
ORR_NODISCARD bool game_setup_check(const Rules *rules, const GameSetup *setup, OrrError *error);

/* What the player has done that no snapshot shows. The checklist reads it, and saves keep it. */
typedef struct {
    bool read_forecast, queued_building, queued_tech, set_target;
} Deeds;

enum { TICKS_PER_SECOND = 4 };

typedef struct {
    OrrTime tick;
    double multiplier; /* of TICKS_PER_SECOND */
    Urgencies urgencies;
} ClockSettings;

/* The clock as the game's thread last left it. It comes with each snapshot. */
typedef struct {
    bool running;
    int64_t tick_period_ns; /* real time from one tick to the next, for smooth motion between */
    /* How many calls of `command`, `run`, `step` and `configure` it shows, in this campaign. */
    uint64_t requests_done;
} ClockState;

typedef struct {
    void *context;
    /* Gives false if the ring is full. A refusal comes back as an EVENT_REFUSED. */
    bool (*command)(void *context, const Command *command);
    void (*run)(void *context, bool running);
    void (*step)(void *context); /* one tick */
    void (*configure)(void *context, const ClockSettings *settings);
    /* Ends the present campaign, if any. The new one arrives through client_begin_game. */
    void (*new_game)(void *context, const GameSetup *setup);
    void (*quit)(void *context);
} Link;
