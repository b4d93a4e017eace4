/* Moving the global date, and editing between moves. On the driving thread.
 *
 * What keeps the outcome the same is that no system's clock ever reaches a date at which something
 * inter-system is booked, or could still be booked by code that is behind it. */
#include "engine/pulse/state.h"

static OrrTime next_due(const OrrPulse *pulse, QueueKind queue)
{
    return orr_pulse_heap_date(&pulse->heads[queue]);
}

static void move_global_date(OrrPulse *pulse, OrrTime date)
{
    pulse->date = date;
    if (date == pulse->announced)
        return;
    pulse->announced = date;
    if (pulse->listener.queue)
        orr_latest_post(pulse->listener.queue, pulse->def.system_count, date);
    else if (pulse->listener.on_date)
        pulse->listener.on_date(pulse->listener.context, (OrrDateEvent){ORR_SHARED, date});
}

/* Runs the inter-system interrupts of the global date. */
static void run_alone(OrrPulse *pulse)
{
    pulse->phase = PHASE_ALONE;
    if (pulse->def.move)
        for (uint32_t slot = 0; slot < pulse->def.system_count; slot++)
            orr_pulse_move(pulse->systems[slot]);
    uint32_t run_count = 0;
    while (next_due(pulse, QUEUE_INTER_SYSTEM) == pulse->date) {
        OrrSystem *system = pulse->systems[pulse->heads[QUEUE_INTER_SYSTEM].entries[0].id];
        orr_pulse_run_interrupt(system, QUEUE_INTER_SYSTEM, &run_count);
    }
    pulse->phase = PHASE_IDLE;
}

/* The last second of the window that opens at `first`. */
static OrrTime window_last(const OrrPulse *pulse, OrrTime first, OrrTime target)
{
    OrrTime end =
        time_min(next_due(pulse, QUEUE_INTER_SYSTEM), time_after(first, pulse->def.lookahead));
    /* An edit of the shared system could arm one of these while systems are ahead of it. */
    const RankList *hotloops = &pulse->inter_system_hotloops;
    for (uint32_t i = 0; i < hotloops->count; i++) {
        const OrrProcessor *hotloop = pulse->processors[hotloops->items[i]];
        if (shared_system(pulse)->stores[hotloop->component].count == 0)
            end = time_min(end, time_next_multiple(first, hotloop->period));
    }
    return time_min(end - 1, target);
}

/* `edit` may be NULL, to finish what was done to the system directly. */
static void edit_locally(OrrSystem *system, void (*edit)(OrrSystem *, void *), void *context)
{
    system->pulse->phase = PHASE_LOCAL;
    atomic_store_explicit(&system->entered, true, memory_order_relaxed);
    orr_pulse_move(system);
    if (edit)
        edit(system, context);
    orr_pulse_run_recalcs(system);
    orr_pulse_run_second(system, system->shared ? QUEUE_INTER_SYSTEM : QUEUE_LOCAL);
    atomic_store_explicit(&system->entered, false, memory_order_relaxed);
    system->pulse->phase = PHASE_IDLE;
    orr_pulse_refresh_heads(system);
}

/* Only when no system is ahead. */
static void edit_everything(OrrPulse *pulse, void (*edit)(OrrSystem *, void *), void *context)
{
    pulse->phase = PHASE_ALONE;
    if (edit)
        edit(shared_system(pulse), context);
    orr_pulse_run_recalcs(shared_system(pulse));
    run_alone(pulse);
    orr_pulse_run_window(pulse, pulse->date, NO_DEADLINE);
}

/* A change made between ticks, outside any edit, counts as an edit that ends now. */
static void finish_direct_changes(OrrPulse *pulse)
{
    if (pulse->touched_count && is_alone(pulse))
        edit_everything(pulse, NULL, NULL);
    while (pulse->touched_count) {
        OrrSystem *system = pulse->touched[--pulse->touched_count];
        system->touched = false;
        edit_locally(system, NULL, NULL);
    }
}

void orr_pulse_edit(OrrPulse *pulse, uint32_t index, void (*edit)(OrrSystem *system, void *context),
                    void *context)
{
    orr_pulse_require_idle(pulse, __func__);
    finish_direct_changes(pulse);
    if (index == ORR_SHARED && is_alone(pulse))
        edit_everything(pulse, edit, context);
    else
        edit_locally(orr_pulse_system(pulse, index), edit, context);
}

void orr_pulse_level(OrrPulse *pulse)
{
    while (orr_pulse_furthest_date(pulse) > pulse->date)
        orr_pulse_advance(pulse, orr_pulse_furthest_date(pulse));
}

void orr_pulse_edit_all(OrrPulse *pulse, void (*edit)(OrrSystem *shared, void *context),
                        void *context)
{
    orr_pulse_require_idle(pulse, __func__);
    finish_direct_changes(pulse);
    orr_pulse_level(pulse);
    edit_everything(pulse, edit, context);
}

/* Runs the next inter-system second or window, or both if they meet, up to `target` at most. */
static void run_next(OrrPulse *pulse, OrrTime target, int64_t deadline_ns)
{
    OrrTime first = next_due(pulse, QUEUE_LOCAL);
    if (next_due(pulse, QUEUE_INTER_SYSTEM) <= first) {
        first = pulse->date = next_due(pulse, QUEUE_INTER_SYSTEM);
        run_alone(pulse);
    }
    OrrTime last = window_last(pulse, first, time_min(target, pulse->stop));
    orr_pulse_run_window(pulse, last, deadline_ns);
    /* A system that stopped, or ran out of real time, holds the global date back. */
    OrrTime finished = time_min(last, next_due(pulse, QUEUE_LOCAL) - 1);
    move_global_date(pulse, time_min(finished, pulse->stop));
}

AdvanceResult orr_pulse_advance_until(OrrPulse *pulse, OrrTime target, int64_t deadline_ns)
{
    if (pulse->touched_count)
        finish_direct_changes(pulse);
    pulse->stop = ORR_NEVER;
    target = time_min(target, ORR_NEVER - 1);
    for (bool has_run = false;; has_run = true) {
        /* A stop becomes the target, whatever the deadline: systems may still be behind it. */
        bool stopped = pulse->stop != ORR_NEVER;
        target = time_min(target, pulse->stop);
        if (time_min(next_due(pulse, QUEUE_LOCAL), next_due(pulse, QUEUE_INTER_SYSTEM)) > target) {
            move_global_date(pulse, target);
            return stopped ? ADVANCE_STOPPED : ADVANCE_REACHED;
        }
        if (has_run && !stopped && deadline_ns != NO_DEADLINE &&
            orr_clock_now_ns(&pulse->def.clock) >= deadline_ns)
            return ADVANCE_OUT_OF_TIME;
        run_next(pulse, target, stopped ? NO_DEADLINE : deadline_ns);
    }
}

bool orr_pulse_advance(OrrPulse *pulse, OrrTime date)
{
    orr_pulse_require_idle(pulse, __func__);
    ORR_ASSERT(date >= pulse->date, "time cannot go back from %s to %s",
               orr_date_format(pulse->date).text, orr_date_format(date).text);
    return orr_pulse_advance_until(pulse, date, NO_DEADLINE) == ADVANCE_REACHED;
}

bool orr_pulse_run_ahead(OrrPulse *pulse, uint32_t index, OrrTime date)
{
    orr_pulse_require_idle(pulse, __func__);
    if (index >= pulse->def.system_count)
        return index == ORR_SHARED && date == pulse->date;
    OrrSystem *system = pulse->systems[index];
    OrrTime first = next_due(pulse, QUEUE_LOCAL);
    if (date > system_date(system) && first <= date && window_last(pulse, first, date) == date) {
        pulse->phase = PHASE_LOCAL;
        do
            orr_pulse_run_subpulse(system, date, NO_DEADLINE);
        while (system->stopped);
        pulse->phase = PHASE_IDLE;
        orr_pulse_refresh_heads(system);
        pulse->furthest = time_max(pulse->furthest, system->date);
    }
    return system_date(system) == date;
}
