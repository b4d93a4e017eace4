#include "matches.h"

#include <orrery/text.h>

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { SMALL_DIVISOR = 10, SMALL_LAST_YEAR = 2055 };

typedef struct {
    char text[24];
} Word;

static Word word_for(const char *suffix, int64_t number)
{
    Word word;
    orr_text_format(word.text, sizeof word.text, "%lld%s", (long long)number, suffix);
    return word;
}

static bool read_summary(Match *match, const char *program, const char *output, OrrError *error)
{
    const char *hash, *date;
    json_t *summary = json_loads(output, 0, NULL);
    bool is_read = json_unpack(summary, "{ss ss}", "hash", &hash, "date", &date) == 0;
    if (is_read) {
        orr_text_copy(match->hash[match->played], sizeof *match->hash, hash);
        orr_text_copy(match->last_date[match->played], sizeof *match->last_date, date);
    }
    json_decref(summary);
    return is_read || orr_fail(error, "%s printed no summary of its campaign", program);
}

static bool play_next_seed(void *context, double *wall_s, OrrError *error)
{
    static BenchRun run;
    Match *match = context;
    const char *program = match->program ? match->program : "orrery-tool";
    Word seed = word_for("", match->played + 1), workers = word_for("", match->workers);
    Word systems = word_for("", match->systems), rivals = word_for("", match->rivals);
    Word until = word_for("-01-01", match->until);
    /* clang-format off */
    const char *arguments[] = {program, "run", "--seed", seed.text, "--systems", systems.text,
                               "--rivals", rivals.text, "--workers", workers.text,
                               "--tick", match->tick ? match->tick : "30d",
                               match->until ? "--until" : "--to-end",
                               match->until ? until.text : NULL, NULL};
    /* clang-format on */
    if (!bench_run_program(arguments, &run, error) ||
        !read_summary(match, program, run.output, error))
        return false;
    *wall_s = match->wall_s[match->played] = run.wall_s;
    match->processor_s[match->played] = run.cpu_s;
    match->peak_mb[match->played++] = run.peak_bytes / 1e6;
    return true;
}

static bool check_hashes(const Match *one, const Match *other, OrrError *error)
{
    if (one->program != other->program || one->systems != other->systems ||
        one->rivals != other->rivals || one->until != other->until)
        return true;
    for (uint32_t i = 0; i < one->played; i++)
        if (strcmp(one->hash[i], other->hash[i]) != 0)
            return orr_fail(error, "seed %u ended on the hashes %s and %s", i + 1, one->hash[i],
                            other->hash[i]);
    return true;
}

static void make_small(Match *match)
{
    match->systems = 2 + (match->systems - 2) / SMALL_DIVISOR;
    match->rivals /= SMALL_DIVISOR;
    if (match->until == 0 || match->until > SMALL_LAST_YEAR)
        match->until = SMALL_LAST_YEAR;
}

bool matches_play(Match *matches, size_t count, uint32_t seeds, OrrError *error)
{
    ORR_ASSERT(seeds <= MOST_SEEDS, "too many seeds");
    BenchSide *sides = orr_alloc(count, sizeof *sides);
    for (size_t i = 0; i < count; i++) {
        if (bench_is_small())
            make_small(&matches[i]);
        sides[i] = (BenchSide){.measure = play_next_seed, .context = &matches[i]};
    }
    bool right = bench_by_turns(sides, count, seeds, error);
    free(sides);
    for (size_t i = 0; i < count; i++)
        for (size_t other = 0; right && other < i; other++)
            right = check_hashes(&matches[other], &matches[i], error);
    return right;
}
