#include <orrery/base.h>

#include <string.h>

char *orr_arena_text(OrrArena *arena, const char *text)
{
    return orr_arena_text_part(arena, text, strlen(text));
}

char *orr_arena_text_part(OrrArena *arena, const char *text, size_t length)
{
    length = strnlen(text, length);
    return memcpy(orr_arena_alloc(arena, length + 1, 1), text, length);
}

char *orr_arena_join(OrrArena *arena, const char *first, const char *second, const char *third)
{
    size_t lengths[] = {strlen(first), strlen(second), strlen(third)};
    char *text = orr_arena_alloc(arena, lengths[0] + lengths[1] + lengths[2] + 1, 1);
    memcpy(text, first, lengths[0]);
    memcpy(text + lengths[0], second, lengths[1]);
    memcpy(text + lengths[0] + lengths[1], third, lengths[2]);
    return text;
}
