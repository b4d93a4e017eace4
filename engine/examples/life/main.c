/* orrery-life: Conway's Life on the cells system. This file is its command line. */
#include "pattern.h"
#include "rule.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DONE = 0, BAD_INPUT = 1, BAD_USAGE = 2 };
enum { LARGEST_SIZE = 16384, MOST_WORKERS = 256 };

static const char HELP[] =
    "Usage: orrery-life FILE.cells --size N --iterations N [--workers N] [--by-cell] [--print]\n"
    "\n"
    "Plays Conway's Life from a plaintext pattern put at the centre of a wrapping grid.\n"
    "The last line printed is the population.\n"
    "\n"
    "  --size N        the grid's width and height\n"
    "  --iterations N  how many generations to play\n"
    "  --workers N     how many threads to use (default: one for each processor)\n"
    "  --by-cell       play cell by cell and not on arrays: the same result, more slowly\n"
    "  --print         print the last grid too, as a pattern\n"
    "  --help, --version\n";

typedef struct {
    const char *path;
    long long size, iterations, workers;
    OrrCellsMode mode;
    bool print, help, version;
} Options;

static bool parse_number(const char *flag, long long low, long long high, long long *number,
                         OrrError *error)
{
    char *end;
    errno = 0;
    *number = strtoll(optarg, &end, 10);
    if (end == optarg || *end || errno || *number < low || *number > high)
        return orr_fail(error, "%s takes a whole number from %lld to %lld, not \"%s\"", flag, low,
                        high, optarg);
    return true;
}

static bool take_option(int code, const char *word, Options *options, OrrError *error)
{
    switch (code) {
    case 's': return parse_number("--size", 1, LARGEST_SIZE, &options->size, error);
    case 'i': return parse_number("--iterations", 0, UINT32_MAX, &options->iterations, error);
    case 'w': return parse_number("--workers", 1, MOST_WORKERS, &options->workers, error);
    case 'c': options->mode = ORR_CELLS_BY_BUCKET; return true;
    case 'p': options->print = true; return true;
    case 'h': options->help = true; return true;
    case 'v': options->version = true; return true;
    case ':': return orr_fail(error, "%s needs a number", word);
    case 1:
        if (options->path)
            return orr_fail(error, "one pattern at a time, not also \"%s\"", word);
        options->path = word;
        return true;
    default: return orr_fail(error, "unknown flag \"%s\"", word);
    }
}

static bool parse_options(int argc, char **argv, Options *options, OrrError *error)
{
    static const struct option flags[] = {
        {"size", required_argument, NULL, 's'},    {"iterations", required_argument, NULL, 'i'},
        {"workers", required_argument, NULL, 'w'}, {"by-cell", no_argument, NULL, 'c'},
        {"print", no_argument, NULL, 'p'},         {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},       {0}};
    *options = (Options){.iterations = -1};
    for (int at = 1, code; (code = getopt_long(argc, argv, "-:h", flags, NULL)) != -1; at = optind)
        if (!take_option(code, argv[at], options, error))
            return false;
    for (int at = optind; at < argc; at++) /* after "--" */
        if (!take_option(1, argv[at], options, error))
            return false;
    if (options->help || options->version ||
        (options->path && options->size && options->iterations >= 0))
        return true;
    return orr_fail(error, "%s is needed",
                    !options->path   ? "a pattern file"
                    : !options->size ? "--size"
                                     : "--iterations");
}

static void report(const OrrCells *world, const Options *options)
{
    uint32_t population = 0;
    for (uint32_t cell = 0; cell < orr_cells_count(world); cell++) {
        bool alive = orr_cells_result(world, cell, LIFE_ALIVE) != 0;
        population += alive;
        if (options->print)
            printf("%c%s", alive ? 'O' : '.', (cell + 1) % options->size ? "" : "\n");
    }
    printf("%u\n", population);
}

static bool play(const Options *options, OrrError *error)
{
    OrrThreads *threads = NULL;
    if (options->workers != 1)
        threads = orr_threads_start(&(OrrThreadsDef){.workers = (uint32_t)options->workers});
    OrrCells *world = life_create((uint32_t)options->size, options->mode, threads, error);
    OrrCellsRunDef run = {.iterations = (uint64_t)options->iterations};
    bool played = world && pattern_load(options->path, world, (uint32_t)options->size, error) &&
                  (run.iterations == 0 || orr_cells_run(world, &run, NULL, error));
    if (played)
        report(world, options);
    orr_cells_destroy(world);
    if (threads)
        orr_threads_shutdown(threads);
    return played;
}

int main(int argc, char **argv)
{
    Options options;
    OrrError error;
    if (!parse_options(argc, argv, &options, &error)) {
        orr_log("orrery-life: %s. See --help", error.message);
        return BAD_USAGE;
    }
    if (options.help) {
        fputs(HELP, stdout);
    } else if (options.version) {
        printf("orrery-life %s\n", orr_version());
    } else if (!play(&options, &error)) {
        orr_log("%s", error.message);
        return BAD_INPUT;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        orr_log("orrery-life: cannot write the result: %s", strerror(errno));
        return BAD_INPUT;
    }
    return DONE;
}
