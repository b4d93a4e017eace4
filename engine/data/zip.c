/* Sizes and offsets are those of PKWARE's APPNOTE, 4.3.12 to 4.3.16. */
#include "engine/data/zip.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ENTRY_SIZE = 46,
    END_SIZE = 22,
    LOCATOR_SIZE = 20,
    WIDE_END_SIZE = 56,
    TAIL_SIZE = LOCATOR_SIZE + END_SIZE + UINT16_MAX, /* a comment can follow the end */
    NAME_LIMIT = 1024,
    MENDED_SIZE_LIMIT = 64 << 20, /* more than the longest names of the most entries */
    STORED = 0,
    DEFLATED = 8,
    ENCRYPTED_FLAG = 1,
    UNIX_LINK = 0xA /* in the top four bits of the attributes */
};

static const char damaged[] = "the zip is damaged or cut short";

static uint64_t little_endian(const uint8_t *bytes, int size)
{
    uint64_t number = 0;
    while (size-- > 0)
        number = number << 8 | bytes[size];
    return number;
}

static bool read_at(FILE *file, uint64_t offset, void *bytes, size_t size)
{
    return offset <= INT64_MAX && fseeko(file, (off_t)offset, SEEK_SET) == 0 &&
           fread(bytes, 1, size, file) == size;
}

typedef struct {
    uint64_t start, count;
} Extent;

/* The record at the end says where the directory is, or where a wider record is that does. */
static bool find_directory(FILE *file, uint8_t tail[TAIL_SIZE], Extent *extent)
{
    off_t length = fseeko(file, 0, SEEK_END) == 0 ? ftello(file) : -1;
    size_t size = length < TAIL_SIZE ? (size_t)length : TAIL_SIZE;
    if (length < END_SIZE || !read_at(file, (uint64_t)length - size, tail, size))
        return false;
    size_t end = size - 4;
    while (end > 0 && memcmp(tail + end, "PK\5\6", 4) != 0)
        end--;
    if (end + END_SIZE > size || memcmp(tail + end, "PK\5\6", 4) != 0)
        return false;
    if (end < LOCATOR_SIZE || memcmp(tail + end - LOCATOR_SIZE, "PK\6\7", 4) != 0) {
        *extent = (Extent){(uint64_t)length - size + end - little_endian(tail + end + 12, 4),
                           little_endian(tail + end + 10, 2)};
        return true;
    }
    uint8_t wide[WIDE_END_SIZE];
    if (!read_at(file, little_endian(tail + end - LOCATOR_SIZE + 8, 8), wide, sizeof wide))
        return false;
    *extent = (Extent){little_endian(wide + 48, 8), little_endian(wide + 32, 8)};
    return memcmp(wide, "PK\6\6", 4) == 0;
}

static const char *fault_of(const uint8_t header[ENTRY_SIZE])
{
    uint64_t method = little_endian(header + 10, 2);
    if (header[8] & ENCRYPTED_FLAG)
        return "needs a password. Make the zip again without one";
    if (method != STORED && method != DEFLATED)
        return "is packed in an unusual way. Make the zip again with the Deflate method";
    return NULL;
}

/* Some programs put / or ./ before every path. The top folder's own entry, which holds nothing
 * else, becomes ".": PhysicsFS cannot take an empty name. Gives how many bytes were cut. */
static size_t cut_prefix(char *name)
{
    size_t cut = 0;
    while (name[cut] == '/' || (name[cut] == '.' && name[cut + 1] == '/'))
        cut++;
    if (cut > 0 && !name[cut])
        name[--cut] = '.';
    return cut;
}

/* Gives NULL, or what is wrong. */
static const char *read_entry(FILE *file, OrrArena *arena, ZipEntry *entry)
{
    uint8_t header[ENTRY_SIZE];
    off_t offset = ftello(file);
    if (fread(header, sizeof header, 1, file) != 1 || memcmp(header, "PK\1\2", 4) != 0)
        return damaged;
    size_t length = little_endian(header + 28, 2);
    off_t extras = (off_t)(little_endian(header + 30, 2) + little_endian(header + 32, 2));
    if (length > NAME_LIMIT)
        return "a path in it is too long";
    char *name = orr_arena_alloc(arena, length + 1, 1);
    if (fread(name, 1, length, file) != length || !name[0] || fseeko(file, extras, SEEK_CUR) != 0)
        return damaged;
    for (char *slash = name; (slash = strchr(slash, '\\'));)
        *slash = '/';
    bool has_prefix = name[0] == '/' || strncmp(name, "./", 2) == 0;
    *entry = (ZipEntry){.name = name + cut_prefix(name),
                        .crc = (uint32_t)little_endian(header + 16, 4),
                        .is_link = header[41] >> 4 == UNIX_LINK,
                        .has_prefix = has_prefix,
                        .offset = (uint64_t)offset,
                        .size = ENTRY_SIZE + length + (size_t)extras,
                        .fault = fault_of(header)};
    return NULL;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const ZipEntry *)a)->name, ((const ZipEntry *)b)->name);
}

/* Files and folders, whether or not a folder has an entry of its own. The entries are in order. */
static uint64_t count_paths(const ZipDirectory *directory)
{
    uint64_t count = 0;
    const char *previous = "";
    for (uint32_t i = 0; i < directory->count; previous = directory->entries[i++].name) {
        const char *name = directory->entries[i].name;
        for (; *name && *name == *previous; name++)
            previous++;
        for (; *name; name++)
            count += *name == '/' || !name[1];
    }
    return count;
}

static bool read_directory(const char *path, FILE *file, uint32_t limit, OrrArena *arena,
                           ZipDirectory *directory, OrrError *error)
{
    Extent extent;
    uint8_t *tail = orr_alloc(TAIL_SIZE, 1);
    bool found = find_directory(file, tail, &extent) && read_at(file, extent.start, tail, 0);
    free(tail);
    if (!found)
        return orr_fail(error, "%s: %s", path, damaged);
    if (extent.count <= limit) {
        ZipEntry *entries = orr_arena_alloc(arena, extent.count, sizeof *entries);
        for (uint32_t i = 0; i < extent.count; i++) {
            const char *fault = read_entry(file, arena, &entries[i]);
            if (fault)
                return orr_fail(error, "%s: %s", path, fault);
        }
        qsort(entries, extent.count, sizeof *entries, compare_names);
        *directory = (ZipDirectory){.entries = entries, .count = (uint32_t)extent.count};
    }
    return (extent.count <= limit && count_paths(directory) <= limit) ||
           orr_fail(error, "%s: more than %u files", path, limit);
}

static void put_short(uint8_t *bytes, size_t number)
{
    bytes[0] = (uint8_t)number;
    bytes[1] = (uint8_t)(number >> 8);
}

/* Gives the entry its shorter name. Its comment grows by as much, so that nothing else moves. */
static bool mend_entry(uint8_t *header, const ZipEntry *entry)
{
    size_t old_length = little_endian(header + 28, 2), length = strlen(entry->name);
    size_t extra = little_endian(header + 30, 2);
    size_t comment = little_endian(header + 32, 2) + old_length - length;
    if (length > old_length || comment > UINT16_MAX ||
        ENTRY_SIZE + old_length + extra > entry->size)
        return false;
    uint8_t *name = header + ENTRY_SIZE;
    memcpy(name, entry->name, length);
    memmove(name + length, name + old_length, extra);
    put_short(header + 28, length);
    put_short(header + 32, comment);
    return true;
}

static bool mend(FILE *file, OrrArena *arena, ZipDirectory *directory)
{
    const ZipEntry *entries = directory->entries;
    uint64_t start = UINT64_MAX, end = 0;
    for (const ZipEntry *entry = entries; entry < entries + directory->count; entry++) {
        if (entry->has_prefix && entry->offset < start)
            start = entry->offset;
        if (entry->has_prefix && entry->offset + entry->size > end)
            end = entry->offset + entry->size;
    }
    if (end == 0)
        return true;
    if (end - start > MENDED_SIZE_LIMIT)
        return false;
    uint8_t *bytes = orr_arena_alloc(arena, end - start, 1);
    directory->mended = (Overlay){bytes, start, end - start};
    bool mended = read_at(file, start, bytes, end - start);
    for (const ZipEntry *entry = entries; mended && entry < entries + directory->count; entry++)
        mended = !entry->has_prefix || mend_entry(bytes + (entry->offset - start), entry);
    return mended;
}

bool orr_zip_read_directory(const char *path, uint32_t limit, OrrArena *arena,
                            ZipDirectory *directory, OrrError *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return orr_fail(error, "%s: %s", path, strerror(errno));
    bool read = read_directory(path, file, limit, arena, directory, error) &&
                (mend(file, arena, directory) || orr_fail(error, "%s: %s", path, damaged));
    (void)fclose(file);
    return read;
}

const ZipEntry *orr_zip_find(const ZipDirectory *directory, const char *name)
{
    return bsearch(&(ZipEntry){.name = name}, directory->entries, directory->count,
                   sizeof *directory->entries, compare_names);
}
