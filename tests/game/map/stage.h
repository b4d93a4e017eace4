/* A hidden window with the base game's map in it, and a snapshot that a test fills by hand. */
#pragma once

#include "game/map/map.h"

enum { STAGE_FLEET_LIMIT = 8, RIVAL = 1 };

typedef struct {
    OrrWindow *window;
    OrrGfx *gfx;
    Content *content;
    Atlas *atlas;
    Map *map;
    MapFrame frame;
    float scale;
    OrrImage picture; /* of the last stage_draw */

    Snapshot snapshot;
    SystemView views[2];
    Stand stands[2];
    Standing standings[2];
    Fleet fleets[STAGE_FLEET_LIMIT];
    Contact contacts[STAGE_FLEET_LIMIT];
    Battle battle;
} Stage;

typedef struct {
    int32_t width, height; /* 0 for 640 by 360 */
    const char *mod;
    OrrThreads *threads;
} StageDef;

/* It starts on 1 January 2050, with Sol and the next system known and empty. */
Stage *stage_open(StageDef def);
void stage_close(Stage *stage);

void stage_draw(Stage *stage);
/* Goes straight there, and draws. */
void stage_look_at(Stage *stage, Place place, double view_au);

Place stage_body(const Stage *stage, const char *id);
OrrVec3 stage_position(const Stage *stage, const char *id);
/* One ship in Sol. */
Fleet *stage_add_fleet(Stage *stage, const char *name, Role role, Trajectory trajectory);
Contact *stage_add_contact(Stage *stage, Trajectory trajectory);
/* A leg that is half flown. */
Trajectory stage_leg(const Stage *stage, OrrVec3 from, OrrVec3 to);

OrrColour stage_pixel(const Stage *stage, float x, float y);
/* The mean of red, green and blue over a square that reaches this far from its centre. */
double stage_brightness(const Stage *stage, OrrVec2 centre, int32_t reach);
