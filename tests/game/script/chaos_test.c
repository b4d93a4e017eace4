/* A mod that calls the API at random, and a player who gives commands at random. */
#include "../sim/random_command.h"
#include "modded.h"

#include <stdlib.h>

static uint64_t hash_after(const Content *content, uint64_t seed, OrrTime tick, uint32_t workers,
                           bool saves)
{
    enum { STEPS = 60, STEP = 4 * ORR_DAY + 4999 };
    ModdedDef def = {.content = content,
                     .seed = seed,
                     .systems = 5,
                     .rivals = 2,
                     .workers = workers,
                     .seat = SEAT_AI};
    Play *play = modded_start(def);
    OrrRandom random = orr_random_stream(seed, 1);
    OrrArena arena = {0};
    for (int step = 1; step <= STEPS; step++) {
        play_run_to(play, date_of(play) + STEP, tick);
        for (int i = 0; i < 4; i++) {
            orr_arena_reset(&arena);
            Command command =
                random_command(sim_snapshot(play->sim, PLAYER, saves, &arena), &random);
            play_command(play, &command);
        }
        assert_play_sound(play);
        assert_no_faults(play);
        if (saves && step % 15 == 0)
            modded_reload(play, def);
    }
    ck_assert_uint_gt(sim_summary(play->sim).stories, 0);
    uint64_t hash = hash_of(play);
    orr_arena_release(&arena);
    modded_end(play);
    return hash;
}

TEST(random_calls_leave_a_sound_campaign_with_one_hash)
{
    Content *content =
        modded_load((ModdedDef){.mods = {TEST_SOURCE_DIR "/tests/game/save/skirmish",
                                         TEST_SOURCE_DIR "/tests/game/script/chaos"}});
    const char *more = getenv("ORRERY_SEEDS");
    for (uint64_t seed = 1; seed <= (more ? strtoull(more, NULL, 10) : 2); seed++) {
        uint64_t hash = hash_after(content, seed, 30 * ORR_DAY, 0, false);
        ck_assert_msg(hash_after(content, seed, 3001, 4, false) == hash, "seed %d", (int)seed);
        ck_assert_msg(hash_after(content, seed, ORR_DAY, 2, true) == hash, "seed %d, saved",
                      (int)seed);
    }
    content_destroy(content);
}
