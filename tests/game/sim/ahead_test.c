/* A forecast says what will then happen, and nothing that its empire could not know. What happens
 * is read from the campaign itself, as that is played on. */
#include "feud.h"
#include "fixture.h"
#include "random_command.h"

#include "game/sim/ahead/ahead.h"

#include <stdio.h>
#include <stdlib.h>

#define SPAN (5 * ORR_YEAR)
#define EVERY_GOVERNOR ((1u << GOVERNOR_COUNT) - 1)

static Ahead *begin(const Snapshot *snapshot, OrrTime span)
{
    OrrError error;
    Ahead *ahead = ahead_begin(&(AheadDef){snapshot, &script_extension, NULL, span}, &error);
    ck_assert_msg(ahead, "%s", error.message);
    return ahead;
}

static const Forecast *result(Ahead *ahead)
{
    return ahead_run(ahead, INT64_MAX);
}

static const Prediction *find_line(const Forecast *forecast, EventKind kind)
{
    for (uint32_t i = 0; i < forecast->prediction_count; i++)
        if (forecast->predictions[i].event.kind == kind)
            return &forecast->predictions[i];
    return NULL;
}

static uint64_t hash_of_forecast(const Rules *rules, const Forecast *forecast)
{
    uint64_t hash = 0;
    for (uint32_t i = 0; i < forecast->prediction_count; i++) {
        const Prediction *line = &forecast->predictions[i];
        hash = orr_fields_hash(component_fields[HAS_EVENT], &line->event, hash);
        hash = orr_hash_u64(orr_hash_u64(hash, (uint64_t)line->until), (uint64_t)line->times);
    }
    for (uint32_t i = 0; i < forecast->sample_count; i++)
        hash = orr_fields_hash(component_fields[HAS_SAMPLE], &forecast->samples[i], hash);
    for (uint32_t i = 0; i < forecast->colony_count; i++) {
        const ColonyForecast *colony = &forecast->colonies[i];
        for (QueueKind kind = 0; kind < QUEUE_COUNT; kind++)
            for (uint32_t at = 0; at < colony->project_counts[kind]; at++)
                hash = orr_hash_u64(hash, (uint64_t)colony->projects[kind][at].done);
        FOR_EACH_MINERAL(mineral, rules)
            hash = orr_hash_u64(hash, (uint64_t)colony->deposits[mineral].ends);
    }
    return hash;
}

static uint64_t hash_ahead(Trial *trial)
{
    Ahead *ahead = begin(trial_view(trial, PLAYER), SPAN);
    uint64_t hash = hash_of_forecast(trial->rules, result(ahead));
    ahead_destroy(ahead);
    return hash;
}

static void govern(Trial *trial, uint32_t areas)
{
    for (Area area = 0; area < (Area)GOVERNOR_COUNT; area++)
        trial_accept(trial, PLAYER,
                     (Command){.kind = COMMAND_AUTOMATION,
                               .with.governor = {area, areas >> area & 1 ? AUTOMATION_AUTO
                                                                         : AUTOMATION_MANUAL}});
}

static void build(Trial *trial, Place colony, const char *building, int32_t count)
{
    trial_accept(trial, PLAYER,
                 (Command){.kind = COMMAND_BUILD,
                           .place = colony,
                           .with.build = {trial_find(trial, building, building), count}});
}

/* The player takes over an empire that the AI has grown, and queues work at every colony. */
static Trial *take_over(uint64_t seed, uint32_t rivals, OrrTime after, uint32_t governors)
{
    Trial *trial =
        trial_start((TrialDef){.seed = seed, .systems = 30, .rivals = rivals, .all_ai = true});
    trial_run(trial, after, ORR_YEAR);
    trial_accept(trial, PLAYER, (Command){.kind = COMMAND_AUTOPILOT});
    govern(trial, governors);
    /* Rivals' trades would move the prices at which the AI's standing orders are filled. */
    FOR_EACH_MINERAL(mineral, trial->rules)
        if (rivals > 0)
            trial_accept(trial, PLAYER,
                         (Command){COMMAND_MARKET_ORDER, .with.market_order.mineral = mineral});
    const Snapshot *view = trial_view(trial, PLAYER);
    for (uint32_t i = 0; i < view->colony_count; i++)
        build(trial, colony_place(&view->colonies[i]), "mine", 3);
    trial_accept(
        trial, PLAYER,
        (Command){.kind = COMMAND_BUILD_SHIPS, .place = trial->earth, .with.ships = {0, 2}});
    for (TechId tech = 0; tech < (TechId)trial->rules->tech_count; tech += 4)
        (void)sim_command(trial->sim,
                          &(Command){.kind = COMMAND_RESEARCH, .with.research.technology = tech});
    return trial;
}

/* Each date that was foretold, or that came, as its error: a share of the time that it took. */
typedef struct {
    double items[4000];
    uint32_t count;
} Errors;

static void compare_dates(Errors *errors, const Forecast *forecast, OrrTime foretold, OrrTime came)
{
    foretold = foretold > forecast->until ? ORR_NEVER : foretold;
    if (foretold == ORR_NEVER && came == ORR_NEVER)
        return;
    ck_assert_uint_lt(errors->count, ORR_COUNT(errors->items));
    errors->items[errors->count++] =
        foretold == ORR_NEVER || came == ORR_NEVER
            ? 1
            : fabs((double)(foretold - came)) / (double)(came - forecast->from);
}

typedef struct {
    Event items[4000];
    uint32_t count;
    OrrTime after;
} Log;

static bool keep_line(void *context, const Event *event)
{
    Log *log = context;
    if (event->date > log->after &&
        (event->kind == EVENT_RESEARCHED || event->kind == EVENT_SHIP_LAUNCHED ||
         event->kind == EVENT_ORE_EXHAUSTED))
        log->items[log->count++] = *event;
    return log->count < ORR_COUNT(log->items);
}

/* With an `item` of NO_RECORD, any. */
static OrrTime logged(const Log *log, EventKind kind, Place place, int32_t item, int64_t nth)
{
    for (const Event *event = log->items; event < log->items + log->count; event++)
        if (event->kind == kind && place_equal(event->place, place) &&
            (item == NO_RECORD || event->item == item) && --nth == 0)
            return event->date;
    return ORR_NEVER;
}

/* The log is silent about much that is built, so each day the buildings are counted. */
static void note_buildings(Trial *trial, const Colony *then, OrrTime came[PROJECT_LIMIT])
{
    const Colony *now = trial_colony(trial, colony_place(then));
    const Queue *queue = &then->queues[QUEUE_BUILDINGS];
    for (uint32_t i = 0; i < queue->count; i++) {
        int32_t item = queue->projects[i].item, wanted = then->buildings[item];
        for (uint32_t at = 0; at <= i; at++)
            wanted += queue->projects[at].item == item ? queue->projects[at].count : 0;
        if (!came[i] && now->buildings[item] >= wanted)
            came[i] = trial_date(trial);
    }
}

static void compare_colony(Errors *errors, const Forecast *forecast, const Log *log,
                           const Colony *then, const OrrTime *built, int64_t ships)
{
    Place place = colony_place(then);
    const ColonyForecast *dates = forecast_colony(forecast, place);
    for (uint32_t i = 0; i < then->queues[QUEUE_BUILDINGS].count; i++)
        compare_dates(errors, forecast, dates->projects[QUEUE_BUILDINGS][i].done,
                      built[i] ? built[i] : ORR_NEVER);
    for (uint32_t i = 0; i < then->queues[QUEUE_SHIPS].count; i++) {
        ships += then->queues[QUEUE_SHIPS].projects[i].count;
        compare_dates(errors, forecast, dates->projects[QUEUE_SHIPS][i].done,
                      logged(log, EVENT_SHIP_LAUNCHED, place, NO_RECORD, ships));
    }
    for (Good good = FIRST_MINERAL; good < (Good)then->good_count; good++)
        compare_dates(errors, forecast, dates->deposits[good].ends,
                      logged(log, EVENT_ORE_EXHAUSTED, place, good, 1));
}

/* Plays to the forecast's end with no orders, and compares every completion date. */
static void play_on(Trial *trial, const Snapshot *then, const Forecast *forecast, Errors *errors)
{
    OrrTime(*built)[PROJECT_LIMIT] = orr_alloc(then->colony_count, sizeof *built);
    int64_t *waiting = orr_alloc(then->colony_count, sizeof *waiting);
    for (uint32_t i = 0; i < then->colony_count; i++)
        waiting[i] = find_colony(orr_pulse_system(trial->pulse, then->colonies[i].system),
                                 colony_place(&then->colonies[i]), PLAYER)
                         .production->launch_count;
    for (OrrTime now; (now = trial_date(trial)) < forecast->until;) {
        trial_run(trial, smaller(ORR_DAY - now % ORR_DAY, forecast->until - now), ORR_DAY);
        for (uint32_t i = 0; i < then->colony_count; i++)
            note_buildings(trial, &then->colonies[i], built[i]);
    }
    Log *log = orr_alloc(1, sizeof *log);
    log->after = then->date;
    sim_send_events(trial->sim, PLAYER, keep_line, log);
    for (TechId tech = 0; tech < (TechId)trial->rules->tech_count; tech++)
        compare_dates(errors, forecast, forecast->researched[tech],
                      logged(log, EVENT_RESEARCHED, (Place){0}, tech, 1));
    for (uint32_t i = 0; i < then->colony_count; i++)
        compare_colony(errors, forecast, log, &then->colonies[i], built[i], waiting[i]);
    free(log);
    free(waiting);
    free(built);
}

static void assert_plots_came_true(Trial *trial, const Forecast *forecast)
{
    const Snapshot *now = trial_view(trial, PLAYER);
    const Sample *came = now->samples + now->sample_count;
    ck_assert_uint_gt(forecast->sample_count, 60);
    for (uint32_t i = forecast->sample_count; i-- > 1;) {
        const Sample *foretold = &forecast->samples[i];
        if (foretold->date % (30 * ORR_DAY) != 0)
            continue;
        ck_assert_int_eq((--came)->date, foretold->date);
        ck_assert_int_eq(came->money, foretold->money);
        ck_assert_uint_eq(orr_fields_hash(component_fields[HAS_SAMPLE], came, 0),
                          orr_fields_hash(component_fields[HAS_SAMPLE], foretold, 0));
    }
}

/* What they would find is not known, and could change what the governors do. */
static void recall_explorers(Trial *trial)
{
    const Snapshot *view = trial_view(trial, PLAYER);
    for (uint32_t i = 0; i < view->fleet_count; i++)
        if (view->fleets[i].stats.role == ROLE_SURVEY)
            trial_remove(trial, view->fleets[i].id);
}

TEST_ON_ONE_THREAD(alone_in_the_galaxy_every_date_and_plot_is_exactly_what_happens)
{
    const uint32_t but_survey = EVERY_GOVERNOR & ~(1u << AREA_SURVEY);
    const struct {
        OrrTime after;
        uint32_t governors;
    } cases[] = {{0, 0},
                 {6 * ORR_YEAR + 12345, 1u << AREA_FREIGHT},
                 {3000 * ORR_DAY, but_survey},
                 {14 * ORR_YEAR + 777, but_survey},
                 {22 * ORR_YEAR + 50000, but_survey}};
    uint32_t packets = 0;
    Errors errors = {.count = 0};
    for (uint32_t i = 0; i < ORR_COUNT(cases); i++) {
        Trial *trial = take_over(i + 1, 0, cases[i].after, cases[i].governors);
        recall_explorers(trial);
        const Snapshot *then = trial_view(trial, PLAYER);
        packets += then->packet_count;
        Ahead *ahead = begin(then, SPAN);
        play_on(trial, then, result(ahead), &errors);
        for (uint32_t at = 0; at < errors.count; at++)
            ck_assert_msg(errors.items[at] == 0, "case %u is out by %g", i, errors.items[at]);
        assert_plots_came_true(trial, result(ahead));
        ahead_destroy(ahead);
        trial_end(trial);
    }
    printf("look-ahead, alone: %u dates, all exact\n", errors.count);
    ck_assert_uint_gt(errors.count, 80);
    ck_assert_uint_gt(packets, 0);
}

static int by_size(const void *one, const void *other)
{
    double a = *(const double *)one, b = *(const double *)other;
    return (a > b) - (a < b);
}

static bool has_kept_the_peace(Trial *trial, const Snapshot *then)
{
    const Event *war = trial_last(trial, EVENT_WAR);
    return !then->empire.bulletin.enemies && (!war || war->date < then->date);
}

TEST_ON_ONE_THREAD(in_a_normal_peace_the_median_error_is_under_a_twentieth)
{
    const char *more = getenv("ORRERY_SEEDS");
    uint32_t wanted = more && strtol(more, NULL, 10) > 1 ? 30 : 6, peaceful = 0, exact = 0;
    Errors errors = {.count = 0};
    for (uint32_t seed = 1; peaceful < wanted; seed++) {
        ck_assert_msg(seed < 8 * wanted, "too few campaigns keep the peace");
        Trial *trial = take_over(seed, 2, (1 + seed % 8 * 2) * ORR_YEAR + 4321, EVERY_GOVERNOR);
        const Snapshot *then = trial_view(trial, PLAYER);
        Ahead *ahead = begin(then, SPAN);
        uint32_t before = errors.count;
        play_on(trial, then, result(ahead), &errors);
        errors.count = has_kept_the_peace(trial, then) ? errors.count : before;
        peaceful += has_kept_the_peace(trial, then);
        ahead_destroy(ahead);
        trial_end(trial);
    }
    qsort(errors.items, errors.count, sizeof *errors.items, by_size);
    while (exact < errors.count && errors.items[exact] == 0)
        exact++;
    printf("look-ahead, in peace: %u campaigns, %u dates, %u exact, median error %.2f%%, "
           "ninth decile %.2f%%\n",
           peaceful, errors.count, exact, 100 * errors.items[errors.count / 2],
           100 * errors.items[errors.count * 9 / 10]);

    ck_assert_uint_gt(errors.count, 60);
    ck_assert_double_lt(errors.items[errors.count / 2], 0.05);
}

/* Another seed for the ore, dice and whims; other things at the unsurveyed points; and a rival that
 * is richer, has an unseen fleet, and is about to declare war. */
static void change_what_is_hidden(Trial *trial)
{
    Sim *sim = trial->sim;
    const Snapshot *view = trial_view(trial, PLAYER);
    sim->galaxy.seed += 99;
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        const SystemView *known = snapshot_system(view, id);
        Layout *layout = &sim->galaxy.layouts[id];
        OrrSystem *system = orr_pulse_system(trial->pulse, id);
        layout->jumps_from_home += 1;
        star_of(system)->fleets_made += 5;
        for (uint32_t stream = 0; stream < ORR_RANDOM_STREAMS; stream++)
            (void)orr_random_next(orr_system_random(system, stream));
        for (uint32_t i = 0; known && i < layout->point_count; i++)
            if (known->points[i].kind == POINT_UNSURVEYED)
                layout->points[i].kind = POINT_EMPTY;
        OrrComponents all = orr_system_components(system, HAS_GROUND);
        for (Ground *ground = all.items; all.count-- > 0; ground++)
            if (!(ground->surveyed_by & empire_bit(PLAYER)))
                ground->site.deposits[GOOD_IRON].left_t += 1000;
    }
    empire_of(sim, 1)->money += 1000000;
    stand_of(sim, 1, PLAYER)->gesture = GESTURE_WAR;
    trial_spawn(trial, 1, "frigate", 40, deep_space(3e10, 3e10));
}

TEST_ON_ONE_THREAD(games_that_differ_only_in_what_is_hidden_give_the_same_forecast)
{
    for (uint64_t seed = 1; seed <= 4; seed++) {
        OrrTime after = (OrrTime)(seed - 1) * 4 * ORR_YEAR + 999;
        Trial *one = take_over(seed, 2, after, EVERY_GOVERNOR),
              *other = take_over(seed, 2, after, EVERY_GOVERNOR);
        change_what_is_hidden(other);
        ck_assert_uint_ne(orr_pulse_hash(one->pulse), orr_pulse_hash(other->pulse));
        /* The AI has whims, which come from the seed, and explores the most. */
        for (int round = 0; round < 2; round++) {
            ck_assert_uint_eq(hash_ahead(one), hash_ahead(other));
            Command autopilot = {.kind = COMMAND_AUTOPILOT, .with.toggle.on = round == 0};
            trial_accept(one, PLAYER, autopilot);
            trial_accept(other, PLAYER, autopilot);
        }
        empire_of(other->sim, PLAYER)->money++;
        ck_assert_uint_ne(hash_ahead(one), hash_ahead(other));
        trial_end(one);
        trial_end(other);
    }
}

TEST_ON_ONE_THREAD(it_outlives_its_campaign_changes_nothing_and_can_be_sliced_anywhere)
{
    Trial *trial = take_over(3, 2, 8 * ORR_YEAR, EVERY_GOVERNOR);
    uint64_t before = orr_pulse_hash(trial->pulse), whole = hash_ahead(trial);
    ck_assert_uint_eq(orr_pulse_hash(trial->pulse), before);
    Ahead *ahead = begin(trial_view(trial, PLAYER), SPAN);
    sim_destroy(trial->sim);
    trial->sim = NULL;
    orr_arena_release(&trial->arena);
    int slices = 1;
    while (!ahead_run(ahead, 0))
        slices++;
    ck_assert_int_ge(slices, SPAN / ORR_DAY);
    ck_assert_uint_eq(hash_of_forecast(trial->rules, result(ahead)), whole);
    ahead_destroy(ahead);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_stall_an_idle_queue_and_an_exhausted_mine_are_foretold)
{
    Trial *trial = trial_start((TrialDef){.seed = 1});
    Colony *earth = trial_colony(trial, trial->earth);
    earth->stock[GOOD_IRON] = 0;
    find_ground(orr_pulse_system(trial->pulse, 0), earth->body)->site.deposits[GOOD_IRON].left_t =
        500;
    build(trial, trial->earth, "mine", 999);
    Ahead *ahead = begin(trial_view(trial, PLAYER), SPAN);
    const Forecast *forecast = result(ahead);
    const Prediction *stall = find_line(forecast, EVENT_STALLED),
                     *ore = find_line(forecast, EVENT_ORE_EXHAUSTED);
    ck_assert_int_eq(stall->event.reason, reason_lacks(GOOD_IRON));
    ck_assert_int_eq(stall->until, ORR_NEVER);
    ck_assert_int_eq(stall->event.date, trial_run_until(trial, EVENT_STALLED).date);
    ck_assert_int_eq(ore->group, FORETOLD_RUN_OUT);
    ck_assert_int_eq(ore->event.date, trial_run_until(trial, EVENT_ORE_EXHAUSTED).date);
    ProjectDate mines = forecast_colony(forecast, trial->earth)->projects[QUEUE_BUILDINGS][0];
    ck_assert(mines.done == ORR_NEVER && mines.shortage == reason_lacks(GOOD_IRON));
    ahead_destroy(ahead);
    trial_end(trial);

    trial = trial_start((TrialDef){.seed = 1});
    build(trial, trial->earth, "mine", 2);
    ahead = begin(trial_view(trial, PLAYER), SPAN);
    stall = find_line(result(ahead), EVENT_STALLED);
    ck_assert_str_eq(stall->event.key, "ahead.idle.buildings");
    ck_assert_int_eq(find_line(result(ahead), EVENT_BUILT)->times, 2);
    ck_assert_int_eq(stall->event.date, trial_run_until(trial, EVENT_BUILT).date);
    ahead_destroy(ahead);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_ship_that_jumps_into_the_unknown_is_followed_no_further)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .patch = hurried});
    Place point = trial_jump_point(trial, 0);
    star_of(orr_pulse_system(trial->pulse, 0))->surveyed[point.index] |= empire_bit(PLAYER);
    FleetId scout = trial_spawn(trial, PLAYER, "frigate", 1, trial->earth);
    ck_assert_int_eq(trial_order(trial, scout, (Order){ORDER_JUMP, point}), REASON_NONE);
    Ahead *ahead = begin(trial_view(trial, PLAYER), SPAN);
    const Forecast *forecast = result(ahead);
    const Event *jump = &find_line(forecast, EVENT_NEW_SYSTEM)->event;
    ck_assert(place_equal(jump->place, point) && jump->fleet == scout);
    ck_assert_int_eq(jump->date + trial->rules->campaign.fleets.transit_s,
                     trial_run_until(trial, EVENT_NEW_SYSTEM).date);
    ck_assert_int_eq(forecast->samples[forecast->sample_count - 1].ships,
                     forecast->samples[0].ships);
    ahead_destroy(ahead);
    trial_end(trial);
}

/* At each stop, as a player would be shown it. */
static void look_while_running(Trial *trial, OrrTime end, void *looks)
{
    Urgencies urgencies = event_default_urgencies();
    sim_set_urgencies(trial->sim, PLAYER, &urgencies);
    while (trial_date(trial) < end) {
        orr_pulse_advance(trial->pulse, smaller(end, trial_date(trial) + 7 * ORR_DAY));
        for (EmpireId id = 0; id < trial->sim->empire_count; id++) {
            OrrArena arena = {0};
            Ahead *ahead = begin(sim_snapshot(trial->sim, id, true, &arena), ORR_YEAR / 2);
            ck_assert_ptr_null(find_line(result(ahead), EVENT_COLONY_TAKEN));
            ck_assert_uint_ge(result(ahead)->sample_count, 7);
            ahead_destroy(ahead);
            orr_arena_release(&arena);
            ++*(int *)looks;
        }
    }
}

TEST_ON_ONE_THREAD(every_side_can_look_ahead_in_the_middle_of_battles_invasions_and_deals)
{
    Trial *trial = trial_start((TrialDef){FEUD});
    int looks = 0;
    feud_play(trial, FEUD_DAYS, look_while_running, &looks);
    ck_assert_int_gt(looks, 200);
    trial_end(trial);
}

static void assert_well_formed(const Forecast *forecast)
{
    OrrTime last = forecast->from;
    for (uint32_t i = 0; i < forecast->prediction_count; i++) {
        const Prediction *line = &forecast->predictions[i];
        ck_assert(last <= line->event.date && line->event.date <= forecast->until + ORR_DAY);
        ck_assert(line->until >= line->event.date && line->times > 0 && line->group);
        last = line->event.date;
    }
    ck_assert_int_eq(forecast->samples[0].date, forecast->from);
    ck_assert_int_eq(forecast->samples[forecast->sample_count - 1].date, forecast->until);
}

TEST_ON_ONE_THREAD(whatever_is_ordered_in_a_war_there_is_a_forecast)
{
    const char *more = getenv("ORRERY_SEEDS");
    for (uint64_t seed = 1; seed <= (more ? strtoull(more, NULL, 10) : 1); seed++) {
        Trial *trial = trial_start((TrialDef){FEUD});
        OrrRandom random = orr_random_stream(seed, 0);
        feud_play(trial, 30 + (int64_t)(seed % 5) * 20, feud_run_in_ticks, NULL);
        for (uint32_t round = 0; round < 120; round++) {
            EmpireId empire = round % trial->sim->empire_count;
            for (int i = 0; i < 12; i++) {
                orr_arena_reset(&trial->arena);
                Command command = random_command(trial_view(trial, empire), &random);
                command.empire = empire;
                (void)sim_command(trial->sim, &command);
            }
            Ahead *ahead = begin(trial_view(trial, empire), ORR_YEAR);
            assert_well_formed(result(ahead));
            ahead_destroy(ahead);
            trial_run(trial, orr_random_below(&random, 10 * ORR_DAY), ORR_DAY);
        }
        trial_end(trial);
    }
}
