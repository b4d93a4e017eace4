#include "game/sim/ahead/predictions.h"

#include <stdlib.h>
#include <string.h>

/* A queue that waits a few days for its mines is not worth a line. */
enum { SHORTEST_STALL_DAYS = 15 };

Prediction *predictions_add(Predictions *list, Foretold group, const Event *event)
{
    list->items = orr_grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    list->items[list->count] = (Prediction){*event, group, event->date, 1};
    return &list->items[list->count++];
}

static bool is_the_same(const Event *a, const Event *b)
{
    return a->kind == b->kind && place_equal(a->place, b->place) && a->item == b->item &&
           a->reason == b->reason && a->fleet == b->fleet && a->empire == b->empire &&
           a->routine == b->routine && strcmp(a->key, b->key) == 0;
}

Prediction *predictions_count(Predictions *list, Foretold group, const Event *event)
{
    for (uint32_t i = list->count; i-- > 0;) {
        Prediction *line = &list->items[i];
        if (is_the_same(&line->event, event)) {
            line->times++;
            line->until = event->date;
            return line;
        }
    }
    return predictions_add(list, group, event);
}

static int compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

/* qsort is not stable, so lines of one instant are ordered by what they say. */
static int compare_lines(const void *one, const void *other)
{
    const Prediction *first = one, *second = other;
    const Event *a = &first->event, *b = &second->event;
    const int orders[] = {compare(a->date, b->date),
                          compare(first->group, second->group),
                          compare(a->kind, b->kind),
                          compare(a->place.system, b->place.system),
                          compare(a->place.index, b->place.index),
                          compare(a->item, b->item),
                          compare(a->reason, b->reason),
                          compare(a->fleet, b->fleet),
                          compare(a->routine, b->routine),
                          strcmp(a->key, b->key)};
    for (size_t i = 0; i < ORR_COUNT(orders); i++)
        if (orders[i])
            return orders[i];
    return 0;
}

void predictions_finish(Predictions *list)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        const Prediction *line = &list->items[i];
        if (line->event.kind != EVENT_STALLED || line->until == ORR_NEVER ||
            line->times >= SHORTEST_STALL_DAYS)
            list->items[kept++] = *line;
    }
    list->count = kept;
    if (kept > 1)
        qsort(list->items, kept, sizeof *list->items, compare_lines);
}
