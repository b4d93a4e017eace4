/* The main menu, and the page that sets up a new campaign. Main thread only. */
#include "game/client/lobby.h"
#include "game/client/screens/menu/setup.h"

#include <string.h>

enum { COLUMN_WIDTH = 320, BUTTON_HEIGHT = 40 };

/* What the player must confirm, since it ends the campaign in progress. */
typedef enum { DEED_NONE, DEED_START, DEED_QUIT } Deed;

typedef struct {
    bool begun, setting_up, scene_is_set;
    GameSetup setup, starting;
    Deed unconfirmed;
} Menu;

static void carry_out(Screen *screen, Menu *menu, Deed deed)
{
    Lobby *lobby = screen->lobby;
    menu->unconfirmed = DEED_NONE;
    menu->setting_up = false;
    if (deed == DEED_QUIT)
        lobby->def->link.quit(lobby->def->link.context);
    else
        client_new_game(screen->client, &menu->starting);
}

static void ask(Screen *screen, Menu *menu, Deed deed)
{
    if (screen->snapshot)
        menu->unconfirmed = deed;
    else
        carry_out(screen, menu, deed);
}

static void draw_confirmation(Screen *screen, Menu *menu)
{
    OrrUi *ui = screen->ui;
    Deed deed = menu->unconfirmed;
    OrrRect body = orr_ui_dialog_begin(ui, "confirm", say(screen, "menu.confirm"), 400);
    orr_ui_paragraph(
        ui, &body, (OrrLabel){0},
        say(screen, "menu.confirm.text", "date", units_date(screen, screen->snapshot->date)));
    orr_cut_top(&body, 16);
    OrrRect row = orr_cut_top(&body, 32);
    bool kept = orr_ui_button(ui, "cancel", orr_rect_column(row, 0, 2, ORR_UI_GAP),
                              (OrrButtonDef){.label = say(screen, "common.cancel")});
    if (orr_ui_button(
            ui, "yes", orr_rect_column(row, 1, 2, ORR_UI_GAP),
            (OrrButtonDef){.label = say(screen, deed == DEED_QUIT ? "menu.quit" : "menu.start"),
                           .kind = ORR_BUTTON_PRIMARY}))
        carry_out(screen, menu, deed);
    if (orr_ui_dialog_end(ui, body) || kept)
        menu->unconfirmed = DEED_NONE;
}

static bool item(Screen *screen, OrrRect *column, const char *id, bool first)
{
    OrrButtonDef def = {.label = say_name(screen, "menu", id),
                        .kind = first ? ORR_BUTTON_PRIMARY : ORR_BUTTON_PLAIN};
    bool clicked = orr_ui_button(screen->ui, id, orr_cut_top(column, BUTTON_HEIGHT), def);
    orr_cut_top(column, ORR_UI_GAP);
    return clicked || (first && orr_ui_take_key(screen->ui, ORR_KEY_ENTER));
}

static void draw_items(Screen *screen, Menu *menu, OrrRect *column)
{
    if (screen->snapshot && item(screen, column, "resume", true))
        screen_open(screen, "system");
    const SaveEntry *newest = screen->snapshot ? NULL : saves_newest(screen->lobby);
    if (newest) {
        if (item(screen, column, "continue", true))
            client_load_game(screen->client, newest->path);
        orr_ui_tip(screen->ui, say(screen, "menu.continue.tip", "name", saves_title(screen, newest),
                                   "date", units_date(screen, newest->date)));
    }
    if (item(screen, column, "quick_start", !screen->snapshot && !newest)) {
        menu->starting = screen->lobby->def->setup;
        ask(screen, menu, DEED_START);
    }
    OrrRect row = orr_cut_top(column, BUTTON_HEIGHT + ORR_UI_GAP);
    uint32_t ways = 1 + (screen->rules->scenario_count > 0);
    OrrRect first = orr_rect_column(row, 0, ways, ORR_UI_GAP),
            last = orr_rect_column(row, ways - 1, ways, ORR_UI_GAP);
    menu->setting_up |= item(screen, &first, "new_game", false);
    if (ways > 1 && item(screen, &last, "scenarios", false)) {
        menu->setup.origin = 0;
        game_setup_take_scenario(screen->rules, &menu->setup,
                                 (Scenario)larger(1, menu->setup.scenario));
        menu->setting_up = true;
    }
    if (item(screen, column, screen->snapshot ? "saves" : "load", false))
        screen_open(screen, "saves");
    row = orr_cut_top(column, BUTTON_HEIGHT + ORR_UI_GAP);
    static const char *const pair[] = {"settings", "mods"};
    for (uint32_t i = 0; i < ORR_COUNT(pair); i++) {
        OrrRect half = orr_rect_column(row, i, ORR_COUNT(pair), ORR_UI_GAP);
        if (item(screen, &half, pair[i], false))
            screen_open(screen, pair[i]);
    }
    if (item(screen, column, "help", false))
        screen_open(screen, "help");
    if (item(screen, column, "quit", false))
        ask(screen, menu, DEED_QUIT);
}

static void draw_setup(Screen *screen, Menu *menu, OrrRect *column)
{
    OrrUi *ui = screen->ui;
    GameSetup *setup = &menu->setup;
    setup_draw_choices(screen, column, setup, &screen->lobby->def->setup);

    OrrError error;
    bool valid = game_setup_check(screen->rules, setup, &error);
    OrrRect row = orr_cut_top(column, BUTTON_HEIGHT);
    if (orr_ui_button(ui, "back", orr_rect_column(row, 0, 2, ORR_UI_GAP),
                      (OrrButtonDef){.label = say(screen, "common.back")}) ||
        orr_ui_take_key(ui, ORR_KEY_ESCAPE))
        menu->setting_up = false;
    if (orr_ui_button(ui, "start", orr_rect_column(row, 1, 2, ORR_UI_GAP),
                      (OrrButtonDef){.label = say(screen, "menu.start"),
                                     .kind = ORR_BUTTON_PRIMARY,
                                     .disabled = !valid})) {
        menu->starting = *setup;
        ask(screen, menu, DEED_START);
    }
    orr_cut_top(column, ORR_UI_GAP);
    if (!valid)
        orr_ui_paragraph(ui, column, (OrrLabel){.tone = ORR_TONE_WARNING, .icon = ORR_ICON_WARNING},
                         error.message);
}

/* Before any campaign, the backdrop that the data names. After, the campaign's own map.
 */
static void draw_scene(Screen *screen, Menu *menu, OrrRect viewport)
{
    Lobby *lobby = screen->lobby;
    lobby_show_sol(screen);
    if (lobby->shows_menu_atlas && !menu->scene_is_set) {
        const StarSystem *first = &lobby->menu_atlas->systems[0];
        const StartRules *start = &screen->rules->campaign.start;
        BodyId id = atlas_find_body(first, start->backdrop);
        Body scratch;
        id = id == NO_BODY ? atlas_find_body(first, start->home) : id;
        const Body *body = atlas_body(first, id, &scratch);
        double view_km = fmax(2.2 * body->radius_km, 1.2 * body->look.ring_outer_km);
        map_focus(screen->map, place_at(PLACE_BODY, 0, id), view_km / KM_PER_AU);
        map_set_angles(screen->map, 1.0, 0);
        map_settle(screen->map);
        menu->scene_is_set = true;
    }
    OrrTime start = campaign_start(&screen->rules->campaign);
    screen_draw_map(screen, (MapFrame){.viewport = viewport,
                                       .time_s = (double)start,
                                       .hide_labels = true,
                                       .hide_scale = true,
                                       .hide_sensors = true});
}

static void draw_title(Screen *screen, OrrRect *column)
{
    const OrrTheme *theme = orr_ui_theme(screen->ui);
    OrrRect title = orr_cut_top(column, 64);
    orr_draw_text(
        screen->gfx, (OrrVec2){title.x - 2, title.y},
        (OrrTextStyle){.font = theme->font, .size = 50, .tracking = 22, .colour = theme->text},
        say(screen, "menu.title"));
    orr_draw_rect(screen->gfx, orr_rect_inset(orr_cut_top(column, 17), 0, 8), 0, theme->accent);
    orr_ui_paragraph(screen->ui, column, (OrrLabel){.tone = ORR_TONE_DIM},
                     say(screen, "menu.story"));
    orr_cut_top(column, 32);
}

/* Over the scene, where a column of any height leaves room for it. */
static void draw_mod_warning(Screen *screen, OrrRect scene)
{
    const ModList *mod_list = &screen->lobby->mod_list;
    if (mod_list->broken_count == 0 && !(mod_list->problem && mod_list->problem[0]))
        return;
    OrrButtonDef def = {.label = mod_list->broken_count
                                     ? say_count(screen, "menu.mods.broken", mod_list->broken_count)
                                     : say(screen, "menu.mods.problem"),
                        .icon = ORR_ICON_WARNING,
                        .kind = ORR_BUTTON_DANGER};
    OrrRect rect = orr_rect_centred(orr_cut_bottom(&scene, 96),
                                    orr_ui_button_width(screen->ui, def) + 16, BUTTON_HEIGHT);
    if (orr_ui_button(screen->ui, "mod_warning", rect, def))
        screen_open(screen, "mods");
}

/* Orbits fade out before they reach the words. */
static void draw_shade(Screen *screen, OrrRect side)
{
    OrrColour dark = orr_fade(orr_ui_theme(screen->ui)->ground, 0.88f), clear = orr_fade(dark, 0);
    OrrRect edge = orr_cut_right(&side, 96);
    edge.width += 128;
    orr_draw_gradient(screen->gfx, side, (OrrColour[]){dark, dark, dark, dark});
    orr_draw_gradient(screen->gfx, edge, (OrrColour[]){dark, clear, clear, dark});
}

static void draw(Screen *screen, OrrRect area)
{
    Menu *menu = screen->state;
    Lobby *lobby = screen->lobby;
    OrrUi *ui = screen->ui;
    if (!menu->begun)
        menu->setup = lobby->def->setup;
    menu->begun = true;
    OrrRect side = orr_cut_left(&area, COLUMN_WIDTH + 128);
    draw_scene(screen, menu, area);
    draw_mod_warning(screen, area);
    if (screen->snapshot)
        orr_ui_panel(ui, orr_rect_inset(side, -1, -1));
    else
        draw_shade(screen, side);

    OrrRect column = orr_rect_centred(side, COLUMN_WIDTH, side.height);
    orr_ui_label(ui, orr_cut_bottom(&column, 48),
                 (OrrLabel){.type = ORR_TYPE_SMALL, .tone = ORR_TONE_DIM},
                 say(screen, "menu.version", "version", ORRERY_VERSION));
    orr_cut_top(&column, floorf((side.height - 570) / 2));
    draw_title(screen, &column);
    if (lobby->loading)
        orr_ui_label(ui, orr_cut_top(&column, BUTTON_HEIGHT),
                     (OrrLabel){.tone = ORR_TONE_ACCENT, .icon = ORR_ICON_CLOCK},
                     say(screen, "menu.loading"));
    else if (menu->setting_up)
        draw_setup(screen, menu, &column);
    else
        draw_items(screen, menu, &column);
    if (lobby->loading && lobby->loading_share > 0)
        orr_ui_progress(ui, orr_cut_top(&column, ORR_UI_GAP), lobby->loading_share, ORR_TONE_ACCENT,
                        NULL);
    orr_ui_paragraph(ui, &column, (OrrLabel){.tone = ORR_TONE_BAD, .icon = ORR_ICON_WARNING},
                     lobby->failure);
    if (menu->setting_up && !lobby->loading)
        setup_draw_cards(screen, area, &menu->setup);
    if (menu->unconfirmed != DEED_NONE && screen->snapshot)
        draw_confirmation(screen, menu);
}

static void open_menu(Screen *screen, Place place)
{
    (void)place;
    screen_set_running(screen, false);
}

const ScreenDef menu_screen = {.name = "menu",
                               .is_bare = true,
                               .outlasts_journeys = true,
                               .state_size = sizeof(Menu),
                               .draw = draw,
                               .open = open_menu};
