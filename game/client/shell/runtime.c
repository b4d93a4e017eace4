/* The overlay that shows the runtime at work: planets and their bookings, deferred systems, frame
 * times, threads and orphans, and time by processor. Main thread only. */
#include "game/client/shell/shell.h"

enum {
    FRAMES_PLOTTED = 240,
    THREADS_LISTED = 9,
    PROCESSORS_LISTED = 8,
    BOOKINGS_LISTED = 12,
    WIDTH = 984
};

static const OrrLabel FIGURE = {.align = ORR_ALIGN_RIGHT},
                      QUIET_FIGURE = {.tone = ORR_TONE_DIM, .align = ORR_ALIGN_RIGHT};

static void draw_row(Screen *screen, OrrRect *from, OrrLabel style, const char *name,
                     const char *const figures[], int count)
{
    OrrRect row = orr_cut_top(from, ORR_UI_LINE);
    for (int i = count; i-- > 0;)
        orr_ui_label(screen->ui, orr_cut_right(&row, count > 2 ? 80 : 72), style, figures[i]);
    orr_ui_label(screen->ui, row, (OrrLabel){.tone = ORR_TONE_DIM}, name);
}

static const char *planet_name(Screen *screen, OrrPlanet planet)
{
    static const char *const names[ORR_PLANET_COUNT] = {"mercury", "venus", "earth", "mars"};
    return say_name(screen, "runtime", names[planet]);
}

static const char *work_name(Screen *screen, const char *name)
{
    return say(screen, words_key(screen, "runtime.work", name, "runtime.work.other"));
}

static void draw_planets(Screen *screen, OrrRect *from)
{
    OrrSolarStats stats = orr_solar_stats(screen->client->def.solar);
    orr_ui_heading(screen->ui, from, say(screen, "runtime.solar"));
    orr_ui_fact(screen->ui, from, say(screen, stats.vsync ? "runtime.year.vsync" : "runtime.year"),
                units_milliseconds(screen, stats.year_ms), ORR_TONE_PLAIN);
    draw_row(screen, from, QUIET_FIGURE, "",
             (const char *const[]){say(screen, "runtime.crossings"),
                                   say(screen, "runtime.interrupts"),
                                   say(screen, "runtime.queued")},
             3);
    for (OrrPlanet planet = 0; planet < ORR_PLANET_COUNT; planet++)
        draw_row(screen, from, FIGURE, planet_name(screen, planet),
                 (const char *const[]){units_number(screen, (double)stats.crossings[planet]),
                                       units_number(screen, (double)stats.interrupts[planet]),
                                       units_whole(screen, stats.queued[planet])},
                 3);
    orr_ui_fact(screen->ui, from, say(screen, "runtime.date_events"),
                units_whole(screen, (int64_t)screen->client->campaign_view.date_events),
                ORR_TONE_PLAIN);
}

static const char *due_words(Screen *screen, const OrrBookingInfo *booking)
{
    if (booking->is_task)
        return say(screen, "runtime.working");
    return booking->repeats && booking->cycles_left == 0
               ? say(screen, "runtime.always")
               : units_whole(screen, booking->cycles_left);
}

/* The queues turn over at every crossing, so in their own order the rows would never keep still. */
static int by_planet_and_name(const void *first, const void *second)
{
    const OrrBookingInfo *a = first, *b = second;
    if (a->is_task != b->is_task)
        return a->is_task - b->is_task;
    return a->planet != b->planet ? (int)a->planet - (int)b->planet : strcmp(a->name, b->name);
}

static void draw_bookings(Screen *screen, OrrRect *from)
{
    OrrBookingInfo list[BOOKINGS_LISTED];
    uint32_t count = orr_solar_list(screen->client->def.solar, list, BOOKINGS_LISTED);
    qsort(list, count, sizeof *list, by_planet_and_name);
    orr_ui_heading(screen->ui, from, say(screen, "runtime.bookings"));
    draw_row(screen, from, QUIET_FIGURE, "",
             (const char *const[]){say(screen, "runtime.planet"), say(screen, "runtime.cycles")},
             2);
    for (uint32_t i = 0; i < count; i++)
        draw_row(
            screen, from, FIGURE, work_name(screen, list[i].name),
            (const char *const[]){planet_name(screen, list[i].planet), due_words(screen, &list[i])},
            2);
}

static void draw_deferred(Screen *screen, OrrRect *from)
{
    const Later *later = &screen->client->later;
    orr_ui_heading(screen->ui, from, say(screen, "runtime.deferred"));
    if (later->deferred_count == 0) {
        orr_ui_paragraph(screen->ui, from, (OrrLabel){.tone = ORR_TONE_DIM},
                         say(screen, "runtime.deferred.none"));
        return;
    }
    draw_row(screen, from, QUIET_FIGURE, "",
             (const char *const[]){say(screen, "runtime.slices"), say(screen, "runtime.time")}, 2);
    for (const Deferred *work = later->deferred; work < later->deferred + later->deferred_count;
         work++) {
        OrrLabel style = FIGURE;
        style.tone = work->is_unfinished ? ORR_TONE_GOOD : ORR_TONE_PLAIN;
        draw_row(screen, from, style, work_name(screen, work->name),
                 (const char *const[]){units_whole(screen, (int64_t)work->slices),
                                       units_milliseconds(screen, (double)work->total_ns / 1e6)},
                 2);
    }
}

static void draw_frames(Screen *screen, OrrRect *from)
{
    float times_ms[FRAMES_PLOTTED];
    double plotted[FRAMES_PLOTTED], sum = 0, worst = 0;
    uint32_t count = orr_solar_frame_times(screen->client->def.solar, times_ms, FRAMES_PLOTTED);
    for (uint32_t i = 0; i < count; i++) {
        plotted[i] = times_ms[i];
        sum += plotted[i];
        worst = fmax(worst, plotted[i]);
    }
    orr_ui_heading(screen->ui, from, say(screen, "runtime.frames"));
    orr_ui_fact(screen->ui, from, say(screen, "runtime.mean"),
                units_milliseconds(screen, sum / fmax(1, count)), ORR_TONE_PLAIN);
    orr_ui_fact(screen->ui, from, say(screen, "runtime.worst"), units_milliseconds(screen, worst),
                ORR_TONE_PLAIN);
    orr_ui_plot(screen->ui, "frames", orr_cut_top(from, 120),
                &(OrrPlotDef){.series = &(OrrSeries){.y = plotted, .count = count},
                              .series_count = 1,
                              .x = {.most = FRAMES_PLOTTED, .hidden = true}});
}

static const char *thread_state(Screen *screen, const OrrThreadInfo *thread)
{
    if (thread->state == ORR_THREAD_ORPHAN)
        return say(screen, "runtime.orphan", "time",
                   units_duration(screen, thread->countdown_left_ms / 1000.0));
    const char *state =
        say(screen, thread->state == ORR_THREAD_WORKING ? "runtime.working" : "runtime.paused");
    return thread->events ? say(screen, "runtime.events", "state", state, "n",
                                units_whole(screen, thread->events))
                          : state;
}

static void draw_threads(Screen *screen, OrrRect *from)
{
    OrrThreads *threads = screen->client->def.threads;
    OrrThreadInfo list[THREADS_LISTED];
    OrrThreadStats stats = orr_threads_stats(threads);
    orr_ui_heading(screen->ui, from, say(screen, "runtime.threads"));
    orr_ui_paragraph(screen->ui, from, (OrrLabel){0},
                     say(screen, "runtime.thread_counts", "live", units_whole(screen, stats.live),
                         "cap", units_whole(screen, stats.cap), "orphans",
                         units_whole(screen, stats.orphans), "created",
                         units_whole(screen, (int64_t)stats.created), "reused",
                         units_whole(screen, (int64_t)stats.reused), "expired",
                         units_whole(screen, (int64_t)stats.expired)));
    for (uint32_t i = 0, count = orr_threads_list(threads, list, THREADS_LISTED); i < count; i++)
        orr_ui_fact(screen->ui, from, list[i].name, thread_state(screen, &list[i]),
                    list[i].state == ORR_THREAD_ORPHAN ? ORR_TONE_WARNING : ORR_TONE_PLAIN);
}

static int dearest_first(const void *first, const void *second)
{
    const ProcessorCost *a = first, *b = second;
    return (a->total_ns < b->total_ns) - (a->total_ns > b->total_ns);
}

static void draw_processors(Screen *screen, OrrRect *from)
{
    const ClockState *clock = &screen->client->campaign_view.clock;
    if (clock->cost_count == 0)
        return;
    ProcessorCost *costs = orr_arena_alloc(&screen->scratch, clock->cost_count, sizeof *costs);
    memcpy(costs, clock->costs, clock->cost_count * sizeof *costs);
    qsort(costs, clock->cost_count, sizeof *costs, dearest_first);
    orr_ui_heading(screen->ui, from, say(screen, "runtime.processors"));
    draw_row(screen, from, QUIET_FIGURE, "",
             (const char *const[]){say(screen, "runtime.runs"), say(screen, "runtime.time")}, 2);
    for (uint32_t i = 0; i < clock->cost_count && i < PROCESSORS_LISTED; i++) {
        const ProcessorCost *cost = &costs[i];
        draw_row(screen, from, FIGURE, cost->name,
                 (const char *const[]){units_number(screen, (double)cost->runs),
                                       units_milliseconds(screen, (double)cost->total_ns / 1e6)},
                 2);
    }
}

void runtime_draw(Screen *screen, OrrRect area)
{
    screen_animate(screen);
    orr_ui_float_begin(screen->ui);
    OrrRect body = orr_ui_card_begin(screen->ui, "runtime",
                                     orr_rect_centred(area, WIDTH, area.height), ORR_ANCHOR_TOP);
    OrrRect left = orr_rect_column(body, 0, 3, 24), middle = orr_rect_column(body, 1, 3, 24),
            right = orr_rect_column(body, 2, 3, 24);
    draw_planets(screen, &left);
    draw_frames(screen, &left);
    draw_bookings(screen, &middle);
    draw_deferred(screen, &middle);
    draw_threads(screen, &right);
    draw_processors(screen, &right);
    left.y = fmaxf(left.y, fmaxf(middle.y, right.y));
    orr_ui_card_end(screen->ui, left);
    orr_ui_float_end(screen->ui);
}
