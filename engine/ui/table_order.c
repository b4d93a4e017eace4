/* Sorts a table's rows. Each row is asked once for its key, so a comparison calls nothing of the
 * caller's; and a long table that grows, as a log does, merges only its new rows in. Main thread.
 */
#include "engine/ui/table_order.h"

#include <orrery/text.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SHORT_TABLE = 512, KEY_TEXT_SIZE = 52 };

struct SortKey {
    double number;
    uint32_t row;
    unsigned char text[KEY_TEXT_SIZE];
};

/* Without case or accents, and each run of figures led by its length, so that memcmp puts 9
 * before 10. */
static void write_key_text(unsigned char key[KEY_TEXT_SIZE], const char *text)
{
    char folded[KEY_TEXT_SIZE + 16];
    text = orr_text_fold(folded, sizeof folded, text, ORR_FOLD_CASE_AND_ACCENTS);
    for (size_t at = 0; *text && at < KEY_TEXT_SIZE;) {
        size_t figures = strspn(text, "0123456789");
        if (figures == 0) {
            key[at++] = (unsigned char)*text++;
            continue;
        }
        key[at++] = (unsigned char)('0' + (figures < 15 ? figures : 15));
        for (; figures > 0 && at < KEY_TEXT_SIZE; figures--)
            key[at++] = (unsigned char)*text++;
    }
}

static SortKey read_key(const OrrTableDef *def, uint32_t row, uint32_t column)
{
    OrrTableCell cell = {
        .row = row, .column = column, .number_only = def->columns[column].kind != ORR_COLUMN_TEXT};
    def->cell(def->context, &cell);
    SortKey key = {.row = row};
    if (cell.number_only)
        key.number = isnan(cell.number) ? -INFINITY : cell.number;
    else
        write_key_text(key.text, cell.text);
    return key;
}

static int compare_keys(const void *first, const void *second)
{
    const SortKey *a = first, *b = second;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    int text = memcmp(a->text, b->text, KEY_TEXT_SIZE);
    return text ? text : (a->row > b->row) - (a->row < b->row);
}

static void add_rows(TableOrder *order, const OrrTableDef *def)
{
    uint32_t old = order->count, added = def->row_count - old;
    SortKey *fresh = orr_alloc(added, sizeof *fresh);
    for (uint32_t i = 0; i < added; i++)
        fresh[i] = read_key(def, old + i, order->column);
    qsort(fresh, added, sizeof *fresh, compare_keys);
    order->keys = orr_grow(order->keys, &order->capacity, def->row_count, sizeof(SortKey));
    for (uint32_t to = def->row_count; added > 0;) {
        bool older = old > 0 && compare_keys(&order->keys[old - 1], &fresh[added - 1]) > 0;
        order->keys[--to] = older ? order->keys[--old] : fresh[--added];
    }
    free(fresh);
    order->count = def->row_count;
}

TableOrder *orr_table_order_create(const OrrTableDef *def)
{
    TableOrder *order = orr_alloc(1, sizeof *order);
    order->sorted = def->sorted;
    order->descending = def->descending;
    order->column = def->sort_column;
    order->selected = ORR_UI_NONE;
    return order;
}

void orr_table_order_destroy(TableOrder *order)
{
    if (order)
        free(order->keys);
    free(order);
}

void orr_table_order_choose(TableOrder *order, const OrrTableDef *def, uint32_t column)
{
    if (order->sorted && order->column == column) {
        order->descending = !order->descending;
        return;
    }
    order->sorted = order->stale = true;
    order->column = column;
    order->descending = def->columns[column].kind == ORR_COLUMN_NUMBER;
}

void orr_table_order_update(TableOrder *order, const OrrTableDef *def, bool steady)
{
    order->sorted &= order->column < def->column_count;
    if (!order->sorted) {
        order->count = def->row_count;
        return;
    }
    if (order->stale || order->revision != def->revision || def->row_count < order->count ||
        (def->row_count <= SHORT_TABLE && !steady))
        order->count = 0;
    order->stale = false;
    order->revision = def->revision;
    if (order->count < def->row_count)
        add_rows(order, def);
}

static uint32_t turned(const TableOrder *order, uint32_t place)
{
    return order->descending ? order->count - 1 - place : place;
}

uint32_t orr_table_order_row(const TableOrder *order, uint32_t place)
{
    return order->sorted ? order->keys[turned(order, place)].row : turned(order, place);
}

uint32_t orr_table_order_place(const TableOrder *order, uint32_t row)
{
    uint32_t place = order->sorted ? 0 : row;
    while (order->sorted && order->keys[place].row != row)
        place++;
    return turned(order, place);
}
