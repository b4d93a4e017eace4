#include "game/rules/ships.h"
#include "game/protocol/empire.h"

#include <string.h>

Ship ship_new(const Design *designs, DesignId design)
{
    const ShipStats *stats = &designs[design].stats;
    return (Ship){design, (int32_t)stats->armour, (int32_t)stats->shield,
                  .missiles = (int32_t)stats->magazine};
}

Ship ship_renewed(const Design *designs, const Ship *ship, DesignId design)
{
    Ship renewed = ship_new(designs, design);
    renewed.record = ship->record;
    return renewed;
}

ShipStats ship_stats(const Rules *rules, const Design *designs, const Ship *ship)
{
    static const uint8_t none_broken[DESIGN_PART_LIMIT];
    const Design *design = &designs[ship->design];
    if (memcmp(ship->broken, none_broken, sizeof none_broken) == 0)
        return design->stats;
    ShipStats stats = design_stats(rules, design, ship->broken);
    /* With every engine gone it limps as it would without fuel, so that no fleet is ever stranded.
     */
    stats.speed_km_s = fmax(stats.speed_km_s, design->stats.speed_km_s *
                                                  rules->campaign.fleets.empty_tank_speed_share);
    return stats;
}

static void add_ship_stats(const Rules *rules, ShipStats *all, const ShipStats *ship)
{
    all->speed_km_s = all->mass_t > 0 ? fmin(all->speed_km_s, ship->speed_km_s) : ship->speed_km_s;
    all->role = design_higher_role(rules, all->role, ship->role);
    all->sensitivity = larger(all->sensitivity, ship->sensitivity);
    all->active_range_km = larger(all->active_range_km, ship->active_range_km);
    all->mass_t += ship->mass_t;
    all->tank_t += ship->tank_t;
    all->burn_kg_per_au += ship->burn_kg_per_au;
    all->hold_t += ship->hold_t;
    all->settlers += ship->settlers;
    all->ore_survey += ship->ore_survey;
    all->gravity_survey += ship->gravity_survey;
    all->signature += ship->signature;
    all->magazine += ship->magazine;
    all->shield += ship->shield;
    all->armour += ship->armour;
    all->hit_points += ship->hit_points;
    all->work += ship->work;
    all->upkeep += ship->upkeep;
    all->strength += ship->strength;
    all->troops += ship->troops;
    all->power += ship->power;
    all->power_draw += ship->power_draw;
    design_add_weapons(&all->weapons, &ship->weapons, 1);
}

void fleet_add_up(const Rules *rules, const Design *designs, Fleet *fleet)
{
    fleet->stats = (ShipStats){0};
    fleet->needs_repair = false;
    int64_t best_survey = 0;
    for (uint32_t i = 0; i < fleet->ship_count; i++) {
        const Ship *ship = &fleet->ships[i];
        const ShipStats *whole = &designs[ship->design].stats;
        ShipStats stats = ship_stats(rules, designs, ship);
        if (fleet->ship_count > 1)
            stats.speed_km_s = fmax(stats.speed_km_s,
                                    whole->speed_km_s * rules->campaign.fleets.towed_speed_share);
        add_ship_stats(rules, &fleet->stats, &stats);
        fleet->needs_repair |= stats.hit_points < whole->hit_points || ship->damage > 0 ||
                               ship->armour < whole->armour || ship->missiles < whole->magazine;
        best_survey = larger(best_survey, stats.gravity_survey);
    }
    if (fleet->burn_percent != 0)
        fleet->stats.burn_kg_per_au = whole_within(
            ceil((double)fleet->stats.burn_kg_per_au * bonus_factor(fleet->burn_percent)),
            MOST_AMOUNT);
    if (rules->figures[FIGURE_GRAVITY_SURVEY].diminishes)
        fleet->stats.gravity_survey = design_diminished(fleet->stats.gravity_survey, best_survey);
}

void fleet_remove_ship(Fleet *fleet, uint32_t index)
{
    fleet->ship_count--;
    memmove(&fleet->ships[index], &fleet->ships[index + 1],
            (fleet->ship_count - index) * sizeof(Ship));
}

int64_t fleet_missiles(const Fleet *fleet)
{
    int64_t missiles = 0;
    for (uint32_t i = 0; fleet->stats.magazine > 0 && i < fleet->ship_count; i++)
        missiles += fleet->ships[i].missiles;
    return missiles;
}

Weapons fleet_weapons(const Fleet *fleet)
{
    Weapons weapons = fleet->stats.weapons;
    weapons.launchers = smaller(weapons.launchers, fleet_missiles(fleet));
    return weapons;
}

bool fleet_is_low_on_missiles(const Fleet *fleet)
{
    return fleet->stats.weapons.launchers > 0 && 3 * fleet_missiles(fleet) < fleet->stats.magazine;
}

bool fleet_is_hurt(const Design *designs, const Fleet *fleet)
{
    int64_t whole = 0, left = fleet->stats.hit_points;
    for (const Ship *ship = fleet->ships; ship && ship < fleet->ships + fleet->ship_count; ship++) {
        left += ship->armour;
        whole += designs[ship->design].stats.armour + designs[ship->design].stats.hit_points;
    }
    return 4 * left < 3 * whole;
}
