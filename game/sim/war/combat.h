/* Battles. One begins when enemies come within reach of each other's weapons, and runs in rounds in
 * that system alone. Armed fleets leave their orders to manoeuvre by their stance; unarmed and
 * retreating ones carry on, and take what comes. game/rules/combat.h has the rules of a round. */
#pragma once

#include "game/rules/combat.h"
#include "game/sim/core/world.h"

/* A system's random streams. */
enum { STREAM_GUNNERY, STREAM_DAMAGE };

static inline int64_t fighting_strength(FleetRef ref)
{
    const Sim *sim = sim_of(ref.system);
    return fleet_fighting_strength(sim->rules, empire_of(sim, ref.fleet->owner), ref.fleet);
}

/* Those who come out of a battle undecided share a `rests_until`, and leave each other alone until
 * then, unless somebody else draws one of them into battle. A fleet's rest ends if it grows
 * stronger, or if its player gives it orders. */
bool combat_rests_with(FleetRef ref, FleetId enemy);

/* Brings two fleets or colonies into the system's battle, which begins if there is none. Gives
 * false if the battle has no room for another empire. */
bool combat_engage(OrrSystem *system, OrrEntity one, OrrEntity other);

/* How many empires are in the system's battle. The second tells those from `first` on that it has
 * begun, once all who join at this instant have. */
uint32_t combat_side_count(const OrrSystem *system);
void combat_announce(OrrSystem *system, uint32_t first);

/* Whether the empire is in the system's battle. */
bool combat_has_side(const OrrSystem *system, EmpireId empire);

/* A battle stops a player's clock once. Gives false if this fleet is in one that already has. */
bool combat_claim_stop(FleetRef ref);

/* Counts a ship or a base that has been destroyed, and leaves its wreck. For Round.on_loss. */
void wrecks_leave(const Round *round, const Combatant *target, EmpireId from, int64_t strength,
                  const Ship *ship);
