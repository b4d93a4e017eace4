/* Gamepads: who has which place, their buttons and sticks, and rumble. Main thread only. */
#include "engine/platform/controls.h"
#include "engine/platform/window_private.h"

#include <orrery/text.h>

#include <string.h>

static const float USUAL_DEAD_ZONE = 0.2f;
/* The gap keeps a stick that rests near the line from pressing again and again. */
static const float PRESSES_AT = 0.5f, RELEASES_AT = 0.4f;

_Static_assert((int)ORR_PAD_RIGHT == (int)SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "in SDL's order");

static void set_button(OrrButton *button, bool down)
{
    button->pressed |= down && !button->down;
    if (down)
        button->down = true;
    else
        release_button(button);
}

float orr_gamepad_value(const OrrGamepad *gamepad, OrrPadButton button)
{
    ORR_ASSERT((unsigned)button < ORR_PAD_BUTTON_COUNT, "there is no pad button %d", (int)button);
    if (button < ORR_PAD_LEFT_TRIGGER)
        return gamepad->buttons[button].down;
    OrrVec2 left = gamepad->left_stick, right = gamepad->right_stick;
    const float travels[] = {gamepad->left_trigger,
                             gamepad->right_trigger,
                             -left.y,
                             left.y,
                             -left.x,
                             left.x,
                             -right.y,
                             right.y,
                             -right.x,
                             right.x};
    return fmaxf(travels[button - ORR_PAD_LEFT_TRIGGER], 0);
}

static float read_axis(SDL_GameController *device, SDL_GameControllerAxis axis)
{
    return fmaxf((float)SDL_GameControllerGetAxis(device, axis) / SDL_JOYSTICK_AXIS_MAX, -1);
}

/* The dead zone is round, so that it bends no direction, and travel starts from 0 at its edge. */
static OrrVec2 read_stick(SDL_GameController *device, SDL_GameControllerAxis x_axis,
                          float dead_zone)
{
    OrrVec2 stick = {read_axis(device, x_axis), read_axis(device, x_axis + 1)};
    float length = orr_vec2_length(stick);
    if (length <= dead_zone)
        return (OrrVec2){0, 0};
    return orr_vec2_scale(stick, (fminf(length, 1) - dead_zone) / (1 - dead_zone) / length);
}

/* True if any has moved. */
static bool read_axes(SDL_GameController *device, float dead_zone, OrrGamepad *pad)
{
    OrrGamepad before = *pad;
    pad->left_stick = read_stick(device, SDL_CONTROLLER_AXIS_LEFTX, dead_zone);
    pad->right_stick = read_stick(device, SDL_CONTROLLER_AXIS_RIGHTX, dead_zone);
    pad->left_trigger = read_axis(device, SDL_CONTROLLER_AXIS_TRIGGERLEFT);
    pad->right_trigger = read_axis(device, SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
    bool moved = false;
    for (OrrPadButton i = ORR_PAD_LEFT_TRIGGER; i < ORR_PAD_BUTTON_COUNT; i++) {
        float travel = orr_gamepad_value(pad, i);
        set_button(&pad->buttons[i], travel >= (pad->buttons[i].down ? RELEASES_AT : PRESSES_AT));
        moved |= travel != orr_gamepad_value(&before, i);
    }
    return moved;
}

/* -1 if it has none. */
static int place_of(const Gamepads *gamepads, SDL_JoystickID id)
{
    for (int place = 0; place < ORR_GAMEPAD_COUNT; place++)
        if (gamepads->open[place] &&
            SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(gamepads->open[place])) == id)
            return place;
    return -1;
}

static int free_place_for(const Gamepads *gamepads, SDL_JoystickGUID model)
{
    int first = -1;
    for (int place = 0; place < ORR_GAMEPAD_COUNT; place++) {
        if (gamepads->open[place])
            continue;
        if (memcmp(&gamepads->models[place], &model, sizeof model) == 0)
            return place;
        first = first < 0 ? place : first;
    }
    return first;
}

/* Goes through all that are plugged in, since an event's index may be stale by now, and a fifth
 * pad may have been waiting for a place. */
static void seat_newcomers(Gamepads *gamepads, OrrInput *input)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        SDL_JoystickGUID model = SDL_JoystickGetDeviceGUID(index);
        int place = free_place_for(gamepads, model);
        if (place < 0 || !SDL_IsGameController(index) ||
            place_of(gamepads, SDL_JoystickGetDeviceInstanceID(index)) >= 0 ||
            !(gamepads->open[place] = SDL_GameControllerOpen(index)))
            continue;
        gamepads->models[place] = model;
        OrrGamepad *pad = &input->gamepads[place];
        const char *name = SDL_GameControllerName(gamepads->open[place]);
        orr_text_copy(pad->name, sizeof pad->name, name ? name : "");
        set_button(&pad->connected, true);
    }
}

static void unseat(Gamepads *gamepads, int place, OrrGamepad *pad)
{
    SDL_GameControllerClose(gamepads->open[place]);
    gamepads->open[place] = NULL;
    release_button(&pad->connected);
    for (int i = 0; i < ORR_PAD_BUTTON_COUNT; i++)
        release_button(&pad->buttons[i]);
    pad->left_stick = pad->right_stick = (OrrVec2){0, 0};
    pad->left_trigger = pad->right_trigger = 0;
}

/* False for an event that changes nothing by itself. */
static bool take(Gamepads *gamepads, OrrInput *input, const SDL_Event *event)
{
    int place;
    switch (event->type) {
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        place = place_of(gamepads, event->cbutton.which);
        if (place >= 0 && event->cbutton.button <= ORR_PAD_RIGHT)
            set_button(&input->gamepads[place].buttons[event->cbutton.button],
                       event->type == SDL_CONTROLLERBUTTONDOWN);
        return true;
    case SDL_CONTROLLERDEVICEREMOVED:
        place = place_of(gamepads, event->cdevice.which);
        if (place >= 0)
            unseat(gamepads, place, &input->gamepads[place]);
        seat_newcomers(gamepads, input);
        return true;
    case SDL_CONTROLLERDEVICEADDED: seat_newcomers(gamepads, input); return true;
    default: return false;
    }
}

void orr_gamepads_gather(Gamepads *gamepads, OrrInput *input)
{
    if (!gamepads->started)
        return;
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_JOYAXISMOTION, SDL_FINGERDOWN - 1) == 1)
        input->active |= take(gamepads, input, &event);
    for (int place = 0; place < ORR_GAMEPAD_COUNT; place++)
        if (gamepads->open[place])
            input->active |=
                read_axes(gamepads->open[place], gamepads->dead_zone, &input->gamepads[place]);
}

void orr_gamepads_start(Gamepads *gamepads, const OrrWindowDef *def)
{
    if (def->without_gamepads)
        return;
    /* SDL ignores pads while no window has the focus, which a hidden one never gets. */
    if (def->hidden)
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    /* Or else A would be the button with that letter on it, which on Nintendo's pads is at the
     * right. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    /* A system that cannot look for pads is one that has none. */
    gamepads->started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    gamepads->dead_zone = def->dead_zone > 0 ? def->dead_zone : USUAL_DEAD_ZONE;
}

void orr_gamepads_stop(Gamepads *gamepads)
{
    if (!gamepads->started)
        return;
    for (int place = 0; place < ORR_GAMEPAD_COUNT; place++)
        if (gamepads->open[place])
            SDL_GameControllerClose(gamepads->open[place]);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_ResetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS);
}

static uint16_t motor_speed(float share)
{
    return (uint16_t)(fminf(fmaxf(share, 0), 1) * UINT16_MAX);
}

bool orr_window_rumble(OrrWindow *window, uint32_t gamepad, float heavy, float light,
                       float duration_s)
{
    ORR_ASSERT(gamepad < ORR_GAMEPAD_COUNT, "there is no gamepad %u: they count from 0 to %d",
               gamepad, ORR_GAMEPAD_COUNT - 1);
    SDL_GameController *device = window->gamepads.open[gamepad];
    /* To SDL, no time at all means for ever. */
    uint32_t duration_ms = (uint32_t)fminf(fmaxf(duration_s * 1000, 1), UINT16_MAX);
    return device && SDL_GameControllerRumble(device, motor_speed(heavy), motor_speed(light),
                                              duration_ms) == 0;
}
