#include "../base/commas.h"
#include "support/test.h"

#include <orrery/json.h>
#include <orrery/os.h>
#include <orrery/random.h>

#include <jansson.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <uchar.h>

static const char CLEAN[] = "{\"a\": [3.0, 0.5], \"b\": \"é🪐 // , ] \\\" /*\"}";

/* The expected value is read by jansson alone. */
static void assert_reads_as_clean(const void *bytes, size_t size)
{
    OrrError error = {""};
    json_t *expected = json_loads(CLEAN, 0, NULL),
           *value = orr_json_parse("f", bytes, size, &error);
    ck_assert_msg(json_equal(value, expected), "%s", error.message);
    json_decref(value);
    json_decref(expected);
}

static const char *parse_error(const char *text)
{
    static OrrError error;
    ck_assert_msg(!orr_json_parse("f.json", text, strlen(text), &error), "%s was read", text);
    return error.message;
}

TEST(what_editors_and_people_add_changes_nothing)
{
    const char text[] = "\xEF\xBB\xBF// it's \"here\r\n{\"a\": [3, /* é */ 5e-1, // last\r],\r\n"
                        "\"b\": \"é🪐 // , ] \\\" /*\", /***/ }// end";
    assert_reads_as_clean(text, sizeof text - 1);
}

TEST(utf16_reads_in_either_order_with_or_without_its_mark)
{
    char16_t text[] = u"\uFEFF{\"a\": [3, 0.5], \"b\": \"é🪐 // , ] \\\" /*\"}";
    for (int order = 0; order < 2; order++) {
        assert_reads_as_clean(text, sizeof text - 2);
        assert_reads_as_clean(text + 1, sizeof text - 4);
        for (size_t i = 0; i < ORR_COUNT(text); i++)
            text[i] = (char16_t)(text[i] << 8 | text[i] >> 8);
    }
}

TEST(a_syntax_error_gives_line_and_column_in_characters)
{
    assert_contains(parse_error("{\r\n/* é\n é */ \"a\": 1 2}"), "f.json:3:14: ");
    assert_contains(parse_error("{\"a\": 1\n \"b\": 2}"), "Is a comma missing");
    assert_contains(parse_error("[1,\n  /* open"), "f.json:2:3: this comment is never closed");
    assert_contains(parse_error("[\"caf\xE9\"]"), "Save the file as UTF-8");
    assert_contains(parse_error(""), "f.json:1:1: ");
}

TEST(a_comma_with_nothing_before_it_is_still_an_error)
{
    assert_contains(parse_error("[,]"), "f.json:1:2: ");
    assert_contains(parse_error("[1,,]"), "f.json:1:4: ");
    assert_contains(parse_error("{\"a\":,}"), "f.json:1:6: ");
}

TEST(a_repeated_key_a_nul_and_an_infinite_number_are_refused_by_name)
{
    assert_contains(parse_error("{\"a\": 1, \"a\": 2}"), "duplicate object key");
    assert_contains(parse_error("[\"\\u0000\"]"), "NUL");
    assert_contains(parse_error("[1e999]"), "overflow");
}

TEST(a_whole_number_may_have_any_length)
{
    json_t *value = orr_json_parse("f", "15000000000000000000000", 23, NULL);
    ck_assert(json_number_value(value) == 1.5e22);
    json_decref(value);
}

TEST(nesting_and_size_are_limited)
{
    char deep[10001] = "";
    memset(deep, '[', sizeof deep - 1);
    assert_contains(parse_error(deep), "f.json:1:65: brackets are nested");
    OrrError error;
    const char *path = test_write_file("huge.json", "");
    ck_assert_int_eq(test_run("truncate -s 2G '%s'", path)->status, 0);
    ck_assert_ptr_null(orr_json_read_file(path, &error));
    assert_contains(error.message, "huge.json: larger than the 32 MB");
}

TEST(a_file_that_cannot_be_read_says_why)
{
    OrrError error;
    ck_assert_ptr_null(orr_json_read_file("no/such.json", &error));
    assert_contains(error.message, "no/such.json: No such file");
    ck_assert_ptr_null(orr_json_read_file(test_folder(), &error));
    assert_contains(error.message, "Is a directory");
}

TEST(damaged_text_gives_a_value_or_a_position)
{
    static const char DAMAGE[] = "\"\\/*,[]{}\n\xFF\xFE\xC3";
    OrrRandom random = orr_random_stream(1, 1);
    for (int round = 0; round < 3000; round++) {
        char text[sizeof CLEAN];
        memcpy(text, CLEAN, sizeof text);
        for (int i = 0; i < 3; i++)
            text[orr_random_below(&random, sizeof text)] =
                DAMAGE[orr_random_below(&random, sizeof DAMAGE)];
        OrrError error;
        json_t *value = orr_json_parse("f", text, orr_random_below(&random, sizeof text), &error);
        if (!value && !(strncmp(error.message, "f:", 2) == 0 && error.message[2] >= '1'))
            ck_abort_msg("%s", error.message);
        json_decref(value);
    }
}

TEST(a_locale_with_decimal_commas_changes_nothing)
{
    if (!test_use_decimal_commas())
        return;
    assert_reads_as_clean(CLEAN, sizeof CLEAN - 1);
    setlocale(LC_NUMERIC, "C");
}

TEST(the_json_test_suite_is_accepted)
{
    const char *suite = test_reference_path("jsontestsuite");
    if (!suite)
        return;
    OrrFolder *folder = orr_os_folder_open(suite);
    ck_assert_ptr_nonnull(folder);
    uint32_t count = 0;
    for (const char *name; (name = orr_os_folder_next(folder));) {
        if (strncmp(name, "y_", 2) != 0)
            continue;
        count++;
        char path[ORR_OS_PATH_SIZE];
        snprintf(path, sizeof path, "%s/%s", suite, name);
        OrrError error = {""};
        json_t *value = orr_json_read_file(path, &error);
        ck_assert_msg(value || strstr(error.message, "duplicate object key") ||
                          strstr(error.message, "NUL"),
                      "%s", error.message);
        json_decref(value);
    }
    orr_os_folder_close(folder);
    ck_assert_uint_eq(count, 95);
}
