/* The languages that are shipped are whole, and change no campaign. */
#include "game/content/translation.h"
#include "game/script/modded.h"

#include <jansson.h>

static const char *const shipped[] = {"fr", "ja"};

static void assert_has_blanks_of(const char *key, const char *text, const char *other)
{
    for (const char *at = other; (at = strchr(at, '{')); at++) {
        char blank[64];
        orr_text_format(blank, sizeof blank, "%.*s", (int)strcspn(at, "}") + 1, at);
        bool may_go = strstr(key, ".one") && strcmp(blank, "{count}") == 0;
        ck_assert_msg(may_go || strstr(text, blank), "%s: \"%s\" lacks %s", key, text, blank);
    }
}

/* English's ".many" is ".other" in the rest, and "unit.days" may be "unit.days.other". */
static const char *translation_of(const OrrStrings *strings, const char *key)
{
    char other[256];
    const char *text = orr_strings_find(strings, key), *dot = strrchr(key, '.');
    if (!text && strcmp(dot, ".many") == 0)
        text = orr_strings_find(
            strings, orr_text_format(other, sizeof other, "%.*s.other", (int)(dot - key), key));
    return text ? text
                : orr_strings_find(strings, orr_text_format(other, sizeof other, "%s.other", key));
}

TEST_OF_CONTENT(french_and_japanese_have_every_key_with_the_same_blanks)
{
    OrrError error;
    Content *content = scripts_load_content(&(ContentDef){.headless = true}, &error);
    ck_assert_msg(content, "%s", error.message);
    const Rules *rules = content_rules(content);
    json_t *english = translation_lacking(rules, NULL, &error), *text;
    ck_assert_uint_gt(json_object_size(english), 5000);
    for (size_t i = 0; i < ORR_COUNT(shipped); i++) {
        json_t *lacking = translation_lacking(rules, shipped[i], &error);
        ck_assert_msg(lacking && json_object_size(lacking) == 0, "%s lacks %.1500s", shipped[i],
                      json_dumps(lacking, 0));
        json_decref(lacking);
        OrrArena arena = {0};
        const OrrStrings *strings =
            language_own_strings(language_read(rules->mods, shipped[i], &arena, &error), 0);
        const char *key;
        json_object_foreach(english, key, text) {
            const char *words = translation_of(strings, key);
            if (!words) /* a plural that the language does without */
                continue;
            assert_has_blanks_of(key, words, json_string_value(text));
            assert_has_blanks_of(key, json_string_value(text), words);
        }
        orr_arena_release(&arena);
    }
    json_decref(english);
    content_destroy(content);
}

TEST_OF_CONTENT(a_campaign_has_one_hash_in_every_language_and_may_change_it_at_a_save)
{
    const char *const languages[][2] = {{"en", "en"}, {"fr", "ja"}, {"ja", "en"}};
    uint64_t hashes[ORR_COUNT(languages)];
    for (size_t i = 0; i < ORR_COUNT(languages); i++) {
        ModdedDef def = {.language = languages[i][0], .seat = SEAT_AI, .whole_game = true};
        Play *play = modded_start(def);
        run_days(play, 20 * 365);
        def.language = languages[i][1];
        modded_reload(play, def);
        run_days(play, 15 * 365);
        hashes[i] = hash_of(play);
        modded_end(play);
        ck_assert_uint_eq(hashes[i], hashes[0]);
    }
}

TEST(what_the_seed_names_is_translated_where_it_is_shown_and_not_for_scripts)
{
    ModdedDef def = {.language = "ja", .whole_game = true};
    Play *play = modded_start(def);
    OrrArena arena = {0};
    const Language *language = content_rules(play->content)->language;
    ck_assert_str_eq(
        language_sky_name(language, "bodies", "ross-154-iv-a", "Ross 154 IV a", &arena),
        "ロス154 IV a");
    ck_assert_str_eq(
        language_sky_name(language, "bodies", "ross-154-minor-2", "Ross 154 Minor 2", &arena),
        "ロス154小天体2");
    ck_assert_str_eq(language_sky_name(language, "bodies", "main-belt-7", "433 Eros", &arena),
                     "433 Eros");
    orr_arena_release(&arena);
    for (int saved = 0; saved <= 1; saved++) {
        const StarSystem *star = &play->atlas->systems[1];
        assert_contains(star->bodies[star->body_count - 1].name, "ケンタウリ");
        assert_prints(play,
                      "local b = g.systems[2].bodies print(b[#b].name:find('^[%w ]+$') ~= nil)",
                      "true");
        modded_reload(play, def);
    }
    modded_end(play);
}
