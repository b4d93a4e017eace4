/* The fleets screen: the table of all fleets, and the layout of the one that is shown. Main thread
 * only. */
#include "game/client/screens/fleets/fleets_view.h"
#include "game/client/widgets/persons.h"

typedef struct {
    Screen *screen;
    const Fleet **rows;
    uint32_t count, selected;
    bool spells_out_orders;
} Listing;

enum { NAME, DOING, FUEL, STRENGTH, SYSTEM };
enum { SYSTEM_FITS_FROM = 520, ORDERS_FIT_FROM = 760, LEAST_SIDE = 330, MOST_SIDE = 420 };

/* It is selected too, so that the next right click on the map is an order to it. */
static void show(Screen *screen, FleetId fleet)
{
    FleetsState *state = screen->state;
    state->shown = fleet;
    state->fleets_before_split = 0;
    memset(state->leaving, 0, sizeof state->leaving);
    state->renaming = state->scrapping = state->composer.open = false;
    const Fleet *found = snapshot_fleet(screen->snapshot, fleet);
    if (found)
        screen_select(screen, place_of_fleet(found));
}

static bool matches(Screen *screen, const Fleet *fleet, const char *typed)
{
    return !typed[0] || words_match(fleet->name.text, typed) ||
           words_match(say_name(screen, "role", screen->rules->roles[fleet->stats.role].id),
                       typed) ||
           words_match(name_of_system(screen, fleet->system), typed) ||
           words_match(words_fleet_status(screen, fleet), typed);
}

static void fleet_cell(void *context, OrrTableCell *cell)
{
    const Listing *listing = context;
    Screen *screen = listing->screen;
    const Fleet *fleet = listing->rows[cell->row];
    if (cell->column == NAME) {
        piece_fleet_cell(screen, cell, fleet);
    } else if (cell->column == SYSTEM) {
        piece_cell(cell, name_of_system(screen, fleet->system), 0);
        cell->tone = ORR_TONE_DIM;
    } else if (cell->column == FUEL) {
        piece_fuel_cell(screen, cell, fleet);
    } else if (cell->column == STRENGTH) {
        int64_t strength = fleet_shown_strength(screen, fleet);
        piece_cell(cell, strength ? piece_number(screen, strength) : say(screen, "piece.dash"),
                   (double)strength);
        cell->tone = strength ? ORR_TONE_PLAIN : ORR_TONE_DIM;
    } else {
        bool ordered = fleet->order_count > 0 && fleet->activity != ACTIVITY_FIGHTING;
        piece_cell(cell,
                   listing->spells_out_orders ? words_fleet_status(screen, fleet)
                   : ordered                  ? words_order_name(screen, &fleet->orders[0])
                             : say_name(screen, "activity", activity_names[fleet->activity]),
                   0);
        cell->icon = fleet->needs_repair ? ORR_ICON_WARNING : NULL;
        cell->tone = fleet->activity == ACTIVITY_FIGHTING ? ORR_TONE_BAD
                     : fleet->needs_repair                ? ORR_TONE_WARNING
                     : ordered                            ? ORR_TONE_PLAIN
                                                          : ORR_TONE_DIM;
    }
}

static void decorate(void *context, uint32_t row, uint32_t column, OrrRect rect)
{
    (void)rect;
    const Listing *listing = context;
    Screen *screen = listing->screen;
    const Fleet *fleet = listing->rows[row];
    if (column != DOING || !orr_ui_tip_wanted(screen->ui))
        return;
    orr_ui_tip(screen->ui, words_fleet_status(screen, fleet));
    piece_tip_row(screen, "economy.system", name_of_system(screen, fleet->system));
    if (fleet->needs_repair)
        orr_ui_tip(screen->ui, say(screen, "fleets.needs_repair"));
}

static void draw_totals(Screen *screen, OrrRect rect, const Listing *listing)
{
    int64_t ships = 0, strength = 0;
    for (uint32_t i = 0; i < listing->count; i++) {
        ships += listing->rows[i]->ship_count;
        strength += fleet_shown_strength(screen, listing->rows[i]);
    }
    orr_ui_label(screen->ui, rect, LABEL_NOTE,
                 say(screen, "fleets.totals", "fleets",
                     say_count(screen, "count.fleet", listing->count), "ships",
                     say_count(screen, "count.ship", ships), "strength",
                     piece_number(screen, strength)));
}

/* The pool is left out unless it is asked for, by its switch or by a search. */
static Listing list_fleets(Screen *screen)
{
    const FleetsState *state = screen->state;
    const Snapshot *snapshot = screen->snapshot;
    Listing listing = {
        screen,
        (const Fleet **)orr_arena_alloc(&screen->scratch, snapshot->fleet_count, sizeof(Fleet *)),
        .selected = ORR_UI_NONE};
    for (const Fleet *fleet = snapshot->fleets; fleet < snapshot->fleets + snapshot->fleet_count;
         fleet++) {
        bool is_wanted = !piece_is_pooled(fleet) || state->lists_pool || state->filter[0] ||
                         fleet->id == state->shown;
        if (!is_wanted || !matches(screen, fleet, state->filter))
            continue;
        if (fleet->id == state->shown)
            listing.selected = listing.count;
        listing.rows[listing.count++] = fleet;
    }
    return listing;
}

static void draw_filters(Screen *screen, OrrRect row)
{
    FleetsState *state = screen->state;
    int64_t pooled = 0;
    for (uint32_t i = 0; i < screen->snapshot->fleet_count; i++)
        pooled += piece_is_pooled(&screen->snapshot->fleets[i]);
    OrrButtonDef pool = {units_whole(screen, pooled), ICON_FREIGHTER,
                         .selected = state->lists_pool};
    if (row.width >= SYSTEM_FITS_FROM)
        pool.label = say(screen, "fleets.counted", "name", say(screen, "outliner.freighters"),
                         "count", pool.label);
    if (pooled > 0) {
        state->lists_pool ^= piece_button_right(screen, "pool", &row, pool);
        orr_ui_tip(screen->ui, say(screen, "fleets.pool.tip"));
    }
    orr_ui_text_field(screen->ui, "filter", row, say(screen, "fleets.find"), state->filter,
                      sizeof state->filter);
}

static void draw_list(Screen *screen, OrrRect area)
{
    draw_filters(screen, orr_cut_top(&area, ORR_UI_CONTROL));
    orr_cut_top(&area, 4);
    Listing listing = list_fleets(screen);
    listing.spells_out_orders = area.width >= ORDERS_FIT_FROM;
    draw_totals(screen, orr_cut_bottom(&area, ORR_UI_LINE), &listing);
    const OrrColumn columns[] = {
        [NAME] = piece_column(screen, "fleets.fleet", ORR_COLUMN_TEXT, 0),
        piece_column(screen, "fleets.doing", ORR_COLUMN_TEXT, listing.spells_out_orders ? 300 : 88),
        piece_column(screen, "good.fuel", ORR_COLUMN_NUMBER, 52),
        piece_column(screen, "card.strength", ORR_COLUMN_NUMBER, 72),
        piece_column(screen, "economy.system", ORR_COLUMN_TEXT, 136)};
    bool wide = area.width >= SYSTEM_FITS_FROM;
    OrrTableTouch touch =
        orr_ui_table(screen->ui, wide ? "list" : "short_list", orr_rect_inset(area, -4, 0),
                     &(OrrTableDef){.columns = columns,
                                    .column_count = wide ? SYSTEM + 1 : STRENGTH,
                                    .row_count = listing.count,
                                    .cell = fleet_cell,
                                    .decorate = decorate,
                                    .context = &listing,
                                    .revision = listing.count,
                                    .selected = &listing.selected,
                                    .empty_text = say(screen, "piece.no_match"),
                                    .sorted = true});
    if (touch.picked != ORR_UI_NONE)
        show(screen, listing.rows[touch.picked]->id);
    if (touch.activated != ORR_UI_NONE)
        screen_go_to(screen, place_of_fleet(listing.rows[touch.activated]));
}

static void draw_nothing(Screen *screen, OrrRect area)
{
    OrrRect body = orr_ui_panel(screen->ui, orr_rect_centred(area, 400, 84));
    if (orr_ui_button(screen->ui, "build", orr_cut_bottom(&body, ORR_UI_CONTROL),
                      (OrrButtonDef){.label = say(screen, "screen.designer")}))
        screen_open(screen, "designer");
    orr_ui_label(screen->ui, body, (OrrLabel){.align = ORR_ALIGN_CENTRE},
                 say(screen, "fleets.none"));
}

static FleetId first_to_show(const Snapshot *snapshot)
{
    const Fleet *best = snapshot->fleets;
    for (const Fleet *fleet = best; fleet < snapshot->fleets + snapshot->fleet_count; fleet++)
        if (fleet->stats.strength > best->stats.strength ||
            (piece_is_pooled(best) && !piece_is_pooled(fleet)))
            best = fleet;
    return best->id;
}

/* Ships are split off to be given orders, and the newest fleet of a system is its last. */
static void follow_split(Screen *screen, const Fleet *parent)
{
    FleetsState *state = screen->state;
    if (state->fleets_before_split == 0 || !screen_is_up_to_date(screen))
        return;
    const SystemView *view = snapshot_system(screen->snapshot, parent->system);
    if (view->fleet_count == state->fleets_before_split + 1)
        show(screen, view->fleets[view->fleet_count - 1].id);
    state->fleets_before_split = 0;
}

static void draw(Screen *screen, OrrRect area)
{
    const FleetsState *state = screen->state;
    const Snapshot *snapshot = screen->snapshot;
    if (snapshot->fleet_count == 0) {
        draw_nothing(screen, area);
        return;
    }
    if (!snapshot_fleet(snapshot, state->shown))
        show(screen, first_to_show(snapshot));
    follow_split(screen, snapshot_fleet(snapshot, state->shown));
    const Fleet *fleet = snapshot_fleet(snapshot, state->shown);
    float width = area.width - 2 * ORR_UI_GAP;
    float side = fmaxf(LEAST_SIDE, fminf(MOST_SIDE, width * 0.275f));
    OrrRect list = piece_panel_left(screen, &area, width - 2 * side);
    fleets_draw_details(screen, piece_panel_left(screen, &area, side), fleet);
    fleets_draw_orders(screen, orr_ui_panel(screen->ui, area), fleet);
    fleets_draw_composer(screen, fleet);
    fleets_draw_scrapping(screen, fleet);
    /* Last, so that a name that is being typed goes to its own fleet when another is picked. */
    draw_list(screen, list);
}

static void open_at(Screen *screen, Place place)
{
    const FleetsState *state = screen->state;
    if (place.kind == PLACE_NONE)
        place = screen->selected;
    bool ours = place.kind == PLACE_FLEET && snapshot_fleet(screen->snapshot, place.index);
    show(screen, ours ? place.index : state->shown);
}

const ScreenDef fleets_screen = {.name = "fleets",
                                 .needs_game = true,
                                 .outlasts_journeys = true,
                                 .state_size = sizeof(FleetsState),
                                 .draw = draw,
                                 .open = open_at};
