/* A window: a stretch of game time in which no system can affect another, so that they may run in
 * any order, or side by side. Called on the driving thread.
 *
 * Most windows hold one event, and waking a worker takes tens of microseconds, so the work is
 * shared only when real time shows that it would pay. That choice changes no outcome. */
#include "engine/pulse/state.h"

enum { WORTH_SHARING_NS = 60000, RANGES_PER_WORKER = 8 };

typedef struct {
    OrrSystem **systems;
    uint32_t count;
    OrrTime last;
    int64_t deadline_ns;
} Window;

void orr_pulse_refresh_heads(OrrSystem *system)
{
    OrrPulse *pulse = system->pulse;
    for (int queue = 0; queue < QUEUE_COUNT; queue++) {
        if (system->queues[queue].count)
            orr_pulse_heap_set(&pulse->heads[queue], system->slot,
                               system->queues[queue].entries[0].key);
        else
            orr_pulse_heap_remove(&pulse->heads[queue], system->slot);
    }
    pulse->interrupt_count += system->uncounted_interrupts;
    system->uncounted_interrupts = 0;
}

/* Walks only the top of the heap, so that idle systems cost nothing. */
static void gather(const OrrPulse *pulse, uint32_t place, Window *window)
{
    const PulseHeap *heads = &pulse->heads[QUEUE_LOCAL];
    if (place >= heads->count || heads->entries[place].key.date > window->last)
        return;
    window->systems[window->count++] = pulse->systems[heads->entries[place].id];
    gather(pulse, 2 * place + 1, window);
    gather(pulse, 2 * place + 2, window);
}

static uint32_t first_turn(const OrrSystem *system)
{
    return system->queues[QUEUE_LOCAL].entries[0].key.turn;
}

/* Takes the real time now, and gives it afterwards. */
static int64_t run_timed(const Window *window, OrrSystem *system, int64_t start_ns)
{
    system->cost_turn = first_turn(system);
    orr_pulse_run_subpulse(system, window->last, window->deadline_ns);
    int64_t end_ns = orr_clock_now_ns(NULL);
    system->cost_ns = end_ns - start_ns;
    return end_ns;
}

static void run_range(void *context, uint32_t first, uint32_t end)
{
    const Window *window = context;
    int64_t now_ns = orr_clock_now_ns(NULL);
    for (uint32_t i = first; i < end; i++)
        now_ns = run_timed(window, window->systems[i], now_ns);
}

static void share(const OrrPulse *pulse, Window window)
{
    uint32_t grain = 1 + window.count / (pulse->workers * RANGES_PER_WORKER);
    orr_threads_for(pulse->def.threads, window.count, grain, run_range, &window);
}

/* What sharing would save, if the systems that start as they did last time take as long again. */
static int64_t expected_saving_ns(const Window *window)
{
    int64_t total_ns = 0, longest_ns = 0;
    for (uint32_t i = 0; i < window->count; i++) {
        const OrrSystem *system = window->systems[i];
        int64_t cost_ns = system->cost_turn == first_turn(system) ? system->cost_ns : 0;
        total_ns += cost_ns;
        if (cost_ns > longest_ns)
            longest_ns = cost_ns;
    }
    return total_ns - longest_ns;
}

/* Starts alone, and shares the rest once the pace so far says that it would pay. */
static void run_until_worth_sharing(const OrrPulse *pulse, Window window)
{
    int64_t start_ns = orr_clock_now_ns(NULL), now_ns = start_ns;
    for (int64_t done = 1; window.count > 0; done++) {
        now_ns = run_timed(&window, *window.systems, now_ns);
        window.systems++;
        window.count--;
        if (window.count > 1 &&
            (now_ns - start_ns) * (window.count - 1) > WORTH_SHARING_NS * done) {
            share(pulse, window);
            return;
        }
    }
}

static void run_systems(const OrrPulse *pulse, const Window *window)
{
    if (window->count == 1 || pulse->workers <= 1 || pulse->parallel == ORR_PARALLEL_OFF) {
        for (uint32_t i = 0; i < window->count; i++)
            orr_pulse_run_subpulse(window->systems[i], window->last, window->deadline_ns);
    } else if (pulse->parallel == ORR_PARALLEL_ALWAYS ||
               expected_saving_ns(window) > WORTH_SHARING_NS) {
        share(pulse, *window);
    } else {
        run_until_worth_sharing(pulse, *window);
    }
}

void orr_pulse_run_window(OrrPulse *pulse, OrrTime last, int64_t deadline_ns)
{
    Window window = {pulse->active, 0, last, deadline_ns};
    gather(pulse, 0, &window);
    pulse->phase = PHASE_LOCAL;
    run_systems(pulse, &window);
    pulse->phase = PHASE_IDLE;
    for (uint32_t i = 0; i < window.count; i++) {
        OrrSystem *system = window.systems[i];
        orr_pulse_refresh_heads(system);
        pulse->furthest = time_max(pulse->furthest, system->date);
        if (system->stopped)
            pulse->stop = time_min(pulse->stop, system->date);
        if (pulse->listener.queue)
            orr_latest_post(pulse->listener.queue, system->slot, system->date);
    }
}
