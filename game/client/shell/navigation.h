/* Which screen is open, and the way back. Main thread only. */
#pragma once

#include "game/client/screen.h"

enum { SCREEN_LIMIT = 32, HISTORY_LIMIT = 8 };

typedef struct {
    const ScreenDef *current, *next;
    Place next_place;
    const ScreenDef *history[HISTORY_LIMIT];
    uint32_t history_count;
    void *states[SCREEN_LIMIT];
} Navigation;

const ScreenDef *navigation_find(const char *name);
/* Opens a screen as its tab does: Escape then leads straight to the map. */
void navigation_open_tab(Screen *screen, const char *name);
void navigation_draw(Client *client, OrrRect area);
/* Makes the change of screen that was asked for, if any. */
void navigation_settle(Client *client);
void navigation_release_states(Client *client);
/* After a journey: those that do not outlast one, opening the present screen afresh. */
void navigation_forget_the_present(Client *client);
