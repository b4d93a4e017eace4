/* A hundred fleets in one spot would be a smear, and slow to draw. So they are gathered, and one is
 * drawn with the ships of all. Main thread only. */
#include "game/map/scene.h"

enum {
    /* In a battle, fleets within this reach of each other form one line if they are more than so
       many, or their ships more than two wedges. Elsewhere it is only those in the very same spot,
       once a port's berths are taken. */
    LINE_REACH = 70,
    MOST_APART_IN_LINE = 3,
    MOST_APART = 8,
    STACKS_SEARCHED = 48 /* the latest, so that the work grows only as the fleets do */
};

static bool belongs(const Scene *scene, const Stacked *fleet, const Stacked *first)
{
    const Mark *one = &scene->marks[fleet->mark], *other = &scene->marks[first->mark];
    double reach = fleet->fights ? fmax(1, LINE_REACH * scene_closeness(scene)) : 1;
    return one->owner == other->owner && fleet->fights == first->fights &&
           fleet->is_hollow == first->is_hollow && spot_distance(one->spot, other->spot) < reach;
}

void stacks_gather(Scene *scene, Stacked *fleets, uint32_t count)
{
    Stacked *latest[STACKS_SEARCHED];
    uint32_t stacks = 0;
    for (Stacked *fleet = fleets; fleet < fleets + count; fleet++) {
        fleet->first = fleet;
        for (uint32_t i = 0; i < stacks && i < STACKS_SEARCHED && fleet->first == fleet; i++)
            if (belongs(scene, fleet, latest[i]))
                fleet->first = latest[i];
        if (fleet->first == fleet)
            latest[stacks++ % STACKS_SEARCHED] = fleet;
        fleet->turn = fleet->first->stack_size++;
        fleet->first->stack_ships += fleet->ships;
    }
    for (Stacked *fleet = fleets; fleet < fleets + count; fleet++) {
        Stacked *first = fleet->first;
        bool is_line = fleet->fights && (first->stack_size > MOST_APART_IN_LINE ||
                                         first->stack_ships > 2 * WEDGE_LIMIT);
        if (fleet->turn == (is_line ? 0 : MOST_APART))
            first->host = fleet;
        if (!first->host || first->host == fleet)
            continue;
        scene->marks[fleet->mark].host = first->host->mark;
        first->host->ships += fleet->ships;
        first->host->has_guests = true;
    }
}
