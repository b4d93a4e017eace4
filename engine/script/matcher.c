#include "engine/script/matcher.h"

#include <ctype.h>
#include <string.h>

enum { NESTING_LIMIT = 200, COMPARED_BYTES_AN_INSTRUCTION = 64 };

/* Whether "%letter" stands for this byte. A capital letter is the opposite of its small one. */
static bool in_class(unsigned char byte, unsigned char letter)
{
    static const char letters[] = "acdglpsuwx";
    static int (*const tests[])(int) = {isalpha, iscntrl, isdigit, isgraph, islower,
                                        ispunct, isspace, isupper, isalnum, isxdigit};
    const char *found = memchr(letters, tolower(letter), ORR_COUNT(tests));
    return found ? !tests[found - letters](byte) == !!isupper(letter) : byte == letter;
}

/* `set` is at its '[' and `last` at its ']'. */
static bool in_set(unsigned char byte, const char *set, const char *last)
{
    bool negated = set[1] == '^', found = false;
    for (const char *at = set + 1 + negated; at < last && !found; at++) {
        if (*at == '%') {
            found = in_class(byte, (unsigned char)*++at);
        } else if (at[1] == '-' && at + 2 < last) {
            found = byte >= (unsigned char)at[0] && byte <= (unsigned char)at[2];
            at += 2;
        } else {
            found = byte == (unsigned char)*at;
        }
    }
    return found != negated;
}

/* The end of the character, class or set that starts at `item`. */
static const char *item_end(const Matcher *matcher, const char *item)
{
    const char *end = matcher->pattern_end;
    if (*item == '%' && item + 1 == end)
        luaL_error(matcher->lua, "malformed pattern (ends with '%%')");
    if (*item != '[')
        return item + (*item == '%' ? 2 : 1);
    const char *first = item + (item[1] == '^' ? 2 : 1), *at = first;
    while (at < end && (at == first || *at != ']'))
        at += *at == '%' && at + 1 < end ? 2 : 1;
    if (at >= end)
        luaL_error(matcher->lua, "malformed pattern (missing ']')");
    return at + 1;
}

static bool takes(const Matcher *matcher, const char *at, const char *item, const char *end)
{
    orr_script_charge(matcher->lua, end - item);
    if (at == matcher->text_end)
        return false;
    unsigned char byte = (unsigned char)*at;
    if (*item == '%')
        return in_class(byte, (unsigned char)item[1]);
    return *item == '[' ? in_set(byte, item, end - 1) : *item == '.' || *item == *at;
}

static const char *match(Matcher *matcher, const char *at, const char *pattern);

static const char *open_capture(Matcher *matcher, const char *at, const char *pattern)
{
    if (matcher->capture_count == CAPTURE_LIMIT)
        luaL_error(matcher->lua, "too many captures");
    bool is_position = pattern[1] == ')';
    matcher->captures[matcher->capture_count++] =
        (Capture){is_position ? CAPTURE_POSITION : CAPTURE_OPEN, at, at};
    const char *end = match(matcher, at, pattern + 1 + is_position);
    matcher->capture_count -= !end;
    return end;
}

static const char *close_capture(Matcher *matcher, const char *at, const char *pattern)
{
    for (int i = matcher->capture_count; i-- > 0;) {
        Capture *capture = &matcher->captures[i];
        if (capture->kind != CAPTURE_OPEN)
            continue;
        *capture = (Capture){CAPTURE_TEXT, capture->start, at};
        const char *end = match(matcher, at, pattern + 1);
        capture->kind = end ? CAPTURE_TEXT : CAPTURE_OPEN;
        return end;
    }
    luaL_error(matcher->lua, "invalid pattern capture");
    return NULL;
}

/* An item, which ends at `repeat`, followed by one of * + - ?. */
static const char *match_repeated(Matcher *matcher, const char *at, const char *item,
                                  const char *repeat)
{
    const char *end = NULL;
    if (*repeat == '-') {
        while (!(end = match(matcher, at, repeat + 1)) && takes(matcher, at, item, repeat))
            at++;
        return end;
    }
    ptrdiff_t count = 0;
    while ((count == 0 || *repeat != '?') && takes(matcher, at + count, item, repeat))
        count++;
    for (; !end && count >= (*repeat == '+'); count--)
        end = match(matcher, at + count, repeat + 1);
    return end;
}

/* Each of these three takes one item that cannot repeat, and moves `*pattern` past it. */
static const char *take_balanced(const Matcher *matcher, const char *at, const char **pattern)
{
    if (matcher->pattern_end - *pattern < 4)
        luaL_error(matcher->lua, "malformed pattern (missing arguments to '%%b')");
    char opening = (*pattern)[2], closing = (*pattern)[3];
    *pattern += 4;
    if (at == matcher->text_end || *at != opening)
        return NULL;
    for (int depth = 1; ++at < matcher->text_end; orr_script_charge(matcher->lua, 1)) {
        depth += *at == closing ? -1 : *at == opening;
        if (depth == 0)
            return at + 1;
    }
    return NULL;
}

static const char *take_frontier(const Matcher *matcher, const char *at, const char **pattern)
{
    const char *set = *pattern + 2;
    if (*set != '[')
        luaL_error(matcher->lua, "missing '[' after '%%f' in pattern");
    *pattern = item_end(matcher, set);
    orr_script_charge(matcher->lua, *pattern - set);
    unsigned char before = at > matcher->text ? (unsigned char)at[-1] : 0;
    return !in_set(before, set, *pattern - 1) && in_set((unsigned char)*at, set, *pattern - 1)
               ? at
               : NULL;
}

static const char *take_again(const Matcher *matcher, const char *at, const char **pattern)
{
    int index = (*pattern)[1] - '1';
    *pattern += 2;
    if (index < 0 || index >= matcher->capture_count ||
        matcher->captures[index].kind == CAPTURE_OPEN) {
        luaL_error(matcher->lua, "invalid capture index %%%d in pattern", index + 1);
        return NULL;
    }
    const Capture *capture = &matcher->captures[index];
    ptrdiff_t length = capture->end - capture->start;
    orr_script_charge(matcher->lua, length / COMPARED_BYTES_AN_INSTRUCTION);
    return capture->kind == CAPTURE_TEXT && matcher->text_end - at >= length &&
                   memcmp(capture->start, at, (size_t)length) == 0
               ? at + length
               : NULL;
}

static const char *match_items(Matcher *matcher, const char *at, const char *pattern)
{
    while (at && pattern < matcher->pattern_end) {
        orr_script_charge(matcher->lua, 1);
        if (*pattern == '(')
            return open_capture(matcher, at, pattern);
        if (*pattern == ')')
            return close_capture(matcher, at, pattern);
        if (*pattern == '$' && pattern + 1 == matcher->pattern_end)
            return at == matcher->text_end ? at : NULL;
        if (pattern[0] == '%' && pattern[1] == 'b') {
            at = take_balanced(matcher, at, &pattern);
        } else if (pattern[0] == '%' && pattern[1] == 'f') {
            at = take_frontier(matcher, at, &pattern);
        } else if (pattern[0] == '%' && isdigit((unsigned char)pattern[1])) {
            at = take_again(matcher, at, &pattern);
        } else {
            const char *end = item_end(matcher, pattern);
            if (*end && strchr("*+-?", *end))
                return match_repeated(matcher, at, pattern, end);
            at = takes(matcher, at, pattern, end) ? at + 1 : NULL;
            pattern = end;
        }
    }
    return at;
}

static const char *match(Matcher *matcher, const char *at, const char *pattern)
{
    if (++matcher->depth > NESTING_LIMIT)
        luaL_error(matcher->lua, "pattern too complex");
    orr_script_charge(matcher->lua, 1);
    const char *end = match_items(matcher, at, pattern);
    matcher->depth--;
    return end;
}

const char *orr_matcher_try(Matcher *matcher, const char *at)
{
    matcher->capture_count = matcher->depth = 0;
    return match(matcher, at, matcher->pattern);
}
