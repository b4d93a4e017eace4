#include "game/sim/galaxy/network.h"

#include <string.h>

/* A link that closes a loop skips at least this many jumps, or it would add no choice of route. */
enum { SHORTEST_SHORTCUT = 3 };

void network_measure(const Node *nodes, SystemId from, uint16_t jumps[SYSTEM_LIMIT])
{
    SystemId queue[SYSTEM_LIMIT] = {from};
    jumps[from] = 0;
    for (uint32_t head = 0, tail = 1; head < tail; head++) {
        const Node *node = &nodes[queue[head]];
        uint16_t further = (uint16_t)(jumps[queue[head]] + 1);
        for (uint32_t i = 0; i < node->count; i++) {
            if (further < jumps[node->links[i]]) {
                jumps[node->links[i]] = further;
                queue[tail++] = node->links[i];
            }
        }
    }
}

/* Links `from` to the nearest of the first `count` systems that has fewer than `most` links and is
 * not close by the network already. Distances are blurred, so that each seed has its own map. */
static void link_to_nearest(Node *nodes, const Atlas *atlas, SystemId from, uint32_t count,
                            uint32_t most, OrrRandom *random)
{
    uint16_t jumps[SYSTEM_LIMIT];
    memset(jumps, 0xFF, sizeof jumps);
    network_measure(nodes, from, jumps);
    SystemId nearest = NO_SYSTEM;
    double least = INFINITY;
    for (SystemId to = 0; to < count; to++) {
        if (nodes[to].count >= most || jumps[to] < SHORTEST_SHORTCUT)
            continue;
        double distance =
            orr_vec3_distance(atlas->systems[from].position_pc, atlas->systems[to].position_pc) *
            orr_random_between(random, 1, 1.6);
        if (distance < least) {
            least = distance;
            nearest = to;
        }
    }
    if (nearest != NO_SYSTEM) {
        nodes[from].links[nodes[from].count++] = nearest;
        nodes[nearest].links[nodes[nearest].count++] = from;
    }
}

void network_weave(Node *nodes, const Atlas *atlas, double extra_link_share, OrrRandom *random)
{
    /* First a tree, whose branches are the chokepoints. It leaves each system room for a loop. */
    uint32_t count = atlas->system_count;
    for (SystemId system = 1; system < count; system++)
        link_to_nearest(nodes, atlas, system, system, LINK_LIMIT - 1, random);
    for (uint32_t loop = 0; loop < (uint32_t)ceil(count * extra_link_share); loop++) {
        SystemId system = orr_random_below(random, count);
        if (nodes[system].count < LINK_LIMIT)
            link_to_nearest(nodes, atlas, system, count, LINK_LIMIT, random);
    }
}
