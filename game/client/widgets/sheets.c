#include "game/client/widgets/sheets.h"
#include "game/client/lobby.h"
#include "game/client/widgets/pieces.h"

Sheet sheet_of(Screen *screen, SubjectKind kind, Place place)
{
    const Link *link = &screen->lobby->def->link;
    Sheet own = link->card ? link->card(link->context, (Subject){kind, place}) : (Sheet){0};
    Sheet ground = kind == SUBJECT_COLONY ? sheet_of(screen, SUBJECT_BODY, place) : (Sheet){0};
    if (own.count == 0 || ground.count == 0)
        return own.count > 0 ? own : ground;
    Row *rows = orr_arena_alloc(&screen->scratch, own.count + ground.count, sizeof *rows);
    memcpy(rows, own.rows, own.count * sizeof *rows);
    memcpy(rows + own.count, ground.rows, ground.count * sizeof *rows);
    return (Sheet){rows, own.count + ground.count};
}

Sheet sheet_of_page(Screen *screen, uint32_t panel)
{
    const Link *link = &screen->lobby->def->link;
    return link->card ? link->page(link->context, panel) : (Sheet){0};
}

Tints sheet_tints(const Screen *screen, uint32_t overlay)
{
    const Link *link = &screen->lobby->def->link;
    return link->card ? link->tints(link->context, overlay) : (Tints){0};
}

bool sheet_has_page(Screen *screen, uint32_t panel)
{
    return screen->rules->panels[panel].is_a_screen && sheet_of_page(screen, panel).count > 0;
}

bool sheet_has_affairs(Screen *screen)
{
    for (uint32_t i = 0; i < screen->rules->panel_count; i++)
        if (sheet_has_page(screen, i))
            return true;
    return sheet_of(screen, SUBJECT_EMPIRE, (Place){0}).count > 0;
}

static OrrTone tone_of(const Row *row, OrrTone usual)
{
    static const OrrTone tones[] = {[TONE_GOOD] = ORR_TONE_GOOD,
                                    [TONE_WORRYING] = ORR_TONE_WARNING,
                                    [TONE_BAD] = ORR_TONE_BAD,
                                    [TONE_MINOR] = ORR_TONE_DIM};
    return row->tone == TONE_NEUTRAL ? usual : tones[row->tone];
}

/* Off the right. Several are columns of one width, so that rows line up. */
static void draw_cells(Screen *screen, OrrRect *line, const Row *row, OrrLabel style)
{
    float width = row->cell_count == 1
                      ? fminf(orr_ui_label_width(screen->ui, style, row->cells[0]) + ORR_UI_GAP,
                              line->width * 0.7f)
                      : floorf(fminf(128, line->width / ((float)row->cell_count + 1.5f)));
    style.align = ORR_ALIGN_RIGHT;
    for (uint32_t i = row->cell_count; i-- > 0;)
        orr_ui_label(screen->ui, orr_cut_right(line, width), style, row->cells[i]);
}

static void draw_value(Screen *screen, OrrRect *from, const Row *row)
{
    OrrUi *ui = screen->ui;
    bool leads = row->place.kind != PLACE_NONE;
    OrrRect line = orr_cut_top(from, leads ? ORR_UI_ROW : ORR_UI_LINE), whole = line;
    if (leads && orr_ui_row(ui, "go", orr_rect_inset(line, -4, 0), (OrrRowDef){0}).touch.clicked)
        screen_go_to(screen, row->place);
    orr_ui_tip(ui, leads ? row->tip : NULL);
    if (row->kind == ROW_BAR && row->cell_count == 0) {
        Row shown = {.cells = {units_percent(screen, floor(row->share * 100 + 1e-9) / 100)},
                     .cell_count = 1};
        draw_cells(screen, &line, &shown, LABEL_PLAIN);
    }
    draw_cells(screen, &line, row, (OrrLabel){.tone = tone_of(row, ORR_TONE_PLAIN)});
    orr_ui_label(ui, line,
                 leads ? (OrrLabel){.icon = screen_place_icon(screen, row->place)} : LABEL_DIM,
                 row->label);
    if (!leads && row->tip[0] && piece_tip_over(screen, whole))
        orr_ui_tip(ui, row->tip);
    if (row->kind != ROW_BAR)
        return;
    orr_ui_progress(ui, orr_cut_top(from, 6), row->share, tone_of(row, ORR_TONE_ACCENT), NULL);
    orr_cut_top(from, 6);
}

static void draw_button(Screen *screen, OrrRect *from, const Row *row)
{
    OrrUi *ui = screen->ui;
    orr_cut_top(from, 4);
    OrrRect rect = orr_cut_top(from, ORR_UI_CONTROL);
    OrrButtonDef def = {row->label,
                        .kind = row->tone == TONE_BAD ? ORR_BUTTON_DANGER : ORR_BUTTON_PLAIN,
                        .disabled = !row->enabled};
    if (rect.width > 480)
        rect.width = fmaxf(240, orr_ui_button_width(ui, def));
    /* Until the snapshot has caught up, a second click would take the action twice. */
    if (orr_ui_button(ui, row->action.action, rect, def) && screen_is_up_to_date(screen))
        screen_send(screen, &(Command){COMMAND_ACTION, .place = row->action.on.place,
                                       .with.action = row->action});
    orr_ui_tip(ui, row->tip);
    orr_cut_top(from, 4);
}

static void draw_heading(Screen *screen, OrrRect *from, const Row *row)
{
    OrrRect line = orr_cut_top(from, ORR_UI_ROW);
    draw_cells(screen, &line, row, (OrrLabel){.type = ORR_TYPE_CAPTION, .tone = ORR_TONE_DIM});
    orr_ui_heading(screen->ui, &line, row->label);
}

void sheet_draw_step(Screen *screen, OrrRect *from, const char *title, bool is_done,
                     bool is_current)
{
    OrrUi *ui = screen->ui;
    OrrLabel style = is_current ? (OrrLabel){.type = ORR_TYPE_STRONG} : LABEL_NOTE;
    OrrRect row = orr_cut_top(
        from, piece_line_height(screen, from->width - STEP_INDENT, ORR_UI_LINE, style, title));
    OrrRect mark = orr_cut_left(&row, STEP_INDENT);
    orr_ui_icon(ui, orr_rect_inset(orr_cut_top(&mark, ORR_UI_LINE), 3, 0),
                is_done      ? ORR_ICON_CHECK
                : is_current ? ORR_ICON_ARROW
                             : ORR_ICON_RING,
                orr_ui_tone(ui, is_done      ? ORR_TONE_GOOD
                                : is_current ? ORR_TONE_ACCENT
                                             : ORR_TONE_DIM));
    piece_line(screen, row, style, title);
}

static void draw_step(Screen *screen, OrrRect *from, const Row *row, bool is_current)
{
    sheet_draw_step(screen, from, row->label, row->share > 0, is_current);
    if (!is_current) {
        orr_ui_tip(screen->ui, row->tip);
        return;
    }
    OrrRect hint = *from;
    orr_cut_left(&hint, STEP_INDENT);
    orr_ui_paragraph(screen->ui, &hint, (OrrLabel){.type = ORR_TYPE_SMALL}, row->tip);
    orr_cut_top(from, hint.y - from->y + 6);
}

static uint32_t count_earlier_buttons(Sheet sheet, const Row *row)
{
    uint32_t count = 0;
    for (const Row *other = sheet.rows; other < row; other++)
        count += strcmp(other->action.action, row->action.action) == 0;
    return count;
}

void sheet_draw(Screen *screen, OrrRect *from, Sheet sheet)
{
    OrrUi *ui = screen->ui;
    const Row *current = NULL;
    for (uint32_t i = 0; i < sheet.count; i++) {
        const Row *row = &sheet.rows[i];
        if (!current && row->kind == ROW_STEP && row->share == 0)
            current = row;
        /* A button keeps its id, and so a press, while the rows above it come and go. */
        orr_ui_push_number(ui, row->kind == ROW_BUTTON ? "action" : "row",
                           row->kind == ROW_BUTTON ? count_earlier_buttons(sheet, row) : i);
        if (row->kind == ROW_HEADING && i > 0)
            orr_cut_top(from, ORR_UI_GAP);
        if (row->kind == ROW_HEADING)
            draw_heading(screen, from, row);
        else if (row->kind == ROW_BUTTON)
            draw_button(screen, from, row);
        else if (row->kind == ROW_STEP)
            draw_step(screen, from, row, row == current);
        else if (row->kind == ROW_FAULT)
            orr_ui_paragraph(ui, from,
                             (OrrLabel){ORR_TYPE_SMALL, ORR_TONE_BAD, .icon = ORR_ICON_WARNING},
                             row->label);
        else if (row->kind == ROW_TEXT)
            orr_ui_paragraph(ui, from, (OrrLabel){.tone = tone_of(row, ORR_TONE_PLAIN)},
                             row->label);
        else
            draw_value(screen, from, row);
        if (row->kind == ROW_TEXT || row->kind == ROW_FAULT)
            orr_cut_top(from, 4);
        orr_ui_pop_id(ui);
    }
}
