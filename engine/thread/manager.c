/* Starting the manager, shutting it down and looking into it. */
#include "engine/thread/manager.h"
#include "engine/os/threads.h"

#include <stdio.h>
#include <stdlib.h>

static uint32_t logic_cap(const OrrThreadsDef *def, uint32_t cpus)
{
    if (def->workers)
        return def->workers;
    return def->has_window && cpus > 1 ? cpus - 1 : cpus;
}

OrrThreads *orr_threads_start(const OrrThreadsDef *def)
{
    OrrThreads *threads = orr_alloc(1, sizeof *threads);
    threads->def = *def;
    threads->main_thread = pthread_self();
    threads->usable_cpus = orr_os_usable_cpus();
    threads->cap = threads->stats.cap = logic_cap(def, threads->usable_cpus);
    threads->has_fence = orr_os_prepare_fence();
    threads->jobs = orr_events_create_store();
    orr_os_init_brief_lock(&threads->lock);
    pthread_cond_init(&threads->progress, NULL);
    return threads;
}

static bool any_thread_is_live(const OrrThreads *threads)
{
    for (uint32_t i = 0; i < threads->worker_count; i++)
        if (threads->workers[i]->live)
            return true;
    return false;
}

static void release(OrrThreads *threads)
{
    for (uint32_t i = 0; i < threads->worker_count; i++)
        free(threads->workers[i]);
    for (uint32_t i = 0; i < threads->role_count; i++)
        free(threads->roles[i]);
    free(threads->workers);
    free(threads->roles);
    orr_events_destroy_store(threads->jobs);
    pthread_cond_destroy(&threads->progress);
    pthread_mutex_destroy(&threads->lock);
    free(threads);
}

void orr_threads_shutdown(OrrThreads *threads)
{
    if (!threads)
        return;
    ORR_ASSERT(pthread_equal(pthread_self(), threads->main_thread),
               "only the thread that started the manager may shut it down");
    pthread_mutex_lock(&threads->lock);
    atomic_store(&threads->closing, true);
    for (uint32_t i = 0; i < threads->worker_count; i++)
        if (threads->workers[i]->live)
            orr_worker_wake(threads->workers[i]);
    while (any_thread_is_live(threads))
        pthread_cond_wait(&threads->progress, &threads->lock);
    orr_worker_join_removed(threads);
    pthread_mutex_unlock(&threads->lock);
    release(threads);
}

OrrThreadStats orr_threads_stats(OrrThreads *threads)
{
    pthread_mutex_lock(&threads->lock);
    orr_worker_join_removed(threads);
    OrrThreadStats stats = threads->stats;
    pthread_mutex_unlock(&threads->lock);
    return stats;
}

static OrrThreadInfo describe(const Worker *worker, int64_t now_ns)
{
    OrrThreadInfo info = {
        .kind = worker->kind, .state = worker->state, .events = orr_events_length(&worker->events)};
    if (worker->roles)
        (void)snprintf(info.name, sizeof info.name, "%s", worker->roles->name);
    else
        (void)snprintf(info.name, sizeof info.name, "logic %u", worker->number);
    if (worker->state == ORR_THREAD_ORPHAN && worker->expiry_ns > now_ns)
        info.countdown_left_ms = (uint32_t)((worker->expiry_ns - now_ns) / NS_PER_MS);
    return info;
}

uint32_t orr_threads_list(OrrThreads *threads, OrrThreadInfo *list, uint32_t capacity)
{
    if (capacity == 0)
        return 0;
    list[0] = (OrrThreadInfo){.name = "main", .kind = ORR_THREAD_RENDER};
    uint32_t count = 1;
    pthread_mutex_lock(&threads->lock);
    int64_t now_ns = orr_clock_now_ns(&threads->def.clock);
    for (uint32_t i = 0; i < threads->worker_count && count < capacity; i++)
        if (threads->workers[i]->live)
            list[count++] = describe(threads->workers[i], now_ns);
    pthread_mutex_unlock(&threads->lock);
    return count;
}
