/* The manager's Linux-only calls: affinity, cgroups, thread names, priorities, futexes and fences.
 */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): glibc's switch for these calls */
#include "engine/os/threads.h"
#include "engine/os/posix/quota.h"

#include <orrery/base.h>

#include <limits.h>
#include <linux/futex.h>
#include <linux/membarrier.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Reads up to two numbers. One that is absent, or the word "max", reads as 0. */
static void read_numbers(const char *folder, const char *name, long long numbers[2])
{
    char path[2 * PATH_MAX];
    char line[64] = "";
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (file) {
        if (!fgets(line, sizeof line, file))
            line[0] = '\0';
        (void)fclose(file);
    }
    char *rest;
    numbers[0] = strtoll(line, &rest, 10);
    numbers[1] = strtoll(rest, NULL, 10);
}

static uint32_t folder_quota(const char *folder)
{
    long long quota_us[2], period_us[2];
    read_numbers(folder, "cpu.max", quota_us);
    period_us[0] = quota_us[1];
    if (quota_us[0] <= 0) { /* version 1 has a file for each number */
        read_numbers(folder, "cpu.cfs_quota_us", quota_us);
        read_numbers(folder, "cpu.cfs_period_us", period_us);
    }
    if (quota_us[0] <= 0 || period_us[0] <= 0)
        return UINT32_MAX;
    long long cpus = (quota_us[0] - 1) / period_us[0] + 1;
    return cpus < UINT32_MAX ? (uint32_t)cpus : UINT32_MAX;
}

/* A quota on any group above this one binds it too. Walking up also finds a container's own, which
 * is mounted at the top although the group's name is still the host's. */
static uint32_t group_quota(const char *root, const char *controllers, char *group)
{
    uint32_t least = UINT32_MAX;
    for (;;) {
        char folder[PATH_MAX];
        int length =
            snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%s%s", root, controllers, group);
        uint32_t quota = length < PATH_MAX ? folder_quota(folder) : UINT32_MAX;
        if (quota < least)
            least = quota;
        char *slash = strrchr(group, '/');
        if (!slash)
            return least;
        *slash = '\0';
    }
}

uint32_t orr_os_cpu_quota(const char *root)
{
    char line[PATH_MAX];
    (void)snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *file = fopen(line, "re");
    if (!file)
        return UINT32_MAX;
    uint32_t least = UINT32_MAX;
    while (fgets(line, sizeof line, file)) { /* number:controllers:group */
        line[strcspn(line, "\n")] = '\0';
        char *controllers = strchr(line, ':');
        char *group = controllers ? strchr(++controllers, ':') : NULL;
        if (!group)
            continue;
        *group++ = '\0';
        if (controllers[0] && !strstr(controllers, "cpu"))
            continue;
        uint32_t quota = group_quota(root, controllers, group);
        if (quota < least)
            least = quota;
    }
    (void)fclose(file);
    return least;
}

uint32_t orr_os_usable_cpus(void)
{
    cpu_set_t allowed;
    long count = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                     ? CPU_COUNT(&allowed)
                     : sysconf(_SC_NPROCESSORS_ONLN);
    uint32_t cpus = count > 1 ? (uint32_t)count : 1;
    uint32_t quota = orr_os_cpu_quota("");
    return quota < cpus ? quota : cpus;
}

void orr_os_name_thread(const char *name)
{
    char cut[16];
    (void)snprintf(cut, sizeof cut, "%.15s", name);
    pthread_setname_np(pthread_self(), cut);
}

/* On Linux each thread has a niceness of its own. The process's id names its main thread. */
void orr_os_give_way(void)
{
    enum { NICER_BY = 5 };
    setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, (id_t)getpid()) + NICER_BY);
}

int orr_os_cpu(void)
{
    return sched_getcpu();
}

void orr_os_init_brief_lock(pthread_mutex_t *lock)
{
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_ADAPTIVE_NP);
    pthread_mutex_init(lock, &attributes);
    pthread_mutexattr_destroy(&attributes);
}

void orr_os_sleep_while(_Atomic uint32_t *word, uint32_t value, int64_t until_ns)
{
    enum { NS_PER_S = 1000000000 };
    struct timespec deadline = {until_ns / NS_PER_S, until_ns % NS_PER_S};
    if (atomic_load(word) == value)
        syscall(SYS_futex, word, FUTEX_WAIT_BITSET_PRIVATE, value,
                until_ns == INT64_MAX ? NULL : &deadline, NULL, FUTEX_BITSET_MATCH_ANY);
}

void orr_os_wake(_Atomic uint32_t *word)
{
    syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, 1, NULL, NULL, 0);
}

bool orr_os_prepare_fence(void)
{
    return syscall(SYS_membarrier, MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED, 0, 0) == 0;
}

void orr_os_fence_all(void)
{
    long failure = syscall(SYS_membarrier, MEMBARRIER_CMD_PRIVATE_EXPEDITED, 0, 0);
    ORR_ASSERT(failure == 0, "the system refused a memory barrier");
}

void orr_os_yield(void)
{
    sched_yield();
}
