/* What the files of the research screen share. Main thread only. */
#pragma once

#include "game/client/widgets/panes.h"
#include "game/rules/technologies.h"

/* Which technologies the tree shows. Each has the string "research.show.<name>". */
typedef enum { SHOW_ALL, SHOW_OPEN, SHOW_RULES, SHOW_BRANCHES, SHOW_FOUND, SHOW_COUNT } TechFilter;

typedef struct {
    TechId selected;
    bool has_selected;
    bool reveal; /* scroll the tree to it */
    TechFilter filter;
    bool is_asking; /* whether to queue `asked`, at the cost of what it excludes */
    Research asked;
    /* Worked out in each frame. */
    uint32_t place[TECH_LIMIT]; /* in the queue, from 1; 0 if it is not queued */
    OrrTime ready[TECH_LIMIT];  /* of those that are queued */
    Reason obstacles[TECH_LIMIT];
} ResearchView;

typedef enum {
    TECH_KNOWN,
    TECH_UNDER_WAY,
    TECH_QUEUED,
    TECH_OPEN,
    TECH_LOCKED, /* until what it needs is known */
    TECH_EXCLUDED,
    TECH_UNFOUND
} TechStatus;

static inline bool research_is_queued(TechStatus status)
{
    return status == TECH_UNDER_WAY || status == TECH_QUEUED;
}

static inline bool research_can_queue(TechStatus status)
{
    return status == TECH_OPEN || status == TECH_LOCKED;
}

static inline void research_select(Screen *screen, TechId tech)
{
    ResearchView *research = screen->state;
    research->selected = tech;
    research->reveal = true;
}

TechStatus research_status(const Screen *screen, TechId tech);
bool research_passes(const Screen *screen, TechId tech, TechFilter filter);
/* The first thing that it gives, in a word or two. */
const char *research_first_gain(Screen *screen, TechId tech);
/* Adds its name, gains, cost and date to the tooltip. */
void research_tip(Screen *screen, TechId tech);
/* Cuts a line or a paragraph for each thing that it gives off `*body`. */
void research_list_gains(Screen *screen, OrrRect *body, TechId tech);
/* Asks first, if that would rule out others. */
void research_queue(Screen *screen, TechId tech, bool at_front);
void research_unqueue(Screen *screen, TechId tech);

/* Fills `place`, `ready` and `obstacles`. */
void research_forecast(Screen *screen);
void research_draw_tree(Screen *screen, OrrRect rect);
void research_draw_detail(Screen *screen, OrrRect rect);
/* The dialog of research_queue. */
void research_ask(Screen *screen);

/* Where a technology's card is, from the top of its column. */
typedef struct {
    bool is_shown;
    float y, height;
    uint32_t indent;
    TechId parent;       /* the shown one of its line that it follows, or NO_RECORD */
    bool is_alternative; /* it excludes the branch just above it */
} TechSlot;

typedef struct {
    TechSlot *slots; /* by TechId, for this frame */
    float height;    /* of the longest column */
    float found_y;   /* where those that are found only begin; below 0 if none is shown */
} TechLayout;

enum { CARD_INDENT = 10, CARD_PADDING = 6, CARD_LINE = 15, OR_HEIGHT = 16, FOUND_HEADING = 32 };

TechLayout research_lay_out(Screen *screen, float column_width);
