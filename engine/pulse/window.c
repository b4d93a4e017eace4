/* A window: a stretch of game time in which no system can affect another, so that they may run in
 * any order, or side by side. Called on the driving thread.
 *
 * Most windows hold one event, and waking a worker takes tens of microseconds, so the work is
 * shared only when real time shows that it would pay. That choice changes no outcome. */
#include "engine/pulse/state.h"

enum {
    WORTH_SHARING_NS = 50000, /* below this, waking a worker costs what it saves */
    RANGES_PER_WORKER = 16,
    MOST_SKIPPED_PER_SYSTEM = 64,
    TIMED_ONE_IN = 13, /* of the windows that are shared */
    TIMED_SYSTEMS = 12
};

typedef struct {
    OrrPulse *pulse;
    uint32_t *slots;
    uint32_t count;
    OrrTime last;
    int64_t deadline_ns;
} Window;

/* On the thread that has the system. */
static void write_summary(OrrSystem *system)
{
    Summary *summary = &system->pulse->summaries[system->slot];
    const PulseHeap *local = &system->queues[QUEUE_LOCAL],
                    *inter_system = &system->queues[QUEUE_INTER_SYSTEM];
    summary->next_date = orr_pulse_heap_date(local);
    summary->next_turn = local->count ? local->entries[0].key.turn : 0;
    summary->next_inter_system =
        inter_system->count ? inter_system->entries[0].key : (PulseKey){.date = ORR_NEVER};
    summary->date = system->date;
    summary->stopped = system->stopped;
    summary->interrupts = system->uncounted_interrupts;
    system->uncounted_interrupts = 0;
}

static void set_head(PulseHeap *heads, uint32_t slot, const PulseKey *key)
{
    if (key->date == ORR_NEVER)
        orr_pulse_heap_remove(heads, slot);
    else
        orr_pulse_heap_set(heads, slot, key);
}

static void read_summary(OrrPulse *pulse, uint32_t slot)
{
    const Summary *summary = &pulse->summaries[slot];
    /* The systems of a window run in any order, so the date alone orders their heads. */
    set_head(&pulse->heads[QUEUE_LOCAL], slot, &(PulseKey){.date = summary->next_date});
    set_head(&pulse->heads[QUEUE_INTER_SYSTEM], slot, &summary->next_inter_system);
    pulse->interrupt_count += summary->interrupts;
}

void orr_pulse_refresh_heads(OrrSystem *system)
{
    write_summary(system);
    read_summary(system->pulse, system->slot);
}

/* Walks only the top of the heap, so that idle systems cost nothing. */
static void gather(uint32_t place, Window *window)
{
    const PulseHeap *heads = &window->pulse->heads[QUEUE_LOCAL];
    if (place >= heads->count || heads->entries[place].key.date > window->last)
        return;
    window->slots[window->count++] = heads->entries[place].id;
    gather(2 * place + 1, window);
    gather(2 * place + 2, window);
}

static void run_system(const Window *window, uint32_t slot)
{
    OrrSystem *system = window->pulse->systems[slot];
    orr_pulse_run_subpulse(system, window->last, window->deadline_ns);
    write_summary(system);
}

static void run_range(void *context, uint32_t first, uint32_t end)
{
    const Window *window = context;
    for (uint32_t i = first; i < end; i++)
        run_system(window, window->slots[i]);
}

/* In the order of their numbers, each goes to the same thread as last time, whose cache has it. */
static uint32_t *in_order(const Window *window)
{
    OrrPulse *pulse = window->pulse;
    if (window->count < pulse->def.system_count / MOST_SKIPPED_PER_SYSTEM)
        return window->slots;
    for (uint32_t i = 0; i < window->count; i++)
        pulse->in_window[window->slots[i]] = true;
    for (uint32_t slot = 0, i = 0; i < window->count; slot++) {
        pulse->ordered[i] = slot;
        i += pulse->in_window[slot];
        pulse->in_window[slot] = false;
    }
    return pulse->ordered;
}

static void share(Window window)
{
    const OrrPulse *pulse = window.pulse;
    window.slots = in_order(&window);
    uint32_t grain = 1 + window.count / (pulse->workers * RANGES_PER_WORKER);
    orr_threads_for(pulse->def.threads, window.count, grain, run_range, &window);
}

/* What sharing would save, if each system takes as long as others did that began as it does. */
static int64_t expected_saving_ns(const Window *window)
{
    const OrrPulse *pulse = window->pulse;
    int64_t total_ns = 0, longest_ns = 0;
    for (uint32_t i = 0; i < window->count && total_ns - longest_ns <= WORTH_SHARING_NS; i++) {
        int64_t cost_ns = pulse->turn_costs_ns[pulse->summaries[window->slots[i]].next_turn];
        total_ns += cost_ns;
        if (cost_ns > longest_ns)
            longest_ns = cost_ns;
    }
    return total_ns - longest_ns;
}

/* Runs the first `count` systems on this thread, and learns what such work costs. */
static void run_timed(Window *window, uint32_t count)
{
    OrrPulse *pulse = window->pulse;
    int64_t *cost_ns = &pulse->turn_costs_ns[pulse->summaries[window->slots[0]].next_turn];
    int64_t start_ns = orr_clock_now_ns(NULL);
    run_range(window, 0, count);
    int64_t each_ns = (orr_clock_now_ns(NULL) - start_ns) / count;
    window->slots += count;
    window->count -= count;
    /* A thread that lost its processor meanwhile must not make every window look long. */
    if (*cost_ns == 0)
        *cost_ns = time_min(each_ns, 2 * WORTH_SHARING_NS);
    else
        *cost_ns += (time_min(each_ns, 3 * *cost_ns + 100) - *cost_ns) / 4;
}

static void run_systems(Window window)
{
    OrrPulse *pulse = window.pulse;
    if (window.count <= 1 || pulse->workers <= 1 || pulse->parallel == ORR_PARALLEL_OFF) {
        run_range(&window, 0, window.count);
    } else if (pulse->parallel == ORR_PARALLEL_ALWAYS) {
        share(window);
    } else if (expected_saving_ns(&window) <= WORTH_SHARING_NS) {
        run_timed(&window, window.count);
    } else {
        if (++pulse->windows_shared % TIMED_ONE_IN == 0)
            run_timed(&window, (uint32_t)time_min(window.count / 2, TIMED_SYSTEMS));
        share(window);
    }
}

void orr_pulse_run_window(OrrPulse *pulse, OrrTime last, int64_t deadline_ns)
{
    Window window = {pulse, pulse->active, 0, last, deadline_ns};
    gather(0, &window);
    pulse->phase = PHASE_LOCAL;
    run_systems(window);
    pulse->phase = PHASE_IDLE;
    /* From the bottom of the heap up, so that a head seldom has far to sink. */
    for (uint32_t i = window.count; i-- > 0;) {
        uint32_t slot = window.slots[i];
        const Summary *summary = &pulse->summaries[slot];
        read_summary(pulse, slot);
        pulse->furthest = time_max(pulse->furthest, summary->date);
        if (summary->stopped)
            pulse->stop = time_min(pulse->stop, summary->date);
        if (pulse->listener.queue)
            orr_latest_post(pulse->listener.queue, slot, summary->date);
    }
}
