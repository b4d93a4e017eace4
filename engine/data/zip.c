/* Lists and reads a mod that is a zip, by libzip. Any thread. */
#include "engine/data/archive.h"

#include <orrery/os.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

enum {
    NAME_LIMIT = 1024,
    PIECE_SIZE = 1 << 16, /* read at once, so that the audio thread never waits long for the lock */
    UNIX_LINK = 0xA       /* in the top four bits of the attributes */
};

struct Zip {
    zip_t *handle;
    pthread_mutex_t lock; /* a handle and its open files are for one thread at a time */
};

/* Not by its name, since libzip cannot open a long path on Windows. */
static zip_t *open_handle(const char *path)
{
    FILE *file = orr_os_open(path);
    zip_source_t *source = file ? zip_source_filep_create(file, 0, -1, NULL) : NULL;
    zip_t *handle = source ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
    if (!handle && source)
        zip_source_free(source);
    else if (!handle && file)
        (void)fclose(file);
    return handle;
}

Zip *orr_zip_open(const char *path, OrrError *error)
{
    zip_t *handle = open_handle(path);
    if (!handle) {
        orr_fail(error, "%s: the zip is damaged or cut short", path);
        return NULL;
    }
    if (zip_get_num_entries(handle, 0) > ARCHIVE_ENTRY_LIMIT) {
        zip_discard(handle);
        orr_fail(error, "%s: more than %d files", path, ARCHIVE_ENTRY_LIMIT);
        return NULL;
    }
    Zip *zip = orr_alloc(1, sizeof *zip);
    zip->handle = handle;
    pthread_mutex_init(&zip->lock, NULL);
    return zip;
}

void orr_zip_close(Zip *zip)
{
    if (!zip)
        return;
    zip_discard(zip->handle);
    pthread_mutex_destroy(&zip->lock);
    free(zip);
}

/* ---- Listing ---- */

typedef enum { NAME_OF_A_FILE, NAME_TO_PASS_OVER, NAME_THAT_LEAVES } NameKind;

/* Some programs write \ for /, or put / or ./ before every path. */
static NameKind tidy_name(const char *given, char name[NAME_LIMIT + 1])
{
    size_t used = 0;
    for (const char *part = given; *part; part += strspn(part, "/\\")) {
        size_t length = strcspn(part, "/\\");
        if (length > 1 || (length == 1 && part[0] != '.')) {
            char *copy = memcpy(name + used, part, length);
            copy[length] = '\0';
            if (strcmp(copy, "..") == 0)
                return NAME_THAT_LEAVES;
            if (orr_os_is_litter(copy))
                return NAME_TO_PASS_OVER;
            if (!part[length])
                return NAME_OF_A_FILE;
            copy[length] = '/';
            used += length + 1;
        }
        part += length;
    }
    return NAME_TO_PASS_OVER;
}

/* Which other methods libzip can unpack depends on how it was built, and a mod must open anywhere.
 */
static const char *fault_of(zip_t *handle, const zip_stat_t *status)
{
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(handle, status->index, 0, NULL, &attributes);
    if (attributes >> 28 == UNIX_LINK)
        return orr_archive_link_fault;
    if (status->encryption_method != ZIP_EM_NONE)
        return "needs a password. Make the zip again without one";
    if (status->comp_method != ZIP_CM_STORE && status->comp_method != ZIP_CM_DEFLATE)
        return "is packed in an unusual way. Make the zip again with the Deflate method";
    return NULL;
}

static uint32_t count_folders(const char *name)
{
    uint32_t count = 0;
    for (; (name = strchr(name, '/')); name++)
        count++;
    return count;
}

/* libzip gives names in UTF-8, and takes those that are not for CP437. */
bool orr_zip_list(Archive *archive, const char *root, uint32_t deepest, OrrError *error)
{
    zip_t *handle = archive->zip->handle;
    for (uint32_t i = 0; i < zip_get_num_entries(handle, 0); i++) {
        zip_stat_t status;
        char name[NAME_LIMIT + 1];
        if (zip_stat_index(handle, i, ZIP_FL_ENC_GUESS, &status) != 0)
            return orr_fail(error, "%s: the zip is damaged or cut short", archive->path);
        if (strlen(status.name) > NAME_LIMIT)
            return orr_fail(error, "%s: a path in it is too long", archive->path);
        NameKind kind = tidy_name(status.name, name);
        if (kind == NAME_THAT_LEAVES)
            return orr_fail(error, "%s/%s: a path in a mod may not contain \"..\"", archive->path,
                            status.name);
        if (kind == NAME_TO_PASS_OVER || strncmp(name, root, strlen(root)) != 0)
            continue;
        uint32_t depth = count_folders(name + strlen(root));
        if (depth > deepest)
            continue;
        if (depth > ARCHIVE_DEPTH_LIMIT)
            return orr_fail(error, "%s/%s: more than %d folders deep", archive->path, name,
                            ARCHIVE_DEPTH_LIMIT);
        orr_archive_add(archive, (ArchiveFile){.name = orr_arena_text(&archive->arena, name),
                                               .size = status.size,
                                               .zip = archive->zip,
                                               .index = i,
                                               .fault = fault_of(handle, &status)});
    }
    return true;
}

/* ---- Reading ---- */

struct ZipReader {
    const ArchiveFile *file;
    zip_file_t *handle; /* NULL if it could not be opened again */
    uint64_t offset;
    bool is_stored;
};

static bool fail_damaged(const ZipReader *reader, OrrError *error)
{
    bool is_checksum =
        reader->handle && zip_error_code_zip(zip_file_get_error(reader->handle)) == ZIP_ER_CRC;
    return orr_fail(error, "%s: is damaged%s", reader->file->shown,
                    is_checksum ? ": its checksum in the zip is wrong" : " or cut short");
}

/* Closes the file, and with `opens` begins it again. */
static void reset(ZipReader *reader, bool opens)
{
    Zip *zip = reader->file->zip;
    zip_stat_t status;
    pthread_mutex_lock(&zip->lock);
    if (reader->handle)
        zip_fclose(reader->handle);
    reader->handle = opens ? zip_fopen_index(zip->handle, reader->file->index, 0) : NULL;
    reader->is_stored = opens &&
                        zip_stat_index(zip->handle, reader->file->index, 0, &status) == 0 &&
                        status.comp_method == ZIP_CM_STORE;
    pthread_mutex_unlock(&zip->lock);
    reader->offset = 0;
}

ZipReader *orr_zip_reader_open(const ArchiveFile *file, OrrError *error)
{
    ZipReader *reader = orr_alloc(1, sizeof *reader);
    reader->file = file;
    reset(reader, true);
    if (reader->handle)
        return reader;
    fail_damaged(reader, error);
    free(reader);
    return NULL;
}

void orr_zip_reader_close(ZipReader *reader)
{
    if (reader)
        reset(reader, false);
    free(reader);
}

/* libzip proves the checksum only when it is asked for more than there is. */
static bool read_piece(ZipReader *reader, char *bytes, uint64_t size)
{
    char beyond;
    reader->offset += size;
    pthread_mutex_lock(&reader->file->zip->lock);
    bool whole =
        reader->handle && zip_fread(reader->handle, bytes, size) == (zip_int64_t)size &&
        (reader->offset < reader->file->size || zip_fread(reader->handle, &beyond, 1) == 0);
    pthread_mutex_unlock(&reader->file->zip->lock);
    return whole;
}

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

int64_t orr_zip_read(ZipReader *reader, void *bytes, size_t size, OrrError *error)
{
    uint64_t wanted = least(size, reader->file->size - reader->offset);
    for (uint64_t done = 0; done < wanted; done += PIECE_SIZE) {
        if (!read_piece(reader, (char *)bytes + done, least(wanted - done, PIECE_SIZE))) {
            fail_damaged(reader, error);
            return -1;
        }
    }
    return (int64_t)wanted;
}

bool orr_zip_seek(ZipReader *reader, uint64_t offset, OrrError *error)
{
    bool moved = offset <= reader->file->size;
    if (moved && reader->is_stored && reader->handle) {
        pthread_mutex_lock(&reader->file->zip->lock);
        moved = zip_fseek(reader->handle, (zip_int64_t)offset, SEEK_SET) == 0;
        pthread_mutex_unlock(&reader->file->zip->lock);
        reader->offset = offset;
    }
    if (offset < reader->offset)
        reset(reader, true);
    char *passed = orr_alloc(PIECE_SIZE, 1);
    while (moved && reader->offset < offset)
        moved = read_piece(reader, passed, least(offset - reader->offset, PIECE_SIZE));
    free(passed);
    return moved || fail_damaged(reader, error);
}
