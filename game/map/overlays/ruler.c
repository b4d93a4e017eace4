/* The scale bar, at the bottom right of the viewport. Main thread only. */
#include "game/map/scene.h"

#include <orrery/text.h>

static const float LONGEST = 120, MARGIN = 16, HEIGHT = 22;

OrrRect ruler_rect(const Scene *scene)
{
    OrrRect view = scene->viewport;
    return (OrrRect){view.x + view.width - MARGIN - LONGEST, view.y + view.height - MARGIN - HEIGHT,
                     LONGEST, HEIGHT};
}

/* The largest of 1, 2 or 5 times a power of ten that is no more than `limit`. */
static double round_down(double limit)
{
    double power = pow(10, floor(log10(limit)));
    return power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1);
}

void ruler_draw(Scene *scene)
{
    double longest_au = LONGEST / scene->lens.units_per_au;
    double per_au = longest_au >= 0.1 ? 1 : KM_PER_AU, length = round_down(longest_au * per_au);
    if (length < 0.1)
        return;
    char text[48];
    OrrArena arena = {0};
    orr_text_format(text, sizeof text, "%s %s",
                    language_number(content_rules(scene->def.content)->language, length, 1, &arena),
                    content_string(scene->def.content, per_au == 1 ? "map.au" : "map.km"));
    orr_arena_release(&arena);

    OrrGfx *gfx = scene->def.gfx;
    OrrRect room = ruler_rect(scene);
    OrrColour colour = orr_rgb(0x7d8aa0);
    float width = (float)(length / per_au * scene->lens.units_per_au);
    float right = room.x + room.width, bottom = room.y + room.height;
    orr_draw_text(
        gfx, (OrrVec2){right - 5, room.y + 1},
        (OrrTextStyle){
            .font = scene->def.font, .size = 11, .colour = colour, .align = ORR_ALIGN_RIGHT},
        text);
    orr_draw_rect(gfx, (OrrRect){right - width, bottom - 1, width, 1}, 0, colour);
    orr_draw_rect(gfx, (OrrRect){right - width, bottom - 5, 1, 4}, 0, colour);
    orr_draw_rect(gfx, (OrrRect){right - 1, bottom - 5, 1, 4}, 0, colour);
}
