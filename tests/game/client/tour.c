#include "game/client/tour.h"
#include "game/client/shell/shell.h"

#include <ctype.h>
#include <jansson.h>
#include <orrery/image.h>
#include <stdio.h>

enum { TEXT_LIMIT = 256, TRIES_OF_A_KIND = 2, MOST_STEPS = 400 };

/* Parts of ids. The first would end the tour, or need the program round the client; the second show
 * nothing new. */
static const char *const harmful[] = {
    "top/",       "time/",         "/confirm",         "menu/quit",      "menu/quick",
    "menu/start", "menu/continue", "settings/general", "settings/keys/", "settings/runtime",
    "saves/save", "/load",         "mods/rescan",      "mods/open",      "/enable",
    "/copy_",     "history/",      "/replay",          "/timeline",      "/film",
    NULL};
static const char *const dull[] = {"settings/events/", "/scrollbar", "/less",       "/value",
                                   "/column.",         "/zoom_",     "drivers/to/", "/batch/",
                                   "/span/",           NULL};

static bool has_any(const char *id, const char *const *parts)
{
    while (*parts && !strstr(id, *parts))
        parts++;
    return *parts;
}

static uint32_t count_of(const Tour *tour)
{
    return orr_ui_widget_count(tour->table->screen->ui);
}

static const OrrWidget *widget_at(const Tour *tour, uint32_t index)
{
    return orr_ui_widget(tour->table->screen->ui, index);
}

/* The same for the items of a list: "a.7/b.iron" is "a/b". Text goes by its words. */
static const char *kind_of(const OrrWidget *widget, char kind[TEXT_LIMIT])
{
    size_t length = 0;
    for (const char *at = widget->id[0] ? widget->id : widget->text; *at && length < 100; at++) {
        if (widget->id[0] && *at == '.')
            at += strcspn(at, "/") - 1;
        else if (widget->id[0] || !isdigit((unsigned char)*at))
            kind[length++] = *at;
    }
    kind[length] = '\0';
    return kind;
}

/* Gives how often it had been counted before. */
static json_int_t count_up(json_t *counts, const char *key)
{
    json_int_t before = json_integer_value(json_object_get(counts, key));
    json_object_set_new_nocheck(counts, key, json_integer(before + 1));
    return before;
}

static void add_fault(Tour *tour, const OrrWidget *widget, const char *fault, const char *other)
{
    char kind[TEXT_LIMIT], key[2 * TEXT_LIMIT], line[4 * TEXT_LIMIT];
    orr_text_format(key, sizeof key, "%s %s", fault, kind_of(widget, kind));
    if (!json_object_get(tour->faults, key))
        json_object_set_new_nocheck(
            tour->faults, key,
            json_string_nocheck(orr_text_format(
                line, sizeof line, "%s %s at %.0f,%.0f %.0fx%.0f: \"%.200s\" %s %.200s",
                table_screen_name(tour->table), widget->id, widget->rect.x, widget->rect.y,
                widget->rect.width, widget->rect.height, widget->text, fault, other)));
}

static bool holds(OrrRect outer, OrrRect inner)
{
    outer = orr_rect_inset(outer, -1, -1);
    return inner.x >= outer.x && inner.y >= outer.y &&
           inner.x + inner.width <= outer.x + outer.width &&
           inner.y + inner.height <= outer.y + outer.height;
}

bool tour_is_a_cell(const Table *table, const OrrWidget *widget)
{
    for (uint32_t i = 0; !widget->id[0] && i < orr_ui_widget_count(table->screen->ui); i++) {
        const OrrWidget *row = orr_ui_widget(table->screen->ui, i);
        if (row->id[0] && !row->text[0] && row->rect.height <= 2 * ORR_UI_ROW &&
            holds(row->rect, widget->rect))
            return true;
    }
    return false;
}

/* The panel, card, menu or tooltip that it is written on. */
static uint32_t ground_of(const Tour *tour, uint32_t index)
{
    OrrRect rect = widget_at(tour, index)->rect;
    while (index-- > 0) {
        const OrrWidget *under = widget_at(tour, index);
        if (!under->text[0] && under->rect.height > ORR_UI_CONTROL && holds(under->rect, rect))
            break;
    }
    return index;
}

/* A menu lays a sheet over the whole canvas, as a dialog does, but no card on that. */
static bool is_under_a_menu(const Tour *tour)
{
    float width = orr_gfx_size(tour->table->screen->gfx).x;
    for (uint32_t i = 0; i + 1 < count_of(tour); i++)
        if (widget_at(tour, i)->rect.width == width && widget_at(tour, i)->rect.height > 100 &&
            (widget_at(tour, i + 1)->text[0] || !widget_at(tour, i + 1)->id[0]))
            return true;
    return false;
}

/* A group of choices, a stepper and a slider repeat the text of one of their parts. */
static void find_overlaps(Tour *tour)
{
    if (is_under_a_menu(tour))
        return;
    for (uint32_t i = 0; i < count_of(tour); i++) {
        const OrrWidget *one = widget_at(tour, i);
        for (uint32_t at = i + 1; one->text[0] && at < count_of(tour); at++) {
            const OrrWidget *other = widget_at(tour, at);
            bool is_group = other->id[0] && strncmp(one->id, other->id, strlen(other->id)) == 0;
            if (other->text[0] && !is_group && strcmp(one->text, other->text) != 0 &&
                orr_rect_overlaps(orr_rect_inset(one->rect, 2, 5), other->rect) &&
                one->rect.height > 10 && ground_of(tour, i) == ground_of(tour, at))
                add_fault(tour, one, "overlaps", other->text);
        }
    }
}

static void judge_all(Tour *tour, uint32_t first)
{
    for (uint32_t i = first; i < count_of(tour); i++) {
        const char *fault = tour->judge(tour->table, widget_at(tour, i));
        if (fault)
            add_fault(tour, widget_at(tour, i), fault, "");
    }
}

static OrrVec2 middle_of(const OrrWidget *widget)
{
    return (OrrVec2){widget->rect.x + widget->rect.width / 2,
                     widget->rect.y + widget->rect.height / 2};
}

/* With no movement, so that a tooltip does not wait for the mouse to rest. */
static void rest_at(Tour *tour, OrrVec2 at)
{
    float scale = orr_gfx_scale(tour->table->screen->gfx);
    tour->table->input.mouse_x = at.x * scale;
    tour->table->input.mouse_y = at.y * scale;
    table_draw_after(tour->table, 0.5);
}

static void take_picture(Tour *tour)
{
    const char *folder = getenv("ORRERY_TOUR_PICTURES");
    if (!folder)
        return;
    char path[4096];
    table_wait(tour->table, 0.2);
    OrrImage image = orr_gfx_read_pixels(tour->table->screen->gfx);
    orr_text_format(path, sizeof path, "%s/%s-%03u-%s.png", folder, tour->name, tour->pictures++,
                    table_screen_name(tour->table));
    ck_assert_msg(orr_image_write_png(path, &image, NULL), "%s cannot be written", path);
    free(image.pixels);
}

/* The cells of a column have tooltips of one kind. */
static bool is_new_in_its_column(Tour *tour, const OrrWidget *widget)
{
    char key[TEXT_LIMIT];
    orr_text_format(key, sizeof key, "%s %.0f", table_screen_name(tour->table), widget->rect.x);
    return !tour_is_a_cell(tour->table, widget) || count_up(tour->tried, key) < TRIES_OF_A_KIND;
}

static bool is_covered(const Tour *tour)
{
    return orr_ui_has_keys(tour->table->screen->ui);
}

void tour_glance(Tour *tour)
{
    tour->table->input.mouse_dx = 1; /* a click has dismissed the tooltip until it moves */
    rest_at(tour, (OrrVec2){0, 0});
    tour->sights++;
    judge_all(tour, 0);
    find_overlaps(tour);
}

void tour_look(Tour *tour)
{
    tour_glance(tour);
    uint32_t count = 0;
    OrrVec2 *points = orr_alloc(count_of(tour) + 1, sizeof *points);
    for (uint32_t i = 0; i < count_of(tour); i++) {
        char kind[TEXT_LIMIT];
        const OrrWidget *widget = widget_at(tour, i);
        if (!kind_of(widget, kind)[0] || json_object_get(tour->met, kind))
            continue;
        json_object_set_new_nocheck(tour->met, kind, json_integer(tour->sights));
        if (widget->id[0] || is_new_in_its_column(tour, widget))
            points[count++] = middle_of(widget);
    }
    if (count > 8 || (count > 0 && is_covered(tour)))
        take_picture(tour);
    count = tour->skips_tips ? 0 : count;
    for (uint32_t i = 0; i < count; i++) {
        rest_at(tour, points[i]);
        for (uint32_t at = count_of(tour); at-- > 0;)
            if (strcmp(widget_at(tour, at)->id, "tooltip") == 0)
                judge_all(tour, at);
    }
    if (count > 0)
        rest_at(tour, (OrrVec2){0, 0});
    free(points);
}

static bool is_worth_a_click(const Tour *tour, const OrrWidget *widget, const char *kind)
{
    return widget->id[0] && !has_any(widget->id, harmful) && !has_any(widget->id, dull) &&
           !widget->disabled && widget->rect.height < 100 &&
           !json_object_get(tour->tried, widget->id) &&
           json_integer_value(json_object_get(tour->tried, kind)) < TRIES_OF_A_KIND;
}

/* What came into sight last, so that a tab or a dialog is finished before it is left. */
static const OrrWidget *choose(const Tour *tour)
{
    const OrrWidget *best = NULL;
    json_int_t newest = 0;
    for (uint32_t i = 0; i < count_of(tour); i++) {
        char kind[TEXT_LIMIT];
        json_int_t met =
            json_integer_value(json_object_get(tour->met, kind_of(widget_at(tour, i), kind)));
        if (met >= newest && is_worth_a_click(tour, widget_at(tour, i), kind)) {
            best = widget_at(tour, i);
            newest = met;
        }
    }
    return best;
}

/* Down by most of a page, for each list that has further to go. */
static bool scroll(Tour *tour)
{
    for (uint32_t i = count_of(tour); i-- > 0;) {
        const OrrWidget *bar = widget_at(tour, i);
        char key[2 * TEXT_LIMIT];
        if (!strstr(bar->id, "/scrollbar") ||
            count_up(tour->tried, orr_text_format(key, sizeof key, "%s down", bar->id)) >= 2)
            continue;
        float notches = floorf(bar->rect.height / (3 * ORR_UI_ROW));
        rest_at(tour, middle_of(bar));
        tour->table->input.wheel_y = -notches;
        table_draw_after(tour->table, 0);
        return true;
    }
    return false;
}

void tour_screen(Tour *tour, const char *name, Place place)
{
    Table *table = tour->table;
    bool must_open = true;
    for (int step = 0; step < MOST_STEPS; step++) {
        if (must_open || strcmp(table_screen_name(table), name) != 0) {
            screen_open_at(table->screen, name, place);
            table_draw(table);
        }
        must_open = false;
        tour_look(tour);
        const OrrWidget *next = choose(tour);
        char kind[TEXT_LIMIT];
        if (next) {
            if (strcmp(kind_of(next, kind), next->id) != 0)
                count_up(tour->tried, kind);
            count_up(tour->tried, next->id);
            table->input.mouse[ORR_MOUSE_LEFT] = (OrrButton){.pressed = true, .released = true};
            table->input.clicks = 1;
            rest_at(tour, middle_of(next));
            table_draw_after(table, 0); /* a card is a frame late */
        } else if (is_covered(tour)) {
            table_key(table, ORR_KEY_ESCAPE);
        } else if (!scroll(tour)) {
            return;
        }
    }
}

Tour tour_begin(Table *table, const char *name,
                const char *(*judge)(const Table *, const OrrWidget *))
{
    table->needs_pixels = getenv("ORRERY_TOUR_PICTURES");
    return (Tour){table, name, judge, json_object(), json_object(), json_object()};
}

void tour_end(Tour *tour)
{
    const char *key;
    json_t *line;
    json_object_foreach(tour->faults, key, line)
        fprintf(stderr, "%s\n", json_string_value(line));
    ck_assert_msg(json_object_size(tour->faults) == 0, "%zu faults, which are listed above",
                  json_object_size(tour->faults));
    json_decref(tour->met);
    json_decref(tour->tried);
    json_decref(tour->faults);
}
