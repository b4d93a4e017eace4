#include "game/sim/galaxy/galaxy.h"
#include "game/content/kinds.h"
#include "game/content/scenario.h"
#include "game/sim/galaxy/network.h"

#include <string.h>

/* Homes are this many jumps apart where the network allows, and gates this far from any home. */
enum { HOME_SPACING = 4, GATE_SPACING = 2 };

typedef struct {
    GalaxyLayout *galaxy;
    Node *nodes;
    OrrRandom random;
    uint32_t empire_count;
    uint16_t from_home[SYSTEM_LIMIT];
} Plan;

static void list_bodies(GalaxyLayout *galaxy, SystemId system, OrrArena *arena)
{
    const FleetRules *numbers = &galaxy->rules->campaign.fleets;
    const StarSystem *star = &galaxy->atlas->systems[system];
    BodyId *listed = orr_arena_alloc(arena, star->body_count, sizeof *listed);
    uint32_t count = 0;
    for (BodyId id = 0; id < star->body_count; id++) {
        double furthest_au = 0;
        for (const Body *body = &star->bodies[id]; body->parent != NO_BODY;
             body = &star->bodies[body->parent]) {
            double e = body->orbit.eccentricity;
            furthest_au += e < 1 ? body->orbit.periapsis * (1 + e) / (1 - e) : INFINITY;
        }
        if (body_is_solid(&star->bodies[id]) && furthest_au <= numbers->survey_reach_au &&
            star->bodies[id].radius_km >= numbers->survey_least_radius_km)
            listed[count++] = id;
    }
    galaxy->layouts[system].listed = listed;
    galaxy->layouts[system].listed_count = count;
}

bool galaxy_lists(const GalaxyLayout *galaxy, SystemId system, BodyId body)
{
    const Layout *layout = &galaxy->layouts[system];
    for (uint32_t i = 0; i < layout->listed_count; i++)
        if (layout->listed[i] == body)
            return true;
    return false;
}

/* The solid body that is most fit to live on, and how fit. Those within a survey's reach first. */
static BodyId best_world(const GalaxyLayout *galaxy, SystemId system, double *fitness)
{
    const StarSystem *star = &galaxy->atlas->systems[system];
    BodyId best = NO_BODY;
    *fitness = -INFINITY;
    for (BodyId id = 0; id < star->body_count; id++) {
        Habitability fit = colony_habitability(galaxy->rules, &star->bodies[id]);
        double value =
            fit.total + (fit.gravity + fit.temperature) / 100 - !galaxy_lists(galaxy, system, id);
        if (body_is_solid(&star->bodies[id]) && value > *fitness) {
            *fitness = value;
            best = id;
        }
    }
    return best;
}

static void settle_rival(Plan *plan, EmpireId empire)
{
    GalaxyLayout *galaxy = plan->galaxy;
    double best = -INFINITY;
    for (SystemId system = 0; system < galaxy->atlas->system_count; system++) {
        double fitness, jumps = plan->from_home[system];
        BodyId body = jumps > 0 ? best_world(galaxy, system, &fitness) : NO_BODY;
        if (body == NO_BODY)
            continue;
        double spacing =
            jumps < HOME_SPACING ? 3 * (jumps - HOME_SPACING) : (HOME_SPACING - jumps) / 2;
        double value = spacing + 2 * (fitness > 0.1) + (plan->nodes[system].count > 1) +
                       orr_random_between(&plan->random, 0, 1);
        if (value > best) {
            best = value;
            galaxy->homes[empire] = place_at(PLACE_BODY, system, body);
        }
    }
}

/* Gates are dealt round the empires: each close to one home, but next to none. */
static void place_gates(Plan *plan)
{
    GalaxyLayout *galaxy = plan->galaxy;
    uint32_t systems = galaxy->atlas->system_count;
    uint16_t from_gate[SYSTEM_LIMIT], from_owner[SYSTEM_LIMIT];
    memset(from_gate, 0xFF, sizeof from_gate);
    galaxy->gate_count = (uint32_t)smaller(galaxy->rules->campaign.victory.gates, systems);
    uint32_t first = orr_random_below(&plan->random, plan->empire_count);
    for (uint32_t gate = 0; gate < galaxy->gate_count; gate++) {
        memset(from_owner, 0xFF, sizeof from_owner);
        network_measure(plan->nodes, galaxy->homes[(first + gate) % plan->empire_count].system,
                        from_owner);
        double best = -INFINITY;
        for (SystemId system = 0; system < systems; system++) {
            double value =
                (double)(4 * smaller(plan->from_home[system], GATE_SPACING) +
                         2 * smaller(from_gate[system], GATE_SPACING) - from_owner[system]) +
                orr_random_between(&plan->random, 0, 1.5);
            if (from_gate[system] > 0 && value > best) {
                best = value;
                galaxy->gates[gate] = (Gate){.system = system, .holder = NO_EMPIRE};
            }
        }
        network_measure(plan->nodes, galaxy->gates[gate].system, from_gate);
    }
}

static void add_points(Plan *plan, SystemId system)
{
    GalaxyLayout *galaxy = plan->galaxy;
    Layout *layout = &galaxy->layouts[system];
    const Node *node = &plan->nodes[system];
    for (uint32_t i = 0; i < node->count; i++)
        layout->points[layout->point_count++] =
            (TruePoint){.kind = POINT_JUMP, .leads_to = node->links[i]};
    /* Sol's points are all real and in order, so that a new player's first survey is rewarded. */
    if (system != 0) {
        uint32_t empty = orr_random_below(
            &plan->random, (uint32_t)galaxy->rules->campaign.galaxy.most_empty_points + 1);
        for (uint32_t i = 0; i < empty; i++)
            layout->points[layout->point_count++] =
                (TruePoint){.kind = POINT_EMPTY, .leads_to = NO_SYSTEM};
        for (uint32_t i = layout->point_count; i > 1; i--) {
            TruePoint *other = &layout->points[orr_random_below(&plan->random, i)],
                      last = layout->points[i - 1];
            layout->points[i - 1] = *other;
            *other = last;
        }
    }
    for (uint32_t i = 0; i < galaxy->gate_count; i++) {
        if (galaxy->gates[i].system == system) {
            galaxy->gates[i].point = layout->point_count;
            layout->points[layout->point_count++] =
                (TruePoint){.kind = POINT_GATE, .leads_to = NO_SYSTEM};
        }
    }
}

/* Spread round the star, the first the nearest. */
static void position_points(Plan *plan, Layout *layout)
{
    const GalaxyRules *numbers = &plan->galaxy->rules->campaign.galaxy;
    double turn = orr_random_between(&plan->random, 0, 1), count = layout->point_count;
    for (uint32_t i = 0; i < layout->point_count; i++) {
        double angle =
            2 * ORR_PI * (turn + (i + orr_random_between(&plan->random, 0, 0.6)) / count);
        double share = (i + orr_random_between(&plan->random, 0, 0.8)) / count;
        double radius = numbers->nearest_point_au +
                        (numbers->furthest_point_au - numbers->nearest_point_au) * share;
        layout->points[i].position = (OrrVec3){radius * orr_cos(angle), radius * orr_sin(angle), 0};
    }
}

static void pair_points(GalaxyLayout *galaxy, SystemId system)
{
    Layout *layout = &galaxy->layouts[system];
    for (uint32_t i = 0; i < layout->point_count; i++) {
        TruePoint *point = &layout->points[i];
        if (point->kind == POINT_JUMP)
            while (galaxy->layouts[point->leads_to].points[point->arrival].leads_to != system)
                point->arrival++;
    }
}

Place galaxy_find_body(const GalaxyLayout *galaxy, int32_t record)
{
    const char *id = kinds_id(galaxy->rules->mods, "bodies", (uint32_t)record);
    for (SystemId system = 0; system < galaxy->atlas->system_count; system++) {
        const StarSystem *star = &galaxy->atlas->systems[system];
        for (BodyId body = 0; body < star->body_count; body++)
            if (!star->bodies[body].generated && strcmp(star->bodies[body].id, id) == 0)
                return place_at(PLACE_BODY, system, body);
    }
    orr_abort(__func__, "the atlas was made for another scenario");
}

static SystemId find_system(const GalaxyLayout *galaxy, int32_t record)
{
    const char *id = kinds_id(galaxy->rules->mods, "systems", (uint32_t)record);
    for (SystemId system = 0; system < galaxy->atlas->system_count; system++)
        if (strcmp(galaxy->atlas->systems[system].id, id) == 0)
            return system;
    orr_abort(__func__, "the atlas was made for another scenario");
}

static void link_as_listed(Plan *plan, const ScenarioDef *scenario)
{
    _Static_assert((int)SCENARIO_LINKS_OF_A_SYSTEM <= (int)LINK_LIMIT, "a node has room");
    for (uint32_t i = 0; i < scenario->link_count; i++) {
        SystemId from = find_system(plan->galaxy, scenario->links[i].from),
                 to = find_system(plan->galaxy, scenario->links[i].to);
        plan->nodes[from].links[plan->nodes[from].count++] = to;
        plan->nodes[to].links[plan->nodes[to].count++] = from;
    }
}

static void place_homes(Plan *plan, const ScenarioDef *scenario)
{
    GalaxyLayout *galaxy = plan->galaxy;
    memset(plan->from_home, 0xFF, sizeof plan->from_home);
    for (EmpireId empire = 0; empire < plan->empire_count; empire++) {
        if (scenario)
            galaxy->homes[empire] = galaxy_find_body(galaxy, scenario->empires[empire].home);
        else if (empire != FIRST_EMPIRE)
            settle_rival(plan, empire);
        network_measure(plan->nodes, galaxy->homes[empire].system, plan->from_home);
    }
}

void galaxy_lay_out(GalaxyLayout *galaxy, const Rules *rules, const Atlas *atlas,
                    const GameSetup *setup, const ScenarioDef *scenario, OrrArena *arena)
{
    uint32_t systems = atlas->system_count;
    BodyId home = atlas_find_body(&atlas->systems[0], rules->campaign.start.home);
    ORR_ASSERT(home != NO_BODY, "the atlas was made from other content");
    *galaxy =
        (GalaxyLayout){rules, atlas, setup->seed, orr_arena_alloc(arena, systems, sizeof(Layout)),
                       .homes = {place_at(PLACE_BODY, 0, home)}};
    Plan plan = {galaxy, orr_arena_alloc(arena, systems, sizeof(Node)),
                 orr_random_stream(setup->seed, STREAM_GALAXY), .empire_count = setup->rivals + 1};
    for (SystemId system = 0; system < systems; system++)
        list_bodies(galaxy, system, arena);
    if (scenario && scenario->link_count > 0)
        link_as_listed(&plan, scenario);
    else
        network_weave(plan.nodes, atlas, rules->campaign.galaxy.extra_link_share, &plan.random);
    place_homes(&plan, scenario);
    place_gates(&plan);

    for (SystemId system = 0; system < systems; system++) {
        galaxy->layouts[system].jumps_from_home = plan.from_home[system];
        add_points(&plan, system);
        position_points(&plan, &galaxy->layouts[system]);
    }
    for (SystemId system = 0; system < systems; system++)
        pair_points(galaxy, system);
}

void galaxy_lay_out_as_known(GalaxyLayout *galaxy, const Snapshot *snapshot, OrrArena *arena)
{
    *galaxy = (GalaxyLayout){
        snapshot->rules, snapshot->atlas,
        .layouts = orr_arena_alloc(arena, snapshot->atlas->system_count, sizeof(Layout))};
    for (const SystemView *view = snapshot->systems;
         view < snapshot->systems + snapshot->system_count; view++) {
        Layout *layout = &galaxy->layouts[view->id];
        list_bodies(galaxy, view->id, arena);
        layout->point_count = view->point_count;
        for (uint32_t i = 0; i < view->point_count; i++) {
            const Point *point = &view->points[i];
            TruePoint *known = &layout->points[i];
            *known = (TruePoint){point->kind == POINT_UNSURVEYED ? POINT_EMPTY : point->kind,
                                 point->position, point->leads_to,
                                 snapshot->charts[view->id].arrivals[i]};
            if (point->kind == POINT_JUMP && point->leads_to == NO_SYSTEM)
                *known = (TruePoint){POINT_JUMP, point->position, view->id, (uint8_t)i};
        }
    }
}
