/* What the files of orrery-monkey share. Main thread only. */
#pragma once

#include "game/app/app.h"

#include <SDL.h>

/* Declares the function that the linker calls in place of `name`, and the one that it replaces. */
#define WRAPPED(name) __typeof__(name) __real_##name, __wrap_##name

enum { GESTURE_EVENT_LIMIT = 96 };

/* One action. An event of the type SDL_FIRSTEVENT ends a frame. */
typedef struct {
    SDL_Event events[GESTURE_EVENT_LIMIT];
    uint32_t count, sent;
    char description[320];
} MonkeyGesture;

/* gestures.c. The choice depends only on `seed`, on what is in sight, and on earlier choices. */
void gesture_choose(MonkeyGesture *gesture, Client *client, uint64_t seed);
/* Puts its next frame's events in SDL's queue. */
void gesture_send_frame(MonkeyGesture *gesture);

/* lockstep.c. Until it is turned on, the game's thread keeps its own pace. */
void lockstep_turn_on(void);
/* Once a year: whether all the work that the last frame began is over, and has been heard of. */
bool lockstep_is_settled(App *app);
/* After a frame. With `ticks`, a clock that is running moves by one tick. */
void lockstep_end_frame(const Client *client, bool ticks);
