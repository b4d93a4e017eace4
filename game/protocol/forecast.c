/* Looking things up in a forecast. */
#include "game/protocol/forecast.h"

#include <stdlib.h>

#define FURTHEST_YEARS 5000.0

int forecast_compare_colonies(const void *one, const void *other)
{
    Place a = ((const ColonyForecast *)one)->place, b = ((const ColonyForecast *)other)->place;
    return a.system != b.system ? (a.system > b.system) - (a.system < b.system)
                                : (a.index > b.index) - (a.index < b.index);
}

const ColonyForecast *forecast_colony(const Forecast *forecast, Place place)
{
    if (place.kind != PLACE_BODY || forecast->colony_count == 0)
        return NULL;
    return bsearch(&(ColonyForecast){.place = place}, forecast->colonies, forecast->colony_count,
                   sizeof *forecast->colonies, forecast_compare_colonies);
}

OrrTime forecast_after_years(OrrTime now, double years)
{
    return years > FURTHEST_YEARS
               ? ORR_NEVER
               : now + (OrrTime)ceil(years * (double)ORR_YEAR / (double)ORR_DAY) * ORR_DAY;
}

OrrTime forecast_run_out(OrrTime now, int64_t left_t, int64_t mined_t)
{
    return mined_t > 0 ? forecast_after_years(now, (double)left_t / (double)mined_t) : ORR_NEVER;
}
