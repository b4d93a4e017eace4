/* One turn of one empire's AI: the snapshot, the advice so far, and whatever has been worked out
 * from the snapshot along the way. Each of those is made when it is first asked for, since most
 * turns need few of them. Any thread; a planner belongs to one call of ai_advise. */
#pragma once

#include "game/ai/ai.h"

/* Those of its temperament, with what its origin adds. Each runs from 0 to 1. */
typedef struct {
    double aggression, expansion, science;
} Leanings;

typedef struct Network Network;
typedef struct Outlook Outlook;
typedef struct Accounts Accounts;

typedef struct {
    const Snapshot *snapshot;
    const Rules *rules;
    const Empire *empire;
    const Doctrine *doctrine;
    Leanings temperament;
    OrrArena *arena;
    bool sovereign; /* it plays the empire; else it is a governor, and defers to the player */
    bool at_once;
    uint32_t areas; /* that it was asked about */

    Area area;               /* the one that is being considered */
    bool plans_for_warships; /* whose routes go round closed borders */
    Advice *advice;
    uint32_t advice_count, advice_capacity;
    bool *tasked; /* for each fleet: it has had its command for this turn */

    Network *network;
    Outlook *outlook, *brief_outlook;
    Accounts *accounts;
} Planner;

#define PLANNER_ALLOC(planner, Type, count) \
    ((Type *)orr_arena_alloc((planner)->arena, (count), sizeof(Type)))

Planner planner_open(const Snapshot *snapshot, bool at_once, OrrArena *arena);

enum { TURNS_IN_A_YEAR = 72 };

/* Whether a matter that is taken up once in `turns` is taken up now. Empires take their slow turns
 * on different days, so that no one tick has them all. */
static inline bool turn_is_due(const Empire *empire, OrrTime date, int32_t turns)
{
    return (date / AI_TURN + empire->id) % turns == 0;
}

static inline bool planner_due(const Planner *planner, int32_t turns)
{
    return planner->at_once || turn_is_due(planner->empire, planner->snapshot->date, turns);
}

/* Whether it decides about war, and not only about the economy that pays for it. */
static inline bool planner_commands_navy(const Planner *planner)
{
    return planner->sovereign && (planner->areas & AREA_BIT(AREA_MILITARY));
}

static inline bool planner_is_hostile(const Planner *planner, EmpireId other)
{
    return stand_is_hostile(&planner->empire->stands[other]);
}

/* From 0 up to 1. It is the same all campaign for one empire and `topic`: a taste, not a die. */
double planner_whim(const Planner *planner, uint64_t topic);

double planner_years_played(const Planner *planner);

/* Adds advice, and gives its command to fill in, valid until the next is added. `why` is the key
 * of its string, and `name` may be NULL. */
Command *planner_advise(Planner *planner, CommandKind kind, const char *why, Place place,
                        const Name *name);

/* The same for a command on a fleet. */
Command *planner_command(Planner *planner, const Fleet *fleet, CommandKind kind, const char *why,
                         Place place, const Name *name);

/* Replaces the fleet's orders with those that the caller adds. */
Command *planner_dispatch(Planner *planner, const Fleet *fleet, const char *why, Place place);

/* NULL unless it gives a fleet orders. */
static inline const GiveOrders *advice_orders(const Advice *advice)
{
    return advice->command.kind == COMMAND_ORDERS ? &advice->command.with.give : NULL;
}

/* A copy of the site, to try changes on. Its ore is in `deposits`. */
Site planner_copy_site(const Site *site, Deposit deposits[GOOD_LIMIT]);

Order *command_add_order(Command *command, OrderKind kind, Place place);

/* What it was sent to do, or NULL. */
static inline const Order *last_order(const Fleet *fleet)
{
    return fleet->order_count > 0 ? &fleet->orders[fleet->order_count - 1] : NULL;
}

/* Whether the fleet has no orders, can take some, and is the AI's to command. */
bool planner_may_dispatch(const Planner *planner, const Fleet *fleet);

/* Whether any orders that it has are the AI's to change. */
bool planner_may_recall(const Planner *planner, const Fleet *fleet);

static inline bool planner_has_tasked(const Planner *planner, const Fleet *fleet)
{
    return planner->tasked[fleet - planner->snapshot->fleets];
}

static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamped(double value, double low, double high)
{
    return lesser(greater(value, low), high);
}

/* `part` over `whole`, or 0 where there is no whole. */
static inline double ratio(double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}
