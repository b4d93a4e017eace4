/* The dialog in which the player decides what to do with an anomaly. Main thread only. */
#include "game/client/shell/shell.h"

void screen_offer_anomaly(Screen *screen, Place body)
{
    screen->client->campaign_view.anomaly = body;
    dialog_open(screen, DIALOG_ANOMALY);
}

static const char *gains(Screen *screen, const AnomalyChoice *choice)
{
    const char *list = words_bonuses(screen, choice->bonus);
    if (choice->money)
        list = words_append(screen, list,
                            units_signed(screen, units_money(screen, (double)choice->money)));
    if (choice->research)
        list =
            words_append(screen, list,
                         say(screen, "anomaly.research", "n",
                             units_signed(screen, units_number(screen, (double)choice->research))));
    FOR_EACH_MINERAL(mineral, screen->rules)
        if (choice->ore_t[mineral])
            list = words_append(
                screen, list,
                say(screen, "anomaly.ore", "n",
                    units_signed(screen, units_tonnes(screen, (double)choice->ore_t[mineral])),
                    "good", name_of_good(screen, mineral)));
    if (choice->accessibility)
        list = words_append(
            screen, list,
            say(screen, "anomaly.accessibility", "n",
                units_signed(screen, units_percent(screen, choice->accessibility / 1000.0))));
    return choice->surveys_points ? words_append(screen, list, say(screen, "anomaly.points"))
                                  : list;
}

static bool draw_choice(Screen *screen, OrrRect *body, const AnomalyChoice *choice, uint32_t index)
{
    OrrUi *ui = screen->ui;
    orr_cut_top(body, 12);
    bool chosen = orr_ui_button(ui, words_format(screen, "choice.%u", index), orr_cut_top(body, 32),
                                (OrrButtonDef){.label = choice->label});
    orr_cut_top(body, 4);
    orr_ui_paragraph(
        ui, body,
        (OrrLabel){.type = ORR_TYPE_SMALL, .tone = ORR_TONE_DIM, .align = ORR_ALIGN_CENTRE},
        gains(screen, choice));
    return chosen;
}

static bool changes_ore(const Rules *rules, const AnomalyDef *anomaly)
{
    bool changes = false;
    for (uint32_t i = 0; i < anomaly->choice_count; i++) {
        changes |= anomaly->choices[i].accessibility != 0;
        FOR_EACH_MINERAL(mineral, rules)
            changes |= anomaly->choices[i].ore_t[mineral] != 0;
    }
    return changes;
}

void anomaly_draw(Screen *screen)
{
    OrrUi *ui = screen->ui;
    CampaignView *campaign_view = &screen->client->campaign_view;
    const Site *site = snapshot_site(screen->snapshot, campaign_view->anomaly);
    if (!site || site->anomaly == NO_RECORD) {
        campaign_view->dialog = DIALOG_NONE;
        return;
    }
    const AnomalyDef *anomaly = &screen->rules->anomalies[site->anomaly];
    OrrRect body = orr_ui_dialog_begin(ui, "anomaly", anomaly->name, 480);
    orr_ui_label(ui, orr_cut_top(&body, ORR_UI_ROW),
                 (OrrLabel){.tone = ORR_TONE_ACCENT, .icon = ICON_ANOMALY},
                 name_of_place_from(screen, campaign_view->anomaly, NO_SYSTEM));
    orr_cut_top(&body, 4);
    orr_ui_paragraph(ui, &body, (OrrLabel){0}, anomaly->description);
    if (screen->rules->mineral_count <= FEW_MINERALS && changes_ore(screen->rules, anomaly)) {
        orr_cut_top(&body, ORR_UI_GAP);
        screen_list_deposits(screen, &body, site);
    }
    for (uint32_t i = 0; i < anomaly->choice_count; i++)
        if (draw_choice(screen, &body, &anomaly->choices[i], i)) {
            screen_send(screen, &(Command){.kind = COMMAND_CHOOSE,
                                           .place = campaign_view->anomaly,
                                           .with.pick.index = i});
            campaign_view->dialog = DIALOG_NONE;
        }
    if (orr_ui_dialog_end(ui, body))
        campaign_view->dialog = DIALOG_NONE;
}
