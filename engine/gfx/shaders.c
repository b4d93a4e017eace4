/* Compiles shaders, built in or a caller's, and records draws that use a caller's. Main thread
 * only. */
#include "engine/gfx/canvas.h"

#include <cglm/cam.h>
#include <string.h>

extern const unsigned char orr_embedded_canvas_vert[], orr_embedded_placeholder_frag[],
    orr_embedded_fill_frag[], orr_embedded_shape_frag[], orr_embedded_glyph_frag[],
    orr_embedded_sprite_frag[], orr_embedded_glow_frag[], orr_embedded_warped_glyph_frag[],
    orr_embedded_target_frag[];

/* A compiler's log has many lines, and the first fault is the one to fix. */
static bool fail_with_log(OrrError *error, const char *name, char *log)
{
    char *fault = strstr(log, "error");
    char *end = strchr(fault ? fault : log, '\n');
    if (end)
        *end = '\0';
    char *start = strrchr(log, '\n');
    return orr_fail(error, "%s: %s", name, start ? start + 1 : log);
}

static bool attach(GLuint program, GLenum stage, const char *name, const char *source,
                   const char *source_end, OrrError *error)
{
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 2, (const char *[]){source, source_end}, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    char log[2048] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled || fail_with_log(error, name, log);
}

static bool check_uniforms(GLuint program, const char *name, OrrError *error)
{
    GLint count = 0, samplers = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    if (count > SHADER_UNIFORM_LIMIT)
        return orr_fail(error, "%s: a shader may have at most %d uniforms", name,
                        SHADER_UNIFORM_LIMIT - 1);
    for (GLuint i = 0; i < (GLuint)count; i++) {
        GLint type = 0, name_size = 0;
        glGetActiveUniformsiv(program, 1, &i, GL_UNIFORM_NAME_LENGTH, &name_size);
        if (name_size > UNIFORM_NAME_SIZE)
            return orr_fail(error, "%s: a uniform's name may have at most %d characters", name,
                            UNIFORM_NAME_SIZE - 1);
        glGetActiveUniformsiv(program, 1, &i, GL_UNIFORM_TYPE, &type);
        samplers += type == GL_SAMPLER_2D;
    }
    return samplers <= SHADER_TEXTURE_LIMIT ||
           orr_fail(error, "%s: a shader may have at most %d samplers", name, SHADER_TEXTURE_LIMIT);
}

static bool link_program(GLuint program, const ShaderSources *sources, OrrError *error)
{
    const char *name = sources->name;
    if (!attach(program, GL_VERTEX_SHADER, name, sources->vertex, sources->vertex_end, error) ||
        !attach(program, GL_FRAGMENT_SHADER, name, sources->fragment, "", error))
        return false;
    glLinkProgram(program);
    GLint linked = 0;
    char log[2048] = "";
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked ? check_uniforms(program, name, error) : fail_with_log(error, name, log);
}

static void list_inputs(Shader *shader)
{
    GLint count = 0;
    glGetProgramiv(shader->program, GL_ACTIVE_UNIFORMS, &count);
    shader->input_count = (uint32_t)count;
    for (uint32_t i = 0; i < shader->input_count; i++) {
        ShaderInput *input = &shader->inputs[i];
        GLint size;
        glGetActiveUniform(shader->program, i, sizeof input->name, NULL, &size, &input->type,
                           input->name);
        input->location = glGetUniformLocation(shader->program, input->name);
    }
    shader->projection = glGetUniformLocation(shader->program, "projection");
}

bool orr_shaders_add(OrrGfx *gfx, const ShaderSources *sources, OrrShader *shader, OrrError *error)
{
    *shader = (OrrShader){0};
    GLuint program = glCreateProgram();
    if (!link_program(program, sources, error)) {
        glDeleteProgram(program);
        return false;
    }
    uint32_t index = 0;
    while (index < gfx->shader_count && gfx->shaders[index].program)
        index++;
    if (index == gfx->shader_count)
        gfx->shaders =
            orr_grow(gfx->shaders, &gfx->shader_capacity, ++gfx->shader_count, sizeof(Shader));
    gfx->shaders[index].program = program;
    list_inputs(&gfx->shaders[index]);
    *shader = (OrrShader){index, gfx->shaders[index].generation};
    return true;
}

bool orr_shader_create(OrrGfx *gfx, const char *name, const char *fragment_source,
                       OrrShader *shader, OrrError *error)
{
    ShaderSources sources = {name, (const char *)orr_embedded_canvas_vert, "", fragment_source};
    return orr_shaders_add(gfx, &sources, shader, error);
}

bool orr_shaders_start(OrrGfx *gfx, OrrError *error)
{
    static const unsigned char *const sources[SHADER_BUILT_IN] = {
        [SHADER_PLACEHOLDER] = orr_embedded_placeholder_frag,
        [SHADER_FILL] = orr_embedded_fill_frag,
        [SHADER_SHAPE] = orr_embedded_shape_frag,
        [SHADER_GLYPH] = orr_embedded_glyph_frag,
        [SHADER_SPRITE] = orr_embedded_sprite_frag,
        [SHADER_WARPED_GLYPH] = orr_embedded_warped_glyph_frag,
        [SHADER_TARGET] = orr_embedded_target_frag,
        [SHADER_GLOW] = orr_embedded_glow_frag};
    for (int i = 0; i < SHADER_BUILT_IN; i++) {
        OrrShader shader;
        if (!orr_shader_create(gfx, "a built-in shader", (const char *)sources[i], &shader, error))
            return false;
    }
    return true;
}

static Shader *find_shader(const OrrGfx *gfx, OrrShader shader)
{
    ORR_ASSERT(shader.index < gfx->shader_count &&
                   gfx->shaders[shader.index].generation == shader.generation,
               "stale shader handle %u", shader.index);
    return &gfx->shaders[shader.index];
}

void orr_shader_destroy(OrrGfx *gfx, OrrShader shader)
{
    if (!shader.index)
        return;
    Shader *slot = find_shader(gfx, shader);
    slot->generation++;
    slot->destroyed = true;
    if (!canvas_is_recording(gfx))
        orr_shaders_sweep(gfx, false);
}

void orr_shaders_sweep(OrrGfx *gfx, bool everything)
{
    for (uint32_t i = 0; i < gfx->shader_count; i++) {
        Shader *shader = &gfx->shaders[i];
        if (shader->destroyed || everything) {
            glDeleteProgram(shader->program);
            *shader = (Shader){.generation = shader->generation};
        }
    }
}

void orr_shaders_use(OrrGfx *gfx, uint32_t shader)
{
    Shader *slot = &gfx->shaders[shader];
    glUseProgram(slot->program);
    int32_t width = gfx->pass->width_px, height = gfx->pass->height_px;
    int32_t top = gfx->pass == gfx->passes ? 0 : height, bottom = height - top;
    if (slot->projected_width == width && slot->projected_height == bottom - top)
        return;
    slot->projected_width = width;
    slot->projected_height = bottom - top;
    mat4 projection;
    glm_ortho(0, (float)width, (float)bottom, (float)top, -1, 1, projection);
    glUniformMatrix4fv(slot->projection, 1, GL_FALSE, projection[0]);
}

void orr_shaders_set_uniforms(const OrrGfx *gfx, const Batch *batch)
{
    GLint unit = 0;
    for (uint32_t i = 0; i < batch->uniform_count; i++) {
        const UniformValue *uniform = &gfx->uniforms[batch->first_uniform + i];
        switch (uniform->type) {
        case GL_FLOAT: glUniform1fv(uniform->location, 1, uniform->value); break;
        case GL_FLOAT_VEC2: glUniform2fv(uniform->location, 1, uniform->value); break;
        case GL_FLOAT_VEC3: glUniform3fv(uniform->location, 1, uniform->value); break;
        case GL_FLOAT_VEC4: glUniform4fv(uniform->location, 1, uniform->value); break;
        case GL_FLOAT_MAT3:
            glUniformMatrix3fv(uniform->location, 1, GL_FALSE, uniform->value);
            break;
        case GL_SAMPLER_2D:
            glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
            glBindTexture(GL_TEXTURE_2D, uniform->texture);
            glUniform1i(uniform->location, unit++);
            break;
        default: break;
        }
    }
    if (unit > 1)
        glActiveTexture(GL_TEXTURE0);
}

static const OrrUniform *find_uniform(const OrrUniform *uniforms, uint32_t count, const char *name)
{
    while (count-- > 0)
        if (strcmp(uniforms[count].name, name) == 0)
            return &uniforms[count];
    return NULL;
}

void orr_shaders_record_uniforms(OrrGfx *gfx, Batch *batch, OrrShader shader,
                                 const OrrUniform *uniforms, uint32_t count)
{
    const Shader *slot = find_shader(gfx, shader);
    batch->first_uniform = gfx->uniform_count;
    for (const ShaderInput *input = slot->inputs; input < slot->inputs + slot->input_count;
         input++) {
        const OrrUniform *uniform = find_uniform(uniforms, count, input->name);
        /* Left alone, a sampler would read whatever an earlier draw had bound. */
        const OrrUniform placeholder = {0};
        if (!uniform && input->type != GL_SAMPLER_2D)
            continue;
        uniform = uniform ? uniform : &placeholder;
        gfx->uniforms = orr_grow(gfx->uniforms, &gfx->uniform_capacity, gfx->uniform_count + 1,
                                 sizeof(UniformValue));
        UniformValue *value = &gfx->uniforms[gfx->uniform_count++];
        *value = (UniformValue){.location = input->location,
                                .type = input->type,
                                .texture = orr_textures_get(gfx, uniform->texture)->name};
        memcpy(value->value, uniform->value, sizeof value->value);
        batch->uniform_count++;
    }
}

void orr_draw_shaded(OrrGfx *gfx, const OrrShaded *shaded)
{
    ORR_ASSERT(shaded->vertex_count % 3 == 0, "%u vertices are not whole triangles",
               shaded->vertex_count);
    Batch *batch = orr_canvas_batch(
        gfx, (BatchState){.shader = shaded->shader.index, .opaque = shaded->opaque});
    orr_shaders_record_uniforms(gfx, batch, shaded->shader, shaded->uniforms,
                                shaded->uniform_count);

    if (!shaded->vertices) {
        OrrRect rect = shaded->rect;
        OrrColour white = orr_rgb(0xffffff);
        OrrVec2 from = to_upright_pixels(gfx, (OrrVec2){rect.x, rect.y});
        OrrVec2 to = to_upright_pixels(gfx, (OrrVec2){rect.x + rect.width, rect.y + rect.height});
        orr_canvas_quad(gfx, (OrrVertex[]){{from, {0, 0}, white},
                                           {{to.x, from.y}, {1, 0}, white},
                                           {to, {1, 1}, white},
                                           {{from.x, to.y}, {0, 1}, white}});
        return;
    }
    Mesh mesh = orr_canvas_mesh(gfx, shaded->vertex_count, shaded->vertex_count);
    for (uint32_t i = 0; i < shaded->vertex_count; i++) {
        mesh.vertices[i] = shaded->vertices[i];
        mesh.vertices[i].position = to_upright_pixels(gfx, shaded->vertices[i].position);
        mesh.indices[i] = mesh.base + i;
    }
}
