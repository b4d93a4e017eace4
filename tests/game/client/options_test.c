/* The settings and help screens. */
#include "game/client/table.h"
#include "support/base_game.h"

TEST(a_key_in_use_is_swapped_and_does_nothing_else)
{
    Table *table = table_open((TableDef){.flags.screen = "settings", .at_menu = true});
    const OrrKey *keys = table->screen->settings.keys;
    table_click(table, "settings/keys/pause");
    table_key(table, ORR_KEY_ESCAPE);
    ck_assert_int_eq(keys[ACTION_PAUSE], ORR_KEY_SPACE);
    table_click(table, "settings/keys/pause");
    table_key(table, ORR_KEY_F1);
    ck_assert_str_eq(table_screen_name(table), "settings");
    ck_assert(keys[ACTION_PAUSE] == ORR_KEY_F1 && keys[ACTION_HELP] == ORR_KEY_SPACE);
    table_key(table, ORR_KEY_SPACE);
    ck_assert(table_text(table, "press “F1” to run the clock"));
}

TEST(choices_reach_the_clock_and_the_canvas)
{
    Table *table = table_open((TableDef){.width = 1920, .height = 1080});
    table_key(table, ORR_KEY_F10);
    table_click(table, "settings/events/arrived/0");
    ck_assert_int_eq(table->clock.urgencies.of[EVENT_ARRIVED], URGENCY_LOG);
    table_click(table, "settings/reset_events");
    ck_assert_int_eq(table->clock.urgencies.of[EVENT_ARRIVED], URGENCY_STOP);
    table_click(table, "settings/general/scale");
    table_click(table, "settings/general/scale/3");
    ck_assert_float_eq(orr_gfx_scale(table->screen->gfx), 1.5f);
}

TEST(every_help_topic_has_answers_with_no_blank_left)
{
    Table *table = table_open((TableDef){.flags.screen = "help", .at_menu = true});
    char topics[32][64];
    uint32_t count = 0;
    for (uint32_t i = 0; i < orr_ui_widget_count(table->screen->ui) && count < 32; i++) {
        const char *id = orr_ui_widget(table->screen->ui, i)->id;
        if (strstr(id, "help/topics/"))
            orr_text_copy(topics[count++], sizeof topics[0], id);
    }
    ck_assert_uint_gt(count, 10);
    for (uint32_t i = 0; i < count; i++) {
        table_click(table, topics[i]);
        ck_assert_msg(table_text(table, "?"), "%s has no question", topics[i]);
        table_assert_all_worded(table);
    }
    table_click(table, "help/search");
    table_type(table, "accessibility");
    ck_assert(table_text(table, "What is accessibility?") && !table_text(table, "How do I win?"));
}
