/* A window with an OpenGL 3.3 core context, and its input. One window at a time. Main thread only,
 * unless said. */
#pragma once

#include <orrery/image.h>
#include <orrery/input.h>

ORR_BEGIN_DECLS

typedef struct OrrWindow OrrWindow;

typedef struct {
    const char *title;
    int32_t width, height;         /* in the desktop's units; 0 for 1280 by 720 */
    int32_t min_width, min_height; /* 0 for no limit */
    bool fullscreen, vsync;
    bool hidden; /* never shown, so it needs no display: for tests and for rendering to files */
    uint32_t display;  /* as OrrWindowState gave it; the first, if there is no such display */
    bool fits_display; /* it opens smaller than asked if the display has no room for it */
    /* An input method is kept off but for orr_window_set_typing, so that it swallows no keys.
     * Characters beyond ASCII may then be missing from the input's text. */
    bool types_only_in_fields;
    /* For a program that is all shortcuts and forms, where order matters more than delay: keys that
     * are pressed together come a frame apart, as they always do while text is being typed. */
    bool one_press_a_frame;
    bool without_gamepads; /* they are not looked for, so a wait never has to wake to poll them */
    float dead_zone;       /* the share of a stick's travel that is ignored; 0 for 0.2 */
} OrrWindowDef;

/* Fails with one line if there is no display (unless SDL_VIDEODRIVER asks for the offscreen
 * driver), or if its OpenGL is older than 3.3. */
ORR_NODISCARD OrrWindow *orr_window_open(const OrrWindowDef *def, OrrError *error);
void orr_window_close(OrrWindow *window);

/* Gathers what has happened since the last call. Call it as often as you like within a frame. */
void orr_window_pump(OrrWindow *window);

/* Pumps, and gives all input since the last call: call it once a frame. Keys that are pressed
 * together arrive together. A press that follows a whole keystroke or a click waits for the next
 * frame, so none is lost and their order is kept. Losing the focus releases every key and mouse
 * button. The result is valid until the next call. */
const OrrInput *orr_window_input(OrrWindow *window);

/* Sleeps until there is input, orr_window_wake is called or the time is up. False if it was up. */
bool orr_window_wait(OrrWindow *window, uint32_t timeout_ms);
/* Any thread, while the window is open. */
void orr_window_wake(OrrWindow *window);

/* Shows what was drawn. Even with vsync granted it may not block, so do not pace by it alone. */
void orr_window_present(OrrWindow *window);

typedef struct {
    int32_t width, height;                 /* in the desktop's units */
    int32_t width_px, height_px;           /* of the drawable, which can be larger */
    int32_t display_width, display_height; /* in the desktop's units; 0 without a display */
    uint32_t refresh_hz;                   /* 0 if the display does not say */
    bool vsync;                            /* asked for and granted */
    bool focused, minimised, fullscreen;
    uint32_t display; /* the one that it is on, from 0 */
} OrrWindowState;

OrrWindowState orr_window_state(const OrrWindow *window);

/* These two give false if the driver refuses. */
bool orr_window_set_vsync(OrrWindow *window, bool vsync);
bool orr_window_set_fullscreen(OrrWindow *window, bool fullscreen);
/* In the desktop's units, for when it is not full screen. The desktop may choose otherwise. */
void orr_window_set_size(OrrWindow *window, int32_t width, int32_t height);
/* UTF-8, which is copied. */
void orr_window_set_title(OrrWindow *window, const char *title);
/* The pixels are copied. To match the window to a desktop entry, use its class, which is the name
 * of the program's file. */
void orr_window_set_icon(OrrWindow *window, const OrrImage *icon);

typedef enum { ORR_CURSOR_ARROW, ORR_CURSOR_HAND, ORR_CURSOR_TEXT, ORR_CURSOR_MOVE } OrrCursor;

void orr_window_set_cursor(OrrWindow *window, OrrCursor cursor);

/* Hides the pointer and holds it in the window: `mouse_dx` and `mouse_dy` then have no edge to stop
 * at, and the position stays as it was. False if the desktop cannot do that. */
bool orr_window_set_relative_mouse(OrrWindow *window, bool relative);
/* Whether the pointer is drawn over the window, as it is at first. */
void orr_window_show_cursor(OrrWindow *window, bool shown);

/* Runs a pad's heavy and light motors, each from 0 to 1, in place of any earlier rumble. `gamepad`
 * is its index in the input. False, and no error, if it is not connected or has no motors. */
bool orr_window_rumble(OrrWindow *window, uint32_t gamepad, float heavy, float light,
                       float duration_s);

/* The key that the present layout has in that place, for showing a binding. */
OrrKey orr_window_key_at(const OrrWindow *window, OrrScancode scancode);

/* In pixels of the drawable. */
typedef struct {
    int32_t x, y, height;
} OrrCaret;

/* Says where text is being typed, so that an input method can show its choices there; or, with
 * NULL, that none is. An interface from <orrery/ui.h> does this for its own fields. */
void orr_window_set_typing(OrrWindow *window, const OrrCaret *caret);

/* As much of the clipboard's text as fits. */
void orr_window_clipboard(OrrWindow *window, char *buffer, size_t size);
void orr_window_set_clipboard(OrrWindow *window, const char *text);

/* Opens a folder in the desktop's file manager, and does not wait for that to close. */
ORR_NODISCARD bool orr_window_show_folder(const char *path, OrrError *error);

ORR_END_DECLS
