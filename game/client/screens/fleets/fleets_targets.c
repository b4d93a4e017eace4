/* Finds the places to offer for an order. Until a name is typed, the bodies of other systems and of
 * the belts are left out, unless they are surveyed: there are too many. Main thread only. */
#include "game/client/screens/fleets/fleets_view.h"

typedef struct {
    Screen *screen;
    const Fleet *fleet;
    Composer *composer;
} Finder;

static bool is_full(const Finder *finder)
{
    return finder->composer->target_count == TARGET_LIMIT;
}

static void consider(Finder *finder, Place place)
{
    Composer *composer = finder->composer;
    Screen *screen = finder->screen;
    Order order = composer->order;
    order.place = place;
    if (is_full(finder) || fleet_check_order(finder->fleet, &order) ||
        (order_def(order.kind)->covers_system && place.kind != PLACE_SYSTEM) ||
        (composer->typed[0] &&
         !words_match(name_of_place_from(screen, place, NO_SYSTEM), composer->typed)))
        return;
    bool queued = finder->fleet->order_count < ORDER_LIMIT && fleet_orders_will_end(finder->fleet);
    Voyage voyage = voyage_forecast(screen->snapshot, finder->fleet, &order, queued);
    /* The goods are chosen after the place, so they rule none out. */
    if (voyage.refusal == REASON_NOTHING_TO_LOAD && order.kind == ORDER_LOAD)
        voyage = voyage_forecast(screen->snapshot, finder->fleet,
                                 &(Order){ORDER_MOVE, .place = place}, queued);
    if (!voyage.refusal)
        composer->targets[composer->target_count++] = (Target){place, voyage};
}

static void consider_holdings(Finder *finder, const SystemView *view)
{
    consider(finder, place_at(PLACE_SYSTEM, view->id, 0));
    for (uint32_t i = 0; i < view->colony_count; i++)
        consider(finder, colony_place(&view->colonies[i]));
    for (uint32_t i = 0; i < view->contact_count; i++)
        consider(finder, view->contacts[i].place);
    for (uint32_t i = 0; i < view->point_count; i++)
        if (view->points[i].kind != POINT_EMPTY)
            consider(finder, place_at(PLACE_POINT, view->id, i));
}

static void consider_ground(Finder *finder, Place place)
{
    const Snapshot *snapshot = finder->screen->snapshot;
    if (!snapshot_colony(snapshot, place) && !snapshot_contact(snapshot, place))
        consider(finder, place);
}

static void consider_bodies(Finder *finder, const SystemView *view, bool near)
{
    const StarSystem *system = &finder->screen->atlas->systems[view->id];
    const char *typed = finder->composer->typed;
    BodyId listed = near || typed[0] ? system->body_count : 0;
    for (BodyId body = 1; body < listed; body++)
        consider_ground(finder, place_at(PLACE_BODY, view->id, body));
    bool settling = finder->composer->order.kind == ORDER_COLONISE;
    for (uint32_t i = 0; i < view->site_count; i++)
        if (view->sites[i].body >= listed && (near || settling || typed[0]))
            consider_ground(finder, place_at(PLACE_BODY, view->id, view->sites[i].body));
    const BeltSearch *belts = &finder->composer->belts;
    for (uint32_t i = 0; near && belt_search_is_done(belts) && i < belts->match_count; i++)
        if (!snapshot_site(finder->screen->snapshot, belts->matches[i].place))
            consider_ground(finder, belts->matches[i].place);
}

static void consider_fleets(Finder *finder, const SystemView *view)
{
    for (uint32_t i = 0; i < view->fleet_count; i++)
        if (view->fleets[i].id != finder->fleet->id)
            consider(finder, place_of_fleet(&view->fleets[i]));
}

/* The fleet's own system comes first, so that a full list has lost only what is far away. */
void fleets_list_targets(Screen *screen, const Fleet *fleet, Composer *composer)
{
    const Snapshot *snapshot = screen->snapshot;
    const SystemView *here = snapshot_system(snapshot, fleet->system);
    Finder finder = {screen, fleet, composer};
    composer->target_count = 0;
    if (!composer->typed[0])
        consider(&finder, (Place){0});
    if (here)
        consider_holdings(&finder, here);
    for (uint32_t i = 0; i < snapshot->system_count; i++)
        if (&snapshot->systems[i] != here)
            consider_holdings(&finder, &snapshot->systems[i]);
    if (here) {
        consider_bodies(&finder, here, true);
        consider_fleets(&finder, here);
    }
    for (uint32_t i = 0; i < snapshot->system_count && !is_full(&finder); i++) {
        if (&snapshot->systems[i] == here)
            continue;
        consider_bodies(&finder, &snapshot->systems[i], false);
        if (composer->typed[0] || composer->order.kind == ORDER_ESCORT)
            consider_fleets(&finder, &snapshot->systems[i]);
    }
}
