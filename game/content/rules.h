/* The rules of a campaign, as read from mods: its numbers, and all of its records. Immutable, so
 * any thread. Rates are per year, and the tables of rules_campaign.c describe every number. */
#pragma once

#include "game/content/language.h"
#include "game/content/records.h"

#include <orrery/date.h>
#include <orrery/mods.h>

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

extern const char *const feeling_names[];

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

/* The words that scripts' declarations took from the strings, which need no keys of their own. */
typedef struct PhrasedWords {
    const char *text; /* within its record */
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

/* The result lives in `arena`. `language` is a code, or NULL for English. */
ORR_NODISCARD Rules *rules_load(const OrrMods *mods, const char *language, OrrArena *arena,
                                OrrError *error);
