/* The harness's Linux-only calls: processors, processes and the scratch folder. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): glibc's switch for these calls */
#include "harness.h"
#include "launcher/launch.h"

#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static cpu_set_t allowed;
static size_t places[CPU_SETSIZE], place_count;
static char folder[PATH_MAX];

/* The lowest processor on the same core. */
static size_t core_of(size_t cpu)
{
    char path[96], line[32] = "";
    (void)snprintf(path, sizeof path,
                   "/sys/devices/system/cpu/cpu%zu/topology/thread_siblings_list", cpu);
    FILE *file = fopen(path, "re");
    if (!file)
        return cpu;
    bool has_line = fgets(line, sizeof line, file) != NULL;
    (void)fclose(file);
    return has_line ? strtoul(line, NULL, 10) : cpu;
}

void system_note_processors(void)
{
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return;
    /* One processor of each core first, then their twins. */
    for (int twins = 0; twins <= 1; twins++)
        for (size_t cpu = 0; cpu < CPU_SETSIZE; cpu++)
            if (CPU_ISSET(cpu, &allowed) && (core_of(cpu) != cpu) == twins)
                places[place_count++] = cpu;
}

void bench_pin(uint32_t place)
{
    if (place_count == 0)
        return;
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(places[place % place_count], &one);
    sched_setaffinity(0, sizeof one, &one);
}

void bench_unpin(void)
{
    if (place_count > 0)
        sched_setaffinity(0, sizeof allowed, &allowed);
}

uint32_t bench_place_count(void)
{
    return (uint32_t)place_count;
}

static const char *widest_vectors(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx512f") ? "AVX-512"
           : __builtin_cpu_supports("avx2")  ? "AVX2"
                                             : "SSE2";
#else
    return "";
#endif
}

json_t *system_describe(void)
{
    char line[256], model[sizeof line] = "";
    FILE *file = fopen("/proc/cpuinfo", "re");
    while (file && fgets(line, sizeof line, file) &&
           sscanf(line, "model name : %255[^\n]", model) != 1)
        continue;
    if (file)
        (void)fclose(file);
    return json_pack("{ss si ss}", "processor", model, "processors", (int)place_count, "vectors",
                     widest_vectors());
}

double bench_processor_s(void)
{
    struct timespec used = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

/* A child that does not outlive this process. */
static pid_t fork_child(void)
{
    pid_t child = fork();
    if (child == 0)
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    return child;
}

static bool wait_for(pid_t child, int *status)
{
    while (child > 0 && waitpid(child, status, 0) < 0)
        if (errno != EINTR)
            return false;
    return child > 0;
}

static _Noreturn void become_launcher(const char *const *arguments)
{
    enum { MOST_ARGUMENTS = 64 };
    char own[PATH_MAX] = "", launcher[2 * PATH_MAX], program[2 * PATH_MAX];
    char *slash = readlink("/proc/self/exe", own, sizeof own - 1) > 0 ? strrchr(own, '/') : NULL;
    if (slash)
        *slash = '\0';
    (void)snprintf(launcher, sizeof launcher, "%s/../libexec/orrery-bench-launcher", own);
    (void)snprintf(program, sizeof program, "%s/%s", own, arguments[0]);
    const char *all[MOST_ARGUMENTS + 2] = {launcher,
                                           strchr(arguments[0], '/') ? arguments[0] : program};
    for (size_t i = 1; arguments[i]; i++) {
        ORR_ASSERT(i < MOST_ARGUMENTS, "too many arguments");
        all[i + 1] = arguments[i];
    }
    bench_unpin();
    execv(launcher, (char *const *)all);
    dprintf(STDERR_FILENO, "%s: %s", launcher, strerror(errno));
    _exit(EXIT_FAILURE);
}

static void read_and_close(int file, off_t from, char *text, size_t size)
{
    ssize_t length = pread(file, text, size - 1, from > 0 ? from : 0);
    text[length > 0 ? length : 0] = '\0';
    close(file);
}

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

bool bench_run_program(const char *const *arguments, BenchRun *run, OrrError *error)
{
    int out = memfd_create("out", MFD_CLOEXEC), err = memfd_create("err", MFD_CLOEXEC);
    int result = memfd_create("result", MFD_CLOEXEC), status = 0;
    double began_s = bench_now_s();
    pid_t child = out < 0 || err < 0 || result < 0 ? -1 : fork_child();
    if (child == 0) {
        dup2(out, STDOUT_FILENO);
        dup2(err, STDERR_FILENO);
        dup2(result, LAUNCH_DESCRIPTOR);
        become_launcher(arguments);
    }
    if (!wait_for(child, &status))
        return orr_fail(error, "cannot run %s: %s", arguments[0], strerror(errno));
    run->wall_s = bench_now_s() - began_s;

    Launch launch = {0};
    if (pread(result, &launch, sizeof launch, 0) == sizeof launch)
        status = launch.status;
    close(result);
    run->cpu_s = seconds(launch.usage.ru_utime) + seconds(launch.usage.ru_stime);
    run->peak_bytes = (double)launch.usage.ru_maxrss * 1024;

    char complaint[600];
    read_and_close(out, 0, run->output, sizeof run->output);
    read_and_close(err, lseek(err, 0, SEEK_END) - (off_t)sizeof complaint + 1, complaint,
                   sizeof complaint);
    if (WIFSIGNALED(status))
        return orr_fail(error, "%s: %s: %s", arguments[0], strsignal(WTERMSIG(status)), complaint);
    return WEXITSTATUS(status) == 0 ||
           orr_fail(error, "%s exited with %d: %s", arguments[0], WEXITSTATUS(status), complaint);
}

const char *bench_folder(void)
{
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    (void)remove(path);
    return 0;
}

bool system_run_apart(const char *name, bool (*run)(const void *context), const void *context)
{
    const char *parent = getenv("TMPDIR");
    (void)snprintf(folder, sizeof folder, "%s/orrery-bench-XXXXXX",
                   parent && *parent ? parent : "/tmp");
    if (!mkdtemp(folder)) {
        orr_log("orrery-bench: cannot make %s: %s", folder, strerror(errno));
        return false;
    }
    pid_t child = fork_child();
    if (child == 0)
        exit(run(context) ? EXIT_SUCCESS : EXIT_FAILURE);

    /* Ctrl-C reaches the child too, and is obeyed here once the folder is gone. */
    sigset_t interrupt, before;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    sigprocmask(SIG_BLOCK, &interrupt, &before);
    int status = 0;
    bool ended = wait_for(child, &status);
    const char *fault = !ended ? strerror(errno) : NULL;
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    sigprocmask(SIG_SETMASK, &before, NULL);

    if (fault || WIFSIGNALED(status))
        orr_log("orrery-bench: %s: %s", name, fault ? fault : strsignal(WTERMSIG(status)));
    return ended && WIFEXITED(status) && WEXITSTATUS(status) == EXIT_SUCCESS;
}
