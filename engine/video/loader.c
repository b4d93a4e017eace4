#include "engine/video/loader.h"

#include "engine/video/picture.h"
#include "engine/video/sound.h"

#include <stdlib.h>

/* Pictures that come later than this are not worth waiting for, if there is a way past them. */
static const double hopeless_s = 0.25;
/* A step is short, so that a skip is not kept waiting. */
enum { BLOCKS_IN_A_STEP = 16 };

typedef struct {
    VideoReel *reel;
    VideoFile file;
    VideoTrack picture_track, sound_track;
    VideoSound sound;
    struct SwsContext *scaler;
    bool is_open, pictures_are_made;
    bool sound_broke; /* it is decoded further ahead, so the pictures go on up to that place */
    char path[];
} Loader;

/* The film starts with whichever track starts first, whatever time the file calls that. */
static bool find_origin(Loader *loader, OrrError *error)
{
    VideoTrack *pictures = &loader->picture_track, *sound = &loader->sound_track;
    TrackResult result = orr_track_decode(pictures, error);
    if (result == TRACK_END)
        return orr_fail(error, "%s: is damaged, or has no pictures", loader->file.shown);
    if (result == TRACK_FAULT)
        return false;
    double origin_s = orr_track_file_time_s(pictures);
    result = sound->stream ? orr_track_decode(sound, error) : TRACK_END;
    if (result == TRACK_FRAME)
        origin_s = fmin(origin_s, orr_track_file_time_s(sound));
    pictures->origin_s = sound->origin_s = origin_s;
    loader->reel->sound_is_made = result != TRACK_FRAME;
    return result != TRACK_FAULT;
}

/* The sound is decoded even if nobody hears it, so that a film's length and its faults are the same
 * on every machine. */
static bool open_film(Loader *loader, OrrError *error)
{
    loader->is_open = true;
    if (!orr_track_open(&loader->picture_track, &loader->file, AVMEDIA_TYPE_VIDEO, error))
        return false;
    if (!loader->picture_track.stream)
        return orr_fail(error, "%s: has no pictures, so it is not a video", loader->file.shown);
    return orr_track_open(&loader->sound_track, &loader->file, AVMEDIA_TYPE_AUDIO, error) &&
           find_origin(loader, error);
}

static bool wants_block(const VideoReel *reel)
{
    return !reel->sound_is_made && reel->blocks_made - reel->blocks_used < REEL_BLOCKS;
}

static bool wants_picture(const Loader *loader)
{
    return !loader->pictures_are_made &&
           loader->reel->pictures_made - loader->reel->pictures_used < REEL_PICTURES;
}

static void make_blocks(Loader *loader, OrrError *error)
{
    VideoReel *reel = loader->reel;
    for (int i = 0; i < BLOCKS_IN_A_STEP && wants_block(reel); i++) {
        switch (orr_sound_make_block(&loader->sound, &loader->sound_track,
                                     &reel->blocks[reel->blocks_made % REEL_BLOCKS], error)) {
        case TRACK_FRAME: reel->blocks_made++; break;
        case TRACK_END: reel->sound_is_made = true; break;
        case TRACK_FAULT: reel->sound_is_made = loader->sound_broke = true; break;
        }
    }
}

static bool make_picture(Loader *loader, OrrError *error)
{
    VideoReel *reel = loader->reel;
    VideoTrack *track = &loader->picture_track;
    if (!track->has_frame && reel->now_s > track->end_s + hopeless_s)
        reel->pictures_left_out += orr_track_catch_up(track, reel->now_s);
    TrackResult result = orr_track_decode(track, error);
    loader->pictures_are_made = result != TRACK_FRAME;
    if (result != TRACK_FRAME)
        return result == TRACK_END;
    track->has_frame = false;
    if (!orr_track_time_frame(track, error) ||
        !orr_picture_develop(&reel->pictures[reel->pictures_made % REEL_PICTURES], track,
                             reel->room_width_px, reel->room_height_px, &loader->scaler, error))
        return false;
    reel->pictures_made++;
    return true;
}

static int64_t finish(Loader *loader, bool failed)
{
    VideoReel *reel = loader->reel;
    reel->failed = failed;
    if (!failed)
        reel->end_s =
            fmax(orr_track_end_s(&loader->picture_track), orr_track_end_s(&loader->sound_track));
    reel->sound_is_made = reel->is_primed = true;
    reel->is_made = true;
    return ORR_STEP_DONE;
}

static int64_t step(void *context)
{
    Loader *loader = context;
    VideoReel *reel = loader->reel;
    if (!loader->is_open && !open_film(loader, &reel->fault))
        return finish(loader, true);
    make_blocks(loader, &reel->fault);
    if ((loader->sound_broke && loader->picture_track.end_s >= loader->sound_track.end_s) ||
        (wants_picture(loader) && !make_picture(loader, &reel->fault)))
        return finish(loader, true);
    if (loader->pictures_are_made && reel->sound_is_made)
        return finish(loader, loader->sound_broke);
    if (wants_block(reel) || wants_picture(loader))
        return 0;
    reel->is_primed = true;
    return ORR_STEP_WHEN_WOKEN;
}

static void clean_up(void *context)
{
    Loader *loader = context;
    orr_track_close(&loader->picture_track);
    orr_track_close(&loader->sound_track);
    orr_sound_release(&loader->sound);
    sws_freeContext(loader->scaler);
    free(loader);
}

OrrRole orr_loader_start(const OrrVideoDef *def, VideoReel *reel)
{
    size_t size = strlen(def->path) + 1;
    Loader *loader = orr_alloc(1, sizeof *loader + size);
    const char *path = memcpy(loader->path, def->path, size);
    loader->reel = reel;
    loader->file = (VideoFile){.mods = def->mods,
                               .path = path,
                               .shown = def->mods ? orr_mods_shown_path(def->mods, path) : path,
                               .cancelled = &reel->cancelled};
    return orr_threads_start_role(def->threads, &(OrrRoleDef){.kind = ORR_THREAD_VIDEO,
                                                              .name = "video",
                                                              .step = step,
                                                              .clean_up = clean_up,
                                                              .context = loader});
}
