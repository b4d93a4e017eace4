/* The screenshot key. The main thread reads the pixels, and a task makes the file. */
#include "game/client/shell/shell.h"

#include <errno.h>
#include <orrery/os.h>

enum { MOST_IN_A_SECOND = 1000 };

/* Makes an empty file of a name that nothing has, even if another program is doing the same. */
static bool claim_name(Screenshot *shot)
{
    char when[32];
    OrrDate at = orr_os_local_date(shot->taken);
    orr_text_format(when, sizeof when, "%04d-%02d-%02d-%02d%02d%02d", at.year, at.month, at.day,
                    at.hour, at.minute, at.second);
    for (int number = 1; number <= MOST_IN_A_SECOND; number++) {
        char suffix[16] = "";
        if (number > 1)
            orr_text_format(suffix, sizeof suffix, "-%d", number);
        orr_text_format(shot->path, sizeof shot->path, "%s/orrery-%s%s.png", shot->folder, when,
                        suffix);
        FILE *file = orr_os_create(shot->path, ORR_IF_EXISTS_FAIL);
        if (file) {
            (void)fclose(file);
            return true;
        }
        if (errno != EEXIST)
            break;
    }
    return orr_fail(&shot->error, "%s: %s", shot->folder, strerror(errno));
}

static void write_shot(void *context)
{
    Screenshot *shot = context;
    if (claim_name(shot)) {
        shot->written = orr_image_write_png(shot->path, &shot->image, &shot->error);
        if (!shot->written)
            orr_os_remove(shot->path);
    }
}

/* A dialog or a text field keeps the keys to itself, but has no use for a function key. */
void screenshot_take_key(Screen *screen)
{
    OrrKey key = screen->settings.keys[ACTION_SCREENSHOT];
    screen->client->wants_screenshot |=
        keys_take(screen, ACTION_SCREENSHOT) ||
        (key >= ORR_KEY_F1 && orr_ui_has_keys(screen->ui) && screen->input->keys[key].pressed);
}

static void end_shot(void *context)
{
    Screenshot *shot = context;
    Client *client = shot->client;
    Screen *screen = &client->screen;
    free(shot->image.pixels);
    shot->image.pixels = NULL;
    if (shot->written) {
        shell_tell(client, ORR_TONE_GOOD, say(screen, "screenshot.saved", "path", shot->path));
        return;
    }
    orr_log("The screenshot was not saved: %s", shot->error.message);
    shell_tell(client, ORR_TONE_BAD,
               say(screen, "screenshot.failed", "cause", shot->error.message));
}

static void begin_shot(Client *client, Screenshot *shot)
{
    Screen *screen = &client->screen;
    client->wants_screenshot = false;
    if (!client->def.screenshots_folder) {
        shell_tell(client, ORR_TONE_BAD, say(screen, "screenshot.no_folder"));
        return;
    }
    *shot = (Screenshot){.image = orr_gfx_read_pixels(screen->gfx),
                         .folder = client->def.screenshots_folder,
                         .taken = time(NULL),
                         .client = client};
    shot->task = orr_solar_start_task(
        client->def.solar, client->def.threads,
        &(OrrTaskDef){write_shot, end_shot, .context = shot, .name = "screenshot"});
    sound_cue(screen->sound, CUE_CONFIRM, 0);
}

/* While every place is taken, the wish waits for a later frame. */
void screenshot_tend(Client *client)
{
    for (Screenshot *shot = client->screenshots; shot < client->screenshots + SCREENSHOT_LIMIT;
         shot++)
        if (!shot->image.pixels && client->wants_screenshot)
            begin_shot(client, shot);
}

void screenshot_finish(Client *client)
{
    for (Screenshot *shot = client->screenshots; shot < client->screenshots + SCREENSHOT_LIMIT;
         shot++)
        orr_solar_finish_task(client->def.solar, shot->task);
}
