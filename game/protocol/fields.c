/* The field tables of the protocol's structs. A member that is added to a struct is added here. */
#include "game/protocol/event.h"
#include "game/protocol/snapshot.h"

#define NOT_NEGATIVE .min = 0, .max = 1e18

/* clang-format off */
ORR_FIELDS(place_fields, Place,
    {ORR_FIELD(Place, kind), .names = place_kind_names},
    {ORR_FIELD(Place, system)},
    {ORR_FIELD(Place, index)},
    {ORR_FIELD(Place, x_au)},
    {ORR_FIELD(Place, y_au)});

ORR_FIELDS(trajectory_fields, Trajectory,
    {ORR_FIELD(Trajectory, from), .table = &orr_vec3_fields},
    {ORR_FIELD(Trajectory, to), .table = &orr_vec3_fields},
    {ORR_FIELD(Trajectory, depart)},
    {ORR_FIELD(Trajectory, dry)},
    {ORR_FIELD(Trajectory, arrive)},
    {ORR_FIELD(Trajectory, dry_share)},
    {ORR_FIELD(Trajectory, anchor)});

ORR_FIELDS(ship_stats_fields, ShipStats,
    {ORR_FIELD(ShipStats, role), .names = role_names},
    {ORR_FIELD(ShipStats, mass_t)},
    {ORR_FIELD(ShipStats, speed_km_s)},
    {ORR_FIELD(ShipStats, tank_t)},
    {ORR_FIELD(ShipStats, burn_kg_per_au)},
    {ORR_FIELD(ShipStats, hold_t)},
    {ORR_FIELD(ShipStats, settlers), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, ore_survey)},
    {ORR_FIELD(ShipStats, gravity_survey)},
    {ORR_FIELD(ShipStats, signature)},
    {ORR_FIELD(ShipStats, sensitivity)},
    {ORR_FIELD(ShipStats, active_range_km)},
    {ORR_FIELD(ShipStats, weapons), .table = &weapons_fields},
    {ORR_FIELD(ShipStats, magazine)},
    {ORR_FIELD(ShipStats, shield), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, armour), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, hit_points)},
    {ORR_FIELD_ARRAY(ShipStats, cost_t), .keys = mineral_names},
    {ORR_FIELD(ShipStats, work)},
    {ORR_FIELD(ShipStats, upkeep)},
    {ORR_FIELD(ShipStats, strength)});

ORR_FIELDS(design_fields, Design,
    {ORR_FIELD(Design, name)},
    {ORR_FIELD_LIST(Design, parts, part_count), .table = &design_part_fields},
    {ORR_FIELD(Design, obsolete)},
    {ORR_FIELD(Design, stats), .table = &ship_stats_fields});

static ORR_FIELDS(order_fields, Order,
    {ORR_FIELD(Order, kind), .names = order_kind_names},
    {ORR_FIELD(Order, place), .table = &place_fields},
    {ORR_FIELD_ARRAY(Order, goods), .keys = good_names, NOT_NEGATIVE},
    {ORR_FIELD(Order, design)},
    {ORR_FIELD(Order, its_own)});

static ORR_FIELDS(stance_fields, Stance,
    {ORR_FIELD(Stance, range), .names = stance_range_names},
    {ORR_FIELD(Stance, target), .names = stance_target_names, NOT_NEGATIVE},
    {ORR_FIELD(Stance, retreat_percent)});

static ORR_FIELDS(ship_fields, Ship,
    {ORR_FIELD(Ship, design)},
    {ORR_FIELD(Ship, armour), NOT_NEGATIVE},
    {ORR_FIELD(Ship, shield), NOT_NEGATIVE},
    {ORR_FIELD(Ship, missiles), NOT_NEGATIVE},
    {ORR_FIELD(Ship, damage)},
    {ORR_FIELD_ARRAY(Ship, broken)});

ORR_FIELDS(fleet_fields, Fleet,
    {ORR_FIELD(Fleet, id)},
    {ORR_FIELD(Fleet, owner)},
    {ORR_FIELD(Fleet, system)},
    {ORR_FIELD(Fleet, name)},
    {ORR_FIELD(Fleet, activity), .names = activity_names},
    {ORR_FIELD(Fleet, activity_start)},
    {ORR_FIELD(Fleet, activity_end)},
    {ORR_FIELD(Fleet, trajectory), .table = &trajectory_fields},
    {ORR_FIELD(Fleet, at), .table = &place_fields},
    {ORR_FIELD_LIST(Fleet, orders, order_count), .table = &order_fields},
    {ORR_FIELD(Fleet, repeat)},
    {ORR_FIELD(Fleet, automated)},
    {ORR_FIELD(Fleet, active_sensors)},
    {ORR_FIELD(Fleet, stance), .table = &stance_fields},
    {ORR_FIELD(Fleet, fuel_kg), NOT_NEGATIVE},
    {ORR_FIELD(Fleet, leg_fuel_kg), NOT_NEGATIVE},
    {ORR_FIELD_ARRAY(Fleet, cargo), .keys = good_names, NOT_NEGATIVE},
    {ORR_FIELD(Fleet, settlers), NOT_NEGATIVE},
    {ORR_FIELD_LIST(Fleet, ships, ship_count), .table = &ship_fields},
    {ORR_FIELD(Fleet, stats), .table = &ship_stats_fields},
    {ORR_FIELD(Fleet, needs_repair)});

ORR_FIELDS(deposit_fields, Deposit,
    {ORR_FIELD(Deposit, left_t), NOT_NEGATIVE},
    {ORR_FIELD(Deposit, found_t), NOT_NEGATIVE},
    {ORR_FIELD(Deposit, accessibility)});

ORR_FIELDS(site_fields, Site,
    {ORR_FIELD(Site, system)},
    {ORR_FIELD(Site, body)},
    {ORR_FIELD_ARRAY(Site, deposits), .table = &deposit_fields, .keys = mineral_names},
    {ORR_FIELD(Site, habitability)},
    {ORR_FIELD(Site, anomaly), .refers_to = "anomalies"});

static ORR_FIELDS(project_fields, Project,
    {ORR_FIELD(Project, item)},
    {ORR_FIELD(Project, count)},
    {ORR_FIELD(Project, paid)},
    {ORR_FIELD(Project, done), NOT_NEGATIVE});

static ORR_FIELDS(queue_fields, Queue,
    {ORR_FIELD_LIST(Queue, projects, count), .table = &project_fields},
    {ORR_FIELD(Queue, stall), .names = reason_names});

static ORR_FIELDS(colony_output_fields, ColonyOutput,
    {ORR_FIELD(ColonyOutput, workers)},
    {ORR_FIELD(ColonyOutput, jobs)},
    {ORR_FIELD(ColonyOutput, room)},
    {ORR_FIELD(ColonyOutput, growth)},
    {ORR_FIELD(ColonyOutput, staffing)},
    {ORR_FIELD(ColonyOutput, debt_share)},
    {ORR_FIELD(ColonyOutput, mining_t)},
    {ORR_FIELD_ARRAY(ColonyOutput, mined_t), .keys = mineral_names},
    {ORR_FIELD(ColonyOutput, refining_t)},
    {ORR_FIELD(ColonyOutput, fuel_store_t)},
    {ORR_FIELD(ColonyOutput, construction)},
    {ORR_FIELD(ColonyOutput, shipbuilding)},
    {ORR_FIELD(ColonyOutput, research)},
    {ORR_FIELD(ColonyOutput, tax)},
    {ORR_FIELD(ColonyOutput, upkeep)},
    {ORR_FIELD(ColonyOutput, defence)});

ORR_FIELDS(colony_fields, Colony,
    {ORR_FIELD(Colony, owner)},
    {ORR_FIELD(Colony, system)},
    {ORR_FIELD(Colony, body)},
    {ORR_FIELD(Colony, is_capital)},
    {ORR_FIELD(Colony, is_home)},
    {ORR_FIELD(Colony, founded)},
    {ORR_FIELD_ARRAY(Colony, stock), .keys = good_names, NOT_NEGATIVE},
    {ORR_FIELD_ARRAY(Colony, target), .keys = good_names, NOT_NEGATIVE},
    {ORR_FIELD_ARRAY(Colony, buildings), NOT_NEGATIVE},
    {ORR_FIELD_ARRAY(Colony, queues), .table = &queue_fields},
    {ORR_FIELD(Colony, output), .table = &colony_output_fields},
    {ORR_FIELD(Colony, mining_stall), .names = reason_names},
    {ORR_FIELD(Colony, refining_stall), .names = reason_names},
    {ORR_FIELD(Colony, blockader)},
    {ORR_FIELD(Colony, blockade_days)});

static ORR_FIELDS(stand_fields, Stand,
    {ORR_FIELD(Stand, relation), .names = relation_names},
    {ORR_FIELD(Stand, since)},
    {ORR_FIELD(Stand, gesture), .names = gesture_names},
    {ORR_FIELD(Stand, strength_lost)},
    {ORR_FIELD(Stand, strength_destroyed)});

static ORR_FIELDS(score_fields, Score,
    {ORR_FIELD(Score, colonies)},
    {ORR_FIELD(Score, workers)},
    {ORR_FIELD(Score, buildings)},
    {ORR_FIELD(Score, techs)},
    {ORR_FIELD(Score, fleet)},
    {ORR_FIELD(Score, gates)},
    {ORR_FIELD(Score, total)});

static ORR_FIELDS(budget_fields, Budget,
    {ORR_FIELD(Budget, tax)},
    {ORR_FIELD(Budget, building_upkeep)},
    {ORR_FIELD(Budget, ship_upkeep)},
    {ORR_FIELD(Budget, research)});

ORR_FIELDS(empire_fields, Empire,
    {ORR_FIELD(Empire, id)},
    {ORR_FIELD(Empire, name)},
    {ORR_FIELD_ARRAY(Empire, colour)},
    {ORR_FIELD(Empire, temperament)},
    {ORR_FIELD(Empire, run_by_ai)},
    {ORR_FIELD(Empire, defeated)},
    {ORR_FIELD(Empire, capital), .table = &place_fields},
    {ORR_FIELD_ARRAY(Empire, automation), .names = automation_names},
    {ORR_FIELD(Empire, money)},
    {ORR_FIELD(Empire, budget), .table = &budget_fields},
    {ORR_FIELD_ARRAY(Empire, bonus), .keys = bonus_names},
    {ORR_FIELD_ARRAY(Empire, techs)},
    {ORR_FIELD(Empire, tech_count)},
    {ORR_FIELD_LIST(Empire, research_queue, research_count), .refers_to = "technologies"},
    {ORR_FIELD(Empire, research_points), NOT_NEGATIVE},
    {ORR_FIELD(Empire, can_claim_gates)},
    {ORR_FIELD_LIST(Empire, stands, empire_count), .table = &stand_fields},
    {ORR_FIELD(Empire, score), .table = &score_fields},
    {ORR_FIELD(Empire, gate_victory)});

ORR_FIELDS(chart_fields, Chart,
    {ORR_FIELD(Chart, visited)},
    {ORR_FIELD_ARRAY(Chart, links)},
    {ORR_FIELD_ARRAY(Chart, arrivals)},
    {ORR_FIELD(Chart, danger)},
    {ORR_FIELD(Chart, depot)},
    {ORR_FIELD(Chart, shipyard)});

static ORR_FIELDS(salvo_fields, Salvo,
    {ORR_FIELD(Salvo, owner)},
    {ORR_FIELD(Salvo, target), .table = &place_fields},
    {ORR_FIELD(Salvo, from), .table = &orr_vec3_fields},
    {ORR_FIELD(Salvo, to), .table = &orr_vec3_fields},
    {ORR_FIELD(Salvo, launched)},
    {ORR_FIELD(Salvo, arrives)},
    {ORR_FIELD(Salvo, missiles)},
    {ORR_FIELD(Salvo, damage)});

static ORR_FIELDS(shot_fields, Shot,
    {ORR_FIELD(Shot, kind)},
    {ORR_FIELD(Shot, owner)},
    {ORR_FIELD(Shot, from), .table = &orr_vec3_fields},
    {ORR_FIELD(Shot, to), .table = &orr_vec3_fields});

static ORR_FIELDS(side_fields, Side,
    {ORR_FIELD(Side, empire)},
    {ORR_FIELD(Side, ships)},
    {ORR_FIELD(Side, ships_lost)},
    {ORR_FIELD(Side, strength)},
    {ORR_FIELD(Side, strength_lost)},
    {ORR_FIELD(Side, beam_damage)},
    {ORR_FIELD(Side, missile_damage)},
    {ORR_FIELD(Side, missiles_fired)},
    {ORR_FIELD(Side, missiles_intercepted)},
    {ORR_FIELD(Side, shield_damage)},
    {ORR_FIELD(Side, armour_damage)},
    {ORR_FIELD(Side, hull_damage)},
    {ORR_FIELD(Side, rounds_outranged)},
    {ORR_FIELD(Side, retreated)});

ORR_FIELDS(report_fields, Report,
    {ORR_FIELD(Report, system)},
    {ORR_FIELD(Report, position), .table = &orr_vec3_fields},
    {ORR_FIELD(Report, began)},
    {ORR_FIELD(Report, ended)},
    {ORR_FIELD_LIST(Report, sides, side_count), .table = &side_fields},
    {ORR_FIELD(Report, winner)},
    {ORR_FIELD(Report, verdict), .names = verdict_names});

ORR_FIELDS(battle_fields, Battle,
    {ORR_FIELD(Battle, report), .table = &report_fields},
    {ORR_FIELD_LIST(Battle, salvos, salvo_count), .table = &salvo_fields},
    {ORR_FIELD_LIST(Battle, shots, shot_count), .table = &shot_fields});

ORR_FIELDS(wreck_fields, Wreck,
    {ORR_FIELD(Wreck, system)},
    {ORR_FIELD(Wreck, owner)},
    {ORR_FIELD(Wreck, position), .table = &orr_vec3_fields},
    {ORR_FIELD(Wreck, date)},
    {ORR_FIELD(Wreck, witnesses)});

ORR_FIELDS(event_fields, Event,
    {ORR_FIELD(Event, date)},
    {ORR_FIELD(Event, kind), .names = event_kind_names},
    {ORR_FIELD(Event, reason), .names = reason_names},
    {ORR_FIELD(Event, place), .table = &place_fields},
    {ORR_FIELD(Event, fleet)},
    {ORR_FIELD(Event, empire)},
    {ORR_FIELD(Event, item)},
    {ORR_FIELD(Event, amount)},
    {ORR_FIELD(Event, routine)},
    {ORR_FIELD(Event, fleet_name)},
    {ORR_FIELD(Event, name)},
    {ORR_FIELD(Event, key)},
    {ORR_FIELD(Event, text)});

ORR_FIELDS(contact_fields, Contact,
    {ORR_FIELD(Contact, place), .table = &place_fields},
    {ORR_FIELD(Contact, owner)},
    {ORR_FIELD(Contact, in_sight)},
    {ORR_FIELD(Contact, seen)},
    {ORR_FIELD(Contact, trajectory), .table = &trajectory_fields},
    {ORR_FIELD(Contact, ships)},
    {ORR_FIELD(Contact, strength)},
    {ORR_FIELD(Contact, population)},
    {ORR_FIELD(Contact, speed_km_s)},
    {ORR_FIELD(Contact, is_capital)});

ORR_FIELDS(sample_fields, Sample,
    {ORR_FIELD(Sample, date)},
    {ORR_FIELD(Sample, money)},
    {ORR_FIELD(Sample, research)},
    {ORR_FIELD(Sample, colonies)},
    {ORR_FIELD(Sample, ships)},
    {ORR_FIELD_ARRAY(Sample, stock), .keys = good_names, NOT_NEGATIVE},
    {ORR_FIELD_ARRAY(Sample, mined_t), .keys = mineral_names},
    {ORR_FIELD_ARRAY(Sample, ore_t), .keys = mineral_names},
    {ORR_FIELD_LIST(Sample, scores, empire_count)});

ORR_FIELDS(alarm_fields, Alarm,
    {ORR_FIELD(Alarm, date)},
    {ORR_FIELD(Alarm, name)});
/* clang-format on */
