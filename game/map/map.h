/* The system map: one star system, drawn from the atlas and a snapshot, with its camera. It knows
 * places, and nothing of orders or panels. Lengths on the screen are canvas units. Main thread
 * only.
 *
 * Each frame: map_steer, then map_draw before anything else is drawn. Picking and projecting answer
 * for the picture that was last drawn, which is the one that the player is looking at. */
#pragma once

#include "game/content/content.h"
#include "game/protocol/snapshot.h"
#include "game/rules/places.h"

#include <orrery/gfx.h>
#include <orrery/threads.h>

typedef struct Map Map;

/* Low draws about a third of each generated belt. High bakes surfaces twice as fine. */
typedef enum {
    MAP_QUALITY_LOW,
    MAP_QUALITY_MEDIUM,
    MAP_QUALITY_HIGH,
    MAP_QUALITY_COUNT
} MapQuality;

/* All borrowed until the map is destroyed. */
typedef struct {
    OrrGfx *gfx;
    const Content *content;
    OrrThreads *threads; /* for surfaces and large belts; NULL to do all of the work at once */
    OrrFont font, strong_font;
    OrrColour accent; /* of selection and orders; zero for a default */
} MapDef;

/* A shader or a texture that cannot be loaded is logged, and drawn as a placeholder. */
Map *map_create(const MapDef *def);
/* Call it before the thread manager shuts down. */
void map_destroy(Map *map);

/* Fails, naming the file, if a shader of a mod would be a placeholder. */
ORR_NODISCARD bool map_check_shaders(OrrGfx *gfx, const Content *content, OrrError *error);

/* Borrows the atlas until the next call, and shows Sol. With NULL the map draws only the sky. */
void map_set_atlas(Map *map, const Atlas *atlas);

/* It starts at MAP_QUALITY_MEDIUM. */
void map_set_quality(Map *map, MapQuality quality);

/* Hands a finished surface to the GPU, and starts the next. Call it on Earth's crossing. */
void map_upload(Map *map);

/* True, once, after a texture that a body names could not be read. */
bool map_take_fault(Map *map, OrrError *fault);
/* Bakes every surface that has been seen at its full size before it returns, for a screenshot. */
void map_finish_surfaces(Map *map);

/* Whether the picture would still change with the clock paused and no input: the camera is easing,
 * an effect is playing or a surface is on its way. A screenshot should wait until it is false. */
bool map_is_busy(const Map *map);
/* The same, but for surfaces. */
bool map_is_moving(const Map *map);

/* ---- The camera ---- */

#define MAP_TILT_RAD (50 * ORR_DEGREE) /* that it starts with */

typedef struct {
    SystemId system;
    Place focus;     /* what it follows; PLACE_NONE once it has been dragged far away */
    double view_au;  /* from the centre to the top edge */
    double tilt_rad; /* 0 looks straight down on the ecliptic */
    double turn_rad;
} MapView;

/* Where the camera is heading. Close to a body, a tilted camera sinks a little further. */
MapView map_view(const Map *map);

/* Centres on a place and follows it; a fleet is followed through jumps. PLACE_SYSTEM frames the
 * inner system. `view_au` of 0 keeps the zoom, where that is of any use. */
void map_focus(Map *map, Place place, double view_au);
/* The same, zoomed to suit: a planet with its near moons, a fleet with its leg, a battle. */
void map_frame(Map *map, Place place);
/* Keeps both sides of the battle in that system in the picture, until the player zooms or picks
 * another focus. When it is over, the camera goes on to follow `after`. */
void map_watch_battle(Map *map, Place after);
void map_zoom(Map *map, double factor); /* above 1 is closer; about the centre */
void map_pan(Map *map, OrrVec2 by);     /* moves the picture */
void map_set_angles(Map *map, double tilt_rad, double turn_rad);
/* After map_focus: looks at the focus from that direction, and from as low as the camera goes. */
void map_look_from(Map *map, OrrVec3 direction);
/* Ends the easing at the next draw, as --focus and --view want. */
void map_settle(Map *map);

typedef struct {
    bool clicked, double_clicked, right_clicked; /* released without having dragged */
    bool dragging;
} MapGesture;

/* The wheel zooms at the cursor; a drag with the left button pans, and with the middle or right one
 * tilts and turns. `mouse_is_free` is false while the cursor is over a panel: no gesture starts
 * then, but one that has begun goes on. */
MapGesture map_steer(Map *map, const OrrInput *input, bool mouse_is_free);

/* ---- Drawing ---- */

/* The line of an order that is about to be given. */
typedef struct {
    FleetId fleet; /* NO_FLEET for none */
    OrrVec3 to;    /* Voyage.first_stop */
    bool refused;
} MapPreview;

/* Everything is borrowed for the call alone. */
typedef struct {
    const Snapshot *snapshot; /* NULL draws the bodies alone, as behind the menu */
    double time_s;            /* game time; ease it between ticks for smooth motion */
    double elapsed_s;         /* real time since the last frame */
    OrrRect viewport;         /* the part of the canvas that panels leave; zero for all of it */
    const OrrRect *covered;   /* further panels, which labels keep clear of */
    uint32_t covered_count;
    Place selected, hovered;
    MapPreview preview;
    bool hide_labels, hide_orbits, hide_scale, hide_sensors;
} MapFrame;

/* Fills the whole canvas, centred on the viewport. */
void map_draw(Map *map, const MapFrame *frame);

/* After map_draw: a dashed line on the ground of a body that is not in a belt, where it can be
 * seen. The points are from its centre, in any unit. */
void map_draw_ground_track(Map *map, BodyId body, const OrrVec3 *points, uint32_t count,
                           OrrColour colour);

/* How many bodies, belt bodies included, were inside the last picture. Where the GPU drew it, they
 * are solved again to be counted, so do not ask in every frame. */
uint32_t map_bodies_drawn(const Map *map);

/* The fleet, contact, point or body (or its label) at a position; else the PLACE_SPACE there. Of
 * several in one spot, the one after `after` is given, so pass the selection to cycle through them
 * and a zero Place for the first. Fleets parked at a body are drawn, and picked, beside it. */
Place map_pick(const Map *map, OrrVec2 at, Place after);

/* Where a place was drawn. False if it is in another system, unknown, or outside the viewport. */
bool map_project(const Map *map, Place place, OrrVec2 *at);

/* A body lit from the upper left, with its air and rings, fitted into `rect`. `turn_rad` spins it.
 * It can be drawn on any screen and layer, with or without the map. Its climate is the one that the
 * snapshot, which may be NULL, knows. */
void map_draw_world(Map *map, const Snapshot *snapshot, Place place, OrrRect rect, double turn_rad);

/* A frame that costs what the default map does at the present quality, for the start-up benchmark.
 * It needs no atlas, and leaves the camera alone. Where there is a GPU, the first of a run of these
 * also times it against the CPU, and the quicker draws large belts from then on. */
void map_draw_sample(Map *map);
