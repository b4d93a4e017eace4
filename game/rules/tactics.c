/* Where fleets go in a battle, and when it is over. */
#include "game/rules/combat.h"

/* As shares of a weapon's range: where a fleet wants to be by its stance, where it is safe, and how
 * far apart two enemies must get to be out of the battle. */
#define CLOSE_SHARE 0.2
#define LONG_SHARE 0.9
#define SAFE_SHARE 1.2
#define LEASH_SHARE 1.5

/* In rounds, whatever a mod allows. Each must be played, so a million would hold the game up. */
enum { LONGEST_LULL = 1000, LONGEST_BATTLE = 10000 };

/* A fleet that has fired all its missiles is still within the battle that it began. */
double tactics_leash_au(const Round *round)
{
    double reach_au = 0;
    bool can_shoot = false;
    for (const Combatant *each = round->combatants; each < round->combatants + round->count;
         each++) {
        reach_au = fmax(
            reach_au, gunnery_reach_au(each->fleet ? &each->fleet->stats.weapons : &each->weapons));
        can_shoot |= gunnery_reach_au(&each->weapons) > 0;
    }
    return can_shoot ? reach_au * LEASH_SHARE : 0;
}

/* Of its beams and its guns. 0 if it has neither. */
static int64_t shortest_range_km(const Weapons *weapons)
{
    if (weapons->gun_damage > 0 && weapons->beam_damage > 0)
        return smaller(weapons->gun_range_km, weapons->beam_range_km);
    return weapons->gun_damage > 0    ? weapons->gun_range_km
           : weapons->beam_damage > 0 ? weapons->beam_range_km
                                      : 0;
}

OrrVec3 tactics_steer(const Combatant *combatant, const Combatant *target, double stride_au)
{
    StanceRange range = combatant->fleet->stance.range;
    double reach_au = gunnery_reach_au(&combatant->weapons);
    double direct_au = (double)shortest_range_km(&combatant->weapons) / KM_PER_AU;
    if (range == RANGE_HOLD || (range == RANGE_CLOSE && reach_au == 0))
        return combatant->position;
    bool closes = range == RANGE_CLOSE && direct_au > 0;
    double wanted_au = closes         ? direct_au * CLOSE_SHARE
                       : reach_au > 0 ? reach_au * LONG_SHARE
                                      : gunnery_reach_au(&target->weapons) * SAFE_SHARE;
    OrrVec3 offset = orr_vec3_sub(target->position, combatant->position);
    double distance_au = orr_vec3_length(offset);
    double step_au =
        fmin(reach_au > 0 ? stride_au : 0, fmax(closes ? 0 : -stride_au, distance_au - wanted_au));
    OrrVec3 heading =
        distance_au > 0 ? orr_vec3_scale(offset, 1 / distance_au) : (OrrVec3){1, 0, 0};
    return orr_vec3_add(combatant->position, orr_vec3_scale(heading, step_au));
}

StanceRange tactics_best_range(const Rules *rules, const ShipStats *ours, const ShipStats *theirs)
{
    const Weapons *weapons = &ours->weapons;
    Weapon chief = design_chief_weapon(rules, weapons);
    if (chief == WEAPON_MISSILE)
        return RANGE_LONG;
    if (!theirs || chief == WEAPON_GUN || ours->speed_km_s < theirs->speed_km_s)
        return RANGE_CLOSE;
    Weapons direct = theirs->weapons;
    direct.launchers = 0;
    double reach_km = gunnery_reach_au(&direct) * KM_PER_AU;
    return reach_km > 0 && reach_km < (double)weapons->beam_range_km * LONG_SHARE ? RANGE_LONG
                                                                                  : RANGE_CLOSE;
}

bool tactics_is_a_lull(const Rules *rules, const Fight *fight)
{
    return fight->quiet_rounds >= smaller(rules->campaign.combat.lull_rounds, LONGEST_LULL) ||
           fight->rounds >= LONGEST_BATTLE;
}
