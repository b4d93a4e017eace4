/* Makes snapshots. This is the one place where the truth is cut down to what an empire may know. */
#include "game/ai/ai.h"
#include "game/sim/combat.h"
#include "game/sim/empires.h"
#include "game/sim/survey.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

/* The snapshot's arrays, while they are being filled. */
typedef struct {
    const Sim *sim;
    EmpireId viewer;
    OrrArena *arena;
    Snapshot *snapshot;
    Site *sites;
    Colony *colonies;
    Fleet *fleets;
    Contact *contacts;
} Observer;

static void *copy_of(OrrArena *arena, const void *items, uint32_t count, size_t size)
{
    void *copy = orr_arena_alloc(arena, count, size);
    return count > 0 ? memcpy(copy, items, count * size) : copy;
}

static void see_points(const Observer *observer, const OrrSystem *system, SystemView *view)
{
    const Layout *layout = layout_of(system);
    view->point_count = layout->point_count;
    const Star *star = star_of(system);
    for (uint32_t i = 0; i < layout->point_count; i++) {
        bool surveyed = survey_knows_point(layout, star, observer->viewer, i);
        view->points[i] =
            (Point){surveyed ? layout->points[i].kind : POINT_UNSURVEYED,
                    layout->points[i].position, observer->snapshot->charts[view->id].links[i]};
    }
}

static void see_ground(Observer *observer, const OrrSystem *system, SystemView *view)
{
    OrrComponents all = orr_system_components(system, HAS_GROUND);
    Snapshot *snapshot = observer->snapshot;
    view->sites = observer->sites + snapshot->site_count;
    view->colonies = observer->colonies + snapshot->colony_count;
    view->bodies_unsurveyed = layout_of(system)->listed_count;
    for (uint32_t i = 0; i < all.count; i++) {
        const Ground *ground = (const Ground *)all.items + i;
        if (!(ground->surveyed_by & empire_bit(observer->viewer)))
            continue;
        Site *site = &observer->sites[snapshot->site_count++];
        *site = ground->site;
        view->site_count++;
        view->bodies_unsurveyed -= ground->listed;
        if (ground->finder != observer->viewer)
            site->anomaly = NO_RECORD;
        const Colony *colony = orr_entity_get(system, all.entities[i], HAS_COLONY);
        if (colony && colony->owner == observer->viewer) {
            observer->colonies[snapshot->colony_count++] = *colony;
            view->colony_count++;
        } else if (colony || ground->finder != observer->viewer) {
            memcpy(site->deposits, ground->as_found, sizeof site->deposits);
        }
    }
}

/* Most of a fleet is room for orders and ships that it does not have. */
static void copy_fleet(Fleet *copy, const Fleet *fleet)
{
    const size_t spans[][2] = {
        {0, offsetof(Fleet, orders) + fleet->order_count * sizeof(Order)},
        {offsetof(Fleet, orders) + sizeof fleet->orders,
         offsetof(Fleet, ships) + fleet->ship_count * sizeof(Ship)},
        {offsetof(Fleet, ships) + sizeof fleet->ships, sizeof(Fleet)},
    };
    for (size_t i = 0; i < ORR_COUNT(spans); i++)
        memcpy((char *)copy + spans[i][0], (const char *)fleet + spans[i][0],
               spans[i][1] - spans[i][0]);
}

static void see_fleets(Observer *observer, const OrrSystem *system, SystemView *view)
{
    Snapshot *snapshot = observer->snapshot;
    OrrComponents fleets = orr_system_components(system, HAS_FLEET),
                  sightings = orr_system_components(system, HAS_SIGHTING);
    view->fleets = observer->fleets + snapshot->fleet_count;
    view->contacts = observer->contacts + snapshot->contact_count;
    for (uint32_t i = 0; i < fleets.count; i++) {
        const Fleet *fleet = (const Fleet *)fleets.items + i;
        if (fleet->owner == observer->viewer) {
            copy_fleet(&observer->fleets[snapshot->fleet_count++], fleet);
            view->fleet_count++;
        }
    }
    for (uint32_t i = 0; i < sightings.count; i++) {
        const Sighting *sighting = (const Sighting *)sightings.items + i;
        if (sighting->observer == observer->viewer) {
            Contact *contact = &observer->contacts[snapshot->contact_count++];
            *contact = sighting->contact;
            if (contact->in_sight) { /* when it was last swept would tell of fleets that are not
                                        seen */
                contact->seen = view->date;
                contact->trajectory =
                    trajectory_from(&contact->trajectory, bodies_of(system), view->date);
            }
            view->contact_count++;
        }
    }
}

static int64_t strength_held_off(const Observer *observer, const OrrSystem *system)
{
    OrrComponents reports = orr_system_components(system, HAS_REPORT);
    if (reports.count == 0)
        return 0;
    Report *last = (Report *)reports.items + reports.count - 1;
    const Side *ours = report_side(last, observer->viewer);
    if (!ours || last->winner != NO_EMPIRE ||
        orr_system_date(system) - last->ended > campaign_of(system)->sensors.memory_days * ORR_DAY)
        return 0;
    for (uint32_t i = 0; i < last->side_count; i++)
        if (last->sides[i].ships_lost > 0)
            return 0;
    return ours->strength;
}

static void see_battles(const Observer *observer, const OrrSystem *system, SystemView *view)
{
    OrrComponents fights = orr_system_components(system, HAS_FIGHT),
                  all = orr_system_components(system, HAS_WRECK);
    Fight *fight = fights.items;
    if (fights.count > 0 && report_side(&fight->battle.report, observer->viewer))
        view->battle = copy_of(observer->arena, &fight->battle, 1, sizeof(Battle));
    view->strength_held_off = strength_held_off(observer, system);
    Wreck *wrecks = orr_arena_alloc(observer->arena, all.count, sizeof(Wreck));
    for (uint32_t i = 0; i < all.count; i++)
        if (((const Wreck *)all.items)[i].witnesses & empire_bit(observer->viewer))
            wrecks[view->wreck_count++] = ((const Wreck *)all.items)[i];
    view->wrecks = wrecks;
}

static uint32_t count_owned(const OrrSystem *system, Component component, size_t size,
                            size_t owner_offset, EmpireId owner)
{
    OrrComponents all = orr_system_components(system, component);
    uint32_t count = 0;
    for (uint32_t i = 0; i < all.count; i++)
        count += *(const EmpireId *)((const char *)all.items + i * size + owner_offset) == owner;
    return count;
}

static void see_systems(Observer *observer)
{
    const Sim *sim = observer->sim;
    Snapshot *snapshot = observer->snapshot;
    EmpireId viewer = observer->viewer;
    uint32_t visited = 0, sites = 0, colonies = 0, fleets = 0, contacts = 0;
    SystemId known[SYSTEM_LIMIT];
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        if (!snapshot->charts[id].visited)
            continue;
        const OrrSystem *system = orr_pulse_system(sim->pulse, id);
        known[visited++] = id;
        sites += orr_system_components(system, HAS_GROUND).count;
        colonies +=
            count_owned(system, HAS_COLONY, sizeof(Colony), offsetof(Colony, owner), viewer);
        fleets += count_owned(system, HAS_FLEET, sizeof(Fleet), offsetof(Fleet, owner), viewer);
        contacts += count_owned(system, HAS_SIGHTING, sizeof(Sighting),
                                offsetof(Sighting, observer), viewer);
    }
    SystemView *views = orr_arena_alloc(observer->arena, visited, sizeof *views);
    snapshot->systems = views;
    snapshot->sites = observer->sites = orr_arena_alloc(observer->arena, sites, sizeof(Site));
    snapshot->colonies = observer->colonies =
        orr_arena_alloc(observer->arena, colonies, sizeof(Colony));
    snapshot->fleets = observer->fleets = orr_arena_alloc(observer->arena, fleets, sizeof(Fleet));
    snapshot->contacts = observer->contacts =
        orr_arena_alloc(observer->arena, contacts, sizeof(Contact));
    for (uint32_t i = 0; i < visited; i++) {
        const OrrSystem *system = orr_pulse_system(sim->pulse, known[i]);
        SystemView *view = &views[snapshot->system_count++];
        view->id = known[i];
        view->date = orr_system_date(system);
        see_points(observer, system, view);
        see_ground(observer, system, view);
        see_fleets(observer, system, view);
        see_battles(observer, system, view);
    }
}

static const Standing *see_standings(const Sim *sim, EmpireId viewer, OrrArena *arena)
{
    Standing *standings = orr_arena_alloc(arena, sim->empire_count, sizeof *standings);
    for (EmpireId id = 0; id < sim->empire_count; id++) {
        const Empire *empire = &sim->empires[id];
        Standing *standing = &standings[id];
        memcpy(standing->colour, empire->colour, sizeof standing->colour);
        standing->temperament = NO_RECORD;
        standing->gates = gates_held(sim->game, id);
        standing->gate_victory = empire->gate_victory;
        if (id != viewer && empire->stands[viewer].relation == RELATION_UNMET &&
            sim->game->outcome.victory == VICTORY_NONE)
            continue;
        orr_text_copy(standing->name, sizeof standing->name, empire->name);
        standing->temperament = empire->temperament;
        standing->defeated = empire->defeated;
        standing->offers_truce = empire->stands[viewer].gesture == GESTURE_TRUCE;
        standing->score = empire->score;
    }
    return standings;
}

static int compare_reports(const void *one, const void *other)
{
    const Report *a = one, *b = other;
    return a->ended != b->ended ? (a->ended > b->ended) - (a->ended < b->ended)
                                : (a->system > b->system) - (a->system < b->system);
}

static void see_reports(const Sim *sim, Snapshot *snapshot, OrrArena *arena)
{
    uint32_t most = 0;
    for (uint32_t i = 0; i < snapshot->system_count; i++)
        most +=
            orr_system_components(orr_pulse_system(sim->pulse, snapshot->systems[i].id), HAS_REPORT)
                .count;
    Report *reports = orr_arena_alloc(arena, most, sizeof *reports);
    for (uint32_t i = 0; i < snapshot->system_count; i++) {
        OrrComponents all = orr_system_components(
            orr_pulse_system(sim->pulse, snapshot->systems[i].id), HAS_REPORT);
        for (uint32_t report = 0; report < all.count; report++)
            if (report_side((Report *)all.items + report, snapshot->empire.id))
                reports[snapshot->report_count++] = ((Report *)all.items)[report];
    }
    qsort(reports, snapshot->report_count, sizeof *reports, compare_reports);
    snapshot->reports = reports;
}

static void add_for_screens(const Sim *sim, Snapshot *snapshot, OrrArena *arena)
{
    const Empire *empire = &snapshot->empire;
    see_reports(sim, snapshot, arena);
    if (empire->id == PLAYER) {
        const OrrSystem *shared = orr_pulse_system(sim->pulse, ORR_SHARED);
        OrrComponents samples = orr_system_components(shared, HAS_SAMPLE),
                      alarms = orr_system_components(shared, HAS_ALARM);
        snapshot->samples =
            copy_of(arena, samples.items, snapshot->sample_count = samples.count, sizeof(Sample));
        snapshot->alarms =
            copy_of(arena, alarms.items, snapshot->alarm_count = alarms.count, sizeof(Alarm));
    }
    snapshot->maps = ai_maps(snapshot, arena);
    uint32_t areas = empire_areas(empire, AUTOMATION_SUGGEST);
    if (areas && !empire->run_by_ai && !empire->defeated) {
        AdviceList advice = ai_advise(snapshot, areas, true, arena);
        snapshot->suggestions = advice.items;
        snapshot->suggestion_count = advice.count;
    }
}

static Snapshot *observe(const Sim *sim, EmpireId empire, OrrArena *arena)
{
    ORR_ASSERT(empire < sim->empire_count, "there is no empire %u", empire);
    const Designs *designs = &sim->designs[empire];
    Snapshot *snapshot = orr_arena_alloc(arena, 1, sizeof *snapshot);
    OrrRandom whims = orr_random_stream(orr_hash_u64(sim->galaxy.seed, empire), STREAM_WHIMS);
    snapshot->rules = sim->rules;
    snapshot->atlas = sim->atlas;
    snapshot->seed = orr_random_next(&whims);
    snapshot->date = orr_system_date(orr_pulse_system(sim->pulse, ORR_SHARED));
    snapshot->empire = sim->empires[empire];
    snapshot->standings = see_standings(sim, empire, arena);
    snapshot->charts = charts_of(sim, empire);
    snapshot->designs = designs->items;
    snapshot->design_count = designs->count;
    memcpy(snapshot->gates, sim->game->gates, sizeof snapshot->gates);
    snapshot->gate_count = sim->game->gate_count;
    snapshot->outcome = sim->game->outcome;
    snapshot->difficulty = sim->game->difficulty;
    see_systems(&(Observer){sim, empire, arena, .snapshot = snapshot});
    return snapshot;
}

const Snapshot *observe_for_a_turn(const Sim *sim, EmpireId empire, OrrArena *arena)
{
    return observe(sim, empire, arena);
}

const Snapshot *sim_snapshot(const Sim *sim, EmpireId empire, bool for_screens, OrrArena *arena)
{
    Snapshot *snapshot = observe(sim, empire, arena);
    snapshot->charts = copy_of(arena, snapshot->charts, sim->atlas->system_count, sizeof(Chart));
    snapshot->designs = copy_of(arena, snapshot->designs, snapshot->design_count, sizeof(Design));
    if (for_screens)
        add_for_screens(sim, snapshot, arena);
    return snapshot;
}
