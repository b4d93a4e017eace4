/* Turns lines of JSON into structs, straight from their field tables. Nothing is trusted, and the
 * table bounds the depth. Messages grow a key path on the way out of a failure. */
#include "engine/save/lines.h"
#include "engine/save/names.h"
#include "engine/save/scan.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { PENDING_LIMIT = 1 << 16 };

bool orr_save_fail(const OrrSaveReader *reader, OrrError *error, const char *format, ...)
{
    OrrError cause;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    return orr_fail(error, "%s:%u: %s", reader->path, reader->line_number, cause.message);
}

static bool expected(const char *what, OrrError *error)
{
    return orr_fail(error, ": expected %s", what);
}

static bool store_whole(const OrrField *field, void *element, int64_t number, OrrError *error)
{
    bool fits = true;
    switch (field->type) {
    case ORR_FIELD_U8: fits = !__builtin_add_overflow(number, 0, (uint8_t *)element); break;
    case ORR_FIELD_U16: fits = !__builtin_add_overflow(number, 0, (uint16_t *)element); break;
    case ORR_FIELD_I32: fits = !__builtin_add_overflow(number, 0, (int32_t *)element); break;
    case ORR_FIELD_U32: fits = !__builtin_add_overflow(number, 0, (uint32_t *)element); break;
    default: *(int64_t *)element = number; break;
    }
    return fits || orr_fail(error, ": %" PRId64 " is out of range", number);
}

static bool find_word(const char *const *words, const char *word, int64_t *index, OrrError *error)
{
    for (*index = 0; words[*index]; ++*index)
        if (strcmp(words[*index], word) == 0)
            return true;
    return orr_fail(error, ": \"%s\" is unknown", word);
}

static bool find_name(const OrrSaveReader *reader, const char *kind, int64_t first,
                      const void *holder, const char *name, int64_t *index, OrrError *error)
{
    OrrSaveReference reference = {kind, holder, reader->line, reader->system};
    return orr_names_find(&reader->names, &reference, first, name, index, error) ||
           orr_fail(error, ": %s", error->message);
}

static bool has_names(const OrrSaveReader *reader)
{
    return reader->names.find || reader->names.mods;
}

static bool read_whole(OrrSaveReader *reader, const OrrField *field, char *holder, char *element,
                       OrrError *error)
{
    int64_t number;
    bool takes_names = field->names || (reference_kind(field) && has_names(reader));
    if (!takes_names || scan_next(&reader->at) != '"')
        return orr_scan_integer(&reader->at, &number)
                   ? orr_names_check(&reader->names, field, number, error) &&
                         store_whole(field, element, number, error)
                   : expected("a whole number", error);
    PendingName pending = {.field = field, .holder = holder, .element = element};
    if (!orr_scan_string(&reader->at, pending.name, sizeof pending.name))
        return expected("a name", error);
    if (field->names)
        return find_word(field->names, pending.name, &number, error) &&
               store_whole(field, element, number, error);
    if (reader->pending_count == PENDING_LIMIT)
        return orr_fail(error, ": the line has too many names");
    reader->pending = orr_grow(reader->pending, &reader->pending_capacity,
                               reader->pending_count + 1, sizeof pending);
    reader->pending[reader->pending_count++] = pending;
    return true;
}

static bool read_struct(OrrSaveReader *reader, const OrrFieldTable *table, char *value,
                        OrrError *error);

static bool read_element(OrrSaveReader *reader, const OrrField *field, char *holder, void *element,
                         OrrError *error)
{
    const char **at = &reader->at;
    switch (field->type) {
    case ORR_FIELD_BOOL: return orr_scan_bool(at, element) || expected("true or false", error);
    case ORR_FIELD_U64: return orr_scan_hex(at, element) || expected("hexadecimal text", error);
    case ORR_FIELD_F32: return orr_scan_float(at, element) || expected("a number", error);
    case ORR_FIELD_F64: return orr_scan_double(at, element) || expected("a number", error);
    case ORR_FIELD_TEXT:
        return orr_scan_string(at, element, field->size) ||
               orr_fail(error, ": expected text of at most %u bytes", field->size - 1);
    case ORR_FIELD_STRUCT: return read_struct(reader, field->table, element, error);
    default: return read_whole(reader, field, holder, element, error);
    }
}

static bool scan_key(const char **at, char key[ORR_SAVE_NAME_SIZE])
{
    return orr_scan_string(at, key, ORR_SAVE_NAME_SIZE) && scan_mark(at, ':');
}

/* Gives every vector its memory, and one that is indexed its elements, since a line leaves out
 * whatever is zero. */
static void make_vectors(const OrrSaveReader *reader, const OrrFieldTable *table, char *value)
{
    for (const OrrField *field = table->fields; field < table->fields + table->field_count;
         field++) {
        if (field->is_vector && !field_elements(field, value)) {
            uint32_t count = field->indexed_by ? orr_names_count(&reader->names, field) : 0;
            field_set_vector(field, value, orr_vector_resize(NULL, 0, count, field->size), count);
        }
        for (uint32_t i = 0; field->table && i < field_count(field, value); i++)
            make_vectors(reader, field->table,
                         field_elements(field, value) + (size_t)i * field->size);
    }
}

/* Names wait with pointers into a vector, so it is made whole before any of it is read. This counts
 * the commas of the list that `at` is in, which reading then proves. */
static uint32_t count_items(const char *at, uint32_t most)
{
    uint32_t count = scan_next(&at) != ']';
    for (int depth = 0; depth >= 0 && count < most && *at && *at != '\n'; at++) {
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        count += depth == 0 && *at == ',';
        if (*at != '"')
            continue;
        while (at[1] && at[1] != '\n' && *++at != '"')
            at += *at == '\\' && at[1];
    }
    return count;
}

static bool read_keyed(OrrSaveReader *reader, const OrrField *field, char *holder, OrrError *error)
{
    if (!scan_mark(&reader->at, '{'))
        return expected("an object", error);
    for (bool first = true; !scan_mark(&reader->at, '}'); first = false) {
        char key[ORR_SAVE_NAME_SIZE];
        int64_t index;
        if ((!first && !scan_mark(&reader->at, ',')) || !scan_key(&reader->at, key))
            return expected("a key", error);
        if (field->keys ? !find_word(field->keys, key, &index, error)
                        : !find_name(reader, field->indexed_by, field->first_index, holder, key,
                                     &index, error))
            return false;
        if (index < 0 || index >= field_count(field, holder))
            return orr_fail(error, ": there is no room for \"%s\"", key);
        if (!read_element(reader, field, holder,
                          field_elements(field, holder) + index * field->size, error))
            return orr_fail(error, ".%s%s", key, error->message);
    }
    return true;
}

static bool read_array(OrrSaveReader *reader, const OrrField *field, char *holder, OrrError *error)
{
    if (field->keys || (field->indexed_by && has_names(reader)))
        return read_keyed(reader, field, holder, error);
    if (!scan_mark(&reader->at, '['))
        return expected("a list", error);
    uint32_t count = 0, room = field->capacity;
    if (field->is_vector && field->indexed_by)
        return orr_fail(error, ": it cannot be read without the names of the %s",
                        field->indexed_by);
    if (field->is_vector) {
        /* Of a field that is given twice, the later counts. */
        for (uint32_t i = 0; field->table && i < field_count(field, holder); i++)
            orr_fields_release(field->table,
                               field_elements(field, holder) + (size_t)i * field->size);
        room = count_items(reader->at, room);
        field_set_vector(field, holder,
                         orr_vector_resize(field_elements(field, holder), 0, room, field->size),
                         room);
    }
    for (; !scan_mark(&reader->at, ']'); count++) {
        if (count > 0 && !scan_mark(&reader->at, ','))
            return expected("a comma", error);
        if (count == room)
            return orr_fail(error, ": only %u items fit", field->capacity);
        if (!read_element(reader, field, holder,
                          field_elements(field, holder) + (size_t)count * field->size, error))
            return orr_fail(error, "[%u]%s", count, error->message);
    }
    if (field->is_list)
        memcpy(holder + field->count_offset, &count, sizeof count);
    return true;
}

static bool find_pending_names(OrrSaveReader *reader, OrrError *error)
{
    for (uint32_t i = 0; i < reader->pending_count; i++) {
        const PendingName *pending = &reader->pending[i];
        int64_t index;
        if (!find_name(reader, reference_kind(pending->field), 0, pending->holder, pending->name,
                       &index, error) ||
            !store_whole(pending->field, pending->element, index, error))
            return false;
    }
    reader->pending_count = 0;
    return true;
}

/* Looks from `*next` on, since keys nearly always come in the table's order. */
static const OrrField *find_field(const OrrFieldTable *table, const char *key, uint32_t *next)
{
    for (uint32_t tried = 0; tried < table->field_count; tried++) {
        const OrrField *field = &table->fields[*next];
        *next = *next + 1 == table->field_count ? 0 : *next + 1;
        if (strcmp(field->name, key) == 0)
            return field;
    }
    return NULL;
}

static bool read_struct(OrrSaveReader *reader, const OrrFieldTable *table, char *value,
                        OrrError *error)
{
    if (!scan_mark(&reader->at, '{'))
        return expected("an object", error);
    make_vectors(reader, table, value);
    uint32_t next = 0;
    uint64_t given = 0;
    for (bool first = true; !scan_mark(&reader->at, '}'); first = false) {
        char key[ORR_SAVE_NAME_SIZE];
        if ((!first && !scan_mark(&reader->at, ',')) || !scan_key(&reader->at, key))
            return expected("a key", error);
        const OrrField *field = find_field(table, key, &next);
        if (!field)
            return orr_fail(error, ": there is no field \"%s\"", key);
        /* A field that is given twice replaces its vectors, which names may be waiting in. */
        uint64_t bit = (uint64_t)1 << (field - table->fields) % 64;
        if ((given & bit) && !find_pending_names(reader, error))
            return false;
        given |= bit;
        if (field->capacity ? !read_array(reader, field, value, error)
                            : !read_element(reader, field, value, value + field->offset, error))
            return orr_fail(error, ".%s%s", key, error->message);
    }
    return true;
}

static bool scan_opening(const char **at, char kind[ORR_SAVE_NAME_SIZE], uint32_t *entity)
{
    *entity = 0;
    if (!scan_mark(at, '{') || !scan_key(at, kind))
        return false;
    int64_t index;
    return strcmp(kind, "entity") != 0 ||
           (orr_scan_integer(at, &index) && !__builtin_add_overflow(index, 0, entity) &&
            scan_mark(at, ',') && scan_key(at, kind));
}

bool orr_save_peek(const OrrSaveReader *reader, char kind[ORR_SAVE_NAME_SIZE], uint32_t *entity)
{
    const char *at = reader->at;
    return scan_opening(&at, kind, entity);
}

bool orr_save_at_end(const OrrSaveReader *reader)
{
    return reader->at == reader->text.bytes + reader->text.size;
}

bool orr_save_next_is(const OrrSaveReader *reader, const char *kind)
{
    char found[ORR_SAVE_NAME_SIZE];
    uint32_t entity;
    return orr_save_peek(reader, found, &entity) && strcmp(found, kind) == 0;
}

bool orr_save_read(OrrSaveReader *reader, const char *kind, const OrrFieldTable *table, void *value,
                   OrrError *error)
{
    char found[ORR_SAVE_NAME_SIZE];
    uint32_t entity;
    OrrError cause;
    reader->line_number++;
    reader->line = memset(value, 0, table->size);
    reader->pending_count = 0;
    if (!scan_opening(&reader->at, found, &entity) || strcmp(found, kind) != 0)
        return orr_save_fail(reader, error, "expected a line of \"%s\"", kind);
    if (!read_struct(reader, table, value, &cause) || !find_pending_names(reader, &cause))
        return orr_save_fail(reader, error, "%s%s", kind, cause.message);
    if (!scan_mark(&reader->at, '}') || !scan_mark(&reader->at, '\n'))
        return orr_save_fail(reader, error, "expected the end of the line");
    return orr_fields_check(table, value, &cause) ||
           orr_save_fail(reader, error, "%s.%s", kind, cause.message);
}

void orr_save_use_names(OrrSaveReader *reader, OrrSaveNames names)
{
    reader->names = names;
}

const char *orr_save_skip_line(OrrSaveReader *reader)
{
    const char *start = reader->at, *end = reader->text.bytes + reader->text.size;
    reader->at = (const char *)memchr(start, '\n', (size_t)(end - start)) + 1;
    reader->line_number++;
    return start;
}
