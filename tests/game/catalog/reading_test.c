#include "reading.h"

#include <orrery/date.h>
#include <orrery/text.h>

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <zlib.h>

TEST(every_way_of_saving_a_table_gives_the_same_body)
{
    const char *const files[] = {
        "full_name,e,a,i,om,w,ma,epoch\n\"  7 Ré\",0.0,4.0,90,0,44.5,45.5,2460000.5\n",
        "\xEF\xBB\xBF"
        "FULL_NAME;E;A;I;OM;W;MA;EPOCH\r\n7 Ré;0,0;4,0;90;0;44,5;45,5;2.460.000,5\r\n;;;;;;;\r\n",
        "My export\n\nsep=;\nName\te\ta (au)\tincl\tNode\tPeri.\tM\tepoch.mjd\r\r7 "
        "R\xE9\t0\t4\t90\t0\t90\t0\t60000",
        "pdes,name,e,q,i,om,w,tp_cal\n7,Ré,.0,4E0,90,-0,+90,2023-02-25.0\npdes,name,e,q,i,om,w,tp_"
        "cal\n",
        "full_name,e,n,i,om,w,ma,epoch,note\n7 Ré,\"0,0\",\"0,123200958575\",90,0,0,90,\"2 460 "
        "000,5\",\"two\nlines\"\n",
        "name;e;q;i;om;w;tp\n\xC2\xA0"
        "7\xC2\xA0Ré;.0;4,000;90,000;0.000;90;2.460.000,5\n",
        "targetname,Q,q,incl,omega,Omega,tp_mjd\n7 Ré,4,4,90,90,0,60000\n",
        "{\"fields\":[\"full_name\",\"e\",\"a\",\"i\",\"om\",\"w\",\"ma\",\"epoch_cal\"],\"data\":["
        "[\" 7 R\\u00e9\",\"0\",4,\"90\",\"0\",\"0\",\"90\",\"20230225.0\"]]}",
        "// sorted\n{\"data\": [[\"7 Ré\", 0, 4, 90, 0, 90, 2460000.5, null],], \"fields\": "
        "[\"name\", \"e\", \"q\", \"i\", \"om\", \"w\", \"tp\", \"H\"], \"signature\": {\"v\": "
        "[1]}}",
        "[{\"Name\": \"7 Ré\", \"Other\": [1], \"Epoch\": 2460000.5, \"M\": 90, \"Peri\": 0, "
        "\"Node\": 0, \"i\": 90, \"e\": 0, \"a\": 4}]",
        "Terms of use\n-----\n00007    5.00  0.15 K232P  45.50000   44.50000    0.00000   90.00000 "
        " 0.0000000  0.12320096   4.0000000"
        "  0 MPO000000     9   2 2001-2002 0.10 M-v 30k Anyone     0000      7 Ré\n\n",
        "0007P         2023 02 25.0000  4.000000  0.000000   90.0000    0.0000   90.0000  20230225 "
        " 11.0  4.0  7 Ré\r\n",
    };
    for (size_t i = 0; i < ORR_COUNT(files); i++)
        assert_overhead(read_text(files[i]), "7 Ré", files[i]);
}

static const char plain[] = "name,e,q,i,om,w,tp\nA,0,4,90,0,90,2460000.5\n";

TEST(utf16_and_gzip_are_read_and_a_cut_gzip_is_named)
{
    char wide[2 * sizeof plain] = "\xFF\xFE";
    for (size_t i = 0; plain[i]; i++)
        wide[2 + 2 * i] = plain[i];
    assert_overhead(read_stream(fmemopen(wide, sizeof wide, "rb")), "A", "UTF-16");

    const char *path = test_write_file("c.gz", "");
    gzFile packed = gzopen(path, "wb");
    gzputs(packed, plain);
    gzclose(packed);
    assert_overhead(read_stream(fopen(path, "rb")), "A", "gzip");
    ck_assert_int_eq(test_run("truncate -s -9 '%s'", path)->status, 0);
    assert_contains(read_stream(fopen(path, "rb"))->error.message, "c: the gzip file is cut short");
}

TEST(a_gzip_file_may_be_padded_with_zeros)
{
    const char *path = test_write_file("c", "");
    gzFile packed = gzopen(path, "wb");
    gzputs(packed, "name,e,a,i,om,w,ma,epoch\nx,0,4,90,0,90,0,2460000.5\n");
    gzclose(packed);
    ck_assert_int_eq(truncate(path, 512), 0);
    assert_overhead(read_stream(fopen(path, "rb")), "x", "padded");
}

TEST(a_row_that_could_be_misread_is_skipped_with_its_line_and_cause)
{
    const char *const rows[][2] = {
        {"B,0.1,\"1,234\",9,0,9,2460000.5\n",
         "c:3: skipped: q \"1,234\" could have a decimal mark"},
        {"B,0.1,4,9,0,9,2.46E+06\n", "lost its digits"},
        {"B,0.1,4,9,0,9,01/02/2024\n", "year first"},
        {"B,0,1,4,9,0,9,2460000,5\n", "more cells"},
        {"B,0.1,0,9,0,9,2460000.5\n", "c:3: skipped: "},
        {"B,-1,4,9,0,9,2460000.5\n", "c:3: skipped: "},
        {"B,0.1,4,,0,9,2460000.5\n", "i is missing"},
        {"B,0.1,4,9,1e999,9,2460000.5\n", "om \"1e999\" is not a number"},
        {"B,0.1,4,9,0", "ends in the middle"},
    };
    for (size_t i = 0; i < ORR_COUNT(rows); i++) {
        char text[200];
        const Result *result =
            read_text(orr_text_format(text, sizeof text, "%s%s", plain, rows[i][0]));
        ck_assert_msg(result->read && result->count == 1, "%s", rows[i][0]);
        assert_contains(result->last_skip, rows[i][1]);
    }
}

TEST(a_file_that_cannot_be_used_fails_with_the_cause)
{
    const char *const files[][2] = {
        {"", "not a catalogue"},
        {"Dear diary\n", "not a catalogue"},
        {"PK\3\4", "spreadsheet"},
        {"name,e,a,i,epoch\nA,0,1,0,1\n", "om (ascending node); w (argument of perihelion); ma"},
        {"name,e,a (km),i,om,w,tp\n", "a or q"},
        {"name,e,q,i,om,w,tp\nA,x,4,90,0,90,2460000.5\n", "no row places a body (line 2: e \"x\""},
        {"name,e,q,i,om,w,tp\n\"A,0,4,90,0,90,2460000.5\n", "never closed"},
        {"{\"fields\": [\"e\"\n \"a\"]}", "c:2:2: a comma is missing"},
        {"{\"fields\": [\"e\",\"q\",\"i\",\"om\",\"w\",\"tp\"], \"data\": [[0,", "cut short"},
        {"{\"a\": [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", "too deeply"},
        {"{\"message\": \"no match\"}", "needs \"fields\" and \"data\""},
    };
    for (size_t i = 0; i < ORR_COUNT(files); i++) {
        const Result *result = read_text(files[i][0]);
        ck_assert_msg(!result->read, "%s", files[i][0]);
        assert_contains(result->error.message, files[i][1]);
    }
}

TEST(the_two_publishers_names_for_one_body_agree)
{
    const char *const same[][2] = {{"(1) Ceres", "1 Ceres (A801 AA)"},
                                   {"2014 LT28", "(2014 LT28)"},
                                   {"1993 SC", "15789 (1993 SC)"},
                                   {"(890831)", "890831 (2014 XY1)"},
                                   {"9P/Tempel", "9P/Tempel 1"},
                                   {"73P-B/Schwassmann-Wachmann", "73P/Schwassmann-Wachmann 3-B"}};
    for (size_t i = 0; i < ORR_COUNT(same); i++) {
        for (size_t j = 0; j < ORR_COUNT(same); j++) {
            CatalogIdentity a = catalog_identify(same[i][0]), b = catalog_identify(same[j][1]);
            ck_assert_int_eq((a.keys[0] && a.keys[0] == b.keys[0]) ||
                                 (a.keys[1] && a.keys[1] == b.keys[1]),
                             i == j);
        }
    }
    ck_assert_str_eq(catalog_identify("2014 Vasilevskis (1973 JA)").title, "Vasilevskis");
    ck_assert_str_eq(catalog_identify("C/1995 O1 (Hale-Bopp)").title, "Hale-Bopp");
}

static const Result *read_reference(const char *name)
{
    const char *path = test_reference_path(name);
    return path ? read_stream(fopen(path, "rb")) : NULL;
}

/* The counts are of each file's lines, less its titles. One row of MPCORB is all zeros, and one of
 * the JSON reply has no mean anomaly. */
TEST(real_catalogues_load_whole)
{
    const struct {
        const char *name;
        uint32_t rows, skipped;
    } files[] = {{"catalogs/CometEls_2026.txt", 958, 0},
                 {"catalogs/MPCORB_sample.DAT", 14108, 1},
                 {"catalogs/sbdb_api_asteroids.json", 7098, 1},
                 {"catalogs/sbdb_comets_fullprec.csv", 3914, 0},
                 {"catalogs/sbdb_neo_2024.csv", 36134, 0},
                 {"catalogs/sbdb_pha_2025.csv", 2463, 0},
                 {"catalogs/sbdb_tno_allcolumns.csv", 300, 0}};
    const Result *result;
    for (size_t i = 0; i < ORR_COUNT(files) && (result = read_reference(files[i].name)); i++)
        ck_assert_msg(result->read && result->count == files[i].rows &&
                          result->skipped == files[i].skipped,
                      "%s: %u, %u skipped: %s", files[i].name, result->count, result->skipped,
                      result->last_skip);
    if ((result = read_reference("catalogs/sbdb_no_epoch.csv")))
        assert_contains(result->error.message, "Missing columns: epoch");
    if ((result = read_reference("catalogs/sbdb_no_angles.csv")))
        assert_contains(result->error.message, "Missing columns: om (ascending node); w");
}

TEST(elements_from_horizons_land_on_its_vectors)
{
    const Result *result = read_reference("truth/elements_and_vectors.csv");
    if (!result)
        return;
    FILE *file = fopen(test_reference_path("truth/elements_and_vectors.csv"), "r");
    char line[1024];
    uint32_t row = 0;
    for (ck_assert(fgets(line, sizeof line, file)); fgets(line, sizeof line, file); row++) {
        double values[4];
        char *cell = strchr(line, ',');
        for (int i = 0; i < 4; i++)
            values[i] = strtod(cell + 1, &cell);
        OrrVec3 at = orr_orbit_position(&result->bodies[row].orbit,
                                        orr_date_julian_seconds(2400000.5 + values[0]));
        ck_assert_double_lt(orr_vec3_distance(at, (OrrVec3){values[1], values[2], values[3]}),
                            1e-7);
    }
    ck_assert(row > 20 && row == result->count);
    fclose(file);
}
