/* A governor's setting and its suggestions. Main thread only. */
#include "game/client/widgets/pieces.h"

void governor_draw_setting(Screen *screen, OrrRect *from, Area area)
{
    uint32_t chosen = screen->snapshot->empire.automation[area];
    const char *effect =
        words_format(screen, "governor.%s.%s", area_names[area], automation_names[chosen]);
    if (orr_ui_segments(screen->ui, words_format(screen, "governor.%s", area_names[area]),
                        orr_cut_top(from, ORR_UI_CONTROL),
                        piece_choices(screen, "automation", automation_names), &chosen))
        screen_send(screen,
                    &(Command){.kind = COMMAND_AUTOMATION, .with.governor = {area, chosen}});
    orr_cut_top(from, 4);
    piece_note(screen, from, say(screen, effect));
}

void governor_draw_colony_setting(Screen *screen, OrrRect *from, const Colony *colony)
{
    const Empire *empire = &screen->snapshot->empire;
    Command command = {.kind = COMMAND_COLONY_GOVERNOR, .place = colony_place(colony)};
    uint32_t chosen = colony_governor(empire, colony);
    const char *effect = say_name(screen, "governor.colony", automation_names[chosen]);
    if (orr_ui_segments(screen->ui, "governor.building", orr_cut_top(from, ORR_UI_CONTROL),
                        piece_choices(screen, "automation", automation_names), &chosen)) {
        command.with.colony_governor = (ColonyGovernor){true, chosen};
        screen_send(screen, &command);
    }
    orr_cut_top(from, 4);
    piece_note(screen, from, effect);
    if (!colony->has_own_governor) {
        piece_note(screen, from, say(screen, "governor.colony.follows"));
        return;
    }
    OrrButtonDef follow = {.label =
                               say(screen, "governor.colony.follow", "setting",
                                   say_name(screen, "automation",
                                            automation_names[empire->automation[AREA_BUILDING]]))};
    if (orr_ui_button(screen->ui, "governor.follow", orr_cut_top(from, ORR_UI_ROW), follow)) {
        command.with.colony_governor = (ColonyGovernor){0};
        screen_send(screen, &command);
    }
    orr_cut_top(from, ORR_UI_GAP);
}

static void draw_suggestion(Screen *screen, OrrRect *from, const Advice *advice)
{
    OrrUi *ui = screen->ui;
    OrrLabel style = {.type = ORR_TYPE_SMALL};
    OrrButtonDef accept = {.label = say(screen, "governor.accept")};
    const char *text = words_advice(screen, advice);
    float button = orr_ui_button_width(ui, accept), beside = button + 2 * ORR_UI_GAP;
    OrrRect rect = orr_cut_top(
        from, fmaxf(ORR_UI_ROW, orr_ui_paragraph_height(ui, from->width - beside, style, text)));
    orr_cut_top(from, ORR_UI_GAP);
    /* Until the snapshot has caught up, a second click would give the same command twice. */
    if (orr_ui_button(ui, "accept",
                      orr_rect_centred(orr_cut_right(&rect, button), button, ORR_UI_ROW), accept) &&
        screen_is_up_to_date(screen))
        screen_send(screen, &advice->command);
    orr_draw_rect(screen->gfx, orr_cut_left(&rect, 2), 0, orr_ui_tone(ui, ORR_TONE_ACCENT));
    orr_cut_left(&rect, 6);
    orr_cut_right(&rect, ORR_UI_GAP);
    orr_ui_paragraph(ui, &rect, style, text);
}

uint32_t governor_draw_suggestions(Screen *screen, OrrRect *from, Area area, Place about)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < screen->snapshot->suggestion_count; i++) {
        const Advice *advice = &screen->snapshot->suggestions[i];
        if (advice->area != area ||
            (about.kind != PLACE_NONE && !place_equal(advice->place, about)))
            continue;
        orr_ui_push_number(screen->ui, area_names[area], count++);
        draw_suggestion(screen, from, advice);
        orr_ui_pop_id(screen->ui);
    }
    return count;
}

void governor_draw_fleet_suggestions(Screen *screen, OrrRect *from, FleetId fleet)
{
    for (uint32_t i = 0; i < screen->snapshot->suggestion_count; i++) {
        if (screen->snapshot->suggestions[i].command.fleet != fleet)
            continue;
        orr_ui_push_number(screen->ui, "suggestion", i);
        draw_suggestion(screen, from, &screen->snapshot->suggestions[i]);
        orr_ui_pop_id(screen->ui);
    }
}
