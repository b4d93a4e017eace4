/* The parts of the colony screen. Each draws one panel's inside. Main thread only. */
#pragma once

#include "game/client/widgets/pieces.h"

typedef struct {
    Place shown;
    bool reveal; /* scroll the list to it */

    /* The target last set, shown until the snapshot has it. */
    bool target_is_sent;
    Good sent_good;
    int64_t sent_target;

    uint32_t catalogue,
        batch; /* a QueueKind or the climate, and a place among the sizes of batch */
    bool at_front;

    bool demolishing;
    BuildingId doomed;
    double doomed_count;
} ColonyState;

void colony_draw_figures(Screen *screen, OrrRect area, const Colony *colony);
/* Each of these facts takes a line off `*from`. */
void colony_draw_militia(Screen *screen, OrrRect *from, const Colony *colony);
void colony_draw_troops(Screen *screen, OrrRect *from, const Colony *colony);
/* Cuts a panel off `*from` for a blockade, and another for unrest, if it has them. */
void colony_draw_troubles(Screen *screen, OrrRect *from, const Colony *colony);
/* Cuts a panel off `*from` for its role and its features, once either matters. */
void colony_draw_role(Screen *screen, OrrRect *from, const Colony *colony);
bool colony_has_climate_tab(const Screen *screen, const Colony *colony);
void colony_draw_climate(Screen *screen, OrrRect *from, const Colony *colony);
void colony_draw_stock(Screen *screen, OrrRect area, const Colony *colony);
void colony_draw_catalogue(Screen *screen, OrrRect area, const Colony *colony);
void colony_draw_demolition(Screen *screen, const Colony *colony);
void colony_draw_queues(Screen *screen, OrrRect area, const Colony *colony);
/* For the first thing in a queue. */
void colony_draw_hurry(Screen *screen, OrrRect rect, const Colony *colony, QueueKind kind);

/* Rows of a tooltip: one for each kind of building that adds to the field of BuildingDef at
 * `offset`; one for a factor, unless it is 1; and those for all that slows its buildings. */
void colony_tip_buildings(Screen *screen, const Colony *colony, size_t offset);
void colony_tip_factor(Screen *screen, const char *key, double factor);
void colony_tip_hindrances(Screen *screen, const Colony *colony);
/* The same for a bonus, with where it comes from. */
void colony_tip_bonus(Screen *screen, const Colony *colony, ModifierId bonus);

/* The name and the icon of a building or a design. */
const char *colony_item_name(const Screen *screen, QueueKind kind, int32_t item);
OrrIcon colony_item_icon(const Screen *screen, QueueKind kind, int32_t item);
