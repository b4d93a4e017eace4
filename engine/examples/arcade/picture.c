/* Draws a meadow. Main thread only. */
#include "meadow.h"

/* Two frames of a bat, two of a firefly and the lantern, each in a square cell. */
enum { CELL = 13, BAT = 0, FLY = 2, LANTERN = 4, CELL_COUNT = 5 };
static const char art[CELL][CELL_COUNT * CELL + 1] = {
    ".........................................................###.....",
    ".........................................................#.#.....",
    "b...........b...........................................#####....",
    "bb.........bb...............ww.....ww.................#########..",
    "bbb..b.b..bbb.....b.b.......www.o.www........o.........#yyyyy#...",
    "bbbb.bbb.bbbb.....bbb........wwoooww......wwoooww......#yyWyy#...",
    ".bbbbrbrbbbb...bbbrbrbbb........o........www.o.www.....#yWWWy#...",
    ".b.bbbbbbb.b..bbbbbbbbbbb......yWy.......w..yWy..w.....#yWWWy#...",
    ".....bbb.....bbbb.bbb.bbbb.....yWy..........yWy........#yyWyy#...",
    ".....b.b.....bbb..b.b..bbb......y............y.........#yyyyy#...",
    ".............bb.........bb............................#########..",
    ".............b...........b..............................#####....",
    ".........................................................###....."};

OrrTexture picture_create_sprites(OrrGfx *gfx)
{
    const OrrColour inks[128] = {
        ['b'] = orr_rgb(0x8A6BC4),   ['r'] = orr_rgb(0xFF5470), ['#'] = orr_rgb(0x6B4A36),
        ['o'] = orr_rgb(0xE8743B),   ['y'] = orr_rgb(0xFFD75E), ['W'] = orr_rgb(0xFFFBE0),
        ['w'] = {210, 235, 255, 190}};
    OrrColour pixels[CELL][CELL_COUNT * CELL];
    for (int y = 0; y < CELL; y++)
        for (int x = 0; x < CELL_COUNT * CELL; x++)
            pixels[y][x] = inks[(uint8_t)art[y][x]];
    return orr_texture_create(
        gfx, &(OrrTextureDef){
                 .width = CELL_COUNT * CELL, .height = CELL, .pixels = pixels, .nearest = true});
}

static void draw_cell(OrrGfx *gfx, OrrTexture sprites, int cell, OrrVec2 at, float size,
                      float alpha)
{
    orr_draw_sprite(gfx, &(OrrSprite){.texture = sprites,
                                      .rect = {at.x - size / 2, at.y - size / 2, size, size},
                                      .source = {(float)cell * CELL, 0, CELL, CELL},
                                      .tint = orr_fade(orr_rgb(0xFFFFFF), alpha)});
}

static void draw_scenery(OrrGfx *gfx, float width, float time_s)
{
    OrrRandom random = orr_random_stream(1, 0); /* the same stars and trees in every frame */
    OrrColour night = orr_rgb(0x070B24), dusk = orr_rgb(0x2B4A70), moon = orr_rgb(0xC9D6F2);
    orr_draw_gradient(gfx, (OrrRect){0, 0, width, HEIGHT}, (OrrColour[]){night, night, dusk, dusk});
    for (float i = 0; i < 90; i++) {
        float x = (float)orr_random_between(&random, 0, width);
        orr_draw_circle(gfx, (OrrVec2){x, i * 4}, 1, orr_fade(moon, 0.4f + sinf(time_s + x) / 4));
    }
    orr_draw_glow(gfx, (OrrVec2){width * 0.87f, 110}, 150, orr_rgb(0x32466E));
    orr_draw_circle(gfx, (OrrVec2){width * 0.87f, 110}, 34, moon);
    /* Two rows of pines, then grass, which is the same shape but thin, and sways. */
    const struct {
        uint32_t colour;
        float gap, half_width, height, ground, sway;
    } rows[] = {{0x1A3252, 19, 22, 95, 460, 0},
                {0x0F2238, 43, 27, 120, 495, 1},
                {0x06131A, 5, 3, 52, 530, 6}};
    for (size_t r = 0; r < ORR_COUNT(rows); r++) {
        OrrColour colour = orr_rgb(rows[r].colour);
        float y = rows[r].ground, half = rows[r].half_width;
        for (float x = 0; x < width + half; x += rows[r].gap) {
            float height = rows[r].height * (float)orr_random_between(&random, 0.45, 1);
            OrrVec2 tip = {x + rows[r].sway * sinf(time_s * 1.5f + x / 60), y - height};
            orr_draw_triangle(gfx, (OrrVec2){x - half, y + 1}, tip, (OrrVec2){x + half, y + 1},
                              colour);
        }
        orr_draw_rect(gfx, (OrrRect){0, y, width, HEIGHT - y}, 0, colour);
    }
}

void picture_draw(OrrGfx *gfx, OrrTexture sprites, const Meadow *meadow)
{
    OrrColour gold = orr_rgb(0xFFC24B), green = orr_rgb(0x9BE564);
    OrrVec2 home = meadow->lantern;
    float light = fmaxf(meadow->light_s / FULL_LIGHT_S, 0), flash = 1 - meadow->home_s;
    int beat = (int)(meadow->time_s * 14);
    draw_scenery(gfx, meadow->width, meadow->time_s);
    orr_draw_line(gfx, home, (OrrVec2){home.x, HEIGHT}, 6, orr_rgb(0x3A2A22));
    orr_draw_glow(gfx, home, 60 + 200 * light, orr_fade(orr_rgb(0xFF9A30), 0.3f + light / 2));
    draw_cell(gfx, sprites, LANTERN, home, 52, 1);
    orr_draw_arc(gfx, home, 44, -1.571f, -1.571f + 6.283f * light, 3,
                 light < 0.3f ? orr_rgb(0xFF5470) : gold);
    for (uint32_t i = 0; i < FLY_COUNT; i++) {
        const Flier *fly = &meadow->flies[i];
        orr_draw_glow(gfx, fly->at, 34,
                      orr_fade(i < meadow->led ? gold : green, 0.7f - fly->shy_s));
        draw_cell(gfx, sprites, FLY + (beat + (int)i) % 2, fly->at, 19.5f, 1 - fly->shy_s);
    }
    orr_draw_glow(gfx, meadow->leader.at, 64, orr_rgb(0x5FB4E0));
    draw_cell(gfx, sprites, FLY + beat % 2, meadow->leader.at, 39,
              meadow->leader.shy_s > 0 && beat % 2 ? 0.2f : 1);
    for (uint32_t i = 0; i < BAT_COUNT && i < meadow->bat_count; i++)
        draw_cell(gfx, sprites, BAT + (beat / 2 + (int)i) % 2, meadow->bats[i].at, 52, 1);
    if (flash > 0) {
        char gain[16];
        orr_draw_circle_outline(gfx, home, 44 + 220 * meadow->home_s, 4 * flash,
                                orr_fade(gold, flash));
        OrrTextStyle style = {
            .size = 32, .colour = orr_fade(gold, 2 * flash), .align = ORR_ALIGN_CENTRE};
        orr_draw_text(gfx, (OrrVec2){home.x, home.y - 130 + 40 * flash}, style,
                      orr_text_format(gain, sizeof gain, "+%u", meadow->gain));
    }
}
