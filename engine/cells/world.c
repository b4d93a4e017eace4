/* A world's cells and their storage, as the owner sees them between runs. */
#include "engine/cells/world.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 64, LINE_BYTES = 64 };

/* The spare lines keep arrays whose size is a power of two from falling on the same cache sets. */
static size_t array_bytes(uint32_t capacity, size_t size)
{
    size_t lines = (capacity * size + LINE_BYTES - 1) / LINE_BYTES;
    return (lines + (lines >= 64 ? 5 : 0)) * LINE_BYTES;
}

static void *move_array(unsigned char **next, const OrrCells *cells, const void *old, size_t size)
{
    void *array = *next;
    if (cells->count > 0)
        memcpy(array, old, cells->count * size);
    *next += array_bytes(cells->capacity, size);
    return array;
}

/* Everything lies in one block, so that a small world costs few allocations. */
static void reserve(OrrCells *cells, uint32_t capacity)
{
    size_t bytes = array_bytes(capacity, 1);
    for (uint32_t field = 0; field < cells->def.field_count; field++)
        bytes += array_bytes(capacity, field_size(cells, field)) *
                 (has(value_fields(cells), field) ? 2 : 1);
    unsigned char *storage = orr_alloc(bytes, 1), *next = storage;
    cells->capacity = capacity;
    cells->types = move_array(&next, cells, cells->types, 1);
    for (uint32_t field = 0; field < cells->def.field_count; field++) {
        Column *column = &cells->columns[field];
        size_t size = field_size(cells, field);
        column->values = move_array(&next, cells, column->values, size);
        column->results = has(value_fields(cells), field)
                              ? move_array(&next, cells, column->results, size)
                              : column->values;
    }
    free(cells->storage);
    cells->storage = storage;
}

double orr_cells_round(double number, double low, double high)
{
    if (isnan(number))
        return 0;
    return number < low ? low : number > high ? high : round(number);
}

static void store(const OrrCells *cells, void *array, uint32_t field, uint32_t cell, double number)
{
    if (has(cells->of_kind[ORR_CELL_BYTE], field))
        ((uint8_t *)array)[cell] = (uint8_t)orr_cells_round(number, 0, UINT8_MAX);
    else
        ((double *)array)[cell] = number;
}

static double load(const OrrCells *cells, const void *array, uint32_t field, uint32_t cell)
{
    if (has(cells->of_kind[ORR_CELL_BYTE], field))
        return ((const uint8_t *)array)[cell];
    return ((const double *)array)[cell];
}

OrrCells *orr_cells_create(const OrrCellsDef *def, OrrError *error)
{
    static const OrrCellType only_type = {.name = "cell"};
    ORR_ASSERT((def->fields || !def->field_count) && (def->types || !def->type_count) &&
                   (def->functions || !def->function_count),
               "a table has a count but no items");
    if (!orr_cells_check_sizes(def, error))
        return NULL;
    OrrCells *cells = orr_alloc(1, sizeof *cells + def->field_count * sizeof(Column));
    cells->def = *def;
    if (def->type_count == 0) {
        cells->def.types = &only_type;
        cells->def.type_count = 1;
    }
    if (!orr_cells_plan(cells, error)) {
        free(cells);
        return NULL;
    }
    uint32_t count = grid_cell_count(cells);
    reserve(cells, count ? count : FIRST_CAPACITY);
    cells->count = count;
    /* New storage is zero, which is right for every cell of a grid if type 0 has no defaults. */
    for (uint32_t cell = 0; cell < count && (cell == 0 || cells->def.types[0].defaults); cell++)
        orr_cells_set_type(cells, cell, 0);
    return cells;
}

void orr_cells_destroy(OrrCells *cells)
{
    if (!cells)
        return;
    ASSERT_IDLE(cells);
    orr_cells_release_neighbours(&cells->neighbours);
    orr_cells_release_positions(&cells->positions);
    free(cells->storage);
    free(cells);
}

uint32_t orr_cells_add(OrrCells *cells, uint32_t type)
{
    ASSERT_IDLE(cells);
    if (cells->count == cells->capacity) {
        ORR_ASSERT(cells->capacity < UINT32_MAX / 2, "too many cells");
        reserve(cells, cells->capacity * 2);
    }
    uint32_t cell = cells->count++;
    cells->neighbours.stale = true;
    orr_cells_set_type(cells, cell, type);
    return cell;
}

uint32_t orr_cells_count(const OrrCells *cells)
{
    return cells->count;
}

void orr_cells_set_type(OrrCells *cells, uint32_t cell, uint32_t type)
{
    ASSERT_IDLE(cells);
    ASSERT_CELL(cells, cell);
    ORR_ASSERT(type < cells->def.type_count, "no type %u among %u", type, cells->def.type_count);
    cells->types[cell] = (uint8_t)type;
    cells->types_used |= ORR_CELLS_BIT(type);
    cells->positions.stale = true;
    const double *defaults = cells->def.types[type].defaults;
    for (uint32_t field = 0; field < cells->def.field_count; field++) {
        double number = defaults && has(value_fields(cells), field) ? defaults[field] : 0;
        store(cells, cells->columns[field].values, field, cell, number);
        store(cells, cells->columns[field].results, field, cell, number);
    }
}

void orr_cells_set(OrrCells *cells, uint32_t cell, uint32_t field, double number)
{
    ASSERT_IDLE(cells);
    ASSERT_CELL(cells, cell);
    ORR_ASSERT(has(value_fields(cells), field), "field %u is not a value", field);
    store(cells, cells->columns[field].results, field, cell, number);
    cells->unsettled |= ORR_CELLS_BIT(field);
}

void orr_cells_clear_results(OrrCells *cells)
{
    ASSERT_IDLE(cells);
    for (; cells->unsettled; cells->unsettled &= cells->unsettled - 1) {
        uint32_t field = lowest(cells->unsettled);
        Column column = cells->columns[field];
        memcpy(column.results, column.values, cells->count * field_size(cells, field));
    }
}

double orr_cells_value(const OrrCells *cells, uint32_t cell, uint32_t field)
{
    ASSERT_IDLE(cells);
    ASSERT_CELL(cells, cell);
    ORR_ASSERT(has(value_fields(cells), field), "field %u is not a value", field);
    return load(cells, cells->columns[field].values, field, cell);
}

double orr_cells_result(const OrrCells *cells, uint32_t cell, uint32_t field)
{
    ASSERT_IDLE(cells);
    ASSERT_CELL(cells, cell);
    ORR_ASSERT(has(value_fields(cells) | cells->of_kind[ORR_CELL_VARIABLE], field),
               "field %u is neither a value nor a variable", field);
    return load(cells, cells->columns[field].results, field, cell);
}
