/* What the shell draws over a screen. Main thread only. */
#pragma once

#include "game/client/widgets/belt_search.h"

enum { SEARCH_RESULT_LIMIT = 8 };

typedef enum {
    DIALOG_NONE,
    DIALOG_SEARCH,
    DIALOG_ANOMALY,
    DIALOG_ALARM,
    DIALOG_STORY,
    DIALOG_CONSOLE
} Dialog;

typedef struct {
    char typed[NAME_SIZE];
    Place results[SEARCH_RESULT_LIMIT];
    uint32_t count, highlighted;
    uint32_t named_count; /* the rest are from the belts */
    BeltSearch belts;
    bool entered; /* before the search had its answer */
} Search;

typedef struct {
    uint32_t shown, answered; /* by their numbers */
    char picture_path[PATH_SIZE];
    OrrTexture picture;
} StoryView;

typedef struct {
    char typed[CONSOLE_LINE_SIZE];
    uint32_t recalled; /* how many lines back the arrow keys have gone */
    uint32_t lines_seen;
} Console;

void story_draw(Screen *screen);
/* Opens the oldest story that waits, if there is one and no dialog is open. */
void story_offer_next(Screen *screen);
void console_draw(Screen *screen);
void dialog_open(Screen *screen, Dialog dialog);
void search_draw(Screen *screen);
void anomaly_draw(Screen *screen);
void alarm_draw(Screen *screen);
void orders_draw_menu(Screen *screen);
