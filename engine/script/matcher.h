/* Lua's patterns, matched here because Lua's own matcher can backtrack for years inside a single
 * instruction. This one is charged for each step. For the thread that has the sandbox. */
#pragma once

#include "engine/script/sandbox.h"

enum { CAPTURE_LIMIT = 32 };

typedef enum { CAPTURE_OPEN, CAPTURE_TEXT, CAPTURE_POSITION } CaptureKind;

typedef struct {
    CaptureKind kind;
    const char *start, *end;
} Capture;

/* The text and the pattern are Lua strings, so a NUL follows each. */
typedef struct {
    lua_State *lua;
    const char *text, *text_end, *pattern, *pattern_end;
    Capture captures[CAPTURE_LIMIT];
    int capture_count, depth;
} Matcher;

/* The end of a match that starts at `at`, or NULL. Raises an error if the pattern is malformed. */
const char *orr_matcher_try(Matcher *matcher, const char *at);
