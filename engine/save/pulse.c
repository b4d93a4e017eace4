/* A whole pulse as lines, on the thread that drives it. It stores what the hash covers, and the
 * count of interrupts run. Hotloops follow from the components and the clocks, and bookings get new
 * counters in their old order. */
#include "engine/pulse/state.h"
#include "engine/save/lines.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

enum {
    SLOTS_A_LINE = 256,
    RECORD_COST = 128 /* roughly, the bytes that a slot or a booking takes with its indexes */
};

#define DATE .min = -1e12, .max = 1e12

typedef struct {
    OrrTime date;
    uint64_t interrupts_run;
    uint32_t systems, interrupts;
} PulseLine;

typedef struct {
    OrrTime date, moved_to;
    uint64_t random[ORR_RANDOM_STREAMS];
    uint32_t index, slots, first_free;
} SystemLine;

typedef struct {
    uint32_t generations[SLOTS_A_LINE], next_free[SLOTS_A_LINE], count;
} SlotsLine;

typedef struct {
    OrrTime date;
    char processor[ORR_SAVE_NAME_SIZE];
    uint32_t system, origin;
    OrrEntity entity;
} InterruptLine;

/* clang-format off */
static ORR_FIELDS(pulse_fields, PulseLine,
    {ORR_FIELD(PulseLine, date), DATE},
    {ORR_FIELD(PulseLine, interrupts_run)},
    {ORR_FIELD(PulseLine, systems)},
    {ORR_FIELD(PulseLine, interrupts)});

static ORR_FIELDS(system_fields, SystemLine,
    {ORR_FIELD(SystemLine, index)},
    {ORR_FIELD(SystemLine, date), DATE},
    {ORR_FIELD(SystemLine, moved_to), DATE},
    {ORR_FIELD_ARRAY(SystemLine, random)},
    {ORR_FIELD(SystemLine, slots)},
    {ORR_FIELD(SystemLine, first_free)});

static ORR_FIELDS(slots_fields, SlotsLine,
    {ORR_FIELD_LIST(SlotsLine, generations, count)},
    {ORR_FIELD_ARRAY(SlotsLine, next_free)});

static ORR_FIELDS(interrupt_fields, InterruptLine,
    {ORR_FIELD(InterruptLine, date)},
    {ORR_FIELD(InterruptLine, processor)},
    {ORR_FIELD(InterruptLine, system)},
    {ORR_FIELD(InterruptLine, origin)},
    {ORR_FIELD(InterruptLine, entity), .table = &orr_entity_fields});
/* clang-format on */

static void write_system(OrrSaveWriter *writer, const OrrSystem *system)
{
    SystemLine line = {system_date(system), system->moved_to, .index = orr_system_index(system),
                       .slots = system->entity_count - 1, .first_free = system->first_free_entity};
    for (uint32_t i = 0; i < ORR_RANDOM_STREAMS; i++)
        line.random[i] = system->random[i].state;
    orr_save_write(writer, "system", &system_fields, &line);
    writer->memory += (uint64_t)line.slots * RECORD_COST;
    for (uint32_t index = 1; index < system->entity_count;) {
        SlotsLine slots = {0};
        for (; slots.count < SLOTS_A_LINE && index < system->entity_count; index++) {
            slots.generations[slots.count] = system->entities[index].generation;
            slots.next_free[slots.count++] = system->entities[index].next_free;
        }
        orr_save_write(writer, "slots", &slots_fields, &slots);
    }
    const OrrPulseDef *def = &system->pulse->def;
    writer->system = system;
    for (OrrComponent component = 0; component < def->component_count; component++) {
        const ComponentStore *store = &system->stores[component];
        for (size_t i = 0; i < store->count; i++)
            orr_save_write_component(writer, store->entities[i].index, def->components[component],
                                     store->items + i * store->size);
    }
    writer->system = NULL;
}

/* A reader would take the second of two such components for the first. */
static void check_component_names(OrrSaveWriter *writer, const OrrPulseDef *def)
{
    for (OrrComponent second = 1; second < def->component_count; second++)
        for (OrrComponent first = 0; first < second; first++)
            if (strcmp(def->components[first]->name, def->components[second]->name) == 0)
                orr_fail(&writer->fault,
                         "components %u and %u are both called %s. Give each a struct of its own",
                         first, second, def->components[first]->name);
}

void orr_save_write_pulse(OrrSaveWriter *writer, const OrrPulse *pulse)
{
    orr_pulse_require_idle(pulse, __func__);
    ORR_ASSERT(pulse->touched_count == 0, "a system was changed outside an edit; advance the pulse "
                                          "to its own date first, so that its recalcs run");
    check_component_names(writer, &pulse->def);
    PulseLine head = {pulse->date, pulse->interrupt_count, .systems = pulse->def.system_count};
    OrrInterrupt *interrupts = orr_pulse_interrupts(pulse, &head.interrupts);
    orr_save_write(writer, "pulse", &pulse_fields, &head);
    writer->memory += (uint64_t)head.interrupts * RECORD_COST;
    for (uint32_t slot = 0; slot <= pulse->def.system_count; slot++)
        write_system(writer, pulse->systems[slot]);
    for (const OrrInterrupt *next = interrupts; next < interrupts + head.interrupts; next++) {
        InterruptLine line = {next->date, "", next->system, next->origin, next->entity};
        orr_text_copy(line.processor, sizeof line.processor, next->processor);
        orr_save_write(writer, "interrupt", &interrupt_fields, &line);
    }
    free(interrupts);
}

typedef struct {
    OrrSaveReader *reader;
    OrrPulse *pulse;
    OrrError *error;
    uint64_t spent; /* bytes */
} Restoring;

static bool refuse(const Restoring *state, const char *cause)
{
    return orr_save_fail(state->reader, state->error, "%s", cause);
}

static bool afford(Restoring *state, uint64_t bytes)
{
    uint64_t limit = memory_limit(&state->reader->text);
    state->spent += bytes;
    return state->spent <= limit ||
           orr_save_fail(state->reader, state->error, "it is too large: the limit is %d MB",
                         (int)(limit >> 20));
}

/* The list must pass through each dead slot once, and through no other. */
static bool is_free_list_sound(const OrrSystem *system)
{
    uint32_t dead = 0;
    for (uint32_t index = 1; index < system->entity_count; index++)
        dead += !(system->entities[index].generation & 1);
    uint32_t index = system->first_free_entity;
    for (; dead > 0; dead--, index = system->entities[index].next_free)
        if (index == 0 || index >= system->entity_count || system->entities[index].generation & 1)
            return false;
    return index == 0;
}

static bool read_slots(Restoring *state, OrrSystem *system, uint32_t count)
{
    if (!afford(state, (uint64_t)count * RECORD_COST))
        return false;
    while (system->entity_count <= count) {
        SlotsLine line;
        if (!orr_save_read(state->reader, "slots", &slots_fields, &line, state->error))
            return false;
        if (line.count == 0 || system->entity_count - 1 + line.count > count)
            return refuse(state, "the number of slots is wrong");
        system->entities = orr_grow(system->entities, &system->entity_capacity,
                                    system->entity_count + line.count, sizeof *system->entities);
        for (uint32_t i = 0; i < line.count; i++)
            system->entities[system->entity_count++] =
                (EntitySlot){.generation = line.generations[i], .next_free = line.next_free[i]};
    }
    return is_free_list_sound(system) || refuse(state, "the list of free slots is broken");
}

static bool read_component(Restoring *state, OrrSystem *system, const char *kind, uint32_t index)
{
    const OrrPulseDef *def = &state->pulse->def;
    OrrComponent component = 0;
    while (component < def->component_count && strcmp(def->components[component]->name, kind) != 0)
        component++;
    const char *fault = NULL;
    if (component == def->component_count)
        fault = "there is no such component";
    else if (index >= system->entity_count || !is_alive(system, entity_at(system, index)))
        fault = "its entity does not exist";
    else if (system->entities[index].components & ORR_COMPONENT_BIT(component))
        fault = "its entity has one already";
    if (fault) {
        state->reader->line_number++;
        return orr_save_fail(state->reader, state->error, "%s: %s", kind, fault);
    }
    const OrrFieldTable *table = def->components[component];
    if (!afford(state, table->size))
        return false;
    void *value = orr_entity_add(system, entity_at(system, index), component);
    system->entities[index].changed = 0; /* its recalcs ran before it was saved */
    system->changed.count = 0;
    return orr_save_read(state->reader, kind, table, value, state->error) &&
           afford(state, orr_fields_vector_bytes(table, value));
}

static bool read_system(Restoring *state, OrrSystem *system)
{
    OrrPulse *pulse = state->pulse;
    SystemLine line;
    if (!orr_save_read(state->reader, "system", &system_fields, &line, state->error))
        return false;
    if (line.index != orr_system_index(system))
        return refuse(state, "the systems are out of order");
    OrrTime most_ahead = system->shared ? 0 : pulse->def.lookahead - 1;
    if (line.date < pulse->date || line.date - pulse->date > most_ahead)
        return refuse(state, "the system's clock is too far from the global date");
    system->date = line.date;
    system->moved_to = line.moved_to;
    system->first_free_entity = line.first_free;
    for (uint32_t i = 0; i < ORR_RANDOM_STREAMS; i++)
        system->random[i].state = line.random[i];
    pulse->furthest = time_max(pulse->furthest, line.date);

    bool sound = read_slots(state, system, line.slots);
    char kind[ORR_SAVE_NAME_SIZE];
    state->reader->system = system;
    for (uint32_t index; sound && orr_save_peek(state->reader, kind, &index) && index > 0;)
        sound = read_component(state, system, kind, index);
    state->reader->system = NULL;
    system->touched = false;
    pulse->touched_count = 0;
    orr_pulse_refresh_heads(system);
    return sound;
}

static bool read_interrupt(Restoring *state)
{
    InterruptLine line;
    if (!orr_save_read(state->reader, "interrupt", &interrupt_fields, &line, state->error))
        return false;
    const OrrSaveNames *names = &state->reader->names;
    const char *renamed =
        names->rename_processor && !orr_pulse_processor(state->pulse, line.processor)
            ? names->rename_processor(names->context, line.processor)
            : NULL;
    OrrInterrupt interrupt = {line.date, renamed ? renamed : line.processor, line.system,
                              line.origin, line.entity};
    OrrError cause;
    return orr_pulse_restore(state->pulse, &interrupt, &cause) || refuse(state, cause.message);
}

/* Whether every system can still be brought to the instant of each inter-system hotloop. */
static bool can_meet(const OrrPulse *pulse)
{
    const RankList *hotloops = &pulse->inter_system_hotloops;
    for (uint32_t i = 0; i < hotloops->count; i++)
        if (time_next_multiple(pulse->date, pulse->processors[hotloops->items[i]]->period) <=
            pulse->furthest)
            return false;
    return true;
}

bool orr_save_read_pulse(OrrSaveReader *reader, OrrPulse *pulse, OrrError *error)
{
    orr_pulse_require_idle(pulse, __func__);
    for (uint32_t slot = 0; slot <= pulse->def.system_count; slot++)
        ORR_ASSERT(pulse->systems[slot]->entity_count == 1 && pulse->systems[slot]->counter == 0,
                   "the pulse is not new");
    Restoring state = {reader, pulse, error, 0};
    PulseLine head;
    if (!orr_save_read(reader, "pulse", &pulse_fields, &head, error))
        return false;
    if (head.systems != pulse->def.system_count)
        return refuse(&state, "the number of systems is wrong");
    if (head.date < pulse->def.start)
        return refuse(&state, "its date is before the start");
    if (reader->pulse_date && head.date != *reader->pulse_date)
        return refuse(&state, "its date is not the one that the history gives");
    pulse->date = pulse->furthest = pulse->announced = head.date;
    pulse->interrupt_count = head.interrupts_run;
    for (uint32_t slot = 0; slot <= pulse->def.system_count; slot++)
        if (!read_system(&state, pulse->systems[slot]))
            return false;
    if (!can_meet(pulse))
        return refuse(&state, "a system's clock has passed a date at which all must meet");
    bool sound = afford(&state, (uint64_t)head.interrupts * RECORD_COST);
    for (uint32_t i = 0; sound && i < head.interrupts; i++)
        sound = read_interrupt(&state);
    return sound;
}
