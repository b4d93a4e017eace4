/* One fleet's name, figures and load. Main thread only. */
#include "game/client/screens/designer/designer_view.h"
#include "game/client/screens/fleets/fleets_view.h"
#include "game/client/widgets/persons.h"
#include "game/client/widgets/sheets.h"

enum { LEAST_PLAN_HEIGHT = 96 };

static void draw_name(Screen *screen, OrrRect row, const Fleet *fleet)
{
    OrrUi *ui = screen->ui;
    FleetsState *state = screen->state;
    orr_ui_icon(ui, orr_cut_left(&row, ORR_UI_ROW), symbol_of_role(fleet->stats.role),
                screen_empire_colour(screen, screen_empire(screen)));
    orr_cut_left(&row, ORR_UI_GAP);
    if (piece_icon_button(screen, "map", orr_cut_right(&row, ORR_UI_CONTROL), ORR_ICON_TARGET,
                          "piece.on_map", false))
        screen_go_to(screen, place_of_fleet(fleet));
    if (state->renaming) {
        OrrEdit edit = orr_ui_text_field(ui, "name", row, NULL, state->name, sizeof state->name);
        Command rename = {.kind = COMMAND_RENAME, .fleet = fleet->id};
        orr_text_copy(rename.with.rename.name, sizeof rename.with.rename.name, state->name);
        if ((edit.entered || edit.left) && strcmp(state->name, fleet->name.text) != 0)
            screen_send(screen, &rename);
        state->renaming = edit.focused && !edit.entered;
        return;
    }
    if (piece_icon_button(screen, "rename", orr_cut_right(&row, ORR_UI_CONTROL), ORR_ICON_EDIT,
                          "fleets.rename", false)) {
        orr_text_copy(state->name, sizeof state->name, fleet->name.text);
        state->renaming = true;
        orr_ui_focus(ui, "name");
    }
    orr_ui_label(ui, row, (OrrLabel){.type = ORR_TYPE_TITLE}, fleet->name.text);
}

/* A fact with a bar beneath it. Gives whether its tooltip is wanted. */
static bool draw_gauge(Screen *screen, OrrRect *from, const char *key, const char *value,
                       double share, OrrTone tone)
{
    OrrRect line = orr_cut_top(from, ORR_UI_LINE);
    orr_ui_progress(screen->ui, orr_rect_inset(orr_cut_top(from, 7), 0, 2), share, tone, NULL);
    return piece_fact(screen, &line, key, value);
}

static void draw_fuel(Screen *screen, OrrRect *from, const Fleet *fleet)
{
    const ShipStats *stats = &fleet->stats;
    double fuel_t = (double)fleet_fuel_kg(fleet, screen->snapshot->date) / 1000;
    double share = fuel_t / fmax(1, (double)stats->tank_t),
           burn_t = fmax(1, (double)stats->burn_kg_per_au) / 1000;
    const char *range = units_distance(screen, fuel_t / burn_t);
    if (!draw_gauge(screen, from, "good.fuel",
                    fuel_t > 0 ? say(screen, "fleets.fuel", "share", units_percent(screen, share),
                                     "range", range)
                               : say(screen, "fleets.fuel.empty"),
                    share, share < 0.2 ? ORR_TONE_WARNING : ORR_TONE_ACCENT))
        return;
    piece_tip_row(screen, "fleets.aboard",
                  say(screen, "common.of", "part", units_tonnes(screen, fuel_t), "whole",
                      piece_tonnes(screen, stats->tank_t)));
    piece_tip_row(screen, "fleets.burn", units_tonnes(screen, burn_t));
    orr_ui_tip_total(screen->ui, say(screen, "designer.range"), range);
    orr_ui_tip(screen->ui,
               say(screen, "fleets.fuel.tip", "share",
                   units_percent(screen, screen->rules->campaign.fleets.empty_tank_speed_share)));
}

static void draw_load(Screen *screen, OrrRect *from, const Fleet *fleet)
{
    const ShipStats *stats = &fleet->stats;
    int64_t cargo_t = fleet_cargo_t(screen->rules, fleet->cargo);
    if (stats->hold_t > 0)
        draw_gauge(screen, from, "fleets.cargo",
                   say(screen, "common.of", "part", piece_tonnes(screen, cargo_t), "whole",
                       piece_tonnes(screen, stats->hold_t)),
                   (double)cargo_t / (double)stats->hold_t, ORR_TONE_ACCENT);
    if (cargo_t > 0)
        piece_note(screen, from, piece_goods(screen, fleet->cargo));
    if (stats->settlers > 0)
        draw_gauge(screen, from, "designer.settlers",
                   say(screen, "common.of", "part", piece_number(screen, fleet->settlers), "whole",
                       piece_number(screen, stats->settlers)),
                   (double)fleet->settlers / (double)stats->settlers, ORR_TONE_ACCENT);
    if (stats->troops > 0 &&
        draw_gauge(screen, from, "fleets.troops",
                   say(screen, "common.of", "part", piece_number(screen, fleet->troops), "whole",
                       piece_number(screen, stats->troops)),
                   (double)fleet->troops / (double)stats->troops, ORR_TONE_ACCENT))
        orr_ui_tip(screen->ui, say(screen, "fleets.troops.tip"));
}

static void draw_sensing(Screen *screen, OrrRect *from, const Fleet *fleet)
{
    const ShipStats *stats = &fleet->stats;
    int64_t signature = fleet_signature(screen->rules, fleet);
    if (piece_fact(screen, from, "designer.signature", piece_number(screen, signature))) {
        piece_tip_row(screen, "fleets.ships", piece_number(screen, stats->signature));
        if (signature != stats->signature)
            piece_tip_row(screen, "fleets.sensors",
                          units_signed(screen, piece_number(screen, signature - stats->signature)));
        piece_tip_seen_from(screen, signature);
    }
    if (piece_fact(screen, from, "designer.sensitivity", piece_number(screen, stats->sensitivity)))
        piece_tip_sees(screen, stats->sensitivity);
}

static void draw_survey(Screen *screen, OrrRect *from, const Fleet *fleet, PlaceKind kind)
{
    OrrTime time = fleet_survey_time(screen->rules, &screen->snapshot->empire, &fleet->stats, kind);
    piece_fact(screen, from, kind == PLACE_BODY ? "designer.ore_survey" : "designer.gravity_survey",
               units_duration(screen, (double)time));
}

static void draw_figures(Screen *screen, OrrRect *from, const Fleet *fleet)
{
    const ShipStats *stats = &fleet->stats;
    if (piece_fact(screen, from, "designer.speed", units_speed(screen, stats->speed_km_s)))
        orr_ui_tip(screen->ui, say(screen, "fleets.speed.tip", "time",
                                   units_duration(screen, KM_PER_AU / fmax(1, stats->speed_km_s))));
    draw_fuel(screen, from, fleet);
    draw_load(screen, from, fleet);
    if (stats->ore_survey > 0)
        draw_survey(screen, from, fleet, PLACE_BODY);
    if (stats->gravity_survey > 0)
        draw_survey(screen, from, fleet, PLACE_POINT);
    if (stats->strength > 0 &&
        piece_fact(screen, from, "designer.strength",
                   piece_number(screen, fleet_shown_strength(screen, fleet)))) {
        piece_tip_strength(screen, stats);
        fleet_tip_prowess(screen, fleet);
    }
    draw_sensing(screen, from, fleet);
    piece_fact(screen, from, "colony.upkeep",
               units_yearly(screen, units_money(screen, (double)stats->upkeep)));
}

static void draw_switch(Screen *screen, OrrRect rect, const Fleet *fleet, CommandKind kind, bool on)
{
    const char *id = kind == COMMAND_SENSORS ? "sensors" : "automated";
    if (orr_ui_toggle(screen->ui, id, rect, say_name(screen, "fleets", id), &on))
        screen_send(screen, &(Command){.kind = kind, .fleet = fleet->id, .with.toggle.on = on});
    orr_ui_tip(screen->ui,
               say(screen, words_format(screen, "fleets.%s.tip", id), "range",
                   units_distance(screen, (double)fleet->stats.active_range_km / KM_PER_AU),
                   "times",
                   units_whole(screen, screen->rules->campaign.sensors.active_signature_factor)));
}

/* Gives the room for the control. */
static OrrRect stance_row(Screen *screen, OrrRect *from, const char *key)
{
    OrrRect row = orr_cut_top(from, ORR_UI_ROW);
    orr_cut_top(from, 4);
    orr_ui_label(screen->ui, orr_cut_left(&row, floorf(row.width * 0.4f)), LABEL_DIM,
                 say(screen, key));
    orr_ui_tip(screen->ui, say(screen, words_format(screen, "%s.tip", key)));
    return row;
}

static bool draw_standing_order(Screen *screen, OrrRect *from, const char *id, bool *on)
{
    bool changed = orr_ui_toggle(screen->ui, id, orr_cut_top(from, ORR_UI_ROW),
                                 say_name(screen, "fleets", id), on);
    orr_ui_tip(screen->ui, say(screen, words_format(screen, "fleets.%s.tip", id)));
    return changed;
}

static void draw_stance(Screen *screen, OrrRect *from, const Fleet *fleet)
{
    OrrUi *ui = screen->ui;
    uint32_t range = fleet->stance.range, target = fleet->stance.target;
    double retreat = fleet->stance.retreat_percent;
    const char *threshold = retreat >= 100 ? say(screen, "fleets.retreat.never")
                            : retreat == 0 ? say(screen, "fleets.retreat.at_once")
                                           : say(screen, "fleets.retreat.at", "share",
                                                 units_percent(screen, retreat / 100));
    piece_section(screen, from, "fleets.stance");
    bool changed =
        orr_ui_dropdown(ui, "range", stance_row(screen, from, "fleets.range"),
                        piece_choices(screen, "stance_range", stance_range_names), &range);
    changed |=
        orr_ui_dropdown(ui, "target", stance_row(screen, from, "fleets.target"),
                        piece_choices(screen, "stance_target", stance_target_names), &target);
    changed |= orr_ui_stepper(ui, "retreat", stance_row(screen, from, "fleets.retreat"),
                              (OrrRange){0, 100, 10, threshold}, &retreat);
    Stance stance = fleet->stance;
    stance.range = range;
    stance.target = target;
    stance.retreat_percent = (int32_t)retreat;
    changed |= draw_standing_order(screen, from, "spares_unarmed", &stance.spares_unarmed);
    changed |= draw_standing_order(screen, from, "repairs", &stance.repairs);
    if (fleet->stats.magazine > 0)
        changed |= draw_standing_order(screen, from, "rearms", &stance.rearms);
    if (changed)
        screen_send(screen,
                    &(Command){.kind = COMMAND_STANCE, .fleet = fleet->id, .with.stance = stance});
}

void fleets_draw_details(Screen *screen, OrrRect area, const Fleet *fleet)
{
    draw_name(screen, orr_cut_top(&area, ORR_UI_CONTROL), fleet);
    orr_ui_label(screen->ui, orr_cut_top(&area, ORR_UI_ROW), LABEL_NOTE,
                 say(screen, "fleets.kind", "role",
                     say_name(screen, "role", screen->rules->roles[fleet->stats.role].id), "system",
                     name_of_system(screen, fleet->system)));
    OrrRect rest = orr_ui_scroll_begin(screen->ui, "details", area);
    float top = rest.y;
    person_draw_holder(screen, &rest, place_of_fleet(fleet));
    draw_figures(screen, &rest, fleet);
    orr_cut_top(&rest, 4);
    OrrRect row = orr_cut_top(&rest, ORR_UI_ROW);
    draw_switch(screen, orr_rect_column(row, 0, 2, 0), fleet, COMMAND_AUTOMATE, fleet->automated);
    if (fleet->stats.active_range_km > 0)
        draw_switch(screen, orr_rect_column(row, 1, 2, 0), fleet, COMMAND_SENSORS,
                    fleet->active_sensors);
    if (fleet->stats.strength > 0)
        draw_stance(screen, &rest, fleet);
    sheet_draw(screen, &rest, sheet_of(screen, SUBJECT_FLEET, place_of_fleet(fleet)));
    fleets_draw_ships(screen, &rest, fleet);
    orr_cut_top(&rest, ORR_UI_GAP);
    float room = area.height - (rest.y - top);
    if (room >= LEAST_PLAN_HEIGHT)
        designer_draw_plan(screen, orr_cut_top(&rest, fminf(room, 2 * LEAST_PLAN_HEIGHT)),
                           &screen->snapshot->designs[fleet->ships[0].design]);
    orr_ui_scroll_end(screen->ui, rest);
}
