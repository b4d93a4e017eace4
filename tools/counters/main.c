/* orrery-counters: searches for the best warship at a price, and then for what beats it. Each
 * champion is the design that does best against all the champions and counters before it. */
#include "game/cli/game_flags.h"
#include "game/rules/design.h"
#include "game/rules/duel.h"

#include <orrery/random.h>

#include <stdio.h>

enum {
    MOST_ROUNDS = 16,
    BUDGET = 40000,
    HEAVIEST_T = 30000,
    RANGE_AU = 100,
    TRIAL_RUNS = 100,
    COUNTER_SEARCHES = 4
};

#define COUNTER_SHARE 0.65

static const PartKind kinds[] = {PART_ENGINE,   PART_BEAM,          PART_GUN,    PART_LAUNCHER,
                                 PART_MAGAZINE, PART_POINT_DEFENCE, PART_SHIELD, PART_ARMOUR,
                                 PART_REACTOR,  PART_TANK};
enum {
    KIND_COUNT = ORR_COUNT(kinds),
    ENGINES = 0,
    FIRST_WEAPON = 1,
    LAUNCHERS = 3,
    MAGAZINES = 4,
    TANKS = KIND_COUNT - 1
};

/* Every technology that costs no more than this is known. */
static const struct {
    const char *name;
    int64_t cost;
} ages[] = {{"Early", 2800}, {"Middle", 15000}, {"Late", INT64_MAX}};

typedef struct {
    int32_t counts[KIND_COUNT];
    Design design;
} Candidate;

typedef struct {
    const Rules *rules;
    PartId parts[KIND_COUNT];
    OrrRandom random;
    uint32_t tries;
} Search;

static void choose_parts(Search *search, int64_t most_cost)
{
    const Rules *rules = search->rules;
    bool known[TECH_LIMIT];
    for (uint32_t i = 0; i < rules->tech_count; i++)
        known[i] = rules->techs[i].cost <= most_cost;
    for (size_t i = 0; i < KIND_COUNT; i++)
        search->parts[i] = design_best_part(rules, &(Empire){.techs = known}, kinds[i]);
}

/* With the tanks that it needs. Gives false if it is no warship, or too heavy. */
static bool build(const Search *search, Candidate *candidate)
{
    Design *design = &candidate->design;
    for (candidate->counts[TANKS] = 1;; candidate->counts[TANKS]++) {
        design->part_count = 0;
        for (size_t i = 0; i < KIND_COUNT; i++)
            if (candidate->counts[i] > 0 && search->parts[i] != NO_RECORD)
                design->parts[design->part_count++] =
                    (DesignPart){search->parts[i], candidate->counts[i]};
        if (design_check_parts(search->rules, design))
            return false;
        design->stats = design_stats(search->rules, design, NULL);
        if (design_range_au(&design->stats) >= RANGE_AU)
            return design->stats.strength > 0 && design->stats.mass_t <= HEAVIEST_T;
    }
}

static Candidate invent(Search *search)
{
    for (;;) {
        Candidate candidate = {0};
        uint32_t size = 1u << orr_random_below(&search->random, 5);
        for (size_t i = MAGAZINES + 1; i < TANKS; i++)
            candidate.counts[i] = (int32_t)(orr_random_below(&search->random, 2) *
                                            orr_random_below(&search->random, 2 * size + 1));
        candidate.counts[ENGINES] = 1 + (int32_t)orr_random_below(&search->random, 2 * size);
        candidate.counts[FIRST_WEAPON + orr_random_below(&search->random, WEAPON_COUNT)] =
            1 + (int32_t)orr_random_below(&search->random, 2 * size);
        candidate.counts[MAGAZINES] = candidate.counts[LAUNCHERS];
        if (build(search, &candidate))
            return candidate;
    }
}

static Candidate vary(Search *search, const Candidate *parent)
{
    for (;;) {
        Candidate candidate = *parent;
        for (uint32_t changes = 1 + orr_random_below(&search->random, 2); changes-- > 0;) {
            int32_t *count = &candidate.counts[orr_random_below(&search->random, TANKS)];
            int32_t step = 1 + (int32_t)orr_random_below(&search->random, 1 + (uint32_t)*count / 2);
            *count =
                (int32_t)larger(0, *count + (orr_random_below(&search->random, 2) ? step : -step));
        }
        if (build(search, &candidate))
            return candidate;
    }
}

static uint32_t ships_for_budget(const Design *design)
{
    return (uint32_t)larger(1, smaller(FLEET_SHIP_LIMIT, BUDGET / larger(1, design->stats.work)));
}

/* `from` picks the fights, so that those that judge a design are not those that found it. */
static DuelTally fight(const Rules *rules, const Design *one, const Design *other, uint32_t from,
                       uint32_t runs)
{
    const Force forces[2] = {{{{one, ships_for_budget(one)}}, .count = 1},
                             {{{other, ships_for_budget(other)}}, .count = 1}};
    DuelTally tally = {.runs = from};
    while (tally.runs < from + runs)
        duel_fight(rules, forces, &tally);
    return tally;
}

static double margin_over(const Search *search, const Candidate *candidate, const Candidate *others,
                          uint32_t count)
{
    double margin = 0;
    for (uint32_t i = 0; i < count; i++) {
        DuelTally tally = fight(search->rules, &candidate->design, &others[i].design, i, 1);
        /* Without the second term, a ship that only wounds and then runs would seem the best. */
        margin += tally.share_lost[1] - tally.share_lost[0] + tally.wins[0];
    }
    return margin;
}

/* The best of a third of the tries at random, and then small changes to that. */
static Candidate find_best(Search *search, const Candidate *others, uint32_t count)
{
    Candidate best = invent(search);
    double most = -INFINITY;
    for (uint32_t i = 0; i < search->tries; i++) {
        Candidate candidate = 3 * i < search->tries ? invent(search) : vary(search, &best);
        double margin = margin_over(search, &candidate, others, count);
        if (margin > most) {
            best = candidate;
            most = margin;
        }
    }
    return best;
}

static void describe(const Rules *rules, const Design *design)
{
    printf("%u of %lld t at %.0f km/s:", ships_for_budget(design), (long long)design->stats.mass_t,
           design->stats.speed_km_s);
    for (uint32_t i = 0, shown = 0; i < design->part_count; i++) {
        PartKind kind = rules->parts[design->parts[i].component].kind;
        if (kind != PART_ENGINE && kind != PART_TANK)
            printf("%s %d %s", shown++ ? "," : "", design->parts[i].count,
                   rules->part_kinds[kind].id);
    }
}

/* Gives how many champions it found no counter to. */
static uint32_t search_age(Search *search, const char *age, uint32_t rounds)
{
    Candidate pool[1 + 2 * MOST_ROUNDS] = {invent(search)};
    uint32_t count = 1, unbeaten = 0;
    for (uint32_t round = 0; round < rounds; round++, count += 2) {
        const Candidate *champion = &pool[count], *counter = &pool[count + 1];
        pool[count] = find_best(search, pool, count);
        double share = 0;
        /* A search climbs from one start, and may end on a design that was only lucky. */
        for (uint32_t i = 0; i < COUNTER_SEARCHES && share < COUNTER_SHARE; i++) {
            pool[count + 1] = find_best(search, champion, 1);
            share = fight(search->rules, &counter->design, &champion->design, 1000, TRIAL_RUNS)
                        .wins[0] /
                    (double)TRIAL_RUNS;
        }
        unbeaten += share < COUNTER_SHARE;
        printf("| %s | ", age);
        describe(search->rules, &champion->design);
        printf(" | ");
        describe(search->rules, &counter->design);
        printf(" | %.0f%% |\n", 100 * share);
    }
    return unbeaten;
}

int main(int argc, char **argv)
{
    GameFlags game = {0};
    CliValue rounds = {.whole = 5}, tries = {.whole = 600};
    const CliFlag flags[] = {
        {"--rounds", "N", "Champions in each age (5)", CLI_WHOLE, &rounds, .least = 1,
         .most = MOST_ROUNDS},
        {"--tries", "N", "Designs that each search tries (600)", CLI_WHOLE, &tries, .least = 1,
         .most = 1e6},
        {0},
    };
    const CliCommand command = {
        "orrery-counters",
        "[FLAGS]\nPrints champions and their counters as a table. It exits with 1 if one has none.",
        flags, game_flags_table(&game), .more_in_use = "--mod --seed"};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;
    OrrError error;
    Content *content = game_flags_load(&game, &error);
    if (!content)
        return cli_fail(&error);
    Search search = {content_rules(content), .random = orr_random_stream(game.seed.whole, 0),
                     .tries = (uint32_t)tries.whole};
    uint32_t unbeaten = 0;
    printf("| Age | Champion | Counter | It wins |\n|---|---|---|---|\n");
    for (size_t age = 0; age < ORR_COUNT(ages); age++) {
        choose_parts(&search, ages[age].cost);
        unbeaten += search_age(&search, ages[age].name, (uint32_t)rounds.whole);
    }
    content_destroy(content);
    return unbeaten > 0 ? STATUS_BAD_INPUT : cli_finish();
}
