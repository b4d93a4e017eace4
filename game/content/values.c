#include "game/content/values.h"
#include "game/content/hints.h"

#include <orrery/text.h>

#include <jansson.h>
#include <math.h>
#include <string.h>

static const char *const type_names[] = {"integer", "number", "boolean", "text", NULL};

ORR_FIELDS(saved_value_fields, SavedValue, {ORR_FIELD(SavedValue, name)},
           {ORR_FIELD(SavedValue, type), .names = type_names}, {ORR_FIELD(SavedValue, integer)},
           {ORR_FIELD(SavedValue, number)}, {ORR_FIELD(SavedValue, text)});

bool value_fits(const ValueRule *rule, const SavedValue *value)
{
    double number = value->type == SAVED_INTEGER ? (double)value->integer : value->number;
    if (value->type != rule->fallback.type)
        return false;
    if (value->type == SAVED_TEXT)
        return !rule->choices || hint_choose(rule->choices, value->text, NULL) >= 0;
    return value->type == SAVED_BOOLEAN || (number >= rule->min && number <= rule->max);
}

bool value_equal(const SavedValue *one, const SavedValue *other)
{
    return one->type == other->type && one->integer == other->integer &&
           one->number == other->number && strcmp(one->text, other->text) == 0;
}

ValueWanted value_wanted(const ValueRule *rule)
{
    static const char *const kinds[] = {"a whole number", "a finite number", "true or false",
                                        "text of at most 63 bytes"};
    ValueWanted wanted;
    const char *kind = kinds[rule->fallback.type];
    orr_text_copy(wanted.text, sizeof wanted.text, rule->choices ? "one of" : kind);
    for (size_t i = 0; rule->choices && rule->choices[i]; i++) {
        size_t length = strlen(wanted.text);
        orr_text_format(wanted.text + length, sizeof wanted.text - length, "%s \"%s\"",
                        i ? "," : "", rule->choices[i]);
    }
    if (rule->fallback.type <= SAVED_NUMBER && (isfinite(rule->min) || isfinite(rule->max)))
        orr_text_format(wanted.text, sizeof wanted.text, "%s from %.15g to %.15g", kind, rule->min,
                        rule->max);
    return wanted;
}

bool value_from_json(const ValueRule *rule, const json_t *json, SavedValue *value)
{
    SavedType type = rule->fallback.type;
    SavedValue read = {.type = type};
    double number = json_number_value(json);
    memcpy(read.name, rule->fallback.name, sizeof read.name);
    if (type == SAVED_BOOLEAN && json_is_boolean(json))
        read.integer = json_is_true(json);
    else if (type == SAVED_TEXT && json_is_string(json) && json_string_length(json) < NAME_SIZE)
        orr_text_copy(read.text, sizeof read.text, json_string_value(json));
    else if (type == SAVED_NUMBER && json_is_number(json))
        read.number = number + 0.0;
    else if (type == SAVED_INTEGER && json_is_number(json) && number == floor(number) &&
             fabs(number) <= 1e15)
        read.integer = (int64_t)number;
    else
        return false;
    *value = read;
    return value_fits(rule, value);
}

bool value_from_text(const ValueRule *rule, const char *text, SavedValue *value)
{
    json_t *json = rule->fallback.type == SAVED_TEXT ? json_string(text)
                                                     : json_loads(text, JSON_DECODE_ANY, NULL);
    bool fits = value_from_json(rule, json, value);
    json_decref(json);
    return fits;
}

static bool read_choices(const json_t *json, ValueRule *rule, OrrArena *arena, OrrError *error)
{
    size_t count = json_array_size(json);
    const char **choices = orr_arena_alloc(arena, VALUE_CHOICE_LIMIT + 1, sizeof *choices);
    bool sound = count > 0 && count <= VALUE_CHOICE_LIMIT && rule->fallback.type == SAVED_TEXT;
    for (size_t i = 0; sound && i < count; i++) {
        SavedValue value;
        sound = value_from_json(rule, json_array_get(json, i), &value);
        choices[i] = sound ? orr_arena_text(arena, value.text) : NULL;
    }
    rule->choices = choices;
    return sound || orr_fail(error, "choices must list 1 to %d texts, and the default be one",
                             VALUE_CHOICE_LIMIT);
}

bool value_rule_read(json_t *json, ValueRule *rule, OrrArena *arena, OrrError *error)
{
    static const char *const keys[] = {"name", "description", "default", "min",
                                       "max",  "choices",     NULL};
    const char *key;
    json_t *value, *fallback = json_object_get(json, "default");
    json_object_foreach(json, key, value) {
        Hint hint;
        int at = hint_choose(keys, key, &hint);
        if (at < 0)
            return orr_fail(error, "no key \"%s\"%s", key, hint.text);
        if (key[0] == 'm' ? !json_is_number(value) : at < 2 && !json_is_string(value))
            return orr_fail(error, "%s must be %s", key, at < 2 ? "text" : "a number");
    }
    if (!json_is_number(fallback) && !json_is_boolean(fallback) && !json_is_string(fallback))
        return orr_fail(error, "it needs a default, which gives its type, as in "
                               "{\"default\": 2}: 0, 0.0, false or \"\"");
    const json_t *min = json_object_get(json, "min"), *max = json_object_get(json, "max"),
                 *choices = json_object_get(json, "choices");
    rule->fallback.type = json_is_boolean(fallback)   ? SAVED_BOOLEAN
                          : json_is_string(fallback)  ? SAVED_TEXT
                          : json_is_integer(fallback) ? SAVED_INTEGER
                                                      : SAVED_NUMBER;
    rule->min = min ? json_number_value(min) : -INFINITY;
    rule->max = max ? json_number_value(max) : INFINITY;
    if (choices && !read_choices(choices, rule, arena, error))
        return false;
    return value_from_json(rule, fallback, &rule->fallback) ||
           orr_fail(error, "the default must be %s", value_wanted(rule).text);
}
