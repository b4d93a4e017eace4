/* What happens to empires as wholes. For inter-system processors. */
#pragma once

#include "game/rules/route.h"
#include "game/sim/core/world.h"

/* Adds the next empire, with no name, money or capital. It moves the others in memory. */
Empire *empire_found(OrrSystem *shared, bool is_faction);

/* Adds each of the mods' factions that the campaign does not have yet. There must be room
 * for those that are missing and not dispensable. */
void factions_found(OrrSystem *shared);
uint32_t factions_missing(const Sim *sim);
/* The first that factions_found would add, or NULL. */
const FactionDef *factions_next(const Sim *sim);
/* NO_EMPIRE if the campaign does not have it. */
EmpireId faction_find(const Sim *sim, const char *id);

/* The empire's design of that preset. The second adds it if need be. Either may give NO_DESIGN. */
DesignId designs_find_preset(const Sim *sim, EmpireId empire, const PresetDef *preset);
DesignId designs_take_preset(const Sim *sim, EmpireId empire, const PresetDef *preset);

/* Makes a technology known, with those that it needs. */
void research_grant(const Rules *rules, Empire *empire, TechId tech);
/* The same, with news of one that no lab can start. */
void research_discover(OrrSystem *shared, Empire *empire, TechId tech);

/* Sets how two stand, with no word to either. The second tells them, and lets a war begin. */
void diplomacy_relate(OrrSystem *shared, EmpireId one, EmpireId other, Relation relation);
void diplomacy_announce(OrrSystem *shared, EmpireId one, EmpireId other, Relation relation);

/* Fire opens after the notice, or at once for a trespass. It is `one` that breaks any pact, and
 * that the other's allies turn on. */
void diplomacy_declare(OrrSystem *shared, EmpireId one, EmpireId other, WarCause cause);
/* Ends every pact and deal between them. */
void diplomacy_cut_ties(OrrSystem *shared, EmpireId one, EmpireId other);
/* Brings the sets in its bulletin up to date with how it stands. */
void diplomacy_publish(const Sim *sim, EmpireId id);

/* A system is the empire's that has most people there; or NO_EMPIRE. The second goes by what a
 * snapshot has of it. Any thread that has the system. */
EmpireId borders_owner(const OrrSystem *system);
EmpireId borders_owner_seen(const SystemView *view);
/* Enters in every chart who holds the system, as far as its empire knows. */
void borders_chart(Sim *sim);
/* The strength of `intruder` that `owner` sees trespassing now. */
int64_t borders_trespassing(const Sim *sim, EmpireId owner, EmpireId intruder);

/* Moves what `holder` thinks of `other` by this share of the most that the reason can count for. */
void opinion_add(const Sim *sim, EmpireId holder, EmpireId other, Feeling feeling, double share);
/* Everyone who knows `breaker` thinks less of it. */
void opinion_break_word(OrrSystem *shared, EmpireId breaker, EmpireId wronged);

void bulletins_update(const Sim *sim);
void bulletin_count_systems(const Sim *sim, Empire *empire);

/* Every Deal. A local rule may read those that are in force. */
OrrComponents deals_all(const Sim *sim);
/* `other` may be NO_EMPIRE, for any. */
bool deals_have_ore(const Sim *sim, EmpireId hauler, EmpireId other);
/* The number that a deal will have in a world restored from that party's snapshot, or 0. */
uint32_t deals_number_restored(const Sim *sim, EmpireId party, uint32_t number);
void deals_fold(OrrSystem *shared, const Ledger *ledger);
/* Gives whether `one` still owed anything. If it is at fault, it pays all of that at once. */
bool deals_cancel(OrrSystem *shared, EmpireId one, EmpireId other, bool is_at_fault);
/* Carries out what a deal does at once, and its payments as they fall due. */
void terms_begin(OrrSystem *shared, const Deal *deal);
void terms_pay(const Sim *sim, Deal *deal);

/* Each now knows the other. `empire` is the one that saw. */
void diplomacy_meet(OrrSystem *shared, EmpireId empire, EmpireId other);

/* The loser's colonies and charts pass to the victor, and its fleets are scuttled. */
void conquest_take_empire(OrrSystem *shared, EmpireId loser, EmpireId victor);

typedef enum {
    HANDOVER_GIFT,
    HANDOVER_TREATY,
    HANDOVER_SURRENDER,
    HANDOVER_INVASION,
    HANDOVER_REVOLT
} Handover;

/* The same for one colony, in a system that the victor has visited. An empire falls with its last.
 */
void conquest_take_colony(OrrSystem *shared, ColonyRef ref, EmpireId victor, Handover how);

/* Brings up to date each empire's budget and score, and what its charts say of danger and colonies.
 */
void treasury_count(Sim *sim);
void charts_update(Sim *sim);
/* As router_for gives it from a snapshot. */
Router charts_router(const Sim *sim, EmpireId empire, bool is_armed);

void history_sample(OrrSystem *shared);

uint32_t gates_held(const Game *game, EmpireId empire);

/* Ends the race, unless it is over. */
void victory_declare(OrrSystem *shared, Victory victory, EmpireId winner);

/* ---- horizon.c ---- */

/* The systems that the empire's AI plans over: those where it has anything and their neighbours,
 * the next nearest up to a number, its fleets' destinations, the nearer gates, and the ways from
 * all of those to its capital. It fills `horizon`, which was empty. It gives NULL, for all that the
 * empire knows, if that is little or if it has traded ore to haul to a capital that may be
 * anywhere. */
const SystemSet *horizon_find(const Sim *sim, EmpireId empire, SystemSet *horizon);
