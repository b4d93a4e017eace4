/* The dialog that sets and removes alarms. Main thread only. */
#include "game/client/shell/shell.h"
#include "game/client/widgets/pieces.h"

void screen_offer_alarms(Screen *screen)
{
    dialog_open(screen, DIALOG_ALARM);
}

static void set_date(Screen *screen, OrrTime date)
{
    CampaignView *campaign_view = &screen->client->campaign_view;
    orr_text_format(campaign_view->alarm_date, sizeof campaign_view->alarm_date, "%.10s",
                    orr_date_format(date).text);
}

static void list_alarms(Screen *screen, OrrRect *body)
{
    OrrUi *ui = screen->ui;
    if (screen->snapshot->alarm_count > 0)
        orr_ui_heading(ui, body, say(screen, "alarm.set"));
    for (uint32_t i = 0; i < screen->snapshot->alarm_count; i++) {
        const Alarm *alarm = &screen->snapshot->alarms[i];
        OrrRect row = orr_cut_top(body, piece_line_height(screen, body->width - 104 - ORR_UI_ROW,
                                                          ORR_UI_ROW, LABEL_PLAIN, alarm->name));
        if (orr_ui_button(ui, words_format(screen, "remove.%u", i), orr_cut_right(&row, ORR_UI_ROW),
                          (OrrButtonDef){.icon = ORR_ICON_CLOSE, .kind = ORR_BUTTON_QUIET}))
            screen_send(screen, &(Command){.kind = COMMAND_ALARM, .with.alarm.date = alarm->date});
        orr_ui_label(ui, orr_cut_left(&row, 104), (OrrLabel){.tone = ORR_TONE_DIM},
                     units_date(screen, alarm->date));
        piece_line(screen, row, LABEL_PLAIN, alarm->name);
    }
}

static void offer_delays(Screen *screen, OrrRect row)
{
    static const OrrTime delays[] = {30 * ORR_DAY, 90 * ORR_DAY, ORR_YEAR, 5 * ORR_YEAR};
    for (uint32_t i = 0; i < ORR_COUNT(delays); i++) {
        OrrButtonDef delay = {
            .label = say(screen, "alarm.in", "time", units_duration(screen, (double)delays[i]))};
        if (orr_ui_button(screen->ui, words_format(screen, "in.%u", i),
                          orr_rect_column(row, i, ORR_COUNT(delays), 4), delay))
            set_date(screen, screen->snapshot->date + delays[i]);
    }
}

void alarm_draw(Screen *screen)
{
    OrrUi *ui = screen->ui;
    CampaignView *campaign_view = &screen->client->campaign_view;
    OrrRect body = orr_ui_dialog_begin(ui, "alarm", say(screen, "alarm.title"), 440);
    if (campaign_view->dialog_is_new) {
        set_date(screen, screen->snapshot->date + 30 * ORR_DAY);
        orr_ui_focus(ui, "name");
    }
    offer_delays(screen, orr_cut_top(&body, ORR_UI_CONTROL));
    orr_cut_top(&body, ORR_UI_GAP);
    OrrRect row = orr_cut_top(&body, ORR_UI_CONTROL), button = orr_cut_right(&row, 120);
    bool entered = orr_ui_text_field(ui, "date", orr_cut_left(&row, 104), NULL,
                                     campaign_view->alarm_date, sizeof campaign_view->alarm_date)
                       .entered;
    entered |= orr_ui_text_field(ui, "name", orr_rect_inset(row, 4, 0), say(screen, "alarm.name"),
                                 campaign_view->alarm_name, sizeof campaign_view->alarm_name)
                   .entered;

    Command command = {.kind = COMMAND_ALARM, .with.alarm.on = true};
    bool valid = orr_date_parse(campaign_view->alarm_date, &command.with.alarm.date, NULL, NULL) &&
                 command.with.alarm.date > clock_date(screen->client);
    entered |= orr_ui_button(ui, "set", button,
                             (OrrButtonDef){.label = say(screen, "alarm.add"),
                                            .kind = ORR_BUTTON_PRIMARY,
                                            .disabled = !valid});
    orr_cut_top(&body, ORR_UI_GAP);
    if (!valid)
        orr_ui_paragraph(ui, &body, (OrrLabel){.tone = ORR_TONE_WARNING, .icon = ORR_ICON_WARNING},
                         say(screen, "alarm.bad_date"));
    if (entered && valid) {
        orr_text_copy(command.with.alarm.name, sizeof command.with.alarm.name,
                      campaign_view->alarm_name[0] ? campaign_view->alarm_name
                                                   : units_date(screen, command.with.alarm.date));
        screen_send(screen, &command);
        campaign_view->alarm_name[0] = '\0';
    }
    list_alarms(screen, &body);
    if (orr_ui_dialog_end(ui, body) || (entered && valid))
        campaign_view->dialog = DIALOG_NONE;
}
