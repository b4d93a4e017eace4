/* The inside of the canvas. Drawing appends triangles, in pixels and with alpha multiplied in, to
 * the current layer; neighbours that need the same state share a batch. Main thread only. */
#pragma once

#include <orrery/gfx.h>

#include <epoxy/gl.h>

enum { CLIP_DEPTH = 16, SHADER_UNIFORM_LIMIT = 32, SHADER_TEXTURE_LIMIT = 8 };
enum { VIEW_DEPTH = 32, TARGET_DEPTH = 4 };
enum { KEPT_PANEL_LIMIT = 12, UNIFORM_NAME_SIZE = 48 };

/* The first slots of OrrGfx.shaders. */
enum {
    SHADER_PLACEHOLDER,
    SHADER_FILL,
    SHADER_SHAPE,
    SHADER_GLYPH,
    SHADER_WARPED_GLYPH,
    SHADER_SPRITE,
    SHADER_TARGET,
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
    OrrBlend blend; /* filled in from the pass */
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
    uint32_t first_index, index_count; /* counted only when the layer is drawn */
    bool owns_texture;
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

/* How units become pixels. Shapes and text are laid out upright, by `scale` and `offset`, which
 * keeps their edges a pixel soft. Whatever else the transform does is the warp, which is applied to
 * their vertices afterwards. */
typedef struct {
    OrrTransform to_pixels, warp;
    float scale;
    OrrVec2 offset;
    bool is_warped, is_camera;
    PixelBox viewport;
} View;

/* All that is being recorded for the window, or for one target. */
typedef struct {
    OrrTexture target; /* zero for the window */
    int32_t width_px, height_px;
    float scale;
    OrrColour background;
    bool keeps_pixels;
    OrrBlend blend;
    Layer layers[ORR_LAYER_COUNT], *layer;
    View views[VIEW_DEPTH + 1], *view;
    uint32_t first_unwarped; /* of the layer's vertices */
} Pass;

typedef struct {
    GLuint name; /* 0 in a free slot */
    uint32_t generation;
    OrrTextureDef def;
    bool is_target;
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
    int32_t projected_width, projected_height; /* the height is below 0 for a target */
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

typedef struct {
    bool are_plotted;
    OrrColour *pixels;
    uint32_t capacity;
    uint64_t plotted;
} Crowds;

typedef struct Typesetter Typesetter;

struct OrrGfx {
    OrrWindow *window;
    Pass passes[TARGET_DEPTH + 1], *pass; /* the first is the window's */
    bool in_frame;
    bool is_multisampled; /* by the driver's own settings: the canvas never asks for it */
    GLint largest_texture;
    GLuint vertex_array, vertex_buffer, index_buffer, target_framebuffer;
    Backdrop backdrop;
    Crowds crowds;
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
/* False if nothing in this box of upright pixels can be seen, or it is not finite. */
bool orr_canvas_shows(const OrrGfx *gfx, float left, float top, float right, float bottom);
/* Chooses the cheapest batch for a smooth shape that covers about this many pixels. */
void orr_canvas_batch_for_shape(OrrGfx *gfx, float area_px);

static inline void index_quad(Mesh mesh)
{
    uint32_t base = mesh.base, *to = mesh.indices;
    to[0] = to[3] = base;
    to[1] = base + 1;
    to[2] = to[4] = base + 2;
    to[5] = base + 3;
}

/* Empties the current pass, whose size and scale are set. */
void orr_canvas_start_pass(OrrGfx *gfx);
/* Draws its layers into the bound framebuffer. */
void orr_canvas_draw_pass(OrrGfx *gfx, const char *caller);

static inline bool canvas_is_recording(const OrrGfx *gfx)
{
    return gfx->in_frame || gfx->pass != gfx->passes;
}

static inline PixelBox canvas_clip(const OrrGfx *gfx)
{
    const Layer *layer = gfx->pass->layer;
    PixelBox a = layer->clips[layer->clip_depth], b = gfx->pass->view->viewport;
    PixelBox both = {a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                     a.right < b.right ? a.right : b.right,
                     a.bottom < b.bottom ? a.bottom : b.bottom};
    return both.left < both.right && both.top < both.bottom ? both : (PixelBox){0};
}

static inline float view_scale(const OrrGfx *gfx)
{
    return gfx->pass->view->scale;
}

static inline OrrVec2 to_upright_pixels(const OrrGfx *gfx, OrrVec2 point)
{
    const View *view = gfx->pass->view;
    return orr_vec2_add(orr_vec2_scale(point, view->scale), view->offset);
}

/* views.c */
void orr_views_start(Pass *pass);
/* Pushes the same transform, with upright pixels that are each `stretch` real ones wide. */
void orr_views_push_coarse(OrrGfx *gfx, float stretch);
/* Warps what has been drawn under the present view. Call it before that or the layer changes. */
void orr_views_settle(Pass *pass);

static inline OrrColour premultiplied(OrrColour colour)
{
    return (OrrColour){(uint8_t)((colour.r * colour.a + 127) / 255),
                       (uint8_t)((colour.g * colour.a + 127) / 255),
                       (uint8_t)((colour.b * colour.a + 127) / 255), colour.a};
}

/* If the batch is a crowd of sprites that is quicker plotted, makes it one picture of them. */
void orr_crowds_plot(OrrGfx *gfx, Layer *layer, Batch *batch);

void orr_panels_copy(OrrGfx *gfx, const Batch *batch);
void orr_panels_forget(OrrGfx *gfx);

void orr_textures_start(OrrGfx *gfx);
/* One float for each pixel, to be drawn into. */
OrrTexture orr_textures_create_sums(OrrGfx *gfx, int32_t width, int32_t height);
/* Puts a new GL texture in the slot, bound and with no pixels yet. Gives the old one, which lasts
 * until the frame has been drawn. */
GLuint orr_textures_renew(OrrGfx *gfx, OrrTexture texture);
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
