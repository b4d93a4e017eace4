/* Reads the atlas format that is written by hand. Any thread. */
#include "engine/atlas/sheet.h"
#include "engine/data/decode.h"

static const float USUAL_FPS = 10;

typedef struct {
    OrrVec2 cell; /* zero if the file gives none */
    const OrrImage *image;
} Grid;

static bool read_numbers(const json_t *list, size_t count, float *numbers)
{
    bool read = json_array_size(list) == count;
    for (size_t i = 0; read && i < count; i++)
        read = sheet_number(json_array_get(list, i), &numbers[i]);
    return read;
}

static bool check_keys(json_t *object, const char *const *known, OrrError *error)
{
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value) {
        if (orr_name_index(key, known) < 0)
            return orr_fail(error, "%s: unknown key%s", key, orr_hint_among(key, known).text);
    }
    return true;
}

static bool read_cell(const json_t *value, Grid grid, OrrRect *source, OrrError *error)
{
    if (grid.cell.x == 0)
        return orr_fail(error, "cells: the file gives no \"cell\" size");
    float columns = floorf((float)grid.image->width / grid.cell.x), index;
    float count = columns * floorf((float)grid.image->height / grid.cell.y);
    if (!sheet_number(value, &index) || index < 0 || index >= count || index != floorf(index))
        return orr_fail(error, "cells: the image has %g cells, which count from 0", (double)count);
    *source = (OrrRect){fmodf(index, columns) * grid.cell.x, floorf(index / columns) * grid.cell.y,
                        grid.cell.x, grid.cell.y};
    return true;
}

static bool read_rect(const json_t *value, OrrRect *source, OrrError *error)
{
    float numbers[4];
    if (!read_numbers(value, 4, numbers))
        return orr_fail(error, "rects: each must be [x, y, width, height]");
    *source = (OrrRect){numbers[0], numbers[1], numbers[2], numbers[3]};
    return true;
}

static bool read_sprite(const char *name, json_t *sprite, Grid grid, Sheet *sheet, OrrError *error)
{
    static const char *const keys[] = {"cells", "rects", "fps", "pivot", "once", NULL};
    json_t *cells = json_object_get(sprite, "cells"), *rects = json_object_get(sprite, "rects");
    json_t *fps = json_object_get(sprite, "fps"), *pivot = json_object_get(sprite, "pivot");
    json_t *once = json_object_get(sprite, "once"), *frames = cells ? cells : rects;
    float rate = USUAL_FPS, pivot_px[2] = {0};
    if (!check_keys(sprite, keys, error))
        return false;
    if ((cells && rects) || json_array_size(frames) == 0)
        return orr_fail(error, "cells: give a list of either \"cells\" or \"rects\"");
    if (fps && (!sheet_number(fps, &rate) || rate < 0.001f))
        return orr_fail(error, "fps: must be a number above 0");
    if (pivot && !read_numbers(pivot, 2, pivot_px))
        return orr_fail(error, "pivot: must be [x, y]");
    if (once && !json_is_boolean(once))
        return orr_fail(error, "once: must be true or false");
    Animation *animation = sheet_add(sheet, name, json_array_size(frames));
    animation->once = json_is_true(once);
    for (uint32_t i = 0; i < animation->frame_count; i++) {
        SheetFrame *frame = &animation->frames[i];
        if (cells ? !read_cell(json_array_get(cells, i), grid, &frame->source, error)
                  : !read_rect(json_array_get(rects, i), &frame->source, error))
            return false;
        frame->duration_s = 1.0 / rate;
        frame->pivot = pivot ? (OrrVec2){pivot_px[0], pivot_px[1]}
                             : (OrrVec2){frame->source.width / 2, frame->source.height / 2};
    }
    return true;
}

bool orr_sheet_read_own(json_t *root, const OrrImage *image, Sheet *sheet, OrrError *error)
{
    static const char *const keys[] = {"image", "cell", "sprites", NULL};
    json_t *cell = json_object_get(root, "cell"), *sprites = json_object_get(root, "sprites");
    float size[2] = {0};
    if (!check_keys(root, keys, error))
        return false;
    if (cell && (!read_numbers(cell, 2, size) || size[0] < 1 || size[1] < 1))
        return orr_fail(error, "cell: must be [width, height], in pixels");
    if (json_object_size(sprites) == 0)
        return orr_fail(error, "sprites: must be an object that names at least one");
    sheet->animations =
        orr_arena_alloc(&sheet->arena, json_object_size(sprites), sizeof(Animation));
    const char *name;
    json_t *sprite;
    json_object_foreach(sprites, name, sprite) {
        if (!read_sprite(name, sprite, (Grid){{size[0], size[1]}, image}, sheet, error))
            return orr_fail(error, "sprites.%s.%s", name, error->message);
    }
    return true;
}
