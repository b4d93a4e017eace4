/* A pulse that is saved and loaded goes on as if it never had been. */
#include "../pulse/toy.h"
#include "fixture.h"

static OrrPulse *create(void)
{
    return toy_create((OrrPulseDef){.seed = 5, .lookahead = TOY_SPOOL_UP});
}

static OrrPulse *reload(OrrPulse *old)
{
    OrrError error;
    OrrSaveWriter *writer = orr_save_writer_create(&sample_format, (OrrSaveNames){0});
    orr_save_write_pulse(writer, old);
    ck_assert(orr_save_commit(writer, sample_path(), &error));
    orr_save_writer_destroy(writer);
    OrrPulse *pulse = toy_create_empty((OrrPulseDef){.seed = 5, .lookahead = TOY_SPOOL_UP});
    OrrSaveReader *reader = orr_save_open(sample_path(), &sample_format, ORR_SAVE_WHOLE, &error);
    ck_assert_msg(reader && orr_save_read_pulse(reader, pulse, &error), "%s", error.message);
    orr_save_close(reader);
    ck_assert_uint_eq(orr_pulse_hash(pulse), orr_pulse_hash(old));
    orr_pulse_destroy(old);
    return pulse;
}

TEST(pulse_loaded_at_each_stop_ends_on_the_unbroken_hash)
{
    OrrPulse *unbroken = create(), *broken = create();
    OrrTime end = orr_pulse_date(unbroken) + 3 * ORR_DAY;
    while (!orr_pulse_advance(unbroken, end)) {
    }
    uint32_t with_clocks_apart = 0;
    while (!orr_pulse_advance(broken, end)) {
        with_clocks_apart += orr_pulse_furthest_date(broken) > orr_pulse_date(broken);
        broken = reload(broken);
    }
    ck_assert_uint_gt(with_clocks_apart, 0);
    ck_assert_uint_eq(orr_pulse_hash(broken), orr_pulse_hash(unbroken));
    ck_assert_uint_eq(orr_pulse_interrupt_count(broken), orr_pulse_interrupt_count(unbroken));
    orr_pulse_destroy(unbroken);
    orr_pulse_destroy(broken);
}

TEST(two_components_of_one_struct_are_not_saved_as_if_they_were_one)
{
    const OrrFieldTable *const tables[] = {&orr_vec3_fields, &orr_vec3_fields};
    OrrError error;
    OrrPulse *pulse = orr_pulse_create(
        &(OrrPulseDef){.lookahead = 1, .components = tables, .component_count = 2}, &error);
    ck_assert_msg(pulse, "%s", error.message);
    OrrSaveWriter *writer = orr_save_writer_create(&sample_format, (OrrSaveNames){0});
    orr_save_write_pulse(writer, pulse);
    ck_assert(!orr_save_commit(writer, sample_path(), &error));
    assert_contains(error.message, "components 0 and 1 are both called OrrVec3");
    orr_save_writer_destroy(writer);
    orr_pulse_destroy(pulse);
}

static void write_a_line_called_entity(void)
{
    OrrSaveWriter *writer = orr_save_writer_create(&sample_format, (OrrSaveNames){0});
    orr_save_write(writer, "entity", &sample_fields, &(Sample){0});
}

TEST(a_line_that_would_be_read_as_a_component_is_a_mistake)
{
    assert_aborts_with(write_a_line_called_entity, "cannot be a kind");
}

typedef struct {
    double figures[8192];
} Bulky;

static ORR_FIELDS(bulky_fields, Bulky, {ORR_FIELD_ARRAY(Bulky, figures)});

static bool saves_and_loads_bulky(uint32_t count, OrrError *error)
{
    const OrrFieldTable *const tables[] = {&bulky_fields};
    const OrrPulseDef def = {.lookahead = 1, .components = tables, .component_count = 1};
    OrrPulse *pulse = orr_pulse_create(&def, NULL);
    OrrSystem *system = orr_pulse_system(pulse, ORR_SHARED);
    for (uint32_t i = 0; i < count; i++)
        orr_entity_add(system, orr_entity_create(system), 0);
    orr_pulse_advance(pulse, orr_pulse_date(pulse));
    OrrSaveWriter *writer = orr_save_writer_create(&sample_format, (OrrSaveNames){0});
    orr_save_write_pulse(writer, pulse);
    orr_pulse_destroy(pulse);
    bool saved = orr_save_commit(writer, sample_path(), error);
    orr_save_writer_destroy(writer);
    pulse = orr_pulse_create(&def, NULL);
    OrrSaveReader *reader = orr_save_open(sample_path(), &sample_format, ORR_SAVE_WHOLE, NULL);
    ck_assert(reader && orr_save_read_pulse(reader, pulse, NULL));
    orr_save_close(reader);
    orr_pulse_destroy(pulse);
    return saved;
}

/* Each takes 64 KB, and next to nothing as text, so 2,048 of them fill the 128 MB. */
TEST(a_pulse_that_a_reader_would_find_too_large_is_not_written)
{
    OrrError error;
    ck_assert(saves_and_loads_bulky(2040, &error));
    ck_assert(!saves_and_loads_bulky(2080, &error));
    assert_contains(error.message, "too large to open again");
}
