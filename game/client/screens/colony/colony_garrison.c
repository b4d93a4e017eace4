/* Who would defend a colony on the ground, and the notices of a blockade and of unrest. Main thread
 * only. */
#include "game/client/screens/colony/colony_view.h"
#include "game/rules/invasion.h"

#include <stddef.h>

enum { NOTICE_HEIGHT = 36, BAR_WIDTH = 120 };

static void tip_defenders(Screen *screen, const Colony *colony)
{
    int64_t militia = invasion_militia(screen->rules, colony),
            defenders = invasion_defenders(screen->rules, colony);
    piece_tip_row(screen, "colony.troops", piece_number(screen, colony->troops));
    if (defenders < militia + colony->troops)
        colony_tip_factor(screen, "colony.tip.starved",
                          (double)defenders / (double)(militia + colony->troops));
    orr_ui_tip_total(screen->ui, say(screen, "colony.tip.defenders"),
                     piece_number(screen, defenders));
}

void colony_draw_militia(Screen *screen, OrrRect *from, const Colony *colony)
{
    const char *militia = piece_number(screen, invasion_militia(screen->rules, colony));
    if (!piece_fact(screen, from, "colony.militia", militia))
        return;
    piece_tip_row(screen, "colony.workers", piece_number(screen, colony->output.workers));
    piece_tip_row(
        screen, "colony.tip.militia_rate",
        units_number(screen, screen->rules->campaign.conquest.militia_per_thousand_workers));
    colony_tip_factor(screen, "colony.tip.unrest", 1 - colony->unrest);
    orr_ui_tip_total(screen->ui, say(screen, "colony.militia"), militia);
    tip_defenders(screen, colony);
    orr_ui_tip(screen->ui, say(screen, "colony.militia.tip"));
}

static void tip_training(Screen *screen, const Colony *colony)
{
    const ConquestRules *numbers = &screen->rules->campaign.conquest;
    const ColonyOutput *output = &colony->output;
    colony_tip_buildings(screen, colony, offsetof(BuildingDef, training));
    if (output->garrison > (colony->is_capital ? numbers->capital_garrison : 0))
        colony_tip_hindrances(screen, colony);
    if (colony->is_capital)
        piece_tip_row(screen, "colony.tip.capital",
                      piece_number(screen, numbers->capital_training));
    orr_ui_tip_total(screen->ui, say(screen, "colony.tip.training"),
                     colony->blockader == NO_EMPIRE
                         ? units_yearly(screen, piece_number(screen, output->training))
                         : words_reason(screen, REASON_BLOCKADED));
    piece_tip_row(screen, "colony.tip.garrison", piece_number(screen, output->garrison));
}

void colony_draw_troops(Screen *screen, OrrRect *from, const Colony *colony)
{
    int64_t needed = invasion_garrison_needed(screen->rules, colony);
    const char *key = needed > 0                                 ? "colony.troops.needed"
                      : colony->troops < colony->output.garrison ? "colony.troops.training"
                      : colony->troops > 0                       ? "colony.troops.amount"
                                                                 : "piece.none";
    bool has_any = colony->troops > 0 || needed > 0 || colony->output.garrison > 0;
    orr_ui_fact(screen->ui, from, say(screen, "colony.troops"),
                say(screen, key, "n", piece_number(screen, colony->troops), "needed",
                    piece_number(screen, needed), "most",
                    piece_number(screen, colony->output.garrison)),
                trouble_is_unguarded(screen->rules, colony) ? ORR_TONE_BAD
                : has_any                                   ? ORR_TONE_PLAIN
                                                            : ORR_TONE_DIM);
    if (!orr_ui_tip_wanted(screen->ui))
        return;
    tip_training(screen, colony);
    if (needed > 0)
        piece_tip_row(screen, "colony.tip.needed", piece_number(screen, needed));
    orr_ui_tip(screen->ui, say(screen, "colony.troops.tip"));
}

/* Gives whether its tooltip is wanted. */
static bool draw_notice(Screen *screen, OrrRect *from, OrrLabel style, const char *text,
                        double share)
{
    OrrRect whole = piece_panel_top(screen, from, NOTICE_HEIGHT), line = whole;
    orr_ui_progress(screen->ui, orr_rect_centred(orr_cut_right(&line, BAR_WIDTH), BAR_WIDTH, 6),
                    fmin(1, share), style.tone, NULL);
    orr_cut_right(&line, ORR_UI_GAP);
    orr_ui_label(screen->ui, line, style, text);
    return piece_tip_over(screen, whole);
}

static void draw_blockade(Screen *screen, OrrRect *from, const Colony *colony)
{
    const Campaign *campaign = &screen->rules->campaign;
    bool surrenders = invasion_is_outpost(screen->rules, colony->stock[GOOD_PEOPLE]);
    int32_t days = surrenders ? campaign->combat.blockade_days : campaign->conquest.starving_days;
    if (!draw_notice(screen, from, (OrrLabel){.tone = ORR_TONE_BAD, .icon = ORR_ICON_LOCK},
                     trouble_blockade(screen, colony), (double)colony->blockade_days / days))
        return;
    piece_tip_row(screen, "colony.tip.blockade_days", units_whole(screen, colony->blockade_days));
    colony_tip_factor(screen, "colony.tip.output", campaign->conquest.blockade_output_share);
    piece_tip_row(screen, "colony.militia",
                  piece_number(screen, invasion_militia(screen->rules, colony)));
    tip_defenders(screen, colony);
    orr_ui_tip(screen->ui, say(screen, "colony.blockade.tip", "share",
                               units_percent(screen, campaign->conquest.starved_share), "days",
                               units_whole(screen, campaign->conquest.starving_days)));
}

static void draw_unrest(Screen *screen, OrrRect *from, const Colony *colony)
{
    const ConquestRules *numbers = &screen->rules->campaign.conquest;
    int64_t needed = invasion_garrison_needed(screen->rules, colony);
    bool is_unguarded = trouble_is_unguarded(screen->rules, colony);
    double lost = colony->unrest * (1 - numbers->unrest_output_share);
    double years = colony_unrest_years(screen->rules, &screen->snapshot->empire, colony,
                                       snapshot_site(screen->snapshot, colony_place(colony)));
    OrrTime end = screen->snapshot->date + (OrrTime)(colony->unrest * years * (double)ORR_YEAR);
    const char *text = is_unguarded
                           ? trouble_garrison(screen, colony)
                           : say(screen, needed > 0 ? "colony.unrest.guarded" : "colony.unrest",
                                 "lost", units_percent(screen, lost), "date",
                                 piece_month(screen, end), "needed", piece_number(screen, needed));
    if (!draw_notice(
            screen, from,
            (OrrLabel){.tone = is_unguarded ? ORR_TONE_BAD : ORR_TONE_WARNING, .icon = ICON_UNREST},
            text,
            is_unguarded ? (double)colony->unguarded_days / numbers->revolt_days : colony->unrest))
        return;
    piece_tip_row(screen, "colony.tip.unrest", units_percent(screen, colony->unrest));
    colony_tip_factor(screen, "colony.tip.output", 1 - lost);
    if (needed == 0)
        return;
    piece_tip_row(screen, "colony.troops", piece_number(screen, colony->troops));
    piece_tip_row(screen, "colony.tip.needed", piece_number(screen, needed));
    orr_ui_tip(screen->ui,
               say(screen, "colony.unrest.tip", "days", units_whole(screen, numbers->revolt_days)));
}

void colony_draw_troubles(Screen *screen, OrrRect *from, const Colony *colony)
{
    if (colony->blockader != NO_EMPIRE)
        draw_blockade(screen, from, colony);
    if (colony->unrest > 0)
        draw_unrest(screen, from, colony);
}
