#include "tools/fuzz/exercise.h"
#include "game/save/journal.h"

#include <stdio.h>
#include <stdlib.h>
#include <zstd.h>

/* Enough for a turn of the AI, and for every daily rule. */
#define PLAYED (11 * ORR_DAY)

void exercise_pack(const char *path, const void *text, size_t size)
{
    ZSTD_CCtx *packer = ZSTD_createCCtx();
    ZSTD_CCtx_setParameter(packer, ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(packer, ZSTD_c_checksumFlag, 1);
    size_t room = ZSTD_compressBound(size);
    void *packed = orr_alloc(room, 1);
    size_t packed_size = ZSTD_compress2(packer, packed, room, text, size);
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(packed, 1, packed_size, file) == packed_size && fclose(file) == 0;
    ORR_ASSERT(written, "%s cannot be written", path);
    free(packed);
    ZSTD_freeCCtx(packer);
}

static void look_and_save(const Play *play)
{
    OrrArena arena = {0};
    for (EmpireId id = 0; id < sim_summary(play->sim).empire_count; id++)
        sim_snapshot(play->sim, id, true, &arena);
    orr_arena_release(&arena);
    orr_save_writer_destroy(play_capture(play, ""));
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
    OrrTime start = orr_date_to_time(
        (OrrDate){.year = content_rules(content)->campaign.start.year, .month = 1, .day = 1});
    bool same =
        journal_replay(&play, &(ReplayDef){path, ORR_YEAR, true, start + 2 * PLAYED}, error);
    if (play.sim)
        look_and_save(&play);
    play_end(&play);
    return same;
}
