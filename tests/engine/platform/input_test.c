#include "support/test.h"

#include <orrery/window.h>

#include <SDL.h>

/* With the events of its own opening already taken. */
static OrrWindow *open_window(void)
{
    OrrError error;
    OrrWindow *window =
        orr_window_open(&(OrrWindowDef){.width = 64, .height = 48, .hidden = true}, &error);
    ck_assert_msg(window, "%s", error.message);
    orr_window_input(window);
    return window;
}

static void send_key(uint32_t type, SDL_Scancode scancode, SDL_Keycode code)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = type, .keysym = {scancode, code}}});
}

static void tap(SDL_Scancode scancode, SDL_Keycode code)
{
    send_key(SDL_KEYDOWN, scancode, code);
    send_key(SDL_KEYUP, scancode, code);
}

static void move_to(int x, int y)
{
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
}

static void send_button(uint32_t type, int x, int y)
{
    SDL_PushEvent(&(SDL_Event){
        .button = {.type = type, .button = SDL_BUTTON_LEFT, .clicks = 1, .x = x, .y = y}});
}

static void click_at(int x, int y)
{
    move_to(x, y);
    send_button(SDL_MOUSEBUTTONDOWN, x, y);
    send_button(SDL_MOUSEBUTTONUP, x, y);
}

TEST(key_tapped_within_one_frame_is_pressed_and_released_once)
{
    OrrWindow *window = open_window();
    tap(SDL_SCANCODE_SPACE, SDLK_SPACE);
    OrrButton space = orr_window_input(window)->keys[ORR_KEY_SPACE];
    ck_assert(space.pressed && space.released && !space.down);
    const OrrInput *next = orr_window_input(window);
    ck_assert(!next->keys[ORR_KEY_SPACE].pressed && !next->active);
    orr_window_close(window);
}

TEST(burst_of_keys_comes_out_whole_and_in_order)
{
    OrrWindow *window = open_window();
    const char typed[] = "abba";
    for (const char *letter = typed; *letter; letter++)
        tap(SDL_SCANCODE_A + (*letter - 'a'), *letter);
    for (const char *letter = typed; *letter; letter++) {
        const OrrInput *input = orr_window_input(window);
        ck_assert_int_eq(input->keys['a'].pressed, *letter == 'a');
        ck_assert_int_eq(input->keys['b'].pressed, *letter == 'b');
    }
    orr_window_close(window);
}

TEST(quick_clicks_each_land_where_they_were_made_with_no_drag)
{
    OrrWindow *window = open_window();
    click_at(10, 11);
    click_at(30, 31);
    move_to(60, 40);
    int clicks = 0;
    for (int frame = 0; frame < 8; frame++) {
        const OrrInput *input = orr_window_input(window);
        if (!input->mouse[ORR_MOUSE_LEFT].pressed)
            continue;
        ck_assert(input->mouse[ORR_MOUSE_LEFT].released);
        ck_assert_float_eq(input->mouse_x, clicks ? 30 : 10);
        ck_assert_float_eq(input->mouse_dx, 0);
        clicks++;
    }
    ck_assert_int_eq(clicks, 2);
    ck_assert_float_eq(orr_window_input(window)->mouse_x, 60);
    orr_window_close(window);
}

TEST(modifier_let_go_in_the_same_frame_still_counts_for_the_click)
{
    OrrWindow *window = open_window();
    send_key(SDL_KEYDOWN, SDL_SCANCODE_LSHIFT, SDLK_LSHIFT);
    send_button(SDL_MOUSEBUTTONDOWN, 5, 5);
    send_button(SDL_MOUSEBUTTONUP, 5, 5);
    send_key(SDL_KEYUP, SDL_SCANCODE_LSHIFT, SDLK_LSHIFT);
    const OrrInput *input = orr_window_input(window);
    ck_assert(input->mouse[ORR_MOUSE_LEFT].pressed && input->shift);
    ck_assert(!orr_window_input(window)->shift);
    orr_window_close(window);
}

TEST(shift_is_down_while_either_of_its_keys_is)
{
    OrrWindow *window = open_window();
    send_key(SDL_KEYDOWN, SDL_SCANCODE_LSHIFT, SDLK_LSHIFT);
    tap(SDL_SCANCODE_RSHIFT, SDLK_RSHIFT);
    ck_assert(orr_window_input(window)->shift);
    orr_window_close(window);
}

TEST(losing_the_focus_leaves_nothing_held)
{
    OrrWindow *window = open_window();
    send_key(SDL_KEYDOWN, SDL_SCANCODE_W, SDLK_w);
    orr_window_input(window);
    send_button(SDL_MOUSEBUTTONDOWN, 1, 1);
    ck_assert(orr_window_input(window)->keys['w'].down);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    const OrrInput *input = orr_window_input(window);
    ck_assert(!input->keys['w'].down && input->keys['w'].released);
    ck_assert(!input->mouse[ORR_MOUSE_LEFT].down);
    orr_window_close(window);
}

TEST(fractions_of_a_wheel_notch_add_up)
{
    OrrWindow *window = open_window();
    for (int i = 0; i < 3; i++)
        SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 0, .preciseY = 0.25f}});
    ck_assert_float_eq(orr_window_input(window)->wheel_y, 0.75f);
    orr_window_close(window);
}

TEST(text_too_long_for_one_frame_goes_on_in_the_next)
{
    OrrWindow *window = open_window();
    for (int i = 0; i < 20; i++)
        SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "日本"}});
    size_t first = strlen(orr_window_input(window)->text);
    ck_assert_uint_eq(first % strlen("日本"), 0);
    ck_assert_uint_eq(first + strlen(orr_window_input(window)->text), 20 * strlen("日本"));
    orr_window_close(window);
}

TEST(keypad_and_other_alphabets_give_the_usual_keys)
{
    OrrWindow *window = open_window();
    tap(SDL_SCANCODE_KP_PLUS, SDLK_KP_PLUS);
    tap(SDL_SCANCODE_KP_7, SDLK_KP_7);
    tap(SDL_SCANCODE_W, 0x446); /* the Cyrillic letter on that key */
    ck_assert(orr_window_input(window)->keys['+'].pressed);
    ck_assert(orr_window_input(window)->keys['7'].pressed);
    ck_assert(orr_window_input(window)->keys['w'].pressed);
    orr_window_close(window);
}

TEST(waiting_times_out_unless_woken_or_given_input)
{
    OrrWindow *window = open_window();
    ck_assert(!orr_window_wait(window, 1));
    orr_window_wake(window);
    ck_assert(orr_window_wait(window, 60000));
    ck_assert(!orr_window_input(window)->active);
    tap(SDL_SCANCODE_A, SDLK_a);
    ck_assert(orr_window_wait(window, 60000));
    ck_assert(orr_window_input(window)->keys['a'].pressed);
    orr_window_close(window);
}

TEST(every_named_key_is_found_by_its_name)
{
    for (OrrKey key = 1; key < ORR_KEY_COUNT; key++)
        if (orr_key_name(key)[0] && (key < 'A' || key > 'Z'))
            ck_assert_int_eq(orr_key_from_name(orr_key_name(key)), key);
    ck_assert_str_eq(orr_key_name('q'), "Q");
    ck_assert_int_eq(orr_key_from_name("page up"), ORR_KEY_PAGE_UP);
    ck_assert_int_eq(orr_key_from_name("Hyper"), ORR_KEY_NONE);
    ck_assert_int_eq(orr_key_from_name(""), ORR_KEY_NONE);
}

TEST(a_composition_lasts_until_it_is_typed_and_the_input_method_is_on_only_when_asked_for)
{
    OrrWindow *window = orr_window_open(
        &(OrrWindowDef){.width = 64, .height = 48, .hidden = true, .types_only_in_fields = true},
        NULL);
    ck_assert_int_eq(SDL_EventState(SDL_TEXTEDITING, SDL_QUERY), SDL_DISABLE);
    orr_window_set_typing(window, &(OrrCaret){10, 10, 12});
    ck_assert_int_eq(SDL_EventState(SDL_TEXTEDITING, SDL_QUERY), SDL_ENABLE);
    SDL_PushEvent(&(SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "にほ"}});
    for (int frame = 0; frame < 2; frame++)
        ck_assert_str_eq(orr_window_input(window)->composing, "にほ");
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "日本"}});
    const OrrInput *input = orr_window_input(window);
    ck_assert_str_eq(input->text, "日本");
    ck_assert(!input->composing[0] && !input->typed);

    /* Typed before the field closed, and not yet taken. */
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "["}});
    orr_window_set_typing(window, NULL);
    ck_assert_int_eq(SDL_EventState(SDL_TEXTEDITING, SDL_QUERY), SDL_DISABLE);
    input = orr_window_input(window);
    ck_assert(input->typed == '[' && input->keys['['].pressed && !input->keys['['].down);
    orr_window_close(window);
}

static void press_four_keys(void)
{
    for (const char *letter = "wasd"; *letter; letter++) {
        send_key(SDL_KEYDOWN, SDL_SCANCODE_A + (*letter - 'a'), *letter);
        SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {*letter}}});
        move_to(*letter % 8, 0);
    }
}

TEST(keys_pressed_together_are_down_in_the_same_frame)
{
    OrrWindow *window = open_window();
    press_four_keys();
    const OrrInput *input = orr_window_input(window);
    for (const char *letter = "wasd"; *letter; letter++) {
        ck_assert(input->keys[(int)*letter].pressed && input->keys[(int)*letter].down);
        ck_assert(input->scancodes[ORR_SCANCODE_A + (*letter - 'a')].pressed);
    }
    ck_assert_str_eq(input->text, "wasd");
    orr_window_close(window);
}

TEST(they_come_one_by_one_in_a_text_field_or_when_that_is_asked_for)
{
    for (int in_field = 0; in_field < 2; in_field++) {
        OrrWindow *window = orr_window_open(
            &(OrrWindowDef){.width = 64, .hidden = true, .one_press_a_frame = !in_field}, NULL);
        orr_window_set_typing(window, in_field ? &(OrrCaret){1, 1, 10} : NULL);
        press_four_keys();
        for (const char *letter = "wasd"; *letter; letter++)
            ck_assert_str_eq(orr_window_input(window)->text, ((char[]){*letter, 0}));
        orr_window_close(window);
    }
}

TEST(a_scancode_is_the_place_whatever_the_layout_and_lost_focus_releases_it)
{
    OrrWindow *window = open_window();
    send_key(SDL_KEYDOWN, SDL_SCANCODE_W, SDLK_z); /* a French keyboard */
    send_key(SDL_KEYDOWN, SDL_SCANCODE_CAPSLOCK, SDLK_CAPSLOCK);
    send_key(SDL_KEYDOWN, SDL_SCANCODE_RSHIFT, SDLK_RSHIFT);
    const OrrInput *input = orr_window_input(window);
    ck_assert(input->keys['z'].down && !input->keys['w'].down);
    ck_assert(input->scancodes[ORR_SCANCODE_W].down && !input->scancodes[ORR_SCANCODE_Z].down);
    ck_assert(input->scancodes[ORR_SCANCODE_CAPS_LOCK].pressed);
    ck_assert(input->scancodes[ORR_SCANCODE_RIGHT_SHIFT].down);
    ck_assert(!input->scancodes[ORR_SCANCODE_LEFT_SHIFT].down);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    ck_assert(orr_window_input(window)->scancodes[ORR_SCANCODE_W].released);
    ck_assert_int_eq(orr_window_key_at(window, ORR_SCANCODE_SEMICOLON), ';');
    orr_window_close(window);
}

TEST(a_relative_mouse_moves_without_an_edge_and_its_clicks_do_not_wait)
{
    OrrWindow *window = orr_window_open(&(OrrWindowDef){.width = 64, .height = 48}, NULL);
    if (!window || !orr_window_set_relative_mouse(window, true)) {
        orr_window_close(window);
        test_skip("a display");
        return;
    }
    float x = orr_window_input(window)->mouse_x;
    for (int i = 0; i < 3; i++) {
        SDL_PushEvent(
            &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 63, .xrel = 100, .yrel = -7}});
        if (i == 1)
            send_button(SDL_MOUSEBUTTONDOWN, 63, 0);
    }
    const OrrInput *input = orr_window_input(window);
    ck_assert(input->mouse_dx == 300 && input->mouse_dy == -21 && input->mouse_x == x);
    ck_assert(input->mouse[ORR_MOUSE_LEFT].pressed && SDL_GetRelativeMouseMode());
    ck_assert(orr_window_set_relative_mouse(window, false) && !SDL_GetRelativeMouseMode());
    orr_window_close(window);
}
