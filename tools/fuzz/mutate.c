/* Changes to JSON Lines that keep them well formed, so that they reach the checks and the rules. */
#include "tools/fuzz/exercise.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

enum { PIECE_SIZE = 2048 };

typedef struct {
    char *bytes;
    size_t size, room;
    OrrRandom *random;
} Text;

typedef struct {
    size_t start, end;
} Span;

static size_t below(const Text *text, size_t bound)
{
    return bound ? orr_random_below(text->random, (uint32_t)bound) : 0;
}

static Span line_at(const Text *text, size_t at)
{
    Span line = {at, at};
    while (line.start > 0 && text->bytes[line.start - 1] != '\n')
        line.start--;
    while (line.end < text->size && text->bytes[line.end++] != '\n') {
    }
    return line;
}

/* Where the value or the field that starts at `at` ends. */
static size_t end_of(const Text *text, size_t at)
{
    for (int depth = 0; at < text->size && text->bytes[at] != '\n'; at++) {
        char c = text->bytes[at];
        if (depth == 0 && (c == ',' || c == '}' || c == ']'))
            break;
        depth += (c == '{' || c == '[') - (c == '}' || c == ']');
    }
    return at;
}

/* What follows one of the marks, somewhere in the text. */
static Span after_any(const Text *text, const char *marks)
{
    size_t at = below(text, text->size);
    while (at < text->size && !strchr(marks, text->bytes[at++])) {
    }
    return (Span){at, end_of(text, at)};
}

/* Copies the piece first, since it may lie in the text. */
static void replace(Text *text, Span span, const char *piece, size_t size)
{
    char copy[PIECE_SIZE];
    size_t rest = text->size - span.end;
    if (size > sizeof copy || span.start + size + rest > text->room)
        return;
    memcpy(copy, piece, size);
    memmove(text->bytes + span.start + size, text->bytes + span.end, rest);
    memcpy(text->bytes + span.start, copy, size);
    text->size = span.start + size + rest;
}

static bool is_number(const Text *text, Span span)
{
    return span.end > span.start && strchr("-0123456789", text->bytes[span.start]);
}

static void change_number(Text *text)
{
    static const char *const edges[] = {"0",
                                        "1",
                                        "2",
                                        "3",
                                        "-1",
                                        "7",
                                        "8",
                                        "64",
                                        "255",
                                        "999",
                                        "1000000000",
                                        "2147483647",
                                        "4294967295",
                                        "1000000000000",
                                        "-1000000000000",
                                        "1000000000000000",
                                        "9223372036854775807"};
    Span span = after_any(text, ":[,");
    for (int tries = 0; tries < 8 && !is_number(text, span); tries++)
        span = after_any(text, ":[,");
    char digits[24] = "";
    memcpy(digits, text->bytes + span.start, (size_t)smaller(18, (int64_t)(span.end - span.start)));
    long long step = below(text, 2) ? 1 : (long long)below(text, 100000);
    orr_text_format(digits, sizeof digits, "%lld",
                    strtoll(digits, NULL, 10) + (below(text, 2) ? step : -step));
    const char *number = below(text, 3) ? edges[below(text, ORR_COUNT(edges))] : digits;
    replace(text, span, number, strlen(number));
}

/* Takes the value that the same key has somewhere else. */
static void borrow_value(Text *text)
{
    Span field = after_any(text, "{,");
    const char *key = text->bytes + field.start, *colon = memchr(key, ':', field.end - field.start);
    size_t length = colon ? (size_t)(colon + 1 - key) : 0;
    for (size_t at = below(text, text->size); length && at + length < text->size; at++) {
        if (memcmp(text->bytes + at, key, length) == 0) {
            replace(text, field, text->bytes + at, end_of(text, at) - at);
            return;
        }
    }
}

/* Fields that are zero are not written, so they have to be brought in from a like object. */
static void borrow_field(Text *text)
{
    Span into = after_any(text, "{"), from = {0};
    size_t length = (size_t)smaller(6, (int64_t)(into.end - into.start));
    for (size_t at = below(text, text->size); at + length < text->size && !from.end; at++)
        if (memcmp(text->bytes + at, text->bytes + into.start, length) == 0)
            from = (Span){at, end_of(text, at)};
    for (size_t skip = below(text, 16);
         skip > 0 && from.end < text->size && text->bytes[from.end] == ','; skip--)
        from = (Span){from.end, end_of(text, from.end + 1)};
    if (from.end > from.start && text->bytes[from.start] == ',')
        replace(text, (Span){into.end, into.end}, text->bytes + from.start, from.end - from.start);
}

size_t exercise_mutate(char *bytes, size_t size, size_t room, OrrRandom *random)
{
    Text text = {bytes, size, room, random};
    Span line = line_at(&text, below(&text, size)), item = after_any(&text, ",");
    switch (below(&text, 12)) {
    case 0: replace(&text, line, "", 0); break;
    case 1:
        replace(&text, (Span){line.end, line.end}, bytes + line.start, line.end - line.start);
        break;
    case 2: replace(&text, (Span){item.start - (item.start > 0), item.end}, "", 0); break;
    case 3:
    case 4: borrow_field(&text); break;
    case 5:
    case 6:
    case 7: borrow_value(&text); break;
    default: change_number(&text); break;
    }
    return text.size;
}
