/* Encodings and letter case. */
#include "support/test.h"

#include <orrery/text.h>

static const char *fold(const char *text, OrrFold how)
{
    static char buffer[64];
    return orr_text_fold(buffer, sizeof buffer, text, how);
}

TEST(folding_follows_unicode_and_keeps_accents_unless_asked)
{
    ck_assert_str_eq(fold("Straße ΣΟΦΟΣ Ёж", ORR_FOLD_CASE), "strasse σοφοσ ёж");
    ck_assert_str_eq(fold("火星 タイタン ｲｵ", ORR_FOLD_CASE_AND_ACCENTS), "火星 たいたん いお");
    ck_assert_str_eq(fold("CE\xCC\x81RE\xCC\x80S", ORR_FOLD_CASE), "cérès");
    ck_assert_str_eq(fold("Cérès Šteins", ORR_FOLD_CASE_AND_ACCENTS), "ceres steins");
    ck_assert_str_eq(fold("Caf\xE9", ORR_FOLD_CASE), "Caf\xE9");
    char small[4];
    ck_assert_str_eq(orr_text_fold(small, sizeof small, "ÉÉÉ", ORR_FOLD_CASE), "é");
}

TEST(decoding_stops_at_what_is_damaged_and_says_where)
{
    char text[16];
    size_t mark_size;
    ck_assert_int_eq(orr_text_encoding("\xFF\xFE{", 4, &mark_size), ORR_ENCODING_UTF_16LE);
    ck_assert_uint_eq(mark_size, 2);
    ck_assert_int_eq(orr_text_encoding("\0{", 2, &mark_size), ORR_ENCODING_UTF_16BE);
    ck_assert_uint_eq(mark_size, 0);
    OrrTextDecoded decoded = orr_text_decode(
        ORR_ENCODING_UTF_16BE, "\0\xE9\xD8\x3D\xDE\x80\xDE\x80", 8, text, sizeof text);
    ck_assert_str_eq(text, "é🚀");
    ck_assert(decoded.taken == 6 && decoded.written == 6);
    ck_assert_uint_eq(
        orr_text_decode(ORR_ENCODING_WINDOWS_1252, "\x8Ateins", 6, text, sizeof text).taken, 6);
    ck_assert_str_eq(text, "Šteins");
}

/* The limits are those of RFC 3629. */
TEST(utf_8_ends_where_unicode_does)
{
    const char *const unsound[] = {"\xF4\x90\x80\x80", "\xF5\x80\x80\x80", "\xED\xA0\x80",
                                   "\xC0\xAF", "\xE2\x82"};
    char text[16];
    for (size_t i = 0; i < ORR_COUNT(unsound); i++) {
        OrrTextDecoded decoded =
            orr_text_decode(ORR_ENCODING_UTF_8, unsound[i], strlen(unsound[i]), text, sizeof text);
        ck_assert_uint_eq(decoded.taken, 0);
    }
    orr_text_decode(ORR_ENCODING_UTF_8, "a\xF4\x8F\xBF\xBF", 5, text, sizeof text);
    ck_assert_str_eq(text, "a\xF4\x8F\xBF\xBF");
    ck_assert_uint_eq(orr_text_decode(ORR_ENCODING_UTF_8, "ééé", 6, text, 6).taken, 4);
    ck_assert_str_eq(text, "éé");
}
