/* Booking, order, cancelling, listing, and what the hash makes of them. */
#include "engine/pulse/state.h"
#include "rig.h"

#include <stdlib.h>

TEST(system_and_entity_interrupts_run_at_their_dates_and_no_sooner)
{
    START(INSTANCE("wake", note));
    book(rig.a, "wake", ship(rig.a, 1), 20);
    book(rig.a, "wake", NOBODY, 10);
    advance(19);
    assert_trace("wake@a10");
    advance(20);
    assert_trace("wake@a20");
}

TEST(time_is_whole_seconds_in_64_bits)
{
    START(INSTANCE("wake", note));
    book(rig.a, "wake", NOBODY, 9007199254740993); /* 2^53 + 1, which a double cannot hold */
    book(rig.a, "wake", NOBODY, ORR_NEVER);
    ck_assert(orr_pulse_advance(rig.pulse, ORR_NEVER));
    assert_trace("wake@a9007199254740993");
}

TEST(booking_in_the_past_is_an_error)
{
    START(INSTANCE("wake", note));
    advance(10);
    assert_contains(refusal(rig.a, "wake", 9), "\"wake\" cannot be booked in the past");
}

TEST(only_a_known_instance_processor_can_be_booked)
{
    START(INSTANCE("arrive", note), HOTLOOP("burn", note, FUEL, 5));
    assert_contains(refusal(rig.a, "arive", 9), "Did you mean \"arrive\"?");
    assert_contains(refusal(rig.a, "burn", 9), "not an instance processor");
}

static void book_a_jump(OrrSystem *system, OrrEntity entity)
{
    assert_contains(refusal(system, "jump", orr_system_date(system) + LOOKAHEAD - 1),
                    "at least 100 s ahead, not 99 s");
    book(system, "jump", entity, orr_system_date(system) + LOOKAHEAD);
}

TEST(an_effect_on_another_system_lands_at_least_the_lookahead_later)
{
    START(INSTANCE("spool", book_a_jump), INTER_SYSTEM("jump", note), INSTANCE("work", note));
    book(rig.a, "spool", NOBODY, 10);
    book(rig.b, "work", NOBODY, 109);
    book(rig.b, "work", NOBODY, 110);
    advance(1000);
    assert_trace("work@b109 jump@a110 work@b110");
}

static void trace_every_clock(OrrSystem *system, OrrEntity entity)
{
    (void)entity;
    trace(rig.a, "all");
    trace(rig.b, "all");
    trace(rig.c, "all");
    book(rig.c, "work", NOBODY, orr_system_date(system));
    book(rig.b, "again", NOBODY, orr_system_date(system));
}

TEST(an_inter_system_interrupt_has_every_system_at_its_instant_and_may_book_for_it)
{
    START(INTER_SYSTEM("meet", trace_every_clock), INTER_SYSTEM("again", note),
          INSTANCE("work", note));
    book(rig.a, "work", NOBODY, 49);
    book(rig.a, "meet", NOBODY, 50);
    advance(50);
    assert_trace("work@a49 all@a50 all@b50 all@c50 again@b50 work@c50");
}

static void book_earlier_rank_now(OrrSystem *system, OrrEntity entity)
{
    note(system, entity);
    book(system, "a", entity, orr_system_date(system));
}

TEST(a_booking_for_the_present_second_runs_within_it)
{
    START(INSTANCE("a", note), INSTANCE("b", book_earlier_rank_now), INSTANCE("c", note));
    book(rig.a, "c", NOBODY, 5);
    book(rig.a, "b", NOBODY, 5);
    advance(5);
    assert_trace("b@a5 a@a5 c@a5");
}

static int64_t order;

static void append_number(OrrSystem *system, OrrEntity entity)
{
    order = order * 10 + *tonnes(system, entity, FUEL);
}

TEST(order_is_time_then_rank_then_origin_then_the_origins_counter)
{
    START(INTER_SYSTEM("first", append_number), INTER_SYSTEM("second", append_number));
    advance(1);
    book(rig.a, "first", ship(rig.a, 6), 501);
    book(rig.a, "second", ship(rig.a, 5), 500);
    book(rig.b, "first", ship(rig.b, 3), 500);
    book(rig.b, "first", ship(rig.b, 4), 500);
    OrrEntity older = ship(rig.a, 2);
    book(rig.a, "first", ship(rig.a, 1), 500);
    book(rig.a, "first", older, 500);
    advance(600);
    ck_assert_int_eq(order, 123456);
}

static void call_off(OrrSystem *system, OrrEntity entity)
{
    ck_assert_int_eq(orr_system_booked(system, "jump", entity), 30);
    ck_assert_uint_eq(orr_system_cancel(system, "jump", entity), 2);
    ck_assert_int_eq(orr_system_booked(system, "jump", entity), ORR_NEVER);
}

TEST(local_code_cancels_inter_system_interrupts_of_one_entity)
{
    START(INSTANCE("call_off", call_off), INTER_SYSTEM("jump", note));
    OrrEntity entity = ship(rig.a, 1);
    book(rig.a, "jump", entity, 30);
    book(rig.a, "jump", entity, 40);
    book(rig.a, "jump", ship(rig.a, 2), 50);
    book(rig.a, "call_off", entity, 29);
    advance(100);
    assert_trace("jump@a50");
}

TEST(interrupts_die_with_their_entity)
{
    START(INSTANCE("work", note), INTER_SYSTEM("jump", note));
    OrrEntity entity = ship(rig.a, 1);
    book(rig.a, "jump", entity, 30);
    book(rig.a, "work", entity, 40);
    advance(1);
    orr_entity_destroy(rig.a, entity);
    ship(rig.a, 2);
    advance(100);
    assert_trace("");
}

static void book_again_now(OrrSystem *system, OrrEntity entity)
{
    book(system, "spin", entity, orr_system_date(system));
}

static void spin_for_ever(void)
{
    START(INSTANCE("spin", book_again_now));
    book(rig.a, "spin", NOBODY, 1);
    advance(1);
}

TEST(a_processor_that_keeps_time_from_moving_aborts_rather_than_hangs)
{
    assert_aborts_with(spin_for_ever, "\"spin\" keeps being booked");
}

TEST(random_bookings_and_cancellings_run_in_date_order)
{
    enum { COUNT = 500 };
    START(INSTANCE("work", alert));
    OrrRandom random = orr_random_stream(1, 0);
    OrrEntity entities[COUNT + 1];
    for (int date = 1; date <= COUNT; date++)
        entities[date] = ship(rig.a, date);
    for (int i = 0; i < COUNT; i++) {
        int date = 1 + i * 317 % COUNT;
        book(rig.a, "work", entities[date], date);
    }
    bool cancelled[COUNT + 1] = {false};
    for (int i = 0; i < COUNT; i++) {
        uint32_t date = 1 + orr_random_below(&random, COUNT);
        ck_assert_uint_eq(orr_system_cancel(rig.a, "work", entities[date]), !cancelled[date]);
        cancelled[date] = true;
    }
    for (int date = 1; date <= COUNT; date++) {
        if (cancelled[date])
            continue;
        ck_assert(!orr_pulse_advance(rig.pulse, 1000));
        ck_assert_int_eq(orr_pulse_date(rig.pulse), date);
    }
    advance(1000);
}

static OrrEntity start_with_one_ship(void)
{
    START(INSTANCE("work", note), INTER_SYSTEM("jump", note), HOTLOOP("burn", note, FUEL, 1000));
    OrrEntity entity = ship(rig.b, 1);
    advance(1);
    return entity;
}

TEST(cancelled_bookings_never_affect_the_hash)
{
    OrrEntity entity = start_with_one_ship();
    book(rig.b, "work", entity, 50);
    uint64_t plain = orr_pulse_hash(rig.pulse);
    start_with_one_ship();
    book(rig.b, "jump", entity, 500);
    book(rig.b, "work", entity, 50);
    ck_assert_uint_ne(orr_pulse_hash(rig.pulse), plain);
    orr_system_cancel(rig.b, "jump", entity);
    ck_assert_uint_eq(orr_pulse_hash(rig.pulse), plain);
}

TEST(the_hash_covers_clocks_entities_components_streams_and_interrupts)
{
    uint64_t hashes[7];
    for (int change = 0; change < 7; change++) {
        OrrEntity entity = start_with_one_ship();
        switch (change) {
        case 1: advance(2); break;
        case 2: orr_entity_create(rig.c); break;
        case 3: *tonnes(rig.b, entity, FUEL) = 2; break;
        case 4: orr_random_next(orr_system_random(rig.shared, 3)); break;
        case 5: book(rig.b, "work", entity, 50); break;
        case 6: book(rig.b, "work", NOBODY, 50); break;
        default: break;
        }
        hashes[change] = orr_pulse_hash(rig.pulse);
        for (int earlier = 0; earlier < change; earlier++)
            ck_assert_uint_ne(hashes[change], hashes[earlier]);
    }
}

TEST(each_system_has_its_own_random_streams)
{
    START(INSTANCE("x", note));
    uint64_t first = orr_random_next(orr_system_random(rig.a, 0));
    START(INSTANCE("x", note));
    ck_assert_uint_ne(orr_random_next(orr_system_random(rig.b, 0)), first);
    ck_assert_uint_ne(orr_random_next(orr_system_random(rig.a, 1)), first);
    ck_assert_uint_eq(orr_random_next(orr_system_random(rig.a, 0)), first);
}

TEST(interrupts_are_listed_by_name_and_restored_in_their_order)
{
    OrrEntity entity = start_with_one_ship();
    book(rig.b, "work", entity, 300);
    book(rig.b, "work", NOBODY, 300);
    book(rig.c, "jump", NOBODY, 300);
    book(rig.a, "work", NOBODY, 20);
    uint64_t hash = orr_pulse_hash(rig.pulse);
    uint32_t count;
    OrrInterrupt *saved = orr_pulse_interrupts(rig.pulse, &count);
    ck_assert_uint_eq(count, 4);
    ck_assert_str_eq(saved[1].processor, "jump");
    ck_assert_uint_eq(saved[2].entity.index, entity.index);
    start_with_one_ship();
    for (uint32_t i = 0; i < count; i++)
        ck_assert(orr_pulse_restore(rig.pulse, &saved[i], NULL));
    free(saved);
    ck_assert_uint_eq(orr_pulse_hash(rig.pulse), hash);
    advance(300);
    assert_trace("work@a20 jump@c300 work@b300 work@b300");
}

TEST(a_damaged_interrupt_is_not_restored)
{
    start_with_one_ship();
    const struct {
        OrrInterrupt interrupt;
        const char *cause;
    } cases[] = {{{.date = 9, .processor = "gone"}, "no processor \"gone\""},
                 {{.date = 9, .processor = "work", .system = 3}, "no system 3"},
                 {{.date = 9, .processor = "work", .origin = 4}, "no system 4"},
                 {{.date = 9, .processor = "work", .entity = {5, 1}}, "entity 5 does not exist"},
                 {{.date = 1, .processor = "work"}, "in the past"}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        OrrError error;
        ck_assert(!orr_pulse_restore(rig.pulse, &cases[i].interrupt, &error));
        assert_contains(error.message, cases[i].cause);
    }
}
