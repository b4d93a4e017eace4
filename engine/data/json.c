/* The lenient JSON reader. What jansson would refuse is blanked out of a copy of the text, so that
 * every position stays true. Any thread. */
#include "engine/data/json_budget.h"
#include <orrery/os.h>

#include <orrery/json.h>
#include <orrery/text.h>

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VALUE_LIMIT = 2000000, CONTAINER_LIMIT = 500000 };

typedef struct {
    const char *name;
    char *text; /* UTF-8, with a NUL after it */
    size_t size;
    JsonBudget *budget;
    OrrError *error;
} Source;

/* Blames the character that starts at or spans `offset`. */
static bool fail_at(const Source *source, size_t offset, const char *cause)
{
    size_t line = 1, column = 1;
    for (size_t i = 0; i < offset && i < source->size; i++) {
        char here = source->text[i], next = source->text[i + 1];
        if (here == '\n' || (here == '\r' && next != '\n')) {
            line++;
            column = 1;
        } else if ((next & 0xC0) != 0x80) {
            column++;
        }
    }
    return orr_fail(source->error, "%s:%zu:%zu: %s", source->name, line, column, cause);
}

static bool copy_as_utf8(Source *source, const char *bytes, size_t size)
{
    size_t mark_size;
    OrrEncoding encoding = orr_text_encoding(bytes, size, &mark_size);
    bool is_utf8 = encoding == ORR_ENCODING_UTF_8;
    size -= mark_size;
    size_t room = (is_utf8 ? size : size / 2 * 3) + 1;
    source->text = orr_alloc(room, 1);
    /* jansson finds what is wrong in UTF-8, and a comment may hold anything. */
    if (is_utf8) {
        source->size = size;
        if (size > 0)
            memcpy(source->text, bytes + mark_size, size);
        return true;
    }
    OrrTextDecoded decoded = orr_text_decode(encoding, bytes + mark_size, size, source->text, room);
    source->size = decoded.written;
    return decoded.taken == size ||
           fail_at(source, source->size, "the UTF-16 text is damaged, or ends in mid-character");
}

/* The place of the quote that ends the string, or of the end of the text. */
static size_t string_end(const char *text, size_t opening)
{
    size_t i = opening + 1;
    while (text[i] && text[i] != '"')
        i += text[i] == '\\' && text[i + 1] ? 2 : 1;
    return i;
}

/* 0 for a comment that is never closed. */
static size_t comment_length(const char *comment)
{
    if (comment[1] == '/')
        return strcspn(comment, "\r\n");
    for (size_t i = 2; comment[i]; i++)
        if (comment[i] == '*' && comment[i + 1] == '/')
            return i + 2;
    return 0;
}

static bool spend(const Source *source, size_t offset, bool opens)
{
    if (++source->budget->values > VALUE_LIMIT)
        return fail_at(source, offset, "this passes the limit of 2,000,000 values");
    source->budget->containers += opens;
    return source->budget->containers <= CONTAINER_LIMIT ||
           fail_at(source, offset, "this passes the limit of 500,000 objects and lists");
}

/* Turns comments and trailing commas into spaces, and bounds the nesting and the number of values
 * on the way. */
static bool blank_extras(const Source *source, char *text)
{
    char *comma = NULL, previous = ',';
    int depth = 0;
    for (size_t i = 0; i < source->size; i++) {
        char here = text[i];
        if (here == '/' && (text[i + 1] == '/' || text[i + 1] == '*')) {
            size_t length = comment_length(text + i);
            if (length == 0)
                return fail_at(source, i, "this comment is never closed");
            memset(text + i, ' ', length);
        } else if (here != ' ' && here != '\t' && here != '\r' && here != '\n') {
            bool opens = here == '{' || here == '[', closes = here == '}' || here == ']';
            if ((opens || here == ',') && !spend(source, i, opens))
                return false;
            if (closes && comma)
                *comma = ' ';
            comma = here == ',' && !strchr(",:[{", previous) ? text + i : NULL;
            previous = here;
            depth += opens - closes;
            if (depth > ORR_JSON_DEPTH_LIMIT)
                return fail_at(source, i, "brackets are nested more than 64 deep");
            if (here == '"')
                i = string_end(text, i);
        }
    }
    return true;
}

static void explain(const Source *source, const json_error_t *fault)
{
    const char *cause = fault->text, *hint = "";
    enum json_error_code code = json_error_code(fault);
    if (code == json_error_null_character || code == json_error_null_byte_in_key)
        cause = "text may not hold a NUL (\\u0000)";
    else if (code == json_error_invalid_utf8)
        cause = "this is not UTF-8. Save the file as UTF-8";
    else if (code == json_error_invalid_syntax &&
             (strncmp(cause, "'}' expected", 12) == 0 || strncmp(cause, "']' expected", 12) == 0))
        hint = ". Is a comma missing before it?";
    char message[sizeof fault->text + 64];
    snprintf(message, sizeof message, "%s%s", cause, hint);
    size_t consumed = fault->position > 0 ? (size_t)fault->position : 0;
    fail_at(source, consumed - (consumed > 0 && code != json_error_invalid_utf8), message);
}

/* jansson reads numbers with strtod, which follows the thread's locale. */
static json_t *parse_strictly(const Source *source, const char *text)
{
    OrrLocale *before = orr_os_enter_plain_locale();
    json_error_t fault;
    size_t numbers = source->budget->keeps_integers ? 0 : JSON_DECODE_INT_AS_REAL;
    json_t *value =
        json_loadb(text, source->size, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES | numbers, &fault);
    orr_os_leave_plain_locale(before);
    if (!value)
        explain(source, &fault);
    return value;
}

static json_t *parse_source(const Source *source)
{
    size_t length = strlen(source->text);
    if (length < source->size) {
        fail_at(source, length, "a NUL byte: this is not a text file");
        return NULL;
    }
    char *text = memcpy(orr_alloc(length + 1, 1), source->text, length);
    json_t *value = blank_extras(source, text) ? parse_strictly(source, text) : NULL;
    free(text);
    return value;
}

json_t *orr_json_parse_within(const char *name, const void *bytes, size_t size, JsonBudget *budget,
                              OrrError *error)
{
    if (size > ORR_JSON_SIZE_LIMIT) {
        orr_fail(error, "%s: larger than the %d MB that a JSON file may be", name,
                 ORR_JSON_SIZE_LIMIT >> 20);
        return NULL;
    }
    Source source = {.name = name, .budget = budget, .error = error};
    json_t *value = copy_as_utf8(&source, bytes, size) ? parse_source(&source) : NULL;
    free(source.text);
    return value;
}

json_t *orr_json_parse(const char *name, const void *bytes, size_t size, OrrError *error)
{
    return orr_json_parse_within(name, bytes, size, &(JsonBudget){0}, error);
}

json_t *orr_json_read_file(const char *path, OrrError *error)
{
    size_t size;
    void *bytes = orr_os_read(path, ORR_JSON_SIZE_LIMIT, &size, error);
    json_t *value = bytes ? orr_json_parse(path, bytes, size, error) : NULL;
    free(bytes);
    return value;
}
