#include "capture.h"

#include "support/test.h"

#include <orrery/maths.h>
#include <orrery/text.h>

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIECE_FRAMES = 4096 };

static int64_t read_clock(void *context)
{
    return ((Capture *)context)->now_ns;
}

static void keep_report(void *context, const char *message)
{
    Capture *capture = context;
    size_t used = strlen(capture->reports);
    orr_text_format(capture->reports + used, sizeof capture->reports - used, "%s\n", message);
}

#ifdef _WIN32
#include "engine/os/windows/win32.h"

static const char *pipe_path(char path[static 512])
{
    return orr_text_format(path, 512, "\\\\.\\pipe\\orrery-mix-%lu", GetCurrentProcessId());
}

void capture_plug_in(Capture *capture)
{
    char path[512];
    HANDLE pipe = CreateNamedPipeA(pipe_path(path), PIPE_ACCESS_INBOUND, 0,
                                   PIPE_UNLIMITED_INSTANCES, 0, 1 << 16, 0, NULL);
    capture->pipe = _open_osfhandle((intptr_t)pipe, O_RDONLY);
    ck_assert_int_ge(capture->pipe, 0);
}

void capture_unplug(Capture *capture)
{
    close(capture->pipe);
}

#else

static char *device_path(char path[static 512], const char *name)
{
    return orr_text_format(path, 512, "%s/device%s", test_folder(), name);
}

static const char *pipe_path(char path[static 512])
{
    return device_path(path, "/mix");
}

void capture_plug_in(Capture *capture)
{
    char path[512];
    ck_assert_int_eq(mkdir(device_path(path, ""), 0700), 0);
    ck_assert_int_eq(mkfifo(device_path(path, "/mix"), 0600), 0);
    capture->pipe = open(path, O_RDONLY | O_NONBLOCK);
    ck_assert_int_eq(fcntl(capture->pipe, F_SETFL, 0), 0);
}

void capture_unplug(Capture *capture)
{
    char path[512];
    unlink(device_path(path, "/mix"));
    rmdir(device_path(path, ""));
    close(capture->pipe);
}

#endif

void capture_start(Capture *capture)
{
    char path[512];
    setenv("SDL_AUDIODRIVER", "disk", 1);
    /* As a number it is 0. On Windows, SDL reads this over the name of the file. */
    setenv("SDL_DISKAUDIODELAY", pipe_path(path), 1);
    setenv("SDL_DISKAUDIOFILE", pipe_path(path), 1);
    signal(SIGPIPE, SIG_IGN);
    *capture = (Capture){.def = {.threads = orr_threads_start(&(OrrThreadsDef){.workers = 1}),
                                 .report = keep_report,
                                 .context = capture,
                                 .clock = {.now_ns = read_clock, .context = capture}}};
}

void capture_end(Capture *capture)
{
    orr_threads_shutdown(capture->def.threads);
    orr_arena_release(&capture->arena);
}

Recording capture_record(Capture *capture, OrrAudio *audio, double seconds)
{
    Recording recording = {.count = (uint32_t)lround(seconds * ORR_AUDIO_RATE_HZ)};
    recording.frames = orr_arena_alloc(&capture->arena, recording.count, sizeof(Frame));
    size_t size = recording.count * sizeof(Frame), piece = PIECE_FRAMES * sizeof(Frame);
    for (size_t done = 0; done < size;) {
        orr_audio_flush(audio); /* so that the decoder stays ahead */
        ssize_t got = read(capture->pipe, (char *)recording.frames + done,
                           size - done < piece ? size - done : piece);
        if (got <= 0)
            ck_abort_msg("the device is not playing");
        done += (size_t)got;
    }
    return recording;
}

Recording capture_settled(Capture *capture, OrrAudio *audio, double seconds)
{
    capture_record(capture, audio, CAPTURE_DELAY_S);
    return capture_record(capture, audio, seconds);
}

Recording recording_part(Recording recording, double from_s, double seconds)
{
    uint32_t first = (uint32_t)lround(from_s * ORR_AUDIO_RATE_HZ),
             count = (uint32_t)lround(seconds * ORR_AUDIO_RATE_HZ);
    ck_assert_uint_le(first + count, recording.count);
    return (Recording){recording.frames + first, count};
}

Frame recording_tone(Recording recording, double hz)
{
    double sums[2][2] = {{0}};
    for (uint32_t i = 0; i < recording.count; i++) {
        double angle = 2 * ORR_PI * hz * i / ORR_AUDIO_RATE_HZ, wave[] = {sin(angle), cos(angle)};
        for (int part = 0; part < 2; part++) {
            sums[0][part] += recording.frames[i].left * wave[part] * 2 / recording.count;
            sums[1][part] += recording.frames[i].right * wave[part] * 2 / recording.count;
        }
    }
    return (Frame){hypot(sums[0][0], sums[0][1]), hypot(sums[1][0], sums[1][1])};
}

Frame recording_peak(Recording recording)
{
    Frame peak = {0};
    for (uint32_t i = 0; i < recording.count; i++) {
        Frame frame = recording.frames[i];
        if (isnan(frame.left + frame.right))
            ck_abort_msg("the mix holds a NaN");
        peak = (Frame){fmaxf(peak.left, fabsf(frame.left)), fmaxf(peak.right, fabsf(frame.right))};
    }
    return peak;
}

float recording_largest_step(Recording recording)
{
    float largest = 0;
    for (const Frame *frame = recording.frames + 1; frame < recording.frames + recording.count;
         frame++)
        largest = fmaxf(largest, fmaxf(fabsf(frame->left - frame[-1].left),
                                       fabsf(frame->right - frame[-1].right)));
    return largest;
}
