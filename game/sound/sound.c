/* Decides what is heard of all that the client asks for. Main thread, but for read_from_mods. */
#include "game/sound/sound.h"

#include "game/content/media.h"
#include "game/sound/playlist.h"

#include <orrery/random.h>

#include <stdlib.h>

#define MILLISECOND_NS INT64_C(1000000)

/* How long an alert keeps others of no higher rank from being heard. */
static const int64_t alert_gap_ns = 600 * MILLISECOND_NS;
/* Speakers that are hard left or right sound broken in headphones. */
static const float widest_pan = 0.8f;

struct Sound {
    OrrAudio *audio;
    OrrClock clock;
    OrrRandom random;
    Mood mood;
    OrrSound sounds[PLAYLIST_LIMIT];
    int64_t free_at_ns[PLAYLIST_LIMIT];
    SoundRank alert_rank;
    int64_t alert_until_ns;
};

/* The audio thread. */
static void *read_from_mods(void *mods, const char *stem, size_t *size, OrrError *error)
{
    OrrFile file;
    if (!orr_mods_read_file(mods, media_find(mods, MEDIA_SOUND, stem).text, &file, error))
        return NULL;
    *size = file.size;
    return file.bytes;
}

Sound *sound_open(const OrrAudioDef *def, const OrrMods *mods)
{
    Sound *sound = orr_alloc(1, sizeof *sound);
    sound->audio = orr_audio_open(def);
    sound->clock = def->clock;
    for (uint32_t i = 0; i < PLAYLIST_COUNT; i++) {
        PlaylistEntry entry = playlist_entry(i);
        OrrSoundDef file = {.name = entry.stem, .read = read_from_mods, .context = (void *)mods};
        if (file.name[0])
            sound->sounds[i] = orr_audio_add(sound->audio, &file);
    }
    return sound;
}

void sound_close(Sound *sound)
{
    if (sound)
        orr_audio_close(sound->audio);
    free(sound);
}

bool sound_is_on(const Sound *sound)
{
    return orr_audio_is_on(sound->audio);
}

OrrAudio *sound_audio(Sound *sound)
{
    return sound->audio;
}

static float slider_gain(float position)
{
    return position > 0 ? position * position : 0;
}

void sound_set_volumes(Sound *sound, Volumes volumes)
{
    orr_audio_set_volume(sound->audio, ORR_BUS_MUSIC, slider_gain(volumes.music));
    orr_audio_set_volume(sound->audio, ORR_BUS_EFFECTS, slider_gain(volumes.effects));
    orr_audio_set_volume(sound->audio, ORR_BUS_INTERFACE, slider_gain(volumes.interface));
}

void sound_set_mood(Sound *sound, Mood mood)
{
    /* War breaks out quickly, and peace comes slowly. */
    static const float fades_s[MOOD_COUNT] = {
        [MOOD_SILENT] = 0.5f, [MOOD_MENU] = 2, [MOOD_PEACE] = 5, [MOOD_WAR] = 2};
    ORR_ASSERT((unsigned)mood < MOOD_COUNT, "there is no mood %d", (int)mood);
    if (mood != sound->mood)
        orr_audio_play_music(sound->audio, sound->sounds[mood], fades_s[mood]);
    sound->mood = mood;
}

static int64_t repeat_gap_ns(SoundRank rank)
{
    switch (rank) {
    case RANK_INTERFACE: return 40 * MILLISECOND_NS;
    case RANK_WEAPON: return 90 * MILLISECOND_NS;
    case RANK_BLAST: return 250 * MILLISECOND_NS;
    default: return 1500 * MILLISECOND_NS;
    }
}

static bool play(Sound *sound, uint32_t index, float pan, int64_t now_ns)
{
    SoundRank rank = playlist_entry(index).rank;
    if (now_ns < sound->free_at_ns[index])
        return false;
    sound->free_at_ns[index] = now_ns + repeat_gap_ns(rank);
    orr_audio_play(
        sound->audio,
        &(OrrPlayDef){
            .sound = sound->sounds[index],
            .bus = rank == RANK_INTERFACE ? ORR_BUS_INTERFACE : ORR_BUS_EFFECTS,
            .pan = widest_pan * (pan < -1  ? -1
                                 : pan > 1 ? 1
                                           : pan),
            /* Shots of one loudness sound like a machine. */
            .gain_db = rank == RANK_WEAPON ? (float)orr_random_between(&sound->random, -5, 0) : 0,
            .priority = (int32_t)rank,
        });
    return true;
}

void sound_cue(Sound *sound, Cue cue, float pan)
{
    ORR_ASSERT((unsigned)cue < CUE_COUNT, "there is no cue %d", (int)cue);
    play(sound, PLAYLIST_FIRST_CUE + cue, pan, orr_clock_now_ns(&sound->clock));
}

void sound_order(Sound *sound, OrderKind kind)
{
    ORR_ASSERT((unsigned)kind < order_kinds.count, "there is no kind of order %d", (int)kind);
    play(sound, PLAYLIST_FIRST_ORDER + kind, 0, orr_clock_now_ns(&sound->clock));
}

void sound_alert(Sound *sound, EventKind kind)
{
    ORR_ASSERT((unsigned)kind < event_kinds.count, "there is no kind of event %d", (int)kind);
    uint32_t index = PLAYLIST_FIRST_ALERT + kind;
    SoundRank rank = playlist_entry(index).rank;
    int64_t now_ns = orr_clock_now_ns(&sound->clock);
    if (rank == RANK_INTERFACE) { /* an answer to the player, which is always given */
        play(sound, index, 0, now_ns);
    } else if ((now_ns >= sound->alert_until_ns || rank > sound->alert_rank) &&
               play(sound, index, 0, now_ns)) {
        sound->alert_rank = rank;
        sound->alert_until_ns = now_ns + alert_gap_ns;
    }
}
