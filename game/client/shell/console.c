/* The console, for those who write mods: a line of Lua, and what the last ones printed. Main thread
 * only. */
#include "game/client/shell/shell.h"

enum { WIDTH = 760, HEIGHT = 280, LINES_SHOWN = 60, LOOKBACK = 20000 };

/* The latest first. */
static uint32_t find_lines(const Screen *screen, const Event *lines[LINES_SHOWN])
{
    uint32_t count = 0;
    for (uint32_t back = 1; back <= screen->log_count && back <= LOOKBACK && count < LINES_SHOWN;
         back++)
        if (screen->log[screen->log_count - back].kind == EVENT_CONSOLE)
            lines[count++] = &screen->log[screen->log_count - back];
    return count;
}

static void recall(Screen *screen, Console *console, const Event *const *lines, uint32_t count)
{
    const OrrInput *input = screen->input;
    uint32_t wanted = console->recalled + input->keys[ORR_KEY_UP].pressed -
                      (input->keys[ORR_KEY_DOWN].pressed && console->recalled > 0);
    if (wanted == console->recalled)
        return;
    for (uint32_t i = 0, typed = 0; i < count; i++) {
        if (wanted == 0 || (lines[i]->amount && ++typed == wanted)) {
            orr_text_copy(console->typed, sizeof console->typed,
                          wanted ? words_event_text(screen, lines[i]) : "");
            console->recalled = wanted;
            return;
        }
    }
}

void console_draw(Screen *screen)
{
    OrrUi *ui = screen->ui;
    CampaignView *campaign_view = &screen->client->campaign_view;
    Console *console = &campaign_view->console;
    const Event *lines[LINES_SHOWN];
    uint32_t count = find_lines(screen, lines);
    OrrRect body = orr_ui_dialog_begin(ui, "console", say(screen, "action.console"), WIDTH);
    OrrRect rest = orr_ui_scroll_begin(ui, "lines", orr_cut_top(&body, HEIGHT));
    orr_ui_paragraph(ui, &rest, (OrrLabel){ORR_TYPE_SMALL, .tone = ORR_TONE_DIM},
                     say(screen, "console.about"));
    orr_cut_top(&rest, ORR_UI_GAP);
    for (uint32_t i = count; i-- > 0;)
        orr_ui_paragraph(ui, &rest,
                         (OrrLabel){.tone = lines[i]->amount   ? ORR_TONE_ACCENT
                                            : lines[i]->reason ? ORR_TONE_BAD
                                                               : ORR_TONE_PLAIN},
                         words_event(screen, lines[i]));
    if (campaign_view->dialog_is_new || console->lines_seen != screen->log_count)
        orr_ui_scroll_to(ui, orr_cut_top(&rest, 1));
    console->lines_seen = screen->log_count;
    orr_ui_scroll_end(ui, rest);
    orr_cut_top(&body, ORR_UI_GAP);
    recall(screen, console, lines, count);
    OrrEdit edit =
        orr_ui_text_field(ui, "line", orr_cut_top(&body, ORR_UI_CONTROL),
                          "orrery.galaxy.player.money", console->typed, sizeof console->typed);
    if (!edit.focused || edit.entered)
        orr_ui_focus(ui, "line");
    if (edit.entered && console->typed[0]) {
        Command command = {.kind = COMMAND_CONSOLE};
        orr_text_copy(command.with.console.line, CONSOLE_LINE_SIZE, console->typed);
        screen_send(screen, &command);
        console->typed[0] = '\0';
        console->recalled = 0;
    }
    if (orr_ui_dialog_end(ui, body) || screen->input->keys[ORR_KEY_ESCAPE].pressed)
        campaign_view->dialog = DIALOG_NONE;
}
