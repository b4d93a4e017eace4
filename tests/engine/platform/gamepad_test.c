#include "support/gamepad.h"
#include "support/test.h"

#include <orrery/window.h>

static OrrWindow *window;

static void open_window(void)
{
    window = orr_window_open(&(OrrWindowDef){.width = 64, .height = 48, .hidden = true}, NULL);
    ck_assert_ptr_nonnull(window);
    orr_window_input(window);
}

static const OrrGamepad *next_frame(void)
{
    return orr_window_input(window)->gamepads;
}

TEST(a_pad_that_is_plugged_in_arrives_once_and_its_buttons_work)
{
    TestPad pad;
    open_window();
    ck_assert(!next_frame()[0].connected.down);
    test_pad_plug_in(&pad, "Red");
    const OrrGamepad *seen = next_frame();
    ck_assert(seen->connected.pressed && seen->connected.down);
    ck_assert_str_eq(seen->name, "Red");
    ck_assert_float_eq(seen->left_trigger, 0);
    test_pad_press(&pad, SDL_CONTROLLER_BUTTON_Y, true);
    test_pad_press(&pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    seen = next_frame();
    ck_assert(!seen->connected.pressed && !seen->buttons[ORR_PAD_A].down);
    ck_assert(seen->buttons[ORR_PAD_Y].pressed && seen->buttons[ORR_PAD_LEFT].pressed);
    test_pad_press(&pad, SDL_CONTROLLER_BUTTON_Y, false);
    seen = next_frame();
    ck_assert(seen->buttons[ORR_PAD_Y].released && !seen->buttons[ORR_PAD_Y].down);
    ck_assert(seen->buttons[ORR_PAD_LEFT].down && !seen->buttons[ORR_PAD_LEFT].pressed);
    test_pad_unplug(&pad);
    orr_window_close(window);
}

TEST(a_stick_has_a_round_dead_zone_and_is_never_longer_than_one)
{
    TestPad pad;
    open_window();
    test_pad_plug_in(&pad, "Red");
    next_frame();
    test_pad_push(&pad, SDL_CONTROLLER_AXIS_LEFTX, 0.13f);
    test_pad_push(&pad, SDL_CONTROLLER_AXIS_LEFTY, -0.13f);
    const OrrInput *input = orr_window_input(window);
    ck_assert(input->gamepads[0].left_stick.x == 0 && !input->active);
    /* 0.6 long, which is halfway from the dead zone to the rim. */
    test_pad_push(&pad, SDL_CONTROLLER_AXIS_LEFTX, 0.36f);
    test_pad_push(&pad, SDL_CONTROLLER_AXIS_LEFTY, -0.48f);
    test_pad_push(&pad, SDL_CONTROLLER_AXIS_RIGHTX, -1);
    test_pad_push(&pad, SDL_CONTROLLER_AXIS_RIGHTY, 1);
    test_pad_push(&pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.5f);
    const OrrGamepad *seen = next_frame();
    ck_assert_float_eq_tol(seen->left_stick.x, 0.3f, 1e-3);
    ck_assert_float_eq_tol(seen->left_stick.y, -0.4f, 1e-3);
    ck_assert_float_eq_tol(seen->right_stick.x, -0.7071f, 1e-3);
    ck_assert_float_eq_tol(seen->right_trigger, 0.75f, 1e-3);
    ck_assert(seen->buttons[ORR_PAD_RIGHT_TRIGGER].pressed);
    ck_assert(seen->buttons[ORR_PAD_RIGHT_STICK_LEFT].pressed);
    ck_assert(seen->buttons[ORR_PAD_RIGHT_STICK_DOWN].pressed);
    ck_assert(!seen->buttons[ORR_PAD_LEFT_STICK_UP].down);
    test_pad_unplug(&pad);
    orr_window_close(window);
}

TEST(a_stick_that_trembles_at_half_way_presses_once)
{
    TestPad pad;
    open_window();
    test_pad_plug_in(&pad, "Red");
    next_frame();
    int presses = 0;
    for (int frame = 0; frame < 10; frame++) {
        test_pad_push(&pad, SDL_CONTROLLER_AXIS_LEFTX, frame % 2 ? 0.63f : 0.57f);
        presses += next_frame()->buttons[ORR_PAD_LEFT_STICK_RIGHT].pressed;
    }
    ck_assert_int_eq(presses, 1);
    test_pad_unplug(&pad);
    orr_window_close(window);
}

TEST(unplugging_releases_everything_and_moves_no_other_player)
{
    TestPad red, blue;
    open_window();
    test_pad_plug_in(&red, "Red");
    test_pad_plug_in(&blue, "Blue");
    next_frame();
    test_pad_press(&red, SDL_CONTROLLER_BUTTON_A, true);
    test_pad_push(&red, SDL_CONTROLLER_AXIS_LEFTX, 1);
    ck_assert(next_frame()[0].buttons[ORR_PAD_A].down);
    test_pad_unplug(&red);
    const OrrGamepad *seen = next_frame();
    ck_assert(seen[0].connected.released && seen[0].buttons[ORR_PAD_A].released);
    ck_assert(seen[0].left_stick.x == 0 && !seen[0].buttons[ORR_PAD_LEFT_STICK_RIGHT].down);
    ck_assert(seen[1].connected.down);
    ck_assert(!orr_window_rumble(window, 0, 1, 1, 1));

    test_pad_unplug(&blue);
    next_frame();
    test_pad_plug_in(&blue, "Blue");
    seen = next_frame();
    ck_assert(!seen[0].connected.down && seen[1].connected.pressed);
    test_pad_unplug(&blue);
    orr_window_close(window);
}

TEST(a_fifth_pad_takes_the_first_place_that_comes_free)
{
    TestPad pads[5];
    open_window();
    for (int i = 0; i < 5; i++)
        test_pad_plug_in(&pads[i], (char[]){(char)('A' + i), 0});
    ck_assert_str_eq(next_frame()[3].name, "D");
    test_pad_unplug(&pads[1]);
    ck_assert_str_eq(next_frame()[1].name, "E");
    for (int i = 0; i < 5; i++)
        if (i != 1)
            test_pad_unplug(&pads[i]);
    orr_window_close(window);
}

TEST(rumble_reaches_the_motors_of_that_pad_alone_and_ends)
{
    TestPad red, blue;
    open_window();
    test_pad_plug_in(&red, "Red");
    test_pad_plug_in(&blue, "Blue");
    next_frame();
    ck_assert(orr_window_rumble(window, 1, 7, 0.5f, 0));
    ck_assert(blue.heavy == 65535 && blue.light == 32767 && red.rumbles == 0);
    while (blue.heavy)
        next_frame();
    test_pad_unplug(&red);
    test_pad_unplug(&blue);
    orr_window_close(window);
}

static void rumble_a_fifth(void)
{
    open_window();
    orr_window_rumble(window, 4, 1, 1, 1);
}

TEST(a_pad_that_cannot_exist_is_named)
{
    assert_aborts_with(rumble_a_fifth, "there is no gamepad 4");
}

/* A virtual pad has no labels, so this asks what SDL will do with one that has. */
TEST(buttons_go_by_their_places_whatever_is_printed_on_them)
{
    open_window();
    ck_assert(!SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE));
    orr_window_close(window);
}
