/* The numbers of the campaign, as read from mods: goods, buildings, ship components, technologies,
 * anomalies, empires and the start. Immutable, so any thread. Rates are per year, and every field
 * is described in the tables of rules_fields.c. */
#pragma once

#include "game/content/declared.h"
#include "game/content/language.h"

#include <orrery/date.h>
#include <orrery/mods.h>

enum {
    GOOD_LIMIT = 80,
    FIGURE_LIMIT = 64,
    MODIFIER_LIMIT = 64,
    PART_KIND_LIMIT = 64,
    ROLE_LIMIT = 16,
    BUILDING_LIMIT = 512,
    TECH_LIMIT = 8192,
    DESIGN_PART_LIMIT = 64,
    PREREQUISITE_LIMIT = 4,
    CHOICE_LIMIT = 3,
    CHARACTER_LIMIT = 4,
    VICTORY_LIMIT = 63,
    EMPIRE_LIMIT = 64
};

/* Places in the arrays of Rules. */
typedef int32_t Good, FigureId, ModifierId, PartKind, Role, ColonyRole, Victory;
typedef int32_t BuildingId, PartId, TechId, AnomalyId, TraitId;
#define NO_RECORD (-1)
#define NEVER_KNOWN (-2) /* the TechId of what is hidden */

/* 0 for none, and else its record's place from 1. */
typedef int32_t Scenario;

/* The records that the rules know by their place. Each kind starts with these, in this order, and
 * mods add theirs after. */
enum { GOOD_FUEL, GOOD_PEOPLE, FIRST_MINERAL };
enum {
    MODIFIER_MINING,
    MODIFIER_REFINING,
    MODIFIER_CONSTRUCTION,
    MODIFIER_SHIPBUILDING,
    MODIFIER_RESEARCH,
    MODIFIER_GROWTH,
    MODIFIER_HOUSING,
    MODIFIER_TAX,
    MODIFIER_SURVEY,
    MODIFIER_DEFENCE,
    MODIFIER_UPKEEP,
    MODIFIER_SHIP_UPKEEP,
    MODIFIER_WORKERS,
    MODIFIER_TRAINING,
    MODIFIER_HABITABILITY,
    MODIFIER_OPINION,
    MODIFIER_TERRAFORMING,
    MODIFIER_MARKET_FEE,
    MODIFIER_HURRY_COST,
    MODIFIER_FUEL_BURN,
    MODIFIER_SENSORS,
    MODIFIER_UNREST,
    MODIFIER_DAMAGE,
    MODIFIER_PROTECTION,
    FIRST_MODDED_MODIFIER
};
enum {
    FIGURE_THRUST, /* a ship's speed in km/s is this over its mass in kt */
    FIGURE_BURN,
    FIGURE_TANK,
    FIGURE_HOLD,
    FIGURE_SETTLERS,
    FIGURE_ORE_SURVEY,
    FIGURE_GRAVITY_SURVEY,
    FIGURE_SIGNATURE,
    FIGURE_SENSITIVITY,
    FIGURE_ACTIVE_RANGE,
    FIGURE_BEAM_DAMAGE,
    FIGURE_BEAM_RANGE,
    FIGURE_LAUNCHERS,
    FIGURE_SALVO_DAMAGE,
    FIGURE_MISSILE_RANGE,
    FIGURE_MAGAZINE,
    FIGURE_INTERCEPTIONS,
    FIGURE_SHIELD,
    FIGURE_ARMOUR,
    FIGURE_GUN_DAMAGE,
    FIGURE_GUN_RANGE,
    FIGURE_POWER,
    FIGURE_POWER_DRAW,
    FIGURE_TROOPS,
    FIRST_MODDED_FIGURE
};
enum {
    PART_ENGINE,
    PART_TANK,
    PART_HOLD,
    PART_COLONY_POD,
    PART_ORE_SENSOR,
    PART_GRAVITY_SENSOR,
    PART_PASSIVE_SENSOR,
    PART_ACTIVE_SENSOR,
    PART_BEAM,
    PART_LAUNCHER,
    PART_MAGAZINE,
    PART_POINT_DEFENCE,
    PART_SHIELD,
    PART_ARMOUR,
    PART_GUN,
    PART_REACTOR,
    PART_TROOP_BAY,
    FIRST_MODDED_PART_KIND
};
enum {
    ROLE_SCOUT,
    ROLE_FREIGHTER,
    ROLE_SURVEY,
    ROLE_COLONY,
    ROLE_WARSHIP,
    ROLE_TROOPSHIP,
    FIRST_MODDED_ROLE
};
enum { VICTORY_NONE, VICTORY_GATES, VICTORY_CONQUEST, VICTORY_SCORE, FIRST_MODDED_VICTORY };

/* What a colony stocks and a freighter carries: tonnes, or a number of people. Every array of
 * goods or of minerals is indexed by Good. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
    double colour[3];
    bool in_deposits;     /* of a mineral */
    int32_t refined_from; /* of fuel: a Good, or NO_RECORD */
} GoodDef;

/* What technologies, anomalies, difficulties and scripts add to, in percent. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
} ModifierDef;

/* Something that components give a ship. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    bool takes_best; /* of its components, and of a fleet's ships; else they add up */
    bool diminishes; /* the sum never reaches twice the best */
} FigureDef;

/* What a ship is for. A design takes the highest rank among its components, and a fleet among its
 * ships. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
    int32_t rank;
} RoleDef;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
    double colour[3];
    FigureId rating, range_km, count; /* what a component's own go to, or NO_RECORD */
    Role role;
    bool is_military, is_outside;
} PartKindDef;

typedef enum {
    GOAL_GATES,
    GOAL_LAST_STANDING,
    GOAL_LAST_YEAR,
    GOAL_SCORE,
    GOAL_MONEY,
    GOAL_COLONIES,
    GOAL_TECHNOLOGIES,
    GOAL_PROGRESS /* a script's, which data cannot name */
} Goal;

typedef struct {
    char id[SCRIPT_NAME_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    Goal goal;
    int64_t at_least;
    bool enabled;
} VictoryDef;

typedef enum { WEAPON_BEAM, WEAPON_GUN, WEAPON_MISSILE, WEAPON_COUNT } Weapon;

/* Why one empire thinks well or ill of another. Each has the string "feeling.<name>". */
typedef enum {
    FEELING_TRESPASS,
    FEELING_BROKEN_WORD,
    FEELING_WAR,
    FEELING_BORDER,
    FEELING_LEADER,
    FEELING_COMMON_ENEMY,
    FEELING_TRADE,
    FEELING_DEEDS,  /* what scripts add, for or against */
    FEELING_REPUTE, /* the other's modifier "opinion" */
    FEELING_COUNT
} Feeling;

extern const char *const weapon_names[], *const feeling_names[];

/* Of a ship, a fleet or a defence base. Damage and interceptions are per round. */
typedef struct {
    int64_t beam_damage, beam_range_km;
    int64_t launchers, missile_damage, missile_range_km;
    int64_t interceptions;
    int64_t gun_damage, gun_range_km;
} Weapons;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE], effect[LABEL_SIZE];
    bool hidden;
    TechId tech;
    int64_t cost_t[GOOD_LIMIT], work, upkeep, workers;
    int64_t mining_t, refining_t, fuel_store_t, construction, shipbuilding, research, housing;
    int64_t yard_t, training, garrison, terraforming;
    int64_t throw_t; /* above 0 for a mass driver */
    double throw_km_s;
    int64_t armour; /* above 0 for a defence */
    Weapons weapons;
} BuildingDef;

/* A ship component: "components" in data and on screen. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    bool hidden;
    PartKind kind;
    int32_t tier;
    TechId tech;
    int64_t mass_t, cost_t[GOOD_LIMIT];
    int64_t rating, range_km, burn_kg_per_au, signature;
    int64_t figures[FIGURE_LIMIT]; /* once loaded, with the four above added in */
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
    bool hidden;
} PresetDef;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
} LineDef;

typedef struct {
    double aggression, expansion, science;
} Appeal;

/* What it unlocks is said by the `tech` of buildings and components. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    int32_t line; /* in Rules.lines */
    int64_t cost;
    TechId after[PREREQUISITE_LIMIT];
    uint32_t after_count;
    int32_t bonus[MODIFIER_LIMIT];
    bool opens_gates;
    char effect[TEXT_SIZE];              /* the rule that it changes, which a script carries out */
    TechId excludes[PREREQUISITE_LIMIT]; /* once loaded, with those that exclude it */
    uint32_t exclude_count;
    bool found_only;
    double worth; /* to the AI; below 0 where that follows from what it gives */
    Appeal appeal;
    TraitId suits[PREREQUISITE_LIMIT];
    uint32_t suit_count;
} TechDef;

typedef struct {
    char label[LABEL_SIZE];
    int64_t money, research;
    int64_t ore_t[GOOD_LIMIT]; /* added to the body's deposits */
    int32_t accessibility;     /* added to each deposit's, in thousandths */
    int32_t bonus[MODIFIER_LIMIT];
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
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    double colour[3];
    int32_t temperament;
    char emblem[TEXT_SIZE], voice[ID_SIZE];
    TraitId traits[CHARACTER_LIMIT], home_trait;
    uint32_t trait_count;
} EmpireDef;

/* An owner that is not in the race to win. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    double colour[3];
    bool hostile, stationary, dispensable;
} FactionDef;

typedef struct ScenarioDef ScenarioDef;
typedef struct NameListDef NameListDef;
typedef struct LessonDef LessonDef;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    int32_t rival_bonus[MODIFIER_LIMIT];
} DifficultyDef;

typedef struct {
    BuildingId building;
    int32_t count;
} BuildingCount;

typedef struct {
    int32_t year;
    char home[ID_SIZE], backdrop[ID_SIZE]; /* bodies of Sol */
    int32_t systems, rivals, difficulty;
    int64_t money, population, room;
    int64_t stock_t[GOOD_LIMIT], fuel_t, ore_t[GOOD_LIMIT];
    int32_t accessibility[GOOD_LIMIT];
    BuildingCount buildings[BUILDING_LIMIT];
    uint32_t building_count;
} StartRules;

typedef struct {
    double nearest_point_au, furthest_point_au, extra_link_share;
    int32_t most_empty_points;
    int64_t ore_t, least_accessibility;
    double ore_chance, richness_by_jumps[4], anomaly_chance;
    int32_t most_features;
} GalaxyRules;

typedef struct {
    double ideal_gravity, gravity_tolerance, ideal_temperature_k, temperature_tolerance_k;
    double ideal_pressure_bar, pressure_tolerance, no_oxygen_share, least_habitability;
    int64_t open_room, full_employment_below;
    double worker_share, growth, sheltered_growth_share;
    double tax_per_thousand_workers, money_per_work, ship_upkeep_share, debt_output_share;
    int64_t own_construction;
    int64_t reload_days, longest_throw_days, least_packet_t; /* of mass drivers */
    double catch_km_s;
    double work_per_k, work_for_air, work_for_oxygen, most_terraforming; /* to terraform */
    double least_air_gravity, living_oxygen_share;
    BuildingCount outpost[BUILDING_LIMIT];
    uint32_t outpost_count;
} ColonyRules;

typedef struct {
    int64_t hull_t, hull_cost_t[GOOD_LIMIT], people_per_t;
    double empty_tank_speed_share;
    int64_t spool_up_s, transit_s, loading_s, landing_s, repair_s;
    int64_t body_survey_work, point_survey_work;
    double survey_reach_au, survey_least_radius_km, refit_cost_share, guard_radius_au;
    int32_t danger_detour_jumps;
    int64_t depot_fuel_t, yard_t;
    double power_per_thrust, least_power_share, towed_speed_share;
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
    double on_shields[WEAPON_COUNT], on_armour[WEAPON_COUNT], evaded[WEAPON_COUNT];
    double evasion_mass_t, evasion_speed_km_s, luck, sure_odds;
} CombatRules;

typedef struct {
    int64_t outpost_people, capital_training, capital_garrison;
    double militia_per_thousand_workers, starved_share, blockade_output_share;
    int32_t starving_days, landing_days, revolt_days;
    double garrison_share, unrest_years, unrest_output_share;
    double capitulation_industry_share, capitulation_fleet_share;
} ConquestRules;

typedef struct {
    int32_t notice_days, ultimatum_days, withdrawal_days, offer_days, deal_years, haul_years;
    double forfeit_per_t, lead_share;
    double opinion[FEELING_COUNT], fade_years[FEELING_COUNT];
    double ore_price, passage_worth, chart_worth, pact_worth, war_worth, peace_worth, colony_worth,
        goodwill;
} DiplomacyRules;

typedef struct {
    int32_t opening_days;
    double price, fee, depth_t, common_share, recovery_days;
    double usual_cover_years, elasticity, least_factor, most_factor, drift_days;
    double hurry_price, hurry_depth_days, hurry_recovery_days;
} MarketRules;

typedef struct {
    int32_t gates, gates_to_win, gate_years, last_year, truce_years;
    int32_t colony_score, tech_score, gate_score;
    int64_t workers_per_point, buildings_per_point, strength_per_point;
    int32_t gate_lapse_days, gate_bonus[MODIFIER_LIMIT];
} VictoryRules;

typedef enum { CALLING_GOVERNOR, CALLING_COMMANDER, CALLING_SCIENTIST, CALLING_COUNT } Calling;

typedef struct {
    int32_t first_year, most[CALLING_COUNT], colonies_per_governor, warships_per_commander;
    double recruit_years, flaw_chance;
    int32_t youngest, oldest, retiring_age, retiring_spread, old_age, service_years;
    double death_chance, death_doubling_years, battle_death_chance;
    int32_t most_traits, travel_days, term_years[CALLING_COUNT], notable_renown;
    double worth[MODIFIER_LIMIT];
} PeopleRules;

/* What rivals and governors decide by. */
typedef struct {
    int32_t brisk_turns, slow_turns, systems_in_mind;
    double horizon_years, fuel_margin, task_days;

    double jump_worth, bodies_worth, bodies_halving, survey_ships;
    int32_t picket_days;

    int32_t items_ahead;
    double urgency, least_load_share, backlog_years, freighters_for_colony, stock_years;
    int64_t depot_fuel_t;
    double fills_a_year, thrown_worth;

    double least_payback, batch_days, construction_worth, construction_for_tax;
    double outpost_construction, research_worth, research_for_tax, shipbuilding_for_tax;
    double shipyard_duty, defence_building_worth, fortification;

    double ore_worth, living_worth, feature_worth, role_worth;
    int64_t outpost_mining_t;
    double foothold_worth, long_haul_days, colonies_wanted, least_site_worth;

    double bonus_worth[MODIFIER_LIMIT], component_worth[PART_KIND_LIMIT], building_tech_worth;
    double gate_tech_worth, branch_whim, suited_worth;
    double reserve_years, hurry_worth, bought_ore_worth;

    double navy_share, savings_share, arming_years, parity, missile_taste, engine_share;
    double warship_range_au, warship_years, salvos, refit_gain, refit_years;

    double threat_spread, worth_spread, supply_spread, wariness;
    int32_t alarm_days;
    double attack_odds, relief_share, capital_worth, defence_worth, raid_worth;
    int32_t raiders;
    double gate_worth, lair_worth, lair_odds;

    double first_war_years, calm_years, spare_capitals_years, war_odds, calm_odds, least_prize;
    double last_chance_years, war_years, rest_years, hopeless_odds, hopeless_score;
    double war_parity, most_navy_share, landing_odds, troop_share, offer_years, patience_days;
} Doctrine;

typedef struct {
    char id[ID_SIZE];
    StartRules start;
    GalaxyRules galaxy;
    ColonyRules colonies;
    FleetRules fleets;
    SensorRules sensors;
    CombatRules combat;
    ConquestRules conquest;
    DiplomacyRules diplomacy;
    MarketRules market;
    VictoryRules victory;
    PeopleRules people;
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

/* The words that scripts' declarations took from the strings, which need no keys of their own. */
typedef struct PhrasedWords {
    const char *text;
    const struct PhrasedWords *next;
} PhrasedWords;

typedef struct Rules {
    const OrrMods *mods;           /* that they were read from, and whose scripts go with them */
    const Language *language;      /* of every name and description here */
    const struct Library *scripts; /* compiled; NULL until scripts_compile has run */
    const PhrasedWords *phrased;
    Campaign campaign;
    const GoodDef *goods;    /* fuel and people, the minerals, then any others */
    const GoodDef *minerals; /* the part of them from FIRST_MINERAL on */
    const ModifierDef *modifiers;
    const FigureDef *figures;
    const RoleDef *roles;
    const PartKindDef *part_kinds;
    const VictoryDef *victories; /* VICTORY_NONE has a record, which is not enabled */
    const BuildingDef *buildings;
    const PartDef *parts;
    const PresetDef *presets;
    const LineDef *lines;
    const TechDef *techs;
    const AnomalyDef *anomalies;
    const TemperamentDef *temperaments;
    const EmpireDef *empires;
    const DifficultyDef *difficulties;
    const struct ColonyRoleDef *colony_roles;
    const struct StageDef *stages; /* of terraforming */
    const NameListDef *name_lists;
    const LessonDef *lessons;
    const struct TraitDef *traits;
    const struct OriginDef *origins;
    const RenameDef *renames;
    const FactionDef *factions;
    const ScenarioDef *scenarios;
    const SettingDef *settings;
    const StoryDef *stories;
    const LabelDef *actions, *minds, *field_labels;
    const ScriptOrderDef *script_orders;
    const PanelDef *panels;
    const OverlayDef *overlays;
    uint32_t faction_count, scenario_count, setting_count, story_count, action_count, mind_count;
    uint32_t colony_role_count, stage_count;
    uint32_t field_label_count, script_order_count, panel_count, overlay_count;
    uint32_t good_count, mineral_count, modifier_count, figure_count, role_count, part_kind_count;
    uint32_t victory_count, name_list_count, lesson_count;
    uint32_t building_count, part_count, preset_count, line_count, tech_count, anomaly_count;
    uint32_t temperament_count, empire_count, difficulty_count, rename_count;
    uint32_t trait_count, origin_count;
} Rules;

#define FOR_EACH_MINERAL(mineral, rules) /* NOLINTNEXTLINE(bugprone-macro-parentheses) */      \
    for (Good mineral = FIRST_MINERAL; mineral < FIRST_MINERAL + (Good)(rules)->mineral_count; \
         (mineral)++)

/* In the order in which they are listed: fuel and people come last. */
#define FOR_EACH_GOOD(good, rules) /* NOLINTNEXTLINE(bugprone-macro-parentheses) */ \
    for (Good good = FIRST_MINERAL; good != NO_RECORD; (good) = good_after((rules), (good)))

static inline Good good_after(const Rules *rules, Good good)
{
    return good == GOOD_PEOPLE                  ? NO_RECORD
           : good + 1 < (Good)rules->good_count ? good + 1
                                                : GOOD_FUEL;
}

static inline bool good_is_mineral(const Rules *rules, Good good)
{
    return good >= FIRST_MINERAL && good < FIRST_MINERAL + (Good)rules->mineral_count;
}

extern const OrrFieldTable weapons_fields, design_part_fields;

/* The result lives in `arena`. `language` is a code, or NULL for English. */
ORR_NODISCARD Rules *rules_load(const OrrMods *mods, const char *language, OrrArena *arena,
                                OrrError *error);
