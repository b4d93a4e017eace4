#include "engine/platform/frames.h"

#include <orrery/text.h>

#include <string.h>

typedef void ButtonFn(OrrButton *button, OrrButton other);

static void for_each_button(OrrInput *input, const OrrInput *other, ButtonFn *apply)
{
    for (int i = 0; i < ORR_KEY_COUNT; i++)
        apply(&input->keys[i], other->keys[i]);
    for (int i = 0; i < ORR_SCANCODE_COUNT; i++)
        apply(&input->scancodes[i], other->scancodes[i]);
    for (int i = 0; i < ORR_MOUSE_COUNT; i++)
        apply(&input->mouse[i], other->mouse[i]);
    for (int pad = 0; pad < ORR_GAMEPAD_COUNT; pad++) {
        apply(&input->gamepads[pad].connected, other->gamepads[pad].connected);
        for (int i = 0; i < ORR_PAD_BUTTON_COUNT; i++)
            apply(&input->gamepads[pad].buttons[i], other->gamepads[pad].buttons[i]);
    }
}

static void keep_held(OrrButton *button, OrrButton before)
{
    *button = (OrrButton){.down = before.down};
}

void orr_input_start_frame(OrrInput *input)
{
    OrrInput next = {.mouse_x = input->mouse_x,
                     .mouse_y = input->mouse_y,
                     .shift = input->keys[ORR_KEY_SHIFT].down,
                     .control = input->keys[ORR_KEY_CONTROL].down,
                     .alt = input->keys[ORR_KEY_ALT].down};
    memcpy(next.composing, input->composing, sizeof next.composing);
    memcpy(next.gamepads, input->gamepads, sizeof next.gamepads);
    for_each_button(&next, input, keep_held);
    *input = next;
}

static void add_changes(OrrButton *button, OrrButton earlier)
{
    button->pressed |= earlier.pressed;
    button->released |= earlier.released;
    button->repeated |= earlier.repeated;
}

void orr_input_extend(OrrInput *input, const OrrInput *later)
{
    OrrInput both = *later;
    for_each_button(&both, input, add_changes);
    both.mouse_dx += input->mouse_dx;
    both.mouse_dy += input->mouse_dy;
    both.wheel_x += input->wheel_x;
    both.wheel_y += input->wheel_y;
    both.clicks = later->clicks ? later->clicks : input->clicks;
    both.typed = later->typed ? later->typed : input->typed;
    both.quit |= input->quit;
    both.active |= input->active;
    orr_text_format(both.text, sizeof both.text, "%s%s", input->text, later->text);
    *input = both;
}
