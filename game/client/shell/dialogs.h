/* What the shell draws over a screen. Main thread only. */
#pragma once

#include "game/client/screen.h"

enum { SEARCH_RESULT_LIMIT = 8 };

typedef enum { DIALOG_NONE, DIALOG_SEARCH, DIALOG_ANOMALY, DIALOG_ALARM } Dialog;

typedef struct {
    char typed[NAME_SIZE];
    Place results[SEARCH_RESULT_LIMIT];
    uint32_t count, highlighted;
} Search;

void dialog_open(Screen *screen, Dialog dialog);
void search_draw(Screen *screen);
void anomaly_draw(Screen *screen);
void alarm_draw(Screen *screen);
void orders_draw_menu(Screen *screen);
