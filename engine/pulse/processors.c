/* Processors: their order, which the schedule gives, and finding them. All of it is constant once
 * the pulse exists, so any thread may look. */
#include "engine/pulse/state.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

/* Gives what is wrong with a processor, or NULL. */
static const char *processor_fault(const OrrProcessor *processor, uint32_t component_count)
{
    uint64_t known = component_count < 64 ? ORR_COMPONENT_BIT(component_count) - 1 : UINT64_MAX;
    if (!processor->run)
        return "it has no .run";
    switch (processor->kind) {
    case ORR_PROCESSOR_HOTLOOP:
        if (processor->period < 1)
            return "a hotloop needs a .period of at least 1 s";
        return processor->component < component_count ? NULL : "its .component does not exist";
    case ORR_PROCESSOR_INSTANCE: return NULL;
    case ORR_PROCESSOR_RECALC:
        if (processor->inter_system)
            return "a recalc runs wherever the change was made, so it cannot be inter-system";
        if (!processor->watches)
            return "a recalc needs .watches";
        return processor->watches & ~known ? "it watches a component that does not exist" : NULL;
    }
    return "its .kind is unknown";
}

static bool build_schedule(OrrSchedule *schedule, const OrrPulseDef *def, OrrError *error)
{
    for (uint32_t i = 0; i < def->group_count; i++)
        orr_schedule_add_group(schedule, &def->groups[i]);
    for (uint32_t i = 0; i < def->processor_count; i++) {
        const OrrProcessor *processor = def->processors[i];
        if (!processor->name)
            return orr_fail(error, "processor %u has no name", i);
        const char *fault = processor_fault(processor, def->component_count);
        if (fault)
            return orr_fail(error, "processor \"%s\": %s", processor->name, fault);
        orr_schedule_add(schedule, &(OrrScheduleSystemDef){.name = processor->name,
                                                           .group = processor->group,
                                                           .tags = processor->tags,
                                                           .after = processor->after,
                                                           .before = processor->before,
                                                           .reads = processor->reads,
                                                           .writes = processor->writes,
                                                           .context = (void *)processor});
    }
    return orr_schedule_build(schedule, error);
}

/* Names of one module differ at their ends, so the last eight bytes and the length are enough. */
static uint32_t hash_name(const char *name)
{
    size_t length = strlen(name);
    uint64_t tail = 0;
    if (length >= sizeof tail)
        memcpy(&tail, name + length - sizeof tail, sizeof tail);
    else
        for (size_t i = 0; i < length; i++)
            tail = tail << 8 | (unsigned char)name[i];
    return (uint32_t)(((tail ^ tail >> 32) + length) * 0x9E3779B97F4A7C15u >> 32);
}

static void index_names(OrrPulse *pulse)
{
    uint32_t size = 4;
    while (size < 4 * pulse->processor_count)
        size *= 2;
    pulse->name_table = orr_alloc(size, sizeof *pulse->name_table);
    pulse->name_mask = size - 1;
    for (uint32_t rank = 0; rank < pulse->processor_count; rank++) {
        uint32_t at = hash_name(pulse->processors[rank]->name);
        while (pulse->name_table[at & pulse->name_mask])
            at++;
        pulse->name_table[at & pulse->name_mask] = rank + 1;
    }
}

static void add_hotloop(OrrPulse *pulse, uint32_t rank)
{
    const OrrProcessor *hotloop = pulse->processors[rank];
    RankList *chains = hotloop->inter_system ? &pulse->inter_system_hotloops : &pulse->hotloops;
    pulse->looped |= ORR_COMPONENT_BIT(hotloop->component);
    pulse->next_in_chain[rank] = NO_RANK;
    for (uint32_t i = 0; i < chains->count; i++) {
        uint32_t last = chains->items[i];
        const OrrProcessor *first = pulse->processors[last];
        if (first->component != hotloop->component || first->period != hotloop->period)
            continue;
        while (pulse->next_in_chain[last] != NO_RANK)
            last = pulse->next_in_chain[last];
        pulse->next_in_chain[last] = rank;
        return;
    }
    chains->items[chains->count++] = rank;
}

bool orr_pulse_rank_processors(OrrPulse *pulse, const OrrPulseDef *def, OrrError *error)
{
    pulse->schedule = orr_schedule_create();
    if (!build_schedule(pulse->schedule, def, error))
        return false;
    uint32_t count = pulse->processor_count = def->processor_count;
    pulse->processors = orr_alloc(count, sizeof *pulse->processors);
    pulse->hotloops.items = orr_alloc(count, sizeof(uint32_t));
    pulse->inter_system_hotloops.items = orr_alloc(count, sizeof(uint32_t));
    pulse->next_in_chain = orr_alloc(count, sizeof(uint32_t));
    pulse->recalcs.items = orr_alloc(count, sizeof(uint32_t));
    for (uint32_t rank = 0; rank < count; rank++) {
        const OrrProcessor *processor = orr_schedule_at(pulse->schedule, rank)->context;
        pulse->processors[rank] = processor;
        if (processor->kind == ORR_PROCESSOR_HOTLOOP) {
            add_hotloop(pulse, rank);
        } else if (processor->kind == ORR_PROCESSOR_RECALC) {
            pulse->recalcs.items[pulse->recalcs.count++] = rank;
            pulse->watched |= processor->watches;
        }
    }
    index_names(pulse);
    return true;
}

void orr_pulse_release_processors(OrrPulse *pulse)
{
    orr_schedule_destroy(pulse->schedule);
    free(pulse->processors);
    free(pulse->hotloops.items);
    free(pulse->inter_system_hotloops.items);
    free(pulse->next_in_chain);
    free(pulse->recalcs.items);
    free(pulse->name_table);
}

uint32_t orr_pulse_find_rank(const OrrPulse *pulse, const char *name)
{
    for (uint32_t at = hash_name(name);; at++) {
        uint32_t entry = pulse->name_table[at & pulse->name_mask];
        if (!entry)
            return NO_RANK;
        const char *known = pulse->processors[entry - 1]->name;
        if (known == name || strcmp(known, name) == 0)
            return entry - 1;
    }
}

bool orr_pulse_fail_unknown(const OrrPulse *pulse, const char *name, OrrError *error)
{
    OrrSuggestion suggestion = {.typed = name};
    for (uint32_t rank = 0; rank < pulse->processor_count; rank++)
        orr_suggestion_offer(&suggestion, pulse->processors[rank]->name);
    if (suggestion.best)
        return orr_fail(error, "no processor \"%s\". Did you mean \"%s\"?", name, suggestion.best);
    return orr_fail(error, "no processor \"%s\"", name);
}

const OrrProcessor *orr_pulse_processor_at(const OrrPulse *pulse, uint32_t rank)
{
    return rank < pulse->processor_count ? pulse->processors[rank] : NULL;
}

const OrrProcessor *orr_pulse_processor(const OrrPulse *pulse, const char *name)
{
    return orr_pulse_processor_at(pulse, orr_pulse_find_rank(pulse, name));
}

const OrrProcessor *orr_pulse_processor_for(const OrrPulse *pulse, OrrComponent component,
                                            const OrrProcessor *after)
{
    ORR_ASSERT(component < pulse->def.component_count, "there is no component %u", component);
    uint32_t rank = after ? orr_pulse_find_rank(pulse, after->name) : 0;
    ORR_ASSERT(rank != NO_RANK, "\"%s\" is not a processor of this pulse", after->name);
    for (rank += after != NULL; rank < pulse->processor_count; rank++) {
        const OrrProcessor *processor = pulse->processors[rank];
        if (processor->kind == ORR_PROCESSOR_HOTLOOP && processor->component == component)
            return processor;
        if (processor->kind == ORR_PROCESSOR_RECALC &&
            processor->watches & ORR_COMPONENT_BIT(component))
            return processor;
    }
    return NULL;
}

const OrrSchedule *orr_pulse_schedule(const OrrPulse *pulse)
{
    return pulse->schedule;
}

static bool share_a_phase(const OrrProcessor *a, const OrrProcessor *b)
{
    return a->inter_system == b->inter_system &&
           (a->kind == ORR_PROCESSOR_RECALC) == (b->kind == ORR_PROCESSOR_RECALC);
}

uint32_t orr_pulse_conflicts(const OrrPulse *pulse, OrrScheduleConflict *conflicts,
                             uint32_t capacity)
{
    uint32_t total = orr_schedule_conflicts(pulse->schedule, NULL, 0), count = 0;
    OrrScheduleConflict *all = orr_alloc(total, sizeof *all);
    orr_schedule_conflicts(pulse->schedule, all, total);
    for (uint32_t i = 0; i < total; i++) {
        if (!share_a_phase(pulse->processors[orr_pulse_find_rank(pulse, all[i].first)],
                           pulse->processors[orr_pulse_find_rank(pulse, all[i].second)]))
            continue;
        if (count < capacity)
            conflicts[count] = all[i];
        count++;
    }
    free(all);
    return count;
}

void orr_pulse_set_timing(OrrPulse *pulse, bool on)
{
    orr_pulse_require_idle(pulse, __func__);
    for (uint32_t slot = 0; on && !pulse->timing && slot <= pulse->def.system_count; slot++) {
        OrrSystem *system = pulse->systems[slot];
        free(system->times);
        system->times = orr_alloc(pulse->processor_count, sizeof *system->times);
    }
    pulse->timing = on;
}

OrrProcessorTime orr_pulse_processor_time(const OrrPulse *pulse, uint32_t rank)
{
    ORR_ASSERT(rank < pulse->processor_count, "there is no processor of rank %u", rank);
    OrrProcessorTime sum = {0};
    for (uint32_t slot = 0; slot <= pulse->def.system_count && pulse->systems[slot]->times;
         slot++) {
        sum.calls += pulse->systems[slot]->times[rank].calls;
        sum.total_ns += pulse->systems[slot]->times[rank].total_ns;
    }
    return sum;
}
