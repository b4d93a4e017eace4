/* The client's life and its frame: what is drawn in which order, and at what pace.
 * Main thread only. */
#include "game/client/shell/shell.h"

/* The smallest canvas that the screens are laid out for. */
enum { LEAST_WIDTH = 1024, LEAST_HEIGHT = 576 };
/* A bare screen has its buttons on the left or along the bottom, and notices keep clear of them. */
enum { BARE_COLUMN_WIDTH = 448, BARE_FOOT_HEIGHT = 80 };
#define RETIMING_GROWTH 1.5
#define RETIMING_DELAY_S 0.5

static bool check_focus(Client *client, OrrError *error)
{
    const char *focus = client->def.flags.focus;
    if (!focus)
        return true;
    client->lobby.menu_atlas = atlas_create(client->def.content, client->def.setup.seed, 1);
    const StarSystem *sol = &client->lobby.menu_atlas->systems[0];
    if (atlas_find_body(sol, focus) != NO_BODY)
        return true;
    OrrSuggestion suggestion = {.typed = focus};
    for (uint32_t i = 0; i < sol->body_count; i++)
        orr_suggestion_offer(&suggestion, sol->bodies[i].id);
    if (suggestion.best)
        return orr_fail(error, "--focus: no body \"%s\". Did you mean \"%s\"?", focus,
                        suggestion.best);
    return orr_fail(error, "--focus: no body \"%s\" in Sol", focus);
}

Client *client_create(const ClientDef *def, OrrError *error)
{
    Client *client = orr_alloc(1, sizeof *client);
    client->def = *def;
    Screen *screen = &client->screen;
    *screen = (Screen){.ui = orr_ui_create(def->gfx, def->window),
                       .gfx = def->gfx,
                       .content = def->content,
                       .rules = content_rules(def->content),
                       .lobby = &client->lobby,
                       .client = client};
    client->lobby.def = &client->def;
    orr_ui_theme(screen->ui)->fits_text = true;
    OrrTheme *theme = orr_ui_theme(screen->ui);
    if ((def->flags.screen && !client_check_screen(def->flags.screen, error)) ||
        !check_focus(client, error) || !shell_load_fonts(def->gfx, def->content, theme, error)) {
        client_destroy(client);
        return NULL;
    }
    preferences_load(client);
    shell_open_map_and_sound(client);
    client->navigation.current = navigation_find("menu");
    if (def->flags.screen && !client_screen_needs_game(def->flags.screen))
        screen_open(screen, def->flags.screen);
    if (def->flags.wants_opening && !screen->settings.opening_seen) {
        screen_play_film(screen, "opening");
        screen->settings.opening_seen = true;
    }
    return client;
}

void client_destroy(Client *client)
{
    if (!client)
        return;
    Screen *screen = &client->screen;
    navigation_release_states(client);
    if (screen->map) {
        cutscene_close(client);
        screenshot_finish(client);
        journeys_end_replay(screen);
        preferences_finish(client);
        map_destroy(screen->map);
        sound_close(screen->sound);
    }
    if (client->lobby.menu_atlas)
        atlas_destroy(client->lobby.menu_atlas);
    later_release(client);
    orr_ui_destroy(screen->ui);
    orr_arena_release(&screen->scratch);
    words_forget_events(screen);
    free(client->campaign_view.log);
    free(client->campaign_view.journeys.marks);
    free(client);
}

OrrWindowState screen_window(const Screen *screen)
{
    return orr_window_state(screen->client->def.window);
}

uint32_t screen_thread_cap(const Screen *screen)
{
    return orr_threads_stats(screen->client->def.threads).cap;
}

double screen_largest_scale(const Screen *screen)
{
    OrrWindowState window = screen_window(screen);
    return fmin(
        3, fmin((double)window.width_px / LEAST_WIDTH, (double)window.height_px / LEAST_HEIGHT));
}

static float scale_in_use(const Client *client)
{
    double largest = screen_largest_scale(&client->screen),
           wanted = client->screen.settings.ui_scale;
    OrrWindowState window = orr_window_state(client->def.window);
    /* Left to itself it grows in quarters, a little more slowly than the window. */
    if (wanted == 0)
        wanted = fmax(1, floor(4 * fmin(window.width_px / 1500.0, window.height_px / 850.0)) / 4);
    return (float)fmax(0.25, fmin(wanted, largest));
}

void shell_apply_pace(Client *client)
{
    const Screen *screen = &client->screen;
    int32_t quality = screen->settings.quality;
    map_set_quality(screen->map, quality == QUALITY_BY_BENCHMARK ? screen->benchmark.quality
                                                                 : (uint32_t)quality);
    uint32_t refresh_hz = screen_window(screen).refresh_hz;
    if (client->def.flags.sets_year)
        orr_solar_turn_circle(client->def.solar, client->def.flags.year_ms);
    else if (client->cutscene.video) /* a film is cheaper to draw than the map that was timed */
        orr_solar_turn_circle(client->def.solar, 1000.0 / (refresh_hz ? refresh_hz : 60));
    else if (screen->settings.year_ms > 0 || screen->benchmark.year_ms > 0)
        orr_solar_turn_circle(client->def.solar, screen->settings.year_ms > 0
                                                     ? screen->settings.year_ms
                                                     : screen->benchmark.year_ms);
}

/* About as much text and as many panels as the system screen has. */
static void draw_sample_panels(const Screen *screen)
{
    enum { LINES = 18, WIDTH = 272 };
    const OrrTheme *theme = orr_ui_theme(screen->ui);
    OrrTextStyle style = {.font = theme->font, .size = 13, .colour = theme->text};
    for (int side = 0; side < 2; side++) {
        OrrRect panel = {(float)side * (orr_gfx_size(screen->gfx).x - WIDTH), 0, WIDTH,
                         LINES * ORR_UI_ROW};
        orr_gfx_begin_panel(screen->gfx, panel, theme->panel);
        for (int line = 0; line < LINES; line++)
            orr_draw_text(screen->gfx, (OrrVec2){panel.x, (float)line * ORR_UI_ROW}, style,
                          "0123456789 0123456789");
        orr_gfx_end_panel(screen->gfx);
    }
}

static void draw_sample(void *context, uint32_t quality)
{
    Client *client = context;
    Screen *screen = &client->screen;
    map_set_quality(screen->map, quality);
    orr_gfx_begin(screen->gfx, scale_in_use(client), orr_ui_theme(screen->ui)->ground);
    map_draw_sample(screen->map);
    draw_sample_panels(screen);
    orr_gfx_end(screen->gfx);
    orr_gfx_finish(screen->gfx);
}

static double count_pixels(const Client *client)
{
    OrrWindowState window = screen_window(&client->screen);
    return (double)window.width_px * window.height_px;
}

/* What was timed in a small window says little about a full screen, and a year is a whole number of
 * one monitor's refreshes. A drag is waited out. */
static void time_again_if_the_window_changed(Client *client)
{
    double pixels = count_pixels(client), timed = client->pixels_timed;
    uint32_t hz = screen_window(&client->screen).refresh_hz;
    if (pixels != client->pixels_drawn || hz != client->hz_drawn)
        screen_book(&client->screen,
                    (Delay){"resize", .planet = ORR_EARTH, .seconds = RETIMING_DELAY_S});
    client->pixels_drawn = pixels;
    client->hz_drawn = hz;
    if (timed == 0 || client->cutscene.video ||
        (hz == client->hz_timed && fmax(pixels, timed) < RETIMING_GROWTH * fmin(pixels, timed)))
        return;
    if (!screen_is_booked(&client->screen, "resize", 0))
        screen_rerun_benchmark(&client->screen);
}

OrrBenchmark client_benchmark(Client *client)
{
    client->wants_benchmark = false;
    client->pixels_timed = count_pixels(client);
    client->hz_timed = screen_window(&client->screen).refresh_hz;
    client->screen.benchmark = orr_solar_benchmark(
        client->def.solar, &(OrrBenchmarkDef){draw_sample, client, MAP_QUALITY_COUNT});
    shell_apply_pace(client);
    return client->screen.benchmark;
}

void screen_rerun_benchmark(Screen *screen)
{
    screen->client->wants_benchmark = screen->client->animating = true;
}

void shell_tell(Client *client, OrrTone tone, const char *text)
{
    client->told_count -= client->told_count == TOLD_LIMIT;
    Notice *notice = &client->told[client->told_count++];
    notice->tone = tone;
    orr_text_copy(notice->text, sizeof notice->text, text);
    client->animating = true;
}

/* A campaign that is on its way would sweep them away, and a film would outlast them. */
static void post_what_was_told(Client *client)
{
    if (client->lobby.loading || client->cutscene.video)
        return;
    for (uint32_t i = 0; i < client->told_count; i++)
        screen_notify(&client->screen, client->told[i].tone, client->told[i].text);
    client->told_count = 0;
}

void screen_draw_sky(Screen *screen, MapFrame frame)
{
    frame.elapsed_s = screen->elapsed_s;
    uint32_t layer = orr_gfx_set_layer(screen->gfx, 0);
    map_draw(screen->map, &frame);
    orr_gfx_set_layer(screen->gfx, layer);
    screen->client->drew_map = true;
}

void screen_draw_map(Screen *screen, MapFrame frame)
{
    frame.snapshot = screen->snapshot;
    if (screen->snapshot)
        frame.time_s = screen->client->campaign_view.glide.shown_s;
    screen_draw_sky(screen, frame);
}

void screen_animate(Screen *screen)
{
    screen->client->animating = true;
}

void dialog_open(Screen *screen, Dialog dialog)
{
    screen->client->campaign_view.dialog = dialog;
    screen->client->campaign_view.dialog_is_new = screen->client->animating = true;
}

static void draw_dialog(Screen *screen)
{
    static void (*const dialogs[])(Screen *) = {[DIALOG_SEARCH] = search_draw,
                                                [DIALOG_ANOMALY] = anomaly_draw,
                                                [DIALOG_ALARM] = alarm_draw,
                                                [DIALOG_STORY] = story_draw,
                                                [DIALOG_CONSOLE] = console_draw};
    CampaignView *campaign_view = &screen->client->campaign_view;
    if (campaign_view->dialog != DIALOG_NONE)
        dialogs[campaign_view->dialog](screen);
    campaign_view->dialog_is_new = false;
}

static void draw_as_panel(Screen *screen, OrrRect rect, void (*draw)(Screen *, OrrRect))
{
    orr_gfx_begin_panel(screen->gfx, rect, orr_ui_theme(screen->ui)->ground);
    draw(screen, rect);
    orr_gfx_end_panel(screen->gfx);
}

static void draw_screen(Screen *screen, OrrRect rect)
{
    navigation_draw(screen->client, orr_rect_inset(rect, ORR_UI_GAP, ORR_UI_GAP));
}

static void draw_interface(Client *client, OrrRect canvas)
{
    Screen *screen = &client->screen;
    const ScreenDef *current = client->navigation.current;
    if (current->is_bare) {
        navigation_draw(client, canvas);
        OrrRect beside = orr_rect_inset(canvas, ORR_UI_GAP, BARE_FOOT_HEIGHT);
        beside.x += BARE_COLUMN_WIDTH / 2.0f;
        notices_draw(screen, beside, false);
    } else {
        OrrRect top = orr_cut_top(&canvas, BAR_HEIGHT);
        OrrRect bottom = orr_cut_bottom(&canvas, screen->snapshot ? BAR_HEIGHT : 0);
        if (current->shows_map)
            draw_screen(screen, canvas);
        else
            draw_as_panel(screen, canvas, draw_screen);
        draw_as_panel(screen, top, top_bar_draw);
        if (screen->snapshot) {
            draw_as_panel(screen, bottom, time_bar_draw);
            time_bar_draw_timeline(screen, bottom);
        }
        canvas = orr_rect_inset(canvas, ORR_UI_GAP, ORR_UI_GAP);
        notices_draw(screen, canvas, current == navigation_find("system"));
    }
    if (client->shows_runtime)
        runtime_draw(screen, canvas);
    if (screen->snapshot) {
        orders_draw_menu(screen);
        draw_dialog(screen);
    }
    /* Last, so that a screen has first claim to a key. */
    keys_act(screen);
}

static uint32_t count_releases(const OrrInput *input)
{
    uint32_t count = 0;
    for (int button = 0; button < ORR_MOUSE_COUNT; button++)
        count += input->mouse[button].released;
    for (int key = 0; key < ORR_KEY_COUNT; key++)
        count += input->keys[key].released;
    return count;
}

void client_draw(Client *client, const OrrInput *input, double now_s)
{
    Screen *screen = &client->screen;
    if (client->wants_benchmark)
        client_benchmark(client);
    screen->elapsed_s = client->frames++ ? now_s - screen->now_s : 0;
    screen->now_s = now_s;
    screen->input = input;
    uint32_t releases = count_releases(input);
    client->presses += releases;
    client->pressed_in_frame = releases ? client->frames : client->pressed_in_frame;
    client->animating = client->drew_map = false;
    later_forget_work(client);
    orr_arena_reset(&screen->scratch);
    if (screen->snapshot)
        journeys_tend(screen);
    navigation_settle(client);
    clock_glide(client);
    bool shows_film = cutscene_tend(client);
    post_what_was_told(client);

    orr_gfx_begin(screen->gfx, scale_in_use(client),
                  shows_film ? orr_rgb(0) : orr_ui_theme(screen->ui)->ground);
    (shows_film ? cutscene_draw : draw_interface)(client,
                                                  orr_ui_begin(screen->ui, screen->input, now_s));
    orr_ui_end(screen->ui);
    orr_gfx_end(screen->gfx);
    screenshot_tend(client);

    if (client->clicks_heard != orr_ui_click_count(screen->ui))
        sound_cue(screen->sound, CUE_CLICK, 0);
    client->clicks_heard = orr_ui_click_count(screen->ui);
    music_follow(screen);
    preferences_apply(client);
    time_again_if_the_window_changed(client);
    bool awaits_game = client->def.flags.screen &&
                       client_screen_needs_game(client->def.flags.screen) && !client->flags_spent;
    bool awaits_film = client->def.flags.cutscene && client_cutscene_status(client).shown == 0;
    client->loaded = !client->lobby.loading && !awaits_game && !awaits_film;
}

void client_upload(Client *client)
{
    map_upload(client->screen.map);
    OrrError fault;
    if (map_take_fault(client->screen.map, &fault))
        client_tell_of_mods(client, MODS_PLACEHOLDER, fault.message);
}

void client_finish_surfaces(Client *client)
{
    map_finish_surfaces(client->screen.map);
}

ClientStatus client_status(const Client *client)
{
    const Screen *screen = &client->screen;
    return (ClientStatus){
        .loaded = client->loaded,
        .busy = client->animating || client->lobby.loading || client->navigation.next ||
                screen->running || !screen_is_up_to_date(screen) ||
                orr_ui_is_animating(screen->ui) || (client->drew_map && map_is_busy(screen->map)),
        .audio = sound_is_on(screen->sound)};
}

uint32_t client_bodies_drawn(const Client *client)
{
    return client->drew_map ? map_bodies_drawn(client->screen.map) : 0;
}
