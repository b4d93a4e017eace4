/* The rows that mods add to cards and screens. Main thread only. */
#pragma once

#include "game/client/screen.h"

/* Each lasts for this frame. A colony's card has its body's rows after its own. */
Sheet sheet_of(Screen *screen, SubjectKind kind, Place place);
Sheet sheet_of_page(Screen *screen, uint32_t panel);
Tints sheet_tints(const Screen *screen, uint32_t overlay);

/* Cuts what it needs off the top of `*from`. */
void sheet_draw(Screen *screen, OrrRect *from, Sheet sheet);

/* Whether the screen Affairs has anything on it. */
bool sheet_has_affairs(Screen *screen);
/* Whether that panel is a page, and has something to show. */
bool sheet_has_page(Screen *screen, uint32_t panel);

/* One line of a checklist, and how far in its words begin. */
enum { STEP_INDENT = 20 };
void sheet_draw_step(Screen *screen, OrrRect *from, const char *title, bool is_done,
                     bool is_current);
