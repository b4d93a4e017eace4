/* One line on what a colony's mass drivers are doing, and the way to their screen. Main thread
 * only. */
#include "game/client/widgets/pieces.h"
#include "game/rules/drivers.h"

void piece_driver_status(Screen *screen, OrrRect *from, const Colony *colony)
{
    const Driver *driver = snapshot_driver(screen->snapshot, colony_place(colony));
    bool is_built = driver_rating(screen->rules, colony).count > 0;
    if (!is_built || !driver || driver->to == NO_BODY) {
        piece_note(screen, from,
                   say(screen, is_built ? "drivers.status.holding" : "drivers.status.none"));
        return;
    }
    Place to = place_at(PLACE_BODY, colony->system, driver->to);
    const char *name = name_of_place(screen, to);
    Reason obstacle = driver_obstacle(screen->rules, colony, snapshot_colony(screen->snapshot, to));
    if (obstacle)
        piece_warning(screen, from,
                      say(screen, "drivers.status.stopped", "place", name, "reason",
                          words_reason(screen, obstacle)));
    else
        piece_note(screen, from,
                   say(screen,
                       !driver->next.is_open                     ? "drivers.status.shut"
                       : driver->stall == REASON_NOTHING_TO_LOAD ? "drivers.status.idle"
                                                                 : "drivers.status.throwing",
                       "place", name, "date", units_date(screen, driver->next.depart)));
}

void piece_drivers_button(Screen *screen, OrrRect *from, Place colony)
{
    orr_cut_top(from, 4);
    if (orr_ui_button(screen->ui, "drivers", orr_cut_top(from, ORR_UI_CONTROL),
                      (OrrButtonDef){say(screen, "drivers.button"), .icon = ICON_DRIVER}))
        screen_open_at(screen, "drivers", colony);
    orr_ui_tip(screen->ui, say(screen, "drivers.button.tip"));
}
