/* The dialog in which an order is put together: its place, its goods or design, and what it would
 * cost, before it is given. Main thread only. */
#include "game/client/screens/fleets/fleets_view.h"
#include "game/client/widgets/odds.h"
#include "game/client/widgets/persons.h"

enum { DIALOG_WIDTH = 880, BODY_HEIGHT = 400, SIDE_WIDTH = 296, STEP_T = 250 };
#define RELIST_AFTER_S 1.0

static Composer *composer_of(Screen *screen)
{
    return &((FleetsState *)screen->state)->composer;
}

static bool can_refit_to(const Snapshot *snapshot, const Fleet *fleet, DesignId design)
{
    for (uint32_t i = 0; i < fleet->ship_count && !snapshot->designs[design].obsolete; i++)
        if (fleet_refits_ship(snapshot->designs, &fleet->ships[i], design))
            return true;
    return false;
}

void fleets_open_composer(Screen *screen, const Fleet *fleet, const Order *order)
{
    Composer *composer = composer_of(screen);
    *composer = (Composer){.open = true, .is_new = true, .stale = true, .order = *order};
    for (DesignId id = 0;
         order_def(order->kind)->takes_design && id < screen->snapshot->design_count; id++)
        if (can_refit_to(screen->snapshot, fleet, id))
            composer->order.design = id;
}

static void odds_cell(Screen *screen, OrrTableCell *cell, const Contact *colony)
{
    const Fleet *fleet = snapshot_fleet(screen->snapshot, ((FleetsState *)screen->state)->shown);
    piece_cell(cell, odds_of_invasion(screen, fleet, colony),
               invasion_chance(fleet->troops, colony->troops));
    cell->tone = odds_tone(fleet, colony);
}

static void target_cell(void *context, OrrTableCell *cell)
{
    Screen *screen = context;
    const Target *target = &composer_of(screen)->targets[cell->row];
    const Voyage *voyage = &target->voyage;
    const Contact *contact = snapshot_contact(screen->snapshot, target->place);
    bool nearest = target->place.kind == PLACE_NONE;
    if (cell->column == 0) {
        piece_cell(
            cell,
            nearest ? say(screen, "fleets.nearest")
            : target->place.kind == PLACE_SYSTEM
                ? say(screen, "fleets.whole_system", "system", name_of_place(screen, target->place))
                : name_of_place(screen, target->place),
            0);
        cell->icon = nearest ? ICON_COLONY : screen_place_icon(screen, target->place);
    } else if (cell->column == 3 && contact && composer_of(screen)->order.kind == ORDER_INVADE) {
        odds_cell(screen, cell, contact);
    } else if (cell->column == 3) {
        int64_t strength = contact ? contact->strength : 0;
        piece_cell(cell, strength ? piece_number(screen, strength) : say(screen, "piece.dash"),
                   (double)strength);
        cell->tone = contact && contact->in_sight ? ORR_TONE_PLAIN : ORR_TONE_DIM;
    } else if (cell->column == 1) {
        piece_cell(cell, nearest ? "" : name_of_system(screen, target->place.system), 0);
        cell->tone = ORR_TONE_DIM;
    } else {
        cell->number = (double)(voyage->arrival - screen->snapshot->date) - nearest;
        if (!cell->number_only)
            piece_cell(cell,
                       cell->number < 1 ? say(screen, "fleets.there")
                                        : units_duration(screen, cell->number),
                       cell->number);
        cell->icon = voyage->trespasses_on != NO_EMPIRE ? ICON_BORDER
                     : voyage->runs_dry                 ? ICON_FUEL
                                                        : NULL;
        cell->tone = cell->icon ? ORR_TONE_WARNING : ORR_TONE_PLAIN;
    }
}

static void search_belts(Screen *screen, const Fleet *fleet, bool retyped)
{
    Composer *composer = composer_of(screen);
    if (retyped || composer->searched_system != fleet->system) {
        belt_search_begin(screen, &composer->belts, composer->typed, fleet->system);
        composer->searched_system = fleet->system;
        composer->picked_by_hand &= !retyped;
        composer->entered = false;
        composer->awaits_belts = true;
    }
    belt_search_continue(screen, &composer->belts, "targets");
    if (composer->awaits_belts && belt_search_is_done(&composer->belts)) {
        composer->awaits_belts = false;
        composer->stale = true;
        /* One of them may be a better guess. */
        composer->has_place &= composer->picked_by_hand || composer->belts.match_count == 0;
    }
}

static void refresh_targets(Screen *screen, const Fleet *fleet)
{
    Composer *composer = composer_of(screen);
    bool aged =
        composer->listed_on != screen->snapshot->date && !screen_is_booked(screen, "forecasts", 0);
    if (!composer->stale && !aged)
        return;
    fleets_list_targets(screen, fleet, composer);
    composer->stale = false;
    composer->listed_on = screen->snapshot->date;
    screen_book(screen, (Delay){"forecasts", .planet = ORR_VENUS, .seconds = RELIST_AFTER_S});
}

static bool is_named(Screen *screen, const Composer *composer, Place place)
{
    const BeltMatch *best = composer->belts.matches;
    return (composer->belts.match_count > 0 && best->match == MATCH_WHOLE &&
            place_equal(best->place, place)) ||
           words_compare(name_of_place(screen, place), composer->typed) == MATCH_WHOLE;
}

/* Its row. Where none has been picked, or the pick has left the list, it is the one whose whole
 * name was typed (Titan, not Titania) or else the soonest. */
static uint32_t settle_on_target(Screen *screen, Composer *composer)
{
    for (uint32_t i = 0; composer->has_place && i < composer->target_count; i++)
        if (place_equal(composer->targets[i].place, composer->order.place))
            return i;
    uint32_t best = ORR_UI_NONE;
    OrrTime soonest = ORR_NEVER;
    for (uint32_t i = 0; i < composer->target_count; i++) {
        const Target *target = &composer->targets[i];
        bool named = is_named(screen, composer, target->place);
        OrrTime arrival = named ? INT64_MIN : target->voyage.arrival;
        if (arrival < soonest) {
            soonest = arrival;
            best = i;
        }
    }
    composer->has_place = best != ORR_UI_NONE;
    if (composer->has_place)
        composer->order.place = composer->targets[best].place;
    return best;
}

/* Gives true if the player has pressed Enter or clicked twice. */
static bool draw_targets(Screen *screen, OrrRect area, const Fleet *fleet)
{
    OrrUi *ui = screen->ui;
    Composer *composer = composer_of(screen);
    if (composer->is_new)
        orr_ui_focus(ui, "find");
    composer->is_new = false;
    OrrEdit edit = orr_ui_text_field(ui, "find", orr_cut_top(&area, ORR_UI_CONTROL),
                                     say(screen, "fleets.find_place"), composer->typed,
                                     sizeof composer->typed);
    composer->stale |= edit.changed;
    composer->has_place &= !edit.changed;
    orr_cut_top(&area, 4);
    search_belts(screen, fleet, edit.changed);
    refresh_targets(screen, fleet);
    uint32_t selected = settle_on_target(screen, composer);
    bool invades = composer->order.kind == ORDER_INVADE;
    const OrrColumn columns[] = {
        piece_column(screen, "fleets.place", ORR_COLUMN_TEXT, 0),
        piece_column(screen, "economy.system", ORR_COLUMN_TEXT, 148),
        piece_column(screen, "fleets.arrives_in", ORR_COLUMN_NUMBER, 104),
        piece_column(screen, invades ? "fleets.target_odds" : "fleets.target_strength",
                     ORR_COLUMN_NUMBER, 80)};
    bool attacks = composer->order.kind == ORDER_ATTACK;
    const char *empty = composer->awaits_belts ? belt_search_words(screen, &composer->belts)
                        : composer->typed[0]   ? say(screen, "fleets.no_match")
                                               : say_name(screen, "fleets.nowhere",
                                                          order_kinds.names[composer->order.kind]);
    OrrTableTouch touch = orr_ui_table(ui, "targets", area,
                                       &(OrrTableDef){.columns = columns,
                                                      .column_count = attacks || invades ? 4 : 3,
                                                      .row_count = composer->target_count,
                                                      .cell = target_cell,
                                                      .context = screen,
                                                      .selected = &selected,
                                                      .empty_text = empty,
                                                      .sorted = true,
                                                      .sort_column = 2});
    if (touch.picked != ORR_UI_NONE)
        composer->order.place = composer->targets[touch.picked].place;
    composer->picked_by_hand |= touch.picked != ORR_UI_NONE;
    /* Enter waits for the belts, which may hold the very name that was typed. */
    bool entered = composer->entered || edit.entered;
    composer->entered = entered && composer->awaits_belts && !composer->picked_by_hand;
    return (entered && !composer->entered) || touch.activated != ORR_UI_NONE;
}

static void draw_goods(Screen *screen, OrrRect *from, const Fleet *fleet, Order *order)
{
    enum { ROWS_SHOWN = 8 }; /* more would push the forecast out of sight */
    const Colony *colony = snapshot_colony(screen->snapshot, order->place);
    float height = (float)smaller(screen->rules->good_count, ROWS_SHOWN) * ORR_UI_CONTROL;
    OrrRect list = orr_ui_scroll_begin(screen->ui, "goods", orr_cut_top(from, height));
    FOR_EACH_GOOD(good, screen->rules) {
        double per_t =
            good == GOOD_PEOPLE ? (double)screen->rules->campaign.fleets.people_per_t : 1;
        double amount = (double)order->goods[good], most = (double)fleet->stats.hold_t * per_t;
        OrrRect row = orr_rect_inset(orr_cut_top(&list, ORR_UI_CONTROL), 0, 2);
        orr_ui_push_id(screen->ui, screen->rules->goods[good].id);
        if (piece_button_right(screen, "most", &row,
                               (OrrButtonDef){.label = say(screen, "fleets.most")}))
            amount = most;
        orr_ui_stepper(screen->ui, "amount", orr_cut_right(&row, 116),
                       (OrrRange){0, most, STEP_T * per_t, units_good(screen, good, amount)},
                       &amount);
        order->goods[good] = llround(amount);
        piece_good_label(screen, row, good);
        if (colony && orr_ui_tip_wanted(screen->ui))
            piece_tip_row(screen, "piece.in_stock",
                          units_good(screen, good, (double)colony->stock[good]));
        orr_ui_pop_id(screen->ui);
    }
    orr_ui_scroll_end(screen->ui, list);
    int64_t asked_t = fleet_cargo_t(screen->rules, order->goods);
    const char *key = order->kind == ORDER_UNLOAD     ? "fleets.goods.unload"
                      : asked_t == 0                  ? "fleets.goods.pick"
                      : asked_t > fleet->stats.hold_t ? "fleets.goods.over"
                                                      : "fleets.goods.fits";
    orr_cut_top(from, 4);
    piece_note(screen, from,
               say(screen, key, "asked", piece_tonnes(screen, asked_t), "hold",
                   piece_tonnes(screen, fleet->stats.hold_t)));
}

static void draw_designs(Screen *screen, OrrRect *from, const Fleet *fleet, Composer *composer)
{
    const Snapshot *snapshot = screen->snapshot;
    for (DesignId id = snapshot->design_count; id-- > 0;) {
        if (!can_refit_to(snapshot, fleet, id))
            continue;
        RefitCost cost;
        fleet_refit_cost(screen->rules, snapshot->designs, fleet, id, 1, &cost);
        OrrRowDef row = {.label = snapshot->designs[id].name.text,
                         .detail = units_money(screen, (double)cost.money),
                         .icon = symbol_of_role(snapshot->designs[id].stats.role),
                         .selected = id == composer->order.design};
        if (orr_ui_row(screen->ui, words_format(screen, "design.%u", id),
                       orr_cut_top(from, ORR_UI_ROW), row)
                .touch.clicked) {
            composer->order.design = id;
            composer->stale = true;
        }
        if (orr_ui_tip_wanted(screen->ui))
            piece_tip_cost(screen, cost.minerals_t, cost.money,
                           snapshot_colony(snapshot, composer->order.place));
    }
}

static void draw_forecast(Screen *screen, OrrRect *from, const Fleet *fleet, const Order *order)
{
    Voyage voyage = voyage_forecast(screen->snapshot, fleet, order, fleet_orders_will_end(fleet));
    piece_section(screen, from,
                  fleet->order_count && fleet_orders_will_end(fleet) ? "fleets.forecast.queued"
                                                                     : "fleets.forecast");
    if (voyage.refusal) {
        piece_warning(screen, from, words_reason(screen, voyage.refusal));
        return;
    }
    piece_fact(screen, from, "voyage.arrives", units_date(screen, voyage.arrival));
    if (voyage.done > voyage.arrival)
        piece_fact(screen, from, "voyage.done", units_date(screen, voyage.done));
    if (voyage.jumps > 0)
        piece_fact(screen, from, "voyage.route", say_count(screen, "count.jump", voyage.jumps));
    piece_fact(screen, from, "fleets.burns", units_tonnes(screen, (double)voyage.fuel_kg / 1000));
    if (voyage.runs_dry)
        piece_warning(screen, from, say(screen, "fleets.runs_dry"));
    if (odds_trespass(screen, &voyage))
        piece_warning(screen, from, odds_trespass(screen, &voyage));
    if (!order_def(order->kind)->needs_war && order->kind != ORDER_ATTACK &&
        order->place.kind != PLACE_NONE && screen->snapshot->charts[order->place.system].danger > 0)
        piece_warning(screen, from, say(screen, "economy.danger"));
}

static void draw_foe(Screen *screen, OrrRect *from, const Fleet *fleet, const Contact *foe)
{
    piece_section(screen, from, "fleets.foe");
    if (foe->place.kind == PLACE_FLEET)
        piece_fact(screen, from, "fleets.foe.ships", units_whole(screen, foe->ships));
    piece_fact(screen, from, "fleets.foe.odds",
               say(screen, "diplomacy.against", "theirs", piece_number(screen, foe->strength),
                   "ours", piece_number(screen, fleet_shown_strength(screen, fleet))));
    fleet_tip_prowess(screen, fleet);
    piece_fact(screen, from, "card.seen",
               foe->in_sight ? say(screen, "card.in_sight") : units_date(screen, foe->seen));
    if (foe->place.kind == PLACE_BODY)
        piece_note(screen, from, odds_how_to_take(screen, foe));
    if (foe->strength > fleet_shown_strength(screen, fleet))
        piece_warning(screen, from, say(screen, "fleets.foe.outmatched"));
    if (fleet_is_out_of_missiles(fleet))
        piece_warning(screen, from,
                      say(screen, "attention.no_missiles", "fleet", fleet->name.text));
}

static void draw_side(Screen *screen, OrrRect area, const Fleet *fleet)
{
    Composer *composer = composer_of(screen);
    Order *order = &composer->order;
    OrrRect rest = orr_ui_scroll_begin(screen->ui, "side", area);
    if (order_def(order->kind)->takes_goods)
        draw_goods(screen, &rest, fleet, order);
    else
        piece_note(screen, &rest, words_order_about(screen, order));
    if (order_def(order->kind)->takes_design)
        draw_designs(screen, &rest, fleet, composer);
    if (composer->has_place)
        draw_forecast(screen, &rest, fleet, order);
    const Contact *foe = snapshot_contact(screen->snapshot, order->place);
    if (foe && composer->has_place && order->kind == ORDER_ATTACK)
        draw_foe(screen, &rest, fleet, foe);
    if (foe && composer->has_place && order->kind == ORDER_INVADE) {
        piece_section(screen, &rest, "fleets.odds");
        odds_draw_invasion(screen, &rest, fleet, foe);
    }
    const Site *site = composer->has_place ? snapshot_site(screen->snapshot, order->place) : NULL;
    if (site && order->kind == ORDER_COLONISE) {
        piece_section(screen, &rest, "colony.ore");
        screen_list_deposits(screen, &rest, site);
    }
    orr_ui_scroll_end(screen->ui, rest);
}

static void draw_give(Screen *screen, OrrRect *row, const Fleet *fleet, bool queued, bool pressed)
{
    Composer *composer = composer_of(screen);
    const Order *order = &composer->order;
    bool ready = composer->has_place &&
                 (order->kind != ORDER_LOAD || fleet_cargo_t(screen->rules, order->goods) > 0) &&
                 !voyage_forecast(screen->snapshot, fleet, order, queued).refusal;
    const char *key = !queued              ? "fleets.instead"
                      : fleet->order_count ? "fleets.queue"
                                           : "fleets.give";
    pressed |= piece_button_right(screen, queued ? "give" : "instead", row,
                                  (OrrButtonDef){.label = say(screen, key),
                                                 .kind = queued == fleet_orders_will_end(fleet)
                                                             ? ORR_BUTTON_PRIMARY
                                                             : ORR_BUTTON_PLAIN,
                                                 .disabled = !ready});
    if (composer->has_place)
        screen_tip_order(screen, fleet, order, queued);
    if (pressed && ready) {
        screen_order(screen, fleet->id, order, queued);
        composer->open = false;
    }
}

void fleets_draw_composer(Screen *screen, const Fleet *fleet)
{
    Composer *composer = composer_of(screen);
    if (!composer->open)
        return;
    OrrRect body = orr_ui_dialog_begin(screen->ui, "order",
                                       say(screen, "fleets.composing", "fleet", fleet->name.text,
                                           "order", words_order_name(screen, &composer->order)),
                                       DIALOG_WIDTH);
    OrrRect area = orr_cut_top(&body, BODY_HEIGHT), side = orr_cut_right(&area, SIDE_WIDTH);
    orr_cut_right(&area, 16);
    bool entered = draw_targets(screen, area, fleet);
    draw_side(screen, side, fleet);
    orr_cut_top(&body, ORR_UI_GAP);
    OrrRect row = orr_cut_top(&body, ORR_UI_CONTROL);
    draw_give(screen, &row, fleet, fleet_orders_will_end(fleet), entered);
    if (fleet->order_count > 0)
        draw_give(screen, &row, fleet, !fleet_orders_will_end(fleet), false);
    if (composer->has_place)
        orr_ui_label(
            screen->ui, row,
            (OrrLabel){.type = ORR_TYPE_STRONG, .icon = order_def(composer->order.kind)->icon},
            words_order(screen, &composer->order, fleet->system));
    if (orr_ui_dialog_end(screen->ui, body))
        composer->open = false;
}
