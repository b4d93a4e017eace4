#include "game/campaign/catalogued.h"
#include "game/campaign/names.h"
#include "game/campaign/stars.h"
#include "game/sim/core/world.h"
#include "game/sim/galaxy/ground.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

#define LINE "catalog_body"

enum { REMEMBERED_LIMIT = 100000 };

/* clang-format off */
static ORR_FIELDS(remembered_fields, RememberedBody,
    {ORR_FIELD(RememberedBody, id)},
    {ORR_FIELD(RememberedBody, name)},
    {ORR_FIELD(RememberedBody, is_comet)},
    {ORR_FIELD(RememberedBody, orbit), .table = &orbit_fields},
    {ORR_FIELD(RememberedBody, radius_km)});
/* clang-format on */

/* ---- Writing ---- */

typedef struct {
    const Sim *sim;
    bool *is_used; /* for each body of Sol */
} Census;

static bool note_use(const void *context, const OrrSaveReference *reference, int64_t index,
                     char name[ORR_SAVE_NAME_SIZE])
{
    const Census *census = context;
    const StarSystem *sol = census->sim->atlas->systems;
    if (names_star_of(census->sim, reference) == sol &&
        index < sol->body_count + sol->belt_body_count)
        census->is_used[index] = true;
    return names_of(census->sim).name(census->sim, reference, index, name);
}

void catalogued_write(OrrSaveWriter *writer, const Play *play, WorldWriter *write_world)
{
    const StarSystem *sol = play->atlas->systems;
    if (!sol->belt_names && !sol->bodies[sol->body_count - 1].catalogued)
        return;
    uint32_t count = sol->body_count + sol->belt_body_count;
    Census census = {play->sim, orr_alloc(count, sizeof(bool))};
    OrrSaveWriter *rehearsal =
        orr_save_writer_create(&save_format, (OrrSaveNames){note_use, .context = &census});
    write_world(rehearsal, play);
    orr_save_writer_destroy(rehearsal);
    for (BodyId id = 0; id < count; id++) {
        Body scratch;
        if (!census.is_used[id] && !(id < sol->body_count && sol->bodies[id].kept))
            continue;
        const Body *body = atlas_body(sol, id, &scratch);
        RememberedBody line = {.is_comet = body->kind == BODY_COMET,
                               .orbit = body->orbit,
                               .radius_km = body->radius_km};
        memcpy(line.id, body->id, sizeof line.id);
        memcpy(line.name, body->name, sizeof line.name);
        if (body->catalogued)
            orr_save_write(writer, LINE, &remembered_fields, &line);
    }
    free(census.is_used);
}

/* ---- Reading ---- */

typedef struct {
    char id[ID_SIZE]; /* first, so that an id can stand for one in a search */
    BodyId body;
} Alias;

struct Catalogued {
    const Sim *sim;
    Alias *aliases; /* by id */
    uint32_t count;
};

static int compare_ids(const void *left, const void *right)
{
    return strcmp(left, right);
}

static bool read_body(OrrSaveReader *reader, const char *path, RememberedBody *body,
                      OrrError *error)
{
    OrrError cause;
    if (!orr_save_read(reader, LINE, &remembered_fields, body, error))
        return false;
    if (!orr_orbit_check(&body->orbit, &cause))
        return orr_fail(error, "%s: the orbit of %s: %s", path, body->name, cause.message);
    return body->radius_km > 0 || orr_fail(error, "%s: %s has no radius", path, body->name);
}

static Catalogued *recall(Atlas *atlas, bool may_add, const RememberedBody *bodies, uint32_t count,
                          OrrError *error)
{
    Catalogued *catalogued = orr_alloc(1, sizeof *catalogued);
    *catalogued = (Catalogued){.aliases = orr_alloc(count + 1, sizeof(Alias)), .count = count};
    BodyId *found = orr_alloc(count + 1, sizeof *found);
    atlas_find_remembered(atlas, bodies, count, found);
    if (may_add)
        atlas_keep_remembered(atlas, bodies, count, found);
    for (uint32_t i = 0; i < count; i++) {
        if (found[i] == NO_BODY) {
            orr_fail(error, "the catalogues no longer have %s", bodies[i].name);
            free(found);
            catalogued_destroy(catalogued);
            return NULL;
        }
        memcpy(catalogued->aliases[i].id, bodies[i].id, ID_SIZE);
        catalogued->aliases[i].body = found[i];
    }
    free(found);
    qsort(catalogued->aliases, count, sizeof(Alias), compare_ids);
    return catalogued;
}

Catalogued *catalogued_read(OrrSaveReader *reader, const char *path, Atlas *atlas, bool may_add,
                            OrrError *error)
{
    RememberedBody *bodies = NULL;
    uint32_t count = 0, capacity = 0;
    bool sound = true;
    while (sound && orr_save_next_is(reader, LINE)) {
        bodies = orr_grow(bodies, &capacity, count + 1, sizeof *bodies);
        sound = count < REMEMBERED_LIMIT
                    ? read_body(reader, path, &bodies[count++], error)
                    : orr_fail(error, "%s: it refers to over %d bodies of catalogues", path,
                               REMEMBERED_LIMIT);
    }
    Catalogued *catalogued = sound ? recall(atlas, may_add, bodies, count, error) : NULL;
    free(bodies);
    return catalogued;
}

void catalogued_destroy(Catalogued *catalogued)
{
    if (catalogued)
        free(catalogued->aliases);
    free(catalogued);
}

static bool find_index(const void *context, const OrrSaveReference *reference, const char *name,
                       int64_t *index, OrrError *error)
{
    const Catalogued *catalogued = context;
    const Sim *sim = catalogued->sim;
    const Alias *alias =
        bsearch(name, catalogued->aliases, catalogued->count, sizeof(Alias), compare_ids);
    if (!alias || names_star_of(sim, reference) != sim->atlas->systems)
        return names_of(sim).find(sim, reference, name, index, error);
    *index = alias->body;
    return true;
}

static const char *rename_processor(const void *context, const char *name)
{
    const Sim *sim = ((const Catalogued *)context)->sim;
    return names_of(sim).rename_processor(sim, name);
}

static uint32_t count_records(const void *context, const char *kind)
{
    const Sim *sim = ((const Catalogued *)context)->sim;
    return names_of(sim).count(sim, kind);
}

OrrSaveNames catalogued_names(Catalogued *catalogued, const Sim *sim)
{
    catalogued->sim = sim;
    return (OrrSaveNames){.find = find_index,
                          .rename_processor = rename_processor,
                          .context = catalogued,
                          .count = count_records};
}

/* ---- Saves that have no such lines ---- */

/* Ore follows from a body's id and size, so other ore means another body. */
static bool has_other_ore(const Sim *sim, const Ground *ground)
{
    Deposit deposits[GOOD_LIMIT] = {0};
    ground_make_site(&sim->galaxy, 0, ground->site.body, deposits);
    FOR_EACH_MINERAL(mineral, sim->rules)
        if (deposits[mineral].found_t != ground->as_found[mineral].found_t)
            return true;
    return false;
}

void catalogued_warn(const SaveHeader *header, const char *path, const Catalogued *catalogued,
                     Play *play)
{
    const StarSystem *sol = play->atlas->systems;
    if (catalogued->count > 0 || !sol->belt_names)
        return;
    bool has_new_mod = header_changed_mod(header, content_mods(play->content)).id != NULL;
    OrrComponents all = orr_system_components(orr_pulse_system(play->sim->pulse, 0), HAS_GROUND);
    for (uint32_t i = 0; i < all.count; i++) {
        const Ground *ground = (const Ground *)all.items + i;
        if (ground->site.body < sol->body_count ||
            !(has_new_mod || has_other_ore(play->sim, ground)))
            continue;
        char name[NAME_SIZE];
        OrrError warning;
        orr_fail(&warning,
                 "This save knows asteroids only by their rows in a catalogue, and its mods have "
                 "changed. What is now on %s may have been on another. To be sure, open it with "
                 "the mods as they were, and save it again",
                 atlas_body_name(sol, ground->site.body, name));
        orr_log("%s: warning: %s", path, warning.message);
        atlas_set_notice(play->atlas, warning.message);
        return;
    }
}
