/* What the files of the log screen share. Main thread only. */
#pragma once

#include "game/client/widgets/panes.h"

typedef enum { LOG_EVENTS, LOG_BATTLES, LOG_ALARMS } LogTab;

/* The choices of the filter: these two, then each EventTopic but TOPIC_OTHER. */
enum { FILTER_ALL, FILTER_STOPS };

typedef struct {
    uint32_t tab, topic;
    char search[NAME_SIZE];

    /* The lines that pass the filter, of the first `sifted` of the log. */
    uint32_t *lines, line_count, line_capacity, sifted, log_cuts;
    Screen *screen; /* for the sifting that goes on after the frame */
    uint64_t revision;
    uint32_t selected_line;

    uint32_t report; /* in the snapshot's, or ORR_UI_NONE for the latest */
    Place wanted;    /* where the battle was that is to be shown, once the snapshot has it */
} LogView;

void log_draw_battles(Screen *screen, OrrRect rect);
void log_draw_report(Screen *screen, OrrRect rect, const Report *report);
void log_draw_alarms(Screen *screen, OrrRect rect);

/* The player's side, and the strongest of the others. Neither is NULL. */
const Side *log_our_side(const Screen *screen, const Report *report);
const Side *log_their_side(const Screen *screen, const Report *report);
/* "Won", "Lost" or "Drawn". */
const char *log_result(Screen *screen, const Report *report, OrrTone *tone);
