/* Textures by handle. Main thread only. */
#include "engine/gfx/canvas.h"
#include "engine/gfx/internal.h"

#include <stdlib.h>

enum { CHEQUER_SIDE = 8 };

static GLenum gl_format(OrrPixelFormat format)
{
    return format == ORR_PIXELS_GREY ? GL_RED : GL_RGBA;
}

static void set_sampling(const OrrTextureDef *def)
{
    GLint filter = def->nearest ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    def->mipmaps ? GL_LINEAR_MIPMAP_NEAREST : filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, def->repeat_x ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, def->repeat_y ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    if (def->format == ORR_PIXELS_GREY)
        glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA,
                         (GLint[]){GL_RED, GL_RED, GL_RED, GL_ONE});
}

static GLint gl_storage(OrrPixelFormat format)
{
    return format == ORR_PIXELS_GREY ? GL_R8 : GL_RGBA8;
}

/* Each pixel is the mean of four. The caller frees them. */
static uint8_t *halve(const uint8_t *pixels, size_t width, size_t height, size_t channels)
{
    size_t right = width > 1 ? channels : 0, below = height > 1 ? width * channels : 0;
    size_t columns = width > 1 ? width / 2 : 1, rows = height > 1 ? height / 2 : 1;
    uint8_t *half = orr_alloc(columns * rows, channels), *to = half;
    for (size_t row = 0; row < rows; row++) {
        for (size_t column = 0; column < columns; column++) {
            const uint8_t *from = pixels + 2 * (row * width + column) * channels;
            for (size_t i = 0; i < channels; i++, from++)
                *to++ =
                    (uint8_t)((from[0] + from[right] + from[below] + from[below + right] + 2) / 4);
        }
    }
    return half;
}

/* Software GL would compile a shader for it, which takes a twentieth of a second. */
static void make_mipmaps(const OrrGfx *gfx, const OrrTextureDef *def, const uint8_t *pixels)
{
    if (!orr_gfx_is_software(gfx)) {
        glGenerateMipmap(GL_TEXTURE_2D);
        return;
    }
    uint8_t *last = NULL;
    for (GLint level = 1, width = def->width, height = def->height; width > 1 || height > 1;
         level++) {
        uint8_t *half = halve(last ? last : pixels, (size_t)width, (size_t)height,
                              def->format == ORR_PIXELS_GREY ? 1 : 4);
        free(last);
        last = half;
        width = width > 1 ? width / 2 : 1;
        height = height > 1 ? height / 2 : 1;
        glTexImage2D(GL_TEXTURE_2D, level, gl_storage(def->format), width, height, 0,
                     gl_format(def->format), GL_UNSIGNED_BYTE, half);
    }
    free(last);
}

static uint32_t free_slot(OrrGfx *gfx)
{
    uint32_t index = 0;
    while (index < gfx->texture_count && gfx->textures[index].name)
        index++;
    if (index == gfx->texture_count)
        gfx->textures =
            orr_grow(gfx->textures, &gfx->texture_capacity, ++gfx->texture_count, sizeof(Texture));
    return index;
}

static void describe(const OrrGfx *gfx, Texture *texture, const OrrTextureDef *def)
{
    if (def->width > gfx->largest_texture || def->height > gfx->largest_texture)
        orr_log("a texture of %d by %d pixels will be black: this GPU takes at most %d a side",
                def->width, def->height, gfx->largest_texture);
    texture->def = *def;
    texture->def.pixels = NULL;
}

/* Leaves it bound, with no pixels yet. */
static void generate(Texture *texture)
{
    glGenTextures(1, &texture->name);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    set_sampling(&texture->def);
}

static OrrTexture add_texture(OrrGfx *gfx, const OrrTextureDef *def)
{
    uint32_t index = free_slot(gfx);
    describe(gfx, &gfx->textures[index], def);
    generate(&gfx->textures[index]);
    return (OrrTexture){index, gfx->textures[index].generation};
}

GLuint orr_textures_renew(OrrGfx *gfx, OrrTexture texture)
{
    uint32_t spare = free_slot(gfx);
    gfx->textures[spare].name = gfx->textures[texture.index].name;
    gfx->textures[spare].destroyed = true;
    generate(&gfx->textures[texture.index]);
    return gfx->textures[spare].name;
}

/* Into the bound texture. */
static void upload(const OrrGfx *gfx, const OrrTextureDef *def)
{
    /* Given no pixels, a GPU may show whatever its memory last held. */
    void *zeros = def->pixels ? NULL : orr_alloc((size_t)def->width * (size_t)def->height, 4);
    const void *pixels = def->pixels ? def->pixels : zeros;
    glTexImage2D(GL_TEXTURE_2D, 0, gl_storage(def->format), def->width, def->height, 0,
                 gl_format(def->format), GL_UNSIGNED_BYTE, pixels);
    if (def->mipmaps)
        make_mipmaps(gfx, def, pixels);
    free(zeros);
}

static void check_size(const OrrTextureDef *def)
{
    ORR_ASSERT(def->width > 0 && def->width <= ORR_IMAGE_SIDE_LIMIT && def->height > 0 &&
                   def->height <= ORR_IMAGE_SIDE_LIMIT,
               "a texture cannot be %d by %d pixels", def->width, def->height);
}

OrrTexture orr_texture_create(OrrGfx *gfx, const OrrTextureDef *def)
{
    check_size(def);
    OrrTexture texture = add_texture(gfx, def);
    upload(gfx, def);
    return texture;
}

void orr_texture_replace(OrrGfx *gfx, OrrTexture texture, const OrrTextureDef *def)
{
    ORR_ASSERT(texture.index, "the placeholder texture cannot be changed");
    ORR_ASSERT(!orr_textures_get(gfx, texture)->is_target, "a target's pixels can only be drawn");
    check_size(def);
    describe(gfx, &gfx->textures[texture.index], def);
    orr_textures_renew(gfx, texture);
    upload(gfx, def);
    if (!canvas_is_recording(gfx))
        orr_textures_sweep(gfx, false);
}

OrrTexture orr_textures_create_sums(OrrGfx *gfx, int32_t width, int32_t height)
{
    OrrTexture texture =
        add_texture(gfx, &(OrrTextureDef){.width = width, .height = height, .nearest = true});
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32F, width, height, 0, GL_RED, GL_FLOAT, NULL);
    return texture;
}

void orr_textures_start(OrrGfx *gfx)
{
    OrrColour squares[CHEQUER_SIDE * CHEQUER_SIDE];
    for (int i = 0; i < CHEQUER_SIDE * CHEQUER_SIDE; i++)
        squares[i] = orr_rgb((i + i / CHEQUER_SIDE) % 2 ? 0x1a001a : 0xff00ff);
    orr_texture_create(gfx, &(OrrTextureDef){.width = CHEQUER_SIDE,
                                             .height = CHEQUER_SIDE,
                                             .pixels = squares,
                                             .nearest = true,
                                             .repeat_x = true,
                                             .repeat_y = true});
}

const Texture *orr_textures_get(const OrrGfx *gfx, OrrTexture texture)
{
    ORR_ASSERT(texture.index < gfx->texture_count &&
                   gfx->textures[texture.index].generation == texture.generation,
               "stale texture handle %u", texture.index);
    return &gfx->textures[texture.index];
}

bool orr_texture_read(OrrGfx *gfx, const OrrTextureFile *file, OrrTexture *texture, OrrError *error)
{
    ORR_ASSERT(file->path, "a texture's file needs a path");
    *texture = (OrrTexture){0};
    OrrImage image;
    if (!orr_image_from_mods(file->mods, file->path, &image, error))
        return false;
    *texture = orr_texture_create(gfx, &(OrrTextureDef){.width = image.width,
                                                        .height = image.height,
                                                        .pixels = image.pixels,
                                                        .nearest = file->nearest,
                                                        .repeat_x = file->repeat_x,
                                                        .repeat_y = file->repeat_y,
                                                        .mipmaps = file->mipmaps});
    free(image.pixels);
    return true;
}

bool orr_texture_load(OrrGfx *gfx, const char *path, OrrTexture *texture, OrrError *error)
{
    return orr_texture_read(gfx, &(OrrTextureFile){.path = path, .mipmaps = true}, texture, error);
}

OrrImage orr_texture_pixels(OrrGfx *gfx, OrrTexture texture)
{
    const Texture *slot = orr_textures_get(gfx, texture);
    size_t count = (size_t)slot->def.width * (size_t)slot->def.height;
    OrrImage image = {orr_alloc(count, 4), slot->def.width, slot->def.height};
    glBindTexture(GL_TEXTURE_2D, slot->name);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels);
    for (uint8_t *pixel = image.pixels; pixel < image.pixels + 4 * count; pixel += 4) {
        if (slot->def.format == ORR_PIXELS_GREY)
            pixel[1] = pixel[2] = pixel[0];
        for (int i = 0; i < 3 && slot->is_target && pixel[3]; i++)
            pixel[i] =
                pixel[i] < pixel[3] ? (uint8_t)((pixel[i] * 255 + pixel[3] / 2) / pixel[3]) : 255;
    }
    return image;
}

void orr_texture_update(OrrGfx *gfx, OrrTexture texture, const void *pixels)
{
    ORR_ASSERT(texture.index, "the placeholder texture cannot be changed");
    const Texture *slot = orr_textures_get(gfx, texture);
    ORR_ASSERT(!slot->is_target, "a target's pixels can only be drawn");
    glBindTexture(GL_TEXTURE_2D, slot->name);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, slot->def.width, slot->def.height,
                    gl_format(slot->def.format), GL_UNSIGNED_BYTE, pixels);
    if (slot->def.mipmaps)
        make_mipmaps(gfx, &slot->def, pixels);
}

void orr_texture_destroy(OrrGfx *gfx, OrrTexture texture)
{
    if (!texture.index)
        return;
    orr_textures_get(gfx, texture);
    for (const Pass *pass = gfx->pass; pass > gfx->passes; pass--)
        ORR_ASSERT(pass->target.index != texture.index, "the texture is being drawn into");
    gfx->textures[texture.index].generation++;
    gfx->textures[texture.index].destroyed = true;
    if (!canvas_is_recording(gfx))
        orr_textures_sweep(gfx, false);
}

void orr_textures_sweep(OrrGfx *gfx, bool everything)
{
    for (uint32_t i = 0; i < gfx->texture_count; i++) {
        Texture *texture = &gfx->textures[i];
        if (texture->destroyed || everything) {
            glDeleteTextures(1, &texture->name);
            *texture = (Texture){.generation = texture->generation};
        }
    }
}

OrrVec2 orr_texture_size(const OrrGfx *gfx, OrrTexture texture)
{
    const Texture *slot = orr_textures_get(gfx, texture);
    return (OrrVec2){(float)slot->def.width, (float)slot->def.height};
}
