/* A 2D canvas on a window: shapes with smooth edges, text, sprites, cameras, render targets and
 * your own shaders.
 *
 *     orr_gfx_begin(gfx, 1, orr_rgb(0x000000));
 *     orr_draw_text(gfx, (OrrVec2){16, 16}, (OrrTextStyle){.size = 14, .colour = white}, "Hello");
 *     orr_gfx_end(gfx);
 *     orr_window_present(window);
 *
 * Lengths are in canvas units, from the top left with y down: one unit is `scale` pixels. Angles
 * are radians from +x toward +y, so clockwise. Drawing is recorded between begin and end, and
 * carried out at the end, in order within each layer. Main thread only. */
#pragma once

#include <orrery/geometry.h>
#include <orrery/image.h>
#include <orrery/mods.h>
#include <orrery/window.h>

ORR_BEGIN_DECLS

typedef struct OrrGfx OrrGfx;

/* sRGB, with alpha not multiplied in. */
typedef struct {
    uint8_t r, g, b, a;
} OrrColour;

/* Opaque, from 0xRRGGBB. */
static inline OrrColour orr_rgb(uint32_t hex)
{
    OrrColour colour = {(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, 255};
    return colour;
}

/* The colour with its alpha multiplied by `opacity`, which is held to 0 to 1. */
static inline OrrColour orr_fade(OrrColour colour, float opacity)
{
    float held = opacity > 0 ? (opacity < 1 ? opacity : 1) : 0;
    colour.a = (uint8_t)((float)colour.a * held);
    return colour;
}

/* `a` at 0 and `b` at 1. */
OrrColour orr_colour_mix(OrrColour a, OrrColour b, float share);

/* ---- Frames ---- */

/* Borrows the window. Needs no files: the default font and the shaders are built in. */
ORR_NODISCARD OrrGfx *orr_gfx_create(OrrWindow *window, OrrError *error);
/* Releases every font, texture and shader too. Call it before closing the window. */
void orr_gfx_destroy(OrrGfx *gfx);

/* Starts a frame on layer 0, unclipped. `scale` is pixels per unit. */
void orr_gfx_begin(OrrGfx *gfx, float scale, OrrColour background);
/* Draws the frame. Follow it with orr_window_present. */
void orr_gfx_end(OrrGfx *gfx);

/* Of the latest frame, or of the target being drawn into: the canvas in units, and pixels per unit.
 * Transforms and cameras change neither. */
OrrVec2 orr_gfx_size(const OrrGfx *gfx);
float orr_gfx_scale(const OrrGfx *gfx);

/* Returns once the GPU has drawn all that was ended, for timing. */
void orr_gfx_finish(OrrGfx *gfx);
/* The driver's name for itself, and whether it draws on the CPU. */
const char *orr_gfx_renderer(const OrrGfx *gfx);
bool orr_gfx_is_software(const OrrGfx *gfx);

/* The frame that was just ended. Call these before presenting it. The image is yours to free. */
OrrImage orr_gfx_read_pixels(OrrGfx *gfx);
ORR_NODISCARD bool orr_gfx_screenshot(OrrGfx *gfx, const char *png_path, OrrError *error);

enum { ORR_LAYER_COUNT = 8 };

/* Higher layers cover lower ones. Each has its own clip, so a pop-up escapes its parent's. Gives
 * the layer that was current. */
uint32_t orr_gfx_set_layer(OrrGfx *gfx, uint32_t layer);

typedef enum {
    ORR_BLEND_OVER,
    ORR_BLEND_ADD,      /* adds its light */
    ORR_BLEND_MULTIPLY, /* darkens, as tinted glass does: for shadows and light maps */
    ORR_BLEND_SCREEN,   /* lightens, and never passes white */
    ORR_BLEND_ERASE     /* makes a target clear where it is opaque */
} OrrBlend;

/* How all that follows meets what is beneath. A frame and a target each start with ORR_BLEND_OVER.
 * Gives the mode that was current. */
OrrBlend orr_gfx_set_blend(OrrGfx *gfx, OrrBlend blend);

/* Clips the current layer to the part of `rect` inside its present clip. They nest 16 deep.
 * Under a transform that turns it, the upright box round it is used. */
void orr_gfx_push_clip(OrrGfx *gfx, OrrRect rect);
void orr_gfx_pop_clip(OrrGfx *gfx);
/* The box round all that can be seen, in the present coordinates. Under a camera, that is the part
 * of the world that is worth drawing. */
OrrRect orr_gfx_clip(const OrrGfx *gfx);

/* Fills `rect` with an opaque ground, and clips to it until the end. On software GL a panel of
 * shapes and text that is drawn just as in the frames before is copied instead, which is several
 * times cheaper. One with a sprite or a shader of yours is always drawn. A panel cannot be
 * turned or stretched. */
void orr_gfx_begin_panel(OrrGfx *gfx, OrrRect rect, OrrColour ground);
void orr_gfx_end_panel(OrrGfx *gfx);

/* ---- Transforms and cameras ---- */

/* Until it is popped, all drawing on every layer goes through `transform`, and then through those
 * pushed before. Widths and text grow with it, and stay sharp. With cameras, they nest 32 deep. */
void orr_gfx_push_transform(OrrGfx *gfx, OrrTransform transform);
void orr_gfx_pop_transform(OrrGfx *gfx);
/* Where a pixel of the drawable, such as the mouse's, is in the present coordinates. */
OrrVec2 orr_gfx_from_pixels(const OrrGfx *gfx, OrrVec2 pixel);

typedef struct {
    OrrVec2 centre;     /* the point of the world that is in the middle of the viewport */
    float zoom;         /* canvas units for each of the world's; 0 for 1 */
    float rotation_rad; /* of the camera, so the world seems to turn the other way */
    OrrRect viewport;   /* the part of the canvas that it fills; zero for all of it */
    bool whole_pixels;  /* it moves a pixel at a time, so that tiles neither shimmer nor part */
} OrrCamera;

/* Drawing is in the world's coordinates until the end, and clipped to the viewport on every layer.
 */
void orr_gfx_begin_camera(OrrGfx *gfx, const OrrCamera *camera);
void orr_gfx_end_camera(OrrGfx *gfx);
/* Between the world and the canvas's units, at any time. */
OrrVec2 orr_camera_to_canvas(const OrrGfx *gfx, const OrrCamera *camera, OrrVec2 in_world);
OrrVec2 orr_camera_to_world(const OrrGfx *gfx, const OrrCamera *camera, OrrVec2 on_canvas);

/* ---- Shapes ---- */

/* Upright rectangles are moved to whole pixels, so that their edges are sharp. `radius` rounds the
 * corners. An outline lies inside the rectangle. A large opaque one is much the cheapest on
 * software GL. */
void orr_draw_rect(OrrGfx *gfx, OrrRect rect, float radius, OrrColour colour);
void orr_draw_rect_outline(OrrGfx *gfx, OrrRect rect, float radius, float width, OrrColour colour);
/* Corner colours, clockwise from the top left. */
void orr_draw_gradient(OrrGfx *gfx, OrrRect rect, const OrrColour corners[4]);

void orr_draw_line(OrrGfx *gfx, OrrVec2 from, OrrVec2 to, float width, OrrColour colour);

typedef struct {
    const OrrVec2 *points;
    const OrrColour *colours; /* one for each point, or NULL for `colour` */
    uint32_t count;
    float width;
    OrrColour colour;
    bool closed;
} OrrPolyline;

void orr_draw_polyline(OrrGfx *gfx, const OrrPolyline *line);

void orr_draw_circle(OrrGfx *gfx, OrrVec2 centre, float radius, OrrColour colour);
/* The line is centred on the radius. */
void orr_draw_circle_outline(OrrGfx *gfx, OrrVec2 centre, float radius, float width,
                             OrrColour colour);
void orr_draw_arc(OrrGfx *gfx, OrrVec2 centre, float radius, float from_rad, float to_rad,
                  float width, OrrColour colour);
void orr_draw_triangle(OrrGfx *gfx, OrrVec2 a, OrrVec2 b, OrrVec2 c, OrrColour colour);
/* Convex, in either winding. */
void orr_draw_polygon(OrrGfx *gfx, const OrrVec2 *points, uint32_t count, OrrColour colour);
/* Light added to what is beneath: `colour` at the centre, falling to nothing at `radius`. */
void orr_draw_glow(OrrGfx *gfx, OrrVec2 centre, float radius, OrrColour colour);

/* ---- Text ---- */

/* Zero is the built-in font, Inter Regular. */
typedef struct {
    uint32_t index;
} OrrFont;

/* TrueType or OpenType. The bytes are copied; `name` is for the error. Characters that a font
 * lacks are taken from the built-in one, then from the system's fonts, or else drawn as a box. The
 * same bytes give the same font. */
ORR_NODISCARD bool orr_font_load(OrrGfx *gfx, const char *name, const void *bytes, size_t size,
                                 OrrFont *font, OrrError *error);

/* Has the system's fonts for that language, such as "ja", tried first: Chinese and Japanese draw
 * one character differently. With "", as at first, it is the user's language. Between frames. */
void orr_font_prefer_language(OrrGfx *gfx, const char *code);

typedef enum { ORR_ALIGN_LEFT, ORR_ALIGN_CENTRE, ORR_ALIGN_RIGHT } OrrAlign;

typedef struct {
    OrrFont font;
    float size;       /* of the em, in units; 0 for 14 */
    OrrColour colour; /* required: zero is clear, and draws nothing */
    OrrAlign align;   /* which part of the line is at the x that is given */
    float tracking;   /* added between characters, in units */
    float max_width;  /* longer text is cut, and ends in an ellipsis; 0 for no limit */
} OrrTextStyle;

/* One line of UTF-8, kerned, with all ten figures of one width. `at.y` is the top of a line that is
 * orr_text_height tall, with capitals centred in it. Gives the width drawn. */
float orr_draw_text(OrrGfx *gfx, OrrVec2 at, OrrTextStyle style, const char *text);
/* The same for at most `length` bytes. */
float orr_draw_text_part(OrrGfx *gfx, OrrVec2 at, OrrTextStyle style, const char *text,
                         size_t length);

/* Measures are the same at every scale, and take no notice of `max_width`. */
float orr_text_width(OrrGfx *gfx, OrrTextStyle style, const char *text);
float orr_text_part_width(OrrGfx *gfx, OrrTextStyle style, const char *text, size_t length);
float orr_text_height(const OrrGfx *gfx, OrrTextStyle style);
/* How many bytes of whole characters fit in `width`, up to the first newline. */
size_t orr_text_fit(OrrGfx *gfx, OrrTextStyle style, const char *text, float width);

/* ---- Textures ---- */

/* Zero is no texture, and draws as a magenta chequer, the placeholder. */
typedef struct {
    uint32_t index, generation;
} OrrTexture;

typedef enum { ORR_PIXELS_RGBA, ORR_PIXELS_GREY } OrrPixelFormat;

typedef struct {
    int32_t width, height; /* 1 to ORR_IMAGE_SIDE_LIMIT */
    OrrPixelFormat format;
    const void *pixels; /* rows from the top, with no padding; copied. NULL for zeros */
    bool nearest;       /* no smoothing, for pixel art */
    bool repeat_x, repeat_y;
    bool mipmaps;
} OrrTextureDef;

OrrTexture orr_texture_create(OrrGfx *gfx, const OrrTextureDef *def);
/* From a PNG or JPEG file. On failure `*texture` is the placeholder, so drawing can go on. */
bool orr_texture_load(OrrGfx *gfx, const char *path, OrrTexture *texture, OrrError *error);

typedef struct {
    const char *path;    /* of a PNG or JPEG file */
    const OrrMods *mods; /* that have it; NULL if the path is the system's */
    bool nearest;        /* no smoothing, for pixel art */
    bool repeat_x, repeat_y;
    bool mipmaps; /* for one that is drawn at under half its size */
} OrrTextureFile;

/* As orr_texture_load, from a mod if you like, and with a choice of how it is sampled. */
bool orr_texture_read(OrrGfx *gfx, const OrrTextureFile *file, OrrTexture *texture,
                      OrrError *error);
/* Its pixels, which are yours to free. This waits for the GPU. */
OrrImage orr_texture_pixels(OrrGfx *gfx, OrrTexture texture);
/* Replaces every pixel, in the size and format that it was created with, for all of this frame's
 * drawing. */
void orr_texture_update(OrrGfx *gfx, OrrTexture texture, const void *pixels);
/* What this frame has already drawn with it is still drawn. Zero is ignored. */
void orr_texture_destroy(OrrGfx *gfx, OrrTexture texture);
/* In pixels. */
OrrVec2 orr_texture_size(const OrrGfx *gfx, OrrTexture texture);

typedef struct {
    OrrTexture texture;
    OrrRect rect;
    OrrRect source;      /* in the texture's pixels; zero for all of it */
    float rotation_rad;  /* about the pivot */
    OrrColour tint;      /* zero for white, unless `has_tint` */
    bool additive;       /* adds its light to what is beneath */
    OrrVec2 pivot;       /* in units from the centre of `rect` */
    bool flip_x, flip_y; /* mirrors it about the pivot, before it is turned */
    bool has_tint;       /* a tint of zero is clear black, as a fade needs it to be */
} OrrSprite;

/* Sprites of one texture that follow each other are one draw. Those out of sight cost no more than
 * this call. */
void orr_draw_sprite(OrrGfx *gfx, const OrrSprite *sprite);

/* Starts this frame from a picture instead of the background colour: the fast way to show very many
 * points without a GPU. `pixels` holds 0xffRRGGBB for each pixel of the drawable, in rows from the
 * top, and is borrowed until the frame ends. */
void orr_gfx_set_backdrop(OrrGfx *gfx, const uint32_t *pixels, int32_t width, int32_t height);

/* ---- Render targets ---- */

/* A texture that can be drawn into as well. It starts clear, and `pixels` must be NULL. A shader of
 * yours that samples it gets colours with alpha multiplied in. Release it with orr_texture_destroy.
 */
OrrTexture orr_target_create(OrrGfx *gfx, const OrrTextureDef *def);

typedef struct {
    OrrTexture texture;   /* from orr_target_create */
    float scale;          /* pixels per unit; 0 for 1 */
    OrrColour background; /* zero is clear */
    bool keeps_pixels;    /* draws over what it held, instead of the background */
} OrrTargetPass;

/* Until the end, drawing goes into the target, which has layers, clips and transforms of its own.
 * Use it inside a frame or between two; they nest 4 deep. Whatever was drawn with the texture
 * before keeps the pixels that it had then. */
void orr_gfx_begin_target(OrrGfx *gfx, const OrrTargetPass *pass);
void orr_gfx_end_target(OrrGfx *gfx);

/* ---- Shaders ---- */

/* Zero is the placeholder, which draws a magenta chequer. */
typedef struct {
    uint32_t index, generation;
} OrrShader;

/* A GLSL 3.30 fragment shader, with its own #version line. It is given `in vec2 uv` and
 * `in vec4 colour`, and writes one vec4 with alpha multiplied in (so alpha 0 adds light). On
 * failure the error has `name` and the compiler's words, and `*shader` is the placeholder. */
bool orr_shader_create(OrrGfx *gfx, const char *name, const char *fragment_source,
                       OrrShader *shader, OrrError *error);
/* As orr_texture_destroy. */
void orr_shader_destroy(OrrGfx *gfx, OrrShader shader);

/* For a float, vec2, vec3, vec4 or (by columns) mat3; or, with `texture`, a sampler2D. One that the
 * shader does not use is ignored. Give the others at every draw: a sampler2D that is left out is
 * the placeholder. A shader may have 31 uniforms, of which 8 may be samplers, with names of up to
 * 47 characters. */
typedef struct {
    const char *name;
    float value[9];
    OrrTexture texture;
} OrrUniform;

typedef struct {
    OrrVec2 position, uv;
    OrrColour colour;
} OrrVertex;

/* Everything is copied. */
typedef struct {
    OrrShader shader;
    const OrrUniform *uniforms;
    uint32_t uniform_count;
    const OrrVertex *vertices; /* three for each triangle; NULL for `rect`, with uv from 0 to 1 */
    uint32_t vertex_count;
    OrrRect rect;
    bool opaque; /* replaces what is beneath, which is cheaper than blending */
} OrrShaded;

void orr_draw_shaded(OrrGfx *gfx, const OrrShaded *shaded);

/* ---- Very many points, on a GPU ---- */

typedef struct OrrPoints OrrPoints;

/* Whatever your shader needs to place one. */
typedef struct {
    uint32_t words[8];
} OrrPoint;

typedef struct {
    const char *name; /* for errors */
    /* GLSL 3.30 for a vertex shader, with its own #version line and no main(). It defines
     * `vec3 place(uvec4 first, uvec4 second)`, which turns a point's words into its x and y in
     * pixels from the top left, and its weight. Names that start with orr_ are the engine's. */
    const char *source;
    const OrrPoint *points; /* copied to the GPU */
    uint32_t count;
} OrrPointsDef;

/* Software GL places only a few million a second, so there use orr_gfx_set_backdrop instead. */
ORR_NODISCARD OrrPoints *orr_points_create(OrrGfx *gfx, const OrrPointsDef *def, OrrError *error);
/* Call it before destroying the canvas. */
void orr_points_destroy(OrrPoints *points);

/* Places the first `count`, and shares each one's weight among its four nearest pixels. Gives a
 * texture the size of the drawable, with each pixel's sum as a float in its red, for a shader of
 * yours to colour. The texture belongs to the points, and is good for this frame; a second call
 * replaces its pixels for all of the frame's drawing. */
OrrTexture orr_points_sum(OrrPoints *points, uint32_t count, const OrrUniform *uniforms,
                          uint32_t uniform_count);

ORR_END_DECLS
