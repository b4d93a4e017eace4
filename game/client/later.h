/* What a screen or the shell does outside the frame: after a delay, as a booking in the solar loop,
 * and in the year's spare time, as a deferred system. Main thread only.
 *
 * Names are constant text. The F3 overlay shows the string "runtime.work.NAME" for each. */
#pragma once

#include <orrery/solar.h>

typedef struct Screen Screen;

typedef struct {
    const char *name;
    uint32_t number; /* tells apart those of one name */
    OrrPlanet planet;
    double seconds;
    void (*run)(Screen *screen, uint32_t number); /* optional */
} Delay;

/* Takes the place of any delay with that name and number. When it ends a frame is drawn, so the
 * loop may idle until then. */
void screen_book(Screen *screen, Delay delay);
void screen_cancel_booking(Screen *screen, const char *name, uint32_t number);
bool screen_is_booked(const Screen *screen, const char *name, uint32_t number);

/* Has `resume` called in the time that this frame leaves over, until it gives false. Each call
 * should take well under a millisecond. Ask again in every frame for as long as the work is wanted.
 * `context` need only last until the next frame, or the end of the campaign. */
void screen_defer(Screen *screen, const char *name, bool (*resume)(void *context), void *context);
