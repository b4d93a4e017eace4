#include "fixture.h"
#include "game/content/kinds.h"
#include "game/content/traits.h"
#include "game/sim/galaxy/features.h"
#include "game/sim/galaxy/ground.h"

static bool has(const Trial *trial, Place place, const char *id)
{
    HeldTrait found[FEATURE_LIMIT];
    Traits traits = {found, features_find(&trial->sim->galaxy, place.system, place.index, found)};
    return traits_find(&traits, trial_find(trial, trait, id));
}

TEST_ON_ONE_THREAD(sols_features_are_those_of_the_real_places_whatever_the_seed)
{
    static const char *const real[][2] = {
        {"mercury", "sunlit"},  {"titan", "hydrocarbon-lakes"}, {"psyche", "metal-core"},
        {"moon", "lava-tubes"}, {"europa", "buried-ocean"},     {"io", "volcanic"},
        {"ceres", "water-ice"}};
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Trial *trial = trial_start((TrialDef){seed, .whole_game = true});
        for (size_t i = 0; i < ORR_COUNT(real); i++) {
            ck_assert_msg(has(trial, trial_body(trial, real[i][0]), real[i][1]), "%s", real[i][0]);
            ck_assert(!has(trial, trial_body(trial, real[i][0]), "ruins"));
        }
        ck_assert_uint_eq(snapshot_site(trial_view(trial, PLAYER), trial->earth)->traits.count, 0);
        trial_end(trial);
    }
}

TEST_ON_ONE_THREAD(every_feature_is_found_somewhere_and_only_where_its_conditions_hold)
{
    Trial *trial = trial_start((TrialDef){1, 300, .whole_game = true});
    const Rules *rules = trial->rules;
    uint32_t *counts = orr_arena_alloc(&trial->arena, rules->trait_count, sizeof *counts);
    for (SystemId system = 1; system < trial->atlas->system_count; system++) {
        const StarSystem *star = &trial->atlas->systems[system];
        for (BodyId id = 0; id < star->body_count; id++) {
            const Body *body = &star->bodies[id];
            Place place = place_at(PLACE_BODY, system, id);
            HeldTrait found[FEATURE_LIMIT];
            uint32_t count = features_find(&trial->sim->galaxy, system, id, found);
            ck_assert_uint_le(count, body_is_solid(body) ? 3 : 0);
            for (uint32_t i = 0; i < count; i++)
                counts[found[i].trait]++;
            ck_assert(!has(trial, place, "hydrocarbon-lakes") || body->temperature_k <= 150);
            ck_assert(!has(trial, place, "fertile-soil") || body->pressure_bar >= 0.3);
            ck_assert(!has(trial, place, "radiation-belts") ||
                      star->bodies[body->parent].kind == BODY_GIANT);
        }
    }
    uint32_t features = 0;
    for (uint32_t i = 0; i < rules->trait_count; i++) {
        features += counts[i] > 0;
        ck_assert_msg((counts[i] > 0) == whereabouts_exist(&rules->traits[i].found), "%s",
                      rules->traits[i].id);
    }
    ck_assert_uint_ge(features, 20);
    trial_end(trial);
}

static uint64_t hash_of_ore(const Trial *trial)
{
    uint64_t hash = 0;
    for (SystemId system = 0; system < trial->atlas->system_count; system++) {
        for (BodyId id = 1; id < trial->atlas->systems[system].body_count; id++) {
            Deposit deposits[GOOD_LIMIT] = {0};
            Site site = ground_make_site(&trial->sim->galaxy, system, id, deposits);
            hash = orr_hash_u64(orr_hash_u64(hash, (uint64_t)site.anomaly),
                                (uint64_t)deposits[GOOD_IRON].left_t);
        }
    }
    return hash;
}

TEST_ON_ONE_THREAD(a_mods_feature_moves_neither_ore_nor_any_other_feature)
{
    Trial *usual = trial_start((TrialDef){5, .whole_game = true});
    Trial *modded = trial_start((TrialDef){
        5, .whole_game = true,
        .patch = "{\"traits\": {\"mist\": {\"name\": \"Mist\", \"found\": {\"chance\": 0.5}}}}"});
    ck_assert_uint_eq(hash_of_ore(usual), hash_of_ore(modded));
    uint32_t misty = 0;
    for (SystemId system = 1; system < usual->atlas->system_count; system++) {
        for (BodyId id = 0; id < usual->atlas->systems[system].body_count; id++) {
            Place place = place_at(PLACE_BODY, system, id);
            misty += has(modded, place, "mist");
            ck_assert(has(usual, place, "water-ice") == has(modded, place, "water-ice"));
        }
    }
    ck_assert_uint_gt(misty, 5);
    trial_end(usual);
    trial_end(modded);
}

TEST_ON_ONE_THREAD(a_survey_finds_the_moons_quiet_sky_and_labs_there_give_half_as_much_again)
{
    Trial *trial = trial_start(
        (TrialDef){.patch = "{\"rules\": {\"campaign\": {\"galaxy\": {\"most_features\": 3}}}}"});
    Place moon = trial_body(trial, "moon");
    ck_assert_ptr_null(snapshot_site(trial_view(trial, PLAYER), moon));
    trial_order(trial, trial_named(trial, "Surveyor 1"), (Order){ORDER_SURVEY, moon});
    trial_run_until(trial, EVENT_BODY_SURVEYED);
    ck_assert_ptr_nonnull(traits_find(&snapshot_site(trial_view(trial, PLAYER), moon)->traits,
                                      trial_find(trial, trait, "quiet-sky")));
    trial_settle(trial, PLAYER, moon, 200000);
    trial_colony(trial, moon)->buildings[trial_find(trial, building, "lab")] = 2;
    trial_wait(trial, 1);
    ck_assert_int_eq(trial_colony(trial, moon)->output.research, 2 * 150);
    trial_end(trial);
}
