/* The recipes that paint a body's surface from its look, one point at a time. Any thread. */
#pragma once

#include "game/map/bodies/greening.h"
#include "game/map/bodies/landmarks.h"

typedef struct {
    Surface surface;
    Float3 colour, second_colour;
    uint32_t seed;
    int octaves; /* as many as the texture can hold */
    float temperature_k;
    bool has_storm, has_seas, is_real, is_small;
    Landmarks landmarks;
    Greening greening;
} Recipe;

typedef struct {
    Float3 colour; /* sRGB */
    float height;  /* in radii */
    float shine, cloud, lights;
} Paint;

/* For a texture `width` texels round the equator. */
Recipe paint_recipe(const Body *body, uint32_t seed, int32_t width);

/* For a body whose climate has changed. */
void paint_add_greening(Recipe *recipe, Greening greening);

/* Whether its heights are worth shading by the light of the moment. */
bool paint_has_relief(const Body *body, Greening greening);

/* `at` is a unit vector, with z to the north. */
Paint paint_point(const Recipe *recipe, Float3 at);

/* The weather of a world with seas, from 0 for clear to 1. */
float paint_cloud(const Recipe *recipe, Float3 at);

/* Rings from their inner edge at 0 to their outer at 1. Gives the density. */
float paint_ring(float share, bool dense, Float3 *colour);
