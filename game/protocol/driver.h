/* Mass drivers, and the ore that they have thrown. Only their owner sees either. Any thread. */
#pragma once

#include "game/protocol/place.h"

typedef struct {
    bool is_open; /* else none opens before `depart`, when the search goes on */
    OrrTime depart, arrive;
    double launch_km_s;
} Launch;

/* Where the drivers of one colony throw. A colony has none until they are first aimed. */
typedef struct {
    EmpireId owner;
    SystemId system;
    BodyId body;
    BodyId to;      /* NO_BODY while they hold */
    bool automatic; /* the freight governor may aim them elsewhere */
    OrrTime reloaded;
    Launch next;
    Reason stall; /* why the last launch was missed */
    int64_t thrown_t;
} Driver;

/* Its arc follows from the two bodies and the two dates. */
typedef struct {
    EmpireId owner;
    SystemId system;
    BodyId from, to;
    OrrTime depart, arrive;
    int64_t *cargo; /* by Good */
    uint32_t good_count;
} Packet;
