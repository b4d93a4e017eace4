/* The count of usable CPUs, and the cap that follows from it. */
#include "rig.h"

#include "engine/os/threads.h"

static uint32_t cap_of(OrrThreadsDef def)
{
    OrrThreads *threads = orr_threads_start(&def);
    uint32_t cap = orr_threads_stats(threads).cap;
    orr_threads_shutdown(threads);
    return cap;
}

TEST(the_cap_is_the_cpus_less_the_render_thread_and_all_of_them_without_a_window)
{
    uint32_t cpus = orr_os_usable_cpus();
    ck_assert_uint_eq(cap_of((OrrThreadsDef){.has_window = true}), cpus > 1 ? cpus - 1 : 1);
    ck_assert_uint_eq(cap_of((OrrThreadsDef){0}), cpus);
}

TEST(workers_overrides_the_cap)
{
    for (uint32_t workers = 1; workers <= 8; workers *= 2)
        ck_assert_uint_eq(cap_of((OrrThreadsDef){.has_window = true, .workers = workers}), workers);
}
