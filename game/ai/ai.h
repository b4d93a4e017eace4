/* Rivals and governors. They see a snapshot and answer with commands, as the player does, and can
 * reach nothing else. They keep no memory: the same snapshot gives the same advice, bit for bit.
 * Any thread. */
#pragma once

#include "game/protocol/snapshot.h"
#include "game/rules/places.h"

/* The sim asks at each multiple of this. */
#define AI_TURN (5 * ORR_DAY)

#define AREA_BIT(area) (1u << (area))
#define ALL_AREAS (AREA_BIT(AREA_COUNT) - 1)

typedef struct {
    Advice *items; /* to be carried out in this order */
    uint32_t count;
} AdviceList;

/* What it would do now in `areas`. With `at_once` false it may leave slow matters to a later turn,
 * going by the date. Results live in `arena`. */
AdviceList ai_advise(const Snapshot *snapshot, uint32_t areas, bool at_once, OrrArena *arena);

/* How much ai_advise, not at once, would go over on this date. With none, the caller can save
 * making the snapshot. */
typedef enum { BUSINESS_NONE, BUSINESS_IDLE_SHIPS, BUSINESS_PLANS } Business;
Business ai_business(const Rules *rules, const Empire *empire, OrrTime date);

Maps ai_maps(const Snapshot *snapshot, OrrArena *arena);
