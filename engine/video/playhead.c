#include "engine/video/playhead.h"

#include "engine/audio/feed.h"

#include <math.h>

/* A longer gap between frames is a pause: the process was stopped, or its window hidden. */
static const double longest_frame_s = 0.25;
/* How much sound the mix is given ahead, and so how long it plays on when no frames are drawn. */
enum { LEAD_FRAMES = ORR_AUDIO_RATE_HZ / 2 };
/* From the device's taking a frame of sound to its being heard, on average, less the like delay of
 * a picture that has been drawn. */
static const double latency_s = 0.02;
/* The device takes its sound in gulps, so the playhead eases toward it, and may stray this far. */
static const double easing_s = 0.25, slack_s = 0.04;
/* A device that takes nothing for this long is no longer waited for. */
static const double patience_s = 0.5;

static double seconds(uint64_t frames)
{
    return (double)frames / ORR_AUDIO_RATE_HZ;
}

void orr_playhead_hush(VideoPlayhead *playhead)
{
    if (playhead->is_feeding)
        orr_audio_feed_clear(playhead->audio);
    playhead->is_feeding = false;
}

/* With nobody listening, sound is thrown away as its time passes. */
static void discard_sound(VideoPlayhead *playhead, VideoReel *reel)
{
    uint64_t due = (uint64_t)(playhead->now_s * ORR_AUDIO_RATE_HZ) / BLOCK_FRAMES;
    uint64_t made = reel->blocks_made;
    if (due > reel->blocks_used)
        reel->blocks_used = due < made ? due : made;
}

/* A device that joins late starts with the sound that is due, once that is on the reel. */
static void try_to_join(VideoPlayhead *playhead, const VideoReel *reel)
{
    uint64_t next = reel->blocks_used;
    if (next == reel->blocks_made || seconds(next * BLOCK_FRAMES) > playhead->now_s + slack_s)
        return;
    playhead->is_feeding = true;
    playhead->fed = playhead->taken = next * BLOCK_FRAMES;
    playhead->stalled_s = 0;
}

static void feed(VideoPlayhead *playhead, VideoReel *reel)
{
    while (reel->blocks_used < reel->blocks_made && playhead->fed - playhead->taken < LEAD_FRAMES) {
        const VideoBlock *block = &reel->blocks[reel->blocks_used % REEL_BLOCKS];
        uint32_t first = (uint32_t)(playhead->fed % BLOCK_FRAMES), count = BLOCK_FRAMES - first;
        uint32_t fitted =
            orr_audio_feed(playhead->audio, block->samples + (size_t)2 * first, count);
        playhead->fed += fitted;
        if (fitted < count)
            break;
        reel->blocks_used++;
    }
}

/* Gives the time that the sound allows, where the clock alone would give `free_s`. */
static double follow_sound(VideoPlayhead *playhead, const VideoReel *reel, double free_s,
                           double elapsed_s)
{
    uint32_t waiting = orr_audio_feed_waiting(playhead->audio);
    uint64_t taken = playhead->fed - waiting;
    bool has_moved = taken != playhead->taken, was_given_up = playhead->stalled_s > patience_s;
    playhead->taken = taken;
    /* A device that has been stuck since an earlier film may leave no room to feed it at all. */
    bool has_sound = waiting > 0 || reel->blocks_used < reel->blocks_made;
    playhead->stalled_s = has_sound && !has_moved ? playhead->stalled_s + elapsed_s : 0;
    if (was_given_up && playhead->stalled_s == 0)
        orr_playhead_hush(playhead); /* what it has is stale by now */
    bool is_over = waiting == 0 && reel->sound_is_made && reel->blocks_used == reel->blocks_made;
    if (was_given_up || is_over)
        return free_s;
    double heard_s = seconds(taken) - latency_s;
    double eased_s = free_s + (heard_s - free_s) * fmin(elapsed_s / easing_s, 1);
    return fmin(fmax(eased_s, heard_s - slack_s), heard_s + slack_s);
}

void orr_playhead_advance(VideoPlayhead *playhead, VideoReel *reel, double elapsed_s)
{
    elapsed_s = fmin(fmax(elapsed_s, 0), longest_frame_s);
    bool is_heard = playhead->audio && orr_audio_is_on(playhead->audio);
    if (!is_heard)
        orr_playhead_hush(playhead);
    double next_s = playhead->now_s + elapsed_s;
    if (playhead->is_feeding)
        next_s = follow_sound(playhead, reel, next_s, elapsed_s);
    playhead->now_s = fmax(playhead->now_s, next_s);
    if (!playhead->is_feeding || playhead->stalled_s > patience_s) {
        discard_sound(playhead, reel);
        if (is_heard && !playhead->is_feeding)
            try_to_join(playhead, reel);
    }
    if (playhead->is_feeding && playhead->stalled_s <= patience_s)
        feed(playhead, reel);
    reel->now_s = playhead->now_s;
}
