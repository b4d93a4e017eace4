/* What a mod.json declares: its settings, and its own kinds of record. On the thread that loads. */
#pragma once

#include "game/content/rules.h"

ORR_NODISCARD bool manifests_read_settings(Rules *rules, OrrArena *arena, OrrError *error);

/* Fails on a kind in the data that neither the game nor a mod.json has, and on a record of a mod's
 * own kind that does not fit its fields. */
ORR_NODISCARD bool manifests_check_kinds(const OrrMods *mods, OrrError *error);

/* The fields of a kind such as "my-mod:relics", as its mod.json gives them, or NULL. Any thread. */
struct json_t *manifests_kind(const OrrMods *mods, const char *kind);

/* The `*count` kinds that the mods declare, then the game's, then NULL. */
const char **manifests_kind_names(const OrrMods *mods, OrrArena *arena, uint32_t *count);

/* Whether the mod has anything but words, pictures and sounds. */
bool manifests_changes_rules(const OrrMods *mods, uint32_t mod);

/* Of all those other files. */
uint64_t manifests_fingerprint(const OrrMods *mods);

/* 1 to 31 small letters, digits, hyphens and underscores. */
bool manifests_is_an_id(const char *id);
