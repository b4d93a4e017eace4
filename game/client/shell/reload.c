/* Taking other content while the program runs, and keeping the player's place. Main thread only. */
#include "game/client/shell/shell.h"

static bool load_font(OrrGfx *gfx, const OrrMods *mods, const char *path, OrrFont *font,
                      OrrError *error)
{
    OrrFile file;
    if (!orr_mods_read_file(mods, path, &file, error))
        return false;
    bool loaded =
        orr_font_load(gfx, orr_mods_shown_path(mods, path), file.bytes, file.size, font, error);
    free(file.bytes);
    return loaded;
}

bool shell_load_fonts(OrrGfx *gfx, const Content *content, OrrTheme *theme, OrrError *error)
{
    const OrrMods *mods = content_mods(content);
    return load_font(gfx, mods, "fonts/Inter-Regular.otf", &theme->font, error) &&
           load_font(gfx, mods, "fonts/Inter-SemiBold.otf", &theme->strong_font, error);
}

bool client_check_content(OrrGfx *gfx, const Content *content, OrrError *error)
{
    OrrTheme theme;
    return shell_load_fonts(gfx, content, &theme, error);
}

void shell_open_map_and_sound(Client *client)
{
    Screen *screen = &client->screen;
    const ClientDef *def = &client->def;
    const OrrTheme *theme = orr_ui_theme(screen->ui);
    orr_font_prefer_language(def->gfx, language_own_code(screen->rules->language));
    screen->map = map_create(&(MapDef){def->gfx, def->content, def->threads, theme->font,
                                       theme->strong_font, theme->accent});
    screen->sound = sound_open(&(OrrAudioDef){.threads = def->threads}, content_mods(def->content));
    sound_set_volumes(screen->sound, screen->settings.volumes);
    OrrError error;
    if (!map_check_shaders(def->gfx, def->content, &error))
        client_tell_of_mods(client, MODS_PLACEHOLDER, error.message);
}

void client_set_content(Client *client, const Content *content, const GameSetup *setup)
{
    Screen *screen = &client->screen;
    ORR_ASSERT(!screen->atlas, "the client still shows a campaign of the old content");
    navigation_release_states(client);
    cutscene_close(client);
    map_destroy(screen->map);
    sound_close(screen->sound);
    if (client->lobby.menu_atlas)
        atlas_destroy(client->lobby.menu_atlas);
    client->lobby.menu_atlas = NULL;
    client->lobby.shows_menu_atlas = false;
    client->def.content = screen->content = content;
    client->def.setup = *setup;
    screen->rules = content_rules(content);
    OrrError error;
    if (!shell_load_fonts(screen->gfx, content, orr_ui_theme(screen->ui), &error))
        orr_log("%s", error.message);
    shell_open_map_and_sound(client);
    shell_apply_pace(client);
    client->animating = true;
}

void client_show_mod_list(Client *client, const ModList *mod_list)
{
    client->lobby.mod_list = *mod_list;
    client->animating = true;
}

void client_tell_of_mods(Client *client, ModsNews news, const char *cause)
{
    static const struct {
        const char *key;
        OrrTone tone;
    } notices[] = {[MODS_RELOADED] = {"mods.notice.reloaded", ORR_TONE_GOOD},
                   [MODS_PENDING] = {"mods.notice.pending", ORR_TONE_WARNING},
                   [MODS_REFUSED] = {"mods.notice.refused", ORR_TONE_BAD},
                   [MODS_LEFT_OUT] = {"mods.notice.broken", ORR_TONE_BAD},
                   [MODS_PLACEHOLDER] = {"mods.notice.placeholder", ORR_TONE_BAD}};
    /* Bad news says more than the "reloaded" that follows it. */
    for (uint32_t i = 0; i < client->told_count; i++)
        if (client->told[i].tone == ORR_TONE_BAD && notices[news].tone != ORR_TONE_BAD)
            return;
    shell_tell(client, notices[news].tone, say(&client->screen, notices[news].key, "cause", cause));
}

bool client_pause(Client *client)
{
    bool was_running = client->screen.running;
    screen_set_running(&client->screen, false);
    return was_running;
}

void client_resume(Client *client)
{
    screen_set_running(&client->screen, true);
}

static MarkedPlace mark_place(const Screen *screen, Place place)
{
    MarkedPlace mark = {.place = place};
    Body scratch;
    if (place.kind == PLACE_BODY)
        orr_text_copy(mark.body, sizeof mark.body,
                      atlas_body(&screen->atlas->systems[place.system], place.index, &scratch)->id);
    return mark;
}

/* An edit can add or remove bodies, and so change the numbers of the rest. */
static Place find_place(const Screen *screen, const MarkedPlace *mark)
{
    Place place = mark->place;
    if (place.kind != PLACE_BODY)
        return place;
    place.index = atlas_find_body(&screen->atlas->systems[place.system], mark->body);
    return place.index == NO_BODY ? (Place){0} : place;
}

Bookmark client_bookmark(const Client *client)
{
    const Screen *screen = &client->screen;
    MapView view = map_view(screen->map);
    return (Bookmark){.screen = client->navigation.current->name,
                      .system = view.system,
                      .focus = mark_place(screen, view.focus),
                      .selected = mark_place(screen, screen->selected),
                      .view_au = view.view_au,
                      .tilt_rad = view.tilt_rad,
                      .turn_rad = view.turn_rad,
                      .autopilot = client->campaign_view.autopilot};
}

void client_return_to(Client *client, const Bookmark *bookmark)
{
    Screen *screen = &client->screen;
    Place focus = find_place(screen, &bookmark->focus);
    map_focus(screen->map,
              focus.kind == PLACE_NONE ? place_at(PLACE_SYSTEM, bookmark->system, 0) : focus,
              bookmark->view_au);
    map_set_angles(screen->map, bookmark->tilt_rad, bookmark->turn_rad);
    map_settle(screen->map);
    screen->selected = find_place(screen, &bookmark->selected);
    screen_open(screen, bookmark->screen);
    client->campaign_view.autopilot = bookmark->autopilot;
    if (bookmark->autopilot)
        screen_send(screen, &(Command){.kind = COMMAND_AUTOPILOT, .with.toggle.on = true});
}
