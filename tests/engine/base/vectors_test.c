#include "support/test.h"

#include <orrery/fields.h>

typedef struct {
    int32_t *crates;
    uint32_t crate_count;
} Hold;

typedef struct {
    Hold *holds;
    uint32_t hold_count;
} Barge;

static ORR_FIELDS(hold_fields, Hold,
                  {ORR_FIELD_VECTOR(Hold, crates, crate_count, 3), .min = 0, .max = 9});
static ORR_FIELDS(barge_fields, Barge,
                  {ORR_FIELD_VECTOR(Barge, holds, hold_count, 2), .table = &hold_fields});

static Barge barge_with(int32_t crate)
{
    Barge barge = {orr_vector_resize(NULL, 0, 1, sizeof(Hold)), 1};
    barge.holds[0] = (Hold){orr_vector_resize(NULL, 0, 2, sizeof(int32_t)), 2};
    barge.holds[0].crates[1] = crate;
    return barge;
}

TEST(a_vector_grows_with_zeroes_and_is_hashed_by_what_it_holds)
{
    Barge one = barge_with(4), same = barge_with(4);
    ck_assert_uint_eq(orr_fields_hash(&barge_fields, &one, 0),
                      orr_fields_hash(&barge_fields, &same, 0));
    Hold *hold = one.holds;
    hold->crates = orr_vector_resize(hold->crates, hold->crate_count++, 3, sizeof(int32_t));
    ck_assert(hold->crates[0] == 0 && hold->crates[1] == 4 && hold->crates[2] == 0);
    ck_assert_uint_ne(orr_fields_hash(&barge_fields, &one, 0),
                      orr_fields_hash(&barge_fields, &same, 0));
    orr_fields_release(&barge_fields, &one);
    orr_fields_release(&barge_fields, &same);
    ck_assert(!one.holds && one.hold_count == 0);
}

TEST(a_detached_copy_outlives_its_original_and_is_checked_at_every_depth)
{
    OrrArena arena = {0};
    Barge original = barge_with(10), copy = original;
    orr_fields_detach(&barge_fields, &copy, &arena);
    original.holds[0].crates[1] = 1;
    ck_assert(orr_fields_check(&barge_fields, &original, NULL));
    orr_fields_release(&barge_fields, &original);
    OrrError error;
    ck_assert(!orr_fields_check(&barge_fields, &copy, &error));
    assert_contains(error.message, "holds[0].crates[1]: 10 is outside 0 to 9");
    orr_arena_release(&arena);
}
