/* The logic thread's side of a session, and the channels between the two sides. */
#pragma once

#include "game/app/session.h"
#include "game/campaign/folder.h"
#include "game/campaign/play.h"

#include <orrery/queue.h>

typedef enum { REQUEST_COMMAND, REQUEST_MODE, REQUEST_CONFIGURE, REQUEST_SAVE } RequestKind;

typedef struct {
    RequestKind kind;
    union {
        Command command;
        OrrPulseMode mode;
        ClockSettings settings;
        SaveOrder save;
    };
} Request;

typedef enum {
    NEWS_LOADED, /* the job is over, well or badly */
    NEWS_READY,  /* the past has been told, and the first view published */
    NEWS_NO_JOURNAL,
    NEWS_EVENT
} NewsKind;

typedef struct {
    NewsKind kind;
    Event event;
} News;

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

typedef struct {
    /* Shared; set before the job starts. */
    SessionDef def;
    AtlasProgress progress;
    OrrQueue *requests, *news, *save_results;
    OrrLatest *dates; /* a channel for each system, then one for the global date */
    OrrTriple *views;
    ViewBuffer buffers[3];

    /* Written by the job, and readable once NEWS_LOADED has come. Without a sim, it failed. */
    Play play;
    OrrError error;

    /* The role's own. */
    OrrProducer *news_out;
    Saving saving;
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
/* Once the role has stopped, on any thread: carries out a request that it did not get to. */
void game_state_serve_last(GameState *state, const Request *request);

/* saving.c. The first leaves the writing to a job, whose result joins `save_results`. */
void saving_begin(GameState *state, const SaveOrder *order);
ORR_NODISCARD bool saving_now(GameState *state, const SaveOrder *order, OrrError *error);
