#include "game/sim/galaxy/links.h"
#include "game/sim/fleets/orders.h"

#include <string.h>

static void chart_end(const Sim *sim, EmpireId empire, SystemId system, uint32_t point)
{
    const TruePoint *truth = &sim->galaxy.layouts[system].points[point];
    Chart *chart = &charts_of(sim, empire)[system];
    chart->visited = true;
    chart->links[point] = truth->leads_to;
    chart->arrivals[point] = truth->arrival;
    star_of(orr_pulse_system(sim->pulse, system))->surveyed[point] |= empire_bit(empire);
}

void links_chart(const Sim *sim, EmpireId empire, SystemId system, uint32_t point)
{
    const TruePoint *truth = &sim->galaxy.layouts[system].points[point];
    chart_end(sim, empire, system, point);
    chart_end(sim, empire, truth->leads_to, truth->arrival);
}

void links_chart_way(const Sim *sim, EmpireId empire, SystemId from, SystemId to)
{
    SystemId queue[SYSTEM_LIMIT] = {to};
    uint8_t way[SYSTEM_LIMIT]; /* from each system, the point that leads towards `to` */
    memset(way, POINT_LIMIT, sizeof way);
    for (uint32_t head = 0, tail = 1; head < tail; head++) {
        const Layout *layout = &sim->galaxy.layouts[queue[head]];
        for (const TruePoint *point = layout->points; point < layout->points + layout->point_count;
             point++) {
            if (point->kind == POINT_JUMP && point->leads_to != to &&
                way[point->leads_to] == POINT_LIMIT) {
                way[point->leads_to] = point->arrival;
                queue[tail++] = point->leads_to;
            }
        }
    }
    charts_of(sim, empire)[to].visited = true;
    for (; way[from] < POINT_LIMIT; from = sim->galaxy.layouts[from].points[way[from]].leads_to)
        links_chart(sim, empire, from, way[from]);
}

void links_share(const Sim *sim, EmpireId from, EmpireId to)
{
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        const Chart *theirs = &charts_of(sim, from)[id];
        Star *star = star_of(orr_pulse_system(sim->pulse, id));
        charts_of(sim, to)[id].visited |= theirs->visited;
        for (uint32_t point = 0; theirs->visited && point < POINT_LIMIT; point++) {
            if (theirs->links[point] != NO_SYSTEM)
                chart_end(sim, to, id, point);
            if (star->surveyed[point] & empire_bit(from))
                star->surveyed[point] |= empire_bit(to);
        }
    }
}

uint32_t links_find(const Sim *sim, SystemId from, SystemId to)
{
    const Layout *layout = &sim->galaxy.layouts[from];
    for (uint32_t i = 0; i < layout->point_count; i++)
        if (layout->points[i].leads_to == to)
            return i;
    return POINT_LIMIT;
}

/* An empty point, or else the place after the last. */
static uint32_t free_point(const Layout *layout)
{
    uint32_t at = 0;
    while (at < layout->point_count && layout->points[at].kind != POINT_EMPTY)
        at++;
    return at;
}

bool links_can_open(const Sim *sim, SystemId one, SystemId other)
{
    return one != other && links_find(sim, one, other) == POINT_LIMIT &&
           free_point(&sim->galaxy.layouts[one]) < POINT_LIMIT &&
           free_point(&sim->galaxy.layouts[other]) < POINT_LIMIT;
}

static void open_end(Sim *sim, SystemId system, SystemId to, uint32_t arrival)
{
    Layout *layout = &sim->galaxy.layouts[system];
    uint32_t at = free_point(layout);
    TruePoint *point = &layout->points[at];
    if (at == layout->point_count) {
        double radius = sim->rules->campaign.galaxy.furthest_point_au, angle = 2.4 * (system + at);
        point->position = (OrrVec3){radius * orr_cos(angle), radius * orr_sin(angle), 0};
        layout->point_count++;
    }
    *point = (TruePoint){POINT_JUMP, point->position, to, (uint8_t)arrival};
    star_of(orr_pulse_system(sim->pulse, system))->surveyed[at] = 0;
}

void links_open(Sim *sim, SystemId one, SystemId other)
{
    uint32_t near = free_point(&sim->galaxy.layouts[one]);
    open_end(sim, one, other, free_point(&sim->galaxy.layouts[other]));
    open_end(sim, other, one, near);
    for (EmpireId id = 0; id < sim->empire_count; id++)
        if (empire_of(sim, id)->is_faction)
            links_chart(sim, id, one, near);
}

static void close_end(Sim *sim, SystemId system, uint32_t at)
{
    TruePoint *point = &sim->galaxy.layouts[system].points[at];
    *point = (TruePoint){POINT_EMPTY, point->position, NO_SYSTEM, 0};
    for (EmpireId id = 0; id < sim->empire_count; id++) {
        charts_of(sim, id)[system].links[at] = NO_SYSTEM;
        charts_of(sim, id)[system].arrivals[at] = 0;
    }
    FleetRef ref;
    for (uint32_t i = 0; (ref = nth_fleet(orr_pulse_system(sim->pulse, system), i)).fleet; i++) {
        if (ref.fleet->activity == ACTIVITY_SPOOLING && ref.fleet->at.index == at) {
            orders_halt(ref);
            orders_rethink(ref);
        }
    }
}

void links_close(Sim *sim, SystemId one, SystemId other)
{
    uint32_t near = links_find(sim, one, other), far = links_find(sim, other, one);
    if (near == POINT_LIMIT)
        return;
    close_end(sim, one, near);
    close_end(sim, other, far);
}
