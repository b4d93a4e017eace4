/* The three kinds of processor, their order, and finding them. */
#include "rig.h"

#include <stdlib.h>

TEST(a_hotloop_runs_on_every_entity_with_its_component_and_is_rearmed)
{
    START(HOTLOOP("burn", note, FUEL, 10));
    ship(rig.a, 1);
    ship(rig.a, 2);
    orr_entity_add(rig.a, orr_entity_create(rig.a), CARGO);
    advance(29);
    assert_trace("burn@a10 burn@a10 burn@a20 burn@a20");
}

TEST(hotloops_fire_on_an_absolute_grid_first_strictly_after_now)
{
    rig.def.start = -25;
    START(HOTLOOP("burn", note, FUEL, 10));
    ship(rig.a, 1);
    advance(-10);
    assert_trace("burn@a-20 burn@a-10");
    ship(rig.b, 1);
    advance(3);
    ck_assert_ptr_nonnull(strstr(rig.trace, "burn@b0"));
    ck_assert_ptr_null(strstr(rig.trace, "burn@b-10"));
}

TEST(a_hotloop_is_armed_only_while_an_entity_has_its_component)
{
    START(HOTLOOP("burn", note, FUEL, 5));
    advance(1000);
    OrrEntity entity = ship(rig.a, 1);
    advance(1012);
    orr_entity_remove(rig.a, entity, FUEL);
    advance(ORR_YEAR);
    assert_trace("burn@a1005 burn@a1010");
    ck_assert_uint_eq(orr_pulse_interrupt_count(rig.pulse), 2);
}

TEST(others_run_in_their_turn_between_hotloops_of_one_period)
{
    START(HOTLOOP("mine", note, FUEL, 10), INSTANCE("land", note, .after = NAMES("mine")),
          HOTLOOP("burn", note, FUEL, 10, .after = NAMES("land")),
          HOTLOOP("tax", note, FUEL, 20, .after = NAMES("burn")),
          HOTLOOP("pay", note, FUEL, 10, .after = NAMES("tax")));
    book(rig.a, "land", ship(rig.a, 1), 10);
    advance(20);
    assert_trace("mine@a10 land@a10 burn@a10 pay@a10 mine@a20 burn@a20 tax@a20 pay@a20");
}

static void replace_ship(OrrSystem *system, OrrEntity entity)
{
    note(system, entity);
    orr_entity_destroy(system, entity);
    ship(system, 1);
}

TEST(hotloops_that_lose_their_last_entity_wait_for_the_next_period)
{
    START(HOTLOOP("mine", note, FUEL, 10),
          HOTLOOP("swap", replace_ship, FUEL, 10, .after = NAMES("mine")),
          HOTLOOP("burn", note, FUEL, 10, .after = NAMES("swap")));
    ship(rig.a, 1);
    advance(20);
    assert_trace("mine@a10 swap@a10 mine@a20 swap@a20");
}

static OrrEntity victim;
static int64_t visited;

static void sink_and_build(OrrSystem *system, OrrEntity entity)
{
    int64_t number = *tonnes(system, entity, FUEL);
    visited = visited * 10 + number;
    if (number != 1)
        return;
    orr_entity_destroy(system, entity);
    orr_entity_destroy(system, victim);
    ship(system, 8);
    ship(system, 9);
}

TEST(a_pass_skips_entities_destroyed_or_created_during_it)
{
    START(HOTLOOP("fight", sink_and_build, FUEL, 10));
    ship(rig.a, 1);
    ship(rig.a, 2);
    victim = ship(rig.a, 3);
    ship(rig.a, 4);
    advance(10);
    ck_assert_int_eq(visited, 124);
    visited = 0;
    advance(20);
    ck_assert_int_eq(visited, 4289);
}

TEST(an_inter_system_hotloop_goes_over_the_shared_system_and_a_local_one_does_not)
{
    START(HOTLOOP("fold", note, FUEL, 10, .inter_system = true), HOTLOOP("burn", note, FUEL, 10));
    ship(rig.a, 1);
    ship(rig.shared, 1);
    advance(10);
    assert_trace("fold@s10 burn@a10");
}

static void change_twice(OrrSystem *system, OrrEntity entity)
{
    orr_entity_changed(system, entity, FUEL);
    orr_entity_changed(system, entity, FUEL);
    note(system, entity);
}

TEST(a_recalc_runs_once_right_after_the_processor_that_made_the_change)
{
    START(INSTANCE("burn", change_twice), INSTANCE("later", note), RECALC("range", note, FUEL),
          RECALC("mass", note, CARGO));
    OrrEntity entity = ship(rig.a, 1);
    book(rig.a, "burn", entity, 5);
    book(rig.a, "later", entity, 5);
    advance(5);
    assert_trace("range@a0 burn@a5 range@a5 later@a5");
}

static void load_cargo(OrrSystem *system, OrrEntity entity)
{
    note(system, entity);
    orr_entity_add(system, entity, CARGO);
}

TEST(a_recalc_can_set_off_another)
{
    START(RECALC("load", load_cargo, FUEL), RECALC("mass", note, CARGO));
    ship(rig.a, 1);
    advance(0);
    assert_trace("load@a0 mass@a0");
}

static void build_everywhere(OrrSystem *system, OrrEntity entity)
{
    note(system, entity);
    ship(rig.b, 1);
    ship(rig.c, 1);
    orr_entity_destroy(rig.a, ship(rig.a, 1));
}

TEST(recalcs_run_in_every_system_that_was_touched_but_not_on_the_dead)
{
    START(INTER_SYSTEM("build", build_everywhere), INTER_SYSTEM("later", note),
          RECALC("range", note, FUEL));
    book(rig.shared, "build", NOBODY, 5);
    book(rig.shared, "later", NOBODY, 5);
    advance(5);
    assert_trace("build@s5 range@c5 range@b5 later@s5");
}

static void change_again(OrrSystem *system, OrrEntity entity)
{
    orr_entity_changed(system, entity, FUEL);
}

static void recalculate_for_ever(void)
{
    START(RECALC("range", change_again, FUEL));
    ship(rig.a, 1);
    advance(1);
}

TEST(a_recalc_that_never_settles_aborts_rather_than_hangs)
{
    assert_aborts_with(recalculate_for_ever, "\"range\" never settles");
}

ORR_PROCESSOR(sample, mining, .name = "base:mining", .kind = ORR_PROCESSOR_INSTANCE, .run = note);
ORR_PROCESSOR(sample, growth, .name = "base:growth", .kind = ORR_PROCESSOR_INSTANCE, .run = note);
ORR_PROCESSOR_SET(sample);

TEST(defining_a_processor_is_enough_to_register_it)
{
    OrrPulse *pulse =
        orr_pulse_create(&(OrrPulseDef){.lookahead = 1,
                                        .processors = ORR_PROCESSORS(sample),
                                        .processor_count = ORR_PROCESSOR_COUNT(sample)},
                         NULL);
    ck_assert_ptr_eq(orr_pulse_processor_at(pulse, 0), &growth_processor);
    ck_assert_ptr_eq(orr_pulse_processor_at(pulse, 1), &mining_processor);
    ck_assert_ptr_null(orr_pulse_processor_at(pulse, 2));
    orr_pulse_destroy(pulse);
}

TEST(processors_are_found_by_name)
{
    START(INSTANCE("one:same_ending", note), INSTANCE("two:same_ending", note),
          INSTANCE("x", note));
    char name[] = "two:same_ending";
    ck_assert_str_eq(orr_pulse_processor(rig.pulse, name)->name, name);
    ck_assert_str_eq(orr_pulse_processor(rig.pulse, "x")->name, "x");
    ck_assert_ptr_null(orr_pulse_processor(rig.pulse, "six:same_ending"));
    ck_assert_ptr_null(orr_pulse_processor(rig.pulse, ""));
}

TEST(processors_are_found_by_component)
{
    START(RECALC("range", note, FUEL), HOTLOOP("burn", note, FUEL, 5), INSTANCE("other", note),
          HOTLOOP("load", note, CARGO, 5));
    const OrrProcessor *found = orr_pulse_processor_for(rig.pulse, FUEL, NULL);
    ck_assert_str_eq(found->name, "burn");
    found = orr_pulse_processor_for(rig.pulse, FUEL, found);
    ck_assert_str_eq(found->name, "range");
    ck_assert_ptr_null(orr_pulse_processor_for(rig.pulse, FUEL, found));
}

TEST(groups_order_the_processors_due_at_one_instant)
{
    OrrScheduleGroupDef groups[] = {{.name = "late", .after = NAMES("early")}, {.name = "early"}};
    rig.def.groups = groups;
    rig.def.group_count = 2;
    START(HOTLOOP("a", note, FUEL, 5, .group = "late"), INSTANCE("z", note, .group = "early"));
    book(rig.a, "z", ship(rig.a, 1), 5);
    advance(5);
    assert_trace("z@a5 a@a5");
    char *dot = orr_schedule_dot(orr_pulse_schedule(rig.pulse));
    assert_contains(dot, "late");
    free(dot);
}

TEST(only_conflicts_within_one_phase_count)
{
    START(INSTANCE("burn", note, .writes = 1), INSTANCE("gauge", note, .reads = 1),
          INSTANCE("jump", note, .inter_system = true, .writes = 1),
          {.name = "range", .kind = ORR_PROCESSOR_RECALC, .run = note, .watches = 1, .reads = 1});
    OrrScheduleConflict conflict;
    ck_assert_uint_eq(orr_pulse_conflicts(rig.pulse, NULL, 0), 1);
    ck_assert_uint_eq(orr_pulse_conflicts(rig.pulse, &conflict, 1), 1);
    ck_assert_str_eq(conflict.first, "burn");
    ck_assert_str_eq(conflict.second, "gauge");
}

TEST(a_faulty_definition_is_refused_with_its_cause)
{
    assert_contains(TRY_START(HOTLOOP("burn", note, FUEL, 0)),
                    "\"burn\": a hotloop needs a .period");
    assert_contains(TRY_START(HOTLOOP("burn", note, 7, 1)), ".component does not exist");
    assert_contains(TRY_START(RECALC("range", note, 7)), "component that does not exist");
    assert_contains(TRY_START(INSTANCE("idle", NULL)), "no .run");
    assert_contains(TRY_START(INSTANCE("mine", note), INSTANCE("x", note, .after = NAMES("mime"))),
                    "\"mine\"");
    OrrError error;
    ck_assert_ptr_null(orr_pulse_create(&(OrrPulseDef){0}, &error));
    assert_contains(error.message, "lookahead");
    const OrrFieldTable *missing = NULL;
    OrrPulseDef def = {.lookahead = 1, .components = &missing, .component_count = 1};
    ck_assert_ptr_null(orr_pulse_create(&def, &error));
    assert_contains(error.message, "component 0: a field table is missing");
}

static void take_seven_nanoseconds(OrrSystem *system, OrrEntity entity)
{
    (void)system, (void)entity;
    rig.now_ns += 7;
}

TEST(a_brief_processors_time_is_estimated_over_all_systems)
{
    START(HOTLOOP("burn", take_seven_nanoseconds, FUEL, 1));
    ship(rig.a, 1);
    ship(rig.b, 1);
    orr_pulse_set_timing(rig.pulse, true);
    advance(1000);
    OrrProcessorTime time = orr_pulse_processor_time(rig.pulse, 0);
    ck_assert_uint_eq(time.calls, 2000);
    ck_assert_double_eq_tol((double)time.total_ns, 14000, 280);
}

TEST(time_by_processor_is_kept_only_while_timing_is_on)
{
    START(HOTLOOP("burn", take_seven_nanoseconds, FUEL, 10), INSTANCE("other", note));
    ship(rig.a, 1);
    advance(10);
    orr_pulse_set_timing(rig.pulse, true);
    advance(40);
    orr_pulse_set_timing(rig.pulse, false);
    advance(90);
    ck_assert_uint_eq(orr_pulse_processor_time(rig.pulse, 0).calls, 3);
    ck_assert_int_eq(orr_pulse_processor_time(rig.pulse, 0).total_ns, 21);
    ck_assert_uint_eq(orr_pulse_processor_time(rig.pulse, 1).calls, 0);
}
