/* Where to settle: every surveyed body side by side, and sending a colony ship. Main thread. */
#include "game/client/screens/economy/economy_view.h"
#include "game/client/widgets/features.h"
#include "game/content/traits.h"
#include "game/rules/colony_roles.h"
#include "game/rules/route.h"

enum { CARD_WIDTH = 288, PORTRAIT_SIZE = 64 };
/* After these comes a column for each mineral and then one for the yield. Where the minerals do not
 * fit, one is singled out, and the rest share a column of bars. */
enum { BODY, JUMPS, HABITABILITY, FEATURES, FIRST_ORE, BARS };
enum { ORE_WIDTH = 108, FEATURES_WIDTH = 136, OTHER_WIDTHS = 504 };

/* A deposit counts for what an outpost could dig from it in this time. */
#define YIELD_YEARS 20

typedef struct {
    Screen *screen;
    const Site **rows;
    uint32_t count, selected;
    Routes routes; /* to the capital */
    int64_t outpost_mining_t;
    bool has_bars;
    Good first_shown;
    uint32_t yield_column;
} Sites;

static bool is_settled(const Snapshot *snapshot, Place place)
{
    return snapshot_colony(snapshot, place) || snapshot_contact(snapshot, place);
}

static const Order *settling_order(const Fleet *fleet)
{
    for (uint32_t i = 0; i < fleet->order_count; i++)
        if (fleet->orders[i].kind == ORDER_COLONISE)
            return &fleet->orders[i];
    return NULL;
}

static bool has_ship_on_its_way(const Snapshot *snapshot, Place place)
{
    for (uint32_t i = 0; i < snapshot->fleet_count; i++) {
        const Order *order = settling_order(&snapshot->fleets[i]);
        if (order && place_equal(order->place, place))
            return true;
    }
    return false;
}

static Sites *list_sites(Screen *screen)
{
    const EconomyState *state = screen->state;
    const Snapshot *snapshot = screen->snapshot;
    const ColonyRules *numbers = &screen->rules->campaign.colonies;
    Sites *sites = orr_arena_alloc(&screen->scratch, 1, sizeof *sites);
    sites->screen = screen;
    sites->selected = ORR_UI_NONE;
    sites->rows =
        (const Site **)orr_arena_alloc(&screen->scratch, snapshot->site_count + 1, sizeof(Site *));
    route_find(router_direct(snapshot), snapshot->empire.capital.system, &sites->routes);
    for (uint32_t i = 0; i < numbers->outpost_count; i++)
        sites->outpost_mining_t += numbers->outpost[i].count *
                                   screen->rules->buildings[numbers->outpost[i].building].mining_t;
    for (uint32_t i = 0; i < snapshot->site_count; i++) {
        Place place = site_place(&snapshot->sites[i]);
        if ((!state->with_settled && is_settled(snapshot, place)) ||
            (state->site_filter[0] &&
             !words_match(name_of_place_from(screen, place, NO_SYSTEM), state->site_filter) &&
             !words_match(features_names(screen, &snapshot->sites[i], false), state->site_filter)))
            continue;
        if (place_equal(place, state->site))
            sites->selected = sites->count;
        sites->rows[sites->count++] = &snapshot->sites[i];
    }
    return sites;
}

static double outpost_yield_t(const Sites *sites, const Site *site, const Deposit *deposit)
{
    double mining_t = (double)sites->outpost_mining_t *
                      colony_bonus(sites->screen->rules, &sites->screen->snapshot->empire, NULL,
                                   site, MODIFIER_MINING);
    return floor(
        fmin(mining_t * deposit->accessibility / 1000, (double)deposit->left_t / YIELD_YEARS));
}

static void deposit_cell(Screen *screen, OrrTableCell *cell, const Deposit *deposit)
{
    double share = deposit->accessibility / 1000.0;
    cell->number = (double)deposit->left_t * share;
    if (cell->number_only)
        return;
    cell->tone = deposit->left_t > 0 ? ORR_TONE_PLAIN : ORR_TONE_DIM;
    piece_cell(cell,
               deposit->left_t == 0
                   ? say(screen, "piece.dash")
                   : say(screen, "economy.deposit", "amount", piece_tonnes(screen, deposit->left_t),
                         "share", units_percent(screen, share)),
               cell->number);
}

static void feature_cell(Screen *screen, OrrTableCell *cell, const Site *site)
{
    uint32_t count = site->traits.count;
    const char *first =
        count ? screen->rules->traits[site->traits.items[0].trait].name : say(screen, "piece.dash");
    piece_cell(cell,
               count > 1 ? say(screen, "feature.and_more", "name", first, "count",
                               units_whole(screen, count - 1))
                         : first,
               count);
    cell->tone = count ? ORR_TONE_PLAIN : ORR_TONE_DIM;
}

static void site_cell(void *context, OrrTableCell *cell)
{
    const Sites *sites = context;
    Screen *screen = sites->screen;
    const Site *site = sites->rows[cell->row];
    Place place = site_place(site);
    uint16_t jumps = sites->routes.cost[site->system];
    if (cell->column == BODY) {
        const Contact *contact = snapshot_contact(screen->snapshot, place);
        piece_cell(cell, name_of_place(screen, place), 0);
        cell->icon = contact                                        ? ICON_FLAG
                     : snapshot_colony(screen->snapshot, place)     ? ICON_COLONY
                     : has_ship_on_its_way(screen->snapshot, place) ? ICON_COLONY_SHIP
                     : site->anomaly != NO_RECORD                   ? ICON_ANOMALY
                                                  : screen_place_icon(screen, place);
        cell->icon_colour = screen_empire_colour(screen, contact ? contact->owner : NO_EMPIRE);
    } else if (cell->column == JUMPS) {
        piece_cell(cell, jumps == NO_ROUTE ? say(screen, "piece.dash") : units_whole(screen, jumps),
                   jumps);
    } else if (cell->column == HABITABILITY) {
        bool open = site->habitability > 0;
        piece_cell(cell,
                   open ? units_percent(screen, site->habitability) : say(screen, "piece.dash"),
                   site->habitability);
        cell->tone = open ? ORR_TONE_GOOD : ORR_TONE_DIM;
    } else if (cell->column == FEATURES) {
        feature_cell(screen, cell, site);
    } else if (sites->has_bars && cell->column == BARS) {
        FOR_EACH_MINERAL(mineral, screen->rules)
            cell->number += site->deposits[mineral].left_t > 0;
    } else if (cell->column < sites->yield_column) {
        deposit_cell(screen, cell,
                     &site->deposits[sites->first_shown + (Good)(cell->column - FIRST_ORE)]);
    } else {
        FOR_EACH_MINERAL(mineral, screen->rules)
            cell->number += outpost_yield_t(sites, site, &site->deposits[mineral]);
        piece_cell(cell, units_tonnes(screen, cell->number), cell->number);
    }
}

/* Each is as high as an outpost's yield of that mineral. */
static void draw_bars(const Sites *sites, const Site *site, OrrRect rect)
{
    Screen *screen = sites->screen;
    double most_t = fmax(1, outpost_yield_t(sites, site, &(Deposit){MOST_AMOUNT, 0, 1000}));
    uint32_t count = screen->rules->mineral_count;
    rect = orr_rect_inset(rect, 4, 4);
    for (uint32_t i = 0; i < count; i++) {
        Good mineral = FIRST_MINERAL + (Good)i;
        const Deposit *deposit = &site->deposits[mineral];
        OrrRect bar = orr_rect_column(rect, i, count, count > 30 ? 1 : 3);
        float height =
            deposit->left_t > 0
                ? fmaxf(2, bar.height * (float)(outpost_yield_t(sites, site, deposit) / most_t))
                : 1;
        orr_draw_rect(screen->gfx, orr_cut_bottom(&bar, roundf(height)), 0,
                      deposit->left_t > 0 ? screen_good_colour(screen, mineral)
                                          : orr_ui_theme(screen->ui)->line);
    }
}

static void decorate_site(void *context, uint32_t row, uint32_t column, OrrRect rect)
{
    const Sites *sites = context;
    Screen *screen = sites->screen;
    const Site *site = sites->rows[row];
    bool is_bars = sites->has_bars && column == BARS;
    if (is_bars)
        draw_bars(sites, site, rect);
    if (!orr_ui_tip_wanted(screen->ui))
        return;
    if (column == HABITABILITY)
        piece_tip_habitability(screen, site_place(site));
    for (uint32_t i = 0; column == FEATURES && i < site->traits.count; i++)
        features_tip(screen, site->traits.items[i].trait);
    if (column == BODY)
        orr_ui_tip(screen->ui, name_of_place(screen, site_place(site)));
    if (column == JUMPS)
        orr_ui_tip(screen->ui, name_of_system(screen, site->system));
    FOR_EACH_MINERAL(mineral, screen->rules)
        if ((is_bars || column == sites->yield_column) &&
            screen_lists_deposit(screen, &site->deposits[mineral]))
            orr_ui_tip_row(
                screen->ui, name_of_good(screen, mineral),
                piece_yearly_change(screen, outpost_yield_t(sites, site, &site->deposits[mineral])),
                ORR_TONE_PLAIN);
}

static void lay_out_columns(Screen *screen, Sites *sites, float width, OrrColumn *columns)
{
    uint32_t minerals = screen->rules->mineral_count, count = FIRST_ORE;
    sites->has_bars =
        minerals >= FEW_MINERALS && (float)(minerals * ORE_WIDTH + OTHER_WIDTHS) > width;
    sites->first_shown =
        FIRST_MINERAL +
        (sites->has_bars ? (Good)((const EconomyState *)screen->state)->mineral : 0);
    columns[BODY] = piece_column(screen, "economy.body", ORR_COLUMN_TEXT, 0);
    columns[JUMPS] = piece_column(screen, "economy.jumps", ORR_COLUMN_NUMBER, 60);
    columns[HABITABILITY] = piece_column(screen, "economy.habitable", ORR_COLUMN_NUMBER, 80);
    columns[FEATURES] = piece_column(screen, "feature.heading", ORR_COLUMN_RANKED, FEATURES_WIDTH);
    for (Good i = 0; i < (sites->has_bars ? 1 : (Good)minerals); i++)
        columns[count++] =
            (OrrColumn){name_of_good(screen, sites->first_shown + i),
                        say(screen, "economy.deposit.tip"), ORR_COLUMN_NUMBER, ORE_WIDTH};
    if (sites->has_bars)
        columns[count++] = piece_column(screen, "economy.all_ore", ORR_COLUMN_NUMBER,
                                        fminf((float)minerals * 24, width * 0.36f));
    columns[sites->yield_column = count] =
        piece_column(screen, "economy.yield", ORR_COLUMN_NUMBER, 72);
    piece_spread_columns(columns, count + 1, width);
}

static void draw_mineral_choice(Screen *screen, OrrRect rect)
{
    const char *labels[GOOD_LIMIT];
    FOR_EACH_MINERAL(mineral, screen->rules)
        labels[mineral - FIRST_MINERAL] = name_of_good(screen, mineral);
    orr_ui_dropdown(screen->ui, "mineral", rect, (OrrChoices){labels, screen->rules->mineral_count},
                    &((EconomyState *)screen->state)->mineral);
    orr_ui_tip(screen->ui, say(screen, "economy.sites.mineral.tip"));
}

static void draw_table(Screen *screen, OrrRect area, Sites *sites)
{
    EconomyState *state = screen->state;
    OrrRect head = orr_cut_top(&area, ORR_UI_CONTROL);
    orr_cut_top(&area, 4);
    orr_ui_text_field(screen->ui, "filter", orr_cut_left(&head, 240),
                      say(screen, "economy.sites.find"), state->site_filter,
                      sizeof state->site_filter);
    orr_cut_left(&head, 16);
    orr_ui_toggle(screen->ui, "settled", orr_cut_left(&head, 200),
                  say(screen, "economy.sites.settled"), &state->with_settled);
    OrrColumn columns[FIRST_ORE + GOOD_LIMIT];
    lay_out_columns(screen, sites, area.width, columns);
    if (sites->has_bars)
        draw_mineral_choice(screen, orr_cut_left(&head, 180));
    orr_ui_label(screen->ui, head, LABEL_FIGURE_NOTE,
                 say_count(screen, "count.body", sites->count));
    OrrTableTouch touch = orr_ui_table(
        screen->ui, "table", area,
        &(OrrTableDef){.columns = columns,
                       .column_count = sites->yield_column + 1,
                       .row_count = sites->count,
                       .cell = site_cell,
                       .decorate = decorate_site,
                       .context = sites,
                       .revision = (uint64_t)sites->first_shown << 32 | sites->count,
                       .selected = &sites->selected,
                       .empty_text = say(screen, state->site_filter[0] ? "piece.no_match"
                                                                       : "economy.sites.none"),
                       .sorted = true,
                       .descending = true,
                       .sort_column = sites->yield_column});
    if (touch.picked != ORR_UI_NONE)
        state->site = site_place(sites->rows[touch.picked]);
    if (touch.activated != ORR_UI_NONE)
        screen_go_to(screen, state->site);
}

static void plan(Screen *screen, Place site, bool on)
{
    screen_send(screen, &(Command){.kind = COMMAND_PLAN_COLONY, .with.plan_colony = {site, on}});
}

static void draw_colony_ship(Screen *screen, OrrRect *from, const Fleet *fleet, Place place)
{
    Order order = {.kind = ORDER_COLONISE, .place = place};
    const Order *present = settling_order(fleet);
    bool sent = present && place_equal(present->place, place);
    Voyage voyage = voyage_forecast(screen->snapshot, fleet, &order, false);
    OrrRect row = orr_cut_top(from, ORR_UI_CONTROL);
    if (piece_button_right(
            screen, words_format(screen, "send.%u", fleet->id), &row,
            (OrrButtonDef){.label = say(screen, sent ? "economy.sent" : "economy.send"),
                           .icon = sent ? ORR_ICON_CHECK : NULL,
                           .kind = present ? ORR_BUTTON_PLAIN : ORR_BUTTON_PRIMARY,
                           .disabled =
                               voyage.refusal || has_ship_on_its_way(screen->snapshot, place)})) {
        screen_order(screen, fleet->id, &order, false);
        if (empire_plans_site(&screen->snapshot->empire, place))
            plan(screen, place, false);
    }
    screen_tip_order(screen, fleet, &order, false);
    orr_ui_label(screen->ui, row, (OrrLabel){.icon = ICON_COLONY_SHIP}, fleet->name.text);
    (voyage.runs_dry || voyage.refusal ? piece_warning : piece_note)(screen, from,
                                                                     words_voyage(screen, &voyage));
    if (present && !sent)
        piece_note(screen, from,
                   say(screen, "economy.bound", "place", name_of_place(screen, present->place)));
}

/* Gives whether the site could be planned, and is not yet. */
static bool draw_plan(Screen *screen, OrrRect *from, Place site)
{
    const Empire *empire = &screen->snapshot->empire;
    uint32_t turn = empire_planned_site(empire, site);
    bool is_planned = turn < empire->planned_site_count, is_wanted = is_planned;
    if (!is_planned && (turn == PLANNED_SITE_LIMIT || has_ship_on_its_way(screen->snapshot, site)))
        return false;
    if (orr_ui_toggle(screen->ui, "plan", orr_cut_top(from, ORR_UI_CONTROL),
                      say(screen, "economy.plan"), &is_wanted))
        plan(screen, site, is_wanted);
    if (is_planned && turn > 0)
        piece_note(screen, from,
                   say(screen, "economy.plan.after", "place",
                       name_of_place(screen, empire->planned_sites[turn - 1])));
    return !is_planned;
}

static void draw_build(Screen *screen, OrrRect *from, Place site)
{
    const Snapshot *snapshot = screen->snapshot;
    const Colony *yard = snapshot_largest_yard(snapshot);
    DesignId design = snapshot->design_count;
    while (design-- > 0 && (snapshot->designs[design].stats.role != ROLE_COLONY ||
                            snapshot->designs[design].obsolete))
        continue;
    if (!yard || design >= snapshot->design_count) {
        piece_note(screen, from, say(screen, "economy.colony_ships.cannot"));
        return;
    }
    bool can_plan = draw_plan(screen, from, site);
    orr_cut_top(from, ORR_UI_GAP);
    if (orr_ui_button(screen->ui, "build", orr_cut_top(from, ORR_UI_CONTROL),
                      (OrrButtonDef){.label = say(screen, "economy.colony_ships.build", "place",
                                                  name_of_place(screen, colony_place(yard))),
                                     .icon = ORR_ICON_PLUS})) {
        screen_send(screen, &(Command){.kind = COMMAND_BUILD_SHIPS,
                                       .place = colony_place(yard),
                                       .with.ships = {design, 1, false}});
        if (can_plan)
            plan(screen, site, true);
    }
    if (orr_ui_tip_wanted(screen->ui)) {
        ProjectCost cost =
            colony_project_cost(screen->rules, snapshot->designs, QUEUE_SHIPS, (int32_t)design);
        orr_ui_tip_title(screen->ui, snapshot->designs[design].name.text);
        piece_tip_cost(screen, cost.minerals_t, cost.money, yard);
    }
    int64_t ordered = snapshot_ships_on_order(snapshot, ROLE_COLONY);
    orr_cut_top(from, 4);
    if (ordered > 0)
        piece_note(
            screen, from,
            say(screen, "designer.on_order", "ships", say_count(screen, "count.ship", ordered)));
}

static bool has_rival_colony(const Snapshot *snapshot, SystemId system)
{
    const SystemView *view = snapshot_system(snapshot, system);
    for (uint32_t i = 0; view && i < view->contact_count; i++)
        if (view->contacts[i].place.kind == PLACE_BODY)
            return true;
    return false;
}

static void draw_colony_ships(Screen *screen, OrrRect *from, Place place)
{
    const Snapshot *snapshot = screen->snapshot;
    uint32_t count = 0;
    piece_section(screen, from, "economy.colony_ships");
    /* Those that are free come first, so that the same button sends one after another. */
    for (int is_bound = 0; is_bound < 2; is_bound++) {
        for (const Fleet *fleet = snapshot->fleets;
             fleet < snapshot->fleets + snapshot->fleet_count; fleet++) {
            if (fleet->stats.settlers > 0 && (settling_order(fleet) != NULL) == is_bound) {
                draw_colony_ship(screen, from, fleet, place);
                count++;
            }
        }
    }
    if (count == 0)
        piece_note(screen, from, say(screen, "economy.colony_ships.none"));
    draw_build(screen, from, place);
}

static void draw_best_role(Screen *screen, OrrRect *from, const Site *site)
{
    ColonyRole role = role_best(screen->rules, &screen->snapshot->empire, NULL, site).role;
    if (role != NO_RECORD && !is_settled(screen->snapshot, site_place(site)) &&
        piece_fact(screen, from, "colony_role.suits", screen->rules->colony_roles[role].name))
        orr_ui_tip(screen->ui, say(screen, "colony_role.suits.tip", "why",
                                   features_role_reason(screen, NULL, site, role)));
}

static void draw_card(Screen *screen, OrrRect *from, const Site *site)
{
    OrrUi *ui = screen->ui;
    Place place = site_place(site);
    OrrRect head = orr_cut_top(from, PORTRAIT_SIZE);
    map_draw_world(screen->map, screen->snapshot, place, orr_cut_left(&head, PORTRAIT_SIZE), 0);
    head = orr_rect_inset(head, 0, 10);
    orr_cut_left(&head, ORR_UI_GAP);
    orr_ui_label(ui, orr_cut_top(&head, ORR_UI_ROW), (OrrLabel){.type = ORR_TYPE_STRONG},
                 name_of_place(screen, place));
    orr_ui_label(ui, head, LABEL_NOTE, name_of_system(screen, site->system));
    orr_cut_top(from, ORR_UI_GAP);
    if (piece_fact(screen, from, "colony.habitability",
                   site->habitability > 0 ? units_percent(screen, site->habitability)
                                          : say(screen, "piece.habitats_only")))
        piece_tip_habitability(screen, place);
    draw_best_role(screen, from, site);
    features_draw_prospect(screen, from, site);
    screen_list_deposits(screen, from, site);
    features_draw(screen, from, site);
    orr_cut_top(from, ORR_UI_GAP);
    if (orr_ui_button(
            ui, "map", orr_cut_top(from, ORR_UI_CONTROL),
            (OrrButtonDef){.label = say(screen, "piece.on_map"), .icon = ORR_ICON_TARGET}))
        screen_go_to(screen, place);
    if (screen->snapshot->charts[site->system].danger > 0) {
        orr_cut_top(from, ORR_UI_GAP);
        piece_warning(screen, from, say(screen, "economy.danger"));
    } else if (has_rival_colony(screen->snapshot, site->system)) {
        orr_cut_top(from, ORR_UI_GAP);
        piece_warning(screen, from, say(screen, "economy.rival_near"));
    }
    if (!is_settled(screen->snapshot, place))
        draw_colony_ships(screen, from, place);
}

void economy_draw_sites(Screen *screen, OrrRect area)
{
    const EconomyState *state = screen->state;
    Sites *sites = list_sites(screen);
    draw_table(screen, piece_panel_left(screen, &area, area.width - CARD_WIDTH - ORR_UI_GAP),
               sites);
    OrrRect rest = orr_ui_scroll_begin(screen->ui, "card", orr_ui_panel(screen->ui, area));
    const Site *site = snapshot_site(screen->snapshot, state->site);
    if (site) {
        draw_card(screen, &rest, site);
    } else {
        orr_ui_heading(screen->ui, &rest, say(screen, "economy.sites.how"));
        orr_ui_paragraph(screen->ui, &rest, LABEL_DIM, say(screen, "economy.sites.help"));
        piece_section(screen, &rest, "governor.settling");
        governor_draw_setting(screen, &rest, AREA_SETTLING);
        governor_draw_suggestions(screen, &rest, AREA_SETTLING, (Place){0});
    }
    orr_ui_scroll_end(screen->ui, rest);
}
