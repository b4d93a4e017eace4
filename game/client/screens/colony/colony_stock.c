/* A colony's ore, its stock, and the targets that freighters fill. Main thread only. */
#include "game/client/screens/colony/colony_view.h"
#include "game/client/widgets/trends.h"
#include "game/rules/drivers.h"

enum { ORE_ROW = 28, STOCK_ROW = 28, FIGURE_WIDTH = 76, TARGET_WIDTH = 120 };
enum { TARGET_STEP_T = 250, TARGET_STEP_PEOPLE = 25000 };
#define LARGEST_TARGET 1e12

static void tip_deposit(Screen *screen, const Colony *colony, const Deposit *deposit, Good mineral)
{
    OrrUi *ui = screen->ui;
    orr_ui_tip_title(ui, name_of_good(screen, mineral));
    piece_tip_row(screen, "colony.ore.found", piece_tonnes(screen, deposit->found_t));
    piece_tip_row(screen, "colony.ore.left", piece_tonnes(screen, deposit->left_t));
    piece_tip_row(screen, "colony.mining",
                  units_yearly(screen, piece_tonnes(screen, colony->output.mining_t)));
    piece_tip_row(screen, "piece.accessibility",
                  say(screen, "colony.tip.times", "share",
                      units_percent(screen, deposit->accessibility / 1000.0)));
    orr_ui_tip_total(ui, say(screen, "colony.ore.yield"),
                     units_yearly(screen, piece_tonnes(screen, colony->mined_t[mineral])));
}

static void draw_deposit(Screen *screen, OrrRect whole, const Colony *colony,
                         const Deposit *deposit, Good mineral)
{
    OrrUi *ui = screen->ui;
    OrrRect row = whole, bar = orr_rect_centred(orr_cut_bottom(&row, 6), row.width, 2);
    OrrTime now = screen->snapshot->date;
    OrrTime end = trend_deposit(screen, colony, mineral, NULL).ends;
    orr_draw_rect(screen->gfx, bar, 0, orr_ui_theme(ui)->hover);
    bar.width *= (float)((double)deposit->left_t / fmax(1, (double)deposit->found_t));
    orr_draw_rect(screen->gfx, bar, 0, orr_fade(screen_good_colour(screen, mineral), 0.7f));
    OrrLabel last = LABEL_FIGURE;
    if (deposit->left_t == 0) {
        orr_ui_label(ui, orr_cut_right(&row, 2 * FIGURE_WIDTH), LABEL_FIGURE_NOTE,
                     say(screen, deposit->found_t ? "piece.exhausted" : "piece.none"));
    } else {
        last.tone = end < now + SOON_YEARS * ORR_YEAR ? ORR_TONE_WARNING : ORR_TONE_PLAIN;
        orr_ui_label(ui, orr_cut_right(&row, FIGURE_WIDTH + 4), last, piece_month(screen, end));
        orr_ui_label(ui, orr_cut_right(&row, FIGURE_WIDTH - 8), LABEL_FIGURE,
                     piece_tonnes(screen, colony->mined_t[mineral]));
        orr_ui_label(ui, orr_cut_right(&row, FIGURE_WIDTH - 12), LABEL_FIGURE,
                     piece_tonnes(screen, deposit->left_t));
    }
    piece_good_label(screen, row, mineral);
    if (piece_tip_over(screen, whole) && deposit->found_t > 0)
        tip_deposit(screen, colony, deposit, mineral);
}

static void draw_stall(Screen *screen, OrrRect *from, const char *key, Reason stall)
{
    if (stall == REASON_STORE_FULL)
        piece_note(screen, from, say(screen, "colony.stall.store"));
    else if (stall)
        piece_warning(screen, from, say(screen, key, "reason", words_reason(screen, stall)));
}

static void draw_ore(Screen *screen, OrrRect *from, const Colony *colony)
{
    OrrUi *ui = screen->ui;
    const Site *site = snapshot_site(screen->snapshot, colony_place(colony));
    OrrRect head = orr_cut_top(from, ORR_UI_ROW);
    orr_ui_label(ui, orr_cut_right(&head, FIGURE_WIDTH + 4), LABEL_FIGURE_NOTE,
                 say(screen, "piece.runs_out"));
    orr_ui_label(ui, orr_cut_right(&head, FIGURE_WIDTH - 8), LABEL_FIGURE_NOTE,
                 say(screen, "colony.ore.yearly"));
    orr_ui_label(ui, orr_cut_right(&head, 40), LABEL_FIGURE_NOTE, say(screen, "colony.ore.left"));
    orr_ui_heading(ui, &head, say(screen, "colony.ore"));
    FOR_EACH_MINERAL(mineral, screen->rules)
        if (screen_lists_deposit(screen, &site->deposits[mineral]))
            draw_deposit(screen, orr_cut_top(from, ORE_ROW), colony, &site->deposits[mineral],
                         mineral);
    draw_stall(screen, from, "colony.stall.mining", colony->mining_stall);
    if (site->anomaly != NO_RECORD &&
        orr_ui_button(ui, "anomaly", orr_cut_top(from, ORR_UI_CONTROL),
                      (OrrButtonDef){.label = screen->rules->anomalies[site->anomaly].name,
                                     .icon = ICON_ANOMALY}))
        screen_offer_anomaly(screen, colony_place(colony));
}

static void tip_stock(Screen *screen, const Colony *colony, Good good, int64_t coming)
{
    orr_ui_tip_title(screen->ui, name_of_good(screen, good));
    piece_tip_row(screen, "piece.in_stock", units_good(screen, good, (double)colony->stock[good]));
    if (good_is_mineral(screen->rules, good)) {
        MineralFlow flow = {0};
        forecast_add_flow(screen->snapshot, colony, good, &flow);
        piece_tip_flow(screen, &flow);
    } else if (good == GOOD_FUEL) {
        piece_tip_row(screen, "colony.refining",
                      units_yearly(screen, piece_tonnes(screen, colony->output.refining_t)));
        piece_tip_row(screen, "colony.stock.store",
                      piece_tonnes(screen, colony->output.fuel_store_t));
    } else if (good == GOOD_PEOPLE) {
        piece_tip_row(screen, "colony.tip.room", piece_number(screen, colony->output.room));
    }
    piece_tip_row(screen, "piece.on_the_way", units_good(screen, good, (double)coming));
}

static void draw_target(Screen *screen, OrrRect rect, const Colony *colony, Good good)
{
    ColonyState *state = screen->state;
    bool awaited = state->target_is_sent && state->sent_good == good;
    double target = (double)(awaited ? state->sent_target : colony->target[good]);
    OrrRange range = {0, LARGEST_TARGET, good == GOOD_PEOPLE ? TARGET_STEP_PEOPLE : TARGET_STEP_T,
                      units_good(screen, good, target)};
    if (!orr_ui_stepper(screen->ui,
                        words_format(screen, "target.%s", screen->rules->goods[good].id), rect,
                        range, &target)) {
        orr_ui_tip(screen->ui, say(screen, "colony.target.tip"));
        if (colony->role != NO_RECORD)
            orr_ui_tip(screen->ui, say(screen, colony->is_by_hand[good] ? "colony_role.target.yours"
                                                                        : "colony_role.target"));
        return;
    }
    state->target_is_sent = true;
    state->sent_good = good;
    state->sent_target = llround(target);
    screen_send(screen, &(Command){.kind = COMMAND_STOCK_TARGET,
                                   .place = colony_place(colony),
                                   .with.target = {good, state->sent_target}});
}

static void draw_good(Screen *screen, OrrRect *from, const Colony *colony, Good good,
                      int64_t coming)
{
    int64_t lacking = colony->target[good] - colony->stock[good];
    OrrRect row = orr_rect_inset(orr_cut_top(from, STOCK_ROW), 0, 2);
    draw_target(screen, orr_cut_right(&row, TARGET_WIDTH), colony, good);
    OrrRect mark = orr_cut_right(&row, 12);
    if (colony->is_by_hand[good] && colony->role != NO_RECORD)
        orr_ui_icon(screen->ui, orr_rect_inset(mark, 1, 0), ORR_ICON_LOCK,
                    orr_ui_tone(screen->ui, ORR_TONE_ACCENT));
    OrrRect words = row;
    orr_ui_label(screen->ui, orr_cut_right(&row, FIGURE_WIDTH - 8), LABEL_FIGURE,
                 units_good(screen, good, (double)colony->stock[good]));
    piece_good_label(screen, row, good);
    if (piece_tip_over(screen, words))
        tip_stock(screen, colony, good, coming);
    if (lacking <= 0)
        return;
    static const char *const by_supply[] = {"colony.short.nowhere", "colony.short.held",
                                            "colony.short.waiting"};
    bool nearly = piece_is_nearly_met(colony, good), is_by_hand = colony_sets_by_hand(colony, good);
    Supply supply = piece_supply(screen->snapshot, colony, good);
    /* A role's target is a wish, and the capital begins well short of it. */
    const char *key = coming > 0                              ? "colony.short.coming"
                      : nearly                                ? "colony.short"
                      : !is_by_hand && supply != SUPPLY_SPARE ? "colony.short.role"
                                                              : by_supply[supply];
    bool is_a_worry = coming <= 0 && !nearly && is_by_hand;
    OrrRect lines = *from;
    orr_cut_left(&lines, 20);
    lines.y -= 2;
    orr_ui_paragraph(
        screen->ui, &lines,
        (OrrLabel){.type = ORR_TYPE_SMALL, .tone = is_a_worry ? ORR_TONE_WARNING : ORR_TONE_DIM},
        say(screen, key, "short", units_good(screen, good, (double)lacking), "coming",
            units_good(screen, good, (double)coming)));
    orr_cut_top(from, lines.y - from->y + 1);
}

static void draw_release(Screen *screen, OrrRect *from, const Colony *colony)
{
    if (colony->role == NO_RECORD || !memchr(colony->is_by_hand, true, colony->good_count))
        return;
    orr_cut_top(from, 4);
    if (orr_ui_button(screen->ui, "role_targets", orr_cut_top(from, ORR_UI_ROW),
                      (OrrButtonDef){.label = say(screen, "colony_role.release")}))
        screen_send(screen,
                    &(Command){.kind = COMMAND_ROLE_TARGETS, .place = colony_place(colony)});
}

void colony_draw_stock(Screen *screen, OrrRect area, const Colony *colony)
{
    OrrUi *ui = screen->ui;
    ColonyState *state = screen->state;
    state->target_is_sent &= !screen_is_up_to_date(screen);
    const int64_t *coming = piece_deliveries(screen)[colony - screen->snapshot->colonies];
    OrrRect rest = orr_ui_scroll_begin(ui, "stock", area);
    draw_ore(screen, &rest, colony);
    orr_cut_top(&rest, ORR_UI_GAP);
    OrrRect head = orr_cut_top(&rest, ORR_UI_ROW);
    OrrLabel centred = LABEL_NOTE;
    centred.align = ORR_ALIGN_CENTRE;
    orr_ui_label(ui, orr_cut_right(&head, TARGET_WIDTH), centred, say(screen, "piece.target"));
    orr_ui_tip(ui, say(screen, "colony.target.tip"));
    orr_cut_right(&head, 12);
    orr_ui_heading(ui, &head, say(screen, "colony.stock"));
    FOR_EACH_GOOD(good, screen->rules)
        draw_good(screen, &rest, colony, good, coming[good]);
    draw_release(screen, &rest, colony);
    draw_stall(screen, &rest, "colony.stall.refining", colony->refining_stall);
    piece_section(screen, &rest, "colony.freight");
    governor_draw_setting(screen, &rest, AREA_FREIGHT);
    governor_draw_suggestions(screen, &rest, AREA_FREIGHT, colony_place(colony));
    if (driver_rating(screen->rules, colony).count > 0)
        piece_driver_status(screen, &rest, colony);
    piece_drivers_button(screen, &rest, colony_place(colony));
    orr_ui_scroll_end(ui, rest);
}
