#include <orrery/text.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = 128 };

/* Ends the text before its last character if that one is incomplete. */
static void drop_partial_character(char *text, size_t length)
{
    size_t start = length;
    while (start > 0 && ((unsigned char)text[start - 1] & 0xC0) == 0x80)
        start--;
    if (start == 0)
        return;
    unsigned char lead = (unsigned char)text[--start];
    size_t whole = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 1;
    if (length - start < whole)
        text[start] = '\0';
}

void orr_text_copy(char *buffer, size_t size, const char *text)
{
    ORR_ASSERT(size > 0, "the buffer is empty");
    size_t length = strnlen(text, size - 1);
    bool cut = text[length] != '\0';
    memmove(buffer, text, length);
    buffer[length] = '\0';
    if (cut)
        drop_partial_character(buffer, length);
}

char *orr_text_format(char *buffer, size_t size, const char *format, ...)
{
    ORR_ASSERT(size > 0, "the buffer is empty");
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(buffer, size, format, arguments);
    va_end(arguments);
    if (length < 0)
        buffer[0] = '\0';
    else if ((size_t)length >= size)
        drop_partial_character(buffer, size - 1);
    return buffer;
}

size_t orr_text_encode(uint32_t code_point, char *to)
{
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int following = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    to[0] = (char)(leads[following] | code_point >> 6 * following);
    for (int i = 1; i <= following; i++)
        to[i] = (char)(0x80 | (code_point >> 6 * (following - i) & 0x3F));
    return (size_t)following + 1;
}

static uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

/* Letters added, dropped, changed or swapped with a neighbour. */
static uint32_t edit_distance(const char *a, uint32_t a_length, const char *b, uint32_t b_length)
{
    uint32_t rows[3][LONGEST_NAME + 1] = {{0}};
    for (uint32_t j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (uint32_t i = 1; i <= a_length; i++) {
        uint32_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (uint32_t j = 1; j <= b_length; j++) {
            uint32_t changed = above[j - 1] + (a[i - 1] != b[j - 1]);
            row[j] = least(changed, least(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = least(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void orr_suggestion_offer(OrrSuggestion *suggestion, const char *name)
{
    uint32_t typed_length = (uint32_t)strnlen(suggestion->typed, LONGEST_NAME + 1);
    uint32_t length = (uint32_t)strnlen(name, LONGEST_NAME + 1);
    if (typed_length > LONGEST_NAME || length > LONGEST_NAME)
        return;
    uint32_t furthest = 1 + typed_length / 4;
    bool lacks_suffix = typed_length >= 3 && strncmp(suggestion->typed, name, typed_length) == 0;
    if (!lacks_suffix && (length > typed_length + furthest || typed_length > length + furthest))
        return;
    char one[LONGEST_NAME + 1], other[LONGEST_NAME + 1];
    orr_text_fold(one, sizeof one, suggestion->typed, ORR_FOLD_CASE);
    orr_text_fold(other, sizeof other, name, ORR_FOLD_CASE);
    uint32_t distance = edit_distance(one, (uint32_t)strlen(one), other, (uint32_t)strlen(other));
    if (distance > furthest && !lacks_suffix)
        return;
    if (!suggestion->best || distance < suggestion->distance ||
        (distance == suggestion->distance && strcmp(name, suggestion->best) < 0)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}
