/* The inside of the solar loop, shared by its files. Main thread only. */
#pragma once

#include <orrery/solar.h>

#define NS_PER_MS 1e6

typedef struct {
    OrrBookingDef def;
    uint64_t due_cycle;
    uint32_t serial; /* the generation of its handle */
    /* If it keeps time, these stand in for `due_cycle`. */
    double cycle_ns;
    int64_t due_ns;
} Appointment;

typedef struct {
    uint32_t crossings_a_year;
    uint64_t cycle; /* the number of its next crossing */
    Appointment *queue;
    uint32_t queued;
} Planet;

typedef struct {
    OrrRenderFn *render; /* NULL once removed, until the next drawing closes the gap */
    void *object;
} Drawn;

typedef struct {
    int64_t year_ns, idle_year_ns;
    int64_t began_ns; /* when this year really began */
    int64_t due_ns;   /* when it was meant to: the grid that keeps oversleeping from adding up */
    bool continues;   /* the next year follows on from the last, with no stop between */
    uint32_t vsync_refreshes; /* as last set; 0 while sleeping paces the frames */
    bool vsync_is_known, vsync_failed;
    uint32_t short_years; /* in a row, under vsync */
} Pace;

/* Those that have not been heard of, oldest first. */
typedef struct {
    struct Task *first, *last;
    uint64_t last_serial;
    OrrBooking delivery; /* the one interrupt that hears them all, booked while there are any */
} Tasks;

struct OrrSolar {
    OrrSolarDef def;
    Planet planets[ORR_PLANET_COUNT];
    uint32_t last_serial;
    Drawn *objects;
    uint32_t object_count, object_capacity;
    bool in_year, drawing, stopping;
    Pace pace;
    Tasks tasks;
    const void *main_thread;

    OrrSolarStats stats;
    float frame_ms[ORR_FRAMES_KEPT];
    uint64_t frames_timed;
};

/* solar.c: a year in two halves, for a caller that has more to draw after the crossings. */
void orr_solar_open_year(OrrSolar *solar);
void orr_solar_close_year(OrrSolar *solar);

/* book.c: one crossing of Mercury, Venus or Earth; true if an interrupt ran. */
bool orr_solar_serve(OrrSolar *solar, Planet *planet);
/* Does not ask whether there is room: each queue has one place more than its capacity. */
OrrBooking orr_solar_enqueue(OrrSolar *solar, const OrrBookingDef *def);
/* When the first booking that keeps time is due; INT64_MAX if there is none. */
int64_t orr_solar_next_due_ns(const OrrSolar *solar);

/* tasks.c */
/* Differs from thread to thread. */
const void *orr_solar_this_thread(void);
/* Whether this thread is in the `run` of a task. */
bool orr_solar_in_task(void);
void orr_solar_abandon_tasks(OrrSolar *solar);
uint32_t orr_solar_list_tasks(const OrrSolar *solar, OrrBookingInfo *list, uint32_t capacity);

/* pace.c */
int64_t orr_solar_refresh_ns(const OrrSolar *solar);
void orr_solar_begin_year(OrrSolar *solar);
/* Presents, hands out the spare time, and waits out the year. */
void orr_solar_end_year(OrrSolar *solar);

/* figures.c: sorts `times`, and gives the least that `fraction` of them do not exceed. */
double orr_solar_percentile(float *times, uint32_t count, double fraction);
