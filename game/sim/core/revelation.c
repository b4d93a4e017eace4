/* A snapshot with the fog lifted, for the galaxy map after the ending. Between ticks. */
#include "game/sim/core/observe.h"
#include "game/sim/war/sensors.h"

#include <string.h>

static void list_contacts(OrrSystem *system, EmpireId viewer, SystemView *view, Contact **next)
{
    view->contacts = *next;
    ColonyRef colony;
    for (uint32_t i = 0; (colony = nth_colony(system, i)).colony; i++)
        if (colony.colony->owner != viewer)
            *(*next)++ = sensors_describe_colony(colony);
    FleetRef fleet;
    for (uint32_t i = 0; (fleet = nth_fleet(system, i)).fleet; i++)
        if (fleet.fleet->owner != viewer)
            *(*next)++ = sensors_describe_fleet(fleet, fleet.fleet->trajectory);
    view->contact_count = (uint32_t)(*next - view->contacts);
}

/* Adds what another empire knows of a system's points, and whether it holds that it is its own. */
static void learn_from(const Snapshot *other, SystemView *view, Chart *chart)
{
    const SystemView *theirs = snapshot_system(other, view->id);
    if (!theirs)
        return;
    chart->visited = true;
    view->point_count = theirs->point_count;
    if (theirs->owner == other->empire.id)
        view->owner = theirs->owner;
    for (uint32_t i = 0; i < theirs->point_count; i++)
        if (view->points[i].kind == POINT_UNSURVEYED || theirs->points[i].leads_to != NO_SYSTEM)
            view->points[i] = theirs->points[i];
}

const Snapshot *sim_lift_fog(const Sim *sim, const Snapshot *own, OrrArena *arena)
{
    const Observer copier = {.arena = arena};
    const Snapshot *each[EMPIRE_LIMIT];
    Snapshot *all = observer_copy(&copier, own, 1, sizeof *own);
    Standing *standings =
        observer_copy(&copier, own->standings, sim->empire_count, sizeof *standings);
    Chart *charts = observer_copy(&copier, own->charts, sim->atlas->system_count, sizeof *charts);
    uint32_t contact_count = 0;
    for (EmpireId id = 0; id < sim->empire_count; id++) {
        each[id] = observe_for_a_turn(sim, id, arena);
        contact_count += each[id]->colony_count + each[id]->fleet_count;
        standings[id].name = name_in_words(sim->rules, &each[id]->empire.name);
        standings[id].temperament = each[id]->empire.temperament;
        if (id != own->empire.id && all->empire.stands[id].relation == RELATION_UNMET)
            all->empire.stands[id].relation = RELATION_PEACE;
    }
    SystemView *views = orr_arena_alloc(arena, sim->atlas->system_count, sizeof *views);
    Contact *contacts = orr_arena_alloc(arena, contact_count, sizeof *contacts), *next = contacts;
    all->system_count = 0;
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        const SystemView *known = snapshot_system(own, id);
        SystemView *view = &views[all->system_count];
        *view = known ? *known
                      : (SystemView){id, own->date, .sites = own->sites, .colonies = own->colonies,
                                     .fleets = own->fleets};
        view->owner = NO_EMPIRE;
        for (EmpireId empire = 0; empire < sim->empire_count; empire++)
            learn_from(each[empire], view, &charts[id]);
        if (!charts[id].visited)
            continue;
        list_contacts(orr_pulse_system(sim->pulse, id), own->empire.id, view, &next);
        all->system_count++;
    }
    all->standings = standings;
    all->charts = charts;
    all->systems = views;
    all->contacts = contacts;
    all->contact_count = (uint32_t)(next - contacts);
    return all;
}
