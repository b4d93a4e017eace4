/* The field tables of the protocol's structs. A member that is added to a struct is added here. */
#include "game/protocol/event.h"
#include "game/protocol/ranges.h"
#include "game/protocol/snapshot.h"

static const char *const shot_kind_names[] = {"beam", "missile_hit", "kill", NULL};

/* clang-format off */
static ORR_FIELDS(position_fields, OrrVec3,
    {ORR_FIELD(OrrVec3, x), COORDINATE},
    {ORR_FIELD(OrrVec3, y), COORDINATE},
    {ORR_FIELD(OrrVec3, z), COORDINATE});

ORR_FIELDS(place_fields, Place,
    {ORR_FIELD(Place, kind), .names = place_kind_names},
    {ORR_FIELD(Place, system)},
    {ORR_FIELD(Place, index), .saved_as = "places"},
    {ORR_FIELD(Place, x_au), COORDINATE},
    {ORR_FIELD(Place, y_au), COORDINATE},
    {ORR_FIELD(Place, z_au), COORDINATE});

ORR_FIELDS(trajectory_fields, Trajectory,
    {ORR_FIELD(Trajectory, from), .table = &position_fields},
    {ORR_FIELD(Trajectory, to), .table = &position_fields},
    {ORR_FIELD(Trajectory, depart), A_DATE},
    {ORR_FIELD(Trajectory, dry), A_DATE},
    {ORR_FIELD(Trajectory, arrive), A_DATE},
    {ORR_FIELD(Trajectory, dry_share), A_SHARE},
    {ORR_FIELD(Trajectory, anchor), .saved_as = "bodies"});

ORR_FIELDS(ship_stats_fields, ShipStats,
    {ORR_FIELD(ShipStats, role), .names = role_names},
    {ORR_FIELD(ShipStats, mass_t), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, speed_km_s), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, tank_t), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, burn_kg_per_au), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, hold_t), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, settlers), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, ore_survey), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, gravity_survey), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, signature), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, sensitivity), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, active_range_km), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, weapons), .table = &weapons_fields},
    {ORR_FIELD(ShipStats, magazine), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, shield), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, armour), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, hit_points), NOT_NEGATIVE},
    {ORR_FIELD_ARRAY(ShipStats, cost_t), .keys = mineral_names, NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, work), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, upkeep), NOT_NEGATIVE},
    {ORR_FIELD(ShipStats, strength), NOT_NEGATIVE});

ORR_FIELDS(design_fields, Design,
    {ORR_FIELD(Design, name)},
    {ORR_FIELD_LIST(Design, parts, part_count), .table = &design_part_fields},
    {ORR_FIELD(Design, obsolete)},
    {ORR_FIELD(Design, stats), .table = &ship_stats_fields});

ORR_FIELDS(order_fields, Order,
    {ORR_FIELD(Order, kind), .names = order_kind_names},
    {ORR_FIELD(Order, place), .table = &place_fields},
    {ORR_FIELD_ARRAY(Order, goods), .keys = good_names, NOT_NEGATIVE},
    {ORR_FIELD(Order, design)},
    {ORR_FIELD(Order, its_own)});

ORR_FIELDS(stance_fields, Stance,
    {ORR_FIELD(Stance, range), .names = stance_range_names},
    {ORR_FIELD(Stance, target), .names = stance_target_names},
    {ORR_FIELD(Stance, retreat_percent), .min = 0, .max = 100});

static ORR_FIELDS(ship_fields, Ship,
    {ORR_FIELD(Ship, design)},
    {ORR_FIELD(Ship, armour), NOT_NEGATIVE},
    {ORR_FIELD(Ship, shield), NOT_NEGATIVE},
    {ORR_FIELD(Ship, missiles), NOT_NEGATIVE},
    {ORR_FIELD(Ship, damage), SMALL_COUNT},
    {ORR_FIELD_ARRAY(Ship, broken)});

ORR_FIELDS(fleet_fields, Fleet,
    {ORR_FIELD(Fleet, id)},
    {ORR_FIELD(Fleet, owner)},
    {ORR_FIELD(Fleet, system)},
    {ORR_FIELD(Fleet, name)},
    {ORR_FIELD(Fleet, activity), .names = activity_names},
    {ORR_FIELD(Fleet, activity_start), A_DATE},
    {ORR_FIELD(Fleet, activity_end), A_DATE},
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
    {ORR_FIELD(Deposit, accessibility), .min = 0, .max = 1000});

ORR_FIELDS(site_fields, Site,
    {ORR_FIELD(Site, system)},
    {ORR_FIELD(Site, body), .saved_as = "bodies"},
    {ORR_FIELD_ARRAY(Site, deposits), .table = &deposit_fields, .keys = mineral_names},
    {ORR_FIELD(Site, habitability), A_SHARE},
    {ORR_FIELD(Site, anomaly), .refers_to = "anomalies"});

static ORR_FIELDS(project_fields, Project,
    {ORR_FIELD(Project, item), .saved_as = "projects"},
    {ORR_FIELD(Project, count), .min = 1, .max = 999},
    {ORR_FIELD(Project, paid)},
    {ORR_FIELD(Project, done), NOT_NEGATIVE});

static ORR_FIELDS(queue_fields, Queue,
    {ORR_FIELD_LIST(Queue, projects, count), .table = &project_fields},
    {ORR_FIELD(Queue, stall), .names = reason_names});

static ORR_FIELDS(colony_output_fields, ColonyOutput,
    {ORR_FIELD(ColonyOutput, workers), NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, jobs), NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, room), NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, growth), EITHER_SIGN},
    {ORR_FIELD(ColonyOutput, staffing), A_SHARE},
    {ORR_FIELD(ColonyOutput, debt_share), A_SHARE},
    {ORR_FIELD(ColonyOutput, mining_t), NOT_NEGATIVE},
    {ORR_FIELD_ARRAY(ColonyOutput, mined_t), .keys = mineral_names, NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, refining_t), NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, fuel_store_t), NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, construction), A_YEARLY_RATE},
    {ORR_FIELD(ColonyOutput, shipbuilding), A_YEARLY_RATE},
    {ORR_FIELD(ColonyOutput, research), A_YEARLY_RATE},
    {ORR_FIELD(ColonyOutput, tax), NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, upkeep), NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, defence), NOT_NEGATIVE});

ORR_FIELDS(colony_fields, Colony,
    {ORR_FIELD(Colony, owner)},
    {ORR_FIELD(Colony, system)},
    {ORR_FIELD(Colony, body), .saved_as = "bodies"},
    {ORR_FIELD(Colony, is_capital)},
    {ORR_FIELD(Colony, is_home)},
    {ORR_FIELD(Colony, founded), A_DATE},
    {ORR_FIELD_ARRAY(Colony, stock), .keys = good_names, NOT_NEGATIVE},
    {ORR_FIELD_ARRAY(Colony, target), .keys = good_names, NOT_NEGATIVE},
    {ORR_FIELD_ARRAY(Colony, buildings), .indexed_by = "buildings", SMALL_COUNT},
    {ORR_FIELD_ARRAY(Colony, queues), .table = &queue_fields},
    {ORR_FIELD(Colony, output), .table = &colony_output_fields},
    {ORR_FIELD(Colony, mining_stall), .names = reason_names},
    {ORR_FIELD(Colony, refining_stall), .names = reason_names},
    {ORR_FIELD(Colony, blockader)},
    {ORR_FIELD(Colony, blockade_days), SMALL_COUNT});

static ORR_FIELDS(stand_fields, Stand,
    {ORR_FIELD(Stand, relation), .names = relation_names},
    {ORR_FIELD(Stand, since), A_DATE},
    {ORR_FIELD(Stand, gesture), .names = gesture_names},
    {ORR_FIELD(Stand, strength_lost), NOT_NEGATIVE},
    {ORR_FIELD(Stand, strength_destroyed), NOT_NEGATIVE});

static ORR_FIELDS(score_fields, Score,
    {ORR_FIELD(Score, colonies), NOT_NEGATIVE},
    {ORR_FIELD(Score, workers), NOT_NEGATIVE},
    {ORR_FIELD(Score, buildings), NOT_NEGATIVE},
    {ORR_FIELD(Score, techs), NOT_NEGATIVE},
    {ORR_FIELD(Score, fleet), NOT_NEGATIVE},
    {ORR_FIELD(Score, gates), NOT_NEGATIVE},
    {ORR_FIELD(Score, total), NOT_NEGATIVE});

static ORR_FIELDS(budget_fields, Budget,
    {ORR_FIELD(Budget, tax), NOT_NEGATIVE},
    {ORR_FIELD(Budget, building_upkeep), NOT_NEGATIVE},
    {ORR_FIELD(Budget, ship_upkeep), NOT_NEGATIVE},
    {ORR_FIELD(Budget, research), A_YEARLY_RATE});

ORR_FIELDS(empire_fields, Empire,
    {ORR_FIELD(Empire, id)},
    {ORR_FIELD(Empire, name)},
    {ORR_FIELD_ARRAY(Empire, colour), A_SHARE},
    {ORR_FIELD(Empire, temperament), .refers_to = "temperaments"},
    {ORR_FIELD(Empire, run_by_ai)},
    {ORR_FIELD(Empire, defeated)},
    {ORR_FIELD(Empire, capital), .table = &place_fields},
    {ORR_FIELD_ARRAY(Empire, automation), .names = automation_names},
    {ORR_FIELD(Empire, money), EITHER_SIGN},
    {ORR_FIELD(Empire, budget), .table = &budget_fields},
    {ORR_FIELD_ARRAY(Empire, bonus), .keys = bonus_names, A_BONUS},
    {ORR_FIELD_ARRAY(Empire, techs), .indexed_by = "technologies"},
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
    {ORR_FIELD(Chart, danger), NOT_NEGATIVE},
    {ORR_FIELD(Chart, depot), .saved_as = "charted_bodies"},
    {ORR_FIELD(Chart, shipyard), .saved_as = "charted_bodies"});

static ORR_FIELDS(salvo_fields, Salvo,
    {ORR_FIELD(Salvo, owner)},
    {ORR_FIELD(Salvo, target), .table = &place_fields},
    {ORR_FIELD(Salvo, from), .table = &position_fields},
    {ORR_FIELD(Salvo, to), .table = &position_fields},
    {ORR_FIELD(Salvo, launched), A_DATE},
    {ORR_FIELD(Salvo, arrives), A_DATE},
    {ORR_FIELD(Salvo, missiles), NOT_NEGATIVE},
    {ORR_FIELD(Salvo, damage), NOT_NEGATIVE});

static ORR_FIELDS(shot_fields, Shot,
    {ORR_FIELD(Shot, kind), .names = shot_kind_names},
    {ORR_FIELD(Shot, owner)},
    {ORR_FIELD(Shot, from), .table = &position_fields},
    {ORR_FIELD(Shot, to), .table = &position_fields});

static ORR_FIELDS(side_fields, Side,
    {ORR_FIELD(Side, empire)},
    {ORR_FIELD(Side, ships), NOT_NEGATIVE},
    {ORR_FIELD(Side, ships_lost), NOT_NEGATIVE},
    {ORR_FIELD(Side, strength), NOT_NEGATIVE},
    {ORR_FIELD(Side, strength_lost), NOT_NEGATIVE},
    {ORR_FIELD(Side, beam_damage), NOT_NEGATIVE},
    {ORR_FIELD(Side, missile_damage), NOT_NEGATIVE},
    {ORR_FIELD(Side, missiles_fired), NOT_NEGATIVE},
    {ORR_FIELD(Side, missiles_intercepted), NOT_NEGATIVE},
    {ORR_FIELD(Side, shield_damage), NOT_NEGATIVE},
    {ORR_FIELD(Side, armour_damage), NOT_NEGATIVE},
    {ORR_FIELD(Side, hull_damage), NOT_NEGATIVE},
    {ORR_FIELD(Side, rounds_outranged), NOT_NEGATIVE},
    {ORR_FIELD(Side, retreated)});

ORR_FIELDS(report_fields, Report,
    {ORR_FIELD(Report, system)},
    {ORR_FIELD(Report, position), .table = &position_fields},
    {ORR_FIELD(Report, began), A_DATE},
    {ORR_FIELD(Report, ended), A_DATE},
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
    {ORR_FIELD(Wreck, position), .table = &position_fields},
    {ORR_FIELD(Wreck, date), A_DATE},
    {ORR_FIELD(Wreck, witnesses)});

ORR_FIELDS(event_fields, Event,
    {ORR_FIELD(Event, date), A_DATE},
    {ORR_FIELD(Event, kind), .names = event_kind_names},
    {ORR_FIELD(Event, reason), .names = reason_names},
    {ORR_FIELD(Event, place), .table = &place_fields},
    {ORR_FIELD(Event, fleet)},
    {ORR_FIELD(Event, empire)},
    {ORR_FIELD(Event, item), .saved_as = "event_items"},
    {ORR_FIELD(Event, amount), EITHER_SIGN},
    {ORR_FIELD(Event, routine)},
    {ORR_FIELD(Event, fleet_name)},
    {ORR_FIELD(Event, name)},
    {ORR_FIELD(Event, key)},
    {ORR_FIELD(Event, text)});

ORR_FIELDS(contact_fields, Contact,
    {ORR_FIELD(Contact, place), .table = &place_fields},
    {ORR_FIELD(Contact, owner)},
    {ORR_FIELD(Contact, in_sight)},
    {ORR_FIELD(Contact, seen), A_DATE},
    {ORR_FIELD(Contact, trajectory), .table = &trajectory_fields},
    {ORR_FIELD(Contact, ships), NOT_NEGATIVE},
    {ORR_FIELD(Contact, strength), NOT_NEGATIVE},
    {ORR_FIELD(Contact, population), NOT_NEGATIVE},
    {ORR_FIELD(Contact, speed_km_s), NOT_NEGATIVE},
    {ORR_FIELD(Contact, is_capital)});

ORR_FIELDS(sample_fields, Sample,
    {ORR_FIELD(Sample, date), A_DATE},
    {ORR_FIELD(Sample, money), EITHER_SIGN},
    {ORR_FIELD(Sample, research), NOT_NEGATIVE},
    {ORR_FIELD(Sample, colonies), NOT_NEGATIVE},
    {ORR_FIELD(Sample, ships), NOT_NEGATIVE},
    {ORR_FIELD_ARRAY(Sample, stock), .keys = good_names, NOT_NEGATIVE},
    {ORR_FIELD_ARRAY(Sample, mined_t), .keys = mineral_names, NOT_NEGATIVE},
    {ORR_FIELD_ARRAY(Sample, ore_t), .keys = mineral_names, NOT_NEGATIVE},
    {ORR_FIELD_LIST(Sample, scores, empire_count)});

ORR_FIELDS(alarm_fields, Alarm,
    {ORR_FIELD(Alarm, date), A_DATE},
    {ORR_FIELD(Alarm, name)});
/* clang-format on */
