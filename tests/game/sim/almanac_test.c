/* The almanac against published eclipses, transits and oppositions. */
#include "game/content/content.h"
#include "game/rules/almanac.h"
#include "support/test.h"

#include <orrery/date.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Content *content;
    Atlas *atlas;
    Almanac almanac;
} Sky;

static double time_of(const char *date)
{
    OrrTime time;
    ck_assert_msg(orr_date_parse(date, &time, NULL, NULL), "%s", date);
    return (double)time;
}

static Sky search(const char *mod, const char *planet, const char *from, const char *to)
{
    OrrError error;
    Sky sky = {content_load(&(ContentDef){&mod, mod != NULL, .headless = true}, &error)};
    ck_assert_msg(sky.content, "%s", error.message);
    sky.atlas = atlas_create_preview(sky.content, 1);
    const StarSystem *sol = sky.atlas->systems;
    sky.almanac =
        almanac_begin((AlmanacDef){sol, atlas_find_id(sol, planet), time_of(from), time_of(to)});
    while (almanac_continue(&sky.almanac))
        continue;
    for (uint32_t i = 1; i < sky.almanac.count; i++)
        if (sky.almanac.events[i].time_s < sky.almanac.events[i - 1].time_s)
            ck_abort_msg("event %u is out of order", i);
    return sky;
}

static void forget(Sky sky)
{
    almanac_end(&sky.almanac);
    atlas_destroy(sky.atlas);
    content_destroy(sky.content);
}

static uint32_t count_of(const Sky *sky, SkyKind kind, const char *id)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < sky->almanac.count; i++)
        count += sky->almanac.events[i].kind == kind &&
                 sky->almanac.events[i].body == atlas_find_id(sky->atlas->systems, id);
    return count;
}

static const SkyEvent *event_near(const Sky *sky, SkyKind kind, const char *id, const char *date,
                                  double minutes)
{
    double time_s = time_of(date);
    BodyId body = atlas_find_id(sky->atlas->systems, id);
    const SkyEvent *event = sky->almanac.events;
    while (event->kind != kind || event->body != body ||
           fabs(event->time_s - time_s) > 60 * minutes)
        if (++event == sky->almanac.events + sky->almanac.count)
            ck_abort_msg("no %s of %s near %s", sky_kind_names[kind], id, date);
    return event;
}

static double degrees_apart(const SkyEvent *event, double latitude, double longitude)
{
    double ours = event->latitude_deg * ORR_DEGREE, theirs = latitude * ORR_DEGREE;
    double turn = (event->longitude_deg - longitude) * ORR_DEGREE;
    return acos(fmin(1, sin(ours) * sin(theirs) + cos(ours) * cos(theirs) * cos(turn))) /
           ORR_DEGREE;
}

/* "2050-05-20,20:42:50,94,148,H,-0.8688,1.0038,40.1S,123.7W" */
TEST_ON_ONE_THREAD(it_has_every_solar_eclipse_of_nasas_catalogue_and_no_other)
{
    enum { TYPE = 3, MAGNITUDE = 5, LATITUDE, LONGITUDE, COLUMNS };
    const char *path = test_reference_path("sky/solar_eclipses_2050_2069.csv");
    if (!path)
        return;
    FILE *file = fopen(path, "r");
    ck_assert_ptr_nonnull(file);
    Sky sky = search(NULL, "earth", "2050-01-01", "2070-01-01");
    char line[256], *cells[COLUMNS], *rest;
    double worst_s = 0, worst_deg = 0, worst_magnitude = 0;
    uint32_t rows = 0;
    for (ck_assert(fgets(line, sizeof line, file)); fgets(line, sizeof line, file); rows++) {
        line[10] = 'T';
        for (int i = 0; i < COLUMNS; i++)
            cells[i] = strtok_r(i == 0 ? line : NULL, ",", &rest);
        const SkyEvent *event = event_near(&sky, SKY_SOLAR_ECLIPSE, "moon", cells[0], 3);
        ck_assert_msg((cells[TYPE][0] | 0x20) == eclipse_type_names[event->type][0], "%s is %s",
                      cells[0], eclipse_type_names[event->type]);
        double latitude = strtod(cells[LATITUDE], NULL) * (strchr(cells[LATITUDE], 'S') ? -1 : 1);
        double longitude =
            strtod(cells[LONGITUDE], NULL) * (strchr(cells[LONGITUDE], 'W') ? -1 : 1);
        worst_s = fmax(worst_s, fabs(event->time_s - time_of(cells[0])));
        worst_deg = fmax(worst_deg, degrees_apart(event, latitude, longitude));
        worst_magnitude =
            fmax(worst_magnitude, fabs(event->magnitude - strtod(cells[MAGNITUDE], NULL)));
    }
    fclose(file);
    printf("%u solar eclipses: within %.0f s, %.2f degrees and %.4f in magnitude\n", rows, worst_s,
           worst_deg, worst_magnitude);
    fflush(stdout);
    ck_assert_uint_eq(count_of(&sky, SKY_SOLAR_ECLIPSE, "moon"), rows);
    ck_assert_double_lt(worst_deg, 0.6);
    ck_assert_double_lt(worst_magnitude, 0.005);
    forget(sky);
}

/* These have happened, or are in every almanac. Times are UTC, 69 s behind the game's. */
TEST_ON_ONE_THREAD(it_has_the_well_known_events_of_the_2020s)
{
    Sky sky = search(NULL, "earth", "2020-01-01", "2030-01-01");
    const SkyEvent *mexico = event_near(&sky, SKY_SOLAR_ECLIPSE, "moon", "2024-04-08T18:17:20", 2);
    ck_assert_int_eq(mexico->type, ECLIPSE_TOTAL);
    ck_assert_double_lt(degrees_apart(mexico, 25.3, -104.1), 0.6);
    ck_assert_double_eq_tol(mexico->duration_s, 268, 8);
    SkyDisc disc = almanac_disc(&sky.almanac.def, mexico, mexico->time_s);
    ck_assert(disc.is_by_day && hypot(disc.x, disc.y) < disc.radius - 1);
    /* The Moon goes east, which is to the left. */
    ck_assert_double_lt(almanac_disc(&sky.almanac.def, mexico, mexico->time_s + 3600).x, -1);

    const SkyEvent *red = event_near(&sky, SKY_LUNAR_ECLIPSE, "moon", "2022-11-08T10:59:10", 2);
    ck_assert_int_eq(red->type, ECLIPSE_TOTAL);
    ck_assert_double_eq_tol(red->magnitude, 1.359, 0.005);
    ck_assert_double_eq_tol(red->duration_s / 60, 85, 1);
    ck_assert_int_eq(event_near(&sky, SKY_LUNAR_ECLIPSE, "moon", "2021-11-19T09:03:00", 2)->type,
                     ECLIPSE_PARTIAL);

    event_near(&sky, SKY_OPPOSITION, "mars", "2020-10-13T23:26:00", 15);
    event_near(&sky, SKY_PERIHELION, "neowise", "2020-07-03T16:18:00", 15);
    const SkyEvent *pass = event_near(&sky, SKY_APPROACH, "apophis", "2029-04-13T21:46:00", 2);
    ck_assert_double_eq_tol(pass->speed_km_s, 7.42, 0.02);
    forget(sky);
}

TEST_ON_ONE_THREAD(it_has_the_transits_of_the_century)
{
    static const char *const mercury[] = {
        "2052-11-09T02:30:00", "2062-05-10T21:37:00", "2065-11-11T20:07:00",
        "2078-11-14T13:42:00", "2085-11-07T13:36:00", "2095-05-08T21:08:00",
        "2098-11-10T07:18:00", "2108-05-12T04:16:00", "2111-11-14T00:53:00"};
    Sky sky = search(NULL, "earth", "2050-01-01", "2118-01-01");
    for (size_t i = 0; i < ORR_COUNT(mercury); i++)
        event_near(&sky, SKY_TRANSIT, "mercury", mercury[i], 8);
    ck_assert_uint_eq(count_of(&sky, SKY_TRANSIT, "mercury"), ORR_COUNT(mercury));
    event_near(&sky, SKY_TRANSIT, "venus", "2117-12-11T02:48:00", 8);
    ck_assert_uint_eq(count_of(&sky, SKY_TRANSIT, "venus"), 1);
    event_near(&sky, SKY_PERIHELION, "halley", "2061-07-28T16:42:00", 120);
    ck_assert_double_eq_tol(
        event_near(&sky, SKY_APPROACH, "eros", "2056-01-24T11:03:00", 20)->distance_au, 0.14978,
        1e-4);
    forget(sky);

    sky = search(NULL, "mars", "2080-01-01", "2090-01-01");
    event_near(&sky, SKY_TRANSIT, "earth", "2084-11-10T12:00:00", 12 * 60);
    ck_assert_uint_eq(count_of(&sky, SKY_TRANSIT, "earth"), 1);
    forget(sky);
}

/* With no tilt, the Moon hides the Sun in each of a decade's 123 or 124 months. */
TEST_ON_ONE_THREAD(it_follows_a_mod_that_moves_the_moon)
{
    test_write_file("mod.json", "{\"id\": \"flat\"}");
    test_write_file("data/moon.json", "{\"bodies\": {\"moon\": {\"orbit\": {\"i_deg\": 0}}}}");
    Sky sky = search(test_folder(), "earth", "2050-01-01", "2060-01-01");
    ck_assert_double_eq_tol(count_of(&sky, SKY_SOLAR_ECLIPSE, "moon"), 123.5, 0.6);
    ck_assert_double_eq_tol(count_of(&sky, SKY_LUNAR_ECLIPSE, "moon"), 123.5, 0.6);
    forget(sky);
}
