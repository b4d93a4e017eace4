/* Other encodings, a character at a time, refusing just what glibc's iconv does. Any thread. */
#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* Windows's numbers for them. */
enum { UNKNOWN = 0, UTF_16LE = 1200, UTF_16BE = 1201, ISO_8859_1 = 28591 };

typedef struct {
    uint32_t code;
    size_t size; /* 0: it is damaged or cut short */
} Character;

static UINT code_page_of(const char *encoding)
{
    if (_strnicmp(encoding, "WINDOWS-125", 11) == 0)
        return (UINT)strtoul(encoding + strlen("WINDOWS-"), NULL, 10);
    return _stricmp(encoding, "UTF-8") == 0        ? CP_UTF8
           : _stricmp(encoding, "UTF-16LE") == 0   ? UTF_16LE
           : _stricmp(encoding, "UTF-16BE") == 0   ? UTF_16BE
           : _stricmp(encoding, "ISO-8859-1") == 0 ? ISO_8859_1
                                                   : UNKNOWN;
}

static Character read_utf_8(const uint8_t *at, size_t left)
{
    utf8proc_int32_t code;
    utf8proc_ssize_t size = utf8proc_iterate(at, (utf8proc_ssize_t)left, &code);
    return size > 0 ? (Character){(uint32_t)code, (size_t)size} : (Character){0};
}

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
static Character read_byte(const uint8_t *at, UINT code_page)
{
    wchar_t code = *at;
    bool is_known = code < 0x80 || (MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS,
                                                        (const char *)at, 1, &code, 1) &&
                                    code >= 0xA0);
    return (Character){code, is_known};
}

static Character read_character(const uint8_t *at, size_t left, UINT code_page)
{
    switch (code_page) {
    case UNKNOWN: return (Character){0};
    case CP_UTF8: return read_utf_8(at, left);
    case UTF_16LE:
    case UTF_16BE: return read_utf_16(at, left, code_page == UTF_16BE);
    case ISO_8859_1: return (Character){*at, 1};
    default: return read_byte(at, code_page);
    }
}

OrrTextDecoded orr_text_decode(const char *encoding, const void *bytes, size_t size, char *to,
                               size_t room)
{
    ORR_ASSERT(room > 0, "the buffer is empty");
    UINT code_page = code_page_of(encoding);
    OrrTextDecoded done = {0};
    while (done.taken < size) {
        Character next =
            read_character((const uint8_t *)bytes + done.taken, size - done.taken, code_page);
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
