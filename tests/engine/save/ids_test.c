/* References to the mods' records, saved by id with no functions of the caller's; and floats. */
#include "fixture.h"

#include <orrery/mods.h>

#include <float.h>
#include <math.h>
#include <stdio.h>

typedef struct {
    int32_t crop, fallow, seeds[4];
    uint32_t harvest_count;
    float growth;
    int64_t *harvests;
} Plot;

static ORR_FIELDS(plot_fields, Plot, {ORR_FIELD(Plot, crop), .refers_to = "crops"},
                  {ORR_FIELD(Plot, fallow), .refers_to = "crops"},
                  {ORR_FIELD_ARRAY(Plot, seeds), .indexed_by = "crops", .first_index = 1},
                  {ORR_FIELD(Plot, growth)},
                  {ORR_FIELD_VECTOR(Plot, harvests, harvest_count, 100), .indexed_by = "crops"});

static OrrMods *open_crops(const char *crops)
{
    char text[256];
    snprintf(text, sizeof text, "{\"crops\": {%s}}", crops);
    test_write_file("farm/mod.json", "{\"id\": \"farm\"}");
    test_write_file("farm/data/crops.json", text);
    snprintf(text, sizeof text, "%s/farm", test_folder());
    OrrError error;
    OrrMods *mods = orr_mods_open(&(const char *){text}, 1, &error);
    ck_assert_msg(mods, "%s", error.message);
    return mods;
}

/* Each closes the mods. */
static bool save_plot(OrrMods *mods, Plot plot, OrrError *error)
{
    OrrSaveWriter *writer = orr_save_writer_create(&sample_format, (OrrSaveNames){.mods = mods});
    orr_save_write(writer, "plot", &plot_fields, &plot);
    bool saved = orr_save_commit(writer, sample_path(), error);
    orr_save_writer_destroy(writer);
    orr_mods_close(mods);
    return saved;
}

static bool load_plot(OrrMods *mods, Plot *plot, OrrError *error)
{
    OrrSaveReader *reader = orr_save_open(sample_path(), &sample_format, ORR_SAVE_LOG, error);
    ck_assert(reader);
    orr_save_use_names(reader, (OrrSaveNames){.mods = mods});
    bool loaded = orr_save_read(reader, "plot", &plot_fields, plot, error);
    orr_save_close(reader);
    orr_mods_close(mods);
    return loaded;
}

TEST(references_follow_their_records_when_a_mod_moves_them)
{
    OrrError error;
    Plot plot = {1, -1, {0, 5, 7}, 2, 0.5f, (int64_t[]){0, 90}};
    ck_assert(save_plot(open_crops("\"oats\": {}, \"beans\": {}"), plot, &error));
    assert_contains(
        test_run("zstd -dc '%s'", sample_path())->out,
        "{\"plot\":{\"crop\":\"beans\",\"fallow\":-1,\"seeds\":{\"oats\":5,\"beans\":7},"
        "\"growth\":0.5,\"harvests\":{\"beans\":90}}}");

    ck_assert_msg(load_plot(open_crops("\"beans\": {}, \"kale\": {}, \"oats\": {}"), &plot, &error),
                  "%s", error.message);
    ck_assert(plot.crop == 0 && plot.fallow == -1);
    ck_assert(plot.seeds[0] == 0 && plot.seeds[1] == 7 && plot.seeds[2] == 0 && plot.seeds[3] == 5);
    ck_assert(plot.harvest_count == 3 && plot.harvests[0] == 90 && plot.harvests[2] == 0);
    orr_fields_release(&plot_fields, &plot);

    ck_assert(!load_plot(open_crops("\"oats\": {}, \"bean\": {}"), &plot, &error));
    assert_contains(error.message, "no \"beans\" among the crops. Did you mean \"bean\"?");
    orr_fields_release(&plot_fields, &plot);
}

static void assert_line_is_refused(const char *fields, const char *cause)
{
    char text[256];
    snprintf(text, sizeof text,
             "{\"format\":{\"name\":\"samples\",\"version\":1}}\n{\"plot\":{%s}}\n", fields);
    test_write_file("save", text);
    Plot plot;
    OrrError error;
    ck_assert(!load_plot(open_crops("\"oats\": {}"), &plot, &error));
    assert_contains(error.message, cause);
    orr_fields_release(&plot_fields, &plot);
}

TEST(an_index_past_the_records_is_neither_written_nor_read)
{
    OrrError error;
    ck_assert(!save_plot(open_crops("\"oats\": {}"), (Plot){.crop = 1}, &error));
    assert_contains(error.message, "crop: 1 is none of the 1 crops");
    assert_line_is_refused("\"crop\":1", "plot.crop: 1 is none of the 1 crops");
}

TEST(a_float_keeps_its_bits_and_one_too_large_is_refused)
{
    const float numbers[] = {-0.0f,   0.1f,     1 / 3.0f,     16777215,           FLT_MIN,
                             FLT_MAX, -FLT_MAX, FLT_TRUE_MIN, nextafterf(1000, 0)};
    for (size_t i = 0; i < ORR_COUNT(numbers); i++) {
        Plot plot = {.growth = numbers[i]};
        ck_assert(save_plot(open_crops("\"oats\": {}"), plot, NULL));
        ck_assert(load_plot(open_crops("\"oats\": {}"), &plot, NULL));
        ck_assert(plot.growth == numbers[i] && !signbit(plot.growth) == !signbit(numbers[i]));
        orr_fields_release(&plot_fields, &plot);
    }
    assert_line_is_refused("\"growth\":1e39", "plot.growth: it is not a finite number");
}
