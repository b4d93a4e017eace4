/* Lays the stars out on the chart: where they really are, seen at a slant from above the plane of
 * the Milky Way with its centre to the right, then nudged until each has room. Any thread. */
#include "game/client/screens/galaxy/galaxy.h"

enum { ROUNDS = 40 };
/* The room round a star is wider than it is tall, as its name is. */
#define ROOM_WIDTH_LY 3.3f
#define ROOM_HEIGHT_LY 1.9f
#define HEIGHT_SCALE 0.3f

static Pin true_pin(OrrVec3 ecliptic_pc)
{
    static const double to_galactic[3][3] = {{-0.054876, -0.993821, -0.096477},
                                             {0.494109, -0.110991, 0.862286},
                                             {-0.867666, -0.000352, 0.497147}};
    float ly[3];
    for (int axis = 0; axis < 3; axis++) {
        const double *row = to_galactic[axis];
        ly[axis] = (float)(LY_PER_PC * (row[0] * ecliptic_pc.x + row[1] * ecliptic_pc.y +
                                        row[2] * ecliptic_pc.z));
    }
    float height = ly[2] * HEIGHT_SCALE;
    return (Pin){{ly[0], -ly[1] * GALAXY_SLANT - height}, height};
}

/* Sol stays where it is, at the centre of the rings. */
static void part(Pin *pins, uint32_t first, uint32_t second, float room)
{
    OrrVec2 *a = &pins[first].at, *b = &pins[second].at;
    float x = (b->x - a->x) / (ROOM_WIDTH_LY * room), y = (b->y - a->y) / (ROOM_HEIGHT_LY * room);
    if (x * x + y * y >= 1)
        return;
    if (x == 0 && y == 0)
        y = 0.01f;
    float push = (1 / hypotf(x, y) - 1) * room / 2;
    OrrVec2 by = {x * push * ROOM_WIDTH_LY, y * push * ROOM_HEIGHT_LY};
    *b = (OrrVec2){b->x + by.x, b->y + by.y};
    if (first != 0)
        *a = (OrrVec2){a->x - by.x, a->y - by.y};
}

void galaxy_pin_stars(const Atlas *atlas, Pin *pins)
{
    uint32_t count = atlas->system_count;
    /* A ball of many stars is deep, and so crowded when flattened: each gets less room. */
    float crowding = fmaxf(1, powf((float)count / 30, 1 / 6.0f));
    for (uint32_t i = 0; i < count; i++)
        pins[i] = true_pin(atlas->systems[i].position_pc);
    for (int round = 0; round < ROUNDS; round++)
        for (uint32_t first = 0; first < count; first++)
            for (uint32_t second = first + 1; second < count; second++)
                part(pins, first, second, 1 / crowding);
}
