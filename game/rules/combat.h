/* One round of a battle: the shooting, the damage, the steering and the verdict. The sim's battles
 * and test fights both go by these. Any thread. */
#pragma once

#include "game/protocol/battle.h"
#include "game/protocol/colony.h"
#include "game/rules/prowess.h"
#include "game/rules/ships.h"

#include <orrery/random.h>

/* A fleet or a colony's defences, for one round. */
typedef struct {
    Fleet *fleet; /* or else the next three */
    Colony *colony;
    int64_t *defence_damage; /* towards the loss of its next base */
    double defence_bonus;
    const Design *designs;
    EmpireId owner;
    uint64_t enemies; /* a bit for each empire */
    Place place;
    OrrVec3 position;
    Weapons weapons; /* as the round began, so that both sides fire at once */
    int64_t strength;
    Side *side;
    bool hit, answered, was_fired_on;
    bool is_doomed;  /* the missiles on their way are enough */
    Prowess prowess; /* of a fleet */
} Combatant;

typedef struct Round Round;

struct Round {
    const Rules *rules;
    Fight *fight;
    OrrTime date;
    Combatant *combatants;
    uint32_t count;
    OrrRandom *aim, *breakage;

    /* Both are optional. The first gives the damage to use; a missile has no attacker. */
    int64_t (*adjust)(const Round *round, Weapon weapon, EmpireId from, const Combatant *attacker,
                      const Combatant *target, int64_t damage);
    void (*on_loss)(const Round *round, const Combatant *target, EmpireId from, int64_t strength,
                    const Ship *ship /* NULL for a base */);
    void *context;
};

/* ---- gunnery.c ---- */

double gunnery_reach_au(const Weapons *weapons);

/* The enemy within `range_au` that the combatant's orders and stance put first, or NULL. */
Combatant *gunnery_target(const Round *round, const Combatant *combatant, double range_au);

/* Whether its stance keeps it from shooting at a fleet with no weapons. */
bool gunnery_spares(const Fleet *fleet, Place unarmed);

/* Missiles arrive, beams and guns fire, and new salvos leave. */
void gunnery_fire(Round *round);

/* ---- damage.c ---- */

/* Lets what is aimed at the target through its shields, armour and components, one ship after
 * another. Gives the damage that it took. */
int64_t damage_deal(Round *round, Combatant *target, EmpireId from, Weapon weapon, int64_t aimed);

/* How much of that weapon's fire would destroy it, at most. */
double damage_to_destroy(const Rules *rules, const Combatant *target, Weapon weapon);

/* Records a shot for the map, which has room for only some. */
void damage_show(Battle *battle, ShotKind kind, EmpireId owner, OrrVec3 from, OrrVec3 to);

void damage_recharge(const Rules *rules, const Design *designs, Fleet *fleet, double share);

/* ---- tactics.c ---- */

/* How far apart two enemies must get to be out of the battle. */
double tactics_leash_au(const Round *round);

/* Where its stance takes a fleet in a round, in which it can fly `stride_au`. */
OrrVec3 tactics_steer(const Combatant *combatant, const Combatant *target, double stride_au);

/* The range that suits one ship or fleet against another, which may be NULL for unknown. */
StanceRange tactics_best_range(const Rules *rules, const ShipStats *ours, const ShipStats *theirs);

/* Whether nothing has come of the battle for so long that it ends. */
bool tactics_is_a_lull(const Rules *rules, const Fight *fight);

/* ---- report.c ---- */

/* NULL if the empire was not in the battle. */
Side *report_side(Report *report, EmpireId empire);
/* There must be room. */
Side *report_add_side(const Rules *rules, Report *report, EmpireId empire, OrrRandom *random);
/* Counts the combatant, which has its side, among those who came. */
void report_enlist(const Rules *rules, Report *report, const Combatant *combatant);
/* `design` may be MUSTER_BASES. */
Muster *report_muster(Report *report, const Side *side, uint32_t design);
/* Counts what a combatant has lost since the round began. */
void report_weakened(const Combatant *combatant, int64_t strength);

/* Fills in the winner and the verdict. */
void report_judge(const Rules *rules, Report *report);

/* The damage that has got past shields, on all sides. */
int64_t report_harm(const Report *report);
