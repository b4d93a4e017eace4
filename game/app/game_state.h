/* The logic thread's side of a session, and the channels between the two sides. */
#pragma once

#include "game/app/session.h"
#include "game/campaign/folder.h"
#include "game/campaign/play.h"

#include <orrery/os.h>
#include <orrery/queue.h>
#include <orrery/text.h>

typedef enum {
    REQUEST_COMMAND,
    REQUEST_MODE,
    REQUEST_CONFIGURE,
    REQUEST_SAVE,
    REQUEST_TRAVEL
} RequestKind;

typedef struct {
    RequestKind kind;
    uint32_t number; /* of a journey, from 1 */
    OrrUndo undo;    /* of a command */
    union {
        Command command;
        OrrPulseMode mode;
        ClockSettings settings;
        SaveOrder save;
        Travel travel;
    };
} Request;

typedef enum {
    NEWS_LOADED, /* the job is over, well or badly */
    NEWS_READY,  /* the past has been told, and the first view published */
    NEWS_NO_JOURNAL,
    NEWS_NO_RECOVERY,
    NEWS_ARRIVED,
    NEWS_EVENT
} NewsKind;

/* What takes the place of all that was told before a journey. The main thread frees it. */
typedef struct {
    Event *log;
    uint32_t log_count, log_capacity;
    OrrLatest *dates; /* since the old queue takes only later ones */
    bool failed;
    OrrError error;
} Arrived;

typedef struct {
    NewsKind kind;
    Event event;
    Arrived *arrived;
    OrrError *error; /* the main thread frees it */
} News;

/* The main thread takes a batch in each poll. The benchmarks of queues use the same sizes. */
enum { NEWS_RING = 512, NEWS_A_POLL = 64 };

typedef struct {
    SessionView view;
    OrrArena arena;
} ViewBuffer;

/* The save in progress. It is the job's until the role has waited for that. */
typedef struct {
    OrrJob job;
    CapturedSave captured;
    SaveResult result;
    OrrProducer *results_out;
} Saving;

/* The seek in progress. The play is the job's until `is_over`. */
typedef struct {
    /* The first and the last request of the latest unbroken run of seeks, in the high and the low
     * half. The main thread sets it, and so cancels all of them but the last. */
    _Atomic uint64_t run_of_seeks;
    atomic_bool is_over;
    OrrJob job;
    OrrMoment to;
    uint32_t request, count;
    uint32_t ended_line; /* one more than the branch on which the campaign was seen to end */
    bool is_under_way, failed;
    bool has_undone; /* so running the clock plays on, and does not replay */
    OrrError error;
    Arrived *unsent;
} Journey;

/* It is the job's while `is_busy`. */
typedef struct {
    atomic_bool is_busy;
    OrrJob job;
    char path[SAVE_PATH_SIZE];
    OrrPathInfo file;         /* as it was left */
    OrrMoment saved, written; /* when it was written whole, and last added to */
    CapturedSave captured;
    void *sequel;
    size_t sequel_size;
    int64_t began_ns;
    bool has_written, takes_sequels, is_behind, failed, has_told;
    OrrError error;
} Recovery;

typedef struct {
    /* Shared; set before the job starts. */
    SessionDef def;
    AtlasProgress progress;
    OrrQueue *requests, *news, *save_results;
    OrrLatest *dates; /* the first, with a channel for each system and then the global date */
    OrrTriple *views;
    ViewBuffer buffers[3];

    _Atomic OrrRole role; /* zero until it has been started */

    /* Written by the job, and readable once NEWS_LOADED has come. Without a sim, it failed. */
    Play play;
    OrrError error;

    /* The role's own. */
    OrrProducer *news_out;
    Saving saving;
    Journey journey;
    Recovery recovery;
    ClockSettings settings;
    bool seated, skipping, ready;
    bool changed;       /* since the last view */
    bool events_unsent; /* the queue filled up before the last view's events were all in it */
    bool has_refusal;
    Event refusal;
    uint64_t requests_done;
    int64_t published_ns;
} GameState;

/* The loading job, and the step of the role. `context` is the GameState. */
void game_state_load(void *context);
int64_t game_state_step(void *context);
/* Any thread: has the role take a step. */
void game_state_wake(GameState *state);
/* Once the role has stopped, on any thread: carries out a request that it did not get to. */
void game_state_serve_last(GameState *state, const Request *request);
/* The same: waits for any seek. */
void game_state_end_journey(GameState *state);

/* saving.c. The first leaves the writing to a job, whose result joins `save_results`. */
void saving_begin(GameState *state, const SaveOrder *order);
ORR_NODISCARD bool saving_now(GameState *state, const SaveOrder *order, OrrError *error);

/* False if the queue has no room for it. */
bool game_state_tell_of_disk(GameState *state, const OrrError *error);

/* journey.c. The first may leave a journey under way, and the second waits for it. */
void journey_begin(GameState *state, const Travel *travel, uint32_t request);
Arrived *journey_end(GameState *state);
bool journey_is_cancelled(void *context);
bool journey_is_past(const GameState *state);
/* Before a command, or before the clock runs freely. */
void journey_play_on(GameState *state);
/* In the past: gives the commands that are due, and the date that the clock must not pass. */
OrrTime journey_follow(GameState *state);
Timeline journey_describe(GameState *state, const Snapshot *snapshot, OrrArena *arena);

/* recovery.c. Before loading: if that is such a save, it goes on as this campaign's. */
void recovery_adopt(GameState *state);
/* Gives how soon it is to be called again. */
int64_t recovery_tend(GameState *state);
/* Begins to write any command that has not been. */
void recovery_flush(GameState *state);
/* Waits for the job, and removes the file if another save has all of it. */
void recovery_end(GameState *state, bool is_saved);
