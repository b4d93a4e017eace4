/* The load list, and a name to save the present campaign under. Main thread only. */
#include "game/client/lobby.h"
#include "game/client/widgets/panes.h"

#include <orrery/os.h>
#include <orrery/random.h>

#include <inttypes.h>

enum { PANEL_WIDTH = 820, PANEL_HEIGHT = 688, BUTTON_WIDTH = 120, BUTTON_HEIGHT = 32 };

typedef enum { COLUMN_NAME, COLUMN_DATE, COLUMN_SEED, COLUMN_WRITTEN, COLUMN_COUNT } Column;
typedef enum { QUESTION_NONE, QUESTION_REPLACE, QUESTION_DELETE } Question;

typedef struct {
    char name[NAME_SIZE];
    uint64_t chosen; /* the hash of its path, since the list changes under it */
    Question question;
} SavesState;

static uint32_t chosen_row(const Screen *screen)
{
    const SavesState *state = screen->state;
    SaveList saves = screen->lobby->saves;
    for (uint32_t i = 0; i < saves.count; i++)
        if (orr_hash_text(0, saves.entries[i].path) == state->chosen)
            return i;
    return saves.count > 0 && state->question != QUESTION_DELETE ? 0 : ORR_UI_NONE;
}

static const char *local_time(Screen *screen, int64_t written_ns)
{
    return units_date_time(screen, orr_date_to_time(orr_os_local_date(written_ns / 1000000000)));
}

static void fill_cell(void *context, OrrTableCell *cell)
{
    Screen *screen = context;
    const SaveEntry *entry = &screen->lobby->saves.entries[cell->row];
    const char *text = "";
    cell->tone = entry->fault ? ORR_TONE_WARNING : ORR_TONE_PLAIN;
    if (cell->column == COLUMN_NAME) {
        text = saves_title(screen, entry);
        if (entry->fault)
            cell->icon = ORR_ICON_WARNING;
    } else if (cell->column == COLUMN_WRITTEN) {
        cell->number = (double)entry->written_ns;
        text = local_time(screen, entry->written_ns);
    } else if (cell->column == COLUMN_DATE) {
        cell->number = (double)entry->date;
        text =
            entry->is_readable ? units_date(screen, entry->date) : say(screen, "saves.unreadable");
    } else if (entry->is_readable) {
        cell->number = (double)entry->seed;
        text = words_format(screen, "%" PRIu64, entry->seed);
    }
    orr_text_copy(cell->text, sizeof cell->text, text);
}

static void draw_list(Screen *screen, OrrRect rect)
{
    SavesState *state = screen->state;
    SaveList saves = screen->lobby->saves;
    const OrrColumn columns[COLUMN_COUNT] = {
        {.title = say(screen, "saves.name")},
        {.title = say(screen, "saves.date"), .kind = ORR_COLUMN_RANKED, .width = 130},
        {.title = say(screen, "menu.seed"), .kind = ORR_COLUMN_RANKED, .width = 100},
        {.title = say(screen, "saves.written"), .kind = ORR_COLUMN_RANKED, .width = 160}};
    uint32_t row = chosen_row(screen);
    OrrTableTouch touch = orr_ui_table(screen->ui, "list", rect,
                                       &(OrrTableDef){.columns = columns,
                                                      .column_count = COLUMN_COUNT,
                                                      .row_count = saves.count,
                                                      .cell = fill_cell,
                                                      .context = screen,
                                                      .revision = (uintptr_t)saves.entries,
                                                      .selected = &row,
                                                      .empty_text = say(screen, "saves.none")});
    if (touch.picked != ORR_UI_NONE)
        state->chosen = orr_hash_text(0, saves.entries[touch.picked].path);
    if (touch.activated != ORR_UI_NONE && !saves.entries[touch.activated].fault)
        client_load_game(screen->client, saves.entries[touch.activated].path);
}

static bool is_name_taken(const Screen *screen, const char *name)
{
    SaveList saves = screen->lobby->saves;
    for (uint32_t i = 0; i < saves.count; i++)
        if (saves.entries[i].kind == SAVE_NAMED && strcmp(saves.entries[i].title, name) == 0)
            return true;
    return false;
}

static void save(Screen *screen)
{
    const Link *link = &screen->lobby->def->link;
    SavesState *state = screen->state;
    link->save(link->context, SAVE_NAMED, state->name);
    state->chosen = 0;
}

static bool button(Screen *screen, const char *id, OrrRect *row, OrrButtonKind kind, bool disabled)
{
    return orr_ui_button(
        screen->ui, id, pane_right(row, BUTTON_WIDTH),
        (OrrButtonDef){.label = say_name(screen, "saves", id), .kind = kind, .disabled = disabled});
}

static void draw_naming(Screen *screen, OrrRect row)
{
    SavesState *state = screen->state;
    bool is_blank = !state->name[strspn(state->name, " ")];
    bool clicked = button(screen, "save", &row, ORR_BUTTON_PRIMARY, is_blank);
    OrrEdit edit = orr_ui_text_field(screen->ui, "name", row, say(screen, "saves.name.hint"),
                                     state->name, sizeof state->name);
    if (!(clicked || edit.entered) || !state->name[strspn(state->name, " ")])
        return;
    if (is_name_taken(screen, state->name))
        state->question = QUESTION_REPLACE;
    else
        save(screen);
}

static void draw_question(Screen *screen, const SaveEntry *chosen)
{
    SavesState *state = screen->state;
    const Link *link = &screen->lobby->def->link;
    bool deletes = state->question == QUESTION_DELETE && chosen;
    const char *title = say(screen, deletes ? "saves.delete" : "saves.replace");
    OrrRect body = orr_ui_dialog_begin(screen->ui, "question", title, 400);
    orr_ui_paragraph(screen->ui, &body, (OrrLabel){0},
                     say(screen, deletes ? "saves.delete.text" : "saves.replace.text", "name",
                         deletes ? saves_title(screen, chosen) : state->name));
    bool is_open = true;
    bool agreed = piece_confirm_end(screen, body, title, &is_open);
    if (agreed && deletes)
        link->remove_save(link->context, chosen->path);
    else if (agreed)
        save(screen);
    if (!is_open)
        state->question = QUESTION_NONE;
}

static void draw_buttons(Screen *screen, OrrRect row, const SaveEntry *chosen)
{
    SavesState *state = screen->state;
    if (orr_ui_button(screen->ui, "back", orr_cut_left(&row, BUTTON_WIDTH),
                      (OrrButtonDef){.label = say(screen, "common.back")}))
        screen_back(screen);
    if (button(screen, "load", &row, ORR_BUTTON_PRIMARY, !chosen || chosen->fault) && chosen)
        client_load_game(screen->client, chosen->path);
    if (button(screen, "delete", &row, ORR_BUTTON_PLAIN, !chosen) && chosen) {
        state->chosen = orr_hash_text(0, chosen->path);
        state->question = QUESTION_DELETE;
    }
}

static void draw(Screen *screen, OrrRect area)
{
    SavesState *state = screen->state;
    OrrUi *ui = screen->ui;
    uint32_t row = chosen_row(screen);
    const SaveEntry *chosen = row == ORR_UI_NONE ? NULL : &screen->lobby->saves.entries[row];
    OrrRect panel = orr_rect_centred(orr_rect_inset(area, 16, 16), PANEL_WIDTH, PANEL_HEIGHT);
    OrrRect inside = orr_rect_inset(orr_ui_panel(ui, panel), ORR_UI_GAP, ORR_UI_GAP);
    orr_ui_label(ui, orr_cut_top(&inside, BUTTON_HEIGHT), (OrrLabel){.type = ORR_TYPE_TITLE},
                 say(screen, screen->snapshot ? "menu.saves" : "menu.load"));
    orr_cut_top(&inside, ORR_UI_GAP);
    if (screen->snapshot) {
        draw_naming(screen, orr_cut_top(&inside, BUTTON_HEIGHT));
        orr_cut_top(&inside, 2 * ORR_UI_GAP);
    }
    draw_buttons(screen, orr_cut_bottom(&inside, BUTTON_HEIGHT), chosen);

    const char *fault = screen->lobby->failure;
    if (!fault[0] && chosen && chosen->fault)
        fault = say(screen, "saves.cannot_load", "cause", chosen->fault);
    OrrLabel style = {.tone = ORR_TONE_WARNING, .icon = ORR_ICON_WARNING};
    float height = fault[0] ? orr_ui_paragraph_height(ui, inside.width, style, fault) : 0;
    OrrRect note = orr_cut_bottom(&inside, height + ORR_UI_GAP);
    orr_ui_paragraph(ui, &note, style, fault);
    orr_cut_bottom(&inside, ORR_UI_GAP);
    draw_list(screen, inside);

    if (state->question == QUESTION_DELETE && !chosen)
        state->question = QUESTION_NONE;
    if (state->question != QUESTION_NONE)
        draw_question(screen, chosen);
}

static void open_saves(Screen *screen, Place place)
{
    (void)place;
    SavesState *state = screen->state;
    const Link *link = &screen->lobby->def->link;
    *state = (SavesState){0};
    if (screen->snapshot)
        orr_text_format(state->name, sizeof state->name, "%s, %s",
                        screen->snapshot->empire.name.text,
                        units_date(screen, screen->snapshot->date));
    screen->lobby->failure[0] = '\0';
    screen_set_running(screen, false);
    link->list_saves(link->context);
}

const ScreenDef saves_screen = {.name = "saves",
                                .is_bare = true,
                                .outlasts_journeys = true,
                                .state_size = sizeof(SavesState),
                                .draw = draw,
                                .open = open_saves};
