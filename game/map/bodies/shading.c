#include "game/map/bodies/shading.h"
#include "game/content/media.h"

#include <stdlib.h>

static const struct {
    const char *path, *definitions;
} FILES[SHADER_FILE_COUNT] = {
    [SHADER_GLOBE] = {"shaders/globe.frag", ""},
    [SHADER_GLOBE_AIRLESS] = {"shaders/globe.frag", "#define AIRLESS"},
    [SHADER_GLOBE_SMOOTH] = {"shaders/globe.frag", "#define SMOOTH"},
    [SHADER_GLOBE_RINGED] = {"shaders/globe.frag", "#define SMOOTH\n#define RINGED"},
    [SHADER_RINGS] = {"shaders/rings.frag", ""},
    [SHADER_STAR] = {"shaders/star.frag", ""},
    [SHADER_STREAK] = {"shaders/streak.frag", ""},
    [SHADER_ECLIPSE] = {"shaders/eclipse.frag", ""}};

static bool compile(OrrGfx *gfx, const OrrMods *mods, const char *path, const char *definitions,
                    OrrShader *shader, OrrError *error)
{
    char *source = media_read_shader(mods, path, definitions, error);
    if (!source)
        return false;
    bool compiled = orr_shader_create(gfx, orr_mods_shown_path(mods, path), source, shader, error);
    free(source);
    return compiled;
}

static bool compiles(OrrGfx *gfx, const OrrMods *mods, const char *path, const char *definitions,
                     OrrError *error)
{
    OrrShader shader = {0};
    bool sound = compile(gfx, mods, path, definitions, &shader, error);
    orr_shader_destroy(gfx, shader);
    return sound;
}

bool shading_check_shaders(OrrGfx *gfx, const OrrMods *mods, OrrError *error)
{
    uint32_t count;
    OrrModsEntry *entries = orr_mods_list(mods, "shaders", &count);
    bool sound = true;
    for (uint32_t i = 0; sound && i < count; i++) {
        const char *path = entries[i].path;
        sound = media_kind(path) != MEDIA_SHADER || compiles(gfx, mods, path, "", error);
        for (int kind = 0; sound && kind < SHADER_FILE_COUNT; kind++)
            if (FILES[kind].definitions[0] && strcmp(FILES[kind].path, path) == 0)
                sound = compiles(gfx, mods, path, FILES[kind].definitions, error);
    }
    free(entries);
    return sound;
}

/* The first mod is the base game. */
static bool is_any_replaced(const OrrMods *mods)
{
    const char *path;
    for (uint32_t mod = 1; mod < orr_mods_count(mods); mod++)
        for (uint32_t file = 0; (path = orr_mods_own_file(mods, mod, file).path); file++)
            for (int kind = 0; kind < SHADER_FILE_COUNT; kind++)
                if (strcmp(path, FILES[kind].path) == 0)
                    return true;
    return false;
}

static OrrShader shader_of(Shading *shading, ShaderKind kind)
{
    OrrError error;
    if (!shading->is_loaded[kind] &&
        !compile(shading->gfx, shading->mods, FILES[kind].path, FILES[kind].definitions,
                 &shading->shaders[kind], &error))
        orr_log("%s", error.message);
    shading->is_loaded[kind] = true;
    return shading->shaders[kind];
}

/* With the raster, only a portrait needs a shader, and each takes over a megabyte. */
Shading shading_create(OrrGfx *gfx, const OrrMods *mods)
{
    Shading shading = {gfx, mods,
                       .prefers_raster = orr_gfx_is_software(gfx) && !is_any_replaced(mods)};
    for (ShaderKind kind = 0; !shading.prefers_raster && kind < SHADER_FILE_COUNT; kind++) {
        /* If the whole globe has failed, its variants would only say so again. */
        shading.is_loaded[kind] =
            FILES[kind].definitions[0] && !shading.shaders[SHADER_GLOBE].index;
        shader_of(&shading, kind);
    }
    return shading;
}

void shading_destroy(Shading *shading)
{
    for (int kind = 0; kind < SHADER_FILE_COUNT; kind++)
        orr_shader_destroy(shading->gfx, shading->shaders[kind]);
    raster_release(&shading->raster);
}

void shading_begin(Shading *shading, const Plot *plot)
{
    shading->plot = shading->prefers_raster ? plot : NULL;
}

void shading_end(Shading *shading, OrrThreads *threads)
{
    if (shading->plot)
        raster_flush(&shading->raster, shading->plot, threads);
    shading->plot = NULL;
}

void shading_draw(Shading *shading, const Shaded *shaded)
{
    if (shading->plot)
        raster_add(&shading->raster, shading->plot, shaded);
    else
        orr_draw_shaded(shading->gfx, &(OrrShaded){.shader = shader_of(shading, shaded->kind),
                                                   .uniforms = shaded->uniforms,
                                                   .uniform_count = shaded->uniform_count,
                                                   .vertices = shaded->vertices,
                                                   .vertex_count = shaded->vertex_count});
}

static void add_round(Shading *shading, ShaderKind kind, OrrVec2 centre, float radius,
                      OrrColour colour)
{
    static const OrrVec2 corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};
    OrrUniform radius_px = {"radius_px", .value = {radius * shading->plot->scale}};
    OrrVertex vertices[ORR_COUNT(corners)];
    float reach = 1 + 1 / radius_px.value[0];
    for (size_t i = 0; i < ORR_COUNT(corners); i++) {
        OrrVec2 uv = {reach * corners[i].x, reach * corners[i].y};
        vertices[i] = (OrrVertex){{centre.x + uv.x * radius, centre.y + uv.y * radius}, uv, colour};
    }
    shading_draw(shading,
                 &(Shaded){kind, &radius_px, 1, vertices, .vertex_count = ORR_COUNT(vertices)});
}

void shading_draw_glow(Shading *shading, OrrVec2 centre, float radius, OrrColour colour)
{
    if (shading->plot)
        add_round(shading, SHADER_GLOW, centre, radius, colour);
    else
        orr_draw_glow(shading->gfx, centre, radius, colour);
}

void shading_draw_disc(Shading *shading, OrrVec2 centre, float radius, OrrColour colour)
{
    if (shading->plot)
        add_round(shading, SHADER_DISC, centre, radius, colour);
    else
        orr_draw_circle(shading->gfx, centre, radius, colour);
}
