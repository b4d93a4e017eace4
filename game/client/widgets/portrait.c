/* Shapes are given on a grid of 100 by 100, with the face's middle at x = 0. The light is from the
 * left. */
#include "game/client/widgets/portrait.h"

#include <math.h>

enum { OUTLINE_POINTS = 28, FINE_DETAIL_FROM = 56 };

typedef enum {
    HAIR_CROPPED,
    HAIR_PARTED,
    HAIR_BOB,
    HAIR_FULL,
    HAIR_KNOT,
    HAIR_SWEPT,
    HAIR_STYLES
} HairStyle;

typedef struct {
    OrrGfx *gfx;
    OrrRect rect;
    const Person *person;
    OrrRandom random;
    int32_t age;
    float width, jaw; /* half of the head's, and how square it is */
    HairStyle style;
    OrrColour skin, hair, cloth, trim;
} Portrait;

static OrrColour darker(OrrColour colour, float share)
{
    return orr_colour_mix(colour, orr_rgb(0x140c14), share);
}

/* Those who have gone are in black and white. */
static OrrColour ink(const Portrait *portrait, OrrColour colour)
{
    uint8_t grey = (uint8_t)((2 * colour.r + 5 * colour.g + colour.b) / 8);
    return portrait->person->fate == FATE_SERVING ? colour
                                                  : (OrrColour){grey, grey, grey, colour.a};
}

static OrrVec2 at(const Portrait *portrait, float x, float y)
{
    float unit = portrait->rect.width / 100;
    return (OrrVec2){portrait->rect.x + (50 + x) * unit, portrait->rect.y + y * unit};
}

static float vary(Portrait *portrait, float least, float most)
{
    return (float)orr_random_between(&portrait->random, least, most);
}

static void polygon(const Portrait *portrait, OrrColour colour, const OrrVec2 *points,
                    uint32_t count)
{
    OrrVec2 placed[OUTLINE_POINTS];
    for (uint32_t i = 0; i < count; i++)
        placed[i] = at(portrait, points[i].x, points[i].y);
    orr_draw_polygon(portrait->gfx, placed, count, ink(portrait, colour));
}

#define SHAPE(portrait, colour, ...)                          \
    polygon(portrait, colour, (const OrrVec2[]){__VA_ARGS__}, \
            sizeof((const OrrVec2[]){__VA_ARGS__}) / sizeof(OrrVec2))

static void stroke(const Portrait *portrait, OrrColour colour, float width, OrrVec2 from,
                   OrrVec2 to)
{
    orr_draw_line(portrait->gfx, at(portrait, from.x, from.y), at(portrait, to.x, to.y),
                  width * portrait->rect.width / 100, ink(portrait, colour));
}

/* The part of an ellipse between two angles, in turns clockwise from the right, closed by a chord.
 * `squareness` pushes its lower half out towards the corners. */
static void sector(const Portrait *portrait, OrrColour colour, OrrRect box, OrrVec2 turns,
                   float squareness)
{
    OrrVec2 points[OUTLINE_POINTS];
    float steps = turns.y - turns.x < 1 ? OUTLINE_POINTS - 1 : OUTLINE_POINTS;
    for (int i = 0; i < OUTLINE_POINTS; i++) {
        float angle = 6.2831853f * (turns.x + (turns.y - turns.x) * (float)i / steps);
        float x = cosf(angle), y = sinf(angle);
        x = y > 0 ? copysignf(powf(fabsf(x), 1 - squareness), x) : x;
        points[i] = (OrrVec2){box.x + x * box.width, box.y + y * box.height};
    }
    polygon(portrait, colour, points, OUTLINE_POINTS);
}

/* By its middle and its two radii. */
static void oval(const Portrait *portrait, OrrColour colour, OrrRect box)
{
    sector(portrait, colour, box, (OrrVec2){0, 1}, 0);
}

static void draw_hair_behind(const Portrait *portrait)
{
    OrrColour shade = darker(portrait->hair, 0.2f);
    float width = portrait->width;
    if (portrait->style == HAIR_BOB)
        sector(portrait, shade, (OrrRect){0, 42, width + 5.5f, 27}, (OrrVec2){0.37f, 1.13f}, 0.5f);
    else if (portrait->style == HAIR_FULL)
        oval(portrait, shade, (OrrRect){0, 34, width + 8, 22});
    else if (portrait->style == HAIR_KNOT)
        oval(portrait, shade, (OrrRect){0, 15, 8.5f, 7});
}

static void draw_medals(const Portrait *portrait)
{
    static const uint32_t ribbons[] = {0xd9584a, 0xe8c15a, 0x58a8e0, 0x6cc487};
    for (int32_t i = 0; i < portrait->person->renown / 2 && i < (int32_t)ORR_COUNT(ribbons); i++)
        stroke(portrait, orr_rgb(ribbons[i]), 3.2f, (OrrVec2){17 + 4.2f * (float)i, 91},
               (OrrVec2){17 + 4.2f * (float)i, 95});
}

static void draw_clothes(const Portrait *portrait)
{
    OrrColour cloth = portrait->cloth, trim = portrait->trim, shade = darker(cloth, 0.22f);
    SHAPE(portrait, cloth, {-43, 101}, {-38, 84}, {-32, 78}, {-11, 71}, {11, 71}, {32, 78},
          {38, 84}, {43, 101});
    SHAPE(portrait, shade, {24, 76}, {32, 78}, {38, 84}, {43, 101}, {32, 101});
    SHAPE(portrait, darker(portrait->skin, 0.25f), {-8, 56}, {8, 56}, {9, 74}, {0, 80}, {-9, 74});
    for (int half = 0; half < 2; half++) {
        float side = half ? 1 : -1;
        if (portrait->person->calling == CALLING_COMMANDER) {
            SHAPE(portrait, shade, {0, 74}, {side * 10.5f, 68.5f}, {side * 12, 76}, {0, 82});
            stroke(portrait, trim, 3.4f, (OrrVec2){side * 19, 75.5f}, (OrrVec2){side * 33, 80.5f});
            oval(portrait, trim, (OrrRect){side * 6.5f, 75, 1.5f, 1.5f});
        } else {
            SHAPE(portrait, trim, {side * 9, 70}, {side * 12, 72}, {side * 5, 101}, {0, 101},
                  {0, 79});
            SHAPE(portrait, shade, {side * 12, 71}, {side * 20, 83}, {side * 6, 101},
                  {side * 4, 101});
        }
    }
    draw_medals(portrait);
}

static void draw_head(const Portrait *portrait)
{
    OrrColour shade = darker(portrait->skin, 0.14f);
    float width = portrait->width;
    if (portrait->style != HAIR_BOB) {
        oval(portrait, shade, (OrrRect){-width, 46, 3, 5});
        oval(portrait, shade, (OrrRect){width, 46, 3, 5});
    }
    sector(portrait, shade, (OrrRect){0, 43, width, 24}, (OrrVec2){0, 1}, portrait->jaw);
    sector(portrait, portrait->skin, (OrrRect){-1.8f, 42.5f, width - 1.8f, 23.5f}, (OrrVec2){0, 1},
           portrait->jaw);
}

static void draw_face(Portrait *portrait)
{
    OrrColour dark = orr_rgb(0x1c1418), crease = darker(portrait->skin, 0.26f);
    OrrColour lips = orr_colour_mix(darker(portrait->skin, 0.4f), orr_rgb(0x8c3038), 0.3f);
    float apart = vary(portrait, 6.8f, 8.2f), frown = vary(portrait, -1.2f, 1.2f);
    float nose = vary(portrait, 2.2f, 3.6f), mouth = vary(portrait, 4, 6),
          smile = vary(portrait, 0, 1.6f);
    bool has_glasses =
        vary(portrait, 0, 1) < (portrait->person->calling == CALLING_SCIENTIST ? 0.5 : 0.15);
    bool is_large = portrait->rect.width >= FINE_DETAIL_FROM;
    for (int half = 0; half < 2; half++) {
        float side = half ? 1 : -1;
        if (is_large)
            oval(portrait, orr_colour_mix(portrait->skin, orr_rgb(0xffffff), 0.7f),
                 (OrrRect){side * apart, 44.5f, 3.1f, 1.7f});
        oval(portrait, dark, (OrrRect){side * apart, 44.4f, 1.75f, 1.85f});
        stroke(portrait, darker(portrait->hair, 0.35f), 1.6f,
               (OrrVec2){side * (apart - 3.2f), 39.5f + frown / 2},
               (OrrVec2){side * (apart + 3.6f), 39.5f - frown / 2});
        stroke(portrait, lips, 1.6f, (OrrVec2){0, 58.5f}, (OrrVec2){side * mouth, 58.5f - smile});
        if (is_large && portrait->age >= 52)
            stroke(portrait, crease, 0.7f, (OrrVec2){side * (nose + 2), 53},
                   (OrrVec2){side * (mouth + 2.5f), 58});
        if (is_large && portrait->age >= 62)
            stroke(portrait, crease, 0.6f, (OrrVec2){side * (apart - 2), 47.8f},
                   (OrrVec2){side * (apart + 3), 48.2f});
        if (has_glasses)
            orr_draw_circle_outline(portrait->gfx, at(portrait, side * apart, 44.6f),
                                    portrait->rect.width * 0.054f, portrait->rect.width * 0.011f,
                                    dark);
    }
    if (has_glasses)
        stroke(portrait, dark, 1, (OrrVec2){5.4f - apart, 44}, (OrrVec2){apart - 5.4f, 44});
    SHAPE(portrait, crease, {0.6f, 45}, {nose, 52.8f}, {-nose / 3, 53.6f});
}

static void draw_hair(Portrait *portrait)
{
    OrrColour hair = portrait->hair;
    float width = portrait->width + 1.2f, side = vary(portrait, 0, 1) < 0.5f ? -1 : 1;
    float top = portrait->style == HAIR_CROPPED ? 23.5f : 26;
    sector(portrait, hair, (OrrRect){0, 41, width, top}, (OrrVec2){0.58f, 0.92f}, 0);
    for (int half = 0; half < 2; half++) {
        float each = half ? 1 : -1;
        SHAPE(portrait, hair, {each * width * 0.55f, 26}, {each * width * 0.86f, 27.5f},
              {each * width, 36}, {each * (width - 0.8f), 44}, {each * (width - 3.5f), 37});
    }
    if (portrait->style == HAIR_PARTED || portrait->style == HAIR_BOB)
        SHAPE(portrait, hair, {side * 9, 22}, {side * 7, 30}, {side * -5, 35}, {side * -width, 38},
              {side * -width * 0.85f, 27});
    else if (portrait->style == HAIR_SWEPT)
        oval(portrait, hair, (OrrRect){side * 3, 21, width - 3, 8});
}

static void draw_cap(const Portrait *portrait)
{
    float width = portrait->width;
    SHAPE(portrait, portrait->cloth, {-width - 7, 20}, {-9, 12}, {9, 12}, {width + 7, 20},
          {width, 29}, {-width, 29});
    SHAPE(portrait, darker(portrait->cloth, 0.45f), {-width - 1, 26}, {width + 1, 26},
          {width + 1, 32}, {-width - 1, 32});
    sector(portrait, orr_rgb(0x14161c), (OrrRect){0, 31.5f, width + 1.5f, 5}, (OrrVec2){0, 0.5f},
           0.2f);
    SHAPE(portrait, portrait->trim, {0, 16}, {3.6f, 21}, {0, 26}, {-3.6f, 21});
}

static Portrait pose(Screen *screen, OrrRect rect, const Person *person)
{
    static const uint32_t hairs[] = {0x1d1719, 0x2b1f1c, 0x47301f, 0x7a4526, 0xb8924f};
    static const uint32_t cloths[CALLING_COUNT][3] = {{0x6e3c48, 0x3f5c55, 0x6b5a40},
                                                      {0x2f4468, 0x2f4468, 0x39424f},
                                                      {0xd5dbe0, 0xc4d2d6, 0xdad6cc}};
    static const uint32_t trims[CALLING_COUNT] = {0xe6dfd0, 0xe0b95c, 0x2f7078};
    Portrait portrait = {screen->gfx, rect, person, orr_random_stream(person->looks, 0),
                         .age = person_age(person, screen->snapshot->date)};
    float tone = (float)person->complexion;
    portrait.skin = tone < 0.5f
                        ? orr_colour_mix(orr_rgb(0xf3d2bb), orr_rgb(0xc48d62), 2 * tone)
                        : orr_colour_mix(orr_rgb(0xc48d62), orr_rgb(0x5e3a28), 2 * tone - 1);
    portrait.width = vary(&portrait, 16.5f, 19);
    portrait.jaw = vary(&portrait, 0, 0.3f);
    portrait.style = (HairStyle)orr_random_below(&portrait.random, HAIR_STYLES);
    uint32_t shades = tone < 0.16f ? ORR_COUNT(hairs) : 2;
    OrrColour young = orr_rgb(hairs[orr_random_below(&portrait.random, shades)]);
    float grey = ((float)portrait.age - vary(&portrait, 44, 58)) / 18;
    portrait.hair = orr_colour_mix(young, orr_rgb(0xcfd0d4), fminf(1, fmaxf(0, grey)));
    portrait.cloth = orr_rgb(cloths[person->calling][orr_random_below(&portrait.random, 3)]);
    portrait.trim = orr_rgb(trims[person->calling]);
    return portrait;
}

void portrait_draw(Screen *screen, OrrRect rect, const Person *person)
{
    static const uint32_t grounds[CALLING_COUNT] = {0x8a7454, 0x5f7fa6, 0x4f8a8a};
    Portrait portrait = pose(screen, rect, person);
    OrrColour light = ink(&portrait, orr_rgb(grounds[person->calling]));
    orr_gfx_push_clip(screen->gfx, rect);
    orr_draw_gradient(
        screen->gfx, rect,
        (const OrrColour[]){light, darker(light, 0.35f), darker(light, 0.7f), darker(light, 0.4f)});
    bool wears_cap = person->calling == CALLING_COMMANDER && portrait.style != HAIR_KNOT &&
                     portrait.style != HAIR_FULL && portrait.style != HAIR_SWEPT;
    draw_hair_behind(&portrait);
    draw_clothes(&portrait);
    draw_head(&portrait);
    draw_face(&portrait);
    draw_hair(&portrait);
    if (wears_cap)
        draw_cap(&portrait);
    orr_gfx_pop_clip(screen->gfx);
    orr_draw_rect_outline(screen->gfx, rect, 0, 1, orr_ui_theme(screen->ui)->line);
}
