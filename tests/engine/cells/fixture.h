/* Short ways to define a world. */
#pragma once

#include "support/test.h"

#include <orrery/cells.h>

#define BIT ORR_CELLS_BIT
#define WITH_FIELDS(table) .fields = (table), .field_count = ORR_COUNT(table)
#define WITH_TYPES(table) .types = (table), .type_count = ORR_COUNT(table)
#define WITH_FUNCTIONS(table) .functions = (table), .function_count = ORR_COUNT(table)
#define WORLD(...) must_create(&(OrrCellsDef){__VA_ARGS__})

static inline OrrCells *must_create(const OrrCellsDef *def)
{
    OrrError error = {""};
    OrrCells *cells = orr_cells_create(def, &error);
    ck_assert_msg(cells, "%s", error.message);
    return cells;
}
