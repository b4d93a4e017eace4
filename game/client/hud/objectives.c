/* The card of the scripts' panels on the galaxy, such as a scenario's objectives. Main thread. */
#include "game/client/hud/hud.h"
#include "game/client/widgets/sheets.h"

static Sheet sheet_on_map(Screen *screen, uint32_t panel)
{
    return screen->rules->panels[panel].is_on_the_map ? sheet_of_page(screen, panel) : (Sheet){0};
}

OrrRect objectives_draw(Screen *screen, OrrRect limit)
{
    uint32_t panel = 0, count = screen->rules->panel_count;
    while (panel < count && sheet_on_map(screen, panel).count == 0)
        panel++;
    if (panel == count)
        return (OrrRect){0};
    OrrRect body = orr_ui_card_begin(screen->ui, "objectives", limit, ORR_ANCHOR_TOP);
    for (; panel < count; panel++) {
        orr_ui_push_number(screen->ui, "panel", panel);
        sheet_draw(screen, &body, sheet_on_map(screen, panel));
        orr_ui_pop_id(screen->ui);
    }
    return orr_ui_card_end(screen->ui, body);
}
