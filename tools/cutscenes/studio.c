#include "studio.h"

/* A player's camera eases toward a goal. A film's has to be put exactly, so this reaches inside. */
#include "game/map/state.h"

#include <stdlib.h>

static const double dissolve_s = 0.7, fade_in_s = 1.0, fade_out_s = 1.3, words_fade_s = 0.55;

struct Studio {
    OrrWindow *window;
    OrrGfx *gfx;
    Content *content;
    Atlas *atlas;
    Map *map;
};

Studio *studio_open(OrrError *error)
{
    Studio *studio = orr_alloc(1, sizeof *studio);
    OrrWindowDef window = {.width = PICTURE_WIDTH, .height = PICTURE_HEIGHT, .hidden = true};
    if (!(studio->window = orr_window_open(&window, error)) ||
        !(studio->gfx = orr_gfx_create(studio->window, error)) ||
        !(studio->content = content_load(&(ContentDef){0}, error))) {
        studio_close(studio);
        return NULL;
    }
    studio->atlas = atlas_create(studio->content, 1, 2);
    studio->map = map_create(&(MapDef){.gfx = studio->gfx, .content = studio->content});
    map_set_atlas(studio->map, studio->atlas);
    map_set_quality(studio->map, MAP_QUALITY_HIGH);
    return studio;
}

void studio_close(Studio *studio)
{
    if (studio->map) {
        map_destroy(studio->map);
        atlas_destroy(studio->atlas);
        content_destroy(studio->content);
    }
    orr_gfx_destroy(studio->gfx);
    orr_window_close(studio->window);
    free(studio);
}

/* From 0 to 1 as `value` does, starting and ending at rest. */
static double eased(double value)
{
    double held = fmin(fmax(value, 0), 1);
    return held * held * (3 - 2 * held);
}

static double between(double from, double to, double share)
{
    return from + (to - from) * share;
}

static Framing framing_at(const Script *script, const CameraMove *move, double time_s)
{
    double from_s = move->from_bar * CUE_BAR_S - dissolve_s / 2;
    double to_s = (move[1].subject ? move[1].from_bar : script->bars) * CUE_BAR_S + dissolve_s / 2;
    double passed = (time_s - from_s) / (to_s - from_s), share = 1 - pow(1 - passed, move->haste);
    const Framing *first = &move->first, *last = &move->last;
    return (Framing){first->view_radii * pow(last->view_radii / first->view_radii, share),
                     between(first->x, last->x, share),
                     between(first->y, last->y, share),
                     between(first->tilt_degrees, last->tilt_degrees, share),
                     between(first->phase_degrees, last->phase_degrees, share),
                     between(first->hours, last->hours, passed),
                     between(first->pallor, last->pallor, share)};
}

OrrGfx *studio_gfx(const Studio *studio)
{
    return studio->gfx;
}

void studio_draw_scene(Studio *studio, const CameraMove *move, Framing framing)
{
    const StarSystem *sol = &studio->atlas->systems[0];
    BodyId body = atlas_find_body(sol, move->subject);
    ORR_ASSERT(body != NO_BODY, "Sol has no body \"%s\"", move->subject);
    double time_s = (double)orr_date_to_time((OrrDate){.year = 2050, .month = 1, .day = 1}) +
                    framing.hours * 3600;
    OrrVec3 position = atlas_position(sol, body, time_s);
    double toward_star_rad = body == 0 ? 0 : atan2(-position.y, -position.x);

    Map *map = studio->map;
    map->focus = place_at(PLACE_BODY, 0, body);
    map->focus_is_new = map->wants_light = map->camera.centring = false;
    map->camera.offset = (OrrVec3){0};
    map->camera.shift = (Spot){framing.x, framing.y};
    map->camera.goal =
        (Pose){.view_au = framing.view_radii * sol->bodies[body].radius_km / KM_PER_AU,
               .tilt_rad = framing.tilt_degrees * ORR_DEGREE,
               .turn_rad = toward_star_rad + (90 + framing.phase_degrees) * ORR_DEGREE};
    map_settle(map);
    map_draw(map, &(MapFrame){.time_s = time_s,
                              .hide_labels = true,
                              .hide_scale = true,
                              .hide_orbits = !move->shows_orbits});
}

/* Over a soft shade, so that no star is taken for a full stop. */
static void draw_words(OrrGfx *gfx, OrrVec2 centre, OrrTextStyle style, const char *text,
                       double opacity)
{
    enum { SHADE_LAYERS = 24 };
    if (opacity <= 0)
        return;
    float width = orr_text_width(gfx, style, text), height = orr_text_height(gfx, style);
    for (int i = 0; i < SHADE_LAYERS; i++) {
        float across = width / 2 + 3.5f * (float)i, down = 0.25f * height + 2 * (float)i;
        orr_draw_rect(gfx, (OrrRect){centre.x - across, centre.y - down, 2 * across, 2 * down},
                      down, orr_fade(orr_rgb(0x020308), (float)(0.05 * opacity)));
    }
    style.align = ORR_ALIGN_CENTRE;
    style.colour = orr_fade(style.colour, (float)opacity);
    orr_draw_text(gfx, (OrrVec2){centre.x, centre.y - height / 2}, style, text);
}

static void draw_title(OrrGfx *gfx, const Script *script, double time_s)
{
    const Caption *title = &script->title;
    double shown_s = time_s - title->from_bar * CUE_BAR_S;
    draw_words(gfx, (OrrVec2){title->x, title->y + 88},
               (OrrTextStyle){.size = 22, .tracking = 1.5f, .colour = orr_rgb(0xc3cddc)},
               script->subtitle, eased((shown_s - 1.4) / 0.9));
    draw_words(gfx, (OrrVec2){title->x, title->y},
               (OrrTextStyle){.size = 80, .tracking = 36, .colour = orr_rgb(0xf1f5fb)}, title->text,
               eased((shown_s + 0.15) / 0.9));
    float reach = (float)(250 * eased(shown_s / 1.8)), y = title->y + 56;
    OrrColour colour = orr_rgb(script->rule_colour), clear = orr_fade(colour, 0);
    if (reach >= 1)
        orr_draw_polyline(gfx, &(OrrPolyline){.points = (OrrVec2[]){{title->x - reach, y},
                                                                    {title->x, y},
                                                                    {title->x + reach, y}},
                                              .colours = (OrrColour[]){clear, colour, clear},
                                              .count = 3,
                                              .width = 2});
}

static void drain_colour(OrrImage picture, float pallor)
{
    const uint8_t *end = picture.pixels + (size_t)4 * PICTURE_WIDTH * PICTURE_HEIGHT;
    for (uint8_t *pixel = picture.pixels; pallor > 0 && pixel < end; pixel += 4) {
        float grey =
            0.2126f * (float)pixel[0] + 0.7152f * (float)pixel[1] + 0.0722f * (float)pixel[2];
        for (int i = 0; i < 3; i++)
            pixel[i] = (uint8_t)((float)pixel[i] + (grey - (float)pixel[i]) * pallor + 0.5f);
    }
}

static OrrImage draw_move(Studio *studio, const Script *script, const CameraMove *move,
                          double time_s)
{
    Framing framing = framing_at(script, move, time_s);
    orr_gfx_begin(studio->gfx, 1, orr_rgb(0x000000));
    studio_draw_scene(studio, move, framing);
    for (const Caption *caption = script->captions; caption->text; caption++)
        draw_words(studio->gfx, (OrrVec2){caption->x, caption->y},
                   (OrrTextStyle){.size = 28, .tracking = 0.6f, .colour = orr_rgb(0xe6ecf5)},
                   caption->text,
                   eased(fmin(time_s - caption->from_bar * CUE_BAR_S,
                              caption->to_bar * CUE_BAR_S - time_s) /
                         words_fade_s));
    draw_title(studio->gfx, script, time_s);
    orr_gfx_end(studio->gfx);
    OrrImage picture = orr_gfx_read_pixels(studio->gfx);
    drain_colour(picture, (float)framing.pallor);
    return picture;
}

/* Toward `other`, or toward black if that is NULL. */
static void blend(OrrImage picture, const uint8_t *other, double share)
{
    int weight = (int)lround(256 * share);
    for (size_t i = 0; weight > 0 && i < (size_t)4 * PICTURE_WIDTH * PICTURE_HEIGHT; i++)
        if (i % 4 != 3)
            picture.pixels[i] = (uint8_t)((picture.pixels[i] * (256 - weight) +
                                           (other ? other[i] : 0) * weight + 128) /
                                          256);
}

OrrImage studio_draw(Studio *studio, const Script *script, double time_s)
{
    const CameraMove *move = script->moves;
    while (move[1].subject && time_s >= move[1].from_bar * CUE_BAR_S + dissolve_s / 2)
        move++;
    OrrImage picture = draw_move(studio, script, move, time_s);
    double dissolved = eased((time_s - move[1].from_bar * CUE_BAR_S) / dissolve_s + 0.5);
    if (move[1].subject && dissolved > 0) {
        OrrImage next = draw_move(studio, script, move + 1, time_s);
        blend(picture, next.pixels, dissolved);
        free(next.pixels);
    }
    double left_s = script->bars * CUE_BAR_S - time_s;
    blend(picture, NULL, 1 - eased(fmin(time_s / fade_in_s, left_s / fade_out_s)));
    return picture;
}
