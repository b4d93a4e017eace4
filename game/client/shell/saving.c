/* Asking for saves and loads, and hearing how they went. Main thread only. */
#include "game/client/shell/shell.h"

void client_load_game(Client *client, const char *path)
{
    client->lobby.loading = true;
    client->loaded = false;
    client->lobby.failure[0] = '\0';
    screen_open(&client->screen, "menu");
    client->def.link.load(client->def.link.context, path);
}

void client_show_saves(Client *client, SaveList saves)
{
    client->lobby.saves = saves;
    client->animating = true;
}

void client_cannot_save(Client *client, const char *cause)
{
    const char *message = say(&client->screen, "saves.impossible", "cause", cause);
    client_game_failed(client, message);
    shell_tell(client, ORR_TONE_BAD, message);
}

void client_saved(Client *client, SaveKind kind, const char *title, const char *failure)
{
    Screen *screen = &client->screen;
    client->lobby.failure[0] = '\0';
    if (failure) {
        /* A notice passes, so the menu goes on saying it. */
        client_game_failed(client, say(screen, "saves.failed", "cause", failure));
        screen_notify(screen, ORR_TONE_BAD, client->lobby.failure);
    } else if (kind == SAVE_NAMED) {
        screen_notify(screen, ORR_TONE_GOOD, say(screen, "saves.saved_as", "name", title));
    } else if (kind == SAVE_QUICK) {
        screen_notify(screen, ORR_TONE_GOOD, say(screen, "saves.saved"));
    }
}

ChecklistProgress client_checklist_progress(const Client *client)
{
    return client->campaign_view.checklist;
}

void client_restore_checklist_progress(Client *client, ChecklistProgress checklist)
{
    client->campaign_view.checklist = checklist;
}

const char *saves_title(Screen *screen, const SaveEntry *entry)
{
    return entry->kind == SAVE_NAMED ? entry->title
                                     : say_name(screen, "saves.kind", save_kind_names[entry->kind]);
}

void saves_take_keys(Screen *screen)
{
    Client *client = screen->client;
    if (screen->snapshot && keys_take(screen, ACTION_QUICK_SAVE))
        client->def.link.save(client->def.link.context, SAVE_QUICK, "");
    if (keys_take(screen, ACTION_QUICK_LOAD))
        client_load_game(client, NULL);
}

const SaveEntry *saves_newest(const Lobby *lobby)
{
    for (uint32_t i = 0; i < lobby->saves.count; i++)
        if (!lobby->saves.entries[i].fault)
            return &lobby->saves.entries[i];
    return NULL;
}
