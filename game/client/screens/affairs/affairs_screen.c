/* What the mods add to an empire as a whole: their pages, and its fields and actions. Main thread
 * only. */
#include "game/client/widgets/panes.h"
#include "game/client/widgets/sheets.h"

enum { LIST_WIDTH = 220, SIDE_WIDTH = 300, WIDEST_PAGE = 860 };

typedef struct {
    uint32_t shown; /* in Rules.panels */
} Affairs;

static void draw_list(Screen *screen, OrrRect rect, Affairs *affairs)
{
    const Rules *rules = screen->rules;
    OrrRect body = pane_scroll_begin(screen, "pages", rect);
    for (uint32_t i = 0; i < rules->panel_count; i++)
        if (sheet_has_page(screen, i) &&
            orr_ui_row(screen->ui, rules->panels[i].id, orr_cut_top(&body, ORR_UI_CONTROL),
                       (OrrRowDef){rules->panels[i].title, .selected = i == affairs->shown})
                .touch.clicked)
            affairs->shown = i;
    orr_ui_scroll_end(screen->ui, body);
}

static void draw_page(Screen *screen, OrrRect rect, uint32_t panel)
{
    const PanelDef *def = &screen->rules->panels[panel];
    OrrRect inside = orr_rect_inset(orr_ui_panel(screen->ui, rect), ORR_UI_GAP, 4);
    orr_ui_label(screen->ui, pane_top(&inside, 32), (OrrLabel){.type = ORR_TYPE_TITLE}, def->title);
    Sheet sheet = sheet_of_page(screen, panel);
    OrrRect body = orr_ui_scroll_begin(screen->ui, def->id, orr_rect_inset(inside, -4, 0));
    body = orr_rect_inset(body, 4, 0);
    sheet_draw(screen, &body, sheet);
    orr_ui_scroll_end(screen->ui, body);
}

static void draw(Screen *screen, OrrRect area)
{
    Affairs *affairs = screen->state;
    const Rules *rules = screen->rules;
    Sheet own = sheet_of(screen, SUBJECT_EMPIRE, (Place){0});
    uint32_t pages = 0;
    for (uint32_t i = 0; i < rules->panel_count; i++) {
        if (sheet_has_page(screen, i) && pages++ == 0 && !sheet_has_page(screen, affairs->shown))
            affairs->shown = i;
    }
    if (pages == 0 && own.count == 0) {
        pane_empty(screen, area, ICON_FLAG, say(screen, "affairs.none"),
                   say(screen, "affairs.none.why"));
        return;
    }
    int width = (pages > 0) * WIDEST_PAGE + (pages > 1) * LIST_WIDTH + (own.count > 0) * SIDE_WIDTH;
    area = orr_rect_centred(area, fmaxf((float)width, 2 * SIDE_WIDTH), area.height);
    if (pages > 1)
        draw_list(screen, pane_left(&area, LIST_WIDTH), affairs);
    if (own.count > 0) {
        OrrRect body =
            pane_scroll_begin(screen, "empire", pages ? pane_right(&area, SIDE_WIDTH) : area);
        orr_ui_heading(screen->ui, &body, screen->snapshot->empire.name.text);
        sheet_draw(screen, &body, own);
        orr_ui_scroll_end(screen->ui, body);
    }
    if (pages > 0)
        draw_page(screen, area, affairs->shown);
}

const ScreenDef affairs_screen = {.name = "affairs",
                                  .needs_game = true,
                                  .outlasts_journeys = true,
                                  .state_size = sizeof(Affairs),
                                  .draw = draw};
