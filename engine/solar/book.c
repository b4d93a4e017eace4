/* The queues of the three inner planets. They are short, so each is an array in order. A booking's
 * handle is its planet and a serial number. Main thread only. */
#include "engine/solar/state.h"

#include <math.h>
#include <string.h>

static void set_due(const OrrSolar *solar, Appointment *appointment, uint32_t cycles)
{
    appointment->due_cycle = solar->planets[appointment->def.planet].cycle + cycles;
    if (appointment->def.keeps_time)
        appointment->due_ns = orr_clock_now_ns(&solar->def.clock) +
                              (int64_t)fmin(cycles * appointment->cycle_ns, (double)INT64_MAX / 4);
}

OrrBooking orr_solar_enqueue(OrrSolar *solar, const OrrBookingDef *def)
{
    if (++solar->last_serial == 0)
        solar->last_serial = 1;
    Appointment appointment = {.def = *def, .serial = solar->last_serial};
    if (def->keeps_time)
        appointment.cycle_ns = 1e9 / orr_solar_cycles_per_second(solar, def->planet);
    set_due(solar, &appointment, def->after_cycles);
    Planet *planet = &solar->planets[def->planet];
    planet->queue[planet->queued++] = appointment;
    return (OrrBooking){def->planet, appointment.serial};
}

bool orr_solar_book(OrrSolar *solar, const OrrBookingDef *def, OrrBooking *booking, OrrError *error)
{
    static const char *const names[] = {"Mercury", "Venus", "Earth"};
    ORR_ASSERT(def->planet < ORR_PLANET_COUNT, "there is no planet %d", (int)def->planet);
    ORR_ASSERT(def->run, "an interrupt needs a function to run");
    ORR_ASSERT(!orr_solar_in_task() || solar->main_thread == orr_solar_this_thread(),
               "a task's `run` is not on the main thread: book from its `done`");
    if (def->planet == ORR_MARS)
        return orr_fail(error, "Mars only draws: book on Mercury, Venus or Earth");
    bool holds_delivery = def->planet == ORR_VENUS && solar->tasks.delivery.generation;
    uint32_t queued = solar->planets[def->planet].queued - holds_delivery;
    if (queued == solar->def.queue_capacity)
        return orr_fail(error, "the queue of %s is full, with %u interrupts", names[def->planet],
                        queued);
    OrrBooking made = orr_solar_enqueue(solar, def);
    if (booking)
        *booking = made;
    return true;
}

/* Gives the appointment's place, or the length of the queue if it is not there. */
static uint32_t find(const Planet *planet, uint32_t serial)
{
    uint32_t place = 0;
    while (place < planet->queued && planet->queue[place].serial != serial)
        place++;
    return place;
}

static Appointment take_out(Planet *planet, uint32_t place)
{
    Appointment taken = planet->queue[place];
    planet->queued--;
    memmove(&planet->queue[place], &planet->queue[place + 1],
            (planet->queued - place) * sizeof taken);
    return taken;
}

bool orr_solar_cancel(OrrSolar *solar, OrrBooking booking)
{
    ORR_ASSERT(booking.index < ORR_MARS, "booking %u is not from a solar loop", booking.index);
    Planet *planet = &solar->planets[booking.index];
    uint32_t place = find(planet, booking.generation);
    if (place == planet->queued)
        return false;
    take_out(planet, place);
    return true;
}

/* It stays queued while it runs, so that it keeps its room and can cancel itself. */
static void run_repeating(const OrrSolar *solar, Planet *planet, Appointment appointment)
{
    appointment.def.run(appointment.def.context);
    uint32_t place = find(planet, appointment.serial);
    if (place == planet->queued)
        return;
    take_out(planet, place);
    if (appointment.def.count != ORR_FOREVER)
        appointment.def.count--;
    set_due(solar, &appointment, appointment.def.rest_cycles);
    planet->queue[planet->queued++] = appointment;
}

static bool is_due(const OrrSolar *solar, const Appointment *appointment, uint64_t cycle)
{
    return appointment->def.keeps_time ? appointment->due_ns <= orr_clock_now_ns(&solar->def.clock)
                                       : appointment->due_cycle <= cycle;
}

bool orr_solar_serve(OrrSolar *solar, Planet *planet)
{
    uint64_t cycle = planet->cycle++;
    for (uint32_t place = 0; place < planet->queued; place++) {
        if (!is_due(solar, &planet->queue[place], cycle))
            continue;
        if (planet->queue[place].def.count > 1) {
            run_repeating(solar, planet, planet->queue[place]);
        } else {
            Appointment last = take_out(planet, place);
            last.def.run(last.def.context);
        }
        return true;
    }
    return false;
}

int64_t orr_solar_next_due_ns(const OrrSolar *solar)
{
    int64_t first_ns = INT64_MAX;
    for (const Planet *planet = solar->planets; planet < solar->planets + ORR_MARS; planet++)
        for (uint32_t place = 0; place < planet->queued; place++)
            if (planet->queue[place].def.keeps_time && planet->queue[place].due_ns < first_ns)
                first_ns = planet->queue[place].due_ns;
    return first_ns;
}

static OrrBookingInfo describe(const OrrSolar *solar, const Appointment *appointment)
{
    const OrrBookingDef *def = &appointment->def;
    double cycles = (double)appointment->due_cycle - (double)solar->planets[def->planet].cycle;
    if (def->keeps_time)
        cycles = ceil((double)(appointment->due_ns - orr_clock_now_ns(&solar->def.clock)) /
                      appointment->cycle_ns);
    return (OrrBookingInfo){.name = def->name ? def->name : "",
                            .planet = def->planet,
                            .cycles_left = (uint32_t)fmin(fmax(cycles, 0), UINT32_MAX),
                            .repeats = def->count > 1};
}

uint32_t orr_solar_list(const OrrSolar *solar, OrrBookingInfo *list, uint32_t capacity)
{
    uint32_t count = 0;
    for (const Planet *planet = solar->planets; planet < solar->planets + ORR_MARS; planet++)
        for (uint32_t place = 0; place < planet->queued && count < capacity; place++)
            if (planet->queue[place].serial != solar->tasks.delivery.generation)
                list[count++] = describe(solar, &planet->queue[place]);
    return count == capacity ? count
                             : count + orr_solar_list_tasks(solar, list + count, capacity - count);
}
