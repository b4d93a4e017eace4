/* How a body looks where nobody has seen it or said. Private to game/content. Any thread. */
#pragma once

#include "game/content/atlas.h"

#include <orrery/random.h>

/* The sRGB colour of a star. */
void look_star_colour(double temperature_k, double colour[3]);

/* A look that suits the body's kind, size, temperature and air. */
BodyLook look_invent(const Body *body, OrrRandom *random);
