/* The card that lists what needs the player, and takes answers to suggestions. Main thread only. */
#include "game/client/hud/concerns.h"

static void draw_answers(Screen *screen, Hud *hud, OrrRect rect, const Advice *advice)
{
    OrrUi *ui = screen->ui;
    rect = orr_rect_centred(rect, rect.width, ORR_UI_ROW);
    /* Until the snapshot has caught up, a second click would give the same command twice. */
    if (orr_ui_button(
            ui, "accept", orr_cut_left(&rect, ORR_UI_ROW),
            (OrrButtonDef){.icon = ORR_ICON_CHECK, .disabled = !screen_is_up_to_date(screen)}))
        screen_send(screen, &advice->command);
    orr_ui_tip(ui, say(screen, "attention.accept"));
    if (orr_ui_button(ui, "dismiss", rect,
                      (OrrButtonDef){.icon = ORR_ICON_CLOSE, .kind = ORR_BUTTON_QUIET}))
        concerns_dismiss(hud, advice);
    orr_ui_tip(ui, say(screen, "attention.dismiss"));
}

static void draw_item(Screen *screen, Hud *hud, OrrRect *body, const Concern *item)
{
    OrrUi *ui = screen->ui;
    OrrLabel style = {.type = ORR_TYPE_SMALL};
    float answers = item->advice ? 2 * ORR_UI_ROW - 4 : 0;
    OrrRect rect = orr_cut_top(
        body, orr_ui_paragraph_height(ui, body->width - answers - 24, style, item->text) + 8);
    if (item->advice)
        draw_answers(screen, hud, orr_cut_right(&rect, answers), item->advice);
    bool clicked =
        orr_ui_row(ui, "open", (OrrRect){rect.x - 4, rect.y, rect.width + 2, rect.height},
                   (OrrRowDef){0})
            .touch.clicked;
    OrrRect icon = orr_cut_left(&rect, 24);
    orr_ui_icon(ui, (OrrRect){icon.x, icon.y + 4, 16, 16}, item->icon, orr_ui_tone(ui, item->tone));
    orr_cut_top(&rect, 4);
    orr_ui_paragraph(ui, &rect, style, item->text);
    if (clicked && item->story)
        screen_offer_story(screen, item->story);
    else if (clicked && item->is_anomaly)
        screen_offer_anomaly(screen, item->place);
    else if (clicked && item->is_battle)
        screen_show_battle(screen, item->place.system);
    else if (clicked && item->opens)
        screen_open_at(screen, item->opens, item->place);
    else if (clicked)
        screen_go_to(screen, item->place);
}

static void draw_head(Screen *screen, OrrRect head, const Concerns *concerns)
{
    uint32_t listed = concerns->count < CONCERN_LIMIT ? concerns->count : CONCERN_LIMIT,
             suggestions = 0;
    for (uint32_t i = 0; i < listed; i++)
        suggestions += concerns->items[i].advice != NULL;
    if (suggestions > 1) {
        OrrButtonDef all = {.label = say(screen, "attention.accept_all"), .kind = ORR_BUTTON_QUIET};
        OrrRect rect = orr_cut_right(&head, orr_ui_button_width(screen->ui, all) - ORR_UI_GAP);
        bool accepted =
            orr_ui_button(screen->ui, "accept_all", rect, all) && screen_is_up_to_date(screen);
        orr_ui_tip(screen->ui, say(screen, "attention.accept_all.tip"));
        for (uint32_t i = 0; accepted && i < listed; i++)
            if (concerns->items[i].advice)
                screen_send(screen, &concerns->items[i].advice->command);
    }
    orr_ui_heading(screen->ui, &head,
                   say(screen, "attention.title", "count", units_whole(screen, concerns->count)));
}

OrrRect attention_draw(Screen *screen, Hud *hud, OrrRect limit)
{
    Concerns concerns;
    concerns_find(screen, hud, &concerns);
    if (concerns.count == 0)
        return (OrrRect){0};

    OrrRect body = orr_ui_card_begin(screen->ui, "attention", limit, ORR_ANCHOR_BOTTOM);
    draw_head(screen, orr_cut_top(&body, ORR_UI_ROW), &concerns);
    for (uint32_t i = 0; i < concerns.count && i < CONCERN_LIMIT; i++) {
        orr_ui_push_number(screen->ui, "item", i);
        draw_item(screen, hud, &body, &concerns.items[i]);
        orr_ui_pop_id(screen->ui);
    }
    return orr_ui_card_end(screen->ui, body);
}
