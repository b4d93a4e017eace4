/* Judges a world's definition, and sorts its functions into buckets. */
#include "engine/cells/world.h"

enum { LARGEST_GRID = 1 << 30 };

bool orr_cells_check_sizes(const OrrCellsDef *def, OrrError *error)
{
    if (def->field_count > ORR_CELLS_LIMIT || def->type_count > ORR_CELLS_LIMIT ||
        def->function_count > ORR_CELLS_LIMIT)
        return orr_fail(error, "%u fields, %u types and %u functions: the limit is %d of each",
                        def->field_count, def->type_count, def->function_count, ORR_CELLS_LIMIT);
    OrrCellGrid grid = def->grid;
    if (!grid.width != !grid.height || (uint64_t)grid.width * grid.height > LARGEST_GRID)
        return orr_fail(error, "a grid of %u by %u: it must have from 1 to %d cells", grid.width,
                        grid.height, LARGEST_GRID);
    return true;
}

static bool check_fields(OrrCells *cells, OrrError *error)
{
    for (uint32_t i = 0; i < cells->def.field_count; i++) {
        const OrrCellField *field = &cells->def.fields[i];
        if (!field->name || (uint32_t)field->kind > ORR_CELL_LAZY)
            return orr_fail(error, "field %u needs a name and a kind", i);
        if ((field->kind == ORR_CELL_LAZY) != (field->compute != NULL))
            return orr_fail(error,
                            "field \"%s\": a lazy value needs `compute`, and no other has it",
                            field->name);
        cells->of_kind[field->kind] |= ORR_CELLS_BIT(i);
    }
    return true;
}

static bool check_positions(const OrrCells *cells, OrrError *error)
{
    OrrCellPositions positions = cells->def.positions;
    if (!positions.agents)
        return true;
    if (!positions.nodes || (positions.agents & positions.nodes) ||
        ((positions.agents | positions.nodes) & ~all_below(cells->def.type_count)))
        return orr_fail(error, "positions: agents and nodes must be separate sets of known types");
    if (!positions.axes || (positions.axes & ~cells->of_kind[ORR_CELL_VALUE]))
        return orr_fail(error, "positions: the axes must be one or more values, and not bytes");
    return true;
}

static bool check_function(const OrrCells *cells, uint32_t index, OrrError *error)
{
    const OrrCellsDef *def = &cells->def;
    const OrrCellFunction *function = &def->functions[index];
    if (!function->name || (!function->cell && !function->span))
        return orr_fail(error, "function %u needs a name, and `cell` or `span`", index);
    if (function->dominion & ~all_below(def->type_count))
        return orr_fail(error, "function \"%s\" has dominion over an unknown type", function->name);
    if ((function->reads | function->writes) & ~all_below(def->field_count))
        return orr_fail(error, "function \"%s\" uses an unknown field", function->name);
    uint64_t lazy = function->writes & cells->of_kind[ORR_CELL_LAZY];
    if (lazy)
        return orr_fail(error, "function \"%s\" cannot write the lazy value \"%s\"", function->name,
                        def->fields[lowest(lazy)].name);
    for (const OrrCellFunction *other = def->functions; other < function; other++) {
        uint64_t shared = function->writes & other->writes;
        if (shared && (or_all(function->dominion) & or_all(other->dominion)))
            return orr_fail(error,
                            "functions \"%s\" and \"%s\" both write \"%s\" of the same cells",
                            other->name, function->name, def->fields[lowest(shared)].name);
    }
    return true;
}

/* Gives each function the set of those that write a variable that it reads. */
static bool find_suppliers(const OrrCells *cells, uint64_t *suppliers, OrrError *error)
{
    const OrrCellsDef *def = &cells->def;
    for (uint32_t i = 0; i < def->function_count; i++) {
        uint64_t needed = def->functions[i].reads & cells->of_kind[ORR_CELL_VARIABLE];
        uint64_t missing = needed;
        for (uint32_t other = 0; other < def->function_count; other++) {
            if (def->functions[other].writes & needed)
                suppliers[i] |= ORR_CELLS_BIT(other);
            missing &= ~def->functions[other].writes;
        }
        if (missing)
            return orr_fail(error,
                            "function \"%s\" reads the variable \"%s\", which nothing writes",
                            def->functions[i].name, def->fields[lowest(missing)].name);
    }
    return true;
}

/* Each function that is left waits for another, so following them must end on a cycle. */
static bool fail_cycle(const OrrCells *cells, const uint64_t *suppliers, uint64_t left,
                       OrrError *error)
{
    if (!error)
        return false;
    const OrrCellFunction *functions = cells->def.functions;
    uint32_t start = lowest(left);
    for (uint32_t steps = 0; steps < ORR_CELLS_LIMIT; steps++)
        start = lowest(suppliers[start] & left);
    orr_fail(error, "a cycle of variables: \"%s\"", functions[start].name);
    uint32_t at = start;
    do {
        uint32_t next = lowest(suppliers[at] & left);
        uint64_t passed =
            functions[at].reads & functions[next].writes & cells->of_kind[ORR_CELL_VARIABLE];
        orr_fail(error, "%s%s reads \"%s\" from \"%s\"", error->message,
                 at == start ? "" : ", which", cells->def.fields[lowest(passed)].name,
                 functions[next].name);
        at = next;
    } while (at != start);
    return false;
}

static bool fill_buckets(OrrCells *cells, const uint64_t *suppliers, OrrError *error)
{
    uint64_t left = all_below(cells->def.function_count);
    for (uint8_t bucket = 0, placed = 0; left; bucket++) {
        uint64_t ready = 0;
        for (uint32_t i = 0; i < cells->def.function_count; i++) {
            if (has(left, i) && !(suppliers[i] & left)) {
                ready |= ORR_CELLS_BIT(i);
                cells->bucket_of[i] = bucket;
                cells->order[placed++] = (uint8_t)i;
            }
        }
        if (!ready)
            return fail_cycle(cells, suppliers, left, error);
        left &= ~ready;
    }
    return true;
}

bool orr_cells_plan(OrrCells *cells, OrrError *error)
{
    if (!check_fields(cells, error) || !check_positions(cells, error))
        return false;
    for (uint32_t i = 0; i < cells->def.function_count; i++)
        if (!check_function(cells, i, error))
            return false;
    uint64_t suppliers[ORR_CELLS_LIMIT] = {0};
    return find_suppliers(cells, suppliers, error) && fill_buckets(cells, suppliers, error);
}

uint32_t orr_cells_bucket(const OrrCells *cells, uint32_t function)
{
    ORR_ASSERT(function < cells->def.function_count, "no function %u among %u", function,
               cells->def.function_count);
    return cells->bucket_of[function];
}
