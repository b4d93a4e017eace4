#include "game/content/catalogs.h"
#include "game/catalog/catalog.h"
#include "game/content/astronomy.h"

#include <orrery/text.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { WHOLE_BODY_LIMIT = 20000, SKIPS_TOLD = 5, WORD_SIZE = 32 };

/* The map solves belt bodies in floats, which will not do for longer or larger ellipses. */
#define LONGEST_BELT_ELLIPSE 0.95
#define WIDEST_BELT_AU 2000.0
/* Bodies beyond Jupiter's Trojans are a belt of their own, since they are drawn brighter. */
#define DISTANT_AU 6.0
#define UNKNOWN_RADIUS_KM 1.0

/* ---- Files ---- */

typedef struct {
    const OrrMods *mods;
    OrrModsEntry entry;
    OrrModsStream *stream;
    AtlasProgress *progress;
} File;

static int64_t read_file(void *context, void *bytes, size_t size, OrrError *error)
{
    File *file = context;
    int64_t got = orr_mods_stream_read(file->stream, bytes, size, error);
    if (file->progress && got > 0)
        atomic_fetch_add(&file->progress->done_bytes, (uint64_t)got);
    return got;
}

static bool rewind_file(void *context)
{
    File *file = context;
    orr_mods_stream_close(file->stream);
    file->stream = orr_mods_stream_open(file->mods, file->entry.path, NULL);
    return file->stream != NULL;
}

/* Terms of use and notes often lie beside a catalogue. */
static bool is_a_note(const char *path)
{
    const char *name = strrchr(path, '/') + 1, *ending = strrchr(name, '.');
    return strncmp(name, "readme", 6) == 0 || strncmp(name, "licen", 5) == 0 ||
           (ending && strcmp(ending, ".md") == 0);
}

static bool read_catalog(const OrrMods *mods, OrrModsEntry entry, AtlasProgress *progress,
                         const CatalogListener *listener, OrrError *error)
{
    if (is_a_note(entry.path))
        return true;
    File file = {mods, entry, orr_mods_stream_open(mods, entry.path, error), progress};
    bool read =
        file.stream &&
        catalog_read(&(CatalogSource){entry.shown, read_file, rewind_file, &file}, listener, error);
    orr_mods_stream_close(file.stream);
    return read;
}

static bool stop_reading(void *context, const CatalogBody *body)
{
    (void)context;
    (void)body;
    return false;
}

static void ignore_skip(void *context, const char *message)
{
    (void)context;
    (void)message;
}

bool catalogs_check(const OrrMods *mods, OrrError *error)
{
    uint32_t count;
    OrrModsEntry *entries = orr_mods_list(mods, "catalogs", &count);
    bool sound = true;
    for (uint32_t i = 0; sound && i < count; i++)
        sound = read_catalog(mods, entries[i], NULL,
                             &(CatalogListener){stop_reading, ignore_skip, NULL}, error);
    free(entries);
    return sound;
}

/* ---- Bodies that the game has already ---- */

typedef struct {
    uint64_t *keys; /* open addressing; 0 is free */
    size_t count, capacity;
} KeySet;

/* Growing it costs as much as filling it, so it starts at about what the files will need. */
static KeySet key_set_for(uint64_t file_bytes)
{
    enum { BYTES_FOR_A_KEY = 100 };
    KeySet set = {.capacity = 1024};
    while (set.capacity < file_bytes / BYTES_FOR_A_KEY && set.capacity < CATALOG_ROW_LIMIT)
        set.capacity *= 2;
    set.keys = orr_alloc(set.capacity, sizeof *set.keys);
    return set;
}

/* Gives false if it was there. */
static bool remember(KeySet *set, uint64_t key)
{
    if (4 * set->count >= 3 * set->capacity) {
        KeySet larger = {.capacity = 2 * set->capacity};
        larger.keys = orr_alloc(larger.capacity, sizeof *larger.keys);
        for (size_t i = 0; i < set->capacity; i++)
            if (set->keys[i])
                remember(&larger, set->keys[i]);
        free(set->keys);
        *set = larger;
    }
    size_t slot = (size_t)(key >> 1) & (set->capacity - 1);
    while (set->keys[slot] && set->keys[slot] != key)
        slot = (slot + 1) & (set->capacity - 1);
    bool is_new = !set->keys[slot];
    set->keys[slot] = key;
    set->count += is_new;
    return is_new;
}

static const char *first_word(const char *name, char word[WORD_SIZE])
{
    name += strspn(name, "0123456789 '`");
    size_t length = strcspn(name, " -");
    char written[WORD_SIZE];
    orr_text_copy(written, length < WORD_SIZE ? length + 1 : WORD_SIZE, name);
    return orr_text_fold(word, WORD_SIZE, written, ORR_FOLD_CASE_AND_ACCENTS);
}

static double degrees_apart(double one_rad, double other_rad)
{
    return fabs(remainder(one_rad - other_rad, TURN)) / ORR_DEGREE;
}

/* Names are not enough: there is an asteroid Halley, and many comets NEOWISE. Orbits are not
 * either: they change between catalogues. So a body with the name needs only a like orbit, and a
 * row with no name at all needs nearly the same one. */
static double slack_for(const char *title)
{
    return title[0] ? 40 : 1;
}

/* Their eccentricities are alike. */
static bool is_same_body(const Body *known, const CatalogBody *found, const char *title)
{
    const OrrOrbit *a = &known->orbit, *b = &found->orbit;
    double slack = slack_for(title);
    if (fabs(a->periapsis - b->periapsis) > 0.008 * slack * b->periapsis ||
        degrees_apart(a->inclination_rad, b->inclination_rad) > 0.1 * slack ||
        degrees_apart(a->node_rad, b->node_rad) > 0.4 * slack)
        return false;
    char one[WORD_SIZE], other[WORD_SIZE];
    return title[0] ? strcmp(first_word(known->name, one), first_word(title, other)) == 0
                    : degrees_apart(a->argument_rad, b->argument_rad) < 2;
}

/* ---- Gathering ---- */

/* Grown without orr_grow, whose zeroing would make the unused half take memory. */
typedef struct {
    void *items;
    size_t count, capacity;
} Pile;

static void *pile_add(Pile *pile, const void *items, size_t count, size_t size)
{
    if (!pile->items || pile->count + count > pile->capacity) {
        pile->capacity = 2 * (pile->count + count) + 1;
        void *moved = realloc(pile->items, pile->capacity * size);
        ORR_ASSERT(moved, "out of memory for a catalogue");
        pile->items = moved;
    }
    pile->count += count;
    return memcpy((char *)pile->items + (pile->count - count) * size, items, count * size);
}

struct Catalogs {
    Body *bodies;
    uint32_t body_count;
    BeltBody *belt_bodies;
    uint32_t *name_starts;
    char *names;
    Belt belts[2];
    OrrError notice;
};

typedef struct {
    double eccentricity;
    const Body *body;
} Known;

typedef struct {
    const StarSystem *sol;
    Known *known; /* the observed bodies that orbit the Sun, by eccentricity */
    uint32_t known_count;
    AtlasProgress *progress;
    KeySet seen;
    Pile bodies, names, small[2], name_starts[2]; /* the near belt, then the distant one */
    /* Of the file that is being read. */
    struct {
        uint64_t skipped, repeated, past_whole_limit, past_row_limit;
        char first_repeated[CATALOG_NAME_SIZE];
    } rows;
} Gathering;

static void tell_of_skip(void *context, const char *message)
{
    Gathering *gathering = context;
    if (gathering->rows.skipped++ < SKIPS_TOLD)
        orr_log("%s", message);
}

Body catalogs_whole_body(const StarSystem *sol, const RememberedBody *facts, uint32_t number)
{
    const double grey[3] = {0.4, 0.39, 0.4};
    Body body = body_of_rock(sol, facts->orbit, facts->radius_km, number, grey);
    body.kind = facts->is_comet ? BODY_COMET : BODY_ASTEROID;
    memcpy(body.id, facts->id, sizeof body.id);
    memcpy(body.name, facts->name, sizeof body.name);
    body.catalogued = true;
    return body;
}

static void add_whole(Gathering *gathering, const CatalogBody *found, double radius_km,
                      bool is_comet)
{
    if (gathering->bodies.count >= WHOLE_BODY_LIMIT) {
        gathering->rows.past_whole_limit++;
        return;
    }
    RememberedBody facts = {.is_comet = is_comet, .orbit = found->orbit, .radius_km = radius_km};
    orr_text_copy(facts.name, sizeof facts.name, found->name);
    id_from_name(facts.id, found->name);
    Body body = catalogs_whole_body(gathering->sol, &facts, (uint32_t)gathering->bodies.count);
    pile_add(&gathering->bodies, &body, 1, sizeof body);
}

static void add_small(Gathering *gathering, const CatalogBody *found, double radius_km,
                      double axis_au)
{
    const OrrOrbit *orbit = &found->orbit;
    BeltBody body = belt_ellipse(axis_au, orbit->eccentricity, orbit->inclination_rad,
                                 orbit->node_rad, orbit->argument_rad);
    body.mean_motion_rad_s = orbit->mean_motion_rad_s;
    body.mean_anomaly_rad =
        fmod(orbit->mean_anomaly_rad - orbit->mean_motion_rad_s * orbit->epoch_s, TURN);
    body.radius_km = (float)radius_km;
    uint32_t start = (uint32_t)gathering->names.count;
    pile_add(&gathering->small[axis_au > DISTANT_AU], &body, 1, sizeof body);
    pile_add(&gathering->name_starts[axis_au > DISTANT_AU], &start, 1, sizeof start);
    pile_add(&gathering->names, found->name, strlen(found->name) + 1, 1);
}

static int compare_known(const void *left, const void *right)
{
    const Known *a = left, *b = right;
    return (a->eccentricity > b->eccentricity) - (a->eccentricity < b->eccentricity);
}

/* Generated bodies are left out, so that the result is the same for every seed. */
static void list_known(Gathering *gathering)
{
    const StarSystem *sol = gathering->sol;
    gathering->known = orr_alloc(sol->body_count, sizeof(Known));
    for (const Body *body = sol->bodies + 1; body < sol->bodies + sol->body_count; body++)
        if (body->parent == 0 && !body->generated)
            gathering->known[gathering->known_count++] = (Known){body->orbit.eccentricity, body};
    qsort(gathering->known, gathering->known_count, sizeof(Known), compare_known);
}

static bool is_known(const Gathering *gathering, const CatalogBody *found, const char *title)
{
    const Known *known = gathering->known;
    double e = found->orbit.eccentricity, within = 0.004 * slack_for(title);
    uint32_t first = 0;
    for (uint32_t end = gathering->known_count; first < end;) {
        uint32_t middle = (first + end) / 2;
        if (known[middle].eccentricity < e - within)
            first = middle + 1;
        else
            end = middle;
    }
    for (uint32_t i = first; i < gathering->known_count && known[i].eccentricity <= e + within; i++)
        if (is_same_body(known[i].body, found, title))
            return true;
    return false;
}

static bool is_new(Gathering *gathering, const CatalogBody *found, const CatalogIdentity *identity)
{
    bool unseen = true;
    for (int i = 0; i < 2; i++)
        unseen = (!identity->keys[i] || remember(&gathering->seen, identity->keys[i])) && unseen;
    if (!unseen && gathering->rows.repeated++ == 0)
        orr_text_copy(gathering->rows.first_repeated, CATALOG_NAME_SIZE, found->name);
    return unseen && !is_known(gathering, found, identity->title);
}

static bool add_body(void *context, const CatalogBody *found)
{
    Gathering *gathering = context;
    CatalogIdentity identity = catalog_identify(found->name);
    double e = found->orbit.eccentricity,
           radius_km = found->radius_km > 0 ? found->radius_km : UNKNOWN_RADIUS_KM;
    if (gathering->small[0].count + gathering->small[1].count == CATALOG_ROW_LIMIT) {
        gathering->rows.past_row_limit++;
    } else if (gathering->sol && is_new(gathering, found, &identity)) {
        if (identity.is_comet || e > LONGEST_BELT_ELLIPSE ||
            found->orbit.periapsis > WIDEST_BELT_AU * (1 - e))
            add_whole(gathering, found, radius_km, identity.is_comet);
        else
            add_small(gathering, found, radius_km, found->orbit.periapsis / (1 - e));
    }
    return !gathering->progress || !atomic_load(&gathering->progress->cancelled);
}

/* The near belt and the distant one end up in one array. */
static void finish(Gathering *gathering, Catalogs *catalogs)
{
    uint32_t near = (uint32_t)gathering->small[0].count,
             distant = (uint32_t)gathering->small[1].count;
    if (distant > 0) {
        pile_add(&gathering->small[0], gathering->small[1].items, distant, sizeof(BeltBody));
        pile_add(&gathering->name_starts[0], gathering->name_starts[1].items, distant,
                 sizeof(uint32_t));
    }
    free(gathering->small[1].items);
    free(gathering->name_starts[1].items);
    catalogs->bodies = gathering->bodies.items;
    catalogs->body_count = (uint32_t)gathering->bodies.count;
    catalogs->belt_bodies = gathering->small[0].items;
    catalogs->name_starts = gathering->name_starts[0].items;
    catalogs->names = gathering->names.items;
    catalogs->belts[0] = (Belt){"asteroids", "Asteroids", "", 0, near, {0.78, 0.72, 0.62}};
    catalogs->belts[1] = (Belt){"distant", "Distant bodies", "", near, distant, {0.6, 0.72, 0.88}};
}

static void tell_of_fault(OrrFaultListener listener, const OrrError *fault)
{
    if (listener.report)
        listener.report(listener.context, fault->message);
    else
        orr_log("%s", fault->message);
}

static void gather_file(Gathering *gathering, const OrrMods *mods, OrrModsEntry entry,
                        OrrFaultListener listener, OrrError *notice)
{
    memset(&gathering->rows, 0, sizeof gathering->rows);
    if (!read_catalog(mods, entry, gathering->progress,
                      &(CatalogListener){add_body, tell_of_skip, gathering}, notice))
        tell_of_fault(listener, notice);
    if (gathering->rows.skipped > SKIPS_TOLD)
        orr_log("%s: %" PRIu64 " rows skipped in all. `orrery-tool catalog` lists them",
                entry.shown, gathering->rows.skipped);
    if (gathering->rows.repeated > 0)
        orr_log("%s: note: rows left out, since an earlier one has their number or designation: "
                "%" PRIu64 ". The first is %s",
                entry.shown, gathering->rows.repeated, gathering->rows.first_repeated);
    if (gathering->rows.past_whole_limit > 0 &&
        !orr_fail(notice,
                  "%s: only the first %d comets and open orbits are in the game, and %" PRIu64
                  " here are left out",
                  entry.shown, WHOLE_BODY_LIMIT, gathering->rows.past_whole_limit))
        tell_of_fault(listener, notice);
    if (gathering->rows.past_row_limit > 0 &&
        !orr_fail(notice,
                  "%s: only the first %d bodies are in the game, and %" PRIu64 " here are left out",
                  entry.shown, CATALOG_ROW_LIMIT, gathering->rows.past_row_limit))
        tell_of_fault(listener, notice);
}

Catalogs *catalogs_read(const OrrMods *mods, const StarSystem *sol, AtlasProgress *progress,
                        OrrFaultListener listener)
{
    uint32_t count;
    OrrModsEntry *entries = orr_mods_list(mods, "catalogs", &count);
    Catalogs *catalogs = orr_alloc(1, sizeof *catalogs);
    Gathering gathering = {.sol = sol, .progress = progress};
    if (sol)
        list_known(&gathering);
    uint64_t bytes = 0;
    for (uint32_t i = 0; i < count; i++)
        bytes += entries[i].size;
    if (progress)
        atomic_fetch_add(&progress->total_bytes, bytes);
    gathering.seen = key_set_for(bytes);
    for (uint32_t i = 0; i < count; i++)
        gather_file(&gathering, mods, entries[i], listener, &catalogs->notice);
    free(gathering.seen.keys);
    free(gathering.known);
    free(entries);
    finish(&gathering, catalogs);
    if (!progress || !atomic_load(&progress->cancelled))
        return catalogs;
    catalogs_destroy(catalogs);
    return NULL;
}

void catalogs_destroy(Catalogs *catalogs)
{
    if (!catalogs)
        return;
    free(catalogs->bodies);
    free(catalogs->belt_bodies);
    free(catalogs->name_starts);
    free(catalogs->names);
    free(catalogs);
}

const char *catalogs_add(const Catalogs *catalogs, StarSystem *sol, OrrArena *arena)
{
    if (catalogs->body_count > 0) {
        Body *all = orr_arena_alloc(arena, sol->body_count + catalogs->body_count, sizeof *all);
        memcpy(all, sol->bodies, sol->body_count * sizeof *all);
        memcpy(all + sol->body_count, catalogs->bodies, catalogs->body_count * sizeof *all);
        sol->bodies = all;
        sol->body_count += catalogs->body_count;
    }
    uint32_t near = catalogs->belts[0].count, distant = catalogs->belts[1].count;
    if (near + distant > 0) {
        sol->belts = catalogs->belts + (near == 0);
        sol->belt_count = near > 0 && distant > 0 ? 2 : 1;
        sol->belt_bodies = catalogs->belt_bodies;
        sol->belt_body_count = near + distant;
        sol->belt_names = catalogs->names;
        sol->belt_name_starts = catalogs->name_starts;
    }
    return catalogs->notice.message[0] ? catalogs->notice.message : NULL;
}
