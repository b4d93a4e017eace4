/* The card of a battle in the system on the map: who has what left, and a way to watch it round by
 * round. Main thread only. */
#include "game/client/hud/hud.h"
#include "game/client/widgets/musters.h"

enum { STRENGTH_WIDTH = 104 };
enum { DESIGNS_SHOWN = 6 }; /* shared between the sides */

static void tip_side(Screen *screen, const Side *side)
{
    piece_tip_row(screen, "fight.beams", piece_number(screen, side->beam_damage));
    piece_tip_row(screen, "log.dealt.guns", piece_number(screen, side->gun_damage));
    piece_tip_row(screen, "fight.missiles", piece_number(screen, side->missile_damage));
    orr_ui_tip_total(
        screen->ui, say(screen, "fight.dealt"),
        piece_number(screen, side->beam_damage + side->gun_damage + side->missile_damage));
    piece_tip_row(screen, "log.figure.damage_evaded", piece_number(screen, side->damage_evaded));
}

static void draw_side(Screen *screen, OrrRect *body, const Report *report, const Side *side)
{
    OrrUi *ui = screen->ui;
    int64_t strength = larger(0, side->strength - side->strength_lost);
    orr_ui_fact(ui, body, name_of_empire(screen, side->empire),
                say(screen, "fight.side", "left",
                    units_whole(screen, side->ships - side->ships_lost), "ships",
                    say_count(screen, "count.ship", side->ships)),
                ORR_TONE_PLAIN);
    if (orr_ui_tip_wanted(ui))
        tip_side(screen, side);
    OrrRect bar = orr_cut_top(body, 16);
    orr_ui_label(ui, orr_cut_right(&bar, STRENGTH_WIDTH), LABEL_FIGURE_NOTE,
                 say(screen, "fight.strength", "strength", piece_number(screen, strength)));
    bar = orr_rect_centred(bar, bar.width, 3);
    orr_draw_rect(screen->gfx, bar, 0, orr_ui_theme(ui)->hover);
    bar.width *= (float)((double)strength / fmax(1, (double)side->strength));
    orr_draw_rect(screen->gfx, bar, 0, screen_empire_colour(screen, side->empire));
    musters_draw(screen, body, report, side, DESIGNS_SHOWN / report->side_count);
    if (side->out_of_missiles)
        piece_warning(screen, body, say(screen, "log.out_of_missiles"));
    orr_cut_top(body, 4);
}

static void follow_battle(Screen *screen, Hud *hud, SystemId system, OrrTime tick)
{
    ClockSettings *clock = &screen->settings.clock;
    if (clock->tick != hud->battle_tick)
        hud->tick_before_battle = clock->tick;
    clock->tick = hud->battle_tick = tick;
    hud->watched_system = system;
    screen_set_running(screen, true);
}

/* Few battles stop the clock as they end, and the longer tick would carry the scene off. A player
 * who has chosen another tick meanwhile is left alone. */
static void stop_following(Screen *screen, Hud *hud)
{
    if (screen->settings.clock.tick == hud->battle_tick) {
        screen_set_running(screen, false);
        screen->settings.clock.tick = hud->tick_before_battle;
    }
    hud->battle_tick = 0;
}

static void draw_buttons(Screen *screen, Hud *hud, OrrRect row, SystemId system)
{
    OrrUi *ui = screen->ui;
    const ClockSettings *clock = &screen->settings.clock;
    OrrTime round_s = screen->rules->campaign.combat.round_s;
    if (orr_ui_button(ui, "watch", orr_rect_column(row, 0, 2, 4),
                      (OrrButtonDef){.label = say(screen, "fight.watch"),
                                     .selected = clock->tick == round_s})) {
        screen_show_battle(screen, system);
        follow_battle(screen, hud, system, round_s);
    }
    orr_ui_tip(ui, say(screen, "fight.watch.tip"));
    if (orr_ui_button(ui, "finish", orr_rect_column(row, 1, 2, 4),
                      (OrrButtonDef){.label = say(screen, "fight.finish")}))
        follow_battle(screen, hud, system, ORR_HOUR);
    orr_ui_tip(ui, say(screen, "fight.finish.tip"));
}

OrrRect battle_draw(Screen *screen, Hud *hud, OrrRect limit)
{
    const SystemView *watched = snapshot_system(screen->snapshot, hud->watched_system);
    if (hud->battle_tick && !(watched && watched->battle))
        stop_following(screen, hud);
    const SystemView *view = snapshot_system(screen->snapshot, map_view(screen->map).system);
    if (!view || !view->battle)
        return (OrrRect){0};
    const Report *report = &view->battle->report;
    OrrRect body = orr_ui_card_begin(screen->ui, "battle", limit, ORR_ANCHOR_TOP);
    orr_ui_label(screen->ui, orr_cut_top(&body, ORR_UI_ROW),
                 (OrrLabel){.type = ORR_TYPE_CAPTION, .tone = ORR_TONE_BAD, .icon = ICON_BATTLE},
                 say(screen, "fight.title", "round",
                     units_whole(screen, 1 + (report->ended - report->began) /
                                                 screen->rules->campaign.combat.round_s)));
    for (uint32_t i = 0; i < report->side_count; i++)
        draw_side(screen, &body, report, &report->sides[i]);
    orr_cut_top(&body, 4);
    draw_buttons(screen, hud, orr_cut_top(&body, ORR_UI_CONTROL), view->id);
    orr_cut_top(&body, 4);
    return orr_ui_card_end(screen->ui, body);
}
