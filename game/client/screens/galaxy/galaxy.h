/* What the files of the galaxy screen share. Main thread only. */
#pragma once

#include "game/client/widgets/panes.h"
#include "game/client/widgets/sheets.h"

#define LY_PER_PC 3.26156
/* The plane of the Milky Way is seen at a slant, so that its circles are this much flattened. */
#define GALAXY_SLANT 0.6f
#define GALAXY_GRID_INK orr_rgb(0x5c8fd6)

typedef enum { GALAXY_TAB_SYSTEM, GALAXY_TAB_FLEETS, GALAXY_TAB_KNOWN } GalaxyTab;

/* The mods' follow. */
enum { OVERLAY_NONE, OVERLAY_THREAT, OVERLAY_WORTH, OVERLAY_SUPPLY, FIRST_MODDED_OVERLAY };
typedef uint32_t Overlay;

/* Where a star is on the chart, in light years, and how far that is above the plane. */
typedef struct {
    OrrVec2 at;
    float height;
} Pin;

typedef struct {
    OrrVec2 centre;
    float zoom; /* units to a light year */
} Lens;

typedef struct {
    Pin pins[SYSTEM_LIMIT];
    bool is_laid_out, is_framed;
    Lens lens, goal;
    float dragged; /* since the button went down */
    Overlay overlay;
    uint32_t tab;
    SystemId chosen, hovered;

    /* Of the present frame. */
    OrrRect viewport, covered[2];
    OrrVec2 spots[SYSTEM_LIMIT];
    double overlay_most;
    float ring_ly; /* from one ring round Sol to the next */
    int ring_count;
} GalaxyChart;

/* What a system holds, as far as the player knows. */
typedef struct {
    const SystemView *view; /* NULL until it is visited */
    const Gate *gate;
    EmpireId settler, visitor;  /* the rival with most at stake there, or NO_EMPIRE */
    EmpireId owner, trespasser; /* either may be the player, or NO_EMPIRE */
    uint32_t rival_colonies, rival_ships, unsurveyed_points;
    bool has_capital, has_rival_capital;
} Holdings;

/* galaxy_layout.c. Any thread. Stars that would hide each other are nudged apart. */
void galaxy_pin_stars(const Atlas *atlas, Pin *pins);

/* galaxy_facts.c */
Holdings galaxy_holdings(const Screen *screen, SystemId system);
double galaxy_overlay_value(const Screen *screen, Overlay overlay, SystemId system);
const char *galaxy_overlay_name(Screen *screen, Overlay overlay);
/* What it shows, or the fault in its script. */
const char *galaxy_overlay_about(Screen *screen, Overlay overlay);
const char *galaxy_overlay_label(Screen *screen, Overlay overlay, SystemId system);
const char *galaxy_overlay_text(Screen *screen, Overlay overlay, double value);
OrrColour galaxy_overlay_colour(const Screen *screen, Overlay overlay);

const char *galaxy_describe_star(Screen *screen, SystemId system);
const char *galaxy_holder_name(Screen *screen, EmpireId holder);
void galaxy_tip(Screen *screen, SystemId system);

/* "Yours until 9 Jan 2061", "None"; NULL in a system that is the player's or nobody's. */
const char *galaxy_passage(Screen *screen, SystemId system);
/* NULL if nobody is trespassing there. */
const char *galaxy_trespass(Screen *screen, const Holdings *holdings);

/* galaxy_borders.c */
void galaxy_paint_borders(Screen *screen);

/* galaxy_paint.c */
void galaxy_paint(Screen *screen);
float galaxy_star_radius(const Screen *screen, SystemId system);
/* Of the overlay; 0 if there is none. */
float galaxy_disc_radius(const Screen *screen, SystemId system);
/* Where the mark of a jump point that nobody has been through is. */
OrrVec2 galaxy_stub_end(const Screen *screen, const SystemView *view, uint32_t point);

static inline OrrVec2 galaxy_along(OrrVec2 from, OrrVec2 to, float share)
{
    return (OrrVec2){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static inline bool galaxy_is_unexplored(const Point *point)
{
    return point->kind == POINT_JUMP && point->leads_to == NO_SYSTEM;
}

void galaxy_draw_labels(Screen *screen);
void galaxy_draw_panel(Screen *screen, OrrRect rect);
/* Chooses the system, and moves the chart if it is out of sight. */
void galaxy_reveal(Screen *screen, SystemId system);
