/* A campaign with mods, which a test asks and changes through the console, as a modder would. */
#pragma once

#include "game/campaign/play.h"
#include "game/sim/core/world.h"
#include "support/base_game.h"
#include "support/test.h"

#define EXAMPLES TEST_SOURCE_DIR "/assets/examples/"

/* In the JSON, ' stands for ". */
typedef struct {
    const char *script, *data, *manifest; /* of the mod "t"; the last is its further keys */
    const char *mods[15];                 /* folders, loaded before it */
    const char *scenario, *setting, *language;
    uint64_t seed;            /* 1 if 0 */
    uint32_t systems, rivals; /* 8 and 1 if 0 */
    uint32_t workers;
    Seat seat;
    bool whole_game; /* else with PLAIN_RULES */
    bool no_base_scripts;
    const char *origin;
    const Content *content; /* from modded_load, for a test that starts many campaigns on it */
} ModdedDef;

/* NULL, with the error, if the mods do not load. */
Content *modded_content(ModdedDef def, OrrError *error);
/* The same for mods that must load. */
Content *modded_load(ModdedDef def);
Play *modded_start(ModdedDef def);
void modded_end(Play *play);
/* Saves it, and loads the save with those mods in its place. */
void modded_reload(Play *play, ModdedDef def);

void run_days(Play *play, int days);
OrrTime date_of(const Play *play);
uint64_t hash_of(const Play *play);
uint32_t panel_of(const Play *play, const char *id);
/* The id of the one that has ended it, or "none". */
const char *victory_of(const Play *play);

/* What the line prints, or "error: " and its fault. It has the locals g (the galaxy), me, rival,
 * earth (the capital), sol and mars. Valid until the next call, as are the next two. */
const char *console(Play *play, const char *line);
/* The text of the mods' messages since the last look at the log, a line each. */
const char *messages(Play *play);
/* Of the scripts that have been stopped. */
const char *faults(const Play *play);

#define assert_prints(play, line, expected) ck_assert_str_eq(console(play, line), expected)
#define run_lua(play, line) assert_prints(play, line, "")
#define assert_no_faults(play) ck_assert_str_eq(faults(play), "")

/* Every component is within its ranges, and all goods are accounted for. */
void assert_play_sound(const Play *play);
