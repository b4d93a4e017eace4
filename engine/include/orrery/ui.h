/* An immediate-mode interface on the canvas. Each frame you cut rectangles and call a widget for
 * each; it draws itself and says what the user did to it.
 *
 *     orr_ui_begin(ui, input, seconds);
 *     OrrRect bar = orr_cut_top(&screen, 40);
 *     if (orr_ui_button(ui, "quit", orr_cut_right(&bar, 80), (OrrButtonDef){.label = "Quit"}))
 *         running = false;
 *     orr_ui_tip(ui, "Leave the game");
 *     orr_ui_end(ui);
 *
 * A widget's `id` need only be unique within its scope. Scopes join with slashes, and every
 * `_begin` that takes an id opens one. What the toolkit must remember (scrolling, sorting, open
 * branches, the focus) it keeps by that path. Text is copied or drawn before a call returns.
 * Lengths are canvas units, so the scale is the one given to orr_gfx_begin. The toolkit has no
 * words of its own. Main thread only, but for the layout functions. */
#pragma once

#include <orrery/gfx.h>
#include <orrery/icons.h>

ORR_BEGIN_DECLS

typedef struct OrrUi OrrUi;

/* ---- Layout ---- */

/* The grid, and the usual heights of a line of text, a row of a list and a control. */
enum { ORR_UI_GAP = 8, ORR_UI_LINE = 20, ORR_UI_ROW = 24, ORR_UI_CONTROL = 28 };

/* Each takes a strip off `*from` and gives it. It never takes more than there is. */
OrrRect orr_cut_left(OrrRect *from, float width);
OrrRect orr_cut_right(OrrRect *from, float width);
OrrRect orr_cut_top(OrrRect *from, float height);
OrrRect orr_cut_bottom(OrrRect *from, float height);

/* With `x` taken off each side, and `y` off the top and the bottom. Negative lengths grow it. */
OrrRect orr_rect_inset(OrrRect rect, float x, float y);
/* A rectangle of that size, or as much of it as fits, in the middle of `rect`. */
OrrRect orr_rect_centred(OrrRect rect, float width, float height);
/* One of `count` equal columns, with `gap` between them. */
OrrRect orr_rect_column(OrrRect rect, uint32_t index, uint32_t count, float gap);

/* ---- Frames ---- */

typedef struct {
    OrrColour ground, panel, control, hover, line; /* opaque, from darkest to lightest */
    OrrColour text, dim, accent, good, warning, bad;
    OrrFont font, strong_font;
    float radius;
    /* For translated text, of unknown length. Before a label is cut it is set up to a sixth
     * smaller, a fact takes more lines if it must, and a table's columns give each other the room
     * to spare. */
    bool fits_text;
} OrrTheme;

/* Borrows both. The window, which gives the clipboard and the cursor, may be NULL. */
OrrUi *orr_ui_create(OrrGfx *gfx, OrrWindow *window);
void orr_ui_destroy(OrrUi *ui);

/* Yours to change, between frames. It starts dark, with a blue accent. */
OrrTheme *orr_ui_theme(OrrUi *ui);

/* Call these between orr_gfx_begin and orr_gfx_end. `now_s` is any steady clock. Gives the whole
 * canvas. The interface draws on layer ORR_UI_LAYER and up; the layers below are for your scene. */
enum { ORR_UI_LAYER = 2 };
OrrRect orr_ui_begin(OrrUi *ui, const OrrInput *input, double now_s);
void orr_ui_end(OrrUi *ui);

/* Whether another frame would look different with no new input. */
bool orr_ui_is_animating(const OrrUi *ui);

/* Opens a scope. They nest 16 deep, and a whole path may have 255 bytes. */
void orr_ui_push_id(OrrUi *ui, const char *id);
/* The scope "id.number", for the items of a list. */
void orr_ui_push_number(OrrUi *ui, const char *id, uint64_t number);
void orr_ui_pop_id(OrrUi *ui);

/* Between these, widgets cover those outside and take the mouse from them. They do not nest. */
void orr_ui_float_begin(OrrUi *ui);
void orr_ui_float_end(OrrUi *ui);

/* ---- Input ---- */

/* In canvas units. */
OrrVec2 orr_ui_mouse(const OrrUi *ui);
/* Whether the mouse is over the interface or held by it, so that your scene should ignore it. */
bool orr_ui_has_mouse(const OrrUi *ui);
/* Whether keys belong to a text field, a menu, or a dialog that the caller is not inside. */
bool orr_ui_has_keys(const OrrUi *ui);
/* True, once, if the key was pressed in this frame and nothing in the interface has claim to it. */
bool orr_ui_take_key(OrrUi *ui, OrrKey key);
/* Tab moves the focus, Enter presses, arrows adjust and Escape lets go. This gives the focus to a
 * widget of the present scope. */
void orr_ui_focus(OrrUi *ui, const char *id);

typedef struct {
    bool hovered, held, focused;
    bool clicked, double_clicked, right_clicked;
    OrrVec2 drag; /* how far the mouse has moved in this frame while held */
    float wheel;  /* notches; a scroll area round the widget gets them too */
} OrrTouch;

/* A widget that draws nothing but its focus ring: the start of one of your own. */
OrrTouch orr_ui_area(OrrUi *ui, const char *id, OrrRect rect);

/* ---- Text and ornament ---- */

typedef enum {
    ORR_TYPE_BODY,
    ORR_TYPE_STRONG,
    ORR_TYPE_SMALL,
    ORR_TYPE_CAPTION, /* small, spaced capitals */
    ORR_TYPE_TITLE,
    ORR_TYPE_DISPLAY
} OrrType;

typedef enum {
    ORR_TONE_PLAIN,
    ORR_TONE_DIM,
    ORR_TONE_ACCENT,
    ORR_TONE_GOOD,
    ORR_TONE_WARNING,
    ORR_TONE_BAD
} OrrTone;

OrrColour orr_ui_tone(const OrrUi *ui, OrrTone tone);

typedef struct {
    OrrType type;
    OrrTone tone;
    OrrColour colour; /* instead of the tone, unless zero */
    OrrAlign align;
    OrrIcon icon; /* before the text */
} OrrLabel;

/* One line, in the middle of the rectangle's height. Text that does not fit ends in an ellipsis,
 * and is shown whole in a tooltip. */
void orr_ui_label(OrrUi *ui, OrrRect rect, OrrLabel style, const char *text);
float orr_ui_label_width(OrrUi *ui, OrrLabel style, const char *text);

/* Wrapped by Unicode's rules. Cuts the height that it needs off the top of `*from`. */
void orr_ui_paragraph(OrrUi *ui, OrrRect *from, OrrLabel style, const char *text);
float orr_ui_paragraph_height(OrrUi *ui, float width, OrrLabel style, const char *text);

/* Each cuts its line off the top of `*from`: a caption with a rule, and a name with its value. */
void orr_ui_heading(OrrUi *ui, OrrRect *from, const char *text);
void orr_ui_fact(OrrUi *ui, OrrRect *from, const char *name, const char *value, OrrTone tone);

/* As large as fits, in the middle of `rect`. */
void orr_ui_icon(OrrUi *ui, OrrRect rect, OrrIcon icon, OrrColour colour);

/* An opaque ground that keeps the mouse from what is beneath. Gives its inside, less a margin. */
OrrRect orr_ui_panel(OrrUi *ui, OrrRect rect);

/* `share` is 0 to 1. A rectangle tall enough for it shows `text`, which may be NULL. */
void orr_ui_progress(OrrUi *ui, OrrRect rect, double share, OrrTone tone, const char *text);

/* ---- Tooltips ----
 * Each call adds a line to the tooltip of the latest widget, label or fact, and does nothing unless
 * the mouse has come to rest on that. NULL and "" add nothing. */

/* For skipping the work of making the lines. */
bool orr_ui_tip_wanted(const OrrUi *ui);
void orr_ui_tip_title(OrrUi *ui, const char *text);
void orr_ui_tip(OrrUi *ui, const char *text);
/* The parts of a number, and their sum under a rule. */
void orr_ui_tip_row(OrrUi *ui, const char *name, const char *value, OrrTone tone);
void orr_ui_tip_total(OrrUi *ui, const char *name, const char *value);
/* Makes the lines that follow show at once, by the mouse: for something in your scene. */
void orr_ui_tip_here(OrrUi *ui);

/* ---- Controls ----
 * Those that edit a value give true in a frame in which the user changed it. */

typedef enum {
    ORR_BUTTON_PLAIN,
    ORR_BUTTON_PRIMARY,
    ORR_BUTTON_QUIET, /* no ground until the mouse is over it */
    ORR_BUTTON_DANGER
} OrrButtonKind;

typedef struct {
    const char *label; /* either may be NULL */
    OrrIcon icon;
    OrrButtonKind kind;
    bool selected, disabled; /* a disabled one still has a tooltip, to say why */
} OrrButtonDef;

/* True in the frame in which it is clicked, or pressed by Enter. */
bool orr_ui_button(OrrUi *ui, const char *id, OrrRect rect, OrrButtonDef def);
float orr_ui_button_width(OrrUi *ui, OrrButtonDef def);

/* A tick box with its label. */
bool orr_ui_toggle(OrrUi *ui, const char *id, OrrRect rect, const char *label, bool *value);

/* Three ways to pick one of `count` labels. Their items have the ids "id/0", "id/1" and so on. */
typedef struct {
    const char *const *labels;
    uint32_t count;
} OrrChoices;

bool orr_ui_segments(OrrUi *ui, const char *id, OrrRect rect, OrrChoices choices, uint32_t *chosen);
bool orr_ui_tabs(OrrUi *ui, const char *id, OrrRect rect, OrrChoices choices, uint32_t *chosen);
bool orr_ui_dropdown(OrrUi *ui, const char *id, OrrRect rect, OrrChoices choices, uint32_t *chosen);

typedef struct {
    double least, most;
    double step;      /* 0: any value for a slider, 1 for a stepper */
    const char *text; /* shown for the value; NULL for nothing on a slider, figures on a stepper */
} OrrRange;

bool orr_ui_slider(OrrUi *ui, const char *id, OrrRect rect, OrrRange range, double *value);
/* "id/less" and "id/more" (ten steps with Shift) round "id/value", where a number can be typed. */
bool orr_ui_stepper(OrrUi *ui, const char *id, OrrRect rect, OrrRange range, double *value);

typedef struct {
    bool changed, entered, focused;
    bool left; /* it has just lost the focus, by any means but Escape */
} OrrEdit;

/* One line of UTF-8, edited in place, with a selection and the clipboard. `hint` may be NULL. */
OrrEdit orr_ui_text_field(OrrUi *ui, const char *id, OrrRect rect, const char *hint, char *buffer,
                          size_t size);

/* ---- Lists and trees ---- */

typedef struct {
    const char *label, *detail; /* the detail is at the right, or beneath in a row 36 or taller */
    OrrIcon icon;
    OrrColour icon_colour; /* zero for the dim tone */
    OrrTone tone, detail_tone;
    uint32_t depth;
    bool selected;
    bool branch, starts_open; /* a branch has an arrow, "id/fold", that opens and closes it */
    bool folds_on_click;      /* and so does a click anywhere on it */
} OrrRowDef;

typedef struct {
    OrrTouch touch;
    bool open; /* of a branch: go on to its children, at the next depth */
} OrrRow;

/* One row of a list or a tree. */
OrrRow orr_ui_row(OrrUi *ui, const char *id, OrrRect rect, OrrRowDef def);

/* Gives an endless column. Cut rows off its top, and hand back what is left. Widgets that are out
 * of sight cost almost nothing. */
OrrRect orr_ui_scroll_begin(OrrUi *ui, const char *id, OrrRect rect);
void orr_ui_scroll_end(OrrUi *ui, OrrRect rest);
/* Scrolls the innermost area just enough to show `rect`. */
void orr_ui_scroll_to(OrrUi *ui, OrrRect rect);

typedef enum { ORR_ANCHOR_TOP, ORR_ANCHOR_MIDDLE, ORR_ANCHOR_BOTTOM } OrrAnchor;

/* A panel as tall as what is cut from it, which scrolls once it fills `limit`. The end gives the
 * rectangle that it took. Its height is the last frame's, so a new one appears a frame late. */
OrrRect orr_ui_card_begin(OrrUi *ui, const char *id, OrrRect limit, OrrAnchor anchor);
OrrRect orr_ui_card_end(OrrUi *ui, OrrRect rest);

/* ---- Menus and dialogs ---- */

#define ORR_UI_NONE UINT32_MAX

typedef struct {
    const char *label, *detail; /* the detail, which may be NULL, is at the right */
    const char *id;             /* NULL for the item's place: "0", "1"... */
    OrrIcon icon;
    OrrTone detail_tone;
    bool disabled;
    bool heading; /* a caption over the items that follow */
} OrrMenuItem;

/* Opens the menu of that id at the mouse, closing any other. */
void orr_ui_menu_open(OrrUi *ui, const char *id);
bool orr_ui_menu_is_open(const OrrUi *ui, const char *id);
/* Call it in every frame while it is open. Gives the item that was picked, or ORR_UI_NONE. */
uint32_t orr_ui_menu(OrrUi *ui, const char *id, const OrrMenuItem *items, uint32_t count);

/* A card in the middle of the canvas, that takes all input for as long as you call it. The end
 * gives true if the user dismissed it, by Escape or "id/close". They do not nest. */
OrrRect orr_ui_dialog_begin(OrrUi *ui, const char *id, const char *title, float width);
bool orr_ui_dialog_end(OrrUi *ui, OrrRect rest);

/* ---- Tables ---- */

typedef enum {
    ORR_COLUMN_TEXT,    /* sorted by its text, with "Ship 9" before "Ship 10" */
    ORR_COLUMN_NUMBER,  /* at the right, sorted by `number` */
    ORR_COLUMN_RANKED,  /* at the left, sorted by `number` */
    ORR_COLUMN_UNSORTED /* at the left */
} OrrColumnKind;

typedef struct {
    const char *title, *tip;
    OrrColumnKind kind;
    float width; /* 0 for an equal share of what the others leave */
} OrrColumn;

typedef struct {
    uint32_t row, column; /* which cell is wanted: your own row, however the table is sorted */
    bool number_only;     /* for sorting: you may skip the rest */
    /* To be filled in; zero at first. */
    char text[256];
    double number;
    OrrTone tone;
    OrrIcon icon;
    OrrColour icon_colour;
    double bar; /* above 0: a bar of that share under the text */
} OrrTableCell;

typedef struct {
    const OrrColumn *columns;
    uint32_t column_count, row_count;
    /* Asked only for the rows in sight, and for one column when the table sorts. */
    void (*cell)(void *context, OrrTableCell *cell);
    /* Optional; called after each cell in sight is drawn, to add a tooltip or widgets to it. */
    void (*decorate)(void *context, uint32_t row, uint32_t column, OrrRect rect);
    void *context;
    /* A table of up to 512 rows keeps itself sorted. A longer one sorts new rows in as they are
     * added at the end, and sorts afresh when this changes. */
    uint64_t revision;
    uint32_t *selected;      /* optional: a row or ORR_UI_NONE, set by clicks and arrow keys */
    const char *empty_text;  /* shown when there are no rows */
    bool sorted, descending; /* at first; then the user decides */
    uint32_t sort_column;
    float row_height; /* 0 for ORR_UI_ROW */
} OrrTableDef;

/* Rows, or ORR_UI_NONE. `picked` is by click or arrow, `activated` by double click or Enter. */
typedef struct {
    uint32_t picked, activated, right_clicked, hovered;
} OrrTableTouch;

/* Its parts are "id/column.N" and "id/row.N". */
OrrTableTouch orr_ui_table(OrrUi *ui, const char *id, OrrRect rect, const OrrTableDef *def);

/* ---- Plots ---- */

typedef struct {
    const char *name; /* for the legend and the tooltip; may be NULL */
    const double *x;  /* rising; NULL for 0, 1, 2... */
    const double *y;
    uint32_t count;
    OrrColour colour; /* zero for the accent */
    bool dashed;
} OrrSeries;

typedef struct {
    double least, most; /* both 0 to fit the data; the y axis then includes zero */
    /* NULL for figures with k, M and G. */
    void (*format)(void *context, double value, char *buffer, size_t size);
    bool whole;  /* marks only at whole numbers */
    bool hidden; /* no marks */
} OrrAxis;

typedef struct {
    const OrrSeries *series;
    uint32_t series_count;
    OrrAxis x, y;
    void *context;
    const char *empty_text; /* shown when no series has two points */
} OrrPlotDef;

/* Lines, with marks at round numbers, a legend, and the values under the mouse in a tooltip. */
void orr_ui_plot(OrrUi *ui, const char *id, OrrRect rect, const OrrPlotDef *def);

/* ---- For tests and tools ---- */

typedef struct {
    const char *id;   /* the whole path; "" for text that cannot be clicked */
    const char *text; /* "" if it has none */
    OrrRect rect;     /* the part in sight, in units */
    bool disabled, selected, focused;
    bool clipped; /* its text did not fit */
} OrrWidget;

/* What was in sight in the frame last ended, in the order drawn. Valid until the next one ends. */
uint32_t orr_ui_widget_count(const OrrUi *ui);
const OrrWidget *orr_ui_widget(const OrrUi *ui, uint32_t index);
/* NULL if it was not in sight. */
const OrrWidget *orr_ui_find(const OrrUi *ui, const char *id);
/* How many clicks on controls there have been, so that you can give them a sound. */
uint32_t orr_ui_click_count(const OrrUi *ui);

ORR_END_DECLS
