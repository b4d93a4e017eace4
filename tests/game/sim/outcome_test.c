/* The same seed and commands give the same game, however it is run. */
#include "fixture.h"
#include "random_command.h"
#include "support/base_game.h"

#include "feud.h"
#include "game/sim/core/commands.h"

#include <stdlib.h>

static uint64_t hash_after(OrrTime duration, OrrTime tick, uint32_t workers, SimSummary *summary)
{
    Trial *trial = trial_start((TrialDef){.seed = 3,
                                          .systems = 10,
                                          .rivals = 2,
                                          .workers = workers,
                                          .all_ai = true,
                                          .patch = hurried});
    orr_pulse_set_parallel(trial->pulse, ORR_PARALLEL_ALWAYS);
    trial_run(trial, duration, tick);
    uint64_t hash = orr_pulse_hash(trial->pulse);
    *summary = sim_summary(trial->sim);
    trial_end(trial);
    return hash;
}

TEST(fleets_jumping_among_eight_systems_give_one_hash_at_any_tick_and_worker_count)
{
    SimSummary summary;
    uint64_t hash = hash_after(210 * ORR_DAY, 30 * ORR_DAY, 1, &summary);
    uint32_t known = 0;
    for (EmpireId id = 0; id < summary.empire_count; id++)
        known =
            summary.empires[id].systems_known > known ? summary.empires[id].systems_known : known;
    ck_assert_uint_ge(known, 8);
    ck_assert_uint_eq(hash_after(210 * ORR_DAY, 5, 2, &summary), hash);
    ck_assert_uint_eq(hash_after(210 * ORR_DAY, ORR_HOUR, 4, &summary), hash);
    ck_assert_uint_eq(hash_after(210 * ORR_DAY, 30 * ORR_DAY, 8, &summary), hash);
    ck_assert_uint_ne(hash_after(211 * ORR_DAY, 30 * ORR_DAY, 1, &summary), hash);
}

static uint64_t hash_of_feud(OrrTime tick, uint32_t workers)
{
    Trial *trial = trial_start((TrialDef){FEUD, .workers = workers});
    orr_pulse_set_parallel(trial->pulse, ORR_PARALLEL_ALWAYS);
    feud_play(trial, FEUD_DAYS, feud_run_in_ticks, &tick);
    assert_sound(trial);
    uint64_t hash = orr_pulse_hash(trial->pulse);
    trial_end(trial);
    return hash;
}

TEST(deals_invasions_and_escorts_give_one_hash_at_any_tick_and_worker_count)
{
    uint64_t hash = hash_of_feud(ORR_YEAR, 0);
    ck_assert_uint_eq(hash_of_feud(311, 2), hash);
    ck_assert_uint_eq(hash_of_feud(ORR_DAY, 4), hash);
    ck_assert_uint_eq(hash_of_feud(30 * ORR_DAY, 8), hash);
}

TEST(schedule_of_the_rules_has_no_conflicts)
{
    Trial *trial = trial_start((TrialDef){0});
    ck_assert_uint_eq(orr_pulse_conflicts(trial->pulse, NULL, 0), 0);
    trial_end(trial);
}

typedef struct {
    OrrTime date;
    uint32_t number;
    Command command;
} Entry;

static int by_date(const void *one, const void *other)
{
    const Entry *a = one, *b = other;
    return a->date != b->date ? (a->date > b->date) - (a->date < b->date)
                              : (int)a->number - (int)b->number;
}

enum { JOURNAL_LIMIT = 4000 };

/* Stops at every event, so that commands often find the systems' clocks apart. */
static uint32_t meddle(Trial *trial, uint64_t seed, OrrTime end, Entry *journal)
{
    OrrRandom random = orr_random_stream(seed, 1);
    Urgencies urgencies;
    for (EventKind kind = 0; kind < event_kinds.count; kind++)
        urgencies.of[kind] = URGENCY_STOP;
    sim_set_urgencies(trial->sim, PLAYER, &urgencies);
    uint32_t count = 0;
    while (trial_date(trial) < end - ORR_DAY) {
        bool fighting = false;
        for (int i = 0; i < 4 && count < JOURNAL_LIMIT; i++) {
            orr_arena_reset(&trial->arena);
            EmpireId empire = orr_random_below(&random, trial->sim->empire_count - 1);
            const Snapshot *view = sim_snapshot(trial->sim, empire, false, &trial->arena);
            for (uint32_t system = 0; system < view->system_count; system++)
                fighting |= view->systems[system].battle != NULL;
            Command command = random_command(view, &random);
            command.empire = empire;
            uint32_t system;
            if (command_find_system(trial->sim, &command, &system) == REASON_NONE &&
                sim_command(trial->sim, &command) == REASON_NONE) {
                journal[count] = (Entry){orr_system_date(orr_pulse_system(trial->pulse, system)),
                                         count, command};
                count++;
            }
        }
        OrrTime tick = 1 + orr_random_below(&random, fighting ? 200 : 4 * ORR_DAY);
        orr_pulse_advance(trial->pulse, smaller(end - ORR_DAY, trial_date(trial) + tick));
    }
    trial_run(trial, end - trial_date(trial), ORR_YEAR);
    return count;
}

static Trial *start_at_war(uint64_t seed, uint32_t workers)
{
    Trial *trial = trial_start((TrialDef){.seed = seed,
                                          .systems = 5,
                                          .rivals = 2,
                                          .workers = workers,
                                          .all_ai = true,
                                          .patch = hurried});
    trial_declare_war(trial, 0, 1);
    for (EmpireId empire = 0; empire < 2; empire++) {
        for (int i = 0; i < 3; i++) {
            trial_spawn(trial, empire, "frigate", 3, deep_space(2e6 * empire, 1e5 * i));
            trial_spawn(trial, empire, "destroyer", 2, place_at(PLACE_POINT, 0, 0));
        }
    }
    return trial;
}

/* Gives how many commands the journal has. It ends both trials, which began alike. */
static uint32_t meddle_and_replay(Trial *played, Trial *replayed, uint64_t seed, Entry *journal,
                                  SimSummary *summary)
{
    OrrTime end = played->start + 2 * ORR_YEAR;
    trial_audit(replayed);
    uint32_t count = meddle(played, seed, end, journal);
    ck_assert_uint_gt(count, 50);
    *summary = sim_summary(played->sim);
    assert_sound(played);

    qsort(journal, count, sizeof *journal, by_date);
    for (uint32_t i = 0; i < count; i++) {
        trial_run(replayed, journal[i].date - trial_date(replayed), 4999);
        trial_accept(replayed, journal[i].command.empire, journal[i].command);
    }
    trial_run(replayed, end - trial_date(replayed), 4999);
    ck_assert_msg(orr_pulse_hash(played->pulse) == orr_pulse_hash(replayed->pulse), "seed %d",
                  (int)seed);
    trial_end(played);
    trial_end(replayed);
    return count;
}

static uint64_t seed_count(uint64_t usual)
{
    const char *more = getenv("ORRERY_SEEDS");
    return more ? strtoull(more, NULL, 10) : usual;
}

TEST(random_commands_at_stops_replay_to_the_same_hash_without_the_stops_or_the_refusals)
{
    Entry *journal = orr_alloc(JOURNAL_LIMIT, sizeof *journal);
    for (uint64_t seed = 1; seed <= seed_count(2); seed++) {
        SimSummary summary;
        meddle_and_replay(start_at_war(seed, 2), start_at_war(seed, 0), seed, journal, &summary);
        ck_assert_uint_gt(summary.battles, 0);
    }
    free(journal);
}

static Trial *start_feud(uint32_t workers)
{
    Trial *trial = trial_start((TrialDef){FEUD, .workers = workers});
    feud_prepare(trial);
    for (EmpireId id = 0; id < FEUD_INTRUDER; id++) {
        trial_spawn(trial, id, "troopship", 9, deep_space(1e9 * id, 0));
        trial_spawn(trial, id, "frigate", 2, trial_body(trial, "moon"));
    }
    trial_accept(trial, FEUD_INTRUDER, (Command){COMMAND_AUTOPILOT, .with.toggle.on = true});
    return trial;
}

TEST(random_commands_bring_about_deals_ultimatums_invasions_escorts_and_trade_and_replay_alike)
{
    Entry *journal = orr_alloc(JOURNAL_LIMIT, sizeof *journal);
    uint64_t deals = 0, invasions = 0, ultimatums = 0, orders[KIND_LIMIT] = {0};
    for (uint64_t seed = 1; seed <= seed_count(4); seed++) {
        SimSummary summary;
        uint32_t count = meddle_and_replay(start_feud(2), start_feud(0), seed, journal, &summary);
        deals += summary.deals;
        invasions += summary.invasions;
        for (const Entry *entry = journal; entry < journal + count; entry++) {
            const Payload *with = &entry->command.with;
            ultimatums += entry->command.kind == COMMAND_GESTURE &&
                          with->gesture.gesture == GESTURE_ULTIMATUM;
            if (entry->command.kind == COMMAND_ORDERS && with->give.order_count > 0)
                orders[with->give.orders[0].kind]++;
        }
    }
    ck_assert_msg(deals && invasions && ultimatums && orders[ORDER_ESCORT] && orders[ORDER_TRADE],
                  "%d deals, %d invasions, %d ultimatums, %d escorts, %d trades", (int)deals,
                  (int)invasions, (int)ultimatums, (int)orders[ORDER_ESCORT],
                  (int)orders[ORDER_TRADE]);
    free(journal);
}

TEST(minerals_fuel_and_people_are_conserved_through_trade_and_war)
{
    Trial *trial = start_at_war(7, 0);
    for (int month = 0; month < 72; month++) {
        trial_run(trial, 30 * ORR_DAY + 4999, ORR_YEAR);
        assert_sound(trial);
    }
    SimSummary summary = sim_summary(trial->sim);
    ck_assert(summary.battles > 0 && summary.jumps > 20 && summary.empires[2].colonies > 1);
    trial_end(trial);
}
