/* A client in a hidden window, joined to a real campaign on the test's own thread. Time moves only
 * when the test says, and the interface is worked by finding widgets and clicking on them. */
#pragma once

#include "game/campaign/play.h"
#include "game/client/screen.h"
#include "support/test.h"

typedef struct {
    Client *client;
    Screen *screen;
    Sim *sim;
    OrrInput input; /* for the next frame */
    ClockSettings clock;
    bool running, quit;
    bool ring_is_full;     /* set it to have commands turned away */
    bool is_hurried;       /* set it to leave frames no time over; else deferred work ends in one */
    bool forecast_is_slow; /* set it to have no forecast come */
    bool needs_pixels;     /* set it to have GL draw the frames */
    uint32_t forecasts_asked;
    Timeline timeline; /* what the client is told of the history */
    GameSetup setup;   /* of the latest campaign */
} Table;

typedef struct {
    int32_t width, height; /* 0 for 1280 by 720 */
    ClientFlags flags;
    const char *settings_path;
    bool at_menu;  /* no campaign is started */
    int32_t years; /* that the AI plays first */
    const char *mod;
    bool whole_game;    /* else with PLAIN_RULES */
    bool shows_scripts; /* their panels, actions and refusals of choices */
    const char *language;
} TableDef;

/* Seed 1. It is closed when the test ends, or by table_close. */
Table *table_open(TableDef def);
void table_close(void);

/* Puts a saved campaign on the table, or gives false if it is refused. */
bool table_load(Table *table, const char *path);
const Play *table_play(void);

/* Hands over the game's news, and draws until what they caused can be seen. */
void table_draw(Table *table);
void table_wait(Table *table, double seconds);
/* A single frame, that much later. */
void table_draw_after(Table *table, double seconds);
/* Runs the clock for that long, or until something stops it. Gives whether something did. */
bool table_run(Table *table, OrrTime duration);

const char *table_screen_name(const Table *table);
/* Fails the test if it is not in sight. */
const OrrWidget *table_widget(const Table *table, const char *id);
/* The first widget or label in sight whose text holds `part`, or NULL. */
const OrrWidget *table_text(const Table *table, const char *part);
void table_assert_nothing_clipped(const Table *table);
/* Fails if anything in sight is a bare key or has a blank left unfilled. */
void table_assert_all_worded(const Table *table);

void table_point(Table *table, const char *id);
void table_point_at(Table *table, OrrVec2 at);
void table_point_on_map(Table *table, Place place);
void table_press(Table *table, OrrMouseButton button);
void table_click(Table *table, const char *id);
void table_key(Table *table, OrrKey key);
void table_type(Table *table, const char *text);

/* The first fleet of that role, and a body of Sol. */
const Fleet *table_fleet(const Table *table, Role role);
Place table_body(const Table *table, const char *id);
