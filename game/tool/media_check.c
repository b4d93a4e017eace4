#include "game/tool/media_check.h"
#include "game/content/media.h"

#include <orrery/audio.h>
#include <orrery/image.h>

#include <stdlib.h>
#include <string.h>

enum { HEAD_SIZE = 1 << 16 };

/* Each function on one gives NULL, or what is wrong. */
typedef const char *Inspector(OrrFile file);

static bool has_at(OrrFile file, size_t at, const char *mark, size_t size)
{
    return at + size <= file.size && memcmp(file.bytes + at, mark, size) == 0;
}

static uint32_t number_at(OrrFile file, size_t at, size_t size, bool big_endian)
{
    uint32_t number = 0;
    for (size_t i = 0; i < size && at + size <= file.size; i++)
        number = number << 8 | file.bytes[at + (big_endian ? i : size - 1 - i)];
    return number;
}

/* RFC 3533. The checksum is not zlib's: its bits go the other way. */
static const char *inspect_ogg(OrrFile file)
{
    enum { CRC_AT = 22, HEADER_SIZE = 27 };
    uint32_t table[256];
    for (uint32_t i = 0; i < ORR_COUNT(table); i++) {
        table[i] = i << 24;
        for (int bit = 0; bit < 8; bit++)
            table[i] = table[i] << 1 ^ (table[i] >> 31) * 0x04C11DB7;
    }
    for (size_t at = 0, size; has_at(file, at, "OggS", 4); at += size) {
        size_t segments = number_at(file, at + HEADER_SIZE - 1, 1, true);
        size = HEADER_SIZE + segments;
        for (size_t i = 0; i < segments; i++)
            size += number_at(file, at + HEADER_SIZE + i, 1, true);
        if (size > file.size - at)
            return "the sound is cut short";
        uint32_t crc = 0;
        for (size_t i = 0; i < size; i++)
            crc = crc << 8 ^ table[crc >> 24 ^ (i - CRC_AT < 4 ? 0 : file.bytes[at + i])];
        if (crc != number_at(file, at + CRC_AT, 4, false))
            return "the sound is damaged: a checksum is wrong";
    }
    return NULL;
}

static const char *inspect_wave(OrrFile file)
{
    bool has_format = false;
    for (size_t at = 12; at + 8 <= file.size;
         at += 8 + ((size_t)number_at(file, at + 4, 4, false) + 1) / 2 * 2) {
        has_format = has_format || has_at(file, at, "fmt ", 4);
        if (has_format && has_at(file, at, "data", 4) && at + 8 < file.size)
            return NULL;
    }
    return "the sound is cut short, or has no samples";
}

/* The decoder goes by what is in a file, not by its name, and passes over some damage. */
static const char *inspect_sound(OrrFile file)
{
    if (has_at(file, 0, "RIFF", 4) && has_at(file, 8, "WAVE", 4))
        return inspect_wave(file);
    return inspect_ogg(file);
}

static const char *inspect_font(OrrFile file)
{
    enum { HEADER_SIZE = 12, TABLE_SIZE = 16 };
    if (has_at(file, 0, "ttcf", 4) || has_at(file, 0, "wOF", 3))
        return NULL;
    if (!has_at(file, 0, "OTTO", 4) && !has_at(file, 0, "\0\1\0\0", 4) &&
        !has_at(file, 0, "true", 4))
        return "not a TrueType or OpenType font";
    bool has_letters = false;
    for (size_t i = 0; i < number_at(file, 4, 2, true); i++) {
        size_t at = HEADER_SIZE + i * TABLE_SIZE;
        size_t end = (size_t)number_at(file, at + 8, 4, true) + number_at(file, at + 12, 4, true);
        if (at + TABLE_SIZE > file.size || end > file.size)
            return "the font is damaged or cut short";
        has_letters = has_letters || has_at(file, at, "cmap", 4);
    }
    return has_letters ? NULL : "the font has no table of characters";
}

static const char *inspect_film(OrrFile head)
{
    static const char *const first_boxes[] = {"ftyp", "moov", "mdat", "free", "wide", "skip"};
    bool known = has_at(head, 0, "\x1A\x45\xDF\xA3", 4) || has_at(head, 0, "OggS", 4);
    for (size_t i = 0; i < ORR_COUNT(first_boxes); i++)
        known = known || has_at(head, 4, first_boxes[i], 4);
    return known ? NULL : "not a film in MP4, WebM, Matroska or Ogg";
}

static bool inspect(Inspector *inspector, OrrFile file, const char *name, OrrError *error)
{
    const char *fault = inspector ? inspector(file) : NULL;
    return !fault || orr_fail(error, "%s: %s", name, fault);
}

static bool check_whole(const OrrMods *mods, OrrModsEntry entry, Inspector *inspector,
                        OrrError *error)
{
    OrrFile file;
    bool sound = orr_mods_read_file(mods, entry.path, &file, error) &&
                 inspect(inspector, file, entry.shown, error);
    free(file.bytes);
    return sound;
}

/* For a file of any size. `inspector` sees only its start, and may be NULL. */
static bool check_stream(const OrrMods *mods, OrrModsEntry entry, Inspector *inspector,
                         OrrError *error)
{
    OrrModsStream *stream = orr_mods_stream_open(mods, entry.path, error);
    unsigned char *bytes = orr_alloc(HEAD_SIZE, 1);
    int64_t got = stream ? orr_mods_stream_read(stream, bytes, HEAD_SIZE, error) : -1;
    bool sound = got >= 0 && inspect(inspector, (OrrFile){bytes, (size_t)got}, entry.shown, error);
    while (sound && got > 0)
        got = orr_mods_stream_read(stream, bytes, HEAD_SIZE, error);
    free(bytes);
    orr_mods_stream_close(stream);
    return sound && got == 0;
}

bool media_check_picture(const OrrMods *mods, const char *path, OrrError *error)
{
    OrrImage image = {0};
    bool sound = orr_image_from_mods(mods, path, &image, error);
    free(image.pixels);
    return sound;
}

/* By the game's own decoder. */
static bool check_sound(const OrrMods *mods, OrrModsEntry entry, OrrError *error)
{
    OrrFile file;
    bool is_effect = strncmp(entry.path, "sounds/", 7) == 0;
    bool sound = orr_mods_read_file(mods, entry.path, &file, error) &&
                 inspect(inspect_sound, file, entry.shown, error) &&
                 (orr_audio_check(file.bytes, file.size, is_effect, error) ||
                  orr_fail(error, "%s: %s", entry.shown, error->message));
    free(file.bytes);
    return sound;
}

static bool check_shader(const OrrMods *mods, OrrModsEntry entry, OrrError *error)
{
    char *source = media_read_shader(mods, entry.path, "", error);
    bool sound = source && (strstr(source, "main") ||
                            orr_fail(error, "%s: the shader has no main()", entry.shown));
    free(source);
    return sound;
}

bool media_check(const OrrMods *mods, OrrModsEntry entry, OrrError *error)
{
    switch (media_kind(entry.path)) {
    case MEDIA_PICTURE: return media_check_picture(mods, entry.path, error);
    case MEDIA_SOUND: return check_sound(mods, entry, error);
    case MEDIA_FILM: return check_stream(mods, entry, inspect_film, error);
    case MEDIA_FONT: return check_whole(mods, entry, inspect_font, error);
    case MEDIA_SHADER: return check_shader(mods, entry, error);
    case MEDIA_NONE: break;
    }
    /* These have been read already, by code that refuses a large one sooner. */
    const char *ending = strrchr(entry.path, '.');
    return (ending && (strcmp(ending, ".json") == 0 || strcmp(ending, ".lua") == 0)) ||
           strncmp(entry.path, "catalogs/", 9) == 0 || check_stream(mods, entry, NULL, error);
}
