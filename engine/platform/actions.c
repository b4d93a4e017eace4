/* Reads actions from a frame's input. Any thread. */
#include "engine/platform/controls.h"

typedef struct {
    OrrButton button;
    bool held; /* by some control, from before the frame until now */
    float value;
} Reading;

static void add(Reading *reading, OrrButton button, float value)
{
    reading->button.down |= button.down;
    reading->button.pressed |= button.pressed;
    reading->button.released |= button.released;
    reading->button.repeated |= button.repeated;
    reading->held |= button.down && !button.pressed;
    reading->value = fmaxf(reading->value, value);
}

static void add_switch(Reading *reading, OrrButton button)
{
    add(reading, button, button.down);
}

static void add_pads(Reading *reading, const OrrInput *input, OrrControl control)
{
    for (uint32_t i = 0; i < ORR_GAMEPAD_COUNT; i++)
        if (control.player == 0 || control.player == i + 1)
            add(reading, input->gamepads[i].buttons[control.code],
                orr_gamepad_value(&input->gamepads[i], (OrrPadButton)control.code));
}

static Reading read_action(const OrrInput *input, const OrrAction *action)
{
    Reading reading = {0};
    for (int i = 0; i < ORR_ACTION_CONTROLS; i++) {
        OrrControl control = action->controls[i];
        orr_control_check(control);
        switch (control.kind) {
        case ORR_CONTROL_NONE: break;
        case ORR_CONTROL_KEY: add_switch(&reading, input->keys[control.code]); break;
        case ORR_CONTROL_SCANCODE: add_switch(&reading, input->scancodes[control.code]); break;
        case ORR_CONTROL_MOUSE: add_switch(&reading, input->mouse[control.code]); break;
        case ORR_CONTROL_PAD: add_pads(&reading, input, control); break;
        }
    }
    return reading;
}

OrrButton orr_action_button(const OrrInput *input, const OrrAction *action)
{
    Reading reading = read_action(input, action);
    reading.button.pressed &= !reading.held;
    reading.button.released &= !reading.held;
    reading.button.repeated |= reading.button.pressed;
    return reading.button;
}

float orr_action_value(const OrrInput *input, const OrrAction *action)
{
    return read_action(input, action).value;
}

static OrrAction steer(uint32_t player, OrrScancode letter, OrrScancode arrow, OrrPadButton cross)
{
    OrrAction action = {{{ORR_CONTROL_PAD, cross, player},
                         {ORR_CONTROL_PAD, cross - ORR_PAD_UP + ORR_PAD_LEFT_STICK_UP, player}}};
    OrrControl *next = &action.controls[2];
    if (player == 0 || player == 1)
        *next++ = (OrrControl){.kind = ORR_CONTROL_SCANCODE, .code = letter};
    if (player == 0 || player == 2)
        *next = (OrrControl){.kind = ORR_CONTROL_SCANCODE, .code = arrow};
    return action;
}

OrrSteering orr_steering(uint32_t player)
{
    ORR_ASSERT(player <= ORR_GAMEPAD_COUNT, "there is no player %u", player);
    return (OrrSteering){.left = steer(player, ORR_SCANCODE_A, ORR_SCANCODE_LEFT, ORR_PAD_LEFT),
                         .right = steer(player, ORR_SCANCODE_D, ORR_SCANCODE_RIGHT, ORR_PAD_RIGHT),
                         .up = steer(player, ORR_SCANCODE_W, ORR_SCANCODE_UP, ORR_PAD_UP),
                         .down = steer(player, ORR_SCANCODE_S, ORR_SCANCODE_DOWN, ORR_PAD_DOWN)};
}

OrrVec2 orr_steering_direction(const OrrInput *input, const OrrSteering *steering)
{
    OrrVec2 way = {
        orr_action_value(input, &steering->right) - orr_action_value(input, &steering->left),
        orr_action_value(input, &steering->down) - orr_action_value(input, &steering->up)};
    return orr_vec2_scale(way, 1 / fmaxf(orr_vec2_length(way), 1));
}

static bool find_pressed(const OrrButton *buttons, uint32_t count, uint32_t *code)
{
    for (*code = 0; *code < count; ++*code)
        if (buttons[*code].pressed)
            return true;
    return false;
}

OrrControl orr_control_pressed(const OrrInput *input)
{
    uint32_t code;
    if (find_pressed(input->scancodes, ORR_SCANCODE_COUNT, &code))
        return (OrrControl){.kind = ORR_CONTROL_SCANCODE, .code = code};
    if (find_pressed(input->mouse, ORR_MOUSE_COUNT, &code))
        return (OrrControl){.kind = ORR_CONTROL_MOUSE, .code = code};
    for (uint32_t pad = 0; pad < ORR_GAMEPAD_COUNT; pad++)
        if (find_pressed(input->gamepads[pad].buttons, ORR_PAD_BUTTON_COUNT, &code))
            return (OrrControl){ORR_CONTROL_PAD, code, pad + 1};
    return (OrrControl){0};
}
