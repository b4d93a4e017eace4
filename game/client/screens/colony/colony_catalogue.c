/* What a colony has and can build: buildings and ships, and pulling buildings down. Main thread. */
#include "game/client/screens/colony/colony_view.h"
#include "game/rules/design.h"
#include "game/rules/terraforming.h"

enum { ITEM_ROW = 39, BUILD_WIDTH = 56 };

static const int32_t BATCHES[] = {1, 5, 20};

const char *colony_item_name(const Screen *screen, QueueKind kind, int32_t item)
{
    return kind == QUEUE_SHIPS ? screen->snapshot->designs[item].name.text
                               : screen->rules->buildings[item].name;
}

/* What a building is chiefly for. */
typedef struct {
    OrrIcon icon;
    const char *key;
    int64_t rating;
} Purpose;

static Purpose purpose_of(const BuildingDef *building)
{
    const Purpose all[] = {{ICON_ORE, "colony.gives.mining", building->mining_t},
                           {ICON_FUEL, "colony.gives.refining", building->refining_t},
                           {ICON_FREIGHTER, "colony.gives.shipbuilding", building->shipbuilding},
                           {ICON_RESEARCH, "colony.gives.research", building->research},
                           {ICON_COLONY, "colony.gives.housing", building->housing},
                           {ICON_BUILDING, "colony.gives.construction", building->construction},
                           {ICON_WARSHIP, "colony.gives.yard", building->yard_t},
                           {ICON_TROOPS, "colony.gives.training", building->training},
                           {ICON_TROOPS, "colony.gives.garrison", building->garrison},
                           {ICON_TERRAFORM, "colony.gives.terraforming", building->terraforming},
                           {ICON_DRIVER, "colony.gives.throw", building->throw_t},
                           {ICON_SHIELD, "colony.gives.armour", building->armour}};
    for (size_t i = 0; i < ORR_COUNT(all); i++)
        if (all[i].rating > 0)
            return all[i];
    return (Purpose){.icon = ICON_BUILDING};
}

/* Missiles count for a round's share of their salvo. */
static const char *describe_weapons(Screen *screen, const Weapons *weapons)
{
    double damage = (double)(weapons->beam_damage + weapons->gun_damage) +
                    (double)weapons->launchers * (double)weapons->missile_damage /
                        (double)screen->rules->campaign.combat.reload_rounds;
    int64_t range_km = larger(weapons->launchers ? weapons->missile_range_km : 0,
                              larger(weapons->beam_range_km, weapons->gun_range_km));
    return damage > 0
               ? say(screen, "colony.gives.fire", "damage", units_number(screen, ceil(damage)),
                     "range", units_km(screen, (double)range_km))
               : NULL;
}

/* One with no rating does whatever a script makes it do. */
static const char *describe_building(Screen *screen, const BuildingDef *building)
{
    Purpose purpose = purpose_of(building);
    const char *fire = building->armour > 0 ? describe_weapons(screen, &building->weapons) : NULL;
    return building->effect[0] ? building->effect
           : fire              ? fire
           : purpose.key       ? say(screen, purpose.key, "n", piece_number(screen, purpose.rating))
                               : building->description;
}

static void tip_ratings(Screen *screen, const BuildingDef *building)
{
    if (building->armour > 0) {
        piece_tip_weapons(screen, &building->weapons);
        piece_tip_row(screen, "part_kind.armour", piece_number(screen, building->armour));
    }
    if (building->throw_t > 0)
        piece_tip_row(screen, "drivers.launch_speed", units_speed(screen, building->throw_km_s));
    if (building->training > 0)
        piece_tip_row(screen, "colony.tip.training",
                      units_yearly(screen, piece_number(screen, building->training)));
    if (building->garrison > 0)
        piece_tip_row(screen, "colony.tip.garrison", piece_number(screen, building->garrison));
}

static Reason refusal_of(const Screen *screen, const Colony *colony, QueueKind kind, int32_t item)
{
    const Snapshot *snapshot = screen->snapshot;
    if (kind == QUEUE_SHIPS)
        return colony_check_yard(screen->rules, &snapshot->empire, colony,
                                 &snapshot->designs[item]);
    return screen->rules->buildings[item].terraforming > 0
               ? terraforming_check(screen->rules, &screen->atlas->systems[colony->system],
                                    snapshot_site(snapshot, colony_place(colony)), colony)
               : REASON_NONE;
}

OrrIcon colony_item_icon(const Screen *screen, QueueKind kind, int32_t item)
{
    return kind == QUEUE_SHIPS ? symbol_of_role(screen->snapshot->designs[item].stats.role)
                               : purpose_of(&screen->rules->buildings[item]).icon;
}

static void tip_item(Screen *screen, const Colony *colony, QueueKind kind, int32_t item)
{
    OrrUi *ui = screen->ui;
    const ColonyState *state = screen->state;
    ProjectCost cost = colony_project_cost(screen->rules, screen->snapshot->designs, kind, item);
    const BuildingDef *building = kind == QUEUE_BUILDINGS ? &screen->rules->buildings[item] : NULL;
    int64_t upkeep = building ? building->upkeep : screen->snapshot->designs[item].stats.upkeep;
    int64_t rate = colony_queue_rate(colony, kind);
    orr_ui_tip_title(ui, colony_item_name(screen, kind, item));
    if (building) {
        orr_ui_tip(ui, building->description);
        tip_ratings(screen, building);
    } else {
        piece_tip_row(screen, "colony.tip.mass",
                      piece_tonnes(screen, screen->snapshot->designs[item].stats.mass_t));
    }
    piece_tip_cost(screen, cost.minerals_t, cost.money, colony);
    piece_tip_row(screen, "colony.upkeep",
                  units_yearly(screen, units_money(screen, (double)upkeep)));
    if (building && building->workers > 0)
        piece_tip_row(screen, "colony.workers", piece_number(screen, building->workers));
    piece_tip_row(screen, "piece.work", piece_number(screen, cost.work));
    Reason refusal = refusal_of(screen, colony, kind, item);
    if (refusal)
        orr_ui_tip(ui, words_reason(screen, refusal));
    if (rate == 0 || refusal)
        return;
    orr_ui_tip_total(ui, say(screen, "colony.tip.each_takes"),
                     units_duration(screen, (double)cost.work / (double)rate * (double)ORR_YEAR));
    if (!state->at_front)
        piece_tip_row(screen, "colony.tip.ready",
                      piece_completion(screen, forecast_addition(screen->snapshot, colony, kind,
                                                                 item, BATCHES[state->batch])));
}

static void draw_build(Screen *screen, OrrRect *row, const Colony *colony, QueueKind kind,
                       int32_t item)
{
    const ColonyState *state = screen->state;
    OrrRect rect = orr_rect_centred(orr_cut_right(row, BUILD_WIDTH), BUILD_WIDTH, ORR_UI_ROW);
    OrrButtonDef button = {.label = say(screen, "colony.build"),
                           .disabled = refusal_of(screen, colony, kind, item) != REASON_NONE};
    Command command = {.kind = kind == QUEUE_SHIPS ? COMMAND_BUILD_SHIPS : COMMAND_BUILD,
                       .place = colony_place(colony)};
    if (kind == QUEUE_SHIPS)
        command.with.ships = (BuildShips){(DesignId)item, BATCHES[state->batch], state->at_front};
    else
        command.with.build = (Build){item, BATCHES[state->batch], state->at_front};
    if (orr_ui_button(screen->ui, "build", rect, button))
        screen_send(screen, &command);
    if (orr_ui_tip_wanted(screen->ui))
        tip_item(screen, colony, kind, item);
    orr_cut_right(row, 4);
}

typedef struct {
    QueueKind kind;
    int32_t item;
    const char *detail;
    bool locked;
} Entry;

static void draw_entry(Screen *screen, OrrRect row, const Colony *colony, Entry entry)
{
    OrrUi *ui = screen->ui;
    OrrRect whole = row;
    orr_ui_icon(ui, orr_cut_left(&row, 16),
                entry.locked ? ORR_ICON_LOCK : colony_item_icon(screen, entry.kind, entry.item),
                orr_ui_tone(ui, entry.locked ? ORR_TONE_DIM : ORR_TONE_ACCENT));
    orr_cut_left(&row, ORR_UI_GAP);
    orr_cut_top(&row, 2);
    orr_ui_label(ui, orr_cut_top(&row, 18), entry.locked ? LABEL_DIM : LABEL_PLAIN,
                 colony_item_name(screen, entry.kind, entry.item));
    orr_ui_label(ui, orr_cut_top(&row, 16), LABEL_NOTE, entry.detail);
    if (piece_tip_over(screen, whole))
        tip_item(screen, colony, entry.kind, entry.item);
}

static void draw_building(Screen *screen, OrrRect row, const Colony *colony, BuildingId id)
{
    ColonyState *state = screen->state;
    const BuildingDef *building = &screen->rules->buildings[id];
    bool locked = !empire_knows(&screen->snapshot->empire, building->tech);
    int32_t count = colony->buildings[id];
    orr_ui_push_id(screen->ui, building->id);
    if (!locked)
        draw_build(screen, &row, colony, QUEUE_BUILDINGS, id);
    if (count > 0) {
        OrrRect bin = orr_rect_centred(orr_cut_right(&row, ORR_UI_ROW), ORR_UI_ROW, ORR_UI_ROW);
        if (piece_icon_button(screen, "demolish", bin, ORR_ICON_TRASH, "colony.demolish.tip",
                              false)) {
            state->demolishing = true;
            state->doomed = id;
            state->doomed_count = 1;
        }
        orr_ui_label(screen->ui, orr_rect_inset(orr_cut_right(&row, 48), 4, 0),
                     (OrrLabel){.type = ORR_TYPE_STRONG, .align = ORR_ALIGN_RIGHT},
                     units_whole(screen, count));
    }
    const char *detail =
        locked && !building->hidden
            ? say(screen, "piece.needs", "tech", screen->rules->techs[building->tech].name)
            : describe_building(screen, building);
    draw_entry(screen, row, colony,
               (Entry){QUEUE_BUILDINGS, id, detail, locked && !building->hidden});
    orr_ui_pop_id(screen->ui);
}

/* Those that are still to be researched come last. */
static void draw_buildings(Screen *screen, OrrRect *from, const Colony *colony)
{
    for (int known = 1; known >= 0; known--) {
        for (BuildingId id = 0; id < (BuildingId)screen->rules->building_count; id++) {
            const BuildingDef *building = &screen->rules->buildings[id];
            bool is_at_hand = colony->buildings[id] > 0 ||
                              empire_knows(&screen->snapshot->empire, building->tech);
            if (is_at_hand == known && (!building->hidden || colony->buildings[id] > 0))
                draw_building(screen, orr_cut_top(from, ITEM_ROW), colony, id);
        }
    }
}

static void draw_design(Screen *screen, OrrRect row, const Colony *colony, DesignId id)
{
    const Design *design = &screen->snapshot->designs[id];
    bool is_too_heavy = refusal_of(screen, colony, QUEUE_SHIPS, (int32_t)id) == REASON_TOO_HEAVY;
    const char *detail =
        is_too_heavy ? say(screen, "colony.too_heavy", "mass",
                           units_whole(screen, design->stats.mass_t), "most",
                           units_whole(screen, colony_yard_t(screen->rules,
                                                             &screen->snapshot->empire, colony)))
                     : say(screen, "colony.ship", "role",
                           say_name(screen, "role", screen->rules->roles[design->stats.role].id),
                           "speed", units_speed(screen, design->stats.speed_km_s), "cost",
                           piece_tonnes(screen, design->stats.work));
    orr_ui_push_number(screen->ui, "design", id);
    draw_build(screen, &row, colony, QUEUE_SHIPS, (int32_t)id);
    draw_entry(screen, row, colony, (Entry){QUEUE_SHIPS, (int32_t)id, detail, is_too_heavy});
    orr_ui_pop_id(screen->ui);
}

/* By role, so that an upgraded design stays near where the old one was. */
static void draw_ships(Screen *screen, OrrRect *from, const Colony *colony)
{
    const Snapshot *snapshot = screen->snapshot;
    if (colony->output.shipbuilding == 0)
        piece_warning(screen, from, say(screen, "colony.no_shipyard"));
    bool is_outdated = false;
    for (uint32_t role = 0; role < screen->rules->role_count; role++) {
        for (DesignId id = 0; id < snapshot->design_count; id++) {
            const Design *design = &snapshot->designs[id];
            if (design->obsolete || (uint32_t)design->stats.role != role)
                continue;
            draw_design(screen, orr_cut_top(from, ITEM_ROW), colony, id);
            Design upgrade;
            is_outdated =
                is_outdated || design_upgrade(screen->rules, &snapshot->empire, design, &upgrade);
        }
    }
    orr_cut_top(from, ORR_UI_GAP);
    if (orr_ui_button(screen->ui, "designer", orr_cut_top(from, ORR_UI_CONTROL),
                      (OrrButtonDef){.label = say(screen, is_outdated ? "colony.design.outdated"
                                                                      : "colony.design"),
                                     .icon = ORR_ICON_EDIT,
                                     .kind = is_outdated ? ORR_BUTTON_PRIMARY : ORR_BUTTON_PLAIN}))
        screen_open(screen, "designer");
}

static void draw_batch(Screen *screen, OrrRect row)
{
    ColonyState *state = screen->state;
    const char *labels[ORR_COUNT(BATCHES)];
    for (size_t i = 0; i < ORR_COUNT(BATCHES); i++)
        labels[i] = say(screen, "colony.batch", "n", units_whole(screen, BATCHES[i]));
    orr_ui_segments(screen->ui, "batch", orr_cut_right(&row, 144),
                    (OrrChoices){labels, ORR_COUNT(BATCHES)}, &state->batch);
    orr_ui_tip(screen->ui, say(screen, "colony.batch.tip"));
    orr_ui_toggle(screen->ui, "at_front", row, say(screen, "colony.at_front"), &state->at_front);
    orr_ui_tip(screen->ui, say(screen, "colony.at_front.tip"));
}

void colony_draw_catalogue(Screen *screen, OrrRect area, const Colony *colony)
{
    static const char *const tabs[] = {"buildings", "ships", "climate", NULL};
    OrrUi *ui = screen->ui;
    ColonyState *state = screen->state;
    OrrChoices choices = piece_choices(screen, "colony.tab", tabs);
    choices.count -= !colony_has_climate_tab(screen, colony);
    if (state->catalogue >= choices.count)
        state->catalogue = QUEUE_BUILDINGS;
    orr_ui_tabs(ui, "catalogue", orr_cut_top(&area, ORR_UI_CONTROL), choices, &state->catalogue);
    if (state->catalogue < QUEUE_COUNT)
        draw_batch(screen, orr_cut_bottom(&area, ORR_UI_ROW));
    OrrRect rest = orr_ui_scroll_begin(ui, tabs[state->catalogue], orr_rect_inset(area, 0, 6));
    if (state->catalogue == QUEUE_SHIPS)
        draw_ships(screen, &rest, colony);
    else if (state->catalogue == QUEUE_BUILDINGS)
        draw_buildings(screen, &rest, colony);
    else
        colony_draw_climate(screen, &rest, colony);
    orr_ui_scroll_end(ui, rest);
}

void colony_draw_demolition(Screen *screen, const Colony *colony)
{
    ColonyState *state = screen->state;
    int32_t standing = colony->buildings[state->doomed];
    state->demolishing &= standing > 0;
    if (!state->demolishing)
        return;
    const BuildingDef *building = &screen->rules->buildings[state->doomed];
    OrrRect body =
        orr_ui_dialog_begin(screen->ui, "demolition",
                            say(screen, "colony.demolish.title", "name", building->name), 380);
    OrrRect row = orr_cut_top(&body, ORR_UI_CONTROL);
    orr_ui_stepper(screen->ui, "count", orr_cut_right(&row, 128), (OrrRange){1, standing, 1, NULL},
                   &state->doomed_count);
    orr_ui_label(screen->ui, row, LABEL_PLAIN,
                 say(screen, "colony.demolish.count", "count", units_whole(screen, standing)));
    int64_t count = smaller(standing, llround(state->doomed_count));
    orr_cut_top(&body, ORR_UI_GAP);
    piece_note(screen, &body,
               say(screen, "colony.demolish.effect", "upkeep",
                   units_money(screen, (double)(building->upkeep * count)), "workers",
                   piece_number(screen, building->workers * count)));
    if (piece_confirm_end(screen, body, say(screen, "colony.demolish"), &state->demolishing))
        screen_send(screen, &(Command){.kind = COMMAND_DEMOLISH,
                                       .place = colony_place(colony),
                                       .with.demolish = {state->doomed, (int32_t)(count)}});
}
