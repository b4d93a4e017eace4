/* Folds SDL's events into one frame's input. An event that would hide an earlier one of the same
 * frame stays in SDL's queue for the next. Main thread only, but for orr_window_wake. */
#include "engine/platform/frames.h"
#include "engine/platform/window_private.h"

#include <orrery/text.h>

#include <string.h>

/* What the frame being gathered already holds. */
typedef struct {
    bool moved, clicked, pressed;
    bool in_turn;     /* any further press would come after those that it has, not with them */
    bool awaits_text; /* the key that was pressed may yet type something */
    bool is_shortcut; /* it was pressed with Ctrl or Alt */
    float pixels_per_unit_x, pixels_per_unit_y;
} Gathering;

static bool is_modifier(OrrKey key)
{
    return key == ORR_KEY_SHIFT || key == ORR_KEY_CONTROL || key == ORR_KEY_ALT;
}

static OrrKey key_that_types(const char *text)
{
    return text[0] && !text[1] ? orr_key_from_name(text) : ORR_KEY_NONE;
}

/* AltGr is the right Alt, or on some systems Ctrl and Alt together. */
static bool makes_shortcut(uint16_t modifiers)
{
    return modifiers & KMOD_CTRL ? !(modifiers & KMOD_ALT) : (modifiers & KMOD_LALT) != 0;
}

static bool key_must_wait(const OrrWindow *window, const Gathering *frame, SDL_Keysym symbol)
{
    OrrKey key = orr_key_from_sdl(symbol);
    if (is_modifier(key))
        return false;
    return frame->in_turn || window->input.keys[key].repeated ||
           (frame->pressed && (window->one_press_a_frame || window->typing.has_caret));
}

static bool must_wait(const OrrWindow *window, const Gathering *frame, const SDL_Event *event)
{
    const OrrInput *input = &window->input;
    switch (event->type) {
    case SDL_MOUSEMOTION: return frame->clicked;
    /* Waiting after a move lets what is under the cursor be hovered before it is pressed, and keeps
     * the way there out of a drag. */
    case SDL_MOUSEBUTTONDOWN:
        return window->relative_mouse ? frame->in_turn
                                      : frame->pressed || frame->clicked || frame->moved;
    case SDL_KEYDOWN: return key_must_wait(window, frame, event->key.keysym);
    case SDL_TEXTINPUT:
        return strlen(input->text) + strlen(event->text.text) >= sizeof input->text ||
               (key_that_types(event->text.text) && frame->pressed && !frame->awaits_text);
    default: return false;
    }
}

static void note_modifiers(OrrInput *input)
{
    input->shift = input->keys[ORR_KEY_SHIFT].down;
    input->control = input->keys[ORR_KEY_CONTROL].down;
    input->alt = input->keys[ORR_KEY_ALT].down;
}

static void move_mouse(OrrWindow *window, const Gathering *frame, int32_t x, int32_t y)
{
    OrrInput *input = &window->input;
    float x_px = (float)x * frame->pixels_per_unit_x, y_px = (float)y * frame->pixels_per_unit_y;
    if (window->mouse_seen) {
        input->mouse_dx += x_px - input->mouse_x;
        input->mouse_dy += y_px - input->mouse_y;
    }
    window->mouse_seen = true;
    input->mouse_x = x_px;
    input->mouse_y = y_px;
}

static void take_button(OrrWindow *window, Gathering *frame, const SDL_MouseButtonEvent *event)
{
    OrrInput *input = &window->input;
    OrrButton *button;
    switch (event->button) {
    case SDL_BUTTON_LEFT: button = &input->mouse[ORR_MOUSE_LEFT]; break;
    case SDL_BUTTON_RIGHT: button = &input->mouse[ORR_MOUSE_RIGHT]; break;
    case SDL_BUTTON_MIDDLE: button = &input->mouse[ORR_MOUSE_MIDDLE]; break;
    default: return;
    }
    /* With no pointer there is no place to keep apart, and a button is like a key. */
    if (!window->relative_mouse) {
        move_mouse(window, frame, event->x, event->y);
        frame->clicked = true;
        frame->in_turn |= event->type == SDL_MOUSEBUTTONDOWN;
    }
    if (event->type == SDL_MOUSEBUTTONUP) {
        frame->in_turn |= button->pressed;
        release_button(button);
        return;
    }
    button->down = button->pressed = frame->pressed = true;
    input->clicks = event->clicks;
    note_modifiers(input);
}

static void take_motion(OrrWindow *window, Gathering *frame, const SDL_MouseMotionEvent *event)
{
    if (window->relative_mouse) {
        window->input.mouse_dx += (float)event->xrel * frame->pixels_per_unit_x;
        window->input.mouse_dy += (float)event->yrel * frame->pixels_per_unit_y;
    } else {
        move_mouse(window, frame, event->x, event->y);
        frame->moved = true;
    }
}

static void take_scancode(OrrInput *input, const SDL_KeyboardEvent *event)
{
    uint32_t place = (uint32_t)event->keysym.scancode;
    if (place == ORR_SCANCODE_NONE || place >= ORR_SCANCODE_COUNT)
        return;
    OrrButton *button = &input->scancodes[place];
    if (event->type == SDL_KEYUP) {
        release_button(button);
        return;
    }
    button->pressed |= !event->repeat;
    button->down = button->repeated = true;
}

static void take_key(OrrWindow *window, Gathering *frame, const SDL_KeyboardEvent *event)
{
    OrrInput *input = &window->input;
    uint8_t *held = &window->held[(uint32_t)event->keysym.scancode % SDL_NUM_SCANCODES];
    take_scancode(input, event);
    if (event->type == SDL_KEYUP) {
        OrrKey key = *held;
        frame->in_turn |= input->keys[key].pressed && !is_modifier(key);
        *held = ORR_KEY_NONE;
        /* Both Shift keys are one key, which is down while either is. */
        if (!memchr(window->held, (int)key, sizeof window->held))
            release_button(&input->keys[key]);
        return;
    }
    OrrKey key = orr_key_from_sdl(event->keysym);
    if (!is_modifier(key)) {
        frame->is_shortcut = makes_shortcut(event->keysym.mod);
        frame->awaits_text = key != ORR_KEY_NONE && key < ORR_KEY_ESCAPE;
    }
    if (key == ORR_KEY_NONE)
        return;
    *held = (uint8_t)key;
    input->keys[key].pressed |= !event->repeat;
    input->keys[key].down = input->keys[key].repeated = true;
    if (!is_modifier(key)) {
        frame->pressed = true;
        note_modifiers(input);
    }
}

static void take_text(OrrInput *input, Gathering *frame, const char *text)
{
    bool has_key = frame->awaits_text, is_shortcut = frame->is_shortcut;
    frame->awaits_text = frame->is_shortcut = false;
    if (is_shortcut)
        return;
    memcpy(input->text + strlen(input->text), text, strlen(text) + 1);
    input->composing[0] = '\0';
    OrrKey typed = key_that_types(text);
    if (!typed)
        return;
    input->typed = typed;
    /* It came from a dead key, or from a keyboard on the screen. */
    if (!has_key) {
        OrrButton *button = &input->keys[typed];
        frame->in_turn = frame->pressed = button->pressed = button->repeated = true;
        button->released |= !button->down;
    }
}

static void release_everything(OrrWindow *window)
{
    for (int key = 0; key < ORR_KEY_COUNT; key++)
        release_button(&window->input.keys[key]);
    for (int button = 0; button < ORR_MOUSE_COUNT; button++)
        release_button(&window->input.mouse[button]);
    for (int place = 0; place < ORR_SCANCODE_COUNT; place++)
        release_button(&window->input.scancodes[place]);
    memset(window->held, 0, sizeof window->held);
    window->input.composing[0] = '\0';
}

static void take(OrrWindow *window, Gathering *frame, const SDL_Event *event)
{
    OrrInput *input = &window->input;
    switch (event->type) {
    case SDL_QUIT: input->quit = true; break;
    case SDL_MOUSEMOTION: take_motion(window, frame, &event->motion); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: take_button(window, frame, &event->button); break;
    case SDL_MOUSEWHEEL:
        input->wheel_x += event->wheel.preciseX;
        input->wheel_y += event->wheel.preciseY;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: take_key(window, frame, &event->key); break;
    case SDL_TEXTINPUT: take_text(input, frame, event->text.text); break;
    case SDL_TEXTEDITING:
        orr_text_copy(input->composing, sizeof input->composing, event->edit.text);
        break;
    case SDL_TEXTEDITING_EXT:
        orr_text_copy(input->composing, sizeof input->composing,
                      event->editExt.text ? event->editExt.text : "");
        SDL_free(event->editExt.text);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            release_everything(window);
        break;
    default: return;
    }
    input->active = true;
}

void orr_window_pump(OrrWindow *window)
{
    SDL_PumpEvents();
    orr_typing_flush(&window->typing);
}

const OrrInput *orr_window_input(OrrWindow *window)
{
    orr_window_pump(window);
    orr_input_start_frame(&window->input);
    orr_gamepads_gather(&window->gamepads, &window->input);
    OrrWindowState state = orr_window_state(window);
    Gathering frame = {
        .pixels_per_unit_x = state.width > 0 ? (float)state.width_px / (float)state.width : 1,
        .pixels_per_unit_y = state.height > 0 ? (float)state.height_px / (float)state.height : 1};
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
           !must_wait(window, &frame, &event)) {
        SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT);
        take(window, &frame, &event);
    }
    if (!frame.pressed)
        note_modifiers(&window->input);
    return &window->input;
}

bool orr_window_wait(OrrWindow *window, uint32_t timeout_ms)
{
    orr_window_pump(window);
    if (SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT))
        return true;
    return timeout_ms > 0 && SDL_WaitEventTimeout(NULL, (int)SDL_min(timeout_ms, INT32_MAX));
}

void orr_window_wake(OrrWindow *window)
{
    (void)window;
    if (!SDL_HasEvent(SDL_USEREVENT))
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}
