#include "engine/data/patch.h"

#include <math.h>
#include <string.h>

static const char *const operators[] = {"$add", "$multiply", "$append", NULL};

bool orr_patch_is_operation(json_t *value)
{
    const char *key;
    json_t *operand;
    json_object_foreach(value, key, operand)
        if (key[0] == '$' && strcmp(key, INHERIT_KEY) != 0)
            return true;
    return false;
}

static json_t *append(Patcher *patcher, json_t *old, json_t *items)
{
    if (old && !json_is_array(old)) {
        orr_fail(&patcher->cause, "$append needs a list to add to, and this is not one");
        return NULL;
    }
    *patcher->copied += json_array_size(old);
    json_t *list = old ? json_copy(old) : json_array();
    if (json_is_array(items))
        json_array_extend(list, items);
    else
        json_array_append(list, items);
    return list;
}

static json_t *calculate(Patcher *patcher, const json_t *old, const char *name,
                         const json_t *operand)
{
    double a = json_number_value(old), b = json_number_value(operand);
    double result = strcmp(name, "$add") == 0 ? a + b : a * b;
    const char *fault = !json_is_number(operand) ? "takes a number"
                        : !old ? "has no number to work on, since no earlier mod gives one"
                        : !json_is_number(old) ? "works only on a number"
                        : !isfinite(result)    ? "gives a number that is too large"
                                               : NULL;
    if (fault) {
        orr_fail(&patcher->cause, "%s %s", name, fault);
        return NULL;
    }
    json_t *number = json_real(result);
    orr_decode_allow_rounding(patcher->computed, number);
    return number;
}

/* Several operators apply in the order in which they are written. */
static json_t *operate(Patcher *patcher, json_t *old, json_t *operation)
{
    json_t *value = json_is_null(old) ? NULL : json_incref(old), *operand;
    const char *name;
    json_object_foreach(operation, name, operand) {
        json_t *before = value;
        value = NULL;
        if (orr_name_index(name, operators) < 0)
            orr_fail(&patcher->cause, "\"%s\" is not an operator%s", name,
                     orr_hint_among(name, operators).text);
        else
            value = strcmp(name, "$append") == 0 ? append(patcher, before, operand)
                                                 : calculate(patcher, before, name, operand);
        json_decref(before);
        if (!value)
            return NULL;
    }
    return value;
}

static json_t *merge(Patcher *patcher, json_t *old, json_t *patch)
{
    *patcher->copied += json_object_size(old);
    json_t *merged = json_is_object(old) ? json_copy(old) : json_object(), *value;
    const char *key;
    json_object_foreach(patch, key, value) {
        size_t length = orr_path_enter(patcher->path, key);
        if (length > 0 || strcmp(key, INHERIT_KEY) != 0) {
            json_t *patched = orr_patch(patcher, json_object_get(old, key), value);
            if (!patched) {
                json_decref(merged);
                return NULL;
            }
            json_object_set_new(merged, key, patched);
        }
        patcher->path[length] = '\0';
    }
    return merged;
}

json_t *orr_patch(Patcher *patcher, json_t *old, json_t *patch)
{
    if (!json_is_object(patch))
        return json_incref(patch);
    /* At the top, a stray operator is an unknown key like any other. */
    return patcher->path[0] && orr_patch_is_operation(patch) ? operate(patcher, old, patch)
                                                             : merge(patcher, old, patch);
}
