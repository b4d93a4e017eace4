#include "game/rules/almanac.h"
#include "game/rules/sky_events.h"

#include <orrery/date.h>

#include <stdlib.h>

/* Every watch is brought this far on before the next stretch is begun, so the list grows in order.
 */
static const double STRETCH_S = 90.0 * ORR_DAY;
enum { SAMPLES_AT_ONCE = 200, SAMPLES_TO_REFINE = 40 };

/* One kind of event for one body, and its two latest samples. */
typedef struct SkyWatch {
    SkyKind kind;
    BodyId body;
    bool has_begun;
    SkySample older, newer;
} SkyWatch;

Almanac almanac_begin(AlmanacDef def)
{
    Almanac almanac = {def, .searched_s = def.from_s};
    uint32_t capacity = 0;
    for (BodyId body = 1; body < def.system->body_count; body++)
        for (SkyKind kind = 0; kind < SKY_KIND_COUNT; kind++) {
            if (!sky_event_is_possible(&def, kind, body))
                continue;
            almanac.watches =
                orr_grow(almanac.watches, &capacity, almanac.watch_count + 1, sizeof(SkyWatch));
            almanac.watches[almanac.watch_count++] = (SkyWatch){.kind = kind, .body = body};
            almanac.moon_count += kind == SKY_SOLAR_ECLIPSE;
        }
    return almanac;
}

void almanac_end(Almanac *almanac)
{
    free(almanac->events);
    free(almanac->watches);
    *almanac = (Almanac){0};
}

static SkySample measure(const Almanac *almanac, const SkyWatch *watch, double time_s)
{
    return sky_event_measure(&almanac->def, watch->kind, watch->body, time_s);
}

/* By golden sections, to a second. `best` is between the two times, and lower than at either. */
static double find_least(const Almanac *almanac, const SkyWatch *watch, double low_s,
                         SkySample best, double high_s)
{
    while (high_s - low_s > 1) {
        bool is_after = high_s - best.time_s > best.time_s - low_s;
        double far_s = is_after ? high_s : low_s;
        SkySample trial = measure(almanac, watch, best.time_s + 0.382 * (far_s - best.time_s));
        if (trial.value < best.value) {
            *(is_after ? &low_s : &high_s) = best.time_s;
            best = trial;
        } else {
            *(is_after ? &high_s : &low_s) = trial.time_s;
        }
    }
    return best.time_s;
}

/* Gives how many samples it took. */
static int step_watch(Almanac *almanac, SkyWatch *watch)
{
    const AlmanacDef *def = &almanac->def;
    if (!watch->has_begun) {
        watch->newer = measure(almanac, watch, def->from_s);
        watch->older = measure(almanac, watch, def->from_s - watch->newer.step_s);
        watch->has_begun = true;
        return 2;
    }
    SkySample before = watch->older, middle = watch->newer;
    watch->older = middle;
    watch->newer = measure(almanac, watch, middle.time_s + middle.step_s);
    if (!(middle.value < before.value && middle.value <= watch->newer.value))
        return 1;
    SkyEvent event = {watch->kind, .body = watch->body,
                      .time_s =
                          find_least(almanac, watch, before.time_s, middle, watch->newer.time_s)};
    if (event.time_s >= def->from_s && event.time_s < def->to_s &&
        sky_event_describe(def, &event)) {
        almanac->events =
            orr_grow(almanac->events, &almanac->capacity, almanac->found + 1, sizeof event);
        almanac->events[almanac->found++] = event;
    }
    return SAMPLES_TO_REFINE;
}

static int compare_events(const void *left, const void *right)
{
    const SkyEvent *a = left, *b = right;
    return (a->time_s > b->time_s) - (a->time_s < b->time_s);
}

/* Events that were found beyond the stretch wait, after `count`, for their turn. */
static void finish_stretch(Almanac *almanac, double end_s)
{
    if (almanac->found > almanac->count)
        qsort(almanac->events + almanac->count, almanac->found - almanac->count, sizeof(SkyEvent),
              compare_events);
    while (almanac->count < almanac->found && almanac->events[almanac->count].time_s < end_s)
        almanac->count++;
    almanac->searched_s = end_s;
    almanac->next_watch = 0;
}

bool almanac_continue(Almanac *almanac)
{
    for (int samples = 0; samples < SAMPLES_AT_ONCE; samples++) {
        if (almanac->searched_s >= almanac->def.to_s || almanac->found >= ALMANAC_EVENT_LIMIT)
            return false;
        double end_s = fmin(almanac->searched_s + STRETCH_S, almanac->def.to_s);
        SkyWatch *watch = almanac->next_watch < almanac->watch_count
                              ? &almanac->watches[almanac->next_watch]
                              : NULL;
        if (!watch)
            finish_stretch(almanac, end_s);
        else if (watch->has_begun && !(watch->older.time_s < end_s))
            almanac->next_watch++;
        else
            samples += step_watch(almanac, watch);
    }
    return true;
}
