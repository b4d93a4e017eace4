/* The card of a selected fleet of the player's: its state, its orders and the commonest commands.
 * Main thread only. */
#include "game/client/hud/hud.h"
#include "game/client/widgets/persons.h"
#include "game/client/widgets/pieces.h"

static void draw_progress(Screen *screen, OrrRect *body, const Fleet *fleet, OrrTime now)
{
    OrrUi *ui = screen->ui;
    bool moving = fleet->activity == ACTIVITY_MOVING;
    OrrTime start = moving ? fleet->trajectory.depart : fleet->activity_start;
    OrrTime end = moving ? fleet->trajectory.arrive : fleet->activity_end;
    if (fleet->activity == ACTIVITY_IDLE || fleet->activity == ACTIVITY_FIGHTING || end <= start) {
        orr_ui_paragraph(ui, body,
                         (OrrLabel){.tone = fleet->activity == ACTIVITY_FIGHTING ? ORR_TONE_BAD
                                                                                 : ORR_TONE_PLAIN},
                         words_fleet_status(screen, fleet));
        orr_cut_top(body, 4);
        return;
    }
    orr_ui_fact(ui, body,
                moving ? say(screen, "card.arrives")
                       : say_name(screen, "activity", activity_names[fleet->activity]),
                say(screen, "voyage.date", "date", units_date(screen, end), "time",
                    units_duration(screen, (double)(end - now))),
                ORR_TONE_PLAIN);
    if (orr_ui_tip_wanted(ui))
        orr_ui_tip_row(ui, name_of_place(screen, fleet->at), units_date_time(screen, end),
                       ORR_TONE_PLAIN);
    orr_ui_progress(ui, orr_rect_inset(orr_cut_top(body, 10), 0, 3.5f),
                    (double)(now - start) / (double)(end - start), ORR_TONE_ACCENT, NULL);
}

static void draw_fuel(Screen *screen, OrrRect *body, const Fleet *fleet, OrrTime now)
{
    OrrUi *ui = screen->ui;
    const ShipStats *stats = &fleet->stats;
    double fuel_kg = (double)fleet_fuel_kg(fleet, now),
           share = fuel_kg / fmax(1, (double)stats->tank_t * 1000);
    const char *range = units_distance(screen, fuel_kg / fmax(1, (double)stats->burn_kg_per_au));
    orr_ui_fact(ui, body, say(screen, "good.fuel"),
                fuel_kg > 0 ? say(screen, "card.fuel", "share", units_percent(screen, share),
                                  "range", range)
                            : say(screen, "card.fuel.empty"),
                share < 0.2 ? ORR_TONE_WARNING : ORR_TONE_PLAIN);
    if (!orr_ui_tip_wanted(ui))
        return;
    orr_ui_tip_row(ui, say(screen, "card.tanks"), units_tonnes(screen, (double)stats->tank_t),
                   ORR_TONE_PLAIN);
    orr_ui_tip_row(ui, say(screen, "card.aboard"), units_tonnes(screen, fuel_kg / 1000),
                   ORR_TONE_PLAIN);
    orr_ui_tip_row(ui, say(screen, "card.burn"),
                   units_tonnes(screen, (double)stats->burn_kg_per_au / 1000), ORR_TONE_PLAIN);
    piece_tip_modifiers(screen, MODIFIER_FUEL_BURN);
    piece_tip_traits(screen, &fleet->traits, MODIFIER_FUEL_BURN);
    orr_ui_tip_total(ui, say(screen, "card.range"), range);
}

static void draw_load(Screen *screen, OrrRect *body, const Fleet *fleet)
{
    OrrUi *ui = screen->ui;
    const ShipStats *stats = &fleet->stats;
    if (stats->hold_t > 0) {
        orr_ui_fact(ui, body, say(screen, "card.cargo"),
                    say(screen, "common.of", "part",
                        units_tonnes(screen, (double)fleet_cargo_t(screen->rules, fleet->cargo)),
                        "whole", units_tonnes(screen, (double)stats->hold_t)),
                    ORR_TONE_PLAIN);
        FOR_EACH_GOOD(good, screen->rules)
            if (orr_ui_tip_wanted(ui) && fleet->cargo[good] > 0)
                orr_ui_tip_row(ui, name_of_good(screen, good),
                               units_good(screen, good, (double)fleet->cargo[good]),
                               ORR_TONE_PLAIN);
    }
    if (stats->settlers > 0)
        orr_ui_fact(ui, body, say(screen, "card.settlers"),
                    units_good(screen, GOOD_PEOPLE, (double)fleet->settlers), ORR_TONE_PLAIN);
    if (stats->troops > 0) {
        orr_ui_fact(ui, body, say(screen, "fleets.troops"),
                    say(screen, "common.of", "part", units_number(screen, (double)fleet->troops),
                        "whole", units_number(screen, (double)stats->troops)),
                    ORR_TONE_PLAIN);
        orr_ui_tip(ui, say(screen, "fleets.troops.tip"));
    }
    if (stats->strength > 0) {
        orr_ui_fact(ui, body, say(screen, "card.strength"),
                    units_number(screen, (double)fleet_shown_strength(screen, fleet)),
                    ORR_TONE_PLAIN);
        orr_ui_tip(ui, say(screen, "card.strength.tip"));
        fleet_tip_prowess(screen, fleet);
    }
    if (fleet->needs_repair)
        orr_ui_paragraph(ui, body, (OrrLabel){.tone = ORR_TONE_WARNING, .icon = ORR_ICON_WARNING},
                         say(screen, "card.needs_repair"));
}

static void list_orders(Screen *screen, OrrRect *body, const Fleet *fleet)
{
    OrrUi *ui = screen->ui;
    orr_cut_top(body, 4);
    orr_ui_heading(ui, body, say(screen, "card.orders"));
    if (fleet->order_count == 0)
        orr_ui_paragraph(ui, body, (OrrLabel){.tone = ORR_TONE_DIM},
                         say(screen, "card.orders.none"));
    for (uint32_t i = 0; i < fleet->order_count; i++) {
        const char *words = words_order(screen, &fleet->orders[i], fleet->system);
        OrrRect row = orr_cut_top(body, piece_line_height(screen, body->width - 20 - ORR_UI_ROW,
                                                          ORR_UI_ROW, LABEL_PLAIN, words));
        /* An index means another order once an earlier command has been carried out. */
        if (orr_ui_button(ui, words_format(screen, "drop.%u", i), orr_cut_right(&row, ORR_UI_ROW),
                          (OrrButtonDef){.icon = ORR_ICON_CLOSE, .kind = ORR_BUTTON_QUIET}) &&
            screen_is_up_to_date(screen))
            screen_send(
                screen,
                &(Command){.kind = COMMAND_DROP_ORDER, .fleet = fleet->id, .with.pick.index = i});
        orr_ui_tip(ui, say(screen, "card.orders.drop"));
        orr_ui_label(ui, orr_cut_left(&row, 20),
                     (OrrLabel){.tone = i ? ORR_TONE_DIM : ORR_TONE_ACCENT},
                     units_whole(screen, i + 1));
        piece_line(screen, row, LABEL_PLAIN, words);
    }
}

static void order_button(Screen *screen, OrrRect rect, const Fleet *fleet, Order order,
                         const char *id)
{
    bool queued = screen->input->shift;
    OrrButtonDef button = {.label = say_name(screen, "card.do", id),
                           .disabled =
                               voyage_forecast(screen->snapshot, fleet, &order, queued).refusal !=
                               REASON_NONE};
    if (orr_ui_button(screen->ui, id, rect, button))
        screen_order(screen, fleet->id, &order, queued);
    if (orr_ui_tip_wanted(screen->ui))
        orr_ui_tip_title(screen->ui, words_order(screen, &order, fleet->system));
    screen_tip_order(screen, fleet, &order, queued);
}

static void switch_toggle(Screen *screen, OrrRect rect, const Fleet *fleet, CommandKind kind,
                          const char *id, bool on)
{
    if (orr_ui_toggle(screen->ui, id, rect, say_name(screen, "card.switch", id), &on))
        screen_send(screen, &(Command){.kind = kind, .fleet = fleet->id, .with.toggle.on = on});
    if (orr_ui_tip_wanted(screen->ui))
        orr_ui_tip(screen->ui, say_name(screen, "card.switch.tip", id));
}

static void draw_commands(Screen *screen, OrrRect *body, const Fleet *fleet)
{
    const ShipStats *stats = &fleet->stats;
    Place system = place_at(PLACE_SYSTEM, fleet->system, 0);
    bool surveys = stats->ore_survey > 0 || stats->gravity_survey > 0;
    uint32_t count = 2u + (surveys || stats->strength > 0), at = 0;
    orr_cut_top(body, ORR_UI_GAP);
    OrrRect row = orr_cut_top(body, ORR_UI_CONTROL);
    if (surveys || stats->strength > 0)
        order_button(screen, orr_rect_column(row, at++, count, 4), fleet,
                     (Order){.kind = surveys ? ORDER_SURVEY : ORDER_PATROL, .place = system},
                     surveys ? "survey" : "patrol");
    order_button(screen, orr_rect_column(row, at++, count, 4), fleet, (Order){.kind = ORDER_REFUEL},
                 "refuel");
    if (orr_ui_button(screen->ui, "details", orr_rect_column(row, at, count, 4),
                      (OrrButtonDef){.label = say(screen, "card.details")}))
        screen_open_at(screen, "fleets", place_of_fleet(fleet));

    orr_cut_top(body, ORR_UI_GAP);
    row = orr_cut_top(body, ORR_UI_LINE);
    switch_toggle(screen, orr_rect_column(row, 0, 3, 4), fleet, COMMAND_REPEAT, "repeat",
                  fleet->repeat);
    switch_toggle(screen, orr_rect_column(row, 1, 3, 4), fleet, COMMAND_AUTOMATE, "automate",
                  fleet->automated);
    if (stats->active_range_km > 0)
        switch_toggle(screen, orr_rect_column(row, 2, 3, 4), fleet, COMMAND_SENSORS, "sensors",
                      fleet->active_sensors);
}

void fleet_card_draw(Screen *screen, OrrRect *body, const Fleet *fleet)
{
    const SystemView *view = snapshot_system(screen->snapshot, fleet->system);
    OrrTime now = view && view->date > screen->snapshot->date ? view->date : screen->snapshot->date;
    const char *kind = fleet->ship_count == 1
                           ? say_name(screen, "role", screen->rules->roles[fleet->stats.role].id)
                           : say_count(screen, "count.ship", fleet->ship_count);
    selection_title(screen, body,
                    say(screen, "card.in_system", "kind", kind, "system",
                        name_of_system(screen, fleet->system)));
    person_draw_holder(screen, body, place_of_fleet(fleet));
    draw_progress(screen, body, fleet, now);
    orr_ui_fact(screen->ui, body, say(screen, "card.speed"),
                units_speed(screen, fleet->stats.speed_km_s), ORR_TONE_PLAIN);
    if (fleet->stats.speed_km_s > 0 && orr_ui_tip_wanted(screen->ui))
        orr_ui_tip(screen->ui, say(screen, "card.speed.tip", "time",
                                   units_duration(screen, KM_PER_AU / fleet->stats.speed_km_s)));
    draw_fuel(screen, body, fleet, now);
    draw_load(screen, body, fleet);
    list_orders(screen, body, fleet);
    draw_commands(screen, body, fleet);
}
