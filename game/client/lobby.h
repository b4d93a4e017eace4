/* What the screens outside a campaign work with: the menu, the saves and the mods. Main thread
 * only. */
#pragma once

#include "game/client/screen.h"

struct Lobby {
    const ClientDef *def;
    Atlas *menu_atlas; /* Sol alone, to show behind the menu */
    bool shows_menu_atlas;

    SaveList saves;
    ModList mod_list;
    char chosen_mod[4096]; /* its path; here, since a reload empties the screens' states */

    bool loading;
    double loading_share; /* of the catalogues that have been read */
    char failure[sizeof(OrrError)];
};

/* The newest that can be loaded, or NULL. */
const SaveEntry *saves_newest(const Lobby *lobby);
const char *saves_title(Screen *screen, const SaveEntry *entry);

/* Puts Sol on the map while there is no campaign. */
void lobby_show_sol(Screen *screen);
