/* The almanac: what is coming in a planet's sky, as a list that the frames' spare time fills.
 * Main thread only. */
#include "game/client/later.h"
#include "game/client/screens/almanac/almanac_view.h"
#include "game/content/ephemeris.h"

enum { LIST_WIDTH = 600, SIFTED_IN_A_FRAME = 1000, YEARS_AHEAD = 60 };
enum { COLUMN_DATE, COLUMN_TITLE, COLUMN_SUMMARY, COLUMN_GO };

static void sift_afresh(AlmanacView *view)
{
    view->line_count = view->sifted = 0;
    view->selected_line = ORR_UI_NONE;
    view->revision++;
}

/* Where the planet has a table, its sky is only true for as long as that lasts. */
static double true_until_s(const Body *planet)
{
    const Ephemeris *table = planet->ephemeris;
    return table && table->knot_count > 0 ? table->after.start_s : INFINITY;
}

static void begin_search(Screen *screen, SystemId system, BodyId planet)
{
    AlmanacView *view = screen->state;
    const StarSystem *star = &screen->atlas->systems[system];
    /* An event that the clock has just been run to is still listed. */
    double from_s = (double)(screen->snapshot->date - ORR_DAY);
    double to_s = from_s + (double)(YEARS_AHEAD * ORR_YEAR),
           true_s = true_until_s(&star->bodies[planet]);
    almanac_end(&view->almanac);
    view->almanac = almanac_begin(
        (AlmanacDef){star, planet, from_s, from_s < true_s ? fmin(to_s, true_s) : to_s});
    view->system = system;
    view->is_searching = true;
    view->has_shown = view->is_wide = false;
    sift_afresh(view);
}

static bool has_sky(const StarSystem *star, BodyId id)
{
    const Body *body = &star->bodies[id];
    return (body->kind == BODY_PLANET || body->kind == BODY_GIANT) && body->parent != NO_BODY &&
           star->bodies[body->parent].kind == BODY_STAR;
}

/* The capital, or the planet that it orbits; else the first planet of its system, or any body. */
static BodyId usual_planet(const StarSystem *star, Place capital)
{
    BodyId body =
        capital.kind == PLACE_BODY && capital.index < star->body_count ? capital.index : 0;
    while (body != 0 && !has_sky(star, body))
        body = star->bodies[body].parent;
    for (BodyId id = 1; body == 0 && id < star->body_count; id++)
        body = has_sky(star, id) ? id : 0;
    return body != 0 ? body : 1;
}

static bool search_more(void *context)
{
    AlmanacView *view = context;
    return view->is_searching = almanac_continue(&view->almanac);
}

static void keep_current(Screen *screen, AlmanacView *view)
{
    const AlmanacDef *def = &view->almanac.def;
    double now_s = (double)screen->snapshot->date;
    if (def->system != &screen->atlas->systems[view->system]) {
        Place capital = screen->snapshot->empire.capital;
        SystemId system = capital.system < screen->atlas->system_count ? capital.system : 0;
        begin_search(screen, system, usual_planet(&screen->atlas->systems[system], capital));
    } else if (now_s < def->from_s) {
        begin_search(screen, view->system, def->planet);
    }
    if (view->is_searching)
        screen_defer(screen, "almanac", search_more, view);
}

static bool is_wanted(Screen *screen, const AlmanacView *view, const SkyEvent *event)
{
    return (view->filter == 0 || view->filter == event->kind + 1) &&
           (!view->search[0] || words_match(almanac_title(screen, event), view->search) ||
            words_match(almanac_when(screen, event), view->search));
}

static void sift(Screen *screen, AlmanacView *view)
{
    for (int done = 0; view->sifted < view->almanac.count; view->sifted++) {
        if (done++ == SIFTED_IN_A_FRAME) {
            screen_animate(screen);
            return;
        }
        if (!is_wanted(screen, view, &view->almanac.events[view->sifted]))
            continue;
        view->lines =
            orr_grow(view->lines, &view->line_capacity, view->line_count + 1, sizeof *view->lines);
        view->lines[view->line_count++] = view->sifted;
    }
}

static const SkyEvent *event_at(const AlmanacView *view, uint32_t row)
{
    return &view->almanac.events[view->lines[row]];
}

static void fill_cell(void *context, OrrTableCell *cell)
{
    Screen *screen = context;
    const SkyEvent *event = event_at(screen->state, cell->row);
    cell->tone = ORR_TONE_DIM;
    if (cell->column == COLUMN_DATE) {
        piece_cell(cell, cell->number_only ? "" : almanac_when(screen, event), event->time_s);
    } else if (cell->column == COLUMN_TITLE) {
        piece_cell(cell, almanac_title(screen, event), 0);
        cell->icon = almanac_icon(screen->state, event);
        cell->tone = event->time_s < (double)screen->snapshot->date ? ORR_TONE_DIM : ORR_TONE_PLAIN;
        if (event->type >= ECLIPSE_HYBRID || event->kind == SKY_TRANSIT)
            cell->icon_colour = orr_ui_tone(screen->ui, ORR_TONE_ACCENT);
    } else if (cell->column == COLUMN_SUMMARY) {
        piece_cell(cell, almanac_summary(screen, event), 0);
    }
}

static void go_to(Screen *screen, uint32_t row)
{
    AlmanacView *view = screen->state;
    view->selected_line = row;
    view->is_wide = true;
    almanac_show(screen, event_at(view, row));
}

static void add_button(void *context, uint32_t row, uint32_t column, OrrRect rect)
{
    Screen *screen = context;
    if (column == COLUMN_GO &&
        piece_icon_button(screen, "go", orr_rect_centred(rect, ORR_UI_ROW, ORR_UI_ROW),
                          ORR_ICON_ARROW, "almanac.go_to", false))
        go_to(screen, row);
}

static void choose_planet(Screen *screen, AlmanacView *view, OrrRect rect)
{
    const StarSystem *star = view->almanac.def.system;
    const char **names = orr_arena_alloc(&screen->scratch, star->body_count, sizeof *names);
    BodyId *planets = orr_arena_alloc(&screen->scratch, star->body_count, sizeof *planets);
    uint32_t count = 0, chosen = 0;
    for (BodyId id = 1; id < star->body_count; id++) {
        if (!has_sky(star, id) && id != view->almanac.def.planet)
            continue;
        chosen = id == view->almanac.def.planet ? count : chosen;
        planets[count] = id;
        names[count++] = say(screen, "almanac.from", "planet",
                             name_of_place(screen, place_at(PLACE_BODY, view->system, id)));
    }
    if (orr_ui_dropdown(screen->ui, "planet", rect, (OrrChoices){names, count}, &chosen))
        begin_search(screen, view->system, planets[chosen]);
    orr_ui_tip(screen->ui, say(screen, "almanac.from.tip"));
}

static void draw_filters(Screen *screen, AlmanacView *view, OrrRect bar)
{
    const char *filters[SKY_KIND_COUNT + 2] = {"all"};
    memcpy(filters + 1, sky_kind_names, SKY_KIND_COUNT * sizeof *filters);
    choose_planet(screen, view, pane_left(&bar, 148));
    bool changed = orr_ui_dropdown(screen->ui, "kind", pane_left(&bar, 164),
                                   piece_choices(screen, "almanac.kind", filters), &view->filter);
    changed |= orr_ui_text_field(screen->ui, "search", bar, say(screen, "almanac.search"),
                                 view->search, sizeof view->search)
                   .changed;
    if (changed)
        sift_afresh(view);
}

static void draw_footer(Screen *screen, const AlmanacView *view, OrrRect row)
{
    const Almanac *almanac = &view->almanac;
    const Body *planet = &almanac->def.system->bodies[almanac->def.planet];
    bool is_rough = almanac->def.from_s >= true_until_s(planet);
    orr_ui_label(screen->ui, row, LABEL_NOTE,
                 say(screen,
                     view->is_searching ? "almanac.searching"
                     : is_rough         ? "almanac.rough"
                                        : "almanac.until",
                     "events", say_count(screen, "almanac.events", view->line_count), "month",
                     piece_month(screen, (OrrTime)almanac->searched_s - 1)));
}

static void draw_list(Screen *screen, AlmanacView *view, OrrRect rect)
{
    OrrRect inside = orr_ui_panel(screen->ui, rect);
    draw_filters(screen, view, pane_top(&inside, ORR_UI_CONTROL));
    sift(screen, view);
    draw_footer(screen, view, orr_cut_bottom(&inside, ORR_UI_LINE));
    const OrrColumn columns[] = {piece_column(screen, "almanac.date", ORR_COLUMN_RANKED, 136),
                                 piece_column(screen, "almanac.event", ORR_COLUMN_UNSORTED, 0),
                                 piece_column(screen, "almanac.detail", ORR_COLUMN_UNSORTED, 124),
                                 {"", NULL, ORR_COLUMN_UNSORTED, 32}};
    const char *empty = say(screen, view->is_searching ? "almanac.looking" : "almanac.no_match");
    OrrTableTouch touch = orr_ui_table(screen->ui, "events", inside,
                                       &(OrrTableDef){.columns = columns,
                                                      .column_count = ORR_COUNT(columns),
                                                      .row_count = view->line_count,
                                                      .cell = fill_cell,
                                                      .decorate = add_button,
                                                      .context = screen,
                                                      .revision = view->revision,
                                                      .selected = &view->selected_line,
                                                      .empty_text = empty,
                                                      .sorted = true});
    if (touch.activated != ORR_UI_NONE)
        go_to(screen, touch.activated);
    else if (touch.picked != ORR_UI_NONE)
        almanac_show(screen, event_at(view, touch.picked));
    else if (view->selected_line == ORR_UI_NONE && view->line_count > 0)
        almanac_show(screen, event_at(view, view->selected_line = 0));
}

static void draw(Screen *screen, OrrRect area)
{
    AlmanacView *view = screen->state;
    keep_current(screen, view);
    if (view->is_wide && orr_ui_take_key(screen->ui, ORR_KEY_ESCAPE))
        view->is_wide = false;
    OrrRect list = view->is_wide ? (OrrRect){0}
                                 : pane_left(&area, fminf(LIST_WIDTH, floorf(0.53f * area.width)));
    if (view->has_shown)
        almanac_draw_preview(screen, area, list);
    else
        pane_empty(screen, area, ICON_ECLIPSE, say(screen, "screen.almanac"),
                   say(screen, view->is_searching ? "almanac.looking" : "almanac.no_match"));
    if (list.width == 0)
        return;
    orr_gfx_begin_panel(screen->gfx, list, orr_ui_theme(screen->ui)->panel);
    draw_list(screen, view, list);
    orr_gfx_end_panel(screen->gfx);
}

/* What has passed since it was last open drops off the list. */
static void open(Screen *screen, Place place)
{
    (void)place;
    AlmanacView *view = screen->state;
    const Almanac *almanac = &view->almanac;
    view->is_wide = false;
    view->runs_until = 0;
    keep_current(screen, view);
    if (almanac->count > 0 &&
        almanac->events[0].time_s < (double)(screen->snapshot->date - ORR_DAY))
        begin_search(screen, view->system, almanac->def.planet);
}

static void release(void *state)
{
    AlmanacView *view = state;
    almanac_end(&view->almanac);
    free(view->lines);
}

const ScreenDef almanac_screen = {.name = "almanac",
                                  .needs_game = true,
                                  .shows_map = true,
                                  .outlasts_journeys = true,
                                  .state_size = sizeof(AlmanacView),
                                  .draw = draw,
                                  .open = open,
                                  .leave = almanac_return_camera,
                                  .release = release};
