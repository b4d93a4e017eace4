/* The inside of the canvas. Drawing appends triangles, in pixels and with alpha multiplied in, to
 * the current layer; neighbours that need the same state share a batch. Main thread only. */
#pragma once

#include <orrery/gfx.h>

#include <epoxy/gl.h>

enum { CLIP_DEPTH = 16, SHADER_UNIFORM_LIMIT = 32, SHADER_TEXTURE_LIMIT = 8 };
enum { KEPT_PANEL_LIMIT = 12, UNIFORM_NAME_SIZE = 48 };

/* The first slots of OrrGfx.shaders. */
enum {
    SHADER_PLACEHOLDER,
    SHADER_FILL,
    SHADER_SHAPE,
    SHADER_GLYPH,
    SHADER_SPRITE,
    SHADER_GLOW,
    SHADER_BUILT_IN
};

typedef struct {
    int32_t left, top, right, bottom;
} PixelBox;

typedef struct {
    uint32_t shader;
    GLuint texture; /* 0 if the shader takes none, or takes them as uniforms */
    bool opaque;
} BatchState;

typedef struct {
    PixelBox box;
    uint64_t hash, used_in_frame;
    bool is_stored;
    GLuint texture, framebuffer;
    int32_t width, height; /* of the texture */
} KeptPanel;

/* Where in its layer the outermost open panel began. */
typedef struct {
    uint32_t depth, first_batch, first_vertex, first_index;
} OpenPanel;

typedef struct {
    BatchState state;
    PixelBox clip;
    uint32_t first_index;
    uint32_t first_uniform, uniform_count;
    KeptPanel *panel; /* if set, the batch has no triangles, but stores or restores these pixels */
    bool restores;
} Batch;

typedef struct {
    OrrVertex *vertices;
    uint32_t *indices;
    Batch *batches;
    uint32_t vertex_count, vertex_capacity, index_count, index_capacity;
    uint32_t batch_count, batch_capacity;
    PixelBox clips[CLIP_DEPTH + 1];
    uint32_t clip_depth;
    uint32_t sealed_batches; /* nothing more joins these */
    OpenPanel panel;
} Layer;

typedef struct {
    GLuint name; /* 0 in a free slot */
    uint32_t generation;
    OrrTextureDef def;
    bool destroyed; /* released when the frame has been drawn */
} Texture;

typedef struct {
    char name[UNIFORM_NAME_SIZE];
    GLint location;
    GLenum type;
} ShaderInput;

typedef struct {
    GLuint program; /* 0 in a free slot */
    uint32_t generation;
    GLint projection;
    int32_t projected_width, projected_height;
    ShaderInput inputs[SHADER_UNIFORM_LIMIT];
    uint32_t input_count;
    bool destroyed;
} Shader;

typedef struct {
    GLint location;
    GLenum type;
    float value[9];
    GLuint texture;
} UniformValue;

typedef struct {
    const uint32_t *pixels; /* NULL if this frame has none */
    int32_t width, height, texture_width, texture_height;
    GLuint texture, framebuffer;
} Backdrop;

typedef struct Typesetter Typesetter;

struct OrrGfx {
    OrrWindow *window;
    int32_t width_px, height_px;
    float scale;
    OrrColour background;
    bool in_frame;
    bool is_multisampled; /* by the driver's own settings: the canvas never asks for it */
    GLint largest_texture;
    GLuint vertex_array, vertex_buffer, index_buffer;
    Backdrop backdrop;
    Layer layers[ORR_LAYER_COUNT];
    uint32_t layer;
    Texture *textures; /* the first is the placeholder */
    Shader *shaders;
    UniformValue *uniforms;
    uint32_t texture_count, texture_capacity, shader_count, shader_capacity;
    uint32_t uniform_count, uniform_capacity;
    Typesetter *typesetter;
    uint64_t frame;
    bool keeps_panels;
    KeptPanel kept[KEPT_PANEL_LIMIT];
};

/* Room in the current layer. Every vertex and index must be written; indices count from `base`. */
typedef struct {
    OrrVertex *vertices;
    uint32_t *indices;
    uint32_t base;
} Mesh;

/* Makes the layer's last batch one with this state and the present clip, and gives it. */
Batch *orr_canvas_batch(OrrGfx *gfx, BatchState state);
Mesh orr_canvas_mesh(OrrGfx *gfx, uint32_t vertex_count, uint32_t index_count);
/* Corners in order round the edge. */
void orr_canvas_quad(OrrGfx *gfx, const OrrVertex corners[4]);
/* False if nothing in this box of pixels can be seen, or it is not finite. */
bool orr_canvas_shows(const OrrGfx *gfx, float left, float top, float right, float bottom);
/* Chooses the cheapest batch for a smooth shape that covers about this many pixels. */
void orr_canvas_batch_for_shape(OrrGfx *gfx, float area_px);

static inline OrrColour premultiplied(OrrColour colour)
{
    return (OrrColour){(uint8_t)((colour.r * colour.a + 127) / 255),
                       (uint8_t)((colour.g * colour.a + 127) / 255),
                       (uint8_t)((colour.b * colour.a + 127) / 255), colour.a};
}

void orr_panels_copy(OrrGfx *gfx, const Batch *batch);
void orr_panels_forget(OrrGfx *gfx);

void orr_textures_start(OrrGfx *gfx);
/* One float for each pixel, to be drawn into. */
OrrTexture orr_textures_create_sums(OrrGfx *gfx, int32_t width, int32_t height);
const Texture *orr_textures_get(const OrrGfx *gfx, OrrTexture texture);
void orr_textures_sweep(OrrGfx *gfx, bool everything);

typedef struct {
    const char *name;
    const char *vertex, *vertex_end; /* one source, in two parts */
    const char *fragment;
} ShaderSources;

ORR_NODISCARD bool orr_shaders_start(OrrGfx *gfx, OrrError *error);
ORR_NODISCARD bool orr_shaders_add(OrrGfx *gfx, const ShaderSources *sources, OrrShader *shader,
                                   OrrError *error);
void orr_shaders_record_uniforms(OrrGfx *gfx, Batch *batch, OrrShader shader,
                                 const OrrUniform *uniforms, uint32_t count);
void orr_shaders_use(OrrGfx *gfx, uint32_t shader);
void orr_shaders_set_uniforms(const OrrGfx *gfx, const Batch *batch);
void orr_shaders_sweep(OrrGfx *gfx, bool everything);
