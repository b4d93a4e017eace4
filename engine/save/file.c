/* The file itself: one zstd frame, with its checksum. Any thread. */
#include "engine/save/lines.h"
#include <orrery/os.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>

enum {
    LEVEL = 1,
    CHUNK_SIZE = 128 << 10,
    HEAD_SIZE = 64 << 10,
    APPENDIX_LIMIT = 2 * ORR_SAVE_SIZE_LIMIT, /* the rest is not read */
    CHECKSUM_FLAG = 4                         /* in the byte after the magic number */
};

bool orr_save_pack(const OrrSaveWriter *writer, SaveText *packed, OrrError *error)
{
    const SaveText *text = &writer->text;
    if (writer->fault.message[0])
        return orr_fail(error, "it could not be opened again: %s", writer->fault.message);
    if (text->size > ORR_SAVE_SIZE_LIMIT)
        return orr_fail(error, "it would be over %d MB, too large to open again",
                        ORR_SAVE_SIZE_LIMIT >> 20);
    if (writer->memory > memory_limit(text))
        return orr_fail(error, "its entities would be over %d MB, too large to open again",
                        (int)(memory_limit(text) >> 20));
    ZSTD_CCtx *packer = ZSTD_createCCtx();
    ORR_ASSERT(packer, "out of memory");
    ZSTD_CCtx_setParameter(packer, ZSTD_c_compressionLevel, LEVEL);
    ZSTD_CCtx_setParameter(packer, ZSTD_c_checksumFlag, 1);
    size_t room = ZSTD_compressBound(text->size);
    char *bytes = orr_save_text_room(packed, room);
    packed->size = ZSTD_compress2(packer, bytes, room, text->bytes, text->size);
    ZSTD_freeCCtx(packer);
    ORR_ASSERT(!ZSTD_isError(packed->size), "%s", ZSTD_getErrorName(packed->size));
    return true;
}

bool orr_save_commit(const OrrSaveWriter *writer, const char *path, OrrError *error)
{
    SaveText packed = {0};
    OrrError fault;
    if (!orr_save_pack(writer, &packed, &fault))
        return orr_fail(error, "%s: %s", path, fault.message);
    if (writer->appendix.size > 0)
        orr_save_text_add(&packed, writer->appendix.bytes, writer->appendix.size);
    int cause = orr_os_replace(path, packed.bytes, packed.size, ORR_FILE_LASTING);
    free(packed.bytes);
    return cause == 0 || orr_fail(error, "%s: %s", path, strerror(cause));
}

typedef struct {
    OrrSaveMode mode;
    SaveText *text, *appendix;
    ZSTD_DCtx *unpacker; /* NULL for plain text */
    size_t read_size, unpacked_size;
    bool frame_ended;
    char in[CHUNK_SIZE], out[CHUNK_SIZE];
} Unpacking;

static bool too_large(OrrError *error)
{
    return orr_fail(error, "it is too large: the limit is %d MB", ORR_SAVE_SIZE_LIMIT >> 20);
}

static bool keep(Unpacking *state, const char *bytes, size_t size, OrrError *error)
{
    state->unpacked_size += size;
    if (state->unpacked_size > ORR_SAVE_SIZE_LIMIT)
        return too_large(error);
    if (state->mode == ORR_SAVE_HEAD && size > HEAD_SIZE - state->text->size)
        size = HEAD_SIZE - state->text->size;
    orr_save_text_add(state->text, bytes, size);
    return true;
}

static bool keep_appendix(Unpacking *state, const char *bytes, size_t size, OrrError *error)
{
    if (state->mode == ORR_SAVE_WITH_HISTORY)
        orr_save_text_add(state->appendix, bytes, size);
    return state->mode == ORR_SAVE_WITH_HISTORY || state->mode == ORR_SAVE_HEAD ||
           orr_fail(error, "it is damaged: something follows its end");
}

static bool unpack_chunk(Unpacking *state, const char *bytes, size_t size, OrrError *error)
{
    ZSTD_inBuffer in = {bytes, size, 0};
    for (bool filled = false; in.pos < in.size || (filled && !state->frame_ended);) {
        if (state->frame_ended)
            return keep_appendix(state, bytes + in.pos, size - in.pos, error);
        ZSTD_outBuffer out = {state->out, sizeof state->out, 0};
        size_t result = ZSTD_decompressStream(state->unpacker, &out, &in);
        if (ZSTD_getErrorCode(result) == ZSTD_error_frameParameter_windowTooLarge)
            return too_large(error);
        if (ZSTD_isError(result))
            return orr_fail(error, "it is damaged (%s)", ZSTD_getErrorName(result));
        if (!keep(state, state->out, out.pos, error))
            return false;
        state->frame_ended = result == 0;
        filled = out.pos == out.size;
    }
    return true;
}

static bool recognise(Unpacking *state, const char *bytes, size_t size, OrrError *error)
{
    static const unsigned char magic[] = {0x28, 0xB5, 0x2F, 0xFD};
    if (state->mode == ORR_SAVE_LOG && bytes[0] == '{')
        return true;
    if (size <= sizeof magic || memcmp(bytes, magic, sizeof magic) != 0)
        return orr_fail(error, "it is damaged, or is not a save");
    if (!(bytes[sizeof magic] & CHECKSUM_FLAG))
        return orr_fail(error, "it is damaged: it has no checksum");
    state->unpacker = ZSTD_createDCtx();
    ORR_ASSERT(state->unpacker, "out of memory");
    return true;
}

static bool take(Unpacking *state, const char *bytes, size_t size, OrrError *error)
{
    if (state->read_size == 0 && !recognise(state, bytes, size, error))
        return false;
    state->read_size += size;
    if (!state->frame_ended && state->read_size > ORR_SAVE_SIZE_LIMIT)
        return too_large(error);
    return state->unpacker ? unpack_chunk(state, bytes, size, error)
                           : keep(state, bytes, size, error);
}

static bool take_file(Unpacking *state, FILE *file, OrrError *error)
{
    for (size_t size; (size = fread(state->in, 1, sizeof state->in, file)) > 0;) {
        if (!take(state, state->in, size, error))
            return false;
        if (state->frame_ended &&
            (state->mode == ORR_SAVE_HEAD || state->appendix->size > APPENDIX_LIMIT))
            return true;
    }
    /* A bad block under the history must not cost the state. */
    return !ferror(file) || (state->frame_ended && state->mode == ORR_SAVE_WITH_HISTORY) ||
           orr_fail(error, "%s", strerror(errno));
}

static Unpacking *begin(OrrSaveReader *reader, OrrSaveMode mode)
{
    Unpacking *state = orr_alloc(1, sizeof *state);
    state->mode = mode;
    state->text = &reader->text;
    state->appendix = &reader->appendix;
    return state;
}

static bool end(Unpacking *state, bool sound, OrrError *error)
{
    if (sound && state->read_size == 0)
        sound = orr_fail(error, "it is damaged: it is empty");
    if (sound && state->unpacker && !state->frame_ended)
        sound = orr_fail(error, "it is damaged: it has been cut short");
    ZSTD_freeDCtx(state->unpacker);
    free(state);
    return sound;
}

bool orr_save_unpack(OrrSaveReader *reader, OrrSaveMode mode, OrrError *error)
{
    FILE *file = orr_os_open(reader->path);
    if (!file)
        return orr_fail(error, "%s", strerror(errno));
    Unpacking *state = begin(reader, mode);
    bool sound = take_file(state, file, error);
    (void)fclose(file);
    return end(state, sound, error);
}

bool orr_save_unpack_bytes(OrrSaveReader *reader, const char *bytes, size_t size, OrrError *error)
{
    Unpacking *state = begin(reader, ORR_SAVE_WHOLE);
    return end(state, take(state, bytes, size, error), error);
}
