/* Reads each mod.json, and works out the load order from the dependencies and then the ids. Runs on
 * the thread that opens the mods. */
#include "engine/data/decode.h"
#include "engine/data/mod_set.h"

#include <stdlib.h>
#include <string.h>

#define ID_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789-_"

enum { MANIFEST_SIZE_LIMIT = 1 << 20 };

static const OrrField MANIFEST_FIELDS[] = {
    {ORR_FIELD(Manifest, id), .required = true},
    {ORR_FIELD(Manifest, name)},
    {ORR_FIELD(Manifest, version)},
    {ORR_FIELD(Manifest, description)},
    {ORR_FIELD(Manifest, author)},
    {ORR_FIELD(Manifest, homepage)},
    {ORR_FIELD(Manifest, license)},
    {ORR_FIELD_LIST(Manifest, requires, requires_count)},
    {ORR_FIELD_LIST(Manifest, optional, optional_count)},
    {ORR_FIELD_LIST(Manifest, incompatible, incompatible_count)},
    {ORR_FIELD_LIST(Manifest, stands_in_for, stands_in_for_count)},
    {ORR_FIELD(Manifest, foundation)}};

bool orr_manifest_read(Mod *mod, OrrError *error)
{
    const ArchiveFile *file = orr_archive_find(&mod->archive, "mod.json");
    if (!file)
        return orr_fail(error, "%s: has no mod.json", mod->archive.path);
    mod->manifest_path = file->shown;
    if (file->size > MANIFEST_SIZE_LIMIT)
        return orr_fail(error, "%s: larger than the 1 MB that it may be", file->shown);
    json_t *json = orr_archive_read_object(file, &(JsonBudget){.keeps_integers = true}, error);
    if (!json)
        return false;
    Manifest *manifest = &mod->manifest;
    OrrFieldTable table = {"Manifest", sizeof *manifest, ORR_COUNT(MANIFEST_FIELDS),
                           MANIFEST_FIELDS};
    mod->declared = json_object();
    for (const char *const *key = (const char *const[]){"settings", "kinds", NULL}; *key; key++) {
        json_object_set(mod->declared, *key, json_object_get(json, *key));
        json_object_del(json, *key);
    }
    Decoder decoder = {0};
    bool decoded = orr_decode(&decoder, json, &table, manifest);
    json_decref(json);
    if (!decoded)
        return orr_fail(error, "%s: %s%s%s", file->shown, decoder.path, decoder.path[0] ? ": " : "",
                        decoder.cause.message);
    if (!manifest->id[0] || manifest->id[strspn(manifest->id, ID_LETTERS)])
        return orr_fail(error, "%s: id: \"%s\" must be made of small letters, digits, - and _",
                        file->shown, manifest->id);
    if (!manifest->name[0])
        orr_text_copy(manifest->name, sizeof manifest->name, manifest->id);
    if (!manifest->version[0])
        orr_text_copy(manifest->version, sizeof manifest->version, "0");
    return true;
}

json_t *orr_mods_declared(const OrrMods *mods, uint32_t index, const char *key, const char **path)
{
    *path = mods->mods[index]->manifest_path;
    return json_object_get(mods->mods[index]->declared, key);
}

typedef struct {
    char id[DEPENDENCY_SIZE];
    bool takes_older, takes_same, takes_newer;
    const char *version;
} Dependency;

static bool parse_dependency(const char *text, Dependency *dependency)
{
    size_t length = strcspn(text, " <=>");
    const char *sign = text + length + strspn(text + length, " ");
    size_t sign_length = strspn(sign, "<=>");
    *dependency = (Dependency){.takes_older = !sign_length || memchr(sign, '<', sign_length),
                               .takes_same = !sign_length || memchr(sign, '=', sign_length),
                               .takes_newer = !sign_length || memchr(sign, '>', sign_length),
                               .version = sign + sign_length + strspn(sign + sign_length, " ")};
    memcpy(dependency->id, text, length);
    size_t digits = strspn(dependency->version, "0123456789.");
    return length > 0 && !dependency->version[digits] && (digits > 0) == (sign_length > 0);
}

/* Reads one number of a version and the dot after it. A version that has run out gives zeros. */
static uint64_t next_part(const char **version)
{
    char *end;
    uint64_t part = strtoull(*version, &end, 10);
    *version = *end == '.' ? end + 1 : "";
    return part;
}

static bool takes_version(const Dependency *dependency, const char *version)
{
    for (const char *wanted = dependency->version; *wanted || *version;) {
        uint64_t have = next_part(&version), want = next_part(&wanted);
        if (have != want)
            return have < want ? dependency->takes_older : dependency->takes_newer;
    }
    return dependency->takes_same;
}

typedef struct {
    Mod **mods;
    uint32_t count;
} ModList;

static Mod *find_mod(ModList list, const char *id)
{
    for (uint32_t i = 0; i < list.count; i++)
        if (strcmp(list.mods[i]->manifest.id, id) == 0)
            return list.mods[i];
    return NULL;
}

typedef enum { RELATION_REQUIRES, RELATION_OPTIONAL, RELATION_INCOMPATIBLE } Relation;

static bool check_dependency(ModList list, const Mod *mod, Relation relation, const char *text,
                             OrrError *error)
{
    const char *path = mod->manifest_path, *id = mod->manifest.id;
    Dependency dependency;
    if (!parse_dependency(text, &dependency))
        return orr_fail(error, "%s: write the dependency \"%s\" as \"id\" or \"id >= 1.2\"", path,
                        text);
    const Mod *other = find_mod(list, dependency.id);
    if (!other) {
        OrrSuggestion suggestion = {.typed = dependency.id};
        for (uint32_t i = 0; i < list.count; i++)
            if (list.mods[i] != mod)
                orr_suggestion_offer(&suggestion, list.mods[i]->manifest.id);
        return relation != RELATION_REQUIRES ||
               orr_fail(error, "%s: \"%s\" requires the mod \"%s\", which is not loaded%s", path,
                        id, dependency.id, orr_hint_from(&suggestion).text);
    }
    bool matches = takes_version(&dependency, other->manifest.version);
    if (relation == RELATION_INCOMPATIBLE)
        return !matches || orr_fail(error, "%s: \"%s\" is incompatible with \"%s\". Load only one",
                                    path, id, text);
    for (uint32_t i = 0; i < other->manifest.stands_in_for_count; i++)
        matches |= takes_version(&dependency, other->manifest.stands_in_for[i]);
    return matches || orr_fail(error, "%s: \"%s\" needs \"%s\", but the version loaded is %s", path,
                               id, text, other->manifest.version);
}

static bool check_mod(ModList list, const Mod *mod, OrrError *error)
{
    const Manifest *manifest = &mod->manifest;
    const Mod *first = find_mod(list, manifest->id);
    if (first != mod && !(first->manifest.foundation && manifest->foundation))
        return orr_fail(error, "%s and %s both have the id \"%s\". Load only one",
                        first->manifest_path, mod->manifest_path, manifest->id);
    bool sound = true;
    for (uint32_t i = 0; sound && i < manifest->requires_count; i++)
        sound = check_dependency(list, mod, RELATION_REQUIRES, manifest->requires[i], error);
    for (uint32_t i = 0; sound && i < manifest->optional_count; i++)
        sound = check_dependency(list, mod, RELATION_OPTIONAL, manifest->optional[i], error);
    for (uint32_t i = 0; sound && i < manifest->incompatible_count; i++)
        sound =
            check_dependency(list, mod, RELATION_INCOMPATIBLE, manifest->incompatible[i], error);
    return sound;
}

/* One of `waiting` that must load before `mod`, or NULL. */
static const Mod *find_blocker(ModList waiting, const Mod *mod)
{
    const Manifest *manifest = &mod->manifest;
    uint32_t hard_count = manifest->requires_count;
    for (uint32_t i = 0; i < hard_count + manifest->optional_count; i++) {
        Dependency dependency;
        parse_dependency(i < hard_count ? manifest->requires[i]
                                        : manifest->optional[i - hard_count],
                         &dependency);
        const Mod *blocker = find_mod(waiting, dependency.id);
        if (blocker)
            return blocker;
    }
    return NULL;
}

/* Every mod that is waiting is blocked by another, so following them long enough ends in a loop. */
static bool fail_circle(ModList waiting, OrrError *error)
{
    const Mod *start = waiting.mods[0];
    for (uint32_t i = 0; i < waiting.count; i++)
        start = find_blocker(waiting, start);
    orr_fail(error, "%s: the dependencies are circular: %s", start->manifest_path,
             start->manifest.id);
    const Mod *mod = start;
    do {
        mod = find_blocker(waiting, mod);
        if (error)
            orr_fail(error, "%s -> %s", error->message, mod->manifest.id);
    } while (mod != start);
    return false;
}

static int compare_mods(const void *left, const void *right)
{
    const Mod *one = *(Mod *const *)left, *other = *(Mod *const *)right;
    const Manifest *a = &one->manifest, *b = &other->manifest;
    int order =
        a->foundation != b->foundation ? b->foundation - a->foundation : strcmp(a->id, b->id);
    return order ? order : (one->number > other->number) - (one->number < other->number);
}

bool orr_manifest_sort(Mod **mods, uint32_t count, OrrError *error)
{
    qsort(mods, count, sizeof *mods, compare_mods);
    for (uint32_t i = 0; i < count; i++)
        if (!check_mod((ModList){mods, count}, mods[i], error))
            return false;
    for (ModList waiting = {mods, count}; waiting.count > 0; waiting.mods++, waiting.count--) {
        uint32_t ready = 0;
        while (ready < waiting.count && find_blocker(waiting, waiting.mods[ready]))
            ready++;
        if (ready == waiting.count)
            return fail_circle(waiting, error);
        Mod *next = waiting.mods[ready];
        memmove(waiting.mods + 1, waiting.mods, ready * sizeof *mods);
        waiting.mods[0] = next;
    }
    return true;
}
