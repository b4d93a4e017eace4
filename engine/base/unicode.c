/* Encodings and letter case, by utf8proc. Any thread. */
#include "engine/base/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

OrrEncoding orr_text_encoding(const void *bytes, size_t size, size_t *mark_size)
{
    const uint8_t *at = bytes;
    *mark_size = size >= 3 && memcmp(at, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    if (size < 2)
        return ORR_ENCODING_UTF_8;
    if (memcmp(at, "\xFE\xFF", 2) == 0 || memcmp(at, "\xFF\xFE", 2) == 0)
        *mark_size = 2;
    else if (!at[0] == !at[1])
        return ORR_ENCODING_UTF_8;
    return (*mark_size ? at[0] == 0xFE : !at[0]) ? ORR_ENCODING_UTF_16BE : ORR_ENCODING_UTF_16LE;
}

OrrTextDecoded orr_text_decode(OrrEncoding encoding, const void *bytes, size_t size, char *to,
                               size_t room)
{
    ORR_ASSERT(room > 0, "the buffer is empty");
    ORR_ASSERT((unsigned)encoding <= ORR_ENCODING_ISO_8859_1, "there is no encoding %d",
               (int)encoding);
    if (encoding != ORR_ENCODING_UTF_8)
        return orr_text_convert(encoding, bytes, size, to, room);

    /* glibc's iconv would pass numbers beyond the end of Unicode. */
    size_t sound = 0, most = size < room ? size : room - 1;
    while (sound < most) {
        utf8proc_int32_t code;
        utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)bytes + sound,
                                                   (utf8proc_ssize_t)(most - sound), &code);
        if (length <= 0)
            break;
        sound += orr_text_encode((uint32_t)code, to + sound);
    }
    to[sound] = '\0';
    return (OrrTextDecoded){sound, sound};
}

/* A search goes through a million names of asteroids, nearly all of them in ASCII. */
static bool fold_ascii(char *buffer, size_t size, const char *text)
{
    size_t length = 0;
    for (; text[length] && length + 1 < size; length++) {
        if (text[length] & 0x80)
            return false;
        buffer[length] =
            (char)(text[length] | (text[length] >= 'A' && text[length] <= 'Z' ? 0x20 : 0));
    }
    buffer[length] = '\0';
    return true;
}

/* Katakana to hiragana, which is what a Japanese keyboard types first. Both take three bytes. */
static void fold_kana(char *text)
{
    enum { FIRST_KATAKANA = 0x30A1, LAST_KATAKANA = 0x30F6, TO_HIRAGANA = 0x60 };
    for (; (text = strchr(text, '\xE3')); text += 3) {
        utf8proc_int32_t code;
        utf8proc_iterate((const utf8proc_uint8_t *)text, 3, &code);
        if (code >= FIRST_KATAKANA && code <= LAST_KATAKANA)
            utf8proc_encode_char(code - TO_HIRAGANA, (utf8proc_uint8_t *)text);
    }
}

char *orr_text_fold(char *buffer, size_t size, const char *text, OrrFold fold)
{
    ORR_ASSERT(size > 0 && buffer != text, "the buffer is empty, or is the text itself");
    if (fold_ascii(buffer, size, text))
        return buffer;
    utf8proc_option_t options = UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD;
    if (fold == ORR_FOLD_CASE_AND_ACCENTS)
        options |= UTF8PROC_STRIPMARK | UTF8PROC_COMPAT;
    utf8proc_uint8_t *folded = NULL;
    bool is_text = utf8proc_map((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)strlen(text),
                                &folded, options) >= 0;
    if (is_text && fold == ORR_FOLD_CASE_AND_ACCENTS)
        fold_kana((char *)folded);
    orr_text_copy(buffer, size, is_text ? (const char *)folded : text);
    free(folded);
    return buffer;
}

char *orr_text_capitals(char *buffer, size_t size, const char *text)
{
    size_t length = 0;
    while (*text && length + 4 < size) {
        utf8proc_int32_t code;
        utf8proc_ssize_t taken = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &code);
        length +=
            orr_text_encode(taken > 0 ? (uint32_t)utf8proc_toupper(code) : 0xFFFD, buffer + length);
        text += taken > 0 ? taken : 1;
    }
    buffer[length] = '\0';
    return buffer;
}
