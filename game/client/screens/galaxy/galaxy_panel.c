/* The panel beside the galaxy chart: the chosen system, every fleet, and every visited system. Main
 * thread only. */
#include "game/client/screens/galaxy/galaxy.h"

#include "game/rules/route.h"

enum { TALL_ROW = 40 };

static void fleet_row(Screen *screen, OrrRect *body, const Fleet *fleet)
{
    Place place = place_of_fleet(fleet);
    OrrRowDef def = {.label = words_with_ships(screen, fleet->name.text, fleet->ship_count),
                     .detail = words_fleet_brief(screen, fleet),
                     .icon = symbol_of_role(fleet->stats.role),
                     .icon_colour = screen_empire_colour(screen, screen_empire(screen)),
                     .selected = screen_selected_fleet(screen) == fleet};
    OrrTouch touch = orr_ui_row(screen->ui, words_format(screen, "fleet.%u", fleet->id),
                                orr_cut_top(body, ORR_UI_ROW), def)
                         .touch;
    if (orr_ui_tip_wanted(screen->ui)) {
        orr_ui_tip_title(screen->ui, words_fleet_status(screen, fleet));
        orr_ui_tip(screen->ui, say(screen, "galaxy.fleet.tip"));
    }
    if (touch.clicked) {
        screen_select(screen, place);
        galaxy_reveal(screen, fleet->system);
    }
    if (touch.double_clicked)
        screen_go_to(screen, place);
}

static void place_row(Screen *screen, OrrRect *body, Place place, EmpireId owner,
                      const char *detail)
{
    OrrRowDef def = {.label = name_of_place(screen, place),
                     .detail = detail,
                     .icon = screen_place_icon(screen, place),
                     .icon_colour = screen_empire_colour(screen, owner)};
    float height = owner == screen_empire(screen) || owner == NO_EMPIRE ? ORR_UI_ROW : TALL_ROW;
    const char *id = words_format(screen, "%s.%u", place_kind_names[place.kind], place.index);
    if (orr_ui_row(screen->ui, id, orr_cut_top(body, height), def).touch.clicked)
        screen_go_to(screen, place);
}

static void list_points(Screen *screen, OrrRect *body, const Holdings *holdings)
{
    const SystemView *view = holdings->view;
    piece_section(screen, body, "galaxy.points");
    for (uint32_t i = 0; i < view->point_count; i++) {
        const Point *point = &view->points[i];
        if (galaxy_is_unexplored(point))
            place_row(screen, body, place_at(PLACE_POINT, view->id, i), NO_EMPIRE,
                      say(screen, "galaxy.unexplored"));
        else if (point->kind == POINT_JUMP &&
                 orr_ui_row(screen->ui, words_format(screen, "link.%u", i),
                            orr_cut_top(body, ORR_UI_ROW),
                            (OrrRowDef){.label = name_of_system(screen, point->leads_to),
                                        .icon = ORR_ICON_ARROW})
                     .touch.clicked)
            galaxy_reveal(screen, point->leads_to);
    }
    if (holdings->unsurveyed_points > 0)
        piece_note(screen, body,
                   say_count(screen, "galaxy.unsurveyed", holdings->unsurveyed_points));
}

static void list_contacts(Screen *screen, OrrRect *body, const SystemView *view)
{
    if (view->contact_count > 0)
        piece_section(screen, body, "galaxy.contacts");
    const Contact **contacts = screen_rank_contacts(screen, view);
    for (uint32_t i = 0; i < view->contact_count; i++) {
        const Contact *contact = contacts[i];
        const char *what = contact->place.kind == PLACE_FLEET
                               ? say_count(screen, "count.ship", contact->ships)
                               : name_of_empire(screen, contact->owner);
        bool is_stale = contact->place.kind == PLACE_FLEET && !contact->in_sight;
        const char *key = is_stale ? "galaxy.contact.stale" : "galaxy.contact";
        place_row(screen, body, contact->place, contact->owner,
                  say(screen, contact->is_capital ? "galaxy.contact.capital" : key, "what", what,
                      "strength", piece_number(screen, contact->strength), "date",
                      piece_month(screen, contact->seen)));
        if (orr_ui_tip_wanted(screen->ui))
            orr_ui_tip(screen->ui,
                       say(screen, contact->in_sight ? "galaxy.in_sight" : "galaxy.seen", "date",
                           units_date(screen, contact->seen)));
    }
}

static void list_figures(Screen *screen, OrrRect *body, const SystemView *view)
{
    OrrUi *ui = screen->ui;
    double ore_t[GOOD_LIMIT] = {0}, all_t = 0;
    for (uint32_t i = 0; i < view->site_count; i++)
        FOR_EACH_MINERAL(mineral, screen->rules) {
            ore_t[mineral] += (double)view->sites[i].deposits[mineral].left_t;
            all_t += (double)view->sites[i].deposits[mineral].left_t;
        }
    orr_ui_fact(ui, body, say(screen, "galaxy.ore"), units_tonnes(screen, all_t), ORR_TONE_PLAIN);
    FOR_EACH_MINERAL(mineral, screen->rules)
        orr_ui_tip_row(ui, name_of_good(screen, mineral), units_tonnes(screen, ore_t[mineral]),
                       ORR_TONE_PLAIN);
    orr_ui_tip_total(ui, say(screen, "galaxy.surveyed"),
                     say(screen, "common.of", "part", units_whole(screen, view->site_count),
                         "whole", units_whole(screen, view->site_count + view->bodies_unsurveyed)));
    for (Overlay overlay = OVERLAY_THREAT; overlay < FIRST_MODDED_OVERLAY; overlay++) {
        orr_ui_fact(ui, body, galaxy_overlay_name(screen, overlay),
                    galaxy_overlay_label(screen, overlay, view->id), ORR_TONE_PLAIN);
        orr_ui_tip(ui, galaxy_overlay_about(screen, overlay));
    }
    sheet_draw(screen, body, sheet_of(screen, SUBJECT_SYSTEM, place_at(PLACE_SYSTEM, view->id, 0)));
}

static void list_holdings(Screen *screen, OrrRect *body, const Holdings *holdings)
{
    const SystemView *view = holdings->view;
    list_figures(screen, body, view);
    list_points(screen, body, holdings);
    list_contacts(screen, body, view);
    if (view->colony_count > 0)
        piece_section(screen, body, "galaxy.colonies");
    for (const Colony *colony = view->colonies; colony < view->colonies + view->colony_count;
         colony++)
        place_row(screen, body, colony_place(colony), screen_empire(screen),
                  units_good(screen, GOOD_PEOPLE, (double)colony->stock[GOOD_PEOPLE]));
    if (view->fleet_count > 0)
        piece_section(screen, body, "galaxy.fleets");
    for (const Fleet *fleet = view->fleets; fleet < view->fleets + view->fleet_count; fleet++)
        fleet_row(screen, body, fleet);
}

static void list_border(Screen *screen, OrrRect *body, const Holdings *holdings)
{
    SystemId system = holdings->view->id;
    const char *trespass = galaxy_trespass(screen, holdings),
               *passage = galaxy_passage(screen, system);
    if (trespass)
        piece_warning(screen, body, trespass);
    if (piece_fact(screen, body, "galaxy.owner", galaxy_holder_name(screen, holdings->owner)))
        orr_ui_tip(screen->ui, say(screen, "galaxy.owner.tip"));
    if (!passage)
        return;
    orr_ui_fact(screen->ui, body, say(screen, "galaxy.passage"), passage,
                snapshot_closed_by(screen->snapshot, system) != NO_EMPIRE ? ORR_TONE_WARNING
                                                                          : ORR_TONE_PLAIN);
    orr_ui_tip(screen->ui, say(screen, "galaxy.passage.tip"));
}

static void draw_system(Screen *screen, OrrRect inside, const Routes *from_home)
{
    OrrUi *ui = screen->ui;
    SystemId system = ((const GalaxyChart *)screen->state)->chosen;
    Holdings holdings = galaxy_holdings(screen, system);
    OrrRect title = orr_cut_top(&inside, ORR_UI_CONTROL);
    if (piece_button_right(screen, "open", &title,
                           (OrrButtonDef){.label = say(screen, "galaxy.open")}))
        screen_go_to(screen, place_at(PLACE_SYSTEM, system, 0));
    orr_ui_tip(ui, say(screen, "galaxy.open.tip"));
    orr_ui_label(ui, title, (OrrLabel){.type = ORR_TYPE_TITLE}, name_of_system(screen, system));
    OrrRect body = orr_ui_scroll_begin(ui, words_format(screen, "system.%u", system), inside);
    piece_note(screen, &body, galaxy_describe_star(screen, system));
    orr_cut_top(&body, ORR_UI_GAP);
    if (holdings.view && holdings.view->battle)
        orr_ui_paragraph(ui, &body, (OrrLabel){.tone = ORR_TONE_BAD, .icon = ICON_BATTLE},
                         say(screen, "galaxy.battle"));
    if (holdings.view)
        list_border(screen, &body, &holdings);
    if (holdings.gate) {
        orr_ui_fact(ui, &body, say(screen, "name.gate"),
                    galaxy_holder_name(screen, holdings.gate->holder), ORR_TONE_WARNING);
        orr_ui_tip(ui, say(screen, "galaxy.gate.tip"));
    }
    if (from_home->cost[system] != NO_ROUTE && from_home->cost[system] > 0)
        orr_ui_fact(ui, &body, say(screen, "galaxy.from_home"),
                    say_count(screen, "count.jump", from_home->cost[system]), ORR_TONE_PLAIN);
    if (holdings.view)
        list_holdings(screen, &body, &holdings);
    else
        piece_note(screen, &body, say(screen, "galaxy.unvisited.how"));
    orr_ui_scroll_end(ui, body);
}

static void draw_fleets(Screen *screen, OrrRect inside)
{
    const Snapshot *snapshot = screen->snapshot;
    OrrRect body = orr_ui_scroll_begin(screen->ui, "fleets", inside);
    if (snapshot->fleet_count == 0)
        piece_note(screen, &body, say(screen, "galaxy.no_fleets"));
    for (const SystemView *view = snapshot->systems;
         view < snapshot->systems + snapshot->system_count; view++) {
        if (view->fleet_count > 0)
            orr_ui_heading(screen->ui, &body, name_of_system(screen, view->id));
        for (const Fleet *fleet = view->fleets; fleet < view->fleets + view->fleet_count; fleet++)
            fleet_row(screen, &body, fleet);
    }
    orr_ui_scroll_end(screen->ui, body);
}

typedef struct {
    Screen *screen;
    const Routes *from_home;
    Overlay overlay;
} KnownTable;

static void known_cell(void *context, OrrTableCell *cell)
{
    const KnownTable *table = context;
    Screen *screen = table->screen;
    SystemId system = screen->snapshot->systems[cell->row].id;
    const char *text = name_of_system(screen, system);
    if (cell->column == 1) {
        cell->number = table->from_home->cost[system];
        text = cell->number == NO_ROUTE ? "" : units_number(screen, cell->number);
    } else if (cell->column == 2) {
        cell->number = galaxy_overlay_value(screen, table->overlay, system);
        text = galaxy_overlay_label(screen, table->overlay, system);
    }
    orr_text_copy(cell->text, sizeof cell->text, text);
}

static void draw_known(Screen *screen, OrrRect inside, const Routes *from_home)
{
    const GalaxyChart *chart = screen->state;
    const Snapshot *snapshot = screen->snapshot;
    KnownTable table = {screen, from_home,
                        chart->overlay == OVERLAY_NONE ? OVERLAY_WORTH : chart->overlay};
    const OrrColumn columns[] = {
        {say(screen, "galaxy.tab.system"), NULL, ORR_COLUMN_TEXT, 0},
        {say(screen, "galaxy.jumps"), say(screen, "galaxy.from_home"), ORR_COLUMN_NUMBER, 64},
        {galaxy_overlay_name(screen, table.overlay), galaxy_overlay_about(screen, table.overlay),
         ORR_COLUMN_NUMBER, 64}};
    const SystemView *chosen = snapshot_system(snapshot, chart->chosen);
    uint32_t selected = chosen ? (uint32_t)(chosen - snapshot->systems) : ORR_UI_NONE;
    OrrTableTouch touch =
        orr_ui_table(screen->ui, "known", inside,
                     &(OrrTableDef){.columns = columns,
                                    .column_count = ORR_COUNT(columns),
                                    .row_count = snapshot->system_count,
                                    .cell = known_cell,
                                    .context = &table,
                                    .revision = (uint64_t)snapshot->date + table.overlay,
                                    .selected = &selected,
                                    .sorted = true,
                                    .sort_column = 1});
    if (touch.picked != ORR_UI_NONE)
        galaxy_reveal(screen, snapshot->systems[touch.picked].id);
    if (touch.activated != ORR_UI_NONE)
        screen_go_to(screen, place_at(PLACE_SYSTEM, snapshot->systems[touch.activated].id, 0));
}

/* Gives the height that it took. */
static float draw_selected_fleet(Screen *screen, OrrRect limit, const Fleet *fleet)
{
    OrrUi *ui = screen->ui;
    OrrRect body = orr_ui_card_begin(ui, "fleet", limit, ORR_ANCHOR_BOTTOM);
    OrrRect title = orr_cut_top(&body, ORR_UI_ROW);
    if (pane_icon_button(screen, "release", &title, ORR_ICON_CLOSE, "galaxy.release"))
        screen_select(screen, (Place){0});
    orr_ui_label(ui, title,
                 (OrrLabel){.type = ORR_TYPE_STRONG,
                            .tone = ORR_TONE_ACCENT,
                            .icon = symbol_of_role(fleet->stats.role)},
                 fleet->name.text);
    orr_ui_paragraph(ui, &body, (OrrLabel){0}, words_fleet_status(screen, fleet));
    piece_note(screen, &body, say(screen, "galaxy.send"));
    return orr_ui_card_end(ui, body).height;
}

void galaxy_draw_panel(Screen *screen, OrrRect rect)
{
    static const char *const tabs[] = {"system", "fleets", "known", NULL};
    GalaxyChart *chart = screen->state;
    const Snapshot *snapshot = screen->snapshot;
    const Fleet *fleet = screen_selected_fleet(screen);
    if (fleet)
        pane_bottom(&rect, draw_selected_fleet(screen, rect, fleet));
    Routes from_home;
    route_find(router_direct(snapshot), snapshot->empire.capital.system, &from_home);
    OrrRect inside = orr_ui_panel(screen->ui, rect);
    orr_ui_tabs(screen->ui, "tabs", pane_top(&inside, ORR_UI_CONTROL),
                piece_choices(screen, "galaxy.tab", tabs), &chart->tab);
    if (chart->tab == GALAXY_TAB_SYSTEM)
        draw_system(screen, inside, &from_home);
    else if (chart->tab == GALAXY_TAB_FLEETS)
        draw_fleets(screen, inside);
    else
        draw_known(screen, inside, &from_home);
}
