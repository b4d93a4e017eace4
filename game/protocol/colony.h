/* Colonies and the ground that they stand on. Rates are per year. Any thread. */
#pragma once

#include "game/protocol/design.h"

enum { PROJECT_LIMIT = 16 };

typedef struct {
    int64_t left_t, found_t;
    int32_t accessibility; /* thousandths of a mine's rating that it yields */
} Deposit;

/* A surveyed body. Only the owner of its colony sees the ore go down. */
typedef struct {
    SystemId system;
    BodyId body;
    Deposit deposits[MINERAL_COUNT];
    double habitability;
    AnomalyId anomaly; /* waiting for its finder's choice, or NO_RECORD */
} Site;

/* Buildings and ships are two queues, worked on side by side. */
typedef enum { QUEUE_BUILDINGS, QUEUE_SHIPS, QUEUE_COUNT } QueueKind;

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
} Queue;

/* A building's rating is multiplied by `staffing` if it needs workers, by the empire's bonus, and
 * by `debt_share`. A mine's is then multiplied by each deposit's accessibility. */
typedef struct {
    int64_t workers, jobs, room, growth;
    double staffing, debt_share;
    int64_t mining_t, mined_t[MINERAL_COUNT], refining_t, fuel_store_t;
    int64_t construction, shipbuilding, research;
    int64_t tax, upkeep;
    int64_t defence; /* strength */
} ColonyOutput;

typedef struct {
    EmpireId owner;
    SystemId system;
    BodyId body;
    bool is_capital, is_home; /* a home world stays one when it is taken */
    OrrTime founded;
    int64_t stock[GOOD_COUNT];  /* stock[GOOD_PEOPLE] is the population */
    int64_t target[GOOD_COUNT]; /* freighters bring stock up to this, and take only what is over */
    int32_t buildings[BUILDING_LIMIT];
    Queue queues[QUEUE_COUNT];
    ColonyOutput output;
    Reason mining_stall, refining_stall;
    EmpireId blockader; /* or NO_EMPIRE */
    int32_t blockade_days;
} Colony;

extern const OrrFieldTable deposit_fields, site_fields, colony_fields;

static inline Place colony_place(const Colony *colony)
{
    return place_at(PLACE_BODY, colony->system, colony->body);
}

static inline Place site_place(const Site *site)
{
    return place_at(PLACE_BODY, site->system, site->body);
}

/* Each from 0 to 1; `total` is their product, or 0 where people can live only in habitats. */
typedef struct {
    double gravity, temperature, air, total;
} Habitability;

Habitability colony_habitability(const Rules *rules, const Body *body);

ColonyOutput colony_output(const Rules *rules, const Empire *empire, const Colony *colony,
                           const Site *site);

/* The weapons of all its defences. The defence bonus adds to their damage, and to their armour. */
Weapons colony_weapons(const Rules *rules, const Empire *empire, const Colony *colony);

/* Minerals and money are paid when work on one begins. */
typedef struct {
    const int64_t *minerals_t;
    int64_t work, money;
} ProjectCost;

/* `designs` are the owner's. */
ProjectCost colony_project_cost(const Rules *rules, const Design *designs, QueueKind queue,
                                int32_t item);
