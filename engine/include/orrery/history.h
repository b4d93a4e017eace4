/* The history of a game on the pulse: its commands, and a keyframe of its whole state now and then.
 * Any moment is reached by opening the keyframe before it and playing the commands again. Playing
 * on from the past begins a branch, and the one that was left is kept.
 *
 * What was played under other rules cannot be played again, so there only keyframes can be reached.
 * One thread at a time, between ticks. */
#pragma once

#include <orrery/save.h>

ORR_BEGIN_DECLS

typedef struct OrrHistory OrrHistory;

typedef struct {
    const OrrSaveFormat *format; /* of keyframes and commands; borrowed */
    uint64_t rules;              /* a fingerprint of all that decides the outcome */
    OrrTime keyframe_period;
    size_t keyframe_budget; /* in packed bytes; beyond it, the older ones are thinned */

    /* Gives the whole state, in a writer that the history destroys. */
    OrrSaveWriter *(*capture)(void *context);
    /* Replaces the game with a captured one, and gives its pulse. On failure it changes nothing. */
    OrrPulse *(*restore)(void *context, OrrSaveReader *keyframe, OrrError *error);
    /* Reads a recorded command, and carries it out. It must not move the clock. */
    bool (*give)(void *context, OrrSaveReader *command, OrrError *error);
    /* Optional. Asked often during a seek, which ends where it has got to if this gives true. */
    bool (*is_cancelled)(void *context);
    void *context;
} OrrHistoryDef;

/* A point on the line of play that leads to the end of one branch. */
typedef struct {
    uint32_t branch;
    uint32_t commands; /* that have been given since the history began */
    OrrTime date;
} OrrMoment;

/* A history that begins with the pulse as it is. The pulse is borrowed until `restore` is called.
 */
OrrHistory *orr_history_create(const OrrHistoryDef *def, OrrPulse *pulse);
void orr_history_destroy(OrrHistory *history);

/* Where the game stands, and whether nothing has been recorded after that. */
OrrMoment orr_history_now(const OrrHistory *history);
bool orr_history_is_at_end(const OrrHistory *history);

/* Call it before giving a command or moving the clock freely. Anywhere but at the end, and at an
 * end that was played under other rules, it begins a branch. */
void orr_history_play_on(OrrHistory *history);

typedef enum { ORR_UNDO_ALONE, ORR_UNDO_WITH_PREVIOUS, ORR_UNDO_NEVER } OrrUndo;

/* At the end of a branch: adds a command that has just been given to that system, or ORR_SHARED.
 * The writer holds one line besides its format's. */
void orr_history_record(OrrHistory *history, uint32_t system, const OrrSaveWriter *command,
                        OrrUndo undo);

/* Call it whenever the clock has moved. It may take a keyframe. */
void orr_history_note_time(OrrHistory *history);

/* The moment at which the line of a branch reached a date, before or after the commands that were
 * given then. A date outside the line gives its start or its end. */
OrrMoment orr_history_at(const OrrHistory *history, uint32_t branch, OrrTime date,
                         bool after_commands);

/* Where undoing the last command leads, and where giving the next one again does, with the time
 * that then passed. False if there is none, or it cannot be reached. */
bool orr_history_undone(const OrrHistory *history, OrrMoment *moment);
bool orr_history_redone(const OrrHistory *history, OrrMoment *moment);

/* Takes the game to a moment that this history gave, or in a gap to the keyframe before it. After a
 * failure the game stands, whole, where orr_history_now says. It can take long, so suits a job. */
ORR_NODISCARD bool orr_history_seek(OrrHistory *history, OrrMoment moment, OrrError *error);

/* For watching the past with the clock running: gives the commands that are due, and sets the date
 * which the clock must not pass before the next call. That is the present one if it cannot go on.
 */
ORR_NODISCARD bool orr_history_follow(OrrHistory *history, OrrTime *until, OrrError *error);

typedef struct {
    OrrTime from, to;
    bool is_superseded; /* another goes on from its last date, so there is no call to go back */
} OrrBranch;

/* Branches are numbered from 0, in the order in which they began. False past the last. */
bool orr_history_branch(const OrrHistory *history, uint32_t number, OrrBranch *branch);

/* The dates between `from` and `to` cannot be reached. */
typedef struct {
    OrrTime from, to;
    bool is_lost; /* to damage; else they were played under other rules */
} OrrGap;

/* Those of the present line, in order. Gives how many there are, which may be over `capacity`. */
uint32_t orr_history_gaps(const OrrHistory *history, OrrGap *gaps, uint32_t capacity);

/* Puts the history after the lines of a save of the present state, where zstd passes over it. */
void orr_history_attach(const OrrHistory *history, OrrSaveWriter *save);

/* For a disk that is nearly full: drops those of a save's keyframes that only make seeking quicker.
 * False if it has none. It needs nothing but the writer. */
bool orr_history_shed(OrrSaveWriter *save);

/* Bytes to append to a save that was made at the end of a branch, at `saved`, and brought up to
 * `since`, which bring it up to now. Release them with free(). NULL if only a whole save will do.
 */
ORR_NODISCARD void *orr_history_sequel(const OrrHistory *history, OrrMoment saved, OrrMoment since,
                                       size_t *size);

/* The history of a save that was opened with ORR_SAVE_WITH_HISTORY, and whose state the pulse has.
 * If the save has sequels, they are played. Damage costs only history: `lost` gets the dates, and
 * its `is_lost` says if there are any. NULL if nothing can be read. */
OrrHistory *orr_history_open(const OrrHistoryDef *def, OrrPulse *pulse, const OrrSaveReader *save,
                             OrrGap *lost);

/* Whether anything follows the lines of such a save, and the date to which its sequels lead. */
bool orr_history_is_attached(const OrrSaveReader *save);
bool orr_history_peek_date(const OrrSaveReader *save, OrrTime *date);

ORR_END_DECLS
