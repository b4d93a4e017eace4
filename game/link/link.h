/* What the client can ask of the program round it. The game runs on another thread: nothing here
 * waits for it, and the answers come back as snapshots and events. Main thread only. */
#pragma once

#include "game/link/saves.h"
#include "game/link/timeline.h"
#include "game/protocol/event.h"
#include "game/protocol/sheet.h"
#include "game/protocol/snapshot.h"

enum { TICKS_PER_SECOND = 4 };

typedef struct {
    OrrTime tick;
    double multiplier; /* of TICKS_PER_SECOND */
    Urgencies urgencies;
    bool lifts_fog; /* of the snapshots, if the campaign has ended */
} ClockSettings;

/* What a processor has cost since the campaign began, or since the latest journey. */
typedef struct {
    const char *name;
    uint64_t runs;
    int64_t total_ns;
} ProcessorCost;

/* The clock as the game's thread last left it. It comes with each snapshot. */
typedef struct {
    bool running;
    int64_t tick_period_ns; /* real time from one tick to the next, for smooth motion between */
    /* How many calls of `command`, `run`, `step`, `configure` and `travel` it shows, in this
     * campaign. */
    uint64_t requests_done;
    Timeline timeline;
    const ProcessorCost *costs; /* valid as long as the snapshot */
    uint32_t cost_count;
} ClockState;

typedef struct {
    void *context;
    /* Gives false if the ring is full. A refusal comes back as an EVENT_REFUSED. */
    bool (*command)(void *context, const Command *command);
    void (*run)(void *context, bool running);
    void (*step)(void *context); /* one tick */
    void (*configure)(void *context, const ClockSettings *settings);
    /* It pauses the clock. The log of the new date comes through client_arrive. */
    void (*travel)(void *context, const Travel *travel);
    /* The new campaign arrives through client_begin_game; only then is the present one saved and
     * ended. */
    void (*new_game)(void *context, const GameSetup *setup);
    void (*quit)(void *context);

    void (*load)(void *context, const char *path); /* as new_game. NULL is the quick save */
    /* The answer comes through client_saved, and that of the last two through client_show_saves. */
    void (*save)(void *context, SaveKind kind, const char *title);
    void (*list_saves)(void *context);
    void (*remove_save)(void *context, const char *path);
    /* The answers to these two come through client_show_mod_list. */
    void (*enable_mod)(void *context, const char *file_name, bool enabled);
    void (*rescan_mods)(void *context);
    /* "" is the system's. The mods are read again in it, and come through client_set_content. */
    void (*set_language)(void *context, const char *code);

    /* What the mods' scripts show of the latest snapshot, and valid as long as that is. Without
     * `card` there is nothing, and the others are not asked. */
    Sheet (*card)(void *context, Subject subject);
    Sheet (*page)(void *context, uint32_t panel);
    /* A row for each choice: one that is not enabled has the reason as its tip, or is hidden. */
    Sheet (*choices)(void *context, const Story *story);
    Tints (*tints)(void *context, uint32_t overlay);

    /* Optional. A forecast from the latest snapshot, which comes through client_show_forecast. One
     * that has yet to come never does. */
    void (*look_ahead)(void *context, OrrTime span);
} Link;
