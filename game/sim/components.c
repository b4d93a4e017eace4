/* The field tables of the sim's own components. */
#include "game/sim/components.h"
#include "game/protocol/ranges.h"

/* clang-format off */
static ORR_FIELDS(flows_fields, Flows,
    {ORR_FIELD_ARRAY(Flows, gained), .keys = good_names, .min = -1e18, .max = 1e18},
    {ORR_FIELD_ARRAY(Flows, used), .keys = good_names, .min = -1e18, .max = 1e18},
    {ORR_FIELD_ARRAY(Flows, lost), .keys = good_names, .min = -1e18, .max = 1e18});

static ORR_FIELDS(star_fields, Star,
    {ORR_FIELD_ARRAY(Star, surveyed)},
    {ORR_FIELD(Star, fleets_made)},
    {ORR_FIELD(Star, in_sight)},
    {ORR_FIELD(Star, flows), .table = &flows_fields});

static ORR_FIELDS(ground_fields, Ground,
    {ORR_FIELD(Ground, site), .table = &site_fields},
    {ORR_FIELD_ARRAY(Ground, as_found), .table = &deposit_fields, .keys = mineral_names},
    {ORR_FIELD(Ground, surveyed_by)},
    {ORR_FIELD(Ground, finder)},
    {ORR_FIELD(Ground, listed)});

static ORR_FIELDS(works_fields, Works,
    {ORR_FIELD(Works, growth_carry), A_CARRY},
    {ORR_FIELD(Works, refining_carry), NOT_NEGATIVE},
    {ORR_FIELD_ARRAY(Works, mining_carry), .keys = mineral_names, NOT_NEGATIVE},
    {ORR_FIELD_ARRAY(Works, queue_carry), NOT_NEGATIVE},
    {ORR_FIELD(Works, governed)},
    {ORR_FIELD(Works, silent_until), A_DATE},
    {ORR_FIELD_LIST(Works, launches, launch_count)},
    {ORR_FIELD(Works, defence_damage), NOT_NEGATIVE},
    {ORR_FIELD(Works, rests_until), A_DATE},
    {ORR_FIELD(Works, in_battle)});

static ORR_FIELDS(crew_fields, Crew,
    {ORR_FIELD(Crew, governed)},
    {ORR_FIELD(Crew, into_the_unknown)},
    {ORR_FIELD(Crew, in_battle)},
    {ORR_FIELD(Crew, breaking_off)},
    {ORR_FIELD(Crew, strength_at_battle), NOT_NEGATIVE},
    {ORR_FIELD(Crew, rests_until), A_DATE},
    {ORR_FIELD(Crew, post), .table = &place_fields},
    {ORR_FIELD(Crew, patrol_stop)},
    {ORR_FIELD(Crew, splits)});

static ORR_FIELDS(sighting_fields, Sighting,
    {ORR_FIELD(Sighting, observer)},
    {ORR_FIELD(Sighting, contact), .table = &contact_fields});

static ORR_FIELDS(ledger_fields, Ledger,
    {ORR_FIELD(Ledger, empire)},
    {ORR_FIELD(Ledger, money), EITHER_SIGN},
    {ORR_FIELD(Ledger, research), EITHER_SIGN},
    {ORR_FIELD_ARRAY(Ledger, bonus), .keys = bonus_names, A_BONUS},
    {ORR_FIELD(Ledger, met)},
    {ORR_FIELD_LIST(Ledger, strength_lost, empire_count), NOT_NEGATIVE});

static ORR_FIELDS(fight_fields, Fight,
    {ORR_FIELD(Fight, battle), .table = &battle_fields},
    {ORR_FIELD(Fight, rounds), NOT_NEGATIVE},
    {ORR_FIELD(Fight, quiet_rounds), NOT_NEGATIVE});

static ORR_FIELDS(gate_fields, Gate,
    {ORR_FIELD(Gate, system)},
    {ORR_FIELD(Gate, point)},
    {ORR_FIELD(Gate, holder)});

static ORR_FIELDS(outcome_fields, Outcome,
    {ORR_FIELD(Outcome, victory), .names = victory_names},
    {ORR_FIELD(Outcome, winner)},
    {ORR_FIELD(Outcome, date), A_DATE});

static ORR_FIELDS(game_fields, Game,
    {ORR_FIELD(Game, difficulty), .refers_to = "difficulties"},
    {ORR_FIELD_LIST(Game, gates, gate_count), .table = &gate_fields},
    {ORR_FIELD(Game, outcome), .table = &outcome_fields},
    {ORR_FIELD(Game, jumps)});

static ORR_FIELDS(office_fields, Office,
    {ORR_FIELD(Office, money_carry), A_CARRY},
    {ORR_FIELD(Office, research_carry), NOT_NEGATIVE},
    {ORR_FIELD(Office, last_in_debt), A_DATE},
    {ORR_FIELD_ARRAY(Office, launched)},
    {ORR_FIELD(Office, truce_told)});

static ORR_FIELDS(designs_fields, Designs,
    {ORR_FIELD_LIST(Designs, items, count), .table = &design_fields});

const char *const saved_type_names[] = {"integer", "number", "boolean", "text", NULL};

static ORR_FIELDS(saved_value_fields, SavedValue,
    {ORR_FIELD(SavedValue, name)},
    {ORR_FIELD(SavedValue, type), .names = saved_type_names},
    {ORR_FIELD(SavedValue, integer)},
    {ORR_FIELD(SavedValue, number)},
    {ORR_FIELD(SavedValue, text)});

static ORR_FIELDS(saved_fields, Saved,
    {ORR_FIELD_LIST(Saved, values, count), .table = &saved_value_fields});

static ORR_FIELDS(notice_fields, Notice,
    {ORR_FIELD(Notice, empire)},
    {ORR_FIELD(Notice, event), .table = &event_fields});

static ORR_FIELDS(halt_fields, Halt,
    {ORR_FIELD(Halt, name)},
    {ORR_FIELD(Halt, fingerprint)});
/* clang-format on */

const OrrFieldTable *const component_fields[COMPONENT_COUNT] = {
    [HAS_STAR] = &star_fields,         [HAS_GROUND] = &ground_fields, [HAS_COLONY] = &colony_fields,
    [HAS_WORKS] = &works_fields,       [HAS_FLEET] = &fleet_fields,   [HAS_CREW] = &crew_fields,
    [HAS_SIGHTING] = &sighting_fields, [HAS_LEDGER] = &ledger_fields, [HAS_FIGHT] = &fight_fields,
    [HAS_REPORT] = &report_fields,     [HAS_WRECK] = &wreck_fields,   [HAS_EVENT] = &event_fields,
    [HAS_GAME] = &game_fields,         [HAS_EMPIRE] = &empire_fields, [HAS_OFFICE] = &office_fields,
    [HAS_DESIGNS] = &designs_fields,   [HAS_CHART] = &chart_fields,   [HAS_SAMPLE] = &sample_fields,
    [HAS_ALARM] = &alarm_fields,       [HAS_SAVED] = &saved_fields,   [HAS_NOTICE] = &notice_fields,
    [HAS_HALT] = &halt_fields,
};
