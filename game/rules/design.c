#include "game/rules/design.h"
#include "game/content/kinds.h"
#include "game/protocol/empire.h"

#include <orrery/text.h>

#include <string.h>

/* What a shield's point and a shot at a missile are worth against a point of armour, and a gun's
 * damage against a beam's, in judging strength. They change no battle. */
#define SHIELD_WEIGHT 1.5
#define INTERCEPTION_WEIGHT 40
#define GUN_WEIGHT 0.45

static int64_t combined(const FigureDef *figure, int64_t total, int64_t each, int64_t count)
{
    return figure->takes_best ? larger(total, each) : total + each * count;
}

int64_t design_diminished(int64_t total, int64_t best)
{
    return total > best && best > 0 ? 2 * best - share_of(best, best, total) : total;
}

/* A ship keeps its armour, its shields and its missiles in 32 bits. */
static int64_t within_range(int64_t figure)
{
    return larger(0, smaller(figure, INT32_MAX));
}

void design_figures(const Rules *rules, const Design *design, const uint8_t *broken,
                    int64_t figures[FIGURE_LIMIT])
{
    int64_t best[FIGURE_LIMIT];
    memset(figures, 0, FIGURE_LIMIT * sizeof *figures);
    memset(best, 0, rules->figure_count * sizeof *best);
    figures[FIGURE_SIGNATURE] = rules->campaign.sensors.hull_signature;
    figures[FIGURE_SENSITIVITY] = rules->campaign.sensors.ship_sensitivity;
    for (uint32_t i = 0; i < design->part_count; i++) {
        const int64_t *each = rules->parts[design->parts[i].component].figures;
        int64_t working = design->parts[i].count - (broken ? broken[i] : 0);
        for (uint32_t f = 0; working > 0 && f < rules->figure_count; f++) {
            if (each[f]) {
                figures[f] = combined(&rules->figures[f], figures[f], each[f], working);
                best[f] = larger(best[f], each[f]);
            }
        }
    }
    figures[FIGURE_POWER] +=
        (int64_t)((double)figures[FIGURE_THRUST] * rules->campaign.fleets.power_per_thrust);
    for (uint32_t f = 0; f < rules->figure_count; f++)
        figures[f] = within_range(best[f] && rules->figures[f].diminishes
                                      ? design_diminished(figures[f], best[f])
                                      : figures[f]);
}

int64_t design_fleet_figure(const Rules *rules, const Design *designs, const Fleet *fleet,
                            FigureId figure)
{
    int64_t total = 0, best = 0, figures[FIGURE_LIMIT];
    for (uint32_t i = 0; i < fleet->ship_count; i++) {
        design_figures(rules, &designs[fleet->ships[i].design], fleet->ships[i].broken, figures);
        total = combined(&rules->figures[figure], total, figures[figure], 1);
        best = larger(best, figures[figure]);
    }
    return rules->figures[figure].diminishes ? design_diminished(total, best) : total;
}

Role design_higher_role(const Rules *rules, Role one, Role other)
{
    return other != NO_RECORD && rules->roles[other].rank > rules->roles[one].rank ? other : one;
}

int64_t design_hit_points(const Rules *rules, const PartDef *part)
{
    return rules->part_kinds[part->kind].is_outside
               ? 0
               : larger(1, part->mass_t / rules->campaign.combat.tonnes_per_hit_point);
}

int64_t design_cost(const Rules *rules, const Design *design, int64_t cost_t[GOOD_LIMIT])
{
    int64_t work = 0;
    FOR_EACH_MINERAL(mineral, rules) {
        int64_t tonnes = rules->campaign.fleets.hull_cost_t[mineral];
        for (const DesignPart *part = design->parts; part < design->parts + design->part_count;
             part++)
            tonnes += rules->parts[part->component].cost_t[mineral] * part->count;
        cost_t[mineral] = tonnes;
        work += tonnes;
    }
    return larger(1, work);
}

static ShipStats stats_of_figures(const int64_t figures[FIGURE_LIMIT])
{
    int64_t launchers = smaller(figures[FIGURE_LAUNCHERS], MOST_COUNT);
    return (ShipStats){
        .tank_t = figures[FIGURE_TANK],
        .burn_kg_per_au = figures[FIGURE_BURN],
        .hold_t = figures[FIGURE_HOLD],
        .settlers = figures[FIGURE_SETTLERS],
        .ore_survey = figures[FIGURE_ORE_SURVEY],
        .gravity_survey = figures[FIGURE_GRAVITY_SURVEY],
        .signature = figures[FIGURE_SIGNATURE],
        .sensitivity = figures[FIGURE_SENSITIVITY],
        .active_range_km = figures[FIGURE_ACTIVE_RANGE],
        .weapons = {.beam_damage = smaller(figures[FIGURE_BEAM_DAMAGE], MOST_COUNT),
                    .beam_range_km = smaller(figures[FIGURE_BEAM_RANGE], MOST_COUNT),
                    .launchers = launchers,
                    .missile_damage =
                        smaller(figures[FIGURE_SALVO_DAMAGE] / larger(1, launchers), MOST_COUNT),
                    .missile_range_km = smaller(figures[FIGURE_MISSILE_RANGE], MOST_COUNT),
                    .interceptions = smaller(figures[FIGURE_INTERCEPTIONS], MOST_COUNT),
                    .gun_damage = smaller(figures[FIGURE_GUN_DAMAGE], MOST_COUNT),
                    .gun_range_km = smaller(figures[FIGURE_GUN_RANGE], MOST_COUNT)},
        .magazine = figures[FIGURE_MAGAZINE],
        .shield = figures[FIGURE_SHIELD],
        .armour = figures[FIGURE_ARMOUR],
        .troops = figures[FIGURE_TROOPS],
        .power = figures[FIGURE_POWER],
        .power_draw = figures[FIGURE_POWER_DRAW]};
}

double design_power_share(const Rules *rules, const ShipStats *stats)
{
    return stats->power >= stats->power_draw
               ? 1
               : fmax(rules->campaign.fleets.least_power_share,
                      (double)stats->power / (double)stats->power_draw);
}

static void ration_power(const Rules *rules, ShipStats *stats)
{
    double share = design_power_share(rules, stats);
    int64_t *const fed[] = {&stats->weapons.beam_damage, &stats->weapons.gun_damage,
                            &stats->shield};
    for (size_t i = 0; share < 1 && i < ORR_COUNT(fed); i++)
        *fed[i] = (int64_t)ceil((double)*fed[i] * share);
}

static double evasion_of(const CombatRules *numbers, const ShipStats *stats)
{
    return numbers->evasion_mass_t / (numbers->evasion_mass_t + (double)stats->mass_t) *
           stats->speed_km_s / (numbers->evasion_speed_km_s + stats->speed_km_s);
}

double design_hit_share(const Rules *rules, Weapon weapon, double evasion)
{
    return fmax(0.1, 1 - evasion * rules->campaign.combat.evaded[weapon]);
}

ShipStats design_stats(const Rules *rules, const Design *design, const uint8_t *broken)
{
    const Campaign *campaign = &rules->campaign;
    int64_t figures[FIGURE_LIMIT], cost_t[GOOD_LIMIT];
    design_figures(rules, design, broken, figures);
    ShipStats stats = stats_of_figures(figures);
    stats.mass_t = campaign->fleets.hull_t;
    for (uint32_t i = 0; i < design->part_count; i++) {
        const PartDef *part = &rules->parts[design->parts[i].component];
        int64_t count = design->parts[i].count;
        stats.mass_t += part->mass_t * count;
        stats.hit_points += (count - (broken ? broken[i] : 0)) * design_hit_points(rules, part);
        if (count > 0)
            stats.role = design_higher_role(rules, stats.role, rules->part_kinds[part->kind].role);
    }
    stats.work = design_cost(rules, design, cost_t);
    stats.upkeep = (int64_t)((double)stats.work * campaign->colonies.ship_upkeep_share);
    stats.speed_km_s = (double)figures[FIGURE_THRUST] * (1000 / (double)stats.mass_t);
    stats.evasion = evasion_of(&campaign->combat, &stats);
    ration_power(rules, &stats);
    double toughness =
        (double)(stats.hit_points + stats.armour) + SHIELD_WEIGHT * (double)stats.shield;
    stats.strength = design_strength(
        rules, &stats.weapons,
        (int64_t)(toughness / design_hit_share(rules, WEAPON_MISSILE, stats.evasion)));
    return stats;
}

/* Two forces that trade fire are matched when damage times toughness is equal. Its square root adds
 * up over ships. */
int64_t design_strength(const Rules *rules, const Weapons *weapons, int64_t toughness)
{
    const CombatRules *combat = &rules->campaign.combat;
    double beams = ((double)weapons->beam_damage + GUN_WEIGHT * (double)weapons->gun_damage) *
                   (combat->point_blank_hit_chance + combat->far_hit_chance) / 2;
    double missiles = (double)weapons->launchers * (double)weapons->missile_damage *
                      (1 - combat->interception_chance) / (double)combat->reload_rounds;
    double lasting = (double)(toughness + INTERCEPTION_WEIGHT * weapons->interceptions);
    return whole_within(ceil(sqrt((beams + missiles) * lasting)), MOST_RATE);
}

double design_range_au(const ShipStats *stats)
{
    return (double)stats->tank_t * 1000 / (double)larger(1, stats->burn_kg_per_au);
}

double design_sensor_range_au(const Rules *rules, int64_t sensitivity, int64_t signature)
{
    return rules->campaign.sensors.range_au * sqrt((double)sensitivity * (double)signature);
}

Reason design_check_parts(const Rules *rules, const Design *design)
{
    if (design->part_count > DESIGN_PART_LIMIT)
        return REASON_MALFORMED;
    for (uint32_t i = 0; i < design->part_count; i++) {
        DesignPart part = design->parts[i];
        if ((uint32_t)part.component >= rules->part_count || part.count < 1 ||
            part.count > PART_COUNT_LIMIT)
            return REASON_MALFORMED;
    }
    ShipStats stats = design_stats(rules, design, NULL);
    if (stats.speed_km_s <= 0)
        return REASON_NO_ENGINES;
    if (stats.weapons.launchers > 0 && stats.magazine == 0)
        return REASON_NO_MAGAZINE;
    return reason_unless(stats.tank_t > 0, REASON_NO_TANK);
}

Reason design_check(const Rules *rules, const Empire *empire, const Design *design)
{
    Reason refusal = design_check_parts(rules, design);
    for (uint32_t i = 0; refusal != REASON_MALFORMED && i < design->part_count; i++)
        if (!empire_knows(empire, rules->parts[design->parts[i].component].tech))
            return REASON_NOT_RESEARCHED;
    if (refusal)
        return refusal;
    return name_is_blank(&design->name) ? REASON_NO_NAME : REASON_NONE;
}

Weapon design_chief_weapon(const Rules *rules, const Weapons *weapons)
{
    double missiles = (double)weapons->launchers * (double)weapons->missile_damage /
                      (double)rules->campaign.combat.reload_rounds;
    if (missiles > (double)(weapons->beam_damage + weapons->gun_damage))
        return WEAPON_MISSILE;
    return weapons->gun_damage > weapons->beam_damage ? WEAPON_GUN : WEAPON_BEAM;
}

PartId design_best_part(const Rules *rules, const Empire *empire, PartKind kind)
{
    PartId best = NO_RECORD;
    for (PartId id = 0; id < (PartId)rules->part_count; id++) {
        const PartDef *part = &rules->parts[id];
        if (part->kind == kind && empire_knows(empire, part->tech) &&
            (best == NO_RECORD || part->tier > rules->parts[best].tier))
            best = id;
    }
    return best;
}

enum { MARK_LIMIT = 100, MARK_SIZE = 16 };

static const char *roman_mark(int mark, char text[MARK_SIZE])
{
    static const char *const tens[] = {"", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"};
    static const char *const ones[] = {"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
    return orr_text_format(text, MARK_SIZE, " %s%s", tens[mark / 10 % 10], ones[mark % 10]);
}

void design_name_next_mark(char name[NAME_SIZE])
{
    char text[MARK_SIZE], stem[NAME_SIZE - MARK_SIZE];
    char *last_word = strrchr(name, ' ');
    int next = 2;
    for (int mark = 1; last_word && mark < MARK_LIMIT - 1; mark++) {
        if (strcmp(last_word, roman_mark(mark, text)) == 0) {
            *last_word = '\0';
            next = mark + 1;
            break;
        }
    }
    orr_text_copy(stem, sizeof stem, name);
    orr_text_format(name, NAME_SIZE, "%s%s", stem, roman_mark(next, text));
}

bool design_upgrade(const Rules *rules, const Empire *empire, const Design *design, Design *upgrade)
{
    bool changed = false;
    *upgrade = *design;
    for (uint32_t i = 0; i < upgrade->part_count; i++) {
        const PartDef *part = &rules->parts[upgrade->parts[i].component];
        PartId best = design_best_part(rules, empire, part->kind);
        if (best != NO_RECORD && rules->parts[best].tier > part->tier) {
            upgrade->parts[i].component = best;
            changed = true;
        }
    }
    if (!changed)
        return false;
    design_name_next_mark(upgrade->name.text);
    upgrade->obsolete = false;
    upgrade->stats = design_stats(rules, upgrade, NULL);
    return true;
}

static int32_t count_of(const Design *design, uint32_t lines, PartId component)
{
    int32_t count = 0;
    for (uint32_t i = 0; i < lines; i++)
        count += design->parts[i].component == component ? design->parts[i].count : 0;
    return count;
}

int64_t design_refit_cost(const Rules *rules, const Design *from, const Design *to,
                          int64_t cost_t[GOOD_LIMIT])
{
    int64_t added_t = design_cost(rules, to, cost_t) - design_cost(rules, from, cost_t);
    int64_t new_t = 0, work = 0;
    FOR_EACH_MINERAL(mineral, rules) {
        cost_t[mineral] = 0;
        for (uint32_t i = 0; i < to->part_count; i++) {
            DesignPart part = to->parts[i];
            int64_t kept = larger(0, count_of(from, from->part_count, part.component) -
                                         count_of(to, i, part.component));
            cost_t[mineral] +=
                larger(0, part.count - kept) * rules->parts[part.component].cost_t[mineral];
        }
        new_t += cost_t[mineral];
    }
    /* The saving comes of the parts that are taken out, so a bare hull is no cheap way in. */
    double share =
        fmax(rules->campaign.fleets.refit_cost_share, (double)added_t / (double)larger(1, new_t));
    FOR_EACH_MINERAL(mineral, rules)
        work += cost_t[mineral] = (int64_t)((double)cost_t[mineral] * share);
    return larger(1, work);
}

void design_add_weapons(Weapons *all, const Weapons *more, int64_t count)
{
    int64_t launchers = smaller(count * more->launchers, MOST_COUNT - all->launchers);
    int64_t salvo = all->launchers * all->missile_damage + launchers * more->missile_damage;
    all->launchers += launchers;
    all->missile_damage = salvo / larger(1, all->launchers);
    all->beam_damage = smaller(all->beam_damage + count * more->beam_damage, MOST_COUNT);
    all->interceptions = smaller(all->interceptions + count * more->interceptions, MOST_COUNT);
    all->gun_damage = smaller(all->gun_damage + count * more->gun_damage, MOST_COUNT);
    all->gun_range_km = larger(all->gun_range_km, more->gun_range_km);
    all->beam_range_km = larger(all->beam_range_km, more->beam_range_km);
    all->missile_range_km = larger(all->missile_range_km, more->missile_range_km);
}

bool design_is_hidden(const Rules *rules, const Design *design)
{
    const char *dot = strchr(design->name.record, '.');
    int32_t preset =
        dot && !design->name.text[0] ? rules_find(rules, "designs", dot + 1) : NO_RECORD;
    return preset != NO_RECORD && rules->presets[preset].hidden;
}
