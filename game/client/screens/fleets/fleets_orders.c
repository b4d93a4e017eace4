/* A fleet's queue of orders, and the buttons that begin a new one. Main thread only. */
#include "game/client/screens/fleets/fleets_view.h"
#include "game/client/widgets/odds.h"

enum { MOST_ROWS_OF_KINDS = 6, KINDS_IN_A_ROW = 3 };

static bool never_ends(const Order *order)
{
    return order_def(order->kind)->keeps_watch;
}

/* Nobody can tell how long these will take, nor so when any later order will be done. */
static bool is_open_ended(const Order *order)
{
    return never_ends(order) || order->kind == ORDER_ATTACK ||
           (order_def(order->kind)->next_place && order->place.kind == PLACE_SYSTEM);
}

static void draw_timing(Screen *screen, OrrRect *from, const Fleet *fleet, uint32_t index)
{
    const Order *order = &fleet->orders[index];
    for (uint32_t i = 0; i < index; i++) {
        if (is_open_ended(&fleet->orders[i])) {
            bool blocked = never_ends(&fleet->orders[i]);
            (blocked ? piece_warning : piece_note)(
                screen, from, say(screen, blocked ? "fleets.order.blocked" : "fleets.order.later"));
            return;
        }
    }
    Fleet before = *fleet;
    before.order_count = index;
    Voyage voyage = voyage_forecast(screen->snapshot, &before, order, index > 0);
    if (index == 0 && fleet->activity == ACTIVITY_WORKING)
        voyage = (Voyage){.done = fleet->activity_end, .trespasses_on = NO_EMPIRE};
    if (odds_trespass(screen, &voyage))
        piece_warning(screen, from, odds_trespass(screen, &voyage));
    if (is_open_ended(order))
        piece_note(screen, from,
                   say(screen, never_ends(order) ? "fleets.order.standing" : "fleets.order.open"));
    else if (index == 0 && fleet->activity == ACTIVITY_JUMPING)
        piece_note(screen, from, say(screen, "activity.jumping"));
    else if (voyage.refusal)
        piece_warning(screen, from, words_reason(screen, voyage.refusal));
    else
        (voyage.runs_dry ? piece_warning : piece_note)(
            screen, from,
            say(screen, voyage.runs_dry ? "fleets.order.dry" : "fleets.order.done", "date",
                units_date(screen, voyage.done), "fuel",
                units_tonnes(screen, round((double)voyage.fuel_kg / 100) / 10)));
}

static void draw_order(Screen *screen, OrrRect *from, const Fleet *fleet, uint32_t index)
{
    OrrUi *ui = screen->ui;
    const Order *order = &fleet->orders[index];
    OrrRect text = *from, gutter = orr_cut_left(&text, ORR_UI_ROW);
    OrrRect drop = orr_cut_right(&text, ORR_UI_ROW);
    orr_ui_icon(ui, (OrrRect){gutter.x, gutter.y + 4, 16, 16}, order_def(order->kind)->icon,
                orr_ui_tone(ui, index ? ORR_TONE_DIM : ORR_TONE_ACCENT));
    /* An index means another order once an earlier command has been carried out. */
    if (piece_icon_button(screen, words_format(screen, "drop.%u", index),
                          orr_cut_top(&drop, ORR_UI_ROW), ORR_ICON_CLOSE, "fleets.drop", false) &&
        screen_is_up_to_date(screen))
        screen_send(
            screen,
            &(Command){.kind = COMMAND_DROP_ORDER, .fleet = fleet->id, .with.pick.index = index});
    orr_cut_top(&text, 2);
    orr_ui_paragraph(ui, &text, LABEL_PLAIN, words_order(screen, order, fleet->system));
    const char *goods = piece_goods(screen, order->goods);
    if (goods[0])
        orr_ui_paragraph(ui, &text, LABEL_NOTE, goods);
    const Contact *colony = snapshot_contact(screen->snapshot, order->place);
    if (colony && order->kind == ORDER_INVADE)
        orr_ui_paragraph(
            ui, &text, (OrrLabel){.type = ORR_TYPE_SMALL, .tone = odds_tone(fleet, colony)},
            say(screen, "fleets.odds.now", "chance", odds_of_invasion(screen, fleet, colony)));
    if (order->its_own)
        orr_ui_paragraph(ui, &text, LABEL_NOTE, say(screen, "fleets.order.its_own"));
    draw_timing(screen, &text, fleet, index);
    orr_cut_top(from, text.y - from->y + 2);
}

static void draw_activity(Screen *screen, OrrRect *from, const Fleet *fleet)
{
    bool moving = fleet->activity == ACTIVITY_MOVING;
    OrrTime start = moving ? fleet->trajectory.depart : fleet->activity_start;
    OrrTime end = moving ? fleet->trajectory.arrive : fleet->activity_end;
    if (fleet->activity == ACTIVITY_IDLE || fleet->activity == ACTIVITY_FIGHTING || end <= start) {
        if (fleet->order_count == 0 || fleet->activity == ACTIVITY_FIGHTING)
            orr_ui_label(screen->ui, orr_cut_top(from, ORR_UI_ROW), LABEL_PLAIN,
                         words_fleet_status(screen, fleet));
        return;
    }
    OrrTime now = larger(start, screen->snapshot->date);
    orr_ui_progress(screen->ui, orr_cut_top(from, ORR_UI_ROW),
                    (double)(now - start) / (double)(end - start), ORR_TONE_ACCENT,
                    say(screen, moving ? "fleets.leg" : "fleets.task", "place",
                        name_of_place(screen, fleet->at), "activity",
                        say_name(screen, "activity", activity_names[fleet->activity]), "time",
                        units_duration(screen, (double)larger(0, end - now))));
    orr_cut_top(from, ORR_UI_GAP);
}

/* What the fleet lacks for every order of that kind. */
static Reason lacks_for(const Screen *screen, const Fleet *fleet, Order order)
{
    const ScriptOrderDef *script = order_script(screen->rules, &order);
    if (script && script->needs != NO_RECORD &&
        design_fleet_figure(screen->rules, screen->snapshot->designs, fleet, script->needs) <= 0)
        return REASON_NOT_EQUIPPED;
    order.place.kind = (PlaceKind)__builtin_ctz(order_def(order.kind)->places);
    return fleet_check_order(fleet, &order);
}

static void draw_kinds(Screen *screen, OrrRect area, const Fleet *fleet)
{
    OrrRect row = {0};
    orr_ui_heading(screen->ui, &area, say(screen, "fleets.new_order"));
    bool scrolls = order_choice_count(screen->rules) > MOST_ROWS_OF_KINDS * KINDS_IN_A_ROW;
    if (scrolls)
        area = orr_ui_scroll_begin(screen->ui, "kinds", area);
    for (uint32_t i = 0; i < order_choice_count(screen->rules); i++) {
        Order order = order_choice(screen->rules, i);
        if (i % KINDS_IN_A_ROW == 0) {
            orr_cut_top(&area, 4);
            row = orr_cut_top(&area, ORR_UI_CONTROL);
        }
        const char *name = order.script[0] ? order.script : order_kinds.names[order.kind];
        Reason lack = lacks_for(screen, fleet, order);
        if (orr_ui_button(screen->ui, words_format(screen, "new.%s", name),
                          orr_rect_column(row, i % KINDS_IN_A_ROW, KINDS_IN_A_ROW, 4),
                          (OrrButtonDef){.label = words_order_name(screen, &order),
                                         .icon = order_def(order.kind)->icon,
                                         .disabled = lack != REASON_NONE}))
            fleets_open_composer(screen, fleet, &order);
        orr_ui_tip(screen->ui,
                   lack ? words_reason(screen, lack) : words_order_about(screen, &order));
    }
    if (scrolls)
        orr_ui_scroll_end(screen->ui, area);
}

static void draw_head(Screen *screen, OrrRect row, const Fleet *fleet)
{
    bool repeat = fleet->repeat;
    if (piece_button_right(
            screen, "stop", &row,
            (OrrButtonDef){.label = say(screen, "fleets.stop"), .disabled = !fleet->order_count}))
        screen_send(screen, &(Command){.kind = COMMAND_ORDERS, .fleet = fleet->id});
    orr_ui_tip(screen->ui, say(screen, "fleets.stop.tip"));
    if (orr_ui_toggle(screen->ui, "repeat", orr_cut_right(&row, 84), say(screen, "fleets.repeat"),
                      &repeat))
        screen_send(
            screen,
            &(Command){.kind = COMMAND_REPEAT, .fleet = fleet->id, .with.toggle.on = repeat});
    orr_ui_tip(screen->ui, say(screen, "fleets.repeat.tip"));
    orr_cut_right(&row, 12);
    orr_ui_heading(screen->ui, &row, say(screen, "fleets.orders"));
}

void fleets_draw_orders(Screen *screen, OrrRect area, const Fleet *fleet)
{
    uint32_t rows = (order_choice_count(screen->rules) + KINDS_IN_A_ROW - 1) / KINDS_IN_A_ROW;
    draw_head(screen, orr_cut_top(&area, ORR_UI_ROW), fleet);
    OrrRect kinds = orr_cut_bottom(&area, ORR_UI_ROW + (float)smaller(rows, MOST_ROWS_OF_KINDS) *
                                                           (ORR_UI_CONTROL + 4));
    OrrRect rest = orr_ui_scroll_begin(screen->ui, "orders", orr_rect_inset(area, 0, ORR_UI_GAP));
    draw_activity(screen, &rest, fleet);
    for (uint32_t i = 0; i < fleet->order_count; i++)
        draw_order(screen, &rest, fleet, i);
    if (fleet->order_count == 0)
        piece_note(screen, &rest, say(screen, "fleets.orders.none"));
    orr_cut_top(&rest, ORR_UI_GAP);
    governor_draw_fleet_suggestions(screen, &rest, fleet->id);
    orr_ui_scroll_end(screen->ui, rest);
    draw_kinds(screen, kinds, fleet);
}
