#include "engine/video/screen.h"

#include <math.h>
#include <string.h>

static const char shader_source[] =
    "#version 330 core\n"
    "in vec2 uv;\n"
    "uniform sampler2D luma, blue, red;\n"
    "uniform mat3 to_rgb;\n"
    "uniform vec3 zero;\n"
    "uniform vec4 chroma_map;\n"
    "out vec4 result;\n"
    "void main()\n"
    "{\n"
    "    vec2 place = uv * chroma_map.xy + chroma_map.zw;\n"
    "    vec3 coded = vec3(texture(luma, uv).r, texture(blue, place).r, texture(red, place).r);\n"
    "    result = vec4(to_rgb * (coded - zero), 1.0);\n"
    "}\n";

bool orr_screen_open(VideoScreen *screen, OrrGfx *gfx, OrrError *error)
{
    screen->gfx = gfx;
    screen->is_software = orr_gfx_is_software(gfx);
    return orr_shader_create(gfx, "the shader for films", shader_source, &screen->shader, error);
}

void orr_screen_close(VideoScreen *screen)
{
    for (int i = 0; i < 3; i++)
        orr_texture_destroy(screen->gfx, screen->planes[i]);
    orr_shader_destroy(screen->gfx, screen->shader);
}

/* On whole pixels, so that a film at its own size is not blurred. */
static OrrRect fit(OrrRect area, double aspect, float scale)
{
    float width = (float)fmax(round(fmin(area.width, area.height * aspect) * scale), 1);
    float height = (float)fmax(round(fmin(area.height, area.width / aspect) * scale), 1);
    float left = roundf((area.x + area.width / 2) * scale - width / 2);
    float top = roundf((area.y + area.height / 2) * scale - height / 2);
    return (OrrRect){left / scale, top / scale, width / scale, height / scale};
}

static bool is_at_own_size(const VideoScreen *screen, const VideoPicture *picture, OrrRect area)
{
    float scale = orr_gfx_scale(screen->gfx);
    OrrRect rect = fit(area, picture->aspect, scale);
    return picture->turn[0] != 0 && lroundf(rect.width * scale) == picture->planes[0].width &&
           lroundf(rect.height * scale) == picture->planes[0].height;
}

void orr_screen_show(VideoScreen *screen, const VideoPicture *picture, OrrRect area)
{
    /* Smoothing is a third of what software GL spends on a film, and at this size does little. */
    bool is_unsmoothed = screen->is_software && is_at_own_size(screen, picture, area);
    for (int i = 0; i < 3; i++) {
        const VideoPlane *plane = &picture->planes[i], *old = &screen->picture.planes[i];
        if (plane->width == old->width && plane->height == old->height &&
            is_unsmoothed == screen->is_unsmoothed) {
            orr_texture_update(screen->gfx, screen->planes[i], plane->pixels);
            continue;
        }
        orr_texture_destroy(screen->gfx, screen->planes[i]);
        screen->planes[i] =
            orr_texture_create(screen->gfx, &(OrrTextureDef){.width = plane->width,
                                                             .height = plane->height,
                                                             .format = ORR_PIXELS_GREY,
                                                             .pixels = plane->pixels,
                                                             .nearest = is_unsmoothed});
    }
    screen->picture = *picture;
    screen->is_unsmoothed = is_unsmoothed;
    if (is_unsmoothed) /* each pixel then takes the colour of its own block */
        screen->picture.chroma_map[2] = screen->picture.chroma_map[3] = 0;
}

/* Only the bars: on software GL, black beneath the whole picture would not be free. */
static void draw_bars(OrrGfx *gfx, OrrRect area, OrrRect inner)
{
    float right = inner.x + inner.width, bottom = inner.y + inner.height;
    const OrrRect bars[] = {{area.x, area.y, area.width, inner.y - area.y},
                            {area.x, bottom, area.width, area.y + area.height - bottom},
                            {area.x, inner.y, inner.x - area.x, inner.height},
                            {right, inner.y, area.x + area.width - right, inner.height}};
    for (size_t i = 0; i < ORR_COUNT(bars); i++)
        if (fminf(bars[i].width, bars[i].height) * orr_gfx_scale(gfx) >= 0.5f)
            orr_draw_rect(gfx, bars[i], 0, orr_rgb(0x000000));
}

static void draw_picture(const VideoScreen *screen, OrrRect rect)
{
    static const OrrVec2 corners[6] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    const VideoPicture *picture = &screen->picture;
    const float *turn = picture->turn;
    OrrVertex vertices[6];
    for (int i = 0; i < 6; i++) {
        float x = corners[i].x - 0.5f, y = corners[i].y - 0.5f;
        vertices[i] = (OrrVertex){
            .position = {rect.x + corners[i].x * rect.width, rect.y + corners[i].y * rect.height},
            .uv = {0.5f + turn[0] * x + turn[1] * y, 0.5f + turn[2] * x + turn[3] * y}};
    }
    OrrUniform uniforms[] = {{.name = "to_rgb"},
                             {.name = "zero"},
                             {.name = "chroma_map"},
                             {.name = "luma", .texture = screen->planes[0]},
                             {.name = "blue", .texture = screen->planes[1]},
                             {.name = "red", .texture = screen->planes[2]}};
    memcpy(uniforms[0].value, picture->to_rgb, sizeof picture->to_rgb);
    memcpy(uniforms[1].value, picture->zero, sizeof picture->zero);
    memcpy(uniforms[2].value, picture->chroma_map, sizeof picture->chroma_map);
    orr_draw_shaded(screen->gfx, &(OrrShaded){.shader = screen->shader,
                                              .uniforms = uniforms,
                                              .uniform_count = ORR_COUNT(uniforms),
                                              .vertices = vertices,
                                              .vertex_count = ORR_COUNT(vertices),
                                              .opaque = true});
}

void orr_screen_draw(const VideoScreen *screen, OrrRect area)
{
    if (!(area.width > 0 && area.height > 0))
        return;
    if (!screen->planes[0].index) {
        orr_draw_rect(screen->gfx, area, 0, orr_rgb(0x000000));
        return;
    }
    OrrRect rect = fit(area, screen->picture.aspect, orr_gfx_scale(screen->gfx));
    draw_bars(screen->gfx, area, rect);
    draw_picture(screen, rect);
}
