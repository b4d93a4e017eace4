/* Films, which take the place of the whole interface while they play. Main thread only. */
#include "game/client/shell/shell.h"
#include "game/content/media.h"
#include <orrery/os.h>

enum { HINT_MARGIN = 16 };
#define HINT_S 4.0
#define HINT_FADE_S 0.5

static void begin(Client *client, const OrrMods *mods, const char *path)
{
    Screen *screen = &client->screen;
    Cutscene *cutscene = &client->cutscene;
    screen_set_running(screen, false);
    cutscene->video = orr_video_open(&(OrrVideoDef){.threads = client->def.threads,
                                                    .gfx = screen->gfx,
                                                    .audio = sound_audio(screen->sound),
                                                    .mods = mods,
                                                    .path = path});
    /* Whoever names a film wants to see just that. */
    cutscene->hint_until_s = client->def.flags.cutscene ? 0 : screen->now_s + HINT_S;
    shell_apply_pace(client);
    client->animating = true;
}

static void begin_named(Client *client, const char *name)
{
    const OrrMods *mods = content_mods(client->screen.content);
    char stem[PATH_SIZE];
    orr_text_format(stem, sizeof stem, "videos/%s", name);
    begin(client, mods, media_find(mods, MEDIA_FILM, stem).text);
}

static void begin_from_flag(Client *client, const char *path)
{
    const OrrMods *mods = content_mods(client->screen.content);
    bool is_in_mods =
        orr_os_path(path).kind == ORR_PATH_NONE && orr_mods_check_file(mods, path, NULL);
    begin(client, is_in_mods ? mods : NULL, path);
}

void screen_play_film(Screen *screen, const char *name)
{
    if (screen->client->def.plays_films) {
        screen->client->cutscene.next = name;
        screen_animate(screen);
    }
}

void cutscene_close(Client *client)
{
    Cutscene *cutscene = &client->cutscene;
    if (!cutscene->video)
        return;
    OrrVideoStatus status = orr_video_status(cutscene->video);
    cutscene->shown += status.shown;
    cutscene->dropped += status.dropped;
    orr_video_close(cutscene->video);
    cutscene->video = NULL;
    shell_apply_pace(client);
}

/* A modifier is how a player leaves for another window, and two keys have work to do here. */
static bool is_skipped(const Screen *screen)
{
    const OrrInput *input = screen->input;
    const OrrKey *keys = screen->settings.keys;
    bool skipped = false;
    for (int button = 0; button < ORR_MOUSE_COUNT; button++)
        skipped |= input->mouse[button].pressed;
    for (OrrKey key = 1; key < ORR_KEY_COUNT; key++)
        skipped |= input->keys[key].pressed && (key < ORR_KEY_SHIFT || key > ORR_KEY_ALT) &&
                   key != keys[ACTION_FULLSCREEN] && key != keys[ACTION_SCREENSHOT];
    return skipped;
}

/* The film of --cutscene stays open when it is over, for the screenshot at exit. */
static void follow(Client *client)
{
    Screen *screen = &client->screen;
    Cutscene *cutscene = &client->cutscene;
    OrrVideoStatus status = orr_video_status(cutscene->video);
    if (!status.fault && status.state != ORR_VIDEO_ENDED && !is_skipped(screen))
        return;
    if (client->def.flags.cutscene) {
        cutscene->is_over = true;
        return;
    }
    if (status.fault) {
        orr_log("%s", status.fault);
        shell_tell(client, ORR_TONE_WARNING, say(screen, "cutscene.failed", "cause", status.fault));
    }
    cutscene_close(client);
    /* What skipped the film must not also press a button. */
    cutscene->no_input =
        (OrrInput){.mouse_x = screen->input->mouse_x, .mouse_y = screen->input->mouse_y};
    screen->input = &cutscene->no_input;
}

bool cutscene_tend(Client *client)
{
    Cutscene *cutscene = &client->cutscene;
    if (cutscene->video)
        follow(client);
    else if (client->def.flags.cutscene)
        begin_from_flag(client, client->def.flags.cutscene);
    else if (cutscene->next)
        begin_named(client, cutscene->next);
    cutscene->next = NULL;
    return cutscene->video != NULL;
}

static void draw_hint(Screen *screen, OrrRect canvas)
{
    Cutscene *cutscene = &screen->client->cutscene;
    if (screen->input->mouse_dx != 0 || screen->input->mouse_dy != 0)
        cutscene->hint_until_s = screen->now_s + HINT_S;
    float opacity = (float)((cutscene->hint_until_s - screen->now_s) / HINT_FADE_S);
    if (opacity < 0.05f)
        return;
    const char *words = say(screen, "cutscene.skip");
    OrrLabel style = {.type = ORR_TYPE_SMALL,
                      .colour = orr_fade(orr_ui_theme(screen->ui)->dim, opacity),
                      .align = ORR_ALIGN_CENTRE};
    canvas = orr_rect_inset(canvas, HINT_MARGIN, HINT_MARGIN);
    OrrRect row = orr_cut_bottom(&canvas, ORR_UI_ROW);
    OrrRect pill = orr_cut_right(&row, orr_ui_label_width(screen->ui, style, words) + ORR_UI_ROW);
    orr_draw_rect(screen->gfx, pill, pill.height / 2,
                  orr_fade(orr_rgb(0), 0.75f * fminf(1, opacity)));
    orr_ui_label(screen->ui, pill, style, words);
}

void cutscene_draw(Client *client, OrrRect canvas)
{
    Screen *screen = &client->screen;
    orr_video_draw(client->cutscene.video, canvas);
    draw_hint(screen, canvas);
    screenshot_take_key(screen);
    screen->settings.fullscreen ^= keys_take(screen, ACTION_FULLSCREEN);
    client->animating = true;
}

CutsceneStatus client_cutscene_status(const Client *client)
{
    const Cutscene *cutscene = &client->cutscene;
    OrrVideoStatus video =
        cutscene->video ? orr_video_status(cutscene->video) : (OrrVideoStatus){0};
    return (CutsceneStatus){.is_over = cutscene->is_over,
                            .fault = video.fault,
                            .shown = cutscene->shown + video.shown,
                            .dropped = cutscene->dropped + video.dropped};
}
