/* A decided game ends. */
#include "modded.h"

#include <orrery/text.h>

#include <stdio.h>
#include <string.h>

#define ASLEEP "orrery.mind{ id = 'asleep', every = '9999d', run = function() end }"
/* The last of that id that waits, as the local `story`. */
#define WAITING(id)                                                            \
    "local story for _, s in ipairs(me.stories) do if s.id == 't:" id "' then" \
    " story = s end end "

static void append_script(char *text, size_t size, const char *name)
{
    char path[1024];
    FILE *file = fopen(
        orr_text_format(path, sizeof path, TEST_SOURCE_DIR "/assets/base/scripts/%s", name), "rb");
    ck_assert(file);
    size_t length = strlen(text);
    text[length + fread(text + length, 1, size - length - 1, file)] = '\0';
    ck_assert(feof(file) && fclose(file) == 0);
}

/* Two empires that do nothing, and have met, as the first offers come due. The script is run as
 * the test's own mod, so that the base game's pirates and stories can stay turned off. */
static Play *twenty_years_on(const char *data)
{
    char script[32768] = ASLEEP "\n";
    append_script(script, sizeof script, "0-common.lua");
    append_script(script, sizeof script, "decided.lua");
    Play *play = modded_start((ModdedDef){script, data, .seat = SEAT_IDLE});
    run_lua(play,
            "rival:command{ kind = 'mind', mind = 't:asleep' } me:set_relation(rival, 'peace')");
    run_days(play, 20 * 365);
    return play;
}

static void arm(Play *play, const char *empire, int frigates)
{
    char line[256];
    run_lua(play, orr_text_format(line, sizeof line,
                                  "%s.home:add_fleet{ owner = %s, design = 'frigate', count = %d,"
                                  " at = %s.capital }",
                                  empire, empire, frigates, empire));
}

/* Gives the days that it took, or 0 if it did not come in three years. */
static int wait_for(Play *play, const char *waiting)
{
    char line[256];
    orr_text_format(line, sizeof line, "%s print(story ~= nil)", waiting);
    for (int days = 30; days <= 3 * 365; days += 30) {
        run_days(play, 30);
        if (strcmp(console(play, line), "true") == 0)
            return days;
    }
    return 0;
}

#define ANSWER(id, choice) \
    WAITING(id) "me:command{ kind = 'answer', story = story.number, choice = '" choice "' }"

TEST_ON_ONE_THREAD(a_lead_that_is_not_clear_is_offered_nothing)
{
    Play *play = twenty_years_on(NULL);
    arm(play, "me", 900);
    arm(play, "rival", 500);
    ck_assert_int_eq(wait_for(play, WAITING("supremacy")), 0);
    assert_no_faults(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_clear_leader_is_offered_the_win_after_a_year_and_silence_does_not_take_it)
{
    Play *play = twenty_years_on(NULL);
    arm(play, "me", 900);
    ck_assert_int_ge(wait_for(play, WAITING("supremacy")), 360);
    run_days(play, 120);
    ck_assert_int_eq(wait_for(play, WAITING("supremacy")), 0);
    ck_assert_str_eq(victory_of(play), "none");
    run_days(play, 4 * 365);
    ck_assert_int_gt(wait_for(play, WAITING("supremacy")), 0);
    run_lua(play, ANSWER("supremacy", "accept"));
    ck_assert_str_eq(victory_of(play), "conquest");
    ck_assert_uint_eq(sim_outcome(play->sim).winner, PLAYER);
    assert_no_faults(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_rivals_lead_ends_a_persons_campaign_only_by_consent)
{
    Play *play = twenty_years_on(NULL);
    arm(play, "rival", 900);
    ck_assert_int_gt(wait_for(play, WAITING("outmatched")), 0);
    ck_assert_str_eq(victory_of(play), "none");
    run_lua(play, ANSWER("outmatched", "concede"));
    ck_assert_uint_eq(sim_outcome(play->sim).winner, 1);
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_victory_that_a_mod_has_turned_off_is_not_offered_but_the_score_is_near_the_end)
{
    Play *play = twenty_years_on("{'victories': {'conquest': {'enabled': false}},"
                                 " 'rules': {'campaign': {'victory': {'last_year': 2086}}}}");
    arm(play, "me", 900);
    ck_assert_int_eq(wait_for(play, "local story = me.stories[1]"), 0);
    assert_prints(play, "print(me:win('conquest'))", "nil not_allowed");
    ck_assert_int_gt(wait_for(play, WAITING("uncatchable")), 0);
    run_lua(play, ANSWER("uncatchable", "accept"));
    ck_assert_str_eq(victory_of(play), "score");
    modded_end(play);
}

static Play *be_asked_for_terms(void)
{
    Play *play = twenty_years_on(NULL);
    arm(play, "me", 1000);
    arm(play, "me", 1000);
    run_lua(play, "me:set_relation(rival, 'war')");
    ck_assert_int_gt(wait_for(play, WAITING("terms")), 0);
    return play;
}

TEST_ON_ONE_THREAD(a_hopeless_rival_can_be_annexed)
{
    Play *play = be_asked_for_terms();
    run_lua(play, ANSWER("terms", "annex"));
    run_days(play, 1);
    assert_prints(play, "print(rival.defeated, #me.colonies, me:bonus('opinion'))", "true 2 -20");
    assert_play_sound(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(or_spared_for_a_tribute)
{
    Play *play = be_asked_for_terms();
    run_lua(play, ANSWER("terms", "tribute"));
    assert_prints(play, "print(me:relation(rival), me:bonus('tax'), rival:bonus('tax'))",
                  "truce 8 -25");
    modded_end(play);
}
