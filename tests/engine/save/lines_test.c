/* Structs to lines and back, and old lines brought up to date. */
#include "../base/commas.h"
#include "fixture.h"

#include <orrery/text.h>

#include <float.h>
#include <jansson.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define FORMAT_LINE "{\"format\":{\"name\":\"samples\",\"version\":1}}\n"

static Sample through_a_file(Sample sample)
{
    OrrError error;
    ck_assert_msg(sample_save(sample, (OrrSaveNames){0}, &error) &&
                      sample_load(sample_path(), (OrrSaveNames){0}, &sample, &error),
                  "%s", error.message);
    return sample;
}

static uint64_t hash_of(Sample sample)
{
    return orr_fields_hash(&sample_fields, &sample, 0);
}

TEST(extremes_of_every_type_come_back_as_they_were)
{
    const Sample samples[] = {
        {0},
        {-0.0,
         INT64_MIN,
         UINT64_MAX,
         -1,
         {0, INT32_MIN, 0},
         1,
         4,
         {1, 0, 65535, 0},
         200,
         true,
         "\"\\%s%n\n\t../艦隊"},
        {DBL_TRUE_MIN, INT64_MAX, 1, INT32_MAX, .text = "\xFF\xC0 is not UTF-8"},
        {-DBL_MAX, .text = "twenty-nine bytes of text ..."}};
    for (size_t i = 0; i < ORR_COUNT(samples); i++)
        ck_assert_uint_eq(hash_of(through_a_file(samples[i])), hash_of(samples[i]));
}

TEST(any_double_keeps_its_bits_even_in_a_locale_with_decimal_commas)
{
    test_use_decimal_commas();
    enum { COUNT = 5000 };
    static double numbers[COUNT];
    OrrRandom random = orr_random_stream(1, 1);
    OrrSaveWriter *writer = orr_save_writer_create(&sample_format, (OrrSaveNames){0});
    for (int i = 0; i < COUNT; i++) {
        uint64_t bits = orr_random_next(&random);
        memcpy(&numbers[i], &bits, sizeof bits);
        numbers[i] = isfinite(numbers[i]) ? numbers[i] : 1.5;
        orr_save_write(writer, "sample", &sample_fields, &(Sample){numbers[i]});
    }
    ck_assert(orr_save_commit(writer, sample_path(), NULL));
    orr_save_writer_destroy(writer);
    OrrSaveReader *reader = orr_save_open(sample_path(), &sample_format, ORR_SAVE_WHOLE, NULL);
    for (int i = 0; i < COUNT; i++) {
        Sample sample;
        ck_assert(orr_save_read(reader, "sample", &sample_fields, &sample, NULL));
        ck_assert_mem_eq(&sample.real, &numbers[i], sizeof(double));
    }
    ck_assert(orr_save_at_end(reader));
    orr_save_close(reader);
    setlocale(LC_NUMERIC, "C");
}

static bool name_tool(const void *tools, const OrrSaveReference *reference, int64_t index,
                      char name[ORR_SAVE_NAME_SIZE])
{
    ck_assert_str_eq(reference->kind, "tools");
    orr_text_copy(name, ORR_SAVE_NAME_SIZE, ((const char *const *)tools)[index]);
    return true;
}

static bool find_tool(const void *tools, const OrrSaveReference *reference, const char *name,
                      int64_t *index, OrrError *error)
{
    (void)reference;
    for (*index = 0; *index < 3; ++*index)
        if (strcmp(((const char *const *)tools)[*index], name) == 0)
            return true;
    return orr_fail(error, "no tool \"%s\"", name);
}

TEST(indexes_are_stored_by_name_and_follow_their_records_to_new_places)
{
    const char *before[] = {"axe", "saw", "awl"}, *after[] = {"awl", "axe", "saw"};
    OrrSaveNames names = {name_tool, find_tool, NULL, before};
    Sample sample = {2, .tool = 0, .stock = {5, 0, 7}};
    OrrSaveWriter *writer = orr_save_writer_create(&sample_format, names);
    orr_save_write(writer, "sample", &sample_fields, &sample);
    size_t size;
    const char *text = orr_save_take_text(writer, &size);
    const char expected[] = FORMAT_LINE "{\"sample\":{\"real\":2.0,\"tool\":\"axe\","
                                        "\"stock\":{\"axe\":5,\"awl\":7},\"mood\":\"calm\"}}\n";
    ck_assert_uint_eq(size, sizeof expected - 1);
    ck_assert_mem_eq(text, expected, size);
    orr_save_writer_destroy(writer);

    names.context = after;
    ck_assert(sample_load(test_write_file("plain", expected), names, &sample, NULL));
    ck_assert(sample.tool == 1 && sample.stock[0] == 7 && sample.stock[1] == 5 && !sample.stock[2]);
}

static bool load_line(const char *line, Sample *sample, OrrError *error)
{
    char text[512];
    orr_text_format(text, sizeof text, FORMAT_LINE "%s\n", line);
    return sample_load(test_write_file("plain", text), (OrrSaveNames){0}, sample, error);
}

TEST(line_that_another_program_has_rewritten_is_read)
{
    Sample sample;
    ck_assert(load_line("{ \"sample\" : {\"text\": \"\\u8266\\ud83d\\ude80\\/\", \"real\": 3 } }\r",
                        &sample, NULL));
    ck_assert_str_eq(sample.text, "艦🚀/");
    ck_assert(sample.real == 3);
}

TEST(faulty_line_is_refused_with_its_number_and_its_field)
{
    const char *const cases[][2] = {
        {"{\"other\":{}}", "plain:2: expected a line of \"sample\""},
        {"{\"sample\":{\"colour\":1}}", "plain:2: sample: there is no field \"colour\""},
        {"{\"sample\":{\"small\":256}}", "sample.small: 256 is out of range"},
        {"{\"sample\":{\"small\":201}}", "sample.small: 201 is outside 0 to 200"},
        {"{\"sample\":{\"whole\":9223372036854775808}}", "sample.whole: expected a whole number"},
        {"{\"sample\":{\"whole\":1.5}}", "sample.whole: expected a whole number"},
        {"{\"sample\":{\"real\":1e999}}", "sample.real: it is not a finite number"},
        {"{\"sample\":{\"real\":-inf}}", "sample.real: expected a number"},
        {"{\"sample\":{\"list\":[1,2,3,4,5]}}", "sample.list: only 4 items fit"},
        {"{\"sample\":{\"list\":[1,[[[[[[", "sample.list[1]: expected a whole number"},
        {"{\"sample\":{\"mood\":\"glad\"}}", "sample.mood: \"glad\" is unknown"},
        {"{\"sample\":{\"text\":\"thirty bytes is one too many..\"}}", "at most 29 bytes"},
        {"{\"sample\":{\"text\":\"a\\u0000\"}}", "sample.text: expected text"},
        {"{\"sample\":{\"text\":\"a\\", "sample.text: expected text"},
        {"{\"sample\":{}}}", "expected the end of the line"}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        Sample sample;
        OrrError error;
        ck_assert_msg(!load_line(cases[i][0], &sample, &error), "%s", cases[i][0]);
        assert_contains(error.message, cases[i][1]);
    }
}

static bool rename_count_to_whole(json_t *line, OrrError *error)
{
    (void)error;
    json_t *sample = json_object_get(line, "sample");
    if (json_object_get(sample, "count")) {
        json_object_set(sample, "whole", json_object_get(sample, "count"));
        json_object_del(sample, "count");
    }
    return true;
}

static bool drop_notes_and_double_whole(json_t *line, OrrError *error)
{
    json_object_del(line, "note");
    json_t *whole = json_object_get(json_object_get(line, "sample"), "whole");
    json_integer_set(whole, 2 * json_integer_value(whole));
    return json_integer_value(whole) >= 0 || orr_fail(error, "it is in debt");
}

static OrrSaveReader *open_version(int version, const char *lines, OrrError *error)
{
    static OrrSaveStep *const steps[] = {rename_count_to_whole, drop_notes_and_double_whole};
    char text[512];
    orr_text_format(text, sizeof text, "{\"format\":{\"name\":\"samples\",\"version\":%d}}\n%s\n",
                    version, lines);
    return orr_save_open(test_write_file("old", text), &(OrrSaveFormat){"samples", 3, steps},
                         ORR_SAVE_LOG, error);
}

TEST(old_file_goes_through_each_step_from_its_own_version_on)
{
    const char *const versions[] = {"{\"note\":{}}\n{\"sample\":{\"count\":21,\"real\":-0.0}}",
                                    "{\"note\":{}}\n{\"sample\":{\"whole\":21,\"real\":-0.0}}",
                                    "{\"sample\":{\"whole\":42,\"real\":-0.0}}"};
    for (int i = 0; i < 3; i++) {
        Sample sample;
        OrrSaveReader *reader = open_version(i + 1, versions[i], NULL);
        ck_assert(orr_save_read(reader, "sample", &sample_fields, &sample, NULL));
        ck_assert(sample.whole == 42 && signbit(sample.real) && orr_save_at_end(reader));
        orr_save_close(reader);
    }
}

TEST(later_version_and_failed_step_are_refused_by_number)
{
    OrrError error;
    ck_assert_ptr_null(open_version(4, "", &error));
    assert_contains(error.message, "format version 4; this one reads up to version 3");
    ck_assert_ptr_null(open_version(1, "{\"sample\":{\"count\":-1}}", &error));
    assert_contains(error.message, "old:2: from version 2 to 3: it is in debt");
}
