/* orrery-bench: the list of benchmarks, and the command line. */
#include "harness.h"

#include <orrery/text.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DONE = 0, FAILED = 1, BAD_USAGE = 2 };
enum { MOST_BENCHMARKS = 64, MOST_RUNS = 100 };

static const Benchmark *benchmarks[MOST_BENCHMARKS];
static size_t benchmark_count;
static bool is_small;

bool bench_is_small(void)
{
    return is_small;
}

void bench_register(const Benchmark *benchmark)
{
    ORR_ASSERT(benchmark_count < MOST_BENCHMARKS, "too many benchmarks");
    size_t at = benchmark_count++;
    for (; at > 0 && benchmarks[at - 1]->order > benchmark->order; at--)
        benchmarks[at] = benchmarks[at - 1];
    benchmarks[at] = benchmark;
}

typedef struct {
    bool chosen[MOST_BENCHMARKS];
    bool any_chosen, as_json, help, version;
    long runs;
} Options;

static bool choose(const char *name, Options *options, OrrError *error)
{
    OrrSuggestion suggestion = {.typed = name};
    for (size_t i = 0; i < benchmark_count; i++) {
        if (strcmp(benchmarks[i]->name, name) == 0) {
            options->chosen[i] = options->any_chosen = true;
            return true;
        }
        orr_suggestion_offer(&suggestion, benchmarks[i]->name);
    }
    if (suggestion.best)
        return orr_fail(error, "no benchmark \"%s\". Did you mean \"%s\"?", name, suggestion.best);
    return orr_fail(error, "no benchmark \"%s\". --help lists them", name);
}

/* `word` is NULL if the arguments have run out. */
static bool take_runs(const char *word, Options *options, OrrError *error)
{
    char *end = NULL;
    options->runs = word ? strtol(word, &end, 10) : 0;
    return (options->runs >= 1 && options->runs <= MOST_RUNS && !*end) ||
           orr_fail(error, "--runs needs a number from 1 to %d", MOST_RUNS);
}

static bool take_argument(const char *word, Options *options, OrrError *error)
{
    if (word[0] != '-')
        return choose(word, options, error);
    if (strcmp(word, "--json") == 0)
        options->as_json = true;
    else if (strcmp(word, "--small") == 0)
        is_small = true;
    else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
        options->help = true;
    else if (strcmp(word, "--version") == 0)
        options->version = true;
    else
        return orr_fail(error, "unknown flag \"%s\". See --help", word);
    return true;
}

static void list_benchmarks(bool only_by_name)
{
    for (size_t i = 0; i < benchmark_count; i++)
        if (benchmarks[i]->only_by_name == only_by_name)
            printf("  %-18s %s\n", benchmarks[i]->name, benchmarks[i]->work);
}

static void print_help(void)
{
    puts("Usage: orrery-bench [NAME...] [--json] [--runs N] [--small]\n"
         "\n"
         "Runs the benchmarks named, or all of the first list. Each gives Orrery and a peer the\n"
         "same work by turns, checks both answers and prints the medians. A ratio above 1 means\n"
         "that Orrery is better. A wrong answer exits with 1; a missed target does not. Run\n"
         "nothing else meanwhile.\n"
         "\n"
         "  --json    a line of JSON for each benchmark, and no table\n"
         "  --runs N  run each N times, and give the medians and the range of the ratios\n"
         "  --small   cut long campaigns short, to try a benchmark; its figures mean nothing\n"
         "  --help, --version\n");
    list_benchmarks(false);
    puts("\nThese run only by name. For release-*, ORRERY_RELEASED_TOOL names the orrery-tool of\n"
         "0.1.0, which tools/bench builds if that is not set.\n");
    list_benchmarks(true);
}

static bool complain_of_write(void)
{
    orr_log("orrery-bench: cannot write the result: %s", strerror(errno));
    return false;
}

typedef struct {
    const Benchmark *benchmark;
    FILE *rows;
} Task;

static bool run_task(const void *context)
{
    const Task *task = context;
    const char *name = task->benchmark->name;
    bool shows_progress = isatty(STDERR_FILENO);
    OrrError error = {""};
    if (shows_progress)
        (void)fprintf(stderr, "%s...\r", name);
    bool right = task->benchmark->run(&error);
    if (shows_progress)
        (void)fputs("\033[K", stderr);
    if (!right) {
        orr_log("orrery-bench: %s: %s", name, error.message);
        return false;
    }
    return report_hand_over(task->rows) || complain_of_write();
}

static bool run_once(const Benchmark *benchmark, json_t **gathered)
{
    OrrError error;
    FILE *rows = tmpfile();
    if (!rows)
        return complain_of_write();
    bool right = system_run_apart(benchmark->name, run_task, &(Task){benchmark, rows});
    if (right && !report_gather(rows, gathered, &error)) {
        orr_log("orrery-bench: %s: %s", benchmark->name, error.message);
        right = false;
    }
    (void)fclose(rows);
    return right;
}

static bool run_and_print(const Benchmark *benchmark, const Options *options)
{
    json_t *gathered = NULL;
    bool right = true;
    for (long run = 0; right && run < options->runs; run++)
        right = run_once(benchmark, &gathered);
    right =
        right && (report_print(benchmark->name, gathered, options->as_json) || complain_of_write());
    json_decref(gathered);
    return right;
}

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

static bool run_chosen(const Options *options)
{
    if (!options->as_json && !report_print_heading())
        return complain_of_write();
    system_note_processors();
    if (!is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY"))
        setenv("SDL_VIDEODRIVER", "offscreen", false);
    bool right = true;
    for (size_t i = 0; i < benchmark_count; i++)
        if (options->any_chosen ? options->chosen[i] : !benchmarks[i]->only_by_name)
            right &= run_and_print(benchmarks[i], options);
    return right;
}

int main(int argc, char **argv)
{
    Options options = {.runs = 1};
    OrrError error;
    for (int at = 1; at < argc; at++) {
        bool is_taken = strcmp(argv[at], "--runs") == 0 ? take_runs(argv[++at], &options, &error)
                                                        : take_argument(argv[at], &options, &error);
        if (!is_taken) {
            orr_log("orrery-bench: %s", error.message);
            return BAD_USAGE;
        }
    }
    if (options.help)
        print_help();
    else if (options.version)
        puts("orrery-bench " ORRERY_VERSION);
    else
        return run_chosen(&options) ? DONE : FAILED;
    return fflush(stdout) == 0 || complain_of_write() ? DONE : FAILED;
}
