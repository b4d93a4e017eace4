#include "bodies_catalog.h"

#include <orrery/maths.h>
#include <orrery/random.h>
#include <orrery/text.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* The first of January 2050, and Jupiter's mean longitude then. */
static const double EPOCH_JD = 2469807.5, JUPITER_DEG = 111.8;

typedef struct {
    double mean, spread;
} Bell;

typedef enum { FREE, LEADING, TRAILING, HILDA, COMET } Tie;

typedef struct {
    double share;
    Bell axis_au; /* of a comet, its perihelion */
    Bell e, tilt_deg;
    Tie tie;
} Group;

/* The last takes what is left. */
static const Group groups[] = {
    {0.022, {1.92, 0.04}, {0.075, 0.02}, {21, 2.5}, FREE},
    {0.025, {1.8, 0.45}, {0.44, 0.17}, {12, 10}, FREE},
    {0.005, {3.97, 0.01}, {0.21, 0.05}, {8, 4}, HILDA},
    {0.007, {5.2, 0.03}, {0.07, 0.035}, {13, 8}, LEADING},
    {0.004, {5.2, 0.03}, {0.07, 0.035}, {15, 8}, TRAILING},
    {0.003, {43.5, 2.5}, {0.1, 0.08}, {7, 8}, FREE},
    {0.0005, {90, 25}, {0.58, 0.12}, {20, 10}, FREE},
    {0.0005, {2.7, 1}, {0.55, 0.18}, {12, 10}, COMET},
    {0.0005, {2.5, 1.2}, {0.998, 0.004}, {85, 45}, COMET},
    {0.27, {2.34, 0.09}, {0.15, 0.05}, {5, 3}, FREE},
    {0.34, {2.66, 0.09}, {0.15, 0.07}, {9, 5}, FREE},
    {1, {3.1, 0.1}, {0.13, 0.06}, {11, 6}, FREE},
};

static double draw(OrrRandom *random, Bell bell)
{
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += orr_random_between(random, -1, 1);
    return bell.mean + bell.spread * sum;
}

static bool is_in_a_gap(double axis_au)
{
    static const double resonances_au[] = {2.065, 2.502, 2.825, 2.958, 3.279};
    for (size_t i = 0; i < ORR_COUNT(resonances_au); i++)
        if (fabs(axis_au - resonances_au[i]) < 0.018)
            return true;
    return false;
}

static void write_row(FILE *file, uint32_t number, OrrRandom *random)
{
    const Group *group = groups;
    for (double left = orr_random_between(random, 0, 1); left >= group->share; group++)
        left -= group->share;
    double size, e = fabs(draw(random, group->e)),
                 tilt = fmod(fabs(draw(random, group->tilt_deg)), 180);
    do
        size = draw(random, group->axis_au);
    while (size < 0.55 || is_in_a_gap(size));
    double node = orr_random_between(random, 0, 360), mean = orr_random_between(random, 0, 360);
    double perihelion = orr_random_between(random, 0, 360);
    if (group->tie == LEADING || group->tie == TRAILING)
        perihelion =
            JUPITER_DEG + draw(random, (Bell){group->tie == LEADING ? 62 : -62, 11}) - mean;
    /* Three turns to Jupiter's two, and at perihelion whenever they pass it. */
    if (group->tie == HILDA)
        perihelion = JUPITER_DEG + 120 * (number % 3) - 2 * mean / 3 + draw(random, (Bell){0, 9});
    double argument = fmod(perihelion - node + 1080, 360);
    /* The further out, the larger a body must be to have been found. */
    double magnitude = fmax(17.5 + 2.5 * log10(orr_random_between(random, 1e-6, 1)), 8);
    if (group->tie == COMET)
        fprintf(file, "C/%u A%u,%.6f,%.6f,%.4f,%.4f,%.4f,,%.1f,%.3f,\n", 2000 + number % 50, number,
                e, size, tilt, node, argument, EPOCH_JD, draw(random, (Bell){EPOCH_JD, 6000}));
    else
        fprintf(file, "%u,%.6f,%.6f,%.4f,%.4f,%.4f,%.4f,%.1f,,%.2f\n", number, e, size * (1 - e),
                tilt, node, argument, mean, EPOCH_JD, magnitude - 9 * log10(size / 2.7));
}

static FILE *create(const char *folder, const char *name, OrrError *error)
{
    char path[4096];
    FILE *file = fopen(orr_text_format(path, sizeof path, "%s/%s", folder, name), "w");
    if (!file)
        orr_fail(error, "%s: %s", path, strerror(errno));
    return file;
}

static bool finish(FILE *file, const char *folder, OrrError *error)
{
    bool written = !ferror(file);
    return (fclose(file) == 0 && written) || orr_fail(error, "%s: %s", folder, strerror(errno));
}

bool bodies_write_mod(const char *folder, uint32_t count, OrrError *error)
{
    char catalogs[4096];
    orr_text_format(catalogs, sizeof catalogs, "%s/catalogs", folder);
    if (mkdir(folder, 0700) != 0 || mkdir(catalogs, 0700) != 0)
        return orr_fail(error, "%s: %s", catalogs, strerror(errno));
    FILE *file = create(folder, "mod.json", error);
    if (!file)
        return false;
    fputs("{\"id\": \"million\", \"name\": \"Million\", \"version\": \"1.0.0\"}\n", file);
    if (!finish(file, folder, error) || !(file = create(catalogs, "million.csv", error)))
        return false;
    OrrRandom random = orr_random_stream(1, 0);
    fputs("full_name,e,q,i,om,w,ma,epoch,tp,H\n", file);
    for (uint32_t i = 0; i < count; i++)
        write_row(file, 1000 + i, &random);
    return finish(file, folder, error);
}
