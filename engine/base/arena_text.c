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
    char *text = orr_arena_alloc(arena, strlen(first) + strlen(second) + strlen(third) + 1, 1);
    stpcpy(stpcpy(stpcpy(text, first), second), third);
    return text;
}
