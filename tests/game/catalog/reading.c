#include "reading.h"

#include <orrery/date.h>
#include <orrery/text.h>

static int64_t read_bytes(void *context, void *bytes, size_t size, OrrError *error)
{
    (void)error;
    return (int64_t)fread(bytes, 1, size < 999 ? size : 999, ((Result *)context)->file);
}

static bool go_back(void *context)
{
    return fseek(((Result *)context)->file, 0, SEEK_SET) == 0;
}

static bool keep(void *context, const CatalogBody *body)
{
    Result *result = context;
    if (result->count < ORR_COUNT(result->bodies))
        result->bodies[result->count] = *body;
    return ++result->count;
}

static void note(void *context, const char *message)
{
    Result *result = context;
    result->skipped++;
    orr_text_copy(result->last_skip, sizeof result->last_skip, message);
}

const Result *read_stream(FILE *file)
{
    static Result result;
    result = (Result){file};
    ck_assert_ptr_nonnull(file);
    result.read = catalog_read(&(CatalogSource){"c", read_bytes, go_back, &result},
                               &(CatalogListener){keep, note, &result}, &result.error);
    fclose(file);
    return &result;
}

const Result *read_text(const char *text)
{
    return read_stream(fopen(test_write_file("c", text), "rb"));
}

void assert_overhead(const Result *result, const char *name, const char *what)
{
    ck_assert_msg(result->read, "%s: %s", what, result->error.message);
    ck_assert_msg(result->count == 1 && result->skipped == 0, "%s: %s", what, result->last_skip);
    OrrVec3 at = orr_orbit_position(&result->bodies[0].orbit, orr_date_julian_seconds(2460000.5));
    ck_assert_msg(orr_vec3_distance(at, (OrrVec3){0, 0, 4}) < 1e-6, "%s: %g %g %g", what, at.x,
                  at.y, at.z);
    ck_assert_str_eq(result->bodies[0].name, name);
}
