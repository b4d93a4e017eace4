#include "game/content/media.h"

#include <orrery/text.h>

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* Each ending has a space after it. The base game's comes last, so that a mod's file in any other
 * format takes its place. */
static const struct {
    const char *endings, *other_endings, *advice;
} kinds[] = {
    [MEDIA_NONE] = {"", "", NULL},
    [MEDIA_PICTURE] =
        {".png .jpeg .jpg ",
         ".webp .dds .tga .bmp .tif .tiff .gif .avif .heic .jxl .ktx .ktx2 .exr .hdr ",
         "a picture must be in PNG or JPEG"},
    [MEDIA_SOUND] = {".opus .flac .mp3 .wav .oga .ogg ",
                     ".m4a .aac .wma .aif .aiff .au .caf .mid .midi .mod .xm .it .s3m .ape .ac3 ",
                     "a sound must be in Ogg Vorbis, Opus, WAV, FLAC or MP3"},
    [MEDIA_FILM] = {".mp4 .ogv .m4v .mov .mkv .ogg .webm ", ".avi .wmv .flv .mpg .mpeg .ts .bik ",
                    "a film must be in MP4, WebM, Matroska or Ogg"},
    [MEDIA_FONT] = {".ttf .ttc .woff .woff2 .otf ", "", NULL},
    [MEDIA_SHADER] = {".frag ", "", NULL},
};

static bool ends_in(const char *path, const char *endings)
{
    const char *ending = strrchr(path, '.');
    for (; ending && (endings = strstr(endings, ending)); endings++)
        if (endings[strlen(ending)] == ' ')
            return true;
    return false;
}

MediaKind media_kind(const char *path)
{
    if (strncmp(path, "videos/", 7) == 0 && ends_in(path, kinds[MEDIA_FILM].endings))
        return MEDIA_FILM;
    for (MediaKind kind = 0; kind < ORR_COUNT(kinds); kind++)
        if (ends_in(path, kinds[kind].endings))
            return kind;
    return MEDIA_NONE;
}

/* NULL unless the path ends like a picture, a sound or a film in some other format. */
static const char *advice_for(const char *path)
{
    for (MediaKind kind = 0; kind < ORR_COUNT(kinds); kind++)
        if (ends_in(path, kinds[kind].other_endings))
            return kinds[kind].advice;
    return NULL;
}

MediaPath media_find(const OrrMods *mods, MediaKind kind, const char *stem)
{
    MediaPath path;
    for (const char *ending = kinds[kind].endings; *ending; ending = strchr(ending, ' ') + 1) {
        orr_text_format(path.text, sizeof path.text, "%s%.*s", stem, (int)strcspn(ending, " "),
                        ending);
        if (orr_mods_check_file(mods, path.text, NULL))
            break;
    }
    return path;
}

/* ---- Files that the game passes over ---- */

static bool is_named_by_a_body(const OrrMods *mods, OrrModsEntry file)
{
    const char *id;
    json_t *body;
    json_object_foreach(orr_mods_records(mods, "bodies"), id, body) {
        for (const char *const *field = (const char *const[]){"map", "night_map", NULL}; *field;
             field++) {
            const char *path = json_string_value(json_object_get(body, *field));
            if (path && orr_mods_shown_path(mods, path) == orr_mods_shown_path(mods, file.path))
                return true;
        }
    }
    return false;
}

/* The next file of a mod, from `*index` on, that has the same path but for its ending. */
static const char *next_namesake(const OrrMods *mods, uint32_t mod, const char *path,
                                 uint32_t *index)
{
    size_t stem = (size_t)(strrchr(path, '.') - path);
    for (OrrModsEntry file; (file = orr_mods_own_file(mods, mod, (*index)++)).path;)
        if (strncmp(file.path, path, stem + 1) == 0 && !strchr(file.path + stem + 1, '.'))
            return file.path;
    return NULL;
}

/* A sound or a film does so under any ending that the game reads. */
static bool replaces(const char *path, const char *original)
{
    MediaKind kind = media_kind(original);
    return kind == MEDIA_SOUND || kind == MEDIA_FILM ? media_kind(path) == kind
                                                     : strcmp(path, original) == 0;
}

/* The base game's file that this one was meant to replace and does not, or NULL. A mod may keep its
 * sources beside a file that does. */
static const char *find_intended(const OrrMods *mods, uint32_t mod, OrrModsEntry file)
{
    if (media_kind(file.path) == MEDIA_NONE && !advice_for(file.path))
        return NULL;
    const char *original = next_namesake(mods, 0, file.path, &(uint32_t){0}), *own;
    if (!original || media_kind(original) == MEDIA_NONE)
        return NULL;
    for (uint32_t index = 0; (own = next_namesake(mods, mod, file.path, &index));)
        if (replaces(own, original))
            return NULL;
    return original;
}

static void judge(const OrrMods *mods, uint32_t mod, OrrModsEntry file, OrrFaultListener faults,
                  OrrFaultListener notes)
{
    const char *original = find_intended(mods, mod, file);
    /* At a mod's top, it is a picture for people to look at. */
    const char *advice = notes.report && strchr(file.path, '/') ? advice_for(file.path) : NULL;
    OrrError line;
    if ((!original && !advice) || is_named_by_a_body(mods, file))
        return;
    if (!original) {
        orr_fail(&line, "%s: note: the game does not read this file: %s", file.shown, advice);
        notes.report(notes.context, line.message);
        return;
    }
    MediaKind kind = media_kind(original);
    advice = media_kind(file.path) != kind ? kinds[kind].advice : NULL;
    orr_fail(&line, "%s: it does not take the place of %s: %s", file.shown, original,
             advice ? advice : "give it that very name");
    faults.report(faults.context, line.message);
}

void media_find_misfits(const OrrMods *mods, OrrFaultListener faults, OrrFaultListener notes)
{
    OrrModsEntry file;
    for (uint32_t mod = 1; mod < orr_mods_count(mods); mod++)
        for (uint32_t i = 0; (file = orr_mods_own_file(mods, mod, i)).path; i++)
            judge(mods, mod, file, faults, notes);
}

/* ---- Shaders ---- */

static const char *past_comments(const char *text)
{
    for (;;) {
        text += strspn(text, " \t\r\n");
        if (strncmp(text, "//", 2) == 0)
            text += strcspn(text, "\r\n");
        else if (strncmp(text, "/*", 2) == 0 && strstr(text + 2, "*/"))
            text = strstr(text + 2, "*/") + 2;
        else
            return text;
    }
}

/* The comments before #version are left out, since not every driver takes them. */
static char *insert_definition(const char *text, const char *definition)
{
    const char *version = past_comments(text);
    if (*version != '#' || strncmp(version + 1 + strspn(version + 1, " \t"), "version", 7) != 0)
        return NULL;
    uint32_t line = 1;
    for (const char *at = text; at < version; at++)
        line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    size_t length = strcspn(version, "/\r\n"), size = strlen(version) + strlen(definition) + 32;
    return orr_text_format(orr_alloc(size, 1), size, "%.*s\n%s\n#line %u\n%s", (int)length, version,
                           definition, line, version + length);
}

char *media_read_shader(const OrrMods *mods, const char *path, const char *definition,
                        OrrError *error)
{
    OrrFile file;
    if (!orr_mods_read_file(mods, path, &file, error))
        return NULL;
    size_t mark_size;
    orr_text_encoding(file.bytes, file.size, &mark_size);
    const char *text = (const char *)file.bytes, *fault = NULL;
    char *source = NULL;
    if (strlen(text) < file.size)
        fault = "this is not UTF-8. Save the file as UTF-8";
    else if (!(source = insert_definition(text + mark_size, definition)))
        fault = "a shader's first line, but for comments, must be #version 330 core";
    if (fault)
        orr_fail(error, "%s: %s", orr_mods_shown_path(mods, path), fault);
    free(file.bytes);
    return source;
}
