/* Affinity, cgroups and the names of threads. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for affinity and thread names */
#include "../rig.h"

#include "engine/os/posix/quota.h"
#include "engine/os/threads.h"

#include <sched.h>

TEST(affinity_to_one_cpu_leaves_a_cap_of_one_and_jobs_still_run)
{
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    ck_assert_int_eq(sched_setaffinity(0, sizeof one, &one), 0);
    ck_assert_uint_eq(orr_os_usable_cpus(), 1);

    OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){.has_window = true});
    ck_assert_uint_eq(orr_threads_stats(threads).cap, 1);
    Probe probe = {0};
    orr_threads_wait(threads, probe_job(threads, &probe, 0));
    ck_assert_int_eq(probe.runs, 1);
    orr_threads_shutdown(threads);
}

TEST(the_tightest_cgroup_quota_above_the_process_counts_rounded_up)
{
    ck_assert_uint_eq(orr_os_cpu_quota(test_folder()), UINT32_MAX);
    test_write_file("proc/self/cgroup", "0::/users/game\n");
    test_write_file("sys/fs/cgroup/users/game/cpu.max", "max 100000\n");
    ck_assert_uint_eq(orr_os_cpu_quota(test_folder()), UINT32_MAX);
    test_write_file("sys/fs/cgroup/cpu.max", "800000 100000\n");
    test_write_file("sys/fs/cgroup/users/cpu.max", "250000 100000\n");
    ck_assert_uint_eq(orr_os_cpu_quota(test_folder()), 3);
}

TEST(a_version_1_cgroup_quota_counts_too)
{
    test_write_file("proc/self/cgroup", "5:memory:/box\nnonsense\n3:cpu,cpuacct:/box\n");
    test_write_file("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    test_write_file("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
    ck_assert_uint_eq(orr_os_cpu_quota(test_folder()), UINT32_MAX);
    test_write_file("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
    ck_assert_uint_eq(orr_os_cpu_quota(test_folder()), 1);
}

static int64_t read_own_name(void *name)
{
    pthread_getname_np(pthread_self(), name, 16);
    return ORR_STEP_DONE;
}

TEST(the_manager_names_its_threads_for_the_system)
{
    OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){.workers = 1});
    char audio[16] = "", logic[16] = "";
    orr_threads_start_role(
        threads, &(OrrRoleDef){ORR_THREAD_LOGIC, "game", read_own_name, .context = logic});
    orr_threads_start_role(
        threads, &(OrrRoleDef){ORR_THREAD_AUDIO, "audio", read_own_name, .context = audio});
    OrrThreadInfo list[3];
    AWAIT(orr_threads_list(threads, list, 3) == 1);
    orr_threads_shutdown(threads);
    ck_assert_str_eq(audio, "audio");
    ck_assert_str_eq(logic, "logic 1");
}
