/* Describes the frame last drawn, for tests and tools that play the game from outside. Positions
 * are in the window's pixels. Main thread only. */
#include "game/client/hud/hud.h"
#include "game/client/settings/json_file.h"
#include "game/client/shell/shell.h"

/* What a click does is drawn in the next frame, and a card that it opens in the one after. */
enum { LOG_LINES = 40, SETTLING_FRAMES = 2 };

static json_t *describe_place(Screen *screen, Place place)
{
    return json_pack("{ss si sI ss}", "kind", place_kind_names[place.kind], "system",
                     (int)place.system, "index", (json_int_t)place.index, "name",
                     place.kind ? name_of_place(screen, place) : "");
}

static json_t *describe_widgets(const Screen *screen)
{
    json_t *list = json_array();
    float scale = orr_gfx_scale(screen->gfx);
    for (uint32_t i = 0; i < orr_ui_widget_count(screen->ui); i++) {
        const OrrWidget *widget = orr_ui_widget(screen->ui, i);
        OrrRect rect = widget->rect;
        if (widget->id[0] || widget->text[0])
            json_array_append_new(
                list,
                json_pack("{ss ss si si si si sb sb sb sb}", "id", widget->id, "text", widget->text,
                          "x", (int)(rect.x * scale), "y", (int)(rect.y * scale), "width",
                          (int)(rect.width * scale), "height", (int)(rect.height * scale),
                          "disabled", widget->disabled, "selected", widget->selected, "focused",
                          widget->focused, "clipped", widget->clipped));
    }
    return list;
}

static void add_if_on_map(Screen *screen, json_t *list, Place place)
{
    OrrVec2 at;
    if (!map_project(screen->map, place, &at))
        return;
    float scale = orr_gfx_scale(screen->gfx);
    json_t *entry = describe_place(screen, place);
    json_object_update_new(entry, json_pack("{si si}", "x", (int)lroundf(at.x * scale), "y",
                                            (int)lroundf(at.y * scale)));
    json_array_append_new(list, entry);
}

static json_t *describe_map(Screen *screen)
{
    MapView camera = map_view(screen->map);
    const SystemView *view =
        screen->client->drew_map ? snapshot_system(screen->snapshot, camera.system) : NULL;
    json_t *places = json_array();
    if (view) {
        for (BodyId body = 0; body < screen->atlas->systems[view->id].body_count; body++)
            add_if_on_map(screen, places, place_at(PLACE_BODY, view->id, body));
        for (uint32_t i = 0; i < view->point_count; i++)
            add_if_on_map(screen, places, place_at(PLACE_POINT, view->id, i));
        for (uint32_t i = 0; i < view->fleet_count; i++)
            add_if_on_map(screen, places, place_of_fleet(&view->fleets[i]));
        for (uint32_t i = 0; i < view->contact_count; i++)
            add_if_on_map(screen, places, view->contacts[i].place);
    }
    return json_pack("{ss so sf sb sb sb so}", "system", name_of_system(screen, camera.system),
                     "focus", describe_place(screen, camera.focus), "view_au", camera.view_au,
                     "busy", screen->client->drew_map && map_is_busy(screen->map), "moving",
                     screen->client->drew_map && map_is_moving(screen->map), "time_settled",
                     screen->client->campaign_view.glide.shown_s ==
                         (double)clock_date(screen->client),
                     "places", places);
}

static json_t *describe_fleets(Screen *screen)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < screen->snapshot->fleet_count; i++) {
        const Fleet *fleet = &screen->snapshot->fleets[i];
        json_t *orders = json_array();
        for (uint32_t at = 0; at < fleet->order_count; at++)
            json_array_append_new(
                orders, json_pack("{ss so}", "kind", order_kinds.names[fleet->orders[at].kind],
                                  "place", describe_place(screen, fleet->orders[at].place)));
        json_array_append_new(
            list,
            json_pack("{sI ss ss ss ss so sI so}", "id", (json_int_t)fleet->id, "name",
                      fleet->name.text, "role", screen->rules->roles[fleet->stats.role].id,
                      "system", name_of_system(screen, fleet->system), "activity",
                      activity_names[fleet->activity], "at", describe_place(screen, fleet->at),
                      "fuel_kg", (json_int_t)fleet_fuel_kg(fleet, screen->snapshot->date), "orders",
                      orders));
    }
    return list;
}

static json_t *describe_colonies(Screen *screen)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < screen->snapshot->colony_count; i++) {
        const Colony *colony = &screen->snapshot->colonies[i];
        json_t *entry = describe_place(screen, colony_place(colony)), *stock = json_object(),
               *target = json_object();
        FOR_EACH_GOOD(good, screen->rules) {
            json_object_set_new(stock, screen->rules->goods[good].id,
                                json_integer(colony->stock[good]));
            json_object_set_new(target, screen->rules->goods[good].id,
                                json_integer(colony->target[good]));
        }
        json_object_update_new(
            entry, json_pack("{so so si si}", "stock", stock, "target", target, "buildings_queued",
                             (int)colony->queues[QUEUE_BUILDINGS].count, "ships_queued",
                             (int)colony->queues[QUEUE_SHIPS].count));
        json_array_append_new(list, entry);
    }
    return list;
}

static json_t *describe_systems(Screen *screen)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < screen->snapshot->system_count; i++) {
        const SystemView *view = &screen->snapshot->systems[i];
        json_t *points = json_array();
        for (uint32_t at = 0; at < view->point_count; at++)
            json_array_append_new(points, json_string(point_kind_names[view->points[at].kind]));
        json_array_append_new(list,
                              json_pack("{ss so si}", "name", name_of_system(screen, view->id),
                                        "points", points, "surveyed", (int)view->site_count));
    }
    return list;
}

static json_t *describe_event(Screen *screen, const Event *event)
{
    return json_pack("{ss ss ss}", "kind", event_kinds.names[event->kind], "date",
                     orr_date_format(event->date).text, "text", words_event(screen, event));
}

static json_t *describe_campaign(Screen *screen)
{
    const Client *client = screen->client;
    json_t *log = json_array(), *stops = json_array();
    for (uint32_t i = screen->log_count > LOG_LINES ? screen->log_count - LOG_LINES : 0;
         i < screen->log_count; i++)
        json_array_append_new(log, describe_event(screen, &screen->log[i]));
    for (uint32_t i = 0; i < client->campaign_view.notice_count; i++)
        if (client->campaign_view.notices[i].is_stop)
            json_array_append_new(stops,
                                  describe_event(screen, &client->campaign_view.notices[i].event));
    json_t *campaign =
        json_pack("{ss sI sb si si si si}", "date", orr_date_format(clock_date(client)).text,
                  "tick_s", (json_int_t)client->campaign_view.configured.tick, "running",
                  screen->running, "checklist_step", (int)checklist_step(screen), "research_queued",
                  (int)screen->snapshot->empire.research_count, "alerts_sounded",
                  (int)client->campaign_view.alerts_sounded, "log_count", (int)screen->log_count);
    json_object_update_new(campaign,
                           json_pack("{so so so so so so so}", "selected",
                                     describe_place(screen, screen->selected), "stops", stops,
                                     "log", log, "fleets", describe_fleets(screen), "colonies",
                                     describe_colonies(screen), "systems", describe_systems(screen),
                                     "map", describe_map(screen)));
    const Timeline *timeline = travel_timeline(screen);
    json_object_set_new(campaign, "timeline",
                        json_pack("{ss si si sb sb sb}", "end", orr_date_format(timeline->end).text,
                                  "branch", (int)timeline->branch, "branches",
                                  (int)timeline->branch_count, "past", timeline->is_past,
                                  "can_undo", timeline->can_undo, "can_redo", timeline->can_redo));
    return campaign;
}

bool client_write_state(Client *client, const char *path, OrrError *error)
{
    Screen *screen = &client->screen;
    OrrVec2 mouse = orr_ui_mouse(screen->ui);
    float scale = orr_gfx_scale(screen->gfx);
    json_t *state = json_pack(
        "{sI sI ss sb sb sb s[ii] so}", "frame", (json_int_t)client->frames, "presses",
        (json_int_t)client->presses, "screen",
        client->cutscene.video ? "cutscene" : client->navigation.current->name, "loaded",
        client->loaded, "settled", client->frames >= client->pressed_in_frame + SETTLING_FRAMES,
        "up_to_date", screen_is_up_to_date(screen) && !client->navigation.next, "mouse",
        (int)lroundf(mouse.x * scale), (int)lroundf(mouse.y * scale), "widgets",
        describe_widgets(screen));
    OrrWindowState window = screen_window(screen);
    json_object_set_new(state, "pixels_per_unit",
                        json_real(window.width > 0 ? (double)window.width_px / window.width : 1));
    if (screen->snapshot)
        json_object_update_new(state, describe_campaign(screen));
    return json_file_replace(path, state, ORR_FILE_PASSING, error);
}
