/* Stops, notifications and refusals. Main thread only. */
#pragma once

#include "game/client/screen.h"

enum { NOTICE_LIMIT = 12, TOLD_LIMIT = 3 };

/* A stop, a notification or a refusal. It is worded when drawn, once the snapshot has caught up. */
typedef struct {
    bool is_stop, is_event;
    Event event;
    char text[256]; /* unless it is an event */
    OrrTone tone;
    uint32_t number; /* of the booking that ends it, unless it is a stop */
    double posted_s;
    uint64_t posted_in_frame;
    const ScreenDef *heard_on; /* a stop shows there and on the map, and covers no other screen */
} Notice;

void notices_hear(Client *client, const Event *event);
void notices_drop_stops(Client *client);
void notices_clear(Client *client);
const char *notice_words(Screen *screen, const Notice *notice);
/* Stacks them up from the bottom of `area`. */
void notices_draw(Screen *screen, OrrRect area, bool with_notifications);

/* As screen_notify, but it waits for a frame in which it can be seen. */
void shell_tell(Client *client, OrrTone tone, const char *text);
