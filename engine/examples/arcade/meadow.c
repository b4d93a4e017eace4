/* The rules. They know nothing of windows or sound, so a test can play them. */
#include "meadow.h"

static float roll(Meadow *meadow, float low, float high)
{
    return (float)orr_random_between(&meadow->random, low, high);
}

static float distance(OrrVec2 a, OrrVec2 b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

static OrrVec2 toward(OrrVec2 from, OrrVec2 to, float most)
{
    float share = most > 0 ? most / fmaxf(distance(from, to), most) : 0;
    return (OrrVec2){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void drift(Flier *flier)
{
    flier->at.x += flier->velocity.x * STEP_S;
    flier->at.y += flier->velocity.y * STEP_S;
    flier->shy_s = fmaxf(flier->shy_s - STEP_S, 0);
}

static OrrVec2 inside(const Meadow *meadow, OrrVec2 at)
{
    return (OrrVec2){fminf(fmaxf(at.x, 16), meadow->width - 16), fminf(fmaxf(at.y, 56), 500)};
}

static Flier hatch(Meadow *meadow)
{
    float x = roll(meadow, 30, meadow->width - 30);
    return (Flier){.at = {x, roll(meadow, 70, 420)}, .shy_s = 1};
}

Meadow meadow_create(uint64_t seed, float width)
{
    Meadow meadow = {.random = orr_random_stream(seed, 0), .width = width, .home_s = 9};
    meadow.light_s = FULL_LIGHT_S;
    meadow.leader.at = meadow.lantern = (OrrVec2){width / 2, 440};
    for (int i = 0; i < FLY_COUNT; i++)
        meadow.flies[i] = hatch(&meadow);
    return meadow;
}

static uint32_t move_flies(Meadow *meadow)
{
    uint32_t heard = 0;
    for (uint32_t i = 0; i < FLY_COUNT; i++) {
        Flier *fly = &meadow->flies[i];
        if (i < meadow->led) {
            OrrVec2 ahead = i ? fly[-1].at : meadow->leader.at;
            fly->at = toward(fly->at, ahead, fminf(distance(fly->at, ahead) - 20, 900 * STEP_S));
            continue;
        }
        fly->velocity.x = fly->velocity.x * 0.99f + roll(meadow, -7, 7);
        fly->velocity.y = fly->velocity.y * 0.99f + roll(meadow, -7, 7);
        drift(fly);
        fly->at = inside(meadow, fly->at);
        if (fly->shy_s == 0 && distance(fly->at, meadow->leader.at) < 26) {
            Flier caught = *fly;
            *fly = meadow->flies[meadow->led];
            meadow->flies[meadow->led++] = caught;
            heard = HEARD_CATCH;
        }
    }
    return heard;
}

/* Scatters the followers from `first` on. */
static uint32_t cut(Meadow *meadow, uint32_t first)
{
    while (meadow->led > first) {
        Flier *fly = &meadow->flies[--meadow->led];
        fly->velocity.x = roll(meadow, -320, 320);
        fly->velocity.y = roll(meadow, -320, 320);
        fly->shy_s = 1;
    }
    return HEARD_BITE;
}

static uint32_t move_bats(Meadow *meadow)
{
    if ((meadow->next_bat_s -= STEP_S) < 0) { /* they come ever sooner, and faster */
        meadow->next_bat_s = fmaxf(3 - meadow->time_s / 35, 0.7f);
        OrrVec2 from = {roll(meadow, 0, 1) < 0.5f ? -40 : meadow->width + 40, 0};
        from.y = roll(meadow, 40, 380);
        OrrVec2 course = {meadow->leader.at.x - from.x, meadow->leader.at.y - from.y};
        float pace = (190 + meadow->time_s) / hypotf(course.x, course.y);
        meadow->bats[meadow->bat_count++ % BAT_COUNT] =
            (Flier){.at = from, .velocity = {course.x * pace, course.y * pace}};
    }
    uint32_t heard = 0;
    for (uint32_t b = 0; b < BAT_COUNT && b < meadow->bat_count; b++) {
        Flier *bat = &meadow->bats[b];
        drift(bat);
        if (meadow->leader.shy_s == 0 && distance(bat->at, meadow->leader.at) < 22) {
            meadow->leader.shy_s = 1.5f;
            meadow->light_s -= 3;
            heard = cut(meadow, 0);
        }
        for (uint32_t i = 0; i < meadow->led; i++)
            if (distance(bat->at, meadow->flies[i].at) < 16)
                heard = cut(meadow, i);
    }
    return heard;
}

uint32_t meadow_step(Meadow *meadow, OrrVec2 aim)
{
    meadow->time_s += STEP_S;
    meadow->home_s += STEP_S;
    meadow->light_s -= STEP_S * (1 + meadow->time_s / 60);
    meadow->lantern.x = meadow->width / 2;
    drift(&meadow->leader);
    meadow->leader.at = toward(meadow->leader.at, inside(meadow, aim), 340 * STEP_S);
    uint32_t heard = move_flies(meadow);
    heard |= move_bats(meadow);
    if (meadow->led && distance(meadow->leader.at, meadow->lantern) < 44) {
        meadow->score += meadow->gain = meadow->led * meadow->led; /* so a long train is worth it */
        meadow->light_s = fminf(meadow->light_s + 1.5f * (float)meadow->led, FULL_LIGHT_S);
        meadow->home_s = 0;
        while (meadow->led)
            meadow->flies[--meadow->led] = hatch(meadow);
        heard |= HEARD_HOME;
    }
    return meadow->light_s > 0 ? heard : HEARD_END;
}

OrrVec2 meadow_autopilot(const Meadow *meadow)
{
    OrrVec2 at = meadow->leader.at, nearest = {1e6f, 0};
    for (uint32_t i = meadow->led; i < FLY_COUNT; i++)
        if (distance(at, meadow->flies[i].at) < distance(at, nearest))
            nearest = meadow->flies[i].at;
    return meadow->led >= 9 ? meadow->lantern : nearest;
}
