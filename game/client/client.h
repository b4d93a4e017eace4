/* The map and the screens. It reads snapshots and events, and answers through a Link: it never sees
 * the sim. Main thread only. */
#pragma once

#include "game/content/content.h"
#include "game/protocol/link.h"

typedef struct Client Client;

/* A campaign has loaded. Its atlas is borrowed until the next call, or until the client's end. */
void client_begin_game(Client *client, const Atlas *atlas);

/* The snapshot is borrowed until the next call. */
void client_show(Client *client, const Snapshot *snapshot, ClockState clock);

/* A line for the log, or a refusal. */
void client_hear(Client *client, const Event *event);

/* A system's clock, or with NO_SYSTEM the global one, has moved. */
void client_date_changed(Client *client, SystemId system, OrrTime date);
