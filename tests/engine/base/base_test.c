#include "support/test.h"

#include <orrery/random.h>
#include <orrery/text.h>

#include <stdlib.h>

TEST(random_stream_matches_published_splitmix64)
{
    OrrRandom random = {1234567};
    ck_assert_uint_eq(orr_random_next(&random), 6457827717110365317u);
    ck_assert_uint_eq(orr_random_next(&random), 3203168211198807973u);
}

TEST(hash_depends_on_order_and_on_where_texts_end)
{
    ck_assert_uint_ne(orr_hash_u64(orr_hash_u64(0, 1), 2), orr_hash_u64(orr_hash_u64(0, 2), 1));
    ck_assert_uint_ne(orr_hash_text(orr_hash_text(0, "ab"), "c"),
                      orr_hash_text(orr_hash_text(0, "a"), "bc"));
}

TEST(text_is_never_cut_inside_a_character)
{
    char buffer[6];
    orr_text_copy(buffer, sizeof buffer, "艦隊");
    ck_assert_str_eq(buffer, "艦");
    ck_assert_str_eq(orr_text_format(buffer, sizeof buffer, "ab%s", "艦隊"), "ab艦");
}

static const char *suggest(const char *typed)
{
    const char *names[] = {"earth", "mars", "radius_km"};
    OrrSuggestion suggestion = {.typed = typed};
    for (size_t i = 0; i < ORR_COUNT(names); i++)
        orr_suggestion_offer(&suggestion, names[i]);
    return suggestion.best;
}

TEST(suggestion_is_the_near_name_or_none)
{
    ck_assert_str_eq(suggest("eart"), "earth");
    ck_assert_str_eq(suggest("MRAS"), "mars");
    ck_assert_str_eq(suggest("radius"), "radius_km");
    ck_assert_ptr_null(suggest("jupiter"));
}

TEST(error_can_wrap_its_own_message)
{
    OrrError error;
    orr_fail(&error, "no such file");
    ck_assert(!orr_fail(&error, "a.json: %s", error.message));
    ck_assert_str_eq(error.message, "a.json: no such file");
}

TEST(arena_memory_is_zero_again_after_a_reset)
{
    OrrArena arena = {0};
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < 40; i++) {
            unsigned char *bytes = orr_arena_alloc(&arena, 1001, 1);
            ck_assert(bytes[0] == 0 && bytes[1000] == 0 && (uintptr_t)bytes % 16 == 0);
            memset(bytes, 0xFF, 1001);
        }
        orr_arena_reset(&arena);
    }
    orr_arena_release(&arena);
}

TEST(growing_keeps_the_items_and_zeroes_the_rest)
{
    uint32_t capacity = 0;
    int *items = orr_grow(NULL, &capacity, 1, sizeof *items);
    items[0] = 7;
    items = orr_grow(items, &capacity, 100, sizeof *items);
    ck_assert(capacity >= 100 && items[0] == 7 && items[99] == 0);
    free(items);
}

TEST(a_random_number_stays_under_its_top_even_in_a_narrow_range)
{
    OrrRandom random = orr_random_stream(1, 0);
    for (int i = 0; i < 200; i++) {
        double number = orr_random_between(&random, 1e15, 1e15 + 1);
        ck_assert(number >= 1e15 && number < 1e15 + 1);
    }
    ck_assert_double_eq(orr_random_between(&random, 3, 3), 3);
}
