/* One frame's keyboard and mouse, as a plain value that a test can write by hand. A key that goes
 * down and up within one frame is both pressed and released in it, though no longer down. Any
 * thread. */
#pragma once

#include <orrery/base.h>

ORR_BEGIN_DECLS

/* A key is named for what the layout prints on it. One that types a printable ASCII character is
 * that character, in lower case: 'a', '1', '+'. The keypad gives the same keys as the main block.
 * One with any other letter on it is the key that a US keyboard has in its place. */
typedef enum {
    ORR_KEY_NONE = 0,
    ORR_KEY_SPACE = ' ',
    ORR_KEY_ESCAPE = 128,
    ORR_KEY_ENTER,
    ORR_KEY_TAB,
    ORR_KEY_BACKSPACE,
    ORR_KEY_DELETE,
    ORR_KEY_INSERT,
    ORR_KEY_LEFT,
    ORR_KEY_RIGHT,
    ORR_KEY_UP,
    ORR_KEY_DOWN,
    ORR_KEY_HOME,
    ORR_KEY_END,
    ORR_KEY_PAGE_UP,
    ORR_KEY_PAGE_DOWN,
    ORR_KEY_SHIFT,
    ORR_KEY_CONTROL,
    ORR_KEY_ALT,
    ORR_KEY_F1,
    ORR_KEY_F2,
    ORR_KEY_F3,
    ORR_KEY_F4,
    ORR_KEY_F5,
    ORR_KEY_F6,
    ORR_KEY_F7,
    ORR_KEY_F8,
    ORR_KEY_F9,
    ORR_KEY_F10,
    ORR_KEY_F11,
    ORR_KEY_F12,
    ORR_KEY_COUNT
} OrrKey;

typedef enum { ORR_MOUSE_LEFT, ORR_MOUSE_RIGHT, ORR_MOUSE_MIDDLE, ORR_MOUSE_COUNT } OrrMouseButton;

typedef struct {
    bool down;              /* now */
    bool pressed, released; /* during this frame */
    bool repeated;          /* pressed, or held long enough to repeat; keys only */
} OrrButton;

enum { ORR_INPUT_TEXT_SIZE = 64 };

typedef struct {
    /* In pixels of the drawable, from its top left. In a frame with a press, where that was. */
    float mouse_x, mouse_y;
    float mouse_dx, mouse_dy; /* since the last frame */
    float wheel_x, wheel_y;   /* notches, with fractions; positive is right, and away from you */
    OrrButton mouse[ORR_MOUSE_COUNT];
    uint32_t clicks; /* of this frame's press: 2 for a double click */

    OrrButton keys[ORR_KEY_COUNT];
    bool shift, control, alt;       /* held now, or at this frame's press */
    char text[ORR_INPUT_TEXT_SIZE]; /* UTF-8 typed in this frame */

    bool quit;   /* the user asked to close the window */
    bool active; /* anything happened, a resize or an exposure included */

    /* The printable ASCII character that this frame's press typed, as a key; else ORR_KEY_NONE. On
     * a German layout, Shift and the key '7' type '/'. A shortcut with Ctrl or Alt types nothing.
     */
    OrrKey typed;
    /* What an input method is putting together, and has not yet typed. It lasts between frames. */
    char composing[2 * ORR_INPUT_TEXT_SIZE];
} OrrInput;

/* "A", "+", "Space", "Page Up", "F3": for showing a key and for settings files. "" if none. */
const char *orr_key_name(OrrKey key);
/* In any letter case. ORR_KEY_NONE if no key has that name. */
OrrKey orr_key_from_name(const char *name);

ORR_END_DECLS
