/* Whatever `check` passes can be played, saved and loaded. The mods here push numbers to the ends
 * of the ranges in the field tables. ORRERY_SEEDS tries more of them, and ORRERY_FIRST_SEED others.
 */
#include "game/content/kinds.h"
#include "scene.h"
#include "support/base_game.h"

#include <orrery/random.h>

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    uint64_t seed;
    OrrRandom random;
    const OrrMods *base;
    double share;      /* of the fields that are changed */
    double high_share; /* of those, that take their greatest value */
    bool in_step;      /* a field is changed alike in every record of its kind */
    bool adds_fields;  /* a record is also given those that it lacks */
} Extremist;

/* NULL to leave the number as it is. */
static json_t *extreme_number(Extremist *maker, const OrrField *field)
{
    OrrRandom own = orr_random_stream(maker->seed, orr_hash_text(0, field->name));
    OrrRandom *random = maker->in_step ? &own : &maker->random;
    if (field->min == field->max || orr_random_between(random, 0, 1) >= maker->share)
        return NULL;
    return json_real(orr_random_between(random, 0, 1) < maker->high_share ? field->max
                                                                          : field->min);
}

static void push_fields(Extremist *maker, const OrrFieldTable *table, json_t *record);

static void push_field(Extremist *maker, const OrrField *field, json_t *record)
{
    json_t *value = json_object_get(record, field->name), *number, *element;
    size_t index;
    bool opens_the_orbit = strcmp(field->name, "e") == 0;
    if ((!value && !maker->adds_fields) || opens_the_orbit)
        return;
    if (field->table && !field->capacity) {
        if (!value)
            json_object_set_new(record, field->name, value = json_object());
        push_fields(maker, field->table, value);
    } else if (field->table) {
        json_array_foreach(value, index, element)
            push_fields(maker, field->table, element);
    } else if (field->indexed_by) {
        if (!value)
            json_object_set_new(record, field->name, value = json_object());
        const char *key;
        for (uint32_t i = 0; (key = kinds_id(maker->base, field->indexed_by, i)); i++)
            if ((number = extreme_number(maker, field)))
                json_object_set_new(value, key, number);
    } else if (field->capacity) {
        for (index = 0; index < json_array_size(value); index++)
            if ((number = extreme_number(maker, field)))
                json_array_set_new(value, index, number);
    } else if ((number = extreme_number(maker, field))) {
        json_object_set_new(record, field->name, number);
    }
}

static void push_fields(Extremist *maker, const OrrFieldTable *table, json_t *record)
{
    for (uint32_t i = 0; i < table->field_count; i++)
        push_field(maker, &table->fields[i], record);
}

/* Stars and bodies are pushed in one mod of four, since most of their extremes are refused. */
static bool is_pushed(const char *kind, uint64_t seed)
{
    return seed % 4 == 3 || !strstr(" bodies systems belts star_classes galaxy ", kind);
}

static char *extreme_data(const OrrMods *base, uint64_t seed)
{
    static const double shares[] = {0.03, 0.1, 0.3, 1};
    Extremist maker = {seed, orr_random_stream(seed, 0), base};
    double share = shares[orr_random_below(&maker.random, ORR_COUNT(shares))];
    maker.high_share = 0.25 * (1 + orr_random_below(&maker.random, 4));
    maker.in_step = orr_random_below(&maker.random, 2);
    json_t *data = json_object(), *record;
    for (const RecordKind *kind = record_kinds; kind->name; kind++) {
        json_t *records =
            is_pushed(kind->name, seed) ? json_deep_copy(orr_mods_records(base, kind->name)) : NULL;
        const char *id;
        maker.adds_fields = is_pushed(kind->name, 0);
        maker.share = maker.adds_fields ? share : 0.02;
        json_object_foreach(records, id, record)
            push_fields(&maker, kind->table, record);
        if (records)
            json_object_set_new(data, kind->name, records);
    }
    /* These three are checked against each other, and the test has its own size. */
    json_t *campaign = json_object_get(json_object_get(data, "rules"), "campaign");
    json_object_del(json_object_get(campaign, "start"), "rivals");
    json_object_del(json_object_get(campaign, "start"), "systems");
    json_object_set_new(json_object_get(campaign, "victory"), "last_year", json_real(9000));
    char *text = json_dumps(data, 0);
    json_decref(data);
    return text;
}

static void assert_plays_saves_and_loads(const Content *content, uint64_t seed)
{
    Play play = scene_at_war(content, seed, 4, 2);
    OrrTime start = scene_date(&play);
    play_run_to(&play, start + ORR_MINUTE, ORR_YEAR);
    scene_reload(&play, NULL);
    play_run_to(&play, start + 4 * ORR_YEAR, ORR_YEAR);
    OrrError error;
    ck_assert_msg(play_save(&play, "", scene_path("save"), &error), "seed %d: %s", (int)seed,
                  error.message);
    Play loaded = scene_load(content, scene_path("save"));
    /* A refusal that was repeated would be counted at each of several hundred turns. */
    ck_assert_msg(play.sim->refusals < 40, "seed %d: %d", (int)seed, (int)play.sim->refusals);
    play_run_to(&play, start + 5 * ORR_YEAR, ORR_YEAR);
    play_run_to(&loaded, start + 5 * ORR_YEAR, 7 * ORR_DAY);
    ck_assert_msg(scene_hash(&play) == scene_hash(&loaded), "seed %d", (int)seed);

    OrrArena arena = {0};
    play_take_seat(&play, SEAT_HUMAN);
    ck_assert_ptr_nonnull(sim_snapshot(play.sim, PLAYER, true, &arena));
    orr_arena_release(&arena);
    play_end(&loaded);
    play_end(&play);
}

TEST_ON_ONE_THREAD(a_mod_of_legal_extremes_is_played_saved_and_loaded_to_the_same_hash)
{
    const char *first = getenv("ORRERY_FIRST_SEED");
    uint64_t from = first ? strtoull(first, NULL, 10) : 0, count = 24 * scene_seed_count(),
             played = 0;
    Content *base = scene_content(NULL);
    test_write_file("m/mod.json", "{\"id\": \"m\", \"requires\": [\"skirmish\"]}");
    for (uint64_t seed = from; seed < from + count; seed++) {
        char *data = extreme_data(content_mods(base), seed);
        test_write_file("m/data/extremes.json", data);
        free(data);
        OrrError error;
        const char *paths[] = {SKIRMISH, scene_path("m")};
        Content *content = scripts_load_content(&(ContentDef){paths, 2}, &error);
        if (first)
            fprintf(stderr, "seed %d: %s\n", (int)seed, content ? "" : error.message);
        if (content)
            assert_plays_saves_and_loads(content, seed);
        played += content != NULL;
        content_destroy(content);
    }
    ck_assert_uint_gt(2 * played, count);
    content_destroy(base);
}

TEST_ON_ONE_THREAD(a_campaign_of_thirty_five_thousand_fleets_is_saved_and_loaded)
{
    Content *content = scene_content(
        "{\"designs\": {\"surveyor\": {\"at_start\": 50}, \"freighter\": {\"at_start\": 50}, "
        "\"scout\": {\"at_start\": 50}, \"frigate\": {\"at_start\": 50}, "
        "\"a\": {\"$inherit\": \"frigate\"}, \"b\": {\"$inherit\": \"frigate\"}, "
        "\"c\": {\"$inherit\": \"frigate\"}, \"d\": {\"$inherit\": \"frigate\"}, "
        "\"e\": {\"$inherit\": \"frigate\"}, \"f\": {\"$inherit\": \"frigate\"}, "
        "\"g\": {\"$inherit\": \"frigate\"}}}");
    Play play = {.content = content};
    ck_assert(play_begin(&play, &(GameSetup){1, 64, 63}, SEAT_IDLE, NULL));
    uint32_t fleets = 0;
    for (uint32_t i = 0; i < 64; i++)
        fleets += orr_system_components(orr_pulse_system(sim_pulse(play.sim), i), HAS_FLEET).count;
    ck_assert_uint_ge(fleets, 64 * 11 * 50);
    uint64_t hash = scene_hash(&play);
    scene_reload(&play, NULL);
    ck_assert_uint_eq(scene_hash(&play), hash);
    play_end(&play);
    content_destroy(content);
}
