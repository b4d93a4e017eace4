/* The words of records, which a string such as "buildings.mine.name" replaces. Any thread. */
#pragma once

#include "game/content/kinds.h"

/* Is given each member of a record that is words, with its key. False ends the visit. */
typedef bool WordsVisitFn(void *context, const char *key, char *text, size_t size);

/* Goes through the records that Rules holds: those of the data, or those that were declared. */
bool translation_visit(const Rules *rules, const RecordKind *kinds, WordsVisitFn *visit,
                       void *context);
/* The same for the names of the data's bodies, systems and belts. The text is a copy. */
bool translation_visit_sky(const OrrMods *mods, WordsVisitFn *visit, void *context);

/* Before the rules are shared. Each fails on a translation that does not fit. */
ORR_NODISCARD bool translation_apply(Rules *rules, const RecordKind *kinds, OrrError *error);
ORR_NODISCARD bool translation_check_sky(const Rules *rules, OrrError *error);
/* Before the atlas is shared. */
void translation_apply_to_atlas(const Rules *rules, Atlas *atlas);

/* The name that the data gives a record, whatever the language; else `otherwise`. Scripts see
 * these, so that a translation changes no campaign. */
const char *translation_original(const Rules *rules, const char *kind, const char *id,
                                 const char *otherwise);

/* One string, such as "name_lists.veth.given", has all the names of a list with this between. */
#define NAME_SEPARATOR "|"

/* These take rules that are in English, and give an object for the caller to release. */
/* By key: [a record's words, the bytes that fit or 0]. */
struct json_t *translation_record_keys(const Rules *rules);
/* By key, the English text of all that the language lacks: for NULL, everything. */
ORR_NODISCARD struct json_t *translation_lacking(const Rules *rules, const char *code,
                                                 OrrError *error);

/* Tells of each string that has a mistyped key or blank. Those in English, which a mod of 0.1.0 may
 * have, are notes, and so is what is lacking in a language of the last mod's. */
void translation_check(const Rules *rules, OrrFaultListener faults, OrrFaultListener notes);
