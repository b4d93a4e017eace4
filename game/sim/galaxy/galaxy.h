/* The layout of a campaign: where the jump points are and where they lead, the homes, the gates,
 * and what lies under each body. It is made from the seed or read from a save, and then changes
 * only while one thread has every system, so any may read it. Empires learn it piece by piece. */
#pragma once

#include "game/protocol/command.h"
#include "game/protocol/event.h"
#include "game/protocol/snapshot.h"
#include "game/rules/places.h"

typedef struct {
    PointKind kind;
    OrrVec3 position;
    SystemId leads_to;
    uint8_t arrival; /* the point at the far end */
} TruePoint;

typedef struct {
    TruePoint points[POINT_LIMIT];
    uint32_t point_count;
    uint32_t jumps_from_home; /* the nearest one */
    const BodyId *listed;     /* the bodies that a survey of the whole system visits */
    uint32_t listed_count;
} Layout;

typedef struct {
    const Rules *rules;
    const Atlas *atlas;
    uint64_t seed;
    Layout *layouts;
    Place homes[EMPIRE_LIMIT];
    Gate gates[GATE_LIMIT];
    uint32_t gate_count;
} GalaxyLayout;

/* The random streams of the seed that are not the pulse's or the atlas's. */
enum { STREAM_GALAXY = 0x6A1A0000, STREAM_EMPIRES, STREAM_WHIMS, STREAM_GROUND, STREAM_FEATURES };

/* The result's arrays live in `arena`. `scenario` may be NULL. */
void galaxy_lay_out(GalaxyLayout *galaxy, const Rules *rules, const Atlas *atlas,
                    const GameSetup *setup, const ScenarioDef *scenario, OrrArena *arena);

/* Only what the snapshot shows. A point that is not surveyed is empty, and a jump point that nobody
 * has been through leads to its own system. */
void galaxy_lay_out_as_known(GalaxyLayout *galaxy, const Snapshot *snapshot, OrrArena *arena);

/* Where a body is that the scenario names by its place among the data's. */
Place galaxy_find_body(const GalaxyLayout *galaxy, int32_t record);

bool galaxy_lists(const GalaxyLayout *galaxy, SystemId system, BodyId body);
