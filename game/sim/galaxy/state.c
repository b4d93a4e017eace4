/* Stars, the ground and charts: their tables, their checks, and what an empire sees of them. */
#include "game/sim/core/check.h"
#include "game/sim/core/restore.h"

#include "game/sim/galaxy/features.h"
#include "game/sim/galaxy/survey.h"

/* clang-format off */
static ORR_FIELDS(flows_fields, Flows,
    {BY_GOOD(Flows, gained), .min = -1e18, .max = 1e18},
    {BY_GOOD(Flows, used), .min = -1e18, .max = 1e18},
    {BY_GOOD(Flows, lost), .min = -1e18, .max = 1e18});

static ORR_FIELDS(star_fields, Star,
    {ORR_FIELD_ARRAY(Star, surveyed)},
    {ORR_FIELD(Star, fleets_made)},
    {ORR_FIELD(Star, in_sight)},
    {ORR_FIELD(Star, flows), .table = &flows_fields},
    {ORR_FIELD(Star, thrown_t), NOT_NEGATIVE});

static ORR_FIELDS(deposit_fields, Deposit,
    {ORR_FIELD(Deposit, left_t), NOT_NEGATIVE},
    {ORR_FIELD(Deposit, found_t), NOT_NEGATIVE},
    {ORR_FIELD(Deposit, accessibility), .min = 0, .max = 1000});

static ORR_FIELDS(climate_fields, Climate,
    {ORR_FIELD(Climate, temperature_k), SMALL_COUNT},
    {ORR_FIELD(Climate, pressure_bar), SMALL_COUNT},
    {ORR_FIELD(Climate, oxygen_share), A_SHARE});

static ORR_FIELDS(old_surface_fields, OldSurface,
    {ORR_FIELD(OldSurface, empire)},
    {ORR_FIELD(OldSurface, is_altered)},
    {ORR_FIELD(OldSurface, climate), .table = &climate_fields},
    {ORR_FIELD(OldSurface, habitability), A_SHARE},
    {ORR_FIELD(OldSurface, traits), .table = &traits_fields});

static ORR_FIELDS(site_fields, Site,
    {ORR_FIELD(Site, system)},
    {ORR_FIELD(Site, body), .saved_as = "bodies"},
    {BY_GOOD(Site, deposits), .table = &deposit_fields},
    {ORR_FIELD(Site, habitability), A_SHARE},
    {ORR_FIELD(Site, anomaly), .refers_to = "anomalies"},
    {ORR_FIELD(Site, is_altered)},
    {ORR_FIELD(Site, climate), .table = &climate_fields},
    {ORR_FIELD(Site, is_dated)},
    {ORR_FIELD(Site, date), A_DATE},
    {ORR_FIELD(Site, traits), .table = &traits_fields});

static ORR_FIELDS(old_ore_fields, OldOre,
    {ORR_FIELD(OldOre, date), A_DATE},
    {BY_GOOD(OldOre, deposits), .table = &deposit_fields});

static ORR_FIELDS(ground_fields, Ground,
    {ORR_FIELD(Ground, site), .table = &site_fields},
    {BY_GOOD(Ground, as_found), .table = &deposit_fields},
    {ORR_FIELD_VECTOR(Ground, old_surfaces, old_surface_count, EMPIRE_LIMIT),
     .table = &old_surface_fields},
    {ORR_FIELD_VECTOR(Ground, old_ores, old_ore_count, EMPIRE_LIMIT), .table = &old_ore_fields},
    {ORR_FIELD(Ground, surveyed_by)},
    {ORR_FIELD(Ground, ore_known_to)},
    {ORR_FIELD(Ground, finder)},
    {ORR_FIELD(Ground, listed)},
    {ORR_FIELD(Ground, has_features)});

static ORR_FIELDS(chart_fields, Chart,
    {ORR_FIELD(Chart, visited)},
    {ORR_FIELD_ARRAY(Chart, links)},
    {ORR_FIELD_ARRAY(Chart, arrivals)},
    {ORR_FIELD(Chart, danger), NOT_NEGATIVE},
    {ORR_FIELD(Chart, holder)},
    {ORR_FIELD(Chart, depot), .saved_as = "charted_bodies"},
    {ORR_FIELD(Chart, shipyard), .saved_as = "charted_bodies"});
/* clang-format on */

static const char *check_ground(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    Ground *ground = orr_entity_get(system, entity, HAS_GROUND);
    const Site *site = &ground->site;
    if (!is_here(system, place_at(PLACE_BODY, site->system, site->body)) ||
        find_ground(system, site->body) != ground)
        return "its body does not exist, or is there twice";
    if ((uint32_t)__builtin_popcountll(ground->ore_known_to) != ground->old_ore_count)
        return "its ore is remembered more or less often than it is known";
    ground->listed = galaxy_lists(&sim->galaxy, site->system, site->body);
    const Colony *colony = orr_entity_get(system, entity, HAS_COLONY);
    if (!ground->has_features && !(colony && colony->is_home))
        features_place(&sim->galaxy, &ground->site);
    ground->has_features = true;
    for (uint32_t i = 0; i < ground->old_surface_count; i++)
        if (traits_fault(sim->rules, &ground->old_surfaces[i].traits))
            return "it once had a trait that does not exist";
    if (site->anomaly != NO_RECORD && !is_record(site->anomaly, sim->rules->anomaly_count))
        return "there is no such anomaly";
    return is_empire_or_none(sim, ground->finder) ? traits_fault(sim->rules, &site->traits)
                                                  : "its finder does not exist";
}

static const char *check_chart(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    const Chart *chart = orr_entity_get(system, entity, HAS_CHART);
    SystemId id = (SystemId)(chart - charts_of(sim, 0)) % sim->atlas->system_count;
    const Layout *layout = &sim->galaxy.layouts[id];
    for (uint32_t i = 0; i < POINT_LIMIT; i++) {
        if (chart->links[i] == NO_SYSTEM)
            continue;
        const TruePoint *truth = &layout->points[i];
        if (i >= layout->point_count || chart->links[i] != truth->leads_to ||
            chart->arrivals[i] != truth->arrival)
            return "it has a link that the galaxy lacks";
        if (!chart->visited || (chart - id)[truth->leads_to].links[truth->arrival] != id)
            return "a link is known from one end only";
    }
    const BodyId bases[] = {chart->depot, chart->shipyard};
    for (size_t i = 0; i < ORR_COUNT(bases); i++)
        if (bases[i] != NO_BODY && (!is_body(sim, id, bases[i]) || !chart->visited))
            return "its depot or shipyard does not exist";
    return NULL;
}

static void see_charts(Observer *observer)
{
    const Chart *charts = charts_of(observer->sim, observer->viewer);
    observer->snapshot->charts =
        observer->lasts
            ? observer_copy(observer, charts, observer->sim->atlas->system_count, sizeof *charts)
            : charts;
}

static void see_points(Observer *observer)
{
    for (uint32_t at = 0; at < observer->count; at++) {
        SystemView *view = &observer->views[at];
        const Layout *layout = &observer->sim->galaxy.layouts[view->id];
        const Star *star = star_of(observer->systems[at]);
        view->point_count = layout->point_count;
        view->bodies_unsurveyed = layout->listed_count;
        for (uint32_t i = 0; i < layout->point_count; i++) {
            bool surveyed = survey_knows_point(layout, star, observer->viewer, i);
            view->points[i] =
                (Point){surveyed ? layout->points[i].kind : POINT_UNSURVEYED,
                        layout->points[i].position, observer->snapshot->charts[view->id].links[i]};
        }
    }
}

static bool has_sighted(const Observer *observer, uint32_t at, const Colony *colony)
{
    for (uint32_t i = observer->first_sighting[at]; i < observer->first_sighting[at + 1]; i++)
        if (place_equal(observer->sightings[i]->place, colony_place(colony)))
            return true;
    return false;
}

/* With no record of its own, an empire surveyed the body before anyone mined it. */
static void see_mined_ore(const Observer *observer, uint32_t at, const Ground *ground,
                          const Colony *colony, Site *site)
{
    site->is_dated = has_sighted(observer, at, colony);
    site->date = site->is_dated ? colony->founded : 0;
    if (ground->ore_known_to & empire_bit(observer->viewer)) {
        const OldOre *old = &ground->old_ores[ground_old_ore_index(ground, observer->viewer)];
        site->deposits = old->deposits;
        site->date = old->date;
    }
}

static void see_site(const Observer *observer, uint32_t at, const Ground *ground,
                     const Colony *colony, Site *site)
{
    bool is_ours = colony && colony->owner == observer->viewer;
    *site = ground->site;
    if (ground->finder != observer->viewer)
        site->anomaly = NO_RECORD;
    if (!is_ours && (colony || ground->finder != observer->viewer))
        site->deposits = ground->as_found;
    if (colony && !is_ours)
        see_mined_ore(observer, at, ground, colony, site);
    for (uint32_t i = 0; !is_ours && i < ground->old_surface_count; i++) {
        const OldSurface *old = &ground->old_surfaces[i];
        if (old->empire == observer->viewer) {
            site->is_altered = old->is_altered;
            site->climate = old->climate;
            site->habitability = old->habitability;
            site->traits = old->traits;
        }
    }
    observer_keep(observer, &site_fields, site);
}

static void see_ground(Observer *observer)
{
    Snapshot *snapshot = observer->snapshot;
    Site *sites =
        orr_arena_alloc(observer->arena, observer_count(observer, HAS_GROUND), sizeof *sites);
    snapshot->sites = sites;
    for (uint32_t at = 0; at < observer->count; at++) {
        SystemView *view = &observer->views[at];
        OrrComponents all = orr_system_components(observer->systems[at], HAS_GROUND);
        bool is_settled = orr_system_components(observer->systems[at], HAS_COLONY).count > 0;
        view->sites = sites + snapshot->site_count;
        for (uint32_t i = 0; i < all.count; i++) {
            const Ground *ground = (const Ground *)all.items + i;
            if (!(ground->surveyed_by & empire_bit(observer->viewer)))
                continue;
            see_site(observer, at, ground,
                     is_settled ? orr_entity_get(observer->systems[at], all.entities[i], HAS_COLONY)
                                : NULL,
                     &sites[snapshot->site_count++]);
            view->site_count++;
            view->bodies_unsurveyed -= ground->listed;
        }
    }
}

static void restore_charts(Restorer *restorer)
{
    for (SystemId id = 0; id < restorer->sim->atlas->system_count; id++)
        charts_of(restorer->sim, restorer->viewer)[id] = restorer->snapshot->charts[id];
}

static void restore_stars(Restorer *restorer)
{
    /* The true count would tell of others' fleets. This one is past any that a fleet has. */
    enum { FLEETS_MADE = 1 << 21 };
    uint32_t goods = restorer->sim->rules->good_count;
    for (SystemId id = 0; id < restorer->sim->atlas->system_count; id++) {
        const SystemView *view = snapshot_system(restorer->snapshot, id);
        Star *star = add_entity_with(restorer_system(restorer, id), HAS_STAR);
        star->fleets_made = FLEETS_MADE;
        star->flows =
            (Flows){VECTOR(int64_t, goods), VECTOR(int64_t, goods), VECTOR(int64_t, goods), goods};
        for (uint32_t i = 0; view && i < view->point_count; i++)
            if (view->points[i].kind != POINT_UNSURVEYED)
                star->surveyed[i] = empire_bit(restorer->viewer);
    }
}

static void restore_ground(Restorer *restorer)
{
    const Snapshot *snapshot = restorer->snapshot;
    for (const Site *site = snapshot->sites; site < snapshot->sites + snapshot->site_count;
         site++) {
        Ground known = {*site,
                        site->deposits,
                        .good_count = site->good_count,
                        .has_features = true,
                        .surveyed_by = empire_bit(restorer->viewer),
                        .finder = site->anomaly == NO_RECORD ? NO_EMPIRE : restorer->viewer,
                        .listed = galaxy_lists(&restorer->sim->galaxy, site->system, site->body)};
        restore_copy(&ground_fields,
                     add_entity_with(restorer_system(restorer, site->system), HAS_GROUND), &known);
    }
}

COMPONENT(HAS_CHART, &chart_fields, IN_SHARED_SYSTEM, .check = check_chart, .observe = see_charts,
          .restore = restore_charts);
COMPONENT(HAS_STAR, &star_fields, .bookings = (const Booking[]){{.rule = "base:sensors"}, {0}},
          .observe = see_points, .restore = restore_stars);
COMPONENT(HAS_GROUND, &ground_fields, .allows = COLONIES | BIT(DRIVER), .check = check_ground,
          .observe = see_ground, .restore = restore_ground);
