#include "tools/fuzz/histories.h"
#include "game/campaign/history.h"
#include "tools/fuzz/exercise.h"

#include <orrery/os.h>
#include <orrery/random.h>

#include <stdlib.h>
#include <string.h>
#include <zstd.h>

enum { INDEX = 0x184D2A50, SEQUEL = 0x184D2A52, RECORD_HEAD = 16, STRIDES = 40, BRANCHES = 4 };

static void give_and_wait(Play *play, Automation level, OrrTime days)
{
    play_command(play,
                 &(Command){.kind = COMMAND_AUTOMATION, .with.governor = {AREA_SURVEY, level}});
    play_run_to(play, orr_pulse_date(sim_pulse(play->sim)) + days * ORR_DAY, ORR_YEAR);
}

SampleSave histories_make_sample(const Content *content, const char *path)
{
    Play play = {.content = content, .keeps_history = true};
    OrrError error;
    bool made = play_begin(&play, &(GameSetup){.seed = 1, .systems = 2}, SEAT_HUMAN, &error);
    for (uint32_t branch = 0; made && branch < 3; branch++) {
        OrrTime date = orr_history_now(play.history).date - 3 * ORR_DAY;
        made = history_seek(&play, orr_history_at(play.history, branch - (branch > 0), date, true),
                            &error);
        give_and_wait(&play, AUTOMATION_AUTO, 4);
        give_and_wait(&play, AUTOMATION_MANUAL, 5);
    }
    SampleSave sample = {0};
    made = made && play_save(&play, "", path, &error) &&
           (sample.bytes = orr_os_read(path, ORR_SAVE_SIZE_LIMIT, &sample.size, &error));
    ORR_ASSERT(made, "%s", error.message);
    play_end(&play);
    sample.state_size = ZSTD_findFrameCompressedSize(sample.bytes, sample.size);
    const char *frame = sample.bytes + sample.state_size + RECORD_HEAD;
    size_t size =
        ZSTD_findFrameCompressedSize(frame, sample.size - sample.state_size - RECORD_HEAD);
    sample.keyframes_at = sample.state_size + RECORD_HEAD + size;
    sample.index_size = ZSTD_getFrameContentSize(frame, size);
    sample.index = orr_alloc(sample.index_size + 1, 1);
    ZSTD_decompress(sample.index, sample.index_size, frame, size);
    return sample;
}

void histories_release_sample(SampleSave *sample)
{
    free(sample->bytes);
    free(sample->index);
}

static char *put_record(char *at, uint32_t kind, const char *text, size_t size)
{
    ZSTD_CCtx *packer = ZSTD_createCCtx();
    ZSTD_CCtx_setParameter(packer, ZSTD_c_checksumFlag, 1);
    size_t packed = ZSTD_compress2(packer, at + RECORD_HEAD, ZSTD_compressBound(size), text, size);
    ZSTD_freeCCtx(packer);
    const uint64_t head[] = {kind | (uint64_t)(packed + 8) << 32,
                             orr_hash_bytes(0, at + RECORD_HEAD, packed)};
    for (size_t i = 0; i < RECORD_HEAD; i++)
        at[i] = (char)(head[i / 8] >> i % 8 * 8);
    return at + RECORD_HEAD + packed;
}

void histories_forge(const SampleSave *sample, const char *path, const char *text, size_t size)
{
    const char *feed = memchr(text, '\f', size);
    size_t index_size = feed ? (size_t)(feed - text) : size;
    char *file = orr_alloc(sample->size + 2 * (ZSTD_compressBound(size) + RECORD_HEAD), 1);
    memcpy(file, sample->bytes, sample->state_size);
    char *end = put_record(file + sample->state_size, INDEX, text, index_size);
    memcpy(end, sample->bytes + sample->keyframes_at, sample->size - sample->keyframes_at);
    end += sample->size - sample->keyframes_at;
    if (feed)
        end = put_record(end, SEQUEL, feed + 1, size - index_size - 1);
    exercise_write(path, file, (size_t)(end - file));
    free(file);
}

/* A forged date may be thousands of years away. */
static bool has_had_enough(void *context)
{
    uint32_t *strides = context;
    return ++*strides > STRIDES;
}

static void go(Play *play, OrrMoment moment)
{
    OrrTime until;
    *(uint32_t *)play->context = 0;
    if (history_seek(play, moment, NULL) && orr_history_follow(play->history, &until, NULL))
        orr_history_gaps(play->history, &(OrrGap){0}, 1);
}

uint64_t histories_exercise(const Content *content, const char *path)
{
    uint32_t strides = 0;
    Play play = {.content = content,
                 .keeps_history = true,
                 .is_cancelled = has_had_enough,
                 .context = &strides};
    OrrError error;
    bool opened = play_load(&play, path, &error);
    ORR_ASSERT(opened, "%s", error.message);
    uint64_t hash = orr_pulse_hash(sim_pulse(play.sim));
    OrrMoment moment;
    if (orr_history_undone(play.history, &moment))
        go(&play, moment);
    if (orr_history_redone(play.history, &moment))
        go(&play, moment);
    OrrBranch branch;
    for (uint32_t i = 0; i < BRANCHES && orr_history_branch(play.history, i, &branch); i++) {
        go(&play, orr_history_at(play.history, i, branch.from / 2 + branch.to / 2, false));
        go(&play, orr_history_at(play.history, i, ORR_NEVER, true));
    }
    give_and_wait(&play, AUTOMATION_SUGGEST, 1);
    orr_save_writer_destroy(play_capture(&play, "", NULL));
    play_end(&play);
    return hash;
}
