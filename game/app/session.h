/* One campaign on a logic thread, as the main thread sees it. A job loads it, and then the
 * game-state role runs it. Requests go there through a ring; alerts and the job's result come back
 * through the lock-free queue, dates through the coalescing one, and snapshots through a triple
 * buffer. Only finishing and closing wait for the other thread. Main thread only. */
#pragma once

#include "game/content/content.h"
#include "game/link/link.h"

#include <orrery/threads.h>

/* How long a thread that has finished a job of this program waits for another. */
enum { JOB_COUNTDOWN_MS = 10000 };

typedef struct Session Session;

/* What the game's thread publishes. */
typedef struct {
    const Snapshot *snapshot;
    ClockState clock;
    OrrArena *arena; /* that holds it all. To keep it longer, move this out and leave it empty */
} SessionView;

typedef struct {
    SaveKind kind;
    char title[NAME_SIZE];
    ChecklistProgress checklist;
} SaveOrder;

typedef struct {
    SaveOrder order;
    bool written, is_lean;
    OrrError error;
} SaveResult;

/* Called from session_poll, but for `wake`. */
typedef struct {
    void (*loaded)(void *context, const Atlas *atlas); /* valid until the session is closed */
    void (*failed)(void *context, const char *message);
    void (*show)(void *context, const SessionView *view); /* valid until the next */
    /* Each comes after a view that shows it. Those before the first view are of skipped years. */
    void (*hear)(void *context, const Event *event);
    void (*date_changed)(void *context, SystemId system, OrrTime date); /* NO_SYSTEM: global */
    /* On the game's thread: there is news that a main thread which idles should not sleep on. */
    void (*wake)(void *context);
    void *context;
    void (*saved)(void *context, const SaveResult *result); /* once for each session_save */
    /* The journal could not be started. The campaign goes on without one. */
    void (*journal_failed)(void *context, const char *message);
    /* A journey has ended: the log is now this. `fault` is why it fell short, or NULL. */
    void (*arrived)(void *context, const Event *log, uint32_t count, const char *fault);
    /* Play is no longer being kept against a crash. It is told again if that mends, and fails. */
    void (*recovery_failed)(void *context, const char *message);
} SessionListener;

typedef struct {
    const Content *content; /* borrowed, as are the threads */
    OrrThreads *threads;
    GameSetup setup;
    OrrTime skip_to; /* the AI plays every empire to this date first, if it is after the start */
    SessionListener listener;
    /* Each is optional, and borrowed; the first only until the campaign has loaded or failed. */
    const char *load_path; /* instead of the setup */
    const char *journal_path, *saves_folder;
    const char *mind;         /* that plays the first empire */
    const ModSettings *asked; /* as in Play */
} SessionDef;

Session *session_open(const SessionDef *def);
/* Waits for the job or the step in progress. News that has not been polled is dropped. */
void session_close(Session *session);

/* Before closing: stops the clock, carries out what has been asked for, writes one more save unless
 * `order` is NULL, and ends the journal. It waits for all that, and fails if any write did. */
ORR_NODISCARD bool session_finish(Session *session, const SaveOrder *order, OrrError *error);

/* These three are for the listener's `loaded`, and give what the save held. */
ChecklistProgress session_checklist_progress(const Session *session);

const ModSettings *session_settings(const Session *session);

TimelineGap session_lost(const Session *session); /* the dates that its history has lost */

/* Saves after whatever was asked for before. Gives false if too many are still to be written. */
ORR_NODISCARD bool session_save(Session *session, const SaveOrder *order);
bool session_is_saving(const Session *session);

/* Delivers a bounded batch of news. */
void session_poll(Session *session);

/* How much of the catalogues the loading job has read, from 0 to 1. */
double session_progress(const Session *session);

/* As in Link. They take effect in order, and only a command can be turned away. */
ORR_NODISCARD bool session_command(Session *session, const Command *command);
/* The same, but an undo takes it back with the one before. */
ORR_NODISCARD bool session_join_command(Session *session, const Command *command);
void session_travel(Session *session, const Travel *travel);
void session_run(Session *session, bool running);
void session_step(Session *session);
void session_configure(Session *session, const ClockSettings *settings);
