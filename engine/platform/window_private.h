/* What the window and its input share. Main thread only. */
#pragma once

#include <orrery/window.h>

#include <SDL.h>

enum { CURSOR_COUNT = ORR_CURSOR_MOVE + 1 };

struct OrrWindow {
    SDL_Window *sdl;
    SDL_GLContext context;
    SDL_Cursor *cursors[CURSOR_COUNT];
    OrrCursor cursor;
    bool vsync, is_offscreen;
    bool mouse_seen; /* until then, a position is no movement */
    OrrInput input;
    /* The key that each physical key was when it went down, should the layout change meanwhile. */
    uint8_t held[SDL_NUM_SCANCODES];
};

OrrKey orr_key_from_sdl(SDL_Keysym symbol);
