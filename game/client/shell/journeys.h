/* The shell's side of game/client/travel.h. Main thread only. */
#pragma once

#include "game/client/travel.h"

typedef enum { REPLAY_NONE, REPLAY_BATTLE, REPLAY_CAMPAIGN } ReplayKind;

typedef struct {
    ReplayKind kind;
    bool has_begun, is_framed;
    Place place;
    OrrTime until;
    OrrTime tick; /* these two are the player's, to be given back */
    double multiplier;
} Replay;

typedef struct {
    Mark *marks;
    uint32_t mark_count, mark_capacity;
    uint32_t sifted, log_cuts; /* how much of the log has been looked through for marks */
    OrrTime marked_until;      /* the marks up to this are from an earlier log */
    uint32_t branch, arrivals;
    bool was_past;
    TravelKind last_kind;
    OrrTime left_on;
    Replay replay;
} Journeys;

/* In each frame that has a snapshot. */
void journeys_tend(Screen *screen);
/* With the first snapshot of another date: what was told and asked belongs to the one that was
 * left. */
void journeys_forget_the_present(Client *client);
void journeys_take_keys(Screen *screen);
/* Gives the settings back the pace that a replay took from them, if one is under way. */
void journeys_end_replay(Screen *screen);
/* Before a command. False, having said why, if none can be given now. */
bool journeys_allow_command(Screen *screen);
void journeys_adjust_clock(const Client *client, ClockSettings *settings);
