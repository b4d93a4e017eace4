/* orrery-bench: the list of benchmarks, and the command line. */
#include "harness.h"

#include <orrery/text.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DONE = 0, FAILED = 1, BAD_USAGE = 2 };
enum { MOST_BENCHMARKS = 64 };

static const Benchmark *benchmarks[MOST_BENCHMARKS];
static size_t benchmark_count;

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

static bool take_argument(const char *word, Options *options, OrrError *error)
{
    if (word[0] != '-')
        return choose(word, options, error);
    if (strcmp(word, "--json") == 0)
        options->as_json = true;
    else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
        options->help = true;
    else if (strcmp(word, "--version") == 0)
        options->version = true;
    else
        return orr_fail(error, "unknown flag \"%s\". See --help", word);
    return true;
}

static void print_help(void)
{
    puts(
        "Usage: orrery-bench [NAME...] [--json]\n"
        "\n"
        "Runs the benchmarks named, or all of them. Each gives Orrery and a peer the same work by\n"
        "turns, checks both answers and prints the medians. A ratio above 1 means that Orrery is\n"
        "better. A wrong answer exits with 1; a missed target does not. Run nothing else "
        "meanwhile.\n"
        "\n"
        "  --json  a line of JSON for each benchmark, and no table\n"
        "  --help, --version\n");
    for (size_t i = 0; i < benchmark_count; i++)
        printf("  %-18s %s\n", benchmarks[i]->name, benchmarks[i]->work);
}

static bool complain_of_write(void)
{
    orr_log("orrery-bench: cannot write the result: %s", strerror(errno));
    return false;
}

typedef struct {
    const Benchmark *benchmark;
    bool as_json;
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
    return report_print(name, task->as_json) || complain_of_write();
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
        if (options->chosen[i] || !options->any_chosen)
            right &= system_run_apart(benchmarks[i]->name, run_task,
                                      &(Task){benchmarks[i], options->as_json});
    return right;
}

int main(int argc, char **argv)
{
    Options options = {0};
    OrrError error;
    for (int at = 1; at < argc; at++) {
        if (!take_argument(argv[at], &options, &error)) {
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
