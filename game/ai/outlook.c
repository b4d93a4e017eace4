/* Threat, worth and supply, spread over the known jump links by cells. Each system is a cell that
 * has a source of each, and takes a share of what its best-placed neighbour has. The run ends when
 * the largest change anywhere is too small to matter. Any thread. */
#include "game/ai/outlook.h"

#include "game/ai/accounts.h"

#include <orrery/cells.h>

enum { THREAT, WORTH, SUPPLY, LAYER_COUNT };
enum { OWN = LAYER_COUNT, CHANGE = 2 * LAYER_COUNT, FIELD_COUNT }; /* OWN + a layer is its source */

/* Of the change in a value, as a share of 1 plus that value. */
#define SETTLED 0.005

typedef struct {
    double threat, worth, supply;
} Layers;

static void spread(const OrrCellsPass *pass, uint32_t first, uint32_t end)
{
    const Doctrine *doctrine = orr_cells_context(pass);
    const double kept[LAYER_COUNT] = {doctrine->threat_spread, doctrine->worth_spread,
                                      doctrine->supply_spread};
    const double *own[LAYER_COUNT], *values[LAYER_COUNT];
    double *results[LAYER_COUNT], *change = orr_cells_write(pass, CHANGE);
    for (uint32_t layer = 0; layer < LAYER_COUNT; layer++) {
        own[layer] = orr_cells_read(pass, OWN + layer);
        values[layer] = orr_cells_read(pass, layer);
        results[layer] = orr_cells_write(pass, layer);
    }
    for (uint32_t cell = first; cell < end; cell++) {
        OrrCellNeighbours neighbours;
        orr_cells_neighbours(pass, cell, &neighbours);
        /* The most and not the sum: on a loop, a sum would count one fleet many times. */
        double most[LAYER_COUNT] = {0};
        for (uint32_t i = 0; i < neighbours.count; i++)
            for (uint32_t layer = 0; layer < LAYER_COUNT; layer++)
                most[layer] = greater(most[layer], values[layer][neighbours.cells[i]]);
        for (uint32_t layer = 0; layer < LAYER_COUNT; layer++) {
            double value = greater(own[layer][cell], kept[layer] * most[layer]);
            results[layer][cell] = value;
            if (value != values[layer][cell])
                change[cell] = greater(change[cell], (value - values[layer][cell]) / (1 + value));
        }
    }
}

static const OrrCellField fields[FIELD_COUNT] = {
    [THREAT] = {.name = "threat"},
    [WORTH] = {.name = "worth"},
    [SUPPLY] = {.name = "supply"},
    [OWN + THREAT] = {.name = "own_threat"},
    [OWN + WORTH] = {.name = "own_worth"},
    [OWN + SUPPLY] = {.name = "own_supply"},
    [CHANGE] = {.name = "change", .kind = ORR_CELL_VARIABLE},
};

static const OrrCellFunction spreading = {
    .name = "spread",
    .writes = ORR_CELLS_BIT(THREAT) | ORR_CELLS_BIT(WORTH) | ORR_CELLS_BIT(SUPPLY) |
              ORR_CELLS_BIT(CHANGE),
    .span = spread,
};

static const OrrCellBinding bindings[] = {
    ORR_CELL_BINDING(THREAT, Layers, threat),     ORR_CELL_BINDING(WORTH, Layers, worth),
    ORR_CELL_BINDING(SUPPLY, Layers, supply),     ORR_CELL_BINDING(OWN + THREAT, Layers, threat),
    ORR_CELL_BINDING(OWN + WORTH, Layers, worth), ORR_CELL_BINDING(OWN + SUPPLY, Layers, supply),
};

static const OrrCellAdapter adapter = {.inputs = bindings,
                                       .input_count = ORR_COUNT(bindings),
                                       .outputs = bindings,
                                       .output_count = LAYER_COUNT};

double contact_strength(const Planner *planner, const Contact *contact)
{
    if (contact->in_sight || contact->place.kind == PLACE_BODY)
        return (double)contact->strength;
    double memory_s = (double)(planner->rules->campaign.sensors.memory_days * ORR_DAY);
    double age = ratio((double)(planner->snapshot->date - contact->seen), memory_s);
    return (double)contact->strength * clamped(1 - age / 2, 0, 1);
}

double empire_strength(const Planner *planner, EmpireId other)
{
    return (double)snapshot_strength(planner->snapshot, other);
}

static double own_threat(const Planner *planner, const SystemView *view)
{
    double threat = 0;
    for (uint32_t i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        double weight = planner_is_hostile(planner, contact->owner) ? 1
                        : planner->empire->stands[contact->owner].pacts[PACT_DEFENCE].is_set
                            ? 0
                            : planner->doctrine->wariness;
        /* Defence bases go nowhere, but a capital is where the fleet that we cannot see is built.
         */
        if (contact->place.kind == PLACE_FLEET &&
            !snapshot_is_stationary(planner->snapshot, contact))
            threat += weight * contact_strength(planner, contact);
        else if (contact->is_capital)
            threat += weight * empire_strength(planner, contact->owner) / 2;
    }
    return threat;
}

static double own_worth(Planner *planner, const SystemView *view)
{
    const Snapshot *snapshot = planner->snapshot;
    double best_site = 0, worth = 0;
    for (uint32_t i = 0; i < view->site_count; i++)
        best_site = greater(best_site, accounts_site_worth(planner, &view->sites[i]));
    for (uint32_t i = 0; i < view->colony_count; i++)
        worth += view->colonies[i].is_capital ? 2 : 0.5;
    for (const Contact *contact = view->contacts; contact < view->contacts + view->contact_count;
         contact++)
        if (contact->place.kind == PLACE_BODY)
            worth += contact->is_capital ? 2 : 0.5;
    for (uint32_t i = 0; i < snapshot->gate_count; i++)
        worth += snapshot->gates[i].system == view->id ? 2 : 0;
    return worth + best_site;
}

static double own_supply(const Planner *planner, const SystemView *view)
{
    const Chart *chart = &planner->snapshot->charts[view->id];
    return (view->colony_count > 0 ? 0.4 : 0) + (chart->depot != NO_BODY ? 0.3 : 0) +
           (chart->shipyard != NO_BODY ? 0.3 : 0);
}

static void add_systems(Planner *planner, OrrCells *cells, bool with_worth)
{
    for (Node node = 0; node < planner->snapshot->system_count; node++) {
        const SystemView *view = &planner->snapshot->systems[node];
        Layers own = {own_threat(planner, view), with_worth ? own_worth(planner, view) : 0,
                      lesser(own_supply(planner, view), 1)};
        orr_cells_add_from(cells, &adapter, &own);
        for (uint32_t i = 0; i < view->point_count; i++) {
            Node far = view->points[i].leads_to < view->id
                           ? network_node(planner, view->points[i].leads_to)
                           : NO_NODE;
            if (far != NO_NODE)
                orr_cells_link(cells, node, far, 1);
        }
    }
}

static void work_out(Planner *planner, Outlook *outlook, bool with_worth)
{
    uint32_t count = planner->snapshot->system_count;
    *outlook =
        (Outlook){PLANNER_ALLOC(planner, double, count), PLANNER_ALLOC(planner, double, count),
                  PLANNER_ALLOC(planner, double, count)};
    if (count == 0)
        return;

    OrrError error;
    Doctrine doctrine = *planner->doctrine;
    OrrCellsDef def = {.fields = fields,
                       .field_count = FIELD_COUNT,
                       .functions = &spreading,
                       .function_count = 1,
                       .context = &doctrine};
    OrrCells *cells = orr_cells_create(&def, &error);
    ORR_ASSERT(cells, "%s", error.message);
    add_systems(planner, cells, with_worth);
    OrrCellsCondition settled = {.measure = {.field = CHANGE, .statistic = ORR_STATISTIC_MAXIMUM},
                                 .high = SETTLED};
    bool ran = orr_cells_run(cells, &(OrrCellsRunDef){.iterations = count, .until = &settled}, NULL,
                             &error);
    ORR_ASSERT(ran, "%s", error.message);
    for (Node node = 0; node < count; node++) {
        Layers layers;
        orr_cells_update(cells, node, &adapter, &layers);
        outlook->threat[node] = layers.threat;
        outlook->worth[node] = layers.worth;
        outlook->supply[node] = layers.supply;
    }
    orr_cells_destroy(cells);
}

const Outlook *outlook_of(Planner *planner)
{
    if (!planner->outlook) {
        planner->outlook = planner->brief_outlook = PLANNER_ALLOC(planner, Outlook, 1);
        work_out(planner, planner->outlook, true);
    }
    return planner->outlook;
}

const Outlook *outlook_in_brief(Planner *planner)
{
    if (!planner->brief_outlook) {
        planner->brief_outlook = PLANNER_ALLOC(planner, Outlook, 1);
        work_out(planner, planner->brief_outlook, false);
    }
    return planner->brief_outlook;
}
