/* Which file each piece of music and each sound comes from, and how it ranks. Any thread. Nothing
 * here needs a sound device, or SDL. */
#pragma once

#include "game/sound/sound.h"

/* The list has the music, the cues, the alerts and the orders, each by its number. */
enum {
    PLAYLIST_FIRST_CUE = MOOD_COUNT,
    PLAYLIST_FIRST_ALERT = PLAYLIST_FIRST_CUE + CUE_COUNT,
    PLAYLIST_LIMIT = PLAYLIST_FIRST_ALERT + 2 * KIND_LIMIT
};
#define PLAYLIST_FIRST_ORDER (PLAYLIST_FIRST_ALERT + event_kinds.count)
#define PLAYLIST_COUNT (PLAYLIST_FIRST_ORDER + order_kinds.count)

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
    char stem[64]; /* the path without its ending; empty for MOOD_SILENT */
    SoundRank rank;
} PlaylistEntry;

PlaylistEntry playlist_entry(uint32_t index);
