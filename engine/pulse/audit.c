/* Holds processors to what they declare that they read and write. A component that one only reads
 * is hashed when it is first reached, and again when the processor returns. */
#include "engine/pulse/state.h"

#include <stdlib.h>

typedef struct {
    OrrSystem *system;
    OrrComponent component;
    uint64_t hash;
} Reading;

typedef struct {
    const OrrProcessor *processor;
    uint64_t shared; /* its own, since local processors read the shared system side by side */
    Reading *readings;
    uint32_t count, capacity;
} Audit;

static _Thread_local Audit *running;

void orr_pulse_set_auditing(OrrPulse *pulse, bool on)
{
    orr_pulse_require_idle(pulse, __func__);
    pulse->auditing = on;
}

void orr_pulse_audit(const OrrSystem *system, OrrComponent component)
{
    Audit *audit = running;
    uint64_t bit = ORR_COMPONENT_BIT(component);
    if (!audit || (audit->processor->writes & bit))
        return;
    if (!(audit->processor->reads & bit))
        orr_abort(__func__, "%s reaches %s, which it does not declare", audit->processor->name,
                  system->pulse->def.components[component]->name);
    OrrSystem *reached = system->pulse->systems[system->slot];
    uint64_t *seen = system->shared ? &audit->shared : &reached->audited;
    if (*seen & bit)
        return;
    *seen |= bit;
    audit->readings =
        orr_grow(audit->readings, &audit->capacity, audit->count + 1, sizeof *audit->readings);
    audit->readings[audit->count++] =
        (Reading){reached, component, orr_pulse_hash_store(system, component, 0)};
}

void orr_pulse_run_audited(OrrSystem *system, OrrEntity entity)
{
    Audit audit = {.processor = system->processor}, *outer = running;
    running = audit.processor->reads | audit.processor->writes ? &audit : NULL;
    audit.processor->run(system, entity);
    running = outer;
    for (uint32_t i = 0; i < audit.count; i++) {
        const Reading *reading = &audit.readings[i];
        if (reading->hash != orr_pulse_hash_store(reading->system, reading->component, 0))
            orr_abort(__func__, "%s changes %s, which it declares only that it reads",
                      audit.processor->name,
                      system->pulse->def.components[reading->component]->name);
        if (!reading->system->shared)
            reading->system->audited = 0;
    }
    free(audit.readings);
}
