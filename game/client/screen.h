/* All that a screen needs. Main thread only.
 *
 * The folder screens/NAME defines `const ScreenDef NAME_screen`; the build finds it, and the
 * shell gives it a tab, a key and `--screen NAME`. Its words are in strings/en/NAME.json.
 *
 *     static void draw(Screen *screen, OrrRect area)
 *     {
 *         OrrRect inside = orr_ui_panel(screen->ui, area);
 *         orr_ui_fact(screen->ui, &inside, say(screen, "ledger.money"),
 *                     units_money(screen, screen->snapshot->empire.money), ORR_TONE_PLAIN);
 *     }
 *     const ScreenDef ledger_screen = {.name = "ledger", .needs_game = true, .draw = draw};
 *
 * The shell draws the tabs above and the time bar below, shows stops and refusals, sounds clicks,
 * and goes back on Escape unless the screen takes that key. Widget ids start with "NAME/". In a
 * window of 1280 by 720 the area is 1264 by 624, and it is never less than 1008 by 480. */
#pragma once

#include "game/client/client.h"
#include "game/client/later.h"
#include "game/client/settings/settings.h"
#include "game/client/text/words.h"
#include "game/client/widgets/symbols.h"
#include "game/map/map.h"
#include "game/rules/places.h"

#include <orrery/text.h>
#include <orrery/ui.h>

typedef struct Lobby Lobby;

typedef struct {
    bool is_on, is_large; /* the second tells the history's bar from the time bar's */
    OrrTime date;         /* last asked for */
} TimelineDrag;

/* Pointers into the snapshot and the log last for one frame: keep ids and places instead. */
struct Screen {
    OrrUi *ui;
    OrrGfx *gfx;
    const OrrInput *input;
    const Content *content;
    const Rules *rules;
    Map *map; /* for portraits */
    Sound *sound;

    const Atlas *atlas;       /* these two are NULL without a campaign, */
    const Snapshot *snapshot; /* which a screen that needs one never sees */
    const Event *log;         /* oldest first; it only grows, but for cuts */
    uint32_t log_count;
    uint32_t log_cuts; /* times that its oldest lines were dropped, or a journey replaced it */
    LongTexts long_texts;
    bool running;
    double now_s, elapsed_s; /* real time, and its part since the last frame */

    Place selected;    /* shared by all screens; change it with screen_select */
    PersonId person;   /* whom the screen People shows */
    Settings settings; /* change it, and the shell applies and saves it */
    OrrBenchmark benchmark;

    TimelineDrag timeline_drag;
    OrrRect notices_drawn; /* in the last frame */
    Lobby *lobby;          /* see lobby.h */

    void *state;      /* the present screen's own */
    OrrArena scratch; /* emptied before each frame */
    Client *client;   /* for the functions below */
};

typedef struct {
    const char *name;
    bool needs_game;
    bool is_bare;      /* it gets the whole canvas, with no tabs and no time bar */
    bool shows_map;    /* no ground is laid over the map, so it brings its own panels */
    size_t state_size; /* of Screen.state, which is zeroed at the start and for each campaign */
    void (*draw)(Screen *screen, OrrRect area);
    /* Optional. Called each time that it is opened, with what to show or else PLACE_NONE. */
    void (*open)(Screen *screen, Place place);
    /* Optional. Called when another screen takes its place. */
    void (*leave)(Screen *screen);
    /* Optional. Frees what the state holds, before it is zeroed or freed. */
    void (*release)(void *state);
    /* Its state holds ids and places that may stop existing, and no index into a snapshot, so it is
     * kept when the campaign goes to another date. */
    bool outlasts_journeys;
} ScreenDef;

/* ---- Moving about. A change of screen takes effect at the end of the frame. ---- */

void screen_open(Screen *screen, const char *name);
/* Selects the place too, unless it is PLACE_NONE. */
void screen_open_at(Screen *screen, const char *name, Place place);
void screen_back(Screen *screen);

void screen_select(Screen *screen, Place place);
/* The fleet that is selected, if it is the player's; else NULL. */
const Fleet *screen_selected_fleet(const Screen *screen);
/* Selects the place, and shows it on the system map. */
void screen_go_to(Screen *screen, Place place);
/* Opens wherever the event is best seen: the map, a colony, research, diplomacy or its report. */
void screen_go_to_event(Screen *screen, const Event *event);

/* Puts the system on the map, from far enough to show every point. */
void screen_show_points(Screen *screen, SystemId system);

/* Frames the battle there, and selects a fleet that is in it. False if there is none. */
bool screen_show_battle(Screen *screen, SystemId system);

/* Draws the map beneath the interface, at the gliding time. */
void screen_draw_map(Screen *screen, MapFrame frame);
/* The same, but the bodies alone, at the frame's own time. */
void screen_draw_sky(Screen *screen, MapFrame frame);

/* ---- Looking ahead ---- */

/* The latest forecast, or NULL if there is none yet. Calling this is what asks for a new one, so
 * what it gives may be a moment behind the snapshot. */
const Forecast *screen_forecast(Screen *screen);
/* Whether it was made of the present snapshot. */
bool screen_forecast_is_fresh(const Screen *screen);
int32_t screen_forecast_years(const Screen *screen);
void screen_set_forecast_years(Screen *screen, int32_t years);

/* ---- Acting ---- */

/* Sends it, with a sound. The snapshot shows the result a frame or two later; a refusal is shown
 * by the shell. */
void screen_send(Screen *screen, const Command *command);
/* Whether the snapshot shows every command that was sent. Until it does, go on showing a value
 * that is being edited, and not the snapshot's. */
bool screen_is_up_to_date(const Screen *screen);

/* Gives the order, in place of the fleet's others or after them. */
void screen_order(Screen *screen, FleetId fleet, const Order *order, bool queued);
/* Opens, at the mouse, the menu of every order that the fleet could carry out at `target`, each
 * with its arrival date and fuel. The shell draws it and gives the order. */
void screen_offer_orders(Screen *screen, FleetId fleet, Place target);
/* The order that a right click gives at once. False where it opens the menu instead. */
bool screen_obvious_order(Screen *screen, const Fleet *fleet, Place target, bool queued,
                          Order *order);
/* Adds an order's arrival date and fuel, or why it would be refused, to the tooltip. */
void screen_tip_order(Screen *screen, const Fleet *fleet, const Order *order, bool queued);

/* Opens the dialog in which the player decides on the anomaly at that body. */
void screen_offer_anomaly(Screen *screen, Place body);

/* Opens the dialog of a story that waits, by its number. */
void screen_offer_story(Screen *screen, uint32_t number);

/* Opens the dialog that sets and removes alarms. */
void screen_offer_alarms(Screen *screen);

/* True, once, if the key that is bound to the action was pressed in this frame. */
bool keys_take(Screen *screen, Action action);
/* How far the arrow keys move a map in this frame. */
OrrVec2 keys_pan(Screen *screen);
/* The action's name and its key, as a row of the tooltip. */
void keys_tip(Screen *screen, Action action);
/* A button that shows only an icon, and says in its tooltip which action it stands for. */
bool keys_button(Screen *screen, OrrRect rect, OrrIcon icon, Action action, bool selected);

/* Shows a short message for a few seconds. */
void screen_notify(Screen *screen, OrrTone tone, const char *text);
void screen_set_running(Screen *screen, bool running);

/* Asks for another frame even if there is no input: call it in each frame of an animation. */
void screen_animate(Screen *screen);
/* Runs the start-up benchmark again, before the next frame. */
void screen_rerun_benchmark(Screen *screen);
/* The largest scale of the interface that the window has room for. */
double screen_largest_scale(const Screen *screen);
OrrWindowState screen_window(const Screen *screen);
void screen_resize_window(Screen *screen, int32_t width, int32_t height);
/* The cap on logic threads in this run. */
uint32_t screen_thread_cap(const Screen *screen);
/* Plays videos/NAME from the next frame on, and then comes back. The name is borrowed till then. */
void screen_play_film(Screen *screen, const char *name);

const ChecklistProgress *screen_checklist(const Screen *screen);
bool screen_is_on_autopilot(const Screen *screen);

/* From the three shares that data gives. */
OrrColour screen_colour(const double colour[3]);
/* Grey for NO_EMPIRE. */
/* In its colour, on a disc. One that is unmet or has no emblem gets its shape of the maps. */
void screen_draw_emblem(Screen *screen, OrrRect square, EmpireId empire);
OrrColour screen_empire_colour(const Screen *screen, EmpireId empire);
OrrColour screen_good_colour(const Screen *screen, Good good);
/* Of a planet, a star, a jump point, a fleet by its role, and so on. */
OrrIcon screen_place_icon(const Screen *screen, Place place);
OrrIcon screen_event_icon(const Event *event);
OrrTone screen_event_tone(const Event *event);

/* The view's contacts, for this frame: fleets in sight, colonies, then fleets out of sight, each
 * with the strongest first. */
const Contact **screen_rank_contacts(Screen *screen, const SystemView *view);
/* Cuts a line for each mineral off `*from`: the ore left and how accessible it is. */
void screen_list_deposits(Screen *screen, OrrRect *from, const Site *site);

/* The player's. */
static inline EmpireId screen_empire(const Screen *screen)
{
    return screen->snapshot->empire.id;
}

/* With more minerals than this, a list leaves out those that a place has none of. */
enum { FEW_MINERALS = 5 };

static inline bool screen_lists_deposit(const Screen *screen, const Deposit *deposit)
{
    return deposit->found_t > 0 || screen->rules->mineral_count <= FEW_MINERALS;
}

static inline Place place_of_fleet(const Fleet *fleet)
{
    return place_at(PLACE_FLEET, fleet->system, fleet->id);
}
