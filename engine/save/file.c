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
    CHECKSUM_FLAG = 4 /* in the byte after the magic number */
};

bool orr_save_commit(const OrrSaveWriter *writer, const char *path, OrrError *error)
{
    const SaveText *text = &writer->text;
    if (writer->fault.message[0])
        return orr_fail(error, "%s: it could not be opened again: %s", path, writer->fault.message);
    if (text->size > ORR_SAVE_SIZE_LIMIT)
        return orr_fail(error, "%s: it would be over %d MB, too large to open again", path,
                        ORR_SAVE_SIZE_LIMIT >> 20);
    if (writer->memory > memory_limit(text))
        return orr_fail(error, "%s: its entities would be over %d MB, too large to open again",
                        path, (int)(memory_limit(text) >> 20));
    ZSTD_CCtx *packer = ZSTD_createCCtx();
    ORR_ASSERT(packer, "out of memory");
    ZSTD_CCtx_setParameter(packer, ZSTD_c_compressionLevel, LEVEL);
    ZSTD_CCtx_setParameter(packer, ZSTD_c_checksumFlag, 1);
    SaveText packed = {0};
    size_t room = ZSTD_compressBound(text->size);
    char *bytes = orr_save_text_room(&packed, room);
    packed.size = ZSTD_compress2(packer, bytes, room, text->bytes, text->size);
    ZSTD_freeCCtx(packer);
    ORR_ASSERT(!ZSTD_isError(packed.size), "%s", ZSTD_getErrorName(packed.size));
    int cause = orr_os_replace(path, bytes, packed.size, ORR_FILE_LASTING);
    free(packed.bytes);
    return cause == 0 || orr_fail(error, "%s: %s", path, strerror(cause));
}

typedef struct {
    OrrSaveMode mode;
    SaveText *text;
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

static bool unpack_chunk(Unpacking *state, size_t size, OrrError *error)
{
    ZSTD_inBuffer in = {state->in, size, 0};
    for (bool filled = false; in.pos < in.size || (filled && !state->frame_ended);) {
        if (state->frame_ended)
            return orr_fail(error, "it is damaged: something follows its end");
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

static bool recognise(Unpacking *state, size_t size, OrrError *error)
{
    static const unsigned char magic[] = {0x28, 0xB5, 0x2F, 0xFD};
    if (state->mode == ORR_SAVE_LOG && state->in[0] == '{')
        return true;
    if (size <= sizeof magic || memcmp(state->in, magic, sizeof magic) != 0)
        return orr_fail(error, "it is damaged, or is not a save");
    if (!(state->in[sizeof magic] & CHECKSUM_FLAG))
        return orr_fail(error, "it is damaged: it has no checksum");
    state->unpacker = ZSTD_createDCtx();
    ORR_ASSERT(state->unpacker, "out of memory");
    return true;
}

static bool unpack(Unpacking *state, FILE *file, OrrError *error)
{
    for (size_t size; (size = fread(state->in, 1, sizeof state->in, file)) > 0;) {
        if (state->read_size == 0 && !recognise(state, size, error))
            return false;
        state->read_size += size;
        if (state->read_size > ORR_SAVE_SIZE_LIMIT)
            return too_large(error);
        if (state->unpacker ? !unpack_chunk(state, size, error)
                            : !keep(state, state->in, size, error))
            return false;
    }
    if (ferror(file))
        return orr_fail(error, "%s", strerror(errno));
    if (state->read_size == 0)
        return orr_fail(error, "it is damaged: it is empty");
    return !state->unpacker || state->frame_ended ||
           orr_fail(error, "it is damaged: it has been cut short");
}

bool orr_save_unpack(const char *path, OrrSaveMode mode, SaveText *text, OrrError *error)
{
    FILE *file = orr_os_open(path);
    if (!file)
        return orr_fail(error, "%s", strerror(errno));
    Unpacking *state = orr_alloc(1, sizeof *state);
    state->mode = mode;
    state->text = text;
    bool whole = unpack(state, file, error);
    ZSTD_freeDCtx(state->unpacker);
    free(state);
    (void)fclose(file);
    return whole;
}
