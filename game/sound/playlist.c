#include "game/sound/playlist.h"

#include <orrery/text.h>

#define CUE(kind) [PLAYLIST_FIRST_CUE + CUE_##kind]

static const PlaylistEntry entries[PLAYLIST_FIRST_ALERT] = {
    [MOOD_MENU] = {"music/menu", RANK_MUSIC},
    [MOOD_PEACE] = {"music/peace", RANK_MUSIC},
    [MOOD_WAR] = {"music/war", RANK_MUSIC},

    CUE(CLICK) = {"sounds/interface/click", RANK_INTERFACE},
    CUE(SELECT) = {"sounds/interface/select", RANK_INTERFACE},
    CUE(OPEN) = {"sounds/interface/open", RANK_INTERFACE},
    CUE(CLOSE) = {"sounds/interface/close", RANK_INTERFACE},
    CUE(CONFIRM) = {"sounds/interface/confirm", RANK_INTERFACE},
    CUE(REFUSE) = {"sounds/interface/refuse", RANK_INTERFACE},
    CUE(RUN) = {"sounds/interface/run", RANK_INTERFACE},
    CUE(PAUSE) = {"sounds/interface/pause", RANK_INTERFACE},
    CUE(BEAM) = {"sounds/space/beam", RANK_WEAPON},
    CUE(GUN) = {"sounds/space/gun", RANK_WEAPON},
    CUE(MISSILE) = {"sounds/space/missile", RANK_WEAPON},
    CUE(POINT_DEFENCE) = {"sounds/space/point_defence", RANK_WEAPON},
    CUE(SHIELD) = {"sounds/space/shield", RANK_WEAPON},
    CUE(HIT) = {"sounds/space/hit", RANK_WEAPON},
    CUE(EXPLOSION) = {"sounds/space/explosion", RANK_BLAST},
    CUE(JUMP) = {"sounds/space/jump", RANK_BLAST},
};

static PlaylistEntry entry_of(const char *folder, const char *name, SoundRank rank)
{
    PlaylistEntry entry = {.rank = rank};
    orr_text_format(entry.stem, sizeof entry.stem, "sounds/%s%s", folder, name);
    return entry;
}

PlaylistEntry playlist_entry(uint32_t index)
{
    static const SoundRank ranks[] = {[ALERT_NEWS] = RANK_NEWS,
                                      [ALERT_WARNING] = RANK_WARNING,
                                      [ALERT_DANGER] = RANK_DANGER,
                                      [ALERT_ENDING] = RANK_ENDING,
                                      [ALERT_ANSWER] = RANK_INTERFACE};
    ORR_ASSERT(index < PLAYLIST_COUNT, "there is no sound %u", index);
    if (index < PLAYLIST_FIRST_ALERT)
        return entries[index];
    if (index >= PLAYLIST_FIRST_ORDER) {
        const OrderDef *order = order_def(index - PLAYLIST_FIRST_ORDER);
        return entry_of("orders/", order->sound ? order->sound : "move", RANK_INTERFACE);
    }
    const EventDef *event = event_def(index - PLAYLIST_FIRST_ALERT);
    return entry_of("", event->sound ? event->sound : "alerts/message", ranks[event->alert]);
}
