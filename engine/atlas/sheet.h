/* What an atlas's file says, in either of its formats. Any thread. */
#pragma once

#include <orrery/atlas.h>

#include <jansson.h>

typedef struct {
    OrrRect source;
    OrrVec2 pivot; /* in pixels from the top left of `source` */
    double duration_s;
} SheetFrame;

typedef struct {
    const char *name;
    SheetFrame *frames;
    uint32_t frame_count;
    bool once;
    double duration_s; /* left for the atlas to add up */
} Animation;

typedef struct {
    OrrArena arena; /* holds all the rest */
    Animation *animations;
    uint32_t count;
} Sheet;

/* Their errors start with the key path, and do not name the file. */
ORR_NODISCARD bool orr_sheet_read_own(json_t *root, const OrrImage *image, Sheet *sheet,
                                      OrrError *error);
ORR_NODISCARD bool orr_sheet_read_exported(json_t *root, Sheet *sheet, OrrError *error);

/* There must be room in `animations`. */
static inline Animation *sheet_add(Sheet *sheet, const char *name, size_t frame_count)
{
    Animation *animation = &sheet->animations[sheet->count++];
    animation->name = orr_arena_text(&sheet->arena, name);
    animation->frames = orr_arena_alloc(&sheet->arena, frame_count, sizeof(SheetFrame));
    animation->frame_count = (uint32_t)frame_count;
    return animation;
}

/* False unless it is a number that a picture's pixels could have. */
static inline bool sheet_number(const json_t *value, float *number)
{
    bool fits = json_is_number(value) && fabs(json_number_value(value)) <= 1e8;
    *number = fits ? (float)json_number_value(value) : 0;
    return fits;
}
