/* A snapshot put together by hand: a row of systems, each linked to the next, with the capital in
 * the first. Add the things of each system before those of the next. */
#pragma once

#include "game/ai/ai.h"
#include "game/content/content.h"

enum { SCENE_SYSTEMS = 6, SCENE_ROOM = 16, RIVAL = 1 };

typedef struct {
    Content *content;
    Atlas *atlas;
    Rules rules; /* a copy, which a test may change */
    Snapshot snapshot;
    SystemView systems[SCENE_SYSTEMS];
    Chart charts[SCENE_SYSTEMS];
    Standing standings[2];
    Site sites[SCENE_ROOM];
    Colony colonies[SCENE_ROOM];
    Fleet fleets[SCENE_ROOM];
    Contact contacts[SCENE_ROOM];
    Design designs[SCENE_ROOM];
    OrrArena arena, room; /* for advice, and for the vectors of the things above */
} Scene;

/* Thirty years into a campaign, with the first `known` systems visited and nothing left to survey
 * in them. Point 0 of each leads back, and point 1 onward. */
Scene *scene_create(uint32_t known, bool run_by_ai);
void scene_destroy(Scene *scene);

/* The solid bodies of a system, counted from 0. */
Place scene_body(const Scene *scene, SystemId system, uint32_t nth);

/* With plenty of one mineral, easily mined. */
Site *scene_site(Scene *scene, Place place, Good mineral);
Colony *scene_colony(Scene *scene, Place place);
Fleet *scene_fleet(Scene *scene, const char *preset, uint32_t ships, Place place);
Contact *scene_contact(Scene *scene, Place place, int64_t strength);

/* Sets where we stand with the rival, and the strength of all its ships. */
void scene_rival(Scene *scene, Relation relation, int64_t strength);

const Snapshot *scene_snapshot(Scene *scene);
AdviceList scene_advise(Scene *scene, Area area);

/* The first command of that kind, or NULL. */
const Command *find_command(AdviceList advice, CommandKind kind);
/* The last order of the first command that gives orders, or NULL. */
const Order *find_order(AdviceList advice);

static inline Place place_of(const Colony *colony)
{
    return place_at(PLACE_BODY, colony->system, colony->body);
}
