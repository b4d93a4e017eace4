/* Reads an icon's text and draws its shapes. Main thread only. */
#include <orrery/icons.h>
#include <orrery/maths.h>

enum { NUMBER_LIMIT = 48, GRID = 16 };

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Not strtof, which follows the locale and is slow for something done in every frame. */
static const char *read_numbers(const char *at, float numbers[NUMBER_LIMIT], uint32_t *count)
{
    for (*count = 0;; (*count)++) {
        while (*at == ' ')
            at++;
        if (*count == NUMBER_LIMIT || !(is_digit(*at) || *at == '.' || *at == '-'))
            return at;
        float sign = *at == '-' ? -1 : 1, value = 0, place = 1;
        at += *at == '-';
        while (is_digit(*at))
            value = value * 10 + (float)(*at++ - '0');
        at += *at == '.';
        while (is_digit(*at)) {
            place /= 10;
            value += place * (float)(*at++ - '0');
        }
        numbers[*count] = sign * value;
    }
}

void orr_draw_icon(OrrGfx *gfx, OrrVec2 centre, float size, OrrIcon icon, OrrColour colour)
{
    float unit = size / GRID, width = fmaxf(1.1f, fminf(1.4f * unit, 1 + size / 32));
    float degree = (float)ORR_DEGREE;
    while (icon && *icon) {
        char shape = *icon;
        float numbers[NUMBER_LIMIT];
        OrrVec2 points[NUMBER_LIMIT / 2];
        uint32_t count;
        icon = read_numbers(icon + 1, numbers, &count);
        for (uint32_t i = 0; i < count / 2; i++)
            points[i] = (OrrVec2){centre.x + (numbers[2 * i] - GRID / 2.0f) * unit,
                                  centre.y + (numbers[2 * i + 1] - GRID / 2.0f) * unit};
        if ((shape == 'L' || shape == 'P') && count >= 4)
            orr_draw_polyline(gfx, &(OrrPolyline){.points = points,
                                                  .count = count / 2,
                                                  .width = width,
                                                  .colour = colour,
                                                  .closed = shape == 'P'});
        else if (shape == 'F' && count >= 6)
            orr_draw_polygon(gfx, points, count / 2, colour);
        else if (shape == 'O' && count == 3)
            orr_draw_circle_outline(gfx, points[0], numbers[2] * unit, width, colour);
        else if (shape == 'D' && count == 3)
            orr_draw_circle(gfx, points[0], numbers[2] * unit, colour);
        else if (shape == 'A' && count == 5)
            orr_draw_arc(gfx, points[0], numbers[2] * unit, numbers[3] * degree,
                         numbers[4] * degree, width, colour);
        else
            return;
    }
}
