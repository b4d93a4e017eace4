/* What the files of the research screen share. Main thread only. */
#pragma once

#include "game/client/widgets/panes.h"

typedef struct {
    TechId selected;
    bool has_selected;
    /* Worked out in each frame. */
    uint32_t place[TECH_LIMIT]; /* in the queue, from 1; 0 if it is not queued */
    OrrTime ready[TECH_LIMIT];  /* of those that are queued */
} ResearchView;

typedef enum { TECH_KNOWN, TECH_UNDER_WAY, TECH_QUEUED, TECH_OPEN, TECH_LOCKED } TechStatus;

TechStatus research_status(const Screen *screen, TechId tech);
/* The first thing that it gives, in a word or two. `*count` is how many things it gives. */
const char *research_first_gain(Screen *screen, TechId tech, uint32_t *count);
/* Adds its name, gains, cost and date to the tooltip. */
void research_tip(Screen *screen, TechId tech);
void research_queue(Screen *screen, TechId tech, bool at_front);
void research_unqueue(Screen *screen, TechId tech);

/* Fills `place` and `ready`. */
void research_forecast(Screen *screen);
void research_draw_tree(Screen *screen, OrrRect rect);
void research_draw_detail(Screen *screen, OrrRect rect);
