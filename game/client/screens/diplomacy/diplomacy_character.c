/* Who an empire is: its emblem, its people, its origin and its traits. Main thread only. */
#include "game/client/screens/diplomacy/diplomacy.h"
#include "game/client/widgets/features.h"
#include "game/content/traits.h"

enum { EMBLEM_SIZE = 40 };

void diplomacy_draw_emblem(Screen *screen, OrrRect *row, EmpireId empire)
{
    OrrRect square = orr_rect_centred(orr_cut_left(row, EMBLEM_SIZE), EMBLEM_SIZE, EMBLEM_SIZE);
    orr_cut_left(row, ORR_UI_GAP);
    screen_draw_emblem(screen, square, empire);
}

void diplomacy_list_character(Screen *screen, OrrRect *body, EmpireId empire)
{
    const Rules *rules = screen->rules;
    const Standing *standing = &screen->snapshot->standings[empire];
    bool is_ours = empire == screen_empire(screen);
    const Traits *traits = is_ours ? &screen->snapshot->empire.traits : &standing->traits;
    const EmpireDef *def = standing->record == NO_RECORD ? NULL : &rules->empires[standing->record];
    int32_t origin = traits_origin(rules, traits);
    if (def && def->description[0]) {
        piece_section(screen, body, is_ours ? "diplomacy.character.ours" : "diplomacy.character");
        piece_note(screen, body, def->description);
    }
    if (origin != NO_RECORD) {
        orr_cut_top(body, ORR_UI_GAP);
        orr_ui_heading(screen->ui, body,
                       say(screen, "diplomacy.origin", "name", rules->origins[origin].name));
        piece_note(screen, body, rules->traits[rules->origins[origin].trait].description);
    }
    if (traits->count > 0)
        piece_section(screen, body, "diplomacy.traits");
    features_draw_rows(screen, body, traits);
}

void diplomacy_draw_ourselves(Screen *screen, OrrRect rect)
{
    EmpireId id = screen_empire(screen);
    OrrRect inside = orr_ui_panel(screen->ui, rect), title = orr_cut_top(&inside, EMBLEM_SIZE + 4);
    orr_draw_rect(screen->gfx, orr_cut_top(&rect, 2), 0, screen_empire_colour(screen, id));
    diplomacy_draw_emblem(screen, &title, id);
    orr_ui_label(screen->ui, title, (OrrLabel){.type = ORR_TYPE_TITLE}, name_of_empire(screen, id));
    OrrRect body = orr_ui_scroll_begin(screen->ui, "ourselves", inside);
    diplomacy_list_character(screen, &body, id);
    orr_ui_scroll_end(screen->ui, body);
}
