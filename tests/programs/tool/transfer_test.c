/* orrery-tool transfer. */
#include "support/cells.h"
#include "support/commands.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static double figure_after(const char *text, const char *name)
{
    assert_contains(text, name);
    return strtod(strstr(text, name) + strlen(name), NULL);
}

TEST(the_windows_to_mars_are_within_a_hundredth_of_the_handbook)
{
    const char *path = test_reference_path("transfers/mars_handbook_2026_2045.csv");
    if (!path)
        return;
    enum { DEPART = 2, ARRIVE, C3, SPEED, USABLE, COLUMNS };
    FILE *file = fopen(path, "r");
    char line[128];
    int rows = 0;
    ck_assert(file && fgets(line, sizeof line, file));
    while (fgets(line, sizeof line, file)) {
        char *cells[COLUMNS];
        split_cells(line, cells, COLUMNS);
        if (cells[USABLE][0] != '1')
            continue;
        const char *out =
            assert_succeeded(test_run("orrery-tool transfer earth mars --depart %s --arrive %s",
                                      cells[DEPART], cells[ARRIVE]))
                ->out;
        double c3 = figure_after(out, "\"c3_km2_s2\":") / strtod(cells[C3], NULL);
        double speed = cells[SPEED][0]
                           ? figure_after(out, "\"arrival_km_s\":") / strtod(cells[SPEED], NULL)
                           : 1;
        ck_assert_msg(fabs(c3 - 1) < 0.01 && fabs(speed - 1) < 0.01, "%s: %s", cells[DEPART], out);
        rows++;
    }
    ck_assert_int_eq(rows, 14);
    ck_assert_int_eq(fclose(file), 0);
}

#define CIRCLE(id, rest)                                                                   \
    "\"" id "\": {\"name\": \"" id                                                         \
    "\", \"parent\": \"sun\", \"kind\": \"asteroid\", \"radius_km\": 1,\"mass_kg\": 1e12," \
    " \"orbit\": {\"e\": 0, \"i_deg\": 0, \"node_deg\": 0, \"peri_deg\": 0, " rest "}}"

/* From 1 au to 1.5 in one plane, in the time of half an ellipse, and through that angle. */
static const TestRun *run_between_circles(double angle_deg)
{
    char text[1024];
    ck_assert_int_gt(
        snprintf(text, sizeof text,
                 "{\"bodies\": {" CIRCLE(
                     "near", "\"a_au\": 1, \"mean_anomaly_deg\": 0, \"epoch_jd\": "
                             "2469807.5") ", " CIRCLE("far", "\"a_au\": 1.5, \"mean_anomaly_deg\": "
                                                             "%g, \"epoch_jd\": 2470062.75") "}}",
                 angle_deg),
        0);
    test_write_file("mod/mod.json",
                    "{\"id\": \"circles\", \"name\": \"Circles\", \"version\": \"1.0.0\"}");
    test_write_file("mod/data/a.json", text);
    return test_run(
        "orrery-tool transfer near far --depart JD2469807.5 --arrive JD2470062.75 --mod '%s/mod'",
        test_folder());
}

/* Hohmann's formulas, with 29.785 km/s at 1 au: 2.843 km/s to leave and 2.568 to arrive. */
TEST(nearly_half_a_turn_is_hohmanns_transfer_and_exactly_half_has_a_reason)
{
    const char *out = assert_succeeded(run_between_circles(179.95))->out;
    ck_assert_double_eq_tol(figure_after(out, "\"c3_km2_s2\":"), 2.843 * 2.843, 0.01);
    ck_assert_double_eq_tol(figure_after(out, "\"arrival_km_s\":"), 2.568, 0.002);
    assert_refused(run_between_circles(180), 1, "exactly 180 degrees");
}

TEST(each_bad_transfer_gets_one_clear_line)
{
    static const struct {
        const char *words, *reason;
        int status;
    } cases[] = {
        {"earth mars --depart 2050-01-01 --arrive 2050-01-01", "cannot take no time", 1},
        {"earth mars --depart 2051-01-01 --arrive 2050-01-01", "before the departure", 1},
        {"earth earth --depart 2050-01-01 --arrive 2051-01-01", "the same body", 1},
        {"moon mars --depart 2050-01-01 --arrive 2051-01-01", "go round the same body", 1},
        {"sun mars --depart 2050-01-01 --arrive 2051-01-01", "go round the same body", 1},
        {"earth marz --depart 2050-01-01 --arrive 2051-01-01", "Did you mean \"mars\"?", 1},
        {"earth --depart 2050-01-01 --arrive 2051-01-01", "two bodies and two dates", 2},
        {"earth mars --depart 2050-01-01", "two bodies and two dates", 2},
        {"earth mars --depart 2050-02-30 --arrive 2051-01-01", "2050-02-30", 2},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++)
        assert_refused(test_run("orrery-tool transfer %s", cases[i].words), cases[i].status,
                       cases[i].reason);
}
