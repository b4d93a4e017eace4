#include "game/sim/ahead/ahead.h"

#include "game/sim/ahead/watch.h"
#include "game/sim/core/restore.h"
#include "game/sim/empires/empires.h"

#include <stdlib.h>

/* The log is read well before it could fill, and drop its oldest lines. */
enum { READING_DAYS = 30 };

struct Ahead {
    Sim *sim; /* until the end */
    EmpireId viewer;
    Forecast forecast;
    Predictions list;
    ColonyForecast *colonies;
    ColonyWatch *watches;
    OrrTime *researched;
    FleetId *ordered; /* those with orders that no governor gave */
    uint32_t ordered_count;
    Name *left_out;
    uint32_t left_out_capacity;
    OrrArena arena;
};

static void take_sample(OrrSystem *shared, void *context)
{
    (void)context;
    OrrComponents all = orr_system_components(shared, HAS_SAMPLE);
    if (all.count == 0 || ((const Sample *)all.items)[all.count - 1].date < orr_system_date(shared))
        history_sample(shared);
}

static void watch_colonies(Ahead *ahead, const Snapshot *snapshot)
{
    uint32_t count = ahead->forecast.colony_count = snapshot->colony_count;
    ahead->forecast.colonies = ahead->colonies =
        orr_arena_alloc(&ahead->arena, count, sizeof *ahead->colonies);
    ahead->watches = orr_arena_alloc(&ahead->arena, count, sizeof *ahead->watches);
    for (uint32_t i = 0; i < count; i++)
        ahead->colonies[i].place = colony_place(&snapshot->colonies[i]);
    qsort(ahead->colonies, count, sizeof *ahead->colonies, forecast_compare_colonies);
    for (uint32_t i = 0; i < count; i++)
        ahead->watches[i] =
            watch_begin(ahead->sim, &ahead->colonies[i], &ahead->list, &ahead->arena);
}

static void list_ordered_fleets(Ahead *ahead, const Snapshot *snapshot)
{
    ahead->ordered = orr_arena_alloc(&ahead->arena, snapshot->fleet_count, sizeof *ahead->ordered);
    for (const Fleet *fleet = snapshot->fleets; fleet < snapshot->fleets + snapshot->fleet_count;
         fleet++)
        if (fleet->order_count > 0 && !fleet->orders[fleet->order_count - 1].governed)
            ahead->ordered[ahead->ordered_count++] = fleet->id;
}

Ahead *ahead_begin(const AheadDef *def, OrrError *error)
{
    const Snapshot *snapshot = def->snapshot;
    Sim *sim = sim_restore(snapshot, def->extension, def->settings, error);
    if (!sim)
        return NULL;
    Ahead *ahead = orr_alloc(1, sizeof *ahead);
    *ahead = (Ahead){sim, snapshot->empire.id,
                     .forecast = {.from = snapshot->date, .until = snapshot->date + def->span}};
    ahead->forecast.researched = ahead->researched =
        orr_arena_alloc(&ahead->arena, sim->rules->tech_count, sizeof *ahead->researched);
    for (uint32_t i = 0; i < sim->rules->tech_count; i++)
        ahead->researched[i] = ORR_NEVER;
    watch_colonies(ahead, snapshot);
    list_ordered_fleets(ahead, snapshot);
    orr_pulse_edit_all(sim->pulse, take_sample, NULL);
    return ahead;
}

void ahead_destroy(Ahead *ahead)
{
    if (!ahead)
        return;
    sim_destroy(ahead->sim);
    free(ahead->list.items);
    free(ahead->left_out);
    orr_arena_release(&ahead->arena);
    free(ahead);
}

static bool has_own_orders(const Ahead *ahead, FleetId fleet)
{
    for (uint32_t i = 0; i < ahead->ordered_count; i++)
        if (ahead->ordered[i] == fleet)
            return true;
    return false;
}

/* A governor sees to its own fleets' failures, and nothing is foretold of other empires. */
static bool is_worth_a_line(const Ahead *ahead, const Event *event)
{
    const EventDef *def = event_def(event->kind);
    return def->foretold && (!def->is_public || event->empire == ahead->viewer) &&
           (event->kind != EVENT_ORDER_FAILED || has_own_orders(ahead, event->fleet));
}

static bool read_line(void *context, const Event *event)
{
    Ahead *ahead = context;
    Forecast *forecast = &ahead->forecast;
    if (event->kind == EVENT_RESEARCHED)
        ahead->researched[event->item] = event->date;
    if (event->kind == EVENT_ORE_EXHAUSTED) {
        const ColonyForecast *colony = forecast_colony(forecast, event->place);
        if (colony)
            colony->deposits[event->item].ends = event->date;
    }
    if (event->kind == EVENT_SCRIPT_FAULT) {
        ahead->left_out = orr_grow(ahead->left_out, &ahead->left_out_capacity,
                                   forecast->left_out_count + 1, sizeof *ahead->left_out);
        ahead->left_out[forecast->left_out_count++] = event->name;
    }
    if (is_worth_a_line(ahead, event))
        predictions_count(&ahead->list, event_def(event->kind)->foretold, event);
    return true;
}

static void keep_samples(Ahead *ahead)
{
    OrrPulse *pulse = ahead->sim->pulse;
    orr_pulse_edit_all(pulse, take_sample, NULL);
    OrrComponents all = orr_system_components(orr_pulse_system(pulse, ORR_SHARED), HAS_SAMPLE);
    Sample *samples = orr_arena_alloc(&ahead->arena, all.count, sizeof *samples);
    for (uint32_t i = 0; i < all.count; i++) {
        samples[i] = ((const Sample *)all.items)[i];
        orr_fields_detach(component_fields[HAS_SAMPLE], &samples[i], &ahead->arena);
    }
    ahead->forecast.samples = samples;
    ahead->forecast.sample_count = all.count;
}

static void finish(Ahead *ahead)
{
    sim_send_events(ahead->sim, ahead->viewer, read_line, ahead);
    for (uint32_t i = 0; i < ahead->forecast.colony_count; i++)
        watch_end(ahead->sim, ahead->viewer, &ahead->watches[i], &ahead->list);
    keep_samples(ahead);
    predictions_finish(&ahead->list);
    ahead->forecast.predictions = ahead->list.items;
    ahead->forecast.prediction_count = ahead->list.count;
    ahead->forecast.left_out = ahead->left_out;
    sim_destroy(ahead->sim);
    ahead->sim = NULL;
}

static void run_day(Ahead *ahead)
{
    Sim *sim = ahead->sim;
    OrrTime day = orr_pulse_date(sim->pulse) / ORR_DAY + 1;
    OrrTime end = smaller(day * ORR_DAY, ahead->forecast.until);
    while (orr_pulse_date(sim->pulse) < end)
        orr_pulse_advance(sim->pulse, end);
    for (uint32_t i = 0; end == day * ORR_DAY && i < ahead->forecast.colony_count; i++)
        watch_day(sim, ahead->viewer, &ahead->watches[i], &ahead->list);
    if (end == ahead->forecast.until)
        finish(ahead);
    else if (day % READING_DAYS == 0)
        sim_send_events(sim, ahead->viewer, read_line, ahead);
}

const Forecast *ahead_run(Ahead *ahead, int64_t slice_ns)
{
    int64_t began_ns = orr_clock_now_ns(NULL);
    while (ahead->sim) {
        run_day(ahead);
        if (orr_clock_now_ns(NULL) - began_ns >= slice_ns)
            break;
    }
    return ahead->sim ? NULL : &ahead->forecast;
}
