/* Crossings, bookings and the list that Mars draws. */
#include "support/test.h"

#include <orrery/solar.h>

/* Every interrupt and render function writes its letter to one trace. */
typedef struct {
    OrrSolar *solar;
    char trace[256];
    size_t length;
} Book;

typedef struct {
    Book *book;
    char letter;
    OrrBooking booking;
} Pen;

static void write_letter(void *context)
{
    const Pen *pen = context;
    pen->book->trace[pen->book->length++] = pen->letter;
}

static Book open_book(uint32_t queue_capacity)
{
    OrrSolar *solar = orr_solar_create(&(OrrSolarDef){.queue_capacity = queue_capacity});
    orr_solar_turn_circle(solar, 0);
    return (Book){solar};
}

static void book_pen(Pen *pen, OrrBookingDef def)
{
    def.run = def.run ? def.run : write_letter;
    def.context = pen;
    ck_assert(orr_solar_book(pen->book->solar, &def, &pen->booking, NULL));
}

static void run_and_expect(Book *book, int years, const char *trace)
{
    for (int i = 0; i < years; i++)
        orr_solar_run_year(book->solar);
    ck_assert_str_eq(book->trace, trace);
    orr_solar_destroy(book->solar);
}

TEST(planets_cross_in_order_of_phase_and_at_the_years_end_inner_first_and_mars_last)
{
    Book book = open_book(0);
    Pen pens[] = {{&book, 'm'}, {&book, 'V'}, {&book, 'E'}, {&book, '|'}};
    for (int planet = ORR_EARTH; planet >= ORR_MERCURY; planet--)
        book_pen(&pens[planet], (OrrBookingDef){planet, .count = ORR_FOREVER});
    orr_solar_add_object(book.solar, write_letter, &pens[ORR_MARS]);
    /* The multiples of 28, 44 and 77 up to 308, sorted. */
    run_and_expect(&book, 2, "mVmEmVmVmEmVmVmEmVmmVE|mVmEmVmVmEmVmVmEmVmmVE|");
}

TEST(crossings_are_11_7_4_1_with_or_without_work_and_22_interrupts_is_the_whole_capacity)
{
    Book book = open_book(0);
    Pen pen = {&book, '.'};
    for (int i = 0; i < 90; i++)
        book_pen(&pen, (OrrBookingDef){i % 3});
    orr_solar_run_year(book.solar);
    ck_assert_uint_eq(book.length, 22);
    ck_assert_uint_eq(orr_solar_stats(book.solar).queued[ORR_EARTH], 26);
    for (int i = 1; i < 100; i++)
        orr_solar_run_year(book.solar);
    OrrSolarStats stats = orr_solar_stats(book.solar);
    ck_assert_mem_eq(stats.crossings, ((uint64_t[]){1100, 700, 400, 100}), sizeof stats.crossings);
    ck_assert_mem_eq(stats.interrupts, ((uint64_t[]){30, 30, 30, 0}), sizeof stats.interrupts);
    ck_assert_uint_eq(stats.frames, 100);
    orr_solar_destroy(book.solar);
}

TEST(each_crossing_runs_one_due_interrupt_in_the_order_booked)
{
    Book book = open_book(0);
    Pen pens[] = {{&book, 'a'}, {&book, 'b'}, {&book, 'c'},
                  {&book, 'd'}, {&book, 'e'}, {&book, '|'}};
    book_pen(&pens[0], (OrrBookingDef){ORR_EARTH, .after_cycles = 2});
    for (int i = 1; i < 5; i++)
        book_pen(&pens[i], (OrrBookingDef){ORR_EARTH});
    orr_solar_add_object(book.solar, write_letter, &pens[5]);
    run_and_expect(&book, 2, "bcad|e|");
}

TEST(mars_takes_no_interrupts)
{
    Book book = open_book(0);
    OrrError error;
    ck_assert(
        !orr_solar_book(book.solar, &(OrrBookingDef){ORR_MARS, 0, write_letter}, NULL, &error));
    assert_contains(error.message, "Mars only draws");
    run_and_expect(&book, 1, "");
}

static void remove_self(void *context)
{
    Pen *pen = context;
    write_letter(pen);
    ck_assert(orr_solar_remove_object(pen->book->solar, remove_self, pen));
    orr_solar_add_object(pen->book->solar, write_letter, pen);
}

TEST(mars_calls_each_objects_render_function_while_the_list_changes)
{
    Book book = open_book(0);
    Pen a = {&book, 'a'}, b = {&book, 'b'}, c = {&book, 'c'};
    orr_solar_add_object(book.solar, remove_self, &a);
    orr_solar_add_object(book.solar, write_letter, &b);
    orr_solar_add_object(book.solar, write_letter, &c);
    ck_assert(!orr_solar_remove_object(book.solar, write_letter, &a));
    run_and_expect(&book, 2, "abcbca");
}

static void book_on_every_planet(void *context)
{
    Pen *pens = context;
    for (OrrPlanet planet = ORR_MERCURY; planet < ORR_MARS; planet++)
        book_pen(&pens[planet], (OrrBookingDef){planet});
}

TEST(an_interrupt_can_book_another_on_any_of_the_three_for_the_same_year)
{
    const char *const traces[] = {"VmE", "mEV", "mVE"};
    for (OrrPlanet from = ORR_MERCURY; from < ORR_MARS; from++) {
        Book book = open_book(0);
        Pen pens[] = {{&book, 'm'}, {&book, 'V'}, {&book, 'E'}};
        book_pen(pens, (OrrBookingDef){from, .run = book_on_every_planet});
        run_and_expect(&book, 1, traces[from]);
    }
}

TEST(a_booking_in_cycles_can_reach_over_many_years)
{
    Book book = open_book(0);
    Pen pen = {&book, 'x'};
    book_pen(&pen, (OrrBookingDef){ORR_VENUS, .after_cycles = 7 * 1000});
    for (int i = 0; i < 1000; i++)
        orr_solar_run_year(book.solar);
    ck_assert_uint_eq(book.length, 0);
    run_and_expect(&book, 1, "x");
}

TEST(cycles_per_second_converts_real_time)
{
    Book book = open_book(0);
    orr_solar_turn_circle(book.solar, 20);
    ck_assert_double_eq(orr_solar_cycles_per_second(book.solar, ORR_MERCURY), 550);
    ck_assert_double_eq(orr_solar_cycles_per_second(book.solar, ORR_VENUS), 350);
    ck_assert_double_eq(orr_solar_cycles_per_second(book.solar, ORR_EARTH), 200);
    ck_assert_double_eq(orr_solar_cycles_per_second(book.solar, ORR_MARS), 50);
    orr_solar_destroy(book.solar);
}

TEST(a_repeating_interrupt_has_one_of_three_intensities_and_a_count)
{
    const char *const traces[] = {"xxxxxxxxxxx|x||", "xxxxxxx|xxxxx||", "xxxx|xxxx|xxxx|"};
    for (OrrPlanet planet = ORR_MERCURY; planet < ORR_MARS; planet++) {
        Book book = open_book(0);
        Pen pen = {&book, 'x'}, mars = {&book, '|'};
        book_pen(&pen, (OrrBookingDef){planet, .count = 12});
        orr_solar_add_object(book.solar, write_letter, &mars);
        run_and_expect(&book, 3, traces[planet]);
    }
}

TEST(a_repeating_interrupt_goes_to_the_back_after_it_runs_and_may_rest)
{
    Book book = open_book(0);
    Pen a = {&book, 'a'}, b = {&book, 'b'}, c = {&book, 'c'};
    book_pen(&a, (OrrBookingDef){ORR_MERCURY, .count = 6});
    book_pen(&b, (OrrBookingDef){ORR_MERCURY});
    book_pen(&c, (OrrBookingDef){ORR_MERCURY, .count = 2, .rest_cycles = 3});
    run_and_expect(&book, 1, "abcaaacaa");
}

static void cancel_self(void *context)
{
    const Pen *pen = context;
    write_letter(context);
    ck_assert(orr_solar_cancel(pen->book->solar, pen->booking));
}

TEST(bookings_can_be_cancelled_even_by_themselves_and_only_once)
{
    Book book = open_book(0);
    Pen a = {&book, 'a'}, b = {&book, 'b'}, c = {&book, 'c'};
    book_pen(&a, (OrrBookingDef){ORR_VENUS});
    ck_assert(orr_solar_cancel(book.solar, a.booking));
    book_pen(&b, (OrrBookingDef){ORR_VENUS});
    book_pen(&c, (OrrBookingDef){ORR_VENUS, .run = cancel_self, .count = ORR_FOREVER});
    ck_assert(!orr_solar_cancel(book.solar, a.booking));
    orr_solar_run_year(book.solar);
    ck_assert(!orr_solar_cancel(book.solar, b.booking));
    ck_assert(!orr_solar_cancel(book.solar, (OrrBooking){0}));
    run_and_expect(&book, 1, "bc");
}

TEST(a_full_queue_says_so_and_leaves_the_others_open)
{
    Book book = open_book(2);
    Pen pen = {&book, 'x'};
    book_pen(&pen, (OrrBookingDef){ORR_VENUS});
    book_pen(&pen, (OrrBookingDef){ORR_VENUS});
    OrrError error;
    ck_assert(
        !orr_solar_book(book.solar, &(OrrBookingDef){ORR_VENUS, 0, write_letter}, NULL, &error));
    assert_contains(error.message, "Venus is full");
    book_pen(&pen, (OrrBookingDef){ORR_EARTH});
    run_and_expect(&book, 1, "xxx");
}

static void stop(void *context)
{
    write_letter(context);
    orr_solar_stop(((Pen *)context)->book->solar);
}

TEST(stop_finishes_the_year_and_a_restart_keeps_the_bookings)
{
    Book book = open_book(0);
    Pen stopper = {&book, 's'}, mars = {&book, '|'};
    book_pen(&stopper, (OrrBookingDef){ORR_MERCURY, .run = stop, .count = 2, .rest_cycles = 30});
    orr_solar_add_object(book.solar, write_letter, &mars);
    orr_solar_start(book.solar);
    ck_assert_str_eq(book.trace, "s|");
    orr_solar_start(book.solar);
    run_and_expect(&book, 0, "s||s|");
}

TEST(redrawing_the_world_is_no_crossing)
{
    Book book = open_book(0);
    Pen pen = {&book, 'x'}, mars = {&book, '|'};
    book_pen(&pen, (OrrBookingDef){ORR_MERCURY});
    orr_solar_add_object(book.solar, write_letter, &mars);
    orr_solar_redraw(book.solar);
    ck_assert_uint_eq(orr_solar_stats(book.solar).crossings[ORR_MARS], 0);
    run_and_expect(&book, 0, "|");
}

static void start_again(void *solar)
{
    orr_solar_start(solar);
}

static void start_from_inside(void)
{
    Book book = open_book(0);
    orr_solar_add_object(book.solar, start_again, book.solar);
    orr_solar_start(book.solar);
}

TEST(starting_a_running_loop_aborts_by_name)
{
    assert_aborts_with(start_from_inside, "running already");
}
