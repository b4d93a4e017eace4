/* What data says of people: the lists that they and warships are named from, and what they learn
 * from what they live through. Immutable, so any thread. */
#pragma once

#include "game/content/rules.h"

enum { LISTED_NAME_SIZE = 28, PERSON_NAME_LIMIT = 64, SHIP_NAME_LIMIT = 256 };

/* What a person can live through. Those up to OCCASION_OLD_AGE are noticed by the monthly review;
 * the rest are told to it. Each has the string "people.occasion.<name>". */
typedef enum {
    OCCASION_BLOCKADE,
    OCCASION_MINE_DRY,
    OCCASION_UNREST,
    OCCASION_BOOM,
    OCCASION_DEBT,
    OCCASION_DISCOVERY,
    OCCASION_WAR,
    OCCASION_LONG_SERVICE,
    OCCASION_OLD_AGE,
    OCCASION_TALENT,
    OCCASION_FLAW,
    OCCASION_BATTLE_WON,
    OCCASION_BATTLE_LOST,
    OCCASION_FLEET_LOST,
    OCCASION_COLONY_LOST,
    OCCASION_APPOINTED,
    OCCASION_STORY,
    OCCASION_COUNT
} Occasion;
enum { WATCHED_OCCASIONS = OCCASION_OLD_AGE + 1 };

struct NameListDef {
    char id[ID_SIZE];
    int32_t empire; /* NO_RECORD: for any that has none of its own */
    char given[PERSON_NAME_LIMIT][LISTED_NAME_SIZE], family[PERSON_NAME_LIMIT][LISTED_NAME_SIZE];
    char ships[SHIP_NAME_LIMIT][LISTED_NAME_SIZE];
    uint32_t given_count, family_count, ship_count;
    char joiner[LISTED_NAME_SIZE];
    bool family_first;
    double complexion;
};

/* A name from a list is held as "people.pacific/3/7" or "ships.earth-ships/12/0". */
#define LISTED_PEOPLE "people."
#define LISTED_SHIPS "ships."
/* The words for that. False if it is a record of another kind. */
bool names_spell(const Rules *rules, const char *record, bool is_translated, char words[NAME_SIZE]);

struct LessonDef {
    char id[ID_SIZE];
    Calling calling;
    Occasion on;
    int32_t trait, replaces;
    double chance;
};

extern const char *const calling_names[], *const occasion_names[];
extern const OrrFieldTable name_list_def_fields, lesson_def_fields, people_rules_fields;
