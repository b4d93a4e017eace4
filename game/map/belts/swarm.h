/* The bodies of one belt, packed small and solved in float for the screen alone. A frame places
 * them, sums their light on a sheet, and develops the sheet into the picture. Any thread. */
#pragma once

#include "game/content/atlas.h"
#include "game/map/bodies/noise.h"
#include "game/map/plot.h"

enum { SWARM_BLOCK = 64 };

/* ---- Packing ---- */

/* Time is counted in beats from the swarm's epoch, so that a body's mean anomaly is a product of
 * whole numbers that wraps round at each turn. It is as fine after centuries as at first, and a
 * vertex shader, which has no doubles, can work it out. */
#define SWARM_BEAT_S 0x1p21
/* After this many, the rounding of a body's rate begins to tell, and it is packed afresh. */
enum { SWARM_BEAT_LIMIT = 8192 };

/* The words of a body. A million are read in every frame, so each byte counts. */
enum {
    WORD_PHASE,    /* the mean anomaly at the epoch; 2^32 is a turn */
    WORD_RATE,     /* its gain in a beat, signed */
    WORD_AXES,     /* x, y and z: the major axis's over the minor's; 32767 is its size */
    WORD_LOOK = 5, /* 16 bits of eccentricity, 8 of size and 8 of brightness */
    SWARM_WORDS
};

/* The size is the top of a float: five bits of exponent from this one up, and three more. */
enum { SIZE_BASE = (127 - 12) << 23, SIZE_SHIFT = 20 };
/* The size of a body that is too quick, wide or eccentric to be packed. */
enum { SIZE_UNKNOWN = 255 };
enum { ORDINARY_BRIGHTNESS = 24 };

/* A packed body is never further than this share of its size from where the atlas has it, and is
 * mostly ten times nearer. */
#define SWARM_ERROR 2e-4f

/* Laid out by word, so that the compiler can solve several bodies at once. */
typedef struct {
    _Alignas(64) uint32_t words[SWARM_WORDS][SWARM_BLOCK];
} SwarmBlock;

/* Of up to a block's worth. `usual_radius_km` is that of a body of ordinary brightness. Gives the
 * largest size in au, which is huge if one is unknown. */
float swarm_pack(const BeltBody *bodies, uint32_t count, double epoch_s, float usual_radius_km,
                 SwarmBlock *block);

/* ---- Placing ---- */

typedef struct {
    int32_t beats;
    float part_beat;         /* from -0.5 to 0.5 */
    float right[3], down[3]; /* from au to pixels */
    float x_px, y_px;        /* of the star */
    float px_per_au, width_px, height_px;
    float gain; /* the light of an ordinary body */
} SwarmView;

typedef struct {
    _Alignas(64) float x_px[SWARM_BLOCK];
    float y_px[SWARM_BLOCK], light[SWARM_BLOCK];
} Specks;

/* An x that is outside any picture. */
#define SPECK_NOWHERE (-1e30f)

/* A body that may be in the picture, and may be out by a pixel or more, is doubtful: it is put
 * nowhere, and its bit is set in the result. */
uint64_t swarm_place(const SwarmBlock *block, const SwarmView *view, Specks *specks);

/* ---- Summing and developing ---- */

/* The light that has fallen on each pixel. All zero between belts. */
typedef struct {
    uint16_t *sums;
    int32_t width, height, stride;
} Sheet;

void sheet_resize(Sheet *sheet, int32_t width, int32_t height);

/* Where a speck is, in quarters of a pixel: y over x. */
typedef uint32_t SpeckSpot;
#define SPOT_OUTSIDE UINT32_MAX
enum { SPOT_STEPS_PER_PX = 4 };

/* Sets `spots`, and gives how many are inside the picture. With a sheet, it shares the light of
 * each among its four nearest pixels, so that it moves smoothly. */
uint32_t swarm_sum(const Specks *specks, const SwarmView *view, const Sheet *sheet,
                   SpeckSpot spots[SWARM_BLOCK]);

/* A patch with soft edges in which a belt is dimmed, so that a label can be read. In pixels. */
typedef struct {
    OrrRect rect;
    float fringe, opacity;
} Shade;

/* The share of the light that is left. */
static inline float shade_at(Shade shade, float x, float y)
{
    OrrRect rect = shade.rect;
    float beside = fabsf(x - rect.x - rect.width / 2) - rect.width / 2;
    float above = fabsf(y - rect.y - rect.height / 2) - rect.height / 2;
    float depth = ramp(shade.fringe, -0.6f * shade.fringe, beside) *
                  ramp(shade.fringe, -0.6f * shade.fringe, above);
    float left = 1 - 0.72f * shade.opacity * depth;
    return left * left;
}

void sheet_shade(const Sheet *sheet, Shade shade);

/* Adds the sheets' light to some rows of the picture, and wipes them. The curve is a film's: a lone
 * speck shows, and a crowd of thousands still has shades. `colour` is from 0 to 1. */
void swarm_develop(const Sheet *sheets, uint32_t sheet_count, const float colour[3],
                   const Plot *plot, uint32_t first_row, uint32_t end_row);

/* Whether any of the spots is within `reach` steps. */
bool swarm_has_near(const SpeckSpot spots[SWARM_BLOCK], float x, float y, float reach);
