/* Long-lived work, run a step at a time so that its thread can do other things between steps. */
#include "engine/thread/manager.h"

#include <stdio.h>

static void attach(Worker *worker, Role *role)
{
    Role **link = &worker->roles;
    while (*link)
        link = &(*link)->next;
    *link = role;
    role->next = NULL;
    role->worker = worker;
}

static void detach(Role *role)
{
    Role **link = &role->worker->roles;
    while (*link != role)
        link = &(*link)->next;
    *link = role->next;
    role->worker = NULL;
}

static uint32_t free_index(OrrThreads *threads)
{
    for (uint32_t i = 0; i < threads->role_count; i++)
        if (!threads->roles[i]->worker)
            return i;
    threads->roles =
        orr_grow(threads->roles, &threads->role_capacity, threads->role_count + 1, sizeof(Role *));
    threads->roles[threads->role_count] = orr_alloc(1, sizeof(Role));
    return threads->role_count++;
}

OrrRole orr_threads_start_role(OrrThreads *threads, const OrrRoleDef *def)
{
    ORR_ASSERT(def->step, "a role needs a step function");
    ORR_ASSERT(def->kind != ORR_THREAD_RENDER,
               "the render thread is the main thread: a role is audio, video or logic");
    pthread_mutex_lock(&threads->lock);
    uint32_t index = free_index(threads);
    Role *role = threads->roles[index];
    *role = (Role){.def = *def, .generation = role->generation + 1, .woken = true};
    (void)snprintf(role->name, sizeof role->name, "%s", def->name ? def->name : "role");
    attach(def->kind == ORR_THREAD_LOGIC ? orr_worker_choose(threads)
                                         : orr_worker_start(threads, def->kind),
           role);
    OrrRole handle = {index, role->generation};
    pthread_mutex_unlock(&threads->lock);
    return handle;
}

/* NULL if the role has ended. */
static Role *find(const OrrThreads *threads, OrrRole handle)
{
    if (handle.generation == 0)
        return NULL;
    ORR_ASSERT(handle.index < threads->role_count, "role %u is not from this manager",
               handle.index);
    Role *role = threads->roles[handle.index];
    return role->worker && role->generation == handle.generation ? role : NULL;
}

static void end(OrrThreads *threads, Role *role)
{
    role->running = true;
    if (role->def.clean_up) {
        pthread_mutex_unlock(&threads->lock);
        role->def.clean_up(role->def.context);
        pthread_mutex_lock(&threads->lock);
    }
    role->worker->countdown_ms = role->def.countdown_ms;
    detach(role);
    pthread_cond_broadcast(&threads->progress);
}

static void step(Worker *worker, Role *role)
{
    OrrThreads *threads = worker->threads;
    role->woken = false;
    role->running = true;
    pthread_mutex_unlock(&threads->lock);
    int64_t pause_ns = role->def.step(role->def.context);
    int64_t now_ns = orr_clock_now_ns(&threads->def.clock);
    pthread_mutex_lock(&threads->lock);
    role->running = false;
    if (pause_ns == ORR_STEP_DONE) {
        end(threads, role);
        return;
    }
    if (pause_ns == ORR_STEP_WHEN_WOKEN || __builtin_add_overflow(now_ns, pause_ns, &role->due_ns))
        role->due_ns = INT64_MAX;
    detach(role); /* to the back, so that roles which share a thread take turns */
    attach(worker, role);
}

bool orr_roles_serve(Worker *worker, int64_t *due_ns)
{
    OrrThreads *threads = worker->threads;
    for (Role *role = worker->roles; role; role = role->next) {
        if (role->stopping || atomic_load(&threads->closing)) {
            end(threads, role);
            return true;
        }
        if (role->woken || role->due_ns <= orr_clock_now_ns(&threads->def.clock)) {
            step(worker, role);
            return true;
        }
        if (role->due_ns < *due_ns)
            *due_ns = role->due_ns;
    }
    return false;
}

void orr_threads_wake_role(OrrThreads *threads, OrrRole role)
{
    pthread_mutex_lock(&threads->lock);
    Role *found = find(threads, role);
    if (found) {
        found->woken = true;
        orr_worker_wake(found->worker);
    }
    pthread_mutex_unlock(&threads->lock);
}

void orr_threads_stop_role(OrrThreads *threads, OrrRole role)
{
    pthread_mutex_lock(&threads->lock);
    Role *found = find(threads, role);
    if (found && found->worker == orr_worker_current(threads)) {
        ORR_ASSERT(!found->running, "\"%s\" cannot stop itself: return ORR_STEP_DONE instead",
                   found->name);
        end(threads, found);
    } else if (found) {
        found->stopping = true;
        orr_worker_wake(found->worker);
        while (find(threads, role))
            pthread_cond_wait(&threads->progress, &threads->lock);
    }
    pthread_mutex_unlock(&threads->lock);
}
