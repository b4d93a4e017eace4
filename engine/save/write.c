/* Turns structs into lines of JSON, straight from their field tables. */
#include "engine/save/lines.h"
#include "engine/save/names.h"
#include <orrery/os.h>

#include <orrery/text.h>

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBER_SIZE = 40 };

static void put(OrrSaveWriter *writer, const char *text)
{
    orr_save_text_add(&writer->text, text, strlen(text));
}

static void put_char(OrrSaveWriter *writer, char c)
{
    *orr_save_text_room(&writer->text, 1) = c;
    writer->text.size++;
}

static void put_string(OrrSaveWriter *writer, const char *text, size_t most)
{
    put_char(writer, '"');
    for (size_t i = 0; i < most && text[i]; i++) {
        char escape[8];
        if (text[i] == '"' || text[i] == '\\')
            put_char(writer, '\\');
        if ((unsigned char)text[i] < ' ')
            put(writer, orr_text_format(escape, sizeof escape, "\\u%04x", (unsigned)text[i]));
        else
            put_char(writer, text[i]);
    }
    put_char(writer, '"');
}

static void put_integer(OrrSaveWriter *writer, int64_t number)
{
    char digits[NUMBER_SIZE], *end = digits + sizeof digits, *first = end;
    uint64_t left = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do
        *--first = (char)('0' + left % 10);
    while (left /= 10);
    if (number < 0)
        *--first = '-';
    orr_save_text_add(&writer->text, first, (size_t)(end - first));
}

/* Always with a point or an exponent, so that no other reader takes it for an integer. */
static void put_real(OrrSaveWriter *writer, double number, int precision)
{
    char digits[NUMBER_SIZE];
    OrrLocale *before = orr_os_enter_plain_locale();
    (void)snprintf(digits, sizeof digits, "%.*g", precision, number);
    orr_os_leave_plain_locale(before);
    put(writer, isfinite(number) ? digits : "null");
    if (isfinite(number) && !strpbrk(digits, ".e"))
        put(writer, ".0");
}

static void put_separator(OrrSaveWriter *writer)
{
    char last = writer->text.bytes[writer->text.size - 1];
    if (last != '{' && last != '[')
        put_char(writer, ',');
}

static void put_key(OrrSaveWriter *writer, const char *key)
{
    put_separator(writer);
    put_string(writer, key, SIZE_MAX);
    put_char(writer, ':');
}

static bool name_of(const OrrSaveWriter *writer, const char *kind, int64_t first,
                    const void *holder, int64_t index, char name[ORR_SAVE_NAME_SIZE])
{
    OrrSaveReference reference = {kind, holder, writer->line, writer->system};
    return kind && orr_names_name(&writer->names, &reference, first, index, name);
}

static void put_whole(OrrSaveWriter *writer, const OrrField *field, const void *holder,
                      int64_t number)
{
    for (int64_t i = 0; field->names && field->names[i]; i++) {
        if (i == number) {
            put_string(writer, field->names[i], SIZE_MAX);
            return;
        }
    }
    char name[ORR_SAVE_NAME_SIZE];
    OrrError fault;
    if (!writer->fault.message[0] && !orr_names_check(&writer->names, field, number, &fault))
        orr_fail(&writer->fault, "%s%s", field->name, fault.message);
    if (name_of(writer, reference_kind(field), 0, holder, number, name))
        put_string(writer, name, sizeof name);
    else
        put_integer(writer, number);
}

static void put_struct(OrrSaveWriter *writer, const OrrFieldTable *table, const char *value);

static void put_element(OrrSaveWriter *writer, const OrrField *field, const char *holder,
                        const void *element)
{
    char hex[NUMBER_SIZE];
    switch (field->type) {
    case ORR_FIELD_BOOL: put(writer, *(const bool *)element ? "true" : "false"); break;
    case ORR_FIELD_U8: put_whole(writer, field, holder, *(const uint8_t *)element); break;
    case ORR_FIELD_U16: put_whole(writer, field, holder, *(const uint16_t *)element); break;
    case ORR_FIELD_I32: put_whole(writer, field, holder, *(const int32_t *)element); break;
    case ORR_FIELD_U32: put_whole(writer, field, holder, *(const uint32_t *)element); break;
    case ORR_FIELD_I64: put_whole(writer, field, holder, *(const int64_t *)element); break;
    case ORR_FIELD_U64: /* most readers of JSON have no number that wide */
        put(writer,
            orr_text_format(hex, sizeof hex, "\"%" PRIx64 "\"", *(const uint64_t *)element));
        break;
    case ORR_FIELD_F32: put_real(writer, *(const float *)element, FLT_DECIMAL_DIG); break;
    case ORR_FIELD_F64: put_real(writer, *(const double *)element, DBL_DECIMAL_DIG); break;
    case ORR_FIELD_TEXT: put_string(writer, element, field->size - 1); break;
    case ORR_FIELD_STRUCT: put_struct(writer, field->table, element); break;
    }
}

static uint32_t count_in_use(const OrrField *field, const char *holder)
{
    uint32_t count = field_count(field, holder);
    return count < field->capacity ? count : field->capacity;
}

static bool is_blank_field(const OrrField *field, const char *holder);

/* Whether it may be left out. Index 0 names a record like any other, so it may not. */
static bool is_blank(const OrrField *field, const char *element)
{
    static const char zero[sizeof(uint64_t)];
    if (field->type == ORR_FIELD_TEXT)
        return !element[0];
    if (field->type != ORR_FIELD_STRUCT)
        return !reference_kind(field) && !field->names && memcmp(element, zero, field->size) == 0;
    for (uint32_t i = 0; i < field->table->field_count; i++)
        if (!is_blank_field(&field->table->fields[i], element))
            return false;
    return true;
}

/* Blank elements at the end of an array are left out too. */
static uint32_t count_to_write(const OrrField *field, const char *holder)
{
    uint32_t count = count_in_use(field, holder);
    while ((!field->is_list || field->indexed_by) && count > 0 &&
           is_blank(field, field_elements(field, holder) + (size_t)(count - 1) * field->size))
        count--;
    return count;
}

static bool is_blank_field(const OrrField *field, const char *holder)
{
    return field->capacity ? count_to_write(field, holder) == 0
                           : is_blank(field, holder + field->offset);
}

static void put_array(OrrSaveWriter *writer, const OrrField *field, const char *holder)
{
    bool has_keys =
        field->keys || (field->indexed_by && (writer->names.name || writer->names.mods));
    const char *element = field_elements(field, holder);
    uint32_t count = count_to_write(field, holder);
    put_char(writer, has_keys ? '{' : '[');
    for (uint32_t i = 0; i < count; i++, element += field->size) {
        char name[ORR_SAVE_NAME_SIZE];
        if (!has_keys)
            put_separator(writer);
        else if (is_blank(field, element))
            continue;
        else if (field->keys)
            put_key(writer, field->keys[i]);
        else if (name_of(writer, field->indexed_by, field->first_index, holder, i, name))
            put_key(writer, name);
        else
            orr_abort(__func__, "%s[%u] is in use, but has no name", field->name, i);
        put_element(writer, field, holder, element);
    }
    put_char(writer, has_keys ? '}' : ']');
}

static void put_struct(OrrSaveWriter *writer, const OrrFieldTable *table, const char *value)
{
    put_char(writer, '{');
    for (const OrrField *field = table->fields; field < table->fields + table->field_count;
         field++) {
        if (is_blank_field(field, value))
            continue;
        put_key(writer, field->name);
        if (field->capacity)
            put_array(writer, field, value);
        else
            put_element(writer, field, value, value + field->offset);
    }
    put_char(writer, '}');
}

static void finish_line(OrrSaveWriter *writer, const char *kind, const OrrFieldTable *table,
                        const void *value)
{
    OrrError fault;
    if (!writer->fault.message[0] && !orr_fields_check(table, value, &fault))
        orr_fail(&writer->fault, "%s.%s", kind, fault.message);
    writer->line = value;
    put_key(writer, kind);
    put_struct(writer, table, value);
    put(writer, "}\n");
}

void orr_save_write(OrrSaveWriter *writer, const char *kind, const OrrFieldTable *table,
                    const void *value)
{
    ORR_ASSERT(strcmp(kind, "entity") != 0,
               "\"entity\" starts the line of a component, so it cannot be a kind");
    put_char(writer, '{');
    finish_line(writer, kind, table, value);
}

void orr_save_write_component(OrrSaveWriter *writer, uint32_t entity, const OrrFieldTable *table,
                              const void *value)
{
    put(writer, "{\"entity\":");
    put_integer(writer, entity);
    writer->memory += table->size + orr_fields_vector_bytes(table, value);
    finish_line(writer, table->name, table, value);
}

OrrSaveWriter *orr_save_writer_create(const OrrSaveFormat *format, OrrSaveNames names)
{
    OrrSaveWriter *writer = orr_alloc(1, sizeof *writer);
    writer->names = names;
    FormatLine line = {.version = format->version};
    orr_text_copy(line.name, sizeof line.name, format->name);
    orr_save_write(writer, "format", &orr_save_format_fields, &line);
    return writer;
}

void orr_save_writer_destroy(OrrSaveWriter *writer)
{
    if (!writer)
        return;
    free(writer->appendix.bytes);
    free(writer->text.bytes);
    free(writer);
}

const char *orr_save_take_text(OrrSaveWriter *writer, size_t *size)
{
    *size = writer->text.size;
    writer->text.size = 0;
    return writer->text.bytes;
}
