/* What the files of the history share. A line of play is a branch with all that it grew from, each
 * ancestor counting only up to the point at which the next one left it. */
#pragma once

#include "engine/save/lines.h"

#include <orrery/history.h>

#define NO_BRANCH UINT32_MAX

typedef struct {
    OrrTime date;        /* the global one */
    OrrTime system_date; /* which a stop can leave ahead of that */
    uint32_t system;
    OrrUndo undo;
    size_t text_at, text_size; /* in OrrHistory.texts */
} Command;

typedef struct {
    uint32_t commands;
    OrrTime date;
    uint64_t checksum, size;
    char *packed;
} Keyframe;

typedef struct {
    uint32_t parent;
    uint32_t commands_before;
    OrrTime from, to;
    uint64_t rules;
    bool starts_afresh; /* its first state does not follow from its parent's, so is a keyframe */
    bool is_superseded;
    bool has_bookmark; /* its last keyframe was taken only for coming back to its end */
    Command *commands;
    Keyframe *keyframes;
    uint32_t command_count, command_capacity, keyframe_count, keyframe_capacity;
} Branch;

struct OrrHistory {
    OrrHistoryDef def;
    OrrPulse *pulse;
    OrrMoment now;
    Branch *branches;
    uint32_t branch_count, branch_capacity;
    SaveText texts;
    uint64_t keyframe_bytes;
    OrrTime next_attempt; /* at a keyframe */
};

static inline OrrMoment branch_end(const OrrHistory *history, uint32_t number)
{
    const Branch *branch = &history->branches[number];
    return (OrrMoment){number, branch->commands_before + branch->command_count, branch->to};
}

static inline bool has_reached(OrrMoment moment, uint32_t commands, OrrTime date)
{
    return moment.commands >= commands && moment.date >= date;
}

static inline bool is_first_state(const Branch *branch, const Keyframe *keyframe)
{
    return branch->starts_afresh && keyframe->commands == branch->commands_before &&
           keyframe->date == branch->from;
}

/* branches.c */
Branch *orr_history_add_branch(OrrHistory *history, Branch branch);
void orr_history_add_command(OrrHistory *history, Branch *branch, Command command,
                             const char *text);
void orr_history_fork(OrrHistory *history, bool afresh);
/* The branch that was being played at a moment: its own, or an ancestor. */
uint32_t orr_history_played_on(const OrrHistory *history, OrrMoment moment);
/* Of a line, by its number from 0. */
const Command *orr_history_command(const OrrHistory *history, uint32_t branch, uint32_t number);

/* keyframes.c */
typedef struct {
    const Keyframe *keyframe; /* the last one at or before the moment, or NULL */
    bool is_reachable;
} Approach;

Approach orr_history_approach(const OrrHistory *history, OrrMoment moment);
void orr_history_add_keyframe(OrrHistory *history, Branch *branch, Keyframe keyframe,
                              const char *packed);
/* Of the end of the present branch. False if the state is one that could not be opened again. */
bool orr_history_take_keyframe(OrrHistory *history);
void orr_history_drop_bookmark(OrrHistory *history, Branch *branch);

/* seeking.c. From where the game stands, which is on the way. */
bool orr_history_play_to(OrrHistory *history, OrrMoment target, OrrError *error);
