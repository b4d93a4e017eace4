#include "tools/fuzz/exercise.h"
#include "game/campaign/journal.h"
#include "game/content/translation.h"
#include "game/script/viewer.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <stdio.h>
#include <stdlib.h>
#include <zstd.h>

/* Enough for a turn of the AI, and for every daily rule. */
#define PLAYED (11 * ORR_DAY)

void exercise_write(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0;
    ORR_ASSERT(written, "%s cannot be written", path);
}

void exercise_pack(const char *path, const void *text, size_t size)
{
    ZSTD_CCtx *packer = ZSTD_createCCtx();
    ZSTD_CCtx_setParameter(packer, ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(packer, ZSTD_c_checksumFlag, 1);
    size_t room = ZSTD_compressBound(size);
    void *packed = orr_alloc(room, 1);
    exercise_write(path, packed, ZSTD_compress2(packer, packed, room, text, size));
    free(packed);
    ZSTD_freeCCtx(packer);
}

static void view_sheets(const Play *play, const Snapshot *snapshot)
{
    const Rules *rules = snapshot->rules;
    Viewer *viewer = viewer_create(rules, &play->setup.settings);
    viewer_show(viewer, snapshot);
    viewer_card(viewer, (Subject){.kind = SUBJECT_EMPIRE});
    for (uint32_t i = 0; i < snapshot->colony_count; i++)
        viewer_card(viewer, (Subject){SUBJECT_COLONY, colony_place(&snapshot->colonies[i])});
    for (uint32_t i = 0; i < rules->overlay_count; i++)
        viewer_overlay(viewer, i);
    for (uint32_t i = 0; i < rules->panel_count; i++)
        if (rules->panels[i].is_a_screen || rules->panels[i].is_on_the_map)
            viewer_screen(viewer, i);
    viewer_destroy(viewer);
}

static void look_and_save(const Play *play)
{
    OrrArena arena = {0};
    for (EmpireId id = 1; id < sim_summary(play->sim).empire_count; id++)
        sim_snapshot(play->sim, id, true, &arena);
    view_sheets(play, sim_snapshot(play->sim, FIRST_EMPIRE, true, &arena));
    orr_arena_release(&arena);
    orr_save_writer_destroy(play_capture(play, "", NULL));
}

bool exercise_save(const Content *content, const char *path, OrrError *error)
{
    Play play = {.content = content};
    if (!play_load(&play, path, error))
        return false;
    look_and_save(&play);
    play_run_to(&play, orr_pulse_date(sim_pulse(play.sim)) + PLAYED, ORR_YEAR);
    look_and_save(&play);
    play_end(&play);
    return true;
}

bool exercise_journal(const Content *content, const char *path, OrrError *error)
{
    Play play = {.content = content};
    OrrTime start = campaign_start(&content_rules(content)->campaign);
    bool same =
        journal_replay(&play, &(ReplayDef){path, ORR_YEAR, true, start + 2 * PLAYED}, error);
    if (play.sim)
        look_and_save(&play);
    play_end(&play);
    return same;
}

static void ignore_fault(void *context, const char *message)
{
    (void)context;
    (void)message;
}

static void save_and_load(const Play *play, const char *beside)
{
    char path[ORR_OS_PATH_SIZE];
    orr_text_format(path, sizeof path, "%s.orrery", beside);
    OrrError error;
    Play loaded = {.content = play->content};
    OrrSaveWriter *writer = play_capture(play, "", NULL);
    bool sound = orr_save_commit(writer, path, &error) && play_load(&loaded, path, &error);
    ORR_ASSERT(sound, "%s", error.message);
    ORR_ASSERT(orr_pulse_hash(sim_pulse(loaded.sim)) == orr_pulse_hash(sim_pulse(play->sim)),
               "the hash changed in a save");
    orr_save_writer_destroy(writer);
    play_end(&loaded);
    (void)remove(path);
}

static void check_mod(const char *path)
{
    OrrFaultListener deaf = {ignore_fault, NULL};
    Content *content = content_check(&(ContentDef){.mod_paths = &path, .mod_count = 1}, deaf);
    if (content && content_rules(content)) {
        scripts_check(content, ignore_fault, NULL);
        translation_check(content_rules(content), deaf, deaf);
    }
    content_destroy(content);
}

static bool play_mod(const Content *content, Scenario scenario, const char *path, OrrError *error)
{
    Play play = {.content = content};
    GameSetup setup = {.seed = 1,
                       .systems = 4,
                       .rivals = 1,
                       .origin = (int32_t)content_rules(content)->origin_count};
    if (scenario)
        game_setup_take_scenario(content_rules(content), &setup, scenario);
    bool begun = play_begin(&play, &setup, SEAT_AI, error);
    if (begun) {
        play_run_to(&play, orr_pulse_date(sim_pulse(play.sim)) + PLAYED, ORR_YEAR);
        look_and_save(&play);
        save_and_load(&play, path);
    }
    play_end(&play);
    return begun;
}

bool exercise_mod(const char *path, ModUse use, OrrError *error)
{
    Content *content = scripts_load_content(
        &(ContentDef){.mod_paths = &path, .mod_count = 1, .language = "fr"}, error);
    if (use == USE_CHECKED)
        check_mod(path);
    bool sound = content != NULL;
    if (sound && use == USE_PLAYED)
        sound = play_mod(content, (Scenario)content_rules(content)->scenario_count, path, error);
    content_destroy(content);
    return sound;
}
