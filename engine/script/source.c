/* From text to a function: a column for each syntax error, and ^ turned away from the C library.
 * For the thread that has the sandbox. */
#include "engine/script/sandbox.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *text;
    size_t size, at;
} Source;

/* One byte at a time, so that `at` says how far the compiler got. */
static const char *read_byte(lua_State *lua, void *context, size_t *size)
{
    (void)lua;
    Source *source = context;
    *size = source->at < source->size;
    return *size ? source->text + source->at++ : NULL;
}

static bool has_at(const Source *source, size_t at, const char *text, size_t length)
{
    return at + length <= source->size && memcmp(source->text + at, text, length) == 0;
}

/* The compiler has read a little past the token that its message ends with. */
static size_t find_token(const Source *source, const char *message)
{
    static const char near[] = " near '";
    const char *token = strstr(message, near);
    if (strstr(message, " near <eof>"))
        return source->size;
    if (token && strlen(token) > sizeof near) {
        size_t length = strlen(token) - sizeof near;
        size_t end = source->at - (source->at < source->size);
        for (size_t at = end >= length ? end - length + 1 : 0; at-- > 0;) {
            if (has_at(source, at, token + sizeof near - 1, length))
                return at;
            if (source->text[at] == '\n')
                break;
        }
    }
    return source->at - (source->at > 0) - (source->at > 1);
}

static void refuse(lua_State *lua, const char *name, const Source *source, size_t at,
                   const char *cause)
{
    OrrScript *script = sandbox_of(lua);
    OrrScriptFault *fault = &script->fault;
    orr_text_copy(fault->file, sizeof fault->file, name);
    fault->line = fault->column = 1;
    for (size_t i = 0; i < at; i++) {
        char byte = source->text[i];
        bool ends_line = byte == '\n' || (byte == '\r' && !has_at(source, i + 1, "\n", 1));
        fault->line += ends_line;
        fault->column = ends_line ? 1 : fault->column + ((byte & 0xC0) != 0x80);
    }
    if (!script->stopped)
        orr_text_copy(fault->cause, sizeof fault->cause, cause);
    script->stopped = true;
    orr_sandbox_check(lua);
}

/* The end of the long string, [[...]] or [=[...]=], that starts at `at`; `at` if none does. */
static size_t skip_long_string(const Source *source, size_t at)
{
    size_t level = 0;
    while (has_at(source, at + 1 + level, "=", 1))
        level++;
    if (!has_at(source, at, "[", 1) || !has_at(source, at + 1 + level, "[", 1))
        return at;
    for (size_t end = at + level + 2; end < source->size; end++) {
        size_t signs = 0;
        while (source->text[end] == ']' && has_at(source, end + 1 + signs, "=", 1))
            signs++;
        if (source->text[end] == ']' && signs == level && has_at(source, end + 1 + level, "]", 1))
            return end + level + 2;
    }
    return source->size;
}

/* The end of the string or comment that starts at `at`, or else of its one byte. The source is
 * known to compile. */
static size_t skip_piece(const Source *source, size_t at)
{
    char first = source->text[at];
    size_t end = at + 1;
    if (first == '"' || first == '\'') {
        while (source->text[end] != first)
            end += source->text[end] == '\\' ? 2 : 1;
        return end + 1;
    }
    if (has_at(source, at, "--", 2)) {
        end = skip_long_string(source, at + 2);
        if (end > at + 2)
            return end;
        while (end < source->size && source->text[end] != '\n' && source->text[end] != '\r')
            end++;
        return end;
    }
    end = first == '[' ? skip_long_string(source, at) : at;
    return end > at ? end : at + 1;
}

/* Lua works out `a ^ b` with the C library's pow, whose result depends on the processor. Reading
 * `a ^ true ^ b` in its place keeps the precedence and the lines, and brings it to maths.c. */
static const char *read_with_safe_powers(lua_State *lua, void *context, size_t *size)
{
    static const char safe_power[] = "^true^";
    (void)lua;
    Source *source = context;
    size_t first = source->at;
    if (has_at(source, first, "^", 1)) {
        source->at++;
        *size = sizeof safe_power - 1;
        return safe_power;
    }
    while (source->at < source->size && source->text[source->at] != '^')
        source->at = skip_piece(source, source->at);
    *size = source->at - first;
    return *size ? source->text + first : NULL;
}

/* Lua's message is "name:line: cause", and the name here is empty. */
static const char *cause_of(const char *message)
{
    const char *cause = message[0] == ':' ? strstr(message, ": ") : NULL;
    return cause ? cause + 2 : message;
}

void orr_script_load(lua_State *lua, const char *name, const char *source, size_t size, int globals)
{
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    globals = lua_absindex(lua, globals);
    Source text = {source, size, 0};
    if (has_at(&text, 0, "\xEF\xBB\xBF", 3))
        text = (Source){source + 3, size - 3, 0};
    if (has_at(&text, 0, "\xFF\xFE", 2) || has_at(&text, 0, "\xFE\xFF", 2))
        refuse(lua, name, &text, 0, "this file is in UTF-16. Save it as UTF-8");
    if (has_at(&text, 0, LUA_SIGNATURE, 1))
        refuse(lua, name, &text, 0, "this file is compiled. A script must be text");
    if (size > ORR_SCRIPT_SOURCE_LIMIT)
        refuse(lua, name, &text, 0, "a script may be at most 1 MB long");

    if (lua_load(lua, read_byte, &text, "=", "t") != LUA_OK) {
        const char *message = cause_of(lua_tostring(lua, -1));
        refuse(lua, name, &text, find_token(&text, message), message);
    }
    lua_pop(lua, 1);
    text.at = 0;
    const char *chunk_name = lua_pushfstring(lua, "@%s", name);
    if (lua_load(lua, read_with_safe_powers, &text, chunk_name, "t") != LUA_OK ||
        sandbox_of(lua)->stopped)
        refuse(lua, name, &text, 0, "an expression is too complex");
    lua_remove(lua, -2);
    lua_pushvalue(lua, globals);
    lua_setupvalue(lua, -2, 1);
}

typedef struct {
    OrrScriptCode code;
    uint32_t capacity;
} Dump;

static int write_code(lua_State *lua, const void *bytes, size_t size, void *context)
{
    (void)lua;
    Dump *dump = context;
    if (size == 0)
        return 0;
    dump->code.bytes =
        orr_grow(dump->code.bytes, &dump->capacity, (uint32_t)(dump->code.size + size), 1);
    memcpy(dump->code.bytes + dump->code.size, bytes, size);
    dump->code.size += size;
    return 0;
}

OrrScriptCode orr_script_compiled(lua_State *lua)
{
    Dump dump = {0};
    lua_dump(lua, write_code, &dump, false);
    return dump.code;
}

void orr_script_load_compiled(lua_State *lua, OrrScriptCode code, int globals)
{
    globals = lua_absindex(lua, globals);
    if (luaL_loadbufferx(lua, code.bytes, code.size, "=", "b") != LUA_OK)
        lua_error(lua);
    lua_pushvalue(lua, globals);
    lua_setupvalue(lua, -2, 1);
}
