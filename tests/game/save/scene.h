/* A small campaign at war, and short ways to save it, edit the save and load it again. */
#pragma once

#include "game/campaign/play.h"
#include "game/sim/core/world.h"
#include "support/test.h"

#define SKIRMISH TEST_SOURCE_DIR "/tests/game/save/skirmish"

/* The base game and the skirmish mod, and over them a mod "extra" of that data, unless NULL. */
Content *scene_content(const char *data);
/* Without the base game's scripts, which every load of a save runs again. */
Content *scene_content_to_load_often(void);
/* The AI plays every empire, and fleets of the first two are about to meet in Sol. */
Play scene_at_war(const Content *content, uint64_t seed, uint32_t systems, uint32_t rivals);
/* Runs until missiles are in flight while some fleet is in a jump. */
void scene_run_to_battle(Play *play);
void scene_stop_at_everything(Play *play);

/* For a property test: one, unless ORRERY_SEEDS asks for more. */
uint64_t scene_seed_count(void);

OrrTime scene_date(const Play *play);
uint64_t scene_hash(const Play *play);
bool scene_has_battle(const Play *play);
bool scene_has_jump(const Play *play);

/* In the test's folder; valid until the next call. */
const char *scene_path(const char *name);
Play scene_load(const Content *content, const char *path);
/* Saves the play, ends it, and puts the loaded one in its place. */
void scene_reload(Play *play, OrrThreads *threads);

/* The text of its save, or of a plain file, with room to grow. Release it with free(). */
enum { SCENE_TEXT_ROOM = 1 << 20 };
char *scene_text(const Play *play);
char *scene_read(const char *path);
/* Packs the text as "edited", with a change to the first line that holds both `line` and `from`. */
const char *scene_edit(const char *text, const char *line, const char *from, const char *to);
