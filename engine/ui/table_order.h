/* The order in which a table shows its rows. Main thread only. */
#pragma once

#include <orrery/ui.h>

enum { COLUMN_LIMIT = 32 };

typedef struct SortKey SortKey;

typedef struct TableOrder {
    bool sorted, descending;
    uint32_t column;
    bool stale;
    uint64_t revision;
    SortKey *keys; /* rising */
    uint32_t count, capacity;
    uint32_t selected;         /* as last seen, to scroll to a row that the caller selects */
    float needs[COLUMN_LIMIT]; /* the width of the widest text that each column has shown */
} TableOrder;

TableOrder *orr_table_order_create(const OrrTableDef *def);
void orr_table_order_destroy(TableOrder *order);

/* Sorts by that column, or turns the order round if it already does. */
void orr_table_order_choose(TableOrder *order, const OrrTableDef *def, uint32_t column);
/* A short table is sorted afresh unless `steady`, so that rows keep still under a held button. */
void orr_table_order_update(TableOrder *order, const OrrTableDef *def, bool steady);

uint32_t orr_table_order_row(const TableOrder *order, uint32_t place);
uint32_t orr_table_order_place(const TableOrder *order, uint32_t row);
