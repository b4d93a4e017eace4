/* The name of a fleet, a design or an empire. State holds no words from a mod's records, so that
 * translating them changes no game. Any thread. */
#pragma once

#include "game/content/rules.h"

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
