#include "game/client/widgets/trends.h"

#include "game/client/screens/economy/economy_view.h"

const char *const trend_names[] = {"money", "research", "people", "fuel", "colonies",
                                   "ships", "stock",    "mined",  "ore",  NULL};

UnitsFn *trend_units(Trend trend)
{
    return trend == TREND_MONEY                          ? units_money
           : trend == TREND_FUEL || trend >= TREND_STOCK ? units_tonnes
                                                         : units_number;
}

double trend_value(const Sample *sample, Trend trend, Good mineral)
{
    const int64_t values[] = {[TREND_MONEY] = sample->money,
                              [TREND_RESEARCH] = sample->research,
                              [TREND_PEOPLE] = sample->stock[GOOD_PEOPLE],
                              [TREND_FUEL] = sample->stock[GOOD_FUEL],
                              [TREND_COLONIES] = sample->colonies,
                              [TREND_SHIPS] = sample->ships,
                              [TREND_STOCK] = sample->stock[mineral],
                              [TREND_MINED] = sample->mined_t[mineral],
                              [TREND_ORE] = sample->ore_t[mineral]};
    return (double)values[trend];
}

/* `last` may be NULL. */
static OrrSeries line_of(Screen *screen, Trend trend, Good mineral, const Sample *samples,
                         uint32_t count, const Sample *last)
{
    uint32_t points = count + (last != NULL);
    double *x = orr_arena_alloc(&screen->scratch, 2 * points + 1, sizeof *x), *y = x + points;
    for (uint32_t i = 0; i < points; i++) {
        const Sample *sample = i < count ? &samples[i] : last;
        x[i] = economy_year(sample->date);
        y[i] = trend_value(sample, trend, mineral);
    }
    OrrSeries series = {.x = x, .y = y, .count = points};
    if (trend >= TREND_STOCK) {
        series.name = name_of_good(screen, mineral);
        series.colour = screen_good_colour(screen, mineral);
    }
    return series;
}

/* How many of them are dated before that. */
static uint32_t count_before(const Sample *samples, uint32_t count, OrrTime date)
{
    while (count > 0 && samples[count - 1].date >= date)
        count--;
    return count;
}

/* A forecast's samples lag while the clock runs, and its line then begins with the last past. */
static uint32_t first_ahead(const Screen *screen, const Forecast *forecast)
{
    return count_before(forecast->samples, forecast->sample_count, screen->snapshot->date + 1) - 1;
}

OrrSeries trend_past(Screen *screen, Trend trend, Good mineral, OrrTime since)
{
    const Snapshot *snapshot = screen->snapshot;
    const Forecast *forecast = screen_forecast(screen);
    const Sample *present = forecast ? &forecast->samples[first_ahead(screen, forecast)] : NULL;
    uint32_t first = count_before(snapshot->samples, snapshot->sample_count, since),
             end = count_before(snapshot->samples, snapshot->sample_count,
                                present ? present->date : ORR_NEVER);
    return line_of(screen, trend, mineral, snapshot->samples + first, end > first ? end - first : 0,
                   present);
}

OrrSeries trend_ahead(Screen *screen, Trend trend, Good mineral)
{
    const Forecast *forecast = screen_forecast(screen);
    uint32_t first = forecast ? first_ahead(screen, forecast) : 0;
    OrrSeries series = line_of(screen, trend, mineral, forecast ? forecast->samples + first : NULL,
                               forecast ? forecast->sample_count - first : 0, NULL);
    series.dashed = true;
    return series;
}

/* The projects that have been finished since the forecast was made are no longer in the queue. A
 * ship leaves it a day before its launch. */
const ProjectDate *trend_project(Screen *screen, const Colony *colony, QueueKind kind,
                                 uint32_t index)
{
    const Forecast *forecast = screen_forecast(screen);
    const ColonyForecast *dates = forecast ? forecast_colony(forecast, colony_place(colony)) : NULL;
    OrrTime passed = screen->snapshot->date + (kind == QUEUE_SHIPS ? ORR_DAY : 0);
    uint32_t skipped = 0;
    for (uint32_t i = 0; dates && i < dates->project_counts[kind]; i++) {
        const ProjectDate *project = &dates->projects[kind][i];
        if (project->done > passed && skipped++ == index)
            return project->item == colony->queues[kind].projects[index].item ? project : NULL;
    }
    return NULL;
}

DepositDate trend_deposit(Screen *screen, const Colony *colony, Good mineral, OrrTime *date)
{
    const Forecast *forecast = screen_forecast(screen);
    const ColonyForecast *dates = forecast ? forecast_colony(forecast, colony_place(colony)) : NULL;
    OrrTime now = screen->snapshot->date;
    bool is_foretold = dates && dates->deposits[mineral].ends > now;
    if (date)
        *date = is_foretold ? forecast->until : now;
    if (is_foretold)
        return dates->deposits[mineral];
    int64_t left_t =
        snapshot_site(screen->snapshot, colony_place(colony))->deposits[mineral].left_t;
    return (DepositDate){left_t, colony->mined_t[mineral],
                         forecast_run_out(now, left_t, colony->mined_t[mineral])};
}

const Prediction *trend_next(Screen *screen, EventKind kind)
{
    const Forecast *forecast = screen_forecast(screen);
    for (uint32_t i = 0; forecast && i < forecast->prediction_count; i++)
        if (forecast->predictions[i].event.kind == kind &&
            forecast->predictions[i].event.date > screen->snapshot->date)
            return &forecast->predictions[i];
    return NULL;
}
