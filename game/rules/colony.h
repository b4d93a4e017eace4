/* What a colony makes and what its projects cost. Rates are per year. Any thread. */
#pragma once

#include "game/protocol/colony.h"
#include "game/rules/design.h"

/* Each from 0 to 1; `total` is their product, or 0 where people can live only in habitats. */
typedef struct {
    double gravity, temperature, air, total;
} Habitability;

Habitability colony_habitability(const Rules *rules, const Body *body);

/* The site's body, with the climate that it now has. It may be written out in `scratch`. */
const Body *colony_world(const StarSystem *star, const Site *site, Body *scratch);

/* `bonus` is a factor. */
int64_t colony_workers(const ColonyRules *numbers, int64_t population, double bonus);

/* What that much mining brings out of a deposit in a year. */
static inline int64_t colony_mined_t(int64_t mining_t, const Deposit *deposit)
{
    return deposit->left_t > 0 ? mining_t * deposit->accessibility / 1000 : 0;
}

/* As a factor: the empire's bonus, with that of the ground's traits and of the colony's own.
 * `colony` may be NULL, for one that is yet to be founded. */
double colony_bonus(const Rules *rules, const Empire *empire, const Colony *colony,
                    const Site *site, ModifierId kind);

/* How long the unrest of a colony that was just taken would last there, under a garrison.
 * Modifiers take off three quarters at most. */
static inline double colony_unrest_years(const Rules *rules, const Empire *empire,
                                         const Colony *colony, const Site *site)
{
    return rules->campaign.conquest.unrest_years *
           fmax(0.25, colony_bonus(rules, empire, colony, site, MODIFIER_UNREST));
}

static inline double colony_defence_bonus(const Empire *empire, const Colony *colony)
{
    return bonus_factor((int64_t)empire->bonus[MODIFIER_DEFENCE] + colony->output.own_defence);
}

/* The site's, to that empire. Its modifier adds points, but only where people can live in the open
 * at all. `colony` may be NULL. */
double colony_felt_habitability(const Rules *rules, const Empire *empire, const Colony *colony,
                                const Site *site);

ColonyOutput colony_output(const Rules *rules, const Empire *empire, const Colony *colony,
                           const Site *site);

/* A quick checksum of what the output rests on. While it stays the same, so does the output, but
 * for a drift of the population by under 1%, and for rare changes that cancel out. */
uint32_t colony_basis(const Empire *empire, const Colony *colony, const Site *site);

/* The weapons of all its defences. The defence bonus adds to their damage, and to their armour. */
Weapons colony_weapons(const Rules *rules, const Empire *empire, const Colony *colony);

/* The work that went into its buildings, less what unrest takes. None while it is blockaded. */
double colony_industry(const Rules *rules, const Colony *colony);

/* The heaviest ship that shipyards there could build, and whether they can build or refit to one.
 */
int64_t colony_yard_t(const Rules *rules, const Empire *empire, const Colony *colony);
Reason colony_check_yard(const Rules *rules, const Empire *empire, const Colony *colony,
                         const Design *design);

/* Whether its target for that good is the player's own, and not its role's. */
static inline bool colony_sets_by_hand(const Colony *colony, Good good)
{
    return colony->is_by_hand[good] || colony->role == NO_RECORD;
}

static inline Automation colony_governor(const Empire *empire, const Colony *colony)
{
    return colony->has_own_governor ? colony->governor : empire->automation[AREA_BUILDING];
}

static inline int64_t colony_queue_rate(const Colony *colony, QueueKind queue)
{
    return queue == QUEUE_SHIPS ? colony->output.shipbuilding : colony->output.construction;
}

/* Minerals and money are paid when work on one begins. */
typedef struct {
    int64_t minerals_t[GOOD_LIMIT];
    int64_t work, money;
} ProjectCost;

/* `designs` are the owner's. */
ProjectCost colony_project_cost(const Rules *rules, const Design *designs, QueueKind queue,
                                int32_t item);
int64_t colony_project_work(const Rules *rules, const Design *designs, QueueKind queue,
                            int32_t item);

/* The minerals for the first `items` things in each of the colony's queues that are not paid for.
 */
void colony_queue_cost(const Rules *rules, const Design *designs, const Colony *colony,
                       int32_t items, int64_t *cost_t);

/* What it lacks to pay these minerals. Nothing can be paid for while the empire is in debt. */
Reason colony_shortage(const Rules *rules, const Empire *empire, const Colony *colony,
                       const int64_t *minerals_t);
