/* A fleet's ships by design, and their damage; splitting, merging and scrapping. Main thread only.
 */
#include "game/client/screens/fleets/fleets_view.h"
#include "game/client/widgets/persons.h"

enum { MERGE_OFFER_LIMIT = 16, CLASS_ROW = 40, COUNT_WIDTH = 120 };

/* A fleet's ships of one design, added up. */
typedef struct {
    const Design *design;
    int64_t ships, damaged, shield, armour, hull, missiles;
    int64_t broken[DESIGN_PART_LIMIT];
} ShipClass;

static int64_t working_hull(Screen *screen, const Design *design, const Ship *ship)
{
    int64_t hull = design->stats.hit_points - ship->damage;
    for (uint32_t i = 0; i < design->part_count; i++)
        hull -= ship->broken[i] *
                design_hit_points(screen->rules, &screen->rules->parts[design->parts[i].component]);
    return larger(0, hull);
}

static ShipClass add_up(Screen *screen, const Fleet *fleet, DesignId id)
{
    const Design *design = &screen->snapshot->designs[id];
    ShipClass all = {.design = design};
    for (const Ship *ship = fleet->ships; ship && ship < fleet->ships + fleet->ship_count; ship++) {
        if (ship->design != id)
            continue;
        int64_t hull = working_hull(screen, design, ship);
        all.ships++;
        all.damaged += hull < design->stats.hit_points || ship->armour < design->stats.armour;
        all.shield += ship->shield;
        all.armour += ship->armour;
        all.hull += hull;
        all.missiles += ship->missiles;
        for (uint32_t i = 0; i < design->part_count; i++)
            all.broken[i] += ship->broken[i];
    }
    return all;
}

static void tip_share(Screen *screen, const char *key, int64_t part, int64_t whole)
{
    if (whole > 0)
        orr_ui_tip_row(screen->ui, say(screen, key),
                       say(screen, "common.of", "part", piece_number(screen, part), "whole",
                           piece_number(screen, whole)),
                       part < whole ? ORR_TONE_WARNING : ORR_TONE_PLAIN);
}

static void tip_class(Screen *screen, const ShipClass *all)
{
    const Design *design = all->design;
    const ShipStats *whole = &design->stats;
    orr_ui_tip_title(screen->ui, piece_several(screen, design->name.text, all->ships));
    tip_share(screen, "part_kind.shield", all->shield, whole->shield * all->ships);
    tip_share(screen, "part_kind.armour", all->armour, whole->armour * all->ships);
    tip_share(screen, "piece.hull", all->hull, whole->hit_points * all->ships);
    tip_share(screen, "piece.missiles", all->missiles, whole->magazine * all->ships);
    for (uint32_t i = 0; i < design->part_count; i++) {
        const DesignPart *part = &design->parts[i];
        orr_ui_tip_row(screen->ui,
                       piece_several(screen, screen->rules->parts[part->component].name,
                                     part->count * all->ships),
                       all->broken[i] ? say(screen, "fleets.broken", "count",
                                            units_whole(screen, all->broken[i]))
                                      : "",
                       ORR_TONE_BAD);
    }
}

static void draw_condition(Screen *screen, OrrRect rect, const ShipClass *all)
{
    const ShipStats *whole = &all->design->stats;
    bool is_holed = all->hull < whole->hit_points * all->ships;
    double share = (double)(all->hull + all->armour) /
                   fmax(1, (double)((whole->hit_points + whole->armour) * all->ships));
    const char *text = say(screen, "fleets.intact");
    if (all->damaged > 0)
        text = say(screen, is_holed ? "fleets.holed" : "fleets.scarred", "count",
                   units_whole(screen, all->damaged), "share",
                   units_percent(screen, floor(share * 100) / 100));
    else if (all->missiles < whole->magazine * all->ships)
        text = say(screen, "fleets.missiles_left", "count", units_whole(screen, all->missiles));
    OrrLabel style = LABEL_NOTE;
    style.tone = is_holed ? ORR_TONE_BAD : all->damaged ? ORR_TONE_WARNING : ORR_TONE_DIM;
    orr_ui_progress(screen->ui, orr_rect_centred(orr_cut_left(&rect, 40), 40, 4), share,
                    all->damaged ? style.tone : ORR_TONE_GOOD, NULL);
    orr_cut_left(&rect, ORR_UI_GAP);
    orr_ui_label(screen->ui, rect, style, text);
}

static void draw_class(Screen *screen, OrrRect row, const Fleet *fleet, DesignId id)
{
    FleetsState *state = screen->state;
    ShipClass all = add_up(screen, fleet, id);
    if (fleet->ship_count > 1) {
        double leaving = state->leaving[id];
        orr_ui_stepper(screen->ui, words_format(screen, "leaving.%u", id),
                       orr_rect_centred(orr_cut_right(&row, COUNT_WIDTH), COUNT_WIDTH, ORR_UI_ROW),
                       (OrrRange){0, (double)all.ships, 1,
                                  say(screen, "fleets.split.leaving", "count",
                                      units_whole(screen, state->leaving[id]))},
                       &leaving);
        orr_ui_tip(screen->ui, say(screen, "fleets.split.count"));
        state->leaving[id] = (uint32_t)lround(leaving);
    }
    OrrRect whole = row;
    orr_ui_label(screen->ui, orr_cut_top(&row, ORR_UI_LINE),
                 (OrrLabel){.icon = symbol_of_role(all.design->stats.role)},
                 piece_several(screen, all.design->name.text, all.ships));
    draw_condition(screen, orr_cut_top(&row, 16), &all);
    if (piece_tip_over(screen, whole))
        tip_class(screen, &all);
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

/* Adds the worst hurt of that design that is not in the set. There must be one. */
static void add_worst_hurt(const Fleet *fleet, const int64_t *health, DesignId design, ShipSet *set)
{
    uint32_t worst = UINT32_MAX;
    for (uint32_t i = 0; i < fleet->ship_count; i++)
        if (fleet->ships[i].design == design && !ship_set_has(set, i) &&
            (worst == UINT32_MAX || health[i] <= health[worst]))
            worst = i;
    ship_set_flip(set, worst);
}

static void draw_split(Screen *screen, OrrRect rect, const Fleet *fleet)
{
    FleetsState *state = screen->state;
    uint32_t leaving = 0;
    for (DesignId id = 0; id < DESIGN_LIMIT; id++)
        leaving += state->leaving[id];
    const char *obstacle = fleet->ship_count == 1                         ? "fleets.split.alone"
                           : leaving == 0 || leaving == fleet->ship_count ? "fleets.split.pick"
                                                                          : NULL;
    if (!action_button(screen, rect, "split", obstacle))
        return;
    int64_t *health = orr_arena_alloc(&screen->scratch, fleet->ship_count, sizeof *health);
    for (uint32_t i = 0; i < fleet->ship_count; i++) {
        const Ship *ship = &fleet->ships[i];
        health[i] =
            ship->armour + working_hull(screen, &screen->snapshot->designs[ship->design], ship);
    }
    Command split = {.kind = COMMAND_SPLIT, .fleet = fleet->id};
    for (DesignId id = 0; id < DESIGN_LIMIT; id++)
        for (; state->leaving[id] > 0; state->leaving[id]--)
            add_worst_hurt(fleet, health, id, &split.with.split);
    state->fleets_before_split = snapshot_system(screen->snapshot, fleet->system)->fleet_count;
    screen_send(screen, &split);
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

static int by_fame(const void *one, const void *other)
{
    const ShipRecord *a = one, *b = other;
    return ship_fame(a) != ship_fame(b)
               ? (ship_fame(a) < ship_fame(b)) - (ship_fame(a) > ship_fame(b))
               : (a->name > b->name) - (a->name < b->name);
}

/* The best known with their records, and some more by name alone. */
static void draw_roll(Screen *screen, OrrRect *from, const Fleet *fleet)
{
    enum { WITH_RECORDS = 5, WITH_NAMES = 30 };
    ShipRecord *roll = orr_arena_alloc(&screen->scratch, fleet->ship_count, sizeof *roll);
    uint32_t count = 0, at = 0;
    for (uint32_t i = 0; screen->snapshot->ship_names && i < fleet->ship_count; i++)
        if (fleet->ships[i].record.name)
            roll[count++] = fleet->ships[i].record;
    if (count == 0)
        return;
    qsort(roll, count, sizeof *roll, by_fame);
    piece_section(screen, from, "ships.roll");
    for (; at < count && at < WITH_RECORDS; at++)
        ship_draw_record(screen, from, ship_name(screen, &roll[at]), &roll[at], false);
    const char *rest = "";
    for (; at < count && at < WITH_NAMES; at++)
        rest = words_append(screen, rest, ship_name(screen, &roll[at]));
    if (rest[0])
        piece_note(screen, from,
                   say(screen, at < count ? "ships.rest.more" : "ships.rest", "names", rest,
                       "count", units_whole(screen, count - at)));
}

void fleets_draw_ships(Screen *screen, OrrRect *from, const Fleet *fleet)
{
    FleetsState *state = screen->state;
    uint32_t ships[DESIGN_LIMIT] = {0};
    for (uint32_t i = 0; i < fleet->ship_count; i++)
        ships[fleet->ships[i].design]++;
    for (DesignId id = 0; id < DESIGN_LIMIT; id++)
        state->leaving[id] = (uint32_t)smaller(state->leaving[id], ships[id]);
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
    for (DesignId id = screen->snapshot->design_count; id-- > 0;)
        if (ships[id] > 0)
            draw_class(screen, orr_cut_top(from, CLASS_ROW), fleet, id);
    draw_roll(screen, from, fleet);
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
