/* Strings, units and settings: what needs no window. */
#include "game/client/screen.h"
#include "support/test.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Screen the_screen;

static void close_screen(void)
{
    content_destroy((Content *)the_screen.content);
    orr_arena_release(&the_screen.scratch);
}

static Screen *open_screen(void)
{
    OrrError error;
    the_screen.content = content_load(&(ContentDef){0}, &error);
    ck_assert_msg(the_screen.content, "%s", error.message);
    the_screen.rules = content_rules(the_screen.content);
    atexit(close_screen);
    return &the_screen;
}

TEST(amounts_have_three_figures_and_a_unit_to_suit)
{
    Screen *screen = open_screen();
    const char *const pairs[][2] = {
        {units_whole(screen, -1234567), "−1,234,567"},
        {units_whole(screen, INT64_MIN), "−9,223,372,036,854,775,808"},
        {units_number(screen, 0), "0"},
        {units_number(screen, 0.25), "0.25"},
        {units_number(screen, 9999), "9,999"},
        {units_number(screen, 12345), "12.3k"},
        {units_number(screen, 999999), "1M"},
        {units_number(screen, 9.7e9), "9.7bn"},
        {units_number(screen, -0.0001), "0"},
        {units_number(screen, 20), "20"},
        {units_tonnes(screen, 950), "950 t"},
        {units_tonnes(screen, -4.5e6), "−4.5 Mt"},
        {units_money(screen, 8000), "8,000 cr"},
        {units_percent(screen, 0.015), "1.5%"},
        {units_distance(screen, 384400 / KM_PER_AU), "384,400 km"},
        {units_distance(screen, 1.524), "1.52 au"},
        {units_duration(screen, 40), "40 s"},
        {units_duration(screen, 86400), "1 day"},
        {units_duration(screen, 3.5 * 365.25 * 86400), "3.5 years"},
        {units_duration(screen, INFINITY), "∞ years"},
        {units_date(screen, 0), "1 Jan 2000"},
        {units_date_time(screen, 59 * 86400 + 50700), "29 Feb 2000 14:05"},
        {units_date(screen, ORR_NEVER), "never"},
        {units_signed(screen, "0.5 t"), "+0.5 t"},
        {units_signed(screen, "0 t"), "0 t"}};
    for (size_t i = 0; i < ORR_COUNT(pairs); i++)
        ck_assert_str_eq(pairs[i][0], pairs[i][1]);
}

TEST(a_name_stays_text_whatever_it_holds)
{
    Screen *screen = open_screen();
    ck_assert_str_eq(say(screen, "event.arrived", "fleet", "{place} %s%n", "place", "Mars"),
                     "{place} %s%n has reached Mars.");
    ck_assert_str_eq(say(screen, "no.such.key"), "no.such.key");
    ck_assert_str_eq(say_count(screen, "count.colony", 1), "1 colony");
    ck_assert_str_eq(say_count(screen, "count.colony", 1200), "1,200 colonies");
}

TEST(every_value_of_every_enum_has_its_words)
{
    Screen *screen = open_screen();
    const struct {
        const char *group, *const *names;
    } groups[] = {{"order", order_kinds.names},
                  {"order_at", order_kinds.names},
                  {"activity", activity_names},
                  {"stance_range", stance_range_names},
                  {"stance_target", stance_target_names},
                  {"automation", automation_names},
                  {"relation", relation_names},
                  {"gesture", gesture_names},
                  {"reason", reason_names},
                  {"verdict", verdict_names},

                  {"point", point_kind_names},
                  {"urgency", urgency_names},
                  {"action", action_names}};
    for (size_t i = 0; i < ORR_COUNT(groups); i++)
        for (const char *const *name = groups[i].names; *name; name++)
            ck_assert_str_ne(say_name(screen, groups[i].group, *name),
                             words_format(screen, "%s.%s", groups[i].group, *name));
    for (EventKind kind = 0; kind < event_kinds.count; kind++) {
        if (event_def(kind)->is_unlogged)
            continue;
        ck_assert_ptr_null(
            strstr(say_name(screen, "event_kind", event_kinds.names[kind]), "event_kind."));
        const char *words = words_event(screen, &(Event){.kind = kind, .empire = 1, .amount = 2});
        ck_assert_msg(!strchr(words, '{') && !strstr(words, "event."), "%s", words);
        ck_assert_ptr_nonnull(screen_event_icon(&(Event){.kind = kind}));
    }
}

TEST(every_key_that_the_source_says_has_a_string)
{
    Screen *screen = open_screen();
    const TestRun *run = test_run("cd '%s/game/client' && grep -rhoP --include='*.c' "
                                  "'say\\(\\w+(->screen)?, \"\\K[a-z0-9_.]+(?=\")' . | sort -u",
                                  TEST_SOURCE_DIR);
    int count = 0, used;
    char key[128];
    for (const char *at = run->out; sscanf(at, "%127s%n", key, &used) == 1; at += used, count++)
        ck_assert_msg(strcmp(say(screen, key), key) != 0, "no string for %s", key);
    ck_assert_int_gt(count, 100);
}

TEST(binding_a_key_in_use_swaps_the_two)
{
    Settings settings = settings_default();
    ck_assert(settings_bind(&settings, ACTION_PAUSE, 'h'));
    ck_assert_int_eq(settings.keys[ACTION_HOME], ORR_KEY_SPACE);
    ck_assert(!settings_bind(&settings, ACTION_PAUSE, ORR_KEY_ESCAPE));
    ck_assert_int_eq(settings.keys[ACTION_PAUSE], 'h');
}
