/* The shape of a loaded campaign: which components there are, on which entities, and what is booked
 * for them. */
#include "game/save/check.h"
#include "game/sim/start.h"

#include <stdlib.h>
#include <string.h>

#define EMPIRE_PARTS (BIT(EMPIRE) | BIT(OFFICE) | BIT(DESIGNS))
#define COLONY_PARTS (BIT(GROUND) | BIT(COLONY) | BIT(WORKS))

/* What an entity can be made of. A component that is in none of these may go with any. */
static const uint64_t local_shapes[] = {BIT(STAR),
                                        BIT(GROUND),
                                        COLONY_PARTS,
                                        BIT(SIGHTING),
                                        BIT(LEDGER),
                                        BIT(FLEET) | BIT(CREW),
                                        BIT(FIGHT),
                                        BIT(REPORT),
                                        BIT(WRECK),
                                        BIT(EVENT),
                                        BIT(NOTICE) | BIT(HALT),
                                        BIT(NOTICE),
                                        0};
static const uint64_t shared_shapes[] = {BIT(GAME),   EMPIRE_PARTS, BIT(CHART),
                                         BIT(SAMPLE), BIT(ALARM),   BIT(EVENT),
                                         BIT(HALT),   BIT(NOTICE),  0};

/* Each is checked in every system before the next is in any. */
static const struct {
    Component component;
    ComponentCheck *check;
} checks[] = {
    {HAS_GAME, check_game},     {HAS_DESIGNS, check_designs},   {HAS_CHART, check_chart},
    {HAS_GROUND, check_ground}, {HAS_FIGHT, check_fight},       {HAS_COLONY, check_colony},
    {HAS_EMPIRE, check_empire}, {HAS_FLEET, check_fleet},       {HAS_LEDGER, check_ledger},
    {HAS_REPORT, check_report}, {HAS_SIGHTING, check_sighting}, {HAS_WRECK, check_wreck},
    {HAS_SAMPLE, check_sample}, {HAS_EVENT, check_event},       {HAS_NOTICE, check_notice},
};

static OrrSystem *system_at(const Sim *sim, uint32_t slot)
{
    return orr_pulse_system(sim->pulse, slot < sim->atlas->system_count ? slot : ORR_SHARED);
}

static bool fail_at(const OrrSystem *system, OrrEntity entity, const char *what, const char *fault,
                    OrrError *error)
{
    bool shared = orr_system_index(system) == ORR_SHARED;
    return orr_fail(error, "it does not hold together: in %s, %s of entity %u: %s",
                    shared ? "the shared system" : bodies_of(system)->name, what, entity.index,
                    fault);
}

static uint64_t union_of(const uint64_t *shapes)
{
    uint64_t all = 0;
    for (; *shapes; shapes++)
        all |= *shapes;
    return all;
}

static bool has_a_shape(const OrrSystem *system, OrrEntity entity, uint64_t shaped)
{
    uint64_t has = 0;
    for (Component component = 0; component < COMPONENT_COUNT; component++)
        has |= orr_entity_get(system, entity, component) ? ORR_COMPONENT_BIT(component) : 0;
    const uint64_t *shape = orr_system_index(system) == ORR_SHARED ? shared_shapes : local_shapes;
    while (*shape && *shape != (has & shaped))
        shape++;
    return *shape == (has & shaped);
}

static uint32_t count_of(const OrrSystem *system, Component component)
{
    return orr_system_components(system, component).count;
}

static bool check_shapes(const OrrSystem *system, OrrError *error)
{
    uint64_t shaped = union_of(local_shapes) | union_of(shared_shapes);
    for (Component component = 0; component < COMPONENT_COUNT; component++) {
        OrrComponents all = orr_system_components(system, component);
        for (uint32_t i = 0; i < all.count; i++)
            if (!has_a_shape(system, all.entities[i], shaped))
                return fail_at(system, all.entities[i], component_fields[component]->name,
                               "it does not belong there", error);
    }
    const Sim *sim = sim_of(system);
    bool counts_fit =
        orr_system_index(system) != ORR_SHARED
            ? count_of(system, HAS_STAR) == 1 && count_of(system, HAS_FIGHT) <= 1
            : count_of(system, HAS_GAME) == 1 &&
                  count_of(system, HAS_EMPIRE) == sim->empire_count &&
                  count_of(system, HAS_CHART) == sim->empire_count * sim->atlas->system_count;
    return counts_fit ||
           fail_at(system, NO_ENTITY, "the system", "it has too many or too few parts", error);
}

static bool check_components(OrrSystem *system, Component component, ComponentCheck *check,
                             OrrError *error)
{
    OrrComponents all = orr_system_components(system, component);
    for (uint32_t i = 0; i < all.count; i++) {
        const char *fault = check(system, all.entities[i]);
        if (fault)
            return fail_at(system, all.entities[i], component_fields[component]->name, fault,
                           error);
    }
    return true;
}

/* What the processors that get booked expect of their entity. */
static const struct {
    const char *processor;
    Component component;
    Activity activity; /* that it ends; ACTIVITY_IDLE for none */
    bool comes_once;
} bookings[] = {
    {"base:orders", HAS_FLEET, ACTIVITY_IDLE, false},
    {"base:empty-tank", HAS_FLEET, ACTIVITY_IDLE, false},
    {"base:tasks", HAS_FLEET, ACTIVITY_WORKING, true},
    {"base:jump-out", HAS_FLEET, ACTIVITY_SPOOLING, true},
    {"base:jump-in", HAS_FLEET, ACTIVITY_JUMPING, true},
    {"base:combat", HAS_FIGHT, ACTIVITY_IDLE, true},
    {"base:alarm", HAS_ALARM, ACTIVITY_IDLE, true},
};

static const char *booking_fault(const OrrSystem *system, const OrrInterrupt *interrupt,
                                 const OrrInterrupt *before)
{
    if (strcmp(interrupt->processor, "base:sensors") == 0)
        return interrupt->system == ORR_SHARED ? "it does not belong there" : NULL;
    for (size_t i = 0; i < ORR_COUNT(bookings); i++) {
        if (strcmp(interrupt->processor, bookings[i].processor) != 0)
            continue;
        const void *component = interrupt->entity.index ? orr_entity_get(system, interrupt->entity,
                                                                         bookings[i].component)
                                                        : NULL;
        if (!component || (bookings[i].activity != ACTIVITY_IDLE &&
                           ((const Fleet *)component)->activity != bookings[i].activity))
            return "the entity is not waiting for it";
        if (bookings[i].comes_once && before && before->processor == interrupt->processor &&
            before->system == interrupt->system && before->entity.index == interrupt->entity.index)
            return "it is booked twice";
    }
    return NULL;
}

static int compare_bookings(const void *one, const void *other)
{
    const OrrInterrupt *a = one, *b = other;
    if (a->system != b->system)
        return a->system < b->system ? -1 : 1;
    if (a->entity.index != b->entity.index)
        return a->entity.index < b->entity.index ? -1 : 1;
    return strcmp(a->processor, b->processor);
}

static bool check_bookings(const Sim *sim, OrrError *error)
{
    uint32_t count;
    OrrInterrupt *all = orr_pulse_interrupts(sim->pulse, &count);
    qsort(all, count, sizeof *all, compare_bookings);
    bool sound = true;
    for (uint32_t i = 0; sound && i < count; i++) {
        const OrrSystem *system = orr_pulse_system(sim->pulse, all[i].system);
        const char *fault = booking_fault(system, &all[i], i > 0 ? &all[i - 1] : NULL);
        sound = !fault || fail_at(system, all[i].entity, all[i].processor, fault, error);
    }
    free(all);
    return sound;
}

bool check_loaded_sim(Sim *sim, OrrError *error)
{
    uint32_t last = sim->atlas->system_count;
    for (uint32_t slot = 0; slot <= last; slot++)
        if (!check_shapes(system_at(sim, slot), error))
            return false;
    sim_find_shared(sim);
    for (size_t i = 0; i < ORR_COUNT(checks); i++)
        for (uint32_t slot = 0; slot <= last; slot++)
            if (!check_components(system_at(sim, slot), checks[i].component, checks[i].check,
                                  error))
                return false;
    return check_bookings(sim, error);
}
