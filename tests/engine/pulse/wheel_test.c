/* Systems with thousands of bookings, held against a list that is searched from end to end. */
#include "rig.h"

#include <stdlib.h>

enum { SHIPS = 1500 };

static const char *const PROCESSORS[] = {"early", "late"}; /* in the order of their ranks */

static struct {
    OrrEntity entity;
    bool is_booked;
    OrrTime date;
    uint32_t rank, origin;
    uint64_t counter;
} model[SHIPS];

static OrrRandom dice;
static uint64_t counter, runs;
static OrrTime longest_delay, last_date;

static void book_ship(uint32_t i)
{
    OrrTime delay = (OrrTime)(orr_random_next(&dice) % (uint64_t)longest_delay);
    if (orr_random_below(&dice, 4) == 0)
        delay >>= orr_random_below(&dice, 40);
    model[i].is_booked = true;
    model[i].date = orr_system_date(rig.a) + 1 + delay;
    model[i].rank = orr_random_below(&dice, 2);
    model[i].origin = runs == 0 ? ORR_SHARED : 0; /* before the date moves, all is done alone */
    model[i].counter = counter++;
    book(rig.a, PROCESSORS[model[i].rank], model[i].entity, model[i].date);
}

static void cancel_ship(uint32_t i)
{
    const char *name = PROCESSORS[model[i].rank];
    OrrTime date = model[i].is_booked ? model[i].date : ORR_NEVER;
    if (orr_system_booked(rig.a, name, model[i].entity) != date ||
        orr_system_cancel(rig.a, name, model[i].entity) != model[i].is_booked)
        ck_abort_msg("ship %u's booking was not found", i);
    model[i].is_booked = false;
}

static bool is_before(uint32_t a, uint32_t b)
{
    if (model[a].date != model[b].date)
        return model[a].date < model[b].date;
    if (model[a].rank != model[b].rank)
        return model[a].rank < model[b].rank;
    return model[a].origin != model[b].origin ? model[a].origin < model[b].origin
                                              : model[a].counter < model[b].counter;
}

static uint32_t first_in_model(void)
{
    uint32_t first = SHIPS;
    for (uint32_t i = 0; i < SHIPS; i++)
        if (model[i].is_booked && (first == SHIPS || is_before(i, first)))
            first = i;
    return first;
}

static void check_date(OrrSystem *system, OrrEntity entity)
{
    (void)entity;
    if (orr_system_date(system) < last_date)
        ck_abort_msg("the date went back");
    last_date = orr_system_date(system);
}

static void run_and_meddle(OrrSystem *system, OrrEntity entity)
{
    uint32_t due = first_in_model();
    check_date(system, entity);
    if (due == SHIPS || model[due].entity.index != entity.index || model[due].date != last_date)
        ck_abort_msg("run %llu is out of order", (unsigned long long)runs);
    model[due].is_booked = false;
    if (++runs > 2000)
        return;
    book_ship(due);
    /* Now and then every booking is made twice more, which fills the wheel with cancelled ones. */
    for (uint32_t left = runs % 700 == 0 ? 2 * SHIPS : 1; left > 0; left--) {
        uint32_t other = orr_random_below(&dice, SHIPS);
        cancel_ship(other);
        book_ship(other);
    }
}

TEST(thousands_of_bookings_run_in_order_however_they_are_spread_and_cancelled)
{
    const OrrTime longest_delays[] = {1, 40, 100000, INT64_C(1) << 50};
    for (size_t trial = 0; trial < ORR_COUNT(longest_delays); trial++) {
        longest_delay = longest_delays[trial];
        last_date = rig.def.start = -longest_delay / 2; /* dates pass through zero */
        dice = orr_random_stream(7, trial);
        runs = 0;
        START(INSTANCE("early", run_and_meddle), INSTANCE("late", run_and_meddle),
              HOTLOOP("burn", check_date, FUEL, longest_delay / 50 + 1));
        OrrEntity burner = ship(rig.a, 1);
        for (uint32_t i = 0; i < SHIPS; i++) {
            model[i].entity = orr_entity_create(rig.a);
            book_ship(i);
        }
        advance(0);
        uint32_t listed, booked = 0;
        free(orr_pulse_interrupts(rig.pulse, &listed));
        for (uint32_t i = 0; i < SHIPS; i++)
            booked += model[i].is_booked;
        ck_assert_uint_eq(listed, booked);

        orr_entity_destroy(rig.a, burner);
        advance(ORR_NEVER - 1);
        ck_assert_uint_eq(first_in_model(), SHIPS);
        ck_assert_uint_eq(runs, 2000 + SHIPS);
    }
}
