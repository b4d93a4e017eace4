/* Plays `orrery` as a person does: in a real window, on an X server of its own, with real mouse and
 * key events from xdotool. It sees the game through the file that --state writes, and asks about it
 * in jq's language, where these are defined too:
 *
 *     widget("time/run")   the widget with that id        shows("Mars")   some text in sight has it
 *     fleet("survey")      the first fleet of that role
 *
 * Every step waits until the game has taken it in, and fails the test if it never does. A failure
 * leaves state.json and game.log in the test's folder. Formats are printf's. */
#pragma once

#include "support/test.h"

#include <sys/types.h>

#define PLAYER_PRINTF __attribute__((format(printf, 1, 2)))

/* Starts the game at 1280 by 720. Unless the test has written user/settings.json, the opening has
 * been seen, and it draws 30 frames a second at low quality. Skips the test, and gives false,
 * without Xvfb or xdotool. */
bool player_start(const char *flags);
/* The same for a build of the game, by its path, at the benchmark's pace and quality. */
bool player_start_program(const char *program, const char *flags);

/* Each is optional. */
typedef struct {
    const char *program;
    const char *screen; /* "1024x600"; the game then chooses its own size */
    const char *layout; /* for setxkbmap */
} PlayerDesk;

/* It first ends any game that was started before. */
bool player_start_at(PlayerDesk desk, const char *flags);
pid_t player_pid(void);
/* Waits for the game to end, and gives its exit status. */
int player_wait_for_exit(void);

PLAYER_PRINTF void player_wait(const char *condition, ...);
/* These two look at once. The text, a string without its quotes, is valid until the next call. */
PLAYER_PRINTF bool player_sees(const char *condition, ...);
PLAYER_PRINTF const char *player_read(const char *expression, ...);
#define player_assert(...) ck_assert_msg(player_sees(__VA_ARGS__), "not so: %s", #__VA_ARGS__)

/* Each aims the mouse: at a widget, scrolling to it if need be; at a place on the map, by its
 * name; or at a pixel. */
PLAYER_PRINTF void player_point(const char *id, ...);
void player_point_on_map(const char *name);
void player_point_at(int x, int y);

enum { PLAYER_LEFT = 1, PLAYER_RIGHT = 3 };

/* Presses and releases a button where the mouse is, holding `modifier` ("shift") unless NULL. */
void player_press(int button, const char *modifier);
/* The two halves of a drag. */
void player_hold(int button);
void player_let_go(int button);
/* Points at a widget, once it is enabled, and presses the left button. */
PLAYER_PRINTF void player_click(const char *id, ...);
/* Away from the player if positive. */
void player_wheel(int notches);
/* By its X name: "space", "Escape", "F3". */
void player_key(const char *key);
/* Small letters, figures and spaces. */
void player_type(const char *text);

/* Presses Space, and again after any other stop, until the clock stops for that kind of event. */
void player_run_until(const char *event_kind);
/* Fails if any text in sight is cut short. */
void player_assert_nothing_clipped(void);
