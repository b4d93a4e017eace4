/* orrery-save-bench: what it costs to load one save and to save it again. Main thread only. */
#include "game/cli/cli.h"
#include "game/save/play.h"

#include <orrery/text.h>

#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum { ROUNDS = 7 };

typedef struct {
    double load_ms, capture_ms, commit_ms;
    size_t text_bytes;
} Costs;

/* Processor time, which holds still on a busy machine. It leaves out the wait for the disk. */
static int64_t used_ns(void)
{
    struct timespec used;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return used.tv_sec * 1000000000 + used.tv_nsec;
}

/* Keeps the best time so far, and starts the next. */
static void lap(double *best_ms, int64_t *since_ns)
{
    int64_t now_ns = used_ns();
    *best_ms = fmin(*best_ms, (double)(now_ns - *since_ns) / 1e6);
    *since_ns = now_ns;
}

static bool measure(const Content *content, const char *path, Costs *best, OrrError *error)
{
    char copy[4096];
    orr_text_format(copy, sizeof copy, "%s.%ld.copy", path, (long)getpid());
    Play play = {.content = content};
    int64_t since_ns = used_ns();
    if (!play_load(&play, path, error))
        return false;
    lap(&best->load_ms, &since_ns);
    OrrSaveWriter *writer = play_capture(&play, "");
    lap(&best->capture_ms, &since_ns);
    bool written = orr_save_commit(writer, copy, error);
    lap(&best->commit_ms, &since_ns);
    orr_save_take_text(writer, &best->text_bytes);
    orr_save_writer_destroy(writer);
    play_end(&play);
    (void)unlink(copy);
    return written;
}

int main(int argc, char **argv)
{
    CliValue file = {0};
    const CliCommand command = {.name = "orrery-save-bench",
                                .usage = "FILE\nLoads a save of the base game and saves it beside "
                                         "itself, and prints the least processor times as JSON.",
                                .argument = &file};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;
    if (!file.given)
        return cli_misuse(command.name, "name a save");
    OrrError error;
    Content *content = content_load(&(ContentDef){0}, &error);
    Costs best = {INFINITY, INFINITY, INFINITY, 0};
    bool sound = content != NULL;
    for (int round = 0; sound && round < ROUNDS; round++)
        sound = measure(content, file.text, &best, &error);
    content_destroy(content);
    if (!sound)
        return cli_fail(&error);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("{\"text_bytes\": %zu, \"load_ms\": %.1f, \"capture_ms\": %.1f, \"commit_ms\": %.1f, "
           "\"peak_kb\": %ld}\n",
           best.text_bytes, best.load_ms, best.capture_ms, best.commit_ms, usage.ru_maxrss);
    return cli_finish();
}
