/* Which file each piece of music and each sound comes from, and how it ranks. Any thread. Nothing
 * here needs a sound device, or SDL. */
#pragma once

#include "game/sound/sound.h"

/* The list has the music, the cues, the alerts and the orders, each in the order of its enum. */
enum {
    PLAYLIST_FIRST_CUE = MOOD_COUNT,
    PLAYLIST_FIRST_ALERT = PLAYLIST_FIRST_CUE + CUE_COUNT,
    PLAYLIST_FIRST_ORDER = PLAYLIST_FIRST_ALERT + EVENT_KIND_COUNT,
    PLAYLIST_COUNT = PLAYLIST_FIRST_ORDER + ORDER_KIND_COUNT
};

typedef enum {
    RANK_MUSIC,
    RANK_WEAPON,
    RANK_BLAST,
    RANK_INTERFACE,
    RANK_NEWS,
    RANK_WARNING,
    RANK_DANGER,
    RANK_ENDING
} SoundRank;

typedef struct {
    const char *stem; /* the path without its ending; NULL for MOOD_SILENT */
    SoundRank rank;
} PlaylistEntry;

const PlaylistEntry *playlist_entry(uint32_t index);
