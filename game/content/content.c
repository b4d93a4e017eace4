/* Opens the base game and the mods over it, and reads everything in them once. */
#include "game/content/content.h"

#include "game/content/catalogs.h"
#include "game/content/galaxy.h"
#include "game/content/kinds.h"
#include "game/content/manifests.h"
#include "game/content/rules.h"
#include "game/content/scenario.h"
#include "game/content/sky.h"
#include "game/content/strays.h"

#include <orrery/os.h>
#include <orrery/text.h>
#include <stdlib.h>
#include <string.h>

struct Content {
    OrrMods *mods;
    OrrArena arena;
    Galaxy galaxy;
    Rules *rules;
    void (*release_scripts)(const struct Library *scripts);
    const SkyStar *sky;
    uint32_t sky_count;
    uint64_t fingerprint;
    _Atomic(Catalogs *) *catalogs; /* NULL until an atlas has needed them */
};

static OrrMods *open_mods(const ContentDef *def, OrrFaultListener listener, OrrError *error)
{
    char base[ORR_OS_PATH_SIZE];
    if (!orr_mods_locate("share/orrery/base", base, sizeof base, error))
        return NULL;
    const char **paths = orr_alloc(def->mod_count + 1, sizeof *paths);
    paths[0] = base;
    for (uint32_t i = 0; i < def->mod_count; i++)
        paths[i + 1] = def->mod_paths[i];
    OrrMods *mods = listener.report ? orr_mods_open_to_check(paths, def->mod_count + 1, listener)
                                    : orr_mods_open(paths, def->mod_count + 1, error);
    free(paths);
    if (mods)
        kinds_settle(mods);
    return mods;
}

static bool is_in_sol(const Galaxy *galaxy, BodyId body)
{
    while (galaxy->bodies[body].parent != NO_BODY)
        body = galaxy->bodies[body].parent;
    return body == (BodyId)galaxy->systems[0].star;
}

static bool check_home(const Galaxy *galaxy, const Rules *rules, OrrError *error)
{
    OrrSuggestion suggestion = {.typed = rules->campaign.start.home};
    for (BodyId body = 0; body < galaxy->body_count; body++) {
        if (!body_is_solid(&galaxy->bodies[body]) || !is_in_sol(galaxy, body))
            continue;
        if (strcmp(galaxy->bodies[body].id, suggestion.typed) == 0)
            return true;
        orr_suggestion_offer(&suggestion, galaxy->bodies[body].id);
    }
    char hint[ID_SIZE + 32] = "";
    if (suggestion.best)
        orr_text_format(hint, sizeof hint, ". Did you mean \"%s\"?", suggestion.best);
    return orr_mods_fail(rules->mods, "rules", rules->campaign.id, "start.home", error,
                         "Sol has no solid body \"%s\"%s", suggestion.typed, hint);
}

static bool read_content(Content *content, const ContentDef *def, OrrError *error)
{
    const OrrMods *mods = content->mods;
    OrrArena *arena = &content->arena;
    if (!manifests_check_kinds(mods, error) || !galaxy_read(mods, arena, &content->galaxy, error))
        return false;
    content->rules = rules_load(mods, def->language, arena, error);
    if (!content->rules || !check_home(&content->galaxy, content->rules, error) ||
        !scenarios_check(content->rules, &content->galaxy, error))
        return false;
    if (!def->headless)
        content->sky = sky_read(mods, arena, &content->sky_count, error);
    return (def->headless || content->sky) && catalogs_check(mods, error);
}

Content *content_load(const ContentDef *def, OrrError *error)
{
    Content *content = orr_alloc(1, sizeof *content);
    content->catalogs = orr_arena_alloc(&content->arena, 1, sizeof *content->catalogs);
    content->mods = open_mods(def, (OrrFaultListener){0}, error);
    if (content->mods && read_content(content, def, error)) {
        content->fingerprint = manifests_fingerprint(content->mods);
        return content;
    }
    content_destroy(content);
    return NULL;
}

/* Some steps report as they go and some only fail, so a fault may be told twice. */
static void tell_of(OrrFaultListener listener, OrrError *error)
{
    if (error->message[0])
        listener.report(listener.context, error->message);
    error->message[0] = '\0';
}

/* Which rows count towards the limits depends on the bodies that Sol has already. It can be made
 * only from data that has no fault. */
static void check_catalogs(const ContentDef *def, const OrrMods *mods, OrrFaultListener listener)
{
    uint32_t count;
    free(orr_mods_list(mods, "catalogs", &count));
    OrrError error;
    Content *content = count > 0 ? content_load(def, &error) : NULL;
    Atlas *atlas = content ? atlas_create_preview(content, 1) : NULL;
    catalogs_destroy(catalogs_read(mods, atlas ? atlas->systems : NULL, NULL, listener));
    atlas_destroy(atlas);
    content_destroy(content);
}

Content *content_check(const ContentDef *def, OrrFaultListener listener)
{
    OrrError error = {""};
    Content *content = orr_alloc(1, sizeof *content);
    OrrArena *arena = &content->arena;
    content->catalogs = orr_arena_alloc(arena, 1, sizeof *content->catalogs);
    const OrrMods *mods = content->mods = open_mods(def, listener, &error);
    tell_of(listener, &error);
    if (!mods) {
        content_destroy(content);
        return NULL;
    }
    strays_tell(mods);
    OrrRecords records;
    uint32_t count;
    if (!manifests_check_kinds(mods, &error))
        tell_of(listener, &error);
    bool has_galaxy = galaxy_read(mods, arena, &content->galaxy, &error);
    if (!has_galaxy || !galaxy_check_ephemerides(mods, &content->galaxy, &error))
        tell_of(listener, &error);
    for (const RecordKind *kind = record_kinds; kind->name; kind++)
        if (!orr_mods_read_records(mods, kind->name, kind->table, arena, &records, &error))
            tell_of(listener, &error);
    const Rules *rules = content->rules = rules_load(mods, NULL, arena, &error);
    if (!rules || (has_galaxy && (!check_home(&content->galaxy, rules, &error) ||
                                  !scenarios_check(rules, &content->galaxy, &error))))
        tell_of(listener, &error);
    if (!rules && !language_read(mods, NULL, arena, &error))
        tell_of(listener, &error);
    if (!sky_read(mods, arena, &count, &error))
        tell_of(listener, &error);
    check_catalogs(def, mods, listener);
    return content;
}

void content_destroy(Content *content)
{
    if (!content)
        return;
    catalogs_destroy(atomic_load(content->catalogs));
    if (content->release_scripts)
        content->release_scripts(content->rules->scripts);
    orr_mods_close(content->mods);
    orr_arena_release(&content->arena);
    free(content);
}

const OrrMods *content_mods(const Content *content)
{
    return content->mods;
}

const Rules *content_rules(const Content *content)
{
    return content->rules;
}

Rules *content_extend(Content *content, void (*release)(const struct Library *scripts),
                      OrrArena **arena)
{
    content->release_scripts = release;
    *arena = &content->arena;
    return content->rules;
}

const Galaxy *content_galaxy(const Content *content)
{
    return &content->galaxy;
}

const Catalogs *content_catalogs(const Content *content, const StarSystem *sol,
                                 AtlasProgress *progress)
{
    Catalogs *kept = atomic_load(content->catalogs);
    if (kept)
        return kept;
    Catalogs *fresh = catalogs_read(content->mods, sol, progress, (OrrFaultListener){0});
    if (atomic_compare_exchange_strong(content->catalogs, &kept, fresh))
        return fresh;
    catalogs_destroy(fresh);
    return kept;
}

const char *content_string(const Content *content, const char *key)
{
    const char *text = language_find(content->rules->language, key);
    return text ? text : key;
}

const SkyStar *content_sky(const Content *content, uint32_t *count)
{
    *count = content->sky_count;
    return content->sky;
}

uint64_t content_fingerprint(const Content *content)
{
    return content->fingerprint;
}
