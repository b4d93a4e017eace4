/* What JPL and the Minor Planet Center do in their own ways: names, old dates, units and layouts.
 */
#include "reading.h"

#include <orrery/date.h>
#include <orrery/text.h>

static const Result *read_joined(const char *first, const char *second)
{
    static char text[4096];
    return read_text(orr_text_format(text, sizeof text, "%s%s", first, second));
}

TEST(a_comet_is_named_from_its_parts_as_jpl_names_it_whole)
{
    static const struct {
        const char *cells, *name;
    } rows[] = {{"2020 M3,ATLAS,C", "C/2020 M3 (ATLAS)"},
                {"2020 M3,ATLAS,", "2020 M3 (ATLAS)"},
                {"2013 US10,Catalina,C", "C/2013 US10 (Catalina)"},
                {"-146 P1,,C", "C/-146 P1"},
                {"1P,Halley,P", "1P/Halley"},
                {"1P,Halley,", "1P/Halley"},
                {"73P-B,Schwassmann-Wachmann 3,P", "73P/Schwassmann-Wachmann 3-B"}};
    for (size_t i = 0; i < ORR_COUNT(rows); i++) {
        const Result *result =
            read_joined("e,q,i,om,w,tp,pdes,name,prefix\n0,4,90,0,90,2460000.5,", rows[i].cells);
        assert_overhead(result, rows[i].name, rows[i].cells);
        ck_assert_msg(catalog_identify(rows[i].name).is_comet, "%s", rows[i].name);
    }
}

TEST(two_comets_of_one_year_are_not_one_body_nor_an_asteroid)
{
    CatalogIdentity one = catalog_identify("2020 M3"),
                    other = catalog_identify("2020 S3 (Erasmus)");
    ck_assert(!one.keys[0] && one.keys[1] != other.keys[1]);
    ck_assert(one.keys[1] == catalog_identify("C/2020 M3 (ATLAS)").keys[1]);
    ck_assert(catalog_identify("73P-B").keys[0] ==
              catalog_identify("73P/Schwassmann-Wachmann 3-B").keys[0]);
    ck_assert(!catalog_identify("2020 Ukko").is_comet && !catalog_identify("2020 MA3").is_comet);
}

TEST(a_comets_brightness_gives_it_no_size)
{
    const Result *result = read_text("name,e,q,i,om,w,tp,H,diameter\n"
                                     "9P/Made-up,0,4,90,0,90,2460000.5,1,\n"
                                     "8P/Measured,0,4,90,0,90,2460000.5,1,6\n"
                                     "7 Rock,0,4,90,0,90,2460000.5,15,\n");
    ck_assert_double_eq(result->bodies[0].radius_km, 0);
    ck_assert_double_eq(result->bodies[1].radius_km, 3);
    ck_assert_double_eq_tol(result->bodies[2].radius_km, 1.776,
                            0.001); /* 1329 km / 2 / 1000 / sqrt(0.14) */
}

/* The Julian dates are those of Meeus's Astronomical Algorithms, chapter 7, or by its formula. */
TEST(old_dates_are_on_the_julian_calendar_and_may_be_before_the_year_1)
{
    static const struct {
        const char *date;
        double julian;
    } dates[] = {{"-0146-06-28.0", 1667909.5}, {"-1000-07-12.5", 1356001.0},
                 {"-1000-02-29", 1355866.5},   {"-1231231.0", 1676496.5},
                 {"837-04-10.3", 2026871.8},   {"8370410.3", 2026871.8},
                 {"1582-10-04", 2299159.5},    {"1582-10-15", 2299160.5},
                 {"1600-Jan-01", 2305447.5},   {"3330127.5", 1842713.0}};
    for (size_t i = 0; i < ORR_COUNT(dates); i++) {
        const Result *result = read_joined("e,q,i,om,w,tp_cal\n1,1,0,0,0,", dates[i].date);
        ck_assert_msg(result->read, "%s", result->error.message);
        ck_assert_double_eq_tol(result->bodies[0].orbit.epoch_s,
                                orr_date_julian_seconds(dates[i].julian), 1);
    }
}

#define WHOLE_COMET                                                                                \
    "    CK23D010  2023 02 25       4         0          90       0         90                   " \
    "9.0  4.0"
#define WHOLE_ASTEROID                                                                             \
    "  3.34  0.15 K232P  90          0          0         90        0          0.1232       4    " \
    "      0 MPO"

TEST(the_mpcs_lines_need_no_decimal_points)
{
    assert_overhead(read_text(WHOLE_COMET "  C/2023 D1\n"), "C/2023 D1", "a comet");
    assert_overhead(read_text("00007  " WHOLE_ASTEROID "\n"), "7", "an asteroid");
}

TEST(a_row_before_the_first_that_can_be_read_is_told_of)
{
    const Result *result = read_text("Made on 2023 02 25\n  " WHOLE_COMET "\n" WHOLE_COMET "\n");
    ck_assert(result->count == 1 && result->skipped == 1);
    assert_contains(result->last_skip, "c:2: skipped: it looks like a row");
}

/* The examples are those of the MPC's pages on packed designations. */
TEST(packed_names_are_written_out)
{
    static const char *const names[][2] = {
        {"A0345  ", "100345"},     {"a0017  ", "360017"},     {"~0000  ", "620000"},
        {"~AZaz  ", "3140113"},    {"J95X00A", "1995 XA"},    {"J98SA8Q", "1998 SQ108"},
        {"K07Tf8A", "2007 TA418"}, {"PLS2040", "2040 P-L"},   {"T1S3138", "3138 T-1"},
        {"I01A00A", "A801 AA"},    {"_OA004S", "2024 AB631"}, {"my rock", "my rock"}};
    for (size_t i = 0; i < ORR_COUNT(names); i++)
        assert_overhead(read_joined(names[i][0], WHOLE_ASTEROID "\n"), names[i][1], names[i][0]);
    static const char *const comets[][2] = {{"    CJ95A010", "C/1995 A1"},
                                            {"    PJ94P01b", "P/1994 P1-B"},
                                            {"0047P       ", "47P"},
                                            {"0073P      b", "73P-B"}};
    for (size_t i = 0; i < ORR_COUNT(comets); i++)
        assert_overhead(read_joined(comets[i][0], &(WHOLE_COMET "\n")[12]), comets[i][1],
                        comets[i][0]);
}

TEST(jpls_three_elements_files_are_read)
{
    assert_overhead(read_text(" Num   Name              Epoch      a          e        i         w "
                              "       Node        M         H    G   Ref\n"
                              "------ ----------------- ----- ---------- ---------- --------- "
                              "--------- --------- ----------- ----- ----- ----------\n"
                              "  9999 Van Example       60000  4.0000000 0.00000000  90.00000   "
                              "0.00000   0.00000  90.0000000  3.33  0.15 JPL 48\n"),
                    "9999 Van Example", "NUMBR");
    assert_overhead(read_text("Designation Epoch     a          e        i         w        Node   "
                              "     M         H    G   Ref\n"
                              "----------- ----- ---------- ---------- --------- --------- "
                              "--------- ----------- ----- ---- ----------\n"
                              "2020 AB1    60000  4.00000000 0.00000000  90.00000   0.00000   "
                              "0.00000  90.0000000 99.00 0.15 JPL 1\n"),
                    "2020 AB1", "UNNUM, with a number that sticks out");
    assert_overhead(read_text("Num  Name                   Epoch      q           e        i       "
                              "  w        Node          Tp       Ref\n"
                              "------------------------- ------- ----------- ---------- --------- "
                              "--------- --------- -------------- ---------\n"
                              "    C/2023 D1 (Made up)     60000  4.00000000 0.00000000  90.00000  "
                              "90.00000   0.00000 20230225.00000 JPL 1\n"),
                    "C/2023 D1 (Made up)", "COMET");
}

#define HEADING(target, centre, units, frame)                                         \
    "*******\n  EPOCH=  2451545.0 ! 2000-Jan-01.5\n   EC= .5   QR= 1   TP= 2451545\n" \
    "Target body name: " target "      {source: JPL#1}\n"                             \
    "Center body name: " centre "      {source: DE441}\n"                             \
    "Output units    : " units ", deg, Julian Day Number (Tp)\n"                      \
    "Reference frame : " frame "\n*******\n"
#define TABLE(size)                                                                               \
    "   JDTDB, Calendar Date (TDB), EC, QR, IN, OM, W, Tp, N, MA, TA, A, AD, PR,\n*****\n$$SOE\n" \
    "2460000.5, A.D. 2023-Feb-25 00:00:00.0000, 0, " size                                         \
    ", 9E+01, 0, 0, 2459270, 1.4E-06, 90, 90, " size ", " size ", 2.5E+08,\n"                     \
    "2460001.5, A.D. 2023-Feb-26 00:00:00.0000, 0, " size                                         \
    ", 9E+01, 0, 0, 2459270, 1.4E-06, 91, 91, " size ", " size ", 2.5E+08,\n$$EOE\n"
#define TEXT(size)                                                                               \
    "JDTDB\n   EC    QR   IN\n*****\n$$SOE\n2460000.500000000 = A.D. 2023-Feb-25 00:00:00.0000 " \
    "TDB \n"                                                                                     \
    " EC= 0.0E+00 QR= " size " IN= 9.0E+01\n OM= 0.0E+00 W = 0.0E+00 Tp=  2459270.0\n"           \
    " N = 1.2E-01 MA= 9.0E+01 TA= 9.0E+01\n A = " size " AD= " size " PR= 2.9E+03\n"             \
    "2460001.500000000 = A.D. 2023-Feb-26 00:00:00.0000 TDB \n EC= 0.5\n$$EOE\n"
#define ECLIPTIC "Ecliptic of J2000.0"
#define FOUR_AU_KM "5.983914828E+08"

TEST(horizons_gives_one_body_for_all_its_dates_in_either_layout_and_unit)
{
    assert_overhead(read_text(HEADING("99 Up (2000 AA)", "Sun (10)", "AU-D", ECLIPTIC) TABLE("4")),
                    "99 Up", "au");
    assert_overhead(read_text(HEADING("(2000 AA)", "Sun (10)", "KM-S", ECLIPTIC) TABLE(FOUR_AU_KM)),
                    "(2000 AA)", "km");
    assert_overhead(
        read_text(HEADING("Up (C/2023 D1)", "Sun (10)", "KM-D", ECLIPTIC) TEXT(FOUR_AU_KM)),
        "C/2023 D1 (Up)", "text");
    const Result *both = read_text(HEADING("One", "Sun (10)", "KM-S", ECLIPTIC) TABLE(FOUR_AU_KM)
                                       HEADING("Two", "Sun (10)", "AU-D", ECLIPTIC) TEXT("4"));
    ck_assert(both->count == 2 && both->skipped == 0);
    ck_assert_double_eq_tol(both->bodies[0].orbit.periapsis, both->bodies[1].orbit.periapsis, 1e-9);
}

TEST(what_would_be_misread_is_refused_with_what_to_ask_for)
{
    static const char *const files[][2] = {
        {HEADING("Moon", "Earth (399)", "AU-D", ECLIPTIC) TEXT("4"), "is round Earth (399)"},
        {HEADING("Up", "Sun (10)", "AU-D", "ICRF") TEXT("4"), "Ask Horizons for the ecliptic"},
        {HEADING("Up", "Sun (10)", "AU-D",
                 ECLIPTIC) "$$SOE\n2460000.5 = A.D.\n X = 1 Y = 2\n$$EOE\n",
         "osculating orbital elements"},
        {HEADING("Up", "Sun (10)", "AU-D", ECLIPTIC) "$$SOE\n2460000.5 = A.D.\n EC= 0.",
         "it ends before"},
        {"e,q,i,om,w,tp\n0," FOUR_AU_KM ",90,0,90,2460000.5\n", "must be in au, not km"}};
    for (size_t i = 0; i < ORR_COUNT(files); i++) {
        const Result *result = read_text(files[i][0]);
        ck_assert(!result->read && result->count == 0);
        assert_contains(result->error.message, files[i][1]);
    }
}
