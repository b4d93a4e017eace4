/* Reads the JSON that Aseprite and TexturePacker export, as a hash or as an array. Each frame is a
 * sprite under its own name, and each of Aseprite's tags an animation. Any thread. */
#include "engine/atlas/sheet.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_DURATION_MS = 100, TAGGED_FRAME_LIMIT = 1 << 20 };

static float number_or(const json_t *object, const char *key, float otherwise)
{
    float number;
    return sheet_number(json_object_get(object, key), &number) ? number : otherwise;
}

static bool read_frame(const char *name, const json_t *entry, Sheet *sheet, OrrError *error)
{
    const json_t *box = json_object_get(entry, "frame"), *pivot = json_object_get(entry, "pivot");
    const json_t *whole = json_object_get(entry, "sourceSize");
    const json_t *kept = json_object_get(entry, "spriteSourceSize");
    if (!name)
        return orr_fail(error, "frames[%u]: it has no \"filename\"", sheet->count);
    if (json_is_true(json_object_get(entry, "rotated")))
        return orr_fail(error, "frames.%s: it is rotated. Export it with rotation off", name);
    SheetFrame *frame = sheet_add(sheet, name, 1)->frames;
    frame->source = (OrrRect){number_or(box, "x", -1), number_or(box, "y", -1),
                              number_or(box, "w", 0), number_or(box, "h", 0)};
    /* The pivot is a share of the picture as it was before its blank edges were trimmed. */
    frame->pivot.x = number_or(pivot, "x", 0.5f) * number_or(whole, "w", frame->source.width) -
                     number_or(kept, "x", 0);
    frame->pivot.y = number_or(pivot, "y", 0.5f) * number_or(whole, "h", frame->source.height) -
                     number_or(kept, "y", 0);
    frame->duration_s = fmaxf(number_or(entry, "duration", USUAL_DURATION_MS), 1) / 1000.0;
    return true;
}

/* `*room` is how many more frames the tags may have. */
static bool read_tag(const json_t *tag, uint32_t frame_count, uint32_t *room, Sheet *sheet,
                     OrrError *error)
{
    const char *name = json_string_value(json_object_get(tag, "name"));
    const char *direction = json_string_value(json_object_get(tag, "direction"));
    const char *repeat = json_string_value(json_object_get(tag, "repeat"));
    float from = number_or(tag, "from", -1), to = number_or(tag, "to", -1);
    if (!name || from < 0 || to < from || to >= (float)frame_count)
        return orr_fail(error, "meta.frameTags.%s: it needs a name, and frames from 0 to %u",
                        name ? name : "", frame_count - 1);
    bool reverses = direction && strstr(direction, "reverse");
    uint32_t first = (uint32_t)from, span = (uint32_t)to - first;
    bool bounces = direction && strstr(direction, "pingpong") && span > 0;

    /* To Aseprite, each way of a ping-pong is one pass, and 0 passes are for ever. */
    uint64_t passes = repeat ? strtoul(repeat, NULL, 10) : 0,
             period = bounces ? 2 * span : span + 1;
    passes = passes < TAGGED_FRAME_LIMIT ? passes : TAGGED_FRAME_LIMIT;
    uint64_t length = passes == 0 ? period : bounces ? passes * span + 1 : passes * period;
    if (length > *room)
        return orr_fail(error, "meta.frameTags: they have over %d frames", TAGGED_FRAME_LIMIT);
    *room -= (uint32_t)length;

    Animation *animation = sheet_add(sheet, name, length);
    animation->once = passes > 0;
    for (uint32_t i = 0; i < length; i++) {
        uint32_t step = (uint32_t)(i % period);
        step = step <= span ? step : 2 * span - step;
        animation->frames[i] = *sheet->animations[first + (reverses ? span - step : step)].frames;
    }
    return true;
}

bool orr_sheet_read_exported(json_t *root, Sheet *sheet, OrrError *error)
{
    json_t *frames = json_object_get(root, "frames"), *entry;
    json_t *tags = json_object_get(json_object_get(root, "meta"), "frameTags");
    size_t count = json_array_size(frames) + json_object_size(frames), index;
    uint32_t room = TAGGED_FRAME_LIMIT;
    const char *name;
    if (count == 0)
        return orr_fail(error, "frames: there are none");
    sheet->animations =
        orr_arena_alloc(&sheet->arena, count + json_array_size(tags), sizeof(Animation));
    json_object_foreach(frames, name, entry) {
        if (!read_frame(name, entry, sheet, error))
            return false;
    }
    json_array_foreach(frames, index, entry) {
        if (!read_frame(json_string_value(json_object_get(entry, "filename")), entry, sheet, error))
            return false;
    }
    json_array_foreach(tags, index, entry) {
        if (!read_tag(entry, (uint32_t)count, &room, sheet, error))
            return false;
    }
    return true;
}
