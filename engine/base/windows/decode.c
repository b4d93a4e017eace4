/* Other encodings, a character at a time, refusing just what glibc's iconv does. Any thread. */
#include "engine/base/unicode.h"

#include <string.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef struct {
    uint32_t code;
    size_t size; /* 0: it is damaged or cut short */
} Character;

static Character read_utf_16(const uint8_t *at, size_t left, bool high_first)
{
    uint32_t units[2] = {0};
    for (size_t i = 0; i < 2 && 2 * i + 1 < left; i++)
        units[i] = (uint32_t)(at[2 * i + !high_first] << 8 | at[2 * i + high_first]);
    if (IS_SURROGATE_PAIR(units[0], units[1]))
        return (Character){0x10000 + ((units[0] & 0x3FF) << 10 | (units[1] & 0x3FF)), 4};
    bool is_half = IS_HIGH_SURROGATE(units[0]) || IS_LOW_SURROGATE(units[0]);
    return (Character){units[0], left < 2 || is_half ? 0 : 2};
}

/* Windows turns the bytes that a code page leaves unused into control characters. */
static Character read_windows_1252(const uint8_t *at)
{
    wchar_t code = *at;
    bool is_known = code < 0x80 || (MultiByteToWideChar(1252, MB_ERR_INVALID_CHARS,
                                                        (const char *)at, 1, &code, 1) &&
                                    code >= 0xA0);
    return (Character){code, is_known};
}

static Character read_character(const uint8_t *at, size_t left, OrrEncoding encoding)
{
    if (encoding == ORR_ENCODING_ISO_8859_1)
        return (Character){*at, 1};
    if (encoding == ORR_ENCODING_WINDOWS_1252)
        return read_windows_1252(at);
    return read_utf_16(at, left, encoding == ORR_ENCODING_UTF_16BE);
}

OrrTextDecoded orr_text_convert(OrrEncoding encoding, const void *bytes, size_t size, char *to,
                                size_t room)
{
    OrrTextDecoded done = {0};
    while (done.taken < size) {
        Character next =
            read_character((const uint8_t *)bytes + done.taken, size - done.taken, encoding);
        char encoded[4];
        size_t length = next.size ? orr_text_encode(next.code, encoded) : 0;
        if (length == 0 || done.written + length >= room)
            break;
        memcpy(to + done.written, encoded, length);
        done = (OrrTextDecoded){done.taken + next.size, done.written + length};
    }
    to[done.written] = '\0';
    return done;
}
