/* The appointment book of the main thread. One solar year is one frame. In it Mercury crosses 11
 * times, Venus 7, Earth 4 and Mars once; each crossing runs one interrupt that is due, and that of
 * Mars draws the world. Main thread only. Interrupts and render functions may call anything here
 * but destroy, start, run_year and, from a render function, redraw. */
#pragma once

#include <orrery/base.h>
#include <orrery/clock.h>
#include <orrery/threads.h>

ORR_BEGIN_DECLS

typedef struct OrrSolar OrrSolar;

typedef enum { ORR_MERCURY, ORR_VENUS, ORR_EARTH, ORR_MARS, ORR_PLANET_COUNT } OrrPlanet;

/* Every function is optional. */
typedef struct {
    OrrClock clock;
    uint32_t queue_capacity; /* of each planet; 0 for 64 */
    double refresh_hz;       /* the display's; 0 if it is not known */

    /* Shows the frame that Mars has drawn. */
    void (*present)(void *context);
    /* Asks `present` to wait for every nth refresh, or with 0 not to wait; false if it cannot. The
     * loop turns this off before it sleeps, and for good if `present` turns out not to wait. */
    bool (*set_vsync)(void *context, uint32_t refreshes);
    /* Sleeps out an idle year, but returns as soon as there is input. */
    void (*wait_for_input)(void *context, int64_t longest_ns);
    /* Called once a year, after Mars has drawn, with the time that the year has left over, which
     * may be 0. This is where deferred systems run. */
    void (*use_spare_time)(void *context, int64_t spare_ns);
    void *context; /* borrowed */
} OrrSolarDef;

/* The year starts as one refresh of the display, or 1/60 s. */
OrrSolar *orr_solar_create(const OrrSolarDef *def);
/* Not from inside a year. Abandons the tasks that are left. */
void orr_solar_destroy(OrrSolar *solar);

/* Runs year after year until orr_solar_stop. It can be started again, with its bookings intact. */
void orr_solar_start(OrrSolar *solar);
/* The year in progress is finished first, so that no crossing is skipped. */
void orr_solar_stop(OrrSolar *solar);
/* One year, for a program that keeps its own loop. */
void orr_solar_run_year(OrrSolar *solar);
/* Draws and presents now, outside the order of crossings. */
void orr_solar_redraw(OrrSolar *solar);

/* Sets the length of the year by hand. With 0 the loop runs as fast as it can draw. */
void orr_solar_turn_circle(OrrSolar *solar, double year_ms);
/* Lengthens years to `year_ms`, unless input ends them sooner; 0 goes back to the usual year. Idle
 * years are left out of the frame times. */
void orr_solar_set_idle(OrrSolar *solar, double year_ms);
/* For when the window moves to another display. */
void orr_solar_set_refresh(OrrSolar *solar, double refresh_hz);

/* Converts real time: half a second is this times 0.5 cycles. It goes by the usual year, or by
 * recent frames if that is 0. */
double orr_solar_cycles_per_second(const OrrSolar *solar, OrrPlanet planet);
/* The same as a number of cycles to book, rounded up. */
uint32_t orr_solar_cycles(const OrrSolar *solar, OrrPlanet planet, double seconds);

typedef void OrrInterruptFn(void *context);

typedef struct {
    uint32_t index, generation;
} OrrBooking;

#define ORR_FOREVER UINT32_MAX

typedef struct {
    OrrPlanet planet;      /* also the intensity, if it repeats */
    uint32_t after_cycles; /* 0: this planet's next crossing */
    OrrInterruptFn *run;
    void *context; /* borrowed until the booking has run or is cancelled */
    /* How many times it runs; 0 means once. After each run it goes to the back of its queue, and
     * lets `rest_cycles` crossings pass before it is due again. */
    uint32_t count, rest_cycles;
    /* For a delay that a person would notice: its cycles keep the length that they had when it was
     * booked, though years idle, overrun or change, and an idle year ends when it is due. */
    bool keeps_time;
    const char *name; /* optional, for orr_solar_list; borrowed as `context` is */
} OrrBookingDef;

/* Fails if the planet is Mars, which only draws, or if its queue is full. Of the interrupts that
 * are due, the one nearest the front runs first. `booking` may be NULL. */
ORR_NODISCARD bool orr_solar_book(OrrSolar *solar, const OrrBookingDef *def, OrrBooking *booking,
                                  OrrError *error);
/* False if it has already run for the last time, or been cancelled. */
bool orr_solar_cancel(OrrSolar *solar, OrrBooking booking);

/* A job whose end is heard on the main thread. Exactly one of `done` and `abandon` is called. */
typedef struct {
    OrrJobFn *run;  /* on a logic thread */
    OrrJobFn *done; /* afterwards, at a crossing of Venus; it sees all that `run` wrote */
    /* Optional, to free what `done` would have: called if the task is abandoned, or the threads
     * shut down before it began. */
    OrrJobFn *abandon;
    void *context;    /* borrowed until then */
    const char *name; /* optional, for orr_solar_list; borrowed as long */
} OrrTaskDef;

/* Zero is no task. */
typedef struct {
    uint64_t serial;
} OrrTask;

/* Never fails, and calls nothing before it returns. Tasks are heard as they end, up to 64 at a
 * crossing, and no year idles while one is out. They take no room in the queue of Venus. */
OrrTask orr_solar_start_task(OrrSolar *solar, OrrThreads *threads, const OrrTaskDef *def);
/* True until its `done` or `abandon` is called. */
bool orr_solar_has_task(const OrrSolar *solar, OrrTask task);
/* Each waits for the task to end, and then calls its `done`, or its `abandon`, at once. A task that
 * is abandoned before it has begun never runs. Both do nothing with one that is over. */
void orr_solar_finish_task(OrrSolar *solar, OrrTask task);
void orr_solar_abandon_task(OrrSolar *solar, OrrTask task);

typedef struct {
    const char *name; /* "" if it was given none */
    OrrPlanet planet;
    uint32_t cycles_left; /* until it is due */
    bool repeats, is_task;
} OrrBookingInfo;

/* Describes up to `capacity` bookings, planet by planet from the front, and then the tasks. Gives
 * how many it described. */
uint32_t orr_solar_list(const OrrSolar *solar, OrrBookingInfo *list, uint32_t capacity);

typedef void OrrRenderFn(void *context);

/* Puts an object at the end of the list that Mars draws. It is borrowed until it is removed. */
void orr_solar_add_object(OrrSolar *solar, OrrRenderFn *render, void *object);
/* False if it is not on the list. */
bool orr_solar_remove_object(OrrSolar *solar, OrrRenderFn *render, const void *object);

typedef struct {
    double year_ms;
    bool vsync;                        /* the display paces the frames, rather than a sleep */
    uint32_t queued[ORR_PLANET_COUNT]; /* for Mars, its objects */
    /* Since the last reset. */
    uint64_t frames, crossings[ORR_PLANET_COUNT], interrupts[ORR_PLANET_COUNT];
} OrrSolarStats;

OrrSolarStats orr_solar_stats(const OrrSolar *solar);
/* Forgets the counts and the frame times. Called between years, it keeps them at 11:7:4:1. */
void orr_solar_reset_stats(OrrSolar *solar);

/* How many frame times are kept. Each runs from one frame's start to the next. */
#define ORR_FRAMES_KEPT 8192
/* Copies the newest `most` frame times, oldest first, and gives their number. */
uint32_t orr_solar_frame_times(const OrrSolar *solar, float *times_ms, uint32_t most);
/* The time that this fraction of the kept frames took at most: 0.5 is the median. 0 with none. */
double orr_solar_frame_percentile_ms(const OrrSolar *solar, double fraction);

typedef struct {
    /* Draws a representative scene, and returns only when the GPU has finished it. */
    void (*draw)(void *context, uint32_t quality);
    void *context;
    uint32_t quality_levels; /* quality runs from 0, the cheapest, to one less than this */
} OrrBenchmarkDef;

typedef struct {
    uint32_t quality; /* the best that holds about 60 frames a second, else 0 */
    double draw_ms;   /* the 90th percentile at that quality */
    double year_ms;   /* that plus headroom, in whole refreshes, up to about 1/30 s */
    double took_ms;
} OrrBenchmark;

/* Measures the machine and sets the year. It takes under 0.3 s, unless a single draw takes over
 * 0.1 s. Run it again at any time, or override it with orr_solar_turn_circle. */
OrrBenchmark orr_solar_benchmark(OrrSolar *solar, const OrrBenchmarkDef *def);

ORR_END_DECLS
