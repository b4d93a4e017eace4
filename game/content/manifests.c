#include "game/content/manifests.h"
#include "game/content/hints.h"
#include "game/content/kinds.h"

#include <orrery/random.h>

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define ID_ADVICE "the id must be 1 to 31 small letters, digits, - or _"

bool manifests_is_an_id(const char *id)
{
    size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    return length > 0 && length < 32 && !id[length];
}

static bool copy_words(const json_t *json, const char *key, char *to, size_t size, OrrError *error)
{
    const json_t *text = json_object_get(json, key);
    if (json_string_length(text) >= size)
        return orr_fail(error, "%s is too long: at most %zu bytes fit", key, size - 1);
    if (text)
        orr_text_copy(to, size, json_string_value(text));
    return true;
}

static bool read_setting(const char *mod, const char *id, json_t *json, SettingDef *setting,
                         OrrArena *arena, OrrError *error)
{
    if (!manifests_is_an_id(id))
        return orr_fail(error, ID_ADVICE);
    orr_text_format(setting->id, sizeof setting->id, "%s:%s", mod, id);
    orr_text_copy(setting->name, sizeof setting->name, id);
    memcpy(setting->rule.fallback.name, setting->id, sizeof setting->id);
    return value_rule_read(json, &setting->rule, arena, error) &&
           copy_words(json, "name", setting->name, sizeof setting->name, error) &&
           copy_words(json, "description", setting->description, TEXT_SIZE, error);
}

bool manifests_read_settings(Rules *rules, OrrArena *arena, OrrError *error)
{
    const OrrMods *mods = rules->mods;
    const char *path, *id;
    size_t count = 0;
    for (uint32_t mod = 0; mod < orr_mods_count(mods); mod++) {
        const json_t *all = orr_mods_declared(mods, mod, "settings", &path);
        if (all && !json_is_object(all))
            return orr_fail(error, "%s: settings: must be an object of settings by id", path);
        if ((count += json_object_size(all)) > SETTING_LIMIT)
            return orr_fail(error, "%s: settings: the mods together can have %d", path,
                            SETTING_LIMIT);
    }
    SettingDef *settings = orr_arena_alloc(arena, count, sizeof *settings);
    rules->settings = settings;
    for (uint32_t mod = 0; mod < orr_mods_count(mods); mod++) {
        json_t *all = orr_mods_declared(mods, mod, "settings", &path), *json;
        OrrError cause;
        json_object_foreach(all, id, json)
            if (!read_setting(orr_mods_info(mods, mod).id, id, json,
                              &settings[rules->setting_count++], arena, &cause))
                return orr_fail(error, "%s: settings.%s: %s", path, id, cause.message);
    }
    return true;
}

json_t *manifests_kind(const OrrMods *mods, const char *kind)
{
    const char *own = declared_own_id(kind), *path;
    for (uint32_t mod = 0; own > kind && mod < orr_mods_count(mods); mod++) {
        const char *id = orr_mods_info(mods, mod).id;
        if (strlen(id) == (size_t)(own - 1 - kind) && strncmp(id, kind, strlen(id)) == 0)
            return json_object_get(orr_mods_declared(mods, mod, "kinds", &path), own);
    }
    return NULL;
}

const char **manifests_kind_names(const OrrMods *mods, OrrArena *arena, uint32_t *count)
{
    const char *path, *id;
    size_t most = 1;
    for (const RecordKind *kind = record_kinds; kind->name; kind++)
        most++;
    for (uint32_t mod = 0; mod < orr_mods_count(mods); mod++)
        most += json_object_size(orr_mods_declared(mods, mod, "kinds", &path));
    const char **names = orr_arena_alloc(arena, most, sizeof *names);
    *count = 0;
    for (uint32_t mod = 0; mod < orr_mods_count(mods); mod++) {
        json_t *all = orr_mods_declared(mods, mod, "kinds", &path), *fields;
        json_object_foreach(all, id, fields)
            names[(*count)++] = orr_arena_join(arena, orr_mods_info(mods, mod).id, ":", id);
    }
    for (const RecordKind *kind = record_kinds; kind->name; kind++)
        names[*count + (size_t)(kind - record_kinds)] = kind->name;
    return names;
}

/* A default that is a list or an object stands for any such. */
static bool is_open(const json_t *field)
{
    const json_t *fallback = json_object_get(field, "default");
    return json_is_array(fallback) || json_is_object(fallback);
}

static bool check_value(json_t *field, const json_t *value, OrrArena *arena, OrrError *cause)
{
    const json_t *fallback = json_object_get(field, "default");
    if (is_open(field))
        return json_typeof(value) == json_typeof(fallback) ||
               orr_fail(cause, "must be %s", json_is_array(fallback) ? "a list" : "an object");
    if (json_is_string(fallback) && !json_object_get(field, "choices"))
        return json_is_string(value) || orr_fail(cause, "must be text in quotes");
    ValueRule rule = {0};
    return value_rule_read(field, &rule, arena, cause) &&
           (value_from_json(&rule, value, &(SavedValue){0}) ||
            orr_fail(cause, "must be %s", value_wanted(&rule).text));
}

static bool check_record(const OrrMods *mods, const char *kind, const char *id, json_t *record,
                         OrrArena *arena, OrrError *error)
{
    json_t *fields = manifests_kind(mods, kind), *value, *field;
    const char *key, *name;
    json_object_foreach(record, key, value) {
        OrrError cause;
        orr_arena_reset(arena);
        if ((field = json_object_get(fields, key))) {
            if (!json_is_null(value) && !check_value(field, value, arena, &cause))
                return orr_mods_fail(mods, kind, id, key, error, "%s", cause.message);
            continue;
        }
        Hinter hinter = {.suggestion.typed = key};
        json_object_foreach(fields, name, field)
            hint_offer(&hinter, name);
        return orr_mods_fail(mods, kind, id, key, error, "unknown field%s", hint_of(&hinter).text);
    }
    return true;
}

static bool check_declarations(const OrrMods *mods, uint32_t mod, OrrArena *arena, OrrError *error)
{
    const char *path, *id, *key;
    json_t *all = orr_mods_declared(mods, mod, "kinds", &path), *fields, *field;
    if (all && !json_is_object(all))
        return orr_fail(error, "%s: kinds: must be an object of kinds by id", path);
    json_object_foreach(all, id, fields) {
        OrrError cause;
        if (!manifests_is_an_id(id) || !json_is_object(fields))
            return orr_fail(error, "%s: kinds.%s: %s", path, id,
                            json_is_object(fields) ? ID_ADVICE : "must be an object of fields");
        json_object_foreach(fields, key, field)
            if (!is_open(field) && !value_rule_read(field, &(ValueRule){0}, arena, &cause))
                return orr_fail(error, "%s: kinds.%s.%s: %s", path, id, key, cause.message);
    }
    return true;
}

bool manifests_check_kinds(const OrrMods *mods, OrrError *error)
{
    OrrArena arena = {0}, scratch = {0};
    uint32_t count;
    const char **names = manifests_kind_names(mods, &arena, &count), *id;
    bool sound = true;
    for (uint32_t mod = 0; sound && mod < orr_mods_count(mods); mod++)
        sound = check_declarations(mods, mod, &arena, error);
    sound = sound && orr_mods_check_kinds(mods, names, error);
    for (uint32_t i = 0; i < count; i++) {
        json_t *record;
        json_object_foreach(orr_mods_records(mods, names[i]), id, record)
            sound = sound && check_record(mods, names[i], id, record, &scratch, error);
    }
    orr_arena_release(&arena);
    orr_arena_release(&scratch);
    return sound;
}

static bool changes_rules(const char *path)
{
    static const char *const folders[] = {"data/", "scripts/", "catalogs/", "ephemerides/"};
    for (size_t i = 0; i < ORR_COUNT(folders); i++)
        if (strncmp(path, folders[i], strlen(folders[i])) == 0)
            return true;
    return false;
}

bool manifests_changes_rules(const OrrMods *mods, uint32_t mod)
{
    const char *path;
    for (uint32_t i = 0; (path = orr_mods_own_file(mods, mod, i).path); i++)
        if (changes_rules(path))
            return true;
    return orr_mods_declared(mods, mod, "settings", &path) != NULL;
}

uint64_t manifests_fingerprint(const OrrMods *mods)
{
    enum { LARGEST_READ = 8 << 20 }; /* a larger one, such as a catalogue, is known by its size */
    uint64_t hash = 0;
    for (uint32_t mod = 0; mod < orr_mods_count(mods); mod++) {
        OrrModsEntry entry;
        for (uint32_t i = 0; (entry = orr_mods_own_file(mods, mod, i)).path; i++) {
            OrrFile file = {0};
            if (!changes_rules(entry.path))
                continue;
            hash = orr_hash_u64(orr_hash_text(hash, entry.path), entry.size);
            if (entry.size <= LARGEST_READ && orr_mods_read_own_file(mods, mod, i, &file, NULL))
                hash = orr_hash_bytes(hash, file.bytes, file.size);
            free(file.bytes);
        }
    }
    return hash;
}
