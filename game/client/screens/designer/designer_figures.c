/* What the draft would be like, beside how far each figure has moved from its origin's. Main thread
 * only. */
#include "game/client/screens/designer/designer_view.h"

enum { CHANGE_WIDTH = 64 };

typedef enum {
    SPEED,
    RANGE,
    SIGNATURE,
    SENSITIVITY,
    ACTIVE_RANGE,
    HOLD,
    SETTLERS,
    TROOPS,
    ORE_SURVEY,
    GRAVITY_SURVEY,
    STRENGTH,
    BEAMS,
    GUNS,
    SALVO,
    SALVOS,
    POINT_DEFENCE,
    SHIELD,
    ARMOUR,
    HULL,
    EVASION,
    MINERALS,
    MONEY,
    UPKEEP,
    FIGURE_COUNT
} Figure;

static const struct {
    const char *key;
    const char *(*units)(Screen *screen, double value);
    bool less_is_better;
    const char *heading; /* of the group that it begins */
} FIGURES[FIGURE_COUNT] = {
    [SPEED] = {"designer.speed", units_speed, false, "designer.group.flight"},
    [RANGE] = {"designer.range", units_distance, false, NULL},
    [SIGNATURE] = {"designer.signature", units_number, true, NULL},
    [SENSITIVITY] = {"designer.sensitivity", units_number, false, NULL},
    [ACTIVE_RANGE] = {"fleets.sensors", units_distance, false, NULL},
    [HOLD] = {"fleets.cargo", units_tonnes, false, NULL},
    [SETTLERS] = {"designer.settlers", units_number, false, NULL},
    [TROOPS] = {"fleets.troops", units_number, false, NULL},
    [ORE_SURVEY] = {"designer.ore_survey", units_duration, true, NULL},
    [GRAVITY_SURVEY] = {"designer.gravity_survey", units_duration, true, NULL},
    [STRENGTH] = {"designer.strength", units_number, false, "fleets.stance"},
    [BEAMS] = {"designer.beam_damage", units_number, false, NULL},
    [GUNS] = {"designer.gun_damage", units_number, false, NULL},
    [SALVO] = {"designer.salvo", units_number, false, NULL},
    [SALVOS] = {"designer.salvos", units_number, false, NULL},
    [POINT_DEFENCE] = {"part_kind.point_defence", units_number, false, NULL},
    [SHIELD] = {"part_kind.shield", units_number, false, NULL},
    [ARMOUR] = {"part_kind.armour", units_number, false, NULL},
    [HULL] = {"piece.hull", units_number, false, NULL},
    [EVASION] = {"designer.evasion", units_percent, false, NULL},
    [MINERALS] = {"designer.minerals", units_tonnes, true, "designer.group.cost"},
    [MONEY] = {"piece.money", units_money, true, NULL},
    [UPKEEP] = {"designer.upkeep", units_money, true, NULL}};

static double survey_time_s(const Screen *screen, const ShipStats *stats, PlaceKind kind)
{
    int64_t rating = kind == PLACE_BODY ? stats->ore_survey : stats->gravity_survey;
    return rating ? (double)fleet_survey_time(screen->rules, &screen->snapshot->empire, stats, kind)
                  : 0;
}

static void measure(const Screen *screen, const ShipStats *stats, double values[FIGURE_COUNT])
{
    const Weapons *weapons = &stats->weapons;
    const double all[FIGURE_COUNT] = {
        [SPEED] = stats->speed_km_s,
        [RANGE] = stats->speed_km_s > 0 ? design_range_au(stats) : 0,
        [SIGNATURE] = (double)stats->signature,
        [SENSITIVITY] = (double)stats->sensitivity,
        [ACTIVE_RANGE] = (double)stats->active_range_km / KM_PER_AU,
        [HOLD] = (double)stats->hold_t,
        [SETTLERS] = (double)stats->settlers,
        [TROOPS] = (double)stats->troops,
        [ORE_SURVEY] = survey_time_s(screen, stats, PLACE_BODY),
        [GRAVITY_SURVEY] = survey_time_s(screen, stats, PLACE_POINT),
        [STRENGTH] = (double)stats->strength,
        [BEAMS] = (double)weapons->beam_damage,
        [GUNS] = (double)weapons->gun_damage,
        [SALVO] = (double)(weapons->launchers * weapons->missile_damage),
        [SALVOS] = weapons->launchers ? (double)stats->magazine / (double)weapons->launchers : 0,
        [POINT_DEFENCE] = (double)weapons->interceptions,
        [SHIELD] = (double)stats->shield,
        [ARMOUR] = (double)stats->armour,
        [HULL] = (double)stats->hit_points,
        [EVASION] = round(100 * stats->evasion) / 100,
        [MINERALS] = (double)stats->work,
        [MONEY] = floor((double)stats->work * screen->rules->campaign.colonies.money_per_work),
        [UPKEEP] = (double)stats->upkeep};
    memcpy(values, all, sizeof all);
}

/* A row for each component that adds to the figure. */
static void tip_components(Screen *screen, const Design *design, Figure figure)
{
    double bare[FIGURE_COUNT], with[FIGURE_COUNT];
    ShipStats hull = design_stats(screen->rules, &(Design){0}, NULL);
    measure(screen, &hull, bare);
    if (bare[figure] > 0)
        piece_tip_row(screen, "designer.bare_hull", FIGURES[figure].units(screen, bare[figure]));
    for (uint32_t i = 0; i < design->part_count; i++) {
        DesignPart part = design->parts[i];
        ShipStats stats =
            design_stats(screen->rules, &(Design){.parts = {part}, .part_count = 1}, NULL);
        measure(screen, &stats, with);
        if (with[figure] > bare[figure])
            orr_ui_tip_row(
                screen->ui,
                piece_several(screen, screen->rules->parts[part.component].name, part.count),
                FIGURES[figure].units(screen, with[figure] - bare[figure]), ORR_TONE_PLAIN);
    }
}

void designer_tip_sources(Screen *screen, const Design *design, FigureId figure)
{
    for (const DesignPart *each = design->parts; each < design->parts + design->part_count;
         each++) {
        const PartDef *part = &screen->rules->parts[each->component];
        if (part->figures[figure] != 0)
            orr_ui_tip_row(screen->ui, piece_several(screen, part->name, each->count),
                           piece_number(screen, part->figures[figure] * each->count),
                           ORR_TONE_PLAIN);
    }
}

void designer_tip_weapon(Screen *screen, Weapon weapon)
{
    const double quarter = 0.25;
    const CombatRules *combat = &screen->rules->campaign.combat;
    piece_tip_row(screen, "designer.on_shields", units_percent(screen, combat->on_shields[weapon]));
    piece_tip_row(screen, "designer.on_armour", units_percent(screen, combat->on_armour[weapon]));
    orr_ui_tip_row(
        screen->ui, say(screen, "designer.hits_at", "evasion", units_percent(screen, quarter)),
        units_percent(screen, design_hit_share(screen->rules, weapon, quarter)), ORR_TONE_PLAIN);
}

static void tip_powered(Screen *screen, const Design *design, FigureId figure, int64_t total)
{
    double share = design_power_share(screen->rules, &design->stats);
    designer_tip_sources(screen, design, figure);
    if (share < 1)
        orr_ui_tip_row(screen->ui, say(screen, "designer.short_of_power"),
                       units_percent(screen, share), ORR_TONE_WARNING);
    orr_ui_tip_total(screen->ui, say(screen, "designer.in_all"), piece_number(screen, total));
}

static void tip_fire(Screen *screen, const Design *design, Weapon weapon)
{
    const Weapons *weapons = &design->stats.weapons;
    const int64_t ranges_km[] = {weapons->beam_range_km, weapons->gun_range_km,
                                 weapons->missile_range_km};
    if (weapon == WEAPON_BEAM)
        tip_powered(screen, design, FIGURE_BEAM_DAMAGE, weapons->beam_damage);
    else if (weapon == WEAPON_GUN)
        tip_powered(screen, design, FIGURE_GUN_DAMAGE, weapons->gun_damage);
    else
        designer_tip_sources(screen, design, FIGURE_SALVO_DAMAGE);
    piece_tip_row(screen, "designer.test.column.range",
                  units_km(screen, (double)ranges_km[weapon]));
    designer_tip_weapon(screen, weapon);
}

/* How each weapon fares against a design's shield, armour or evasion. */
static void tip_defence(Screen *screen, const Design *design, Figure figure)
{
    const CombatRules *combat = &screen->rules->campaign.combat;
    if (figure == SHIELD)
        tip_powered(screen, design, FIGURE_SHIELD, design->stats.shield);
    else if (figure == ARMOUR)
        designer_tip_sources(screen, design, FIGURE_ARMOUR);
    else
        orr_ui_tip(screen->ui, say(screen, "designer.evasion.tip"));
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        double share = figure == SHIELD ? combat->on_shields[weapon]
                       : figure == ARMOUR
                           ? combat->on_armour[weapon]
                           : design_hit_share(screen->rules, weapon, design->stats.evasion);
        orr_ui_tip_row(screen->ui, say_name(screen, "designer.weapon", weapon_names[weapon]),
                       say(screen,
                           figure == EVASION ? "designer.share_hits" : "designer.share_done",
                           "share", units_percent(screen, round(100 * share) / 100)),
                       ORR_TONE_PLAIN);
    }
}

static void tip_survey(Screen *screen, const Design *design, FigureId figure, int64_t total)
{
    designer_tip_sources(screen, design, figure);
    orr_ui_tip_total(screen->ui, say(screen, "designer.survey_a_day"), piece_number(screen, total));
    if (screen->rules->figures[figure].diminishes)
        orr_ui_tip(screen->ui, say(screen, "designer.diminishes"));
}

static void tip_figure(Screen *screen, const Design *design, Figure figure)
{
    const ShipStats *stats = &design->stats;
    int64_t cost_t[GOOD_LIMIT];
    switch (figure) {
    case SPEED:
        piece_tip_row(screen, "designer.thrust",
                      units_number(screen, stats->speed_km_s * (double)stats->mass_t / 1000));
        piece_tip_row(screen, "designer.mass", piece_tonnes(screen, stats->mass_t));
        orr_ui_tip(screen->ui, say(screen, "designer.speed.tip"));
        break;
    case RANGE:
        piece_tip_row(screen, "designer.tanks", piece_tonnes(screen, stats->tank_t));
        piece_tip_row(screen, "fleets.burn",
                      units_tonnes(screen, (double)stats->burn_kg_per_au / 1000));
        break;
    case STRENGTH: piece_tip_strength(screen, stats); break;
    case ORE_SURVEY: tip_survey(screen, design, FIGURE_ORE_SURVEY, stats->ore_survey); break;
    case GRAVITY_SURVEY:
        tip_survey(screen, design, FIGURE_GRAVITY_SURVEY, stats->gravity_survey);
        break;
    case BEAMS: tip_fire(screen, design, WEAPON_BEAM); break;
    case GUNS: tip_fire(screen, design, WEAPON_GUN); break;
    case SALVO: tip_fire(screen, design, WEAPON_MISSILE); break;
    case SHIELD:
    case ARMOUR:
    case EVASION: tip_defence(screen, design, figure); break;
    case SALVOS:
        piece_tip_row(screen, "piece.missiles", piece_number(screen, stats->magazine));
        break;
    case MINERALS:
        design_cost(screen->rules, design, cost_t);
        piece_tip_cost(screen, cost_t, 0, NULL);
        break;
    default: tip_components(screen, design, figure);
    }
    if (figure == SIGNATURE)
        piece_tip_seen_from(screen, stats->signature);
    if (figure == SENSITIVITY)
        piece_tip_sees(screen, stats->sensitivity);
}

static void draw_change(Screen *screen, OrrRect rect, Figure figure, double value, double before)
{
    if (value == before)
        return;
    /* A survey that takes no time is one that cannot be made. */
    bool gained_or_lost = value == 0 || before == 0;
    bool better = (value > before) != (FIGURES[figure].less_is_better && !gained_or_lost);
    orr_ui_label(screen->ui, rect,
                 (OrrLabel){.type = ORR_TYPE_SMALL,
                            .tone = better ? ORR_TONE_GOOD : ORR_TONE_WARNING,
                            .align = ORR_ALIGN_RIGHT},
                 gained_or_lost ? say(screen, value == 0 ? "designer.lost" : "designer.gained")
                                : units_signed(screen, units_percent(screen, value / before - 1)));
    if (orr_ui_tip_wanted(screen->ui))
        orr_ui_tip_row(screen->ui, designer_origin(screen)->name.text,
                       FIGURES[figure].units(screen, before), ORR_TONE_PLAIN);
}

static void draw_modded_figures(Screen *screen, OrrRect *from, const Design *design)
{
    int64_t values[FIGURE_LIMIT];
    design_figures(screen->rules, design, NULL, values);
    for (uint32_t i = FIRST_MODDED_FIGURE; i < screen->rules->figure_count; i++) {
        const FigureDef *figure = &screen->rules->figures[i];
        if (values[i] > 0 &&
            piece_fact(screen, from, words_format(screen, "figure.%s", figure->id),
                       piece_number(screen, values[i])) &&
            figure->description[0])
            orr_ui_tip(screen->ui, figure->description);
    }
}

void designer_draw_figures(Screen *screen, OrrRect area)
{
    const Design *draft = designer_shown(screen);
    const Design *origin =
        designer_is_saved(screen) || designer_foreign(screen) ? NULL : designer_origin(screen);
    double values[FIGURE_COUNT], before[FIGURE_COUNT];
    measure(screen, &draft->stats, values);
    measure(screen, origin ? &origin->stats : &draft->stats, before);
    OrrRect rest = orr_ui_scroll_begin(screen->ui, "figures", area);
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        if (figure == STRENGTH)
            draw_modded_figures(screen, &rest, draft);
        if (FIGURES[figure].heading)
            orr_ui_heading(screen->ui, &rest, say(screen, FIGURES[figure].heading));
        else if (values[figure] == 0 && before[figure] == 0 && figure != RANGE)
            continue;
        OrrRect row = orr_cut_top(&rest, ORR_UI_LINE);
        if (origin)
            draw_change(screen, orr_cut_right(&row, CHANGE_WIDTH), figure, values[figure],
                        before[figure]);
        if (piece_fact(screen, &row, FIGURES[figure].key,
                       values[figure] > 0 ? FIGURES[figure].units(screen, values[figure])
                                          : say(screen, "piece.none")))
            tip_figure(screen, draft, figure);
    }
    orr_ui_scroll_end(screen->ui, rest);
}
