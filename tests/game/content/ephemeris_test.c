/* What holds for any ephemeris, and what mods can do with them. */
#include "fixture.h"
#include "game/content/ephemeris.h"

#include <orrery/date.h>

#include <stdio.h>
#include <stdlib.h>

#define JD_2060 2473459.5
#define ROCK                                                                                       \
    "'bodies': {'rock': {'name': 'Rock', 'parent': 'sun', 'radius_km': 1, 'mass_kg': 1, 'orbit': " \
    "{'a_au': 3, 'e': 0, 'i_deg': 0, 'node_deg': 0, 'peri_deg': 0, 'perihelion_jd': 2473459.5}}}"
#define ROCK_WITH(fields) "{" ROCK ", 'ephemerides': {'rock': {'body': 'rock', " fields "}}}"

static OrrVec3 velocity_of(const Body *body, double time_s, double over_s)
{
    return orr_vec3_scale(
        orr_vec3_sub(body_offset(body, time_s + over_s), body_offset(body, time_s)), 1 / over_s);
}

static void assert_smooth_at(const Body *body, double time_s)
{
    OrrVec3 before = velocity_of(body, time_s - 3, 2), across = velocity_of(body, time_s - 1, 2);
    OrrVec3 after = velocity_of(body, time_s + 1, 2);
    double kink = fmax(orr_vec3_distance(before, across), orr_vec3_distance(across, after));
    if (!(kink < 1e-4 * orr_vec3_length(across)))
        ck_abort_msg("%s jumps at %s", body->id, orr_date_format((OrrTime)time_s).text);
}

TEST(every_body_round_the_sun_has_a_smooth_table_from_2020_to_2150_in_under_3_mb)
{
    World world = world_open(NULL, 1);
    size_t bytes = 0;
    for (BodyId id = 1; id < world.sol->body_count; id++) {
        const Body *body = &world.sol->bodies[id];
        const Ephemeris *table = body->ephemeris;
        ck_assert_msg(table || body->parent != 0, "%s has no ephemeris", body->id);
        if (!table || table->knot_count == 0)
            continue;
        bytes += table->knot_count * sizeof *table->knots;
        ck_assert(table->before.start_s <= (double)orr_date_to_time((OrrDate){2020, 1, 1}));
        ck_assert(table->after.start_s >= (double)orr_date_to_time((OrrDate){2151, 1, 1}));
        for (uint32_t i = 0; i < table->knot_count; i++)
            assert_smooth_at(body, table->knots[i].time_s);
        assert_smooth_at(body, table->before.start_s + table->before.fade_s);
        assert_smooth_at(body, table->after.start_s + table->after.fade_s);
    }
    ck_assert_uint_lt(bytes, 2900000);
    world_close(world);
}

TEST(nothing_is_faster_than_its_limit_inside_its_table_or_beyond_it)
{
    World world = world_open(NULL, 1);
    for (BodyId id = 1; id < world.sol->body_count; id++) {
        const Body *body = &world.sol->bodies[id];
        double fastest = 0;
        for (int step = 0; step < 4000; step++) /* 2000 to 2170 */
            fastest = fmax(fastest, orr_vec3_length(velocity_of(body, step * 1341217.0, 60)));
        ck_assert_msg(fastest <= atlas_speed_limit(world.sol, id, body->parent), "%s", body->id);
    }
    /* A loose limit would be safe, but makes sensors look again more often. Earth does 30.3. */
    ck_assert_double_lt(
        KM_PER_AU * atlas_speed_limit(world.sol, atlas_find_body(world.sol, "earth"), NO_BODY), 31);
    world_close(world);
}

static OrrVec3 point_of(OrrConic conic)
{
    double cosine = cos(conic.true_anomaly_rad), sine = sin(conic.true_anomaly_rad);
    double radius = conic.periapsis * (1 + conic.eccentricity) / (1 + conic.eccentricity * cosine);
    return orr_vec3_add(orr_vec3_scale(conic.toward_periapsis, radius * cosine),
                        orr_vec3_scale(conic.along, radius * sine));
}

TEST(the_orbit_that_is_drawn_passes_through_its_body)
{
    World world = world_open(NULL, 1);
    for (BodyId id = 1; id < world.sol->body_count; id++)
        for (int year = 10; year < 200; year += 13) {
            double time_s = year * (double)ORR_YEAR;
            OrrVec3 at = body_offset(&world.sol->bodies[id], time_s);
            double miss =
                orr_vec3_distance(point_of(body_conic(&world.sol->bodies[id], time_s)), at);
            ck_assert_double_lt(miss, 1e-7 * orr_vec3_length(at));
        }
    world_close(world);
}

TEST(a_mod_that_moves_a_body_gets_the_orbit_that_it_wrote)
{
    World world = world_open("{'bodies': {'mars': {'orbit': {'a_au': 2, 'e': 0}},"
                             "'io': {'parent': 'saturn'}, 'venus': {'radius_km': 7000}}}",
                             1);
    ck_assert_double_eq_tol(orr_vec3_length(body_place(world.sol, "mars", JD_2060)), 2, 1e-3);
    ck_assert_ptr_null(body_named(world.sol, "io")->ephemeris);
    ck_assert_ptr_nonnull(body_named(world.sol, "venus")->ephemeris);
    world_close(world);

    /* Ceres takes its period from the Sun's mass, and Mars has one of its own. */
    world = world_open("{'bodies': {'sun': {'mass_kg': 4e30}}}", 1);
    ck_assert_ptr_null(body_named(world.sol, "ceres")->ephemeris);
    ck_assert_ptr_nonnull(body_named(world.sol, "mars")->ephemeris);
    world_close(world);
}

TEST(a_mod_can_remove_a_body_or_its_ephemeris)
{
    World world = world_open("{'bodies': {'eros': null}, 'ephemerides': {'mars': null}}", 1);
    ck_assert_uint_eq(atlas_find_body(world.sol, "eros"), NO_BODY);
    ck_assert_ptr_null(body_named(world.sol, "mars")->ephemeris);
    world_close(world);
}

TEST(a_mod_gives_a_table_as_rows_of_text)
{
    const double rate = 0.01720209895; /* Gauss's constant: radians a day at 1 au */
    char *text;
    size_t size;
    FILE *rows = open_memstream(&text, &size);
    fputs("jd,x,y,z,vx,vy,vz\r\n", rows);
    for (int day = 0; day <= 400; day += 10)
        fprintf(rows, "%.1f, %.9f, %.9f, 0, %.12f, %.12f, 0\r\n", JD_2060 + day, cos(rate * day),
                sin(rate * day), -rate * sin(rate * day), rate * cos(rate * day));
    fclose(rows);
    test_write_file("ephemerides/rock.csv", text);
    free(text);
    World world = world_open(ROCK_WITH("'file': 'ephemerides/rock.csv'"), 1);
    /* Its record's orbit is nowhere near, so beyond the rows it keeps the circle that it was on. */
    for (int day = -333; day < 800; day += 37)
        ck_assert_double_lt(orr_vec3_distance(body_place(world.sol, "rock", JD_2060 + day),
                                              (OrrVec3){cos(rate * day), sin(rate * day), 0}),
                            2e-5);
    double limit = atlas_speed_limit(world.sol, atlas_find_body(world.sol, "rock"), NO_BODY);
    ck_assert_double_eq_tol(limit * 86400 / rate, 1.005, 0.005);
    world_close(world);
}

TEST(a_mod_gives_periodic_terms)
{
    World world = world_open(ROCK_WITH("'terms': [{'deg_day': 10, 'cosine_km': [3e8, 0, 0], "
                                       "'sine_km': [0, 2e8, 0]}]"),
                             1);
    ck_assert_double_eq_tol(body_place(world.sol, "rock", 2451545).x * KM_PER_AU, 3e8, 1);
    ck_assert_double_eq_tol(body_place(world.sol, "rock", 2451545 + 9).y * KM_PER_AU, 2e8, 1);
    world_close(world);
}

TEST(a_faulty_table_is_refused_with_its_file_and_the_cause)
{
    static const char *const texts[][2] = {
        {"2473459.5,1,0,0,0,0.017,0\n", "two rows"},
        {"2473459.5,1,0,0,0,0.017,0\n2473460.5,1,0\n1,1,1,1,1,1,1\n", "line 2 needs seven"},
        {"2473459.5,1,0,0,0,0.017,0\n2473460.5,nan,0,0,0,0,0\n", "line 2 needs seven"},
        {"2473459.5,1,0,0,0,0.017,0\n2473459.5,1,0,0,0,0.017,0\n", "row 2 is not a second"},
        {"2473459.5,1.5e8,0,0,0,30,0\n2473460.5,1.5e8,2e6,0,0,30,0\n", "row 1 has a figure"},
        {"2473459.5,1,0,0,0,0.017,0\n2473460.5,900,0,0,0,0.017,0\n", "faster than light"}};
    for (size_t i = 0; i < ORR_COUNT(texts); i++) {
        test_write_file("ephemerides/rock.csv", texts[i][0]);
        const char *error = world_error(ROCK_WITH("'file': 'ephemerides/rock.csv'"));
        assert_contains(error, "ephemerides/rock.csv");
        assert_contains(error, texts[i][1]);
    }
    test_write_file("ephemerides/rock.csv", "2473459.5,1,0,0,0,0,0\n2473460.5,1,0,0,0,0,0\n");
    assert_contains(world_error(ROCK_WITH("'file': 'ephemerides/rock.csv'")), "at rest");
    test_write_file("ephemerides/rock.eph", EPHEMERIS_SIGNATURE "12345678 and a few bytes");
    assert_contains(world_error(ROCK_WITH("'file': 'ephemerides/rock.eph'")), "cut short");
    assert_contains(world_error(ROCK_WITH("'file': 'ephemerides/none.eph'")), "none.eph");
    assert_contains(world_error(ROCK_WITH("'file': 'mod.json'")), "under ephemerides/");
    assert_contains(world_error(ROCK_WITH("'terms': []")), "either");
}

static void keep_fault(void *context, const char *message)
{
    snprintf(context, sizeof(OrrError), "%s", message);
}

TEST(check_finds_a_table_that_is_faster_than_it_says)
{
    EphemerisHeader header = {.speed_limit_au_s = 3e-7};
    memcpy(header.signature, EPHEMERIS_SIGNATURE, sizeof header.signature);
    const EphemerisKnot knots[] = {{0, {1, 0, 0}, {0, 2e-7f, 0}}, {1e6, {1, 1, 0}, {0, 2e-7f, 0}}};
    FILE *file = fopen(test_write_file("ephemerides/rock.eph", ""), "wb");
    ck_assert(file && fwrite(&header, sizeof header, 1, file) &&
              fwrite(knots, sizeof knots, 1, file));
    fclose(file);
    world_close(world_open(ROCK_WITH("'file': 'ephemerides/rock.eph'"), 1));
    OrrError fault = {""};
    content_destroy(content_check(&(ContentDef){(const char *[]){test_folder()}, 1},
                                  (OrrFaultListener){keep_fault, fault.message}));
    assert_contains(fault.message, "bodies.rock: its ephemeris reaches");
}
