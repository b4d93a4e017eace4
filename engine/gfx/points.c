/* Points that stay on the GPU, and are summed into a texture of floats. Main thread only. */
#include "engine/gfx/canvas.h"

#include <stdlib.h>

extern const unsigned char orr_embedded_points_vert[], orr_embedded_points_frag[];

struct OrrPoints {
    OrrGfx *gfx;
    OrrShader shader;
    uint32_t count;
    GLuint vertex_array, buffer, framebuffer;
    OrrTexture sums;
    int32_t width, height;
};

/* Leaves the framebuffer bound. */
static void fit_sums(OrrPoints *points, int32_t width, int32_t height)
{
    OrrGfx *gfx = points->gfx;
    glBindFramebuffer(GL_FRAMEBUFFER, points->framebuffer);
    if (points->width == width && points->height == height)
        return;
    points->width = width;
    points->height = height;
    orr_texture_destroy(gfx, points->sums);
    points->sums = orr_textures_create_sums(gfx, width, height);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           orr_textures_get(gfx, points->sums)->name, 0);
}

static bool upload(OrrPoints *points, const OrrPointsDef *def, OrrError *error)
{
    /* Forgets an earlier error, which would be taken for a want of memory. */
    glGetError();
    glGenVertexArrays(1, &points->vertex_array);
    glGenBuffers(1, &points->buffer);
    glGenFramebuffers(1, &points->framebuffer);
    glBindVertexArray(points->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, points->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(def->count * sizeof(OrrPoint)), def->points,
                 GL_STATIC_DRAW);
    for (GLuint half = 0; half < 2; half++) {
        glEnableVertexAttribArray(half);
        glVertexAttribIPointer(half, 4, GL_UNSIGNED_INT, sizeof(OrrPoint),
                               (void *)(half * sizeof(OrrPoint) / 2));
    }
    fit_sums(points, 1, 1);
    bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (glGetError() == GL_OUT_OF_MEMORY)
        return orr_fail(error, "%s: the GPU has no room for %u points", def->name, def->count);
    return complete || orr_fail(error, "%s: the GPU cannot draw into floats", def->name);
}

OrrPoints *orr_points_create(OrrGfx *gfx, const OrrPointsDef *def, OrrError *error)
{
    ORR_ASSERT(def->name && def->source, "points need a name and a source");
    ORR_ASSERT(def->count <= INT32_MAX, "%u points are too many", def->count);
    OrrPoints *points = orr_alloc(1, sizeof *points);
    points->gfx = gfx;
    points->count = def->count;
    ShaderSources sources = {def->name, def->source, (const char *)orr_embedded_points_vert,
                             (const char *)orr_embedded_points_frag};
    if (orr_shaders_add(gfx, &sources, &points->shader, error) && upload(points, def, error))
        return points;
    orr_points_destroy(points);
    return NULL;
}

void orr_points_destroy(OrrPoints *points)
{
    if (!points)
        return;
    glDeleteFramebuffers(1, &points->framebuffer);
    glDeleteVertexArrays(1, &points->vertex_array);
    glDeleteBuffers(1, &points->buffer);
    orr_texture_destroy(points->gfx, points->sums);
    orr_shader_destroy(points->gfx, points->shader);
    free(points);
}

OrrTexture orr_points_sum(OrrPoints *points, uint32_t count, const OrrUniform *uniforms,
                          uint32_t uniform_count)
{
    OrrGfx *gfx = points->gfx;
    ORR_ASSERT(canvas_is_recording(gfx), "no frame has begun");
    ORR_ASSERT(count <= points->count, "there are %u points, not %u", points->count, count);
    fit_sums(points, gfx->pass->width_px, gfx->pass->height_px);
    Batch batch = {0};
    orr_shaders_record_uniforms(gfx, &batch, points->shader, uniforms, uniform_count);
    orr_shaders_use(gfx, points->shader.index);
    orr_shaders_set_uniforms(gfx, &batch);
    glUniform2f(glGetUniformLocation(gfx->shaders[points->shader.index].program, "orr_size"),
                (float)points->width, (float)points->height);

    glViewport(0, 0, points->width, points->height);
    glDisable(GL_SCISSOR_TEST);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glPointSize(2);
    glBindVertexArray(points->vertex_array);
    glDrawArrays(GL_POINTS, 0, (GLsizei)count);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return points->sums;
}
