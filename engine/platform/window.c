/* Opens the window and its OpenGL context, and presents frames. Main thread only. */
#include "engine/platform/window_private.h"

#include <orrery/text.h>

#include <epoxy/gl.h>
#include <stdlib.h>
#include <string.h>

static bool is_offscreen(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
}

static bool start_video(const OrrWindowDef *def, OrrError *error)
{
    const char *asked = getenv("SDL_VIDEODRIVER");
    bool offscreen_asked = asked && strstr(asked, "offscreen");
    /* A hidden window on a desktop owns no pixels, so what is read back from it is undefined.
     * But Windows has no EGL to draw without one. */
    if (def->hidden)
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "windows,offscreen");
    /* Sizes are in points there too, and each monitor has its own number of pixels to a point. */
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1"); /* or Windows's input method shows no list of choices */
    if (def->title) /* or the desktop's volume control calls it "SDL Application" */
        SDL_SetHint(SDL_HINT_APP_NAME, def->title);
    /* Without a session, Wayland's library prints a complaint of its own while SDL looks round. */
    if (!def->hidden && !asked && !getenv("XDG_RUNTIME_DIR") && !getenv("WAYLAND_DISPLAY"))
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm,windows,offscreen");
    int status = SDL_InitSubSystem(SDL_INIT_VIDEO);
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    if (status != 0)
        return orr_fail(error, "no display to open a window on: %s", SDL_GetError());

    if (is_offscreen() && !def->hidden && !offscreen_asked) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return orr_fail(error, "no display to open a window on: start this from a desktop, or set "
                               "SDL_VIDEODRIVER=offscreen to run without one");
    }
    return true;
}

/* In the middle of what the desktop's panels leave of its display. */
static SDL_Rect choose_place(const OrrWindow *window, const OrrWindowDef *def)
{
    enum { TITLE_BAR_HEIGHT = 32 };
    SDL_Rect room,
        place = {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, def->width > 0 ? def->width : 1280,
                 def->height > 0 ? def->height : 720};
    int display = def->display < (uint32_t)SDL_GetNumVideoDisplays() ? (int)def->display : 0;
    if (window->is_offscreen || SDL_GetDisplayUsableBounds(display, &room) != 0)
        return place;
    if (def->fits_display && (place.w > room.w || place.h > room.h)) {
        room.y += TITLE_BAR_HEIGHT;
        room.h -= TITLE_BAR_HEIGHT;
        place.w = SDL_min(place.w, room.w);
        place.h = SDL_min(place.h, room.h);
    }
    place.x = room.x + (room.w - place.w) / 2;
    place.y = room.y + (room.h - place.h) / 2;
    return place;
}

static bool open_window(OrrWindow *window, const OrrWindowDef *def, OrrError *error)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    uint32_t flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (def->hidden)
        flags |= SDL_WINDOW_HIDDEN;
    if (def->fullscreen)
        flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    SDL_Rect place = choose_place(window, def);
    window->sdl =
        SDL_CreateWindow(def->title ? def->title : "", place.x, place.y, place.w, place.h, flags);
    if (!window->sdl)
        return orr_fail(error, "cannot open a window with OpenGL 3.3: %s", SDL_GetError());
    if (def->min_width > 0 || def->min_height > 0) /* SDL refuses a 0 for either */
        SDL_SetWindowMinimumSize(window->sdl, SDL_max(def->min_width, 1),
                                 SDL_max(def->min_height, 1));

    window->context = SDL_GL_CreateContext(window->sdl);
    if (!window->context)
        return orr_fail(error, "OpenGL 3.3 is needed, and the graphics driver lacks it: %s",
                        SDL_GetError());
    if (epoxy_gl_version() < 33)
        return orr_fail(error, "OpenGL 3.3 is needed, and the graphics driver has only %s",
                        (const char *)glGetString(GL_VERSION));
    return true;
}

OrrWindow *orr_window_open(const OrrWindowDef *def, OrrError *error)
{
    ORR_ASSERT(def->dead_zone >= 0 && def->dead_zone < 1, "a dead zone of %g is not from 0 to 1",
               (double)def->dead_zone);
    if (!start_video(def, error))
        return NULL;
    OrrWindow *window = orr_alloc(1, sizeof *window);
    window->is_offscreen = is_offscreen();
    /* These events own memory that their reader would have to free. */
    SDL_EventState(SDL_DROPFILE, SDL_DISABLE);
    SDL_EventState(SDL_DROPTEXT, SDL_DISABLE);
    if (!open_window(window, def, error)) {
        orr_window_close(window);
        return NULL;
    }
    orr_window_set_vsync(window, def->vsync);
    orr_typing_start(window, def->types_only_in_fields);
    orr_gamepads_start(&window->gamepads, def);
    window->one_press_a_frame = def->one_press_a_frame;
    return window;
}

void orr_window_close(OrrWindow *window)
{
    if (!window)
        return;
    orr_typing_stop(window);
    orr_gamepads_stop(&window->gamepads);
    for (int i = 0; i < CURSOR_COUNT; i++)
        SDL_FreeCursor(window->cursors[i]);
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    if (window->sdl)
        SDL_DestroyWindow(window->sdl);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(window);
}

void orr_window_present(OrrWindow *window)
{
    SDL_GL_SwapWindow(window->sdl);
}

OrrWindowState orr_window_state(const OrrWindow *window)
{
    uint32_t flags = SDL_GetWindowFlags(window->sdl);
    OrrWindowState state = {.vsync = window->vsync,
                            .focused = flags & SDL_WINDOW_INPUT_FOCUS,
                            .minimised = flags & SDL_WINDOW_MINIMIZED,
                            .fullscreen = flags & SDL_WINDOW_FULLSCREEN};
    SDL_GetWindowSize(window->sdl, &state.width, &state.height);
    SDL_GL_GetDrawableSize(window->sdl, &state.width_px, &state.height_px);
    SDL_DisplayMode mode;
    int display = SDL_GetWindowDisplayIndex(window->sdl);
    if (!window->is_offscreen && display >= 0 && SDL_GetCurrentDisplayMode(display, &mode) == 0) {
        state.display = (uint32_t)display;
        state.display_width = mode.w;
        state.display_height = mode.h;
        state.refresh_hz = mode.refresh_rate > 0 ? (uint32_t)mode.refresh_rate : 0;
    }
    return state;
}

bool orr_window_set_vsync(OrrWindow *window, bool vsync)
{
    bool granted = SDL_GL_SetSwapInterval(vsync) == 0;
    if (granted)
        window->vsync = vsync;
    return granted;
}

bool orr_window_set_fullscreen(OrrWindow *window, bool fullscreen)
{
    return SDL_SetWindowFullscreen(window->sdl, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) ==
           0;
}

void orr_window_set_size(OrrWindow *window, int32_t width, int32_t height)
{
    ORR_ASSERT(width > 0 && height > 0, "a window cannot be %d by %d", width, height);
    if (SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_MAXIMIZED)
        SDL_RestoreWindow(window->sdl);
    SDL_SetWindowSize(window->sdl, width, height);
}

void orr_window_set_title(OrrWindow *window, const char *title)
{
    SDL_SetWindowTitle(window->sdl, title);
}

void orr_window_set_icon(OrrWindow *window, const OrrImage *icon)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        icon->pixels, icon->width, icon->height, 32, 4 * icon->width, SDL_PIXELFORMAT_RGBA32);
    if (surface)
        SDL_SetWindowIcon(window->sdl, surface);
    SDL_FreeSurface(surface);
}

void orr_window_set_cursor(OrrWindow *window, OrrCursor cursor)
{
    static const SDL_SystemCursor shapes[CURSOR_COUNT] = {
        SDL_SYSTEM_CURSOR_ARROW, SDL_SYSTEM_CURSOR_HAND, SDL_SYSTEM_CURSOR_IBEAM,
        SDL_SYSTEM_CURSOR_SIZEALL};
    ORR_ASSERT((uint32_t)cursor < CURSOR_COUNT, "no cursor %d", cursor);
    if (cursor == window->cursor)
        return;
    window->cursor = cursor;
    if (!window->cursors[cursor])
        window->cursors[cursor] = SDL_CreateSystemCursor(shapes[cursor]);
    if (window->cursors[cursor])
        SDL_SetCursor(window->cursors[cursor]);
}

void orr_window_show_cursor(OrrWindow *window, bool shown)
{
    (void)window;
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

bool orr_window_set_relative_mouse(OrrWindow *window, bool relative)
{
    if (relative == window->relative_mouse)
        return true;
    if (SDL_SetRelativeMouseMode(relative ? SDL_TRUE : SDL_FALSE) != 0)
        return false;
    window->relative_mouse = relative;
    window->mouse_seen = false;
    return true;
}

OrrKey orr_window_key_at(const OrrWindow *window, OrrScancode scancode)
{
    (void)window;
    ORR_ASSERT((unsigned)scancode < ORR_SCANCODE_COUNT, "there is no scancode %d", (int)scancode);
    SDL_Scancode place = (SDL_Scancode)scancode;
    return orr_key_from_sdl((SDL_Keysym){.scancode = place, .sym = SDL_GetKeyFromScancode(place)});
}

void orr_window_clipboard(OrrWindow *window, char *buffer, size_t size)
{
    (void)window;
    char *text = SDL_GetClipboardText();
    orr_text_copy(buffer, size, text ? text : "");
    SDL_free(text);
}

void orr_window_set_clipboard(OrrWindow *window, const char *text)
{
    (void)window;
    SDL_SetClipboardText(text);
}
