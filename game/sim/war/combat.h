/* Battles. One begins when enemies come within reach of each other's weapons, and runs in rounds in
 * that system alone. Armed fleets leave their orders to manoeuvre by their stance; unarmed and
 * retreating ones carry on, and take what comes. */
#pragma once

#include "game/sim/core/world.h"

/* A system's random streams. */
enum { STREAM_GUNNERY, STREAM_DAMAGE };

/* Without the launchers that have no missiles left. */
Weapons combat_fleet_weapons(const Fleet *fleet);
double combat_reach_au(Weapons weapons);

/* Those who come out of a battle undecided share a `rests_until`, and leave each other alone until
 * then, unless somebody else draws one of them into battle. A fleet's rest ends if it grows
 * stronger, or if its player gives it orders. */
bool combat_rests_with(FleetRef ref, FleetId enemy);

/* Brings two fleets or colonies into the system's battle, which begins if there is none. Gives
 * false if the battle has no room for another empire. */
bool combat_engage(OrrSystem *system, OrrEntity one, OrrEntity other);

/* A fleet or a colony's defences, for one round. */
typedef struct {
    FleetRef fleet; /* one of these two is none */
    ColonyRef colony;
    EmpireId owner;
    Place place;
    OrrVec3 position;
    Weapons weapons; /* as the round began, so that both sides fire at once */
    int64_t strength;
    Side *side;
    bool hit, answered, was_fired_on;
} Combatant;

/* Lets `damage` through the target's shields, armour and components, one ship after another. */
void damage_deal(Fight *fight, Combatant *target, EmpireId from, int64_t damage);

/* Records a shot for the map, if there is room. */
void damage_show(Battle *battle, ShotKind kind, EmpireId owner, OrrVec3 from, OrrVec3 to);

/* Fills in the winner and the verdict. */
void report_judge(const Sim *sim, Report *report);

/* The damage that has got past shields, on all sides. */
int64_t report_harm(const Report *report);

/* Whether the empire is in the system's battle. */
bool combat_has_side(const OrrSystem *system, EmpireId empire);

/* NULL if the empire was not in the battle. */
Side *report_side(Report *report, EmpireId empire);
