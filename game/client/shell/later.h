/* The bookings and deferred systems of the client. Main thread only. */
#pragma once

#include "game/client/later.h"
#include "game/client/screen.h"

#include <orrery/schedule.h>

enum { DELAY_LIMIT = 24, DEFERRED_LIMIT = 16 };

typedef struct {
    Delay delay; /* with no name, the place is free */
    OrrBooking booking;
    Client *client;
} BookedDelay;

typedef struct {
    const char *name;
    bool (*resume)(void *context); /* NULL unless this frame has asked for it */
    void *context;
    bool is_unfinished; /* when the last frame's time ran out */
    uint64_t slices;
    int64_t total_ns;
} Deferred;

typedef struct {
    BookedDelay delays[DELAY_LIMIT];
    OrrSchedule *schedule; /* NULL until something is deferred */
    Deferred deferred[DEFERRED_LIMIT];
    uint32_t deferred_count;
} Later;

/* Before each frame, and before what the work points to is freed. */
void later_forget_work(Client *client);
void later_release(Client *client);
