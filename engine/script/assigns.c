/* Whether a function can assign to a variable outside it. Lua's API does not say, so this reads the
 * function's compiled form, as ldump.c of Lua 5.4 writes it. Any other form counts as "yes". */
#include "engine/script/sandbox.h"

#include <stdlib.h>
#include <string.h>

enum {
    HEADER_BYTES = 16 + sizeof(lua_Integer) + sizeof(lua_Number),
    OPCODE_MASK = 0x7F,
    OP_SETUPVAL = 10,
    CONSTANT_TYPE_MASK = 0x0F,
    LAST_BYTE = 0x80
};

typedef struct {
    const unsigned char *at, *end;
    bool assigns;
} Code;

static bool skip(Code *code, size_t size)
{
    code->assigns |= size > (size_t)(code->end - code->at);
    code->at += code->assigns ? 0 : size;
    return !code->assigns;
}

static size_t read_size(Code *code)
{
    for (size_t size = 0; skip(code, 1);) {
        size = size << 7 | (code->at[-1] & (LAST_BYTE - 1));
        if (code->at[-1] & LAST_BYTE)
            return size;
    }
    return 0;
}

/* Each record has a string if asked, and then that many numbers. */
static void skip_records(Code *code, size_t count, bool has_string, int numbers)
{
    for (; count > 0 && !code->assigns; count--) {
        size_t size = has_string ? read_size(code) : 0;
        skip(code, size > 0 ? size - 1 : 0);
        for (int i = 0; i < numbers; i++)
            read_size(code);
    }
}

static void read_function(Code *code)
{
    skip_records(code, 1, true, 2); /* its file and its lines */
    skip(code, 3);
    uint32_t instruction;
    for (size_t left = read_size(code); left > 0 && skip(code, sizeof instruction); left--) {
        memcpy(&instruction, code->at - sizeof instruction, sizeof instruction);
        code->assigns = (instruction & OPCODE_MASK) == OP_SETUPVAL;
    }
    for (size_t left = read_size(code); left > 0 && skip(code, 1); left--) {
        int type = code->at[-1] & CONSTANT_TYPE_MASK;
        skip(code, type == LUA_TNUMBER ? sizeof(lua_Number) : 0);
        skip_records(code, type == LUA_TSTRING, true, 0);
    }
    skip(code, 3 * read_size(code)); /* its upvalues */
    for (size_t left = read_size(code); left > 0 && !code->assigns; left--)
        read_function(code);
    skip(code, read_size(code)); /* the rest is for debugging */
    skip_records(code, read_size(code), false, 2);
    skip_records(code, read_size(code), true, 2);
    skip_records(code, read_size(code), true, 0);
}

bool orr_sandbox_may_assign(lua_State *lua, int function)
{
    lua_pushvalue(lua, function);
    OrrScriptCode dump = orr_script_compiled(lua);
    lua_pop(lua, 1);
    const unsigned char *bytes = (const unsigned char *)dump.bytes;
    Code code = {bytes, bytes + dump.size, .assigns = LUA_VERSION_NUM != 504};
    skip(&code, HEADER_BYTES);
    read_function(&code);
    bool assigns = code.assigns || code.at != code.end;
    free(dump.bytes);
    return assigns;
}
