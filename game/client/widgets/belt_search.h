/* Finds belt bodies by name, the best matches first and of those the largest. With a catalogue
 * there can be millions, so the work is deferred and the matches come in over several frames. Main
 * thread only. */
#pragma once

#include "game/client/screen.h"

enum { BELT_MATCH_LIMIT = 300 };

typedef struct {
    Place place;
    WordsMatch match;
    float radius_km;
} BeltMatch;

/* Zero is a search that has ended, and found nothing. */
typedef struct {
    const Atlas *atlas;
    char folded[4 * NAME_SIZE];
    SystemId systems[SYSTEM_LIMIT];
    uint32_t system_at, body_at;
    uint64_t searched, total;
    BeltMatch matches[BELT_MATCH_LIMIT];
    uint32_t match_count;
} BeltSearch;

/* In one visited system, or with NO_SYSTEM in all. Fewer than three letters find nothing. */
void belt_search_begin(const Screen *screen, BeltSearch *search, const char *typed,
                       SystemId system);
bool belt_search_is_done(const BeltSearch *search);
/* In each frame that shows it. `name` is that of the deferred system. */
void belt_search_continue(Screen *screen, BeltSearch *search, const char *name);
/* "Searching 1.2M small bodies: 40%". */
const char *belt_search_words(Screen *screen, const BeltSearch *search);
