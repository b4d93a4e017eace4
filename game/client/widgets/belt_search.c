#include "game/client/widgets/belt_search.h"

#include <math.h>
#include <string.h>

enum { LEAST_LETTERS = 3, NAMES_IN_A_SLICE = 2048 };

void belt_search_begin(const Screen *screen, BeltSearch *search, const char *typed, SystemId system)
{
    *search = (BeltSearch){.atlas = screen->atlas};
    if (strlen(typed) < LEAST_LETTERS)
        return;
    orr_text_fold(search->folded, sizeof search->folded, typed, ORR_FOLD_CASE_AND_ACCENTS);
    for (uint32_t i = 0, count = 0; i < screen->snapshot->system_count; i++) {
        SystemId id = screen->snapshot->systems[i].id;
        if (system == NO_SYSTEM || system == id) {
            search->systems[count++] = id;
            search->total += screen->atlas->systems[id].belt_body_count;
        }
    }
}

bool belt_search_is_done(const BeltSearch *search)
{
    return search->searched == search->total;
}

static bool is_better(const BeltMatch *one, const BeltMatch *other)
{
    return one->match != other->match ? one->match < other->match
                                      : one->radius_km > other->radius_km;
}

static void rank(BeltSearch *search, BeltMatch found)
{
    uint32_t at = search->match_count;
    if (at < BELT_MATCH_LIMIT)
        search->match_count++;
    else if (!is_better(&found, &search->matches[--at]))
        return;
    for (; at > 0 && is_better(&found, &search->matches[at - 1]); at--)
        search->matches[at] = search->matches[at - 1];
    search->matches[at] = found;
}

/* "Eros" is as much the whole name as "433 Eros" is. */
static WordsMatch compare_name(const char *name, const char *folded)
{
    WordsMatch match = words_compare_folded(name, folded);
    if (match != MATCH_PART)
        return match;
    const char *proper = name + strspn(name, "0123456789");
    WordsMatch of_proper = *proper == ' ' ? words_compare_folded(proper + 1, folded) : match;
    return of_proper < match ? of_proper : match;
}

static bool search_slice(void *context)
{
    BeltSearch *search = context;
    if (belt_search_is_done(search))
        return false;
    SystemId id = search->systems[search->system_at];
    const StarSystem *system = &search->atlas->systems[id];
    uint32_t end = (uint32_t)smaller(search->body_at + NAMES_IN_A_SLICE, system->belt_body_count);
    for (uint32_t i = search->body_at; i < end; i++) {
        char scratch[NAME_SIZE];
        BodyId body = system->body_count + i;
        WordsMatch match = compare_name(atlas_body_name(system, body, scratch), search->folded);
        if (match != MATCH_NONE)
            rank(search, (BeltMatch){place_at(PLACE_BODY, id, body), match,
                                     system->belt_bodies[i].radius_km});
    }
    search->searched += end - search->body_at;
    search->system_at += end == system->belt_body_count;
    search->body_at = end == system->belt_body_count ? 0 : end;
    return !belt_search_is_done(search);
}

void belt_search_continue(Screen *screen, BeltSearch *search, const char *name)
{
    if (!belt_search_is_done(search))
        screen_defer(screen, name, search_slice, search);
}

const char *belt_search_words(Screen *screen, const BeltSearch *search)
{
    double share = (double)search->searched / fmax(1, (double)search->total);
    return say(screen, "search.searching", "count", units_number(screen, (double)search->total),
               "share", units_percent(screen, floor(100 * share) / 100));
}
