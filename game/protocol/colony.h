/* Colonies and the ground that they stand on. Rates are per year. Any thread. */
#pragma once

#include "game/protocol/design.h"
#include "game/protocol/empire.h"

enum { PROJECT_LIMIT = 16 };

typedef struct {
    int64_t left_t, found_t;
    int32_t accessibility; /* thousandths of a mine's rating that it yields */
} Deposit;

typedef struct {
    double temperature_k, pressure_bar, oxygen_share;
} Climate;

/* A surveyed body. Only the owner of its colony sees the ore go down, and only those who have been
 * in the system since know that its climate has changed. */
typedef struct {
    SystemId system;
    BodyId body;
    Deposit *deposits; /* by Good */
    uint32_t good_count;
    AnomalyId anomaly; /* waiting for its finder's choice, or NO_RECORD */
    double habitability;
    bool is_altered; /* it has this climate, in place of the one in the atlas */
    Climate climate;
    bool is_dated; /* in a snapshot: others mine it, and its ore is as it was on that date */
    OrrTime date;
    Traits traits; /* its features, which a colony there has the good of */
} Site;

/* Buildings and ships are two queues, worked on side by side. */
typedef enum { QUEUE_BUILDINGS, QUEUE_SHIPS, QUEUE_COUNT } QueueKind;
extern const char *const queue_names[];

typedef struct {
    int32_t item; /* a BuildingId or a DesignId */
    int32_t count;
    bool paid;    /* for the one in hand; its minerals come back if it is cancelled */
    int64_t done; /* work on the one in hand */
} Project;

typedef struct {
    Project projects[PROJECT_LIMIT];
    uint32_t count;
    Reason stall;
    Strain strain;
} Queue;

/* A building's rating is multiplied by `staffing` if it needs workers, by the colony's bonus, and
 * by `debt_share`. A mine's is then multiplied by each deposit's accessibility. */
typedef struct {
    int64_t workers, jobs, room, growth;
    double staffing, debt_share;
    int64_t mining_t, refining_t, fuel_store_t;
    int64_t construction, shipbuilding, research;
    int64_t tax, upkeep;
    int64_t defence;   /* strength */
    double lost_share; /* of its output and its tax, to unrest and a blockade */
    int64_t training, garrison;
    int64_t terraforming; /* with no bonus, which comes after the limit that its world sets */
    int32_t own_defence;  /* the percentage that its traits and its ground's add */
    uint32_t basis;       /* colony_basis, when this was worked out */
} ColonyOutput;

typedef struct {
    EmpireId owner;
    SystemId system;
    BodyId body;
    bool is_capital, is_home; /* a home world stays one when it is taken */
    OrrTime founded;
    /* These four are by Good. */
    int64_t *stock;   /* stock[GOOD_PEOPLE] is the population */
    int64_t *target;  /* freighters bring stock up to this, and take only what is over */
    int64_t *mined_t; /* in a year */
    bool *is_by_hand; /* its target was set, and is not the role's */
    int32_t *buildings;
    uint32_t good_count, building_count;
    Queue queues[QUEUE_COUNT];
    ColonyOutput output;
    int64_t ore_ahead_t; /* what its mines will bring out in the years that a deal lasts */
    Reason mining_stall, refining_stall;
    EmpireId blockader; /* or NO_EMPIRE */
    int32_t blockade_days;
    int64_t troops;
    double unrest;    /* from 1, when it is taken, to 0 */
    bool is_occupied; /* it needs a garrison, or goes back to `claimant` */
    EmpireId claimant;
    int32_t unguarded_days;
    ColonyRole role;       /* or NO_RECORD */
    bool role_is_chosen;   /* else it takes whichever suits it best */
    bool has_own_governor; /* for its buildings: this one, whatever the empire's is */
    Automation governor;
    Traits traits;
} Colony;

static inline Place colony_place(const Colony *colony)
{
    return place_at(PLACE_BODY, colony->system, colony->body);
}

static inline Place site_place(const Site *site)
{
    return place_at(PLACE_BODY, site->system, site->body);
}
