/* What the window and its input share. Main thread only. */
#pragma once

#include <orrery/window.h>

#include <SDL.h>

enum { CURSOR_COUNT = ORR_CURSOR_MOVE + 1 };

typedef struct {
    bool only_in_fields, is_on, has_caret;
    OrrCaret caret;
    void *xlib;
    void *look_up_string; /* XLookupString */
    char unsent;          /* of the last key that X sent while text input was off */
} Typing;

typedef struct {
    bool started;
    float dead_zone;
    SDL_GameController *open[ORR_GAMEPAD_COUNT];
    SDL_JoystickGUID models[ORR_GAMEPAD_COUNT]; /* of the last pad in each place */
} Gamepads;

struct OrrWindow {
    SDL_Window *sdl;
    SDL_GLContext context;
    SDL_Cursor *cursors[CURSOR_COUNT];
    OrrCursor cursor;
    bool vsync, is_offscreen;
    bool mouse_seen; /* until then, a position is no movement */
    OrrInput input;
    Typing typing;
    Gamepads gamepads;
    bool one_press_a_frame, relative_mouse;
    /* The key that each physical key was when it went down, should the layout change meanwhile. */
    uint8_t held[SDL_NUM_SCANCODES];
};

OrrKey orr_key_from_sdl(SDL_Keysym symbol);

static inline void release_button(OrrButton *button)
{
    button->released |= button->down;
    button->down = false;
}

/* gamepads.c */
void orr_gamepads_start(Gamepads *gamepads, const OrrWindowDef *def);
void orr_gamepads_stop(Gamepads *gamepads);
/* Takes their events out of SDL's queue, ahead of any keys that are waiting there. */
void orr_gamepads_gather(Gamepads *gamepads, OrrInput *input);

/* typing.c */
void orr_typing_start(OrrWindow *window, bool only_in_fields);
void orr_typing_stop(OrrWindow *window);
/* After SDL has gathered events. */
void orr_typing_flush(Typing *typing);
