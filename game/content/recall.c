/* Finds the bodies that a save remembers in catalogues that may have changed since. Any thread. */
#include "game/catalog/catalog.h"
#include "game/content/catalogs.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

/* One of the keys of a remembered body. */
typedef struct {
    uint64_t key;
    uint32_t body;
} Sought;

static int compare_sought(const void *left, const void *right)
{
    const Sought *a = left, *b = right;
    return (a->key > b->key) - (a->key < b->key);
}

static bool is_catalogued(const StarSystem *sol, BodyId body)
{
    return body < sol->body_count ? sol->bodies[body].catalogued
                                  : body != NO_BODY && sol->belt_names;
}

/* A row without a name is known only by its place in its file. */
static bool is_in_its_place(const StarSystem *sol, const RememberedBody *body, BodyId place)
{
    Body scratch;
    const Body *there = is_catalogued(sol, place) ? atlas_body(sol, place, &scratch) : NULL;
    return there && strcmp(there->name, body->name) == 0 &&
           (body->name[0] != '#' || there->orbit.periapsis == body->orbit.periapsis);
}

/* One pass over the catalogues, which may have a million names. */
static void find_by_keys(const StarSystem *sol, Sought *sought, uint32_t count, BodyId *found)
{
    qsort(sought, count, sizeof *sought, compare_sought);
    for (BodyId body = 0; count > 0 && body < sol->body_count + sol->belt_body_count; body++) {
        char scratch[NAME_SIZE];
        if (!is_catalogued(sol, body))
            continue;
        CatalogIdentity identity = catalog_identify(atlas_body_name(sol, body, scratch));
        for (size_t i = 0; i < ORR_COUNT(identity.keys); i++) {
            const Sought *match = bsearch(&(Sought){.key = identity.keys[i]}, sought, count,
                                          sizeof *sought, compare_sought);
            if (match && found[match->body] == NO_BODY) {
                found[match->body] = body;
                break;
            }
        }
    }
}

/* They go after the other whole bodies, so those of the belts move up. */
void catalogs_keep_the_rest(StarSystem *sol, const RememberedBody *bodies, uint32_t count,
                            BodyId *found, OrrArena *arena)
{
    uint32_t before = sol->body_count, missing = 0;
    for (uint32_t i = 0; i < count; i++)
        missing += found[i] == NO_BODY;
    if (missing == 0)
        return;
    Body *all = orr_arena_alloc(arena, before + missing, sizeof *all);
    sol->bodies = memcpy(all, sol->bodies, before * sizeof *all);
    for (uint32_t i = 0; i < count; i++) {
        if (found[i] != NO_BODY) {
            found[i] += found[i] >= before ? missing : 0;
            continue;
        }
        Body *body = &all[found[i] = sol->body_count++];
        *body = catalogs_whole_body(sol, &bodies[i], 0);
        orr_text_format(body->id, sizeof body->id, "kept-%u", sol->body_count - before);
        body->kept = true;
    }
}

void atlas_find_remembered(const Atlas *atlas, const RememberedBody *bodies, uint32_t count,
                           BodyId *found)
{
    const StarSystem *sol = atlas->systems;
    Sought *sought = orr_alloc(2 * (size_t)count + 1, sizeof *sought);
    uint32_t sought_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        found[i] = atlas_find_id(sol, bodies[i].id);
        if (is_in_its_place(sol, &bodies[i], found[i]))
            continue;
        found[i] = NO_BODY;
        CatalogIdentity identity = catalog_identify(bodies[i].name);
        for (size_t key = 0; key < ORR_COUNT(identity.keys); key++)
            if (identity.keys[key])
                sought[sought_count++] = (Sought){identity.keys[key], i};
    }
    find_by_keys(sol, sought, sought_count, found);
    free(sought);
}
