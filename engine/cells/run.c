/* A run: iterations until something ends them, at the pace asked for. */
#include "engine/cells/world.h"

#include <math.h>
#include <stdlib.h>

double orr_cells_measure(const OrrCells *cells, const OrrCellsMeasure *measure)
{
    ASSERT_IDLE(cells);
    uint32_t field = measure->field;
    ORR_ASSERT(has(value_fields(cells) | cells->of_kind[ORR_CELL_VARIABLE], field),
               "field %u is neither a value nor a variable", field);
    uint64_t types = or_all(measure->types);
    if (field_size(cells, field) == sizeof(double) && !(cells->types_used & ~types))
        return orr_statistic(measure->statistic, measure->fraction, cells->columns[field].results,
                             cells->count);

    double *numbers = orr_alloc(cells->count, sizeof *numbers);
    size_t count = 0;
    for (uint32_t cell = 0; cell < cells->count; cell++)
        if (has(types, cells->types[cell]))
            numbers[count++] = orr_cells_result(cells, cell, field);
    double statistic = orr_statistic(measure->statistic, measure->fraction, numbers, count);
    free(numbers);
    return statistic;
}

void orr_cells_interrupt(OrrCells *cells)
{
    atomic_store(&cells->interrupted, true);
}

/* Gives true, with the reason in the outcome, if the iteration just done was the last. */
static bool has_ended(OrrCells *cells, const OrrCellsRunDef *def, OrrCellsOutcome *outcome)
{
    /* Taken even if the run ends for another reason, so that it cannot cut the next one short. */
    bool interrupted = def->interruptible && atomic_exchange(&cells->interrupted, false);
    const OrrCellsCondition *until = def->until;
    double statistic = outcome->statistic;
    if (until && (statistic >= until->low && statistic <= until->high) != until->outside)
        outcome->end = ORR_CELLS_END_CONDITION;
    else if (outcome->iterations == def->iterations)
        outcome->end = ORR_CELLS_END_ITERATIONS;
    else if (interrupted)
        outcome->end = ORR_CELLS_END_INTERRUPTED;
    else
        return false;
    return true;
}

/* Sleeps until the next iteration is due, and gives that time. Counting a period from when the last
 * was due keeps late wake-ups from adding up; the time lost in a stall is not made good. */
static int64_t wait_for_next(const OrrCellsRunDef *def, int64_t due_ns)
{
    if (def->gap_ns)
        orr_clock_sleep_ns(&def->clock, def->gap_ns);
    if (!def->period_ns)
        return 0;
    int64_t spent_ns = orr_clock_now_ns(&def->clock) - due_ns;
    if (spent_ns < def->period_ns)
        orr_clock_sleep_ns(&def->clock, def->period_ns - spent_ns);
    int64_t now_ns = orr_clock_now_ns(&def->clock);
    bool stalled = now_ns - due_ns - def->period_ns > def->period_ns / 2;
    return stalled ? now_ns : due_ns + def->period_ns;
}

static bool iterate_and_measure(OrrCells *cells, const OrrCellsRunDef *def,
                                OrrCellsOutcome *outcome, OrrError *error)
{
    int64_t start_ns = def->period_ns ? orr_clock_now_ns(&def->clock) : 0;
    orr_cells_iterate(cells);
    unsigned long long number = ++outcome->iterations;
    if (def->until) {
        outcome->statistic = orr_cells_measure(cells, &def->until->measure);
        if (isnan(outcome->statistic))
            return orr_fail(error, "after iteration %llu the statistic of \"%s\" is not a number",
                            number, cells->def.fields[def->until->measure.field].name);
    }
    int64_t took_ns = def->period_ns ? orr_clock_now_ns(&def->clock) - start_ns : 0;
    if (took_ns > def->period_ns)
        return orr_fail(error, "iteration %llu overran: it took %lld ns of a period of %lld ns",
                        number, (long long)took_ns, (long long)def->period_ns);
    return true;
}

bool orr_cells_run(OrrCells *cells, const OrrCellsRunDef *def, OrrCellsOutcome *outcome,
                   OrrError *error)
{
    ORR_ASSERT(def->iterations || def->until || def->interruptible, "nothing would end this run");
    ORR_ASSERT(!def->until || def->until->low <= def->until->high, "the interval is empty");
    ORR_ASSERT(def->gap_ns >= 0 && def->period_ns >= 0 && !(def->gap_ns && def->period_ns),
               "a run is paced by a gap or by a period, and neither is negative");
    OrrCellsOutcome progress = {.end = ORR_CELLS_END_FAILED};
    int64_t due_ns = def->period_ns ? orr_clock_now_ns(&def->clock) : 0;
    while (iterate_and_measure(cells, def, &progress, error) && !has_ended(cells, def, &progress))
        due_ns = wait_for_next(def, due_ns);
    if (outcome)
        *outcome = progress;
    return progress.end != ORR_CELLS_END_FAILED;
}
