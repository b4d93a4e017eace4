/* The public calls, and the choice of the picture that is due. Main thread. */
#include "engine/video/loader.h"
#include "engine/video/playhead.h"
#include "engine/video/screen.h"

#include <stdlib.h>

/* A picture may be shown this early, and is dropped only once it is this late and the next is due.
 * The room between the two keeps a film at the display's own rate from losing one in every few. */
static const double early_s = 0.008, late_s = 0.035;

struct OrrVideo {
    OrrThreads *threads;
    OrrClock clock;
    OrrRole role;
    VideoReel reel;
    VideoPlayhead playhead;
    VideoScreen screen;
    OrrVideoState state;
    uint64_t shown, dropped;
    int64_t drawn_ns;
};

OrrVideo *orr_video_open(const OrrVideoDef *def)
{
    ORR_ASSERT(def->threads && def->gfx && def->path,
               "a video needs a thread manager, a canvas and a path");
    OrrVideo *video = orr_alloc(1, sizeof *video);
    video->threads = def->threads;
    video->clock = def->clock;
    video->playhead.audio = def->audio;
    video->reel.room_width_px = orr_gfx_size(def->gfx).x * orr_gfx_scale(def->gfx);
    video->reel.room_height_px = orr_gfx_size(def->gfx).y * orr_gfx_scale(def->gfx);
    OrrError error;
    if (orr_screen_open(&video->screen, def->gfx, &error)) {
        video->role = orr_loader_start(def, &video->reel);
    } else {
        orr_fail(&video->reel.fault, "%s: cannot be shown (%s)", def->path, error.message);
        video->state = ORR_VIDEO_FAILED;
    }
    return video;
}

void orr_video_close(OrrVideo *video)
{
    if (!video)
        return;
    orr_playhead_hush(&video->playhead);
    video->reel.cancelled = true;
    orr_threads_stop_role(video->threads, video->role);
    orr_screen_close(&video->screen);
    for (int i = 0; i < REEL_PICTURES; i++)
        free(video->reel.pictures[i].memory);
    free(video);
}

static bool could_not_start(const VideoReel *reel)
{
    return reel->is_made && reel->pictures_made == 0;
}

static void show_due_picture(OrrVideo *video, OrrRect area)
{
    VideoReel *reel = &video->reel;
    const VideoPicture *ring = reel->pictures;
    double now_s = video->playhead.now_s;
    uint64_t next = reel->pictures_used, made = reel->pictures_made;
    if (next == made || ring[next % REEL_PICTURES].time_s > now_s + early_s)
        return;
    if (ring[next % REEL_PICTURES].time_s < now_s - late_s)
        for (; next + 1 < made && ring[(next + 1) % REEL_PICTURES].time_s <= now_s; next++)
            video->dropped++;
    orr_screen_show(&video->screen, &ring[next % REEL_PICTURES], area);
    video->shown++;
    reel->pictures_used = next + 1;
}

static void play(OrrVideo *video, OrrRect area, double elapsed_s)
{
    VideoReel *reel = &video->reel;
    uint64_t used = reel->pictures_used + reel->blocks_used;
    orr_playhead_advance(&video->playhead, reel, elapsed_s);
    if (reel->is_made && reel->pictures_used == reel->pictures_made &&
        video->playhead.now_s >= reel->end_s) {
        video->state = reel->failed ? ORR_VIDEO_FAILED : ORR_VIDEO_ENDED;
        orr_playhead_hush(&video->playhead);
        return;
    }
    show_due_picture(video, area);
    if (reel->pictures_used + reel->blocks_used != used)
        orr_threads_wake_role(video->threads, video->role);
}

void orr_video_draw(OrrVideo *video, OrrRect area)
{
    VideoReel *reel = &video->reel;
    reel->room_width_px = area.width * orr_gfx_scale(video->screen.gfx);
    reel->room_height_px = area.height * orr_gfx_scale(video->screen.gfx);
    int64_t now_ns = orr_clock_now_ns(&video->clock);
    if (video->state == ORR_VIDEO_OPENING && reel->is_primed && reel->pictures_made > 0) {
        video->state = ORR_VIDEO_PLAYING;
        video->drawn_ns = now_ns;
    }
    if (video->state == ORR_VIDEO_PLAYING)
        play(video, area, (double)(now_ns - video->drawn_ns) * 1e-9);
    video->drawn_ns = now_ns;
    orr_screen_draw(&video->screen, area);
}

OrrVideoStatus orr_video_status(const OrrVideo *video)
{
    OrrVideoState state = could_not_start(&video->reel) ? ORR_VIDEO_FAILED : video->state;
    return (OrrVideoStatus){.state = state,
                            .fault = state == ORR_VIDEO_FAILED ? video->reel.fault.message : NULL,
                            .shown = video->shown,
                            .dropped = video->dropped + video->reel.pictures_left_out,
                            .position_s = video->screen.picture.time_s};
}
