/* Copies of text that last as long as an arena's contents. For the thread that has the arena. */
#pragma once

#include <orrery/base.h>

char *orr_arena_text(OrrArena *arena, const char *text);
/* At most `length` bytes of it. */
char *orr_arena_text_part(OrrArena *arena, const char *text, size_t length);
char *orr_arena_join(OrrArena *arena, const char *first, const char *second, const char *third);
