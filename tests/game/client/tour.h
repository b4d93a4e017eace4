/* Goes through all that a screen can show, knowing nothing of it: it points at everything in sight,
 * clicks a few of each kind of control, and scrolls to the end of each list. On the way it gathers
 * text that is cut short, that overlaps, or that the test's own function objects to.
 *
 * With ORRERY_TOUR_PICTURES set to a folder, it leaves a picture there of each new sight. */
#pragma once

#include "game/client/table.h"

typedef struct {
    Table *table;
    const char *name; /* for the pictures */
    /* What is wrong with the widget's text, or NULL. */
    const char *(*judge)(const Table *table, const OrrWidget *widget);
    struct json_t *met, *tried, *faults;
    uint32_t sights, pictures;
    bool skips_tips; /* set it to save time */
} Tour;

Tour tour_begin(Table *table, const char *name,
                const char *(*judge)(const Table *, const OrrWidget *));
/* Fails, listing the faults, if there were any. */
void tour_end(Tour *tour);

/* Whether it is text within a row of a table or a list. */
bool tour_is_a_cell(const Table *table, const OrrWidget *widget);

/* Each looks at what is in sight now: the second, at its tooltips too. */
void tour_glance(Tour *tour);
void tour_look(Tour *tour);
/* Opens the screen at the place, and tries all that has not been tried yet. */
void tour_screen(Tour *tour, const char *name, Place place);
