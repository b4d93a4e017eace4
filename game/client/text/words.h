/* Everything that the player reads: strings with their blanks filled, amounts in units that a
 * person can take in, and the names of things. Every result lasts until the end of the frame, and
 * none is NULL. Main thread only. */
#pragma once

#include "game/protocol/event.h"
#include "game/rules/voyage.h"

typedef struct Screen Screen;

/* The texts of a log that took more than one line. Zero is none. */
typedef struct {
    OrrArena arena;
    const char **texts, *unfinished;
    uint32_t count, capacity;
} LongTexts;

/* ---- Strings ---- */

/* The string for a key, with each {blank} filled from the pairs that follow it:
 *     say(screen, "menu.quit")
 *     say(screen, "fleets.bound_for", "place", name, "date", units_date(screen, arrival)) */
#define say(screen, ...) words_fill((screen), (const char *const[]){__VA_ARGS__, NULL})
const char *words_fill(Screen *screen, const char *const key_and_pairs[]);

/* The string "group.name", for an enum: say_name(screen, "relation", relation_names[relation]). For
 * the groups good, bonus, figure, part_kind, role and victory, it is the record's name unless a
 * string replaces that. */
const char *say_name(Screen *screen, const char *group, const char *name);

/* The key "group.name" if there is such a string; else `otherwise`. */
const char *words_key(Screen *screen, const char *group, const char *name, const char *otherwise);

/* The string "key.one" or another plural, with {count} filled. common.json has count.ship, .fleet,
 * .colony, .jump, .body and .point. */
const char *say_count(Screen *screen, const char *key, int64_t count);

/* "a, b". The list may be "". */
const char *words_append(Screen *screen, const char *list, const char *next);

/* printf, for ids and for joining figures; never for words. */
ORR_PRINTF(2, 3) const char *words_format(Screen *screen, const char *format, ...);

/* As orr_text_copy, but what does not fit ends in an ellipsis. */
void words_copy_cut(char *buffer, size_t size, const char *text);

/* Whether `part` is in `text`, whatever their letter case and accents. */
bool words_match(const char *text, const char *part);

/* The same, saying how well: the best comes first. */
typedef enum { MATCH_WHOLE, MATCH_START, MATCH_PART, MATCH_NONE } WordsMatch;
WordsMatch words_compare(const char *text, const char *typed);
/* For many comparisons: `part` is what was typed, after orr_text_fold. */
WordsMatch words_compare_folded(const char *text, const char *part);

/* ---- Units ---- */

const char *units_whole(Screen *screen, int64_t number); /* 12,345 */
const char *units_tenths(Screen *screen, double number); /* 4.4 */
const char *units_number(Screen *screen, double number); /* 0.25, 950, 12.3k, 4.5M, 8.1bn */
const char *units_tonnes(Screen *screen, double tonnes); /* 950 t, 12.3 kt, 4.5 Mt */
const char *units_money(Screen *screen, double money);   /* 12.3k cr */
const char *units_price(Screen *screen, double price);   /* 1.25 cr */
const char *units_good(Screen *screen, Good good,
                       double amount);                   /* tonnes, or a number of people */
const char *units_percent(Screen *screen, double share); /* 0.25 is 25% */
/* What a modifier changes by: "+10%", or for those that are in points "+10". */
const char *units_bonus(Screen *screen, ModifierId kind, double amount);
const char *units_distance(Screen *screen, double au); /* 384,000 km, 1.52 au */
const char *units_km(Screen *screen, double km);       /* 950 km, 1.2M km */
const char *units_speed(Screen *screen, double km_s);  /* 1,200 km/s */
const char *units_duration(Screen *screen,
                           double seconds); /* 40 s, 5 min, 8 h, 12 days, 3.5 years */
const char *units_milliseconds(Screen *screen, double ms); /* 16.7 ms */
const char *units_date(Screen *screen, OrrTime date);      /* 9 Jan 2050; "never" for ORR_NEVER */
const char *units_date_time(Screen *screen, OrrTime date); /* 9 Jan 2050 14:05 */
/* Each wraps one of the above: "+12.3 kt" (unless it is 0 or below), and "12.3 kt/yr". */
const char *units_signed(Screen *screen, const char *amount);
const char *units_yearly(Screen *screen, const char *amount);

/* ---- Names and sentences ---- */

const char *name_of_key(Screen *screen, OrrKey key);
const char *name_of_good(Screen *screen, Good good);
const char *name_of_system(Screen *screen, SystemId system);
const char *name_of_place(Screen *screen, Place place);
/* With its system after it, unless that is `from` or in its name: "Titan (Sol)". */
const char *name_of_place_from(Screen *screen, Place place, SystemId from);
const char *name_of_empire(Screen *screen, EmpireId empire); /* "Unknown empire" until met */

/* "Frigate 1 (9)", or for one ship the name alone. */
const char *words_with_ships(Screen *screen, const char *name, int64_t ships);
const char *words_reason(Screen *screen, Reason reason);
/* Takes each line of a log in turn. Gives false for one that the next goes on with. The last part
 * then stands for the whole, until they are forgotten. */
bool words_join_event(Screen *screen, Event *event);
void words_forget_events(Screen *screen);
/* Its text alone, whole and in words. */
const char *words_event_text(Screen *screen, const Event *event);
/* NULL if the mods no longer have it. */
const StoryDef *words_find_story(const Screen *screen, const char *id);
/* A story's title or text, with its blanks filled. */
const char *words_story(Screen *screen, const char *text, const Story *story);
const char *words_logged_story(Screen *screen, const char *text, const Event *event);
/* In a word: its order, or else what it is doing. */
const char *words_fleet_brief(Screen *screen, const Fleet *fleet);
/* "Survey", and what that does. */
const char *words_order_name(Screen *screen, const Order *order);
const char *words_order_about(Screen *screen, const Order *order);
const char *words_event(Screen *screen, const Event *event);
const char *words_advice(Screen *screen, const Advice *advice);
/* "Survey Mars", for a fleet in the system `from`. */
const char *words_order(Screen *screen, const Order *order, SystemId from);
/* What it is doing now: "Idle at Earth", "Survey Mars". */
const char *words_fleet_status(Screen *screen, const Fleet *fleet);
/* "9 Jan 2050 · 12 t fuel", or why it would be refused. */
const char *words_voyage(Screen *screen, const Voyage *voyage);
/* "Stealth 3, Signature -20": what a component adds to, with `all`; else only the figures that mods
 * add. */
const char *words_figures(Screen *screen, const PartDef *part, bool all);
/* "+10% mining, +5% research"; "" if all are 0. */
const char *words_bonuses(Screen *screen, const int32_t bonus[MODIFIER_LIMIT]);
