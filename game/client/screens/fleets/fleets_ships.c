/* A fleet's ships and their damage; splitting, merging and scrapping. Main thread only. */
#include "game/client/screens/fleets/fleets_view.h"

enum { MERGE_OFFER_LIMIT = 16, STATE_WIDTH = 156 };

static int64_t working_hull(Screen *screen, const Design *design, const Ship *ship)
{
    return larger(0, design_stats(screen->rules, design, ship->broken).hit_points - ship->damage);
}

static void tip_share(Screen *screen, const char *key, int64_t part, int64_t whole)
{
    if (whole > 0)
        orr_ui_tip_row(screen->ui, say(screen, key),
                       say(screen, "common.of", "part", piece_number(screen, part), "whole",
                           piece_number(screen, whole)),
                       part < whole ? ORR_TONE_WARNING : ORR_TONE_PLAIN);
}

static void tip_ship(Screen *screen, const Design *design, const Ship *ship)
{
    const ShipStats *whole = &design->stats;
    orr_ui_tip_title(screen->ui, design->name.text);
    tip_share(screen, "part_kind.shield", ship->shield, whole->shield);
    tip_share(screen, "part_kind.armour", ship->armour, whole->armour);
    tip_share(screen, "piece.hull", working_hull(screen, design, ship), whole->hit_points);
    tip_share(screen, "piece.missiles", ship->missiles, whole->magazine);
    for (uint32_t i = 0; i < design->part_count; i++) {
        const DesignPart *part = &design->parts[i];
        orr_ui_tip_row(
            screen->ui,
            piece_several(screen, screen->rules->parts[part->component].name, part->count),
            ship->broken[i]
                ? say(screen, "fleets.broken", "count", units_whole(screen, ship->broken[i]))
                : "",
            ORR_TONE_BAD);
    }
}

static void draw_condition(Screen *screen, OrrRect rect, const Design *design, const Ship *ship)
{
    const ShipStats *whole = &design->stats;
    int64_t hull = working_hull(screen, design, ship);
    double share =
        (double)(hull + ship->armour) / fmax(1, (double)(whole->hit_points + whole->armour));
    const char *text = say(screen, "fleets.intact");
    if (share < 1)
        text = say(screen, hull < whole->hit_points ? "fleets.holed" : "fleets.scarred", "share",
                   units_percent(screen, floor(share * 100) / 100));
    else if (ship->missiles < whole->magazine)
        text = say(screen, "fleets.missiles_left", "count", units_whole(screen, ship->missiles));
    OrrLabel style = LABEL_FIGURE_NOTE;
    style.tone = hull < whole->hit_points ? ORR_TONE_BAD
                 : share < 1              ? ORR_TONE_WARNING
                                          : ORR_TONE_DIM;
    orr_ui_progress(screen->ui, orr_rect_centred(orr_cut_right(&rect, 40), 40, 4), share,
                    share < 1 ? style.tone : ORR_TONE_GOOD, NULL);
    orr_cut_right(&rect, ORR_UI_GAP);
    orr_ui_label(screen->ui, rect, style, text);
    if (orr_ui_tip_wanted(screen->ui))
        tip_ship(screen, design, ship);
}

static void draw_ship(Screen *screen, OrrRect row, const Fleet *fleet, uint32_t index)
{
    FleetsState *state = screen->state;
    const Ship *ship = &fleet->ships[index];
    const Design *design = &screen->snapshot->designs[ship->design];
    bool ticked = ship_set_has(&state->ticked, index);
    draw_condition(screen, orr_cut_right(&row, STATE_WIDTH), design, ship);
    if (fleet->ship_count == 1)
        orr_ui_label(screen->ui, row, LABEL_PLAIN, design->name.text);
    else if (orr_ui_toggle(screen->ui, words_format(screen, "ship.%u", index), row,
                           design->name.text, &ticked))
        ship_set_flip(&state->ticked, index);
    if (orr_ui_tip_wanted(screen->ui))
        tip_ship(screen, design, ship);
}

/* `obstacle` is the key of what prevents it, or NULL. */
static bool action_button(Screen *screen, OrrRect rect, const char *id, const char *obstacle)
{
    bool clicked = orr_ui_button(
        screen->ui, id, rect,
        (OrrButtonDef){.label = say_name(screen, "fleets", id), .disabled = obstacle != NULL});
    orr_ui_tip(screen->ui,
               say(screen, obstacle ? obstacle : words_format(screen, "fleets.%s.tip", id)));
    return clicked;
}

static void draw_split(Screen *screen, OrrRect rect, const Fleet *fleet)
{
    FleetsState *state = screen->state;
    uint32_t ticked = ship_set_count(&state->ticked, fleet->ship_count);
    const char *obstacle = fleet->ship_count == 1                       ? "fleets.split.alone"
                           : ticked == 0 || ticked == fleet->ship_count ? "fleets.split.tick"
                                                                        : NULL;
    if (!action_button(screen, rect, "split", obstacle))
        return;
    screen_send(screen,
                &(Command){.kind = COMMAND_SPLIT, .fleet = fleet->id, .with.split = state->ticked});
    state->ticked = (ShipSet){0};
}

static bool can_join(const Fleet *fleet, const Fleet *other)
{
    return other->id != fleet->id && fleet_is_at(fleet, other->at) && fleet_is_at(other, fleet->at);
}

static void take_in(Screen *screen, const Fleet *fleet, FleetId other)
{
    screen_send(screen,
                &(Command){.kind = COMMAND_MERGE, .fleet = fleet->id, .with.merge.other = other});
}

static void take_in_its_kind(Screen *screen, const SystemView *view, const Fleet *fleet)
{
    uint32_t ships = fleet->ship_count;
    for (const Fleet *other = view->fleets; other < view->fleets + view->fleet_count; other++) {
        if (!can_join(fleet, other) || other->stats.role != fleet->stats.role ||
            ships + other->ship_count > FLEET_SHIP_LIMIT)
            continue;
        ships += other->ship_count;
        take_in(screen, fleet, other->id);
    }
}

static void draw_merge(Screen *screen, OrrRect rect, const Fleet *fleet)
{
    const SystemView *view = snapshot_system(screen->snapshot, fleet->system);
    OrrMenuItem items[1 + MERGE_OFFER_LIMIT] = {{.label = say(screen, "fleets.merge.all")}};
    FleetId ids[1 + MERGE_OFFER_LIMIT];
    uint32_t count = 1, of_its_kind = 0;
    for (uint32_t i = 0; view && i < view->fleet_count; i++) {
        const Fleet *other = &view->fleets[i];
        if (!can_join(fleet, other))
            continue;
        of_its_kind += other->stats.role == fleet->stats.role;
        if (count == ORR_COUNT(items))
            continue;
        ids[count] = other->id;
        items[count++] = (OrrMenuItem){.label = other->name.text,
                                       .detail = say_count(screen, "count.ship", other->ship_count),
                                       .icon = symbol_of_role(other->stats.role)};
    }
    if (action_button(screen, rect, "merge", count > 1 ? NULL : "fleets.merge.alone"))
        orr_ui_menu_open(screen->ui, "joining");
    uint32_t first = of_its_kind > 1 ? 0 : 1;
    uint32_t picked = orr_ui_menu(screen->ui, "joining", items + first, count - first);
    if (picked >= count - first)
        return;
    if (first + picked == 0)
        take_in_its_kind(screen, view, fleet);
    else
        take_in(screen, fleet, ids[first + picked]);
}

void fleets_draw_ships(Screen *screen, OrrRect *from, const Fleet *fleet)
{
    FleetsState *state = screen->state;
    if (state->ticked_among != fleet->ship_count)
        state->ticked = (ShipSet){0};
    state->ticked_among = fleet->ship_count;
    orr_cut_top(from, ORR_UI_GAP);
    orr_ui_heading(screen->ui, from, say_count(screen, "count.ship", fleet->ship_count));
    OrrRect row = orr_cut_top(from, ORR_UI_CONTROL);
    orr_cut_top(from, ORR_UI_GAP);
    draw_split(screen, orr_rect_column(row, 0, 3, 4), fleet);
    draw_merge(screen, orr_rect_column(row, 1, 3, 4), fleet);
    bool in_port = fleet_is_at(fleet, fleet->at) && snapshot_colony(screen->snapshot, fleet->at);
    if (action_button(screen, orr_rect_column(row, 2, 3, 4), "scrap",
                      in_port ? NULL : "fleets.scrap.away"))
        state->scrapping = true;
    if (fleet->needs_repair)
        piece_warning(screen, from, say(screen, "fleets.needs_repair"));
    for (uint32_t i = 0; i < fleet->ship_count; i++)
        draw_ship(screen, orr_cut_top(from, ORR_UI_ROW), fleet, i);
}

void fleets_draw_scrapping(Screen *screen, const Fleet *fleet)
{
    FleetsState *state = screen->state;
    if (!state->scrapping)
        return;
    OrrRect body = orr_ui_dialog_begin(
        screen->ui, "scrapping", say(screen, "fleets.scrap.title", "name", fleet->name.text), 400);
    orr_ui_paragraph(screen->ui, &body, LABEL_PLAIN,
                     say(screen, "fleets.scrap.effect", "ships",
                         say_count(screen, "count.ship", fleet->ship_count), "upkeep",
                         units_money(screen, (double)fleet->stats.upkeep)));
    if (piece_confirm_end(screen, body, say(screen, "fleets.scrap"), &state->scrapping))
        screen_send(screen, &(Command){.kind = COMMAND_SCRAP, .fleet = fleet->id});
}
