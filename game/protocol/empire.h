/* What belongs to an empire as a whole, and its chart of the jump network. Any thread. */
#pragma once

#include "game/protocol/market.h"
#include "game/protocol/traits.h"

enum { RESEARCH_QUEUE_LIMIT = 32, STOPS_KEPT = 6 };

/* The player can hand the first five to a governor, and a mind any. A rival's AI has them all. */
typedef enum {
    AREA_SURVEY,
    AREA_FREIGHT,
    AREA_BUILDING,
    AREA_RESEARCH,
    AREA_MILITARY,
    AREA_SETTLING,
    AREA_DIPLOMACY,
    AREA_COUNT
} Area;
enum { GOVERNOR_COUNT = AREA_DIPLOMACY, PLANNED_SITE_LIMIT = 8 };

typedef enum { AUTOMATION_MANUAL, AUTOMATION_SUGGEST, AUTOMATION_AUTO } Automation;

typedef enum { RELATION_UNMET, RELATION_PEACE, RELATION_WAR, RELATION_TRUCE } Relation;

/* Takes effect at the next midnight. A truce begins once both sides offer it, and turns to peace
 * when it runs out. An ultimatum turns to war if it runs out with trespassers still in sight. */
typedef enum {
    GESTURE_NONE,
    GESTURE_WAR,
    GESTURE_TRUCE,
    GESTURE_SURRENDER,
    GESTURE_ULTIMATUM
} Gesture;

/* The reason that comes with a declaration. A command can give those up to CAUSE_SCORE. */
typedef enum {
    CAUSE_NONE,
    CAUSE_WEAKNESS,
    CAUSE_GATE,
    CAUSE_COUNTDOWN,
    CAUSE_SCORE,
    CAUSE_ALLY,
    CAUSE_DEAL,
    CAUSE_TRESPASS,
    CAUSE_COUNT
} WarCause;

/* Passage is what one empire gives the other's warships. The rest bind both. */
typedef enum { PACT_PASSAGE, PACT_NON_AGGRESSION, PACT_DEFENCE, PACT_COUNT } Pact;

typedef struct {
    bool is_set;
    OrrTime date;
} Deadline;

/* Another empire's armed ships that are in sight within one's borders, with no right to be. */
typedef struct {
    int64_t strength; /* 0 for none */
    SystemId system;  /* of the strongest */
    int32_t days;
} Trespass;

enum { DESIGN_SET_WORDS = 4 };

typedef struct {
    Relation relation;
    OrrTime since;
    Gesture gesture;                           /* ours to them, while it stands */
    WarCause cause;                            /* of that, if it is war */
    int64_t strength_lost, strength_destroyed; /* in this war */
    Deadline notice;                           /* either has declared war, and fire opens then */
    Deadline ultimatum;                        /* ours to them */
    Deadline pacts[PACT_COUNT];
    Deadline last_offer;                      /* ours to them */
    Trespass trespass;                        /* theirs */
    double opinion[FEELING_COUNT];            /* ours of them */
    uint64_t known_designs[DESIGN_SET_WORDS]; /* a bit for each of theirs */
} Stand;

/* What an empire lets those that it has met know, so that they can deal with it. The sets have a
 * bit for each empire and are always true; the rest is as of the last thirtieth day. */
typedef struct {
    uint64_t met, enemies, allies,
        bound;     /* enemies include those under notice; bound is by a truce or a pact */
    int64_t purse; /* the money that it could spare */
    uint32_t systems_known;
    double industry_share; /* of the most that it has had */
    int64_t *market_t;     /* by Good: its capital's stock, roughly */
    uint32_t good_count;
} Bulletin;

typedef struct {
    int64_t colonies, workers, buildings, techs, fleet, gates, total;
} Score;

/* Per year, as of the last midnight. */
typedef struct {
    int64_t tax, building_upkeep, ship_upkeep, research;
} Budget;

/* One thing that makes an empire better or worse at something. */
typedef struct {
    ModifierId kind;
    int32_t percent;
    char source[RECORD_KEY_SIZE]; /* as in Name: "technologies.ore-sorting", or "mods.my-mod" */
} Modifier;

/* How near an empire is to a victory that a script declares. It wins at 1. */
typedef struct {
    char victory[SCRIPT_NAME_SIZE];
    double share;
} Progress;

typedef struct Empire {
    EmpireId id;
    Name name;
    double colour[3];
    int32_t temperament;
    bool run_by_ai, defeated;
    bool keeps_log;     /* and samples for its plots */
    bool is_faction;    /* it owns things, but is not in the race to win, and needs no capital */
    bool is_hostile;    /* a faction that is always at war */
    bool is_stationary; /* one whose fleets stay put, and harm only warships that come near */
    Place capital;
    Automation automation[AREA_COUNT];
    Place
        planned_sites[PLANNED_SITE_LIMIT]; /* for the colony ships that it launches next, in turn */
    uint32_t planned_site_count;
    char mind[SCRIPT_NAME_SIZE]; /* the script that plays it, if one does */

    int64_t money;
    Budget budget;
    Trading trading;
    int32_t *bonus;      /* by ModifierId: the percentages in all */
    Modifier *modifiers; /* where they came from. A save of 0.1.0 does not say */
    uint32_t bonus_count, modifier_count;
    Traits traits; /* what they give is in those two */

    bool *techs;                     /* by TechId */
    uint32_t tech_total, tech_count; /* how many there are, and how many are known */
    TechId research_queue[RESEARCH_QUEUE_LIMIT];
    uint32_t research_count;
    int64_t research_points; /* towards whichever is first; none is lost between technologies */
    bool can_claim_gates;

    Stand *stands;
    uint32_t empire_count;
    Score score;
    uint32_t colony_count; /* as of the last midnight, as the score is */
    OrrTime gate_victory;  /* when its countdown ends, or ORR_NEVER */
    Progress *progress;
    uint32_t progress_count;
    Bulletin bulletin;
    int64_t any_yard_t; /* its shipyards build this much whatever the rules say */
    /* The latest dates, in no order, on which news that it had not asked for stopped its clock. */
    OrrTime stops[STOPS_KEPT];
    uint32_t stop_count;
} Empire;

/* What one empire knows of one system's place in the network. */
typedef struct {
    bool visited;
    SystemId links[POINT_LIMIT];   /* where each point leads, once flown; else NO_SYSTEM */
    uint8_t arrivals[POINT_LIMIT]; /* the point at the far end */
    int64_t danger;                /* enemy strength lately seen there */
    BodyId depot, shipyard; /* its colonies there with fuel and with a shipyard, or NO_BODY */
    uint64_t holder;        /* the bit of the other empire that lately seemed to own it, or 0 */
} Chart;

extern const char *const area_names[], *const automation_names[], *const relation_names[],
                                                                      *const gesture_names[],
                                                                          *const war_cause_names[],
                                                                              *const pact_names[];

/* It decides everything through code, and nobody is there to be asked. */
static inline bool empire_plays_itself(const Empire *empire)
{
    return empire->run_by_ai || empire->mind[0];
}

/* NO_RECORD counts as known, and NEVER_KNOWN does not. */
static inline bool empire_knows(const Empire *empire, TechId tech)
{
    return tech < 0 ? tech == NO_RECORD : empire->techs[tech];
}

static inline bool empire_contends(const Empire *empire)
{
    return !empire->defeated && !empire->is_faction;
}

static inline bool empire_at_war(const Empire *empire, EmpireId other)
{
    return empire->stands[other].relation == RELATION_WAR;
}

/* At war, or about to be. */
static inline bool stand_is_hostile(const Stand *stand)
{
    return stand->relation == RELATION_WAR || stand->notice.is_set;
}

static inline bool stand_gives_passage(const Stand *stand)
{
    return stand->pacts[PACT_PASSAGE].is_set || stand->pacts[PACT_DEFENCE].is_set;
}

/* Whether our warships would trespass in the other's systems. */
static inline bool stand_closes_border(const Stand *ours, bool has_passage)
{
    return !has_passage && !stand_is_hostile(ours);
}

static inline double opinion_total(const double opinion[FEELING_COUNT])
{
    double total = 0;
    for (Feeling feeling = 0; feeling < FEELING_COUNT; feeling++)
        total += opinion[feeling];
    return total;
}

/* 1.25 for a bonus of 25. */
static inline double bonus_factor(int64_t percent)
{
    return (double)(percent > -99 ? 100 + percent : 1) / 100;
}

static inline double empire_bonus(const Empire *empire, ModifierId bonus)
{
    return bonus_factor(empire->bonus[bonus]);
}

/* A bit for each Area whose governor is set to `automation`. */
static inline uint32_t empire_areas(const Empire *empire, Automation automation)
{
    uint32_t areas = 0;
    for (uint32_t area = 0; area < AREA_COUNT; area++)
        areas |= (uint32_t)(empire->automation[area] == automation) << area;
    return areas;
}

/* Its turn among the planned sites, or their count. */
static inline uint32_t empire_planned_site(const Empire *empire, Place site)
{
    uint32_t turn = 0;
    while (turn < empire->planned_site_count && !place_equal(empire->planned_sites[turn], site))
        turn++;
    return turn;
}

static inline bool empire_plans_site(const Empire *empire, Place site)
{
    return empire_planned_site(empire, site) < empire->planned_site_count;
}
