/* What the parts of the almanac's screen share. Main thread only. */
#pragma once

#include "game/client/widgets/panes.h"
#include "game/rules/almanac.h"

enum { PATH_POINTS = 161 };

typedef struct {
    Almanac almanac;
    SystemId system;
    bool is_searching;

    uint32_t filter; /* 0 for all, or a SkyKind plus 1 */
    char search[NAME_SIZE];
    uint32_t *lines; /* the events that the filters let through */
    uint32_t line_count, line_capacity, sifted, selected_line;
    uint64_t revision;

    /* The event on the map, and how long after it the map is. */
    SkyEvent shown;
    bool has_shown, is_playing, is_wide;
    double offset_s;
    OrrTime runs_until;        /* an alarm that has been asked for, to run the clock to; else 0 */
    OrrVec3 path[PATH_POINTS]; /* of a central eclipse, in km on the planet's own axes */
    uint32_t path_count;

    /* The camera as the player left it, and as the almanac last had it. */
    MapView players_view, own_view;
    bool has_camera;
} AlmanacView;

const char *almanac_title(Screen *screen, const SkyEvent *event);
/* Its figures, in a few words. */
const char *almanac_summary(Screen *screen, const SkyEvent *event);
const char *almanac_when(Screen *screen, const SkyEvent *event);
OrrIcon almanac_icon(const AlmanacView *view, const SkyEvent *event);
void almanac_list_facts(Screen *screen, OrrRect *from, const SkyEvent *event);

/* Points the camera at it. */
void almanac_show(Screen *screen, const SkyEvent *event);
/* The map on the event's date, centred in `area`, and its card. */
void almanac_draw_preview(Screen *screen, OrrRect area, OrrRect list);
void almanac_return_camera(Screen *screen);
