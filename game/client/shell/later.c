/* Delays become bookings, and long work becomes deferred systems. Main thread only. */
#include "game/client/shell/shell.h"

/* Where frames leave no time over, work that the player is waiting for still gets a share. */
#define LEAST_SHARE 0.25
#define LONGEST_FRAME_S 0.1

/* Gives DELAY_LIMIT if there is none. */
static uint32_t find_delay(const Later *later, const char *name, uint32_t number)
{
    for (uint32_t at = 0; at < DELAY_LIMIT; at++) {
        const Delay *delay = &later->delays[at].delay;
        if (delay->name && delay->number == number && strcmp(delay->name, name) == 0)
            return at;
    }
    return DELAY_LIMIT;
}

bool screen_is_booked(const Screen *screen, const char *name, uint32_t number)
{
    return find_delay(&screen->client->later, name, number) < DELAY_LIMIT;
}

void screen_cancel_booking(Screen *screen, const char *name, uint32_t number)
{
    Later *later = &screen->client->later;
    uint32_t at = find_delay(later, name, number);
    if (at == DELAY_LIMIT)
        return;
    orr_solar_cancel(screen->client->def.solar, later->delays[at].booking);
    later->delays[at] = (BookedDelay){0};
}

static void end_delay(void *context)
{
    BookedDelay booked = *(BookedDelay *)context;
    *(BookedDelay *)context = (BookedDelay){0};
    booked.client->animating = true;
    if (booked.delay.run)
        booked.delay.run(&booked.client->screen, booked.delay.number);
}

void screen_book(Screen *screen, Delay delay)
{
    ORR_ASSERT(delay.name, "a delay needs a name");
    screen_cancel_booking(screen, delay.name, delay.number);
    Client *client = screen->client;
    BookedDelay *booked = client->later.delays, *end = booked + DELAY_LIMIT;
    while (booked < end && booked->delay.name)
        booked++;
    ORR_ASSERT(booked < end, "no room for \"%s\": %d delays are booked", delay.name, DELAY_LIMIT);
    *booked = (BookedDelay){.delay = delay, .client = client};
    OrrSolar *solar = client->def.solar;
    OrrBookingDef def = {.planet = delay.planet,
                         .after_cycles = orr_solar_cycles(solar, delay.planet, delay.seconds),
                         .run = end_delay,
                         .context = booked,
                         .keeps_time = true,
                         .name = delay.name};
    OrrError error;
    ORR_ASSERT(orr_solar_book(solar, &def, &booked->booking, &error), "%s: %s", delay.name,
               error.message);
}

static bool is_wanted(void *context)
{
    return ((const Deferred *)context)->resume != NULL;
}

static bool run_slice(void *context)
{
    Deferred *work = context;
    int64_t began_ns = orr_clock_now_ns(NULL);
    bool has_more = work->resume(work->context);
    work->total_ns += orr_clock_now_ns(NULL) - began_ns;
    work->slices++;
    if (!has_more)
        work->resume = NULL;
    return has_more;
}

static Deferred *find_or_add_system(Later *later, const char *name)
{
    for (uint32_t i = 0; i < later->deferred_count; i++)
        if (strcmp(later->deferred[i].name, name) == 0)
            return &later->deferred[i];
    ORR_ASSERT(later->deferred_count < DEFERRED_LIMIT, "no room for the deferred system \"%s\"",
               name);
    Deferred *work = &later->deferred[later->deferred_count++];
    work->name = name;
    if (!later->schedule)
        later->schedule = orr_schedule_create();
    orr_schedule_add(later->schedule, &(OrrScheduleSystemDef){.name = name,
                                                              .condition = is_wanted,
                                                              .resume = run_slice,
                                                              .context = work});
    OrrError error;
    ORR_ASSERT(orr_schedule_build(later->schedule, &error), "%s", error.message);
    return work;
}

void screen_defer(Screen *screen, const char *name, bool (*resume)(void *context), void *context)
{
    ORR_ASSERT(name && resume, "deferred work needs a name and a function");
    Deferred *work = find_or_add_system(&screen->client->later, name);
    work->resume = resume;
    work->context = context;
    screen_animate(screen);
}

void client_use_spare_time(Client *client, int64_t spare_ns)
{
    OrrSchedule *schedule = client->later.schedule;
    double frame_s = fmin(fmax(client->screen.elapsed_s, 1.0 / 240), LONGEST_FRAME_S);
    int64_t deadline_ns =
        orr_clock_now_ns(NULL) + larger(spare_ns, (int64_t)(LEAST_SHARE * frame_s * 1e9));
    /* The first pass may begin in the middle of the order, where the last year left off. */
    if (schedule && orr_schedule_run_deferred(schedule, NULL, deadline_ns))
        orr_schedule_run_deferred(schedule, NULL, deadline_ns);
}

void later_forget_work(Client *client)
{
    for (uint32_t i = 0; i < client->later.deferred_count; i++) {
        Deferred *work = &client->later.deferred[i];
        work->is_unfinished = work->resume != NULL;
        work->resume = NULL;
    }
}

void later_release(Client *client)
{
    Later *later = &client->later;
    for (uint32_t i = 0; i < DELAY_LIMIT; i++)
        orr_solar_cancel(client->def.solar, later->delays[i].booking);
    orr_schedule_destroy(later->schedule);
}
