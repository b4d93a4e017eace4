#include "rig.h"

#include <stdio.h>

Rig rig;

static ORR_FIELDS(stock_fields, Stock, {ORR_FIELD(Stock, tonnes)});

static int64_t read_clock(void *context)
{
    (void)context;
    return rig.now_ns;
}

static void release(void)
{
    orr_pulse_destroy(rig.pulse);
    rig.pulse = NULL;
}

const char *rig_start(const OrrProcessor *processors, uint32_t count)
{
    static const OrrFieldTable *const components[] = {&stock_fields, &stock_fields};
    static OrrProcessor copies[16];
    static const OrrProcessor *pointers[ORR_COUNT(copies)];
    static OrrError error;
    release();
    for (uint32_t i = 0; i < count; i++) {
        copies[i] = processors[i];
        pointers[i] = &copies[i];
    }
    rig.def.lookahead = LOOKAHEAD;
    rig.def.system_count = 3;
    rig.def.components = components;
    rig.def.component_count = ORR_COUNT(components);
    rig.def.processors = pointers;
    rig.def.processor_count = count;
    rig.def.clock.now_ns = read_clock;
    rig.pulse = orr_pulse_create(&rig.def, &error);
    if (!rig.pulse)
        return error.message;
    rig.a = orr_pulse_system(rig.pulse, 0);
    rig.b = orr_pulse_system(rig.pulse, 1);
    rig.c = orr_pulse_system(rig.pulse, 2);
    rig.shared = orr_pulse_system(rig.pulse, ORR_SHARED);
    return "";
}

void trace(const OrrSystem *system, const char *word)
{
    size_t used = strlen(rig.trace);
    char letter = system == rig.shared ? 's' : (char)('a' + orr_system_index(system));
    snprintf(rig.trace + used, sizeof rig.trace - used, "%s%s@%c%lld", used ? " " : "", word,
             letter, (long long)orr_system_date(system));
}

void note(OrrSystem *system, OrrEntity entity)
{
    (void)entity;
    trace(system, orr_system_processor(system)->name);
}

void alert(OrrSystem *system, OrrEntity entity)
{
    note(system, entity);
    orr_system_stop(system);
}

void book(OrrSystem *system, const char *processor, OrrEntity entity, OrrTime date)
{
    OrrError error;
    if (!orr_system_book(system, processor, entity, date, &error))
        orr_abort(__func__, "%s", error.message);
}

const char *refusal(OrrSystem *system, const char *processor, OrrTime date)
{
    static OrrError error;
    return orr_system_book(system, processor, NOBODY, date, &error) ? "booked" : error.message;
}

OrrEntity ship(OrrSystem *system, int64_t fuel_tonnes)
{
    OrrEntity entity = orr_entity_create(system);
    *(Stock *)orr_entity_add(system, entity, FUEL) = (Stock){fuel_tonnes};
    return entity;
}

int64_t *tonnes(const OrrSystem *system, OrrEntity entity, OrrComponent component)
{
    return &((Stock *)orr_entity_get(system, entity, component))->tonnes;
}

void advance(OrrTime date)
{
    ck_assert(orr_pulse_advance(rig.pulse, date));
    ck_assert_int_eq(orr_pulse_date(rig.pulse), date);
}
