/* Tables that draw only the rows in sight. Main thread only. */
#include "engine/ui/state.h"
#include "engine/ui/table_order.h"

enum { CELL_MARGIN = 6, SORT_MARK = 12, SHARED_LEAST = 64 };

typedef struct {
    OrrUi *ui;
    const OrrTableDef *def;
    Memory *memory;
    TableOrder *order;
    OrrRect body;
    float widths[COLUMN_LIMIT], row_height;
    OrrTableTouch touch;
} Table;

/* Where the fixed widths leave too little, every column gives way alike. */
static void measure_columns(Table *table, float width)
{
    const OrrTableDef *def = table->def;
    float fixed = 0, sharers = 0;
    for (uint32_t i = 0; i < def->column_count; i++) {
        fixed += def->columns[i].width;
        sharers += def->columns[i].width == 0 ? 1.0f : 0;
    }
    float share = fmaxf(SHARED_LEAST, (width - fixed) / fmaxf(1, sharers));
    float squeeze = fminf(1, width / (fixed + share * sharers));
    for (uint32_t i = 0; i < def->column_count; i++)
        table->widths[i] = squeeze * (def->columns[i].width > 0 ? def->columns[i].width : share);
}

static void note_need(Table *table, uint32_t column, float width)
{
    table->ui->animating |= width > fmaxf(table->order->needs[column], table->widths[column]);
    table->order->needs[column] = fmaxf(table->order->needs[column], width);
}

/* Moves width from the columns that have more than they `keep` to those that lack what they `want`.
 */
static void move_width(Table *table, const float *keep, const float *want)
{
    float *widths = table->widths, spare = 0, lacking = 0;
    for (uint32_t i = 0; i < table->def->column_count; i++) {
        spare += fmaxf(0, widths[i] - keep[i]);
        lacking += fmaxf(0, want[i] - widths[i]);
    }
    float moved = fminf(spare, lacking);
    for (uint32_t i = 0; i < table->def->column_count && moved > 0; i++)
        widths[i] += moved * (fmaxf(0, want[i] - widths[i]) / lacking -
                              fmaxf(0, widths[i] - keep[i]) / spare);
}

/* A column with a width of its own has short texts, and is served first. */
static void fit_columns(Table *table)
{
    const float *needs = table->order->needs;
    float keep[COLUMN_LIMIT] = {0}, want[COLUMN_LIMIT] = {0};
    for (uint32_t i = 0; i < table->def->column_count; i++) {
        bool is_fixed = table->def->columns[i].width > 0;
        keep[i] = needs[i] > 0 ? needs[i] : table->widths[i];
        want[i] = is_fixed ? fminf(needs[i], 2 * table->widths[i]) : 0;
    }
    move_width(table, keep, want);
    for (uint32_t i = 0; i < table->def->column_count; i++)
        want[i] = needs[i];
    move_width(table, keep, want);
}

static OrrAlign column_align(const OrrColumn *column)
{
    return column->kind == ORR_COLUMN_NUMBER ? ORR_ALIGN_RIGHT : ORR_ALIGN_LEFT;
}

static void column_head(Table *table, OrrRect rect, uint32_t index)
{
    OrrUi *ui = table->ui;
    const OrrColumn *column = &table->def->columns[index];
    bool sorts = table->order->sorted && table->order->column == index;
    char id[24];
    OrrTouch touch = orr_ui_touch(
        ui, orr_text_format(id, sizeof id, "column.%u", index), rect, column->title,
        column->kind == ORR_COLUMN_UNSORTED ? 0u : CONTROL | (sorts ? IS_SELECTED : 0u));
    if (touch.clicked && column->kind != ORR_COLUMN_UNSORTED) {
        orr_table_order_choose(table->order, table->def, index);
        table->memory->offset = 0;
    }
    OrrLabel style = {.type = ORR_TYPE_SMALL,
                      .tone = sorts || touch.hovered ? ORR_TONE_PLAIN : ORR_TONE_DIM,
                      .align = column_align(column)};
    OrrRect words = orr_rect_inset(rect, CELL_MARGIN, 0);
    if (ui->theme.fits_text)
        note_need(table, index,
                  orr_ui_label_width(ui, style, column->title) + 2 * CELL_MARGIN +
                      (sorts ? SORT_MARK / 2 : 0));
    orr_ui_draw_label(ui, words, style, column->title);
    orr_ui_tip(ui, column->tip);
    orr_ui_draw_focus(ui, rect, touch);
    if (!sorts)
        return;
    float width = fminf(orr_ui_label_width(ui, style, column->title), words.width);
    float x = style.align ? words.x + words.width - width - SORT_MARK : words.x + width;
    orr_ui_icon(ui, (OrrRect){x, rect.y, SORT_MARK, rect.height},
                table->order->descending ? ORR_ICON_DOWN : ORR_ICON_UP, ui->theme.accent);
}

static void draw_cell(Table *table, OrrRect rect, uint32_t row, uint32_t column)
{
    OrrUi *ui = table->ui;
    const OrrTableDef *def = table->def;
    OrrTableCell cell = {.row = row, .column = column};
    def->cell(def->context, &cell);
    OrrRect words = orr_rect_inset(rect, CELL_MARGIN, 0);
    orr_ui_list(ui, NULL, rect, cell.text, 0);
    if (cell.bar > 0) {
        OrrRect bar = {words.x, rect.y + rect.height - 4, words.width, 2};
        orr_draw_rect(ui->gfx, bar, 0, ui->theme.line);
        bar.width *= (float)fmin(cell.bar, 1);
        orr_draw_rect(ui->gfx, bar, 0, orr_ui_tone(ui, cell.tone ? cell.tone : ORR_TONE_ACCENT));
    }
    if (cell.icon) {
        orr_ui_icon(ui, orr_cut_left(&words, ICON_SIZE), cell.icon,
                    cell.icon_colour.a ? cell.icon_colour : orr_ui_tone(ui, cell.tone));
        orr_cut_left(&words, CELL_MARGIN);
    }
    OrrLabel style = {.tone = cell.tone, .align = column_align(&def->columns[column])};
    orr_ui_draw_label(ui, words, style, cell.text);
    uint32_t listed = ui->building->count;
    if (def->decorate)
        def->decorate(def->context, row, column, rect);
    /* A cell with widgets in it needs the width that it was promised. */
    if (ui->theme.fits_text)
        note_need(
            table, column,
            fmaxf(ui->building->count > listed ? def->columns[column].width : 0,
                  roundf(rect.width - words.width) + orr_ui_label_width(ui, style, cell.text)));
}

static void table_row(Table *table, OrrRect rect, uint32_t row, WidgetKey table_key)
{
    OrrUi *ui = table->ui;
    const OrrTableDef *def = table->def;
    bool selected = def->selected && *def->selected == row;
    char id[24];
    OrrTouch touch = orr_ui_touch(ui, orr_text_format(id, sizeof id, "row.%u", row), rect, NULL,
                                  TAKES_MOUSE | (selected ? IS_SELECTED : 0u));
    if (touch.hovered)
        table->touch.hovered = row;
    if (touch.clicked || touch.right_clicked || touch.double_clicked) {
        table->touch.picked = row;
        ui->focus = table_key;
        ui->focus_was_given = true;
    }
    if (touch.double_clicked)
        table->touch.activated = row;
    if (touch.right_clicked)
        table->touch.right_clicked = row;
    orr_ui_draw_row_ground(ui, rect, touch.hovered, selected);
    orr_ui_push_id(ui, id);
    for (uint32_t i = 0; i < def->column_count; i++)
        draw_cell(table, orr_cut_left(&rect, table->widths[i]), row, i);
    orr_ui_pop_id(ui);
}

static void use_keys(Table *table)
{
    OrrUi *ui = table->ui;
    uint32_t selected = *table->def->selected, count = table->def->row_count;
    if (selected < count && orr_ui_eat_key(ui, ORR_KEY_ENTER))
        table->touch.activated = selected;
    double page = floor(table->body.height / table->row_height);
    double move = orr_ui_eat_key(ui, ORR_KEY_DOWN) - orr_ui_eat_key(ui, ORR_KEY_UP);
    move += page * (orr_ui_eat_key(ui, ORR_KEY_PAGE_DOWN) - orr_ui_eat_key(ui, ORR_KEY_PAGE_UP));
    move += (double)count * (orr_ui_eat_key(ui, ORR_KEY_END) - orr_ui_eat_key(ui, ORR_KEY_HOME));
    if (move == 0)
        return;
    double place = selected < count ? (double)orr_table_order_place(table->order, selected) : -1;
    place = held_between(place + move, 0, count - 1);
    table->touch.picked = *table->def->selected =
        orr_table_order_row(table->order, (uint32_t)place);
}

static void reveal_new_selection(Table *table)
{
    uint32_t selected = *table->def->selected;
    if (selected != table->order->selected && selected < table->def->row_count) {
        double top = (double)orr_table_order_place(table->order, selected) * table->row_height;
        table->memory->offset =
            held_between(table->memory->offset, top + table->row_height - table->body.height, top);
    }
    table->order->selected = selected;
}

static void table_rows(Table *table, float width, WidgetKey key)
{
    double offset = table->memory->offset, height = table->row_height;
    orr_gfx_push_clip(table->ui->gfx, table->body);
    for (uint32_t place = (uint32_t)(offset / height); place < table->def->row_count; place++) {
        float y = (float)(place * height - offset);
        if (y >= table->body.height)
            break;
        table_row(table, (OrrRect){table->body.x, table->body.y + y, width, table->row_height},
                  orr_table_order_row(table->order, place), key);
    }
    orr_gfx_pop_clip(table->ui->gfx);
}

OrrTableTouch orr_ui_table(OrrUi *ui, const char *id, OrrRect rect, const OrrTableDef *def)
{
    ORR_ASSERT(def->cell && def->column_count > 0 && def->column_count <= COLUMN_LIMIT,
               "the table \"%s\" needs a cell function and 1 to %d columns", id, COLUMN_LIMIT);
    WidgetKey key = orr_ui_key(ui, id);
    Table table = {.ui = ui,
                   .def = def,
                   .memory = orr_ui_memory(ui, key),
                   .body = rect,
                   .row_height = def->row_height > 0 ? def->row_height : ORR_UI_ROW,
                   .touch = {ORR_UI_NONE, ORR_UI_NONE, ORR_UI_NONE, ORR_UI_NONE}};
    if (!table.memory->order)
        table.memory->order = orr_table_order_create(def);
    table.order = table.memory->order;
    table.memory->content_height = (double)def->row_count * table.row_height;
    OrrTouch touch = orr_ui_touch(ui, id, rect, NULL, CONTROL | FOCUSED_BY_CLICK | IS_SILENT);
    orr_ui_push_id(ui, id);

    OrrRect head = orr_cut_top(&table.body, ORR_UI_ROW);
    orr_ui_draw_rule(ui, head.x, table.body.y - 1, head.width);
    float width =
        rect.width - (table.memory->content_height >= table.body.height + 1 ? SCROLLBAR_WIDTH : 0);
    measure_columns(&table, width);
    if (ui->theme.fits_text)
        fit_columns(&table);
    for (uint32_t i = 0; i < def->column_count; i++)
        column_head(&table, orr_cut_left(&head, table.widths[i]), i);
    orr_table_order_update(table.order, def, ui->held != 0);

    if (def->selected && def->row_count > 0 && touch.focused)
        use_keys(&table);
    if (def->selected)
        reveal_new_selection(&table);
    orr_ui_scrollbar(ui, table.body, table.memory);
    table_rows(&table, width, key);
    if (def->selected && table.touch.picked != ORR_UI_NONE)
        *def->selected = table.touch.picked;
    if (def->row_count == 0) {
        OrrRect words = orr_rect_inset(table.body, CELL_MARGIN, CELL_MARGIN);
        orr_ui_paragraph(ui, &words, (OrrLabel){.tone = ORR_TONE_DIM}, def->empty_text);
    }
    orr_ui_pop_id(ui);
    orr_ui_draw_focus(ui, rect, touch);
    return table.touch;
}
