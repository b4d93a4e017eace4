/* The console: a line of Lua as a command, so that a journal has it. It reaches everything, and its
 * globals last for that line. What it prints goes in the log. */
#include "game/script/running.h"
#include "game/script/things.h"
#include "game/sim/core/commands.h"

#include <orrery/text.h>

#include <string.h>

enum { PRINTED_LIMIT = 8192 };

static const ScriptFile console_file = {"console", "console", .mod = "console"};
static const ScriptRule console_rule = {
    {.name = "console"}, SCRIPT_CONSOLE, .file = &console_file, .line = 1};

typedef struct {
    const char *source;
    bool compiled;
    char printed[PRINTED_LIMIT];
} Typed;

void console_print(Runner *runner, const char *text)
{
    static const char more[] = "…\n";
    char *printed = ((Typed *)runner->call->context)->printed;
    size_t length = strlen(printed), room = PRINTED_LIMIT - sizeof more - length;
    if (length >= PRINTED_LIMIT - 2 * sizeof more)
        return;
    script_copy_words(printed + length, room, text);
    bool is_full = strlen(text) + sizeof more + 1 >= room;
    orr_text_copy(printed + strlen(printed), sizeof more, is_full ? more : "\n");
}

static void call_line(lua_State *lua, Call *call)
{
    enum { GLOBALS = 2, PRINT };
    Typed *typed = call->context;
    runner_push_globals(lua);
    lua_getfield(lua, GLOBALS, "print");
    orr_script_load(lua, console_file.name, typed->source, strlen(typed->source), GLOBALS);
    typed->compiled = true;
    lua_call(lua, 0, LUA_MULTRET);
    if (lua_gettop(lua) > PRINT)
        lua_call(lua, lua_gettop(lua) - PRINT, 0);
}

static Reason check_console(const Target *to, const void *payload)
{
    (void)payload;
    return to->sim->extension_state ? REASON_NONE : REASON_MALFORMED;
}

/* An expression shows its value. */
static void run_line(const Target *to, const void *payload)
{
    char line[CONSOLE_LINE_SIZE], expression[CONSOLE_LINE_SIZE + 8];
    script_copy_text(line, sizeof line, ((const ConsoleLine *)payload)->line);
    tell_text(to->system, to->empire, (Event){.kind = EVENT_CONSOLE, .amount = 1}, line);
    Typed typed = {.source = orr_text_format(expression, sizeof expression, "return %s", line)};
    Call call = {&console_rule, .host = to->system, .run = call_line, .context = &typed};
    OrrScriptFault fault;
    bool passed = scripts_try(&call, &fault);
    if (!typed.compiled) {
        typed.source = line;
        passed = scripts_try(&call, &fault);
    }
    size_t length = strlen(typed.printed);
    if (length > 0 && (passed || !fault.out_of_memory)) {
        typed.printed[length - 1] = '\0';
        tell_text(to->system, to->empire, (Event){.kind = EVENT_CONSOLE}, typed.printed);
    }
    if (!passed) {
        script_copy_text(line, sizeof line, fault.cause);
        tell_text(to->system, to->empire,
                  (Event){.kind = EVENT_CONSOLE, .reason = REASON_MALFORMED}, line);
    }
}

static ORR_FIELDS(console_fields, ConsoleLine, {ORR_FIELD(ConsoleLine, line)});
COMMAND(COMMAND_CONSOLE, "console", ON_GALAXY, &console_fields, check_console, run_line);
