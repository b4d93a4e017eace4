/* The same outcome, however it is run. The reference is a run with a lookahead of one second, in
 * which no system is ever ahead of another. */
#include "engine/pulse/state.h"
#include "rig.h"
#include "toy.h"

#include <math.h>
#include <stdlib.h>

static const OrrTime tick_lengths[] = {1, 5, 899, 3600, 3601, ORR_DAY, 30 * ORR_DAY, ORR_YEAR};
static const uint32_t worker_counts[] = {1, 2, 4, 8};

static void run_to(OrrPulse *pulse, OrrTime end, OrrTime tick_length)
{
    for (OrrTime date; (date = orr_pulse_date(pulse)) < end;)
        orr_pulse_advance(pulse, date + tick_length < end ? date + tick_length : end);
}

static uint64_t finish(OrrPulse *pulse, OrrTime end, OrrTime tick_length)
{
    run_to(pulse, end, tick_length);
    uint64_t hash = orr_pulse_hash(pulse);
    orr_pulse_destroy(pulse);
    return hash;
}

static OrrPulse *create_reference(uint64_t seed)
{
    return toy_create((OrrPulseDef){.seed = seed, .lookahead = 1});
}

static OrrPulse *create_parallel(uint64_t seed, OrrThreads *threads, OrrClock clock)
{
    OrrPulse *pulse = toy_create(
        (OrrPulseDef){.seed = seed, .lookahead = TOY_SPOOL_UP, .threads = threads, .clock = clock});
    orr_pulse_set_parallel(pulse, seed % 4 ? ORR_PARALLEL_ALWAYS : ORR_PARALLEL_AUTO);
    return pulse;
}

TEST(any_tick_length_and_any_thread_count_give_one_hash)
{
    const OrrTime end = 2 * ORR_DAY + 17;
    for (size_t w = 0; w < ORR_COUNT(worker_counts); w++) {
        OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){.workers = worker_counts[w]});
        for (uint64_t seed = 3; seed <= 4; seed++) {
            uint64_t expected = finish(create_reference(seed), end, end);
            for (size_t t = 0; t < ORR_COUNT(tick_lengths); t++)
                ck_assert_uint_eq(
                    finish(create_parallel(seed, threads, (OrrClock){0}), end, tick_lengths[t]),
                    expected);
        }
        orr_threads_shutdown(threads);
    }
}

TEST(two_games_in_one_process_leave_each_other_alone)
{
    OrrPulse *first = create_reference(1), *second = create_reference(2);
    for (OrrTime date = 0; date < ORR_DAY; date += 1000) {
        run_to(first, date, ORR_DAY);
        run_to(second, date, ORR_DAY);
    }
    uint64_t alone = finish(create_reference(1), ORR_DAY, ORR_DAY);
    ck_assert_uint_eq(finish(first, ORR_DAY, ORR_DAY), alone);
    ck_assert_uint_ne(finish(second, ORR_DAY, ORR_DAY), alone);
}

TEST(stocks_carry_their_remainders_and_ledgers_fold_once_a_day)
{
    OrrPulse *pulse = create_parallel(1, NULL, (OrrClock){0});
    run_to(pulse, 10 * ORR_DAY + 20 * ORR_HOUR, 7 * ORR_HOUR);
    ToyTotals totals = toy_totals(pulse);
    ck_assert_int_eq(totals.days, 10);
    /* 62.5 t a shift, and the 160th shift ends just after the tenth fold: 9,937.5 t a system. */
    ck_assert_int_eq(totals.ore_t, TOY_SYSTEMS * 9937);
    ck_assert_int_gt(totals.jumps, 100);
    orr_pulse_destroy(pulse);
}

typedef struct {
    OrrTime date;
    uint32_t number, system, choice;
} Command;

typedef struct {
    Command commands[4000];
    uint32_t count;
    uint32_t ahead_count, shared_behind_count, slice_count; /* to show that the test has teeth */
} Journal;

static void give_commands(OrrPulse *pulse, OrrRandom *random, Journal *journal)
{
    bool any_ahead = false;
    for (uint32_t i = 0; i < TOY_SYSTEMS; i++)
        any_ahead |= orr_system_date(orr_pulse_system(pulse, i)) > orr_pulse_date(pulse);
    for (uint32_t left = orr_random_below(random, 4); left > 0; left--) {
        if (journal->count == ORR_COUNT(journal->commands))
            return;
        uint32_t system = orr_random_below(random, TOY_SYSTEMS + 1);
        if (system == TOY_SYSTEMS)
            system = ORR_SHARED;
        Command *command = &journal->commands[journal->count];
        *command = (Command){orr_system_date(orr_pulse_system(pulse, system)), journal->count++,
                             system, (uint32_t)orr_random_next(random)};
        journal->ahead_count += command->date > orr_pulse_date(pulse);
        journal->shared_behind_count += system == ORR_SHARED && any_ahead;
        orr_pulse_edit(pulse, system, toy_command, &command->choice);
    }
}

/* Plays as a person would: changing the tick length, and giving commands whenever the clock stops
 * or a tick is cut into slices. */
static void play(OrrPulse *pulse, uint64_t seed, OrrTime until, Journal *journal)
{
    OrrRandom random = orr_random_stream(seed, 99);
    while (orr_pulse_date(pulse) < until) {
        OrrTime length = tick_lengths[orr_random_below(&random, ORR_COUNT(tick_lengths))];
        if (!orr_pulse_set_pace(pulse, (OrrPace){length, INFINITY, 1}, NULL))
            ck_abort();
        orr_pulse_set_mode(pulse, ORR_PULSE_RUNNING);
        OrrPulseStep step = orr_pulse_step(pulse, orr_random_below(&random, 6));
        journal->slice_count += !step.tick_ended;
        if (step.stopped || !step.tick_ended)
            give_commands(pulse, &random, journal);
    }
}

static int compare_commands(const void *left, const void *right)
{
    const Command *a = left, *b = right;
    if (a->date != b->date)
        return a->date < b->date ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

static uint64_t replay(uint64_t seed, Journal *journal, OrrTime end)
{
    OrrPulse *pulse = create_reference(seed);
    qsort(journal->commands, journal->count, sizeof(Command), compare_commands);
    for (uint32_t i = 0; i < journal->count; i++) {
        Command *command = &journal->commands[i];
        run_to(pulse, command->date, ORR_YEAR);
        orr_pulse_edit(pulse, command->system, toy_command, &command->choice);
    }
    return finish(pulse, end, ORR_YEAR);
}

static int64_t count_readings(void *context)
{
    return atomic_fetch_add_explicit((_Atomic int64_t *)context, 1, memory_order_relaxed);
}

TEST(commands_given_at_stops_equal_the_same_commands_in_an_unbroken_run)
{
    static Journal journal;
    for (uint64_t seed = 0; seed < 32; seed++) {
        OrrThreads *threads =
            orr_threads_start(&(OrrThreadsDef){.workers = worker_counts[seed / 4 % 4]});
        OrrClock clock = {.now_ns = count_readings, .context = (void *)&rig.now_ns};
        OrrPulse *pulse = create_parallel(seed, threads, clock);
        journal.count = 0;
        play(pulse, seed, 4 * ORR_DAY, &journal);
        OrrTime end = orr_pulse_date(pulse) + ORR_DAY;
        ck_assert_uint_eq(finish(pulse, end, ORR_YEAR), replay(seed, &journal, end));
        orr_threads_shutdown(threads);
    }
    ck_assert_uint_gt(journal.ahead_count, 100);
    ck_assert_uint_gt(journal.shared_behind_count, 100);
    ck_assert_uint_gt(journal.slice_count, 100);
}

/* Takes every interrupt out and puts it back by name, as a save and a load do. */
static void rebook_everything(OrrPulse *pulse)
{
    uint32_t count;
    OrrInterrupt *saved = orr_pulse_interrupts(pulse, &count);
    for (uint32_t i = 0; i < count; i++)
        orr_system_cancel(orr_pulse_system(pulse, saved[i].system), saved[i].processor,
                          saved[i].entity);
    for (uint32_t i = 0; i < count; i++)
        if (!orr_pulse_restore(pulse, &saved[i], NULL))
            ck_abort();
    free(saved);
}

TEST(restoring_the_interrupts_at_every_stop_changes_nothing)
{
    const OrrTime end = 10 * ORR_DAY;
    OrrPulse *pulse = create_parallel(7, NULL, (OrrClock){0});
    while (!orr_pulse_advance(pulse, end))
        rebook_everything(pulse);
    ck_assert_uint_eq(finish(pulse, end, end), finish(create_reference(7), end, end));
}
