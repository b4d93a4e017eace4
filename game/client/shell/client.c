/* The client's life and its frame: what is drawn in which order, and how settings and the command
 * line take effect. Main thread only. */
#include "game/client/shell/shell.h"

/* The smallest canvas that the screens are laid out for. */
enum { LEAST_WIDTH = 1024, LEAST_HEIGHT = 576 };
#define SAVE_DELAY_S 1.0

static bool check_focus(Client *client, OrrError *error)
{
    const char *focus = client->def.flags.focus;
    if (!focus)
        return true;
    client->menu_atlas = atlas_create(client->def.content, client->def.setup.seed, 1);
    const StarSystem *sol = &client->menu_atlas->systems[0];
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

static void load_settings(Client *client)
{
    Settings *settings = &client->screen.settings;
    OrrError error;
    *settings = settings_default();
    if (client->def.settings_path && !settings_load(client->def.settings_path, settings, &error))
        orr_log("%s. The default settings are in use.", error.message);
    client->saved = *settings;
    if (client->def.flags.tick)
        settings->clock.tick = client->def.flags.tick;
    if (client->def.flags.ui_scale > 0)
        settings->ui_scale = client->def.flags.ui_scale;
    client->applied = *settings;
    if (settings->fullscreen)
        orr_window_set_fullscreen(client->def.window, true);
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
                       .client = client};
    OrrTheme *theme = orr_ui_theme(screen->ui);
    if ((def->flags.screen && !client_check_screen(def->flags.screen, error)) ||
        !check_focus(client, error) || !shell_load_fonts(def->gfx, def->content, theme, error)) {
        client_destroy(client);
        return NULL;
    }
    load_settings(client);
    shell_open_map_and_sound(client);
    client->navigation.current = navigation_find("menu");
    if (def->flags.screen && !client_screen_needs_game(def->flags.screen))
        screen_open(screen, def->flags.screen);
    return client;
}

/* What a flag set is left out, for as long as the player has not changed it. */
static void save_settings(Client *client)
{
    Settings settings = client->screen.settings;
    if (settings.clock.tick == client->def.flags.tick)
        settings.clock.tick = client->saved.clock.tick;
    if (client->def.flags.ui_scale > 0 && settings.ui_scale == client->def.flags.ui_scale)
        settings.ui_scale = client->saved.ui_scale;
    if (!client->def.settings_path || settings_equal(&settings, &client->saved))
        return;
    OrrError error;
    if (!settings_save(client->def.settings_path, &settings, &error)) {
        orr_log("%s", error.message);
        screen_notify(&client->screen, ORR_TONE_WARNING, error.message);
    }
    client->saved = settings;
}

void client_tidy(Client *client)
{
    if (client->screen.now_s - client->changed_at_s >= SAVE_DELAY_S)
        save_settings(client);
}

void client_destroy(Client *client)
{
    if (!client)
        return;
    Screen *screen = &client->screen;
    navigation_release_states(client);
    if (screen->map) {
        save_settings(client);
        map_destroy(screen->map);
        sound_close(screen->sound);
    }
    if (client->menu_atlas)
        atlas_destroy(client->menu_atlas);
    orr_ui_destroy(screen->ui);
    orr_arena_release(&screen->scratch);
    free(client->sitting.log);
    free(client);
}

double screen_largest_scale(const Screen *screen)
{
    OrrWindowState window = orr_window_state(screen->client->def.window);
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
    if (client->def.flags.sets_year)
        orr_solar_turn_circle(client->def.solar, client->def.flags.year_ms);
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

void client_benchmark(Client *client)
{
    client->wants_benchmark = false;
    client->screen.benchmark = orr_solar_benchmark(
        client->def.solar, &(OrrBenchmarkDef){draw_sample, client, MAP_QUALITY_COUNT});
    shell_apply_pace(client);
}

void screen_rerun_benchmark(Screen *screen)
{
    screen->client->wants_benchmark = screen->client->animating = true;
}

static void apply_settings(Client *client)
{
    const Settings *settings = &client->screen.settings, *applied = &client->applied;
    if (settings_equal(settings, applied))
        return;
    if (settings->fullscreen != applied->fullscreen)
        orr_window_set_fullscreen(client->def.window, settings->fullscreen);
    if (settings->year_ms != applied->year_ms)
        client->def.flags.sets_year = false;
    if (settings->year_ms != applied->year_ms || settings->quality != applied->quality)
        shell_apply_pace(client);
    sound_set_volumes(client->screen.sound, settings->volumes);
    clock_configure(client, false);
    client->applied = *settings;
    client->changed_at_s = client->screen.now_s;
    client->animating = true;
}

void shell_draw_map(Screen *screen, MapFrame frame)
{
    frame.elapsed_s = screen->elapsed_s;
    frame.snapshot = screen->snapshot;
    if (screen->snapshot)
        frame.time_s = screen->client->sitting.glide.shown_s;
    uint32_t layer = orr_gfx_set_layer(screen->gfx, 0);
    map_draw(screen->map, &frame);
    orr_gfx_set_layer(screen->gfx, layer);
    screen->client->drew_map = true;
}

void screen_animate(Screen *screen)
{
    screen->client->animating = true;
}

void dialog_open(Screen *screen, Dialog dialog)
{
    screen->client->sitting.dialog = dialog;
    screen->client->sitting.dialog_is_new = screen->client->animating = true;
}

static void draw_dialog(Screen *screen)
{
    static void (*const dialogs[])(Screen *) = {[DIALOG_SEARCH] = search_draw,
                                                [DIALOG_ANOMALY] = anomaly_draw,
                                                [DIALOG_ALARM] = alarm_draw};
    Sitting *sitting = &screen->client->sitting;
    if (sitting->dialog != DIALOG_NONE)
        dialogs[sitting->dialog](screen);
    sitting->dialog_is_new = false;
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
    } else {
        OrrRect top = orr_cut_top(&canvas, BAR_HEIGHT);
        OrrRect bottom = orr_cut_bottom(&canvas, screen->snapshot ? BAR_HEIGHT : 0);
        bool on_map = current == navigation_find("system");
        if (on_map)
            draw_screen(screen, canvas);
        else
            draw_as_panel(screen, canvas, draw_screen);
        draw_as_panel(screen, top, top_bar_draw);
        if (screen->snapshot)
            draw_as_panel(screen, bottom, time_bar_draw);
        canvas = orr_rect_inset(canvas, ORR_UI_GAP, ORR_UI_GAP);
        notices_draw(screen, canvas, on_map);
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
    orr_arena_reset(&screen->scratch);
    shell_post_mods_notice(client);
    navigation_settle(client);
    clock_glide(client);

    orr_gfx_begin(screen->gfx, scale_in_use(client), orr_ui_theme(screen->ui)->ground);
    draw_interface(client, orr_ui_begin(screen->ui, input, now_s));
    orr_ui_end(screen->ui);
    orr_gfx_end(screen->gfx);

    if (client->clicks_heard != orr_ui_click_count(screen->ui))
        sound_cue(screen->sound, CUE_CLICK, 0);
    client->clicks_heard = orr_ui_click_count(screen->ui);
    music_follow(screen);
    apply_settings(client);
    bool awaits_game = client->def.flags.screen &&
                       client_screen_needs_game(client->def.flags.screen) && !client->flags_spent;
    client->loaded = !client->loading && !awaits_game;
}

void client_upload(Client *client)
{
    map_upload(client->screen.map);
}

void client_finish_surfaces(Client *client)
{
    map_finish_surfaces(client->screen.map);
}

ClientStatus client_status(const Client *client)
{
    const Screen *screen = &client->screen;
    return (ClientStatus){.loaded = client->loaded,
                          .busy = client->animating || client->loading || client->navigation.next ||
                                  screen->running || !screen_is_up_to_date(screen) ||
                                  orr_ui_is_animating(screen->ui) ||
                                  (client->drew_map && map_is_busy(screen->map)),
                          .audio = sound_is_on(screen->sound),
                          .bodies_drawn = client->drew_map ? map_bodies_drawn(screen->map) : 0};
}
