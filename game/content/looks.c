/* Palettes for bodies that have no look of their own. Any thread. */
#include "game/content/looks.h"

#include "game/content/astronomy.h"

void look_star_colour(double temperature_k, double colour[3])
{
    /* A black body from 2,400 K up. Brown dwarfs below that are magenta, as their sodium makes
     * them. */
    static const struct {
        double temperature_k, colour[3];
    } STOPS[] = {{250, {0.42, 0.20, 0.40}}, {1000, {0.72, 0.24, 0.42}}, {1600, {0.95, 0.36, 0.24}},
                 {2400, {1, 0.60, 0.25}},   {3200, {1, 0.73, 0.47}},    {4200, {1, 0.84, 0.68}},
                 {5200, {1, 0.91, 0.82}},   {6000, {1, 0.96, 0.92}},    {7000, {0.96, 0.95, 1}},
                 {10000, {0.80, 0.85, 1}},  {20000, {0.67, 0.76, 1}},   {40000, {0.62, 0.72, 1}}};
    size_t above = 1;
    while (above + 1 < ORR_COUNT(STOPS) && STOPS[above].temperature_k < temperature_k)
        above++;
    double low_k = STOPS[above - 1].temperature_k, high_k = STOPS[above].temperature_k;
    double share = fmin(1, fmax(0, (temperature_k - low_k) / (high_k - low_k)));
    for (int i = 0; i < 3; i++)
        colour[i] = STOPS[above - 1].colour[i] * (1 - share) + STOPS[above].colour[i] * share;
}

typedef enum {
    STYLE_ROCK,
    STYLE_LAVA,
    STYLE_DESERT,
    STYLE_ICE,
    STYLE_HAZE,
    STYLE_LIVING,
    STYLE_BARREN_SEA,
    STYLE_HOT_GIANT,
    STYLE_COLD_GIANT,
    STYLE_ICE_GIANT
} Style;

/* Each colour is taken from somewhere between its two ends. */
typedef struct {
    Surface surface;
    uint32_t colour[2], second_colour[2], air_colour[2];
} Palette;

static const Palette PALETTES[] = {
    [STYLE_ROCK] = {SURFACE_CRATERED,
                    {0x8c8c90, 0xa8917a},
                    {0x4c4c52, 0x5e4c40},
                    {0xc8b8a8, 0xb0b8c8}},
    [STYLE_LAVA] = {SURFACE_VOLCANIC,
                    {0x4a3c38, 0x8a6a48},
                    {0xe85a20, 0xf09a30},
                    {0xe09060, 0xd0a070}},
    [STYLE_DESERT] = {SURFACE_DESERT,
                      {0xb8643c, 0xd4b47c},
                      {0x603c2c, 0x86683f},
                      {0xe0a880, 0xd8c8a8}},
    [STYLE_ICE] = {SURFACE_ICE, {0xd4e2ec, 0xe6dccc}, {0x7894ac, 0xa07858}, {0x98c0f0, 0xc0d0e8}},
    [STYLE_HAZE] = {SURFACE_CLOUDED,
                    {0xeadfc0, 0xd8a458},
                    {0xc4ac7c, 0xa87434},
                    {0xf4e4b8, 0xe8b468}},
    [STYLE_LIVING] = {SURFACE_OCEAN,
                      {0x143c78, 0x145468},
                      {0x487838, 0x74743c},
                      {0x60a0ff, 0x70c0f0}},
    [STYLE_BARREN_SEA] = {SURFACE_OCEAN,
                          {0x1c4468, 0x246460},
                          {0x987854, 0x846058},
                          {0x88b0e8, 0xb0c8d0}},
    [STYLE_HOT_GIANT] = {SURFACE_BANDED,
                         {0x88a8d4, 0xe0e0dc},
                         {0x3c5488, 0x98a4b4},
                         {0x88b0f0, 0xc8d8f0}},
    [STYLE_COLD_GIANT] = {SURFACE_BANDED,
                          {0xe8dcc0, 0xdcbc94},
                          {0xb89c68, 0x985838},
                          {0xe8dcc0, 0xe0c8a8}},
    [STYLE_ICE_GIANT] = {
        SURFACE_ICE_GIANT, {0xacdcdc, 0x5884dc}, {0x84bcc4, 0x3858b0}, {0xb0e8f0, 0x78a8ff}}};

static Style choose_style(const Body *body)
{
    if (body->kind == BODY_GIANT) {
        if (body->mass_kg < 40 * EARTH_MASS_KG)
            return STYLE_ICE_GIANT;
        return body->temperature_k > 180 ? STYLE_HOT_GIANT : STYLE_COLD_GIANT;
    }
    if (body->kind == BODY_ASTEROID || body->kind == BODY_COMET)
        return STYLE_ROCK;
    if (body_is_temperate(body))
        return body->oxygen_share > 0.05 ? STYLE_LIVING : STYLE_BARREN_SEA;
    if (body->pressure_bar > 3)
        return STYLE_HAZE;
    if (body->temperature_k > 750)
        return STYLE_LAVA;
    if (body->temperature_k < 130)
        return STYLE_ICE;
    return body->pressure_bar > 0.001 ? STYLE_DESERT : STYLE_ROCK;
}

static void mix(const uint32_t ends[2], double share, double colour[3])
{
    for (int i = 0; i < 3; i++) {
        int shift = 16 - 8 * i;
        colour[i] =
            ((ends[0] >> shift & 255) * (1 - share) + (ends[1] >> shift & 255) * share) / 255;
    }
}

BodyLook look_invent(const Body *body, OrrRandom *random)
{
    BodyLook look = {.surface = SURFACE_STAR};
    if (body->kind == BODY_STAR) {
        look_star_colour(body->temperature_k, look.colour);
        look_star_colour(body->temperature_k * 0.7, look.second_colour);
        return look;
    }
    const Palette *palette = &PALETTES[choose_style(body)];
    double share = orr_random_between(random, 0, 1);
    look.surface = palette->surface;
    mix(palette->colour, share, look.colour);
    mix(palette->second_colour, share, look.second_colour);
    if (body->pressure_bar > 0.001 || body->kind == BODY_GIANT)
        mix(palette->air_colour, share, look.air_colour);
    if (body->kind != BODY_GIANT || !body->generated)
        return look;

    look.flattening = orr_random_between(random, 0.01, 0.09);
    look.has_storm = random_chance(random, 0.4);
    if (body->temperature_k < 150 && random_chance(random, 0.4)) {
        look.ring_inner_km = body->radius_km * orr_random_between(random, 1.25, 1.6);
        look.ring_outer_km = body->radius_km * orr_random_between(random, 1.9, 2.5);
        look.ring_opacity = orr_random_between(random, 0.3, 0.9);
    }
    return look;
}
