/* Textures by handle, and sprites. Main thread only. */
#include "engine/gfx/canvas.h"

#include <cglm/affine2d.h>
#include <cglm/mat3.h>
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

/* Leaves it bound, with no pixels yet. */
static OrrTexture add_texture(OrrGfx *gfx, const OrrTextureDef *def)
{
    if (def->width > gfx->largest_texture || def->height > gfx->largest_texture)
        orr_log("a texture of %d by %d pixels will be black: this GPU takes at most %d a side",
                def->width, def->height, gfx->largest_texture);
    uint32_t index = 0;
    while (index < gfx->texture_count && gfx->textures[index].name)
        index++;
    if (index == gfx->texture_count)
        gfx->textures =
            orr_grow(gfx->textures, &gfx->texture_capacity, ++gfx->texture_count, sizeof(Texture));
    Texture *texture = &gfx->textures[index];
    texture->def = *def;
    texture->def.pixels = NULL;
    glGenTextures(1, &texture->name);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    set_sampling(def);
    return (OrrTexture){index, texture->generation};
}

OrrTexture orr_texture_create(OrrGfx *gfx, const OrrTextureDef *def)
{
    ORR_ASSERT(def->width > 0 && def->width <= ORR_IMAGE_SIDE_LIMIT && def->height > 0 &&
                   def->height <= ORR_IMAGE_SIDE_LIMIT,
               "a texture cannot be %d by %d pixels", def->width, def->height);
    OrrTexture texture = add_texture(gfx, def);
    /* Given no pixels, a GPU may show whatever its memory last held. */
    void *zeros = def->pixels ? NULL : orr_alloc((size_t)def->width * (size_t)def->height, 4);
    const void *pixels = def->pixels ? def->pixels : zeros;
    glTexImage2D(GL_TEXTURE_2D, 0, gl_storage(def->format), def->width, def->height, 0,
                 gl_format(def->format), GL_UNSIGNED_BYTE, pixels);
    if (def->mipmaps)
        make_mipmaps(gfx, def, pixels);
    free(zeros);
    return texture;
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

bool orr_texture_load(OrrGfx *gfx, const char *path, OrrTexture *texture, OrrError *error)
{
    *texture = (OrrTexture){0};
    OrrImage image;
    if (!orr_image_read(path, &image, error))
        return false;
    *texture = orr_texture_create(gfx, &(OrrTextureDef){.width = image.width,
                                                        .height = image.height,
                                                        .pixels = image.pixels,
                                                        .mipmaps = true});
    free(image.pixels);
    return true;
}

void orr_texture_update(OrrGfx *gfx, OrrTexture texture, const void *pixels)
{
    ORR_ASSERT(texture.index, "the placeholder texture cannot be changed");
    const Texture *slot = orr_textures_get(gfx, texture);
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
    gfx->textures[texture.index].generation++;
    gfx->textures[texture.index].destroyed = true;
    if (!gfx->in_frame)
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

void orr_draw_sprite(OrrGfx *gfx, const OrrSprite *sprite)
{
    static const OrrVec2 corners[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    OrrRect rect = sprite->rect, source = sprite->source;
    OrrVec2 size = orr_texture_size(gfx, sprite->texture);
    if (source.width == 0 || source.height == 0 || !sprite->texture.index)
        source = (OrrRect){0, 0, size.x, size.y};
    OrrColour tint = sprite->tint;
    tint = tint.r | tint.g | tint.b | tint.a ? premultiplied(tint) : orr_rgb(0xffffff);
    if (sprite->additive)
        tint.a = 0;

    mat3 place = GLM_MAT3_IDENTITY_INIT;
    glm_scale2d_uni(place, gfx->scale);
    glm_translate2d(place, (vec2){rect.x + rect.width / 2, rect.y + rect.height / 2});
    glm_rotate2d(place, sprite->rotation_rad);
    glm_scale2d(place, (vec2){rect.width, rect.height});
    OrrVertex vertices[4];
    for (int i = 0; i < 4; i++) {
        vec3 at;
        glm_mat3_mulv(place, (vec3){corners[i].x - 0.5f, corners[i].y - 0.5f, 1}, at);
        OrrVec2 uv = {(source.x + corners[i].x * source.width) / size.x,
                      (source.y + corners[i].y * source.height) / size.y};
        vertices[i] = (OrrVertex){{at[0], at[1]}, uv, tint};
    }
    orr_canvas_batch(gfx, (BatchState){.shader = SHADER_SPRITE,
                                       .texture = orr_textures_get(gfx, sprite->texture)->name});
    orr_canvas_quad(gfx, vertices);
}
