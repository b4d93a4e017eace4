/* The shape of a loaded campaign: which components there are, on which entities, and what is booked
 * for them. */
#include "game/sim/core/check.h"
#include "game/sim/core/start.h"

#include <stdlib.h>
#include <string.h>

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

static bool belongs(const OrrSystem *system, OrrEntity entity, Component component)
{
    const ComponentDef *def = component_defs[component];
    uint64_t has = 0,
             may_have = ORR_COMPONENT_BIT(component) | def->needs | def->allows | BIT(SAVED);
    for (Component other = 0; other < COMPONENT_COUNT; other++)
        has |= orr_entity_get(system, entity, other) ? ORR_COMPONENT_BIT(other) : 0;
    bool is_shared = orr_system_index(system) == ORR_SHARED;
    return def->home != (is_shared ? IN_STAR_SYSTEMS : IN_SHARED_SYSTEM) &&
           (has & def->needs) == def->needs && !(has & ~may_have);
}

static uint32_t count_of(const OrrSystem *system, Component component)
{
    return orr_system_components(system, component).count;
}

static bool check_shapes(const OrrSystem *system, OrrError *error)
{
    for (Component component = 0; component < COMPONENT_COUNT; component++) {
        OrrComponents all = orr_system_components(system, component);
        for (uint32_t i = 0; i < all.count; i++)
            if (!belongs(system, all.entities[i], component))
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

static bool check_components(OrrSystem *system, Component component, OrrError *error)
{
    OrrComponents all = orr_system_components(system, component);
    for (uint32_t i = 0; component_defs[component]->check && i < all.count; i++) {
        const char *fault = component_defs[component]->check(system, all.entities[i]);
        if (fault)
            return fail_at(system, all.entities[i], component_fields[component]->name, fault,
                           error);
    }
    return true;
}

const Booking *booking_find(const char *rule, Component *component)
{
    for (*component = 0; *component < COMPONENT_COUNT; ++*component)
        for (const Booking *booking = component_defs[*component]->bookings;
             booking && booking->rule; booking++)
            if (strcmp(booking->rule, rule) == 0)
                return booking;
    return NULL;
}

/* A booking with no entity is for the star. */
static const char *booking_fault(const OrrSystem *system, const OrrInterrupt *interrupt,
                                 const OrrInterrupt *before)
{
    Component component;
    const Booking *booking = booking_find(interrupt->processor, &component);
    if (!booking)
        return NULL;
    if (component == HAS_STAR)
        return interrupt->system == ORR_SHARED ? "it does not belong there" : NULL;
    const void *item =
        interrupt->entity.index ? orr_entity_get(system, interrupt->entity, component) : NULL;
    if (!item || (booking->is_awaited && !booking->is_awaited(item)))
        return "the entity is not waiting for it";
    bool repeats = before && before->processor == interrupt->processor &&
                   before->system == interrupt->system &&
                   before->entity.index == interrupt->entity.index;
    return booking->comes_once && repeats ? "it is booked twice" : NULL;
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
    for (Component component = 0; component < COMPONENT_COUNT; component++)
        for (uint32_t slot = 0; slot <= last; slot++)
            if (!check_components(system_at(sim, slot), component, error))
                return false;
    return check_bookings(sim, error);
}
