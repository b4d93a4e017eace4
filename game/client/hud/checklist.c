/* The first steps of a campaign, each ticked off when it is done, in whatever order. Main thread.
 */
#include "game/client/hud/hud.h"
#include "game/client/widgets/sheets.h"

typedef enum {
    STEP_SURVEY,
    STEP_RUN,
    STEP_FORECAST,
    STEP_QUEUE,
    STEP_OUTPOST,
    STEP_TARGET,
    STEP_POINT,
    STEP_JUMP,
    STEP_COUNT
} Step;

/* Whoever has played this long has no need of it. */
enum { YEARS_SHOWN = 10 };

static const char *const STEP_NAMES[STEP_COUNT] = {"survey",  "run",    "forecast", "queue",
                                                   "outpost", "target", "point",    "jump"};

/* Mars, or where a mod has none, the first other solid body. */
static Place first_target(const Screen *screen)
{
    Place home = screen->snapshot->empire.capital;
    const StarSystem *system = &screen->atlas->systems[home.system];
    BodyId body = atlas_find_body(system, "mars");
    for (BodyId other = 0; other < system->body_count && (body == NO_BODY || body == home.index);
         other++)
        if (body_is_solid(&system->bodies[other]))
            body = other;
    return place_at(PLACE_BODY, home.system, body == NO_BODY ? 0 : body);
}

static bool is_being_surveyed(const Snapshot *snapshot, Place place)
{
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        for (uint32_t at = 0; at < snapshot->fleets[i].order_count; at++)
            if (snapshot->fleets[i].orders[at].kind == ORDER_SURVEY &&
                place_equal(snapshot->fleets[i].orders[at].place, place))
                return true;
    return false;
}

static bool knows_a_jump_point(const Snapshot *snapshot)
{
    for (uint32_t i = 0; i < snapshot->system_count; i++)
        for (uint32_t at = 0; at < snapshot->systems[i].point_count; at++)
            if (snapshot->systems[i].points[at].kind == POINT_JUMP)
                return true;
    return false;
}

static bool is_done(const Screen *screen, Step step)
{
    const Snapshot *snapshot = screen->snapshot;
    const ChecklistProgress *checklist = screen_checklist(screen);
    switch (step) {
    case STEP_SURVEY:
        return is_being_surveyed(snapshot, first_target(screen)) || is_done(screen, STEP_RUN);
    case STEP_RUN: return snapshot_site(snapshot, first_target(screen));
    case STEP_FORECAST: return checklist->read_forecast;
    case STEP_QUEUE: return checklist->queued_building && checklist->queued_tech;
    case STEP_OUTPOST: return snapshot->colony_count > 1;
    case STEP_TARGET: return checklist->set_target;
    case STEP_POINT: return knows_a_jump_point(snapshot);
    default: return snapshot->system_count > 1;
    }
}

static void select_role(Screen *screen, Role role)
{
    for (uint32_t i = 0; i < screen->snapshot->fleet_count; i++)
        if (screen->snapshot->fleets[i].stats.role == role) {
            screen_select(screen, place_of_fleet(&screen->snapshot->fleets[i]));
            return;
        }
}

static Place newest_colony(const Snapshot *snapshot)
{
    const Colony *newest = NULL;
    for (uint32_t i = 0; i < snapshot->colony_count; i++)
        if (!newest || snapshot->colonies[i].founded > newest->founded)
            newest = &snapshot->colonies[i];
    return newest ? colony_place(newest) : (Place){0};
}

/* Sets the stage, and leaves the deed itself to the player. */
static void show(Screen *screen, Step step)
{
    Place home = screen->snapshot->empire.capital;
    if (step == STEP_SURVEY || step == STEP_OUTPOST) {
        select_role(screen, step == STEP_SURVEY ? ROLE_SURVEY : ROLE_COLONY);
        map_focus(screen->map, place_at(PLACE_SYSTEM, home.system, 0), 0);
    } else if (step == STEP_RUN) {
        screen_set_running(screen, true);
    } else if (step == STEP_FORECAST) {
        screen_open(screen, "economy");
    } else if (step == STEP_QUEUE && screen_checklist(screen)->queued_building) {
        screen_open(screen, "research");
    } else if (step == STEP_QUEUE || step == STEP_TARGET) {
        screen_open_at(screen, "colony",
                       step == STEP_QUEUE ? home : newest_colony(screen->snapshot));
    } else {
        select_role(screen, ROLE_SURVEY);
        screen_show_points(screen, home.system);
    }
}

static bool is_wanted(const Screen *screen)
{
    int32_t years =
        orr_date_from_time(screen->snapshot->date).year - screen->rules->campaign.start.year;
    return screen->settings.show_checklist && !screen_is_on_autopilot(screen) &&
           years < YEARS_SHOWN && !screen->snapshot->scenario;
}

static const char *step_hint(Screen *screen, Step step)
{
    return say(screen, words_format(screen, "checklist.%s.hint", STEP_NAMES[step]), "place",
               name_of_place(screen, first_target(screen)), "home",
               name_of_place(screen, screen->snapshot->empire.capital), "key",
               name_of_key(screen, screen->settings.keys[ACTION_PAUSE]));
}

static Step first_undone(const Screen *screen)
{
    Step step = 0;
    while (step < STEP_COUNT && is_done(screen, step))
        step++;
    return step;
}

static const char *step_title(Screen *screen, Step step)
{
    return say(screen, words_format(screen, "checklist.%s", STEP_NAMES[step]), "place",
               name_of_place(screen, first_target(screen)));
}

static void draw_step(Screen *screen, OrrRect *body, Step step, bool current)
{
    OrrUi *ui = screen->ui;
    sheet_draw_step(screen, body, step_title(screen, step), is_done(screen, step), current);
    if (!current) {
        if (orr_ui_tip_wanted(ui))
            orr_ui_tip(ui, step_hint(screen, step));
        return;
    }
    OrrRect hint = *body;
    orr_cut_left(&hint, STEP_INDENT);
    orr_ui_paragraph(ui, &hint, (OrrLabel){.type = ORR_TYPE_SMALL}, step_hint(screen, step));
    orr_cut_top(&hint, 4);
    OrrRect line = orr_cut_top(&hint, ORR_UI_ROW);
    OrrButtonDef button = {.label = say(screen, step == STEP_RUN ? "hud.run" : "checklist.show")};
    if (orr_ui_button(ui, "show", orr_cut_left(&line, orr_ui_button_width(ui, button)), button))
        show(screen, step);
    orr_cut_top(body, hint.y - body->y + 6);
}

uint32_t checklist_step(const Screen *screen)
{
    return first_undone(screen);
}

const char *checklist_reminder(Screen *screen)
{
    Step step = first_undone(screen);
    if (!is_wanted(screen) || step == STEP_COUNT)
        return NULL;
    return say(screen, "checklist.reminder", "step", step_title(screen, step));
}

OrrRect checklist_draw(Screen *screen, OrrRect limit)
{
    OrrUi *ui = screen->ui;
    if (!is_wanted(screen))
        return (OrrRect){0};
    Step current = first_undone(screen);
    OrrRect body = orr_ui_card_begin(ui, "checklist", limit, ORR_ANCHOR_TOP),
            head = orr_cut_top(&body, ORR_UI_ROW);
    if (orr_ui_button(ui, "close", orr_cut_right(&head, ORR_UI_ROW),
                      (OrrButtonDef){.icon = ORR_ICON_CLOSE, .kind = ORR_BUTTON_QUIET}))
        screen->settings.show_checklist = false;
    orr_ui_tip(ui, say(screen, "checklist.close"));
    orr_ui_heading(ui, &head, say(screen, "checklist.title"));
    for (Step step = 0; step < STEP_COUNT && current < STEP_COUNT; step++)
        draw_step(screen, &body, step, step == current);
    if (current == STEP_COUNT)
        orr_ui_paragraph(ui, &body, (OrrLabel){.type = ORR_TYPE_SMALL},
                         say(screen, "checklist.done"));
    return orr_ui_card_end(ui, body);
}
