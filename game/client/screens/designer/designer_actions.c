/* What can be done with a design: save, upgrade, retire, build, and refit fleets to it. Main thread
 * only. */
#include "game/client/screens/designer/designer_view.h"

enum { OFFER_ROW = 44, OFFER_BUTTON = 96 };

/* What keeps the draft from being saved, or NULL. */
static const char *find_fault(Screen *screen, const Design *draft)
{
    Reason refusal = design_check(screen->rules, &screen->snapshot->empire, draft);
    if (refusal)
        return refusal == REASON_NO_ENGINES ? say(screen, "designer.no_engine")
                                            : words_reason(screen, refusal);
    if (designer_name_is_taken(screen->snapshot, draft->name.text))
        return say(screen, "designer.name_taken");
    return screen->snapshot->design_count == DESIGN_LIMIT ? words_reason(screen, REASON_FULL)
                                                          : NULL;
}

/* What is allowed but probably not meant, or NULL. */
static const char *find_oddity(Screen *screen, const ShipStats *stats)
{
    double crossing_au = 4 * screen->rules->campaign.galaxy.furthest_point_au;
    double power_share = design_power_share(screen->rules, stats);
    int64_t yard_t = designer_largest_yard_t(screen);
    if (power_share < 1)
        return say(screen, "designer.odd.power", "share",
                   units_percent(screen, floor(100 * power_share) / 100));
    if (yard_t > 0 && stats->mass_t > yard_t)
        return say(screen, "designer.odd.heavy", "limit", piece_tonnes(screen, yard_t));
    const char *key = NULL;
    if (stats->magazine > 0 && stats->weapons.launchers == 0)
        key = "designer.odd.magazine";
    else if (design_range_au(stats) < crossing_au)
        key = "designer.odd.range";
    else if (stats->strength > 0 && stats->armour + stats->shield == 0)
        key = "designer.odd.unarmoured";
    else if (stats->hold_t > 0 && stats->role != ROLE_FREIGHTER)
        key = "designer.odd.hold";
    return key ? say(screen, key) : NULL;
}

static OrrRect cut_button_row(OrrRect *area)
{
    OrrRect row = orr_cut_bottom(area, ORR_UI_CONTROL);
    orr_cut_bottom(area, 4);
    return row;
}

static void draw_remark(Screen *screen, OrrRect *area, OrrTone tone, const char *text)
{
    OrrLabel style = {.type = ORR_TYPE_SMALL, .tone = tone, .icon = ORR_ICON_WARNING};
    OrrRect rect =
        orr_cut_bottom(area, orr_ui_paragraph_height(screen->ui, area->width, style, text) + 4);
    orr_ui_paragraph(screen->ui, &rect, style, text);
}

static void draw_draft_actions(Screen *screen, OrrRect *area)
{
    DesignerState *state = screen->state;
    const char *fault = state->saving ? NULL : find_fault(screen, &state->draft);
    const char *oddity = find_oddity(screen, &state->draft.stats);
    OrrRect row = cut_button_row(area);
    bool reverted = designer_origin(screen) &&
                    piece_button_right(screen, "revert", &row,
                                       (OrrButtonDef){.label = say(screen, "designer.revert")});
    if (orr_ui_button(screen->ui, "save", row,
                      (OrrButtonDef){.label = say(screen, "designer.save"),
                                     .kind = ORR_BUTTON_PRIMARY,
                                     .disabled = fault || state->saving})) {
        screen_send(screen, &(Command){.kind = COMMAND_DESIGN, .with.design = state->draft});
        state->saving = true;
    }
    orr_ui_tip(screen->ui, fault ? fault : say(screen, "designer.save.tip"));
    if (fault || oddity)
        draw_remark(screen, area, fault ? ORR_TONE_BAD : ORR_TONE_WARNING, fault ? fault : oddity);
    if (reverted)
        designer_show(screen, state->origin);
}

static void draw_build(Screen *screen, OrrRect rect)
{
    bool has_yard = designer_largest_yard_t(screen) > 0;
    if (orr_ui_button(screen->ui, "build", rect,
                      (OrrButtonDef){.label = say(screen, "designer.build"),
                                     .kind = ORR_BUTTON_PRIMARY,
                                     .disabled = !has_yard}))
        ((DesignerState *)screen->state)->building = true;
    orr_ui_tip(screen->ui, say(screen, has_yard ? "designer.build.tip" : "designer.no_yard"));
}

static bool can_be_refitted(const Screen *screen, const Fleet *fleet, DesignId design,
                            RefitCost *cost)
{
    return !fleet_refit_cost(screen->rules, screen->snapshot->designs, fleet, design, 1, cost);
}

static void draw_refit_button(Screen *screen, OrrRect rect, DesignId design)
{
    RefitCost cost;
    bool any = false;
    for (uint32_t i = 0; i < screen->snapshot->fleet_count && !any; i++)
        any = can_be_refitted(screen, &screen->snapshot->fleets[i], design, &cost);
    if (orr_ui_button(screen->ui, "refit", rect,
                      (OrrButtonDef){.label = say(screen, "designer.refit"), .disabled = !any}))
        ((DesignerState *)screen->state)->refitting = true;
    orr_ui_tip(screen->ui, say(screen, any ? "fleets.about.refit" : "designer.refit.none"));
}

static void draw_upgrade(Screen *screen, OrrRect rect, const Design *design)
{
    Design upgrade;
    bool possible = design_upgrade(screen->rules, &screen->snapshot->empire, design, &upgrade);
    if (orr_ui_button(
            screen->ui, "upgrade", rect,
            (OrrButtonDef){.label = say(screen, "designer.upgrade"), .disabled = !possible})) {
        designer_free_name(screen->snapshot, upgrade.name.text);
        ((DesignerState *)screen->state)->draft = upgrade;
    }
    orr_ui_tip(screen->ui,
               say(screen, possible ? "designer.upgrade.tip" : "designer.upgrade.none"));
    for (uint32_t i = 0; possible && i < design->part_count; i++)
        if (design->parts[i].component != upgrade.parts[i].component)
            orr_ui_tip_row(screen->ui, screen->rules->parts[design->parts[i].component].name,
                           screen->rules->parts[upgrade.parts[i].component].name, ORR_TONE_GOOD);
}

static void draw_on_order(Screen *screen, OrrRect *area, DesignId design)
{
    int64_t count = 0;
    for (uint32_t i = 0; i < screen->snapshot->colony_count; i++) {
        const Queue *queue = &screen->snapshot->colonies[i].queues[QUEUE_SHIPS];
        for (uint32_t at = 0; at < queue->count; at++)
            count += queue->projects[at].item == (int32_t)design ? queue->projects[at].count : 0;
    }
    if (count > 0)
        orr_ui_label(
            screen->ui, orr_cut_bottom(area, ORR_UI_ROW),
            (OrrLabel){.tone = ORR_TONE_ACCENT, .icon = ORR_ICON_CLOCK},
            say(screen, "designer.on_order", "ships", say_count(screen, "count.ship", count)));
}

void designer_draw_actions(Screen *screen, OrrRect *area)
{
    if (!designer_is_saved(screen)) {
        draw_draft_actions(screen, area);
        return;
    }
    DesignId id = ((const DesignerState *)screen->state)->origin;
    const Design *design = designer_origin(screen);
    OrrRect lower = cut_button_row(area), upper = cut_button_row(area);
    draw_on_order(screen, area, id);
    if (design_power_share(screen->rules, &design->stats) < 1)
        draw_remark(screen, area, ORR_TONE_WARNING, find_oddity(screen, &design->stats));
    draw_build(screen, orr_rect_column(upper, 0, 2, 4));
    draw_refit_button(screen, orr_rect_column(upper, 1, 2, 4), id);
    draw_upgrade(screen, orr_rect_column(lower, 0, 2, 4), design);
    const char *label = say(screen, design->obsolete ? "designer.revive" : "designer.retire");
    if (orr_ui_button(screen->ui, "obsolete", orr_rect_column(lower, 1, 2, 4),
                      (OrrButtonDef){.label = label}))
        screen_send(screen,
                    &(Command){.kind = COMMAND_OBSOLETE, .with.obsolete = {id, !design->obsolete}});
    orr_ui_tip(screen->ui, say(screen, "designer.retire.tip"));
}

static void draw_yard(Screen *screen, OrrRect row, const Colony *colony, DesignId design)
{
    const Snapshot *snapshot = screen->snapshot;
    Place place = colony_place(colony);
    Reason refusal =
        colony_check_yard(screen->rules, &snapshot->empire, colony, &snapshot->designs[design]);
    if (orr_ui_button(
            screen->ui, words_format(screen, "yard.%u", (uint32_t)(colony - snapshot->colonies)),
            orr_rect_centred(orr_cut_right(&row, OFFER_BUTTON), OFFER_BUTTON, ORR_UI_CONTROL),
            (OrrButtonDef){.label = say(screen, "designer.build_one"), .disabled = refusal}))
        screen_send(screen, &(Command){.kind = COMMAND_BUILD_SHIPS,
                                       .place = place,
                                       .with.ships = {design, 1, false}});
    orr_ui_label(
        screen->ui, orr_cut_top(&row, ORR_UI_ROW), (OrrLabel){.icon = ICON_COLONY},
        say(screen, "designer.yard", "place", name_of_place(screen, place), "limit",
            piece_tonnes(screen, colony_yard_t(screen->rules, &snapshot->empire, colony))));
    orr_ui_label(screen->ui, orr_cut_top(&row, 16), LABEL_NOTE,
                 refusal ? words_reason(screen, refusal)
                         : piece_completion(screen, forecast_addition(snapshot, colony, QUEUE_SHIPS,
                                                                      (int32_t)design, 1)));
}

void designer_draw_yards(Screen *screen)
{
    DesignerState *state = screen->state;
    const Design *design = designer_origin(screen);
    if (!state->building || !design)
        return;
    OrrRect body =
        orr_ui_dialog_begin(screen->ui, "yards",
                            say(screen, "designer.build.title", "name", design->name.text, "mass",
                                piece_tonnes(screen, design->stats.mass_t)),
                            480);
    for (uint32_t i = 0; i < screen->snapshot->colony_count; i++)
        if (screen->snapshot->colonies[i].output.shipbuilding > 0)
            draw_yard(screen, orr_cut_top(&body, OFFER_ROW), &screen->snapshot->colonies[i],
                      state->origin);
    OrrRect line = orr_cut_top(&body, ORR_UI_ROW);
    draw_on_order(screen, &line, state->origin);
    state->building = !orr_ui_dialog_end(screen->ui, body);
}

static bool is_ordered_to_refit(const Fleet *fleet, DesignId design)
{
    for (uint32_t i = 0; i < fleet->order_count; i++)
        if (fleet->orders[i].kind == ORDER_REFIT && fleet->orders[i].design == design)
            return true;
    return false;
}

static void draw_refit(Screen *screen, OrrRect row, const Fleet *fleet, DesignId design,
                       const RefitCost *cost)
{
    Order order = {.kind = ORDER_REFIT, .design = design};
    bool queued = fleet_orders_will_end(fleet), ordered = is_ordered_to_refit(fleet, design);
    Voyage voyage = voyage_forecast(screen->snapshot, fleet, &order, queued);
    if (orr_ui_button(
            screen->ui, words_format(screen, "fleet.%u", fleet->id),
            orr_rect_centred(orr_cut_right(&row, OFFER_BUTTON), OFFER_BUTTON, ORR_UI_CONTROL),
            (OrrButtonDef){.label = say(screen, ordered ? "designer.ordered" : "order.refit"),
                           .icon = ordered ? ORR_ICON_CHECK : NULL,
                           .disabled = ordered || voyage.refusal}) &&
        screen_is_up_to_date(screen))
        screen_order(screen, fleet->id, &order, queued);
    if (orr_ui_tip_wanted(screen->ui))
        piece_tip_cost(screen, cost->minerals_t, cost->money, NULL);
    orr_ui_label(screen->ui, orr_cut_top(&row, ORR_UI_ROW),
                 (OrrLabel){.icon = symbol_of_role(fleet->stats.role)}, fleet->name.text);
    orr_ui_label(screen->ui, orr_cut_top(&row, 16), LABEL_NOTE,
                 ordered ? words_fleet_status(screen, fleet)
                 : voyage.refusal
                     ? words_reason(screen, voyage.refusal)
                     : say(screen, queued ? "designer.refit.row" : "designer.refit.post", "ships",
                           say_count(screen, "count.ship", fleet->ship_count), "cost",
                           units_money(screen, (double)cost->money), "date",
                           units_date(screen, voyage.done)));
}

void designer_draw_refits(Screen *screen)
{
    DesignerState *state = screen->state;
    const Design *design = designer_origin(screen);
    if (!state->refitting || !design)
        return;
    OrrRect body = orr_ui_dialog_begin(
        screen->ui, "refits", say(screen, "designer.refit.title", "name", design->name.text), 480);
    piece_note(screen, &body, say(screen, "designer.refit.how"));
    for (uint32_t i = 0; i < screen->snapshot->fleet_count; i++) {
        const Fleet *fleet = &screen->snapshot->fleets[i];
        RefitCost cost;
        if (can_be_refitted(screen, fleet, state->origin, &cost))
            draw_refit(screen, orr_cut_top(&body, OFFER_ROW), fleet, state->origin, &cost);
    }
    state->refitting = !orr_ui_dialog_end(screen->ui, body);
}
