/* What a player chooses for a new campaign. Any thread. */
#pragma once

#include "game/content/rules.h"

/* The mods' settings that have been given values, by name. The rest have their defaults. */
typedef struct {
    SavedValue values[SETTING_LIMIT];
    uint32_t count;
} ModSettings;

typedef struct {
    uint64_t seed;
    uint32_t systems, rivals;
    int32_t difficulty; /* in Rules.difficulties */
    Scenario scenario;
    ModSettings settings;
    bool ironman;   /* no branching and no undo */
    int32_t origin; /* the first empire's: its record's place from 1, or 0 for the first */
} GameSetup;

/* Those that a game must have room for. */
uint32_t game_setup_factions(const Rules *rules);
/* Fails, saying why, if no campaign can be made of it. */

ORR_NODISCARD bool game_setup_check(const Rules *rules, const GameSetup *setup, OrrError *error);

/* Sets the scenario, with the systems, the rivals and any seed that it fixes. */
void game_setup_take_scenario(const Rules *rules, GameSetup *setup, Scenario scenario);

/* A value that no longer fits its setting reads as the default. */
const SavedValue *mod_settings_get(const ModSettings *settings, const SettingDef *def);
void mod_settings_set(ModSettings *settings, const SavedValue *value);
/* Gives every setting of these mods a value, and drops any others. */
void mod_settings_complete(ModSettings *settings, const Rules *rules);
/* From "my-mod:rate=3". */
ORR_NODISCARD bool mod_settings_parse(const Rules *rules, const char *text, SavedValue *value,
                                      OrrError *error);

/* As atlas_create_watched, with the systems of any scenario. */
Atlas *atlas_create_for(const Content *content, const GameSetup *setup, AtlasProgress *progress);
