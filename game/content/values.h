/* Values whose type a mod gives by their default: settings, scripts' saved fields, and the fields
 * of a mod's own records. Any thread. */
#pragma once

#include "game/content/atlas.h"

#include <orrery/fields.h>

/* "my-mod:unrest", for the longest id that a mod can have. */
enum { SCRIPT_NAME_SIZE = 96, VALUE_CHOICE_LIMIT = 16 };

typedef enum { SAVED_INTEGER, SAVED_NUMBER, SAVED_BOOLEAN, SAVED_TEXT } SavedType;

typedef struct {
    char name[SCRIPT_NAME_SIZE];
    SavedType type;
    int64_t integer; /* a boolean too */
    double number;
    char text[NAME_SIZE];
} SavedValue;

extern const OrrFieldTable saved_value_fields;

typedef struct {
    SavedValue fallback; /* with its name and type */
    double min, max;
    const char *const *choices; /* of text: those that it may be, then NULL; or NULL for any */
} ValueRule;

bool value_fits(const ValueRule *rule, const SavedValue *value);
bool value_equal(const SavedValue *one, const SavedValue *other);

/* "a whole number from 0 to 10", to follow "must be". */
typedef struct {
    char text[320];
} ValueWanted;
ValueWanted value_wanted(const ValueRule *rule);

struct json_t;

/* Reads {"default": 2, "min": 0, "max": 10}. Fails with the cause alone. */
ORR_NODISCARD bool value_rule_read(struct json_t *json, ValueRule *rule, OrrArena *arena,
                                   OrrError *error);
/* Each gives false if the value does not fit. */
ORR_NODISCARD bool value_from_json(const ValueRule *rule, const struct json_t *json,
                                   SavedValue *value);
ORR_NODISCARD bool value_from_text(const ValueRule *rule, const char *text, SavedValue *value);
