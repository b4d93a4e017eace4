/* Loads an atlas, and finds the frame that a pose shows. Main thread only. */
#include "engine/atlas/reload.h"
#include "engine/atlas/sheet.h"
#include "engine/data/decode.h"
#include "engine/gfx/internal.h"

#include <orrery/json.h>
#include <orrery/os.h>
#include <orrery/random.h>
#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

enum { PLACEHOLDER_SIDE = 16, MISSES_TOLD = 32 };

struct OrrAtlas {
    OrrGfx *gfx;
    OrrTexture texture;
    Sheet sheet; /* in order of name */
    char shown_path[ORR_OS_PATH_SIZE], image_path[ORR_OS_PATH_SIZE];
    uint64_t misses[MISSES_TOLD]; /* hashes of the names that were logged */
    uint32_t miss_count;
};

static json_t *read_json(const OrrTextureFile *file, const char *shown_path, OrrError *error)
{
    OrrFile text;
    if (!file->mods)
        return orr_json_read_file(file->path, error);
    if (!orr_mods_read_file(file->mods, file->path, &text, error))
        return NULL;
    json_t *root = orr_json_parse(shown_path, text.bytes, text.size, error);
    free(text.bytes);
    return root;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const Animation *)a)->name, ((const Animation *)b)->name);
}

static bool finish_sheet(Sheet *sheet, const OrrImage *image, OrrError *error)
{
    qsort(sheet->animations, sheet->count, sizeof(Animation), by_name);
    for (Animation *one = sheet->animations; one < sheet->animations + sheet->count; one++) {
        if (one > sheet->animations && by_name(one - 1, one) == 0)
            return orr_fail(error, "two sprites are named \"%s\"", one->name);
        for (uint32_t i = 0; i < one->frame_count; i++) {
            OrrRect box = one->frames[i].source;
            one->duration_s += one->frames[i].duration_s;
            if (box.x < 0 || box.y < 0 || box.width <= 0 || box.height <= 0 ||
                box.x + box.width > (float)image->width ||
                box.y + box.height > (float)image->height)
                return orr_fail(error, "\"%s\" is not within the image, which is %d by %d",
                                one->name, image->width, image->height);
        }
    }
    return true;
}

static bool read_sheet(OrrAtlas *atlas, const OrrTextureFile *file, json_t *root, OrrImage *image,
                       Sheet *sheet, OrrError *error)
{
    bool is_exported = json_object_get(root, "frames");
    const char *name = json_string_value(
        json_object_get(is_exported ? json_object_get(root, "meta") : root, "image"));
    if (!name)
        return orr_fail(error, "%simage: must name a PNG or JPEG file", is_exported ? "meta." : "");
    const char *slash = strrchr(file->path, '/');
    orr_text_format(atlas->image_path, ORR_OS_PATH_SIZE, "%.*s%s",
                    slash ? (int)(slash + 1 - file->path) : 0, file->path, name);
    return orr_image_from_mods(file->mods, atlas->image_path, image, error) &&
           (is_exported ? orr_sheet_read_exported(root, sheet, error)
                        : orr_sheet_read_own(root, image, sheet, error)) &&
           finish_sheet(sheet, image, error);
}

static void adopt(OrrAtlas *atlas, const OrrTextureFile *file, const OrrImage *image, Sheet sheet)
{
    OrrTextureDef def = {.width = image->width,
                         .height = image->height,
                         .pixels = image->pixels,
                         .nearest = file->nearest,
                         .mipmaps = file->mipmaps};
    if (atlas->texture.index)
        orr_texture_replace(atlas->gfx, atlas->texture, &def);
    else
        atlas->texture = orr_texture_create(atlas->gfx, &def);
    orr_arena_release(&atlas->sheet.arena);
    atlas->sheet = sheet;
    atlas->miss_count = 0;
}

bool orr_atlas_reload(OrrAtlas *atlas, const OrrTextureFile *file, OrrError *error)
{
    ORR_ASSERT(file->path, "an atlas's file needs a path");
    orr_text_copy(atlas->shown_path, ORR_OS_PATH_SIZE,
                  file->mods ? orr_mods_shown_path(file->mods, file->path) : file->path);
    json_t *root = read_json(file, atlas->shown_path, error);
    if (!root)
        return false;
    OrrImage image = {0};
    Sheet sheet = {0};
    OrrError fault;
    bool read = read_sheet(atlas, file, root, &image, &sheet, &fault);
    if (read)
        adopt(atlas, file, &image, sheet);
    else
        orr_arena_release(&sheet.arena);
    free(image.pixels);
    json_decref(root);
    return read || orr_fail(error, "%s: %s", atlas->shown_path, fault.message);
}

bool orr_atlas_read(OrrGfx *gfx, const OrrTextureFile *file, OrrAtlas **atlas, OrrError *error)
{
    *atlas = orr_alloc(1, sizeof **atlas);
    (*atlas)->gfx = gfx;
    return orr_atlas_reload(*atlas, file, error);
}

void orr_atlas_destroy(OrrAtlas *atlas)
{
    if (!atlas)
        return;
    orr_texture_destroy(atlas->gfx, atlas->texture);
    orr_arena_release(&atlas->sheet.arena);
    free(atlas);
}

const char *orr_atlas_image_path(const OrrAtlas *atlas)
{
    return atlas->image_path;
}

static const Animation *find(const OrrAtlas *atlas, const char *name)
{
    ORR_ASSERT(atlas && name, "a sprite needs an atlas and a name");
    return atlas->sheet.count ? bsearch(&(Animation){.name = name}, atlas->sheet.animations,
                                        atlas->sheet.count, sizeof(Animation), by_name)
                              : NULL;
}

bool orr_atlas_has(const OrrAtlas *atlas, const char *name)
{
    return find(atlas, name) != NULL;
}

float orr_atlas_duration_s(const OrrAtlas *atlas, const char *name)
{
    const Animation *animation = find(atlas, name);
    return animation ? (float)animation->duration_s : 0;
}

/* An atlas that failed to load has said so already. */
static void tell_of_miss(OrrAtlas *atlas, const char *name)
{
    uint64_t hash = orr_hash_text(0, name);
    bool told = atlas->sheet.count == 0 || atlas->miss_count == MISSES_TOLD;
    for (uint32_t i = 0; i < atlas->miss_count; i++)
        told |= atlas->misses[i] == hash;
    if (told)
        return;
    atlas->misses[atlas->miss_count++] = hash;
    OrrSuggestion suggestion = {.typed = name};
    for (uint32_t i = 0; i < atlas->sheet.count; i++)
        orr_suggestion_offer(&suggestion, atlas->sheet.animations[i].name);
    orr_log("%s: no sprite \"%s\"%s", atlas->shown_path, name, orr_hint_from(&suggestion).text);
}

static SheetFrame frame_at(const Animation *animation, double time_s)
{
    if (!animation->once)
        time_s -= floor(time_s / animation->duration_s) * animation->duration_s;
    uint32_t index = 0;
    while (index + 1 < animation->frame_count && time_s >= animation->frames[index].duration_s)
        time_s -= animation->frames[index++].duration_s;
    return animation->frames[index];
}

OrrSprite orr_atlas_sprite(OrrAtlas *atlas, const char *name, const OrrPose *pose)
{
    const Animation *animation = find(atlas, name);
    SheetFrame frame = {.source = {0, 0, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE},
                        .pivot = {PLACEHOLDER_SIDE / 2.0f, PLACEHOLDER_SIDE / 2.0f}};
    if (animation)
        frame = frame_at(animation, pose->time_s);
    else
        tell_of_miss(atlas, name);
    float scale = pose->scale != 0 ? pose->scale : 1;
    OrrVec2 pivot = orr_vec2_scale(frame.pivot, scale);
    OrrVec2 size = {frame.source.width * scale, frame.source.height * scale};
    return (OrrSprite){.texture = animation ? atlas->texture : (OrrTexture){0},
                       .rect = {pose->at.x - pivot.x, pose->at.y - pivot.y, size.x, size.y},
                       .source = frame.source,
                       .pivot = {pivot.x - size.x / 2, pivot.y - size.y / 2},
                       .rotation_rad = pose->rotation_rad,
                       .flip_x = pose->flip_x,
                       .flip_y = pose->flip_y,
                       .tint = pose->tint,
                       .has_tint = pose->has_tint,
                       .additive = pose->additive};
}

void orr_draw_pose(OrrAtlas *atlas, const char *name, const OrrPose *pose)
{
    OrrSprite sprite = orr_atlas_sprite(atlas, name, pose);
    orr_draw_sprite(atlas->gfx, &sprite);
}
