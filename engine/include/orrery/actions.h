/* Actions: what the player means, bound to any keys, places on the keyboard, mouse buttons and
 * gamepad controls. An action is a plain value, and reading one changes nothing. Any thread.
 *
 *     OrrAction jump = orr_action("key:space scan:w mouse:left pad:a");
 *     if (orr_action_button(input, &jump).pressed)
 *         leap();
 *
 * As text, an action is controls with spaces between, in any letter case:
 * - `key:` and a name from orr_key_name, with `_` for a space: `key:z`, `key:page_up`.
 * - `scan:` and the end of an OrrScancode's name: `scan:w`, `scan:left_shift`.
 * - `mouse:left`, `mouse:right` or `mouse:middle`.
 * - `pad:` and the end of an OrrPadButton's name, for any pad: `pad:a`, `pad:left_stick_up`.
 *   `pad1:` to `pad4:` mean one pad alone. */
#pragma once

#include <orrery/input.h>

ORR_BEGIN_DECLS

typedef enum {
    ORR_CONTROL_NONE,
    ORR_CONTROL_KEY,
    ORR_CONTROL_SCANCODE,
    ORR_CONTROL_MOUSE,
    ORR_CONTROL_PAD
} OrrControlKind;

/* One thing that can be pressed. Zero is none. */
typedef struct {
    OrrControlKind kind;
    uint32_t code;   /* an OrrKey, an OrrScancode, an OrrMouseButton or an OrrPadButton */
    uint32_t player; /* for a pad: 1 is the input's first, and 0 is any */
} OrrControl;

enum { ORR_ACTION_CONTROLS = 8, ORR_ACTION_TEXT_SIZE = 256 };

/* Zero is bound to nothing. Change its controls whenever you like. */
typedef struct {
    OrrControl controls[ORR_ACTION_CONTROLS];
} OrrAction;

/* From text in your program, so a mistake in it aborts. */
OrrAction orr_action(const char *text);
/* From text that a player wrote. After a failure `*action` is as it was. */
ORR_NODISCARD bool orr_action_parse(const char *text, OrrAction *action, OrrError *error);
/* As text that orr_action_parse reads back. ORR_ACTION_TEXT_SIZE holds any. Gives `buffer`. */
char *orr_action_format(const OrrAction *action, char *buffer, size_t size);

/* All of its controls as one button: while any is held, another neither presses nor releases it. */
OrrButton orr_action_button(const OrrInput *input, const OrrAction *action);
/* From 0 to 1: the furthest that any of its controls is pushed. */
float orr_action_value(const OrrInput *input, const OrrAction *action);

/* Four actions that steer. */
typedef struct {
    OrrAction left, right, up, down;
} OrrSteering;

/* The usual bindings. Player 1 has the keys in the places of W, A, S and D, and player 2 the
 * arrows; each of players 1 to 4 has the cross and the left stick of that pad. 0 has them all. */
OrrSteering orr_steering(uint32_t player);
/* At most 1 long, so that a diagonal is no faster, and with y down. */
OrrVec2 orr_steering_direction(const OrrInput *input, const OrrSteering *steering);

/* What was pressed in this frame, for "press a key to bind it"; zero if nothing was. A key is given
 * by its scancode. */
OrrControl orr_control_pressed(const OrrInput *input);

ORR_END_DECLS
