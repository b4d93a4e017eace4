#include "game/protocol/design.h"
#include "game/protocol/empire.h"

#include <orrery/text.h>

#include <string.h>

/* What a shield's point and a shot at a missile are worth against a point of armour, in judging
 * strength. They change no battle. */
enum { SHIELD_WEIGHT = 2, INTERCEPTION_WEIGHT = 40 };

/* Missile damage and thrust come out as sums, which the caller divides. */
static void add_working_parts(ShipStats *stats, const PartDef *part, int64_t count)
{
    int64_t rating = part->rating * count;
    Weapons *weapons = &stats->weapons;
    stats->signature += part->signature * count;
    stats->burn_kg_per_au += part->burn_kg_per_au * count;
    switch (part->kind) {
    case PART_ENGINE: stats->speed_km_s += (double)rating; break;
    case PART_TANK: stats->tank_t += rating; break;
    case PART_HOLD: stats->hold_t += rating; break;
    case PART_COLONY_POD: stats->settlers += rating; break;
    case PART_ORE_SENSOR: stats->ore_survey += rating; break;
    case PART_GRAVITY_SENSOR: stats->gravity_survey += rating; break;
    case PART_PASSIVE_SENSOR: stats->sensitivity += rating; break;
    case PART_ACTIVE_SENSOR:
        stats->active_range_km = larger(stats->active_range_km, part->range_km);
        break;
    case PART_BEAM:
        weapons->beam_damage += rating;
        weapons->beam_range_km = larger(weapons->beam_range_km, part->range_km);
        break;
    case PART_LAUNCHER:
        weapons->launchers += count;
        weapons->missile_damage += rating;
        weapons->missile_range_km = larger(weapons->missile_range_km, part->range_km);
        break;
    case PART_MAGAZINE: stats->magazine += rating; break;
    case PART_POINT_DEFENCE: weapons->interceptions += rating; break;
    case PART_SHIELD: stats->shield += rating; break;
    case PART_ARMOUR: stats->armour += rating; break;
    case PART_KIND_COUNT: break;
    }
}

static Role role_of(PartKind kind)
{
    switch (kind) {
    case PART_BEAM:
    case PART_LAUNCHER: return ROLE_WARSHIP;
    case PART_COLONY_POD: return ROLE_COLONY;
    case PART_ORE_SENSOR:
    case PART_GRAVITY_SENSOR: return ROLE_SURVEY;
    case PART_HOLD: return ROLE_FREIGHTER;
    default: return ROLE_SCOUT;
    }
}

int64_t design_hit_points(const Rules *rules, const PartDef *part)
{
    return part->kind == PART_ARMOUR
               ? 0
               : larger(1, part->mass_t / rules->campaign.combat.tonnes_per_hit_point);
}

ShipStats design_stats(const Rules *rules, const Design *design, const uint8_t *broken)
{
    const Campaign *campaign = &rules->campaign;
    ShipStats stats = {.mass_t = campaign->fleets.hull_t,
                       .signature = campaign->sensors.hull_signature,
                       .sensitivity = campaign->sensors.ship_sensitivity};
    memcpy(stats.cost_t, campaign->fleets.hull_cost_t, sizeof stats.cost_t);
    for (uint32_t i = 0; i < design->part_count; i++) {
        const PartDef *part = &rules->parts[design->parts[i].component];
        int64_t count = design->parts[i].count, working = count - (broken ? broken[i] : 0);
        stats.mass_t += part->mass_t * count;
        for (int mineral = 0; mineral < MINERAL_COUNT; mineral++)
            stats.cost_t[mineral] += part->cost_t[mineral] * count;
        stats.hit_points += working * design_hit_points(rules, part);
        if (count > 0 && role_of(part->kind) > stats.role)
            stats.role = role_of(part->kind);
        if (working > 0)
            add_working_parts(&stats, part, working);
    }
    for (int mineral = 0; mineral < MINERAL_COUNT; mineral++)
        stats.work += stats.cost_t[mineral];
    stats.work = larger(1, stats.work);
    stats.upkeep = (int64_t)((double)stats.work * campaign->colonies.ship_upkeep_share);
    stats.speed_km_s *= 1000 / (double)stats.mass_t;
    stats.weapons.missile_damage /= larger(1, stats.weapons.launchers);
    stats.weapons.beam_damage = smaller(stats.weapons.beam_damage, MOST_COUNT);
    stats.weapons.interceptions = smaller(stats.weapons.interceptions, MOST_COUNT);
    stats.strength = design_strength(
        rules, &stats.weapons, stats.hit_points + stats.armour + SHIELD_WEIGHT * stats.shield);
    return stats;
}

/* Two forces that trade fire are matched when damage times toughness is equal. Its square root adds
 * up over ships. */
int64_t design_strength(const Rules *rules, const Weapons *weapons, int64_t toughness)
{
    const CombatRules *combat = &rules->campaign.combat;
    double beams = (double)weapons->beam_damage *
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

Reason design_check(const Rules *rules, const Empire *empire, const Design *design)
{
    if (design->part_count > DESIGN_PART_LIMIT || !memchr(design->name, '\0', sizeof design->name))
        return REASON_MALFORMED;
    for (uint32_t i = 0; i < design->part_count; i++) {
        DesignPart part = design->parts[i];
        if ((uint32_t)part.component >= rules->part_count || part.count < 1 ||
            part.count > PART_COUNT_LIMIT)
            return REASON_MALFORMED;
        if (!empire_knows(empire, rules->parts[part.component].tech))
            return REASON_NOT_RESEARCHED;
    }
    ShipStats stats = design_stats(rules, design, NULL);
    if (stats.speed_km_s <= 0)
        return REASON_NO_ENGINES;
    if (stats.tank_t == 0)
        return REASON_NO_TANK;
    if (stats.weapons.launchers > 0 && stats.magazine == 0)
        return REASON_NO_MAGAZINE;
    return design->name[strspn(design->name, " ")] ? REASON_NONE : REASON_NO_NAME;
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

static void name_next_mark(char name[NAME_SIZE])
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
    name_next_mark(upgrade->name);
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
                          int64_t cost_t[MINERAL_COUNT])
{
    int64_t work = 0;
    for (int mineral = 0; mineral < MINERAL_COUNT; mineral++) {
        int64_t new_t = 0;
        for (uint32_t i = 0; i < to->part_count; i++) {
            DesignPart part = to->parts[i];
            int64_t kept = larger(0, count_of(from, from->part_count, part.component) -
                                         count_of(to, i, part.component));
            new_t += larger(0, part.count - kept) * rules->parts[part.component].cost_t[mineral];
        }
        cost_t[mineral] = (int64_t)((double)new_t * rules->campaign.fleets.refit_cost_share);
        work += cost_t[mineral];
    }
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
    all->beam_range_km = larger(all->beam_range_km, more->beam_range_km);
    all->missile_range_km = larger(all->missile_range_km, more->missile_range_km);
}
