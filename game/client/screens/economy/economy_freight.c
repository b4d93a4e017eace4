/* Freight: the targets that are not met, and what each freighter is doing. Main thread only. */
#include "game/client/screens/economy/economy_view.h"
#include "game/rules/deals.h"
#include "game/rules/drivers.h"

enum { GOVERNOR_WIDTH = 320 };

typedef struct {
    const Colony *colony;
    Good good;
    int64_t coming;
} Need;

typedef struct {
    Screen *screen;
    Need *needs;
    const Fleet **freighters;
    uint32_t need_count, freighter_count, pooled_count, idle_count;
    int64_t hold_t, carried_t;
} Freight;

static Freight take_stock(Screen *screen)
{
    const Snapshot *snapshot = screen->snapshot;
    Deliveries *coming = piece_deliveries(screen);
    Freight freight = {
        .screen = screen,
        .needs = orr_arena_alloc(
            &screen->scratch, snapshot->colony_count * screen->rules->good_count + 1, sizeof(Need)),
        .freighters = (const Fleet **)orr_arena_alloc(&screen->scratch, snapshot->fleet_count + 1,
                                                      sizeof(Fleet *))};
    for (uint32_t i = 0; i < snapshot->colony_count; i++)
        FOR_EACH_GOOD(good, screen->rules)
            if (snapshot->colonies[i].stock[good] < snapshot->colonies[i].target[good])
                freight.needs[freight.need_count++] =
                    (Need){&snapshot->colonies[i], good, coming[i][good]};
    for (uint32_t i = 0; i < snapshot->fleet_count; i++) {
        const Fleet *fleet = &snapshot->fleets[i];
        if (fleet->stats.hold_t == 0)
            continue;
        freight.freighters[freight.freighter_count++] = fleet;
        freight.pooled_count += fleet->automated;
        freight.idle_count += fleet->order_count == 0;
        freight.hold_t += fleet->stats.hold_t;
        freight.carried_t += fleet_cargo_t(screen->rules, fleet->cargo);
    }
    return freight;
}

static void status_cell(const Freight *freight, const Need *need, OrrTableCell *cell)
{
    Screen *screen = freight->screen;
    const char *status = "waiting";
    bool nearly = piece_is_nearly_met(need->colony, need->good);
    Supply supply = piece_supply(screen->snapshot, need->colony, need->good);
    if (need->coming > 0)
        status = "coming";
    else if (nearly)
        status = "nearly";
    else if (need->colony->blockader != NO_EMPIRE)
        status = "blockaded";
    else if (need->good == GOOD_PEOPLE &&
             need->colony->stock[GOOD_PEOPLE] >= need->colony->output.room)
        status = "no_room";
    else if (supply != SUPPLY_SPARE)
        status = supply == SUPPLY_HELD ? "held" : "nowhere";
    else if (screen->snapshot->empire.automation[AREA_FREIGHT] != AUTOMATION_AUTO)
        status = "manual";
    else if (freight->pooled_count == 0)
        status = "no_pool";
    else if (freight->idle_count == 0)
        status = "busy";
    piece_cell(cell,
               say(screen, words_format(screen, "economy.need.%s", status), "amount",
                   units_good(screen, need->good, (double)need->coming)),
               0);
    cell->tone = need->coming > 0 ? ORR_TONE_PLAIN : nearly ? ORR_TONE_DIM : ORR_TONE_WARNING;
}

static void need_cell(void *context, OrrTableCell *cell)
{
    const Freight *freight = context;
    Screen *screen = freight->screen;
    const Need *need = &freight->needs[cell->row];
    double stock = (double)need->colony->stock[need->good],
           target = (double)need->colony->target[need->good];
    switch (cell->column) {
    case 0: piece_cell(cell, name_of_place(screen, colony_place(need->colony)), 0); break;
    case 1: piece_good_cell(screen, cell, need->good); break;
    case 2:
        piece_cell(cell, units_good(screen, need->good, stock), stock / target);
        cell->bar = fmax(stock / target, 1e-3);
        break;
    case 3: piece_cell(cell, units_good(screen, need->good, target), target); break;
    default: status_cell(freight, need, cell);
    }
}

static void draw_needs(Screen *screen, OrrRect area, Freight *freight)
{
    const OrrColumn columns[] = {
        piece_column(screen, "economy.colony", ORR_COLUMN_TEXT, area.width > 800 ? 200 : 0),
        piece_column(screen, "economy.good", ORR_COLUMN_TEXT, 120),
        piece_column(screen, "piece.in_stock", ORR_COLUMN_NUMBER, 88),
        piece_column(screen, "piece.target", ORR_COLUMN_NUMBER, 88),
        piece_column(screen, "economy.status", ORR_COLUMN_TEXT, 0)};
    orr_ui_heading(screen->ui, &area, say(screen, "economy.needs"));
    OrrTableTouch touch =
        orr_ui_table(screen->ui, "needs", area,
                     &(OrrTableDef){.columns = columns,
                                    .column_count = ORR_COUNT(columns),
                                    .row_count = freight->need_count,
                                    .cell = need_cell,
                                    .context = freight,
                                    .revision = freight->need_count,
                                    .empty_text = say(screen, "economy.needs.none")});
    if (touch.picked != ORR_UI_NONE)
        screen_open_at(screen, "colony", colony_place(freight->needs[touch.picked].colony));
}

enum { COLUMN_POOLED = 4 };

static void freighter_cell(void *context, OrrTableCell *cell)
{
    const Freight *freight = context;
    Screen *screen = freight->screen;
    const Fleet *fleet = freight->freighters[cell->row];
    double cargo_t = (double)fleet_cargo_t(screen->rules, fleet->cargo);
    switch (cell->column) {
    case 0: piece_fleet_cell(screen, cell, fleet); break;
    case 1: piece_cell(cell, words_fleet_status(screen, fleet), 0); break;
    case 2:
        piece_cell(cell,
                   cargo_t > 0 ? piece_goods(screen, fleet->cargo) : say(screen, "piece.empty"),
                   cargo_t);
        cell->tone = cargo_t > 0 ? ORR_TONE_PLAIN : ORR_TONE_DIM;
        break;
    case 3: piece_fuel_cell(screen, cell, fleet); break;
    default: cell->number = fleet->automated;
    }
}

static void decorate_freighter(void *context, uint32_t row, uint32_t column, OrrRect rect)
{
    const Freight *freight = context;
    const Fleet *fleet = freight->freighters[row];
    bool pooled = fleet->automated;
    if (column == COLUMN_POOLED &&
        orr_ui_toggle(freight->screen->ui, "pooled", orr_rect_inset(rect, 16, 0), "", &pooled))
        screen_send(
            freight->screen,
            &(Command){.kind = COMMAND_AUTOMATE, .fleet = fleet->id, .with.toggle.on = pooled});
}

static void draw_freighters(Screen *screen, OrrRect area, Freight *freight)
{
    const OrrColumn columns[] = {piece_column(screen, "economy.freighter", ORR_COLUMN_TEXT, 176),
                                 piece_column(screen, "fleets.doing", ORR_COLUMN_TEXT, 0),
                                 piece_column(screen, "fleets.cargo", ORR_COLUMN_RANKED, 0),
                                 piece_column(screen, "good.fuel", ORR_COLUMN_NUMBER, 64),
                                 piece_column(screen, "economy.pooled", ORR_COLUMN_RANKED, 88)};
    OrrTableTouch touch =
        orr_ui_table(screen->ui, "freighters", area,
                     &(OrrTableDef){.columns = columns,
                                    .column_count = ORR_COUNT(columns),
                                    .row_count = freight->freighter_count,
                                    .cell = freighter_cell,
                                    .decorate = decorate_freighter,
                                    .context = freight,
                                    .revision = freight->freighter_count,
                                    .empty_text = say(screen, "economy.freighters.none"),
                                    .sorted = true});
    if (touch.picked != ORR_UI_NONE)
        screen_open_at(screen, "fleets", place_of_fleet(freight->freighters[touch.picked]));
}

static void draw_deals(Screen *screen, OrrRect *from)
{
    const Snapshot *snapshot = screen->snapshot;
    uint32_t shown = 0;
    for (const Deal *deal = snapshot->deals; deal < snapshot->deals + snapshot->deal_count;
         deal++) {
        if (!deal_has_ore_to_haul(deal, screen_empire(screen), deal->proposal.other))
            continue;
        if (shown++ == 0)
            piece_section(screen, from, "economy.deals");
        for (uint32_t i = 0; i < deal->proposal.term_count; i++) {
            const Term *term = &deal->proposal.terms[i];
            if (deal->owed_t[i] > 0)
                piece_note(screen, from,
                           say(screen,
                               term->asked ? "economy.deals.fetch" : "economy.deals.deliver",
                               "good", name_of_good(screen, term->good), "amount",
                               piece_tonnes(screen, deal->owed_t[i]), "empire",
                               name_of_empire(screen, deal->proposal.other), "date",
                               units_date(screen, deal_end(screen->rules, deal))));
        }
    }
    if (shown > 0)
        piece_note(screen, from, say(screen, "economy.deals.how"));
}

static void draw_pool(Screen *screen, OrrRect area, const Freight *freight)
{
    OrrRect rest = orr_ui_scroll_begin(screen->ui, "pool", area);
    orr_ui_heading(screen->ui, &rest, say(screen, "governor.freight"));
    governor_draw_setting(screen, &rest, AREA_FREIGHT);
    governor_draw_suggestions(screen, &rest, AREA_FREIGHT, (Place){0});
    draw_deals(screen, &rest);
    piece_section(screen, &rest, "economy.freighters");
    piece_fact(screen, &rest, "economy.pooled",
               say(screen, "common.of", "part", units_whole(screen, freight->pooled_count), "whole",
                   units_whole(screen, freight->freighter_count)));
    piece_fact(screen, &rest, "activity.idle", units_whole(screen, freight->idle_count));
    piece_fact(screen, &rest, "fleets.cargo",
               say(screen, "common.of", "part", piece_tonnes(screen, freight->carried_t), "whole",
                   piece_tonnes(screen, freight->hold_t)));
    int64_t flying_t = 0;
    for (uint32_t i = 0; i < screen->snapshot->packet_count; i++)
        flying_t += packet_mass_t(&screen->snapshot->packets[i]);
    if (flying_t > 0)
        piece_fact(screen, &rest, "drivers.flying", piece_tonnes(screen, flying_t));
    piece_drivers_button(screen, &rest, (Place){0});
    orr_ui_scroll_end(screen->ui, rest);
}

void economy_draw_freight(Screen *screen, OrrRect area)
{
    Freight freight = take_stock(screen);
    float rows = (float)larger(freight.freighter_count, 1) + 2;
    OrrRect top = orr_cut_top(
        &area, fmaxf(floorf(area.height / 2), area.height - rows * ORR_UI_ROW - ORR_UI_GAP));
    orr_cut_top(&area, ORR_UI_GAP);
    draw_pool(screen, piece_panel_left(screen, &top, GOVERNOR_WIDTH), &freight);
    draw_needs(screen, orr_ui_panel(screen->ui, top), &freight);
    draw_freighters(screen, orr_ui_panel(screen->ui, area), &freight);
}
