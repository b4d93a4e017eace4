/* What data may say about the campaign as a whole. */
#include "game/content/rules_fields.h"

/* clang-format off */
static ORR_FIELDS(building_count_fields, BuildingCount,
    {ORR_FIELD(BuildingCount, building), .refers_to = "buildings", .required = true,
     .doc = "Which building."},
    NUMBER(BuildingCount, count, 0, 1e4, "How many."));

static ORR_FIELDS(start_fields, StartRules,
    NUMBER(StartRules, year, 1800, 3000, "The campaign starts on 1 January of this year."),
    {ORR_FIELD(StartRules, home), .required = true, .doc = "The body of Sol that is the player's home."},
    NUMBER(StartRules, systems, 2, SYSTEM_LIMIT, "Star systems in a quick start."),
    NUMBER(StartRules, rivals, 0, 63, "Rivals in a quick start."),
    {ORR_FIELD(StartRules, difficulty), .refers_to = "difficulties", .required = true,
     .doc = "The difficulty of a quick start."},
    AMOUNT(StartRules, money, "Each empire's treasury."),
    NUMBER(StartRules, population, 1, 1e12, "People on each home world."),
    NUMBER(StartRules, room, 1, 1e12, "People that a home world can hold."),
    MINERALS(StartRules, stock_t, 1e9, "Minerals in stock at home."),
    AMOUNT(StartRules, fuel_t, "Fuel in stock at home."),
    MINERALS(StartRules, ore_t, 1e12, "Ore in the ground at home."),
    MINERALS(StartRules, accessibility, 1000, "The accessibility of that ore, in thousandths."),
    {ORR_FIELD_LIST(StartRules, buildings, building_count), .table = &building_count_fields,
     .doc = "What stands on each home world."});

static ORR_FIELDS(galaxy_fields, GalaxyRules,
    NUMBER(GalaxyRules, nearest_point_au, 0.1, 100, "The least distance of a point from its star."),
    NUMBER(GalaxyRules, furthest_point_au, 0.1, 100, "The greatest."),
    NUMBER(GalaxyRules, extra_link_share, 0, 1, "Links that close loops, for each system."),
    NUMBER(GalaxyRules, most_empty_points, 0, 3, "The most points in a system that turn out to be nothing."),
    NUMBER(GalaxyRules, ore_t, 1, 1e9, "A typical deposit on a body the size of the Earth."),
    NUMBER(GalaxyRules, least_accessibility, 1, 1000, "In thousandths."),
    NUMBER(GalaxyRules, ore_chance, 0, 1, "The chance that a body has each mineral."),
    {ORR_FIELD_ARRAY(GalaxyRules, richness_by_jumps), .min = 0, .max = 100, .required = true,
     .doc = "How rich ore is at 0, 1, 2 and more jumps from the nearest home."},
    NUMBER(GalaxyRules, anomaly_chance, 0, 1, "The chance that a large body hides an anomaly."));

static ORR_FIELDS(colony_rules_fields, ColonyRules,
    NUMBER(ColonyRules, ideal_gravity, 0.01, 10, "With Earth's as 1."),
    NUMBER(ColonyRules, gravity_tolerance, 0.01, 10, "How far from it nobody can live in the open."),
    NUMBER(ColonyRules, ideal_temperature_k, 1, 1000, "The best mean temperature."),
    NUMBER(ColonyRules, temperature_tolerance_k, 1, 1000, "How far from it nobody can live in the open."),
    NUMBER(ColonyRules, ideal_pressure_bar, 0.01, 100, "The best air pressure."),
    NUMBER(ColonyRules, pressure_tolerance, 1.1, 1e6, "The factor from it at which air is of no use."),
    NUMBER(ColonyRules, no_oxygen_share, 0, 1, "What air without oxygen is worth."),
    NUMBER(ColonyRules, least_habitability, 0, 1, "Below this, people live only in habitats."),
    NUMBER(ColonyRules, open_room, 0, 1e12, "People that an ideal world can hold in the open."),
    NUMBER(ColonyRules, full_employment_below, 1, 1e12,
           "Above this population, workers grow only with its fourth root."),
    NUMBER(ColonyRules, worker_share, 0, 1, "The share of a small colony that works."),
    NUMBER(ColonyRules, growth, 0, 1, "Yearly growth on an ideal, empty world."),
    NUMBER(ColonyRules, sheltered_growth_share, 0, 1, "The share of that growth in habitats."),
    NUMBER(ColonyRules, tax_per_thousand_workers, 0, 1e6, "Money a year."),
    NUMBER(ColonyRules, money_per_work, 0, 1e3, "What building anything costs."),
    NUMBER(ColonyRules, ship_upkeep_share, 0, 10, "A ship's yearly upkeep for each unit of its work."),
    NUMBER(ColonyRules, debt_output_share, 0, 1, "What is left of all output while in debt."),
    AMOUNT(ColonyRules, own_construction, "Work a year that any colony does without factories."),
    {ORR_FIELD_LIST(ColonyRules, outpost, outpost_count), .table = &building_count_fields,
     .doc = "What a colony ship unpacks into."});

static ORR_FIELDS(fleet_rules_fields, FleetRules,
    NUMBER(FleetRules, hull_t, 1, 1e6, "The mass of a ship with no components."),
    MINERALS(FleetRules, hull_cost_t, 1e6, "Its cost."),
    NUMBER(FleetRules, people_per_t, 1, 1e4, "Passengers in a tonne of hold."),
    NUMBER(FleetRules, empty_tank_speed_share, 0.01, 1, "The speed that is left without fuel."),
    NUMBER(FleetRules, spool_up_s, 60, 86400,
           "The wait before a jump. No system affects another sooner, so longer runs faster."),
    NUMBER(FleetRules, transit_s, 1, 1e7, "How long a jump takes."),
    NUMBER(FleetRules, loading_s, 1, 1e8, "How long loading, unloading or refuelling takes."),
    NUMBER(FleetRules, landing_s, 1, 1e8, "How long founding a colony takes."),
    NUMBER(FleetRules, repair_s, 1, 1e8, "How long repairing and rearming takes."),
    NUMBER(FleetRules, body_survey_work, 1, 1e6, "Survey work for a body."),
    NUMBER(FleetRules, point_survey_work, 1, 1e6, "Survey work for a point."),
    NUMBER(FleetRules, survey_reach_au, 0, 1e4, "A survey of a system leaves out bodies further out,"),
    NUMBER(FleetRules, survey_least_radius_km, 0, 1e6, "and bodies smaller than this."),
    NUMBER(FleetRules, refit_cost_share, 0, 10, "The share of the new components' cost in a refit."),
    NUMBER(FleetRules, guard_radius_au, 0, 1e3, "How far a guard goes to attack."),
    NUMBER(FleetRules, depot_fuel_t, 1, 1e9, "The fuel that makes a colony worth flying to for it."),
    NUMBER(FleetRules, danger_detour_jumps, 0, 50, "Jumps that a route adds to avoid known danger."));

static ORR_FIELDS(sensor_fields, SensorRules,
    NUMBER(SensorRules, range_au, 1e-6, 100,
           "Passive range is this times the square root of signature times sensitivity."),
    NUMBER(SensorRules, ship_sensitivity, 1, 1e6, "Of a ship with no sensors."),
    NUMBER(SensorRules, colony_sensitivity, 1, 1e6, "Of any colony."),
    NUMBER(SensorRules, hull_signature, 1, 1e6, "Of a ship with no components."),
    NUMBER(SensorRules, active_signature_factor, 1, 1e3, "How much active sensors give a fleet away."),
    NUMBER(SensorRules, danger_days, 1, 1e5, "How long routes avoid a system where an enemy was seen."),
    NUMBER(SensorRules, memory_days, 1, 1e5, "How long a lost contact stays on the map."));

static ORR_FIELDS(combat_fields, CombatRules,
    NUMBER(CombatRules, round_s, 1, 3600, "The length of a round."),
    NUMBER(CombatRules, missile_speed_km_s, 1, 3e5, "The speed of missiles."),
    NUMBER(CombatRules, reload_rounds, 1, 1e3, "Rounds from one salvo to the next."),
    NUMBER(CombatRules, lull_rounds, 1, 1e5, "A battle ends after this many rounds with no shot,"),
    NUMBER(CombatRules, longest_rounds, 1, 1e6, "or after this many in all."),
    NUMBER(CombatRules, rest_s, 1, 1e7, "How long a fleet that breaks off stays out of battle."),
    NUMBER(CombatRules, point_blank_hit_chance, 0, 1, "The share of beam damage that lands close up,"),
    NUMBER(CombatRules, far_hit_chance, 0, 1, "and at the end of the beam's range."),
    NUMBER(CombatRules, interception_chance, 0, 1, "The chance that a shot stops a missile."),
    NUMBER(CombatRules, shield_recharge_share, 0, 1, "The share of a shield that returns each round."),
    NUMBER(CombatRules, tonnes_per_hit_point, 1, 1e6, "The mass that one point of damage breaks."),
    NUMBER(CombatRules, blockade_days, 1, 1e5, "A colony with no defences surrenders after this long."));

static ORR_FIELDS(victory_fields, VictoryRules,
    NUMBER(VictoryRules, gates, 0, 16, "Ancient gates in the galaxy."),
    NUMBER(VictoryRules, gates_to_win, 1, 16, "How many an empire must hold,"),
    NUMBER(VictoryRules, gate_years, 1, 100, "and for how long."),
    NUMBER(VictoryRules, last_year, 1801, 9000, "The best score wins on 1 January of this year."),
    NUMBER(VictoryRules, truce_years, 1, 100, "How long a truce forbids war."),
    NUMBER(VictoryRules, colony_score, 0, 1e5, "Points for each colony."),
    NUMBER(VictoryRules, tech_score, 0, 1e5, "Points for each technology."),
    NUMBER(VictoryRules, gate_score, 0, 1e5, "Points for each gate."),
    NUMBER(VictoryRules, workers_per_point, 1, 1e12, "Workers for one point."),
    NUMBER(VictoryRules, buildings_per_point, 1, 1e9, "Buildings for one point."),
    NUMBER(VictoryRules, strength_per_point, 1, 1e9, "Fleet strength for one point."));

#define SECTION(member, fields, text) \
    {ORR_FIELD(Campaign, member), .table = &(fields), .required = true, .doc = (text)}

ORR_FIELDS(campaign_fields, Campaign,
    {ORR_FIELD(Campaign, id)},
    SECTION(start, start_fields, "How every empire begins."),
    SECTION(galaxy, galaxy_fields, "Jump points, ore and anomalies."),
    SECTION(colonies, colony_rules_fields, "People, work and money."),
    SECTION(fleets, fleet_rules_fields, "Hulls, and how long orders take."),
    SECTION(sensors, sensor_fields, "Seeing and being seen."),
    SECTION(combat, combat_fields, "Battles and blockades."),
    SECTION(victory, victory_fields, "The three ways to win."),
    SECTION(ai, doctrine_fields, "How rivals and governors decide. Later versions will accept each of these fields, but "
            "may give it another effect, or none."));
/* clang-format on */
