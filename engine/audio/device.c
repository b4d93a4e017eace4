#include "engine/audio/device.h"

#include <SDL.h>

enum { BUFFER_FRAMES = 1024 };

/* The device's thread. The mixer has zeroed `bytes`. */
static void mix_streams(void *context, Uint8 *bytes, int size)
{
    AudioDevice *device = context;
    AudioFrame *mix = (AudioFrame *)bytes;
    uint32_t count = (uint32_t)((size_t)size / sizeof *mix);
    float music_volume = device->volumes[ORR_BUS_MUSIC],
          feed_volume = device->volumes[ORR_BUS_EFFECTS];
    orr_music_mix(&device->music, mix, count);
    for (uint32_t done = 0; done < count; done += BUFFER_FRAMES) {
        AudioFrame fed[BUFFER_FRAMES];
        uint32_t slice = SDL_min(count - done, BUFFER_FRAMES);
        orr_stream_take(&device->feed, fed, slice);
        for (uint32_t i = 0; i < slice; i++) {
            device->music_level = audio_ramp(device->music_level, music_volume);
            device->feed_level = audio_ramp(device->feed_level, feed_volume);
            mix[done + i] = audio_scaled(mix[done + i], device->music_level);
            audio_mix_in(&mix[done + i], audio_tamed(fed[i]), device->feed_level);
        }
    }
}

/* The device's thread. */
static void master(void *context, Uint8 *bytes, int size)
{
    AudioDevice *device = context;
    AudioFrame *mix = (AudioFrame *)bytes;
    uint32_t count = (uint32_t)((size_t)size / sizeof *mix);
    bool closing = device->closing;
    device->quiet = closing && device->master_level == 0;
    orr_limiter_run(&device->limiter, mix, count);
    for (uint32_t i = 0; i < count; i++) {
        device->master_level = audio_ramp(device->master_level, closing ? 0 : 1);
        mix[i] = audio_scaled(mix[i], device->master_level);
    }
}

/* Whichever thread notices. A watch sees the event even if nobody polls, or someone else does.
 * SDL also tells of devices that were not open, and gives those the number 0. */
static int watch_for_removal(void *context, SDL_Event *event)
{
    if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture && event->adevice.which)
        ((AudioDevice *)context)->lost = true;
    return 0;
}

/* SDL's audio starts and stops its events along with itself. Holding them here keeps that off the
 * audio thread, where it would race with the window. */
void orr_device_prepare(AudioDevice *device)
{
    for (uint32_t bus = 0; bus < ORR_BUS_COUNT; bus++)
        device->volumes[bus] = 1;
    orr_device_hush_system();
    ORR_ASSERT(SDL_InitSubSystem(SDL_INIT_EVENTS) == 0, "%s", SDL_GetError());
    SDL_AddEventWatch(watch_for_removal, device);
}

void orr_device_finish(AudioDevice *device)
{
    SDL_DelEventWatch(watch_for_removal, device);
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
}

void orr_device_open(AudioDevice *device)
{
    device->lost = false;
    /* Started afresh each time, since the sound server itself may be what has come back. */
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    /* No change of format is allowed, so SDL converts for a device that wants another. Floats let
     * the sum pass full scale on its way to the limiter. */
    if (Mix_OpenAudioDevice(ORR_AUDIO_RATE_HZ, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return;
    }
    device->limiter = (AudioLimiter){0};
    device->music_level = device->feed_level = 0;
    device->master_level = 1;
    ORR_ASSERT(Mix_AllocateChannels(AUDIO_CHANNELS) == AUDIO_CHANNELS, "out of memory");
    Mix_SetPostMix(master, device);
    Mix_HookMusic(mix_streams, device);
    orr_voices_plug_in(&device->voices);
    device->on = true;
}

void orr_device_close(AudioDevice *device)
{
    if (!device->on)
        return;
    device->on = false;
    orr_voices_unplug(&device->voices);
    Mix_HookMusic(NULL, NULL);
    Mix_SetPostMix(NULL, NULL);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    orr_music_unload(&device->music);
}

void orr_device_leave(AudioDevice *device)
{
    device->closing = true;
    for (int waits = 0; waits < 50 && device->on && !device->lost && !device->quiet; waits++)
        SDL_Delay(2);
    orr_device_close(device);
    SDL_TLSCleanup();
}
