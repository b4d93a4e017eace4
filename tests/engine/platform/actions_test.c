#include "support/test.h"

#include <orrery/actions.h>

#include <SDL_scancode.h>

static const OrrButton PRESSED = {.down = true, .pressed = true}, HELD = {.down = true},
                       RELEASED = {.released = true};

TEST(any_of_its_controls_presses_an_action)
{
    OrrAction fire = orr_action("key:Z  scan:left_shift mouse:right pad:right_trigger");
    OrrInput inputs[5] = {0};
    inputs[0].keys['z'] = inputs[1].scancodes[SDL_SCANCODE_LSHIFT] = PRESSED;
    inputs[2].mouse[ORR_MOUSE_RIGHT] = inputs[3].gamepads[2].buttons[ORR_PAD_RIGHT_TRIGGER] =
        PRESSED;
    inputs[4].scancodes[SDL_SCANCODE_Z] = inputs[4].keys[ORR_KEY_SHIFT] = PRESSED;
    for (int i = 0; i < 5; i++)
        ck_assert_int_eq(orr_action_button(&inputs[i], &fire).pressed, i < 4);
}

TEST(a_second_control_neither_presses_nor_releases_what_is_held)
{
    OrrAction jump = orr_action("key:space pad:a");
    OrrInput input = {.keys[' '] = HELD, .gamepads[0].buttons[ORR_PAD_A] = PRESSED};
    ck_assert(!orr_action_button(&input, &jump).pressed);
    input.gamepads[0].buttons[ORR_PAD_A] = RELEASED;
    OrrButton button = orr_action_button(&input, &jump);
    ck_assert(button.down && !button.released);
    input.keys[' '] = RELEASED;
    button = orr_action_button(&input, &jump);
    ck_assert(!button.down && button.released);
}

TEST(each_player_steers_alone_and_a_diagonal_is_no_faster)
{
    OrrSteering all = orr_steering(0), first = orr_steering(1), second = orr_steering(2);
    OrrInput input = {.gamepads[1].left_stick = {0.25f, -0.5f}};
    ck_assert_float_eq(orr_steering_direction(&input, &first).x, 0);
    ck_assert_float_eq(orr_steering_direction(&input, &second).x, 0.25f);
    ck_assert_float_eq(orr_steering_direction(&input, &all).y, -0.5f);
    input.scancodes[SDL_SCANCODE_A] = input.scancodes[SDL_SCANCODE_S] = HELD;
    OrrVec2 way = orr_steering_direction(&input, &first);
    ck_assert_float_eq_tol(way.x, -0.7071f, 1e-4);
    ck_assert_float_eq_tol(way.y, 0.7071f, 1e-4);
    ck_assert_float_eq(orr_steering_direction(&input, &second).x, 0.25f);
}

TEST(whatever_is_pressed_can_be_bound_written_and_read_back)
{
    char text[ORR_ACTION_TEXT_SIZE];
    for (uint32_t code = 1; code < ORR_SCANCODE_COUNT; code++) {
        OrrInput input = {0};
        input.scancodes[code] = PRESSED;
        OrrAction bound = {{orr_control_pressed(&input)}};
        OrrAction read = orr_action(orr_action_format(&bound, text, sizeof text));
        ck_assert_msg(orr_action_button(&input, &read).pressed, "%s", text);
    }
    OrrInput input = {.gamepads[1].buttons[ORR_PAD_LEFT_STICK_UP] = PRESSED};
    OrrAction action = {{orr_control_pressed(&input), {0}, {ORR_CONTROL_KEY, ORR_KEY_PAGE_UP}}};
    ck_assert_str_eq(orr_action_format(&action, text, sizeof text),
                     "pad2:left_stick_up key:page_up");
    ck_assert_int_eq(orr_control_pressed(&(OrrInput){0}).kind, ORR_CONTROL_NONE);
}

TEST(scancodes_have_the_numbers_that_sdl_gives_them)
{
    OrrAction action = orr_action("scan:0 scan:backslash scan:slash scan:f12 scan:up "
                                  "scan:keypad_period scan:right_system");
    const uint32_t expected[] = {SDL_SCANCODE_0,   SDL_SCANCODE_BACKSLASH, SDL_SCANCODE_SLASH,
                                 SDL_SCANCODE_F12, SDL_SCANCODE_UP,        SDL_SCANCODE_KP_PERIOD,
                                 SDL_SCANCODE_RGUI};
    for (size_t i = 0; i < ORR_COUNT(expected); i++)
        ck_assert_uint_eq(action.controls[i].code, expected[i]);
    ck_assert_int_eq(ORR_SCANCODE_KEYPAD_PERIOD, SDL_SCANCODE_KP_PERIOD);
    ck_assert_int_eq(ORR_SCANCODE_RIGHT_SYSTEM, SDL_SCANCODE_RGUI);
}

TEST(bad_text_is_explained_and_leaves_the_binding_alone)
{
    const char *const cases[][2] = {
        {"key:a pad:strat", "no control \"pad:strat\". Did you mean \"pad:start\"?"},
        {"jump", "write one as key:space"},
        {"pad5:a", "no control \"pad5:a\""},
        {"key:1 key:2 key:3 key:4 key:5 key:6 key:7 key:8 key:9", "at most 8 controls"}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        OrrAction action = orr_action("key:q");
        OrrError error;
        ck_assert(!orr_action_parse(cases[i][0], &action, &error));
        assert_contains(error.message, cases[i][1]);
        ck_assert_uint_eq(action.controls[0].code, 'q');
    }
}

static void misspell(void)
{
    orr_action("key:spcae");
}

static void read_out_of_range(void)
{
    orr_action_value(&(OrrInput){0}, &(OrrAction){{{ORR_CONTROL_MOUSE, 3}}});
}

TEST(a_mistake_in_the_program_aborts_and_is_named)
{
    assert_aborts_with(misspell, "Did you mean \"key:space\"?");
    assert_aborts_with(read_out_of_range, "there is no control mouse:3");
}
