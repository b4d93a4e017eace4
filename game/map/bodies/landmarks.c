/* Sketches of real surfaces, in latitude and east longitude. Any thread. */
#include "game/map/bodies/landmarks.h"

#include <orrery/base.h>
#include <orrery/maths.h>

#include <string.h>

enum { RAY_REACH = 26 }; /* in a crater's radii */

/* In degrees. A round one has only the first of its two ends. */
typedef struct {
    LandmarkKind kind;
    float radius, ends[4];
} Sketch;

static const Sketch MOON[] = {
    {LANDMARK_DARK, 17, {34, -17}},            /* Imbrium */
    {LANDMARK_DARK, 10.5f, {27, 18}},          /* Serenitatis */
    {LANDMARK_DARK, 10, {9, 27, 7, 35}},       /* Tranquillitatis */
    {LANDMARK_DARK, 7.5f, {17, 57, 17, 61}},   /* Crisium */
    {LANDMARK_DARK, 7, {-1, 50, -12, 52}},     /* Fecunditatis */
    {LANDMARK_DARK, 5, {-15, 35}},             /* Nectaris */
    {LANDMARK_DARK, 2.5f, {-2, 27, -10, 29}},  /* Asperitatis */
    {LANDMARK_DARK, 4, {13, 4}},               /* Vaporum */
    {LANDMARK_DARK, 3.5f, {12, -9, 2, 0}},     /* Aestuum and Medii */
    {LANDMARK_DARK, 3.2f, {57, -15, 56, 28}},  /* Frigoris */
    {LANDMARK_DARK, 3.5f, {50, -55, 58, -22}}, /* Roris */
    {LANDMARK_DARK, 13, {37, -58, 12, -55}},   /* Procellarum */
    {LANDMARK_DARK, 10, {8, -46, -3, -38}},    /* its south */
    {LANDMARK_DARK, 7, {6, -30, -10, -22}},    /* Insularum and Cognitum */
    {LANDMARK_DARK, 8.5f, {-21, -16}},         /* Nubium */
    {LANDMARK_DARK, 6, {-24, -39}},            /* Humorum */
    {LANDMARK_DARK, 4.5f, {-1, 87, 13, 86}},   /* Smythii and Marginis */
    {LANDMARK_DARK, 4, {-39, 93, -48, 88}},    /* Australe */
    {LANDMARK_DARK, 4, {-19, -93}},            /* Orientale */
    {LANDMARK_DARK, 4, {27, 148}},             /* Moscoviense */
    {LANDMARK_DARK, 2.3f, {-20, 129}},         /* Tsiolkovskiy */
    {LANDMARK_DARK, 3.5f, {-34, 164}},         /* Ingenii */
    {LANDMARK_DARK, 3, {-36, -152}},           /* Apollo */
    {LANDMARK_BASIN, 15, {-19, -93}},          /* Orientale's rim */
    {LANDMARK_BASIN, 3.8f, {-58, -14}},        /* Clavius */
    {LANDMARK_RAYED, 1.9f, {-43, -11}},        /* Tycho */
    {LANDMARK_RAYED, 1.5f, {10, -20}},         /* Copernicus */
    {LANDMARK_RAYED, 0.7f, {8, -38}},          /* Kepler */
    {LANDMARK_RAYED, 0.7f, {24, -47}},         /* Aristarchus */
    {LANDMARK_RAYED, 1.2f, {-32, 54}},         /* Stevinus */
    {LANDMARK_RAYED, 1.3f, {22, -163}},        /* Jackson */
    {LANDMARK_RAYED, 0.9f, {36, 103}},         /* Giordano Bruno */
};

static const Sketch MARS[] = {
    {LANDMARK_DARK, 8, {14, 70, -4, 70}},           /* Syrtis Major */
    {LANDMARK_DARK, 10, {-12, 60, -18, 105}},       /* Tyrrhenum */
    {LANDMARK_DARK, 9, {-17, 130, -32, 170}},       /* Cimmerium */
    {LANDMARK_DARK, 7, {-30, -175, -35, -135}},     /* Sirenum */
    {LANDMARK_DARK, 4.5f, {-11, 45, -7, 8}},        /* Sabaeus */
    {LANDMARK_DARK, 6, {-3, 0}},                    /* Meridiani */
    {LANDMARK_DARK, 12, {-22, -15, -23, -50}},      /* Erythraeum */
    {LANDMARK_DARK, 5, {0, -20, -12, -25}},         /* Margaritifer */
    {LANDMARK_DARK, 5, {-26, -80, -27, -92}},       /* Solis Lacus */
    {LANDMARK_DARK, 12, {54, -25, 42, -33}},        /* Acidalium */
    {LANDMARK_DARK, 6, {46, 80, 52, 125}},          /* Utopia */
    {LANDMARK_DARK, 7, {-28, 38, -42, 0}},          /* Noachis */
    {LANDMARK_DARK, 1.6f, {-7, -93, -14, -52}},     /* the floor of Valles Marineris */
    {LANDMARK_BRIGHT, 14, {-42, 70}},               /* Hellas */
    {LANDMARK_BRIGHT, 6, {-50, -44}},               /* Argyre */
    {LANDMARK_BRIGHT, 16, {20, 10, 20, 35}},        /* Arabia */
    {LANDMARK_BRIGHT, 20, {10, -150, 8, -105}},     /* Amazonis and Tharsis */
    {LANDMARK_BRIGHT, 9, {25, 147}},                /* Elysium */
    {LANDMARK_BASIN, 18, {-42, 70}},                /* Hellas */
    {LANDMARK_BASIN, 8, {-50, -44}},                /* Argyre */
    {LANDMARK_CANYON, 1.8f, {-7, -97, -11, -70}},   /* Valles Marineris */
    {LANDMARK_CANYON, 1.5f, {-11, -70, -14, -46}},  /* Coprates */
    {LANDMARK_VOLCANO, 5.5f, {18.6f, -134}},        /* Olympus */
    {LANDMARK_VOLCANO, 3.5f, {12, -104}},           /* Ascraeus */
    {LANDMARK_VOLCANO, 3.2f, {1, -113}},            /* Pavonis */
    {LANDMARK_VOLCANO, 3.6f, {-8, -120}},           /* Arsia */
    {LANDMARK_VOLCANO, 3, {25, 147}},               /* Elysium */
    {LANDMARK_LOWLAND, 36, {88, -60}},              /* Vastitas Borealis */
    {LANDMARK_LOWLAND, 17, {55, -25, 26, -39}},     /* Acidalia and Chryse */
    {LANDMARK_LOWLAND, 24, {50, 105, 33, 113}},     /* Utopia */
    {LANDMARK_LOWLAND, 9, {13, 88}},                /* Isidis */
    {LANDMARK_LOWLAND, 21, {50, -172, 20, -166}},   /* Arcadia and Amazonis */
    {LANDMARK_LOWLAND, 8, {8, 130, 4, 175}},        /* Elysium Planitia */
    {LANDMARK_LOWLAND, 11, {-42, 70}},              /* Hellas */
    {LANDMARK_LOWLAND, 5, {-50, -44}},              /* Argyre */
    {LANDMARK_LOWLAND, 2.6f, {-14, -47, -4, -36}},  /* Eos Chasma, */
    {LANDMARK_LOWLAND, 3, {-4, -36, 16, -39}},      /* and its channels to Chryse */
    {LANDMARK_LOWLAND, 2, {-7, -93, -11, -70}},     /* Valles Marineris */
    {LANDMARK_LOWLAND, 1.7f, {-11, -70, -14, -47}}, /* Coprates */
    {LANDMARK_LOWLAND, 1.8f, {-10, -73, -3, -73}},  /* Candor and Ophir */
    {LANDMARK_HIGHLAND, 17, {8, -114, -26, -112}},  /* Tharsis */
    {LANDMARK_HIGHLAND, 10, {40, -110}},            /* Alba */
    {LANDMARK_HIGHLAND, 10, {25, 147}},             /* Elysium */
};

static const Sketch PLUTO[] = {
    {LANDMARK_BRIGHT, 17, {28, 174, 8, 178}},    /* Sputnik Planitia */
    {LANDMARK_BRIGHT, 13, {18, -148, -8, -172}}, /* the heart's other lobe */
    {LANDMARK_DARK, 17, {-8, 135, -5, 85}},      /* the dark belt, west of it */
    {LANDMARK_DARK, 13, {-5, 85, -5, 35}},       /* and its tail */
    {LANDMARK_DARK, 10, {-10, -125}},            /* and the spots to the east */
    {LANDMARK_DARK, 10, {-8, -85, -6, -40}},
};

static const Sketch IAPETUS[] = {{LANDMARK_DARK, 48, {0, -120, 0, -60}}}; /* Cassini Regio */
static const Sketch MIMAS[] = {{LANDMARK_BASIN, 20, {-1, -112}}};         /* Herschel */

static Float3 on_sphere(const float place_deg[2])
{
    float north = place_deg[0] * (float)ORR_DEGREE, east = place_deg[1] * (float)ORR_DEGREE;
    return (Float3){cosf(north) * cosf(east), cosf(north) * sinf(east), sinf(north)};
}

static Landmark from_sketch(const Sketch *sketch)
{
    Float3 from = on_sphere(sketch->ends);
    bool is_round = sketch->ends[2] == 0 && sketch->ends[3] == 0;
    Float3 along = float3_sub(is_round ? from : on_sphere(sketch->ends + 2), from);
    return (Landmark){sketch->kind, from, along, sqrtf(float3_dot(along, along)),
                      sketch->radius * (float)ORR_DEGREE};
}

Landmarks landmarks_of(const char *body_id)
{
    static const struct {
        const char *id;
        const Sketch *sketches;
        uint32_t count;
    } bodies[] = {{"moon", MOON, ORR_COUNT(MOON)},
                  {"mars", MARS, ORR_COUNT(MARS)},
                  {"pluto", PLUTO, ORR_COUNT(PLUTO)},
                  {"iapetus", IAPETUS, ORR_COUNT(IAPETUS)},
                  {"mimas", MIMAS, ORR_COUNT(MIMAS)}};
    _Static_assert(ORR_COUNT(MARS) <= LANDMARK_LIMIT, "the longest list fits");
    Landmarks landmarks = {0};
    for (size_t i = 0; i < ORR_COUNT(bodies); i++)
        for (uint32_t at = 0; at < bodies[i].count && strcmp(bodies[i].id, body_id) == 0; at++)
            landmarks.items[landmarks.count++] = from_sketch(&bodies[i].sketches[at]);
    return landmarks;
}

Landmarks landmarks_scattered(uint32_t seed)
{
    Landmarks landmarks = {.count = 5};
    for (uint32_t i = 0; i < landmarks.count; i++)
        landmarks.items[i] = from_sketch(&(Sketch){
            .kind = LANDMARK_RAYED,
            .radius = 0.6f + 1.1f * noise_share(seed, 30 + i),
            .ends = {120 * noise_share(seed, 40 + i) - 60, 360 * noise_share(seed, 50 + i)}});
    return landmarks;
}

/* `out` is in the crater's radii. */
static float crater_height(float out)
{
    float apron = clamped((1.7f - out) / 0.7f, 0, 1);
    return out < 1 ? -0.7f + ramp(0.55f, 1.15f, out) * 1.19f : 0.3f * apron * apron * apron;
}

/* `away` is from the crater, and so the same all along one ray. */
static float rays_at(const Landmark *crater, Float3 away, float out, float ragged)
{
    Float3 bearing = float3_scale(away, 7 / (out * crater->radius + 1e-6f));
    float streak = noise_layers(bearing, (uint32_t)(crater->radius * 1e5f), 2, 0.8f);
    float left = 1 - out / RAY_REACH;
    return 0.85f * ramp(3.6f, 0.6f, out + 0.8f * ragged) +
           0.55f * ramp(-0.1f - 0.5f * left * left, 1.1f, streak + 0.3f * ragged) * left * left *
               ramp(1, 3, out);
}

/* `away` is from its first end. */
static Float3 from_line(const Landmark *mark, Float3 away)
{
    float along = float3_dot(away, mark->along) / (mark->length * mark->length + 1e-9f);
    return float3_sub(away, float3_scale(mark->along, clamped(along, 0, 1)));
}

float landmarks_level(const Landmarks *landmarks, Float3 at, Float3 strayed, float ragged)
{
    float low = 0, high = 0;
    bool is_sketched = false;
    for (const Landmark *mark = landmarks->items; mark < landmarks->items + landmarks->count;
         mark++) {
        if (mark->kind != LANDMARK_LOWLAND && mark->kind != LANDMARK_HIGHLAND)
            continue;
        /* A narrow valley must stay where its canyon is. */
        Float3 stray = float3_scale(float3_sub(at, strayed), ramp(0.02f, 0.09f, mark->radius));
        Float3 away = from_line(mark, float3_sub(float3_sub(at, stray), mark->from));
        float inside = ramp(2, 0, (sqrtf(float3_dot(away, away)) + 0.028f * ragged) / mark->radius);
        float *sum = mark->kind == LANDMARK_LOWLAND ? &low : &high;
        *sum += inside * (1 - *sum);
        is_sketched = true;
    }
    return is_sketched ? 0.45f - 0.95f * low + 0.5f * high * (1 - low) : 0;
}

Terrain landmarks_at(const Landmarks *landmarks, Float3 at, Float3 strayed, float ragged)
{
    Terrain terrain = {0};
    for (const Landmark *mark = landmarks->items; mark < landmarks->items + landmarks->count;
         mark++) {
        bool is_region = mark->kind == LANDMARK_DARK || mark->kind == LANDMARK_BRIGHT;
        Float3 away = float3_sub(is_region ? strayed : at, mark->from);
        float reach =
            mark->radius * (mark->kind == LANDMARK_RAYED ? RAY_REACH : 2.5f) + mark->length;
        if (float3_dot(away, away) > reach * reach)
            continue;
        away = from_line(mark, away);
        float out = sqrtf(float3_dot(away, away)) / mark->radius;
        float inside = ramp(1.7f, 0.3f, out + 0.22f * ragged);
        switch (mark->kind) {
        case LANDMARK_DARK: terrain.dark += inside * (1 - terrain.dark); break;
        case LANDMARK_BRIGHT: terrain.bright += inside * (1 - terrain.bright); break;
        case LANDMARK_CANYON:
            terrain.height -= 0.004f * ramp(1.2f, 0.5f, out + 0.5f * ragged);
            break;
        case LANDMARK_VOLCANO:
            terrain.height +=
                mark->radius * (0.03f * ramp(1.15f, 0.8f, out + 0.15f * ragged) +
                                0.16f * fmaxf(1 - out, 0) - 0.04f * ramp(0.2f, 0.1f, out));
            break;
        case LANDMARK_BASIN:
            terrain.height += 0.07f * mark->radius * crater_height(out + 0.05f * ragged);
            break;
        case LANDMARK_RAYED:
            terrain.height += 0.2f * mark->radius * crater_height(out);
            terrain.rays = fminf(terrain.rays + rays_at(mark, away, out, ragged), 1);
            break;
        case LANDMARK_LOWLAND:
        case LANDMARK_HIGHLAND: break;
        }
    }
    return terrain;
}
