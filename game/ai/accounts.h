/* The empire's economy in a few figures: what is scarce, what can be afforded, and what ships it
 * has. Rates are per year. Any thread. */
#pragma once

#include "game/ai/planner.h"

typedef struct {
    bool is_known;
    int32_t mining_percent; /* what that is worth depends on the ore */
    double rest;
} TraitWorth;

struct Accounts {
    double use_t[GOOD_LIMIT];    /* if every factory and shipyard were busy */
    double supply_t[GOOD_LIMIT]; /* what mines and stocks can keep up over the horizon */
    double price[GOOD_LIMIT];    /* what one more tonne is worth; 1 where supply meets use */
    double building_mix[GOOD_LIMIT], ship_mix[GOOD_LIMIT]; /* tonnes for a unit of work */
    double cover;                                          /* supply over use, all told */

    int64_t stock_t[GOOD_LIMIT], mined_t[GOOD_LIMIT];
    int64_t fuel_t, tanks_t, refining_t;
    int64_t construction, shipbuilding, research;
    double surplus; /* money left over with all work paid for, savings spread over the horizon */
    double means;   /* taxes, and a share of savings */
    bool solvent;   /* new work would not put the treasury in debt, which stops all work */
    double money_price; /* in tonnes: the less surplus, the higher */

    int64_t strength, warship_upkeep, troop_berths, training;
    uint32_t ships[ROLE_LIMIT], queued_ships[ROLE_LIMIT];
    TraitWorth *trait_worths; /* by TraitId, each as it is first asked for */
};

const Accounts *accounts_of(Planner *planner);

/* The jobs at the colony once its queue is built. */
int64_t accounts_planned_jobs(const Planner *planner, const Colony *colony);

/* The worth of a tonne of mining at the site, where `mining_t` is at work already. */
double accounts_ore_worth(Planner *planner, const Site *site, int64_t mining_t);

/* The worth of a colony there: about 1 for a good mine or a world fit to live on. */
double accounts_site_worth(Planner *planner, const Site *site);
