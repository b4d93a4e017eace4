#include "game/sim/core/restore.h"

#include "game/sim/core/start.h"

#include <string.h>

/* These would go by what other empires have and do, which a snapshot cannot show. Without them,
 * nobody is sighted or fought, a blockade stands, and the race does not end. */
static const char *const RULES_LEFT_OUT[] = {
    "base:sensors", "base:course-changed", "base:blockade", "base:capitulation",
    "base:opinion", "base:victory",        "base:scarcity"};

static void do_nothing(OrrSystem *system, OrrEntity entity)
{
    (void)system;
    (void)entity;
}

/* Putting a component back is no change to it: its figures are as stale as they were. */
static void run_once_restored(OrrSystem *system, OrrEntity entity)
{
    const OrrProcessor *rule = orr_system_processor(system)->context;
    if (!sim_of(system)->is_being_restored)
        rule->run(system, entity);
}

/* One that is left out keeps its place, since others are placed by it and book it. */
void restore_choose_rules(Sim *sim, OrrPulseDef *def)
{
    const OrrProcessor **all = orr_arena_alloc(&sim->arena, def->processor_count, sizeof *all);
    OrrProcessor *copies = orr_arena_alloc(&sim->arena, def->processor_count, sizeof *copies);
    for (uint32_t i = 0; i < def->processor_count; i++) {
        OrrProcessor *copy = &copies[i];
        *copy = *def->processors[i];
        if (copy->kind == ORR_PROCESSOR_RECALC) {
            copy->run = run_once_restored;
            copy->context = def->processors[i];
        }
        for (size_t at = 0; at < ORR_COUNT(RULES_LEFT_OUT); at++)
            if (strcmp(copy->name, RULES_LEFT_OUT[at]) == 0)
                copy->run = do_nothing;
        all[i] = copy;
    }
    def->processors = all;
}

static void own_vectors(const OrrFieldTable *table, char *value)
{
    for (const OrrField *field = table->fields; field < table->fields + table->field_count;
         field++) {
        char *items = value + field->offset;
        uint32_t count = field->capacity ? field->capacity : 1;
        if (field->is_list)
            memcpy(&count, value + field->count_offset, sizeof count);
        if (field->is_vector) {
            const void *borrowed;
            memcpy(&borrowed, value + field->offset, sizeof borrowed);
            items = orr_vector_resize(NULL, 0, count, field->size);
            if (count > 0)
                memcpy(items, borrowed, (size_t)count * field->size);
            memcpy(value + field->offset, &items, sizeof items);
        }
        for (uint32_t i = 0; field->table && i < count; i++)
            own_vectors(field->table, items + (size_t)i * field->size);
    }
}

void restore_copy(const OrrFieldTable *table, void *to, const void *from)
{
    orr_fields_release(table, to);
    own_vectors(table, memcpy(to, from, table->size));
}

void restorer_take_bookings(Restorer *restorer, OrrSystem *system, OrrEntity entity)
{
    ORR_ASSERT(restorer->booked_count < restorer->snapshot->asides->booked_count,
               "more entities take bookings than had theirs kept");
    restorer->booked[restorer->booked_count] =
        (Booked){orr_system_index(system), entity, restorer->booked_count};
    restorer->booked_count++;
}

/* Who made a booking decides ties, so each is made again by the same: its system, or the shared
 * one. Only the shared one may book an inter-system rule so soon. */
static void book_again(OrrSystem *origin, void *context)
{
    const Restorer *restorer = context;
    const Asides *asides = restorer->snapshot->asides;
    for (uint32_t i = 0; i < asides->booking_count; i++) {
        const KeptBooking *kept = &asides->bookings[i];
        const Booked *booked = &restorer->booked[kept->owner];
        bool is_local =
            kept->is_local && !orr_pulse_processor(restorer->sim->pulse, kept->rule)->inter_system;
        if (booked->entity.index &&
            (is_local ? booked->system : ORR_SHARED) == orr_system_index(origin))
            book(restorer_system(restorer, booked->system), kept->rule, booked->entity,
                 larger(kept->date, restorer->snapshot->date));
    }
}

static void restore_components(OrrSystem *shared, void *context)
{
    Restorer *restorer = context;
    restorer->shared = shared;
    for (Component component = 0; component < COMPONENT_COUNT; component++)
        if (component_defs[component]->restore)
            component_defs[component]->restore(restorer);
    ORR_ASSERT(restorer->booked_count == restorer->snapshot->asides->booked_count,
               "an entity whose bookings were kept did not take them");
}

Sim *sim_restore(const Snapshot *snapshot, const SimExtension *extension,
                 const ModSettings *settings, OrrError *error)
{
    ORR_ASSERT(snapshot->asides, "only a snapshot for the screens can be restored");
    Sim *sim = sim_create_for_forecast(snapshot, extension, settings, error);
    if (!sim)
        return NULL;
    Restorer restorer = {
        sim, snapshot, snapshot->empire.id,
        .booked = orr_arena_alloc(&sim->arena, snapshot->asides->booked_count, sizeof(Booked))};
    sim->is_being_restored = true;
    orr_pulse_edit_all(sim->pulse, restore_components, &restorer);
    sim->is_being_restored = false;
    for (uint32_t i = 0; i < snapshot->system_count; i++)
        orr_pulse_edit(sim->pulse, snapshot->systems[i].id, book_again, &restorer);
    orr_pulse_edit_all(sim->pulse, book_again, &restorer);
    return sim;
}
