#include "game/tool/schemas.h"
#include "game/content/kinds.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

static json_t *describe_table(const OrrFieldTable *table, bool is_a_record);

static json_t *list_words(const char *const *words)
{
    json_t *list = json_array();
    for (; *words; words++)
        json_array_append_new(list, json_string(*words));
    return list;
}

static json_t *refer_to(const char *definition)
{
    return json_pack("{ss+}", "$ref", "#/definitions/", definition);
}

/* Anything can be patched with null, and a number with arithmetic. */
static json_t *describe_element(const OrrField *field)
{
    if (field->table)
        return describe_table(field->table, false);
    if (field->names) {
        json_t *words = list_words(field->names);
        json_array_append_new(words, json_null());
        return json_pack("{so}", "enum", words);
    }
    if (field->refers_to || field->type == ORR_FIELD_TEXT || field->type == ORR_FIELD_BOOL)
        return json_pack("{s[ss]}", "type", field->type == ORR_FIELD_BOOL ? "boolean" : "string",
                         "null");
    json_t *number =
        json_pack("{s[ss]}", "type", field->type == ORR_FIELD_F64 ? "number" : "integer", "null");
    if (field->min != field->max && isfinite(field->min))
        json_object_set_new(number, "minimum", json_real(field->min));
    if (field->min != field->max && isfinite(field->max))
        json_object_set_new(number, "maximum", json_real(field->max));
    return json_pack("{s[oo]}", "anyOf", number, refer_to("arithmetic"));
}

static json_t *describe_field(const OrrField *field)
{
    json_t *schema = describe_element(field);
    if (field->keys || field->indexed_by)
        schema = json_pack("{s[ss] so so*}", "type", "object", "null", "additionalProperties",
                           schema, "propertyNames",
                           field->keys ? json_pack("{so}", "enum", list_words(field->keys)) : NULL);
    else if (field->capacity)
        schema = json_pack("{s[{s[ss] si so}o]}", "anyOf", "type", "array", "null", "maxItems",
                           (int)field->capacity, "items", schema, refer_to("appending"));
    if (field->doc)
        json_object_set_new(schema, "description", json_string(field->doc));
    return schema;
}

/* Nothing is required, since a record may be a patch. */
static json_t *describe_table(const OrrFieldTable *table, bool is_a_record)
{
    json_t *properties = is_a_record ? json_pack("{s{ss} s{ss}}", "$inherit", "type", "string",
                                                 "$optional", "type", "boolean")
                                     : json_object();
    for (const OrrField *field = table->fields; field < table->fields + table->field_count; field++)
        if (!is_a_record || strcmp(field->name, "id") != 0)
            json_object_set_new(properties, field->name, describe_field(field));
    return json_pack("{s[ss] so sb}", "type", "object", "null", "properties", properties,
                     "additionalProperties", false);
}

static void write_schema(FILE *file, json_t *schema)
{
    json_object_set_new(schema, "$schema", json_string("http://json-schema.org/draft-07/schema#"));
    json_object_set_new(schema, "allowComments", json_true());
    json_object_set_new(schema, "allowTrailingCommas", json_true());
    if (json_dumpf(schema, file, JSON_COMPACT | JSON_REAL_PRECISION(15)) == 0)
        (void)fputc('\n', file);
    json_decref(schema);
}

void schemas_write_data(FILE *file)
{
    static const char frame[] =
        "{\"title\": \"A data file of an Orrery mod\", \"type\": \"object\", "
        "\"additionalProperties\": false,"
        " \"patternProperties\": {\":\": {\"type\": \"object\"}}, \"properties\": {}, "
        "\"definitions\": {"
        " \"arithmetic\": {\"type\": \"object\", \"additionalProperties\": false, \"properties\":"
        "  {\"$add\": {\"type\": \"number\"}, \"$multiply\": {\"type\": \"number\"}}},"
        " \"appending\": {\"type\": \"object\", \"additionalProperties\": false, \"properties\":"
        "  {\"$append\": {\"type\": \"array\"}}}}}";
    json_t *schema = json_loads(frame, 0, NULL);
    for (const RecordKind *kind = record_kinds; kind->name; kind++)
        json_object_set_new(json_object_get(schema, "properties"), kind->name,
                            json_pack("{ss s{s{ss}} so}", "type", "object", "properties", "$clear",
                                      "type", "boolean", "additionalProperties",
                                      describe_table(kind->table, true)));
    write_schema(file, schema);
}

void schemas_write_manifest(FILE *file)
{
    static const char manifest[] =
        "{\"title\": \"The mod.json of an Orrery mod\", \"type\": \"object\", \"required\": "
        "[\"id\"],"
        " \"properties\": {\"id\": {\"type\": \"string\"}, \"name\": {\"type\": \"string\"},"
        "  \"version\": {\"type\": \"string\"}, \"description\": {\"type\": \"string\"},"
        "  \"author\": {\"type\": \"string\"},"
        "  \"homepage\": {\"type\": \"string\"}, \"license\": {\"type\": \"string\"},"
        "  \"foundation\": {\"type\": \"boolean\"},"
        "  \"requires\": {\"type\": \"array\", \"items\": {\"type\": \"string\"}},"
        "  \"optional\": {\"type\": \"array\", \"items\": {\"type\": \"string\"}},"
        "  \"incompatible\": {\"type\": \"array\", \"items\": {\"type\": \"string\"}},"
        "  \"stands_in_for\": {\"type\": \"array\", \"items\": {\"type\": \"string\"}},"
        "  \"settings\": {\"$ref\": \"#/definitions/values\"},"
        "  \"kinds\": {\"type\": \"object\", \"additionalProperties\": {\"$ref\": "
        "\"#/definitions/values\"}}},"
        " \"definitions\": {\"values\": {\"type\": \"object\", \"additionalProperties\": {"
        "  \"type\": \"object\", \"additionalProperties\": false, \"required\": [\"default\"],"
        "  \"properties\": {\"name\": {\"type\": \"string\"}, \"description\": {\"type\": "
        "\"string\"},"
        "   \"default\": {\"description\": \"It gives the type too.\"},"
        "   \"min\": {\"type\": \"number\"}, \"max\": {\"type\": \"number\"},"
        "   \"choices\": {\"type\": \"array\", \"items\": {\"type\": \"string\"}}}}}}}";
    write_schema(file, json_loads(manifest, 0, NULL));
}
