/* What the files of the toolkit share. Main thread only.
 *
 * The widget under the mouse is found at the start of a frame, from the last frame's rectangles and
 * this frame's mouse. So the topmost one wins whatever the order of the calls, and a move and a
 * click that arrive together still land. */
#pragma once

#include <orrery/text.h>
#include <orrery/ui.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LAYER_BASE = ORR_UI_LAYER, LAYER_FLOAT, LAYER_DIALOG, LAYER_MENU, LAYER_TIP };
enum { PATH_SIZE = 256, NESTING_LIMIT = 16, TIP_LINE_LIMIT = 40 };
enum { ICON_SIZE = 16, MARGIN = 12, SCROLLBAR_WIDTH = 10 };

/* The hash of a path. Never 0, which is no widget. */
typedef uint64_t WidgetKey;

typedef enum {
    TAKES_MOUSE = 1,
    TAKES_FOCUS = 2,      /* from Tab */
    FOCUSED_BY_CLICK = 4, /* a button is not, or Enter would press it again later */
    TAKES_WHEEL = 8,
    IS_DISABLED = 16,
    IS_SELECTED = 32,
    IS_SILENT = 64, /* a click on it is not a click on a control */
    CONTROL = TAKES_MOUSE | TAKES_FOCUS
} WidgetFlag;

typedef struct {
    OrrWidget widget;
    WidgetKey key;
    uint32_t layer, flags;
} Entry;

typedef struct {
    WidgetKey key;
    uint32_t layer;
} TabStop;

typedef struct {
    Entry *entries;
    uint32_t count, capacity;
    TabStop *stops; /* those out of sight too */
    uint32_t stop_count, stop_capacity;
    OrrArena text;
    bool has_dialog, has_menu, is_typing;
    OrrCaret caret; /* while it is typing */
} Frame;

typedef struct TableOrder TableOrder;

/* What a widget keeps from frame to frame. */
typedef struct {
    WidgetKey key;
    double offset, content_height;
    bool toggled;
    TableOrder *order;
} Memory;

typedef struct {
    Memory *memory;
    OrrRect view;
    float top, padding;
} Scroll;

typedef enum { TIP_TITLE, TIP_TEXT, TIP_ROW, TIP_TOTAL } TipKind;

typedef struct {
    TipKind kind;
    OrrTone tone;
    const char *text, *value;
} TipLine;

typedef struct {
    TipLine lines[TIP_LINE_LIMIT];
    uint32_t count;
    bool on_subject, at_once;
    bool dismissed; /* by a click, until the mouse moves */
    double moved_at_s, shown_at_s;
} Tip;

typedef struct {
    WidgetKey key;
    OrrRect from;         /* it opens beneath this */
    uint32_t highlighted; /* or ORR_UI_NONE */
    bool is_new;
    bool reveals; /* scrolls to the highlighted item */
} Menu;

typedef struct {
    WidgetKey key;
    size_t caret, anchor;
    float offset;
    char number[48]; /* what is being typed into a stepper */
    /* A copy, since the next stepper may be called before the one just left. */
    char number_left[48];
} Editor;

struct OrrUi {
    OrrGfx *gfx;
    OrrWindow *window;
    OrrTheme theme;
    OrrInput input; /* a copy, from which keys are struck as they are taken */
    OrrVec2 mouse;
    OrrRect canvas;
    double now_s;

    Frame frames[2];
    Frame *shown, *building;
    Entry unseen; /* stands in for the latest widget when that is out of sight */
    Entry *latest;

    char path[PATH_SIZE];
    size_t path_ends[NESTING_LIMIT + 1];
    uint32_t depth;
    uint32_t layer, layer_under_dialog, layer_of_scene;
    Scroll scrolls[NESTING_LIMIT];
    uint32_t scroll_count;

    WidgetKey hot, held, wheeled, focus;
    WidgetKey focus_left; /* had the focus when this frame began, and lost it */
    uint32_t hot_layer;
    bool scene_is_held, focus_is_shown, focus_is_new, focus_was_seen, focus_was_given;
    bool dialog_closed, animating;
    float grab; /* where on a scrollbar's thumb it was taken */
    OrrCursor cursor, shown_cursor;
    uint32_t click_count;

    Memory **memories; /* open addressing */
    uint32_t memory_count, memory_capacity;
    OrrArena memory_arena;

    Tip tip;
    Menu menu;
    Editor editor;
};

WidgetKey orr_ui_key(const OrrUi *ui, const char *id);
Memory *orr_ui_memory(OrrUi *ui, WidgetKey key);
void orr_ui_set_layer(OrrUi *ui, uint32_t layer);
/* Valid until the end of the next frame. */
const char *orr_ui_keep_text(OrrUi *ui, const char *text);

/* Lists a widget, whose `id` may be NULL, and makes it the latest. False if it is out of sight. */
bool orr_ui_list(OrrUi *ui, const char *id, OrrRect rect, const char *text, uint32_t flags);
/* The same, and what the user did to it. */
OrrTouch orr_ui_touch(OrrUi *ui, const char *id, OrrRect rect, const char *text, uint32_t flags);
bool orr_ui_latest_is_seen(const OrrUi *ui);
/* Takes a press or a repeat of a key, whoever has the focus. */
bool orr_ui_eat_key(OrrUi *ui, OrrKey key);
void orr_ui_draw_focus(OrrUi *ui, OrrRect rect, OrrTouch touch);

/* Draws text for the latest widget, and marks that as clipped if it does not fit. */
void orr_ui_draw_label(OrrUi *ui, OrrRect rect, OrrLabel style, const char *text);
OrrTextStyle orr_ui_text_style(const OrrUi *ui, OrrLabel style);
void orr_ui_draw_frame(OrrUi *ui, OrrRect rect, OrrColour ground);
void orr_ui_draw_edges(OrrUi *ui, OrrRect rect);
void orr_ui_draw_rule(OrrUi *ui, float x, float y, float width);
void orr_ui_draw_row_ground(OrrUi *ui, OrrRect rect, bool hovered, bool selected);

void orr_ui_tip_begin_frame(OrrUi *ui);
void orr_ui_tip_end_frame(OrrUi *ui);

/* Applies the wheel and a bar at the right of `view` to `memory->offset`. */
void orr_ui_scrollbar(OrrUi *ui, OrrRect view, Memory *memory);

/* A scroll area that is not itself a widget: a drop-down and its menu have one id. */
OrrRect orr_ui_scroll_unlisted(OrrUi *ui, const char *id, OrrRect rect);

/* Opens a menu beneath `from`, at least as wide. */
void orr_ui_menu_open_at(OrrUi *ui, const char *id, OrrRect from, uint32_t highlighted);

static inline OrrVec2 rect_centre(OrrRect rect)
{
    return (OrrVec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline double held_between(double value, double least, double most)
{
    return fmax(least, fmin(value, most));
}

static inline bool has_text(const char *text)
{
    return text && text[0];
}
