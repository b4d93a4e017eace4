/* Creating and destroying a pulse, and what can be asked of it and of its systems. */
#include "engine/base/elements.h"
#include "engine/pulse/state.h"

#include <stdlib.h>

enum { MOST_COMPONENTS = 64, MOST_SYSTEMS = 1 << 20 };

static bool check_def(const OrrPulseDef *def, OrrError *error)
{
    if (def->lookahead < 1)
        return orr_fail(error, "the lookahead must be at least 1 s");
    if (def->system_count > MOST_SYSTEMS)
        return orr_fail(error, "%u systems are more than the %d allowed", def->system_count,
                        MOST_SYSTEMS);
    if (def->component_count > MOST_COMPONENTS)
        return orr_fail(error, "%u components are more than the %d allowed", def->component_count,
                        MOST_COMPONENTS);
    for (uint32_t i = 0; i < def->component_count; i++)
        if (!orr_fields_check_table(def->components[i], error))
            return orr_fail(error, "component %u: %s", i, error ? error->message : "");
    return true;
}

static OrrSystem *create_system(OrrPulse *pulse, uint32_t slot)
{
    const OrrPulseDef *def = &pulse->def;
    OrrSystem *system = orr_alloc(1, sizeof *system);
    system->pulse = pulse;
    system->slot = slot;
    system->shared = slot == def->system_count;
    system->date = system->moved_to = def->start;
    system->entity_count = system->booking_count = 1;
    system->entities = orr_grow(NULL, &system->entity_capacity, 1, sizeof *system->entities);
    system->stores = orr_alloc(def->component_count, sizeof *system->stores);
    for (uint32_t i = 0; i < def->component_count; i++) {
        system->stores[i].size = def->components[i]->size;
        system->stores[i].has_vectors = orr_fields_have_vectors(def->components[i]);
    }
    uint64_t first_stream = (uint64_t)orr_system_index(system) * ORR_RANDOM_STREAMS;
    for (uint32_t i = 0; i < ORR_RANDOM_STREAMS; i++)
        system->random[i] = orr_random_stream(def->seed, first_stream + i);
    return system;
}

static void destroy_system(OrrSystem *system)
{
    for (uint32_t i = 0; i < system->pulse->def.component_count; i++) {
        const ComponentStore *store = &system->stores[i];
        for (size_t item = 0; store->has_vectors && item < store->count; item++)
            orr_fields_release(system->pulse->def.components[i], store->items + item * store->size);
        free(system->stores[i].items);
        free(system->stores[i].places);
        free(system->stores[i].entities);
    }
    for (int queue = 0; queue < QUEUE_COUNT; queue++)
        orr_pulse_heap_release(&system->queues[queue]);
    free(system->stores);
    free(system->times);
    free(system->entities);
    free(system->changed.items);
    free(system->pass.items);
    free(system->bookings);
    orr_pulse_wheel_destroy(system->wheel);
    free(system);
}

OrrPulse *orr_pulse_create(const OrrPulseDef *def, OrrError *error)
{
    if (!check_def(def, error))
        return NULL;
    OrrPulse *pulse = orr_alloc(1, sizeof *pulse);
    pulse->def = *def;
    pulse->date = pulse->furthest = pulse->announced = def->start;
    pulse->workers = def->threads ? orr_threads_stats(def->threads).cap : 1;
    pulse->master.pace = (OrrPace){.tick_length = ORR_HOUR, .frequency_hz = 1, .multiplier = 1};
    uint32_t slot_count = def->system_count + 1;
    pulse->systems = orr_alloc(slot_count, sizeof *pulse->systems);
    pulse->touched = orr_alloc(slot_count, sizeof *pulse->touched);
    pulse->active = orr_alloc(slot_count, sizeof *pulse->active);
    pulse->ordered = orr_alloc(slot_count, sizeof *pulse->ordered);
    pulse->in_window = orr_alloc(slot_count, sizeof *pulse->in_window);
    pulse->summaries = orr_alloc(slot_count, sizeof *pulse->summaries);
    pulse->turn_costs_ns = orr_alloc(2 * (size_t)def->processor_count, sizeof(int64_t));
    for (uint32_t slot = 0; slot < slot_count; slot++)
        pulse->systems[slot] = create_system(pulse, slot);
    if (orr_pulse_rank_processors(pulse, def, error))
        return pulse;
    orr_pulse_destroy(pulse);
    return NULL;
}

void orr_pulse_destroy(OrrPulse *pulse)
{
    if (!pulse)
        return;
    orr_pulse_require_idle(pulse, __func__);
    for (uint32_t slot = 0; slot <= pulse->def.system_count; slot++)
        destroy_system(pulse->systems[slot]);
    for (int queue = 0; queue < QUEUE_COUNT; queue++)
        orr_pulse_heap_release(&pulse->heads[queue]);
    orr_pulse_release_processors(pulse);
    free(pulse->systems);
    free(pulse->touched);
    free(pulse->active);
    free(pulse->ordered);
    free(pulse->in_window);
    free(pulse->summaries);
    free(pulse->turn_costs_ns);
    free(pulse);
}

void orr_pulse_abort_out_of_reach(const OrrSystem *system, const char *function)
{
    if (system->shared)
        orr_abort(function, "a local processor or edit may only read the shared system; book an "
                            "inter-system processor to change it");
    orr_abort(function,
              "a local processor or edit touched another system (%u), whose clock may differ; book "
              "an inter-system processor instead",
              system->slot);
}

void orr_pulse_require_idle(const OrrPulse *pulse, const char *function)
{
    if (pulse->phase != PHASE_IDLE)
        orr_abort(function, "call it between ticks, not from a processor or an edit");
}

OrrSystem *orr_pulse_system(const OrrPulse *pulse, uint32_t index)
{
    if (index == ORR_SHARED)
        return shared_system(pulse);
    ORR_ASSERT(index < pulse->def.system_count, "there is no system %u of %u", index,
               pulse->def.system_count);
    return pulse->systems[index];
}

OrrTime orr_pulse_date(const OrrPulse *pulse)
{
    return orr_system_date(shared_system(pulse));
}

OrrTime orr_pulse_furthest_date(const OrrPulse *pulse)
{
    return time_max(pulse->furthest, pulse->date);
}

uint64_t orr_pulse_interrupt_count(const OrrPulse *pulse)
{
    return pulse->interrupt_count;
}

void orr_pulse_set_parallel(OrrPulse *pulse, OrrParallel parallel)
{
    orr_pulse_require_idle(pulse, __func__);
    pulse->parallel = parallel;
}

void orr_pulse_listen(OrrPulse *pulse, OrrDateListener listener)
{
    orr_pulse_require_idle(pulse, __func__);
    pulse->listener = listener;
}

OrrPulse *orr_system_pulse(const OrrSystem *system)
{
    return system->pulse;
}

const OrrProcessor *orr_system_processor(const OrrSystem *system)
{
    require_readable(system, __func__);
    return system->processor;
}

uint32_t orr_system_index(const OrrSystem *system)
{
    return system_index(system);
}

OrrTime orr_system_date(const OrrSystem *system)
{
    require_readable(system, __func__);
    ORR_ASSERT(!system->shared || !is_out_of_reach(system),
               "local code read the global date, which depends on where ticks end; use the date of "
               "its own system");
    return system_date(system);
}

void *orr_system_context(const OrrSystem *system)
{
    return system->pulse->def.context;
}

OrrRandom *orr_system_random(OrrSystem *system, uint32_t stream)
{
    if (is_out_of_reach(system))
        orr_pulse_abort_out_of_reach(system, __func__);
    ORR_ASSERT(stream < ORR_RANDOM_STREAMS, "there is no random stream %u", stream);
    return &system->random[stream];
}

void orr_system_stop(OrrSystem *system)
{
    touch(system, __func__);
    if (system->pulse->phase == PHASE_LOCAL)
        system->stopped = true;
    else
        system->pulse->stop = system->pulse->date;
}
