#include "engine/audio/player.h"

#include <string.h>

/* A sound that was cut in the middle of a wave would click at both ends. */
enum { ATTACK_FRAMES = ORR_AUDIO_RATE_HZ / 1000, RELEASE_FRAMES = AUDIO_RAMP_FRAMES / 2 };

void orr_player_start(AudioPlayer *player, const AudioClip *clip, const _Atomic float *volume)
{
    player->clip = clip;
    player->volume = volume;
    player->position = 0;
    player->fade = player->presence = 1;
    player->gain = (AudioFrame){player->left, player->right};
    player->level = *volume;
    player->has_looped = false;
    player->will_loop = player->loops;
    player->fade_step = 0;
    player->paused = false;
    player->ended = clip->frame_count == 0;
}

static AudioFrame frame_at(const AudioPlayer *player, int64_t index)
{
    int64_t count = player->clip->frame_count;
    if (index >= 0 && index < count)
        return player->clip->frames[index];
    return player->clip->frames[(index + count) % count];
}

/* A Catmull-Rom curve between `b` and `c`. */
static float between(float a, float b, float c, float d, float share)
{
    return b + share / 2 *
                   (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)));
}

static AudioFrame sample(const AudioPlayer *player)
{
    int64_t index = (int64_t)player->position;
    float share = (float)(player->position - (double)index);
    AudioFrame b = frame_at(player, index);
    if (share == 0)
        return b;
    AudioFrame a = frame_at(player, index - 1), c = frame_at(player, index + 1),
               d = frame_at(player, index + 2);
    return (AudioFrame){between(a.left, b.left, c.left, d.left, share),
                        between(a.right, b.right, c.right, d.right, share)};
}

static float softened_ends(const AudioPlayer *player)
{
    double left = player->clip->frame_count - 1 - player->position;
    return (player->has_looped ? 1 : audio_clamp((float)player->position / ATTACK_FRAMES, 0, 1)) *
           (player->will_loop ? 1 : audio_clamp((float)left / RELEASE_FRAMES, 0, 1));
}

/* False at the end. */
static bool advance(AudioPlayer *player, float pitch, bool loops)
{
    double count = player->clip->frame_count;
    player->position += pitch;
    if (player->position >= count) {
        if (!player->will_loop)
            return false;
        player->position = fmod(player->position, count);
        player->has_looped = true;
        player->will_loop = loops;
    }
    /* Any later, a change of mind would be heard as a step. */
    if (player->position < count - RELEASE_FRAMES)
        player->will_loop = loops;
    return true;
}

void orr_player_fill(AudioPlayer *player, AudioFrame *frames, uint32_t count)
{
    float left = player->left, right = player->right, volume = *player->volume;
    float pitch = player->pitch, fade_step = player->fade_step;
    bool loops = player->loops, paused = player->paused, playing = !player->ended;
    memset(frames, 0, count * sizeof *frames);
    for (uint32_t i = 0; i < count && playing; i++) {
        player->gain.left = audio_ramp(player->gain.left, left);
        player->gain.right = audio_ramp(player->gain.right, right);
        player->level = audio_ramp(player->level, volume);
        player->presence = audio_ramp(player->presence, !paused);
        player->fade -= fade_step;
        playing = player->fade > 0;
        if (!playing || player->presence == 0)
            continue;
        float level = player->level * player->presence * (float)player->fade;
        AudioFrame frame = audio_scaled(sample(player), level * softened_ends(player));
        frames[i] = (AudioFrame){frame.left * player->gain.left, frame.right * player->gain.right};
        playing = advance(player, pitch, loops);
    }
    player->ended = !playing;
}
