/* orrery.processor, orrery.cells and orrery.field. The first loading checks each declaration and
 * reports every fault in it; later ones only keep its function. */
#include "game/script/things.h"

#include <orrery/text.h>

#include <float.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { ID_LIMIT = 31, LIST_LIMIT = 32, ITERATION_LIMIT = 100 };

/* The table that is being read is the first argument. */
typedef struct {
    lua_State *lua;
    Runner *runner;
    Program *program;
    const char *what;
    const ScriptFile *file;
    uint32_t line;
    bool failed;
} Reader;

ORR_PRINTF(2, 3) static void complain(Reader *in, const char *format, ...)
{
    OrrError cause;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    faults_add(in->runner->faults, in->file, in->line, "orrery.%s: %s", in->what, cause.message);
    in->failed = true;
}

static void check_keys(Reader *in, const char *const *keys)
{
    lua_State *lua = in->lua;
    orr_script_push_keys(lua, 1);
    for (int i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++, lua_pop(lua, 1)) {
        ScriptHint hint;
        if (lua_type(lua, -1) != LUA_TSTRING)
            complain(in, "every value needs a key, as in id = \"tithe\"");
        else if (script_choose(keys, lua_tostring(lua, -1), &hint) < 0)
            complain(in, "no key \"%s\"%s", lua_tostring(lua, -1), hint.text);
    }
    lua_pop(lua, 2);
}

/* False if this loading has no declarations to take. */
static bool begin(Reader *in, lua_State *lua, const char *what, const char *const *keys)
{
    Runner *runner = runner_of(lua);
    if (!runner->loading)
        luaL_error(lua, "orrery.%s can be used only while the scripts load", what);
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    OrrScriptFault where = orr_script_where(lua);
    *in = (Reader){lua, runner, runner->draft, what, runner->loading, where.line, false};
    for (uint32_t i = 0; i < runner->program->file_count; i++)
        if (strcmp(runner->program->files[i].name, where.file) == 0)
            in->file = &runner->program->files[i];
    if (in->program)
        check_keys(in, keys);
    return in->program;
}

/* Pushes the key's value, and gives its type. No metatable is asked, which could run a script. */
static int push_value(const Reader *in, const char *key)
{
    lua_pushstring(in->lua, key);
    return lua_rawget(in->lua, 1);
}

/* Pushes the key's value, and gives whether it is there with that type. */
static bool has(Reader *in, const char *key, int type, bool required)
{
    int found = push_value(in, key);
    if (found == LUA_TNIL && required)
        complain(in, "%s is missing", key);
    else if (found != LUA_TNIL && found != type)
        complain(in, "%s must be a %s, not a %s", key, lua_typename(in->lua, type),
                 lua_typename(in->lua, found));
    return found == type;
}

static const char *keep_text(Reader *in, const char *text)
{
    return orr_arena_text(&in->program->arena, text);
}

/* NULL if it is not there. */
static const char *read_text(Reader *in, const char *key, bool required)
{
    bool found = has(in, key, LUA_TSTRING, required);
    const char *text = found ? keep_text(in, lua_tostring(in->lua, -1)) : NULL;
    lua_pop(in->lua, 1);
    return text;
}

static double read_number(Reader *in, const char *key, double fallback)
{
    double number = has(in, key, LUA_TNUMBER, false) ? lua_tonumber(in->lua, -1) : fallback;
    lua_pop(in->lua, 1);
    return number;
}

/* `fallback` below 0 makes the key required. */
static int read_choice(Reader *in, const char *key, const char *const *names, int fallback)
{
    ScriptHint hint;
    const char *name = read_text(in, key, fallback < 0);
    int choice = name ? script_choose(names, name, &hint) : fallback;
    if (name && choice < 0)
        complain(in, "%s cannot be \"%s\"%s", key, name, hint.text);
    return choice < 0 ? 0 : choice;
}

/* NULL if it is missing or malformed. */
static const char *read_name(Reader *in)
{
    const char *id = read_text(in, "id", true);
    if (!id)
        return NULL;
    size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    if (length > 0 && length <= ID_LIMIT && !id[length])
        return keep_text(in, script_name(in->runner->loading->mod, id).text);
    complain(in, "the id \"%s\" must be 1 to %d small letters, digits, - or _", id, ID_LIMIT);
    return NULL;
}

/* One name, or an array of them. */
static const char *const *read_names(Reader *in, const char *key)
{
    lua_State *lua = in->lua;
    int type = push_value(in, key);
    lua_Integer count = type == LUA_TTABLE ? (lua_Integer)lua_rawlen(lua, -1) : type != LUA_TNIL;
    const char **names = orr_arena_alloc(&in->program->arena, LIST_LIMIT + 1, sizeof *names);
    bool sound = count <= LIST_LIMIT;
    for (lua_Integer i = 0; sound && i < count; i++, lua_pop(lua, 1)) {
        if (type == LUA_TTABLE)
            lua_rawgeti(lua, -1, i + 1);
        else
            lua_pushvalue(lua, -1);
        sound = lua_type(lua, -1) == LUA_TSTRING;
        names[i] = sound ? keep_text(in, lua_tostring(lua, -1)) : NULL;
    }
    if (!sound)
        complain(in, "%s must be a list of at most %d names, such as { \"base:mining\" }", key,
                 LIST_LIMIT);
    lua_pop(lua, 1);
    return names;
}

static OrrTime read_period(Reader *in, bool required)
{
    OrrError error;
    OrrTime period = 0;
    const char *text = read_text(in, "every", required);
    if (text && !orr_date_parse_duration(text, &period, &error))
        complain(in, "every: %s", error.message);
    return period;
}

/* Gives the number of its `run`. */
static uint32_t keep_run(const Reader *in)
{
    push_value(in, "run");
    return runner_keep_function(in->lua);
}

/* A faulty rule is still added where it has a name, so that those placed by it are not blamed. */
static void add_rule(Reader *in, ScriptRule rule)
{
    Program *program = in->program;
    OrrProcessor *processor = &rule.processor;
    processor->kind = processor->period ? ORR_PROCESSOR_HOTLOOP : ORR_PROCESSOR_INSTANCE;
    processor->inter_system = rule.on >= THING_EMPIRE;
    processor->component = thing_components[rule.on];
    processor->group = read_text(in, "group", false);
    processor->tags = read_names(in, "tags");
    processor->after = read_names(in, "after");
    processor->before = read_names(in, "before");
    has(in, "run", LUA_TFUNCTION, true);
    rule.function = keep_run(in);
    rule.file = in->file;
    rule.line = in->line;
    program->rules =
        orr_grow(program->rules, &program->rule_capacity, program->rule_count + 1, sizeof rule);
    const ScriptRule *twin = processor->name ? program_rule(program, processor->name) : NULL;
    if (twin)
        complain(in, "\"%s\" is also declared at %s:%u", processor->name, twin->file->shown,
                 twin->line);
    else if (program->rule_count == SCRIPT_RULE_LIMIT)
        luaL_error(in->lua, "the mods have more than %d processors", SCRIPT_RULE_LIMIT);
    else if (processor->name)
        program->rules[program->rule_count++] = rule;
}

static void add_field(Reader *in, const ScriptField *field)
{
    Program *program = in->program;
    uint32_t count = 0;
    for (uint32_t i = 0; i < program->field_count; i++)
        count += program->fields[i].on == field->on;
    program->fields = orr_grow(program->fields, &program->field_capacity, program->field_count + 1,
                               sizeof *field);
    if (program_field(program, field->on, field->fallback.name))
        complain(in, "a %s already has the field \"%s\"", thing_names[field->on],
                 field->fallback.name);
    else if (count == SAVED_LIMIT)
        luaL_error(in->lua, "the mods have more than %d fields on each %s", SAVED_LIMIT,
                   thing_names[field->on]);
    else
        program->fields[program->field_count++] = *field;
}

static bool is_given(const Reader *in, const char *key)
{
    bool given = push_value(in, key) != LUA_TNIL;
    lua_pop(in->lua, 1);
    return given;
}

static EventKind read_event(Reader *in)
{
    const char *names[KIND_LIMIT + 1] = {0};
    EventKind kinds[KIND_LIMIT] = {0};
    for (EventKind kind = 0, count = 0; kind < event_kinds.count; kind++) {
        if (!event_def(kind)->is_log_only) {
            kinds[count] = kind;
            names[count++] = event_kinds.names[kind];
        }
    }
    if (is_given(in, "every") || is_given(in, "on"))
        complain(in, "one with an event runs where and when that happens: leave out every and on");
    return kinds[read_choice(in, "event", names, -1)];
}

static int declare_processor(lua_State *lua)
{
    static const char *const keys[] = {"id",    "every",  "on",   "event", "group",
                                       "after", "before", "tags", "run",   NULL};
    Reader in;
    if (!begin(&in, lua, "processor", keys)) {
        keep_run(&in);
        return 0;
    }
    ScriptRule rule = {.processor.name = read_name(&in), .kind = SCRIPT_LISTENER};
    if (is_given(&in, "event")) {
        rule.event = read_event(&in);
    } else {
        rule.on = (ThingKind)read_choice(&in, "on", thing_names, THING_SYSTEM);
        rule.processor.period = read_period(&in, false);
        rule.kind = rule.processor.period ? SCRIPT_HOTLOOP : SCRIPT_BOOKED;
    }
    add_rule(&in, rule);
    return 0;
}

static int declare_cells(lua_State *lua)
{
    static const char *const keys[] = {"id",     "every", "iterations", "group", "after",
                                       "before", "tags",  "run",        NULL};
    Reader in;
    if (!begin(&in, lua, "cells", keys)) {
        keep_run(&in);
        return 0;
    }
    ScriptRule rule = {.processor.name = read_name(&in), .kind = SCRIPT_CELLS, .on = THING_GALAXY};
    rule.processor.period = read_period(&in, true);
    double iterations = read_number(&in, "iterations", 1);
    if (iterations >= 1 && iterations <= ITERATION_LIMIT && iterations == floor(iterations))
        rule.iterations = (uint32_t)iterations;
    else
        complain(&in, "iterations must be a whole number from 1 to %d", ITERATION_LIMIT);
    add_rule(&in, rule);
    if (!in.failed) {
        ScriptField field = {{.type = SAVED_NUMBER}, THING_SYSTEM, -DBL_MAX, DBL_MAX};
        orr_text_copy(field.fallback.name, sizeof field.fallback.name, rule.processor.name);
        add_field(&in, &field);
    }
    return 0;
}

/* The default says what type the field has. */
static void read_default(Reader *in, ScriptField *field)
{
    lua_State *lua = in->lua;
    int type = push_value(in, "default");
    field->fallback.type = type == LUA_TBOOLEAN     ? SAVED_BOOLEAN
                           : type == LUA_TSTRING    ? SAVED_TEXT
                           : lua_isinteger(lua, -1) ? SAVED_INTEGER
                                                    : SAVED_NUMBER;
    SavedValue value;
    const char *wanted = saved_convert(lua, lua_gettop(lua), field, &value);
    if (type != LUA_TBOOLEAN && type != LUA_TSTRING && type != LUA_TNUMBER)
        complain(in,
                 "default must give the field's first value and its type: 0, 0.0, false or \"\"");
    else if (wanted)
        complain(in, "default must be %s", wanted);
    field->fallback = value;
}

static int declare_field(lua_State *lua)
{
    static const char *const keys[] = {"id", "on", "default", "min", "max", NULL};
    Reader in;
    if (!begin(&in, lua, "field", keys))
        return 0;
    const char *name = read_name(&in);
    ScriptField field = {.on = (ThingKind)read_choice(&in, "on", thing_names, -1)};
    field.min = read_number(&in, "min", -INFINITY);
    field.max = read_number(&in, "max", INFINITY);
    orr_text_copy(field.fallback.name, sizeof field.fallback.name, name ? name : "");
    read_default(&in, &field);
    if (!in.failed)
        add_field(&in, &field);
    return 0;
}

const luaL_Reg script_declarations[] = {{"processor", declare_processor},
                                        {"cells", declare_cells},
                                        {"field", declare_field},
                                        {NULL, NULL}};
