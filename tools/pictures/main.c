/* orrery-pictures: renders the pictures of the stories. The game's map draws the sky and a body of
 * Sol, and a shader draws the scene of that name over them. */
#include "../cutscenes/studio.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <libavcodec/avcodec.h>
#include <libswscale/swscale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "Usage: orrery-pictures FOLDER [NAME...]\n"
    "Renders the pictures of the stories, or only those that are named, as FOLDER/NAME.jpg.\n";

/* Each is drawn at twice this size, as a band across the studio's picture. */
enum { WIDTH = 640, HEIGHT = 240, BAND_HEIGHT = 2 * HEIGHT };
enum { BAND_TOP = (PICTURE_HEIGHT - BAND_HEIGHT) / 2, QUANTISER = 2 };

/* Sizes are in half heights of the picture, from its centre, with y upward. */
typedef struct {
    const char *name, *body; /* with no body, the sky is empty */
    double radius, x, y;
    double tilt_degrees, phase_degrees, hours; /* as in a Framing */
} Picture;

/* clang-format off */
static const Picture pictures[] = {
    {"asteroid",   "mars",     0.22,  2.0,  0.55, 80,   60,   0},
    {"battle",     "neptune",  1.9,   1.9, -1.5,  70,   95,   0},
    {"city",       "moon",     0.2,   1.7,  0.62, 85,  115,   0},
    {"colony",     NULL,       0,     0,    0,    80,   70,   0},
    {"comet",      "earth",    2.6,  -1.7, -2.95, 60,  -95,   3},
    {"contact",    "uranus",   0.9,  -1.9, -0.45, 70, -105,   0},
    {"convoy",     "jupiter",  2.4,   2.5,  0.6,  78,   50, 107},
    {"earth",      "earth",    3.2,   0.3, -2.95, 40,   72,  13},
    {"eclipse",    "sun",      0.8,   0.5,  0,    85,  180,   0},
    {"flare",      "sun",      2.0,  -2.3, -1.0,  85,  100,   0},
    {"fleet",      "earth",    4.0,   1.0, -4.15, 50,   45,   6},
    {"funeral",    "earth",    5.0,   0,   -5.3,  30,  125,   2},
    {"garden",     "moon",     0.13, -1.6,  0.72, 85,  -70,   0},
    {"gate",       NULL,       0,     0,    0,    40,   60,   0},
    {"giant",      "jupiter",  1.9,   0.9,  0.1,  84,   48, 107},
    {"guardian",   "mercury",  1.5,  -2.3, -1.0,  70, -100,   0},
    {"ice",        "saturn",   0.55,  0.9,  0.42, 50,   50,   0},
    {"invaders",   NULL,       0,     0,    0,    20, -110,   0},
    {"laboratory", "earth",    0.34, -1.7,  0.55, 80,  -60,  14},
    {"life",       "uranus",   0.6,   1.4,  0.55, 80,  110,   0},
    {"market",     "mars",     1.7,  -2.0, -0.9,  70,  -50,   4},
    {"mine",       "jupiter",  0.5,   1.6,  0.5,  84,   65, 107},
    {"ocean",      NULL,       0,     0,    0,    80,   20,   0},
    {"pirates",    NULL,       0,     0,    0,    55,  100,   0},
    {"plague",     "venus",    1.7,   1.0, -0.7,  70,  105,   0},
    {"probe",      NULL,       0,     0,    0,    65,   65,   0},
    {"rings",      "saturn",   0.85,  0.6,  0,    44,   58,   0},
    {"ruins",      "neptune",  0.95, -1.2,  0.45, 75,  -80,   0},
    {"shipyard",   "earth",    2.6,   2.2, -2.2,  60,   55,   9},
    {"signal",     NULL,       0,     0,    0,    30,  -70,   0},
    {"storm",      NULL,       0,     0,    0,    80,  -60,   0},
    {"swarm",      "mars",     1.25,  1.4, -0.3,  70,   55,  10},
    {"unrest",     NULL,       0,     0,    0,    85,  130,   0},
    {"vault",      "saturn",   0.17, -2.0,  0.65, 50,   75,   0},
    {"volcano",    "jupiter",  1.1,  -1.6,  0.45, 84,  -75, 107},
    {"wreck",      "titan",    1.3,   2.0, -0.7,  70,   80,   0},
};
/* clang-format on */

static const Picture *find_picture(const char *name)
{
    for (size_t i = 0; i < ORR_COUNT(pictures); i++)
        if (strcmp(pictures[i].name, name) == 0)
            return &pictures[i];
    return NULL;
}

static bool compile_scene(OrrGfx *gfx, const char *name, OrrShader *shader, OrrError *error)
{
    static const char *const parts[] = {"stage", "models", "space", "ground", "render"};
    OrrArena arena = {0};
    const char *source = orr_arena_join(&arena, "#version 330 core\n#define SCENE_", name, "\n");
    bool read = true;
    for (size_t i = 0; read && i < ORR_COUNT(parts); i++) {
        size_t size;
        char *text = orr_os_read(orr_arena_join(&arena, SCENE_FOLDER "/", parts[i], ".glsl"),
                                 1 << 20, &size, error);
        read = text;
        if (text)
            source = orr_arena_join(&arena, source, "#line 1\n",
                                    orr_arena_text_part(&arena, text, size));
        free(text);
    }
    bool compiled = read && orr_shader_create(gfx, name, source, shader, error);
    orr_arena_release(&arena);
    return compiled;
}

static OrrImage draw(Studio *studio, const Picture *picture, OrrShader scene)
{
    const double unit = (double)BAND_HEIGHT / PICTURE_HEIGHT, far_off = 40;
    Framing framing = {picture->body ? 1 / (unit * picture->radius) : far_off,
                       picture->body ? unit * picture->x : far_off,
                       -unit * picture->y,
                       picture->tilt_degrees,
                       picture->phase_degrees,
                       .hours = picture->hours};
    OrrUniform uniforms[] = {
        {"phase", .value = {(float)(picture->phase_degrees * ORR_DEGREE)}},
        {"globe", .value = {(float)picture->x, (float)picture->y, (float)picture->radius}}};
    OrrGfx *gfx = studio_gfx(studio);
    orr_gfx_begin(gfx, 1, orr_rgb(0x000000));
    studio_draw_scene(studio, &(CameraMove){.subject = picture->body ? picture->body : "venus"},
                      framing);
    orr_draw_shaded(gfx, &(OrrShaded){scene, uniforms, ORR_COUNT(uniforms),
                                      .rect = {0, BAND_TOP, PICTURE_WIDTH, BAND_HEIGHT}});
    orr_gfx_end(gfx);
    return orr_gfx_read_pixels(gfx);
}

/* The band of the studio's picture, at half its size. */
static AVFrame *shrink(OrrImage image)
{
    AVFrame *frame = av_frame_alloc();
    struct SwsContext *scaler =
        sws_getContext(PICTURE_WIDTH, BAND_HEIGHT, AV_PIX_FMT_RGBA, WIDTH, HEIGHT,
                       AV_PIX_FMT_YUV444P, SWS_BICUBIC | SWS_ACCURATE_RND, NULL, NULL, NULL);
    ORR_ASSERT(frame && scaler, "out of memory");
    frame->format = AV_PIX_FMT_YUVJ444P;
    frame->width = WIDTH;
    frame->height = HEIGHT;
    frame->quality = QUANTISER * FF_QP2LAMBDA;
    int status = av_frame_get_buffer(frame, 0);
    ORR_ASSERT(status == 0, "out of memory");
    const int *bt601 = sws_getCoefficients(SWS_CS_ITU601);
    sws_setColorspaceDetails(scaler, bt601, 1, bt601, 1, 0, 1 << 16, 1 << 16);
    sws_scale(scaler,
              (const uint8_t *const[4]){image.pixels + (size_t)4 * PICTURE_WIDTH * BAND_TOP},
              (const int[4]){4 * PICTURE_WIDTH}, 0, BAND_HEIGHT, frame->data, frame->linesize);
    sws_freeContext(scaler);
    return frame;
}

static bool write_bytes(const char *path, const AVPacket *packet, OrrError *error)
{
    int failure = orr_os_replace(path, packet->data, (size_t)packet->size, ORR_FILE_PASSING);
    return !failure || orr_fail(error, "%s: %s", path, strerror(failure));
}

static bool write_jpeg(const char *path, const AVFrame *frame, OrrError *error)
{
    const AVCodec *codec = avcodec_find_encoder(AV_CODEC_ID_MJPEG);
    AVCodecContext *encoder = avcodec_alloc_context3(codec);
    AVPacket *packet = av_packet_alloc();
    ORR_ASSERT(encoder && packet, "out of memory");
    encoder->width = WIDTH;
    encoder->height = HEIGHT;
    encoder->pix_fmt = AV_PIX_FMT_YUVJ444P;
    encoder->time_base = (AVRational){1, 1};
    encoder->flags |= AV_CODEC_FLAG_QSCALE | AV_CODEC_FLAG_BITEXACT;
    bool written = avcodec_open2(encoder, codec, NULL) == 0 &&
                           avcodec_send_frame(encoder, frame) == 0 &&
                           avcodec_receive_packet(encoder, packet) == 0
                       ? write_bytes(path, packet, error)
                       : orr_fail(error, "%s: FFmpeg cannot encode JPEG", path);
    av_packet_free(&packet);
    avcodec_free_context(&encoder);
    return written;
}

static bool make_picture(Studio *studio, const Picture *picture, const char *folder,
                         OrrError *error)
{
    char path[4096];
    OrrShader scene;
    if (!compile_scene(studio_gfx(studio), picture->name, &scene, error))
        return false;
    OrrImage image = draw(studio, picture, scene);
    AVFrame *frame = shrink(image);
    bool written = write_jpeg(
        orr_text_format(path, sizeof path, "%s/%s.jpg", folder, picture->name), frame, error);
    av_frame_free(&frame);
    free(image.pixels);
    orr_shader_destroy(studio_gfx(studio), scene);
    return written;
}

int main(int count, char **arguments)
{
    if (count == 2 && !strcmp(arguments[1], "--help"))
        return fputs(usage, stdout) < 0;
    if (count == 2 && !strcmp(arguments[1], "--version"))
        return puts("orrery-pictures " ORRERY_VERSION) < 0;
    if (count < 2 || arguments[1][0] == '-' || !arguments[1][0]) {
        fputs(usage, stderr);
        return 2;
    }
    for (int i = 2; i < count; i++)
        if (!find_picture(arguments[i])) {
            orr_log("orrery-pictures: there is no picture \"%s\"", arguments[i]);
            return 2;
        }
    OrrError error;
    setenv("SDL_NO_SIGNAL_HANDLERS", "1", 1); /* or Ctrl-C would be an event that nobody reads */
    Studio *studio = studio_open(&error);
    bool made = studio;
    for (int i = 2; made && i < count; i++)
        made = make_picture(studio, find_picture(arguments[i]), arguments[1], &error);
    for (size_t i = 0; made && count == 2 && i < ORR_COUNT(pictures); i++)
        made = make_picture(studio, &pictures[i], arguments[1], &error);
    if (studio)
        studio_close(studio);
    if (!made)
        orr_log("orrery-pictures: %s", error.message);
    return made ? 0 : 1;
}
