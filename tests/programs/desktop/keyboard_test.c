/* Keyboards that are not American. Keys are pressed by their X key codes, as fingers would. */
#include "programs/desktop/unseen.h"
#include "support/player.h"

#include <stdlib.h>
#include <string.h>

#define CAMPAIGN "--new --seed 3 --systems 4 --rivals 1"
#define SHIFT "50+"
#define ALT_GR "92+"
#define CONTROL "37+"

/* The keys that type each character, from the layouts in xkeyboard-config. Russian has no
 * brackets, so those are the keys in their American places. */
typedef struct {
    const char *name, *open, *close, *stop, *slash, *minus, *equals, *six, *seven;
} Layout;

static void press(const char *keys)
{
    long presses = strtol(player_read(".presses"), NULL, 10);
    assert_succeeded(test_run("xdotool key %s", keys));
    player_wait(".presses >= %ld and .up_to_date and .settled",
                presses + 1 + (keys[0] != ALT_GR[0] && strchr(keys, '+')));
}

static void assert_every_key_works(Layout layout)
{
    if (!player_start_at((PlayerDesk){.layout = layout.name}, CAMPAIGN))
        return;
    player_point_at(640, 200);
    press(layout.close);
    player_wait(".tick_s > 86400");
    press(layout.open);
    player_wait(".tick_s == 86400");
    press(layout.stop);
    player_wait(".date == \"2050-01-02T00:00:00\" and .map.moving == false");
    double view_au = strtod(player_read(".map.view_au"), NULL);
    press(layout.minus);
    player_wait(".screen == \"system\" and .map.view_au > %f", view_au * 1.2);
    press(layout.equals);
    player_wait(".map.view_au < %f", view_au * 1.1);
    press(layout.slash);
    player_wait(".screen == \"system\" and any(.widgets[]; .focused and .text == \"\")");
    player_key("Escape");
    press(layout.six);
    player_wait(".screen == \"designer\"");
    press(layout.seven);
    player_wait(".screen == \"research\"");

    player_key("F10");
    player_click("settings/keys/log");
    press(layout.open);
    player_wait("widget(\"settings/keys/log\").text == \"[\"");
    press(layout.open);
    player_wait(".screen == \"log\"");
}

TEST(every_key_works_on_a_german_keyboard)
{
    assert_every_key_works(
        (Layout){"de", ALT_GR "17", ALT_GR "18", "60", SHIFT "16", "61", SHIFT "19", "15", "16"});
}

TEST(every_key_works_on_a_french_keyboard)
{
    assert_every_key_works((Layout){"fr", ALT_GR "14", ALT_GR "20", SHIFT "59", SHIFT "60", "15",
                                    "21", SHIFT "15", "16"});
}

TEST(every_key_works_on_a_russian_keyboard)
{
    assert_every_key_works((Layout){"ru", "34", "35", "61", SHIFT "51", "20", "21", "15", "16"});
}

TEST(on_a_russian_keyboard_shortcuts_in_a_field_type_no_letter)
{
    if (!player_start_at((PlayerDesk){.layout = "ru"}, CAMPAIGN))
        return;
    static const char field_has[] = "any(.widgets[]; .focused and .text == \"%s\")";
    player_point_at(640, 200);
    press(SHIFT "51");
    press("46");
    press("41");
    player_wait(field_has, "да");
    press(CONTROL "38");
    press(CONTROL "54");
    player_wait(field_has, "да");
    press(CONTROL "55");
    press(CONTROL "55");
    player_wait(field_has, "дада");
}

TEST(what_is_typed_at_once_after_the_key_that_opens_a_field_is_not_lost)
{
    if (!player_start(CAMPAIGN))
        return;
    player_point_at(640, 200);
    assert_succeeded(RUN("xdotool type --delay 0 /mars"));
    player_wait("any(.widgets[]; .focused and .text == \"mars\")");
}
