/* The parts of the fleets screen. Main thread only. */
#pragma once

#include "game/client/widgets/belt_search.h"
#include "game/client/widgets/pieces.h"

enum { TARGET_LIMIT = 300 };

typedef struct {
    Place place;
    Voyage voyage;
} Target;

/* An order that is being put together, in its dialog. */
typedef struct {
    bool open, is_new, has_place;
    Order order;
    char typed[NAME_SIZE];
    /* Forecasts are too dear to make afresh in each frame. */
    Target targets[TARGET_LIMIT];
    uint32_t target_count;
    bool stale;
    OrrTime listed_on;
    BeltSearch belts; /* of the fleet's system; its matches are listed once it is done */
    SystemId searched_system;
    bool awaits_belts, picked_by_hand, entered;
} Composer;

typedef struct {
    FleetId shown;
    char filter[NAME_SIZE], name[NAME_SIZE];
    bool renaming, scrapping, lists_pool;
    uint32_t leaving[DESIGN_LIMIT]; /* how many of each are to be split off */
    uint32_t fleets_before_split;   /* in its system, until the snapshot has caught up; else 0 */
    Composer composer;
} FleetsState;

/* Each draws one panel's inside. */
void fleets_draw_details(Screen *screen, OrrRect area, const Fleet *fleet);
void fleets_draw_orders(Screen *screen, OrrRect area, const Fleet *fleet);

/* Cuts the list of ships, with the buttons that split, merge and scrap, off `*from`. */
void fleets_draw_ships(Screen *screen, OrrRect *from, const Fleet *fleet);
void fleets_draw_scrapping(Screen *screen, const Fleet *fleet);

void fleets_open_composer(Screen *screen, const Fleet *fleet, const Order *order);
void fleets_draw_composer(Screen *screen, const Fleet *fleet);

/* Lists the places where the composer's order could be carried out, as it is best given. */
void fleets_list_targets(Screen *screen, const Fleet *fleet, Composer *composer);
