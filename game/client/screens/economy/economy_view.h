/* The pages of the economy screen. Each draws its own panels. Main thread only. */
#pragma once

#include "game/client/widgets/panes.h"
#include "game/rules/market.h"

typedef struct {
    uint32_t page, ore_plot, treasury_plot;
    Place site; /* picked in the table of surveyed bodies */
    bool with_settled;
    char site_filter[NAME_SIZE];
    uint32_t mineral; /* the one that is singled out where there are many, counted from 0 */
    double lot_t;     /* to buy or sell */
    bool has_sent;
    Command sent; /* the standing order that was last set */
} EconomyState;

void economy_draw_ore(Screen *screen, OrrRect area);
void economy_draw_treasury(Screen *screen, OrrRect area);
void economy_draw_freight(Screen *screen, OrrRect area);
void economy_draw_sites(Screen *screen, OrrRect area);
void economy_draw_market(Screen *screen, OrrRect area);

/* The market's parts. The last cuts a row off `*from`, with the strings `key` and "key.tip". */
void economy_draw_standing_order(Screen *screen, OrrRect *from, Good mineral, Offer offer);
void economy_draw_spending(Screen *screen, OrrRect area);
bool economy_stepper(Screen *screen, OrrRect *from, const char *key, OrrRange range, double *value);

/* A date as a place on the x axis of economy_plot. */
double economy_year(OrrTime date);
/* Lines over the years. `units` words a value of theirs. */
void economy_plot(Screen *screen, OrrRect rect, const OrrSeries *series, uint32_t count,
                  const char *(*units)(Screen *screen, double value));
