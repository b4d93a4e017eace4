#include "game/sim/core/world.h"

#include <string.h>

const ComponentDef *component_defs[COMPONENT_COUNT];
const OrrFieldTable *component_fields[COMPONENT_COUNT];

FleetRef nth_fleet(OrrSystem *system, uint32_t index)
{
    OrrComponents fleets = orr_system_components(system, HAS_FLEET);
    return index < fleets.count ? fleet_ref(system, fleets.entities[index]) : (FleetRef){0};
}

ColonyRef nth_colony(OrrSystem *system, uint32_t index)
{
    OrrComponents colonies = orr_system_components(system, HAS_COLONY);
    return index < colonies.count ? colony_ref(system, colonies.entities[index]) : (ColonyRef){0};
}

FleetRef find_fleet(OrrSystem *system, FleetId id)
{
    OrrComponents all = orr_system_components(system, HAS_FLEET);
    const Fleet *fleets = all.items;
    for (uint32_t i = 0; i < all.count; i++)
        if (fleets[i].id == id)
            return fleet_ref(system, all.entities[i]);
    return (FleetRef){0};
}

ColonyRef find_colony(OrrSystem *system, Place place, EmpireId owner)
{
    OrrComponents all = orr_system_components(system, HAS_COLONY);
    const Colony *colonies = all.items;
    for (uint32_t i = 0; place.kind == PLACE_BODY && i < all.count; i++)
        if (colonies[i].body == place.index && colonies[i].system == place.system &&
            (owner == NO_EMPIRE || colonies[i].owner == owner))
            return colony_ref(system, all.entities[i]);
    return (ColonyRef){0};
}

Ground *find_ground(const OrrSystem *system, BodyId body)
{
    OrrComponents all = orr_system_components(system, HAS_GROUND);
    Ground *grounds = all.items;
    for (uint32_t i = 0; i < all.count; i++)
        if (grounds[i].site.body == body)
            return &grounds[i];
    return NULL;
}

EmpireSet empires_present(const OrrSystem *system)
{
    OrrComponents fleets = orr_system_components(system, HAS_FLEET),
                  colonies = orr_system_components(system, HAS_COLONY);
    EmpireSet present = 0;
    for (uint32_t i = 0; i < fleets.count; i++)
        present |= empire_bit(((const Fleet *)fleets.items)[i].owner);
    for (uint32_t i = 0; i < colonies.count; i++)
        present |= empire_bit(((const Colony *)colonies.items)[i].owner);
    return present;
}

void *add_entity_with(OrrSystem *system, Component component)
{
    return orr_entity_add(system, orr_entity_create(system), component);
}

uint32_t drop_oldest(OrrSystem *system, Component component, uint32_t limit)
{
    OrrComponents all = orr_system_components(system, component);
    if (all.count < limit)
        return 0;
    size_t size = component_fields[component]->size;
    uint32_t kept = limit / 2, dropped = all.count - kept;
    memmove(all.items, (char *)all.items + dropped * size, kept * size);
    for (uint32_t i = all.count; i-- > kept;)
        orr_entity_destroy(system, all.entities[i]);
    return dropped;
}

Ledger *local_ledger(OrrSystem *system, EmpireId empire)
{
    OrrComponents all = orr_system_components(system, HAS_LEDGER);
    Ledger *ledgers = all.items;
    for (uint32_t i = 0; i < all.count; i++)
        if (ledgers[i].empire == empire)
            return &ledgers[i];
    Ledger *ledger = add_entity_with(system, HAS_LEDGER);
    MARK(system, ledgers);
    ledger->empire = empire;
    ledger->modifiers = VECTOR(Modifier, 0);
    ledger->designs_seen = VECTOR(ForeignDesign, 0);
    ledger->fleets_found = VECTOR(FleetId, 0);
    ledger->hauls = VECTOR(Haul, 0);
    ledger->dispatches = VECTOR(Dispatch, 0);
    ledger->empire_count = sim_of(system)->empire_count;
    return ledger;
}

typedef struct {
    const Sim *sim;
    SystemVisitFn *visit;
    uint32_t worker_count;
} Tour;

static void visit_on_workers(void *context, uint32_t first, uint32_t end)
{
    const Tour *tour = context;
    const Sim *sim = tour->sim;
    uint32_t systems = sim->atlas->system_count;
    for (uint32_t worker = first; worker < end; worker++)
        for (SystemId id = systems * worker / tour->worker_count,
                      last = systems * (worker + 1) / tour->worker_count;
             id < last; id++)
            tour->visit(sim, orr_pulse_system(sim->pulse, id), &sim->workers[worker]);
}

uint32_t visit_systems(const Sim *sim, SystemVisitFn *visit)
{
    enum { SYSTEMS_WORTH_A_THREAD = 100 };
    uint32_t worth = 1 + sim->atlas->system_count / SYSTEMS_WORTH_A_THREAD;
    Tour tour = {sim, visit, (uint32_t)smaller(sim->worker_count, worth)};
    orr_threads_for(sim->threads, tour.worker_count, 1, visit_on_workers, &tour);
    return tour.worker_count;
}

void book(OrrSystem *system, const char *rule, OrrEntity entity, OrrTime date)
{
    OrrError error;
    bool booked = orr_system_book(system, rule, entity, date, &error);
    ORR_ASSERT(booked, "%s", error.message);
}
