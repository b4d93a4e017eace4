/* One frame's keyboard, mouse and gamepads, as a plain value that a test can write by hand. A key
 * that goes down and up within one frame is both pressed and released in it, though no longer down.
 * Any thread. */
#pragma once

#include <orrery/geometry.h>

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

/* A place on the keyboard, named for what a US keyboard has there: W, A, S and D make the same
 * shape on every layout. The values are USB's usage ids, and those with no name here work too. */
typedef enum {
    ORR_SCANCODE_NONE = 0,
    ORR_SCANCODE_A = 4,
    ORR_SCANCODE_B,
    ORR_SCANCODE_C,
    ORR_SCANCODE_D,
    ORR_SCANCODE_E,
    ORR_SCANCODE_F,
    ORR_SCANCODE_G,
    ORR_SCANCODE_H,
    ORR_SCANCODE_I,
    ORR_SCANCODE_J,
    ORR_SCANCODE_K,
    ORR_SCANCODE_L,
    ORR_SCANCODE_M,
    ORR_SCANCODE_N,
    ORR_SCANCODE_O,
    ORR_SCANCODE_P,
    ORR_SCANCODE_Q,
    ORR_SCANCODE_R,
    ORR_SCANCODE_S,
    ORR_SCANCODE_T,
    ORR_SCANCODE_U,
    ORR_SCANCODE_V,
    ORR_SCANCODE_W,
    ORR_SCANCODE_X,
    ORR_SCANCODE_Y,
    ORR_SCANCODE_Z,
    ORR_SCANCODE_1,
    ORR_SCANCODE_2,
    ORR_SCANCODE_3,
    ORR_SCANCODE_4,
    ORR_SCANCODE_5,
    ORR_SCANCODE_6,
    ORR_SCANCODE_7,
    ORR_SCANCODE_8,
    ORR_SCANCODE_9,
    ORR_SCANCODE_0,
    ORR_SCANCODE_ENTER,
    ORR_SCANCODE_ESCAPE,
    ORR_SCANCODE_BACKSPACE,
    ORR_SCANCODE_TAB,
    ORR_SCANCODE_SPACE,
    ORR_SCANCODE_MINUS,
    ORR_SCANCODE_EQUALS,
    ORR_SCANCODE_LEFT_BRACKET,
    ORR_SCANCODE_RIGHT_BRACKET,
    ORR_SCANCODE_BACKSLASH,
    ORR_SCANCODE_SEMICOLON = 51,
    ORR_SCANCODE_APOSTROPHE,
    ORR_SCANCODE_GRAVE,
    ORR_SCANCODE_COMMA,
    ORR_SCANCODE_PERIOD,
    ORR_SCANCODE_SLASH,
    ORR_SCANCODE_CAPS_LOCK,
    ORR_SCANCODE_F1,
    ORR_SCANCODE_F2,
    ORR_SCANCODE_F3,
    ORR_SCANCODE_F4,
    ORR_SCANCODE_F5,
    ORR_SCANCODE_F6,
    ORR_SCANCODE_F7,
    ORR_SCANCODE_F8,
    ORR_SCANCODE_F9,
    ORR_SCANCODE_F10,
    ORR_SCANCODE_F11,
    ORR_SCANCODE_F12,
    ORR_SCANCODE_PRINT_SCREEN,
    ORR_SCANCODE_SCROLL_LOCK,
    ORR_SCANCODE_PAUSE,
    ORR_SCANCODE_INSERT,
    ORR_SCANCODE_HOME,
    ORR_SCANCODE_PAGE_UP,
    ORR_SCANCODE_DELETE,
    ORR_SCANCODE_END,
    ORR_SCANCODE_PAGE_DOWN,
    ORR_SCANCODE_RIGHT,
    ORR_SCANCODE_LEFT,
    ORR_SCANCODE_DOWN,
    ORR_SCANCODE_UP,
    ORR_SCANCODE_NUM_LOCK,
    ORR_SCANCODE_KEYPAD_DIVIDE,
    ORR_SCANCODE_KEYPAD_MULTIPLY,
    ORR_SCANCODE_KEYPAD_MINUS,
    ORR_SCANCODE_KEYPAD_PLUS,
    ORR_SCANCODE_KEYPAD_ENTER,
    ORR_SCANCODE_KEYPAD_1,
    ORR_SCANCODE_KEYPAD_2,
    ORR_SCANCODE_KEYPAD_3,
    ORR_SCANCODE_KEYPAD_4,
    ORR_SCANCODE_KEYPAD_5,
    ORR_SCANCODE_KEYPAD_6,
    ORR_SCANCODE_KEYPAD_7,
    ORR_SCANCODE_KEYPAD_8,
    ORR_SCANCODE_KEYPAD_9,
    ORR_SCANCODE_KEYPAD_0,
    ORR_SCANCODE_KEYPAD_PERIOD,
    ORR_SCANCODE_LEFT_CONTROL = 224,
    ORR_SCANCODE_LEFT_SHIFT,
    ORR_SCANCODE_LEFT_ALT,
    ORR_SCANCODE_LEFT_SYSTEM,
    ORR_SCANCODE_RIGHT_CONTROL,
    ORR_SCANCODE_RIGHT_SHIFT,
    ORR_SCANCODE_RIGHT_ALT,
    ORR_SCANCODE_RIGHT_SYSTEM,
    ORR_SCANCODE_COUNT
} OrrScancode;

typedef enum { ORR_MOUSE_LEFT, ORR_MOUSE_RIGHT, ORR_MOUSE_MIDDLE, ORR_MOUSE_COUNT } OrrMouseButton;

typedef struct {
    bool down;              /* now */
    bool pressed, released; /* during this frame */
    bool repeated;          /* pressed, or held long enough to repeat; keys only */
} OrrButton;

/* Laid out as on an Xbox pad, whatever is printed on it: A is the lowest of the four buttons. The
 * triggers and each way of each stick are buttons too, which go down at half of their travel. */
typedef enum {
    ORR_PAD_A,
    ORR_PAD_B,
    ORR_PAD_X,
    ORR_PAD_Y,
    ORR_PAD_BACK,
    ORR_PAD_GUIDE,
    ORR_PAD_START,
    ORR_PAD_LEFT_STICK, /* pushed in */
    ORR_PAD_RIGHT_STICK,
    ORR_PAD_LEFT_SHOULDER,
    ORR_PAD_RIGHT_SHOULDER,
    ORR_PAD_UP,
    ORR_PAD_DOWN,
    ORR_PAD_LEFT,
    ORR_PAD_RIGHT,
    ORR_PAD_LEFT_TRIGGER,
    ORR_PAD_RIGHT_TRIGGER,
    ORR_PAD_LEFT_STICK_UP,
    ORR_PAD_LEFT_STICK_DOWN,
    ORR_PAD_LEFT_STICK_LEFT,
    ORR_PAD_LEFT_STICK_RIGHT,
    ORR_PAD_RIGHT_STICK_UP,
    ORR_PAD_RIGHT_STICK_DOWN,
    ORR_PAD_RIGHT_STICK_LEFT,
    ORR_PAD_RIGHT_STICK_RIGHT,
    ORR_PAD_BUTTON_COUNT
} OrrPadButton;

enum { ORR_GAMEPAD_COUNT = 4 };

/* A pad keeps its place until it is unplugged, which releases its buttons and centres its sticks.
 * One that comes back gets the place that its model last had, if that is free. */
typedef struct {
    OrrButton connected; /* pressed in the frame that it arrives, and released as it goes */
    OrrButton buttons[ORR_PAD_BUTTON_COUNT];
    OrrVec2 left_stick, right_stick;   /* at most 1 long, with y down; zero in the dead zone */
    float left_trigger, right_trigger; /* 0 to 1 */
    char name[64];
} OrrGamepad;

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

    /* The printable ASCII character that this frame's last press typed, as a key; else
     * ORR_KEY_NONE. On a German layout, Shift and the key '7' type '/'. A shortcut with Ctrl or Alt
     * types nothing.
     */
    OrrKey typed;
    /* What an input method is putting together, and has not yet typed. It lasts between frames. */
    char composing[2 * ORR_INPUT_TEXT_SIZE];

    OrrButton scancodes[ORR_SCANCODE_COUNT];
    OrrGamepad gamepads[ORR_GAMEPAD_COUNT];
} OrrInput;

/* "A", "+", "Space", "Page Up", "F3": for showing a key and for settings files. "" if none. */
const char *orr_key_name(OrrKey key);
/* In any letter case. ORR_KEY_NONE if no key has that name. */
OrrKey orr_key_from_name(const char *name);

ORR_END_DECLS
