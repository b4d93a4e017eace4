/* The numbers of the campaign, as read from mods: buildings, ship components, technologies,
 * anomalies, empires and the start. Immutable, so any thread. Rates are per year, and every field
 * is described in the tables of rules_fields.c. */
#pragma once

#include "game/content/atlas.h"

#include <orrery/date.h>
#include <orrery/mods.h>

enum {
    BUILDING_LIMIT = 24,
    TECH_LIMIT = 256,
    DESIGN_PART_LIMIT = 14,
    PREREQUISITE_LIMIT = 4,
    CHOICE_LIMIT = 3,
    TEXT_SIZE = 320
};

/* Places in the arrays of Rules. */
typedef int32_t BuildingId, PartId, TechId, AnomalyId;
#define NO_RECORD (-1)

/* What a colony stocks and a freighter carries: tonnes, or a number of people. Minerals first. */
typedef enum {
    GOOD_IRON,
    GOOD_SILICON,
    GOOD_RARE_EARTHS,
    GOOD_DEUTERIUM,
    GOOD_FUEL,
    GOOD_PEOPLE,
    GOOD_COUNT
} Good;
enum { MINERAL_COUNT = GOOD_FUEL };

/* What technologies and difficulty add to, in percent. */
typedef enum {
    BONUS_MINING,
    BONUS_REFINING,
    BONUS_CONSTRUCTION,
    BONUS_SHIPBUILDING,
    BONUS_RESEARCH,
    BONUS_GROWTH,
    BONUS_HOUSING,
    BONUS_TAX,
    BONUS_SURVEY,
    BONUS_DEFENCE,
    BONUS_COUNT
} Bonus;

/* The guns of a ship, a fleet or a defence base. Damage and interceptions are per round. */
typedef struct {
    int64_t beam_damage, beam_range_km;
    int64_t launchers, missile_damage, missile_range_km;
    int64_t interceptions;
} Weapons;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    TechId tech;
    int64_t cost_t[MINERAL_COUNT], work, upkeep, workers;
    int64_t mining_t, refining_t, fuel_store_t, construction, shipbuilding, research, housing;
    int64_t armour; /* above 0 for a defence */
    Weapons weapons;
} BuildingDef;

/* Each comment says what PartDef.rating measures. */
typedef enum {
    PART_ENGINE,         /* thrust: a ship's speed in km/s is its thrust over its mass in kt */
    PART_TANK,           /* tonnes of fuel */
    PART_HOLD,           /* tonnes of cargo */
    PART_COLONY_POD,     /* settlers */
    PART_ORE_SENSOR,     /* survey work per day, on bodies */
    PART_GRAVITY_SENSOR, /* survey work per day, on points */
    PART_PASSIVE_SENSOR, /* sensitivity */
    PART_ACTIVE_SENSOR,  /* unused: it sees everything within range_km */
    PART_BEAM,           /* damage per round */
    PART_LAUNCHER,       /* damage of each missile */
    PART_MAGAZINE,       /* missiles */
    PART_POINT_DEFENCE,  /* shots at missiles per round */
    PART_SHIELD,         /* damage stopped; it recharges */
    PART_ARMOUR,         /* damage stopped; it must be repaired */
    PART_KIND_COUNT
} PartKind;

/* A ship component: "components" in data and on screen. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
    PartKind kind;
    int32_t tier;
    TechId tech;
    int64_t mass_t, cost_t[MINERAL_COUNT];
    int64_t rating, range_km, burn_kg_per_au, signature;
} PartDef;

typedef struct {
    PartId component;
    int32_t count;
} DesignPart;

/* A preset design, which every empire starts with. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
    DesignPart parts[DESIGN_PART_LIMIT];
    uint32_t part_count;
    int32_t at_start; /* ships of it */
} PresetDef;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
} LineDef;

/* What it unlocks is said by the `tech` of buildings and components. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    int32_t line; /* in Rules.lines */
    int64_t cost;
    TechId after[PREREQUISITE_LIMIT];
    uint32_t after_count;
    int32_t bonus[BONUS_COUNT];
    bool opens_gates;
} TechDef;

typedef struct {
    char label[NAME_SIZE];
    int64_t money, research;
    int64_t ore_t[MINERAL_COUNT]; /* added to the body's deposits */
    int32_t accessibility;        /* added to each deposit's, in thousandths */
    int32_t bonus[BONUS_COUNT];
    bool surveys_points; /* every point in the system */
} AnomalyChoice;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    AnomalyChoice choices[CHOICE_LIMIT];
    uint32_t choice_count;
} AnomalyDef;

/* Each leaning runs from 0 to 1. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    double aggression, expansion, science;
} TemperamentDef;

/* The first is the player's. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
    double colour[3];
    int32_t temperament;
} EmpireDef;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    int32_t rival_bonus[BONUS_COUNT];
} DifficultyDef;

typedef struct {
    BuildingId building;
    int32_t count;
} BuildingCount;

typedef struct {
    int32_t year;
    char home[ID_SIZE]; /* a body of Sol */
    int32_t systems, rivals, difficulty;
    int64_t money, population, room;
    int64_t stock_t[MINERAL_COUNT], fuel_t, ore_t[MINERAL_COUNT];
    int32_t accessibility[MINERAL_COUNT];
    BuildingCount buildings[BUILDING_LIMIT];
    uint32_t building_count;
} StartRules;

typedef struct {
    double nearest_point_au, furthest_point_au, extra_link_share;
    int32_t most_empty_points;
    int64_t ore_t, least_accessibility;
    double ore_chance, richness_by_jumps[4], anomaly_chance;
} GalaxyRules;

typedef struct {
    double ideal_gravity, gravity_tolerance, ideal_temperature_k, temperature_tolerance_k;
    double ideal_pressure_bar, pressure_tolerance, no_oxygen_share, least_habitability;
    int64_t open_room, full_employment_below;
    double worker_share, growth, sheltered_growth_share;
    double tax_per_thousand_workers, money_per_work, ship_upkeep_share, debt_output_share;
    int64_t own_construction;
    BuildingCount outpost[BUILDING_LIMIT];
    uint32_t outpost_count;
} ColonyRules;

typedef struct {
    int64_t hull_t, hull_cost_t[MINERAL_COUNT], people_per_t;
    double empty_tank_speed_share;
    int64_t spool_up_s, transit_s, loading_s, landing_s, repair_s;
    int64_t body_survey_work, point_survey_work;
    double survey_reach_au, survey_least_radius_km, refit_cost_share, guard_radius_au;
    int32_t danger_detour_jumps;
    int64_t depot_fuel_t;
} FleetRules;

typedef struct {
    double range_au; /* at a signature and a sensitivity of 1 */
    int64_t ship_sensitivity, colony_sensitivity, hull_signature, active_signature_factor;
    int32_t memory_days, danger_days;
} SensorRules;

typedef struct {
    int64_t round_s, missile_speed_km_s, reload_rounds, lull_rounds, longest_rounds, rest_s;
    int64_t draw_days;
    double point_blank_hit_chance, far_hit_chance, interception_chance, shield_recharge_share;
    int64_t tonnes_per_hit_point;
    int32_t blockade_days;
} CombatRules;

typedef struct {
    int32_t gates, gates_to_win, gate_years, last_year, truce_years;
    int32_t colony_score, tech_score, gate_score;
    int64_t workers_per_point, buildings_per_point, strength_per_point;
} VictoryRules;

/* What rivals and governors decide by. */
typedef struct {
    int32_t brisk_turns, slow_turns;
    double horizon_years, fuel_margin, task_days;

    double jump_worth, bodies_worth, bodies_halving, survey_ships;
    int32_t picket_days;

    int32_t items_ahead;
    double urgency, least_load_share, backlog_years, freighters_for_colony, stock_years;
    int64_t depot_fuel_t;
    double fills_a_year;

    double least_payback, batch_days, construction_worth, construction_for_tax;
    double outpost_construction, research_worth, research_for_tax, shipbuilding_for_tax;
    double shipyard_duty, defence_building_worth, fortification;

    double ore_worth, living_worth;
    int64_t outpost_mining_t;
    double foothold_worth, long_haul_days, colonies_wanted, least_site_worth;

    double bonus_worth[BONUS_COUNT], component_worth[PART_KIND_COUNT], building_tech_worth;
    double gate_tech_worth;

    double navy_share, savings_share, arming_years, parity, missile_taste, engine_share;
    double warship_range_au, warship_years, salvos, refit_gain, refit_years;

    double threat_spread, worth_spread, supply_spread, wariness;
    int32_t alarm_days;
    double attack_odds, relief_share, capital_worth, defence_worth, raid_worth;
    int32_t raiders;
    double gate_worth;

    double first_war_years, calm_years, spare_capitals_years, war_odds, calm_odds, least_prize;
    double last_chance_years, war_years, rest_years, hopeless_odds, hopeless_score;
} Doctrine;

typedef struct {
    char id[ID_SIZE];
    StartRules start;
    GalaxyRules galaxy;
    ColonyRules colonies;
    FleetRules fleets;
    SensorRules sensors;
    CombatRules combat;
    VictoryRules victory;
    Doctrine ai;
} Campaign;

OrrTime campaign_start(const Campaign *campaign);

/* What a mod now calls something that older saves know by another name. */
typedef struct {
    char id[ID_SIZE];
    uint32_t kind; /* in rename_kinds */
    char from[PATH_SIZE], to[PATH_SIZE];
} RenameDef;

extern const char *const rename_kinds[];

typedef struct Rules {
    const OrrMods *mods; /* that they were read from, and whose scripts go with them */
    Campaign campaign;
    const BuildingDef *buildings;
    const PartDef *parts;
    const PresetDef *presets;
    const LineDef *lines;
    const TechDef *techs;
    const AnomalyDef *anomalies;
    const TemperamentDef *temperaments;
    const EmpireDef *empires;
    const DifficultyDef *difficulties;
    const RenameDef *renames;
    uint32_t building_count, part_count, preset_count, line_count, tech_count, anomaly_count;
    uint32_t temperament_count, empire_count, difficulty_count, rename_count;
} Rules;

/* The word for each value in data and in the keys of strings, then NULL. */
extern const char *const good_names[], *const mineral_names[], *const bonus_names[],
                                                                   *const part_kind_names[];

extern const OrrFieldTable weapons_fields, design_part_fields;

/* The result lives in `arena`. */
ORR_NODISCARD const Rules *rules_load(const OrrMods *mods, OrrArena *arena, OrrError *error);
