#include "engine/video/picture.h"

#include <orrery/image.h>

#include <libavutil/imgutils.h>
#include <libavutil/pixdesc.h>
#include <stdlib.h>

/* swscale writes whole vectors, and so a little past the end of a row. */
enum { PLANE_SLACK_BYTES = 128 };

/* The shares of red and blue in luma. */
typedef struct {
    float red, blue;
} LumaWeights;

static const LumaWeights bt601 = {0.299f, 0.114f}, bt709 = {0.2126f, 0.0722f};

static LumaWeights weights_of(const VideoTrack *track)
{
    const AVFrame *frame = track->frame;
    const AVCodecParameters *container = track->stream->codecpar;
    switch (frame->colorspace == AVCOL_SPC_UNSPECIFIED ? container->color_space
                                                       : frame->colorspace) {
    case AVCOL_SPC_BT709: return bt709;
    case AVCOL_SPC_BT470BG:
    case AVCOL_SPC_SMPTE170M: return bt601;
    case AVCOL_SPC_BT2020_NCL:
    case AVCOL_SPC_BT2020_CL: return (LumaWeights){0.2627f, 0.0593f};
    case AVCOL_SPC_SMPTE240M: return (LumaWeights){0.212f, 0.087f};
    case AVCOL_SPC_FCC: return (LumaWeights){0.30f, 0.11f};
    default: break;
    }
    /* Theora has only the one matrix. Otherwise, go by size, as other players do. */
    bool is_hd = frame->width >= 1280 || frame->height > 576;
    return is_hd && container->codec_id != AV_CODEC_ID_THEORA ? bt709 : bt601;
}

static void set_colours(VideoPicture *picture, LumaWeights weights, bool is_full_range)
{
    float luma = is_full_range ? 1 : 255.0f / 219, chroma = is_full_range ? 1 : 255.0f / 224;
    float green = 1 - weights.red - weights.blue;
    float to_red = 2 * (1 - weights.red) * chroma, to_blue = 2 * (1 - weights.blue) * chroma;
    const float columns[3][3] = {{luma, luma, luma},
                                 {0, -to_blue * weights.blue / green, to_blue},
                                 {to_red, -to_red * weights.red / green, 0}};
    memcpy(picture->to_rgb, columns, sizeof columns);
    picture->zero[0] = is_full_range ? 0 : 16.0f / 255;
    picture->zero[1] = picture->zero[2] = 128.0f / 255;
}

/* A phone keeps its pictures as the sensor saw them, with a matrix that turns or mirrors them. */
static void set_shape(VideoPicture *picture, const VideoTrack *track)
{
    const int32_t *matrix = track->display_matrix;
    bool is_sideways = llabs(matrix[1]) > llabs(matrix[0]);
    const int32_t rows[4] = {matrix[0], matrix[1], matrix[3], matrix[4]};
    for (int i = 0; i < 4; i++)
        picture->turn[i] = (i == 1 || i == 2) != is_sideways ? 0.0f : rows[i] < 0 ? -1.0f : 1.0f;

    AVRational pixel = av_guess_sample_aspect_ratio(track->format, track->stream, track->frame);
    double aspect =
        (pixel.num > 0 ? av_q2d(pixel) : 1) * track->frame->width / track->frame->height;
    picture->aspect = is_sideways ? 1 / aspect : aspect;
}

/* A sample of colour stands for a block of pixels: for its centre, or for its left or top edge. In
 * a picture of odd size the last block hangs over the edge. */
static void set_chroma_map(VideoPicture *picture, const AVPixFmtDescriptor *layout,
                           enum AVChromaLocation place)
{
    bool is_left = place == AVCHROMA_LOC_LEFT || place == AVCHROMA_LOC_TOPLEFT;
    float across = (float)(1 << layout->log2_chroma_w), down = (float)(1 << layout->log2_chroma_h);
    float width = (float)picture->planes[1].width, height = (float)picture->planes[1].height;
    picture->chroma_map[0] = (float)picture->planes[0].width / across / width;
    picture->chroma_map[1] = (float)picture->planes[0].height / down / height;
    picture->chroma_map[2] = is_left ? (0.5f - 0.5f / across) / width : 0;
    picture->chroma_map[3] = place == AVCHROMA_LOC_TOPLEFT ? (0.5f - 0.5f / down) / height : 0;
}

static void lay_out_planes(VideoPicture *picture, const AVPixFmtDescriptor *layout, int width,
                           int height)
{
    size_t starts[3], size = 0;
    for (int i = 0; i < 3; i++) {
        VideoPlane *plane = &picture->planes[i];
        plane->width = i ? -(-width >> layout->log2_chroma_w) : width;
        plane->height = i ? -(-height >> layout->log2_chroma_h) : height;
        starts[i] = size;
        size += (size_t)FFALIGN(plane->width * plane->height + PLANE_SLACK_BYTES, 64);
    }
    if (size > picture->capacity) {
        free(picture->memory);
        picture->memory = orr_alloc(size, 1);
        picture->capacity = size;
    }
    for (int i = 0; i < 3; i++)
        picture->planes[i].pixels = picture->memory + starts[i];
}

static bool is_yuv(const AVPixFmtDescriptor *layout)
{
    return layout->nb_components >= 3 && !(layout->flags & AV_PIX_FMT_FLAG_RGB);
}

static bool is_grey(const AVPixFmtDescriptor *layout)
{
    return layout->nb_components < 3 && !(layout->flags & AV_PIX_FMT_FLAG_PAL);
}

/* The J formats differ only in range, which swscale would change and the shader allows for. */
static enum AVPixelFormat without_range(enum AVPixelFormat format)
{
    switch (format) {
    case AV_PIX_FMT_YUVJ420P: return AV_PIX_FMT_YUV420P;
    case AV_PIX_FMT_YUVJ422P: return AV_PIX_FMT_YUV422P;
    case AV_PIX_FMT_YUVJ444P: return AV_PIX_FMT_YUV444P;
    default: return format;
    }
}

static enum AVPixelFormat nearest_planar(const AVPixFmtDescriptor *layout)
{
    if (layout->log2_chroma_w == 0)
        return AV_PIX_FMT_YUV444P;
    return layout->log2_chroma_h == 0 ? AV_PIX_FMT_YUV422P : AV_PIX_FMT_YUV420P;
}

/* The shader blends only four neighbours, so it cannot shrink a picture far without sparkle. */
static int halvings(const VideoPicture *picture, const AVFrame *frame, float room_width_px,
                    float room_height_px)
{
    double shown_width = fmin(room_width_px, room_height_px * picture->aspect);
    double shown_pixels = fmax(shown_width * shown_width / picture->aspect, 64 * 64);
    int count = 0;
    while ((double)(frame->width >> (count + 1)) * (frame->height >> (count + 1)) >= shown_pixels ||
           FFMAX(frame->width, frame->height) >> count > ORR_IMAGE_SIDE_LIMIT)
        count++;
    return count;
}

static bool fill_planes(VideoPicture *picture, const AVFrame *frame, enum AVPixelFormat to,
                        struct SwsContext **scaler)
{
    enum AVPixelFormat from = without_range(frame->format);
    const VideoPlane *planes = picture->planes;
    if (from == to && planes[0].width == frame->width && planes[0].height == frame->height) {
        for (int i = 0; i < 3; i++)
            av_image_copy_plane(planes[i].pixels, planes[i].width, frame->data[i],
                                frame->linesize[i], planes[i].width, planes[i].height);
        return true;
    }
    *scaler = sws_getCachedContext(*scaler, frame->width, frame->height, from, planes[0].width,
                                   planes[0].height, to, SWS_AREA, NULL, NULL, NULL);
    if (*scaler && is_grey(av_pix_fmt_desc_get(from))) {
        /* swscale takes all grey for the full range, and would narrow it. */
        const int *weights = sws_getCoefficients(SWS_CS_DEFAULT);
        sws_setColorspaceDetails(*scaler, weights, 0, weights, 0, 0, 1 << 16, 1 << 16);
    }
    uint8_t *const rows[4] = {planes[0].pixels, planes[1].pixels, planes[2].pixels};
    const int strides[4] = {planes[0].width, planes[1].width, planes[2].width};
    return *scaler && sws_scale(*scaler, (const uint8_t *const *)frame->data, frame->linesize, 0,
                                frame->height, rows, strides) > 0;
}

bool orr_picture_develop(VideoPicture *picture, const VideoTrack *track, float room_width_px,
                         float room_height_px, struct SwsContext **scaler, OrrError *error)
{
    const AVFrame *frame = track->frame;
    const AVPixFmtDescriptor *given = av_pix_fmt_desc_get(frame->format);
    enum AVPixelFormat format = nearest_planar(given);
    const AVPixFmtDescriptor *layout = av_pix_fmt_desc_get(format);
    picture->time_s = track->time_s;
    set_shape(picture, track);
    int shift = halvings(picture, frame, room_width_px, room_height_px);
    lay_out_planes(picture, layout, FFMAX(frame->width >> shift, 1),
                   FFMAX(frame->height >> shift, 1));
    set_chroma_map(picture, layout, frame->chroma_location);
    if (is_yuv(given))
        set_colours(picture, weights_of(track),
                    frame->color_range == AVCOL_RANGE_JPEG ||
                        without_range(frame->format) != frame->format);
    else /* swscale makes the narrow range of RGB, and leaves grey as it is */
        set_colours(picture, bt601, is_grey(given) && frame->color_range != AVCOL_RANGE_MPEG);
    return fill_planes(picture, frame, format, scaler) ||
           orr_fail(error, "%s: its pixels (%s, %d by %d) cannot be shown",
                    track->source.file->shown, given->name, frame->width, frame->height);
}
