/* One picture of the map while it is drawn, and what is kept of it for picking. Each part of the
 * map adds its marks, draws them, and asks for their labels. Main thread only. */
#pragma once

#include "game/map/belts/belts.h"
#include "game/map/bodies/globe.h"
#include "game/map/bodies/noise.h"
#include "game/map/map.h"

enum { LABEL_LIMIT = 48, FLASH_LIMIT = 16 };

/* Something that was given a spot on the screen. */
typedef struct {
    Place place;
    OrrVec3 position;
    Spot spot;
    float radius;    /* as drawn: of a far body, larger than life */
    float reach;     /* with its rings and badges; what a label stays outside */
    float opacity;   /* 0 where it has merged into what it orbits */
    uint32_t host;   /* the mark that is seen in its place, which is mostly itself */
    uint32_t berths; /* how many fleets are drawn beside it */
    bool inside;     /* some of it is in the picture */
    /* Of a body with rings: the way across their narrow side, and how far they reach along it. */
    OrrVec2 across_rings;
    float ring_depth;
    /* Of a fleet: */
    EmpireId owner;
    uint32_t ships; /* that are drawn */
    float heading_rad;
    bool in_line; /* it has a station on the front of a battle */
} Mark;

typedef enum { BADGE_NONE, BADGE_BARREN, BADGE_ORE, BADGE_ANOMALY } Badge;

enum {
    SIDE_RIGHT,
    SIDE_LEFT,
    SIDE_BELOW,
    SIDE_ABOVE,
    SIDE_LOWER_RIGHT,
    SIDE_UPPER_RIGHT,
    SIDE_COUNT
};

typedef struct {
    Place place;
    uint32_t mark;
    float importance; /* of two that would overlap, the lesser gives way */
    char name[NAME_SIZE + 16];
    char note[NAME_SIZE]; /* a second line, or empty */
    OrrColour colour;
    bool strong;
    Badge badge;

    OrrRect rect;  /* once it is placed */
    uint32_t side; /* of its mark; a wish gives the one to try first */
    float shown;   /* it fades in from 0 to 1 */
} Label;

/* A jump, which takes no time that could be watched, is shown afterwards in real time. */
typedef struct {
    OrrVec3 position;
    float left_s;
    bool arriving;
} Flash;

typedef struct {
    FleetId id;
    SystemId system;
} Whereabouts;

typedef struct {
    /* Set for each picture. The pointers are good only while it is drawn. */
    const MapFrame *frame;
    const StarSystem *system;
    SystemId system_id;
    const SystemView *view; /* NULL if the system is not known */
    Place focus;
    Lens lens;
    OrrVec2 size;
    OrrRect viewport;
    double spin_time_s; /* what bodies have turned by */
    bool settled;       /* nothing fades in */

    MapDef def;
    Globes globes;
    Plot plot;
    Belts belts;

    Mark *marks; /* the system's listed bodies come first, in their order */
    uint32_t mark_count, mark_capacity;
    uint32_t bodies_drawn; /* not counting the belts' */
    Label *wishes;
    uint32_t wish_count, wish_capacity;
    Label labels[LABEL_LIMIT];
    uint32_t label_count;
    Whereabouts *fleets;
    uint32_t fleet_count, fleet_capacity;
    Flash flashes[FLASH_LIMIT];
} Scene;

static inline OrrVec2 spot_point(Spot spot)
{
    return (OrrVec2){(float)spot.x, (float)spot.y};
}

static inline OrrVec2 point_toward(OrrVec2 from, float angle_rad, float distance)
{
    return (OrrVec2){from.x + distance * cosf(angle_rad), from.y + distance * sinf(angle_rad)};
}

/* 0 among the planets, and 1 close enough to watch a battle. */
static inline float scene_closeness(const Scene *scene)
{
    return ramp(3000, 20000, (float)scene->lens.units_per_au);
}

/* ---- marks.c ---- */

/* The pointer is good until the next is added. */
Mark *marks_add(Scene *scene, Place place, OrrVec3 position, float radius);
/* NULL if the place has no mark. */
const Mark *marks_find(const Scene *scene, Place place);
bool marks_show(const Scene *scene, Spot spot, double reach);
/* Whether it is selected or under the cursor. */
bool marks_stand_out(const Scene *scene, Place place);
/* NULL where there is none. */
const Mark *marks_pick(const Scene *scene, Spot spot, Place after);
void marks_draw_selection(Scene *scene);
OrrColour marks_empire_colour(const Scene *scene, EmpireId empire);
/* A circle that lies flat on the ecliptic. */
void marks_plot_ring(const Scene *scene, Stroke stroke, OrrVec3 centre, double radius_au);

/* ---- The parts, in the order in which they are drawn ---- */

/* The first star's, which is drawn with the sky. */
Halo bodies_first_halo(const Scene *scene);
void bodies_place(Scene *scene);
/* Marks a belt body too, if it has no mark yet. */
const Mark *bodies_mark(Scene *scene, BodyId body);
void orbits_draw(Scene *scene);
void comets_draw(Scene *scene);
void bodies_draw(Scene *scene);
void holdings_draw(Scene *scene);
void packets_draw(Scene *scene);
void points_draw(Scene *scene);
void effects_draw(Scene *scene);
bool effects_are_playing(const Scene *scene);
void fleets_draw(Scene *scene);

/* ---- stacks.c ---- */

/* A fleet or a contact that has its mark. */
typedef struct Stacked {
    uint32_t mark;
    int64_t ships; /* with those of its guests, once they are gathered */
    bool fights, is_hollow;
    bool has_guests;
    /* Zero, for stacks_gather. */
    struct Stacked *first, *host;
    uint32_t turn, stack_size;
    int64_t stack_ships;
} Stacked;

/* Gives each that is not to be drawn the mark of another as its host. A host comes first. */
void stacks_gather(Scene *scene, Stacked *fleets, uint32_t count);

/* ---- front.c ---- */

/* Nothing further off than this is taken to be in the same battle. */
#define FRONT_WIDEST_AU 0.1

/* The two sides of a battle, as they are drawn. */
typedef struct {
    bool exists;
    Spot middle;
    Spot axis;  /* of length 1, from the player's side to the other */
    float lift; /* across the axis, to clear a body */
} Front;

/* Where the player's strongest fighting fleet is, or else its colony, and the enemy nearest to
 * that. False if there is no battle. */
bool front_find_leaders(const Snapshot *snapshot, const SystemView *view, double time_s,
                        OrrVec3 leaders[2]);
Front front_find(const Scene *scene);
/* Moves the mark of a fleet that is close to the front to its own side of it, and clear of other
 * fleets. Gives false, and leaves it, if it is not close. */
bool front_station(const Scene *scene, const Front *front, Mark *fleet, bool is_ours);

/* ---- fire.c ---- */

/* The fire of a battle, between fleets that have their marks. */
void fire_draw(Scene *scene);
/* A band of added light, soft at its edges, which are `reach` either side of the line. */
void fire_draw_streak(Scene *scene, OrrVec2 from, OrrVec2 to, float reach, OrrColour from_colour,
                      OrrColour to_colour);

/* ---- ships.c ---- */

#define ROLE_FOREIGN ROLE_LIMIT

/* More ships than this fly in ranks. */
enum { WEDGE_LIMIT = 15 };

typedef struct {
    Role role; /* or ROLE_FOREIGN */
    OrrVec2 at;
    float heading_rad, growth;
    OrrColour colour;
    bool is_hollow, is_burning;
    bool is_plain; /* without fittings, as one of very many */
} ShipLook;

/* 0 where ships are symbols, and 1 at the range of their beams. */
float ships_growth(const Scene *scene);
/* Sets the mark's `ships`, and widens its reach. */
void ships_draw_wedge(Scene *scene, Mark *fleet, ShipLook leader, int64_t ships);
/* Where one of a fleet's ships is. The count goes round again past the last. */
OrrVec2 ships_station(const Scene *scene, const Mark *fleet, uint32_t ship);

/* ---- labels.c ---- */

/* The pointer is good until the next wish. */
Label *labels_wish(Scene *scene, const Mark *mark, const char *name, float importance);
void labels_set_note(Label *label, const char *note);
/* The wish for a mark, or NULL. */
Label *labels_find_wish(Scene *scene, const Mark *mark);
void labels_draw(Scene *scene);
bool labels_are_fading(const Scene *scene);

/* ---- ruler.c ---- */

/* The room that it takes. */
OrrRect ruler_rect(const Scene *scene);
void ruler_draw(Scene *scene);
