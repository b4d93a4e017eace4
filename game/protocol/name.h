/* The name of a fleet, a design or an empire. State holds no words from a mod's records, so that
 * translating them changes no game. Any thread. */
#pragma once

#include "game/content/rules.h"

#include <orrery/random.h>

enum { RECORD_KEY_SIZE = 64 };

/* The name of a record, then some text: "designs.surveyor" and " 3". What a player types is all
 * text, and so is every name in a snapshot for the screens or in an event that has been sent. */
typedef struct {
    char record[RECORD_KEY_SIZE], text[NAME_SIZE];
} Name;

extern const OrrFieldTable name_fields;

Name name_after(const char *kind, const char *id);
Name name_typed(const char *text);
bool name_equal(const Name *one, const Name *other);
bool name_is_blank(const Name *name);

/* The same name as text alone. A record that the mods no longer have is shown by its id. */
Name name_in_words(const Rules *rules, const Name *name);
/* The same in the words of the data, whatever the language. */
Name name_untranslated(const Rules *rules, const Name *name);

/* ---- Names from lists ---- */

/* What a warship has done. It is kept through repairs and refits. */
typedef struct {
    uint32_t name;     /* its place in its empire's list, from 1 and going round; 0 for none */
    uint16_t launched; /* the year; 0 if that is not known */
    uint16_t battles, kills;
} ShipRecord;

extern const OrrFieldTable ship_record_fields;

static inline int64_t ship_fame(const ShipRecord *record)
{
    return 2 * record->kills + record->battles;
}

/* For the empire of that name: one of its lists, or NULL if there is none. */
const NameListDef *names_for_people(const Rules *rules, const Name *empire, OrrRandom *random);
const NameListDef *names_for_ships(const Rules *rules, const Name *empire);

Name name_of_person(const NameListDef *list, uint32_t given, uint32_t family);
/* Past the end of the list come "Resolute II" and so on. */
Name name_of_ship(const NameListDef *list, uint32_t number);
