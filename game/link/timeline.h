/* A campaign's history as the client sees it, and the ways of moving through it. */
#pragma once

#include <orrery/date.h>

typedef struct {
    uint32_t number;
    OrrTime from, to;
} TimelineBranch;

/* The dates between cannot be shown. */
typedef struct {
    OrrTime from, to;
    bool is_lost; /* to damage; else they were played under other rules */
} TimelineGap;

/* Of the present line of play. The arrays last as long as the snapshot. */
typedef struct {
    OrrTime start, end;
    uint32_t branch;
    bool is_past; /* the clock replays what happened, and a command would begin a branch */
    bool can_undo, can_redo, is_ironman;
    bool has_ended;                 /* with a victory, or the player's defeat */
    uint32_t journeys;              /* that have ended; with each, any date may have gone back */
    const TimelineBranch *branches; /* the present one, and those worth going back to */
    const TimelineGap *gaps;
    uint32_t branch_count, gap_count;
} Timeline;

typedef enum { TRAVEL_TO_DATE, TRAVEL_UNDO, TRAVEL_REDO, TRAVEL_PLAY_ON } TravelKind;

typedef struct {
    TravelKind kind;
    uint32_t branch; /* these two for TRAVEL_TO_DATE, which arrives before that second's commands */
    OrrTime date;    /* ORR_NEVER for the end of the line */
} Travel;
