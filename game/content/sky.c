/* The sky is thousands of rows that nobody patches one by one, so it is lines of whole numbers and
 * not JSON: right ascension, declination, magnitude and B-V, each in hundredths. */
#include "game/content/sky.h"

#include "game/content/astronomy.h"
#include "game/content/looks.h"

#include <orrery/mods.h>

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

#define SKY_PATH "sky/stars.txt"

enum { LINE_LIMIT = 1000000 };

static bool parse_star(const char *line, SkyStar *star)
{
    static const long RANGES[4][2] = {{0, 36000}, {-9000, 9000}, {-3000, 3000}, {-60, 1000}};
    double values[4];
    for (int i = 0; i < 4; i++) {
        char *end;
        long value = strtol(line, &end, 10);
        if (end == line || value < RANGES[i][0] || value > RANGES[i][1])
            return false;
        values[i] = (double)value / 100;
        line = end;
    }
    /* Ballesteros's formula (2012) for the temperature of a colour index. */
    double index = 0.92 * values[3], colour[3];
    look_star_colour(4600 * (1 / (index + 1.7) + 1 / (index + 0.62)), colour);
    OrrVec3 direction = sky_direction(values[0], values[1]);
    *star = (SkyStar){{(float)direction.x, (float)direction.y, (float)direction.z},
                      (float)values[2],
                      {(float)colour[0], (float)colour[1], (float)colour[2]}};
    return line[strspn(line, " \t\r")] == '\0';
}

static const SkyStar *parse_sky(const char *path, char *text, OrrArena *arena, uint32_t *count,
                                OrrError *error)
{
    size_t line_count = 1;
    for (const char *end = strchr(text, '\n'); end; end = strchr(end + 1, '\n'))
        line_count++;
    if (line_count > LINE_LIMIT) {
        orr_fail(error, "%s: more than %d lines", path, LINE_LIMIT);
        return NULL;
    }
    SkyStar *stars = orr_arena_alloc(arena, line_count, sizeof *stars);
    *count = 0;
    size_t mark_size;
    orr_text_encoding(text, strnlen(text, 3), &mark_size);
    char *line = text + mark_size;
    for (size_t number = 1; number <= line_count; number++) {
        size_t length = strcspn(line, "\n");
        line[length] = '\0';
        char first = line[strspn(line, " \t\r")];
        if (first != '\0' && first != '#' && !parse_star(line, &stars[(*count)++])) {
            orr_fail(error,
                     "%s:%zu:1: a star is four whole numbers: right ascension, "
                     "declination, magnitude and B-V, each in hundredths",
                     path, number);
            return NULL;
        }
        line += length + 1;
    }
    return stars;
}

const SkyStar *sky_read(const OrrMods *mods, OrrArena *arena, uint32_t *count, OrrError *error)
{
    OrrFile file;
    if (!orr_mods_read_file(mods, SKY_PATH, &file, error))
        return NULL;
    const char *path = orr_mods_shown_path(mods, SKY_PATH);
    const SkyStar *stars = NULL;
    if (memchr(file.bytes, '\0', file.size))
        orr_fail(error, "%s: this is not UTF-8. Save the file as UTF-8", path);
    else
        stars = parse_sky(path, (char *)file.bytes, arena, count, error);
    free(file.bytes);
    return stars;
}
