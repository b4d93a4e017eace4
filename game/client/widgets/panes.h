/* Panes, empty states and plots of history, which several screens share. Main thread only. */
#pragma once

#include "game/client/widgets/pieces.h"

/* Each cuts a strip off `*from`, and the gap after it. */
OrrRect pane_left(OrrRect *from, float width);
OrrRect pane_right(OrrRect *from, float width);
OrrRect pane_top(OrrRect *from, float height);
OrrRect pane_bottom(OrrRect *from, float height);

/* A square button with no ground, cut off the right of `*row`. */
bool pane_icon_button(Screen *screen, const char *id, OrrRect *row, OrrIcon icon,
                      const char *tip_key);

/* A panel that scrolls. Finish it with orr_ui_scroll_end. */
OrrRect pane_scroll_begin(Screen *screen, const char *id, OrrRect rect);

/* A dropdown of the player's colonies. Gives the one that was picked, or NULL. */
const Colony *pane_pick_colony(Screen *screen, const char *id, OrrRect rect, const Colony *shown);

/* A large figure under its caption. */
void pane_figure(Screen *screen, OrrRect rect, const char *caption, const char *figure);
/* Says, in the middle of `rect`, why there is nothing there and how that changes. */
void pane_empty(Screen *screen, OrrRect rect, OrrIcon icon, const char *title, const char *text);

/* Every known empire's score since the campaign began. */
void pane_score_plot(Screen *screen, OrrRect rect);
/* Plots series whose x is pane_sample_years. */
void pane_history_plot(Screen *screen, const char *id, OrrRect rect, const OrrSeries *series,
                       uint32_t count);
/* The date of each of the snapshot's samples, as a calendar year with a fraction. */
const double *pane_sample_years(Screen *screen);
