/* A game of two counters, whose every state can be worked out by hand: each minute a counter gains
 * its rate, and a command sets a rate. */
#include "support/test.h"

#include <orrery/history.h>
#include <orrery/os.h>
#include <orrery/text.h>

#include <stdlib.h>

typedef struct {
    int64_t total, rate;
} Counter;

typedef struct {
    uint32_t system;
    int64_t rate;
} SetRate;

typedef struct {
    OrrPulse *pulse;
    OrrHistory *history;
    OrrHistoryDef def;
    OrrTime stop_at;
    uint32_t restores;
    bool cancels;
} Game;

static ORR_FIELDS(counter_fields, Counter, {ORR_FIELD(Counter, total)}, {ORR_FIELD(Counter, rate)});
static ORR_FIELDS(set_fields, SetRate, {ORR_FIELD(SetRate, system)}, {ORR_FIELD(SetRate, rate)});
static const OrrSaveFormat format = {"counters", 1, NULL};

static Counter *counter_in(const OrrSystem *system)
{
    return orr_system_components(system, 0).items;
}

static void count(OrrSystem *system, OrrEntity entity)
{
    (void)entity;
    const Game *game = orr_system_context(system);
    counter_in(system)->total += counter_in(system)->rate;
    if (orr_system_index(system) == 0 && orr_system_date(system) == game->stop_at)
        orr_system_stop(system);
}

static OrrPulse *create_pulse(Game *game)
{
    static const OrrProcessor counting = {"game:count", ORR_PROCESSOR_HOTLOOP, .run = count,
                                          .period = 60};
    static const OrrProcessor *const processors[] = {&counting};
    static const OrrFieldTable *const components[] = {&counter_fields};
    return orr_pulse_create(&(OrrPulseDef){.lookahead = ORR_HOUR,
                                           .system_count = 2,
                                           .components = components,
                                           .component_count = 1,
                                           .processors = processors,
                                           .processor_count = 1,
                                           .context = game},
                            NULL);
}

static OrrSaveWriter *capture(void *game)
{
    OrrSaveWriter *writer = orr_save_writer_create(&format, (OrrSaveNames){0});
    orr_save_write_pulse(writer, ((Game *)game)->pulse);
    return writer;
}

static OrrPulse *restore(void *context, OrrSaveReader *keyframe, OrrError *error)
{
    Game *game = context;
    OrrPulse *pulse = create_pulse(game);
    ck_assert(orr_save_read_pulse(keyframe, pulse, error));
    if (game->pulse)
        orr_pulse_destroy(game->pulse);
    game->restores++;
    return game->pulse = pulse;
}

static void set_rate(OrrSystem *system, void *command)
{
    counter_in(system)->rate = ((SetRate *)command)->rate;
}

static bool give(void *game, OrrSaveReader *reader, OrrError *error)
{
    SetRate command;
    ck_assert(orr_save_read(reader, "set", &set_fields, &command, error));
    orr_pulse_edit(((Game *)game)->pulse, command.system, set_rate, &command);
    return true;
}

static bool is_cancelled(void *context)
{
    const Game *game = context;
    return game->cancels && orr_pulse_date(game->pulse) % ORR_DAY > ORR_HOUR;
}

static void describe(Game *game, size_t budget)
{
    *game =
        (Game){.def = {&format, 1, ORR_DAY, budget, capture, restore, give, is_cancelled, game}};
}

static void begin(Game *game, size_t budget)
{
    describe(game, budget);
    game->pulse = create_pulse(game);
    for (uint32_t i = 0; i < 2; i++) {
        OrrSystem *system = orr_pulse_system(game->pulse, i);
        *(Counter *)orr_entity_add(system, orr_entity_create(system), 0) = (Counter){.rate = 1};
    }
    orr_pulse_advance(game->pulse, 0);
    game->history = orr_history_create(&game->def, game->pulse);
}

static void end(Game *game)
{
    orr_history_destroy(game->history);
    orr_pulse_destroy(game->pulse);
}

static void command(Game *game, SetRate set, OrrUndo undo)
{
    orr_history_play_on(game->history);
    orr_pulse_edit(game->pulse, set.system, set_rate, &set);
    OrrSaveWriter *writer = orr_save_writer_create(&format, (OrrSaveNames){0});
    orr_save_write(writer, "set", &set_fields, &set);
    orr_history_record(game->history, set.system, writer, undo);
    orr_save_writer_destroy(writer);
}

static void run_to(Game *game, OrrTime date)
{
    orr_history_play_on(game->history);
    for (OrrTime now; (now = orr_pulse_date(game->pulse)) < date;) {
        orr_pulse_advance(game->pulse, now + ORR_HOUR < date ? now + ORR_HOUR : date);
        orr_history_note_time(game->history);
    }
}

static int64_t total_at(Game *game, uint32_t branch, OrrTime date)
{
    ck_assert(
        orr_history_seek(game->history, orr_history_at(game->history, branch, date, true), NULL));
    return counter_in(orr_pulse_system(game->pulse, 0))->total;
}

static const char *save(const Game *game, bool sheds)
{
    static char path[4096];
    OrrSaveWriter *writer = capture((void *)game);
    orr_history_attach(game->history, writer);
    ck_assert(!sheds || orr_history_shed(writer));
    ck_assert(orr_save_commit(writer, orr_text_format(path, sizeof path, "%s/save", test_folder()),
                              NULL));
    orr_save_writer_destroy(writer);
    return path;
}

static OrrGap load(Game *game, const char *path)
{
    describe(game, SIZE_MAX);
    OrrSaveReader *reader = orr_save_open(path, &format, ORR_SAVE_WITH_HISTORY, NULL);
    OrrGap lost;
    game->history = orr_history_open(&game->def, restore(game, reader, NULL), reader, &lost);
    orr_save_close(reader);
    ck_assert(game->history);
    return lost;
}

TEST(playing_on_from_the_past_keeps_the_line_that_was_left)
{
    Game game;
    begin(&game, SIZE_MAX);
    run_to(&game, 2 * ORR_DAY);
    command(&game, (SetRate){0, 10}, ORR_UNDO_ALONE);
    run_to(&game, 3 * ORR_DAY);
    ck_assert_int_eq(total_at(&game, 0, 90), 1);
    command(&game, (SetRate){0, 1000}, ORR_UNDO_ALONE);
    run_to(&game, 600);
    ck_assert_int_eq(total_at(&game, 0, ORR_NEVER), 2 * 1440 + 14400);
    ck_assert_int_eq(total_at(&game, 0, 2 * ORR_DAY + 120), 2 * 1440 + 20);
    ck_assert_int_eq(total_at(&game, 1, 180), 2001);
    OrrBranch branch;
    ck_assert(orr_history_branch(game.history, 1, &branch) && branch.from == 90 &&
              branch.to == 600);
    ck_assert(!orr_history_branch(game.history, 2, &branch));
    end(&game);
}

TEST(undo_after_a_stop_leaves_each_clock_where_it_was)
{
    Game game;
    begin(&game, SIZE_MAX);
    game.stop_at = 120;
    ck_assert(!orr_pulse_advance(game.pulse, 1800));
    orr_history_note_time(game.history);
    command(&game, (SetRate){1, 7}, ORR_UNDO_ALONE);
    uint64_t hash = orr_pulse_hash(game.pulse);
    command(&game, (SetRate){0, 5}, ORR_UNDO_ALONE);
    command(&game, (SetRate){1, 9}, ORR_UNDO_WITH_PREVIOUS);
    OrrMoment moment;
    ck_assert(orr_history_undone(game.history, &moment) &&
              orr_history_seek(game.history, moment, NULL));
    const OrrSystem *ahead = orr_pulse_system(game.pulse, 1);
    ck_assert(orr_pulse_date(game.pulse) == 120 && orr_system_date(ahead) == 1800);
    ck_assert(counter_in(ahead)->total == 30 && counter_in(ahead)->rate == 7);
    ck_assert_uint_eq(orr_pulse_hash(game.pulse), hash);
    ck_assert(orr_history_redone(game.history, &moment) && moment.commands == 3);
    command(&game, (SetRate){0, 2}, ORR_UNDO_NEVER);
    ck_assert(!orr_history_undone(game.history, &moment) &&
              !orr_history_redone(game.history, &moment));
    OrrBranch left;
    ck_assert(orr_history_branch(game.history, 0, &left) && left.is_superseded);
    end(&game);
}

TEST(watching_gives_each_command_on_its_date_and_halts_at_the_end)
{
    Game game;
    begin(&game, SIZE_MAX);
    run_to(&game, 150);
    command(&game, (SetRate){0, 10}, ORR_UNDO_ALONE);
    run_to(&game, 400);
    total_at(&game, 0, 0);
    const OrrTime halts[] = {150, 400, 400};
    for (size_t i = 0; i < ORR_COUNT(halts); i++) {
        OrrTime until;
        ck_assert(orr_history_follow(game.history, &until, NULL) && until == halts[i]);
        orr_pulse_advance(game.pulse, until);
    }
    ck_assert(orr_history_is_at_end(game.history));
    ck_assert_int_eq(counter_in(orr_pulse_system(game.pulse, 0))->total, 42);
    end(&game);
}

TEST(a_cancelled_seek_stands_on_the_way_and_the_next_goes_on_from_there)
{
    Game game;
    begin(&game, SIZE_MAX);
    run_to(&game, 3 * ORR_DAY);
    game.cancels = true;
    int64_t total = total_at(&game, 0, 2 * ORR_DAY - 60);
    OrrTime reached = orr_history_now(game.history).date;
    ck_assert(reached > ORR_DAY && reached < ORR_DAY + 2 * ORR_HOUR && total == reached / 60);
    game.cancels = false;
    ck_assert_int_eq(total_at(&game, 0, 2 * ORR_DAY - 60), 2879);
    ck_assert_uint_eq(game.restores, 1);
    end(&game);
}

TEST(thinned_or_shed_keyframes_lose_no_date)
{
    enum { BUDGET = 3000 };
    Game game;
    begin(&game, BUDGET);
    run_to(&game, 60 * ORR_DAY);
    uint64_t thinned = orr_os_path(save(&game, false)).size;
    ck_assert_uint_lt(thinned, BUDGET + 1500);
    const char *path = save(&game, true);
    ck_assert_uint_lt(orr_os_path(path).size, thinned - BUDGET / 2);
    ck_assert_int_eq(total_at(&game, 0, 5 * ORR_DAY), 5 * 1440);
    end(&game);
    ck_assert(!load(&game, path).is_lost);
    ck_assert_int_eq(total_at(&game, 0, 59 * ORR_DAY), 59 * 1440);
    ck_assert_uint_eq(orr_history_gaps(game.history, NULL, 0), 0);
    end(&game);
}

TEST(sequels_bring_a_save_up_to_date_and_a_torn_one_is_passed_over)
{
    Game game;
    begin(&game, SIZE_MAX);
    const char *path = save(&game, false);
    OrrMoment saved = orr_history_now(game.history), since = saved;
    for (int64_t day = 1; day <= 3; day++) {
        command(&game, (SetRate){0, day}, ORR_UNDO_ALONE);
        run_to(&game, day * ORR_DAY);
        size_t size;
        void *sequel = orr_history_sequel(game.history, saved, since, &size);
        ck_assert_int_eq(orr_os_append(path, sequel, day < 3 ? size : size - 1), 0);
        free(sequel);
        since = orr_history_now(game.history);
    }
    total_at(&game, 0, 0);
    ck_assert_ptr_null(orr_history_sequel(game.history, saved, since, &(size_t){0}));
    end(&game);
    ck_assert(!load(&game, path).is_lost && orr_history_is_at_end(game.history));
    ck_assert_int_eq(orr_pulse_date(game.pulse), 2 * ORR_DAY);
    ck_assert_int_eq(counter_in(orr_pulse_system(game.pulse, 0))->total, 3 * 1440);
    end(&game);
}

static void run_in_the_past_without_playing_on(void)
{
    Game game;
    begin(&game, SIZE_MAX);
    run_to(&game, 600);
    total_at(&game, 0, 60);
    orr_pulse_advance(game.pulse, 601);
    orr_history_note_time(game.history);
}

TEST(leaving_the_recorded_line_without_a_branch_names_the_mistake)
{
    assert_aborts_with(run_in_the_past_without_playing_on, "orr_history_play_on");
}
