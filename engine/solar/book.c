/* The queues of the three inner planets. They are short, so each is an array in order. A booking's
 * handle is its planet and a serial number. Main thread only. */
#include "engine/solar/state.h"

#include <string.h>

bool orr_solar_book(OrrSolar *solar, const OrrBookingDef *def, OrrBooking *booking, OrrError *error)
{
    static const char *const names[] = {"Mercury", "Venus", "Earth"};
    ORR_ASSERT(def->planet < ORR_PLANET_COUNT, "there is no planet %d", (int)def->planet);
    ORR_ASSERT(def->run, "an interrupt needs a function to run");
    if (def->planet == ORR_MARS)
        return orr_fail(error, "Mars only draws: book on Mercury, Venus or Earth");
    Planet *planet = &solar->planets[def->planet];
    if (planet->queued == solar->def.queue_capacity)
        return orr_fail(error, "the queue of %s is full, with %u interrupts", names[def->planet],
                        planet->queued);
    if (++solar->last_serial == 0)
        solar->last_serial = 1;
    planet->queue[planet->queued++] =
        (Appointment){*def, planet->cycle + def->after_cycles, solar->last_serial};
    if (booking)
        *booking = (OrrBooking){def->planet, solar->last_serial};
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
static void run_repeating(Planet *planet, Appointment appointment)
{
    appointment.def.run(appointment.def.context);
    uint32_t place = find(planet, appointment.serial);
    if (place == planet->queued)
        return;
    take_out(planet, place);
    if (appointment.def.count != ORR_FOREVER)
        appointment.def.count--;
    appointment.due_cycle = planet->cycle + appointment.def.rest_cycles;
    planet->queue[planet->queued++] = appointment;
}

bool orr_solar_serve(Planet *planet)
{
    uint64_t cycle = planet->cycle++;
    for (uint32_t place = 0; place < planet->queued; place++) {
        if (planet->queue[place].due_cycle > cycle)
            continue;
        if (planet->queue[place].def.count > 1) {
            run_repeating(planet, planet->queue[place]);
        } else {
            Appointment last = take_out(planet, place);
            last.def.run(last.def.context);
        }
        return true;
    }
    return false;
}
