/* Handles, components, transfers, and the aborts that name their misuse. */
#include "rig.h"

TEST(a_handle_goes_stale_even_when_its_slot_is_reused)
{
    START(INSTANCE("x", note));
    OrrEntity first = ship(rig.a, 5);
    ck_assert(orr_entity_alive(rig.a, first));
    orr_entity_destroy(rig.a, first);
    OrrEntity second = orr_entity_create(rig.a);
    ck_assert_uint_eq(second.index, first.index);
    ck_assert(!orr_entity_alive(rig.a, first));
    ck_assert(!orr_entity_alive(rig.a, NOBODY));
    ck_assert_ptr_null(orr_entity_get(rig.a, second, FUEL));
}

TEST(each_system_has_its_own_entity_manager)
{
    START(INSTANCE("x", note));
    OrrEntity here = ship(rig.a, 1), there = ship(rig.b, 2);
    ck_assert(!orr_entity_alive(rig.b, here));
    ck_assert(!orr_entity_alive(rig.a, there));
    ck_assert_uint_eq(orr_system_components(rig.c, FUEL).count, 0);
}

TEST(components_are_dense_and_a_removal_moves_the_last_into_the_gap)
{
    START(INSTANCE("x", note));
    OrrEntity first = ship(rig.a, 1);
    ship(rig.a, 2);
    OrrEntity last = ship(rig.a, 3);
    orr_entity_remove(rig.a, first, FUEL);
    OrrComponents fuel = orr_system_components(rig.a, FUEL);
    const Stock *stocks = fuel.items;
    ck_assert_uint_eq(fuel.count, 2);
    ck_assert_int_eq(stocks[0].tonnes, 3);
    ck_assert_int_eq(stocks[1].tonnes, 2);
    ck_assert_uint_eq(fuel.entities[0].index, last.index);
    ck_assert_ptr_eq(orr_entity_get(rig.a, last, FUEL), &stocks[0]);
    ck_assert_int_eq(((Stock *)orr_entity_add(rig.a, first, FUEL))->tonnes, 0);
}

TEST(adding_one_type_leaves_pointers_to_another_valid)
{
    START(INSTANCE("x", note));
    OrrEntity entity = ship(rig.a, 7);
    int64_t *fuel = tonnes(rig.a, entity, FUEL);
    for (int i = 0; i < 1000; i++)
        orr_entity_add(rig.a, orr_entity_create(rig.a), CARGO);
    ck_assert_ptr_eq(tonnes(rig.a, entity, FUEL), fuel);
}

static OrrEntity arrived;

static void jump(OrrSystem *system, OrrEntity entity)
{
    note(system, entity);
    arrived = orr_entity_transfer(system, entity, system == rig.a ? rig.b : rig.c);
}

static void refuel(OrrSystem *system, OrrEntity entity)
{
    note(system, entity);
    *tonnes(system, entity, FUEL) += 1;
}

TEST(components_and_interrupts_follow_an_entity_through_a_jump)
{
    START(INTER_SYSTEM("jump", jump), INSTANCE("refuel", refuel));
    OrrEntity entity = ship(rig.a, 40);
    book(rig.a, "refuel", entity, 10);
    book(rig.a, "jump", entity, 10);
    book(rig.a, "jump", entity, 20);
    book(rig.a, "refuel", entity, 30);
    advance(50);
    assert_trace("jump@a10 refuel@b10 jump@b20 refuel@c30");
    ck_assert(!orr_entity_alive(rig.a, entity));
    ck_assert_int_eq(*tonnes(rig.c, arrived, FUEL), 42);
}

static void change_and_jump(OrrSystem *system, OrrEntity entity)
{
    orr_entity_changed(system, entity, FUEL);
    jump(system, entity);
}

TEST(a_pending_recalc_follows_an_entity_through_a_jump)
{
    START(INTER_SYSTEM("jump", change_and_jump), RECALC("range", note, FUEL));
    book(rig.a, "jump", ship(rig.a, 1), 10);
    advance(10);
    assert_trace("range@a0 jump@a10 range@b10");
}

static void (*misdeed)(OrrSystem *system, OrrEntity entity);

static void run_misdeed(void)
{
    START(INSTANCE("mod:culprit", misdeed));
    book(rig.a, "mod:culprit", ship(rig.a, 1), 10);
    advance(10);
}

static void assert_misdeed_aborts(void (*run)(OrrSystem *, OrrEntity), const char *part)
{
    misdeed = run;
    assert_aborts_with(run_misdeed, part);
}

#define MISUSE(name, part, ...)                                 \
    static void name##_run(OrrSystem *system, OrrEntity entity) \
    {                                                           \
        (void)system, (void)entity;                             \
        __VA_ARGS__;                                            \
    }                                                           \
    TEST(name)                                                  \
    {                                                           \
        assert_misdeed_aborts(name##_run, part);                \
    }

MISUSE(a_stale_handle_aborts_and_names_the_processor, "orr_entity_get: mod:culprit gave a stale",
       orr_entity_destroy(system, entity), orr_entity_get(system, entity, FUEL))
MISUSE(booking_for_a_stale_handle_aborts, "stale handle", orr_entity_destroy(system, entity),
       book(system, "mod:culprit", entity, 20))
MISUSE(the_zero_handle_aborts, "zero handle", orr_entity_get(system, NOBODY, FUEL))
MISUSE(an_unknown_component_aborts, "no component 2", orr_entity_get(system, entity, 2))
MISUSE(adding_a_component_twice_aborts, "already has a Stock", orr_entity_add(system, entity, FUEL))
MISUSE(removing_a_missing_component_aborts, "has no Stock",
       orr_entity_remove(system, entity, CARGO))
MISUSE(a_local_transfer_aborts, "only an inter-system processor",
       orr_entity_transfer(system, entity, rig.b))
MISUSE(writing_another_system_aborts, "another system (1)", orr_entity_create(rig.b))
MISUSE(reading_another_system_aborts, "another system (2)", orr_system_components(rig.c, FUEL))
MISUSE(drawing_on_another_systems_stream_aborts, "another system", orr_system_random(rig.b, 0))
MISUSE(the_shared_system_is_read_only_inside_a_window, "only read the shared system",
       orr_entity_create(rig.shared))
MISUSE(reading_the_global_date_inside_a_window_aborts, "global date", orr_pulse_date(rig.pulse))
MISUSE(advancing_from_a_processor_aborts, "between ticks", orr_pulse_advance(rig.pulse, 99))
MISUSE(cancelling_an_unknown_processor_aborts, "Did you mean \"mod:culprit\"",
       orr_system_cancel(system, "mod:culprt", entity))

static void go_back(void)
{
    START(INSTANCE("x", note));
    advance(10);
    advance(9);
}

TEST(advancing_to_the_past_aborts)
{
    assert_aborts_with(go_back, "time cannot go back");
}

TEST(entities_that_are_taken_back_leave_the_hash_as_it_was)
{
    START(INSTANCE("x", note));
    orr_entity_destroy(rig.a, ship(rig.a, 1));
    uint64_t before = orr_pulse_hash(rig.pulse);
    OrrEntity reused = ship(rig.a, 2), fresh = ship(rig.a, 3);
    orr_entity_take_back(rig.a, fresh);
    orr_entity_take_back(rig.a, reused);
    ck_assert(!orr_entity_alive(rig.a, reused) && !orr_entity_alive(rig.a, fresh));
    ck_assert_uint_eq(orr_pulse_hash(rig.pulse), before);
}
