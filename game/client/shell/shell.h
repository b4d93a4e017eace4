/* The client's own state, shared by the files of the shell, the menu and the system screen. Other
 * screens use screen.h alone. Main thread only. */
#pragma once

#include "game/client/screen.h"

#include <orrery/video.h>

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { BAR_HEIGHT = 40, SCREEN_LIMIT = 32, HISTORY_LIMIT = 8, NOTICE_LIMIT = 12, COST_LIMIT = 64 };
enum { SEARCH_RESULT_LIMIT = 8, SCREENSHOT_LIMIT = 2, TOLD_LIMIT = 3 };

/* A stop, a notification or a refusal. It is worded when drawn, once the snapshot has caught up. */
typedef struct {
    bool is_stop, is_event;
    Event event;
    char text[256]; /* unless it is an event */
    OrrTone tone;
    double until_s;            /* unless it is a stop */
    const ScreenDef *heard_on; /* a stop shows there and on the map, and covers no other screen */
} Notice;

/* Game time as the map shows it: it glides from one tick to the next. */
typedef struct {
    double shown_s, from_s, to_s; /* game time */
    double began_s, lasts_s;      /* real time */
} Glide;

typedef struct {
    OrrTime date;
    int64_t intercepted, shielded;
} BattleHeard;

typedef enum { DIALOG_NONE, DIALOG_SEARCH, DIALOG_ANOMALY, DIALOG_ALARM } Dialog;

typedef struct {
    char typed[NAME_SIZE];
    Place results[SEARCH_RESULT_LIMIT];
    uint32_t count, highlighted;
} Search;

/* All that ends with a campaign. */
typedef struct {
    Event *log;
    uint32_t log_capacity;
    bool begun, autopilot;
    const char *ending_film; /* owed to the player, when the ending next opens */

    ClockState clock;
    ClockSettings configured;
    uint64_t requests;
    OrrTime heard_date;
    uint64_t date_events;
    Glide glide;

    Notice notices[NOTICE_LIMIT];
    uint32_t notice_count, alerts_sounded;
    Deeds deeds;
    BattleHeard battle_heard;

    FleetId offered_fleet;
    Place offered_target;
    bool offer_is_new, offer_is_queued;

    Dialog dialog;
    bool dialog_is_new;
    Place anomaly;
    Search search;
    char alarm_date[32], alarm_name[NAME_SIZE];

    ProcessorCost costs[COST_LIMIT];
    uint32_t cost_count;
} Sitting;

typedef struct {
    const ScreenDef *current, *next;
    Place next_place;
    const ScreenDef *history[HISTORY_LIMIT];
    uint32_t history_count;
    void *states[SCREEN_LIMIT];
} Navigation;

typedef struct {
    Settings applied;
    double changed_at_s;
    int32_t width, height; /* of the window when last seen; 0 before that */
    bool wants_resize, may_save, is_unwritten, has_failed, has_job;

    /* The job's own, from its start until `job_is_done`. */
    Settings saved;
    bool written;
    OrrError error;
    OrrJob job;
    atomic_bool job_is_done;
    uint32_t monitor; /* that the window was last seen on, from 1 */
} Preferences;

typedef struct {
    OrrVideo *video;  /* NULL between films */
    const char *next; /* the name of one that is to start */
    double hint_until_s;
    bool is_over;
    uint64_t shown, dropped; /* by those that have been closed */
    OrrInput no_input;
} Cutscene;

/* A screenshot on its way to the disk. It is the job's own until `is_done`. */
typedef struct {
    OrrImage image; /* with no pixels, the place is free */
    const char *folder;
    time_t taken;
    char path[4096];
    bool written;
    OrrError error;
    OrrJob job;
    atomic_bool is_done;
} Screenshot;

struct Client {
    ClientDef def;
    Screen screen;
    Navigation navigation;
    Sitting sitting;
    Atlas *menu_atlas; /* Sol alone, to show behind the menu */
    bool shows_menu_atlas;

    SaveList saves;

    Shelf shelf;
    char chosen_mod[4096]; /* its path; here, since a reload empties the screens' states */

    Preferences preferences;
    Cutscene cutscene;
    Screenshot screenshots[SCREENSHOT_LIMIT];
    bool wants_screenshot;
    Notice told[TOLD_LIMIT];
    uint32_t told_count;
    double pixels_timed; /* 0 until the benchmark has run */
    double pixels_drawn, resized_at_s;
    uint32_t hz_timed, hz_drawn;

    double loading_share; /* of the catalogues that have been read */
    bool loading, flags_spent, loaded, animating, shows_runtime, wants_benchmark, drew_map;
    char failure[sizeof(OrrError)];
    OrrRect notices_drawn;
    uint32_t clicks_heard;
    uint64_t frames;
    uint64_t presses, pressed_in_frame; /* of keys and buttons, counted as they are released */
};

/* navigation.c */
const ScreenDef *navigation_find(const char *name);
/* Opens a screen as its tab does: Escape then leads straight to the map. */
void navigation_open_tab(Screen *screen, const char *name);
void navigation_draw(Client *client, OrrRect area);
/* Makes the change of screen that was asked for, if any. */
void navigation_settle(Client *client);
void navigation_release_states(Client *client);
/* Puts the system on the map, from far enough to show every point. */
void navigation_show_points(Screen *screen, SystemId system);

/* Frames the battle there, and selects a fleet that is in it. False if there is none. */
bool navigation_show_battle(Screen *screen, SystemId system);

/* reload.c */
ORR_NODISCARD bool shell_load_fonts(OrrGfx *gfx, const Content *content, OrrTheme *theme,
                                    OrrError *error);
void shell_open_map_and_sound(Client *client);

/* client.c. Sets the map's quality and the solar year, from the flags, the settings or the
 * benchmark. */
void shell_apply_pace(Client *client);

/* As screen_notify, but it waits for a frame in which it can be seen. */
void shell_tell(Client *client, OrrTone tone, const char *text);

/* preferences.c */
void preferences_load(Client *client);
void preferences_apply(Client *client);
/* Waits until every change has been written. */
void preferences_finish(Client *client);

/* cutscene.c. Starts and ends films, before a frame. Gives whether one is to be drawn. */
bool cutscene_tend(Client *client);
void cutscene_draw(Client *client, OrrRect canvas);
void cutscene_close(Client *client);

/* screenshot.c */
void screenshot_take_key(Screen *screen);
/* Once the frame has ended. */
void screenshot_tend(Client *client);
void screenshot_finish(Client *client);

/* keys.c */
void keys_act(Screen *screen);

/* saving.c. The newest that can be loaded, or NULL. */
const SaveEntry *saves_newest(const Client *client);
const char *saves_title(Screen *screen, const SaveEntry *entry);
void saves_take_keys(Screen *screen);

/* clock.c */
void clock_configure(Client *client, bool always);
void clock_step(Screen *screen);
void clock_change_tick(Screen *screen, bool longer);
void clock_glide(Client *client);
/* The date in the system that the map shows. */
OrrTime clock_date(const Client *client);
void time_bar_draw(Screen *screen, OrrRect bar);
void alarm_draw(Screen *screen);

void top_bar_draw(Screen *screen, OrrRect bar);

/* notices.c */
void notices_hear(Client *client, const Event *event);
void notices_drop_stops(Client *client);
const char *notice_words(Screen *screen, const Notice *notice);
/* Stacks them up from the bottom of `area`. */
void notices_draw(Screen *screen, OrrRect area, bool with_notifications);

/* orders.c */
/* The order that a right click gives at once. False where it opens the menu instead. */
bool orders_obvious(Screen *screen, const Fleet *fleet, Place target, bool queued, Order *order);
void orders_draw_menu(Screen *screen);

void dialog_open(Screen *screen, Dialog dialog);
void search_draw(Screen *screen);
void anomaly_draw(Screen *screen);
void runtime_draw(Screen *screen, OrrRect area);
void music_follow(Screen *screen);

/* The first step of the checklist that is not done, and a line about it (NULL if there is none). */
uint32_t checklist_step(const Screen *screen);
const char *checklist_reminder(Screen *screen);

/* Draws the map beneath the interface, at the gliding time. */
void shell_draw_map(Screen *screen, MapFrame frame);
/* Puts Sol on the map while there is no campaign. */
void shell_show_menu_atlas(Screen *screen);
