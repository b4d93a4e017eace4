/* Names for indexes: from the mods, for the kinds that they have, and else from the caller's
 * functions. Any thread. */
#pragma once

#include <orrery/save.h>

/* False to have the number stored. `first` is the index of the kind's first record. */
bool orr_names_name(const OrrSaveNames *names, const OrrSaveReference *reference, int64_t first,
                    int64_t index, char name[ORR_SAVE_NAME_SIZE]);
ORR_NODISCARD bool orr_names_find(const OrrSaveNames *names, const OrrSaveReference *reference,
                                  int64_t first, const char *name, int64_t *index, OrrError *error);

/* The elements of a vector that is indexed. */
uint32_t orr_names_count(const OrrSaveNames *names, const OrrField *field);

/* Fails if a field that refers to the mods' records holds a number past their end. The message
 * continues a key path. */
ORR_NODISCARD bool orr_names_check(const OrrSaveNames *names, const OrrField *field, int64_t number,
                                   OrrError *error);
