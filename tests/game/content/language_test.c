#include "game/content/language.h"
#include "support/test.h"

#include <orrery/text.h>

/* From CLDR 47, by way of Babel: 0, 1 and 2 stand for zero, one and two; then few, many, other. */
TEST(plurals_are_those_of_cldr)
{
    static const double counts[] = {0,  0.5, 1,  1.5, 2,  3,  5,   6,   7,   10,
                                    11, 12,  19, 20,  21, 22, 101, 102, 111, 1000000};
    static const char *const rows[][2] = {
        {"en", "oo1ooooooooooooooooo"},    {"fr", "1111ooooooooooooooom"},
        {"pt-br", "1111ooooooooooooooom"}, {"pt-pt", "oo1oooooooooooooooom"},
        {"es", "oo1oooooooooooooooom"},    {"ja", "oooooooooooooooooooo"},
        {"da", "o111oooooooooooooooo"},    {"hi", "111ooooooooooooooooo"},
        {"ru", "mo1offmmmmmmmm1f1fmm"},    {"hr", "oo1offoooooooo1f1foo"},
        {"is", "oo1ooooooooooo1o1ooo"},    {"pl", "mo1offmmmmmmmmmfmfmm"},
        {"cs", "om1mffoooooooooooooo"},    {"sl", "of1f2foooooooooo12oo"},
        {"ro", "ff1ffffffffffooofffo"},    {"lt", "om1mfffffooooo1f1foo"},
        {"lv", "0o1oooooo000001o1o00"},    {"ar", "0o1o2fffffmmmmmmoomo"},
        {"he", "o11o2ooooooooooooooo"},    {"ga", "oo1o2fffmmoooooooooo"},
        {"cy", "0o1o2fomoooooooooooo"}};
    static const char letters[] = "012fmo";
    static const char *const names[] = {"zero", "one", "two", "few", "many", "other"};
    for (size_t row = 0; row < ORR_COUNT(rows); row++)
        for (size_t i = 0; i < ORR_COUNT(counts); i++)
            ck_assert_msg(strcmp(plural_category(rows[row][0], counts[i]),
                                 names[strchr(letters, rows[row][1][i]) - letters]) == 0,
                          "%s, %g", rows[row][0], counts[i]);
}

TEST(a_locale_gives_its_code)
{
    ck_assert_str_eq(language_code("pt_BR.UTF-8").text, "pt-br");
    ck_assert_str_eq(language_code("C.UTF-8").text, "en");
    ck_assert_str_eq(language_code("").text, "en");
}

TEST(a_region_falls_back_to_its_language_and_then_to_english)
{
    test_write_file("mod.json", "{\"id\": \"t\"}");
    test_write_file("strings/en/a.json", "{\"a\": \"A\", \"b\": \"B\", \"c\": \"C\", "
                                         "\"n.one\": \"one\", \"n.other\": \"other\"}");
    test_write_file("strings/pt/a.json",
                    "{\"a\": \"pt\", \"b\": \"pt\", \"n.one\": \"um\", \"n.many\": \"muitos\", "
                    "\"unit.decimal\": \",\", \"unit.thousands\": \".\"}");
    test_write_file("strings/pt-br/a.json", "{\"a\": \"br\"}");
    OrrArena arena = {0};
    OrrMods *mods = orr_mods_open((const char *[]){test_folder()}, 1, NULL);
    const Language *language = language_read(mods, "pt-br", &arena, NULL);
    ck_assert_str_eq(language_find(language, "a"), "br");
    ck_assert_str_eq(language_find(language, "b"), "pt");
    ck_assert_str_eq(language_find(language, "c"), "C");
    ck_assert_str_eq(language_plural(language, "n", 0), "um");
    ck_assert_str_eq(language_plural(language, "n", 5), "muitos");
    ck_assert_str_eq(language_number(language, 12345.678, 2, &arena), "12.345,68");
    orr_mods_close(mods);
    orr_arena_release(&arena);
}
