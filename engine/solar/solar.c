/* The year: the order of its crossings, and the list that Mars draws. Main thread only. */
#include "engine/solar/state.h"

#include <stdlib.h>

/* 11 x 7 x 4: every crossing falls on a whole phase, and two meet only on the last. */
enum { PHASES = 308, USUAL_QUEUE_CAPACITY = 64 };

OrrSolar *orr_solar_create(const OrrSolarDef *def)
{
    static const uint32_t crossings_a_year[ORR_PLANET_COUNT] = {11, 7, 4, 1};
    OrrSolar *solar = orr_alloc(1, sizeof *solar);
    solar->def = *def;
    solar->main_thread = orr_solar_this_thread();
    if (def->queue_capacity == 0)
        solar->def.queue_capacity = USUAL_QUEUE_CAPACITY;
    for (OrrPlanet planet = 0; planet < ORR_PLANET_COUNT; planet++) {
        solar->planets[planet].crossings_a_year = crossings_a_year[planet];
        if (planet != ORR_MARS)
            solar->planets[planet].queue =
                orr_alloc((size_t)solar->def.queue_capacity + 1, sizeof(Appointment));
    }
    solar->pace.year_ns = orr_solar_refresh_ns(solar);
    return solar;
}

void orr_solar_destroy(OrrSolar *solar)
{
    if (!solar)
        return;
    ORR_ASSERT(!solar->in_year,
               "the loop is running: stop it, and destroy it once it has returned");
    orr_solar_abandon_tasks(solar);
    for (OrrPlanet planet = 0; planet < ORR_PLANET_COUNT; planet++)
        free(solar->planets[planet].queue);
    free(solar->objects);
    free(solar);
}

void orr_solar_add_object(OrrSolar *solar, OrrRenderFn *render, void *object)
{
    ORR_ASSERT(render, "an object needs a render function");
    solar->objects =
        orr_grow(solar->objects, &solar->object_capacity, solar->object_count + 1, sizeof(Drawn));
    solar->objects[solar->object_count++] = (Drawn){render, object};
    solar->planets[ORR_MARS].queued++;
}

bool orr_solar_remove_object(OrrSolar *solar, OrrRenderFn *render, const void *object)
{
    for (uint32_t i = 0; render && i < solar->object_count; i++) {
        if (solar->objects[i].render == render && solar->objects[i].object == object) {
            solar->objects[i].render = NULL;
            solar->planets[ORR_MARS].queued--;
            return true;
        }
    }
    return false;
}

/* A render function may add and remove objects; one that it adds is first drawn next time. */
static void draw_world(OrrSolar *solar)
{
    ORR_ASSERT(!solar->drawing, "a render function cannot redraw the world");
    uint32_t count = 0;
    for (uint32_t i = 0; i < solar->object_count; i++)
        if (solar->objects[i].render)
            solar->objects[count++] = solar->objects[i];
    solar->object_count = count;

    solar->drawing = true;
    for (uint32_t i = 0; i < count; i++)
        if (solar->objects[i].render)
            solar->objects[i].render(solar->objects[i].object);
    solar->drawing = false;
}

void orr_solar_redraw(OrrSolar *solar)
{
    draw_world(solar);
    if (solar->def.present)
        solar->def.present(solar->def.context);
}

void orr_solar_open_year(OrrSolar *solar)
{
    ORR_ASSERT(!solar->in_year, "the loop is running already");
    solar->in_year = true;
    solar->stopping = false;
    orr_solar_begin_year(solar);
    for (uint32_t phase = 1; phase <= PHASES; phase++) {
        for (OrrPlanet planet = 0; planet < ORR_PLANET_COUNT; planet++) {
            if (phase * solar->planets[planet].crossings_a_year % PHASES != 0)
                continue;
            solar->stats.crossings[planet]++;
            if (planet == ORR_MARS)
                draw_world(solar);
            else if (orr_solar_serve(solar, &solar->planets[planet]))
                solar->stats.interrupts[planet]++;
        }
    }
}

void orr_solar_close_year(OrrSolar *solar)
{
    solar->stats.frames++;
    orr_solar_end_year(solar);
    solar->in_year = false;
}

void orr_solar_run_year(OrrSolar *solar)
{
    orr_solar_open_year(solar);
    orr_solar_close_year(solar);
}

void orr_solar_start(OrrSolar *solar)
{
    solar->pace.continues = false;
    do
        orr_solar_run_year(solar);
    while (!solar->stopping);
}

void orr_solar_stop(OrrSolar *solar)
{
    solar->stopping = true;
}
