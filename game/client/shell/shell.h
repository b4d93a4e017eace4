/* The client's own state, put together from that of the shell's parts. Only the shell includes
 * this: a screen has screen.h. Main thread only. */
#pragma once

#include "game/client/lobby.h"
#include "game/client/shell/clock.h"
#include "game/client/shell/cutscene.h"
#include "game/client/shell/dialogs.h"
#include "game/client/shell/forecasts.h"
#include "game/client/shell/journeys.h"
#include "game/client/shell/later.h"
#include "game/client/shell/navigation.h"
#include "game/client/shell/notices.h"
#include "game/client/shell/preferences.h"
#include "game/client/shell/screenshot.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BAR_HEIGHT = 40 };

typedef struct {
    OrrTime date;
    int64_t intercepted, shielded;
} BattleHeard;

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
    Journeys journeys;

    Notice notices[NOTICE_LIMIT];
    uint32_t notice_count, notices_posted, alerts_sounded;
    ChecklistProgress checklist;
    BattleHeard battle_heard;

    FleetId offered_fleet;
    Place offered_target;
    bool offer_is_new, offer_is_queued;

    Dialog dialog;
    bool dialog_is_new;
    Place anomaly;
    Search search;
    StoryView story;
    Forecasts forecasts;
    Console console;
    char alarm_date[32], alarm_name[NAME_SIZE];

} CampaignView;

struct Client {
    ClientDef def;
    Screen screen;
    Navigation navigation;
    CampaignView campaign_view;
    Lobby lobby;
    Later later;
    Preferences preferences;
    Cutscene cutscene;
    Screenshot screenshots[SCREENSHOT_LIMIT];
    bool wants_screenshot;
    Notice told[TOLD_LIMIT];
    uint32_t told_count;
    double pixels_timed; /* 0 until the benchmark has run */
    double pixels_drawn;
    uint32_t hz_timed, hz_drawn;

    bool flags_spent, loaded, animating, shows_runtime, wants_benchmark, drew_map;
    uint32_t clicks_heard;
    uint64_t frames;
    uint64_t presses, pressed_in_frame; /* of keys and buttons, counted as they are released */
};

/* campaign_view.c. Adds a line to the log, and gives it whole; false if more of it is to come. */
bool campaign_view_keep(Client *client, const Event *heard, Event *whole);

/* reload.c */
ORR_NODISCARD bool shell_load_fonts(OrrGfx *gfx, const Content *content, OrrTheme *theme,
                                    OrrError *error);
void shell_open_map_and_sound(Client *client);

/* client.c. Sets the map's quality and the solar year, from the flags, the settings or the
 * benchmark. */
void shell_apply_pace(Client *client);

/* keys.c */
void keys_act(Screen *screen);

void saves_take_keys(Screen *screen);

void time_bar_draw(Screen *screen, OrrRect bar);
/* Astride its top edge. */
void time_bar_draw_timeline(Screen *screen, OrrRect bar);

void top_bar_draw(Screen *screen, OrrRect bar);

void runtime_draw(Screen *screen, OrrRect area);
void music_follow(Screen *screen);
