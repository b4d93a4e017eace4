/* SDL's virtual joystick, as a standard gamepad with motors. For tests that link SDL. */
#pragma once

#include <SDL.h>

typedef struct {
    SDL_Joystick *joystick;
    Uint16 heavy, light; /* what its motors were last told */
    int rumbles;         /* how often they were started */
} TestPad;

static inline int test_pad_rumble(void *context, Uint16 heavy, Uint16 light)
{
    TestPad *pad = context;
    pad->heavy = heavy;
    pad->light = light;
    pad->rumbles += heavy || light;
    return 0;
}

/* With a window open. Pads with different names are different models. */
static inline void test_pad_plug_in(TestPad *pad, const char *name)
{
    SDL_VirtualJoystickDesc model = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                     .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                     .naxes = SDL_CONTROLLER_AXIS_MAX,
                                     .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                     .name = name,
                                     .userdata = pad,
                                     .Rumble = test_pad_rumble};
    *pad = (TestPad){.joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&model))};
}

static inline void test_pad_unplug(TestPad *pad)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad->joystick))
            SDL_JoystickDetachVirtual(index);
    SDL_JoystickClose(pad->joystick);
    pad->joystick = NULL;
}

static inline void test_pad_press(TestPad *pad, SDL_GameControllerButton button, int down)
{
    SDL_JoystickSetVirtualButton(pad->joystick, button, (Uint8)down);
}

/* From -1 to 1; a trigger rests at -1. */
static inline void test_pad_push(TestPad *pad, SDL_GameControllerAxis axis, float travel)
{
    SDL_JoystickSetVirtualAxis(pad->joystick, axis,
                               (Sint16)(SDL_clamp(travel, -1, 1) * SDL_JOYSTICK_AXIS_MAX));
}
