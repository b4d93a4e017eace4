#include "tools/film/film.h"

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/display.h>

/* Every function but the last gives FFmpeg's own result, which is negative for a fault. */

typedef struct {
    AVCodecContext *encoder;
    AVStream *stream;
    uint32_t done, count; /* pictures, or frames of sound */
} Track;

typedef struct {
    const FilmDef *def;
    AVFormatContext *format; /* NULL in a first pass, which only gathers figures */
    Track pictures, sound;
    char *figures;
} Writer;

static AVDictionary *read_options(const char *text)
{
    AVDictionary *options = NULL;
    ORR_ASSERT(av_dict_parse_string(&options, text, "=", ":", 0) == 0, "bad options \"%s\"", text);
    return options;
}

static int open_encoder(Writer *writer, Track *track, const char *option_text)
{
    if (writer->format && (writer->format->oformat->flags & AVFMT_GLOBALHEADER))
        track->encoder->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    AVDictionary *options = read_options(option_text);
    int result = avcodec_open2(track->encoder, NULL, &options);
    if (result >= 0 && av_dict_count(options) > 0)
        result = AVERROR_OPTION_NOT_FOUND;
    av_dict_free(&options);
    if (result < 0 || !writer->format)
        return result;
    track->stream = avformat_new_stream(writer->format, NULL);
    ORR_ASSERT(track->stream, "out of memory");
    track->stream->time_base = track->encoder->time_base;
    track->stream->sample_aspect_ratio = track->encoder->sample_aspect_ratio;
    return avcodec_parameters_from_context(track->stream->codecpar, track->encoder);
}

static AVCodecContext *find_encoder(const char *name)
{
    const AVCodec *codec = avcodec_find_encoder_by_name(name);
    return codec ? avcodec_alloc_context3(codec) : NULL;
}

static int32_t *add_display_matrix(AVStream *stream)
{
#if LIBAVFORMAT_VERSION_INT >= AV_VERSION_INT(60, 15, 100)
    AVCodecParameters *parameters = stream->codecpar;
    AVPacketSideData *tag =
        av_packet_side_data_new(&parameters->coded_side_data, &parameters->nb_coded_side_data,
                                AV_PKT_DATA_DISPLAYMATRIX, sizeof(int32_t[9]), 0);
    void *matrix = tag ? tag->data : NULL;
#else
    void *matrix = av_stream_new_side_data(stream, AV_PKT_DATA_DISPLAYMATRIX, sizeof(int32_t[9]));
#endif
    ORR_ASSERT(matrix, "out of memory");
    return matrix;
}

/* Ends with a negative one. */
static const enum AVSampleFormat *sample_formats(const AVCodecContext *encoder)
{
#if LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(61, 13, 100)
    const void *formats = NULL;
    avcodec_get_supported_config(encoder, NULL, AV_CODEC_CONFIG_SAMPLE_FORMAT, 0, &formats, NULL);
    return formats;
#else
    return encoder->codec->sample_fmts;
#endif
}

static int open_pictures(Writer *writer)
{
    const FilmDef *def = writer->def;
    AVCodecContext *encoder = find_encoder(def->picture_encoder);
    if (!encoder)
        return AVERROR_ENCODER_NOT_FOUND;
    writer->pictures = (Track){.encoder = encoder, .count = def->picture_count};
    encoder->width = def->width;
    encoder->height = def->height;
    encoder->pix_fmt = AV_PIX_FMT_YUV420P;
    encoder->time_base = (AVRational){1, def->pictures_per_s};
    encoder->framerate = (AVRational){def->pictures_per_s, 1};
    if (def->has_two_passes)
        encoder->flags |= writer->format ? AV_CODEC_FLAG_PASS2 : AV_CODEC_FLAG_PASS1;
    encoder->stats_in = writer->figures;
    int result = open_encoder(writer, &writer->pictures, def->picture_options);
    if (result >= 0 && writer->format && def->turn_degrees != 0)
        av_display_rotation_set(add_display_matrix(writer->pictures.stream), def->turn_degrees);
    return result;
}

static int open_sound(Writer *writer)
{
    const FilmDef *def = writer->def;
    AVCodecContext *encoder = find_encoder(def->sound_encoder);
    if (!encoder)
        return AVERROR_ENCODER_NOT_FOUND;
    writer->sound = (Track){.encoder = encoder, .count = def->sound_frames};
    encoder->sample_fmt = AV_SAMPLE_FMT_FLTP;
    for (const enum AVSampleFormat *format = sample_formats(encoder); *format >= 0; format++)
        if (*format == AV_SAMPLE_FMT_FLT)
            encoder->sample_fmt = AV_SAMPLE_FMT_FLT;
    encoder->sample_rate = def->rate_hz;
    encoder->time_base = (AVRational){1, def->rate_hz};
    av_channel_layout_default(&encoder->ch_layout, def->channels);
    return open_encoder(writer, &writer->sound, def->sound_options);
}

/* With no frame, ends the track. */
static int encode(Writer *writer, Track *track, const AVFrame *frame)
{
    AVPacket *packet = av_packet_alloc();
    int result = avcodec_send_frame(track->encoder, frame);
    while (result >= 0 && (result = avcodec_receive_packet(track->encoder, packet)) >= 0) {
        if (!writer->format)
            continue;
        packet->stream_index = track->stream->index;
        if (track == &writer->pictures)
            packet->duration = 1;
        av_packet_rescale_ts(packet, track->encoder->time_base, track->stream->time_base);
        result = writer->def->keeps_tracks_apart
                     ? av_write_frame(writer->format, packet)
                     : av_interleaved_write_frame(writer->format, packet);
    }
    av_packet_free(&packet);
    return result == AVERROR(EAGAIN) || result == AVERROR_EOF ? 0 : result;
}

static void make_picture(Writer *writer, AVFrame *frame)
{
    const AVCodecContext *encoder = writer->pictures.encoder;
    frame->format = encoder->pix_fmt;
    frame->width = encoder->width;
    frame->height = encoder->height;
    frame->sample_aspect_ratio = encoder->sample_aspect_ratio;
    frame->color_range = encoder->color_range;
    frame->pts = writer->pictures.done;
    ORR_ASSERT(av_frame_get_buffer(frame, 0) == 0, "out of memory");
    writer->def->paint(writer->def->context, writer->pictures.done++, frame);
}

static void make_sound(Writer *writer, AVFrame *frame)
{
    Track *track = &writer->sound;
    const FilmDef *def = writer->def;
    uint32_t size = track->encoder->frame_size > 0 ? (uint32_t)track->encoder->frame_size : 1024;
    frame->nb_samples = (int)FFMIN(size, track->count - track->done);
    frame->format = track->encoder->sample_fmt;
    frame->sample_rate = def->rate_hz;
    frame->pts = track->done;
    ORR_ASSERT(av_channel_layout_copy(&frame->ch_layout, &track->encoder->ch_layout) == 0 &&
                   av_frame_get_buffer(frame, 0) == 0,
               "out of memory");
    float **planes = (float **)frame->extended_data;
    bool is_planar = frame->format == AV_SAMPLE_FMT_FLTP;
    for (int i = 0; i < frame->nb_samples; i++, track->done++)
        for (int channel = 0; channel < def->channels; channel++)
            planes[is_planar ? channel : 0][is_planar ? i : i * def->channels + channel] =
                def->sample(def->context, track->done, channel);
}

static bool has_more(const Track *track)
{
    return track->encoder && track->done < track->count;
}

static double next_s(const Track *track)
{
    return has_more(track) ? track->done * av_q2d(track->encoder->time_base) : INFINITY;
}

static int write_tracks(Writer *writer)
{
    int result = 0;
    while (result >= 0 && (has_more(&writer->pictures) || has_more(&writer->sound))) {
        bool is_picture =
            !has_more(&writer->sound) ||
            (has_more(&writer->pictures) && (writer->def->keeps_tracks_apart ||
                                             next_s(&writer->pictures) <= next_s(&writer->sound)));
        Track *track = is_picture ? &writer->pictures : &writer->sound;
        AVFrame *frame = av_frame_alloc();
        ORR_ASSERT(frame, "out of memory");
        (is_picture ? make_picture : make_sound)(writer, frame);
        result = encode(writer, track, frame);
        av_frame_free(&frame);
        if (result >= 0 && track->done == track->count)
            result = encode(writer, track, NULL);
    }
    return result;
}

static int gather_figures(Writer *writer)
{
    int result = open_pictures(writer);
    if (result >= 0 && (result = write_tracks(writer)) >= 0)
        writer->figures = av_strdup(writer->pictures.encoder->stats_out);
    avcodec_free_context(&writer->pictures.encoder);
    return result;
}

static int write_file(Writer *writer)
{
    const FilmDef *def = writer->def;
    int result = avformat_alloc_output_context2(&writer->format, NULL, NULL, def->path);
    if (result < 0 || (def->picture_encoder && (result = open_pictures(writer)) < 0) ||
        (def->sound_encoder && (result = open_sound(writer)) < 0) ||
        (result = avio_open(&writer->format->pb, def->path, AVIO_FLAG_WRITE)) < 0)
        return result;
    writer->format->flags |= AVFMT_FLAG_BITEXACT; /* no random ids: the same film, the same bytes */
    writer->format->output_ts_offset = llround(def->start_s * AV_TIME_BASE);
    AVDictionary *options = read_options(def->options);
    result = avformat_write_header(writer->format, &options);
    av_dict_free(&options);
    if (result < 0 || (result = write_tracks(writer)) < 0 ||
        (result = av_write_trailer(writer->format)) < 0)
        return result;
    return avio_closep(&writer->format->pb);
}

bool film_write(const FilmDef *def, OrrError *error)
{
    av_log_set_level(AV_LOG_ERROR);
    Writer writer = {.def = def};
    int result = def->has_two_passes ? gather_figures(&writer) : 0;
    if (result >= 0)
        result = write_file(&writer);
    avcodec_free_context(&writer.pictures.encoder);
    avcodec_free_context(&writer.sound.encoder);
    if (writer.format)
        avio_closep(&writer.format->pb);
    avformat_free_context(writer.format);
    av_free(writer.figures);
    return result >= 0 || orr_fail(error, "%s: %s", def->path, av_err2str(result));
}
