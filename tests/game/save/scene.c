#include "scene.h"
#include "../sim/fixture.h"
#include "support/base_game.h"
#include "tools/fuzz/exercise.h"

#include <orrery/text.h>

#include <stdio.h>
#include <stdlib.h>

const char *scene_path(const char *name)
{
    static char path[4096];
    return orr_text_format(path, sizeof path, "%s/%s", test_folder(), name);
}

Content *scene_content(const char *data)
{
    if (data) {
        test_write_file("extra/mod.json", "{\"id\": \"extra\", \"name\": \"Extra\", \"version\": "
                                          "\"2.1.0\", \"requires\": [\"skirmish\"]}");
        test_write_file("extra/data/extra.json", data);
    }
    OrrError error;
    const char *paths[] = {SKIRMISH, scene_path("extra")};
    Content *content =
        scripts_load_content(&(ContentDef){.mod_paths = paths, .mod_count = data ? 2 : 1}, &error);
    ck_assert_msg(content, "%s", error.message);
    return content;
}

Content *scene_content_to_load_often(void)
{
    OrrError error;
    Content *content =
        scripts_load_content(&(ContentDef){(const char *[]){NO_SCRIPTS, SKIRMISH}, 2}, &error);
    ck_assert_msg(content, "%s", error.message);
    return content;
}

Play scene_at_war(const Content *content, uint64_t seed, uint32_t systems, uint32_t rivals)
{
    Play play = {.content = content};
    const Rules *rules = content_rules(content);
    GameSetup setup = {seed, systems, rivals, rules->campaign.start.difficulty};
    OrrError error;
    ck_assert_msg(play_begin(&play, &setup, SEAT_AI, &error), "%s", error.message);
    play_run_to(&play, scene_date(&play) + 100 * ORR_DAY, ORR_YEAR);
    Trial trial = {.rules = rules, .atlas = play.atlas, .sim = play.sim, .pulse = play.sim->pulse};
    trial_declare_war(&trial, 0, 1);
    for (EmpireId empire = 0; empire < 2; empire++) {
        for (int i = 0; i < 2; i++) {
            trial_spawn(&trial, empire, "frigate", 3, deep_space(2e5 * empire, 1e4 * i));
            trial_spawn(&trial, empire, "destroyer", 2, deep_space(2e5 * empire, 1e4 * i));
        }
    }
    Place point = place_at(PLACE_POINT, 0, 0);
    star_of(orr_pulse_system(trial.pulse, 0))->surveyed[0] |= empire_bit(PLAYER);
    trial_order(&trial, trial_spawn(&trial, PLAYER, "surveyor", 1, point),
                (Order){ORDER_JUMP, point});
    return play;
}

OrrTime scene_date(const Play *play)
{
    return orr_pulse_date(play->sim->pulse);
}

uint64_t scene_hash(const Play *play)
{
    return orr_pulse_hash(play->sim->pulse);
}

bool scene_has_battle(const Play *play)
{
    for (SystemId id = 0; id < play->atlas->system_count; id++) {
        OrrComponents fights =
            orr_system_components(orr_pulse_system(play->sim->pulse, id), HAS_FIGHT);
        if (fights.count > 0 && ((const Fight *)fights.items)->battle.salvo_count > 0)
            return true;
    }
    return false;
}

bool scene_has_jump(const Play *play)
{
    FleetRef ref;
    for (SystemId id = 0; id < play->atlas->system_count; id++)
        for (uint32_t i = 0; (ref = nth_fleet(orr_pulse_system(play->sim->pulse, id), i)).fleet;
             i++)
            if (ref.fleet->activity == ACTIVITY_SPOOLING || ref.fleet->activity == ACTIVITY_JUMPING)
                return true;
    return false;
}

void scene_run_to_battle(Play *play)
{
    for (int second = 0; second < ORR_HOUR && !scene_has_battle(play); second++)
        play_run_to(play, scene_date(play) + 1, 1);
    ck_assert(scene_has_battle(play) && scene_has_jump(play));
}

void scene_stop_at_everything(Play *play)
{
    Urgencies urgencies;
    for (EventKind kind = 0; kind < event_kinds.count; kind++)
        urgencies.of[kind] = URGENCY_STOP;
    sim_set_urgencies(play->sim, PLAYER, &urgencies);
}

Play scene_load(const Content *content, const char *path)
{
    Play play = {.content = content};
    OrrError error;
    ck_assert_msg(play_load(&play, path, &error), "%s", error.message);
    return play;
}

void scene_reload(Play *play, OrrThreads *threads)
{
    OrrError error;
    ck_assert_msg(play_save(play, "", scene_path("reloaded"), &error), "%s", error.message);
    uint64_t hash = scene_hash(play);
    play_end(play);
    play->threads = threads;
    ck_assert_msg(play_load(play, scene_path("reloaded"), &error), "%s", error.message);
    ck_assert_uint_eq(scene_hash(play), hash);
}

char *scene_text(const Play *play)
{
    size_t size;
    OrrSaveWriter *writer = play_capture(play, "", NULL);
    const char *lines = orr_save_take_text(writer, &size);
    ck_assert_uint_lt(size, SCENE_TEXT_ROOM / 2);
    char *text = memcpy(orr_alloc(SCENE_TEXT_ROOM, 1), lines, size);
    orr_save_writer_destroy(writer);
    return text;
}

char *scene_read(const char *path)
{
    char *text = orr_alloc(SCENE_TEXT_ROOM, 1);
    FILE *file = fopen(path, "rb");
    ck_assert(file && fread(text, 1, SCENE_TEXT_ROOM - 1, file) > 0 && feof(file));
    fclose(file);
    return text;
}

const char *scene_edit(const char *text, const char *line, const char *from, const char *to)
{
    const char *found = NULL;
    for (const char *at = strstr(text, line); at && !found; at = strstr(at + 1, line)) {
        found = strstr(at, from);
        found = found && found < strchr(at, '\n') ? found : NULL;
    }
    ck_assert_msg(found, "no line has %s and %s", line, from);
    char *edited = orr_alloc(SCENE_TEXT_ROOM, 1);
    int size = snprintf(edited, SCENE_TEXT_ROOM, "%.*s%s%s", (int)(found - text), text, to,
                        found + strlen(from));
    exercise_pack(scene_path("edited"), edited, (size_t)size);
    free(edited);
    return scene_path("edited");
}

uint64_t scene_seed_count(void)
{
    const char *more = getenv("ORRERY_SEEDS");
    return more ? strtoull(more, NULL, 10) : 1;
}
