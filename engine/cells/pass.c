/* What a function may see and write while it runs, on any thread. The buckets are only as good as
 * the declarations, so those are checked here at each use. */
#include "engine/cells/world.h"

#include <string.h>

/* A lazy value that is not yet known has every bit set, which is a NaN. */
#define UNKNOWN_BITS UINT64_MAX

_Noreturn static void refuse(const OrrCellsPass *pass, const char *function, uint32_t field)
{
    static const char *const kinds[] = {"value", "byte", "variable", "lazy value"};
    const OrrCellsDef *def = &pass->cells->def;
    if (field >= def->field_count)
        orr_abort(function, "\"%s\" asks for field %u of %u", pass->name, field, def->field_count);
    orr_abort(function,
              "\"%s\" has not declared this use of the %s \"%s\", or it is of the wrong kind",
              pass->name, kinds[def->fields[field].kind], def->fields[field].name);
}

const double *orr_cells_read(const OrrCellsPass *pass, uint32_t field)
{
    if (!has(pass->readable & ~pass->cells->of_kind[ORR_CELL_BYTE], field))
        refuse(pass, __func__, field);
    return pass->cells->columns[field].values;
}

double *orr_cells_write(const OrrCellsPass *pass, uint32_t field)
{
    if (!has(pass->writable & ~pass->cells->of_kind[ORR_CELL_BYTE], field))
        refuse(pass, __func__, field);
    return pass->cells->columns[field].results;
}

const uint8_t *orr_cells_read_bytes(const OrrCellsPass *pass, uint32_t field)
{
    if (!has(pass->cells->of_kind[ORR_CELL_BYTE], field))
        refuse(pass, __func__, field);
    return pass->cells->columns[field].values;
}

uint8_t *orr_cells_write_bytes(const OrrCellsPass *pass, uint32_t field)
{
    if (!has(pass->writable & pass->cells->of_kind[ORR_CELL_BYTE], field))
        refuse(pass, __func__, field);
    return pass->cells->columns[field].results;
}

/* It depends only on what stands still during an iteration, so threads that race store the same
 * bits, and none has to wait for another. */
double orr_cells_lazy(const OrrCellsPass *pass, uint32_t field, uint32_t cell)
{
    const OrrCells *cells = pass->cells;
    if (!has(pass->lazies, field))
        refuse(pass, __func__, field);
    ASSERT_CELL(cells, cell);
    _Atomic uint64_t *kept = (_Atomic uint64_t *)cells->columns[field].values + cell;
    uint64_t bits = atomic_load_explicit(kept, memory_order_relaxed);
    double number;
    if (bits != UNKNOWN_BITS) {
        memcpy(&number, &bits, sizeof number);
        return number;
    }
    const OrrCellField *lazy = &cells->def.fields[field];
    OrrCellsPass inner = {cells, lazy->name, value_fields(cells), 0,
                          pass->lazies & all_below(field)};
    number = lazy->compute(&inner, cell);
    memcpy(&bits, &number, sizeof bits);
    atomic_store_explicit(kept, bits, memory_order_relaxed);
    return number;
}

uint32_t orr_cells_type(const OrrCellsPass *pass, uint32_t cell)
{
    ASSERT_CELL(pass->cells, cell);
    return pass->cells->types[cell];
}

OrrCellGrid orr_cells_grid(const OrrCellsPass *pass)
{
    return pass->cells->def.grid;
}

void *orr_cells_context(const OrrCellsPass *pass)
{
    return pass->cells->def.context;
}
