/* The first loading of a campaign's scripts checks each declaration and reports every fault in it.
 * Later ones only keep its functions. */
#include "game/script/reader.h"
#include "game/content/kinds.h"
#include "game/content/manifests.h"

#include <orrery/text.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LIST_LIMIT = 32 };

const Declaration *const declarations[] = {
    &processor_declaration, &field_declaration, &cells_declaration,   &story_declaration,
    &action_declaration,    &order_declaration, &victory_declaration, &mind_declaration,
    &hook_declaration,      &panel_declaration, &overlay_declaration, NULL};

void reader_complain(Reader *in, const char *format, ...)
{
    OrrError cause;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    faults_add(runner_of(in->lua)->faults, in->file, in->line, "orrery.%s: %s",
               in->declaration->name, cause.message);
    in->failed = true;
}

static int push_raw(lua_State *lua, int table, const char *key)
{
    lua_pushstring(lua, key);
    return lua_rawget(lua, table);
}

int reader_push(const Reader *in, const char *key)
{
    return push_raw(in->lua, in->table, key);
}

bool reader_has(const Reader *in, const char *key)
{
    bool given = reader_push(in, key) != LUA_TNIL;
    lua_pop(in->lua, 1);
    return given;
}

/* Pushes the key's value, and gives whether it is there with that type. */
static bool has(Reader *in, const char *key, int type, bool required)
{
    int found = reader_push(in, key);
    if (found == LUA_TNIL && required)
        reader_complain(in, "%s is missing", key);
    else if (found != LUA_TNIL && found != type)
        reader_complain(in, "%s must be a %s, not a %s", key, lua_typename(in->lua, type),
                        lua_typename(in->lua, found));
    return found == type;
}

void reader_check_keys(Reader *in, const Key *keys)
{
    lua_State *lua = in->lua;
    const char *names[LIST_LIMIT + 1] = {0};
    for (uint32_t i = 0; keys[i].name; i++)
        names[i] = keys[i].name;
    orr_script_push_keys(lua, in->table);
    for (int i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++, lua_pop(lua, 1)) {
        Hint hint;
        if (lua_type(lua, -1) != LUA_TSTRING)
            reader_complain(in, "every value needs a key, as in id = \"tithe\"");
        else if (hint_choose(names, lua_tostring(lua, -1), &hint) < 0)
            reader_complain(in, "no key \"%s\"%s", lua_tostring(lua, -1), hint.text);
    }
    lua_pop(lua, 2);
}

const char *read_text(Reader *in, const char *key, bool required)
{
    bool found = has(in, key, LUA_TSTRING, required);
    const char *text =
        found ? orr_arena_text(&in->program->arena, lua_tostring(in->lua, -1)) : NULL;
    lua_pop(in->lua, 1);
    return text;
}

void read_words(Reader *in, const char *key, bool required, char *words, size_t size)
{
    const char *text = read_text(in, key, required);
    if (!text)
        return;
    bool has_phrases = strstr(text, PHRASE_OPEN);
    text = language_say(in->program->game, text, &in->program->arena);
    if (has_phrases) {
        PhrasedWords *phrased = orr_arena_alloc(&in->program->arena, 1, sizeof *phrased);
        *phrased = (PhrasedWords){words, in->program->phrased};
        in->program->phrased = phrased;
    }
    bool is_translated = has_phrases && language_own_code(in->program->game->language)[0];
    if (strlen(text) >= size && !is_translated)
        reader_complain(in, "%s is too long: at most %zu bytes fit", key, size - 1);
    script_copy_words(words, size, text);
}

double read_number(Reader *in, const char *key, double fallback)
{
    double number = has(in, key, LUA_TNUMBER, false) ? lua_tonumber(in->lua, -1) : fallback;
    lua_pop(in->lua, 1);
    return number;
}

bool read_boolean(Reader *in, const char *key, bool fallback)
{
    bool boolean = has(in, key, LUA_TBOOLEAN, false) ? lua_toboolean(in->lua, -1) : fallback;
    lua_pop(in->lua, 1);
    return boolean;
}

int read_choice(Reader *in, const char *key, const char *const *names, int fallback)
{
    Hint hint;
    const char *name = read_text(in, key, fallback < 0);
    int choice = name ? hint_choose(names, name, &hint) : fallback;
    if (name && choice < 0)
        reader_complain(in, "%s cannot be \"%s\"%s", key, name, hint.text);
    return choice < 0 ? 0 : choice;
}

ThingKind read_on(Reader *in, uint32_t kinds, int fallback)
{
    const char *names[THING_KIND_COUNT + 1] = {0};
    ThingKind found[THING_KIND_COUNT] = {0};
    if (fallback >= 0 && !reader_has(in, "on"))
        return (ThingKind)fallback;
    for (ThingKind kind = 0, count = 0; kind < THING_KIND_COUNT; kind++) {
        if (kinds >> kind & 1) {
            found[count] = kind;
            names[count++] = thing_names[kind];
        }
    }
    return found[read_choice(in, "on", names, -1)];
}

const char *read_id(Reader *in)
{
    const char *id = read_text(in, "id", true);
    if (!id || manifests_is_an_id(id))
        return id;
    reader_complain(in, "the id \"%s\" must be 1 to 31 small letters, digits, - or _", id);
    return NULL;
}

const char *read_name(Reader *in)
{
    const char *id = read_id(in);
    return id ? orr_arena_text(&in->program->arena, script_name(script_mod(in->lua), id).text)
              : NULL;
}

const char *const *read_names(Reader *in, const char *key)
{
    lua_State *lua = in->lua;
    int type = reader_push(in, key);
    lua_Integer count = type == LUA_TTABLE ? (lua_Integer)lua_rawlen(lua, -1) : type != LUA_TNIL;
    const char **names = orr_arena_alloc(&in->program->arena, LIST_LIMIT + 1, sizeof *names);
    bool sound = count <= LIST_LIMIT;
    for (lua_Integer i = 0; sound && i < count; i++, lua_pop(lua, 1)) {
        if (type == LUA_TTABLE)
            lua_rawgeti(lua, -1, i + 1);
        else
            lua_pushvalue(lua, -1);
        sound = lua_type(lua, -1) == LUA_TSTRING;
        names[i] = sound ? orr_arena_text(&in->program->arena, lua_tostring(lua, -1)) : NULL;
    }
    if (!sound)
        reader_complain(in, "%s must be a list of at most %d names, such as { \"base:mining\" }",
                        key, LIST_LIMIT);
    lua_pop(lua, 1);
    return names;
}

OrrTime read_duration(Reader *in, const char *key, bool required)
{
    OrrError error;
    OrrTime duration = 0;
    const char *text = read_text(in, key, required);
    if (text && !orr_date_parse_duration(text, &duration, &error))
        reader_complain(in, "%s: %s", key, error.message);
    return duration;
}

void *reader_begin_rule(Reader *in, ScriptRule *rule, ScriptRuleKind kind, const char *record_kind)
{
    const char *name = read_name(in);
    char *record = record_kind ? orr_arena_alloc(&in->program->arena, 1,
                                                 rules_records(in->program->game, record_kind).size)
                               : NULL;
    if (record && name)
        orr_text_copy(record, SCRIPT_NAME_SIZE, name);
    *rule = (ScriptRule){{.name = name},           kind,
                         .function = in->function, .record_kind = record_kind,
                         .record = record,         .file = in->file,
                         .line = in->line};
    return record;
}

static bool is_a_function(const Key *key)
{
    return strstr(key->type, "fun(") != NULL;
}

/* Of the function on top of the stack: each parameter's name, with its type from the key's. */
static void note_parameters(const Reader *in, const Key *key, const char *subject)
{
    lua_State *lua = in->lua;
    Program *program = in->program;
    lua_Debug where;
    lua_pushvalue(lua, -1);
    lua_getinfo(lua, ">S", &where);
    const ScriptFile *file = library_file(program->library, where.source + 1);
    const char *type = key->type, *name;
    for (int i = 1; file && (name = lua_getlocal(lua, NULL, i)) && (type = strstr(type, ": "));
         i++) {
        type += 2;
        const char *own = orr_arena_text_part(&program->arena, type, strcspn(type, ",)"));
        program->typed = orr_grow(program->typed, &program->typed_capacity,
                                  program->typed_count + 1, sizeof *program->typed);
        program->typed[program->typed_count++] =
            (TypedName){file, (uint32_t)where.linedefined, orr_arena_text(&program->arena, name),
                        strcmp(own, "Subject") == 0 ? subject : own};
    }
}

static void check_functions(Reader *in, const Key *keys, const char *subject)
{
    lua_State *lua = in->lua;
    for (const Key *key = keys; key->name; key++) {
        int top = lua_gettop(lua), type = reader_push(in, key->name);
        bool may_be_a_number = strncmp(key->type, "number|", strlen("number|")) == 0;
        if (is_a_function(key) && !(may_be_a_number && type == LUA_TNUMBER) &&
            has(in, key->name, LUA_TFUNCTION, key->type[strlen(key->type) - 1] != '?'))
            note_parameters(in, key, subject);
        for (int i = 1;
             key->items && type == LUA_TTABLE && lua_rawgeti(lua, top + 1, i) == LUA_TTABLE;
             i++, lua_pop(lua, 1)) {
            Reader item = *in;
            item.table = lua_gettop(lua);
            check_functions(&item, key->items, subject);
            in->failed |= item.failed;
        }
        lua_settop(lua, top);
    }
}

static bool is_base(const char *name)
{
    return strncmp(name, "base:", strlen("base:")) == 0;
}

void reader_add_rule(Reader *in, const ScriptRule *rule)
{
    Program *program = in->program;
    const char *name = rule->processor.name;
    check_functions(in, in->declaration->keys,
                    rule->kind == SCRIPT_LISTENER ? "Event" : thing_names[rule->on]);
    if (!name)
        return;
    uint32_t count = 0;
    for (uint32_t i = 0; i < program->rule_count; i++)
        count += is_base(program->rules[i].processor.name) == is_base(name);
    program->rules =
        orr_grow(program->rules, &program->rule_capacity, program->rule_count + 1, sizeof *rule);
    const ScriptRule *twin = program_rule(program, rule->kind, name);
    if (twin)
        reader_complain(in, "\"%s\" is also declared at %s:%u", name, twin->file->shown,
                        twin->line);
    else if (count == SCRIPT_RULE_LIMIT)
        luaL_error(in->lua, "the mods have more than %d processors and other declarations",
                   SCRIPT_RULE_LIMIT);
    else
        program->rules[program->rule_count++] = *rule;
}

void reader_add_processor(Reader *in, ScriptRule *rule)
{
    OrrProcessor *processor = &rule->processor;
    processor->kind = processor->period ? ORR_PROCESSOR_HOTLOOP : ORR_PROCESSOR_INSTANCE;
    processor->inter_system = rule->on == THING_EMPIRE || rule->on == THING_GALAXY;
    processor->component = thing_components[rule->on];
    processor->group = read_text(in, "group", false);
    processor->tags = read_names(in, "tags");
    processor->after = read_names(in, "after");
    processor->before = read_names(in, "before");
    reader_add_rule(in, rule);
}

/* One is kept for each key that may be a function, whatever it is. */
static void keep_functions(lua_State *lua, int table, const Key *keys)
{
    for (const Key *key = keys; key->name; key++) {
        int top = lua_gettop(lua), type = push_raw(lua, table, key->name);
        if (is_a_function(key))
            runner_keep_function(lua);
        for (int i = 1;
             key->items && type == LUA_TTABLE && lua_rawgeti(lua, top + 1, i) == LUA_TTABLE;
             i++, lua_pop(lua, 1))
            keep_functions(lua, top + 2, key->items);
        lua_settop(lua, top);
    }
}

static Reader begin(lua_State *lua, const char *what)
{
    const Runner *runner = runner_of(lua);
    if (!runner->loading)
        luaL_error(lua, "orrery.%s can be used only while the scripts load", what);
    OrrScriptFault where = orr_script_where(lua);
    const ScriptFile *file = library_file(runner->program->library, where.file);
    return (Reader){lua,
                    1,
                    runner->draft,
                    .file = file ? file : runner->loading,
                    .line = where.line,
                    .function = runner->function_count + 1};
}

int api_declare(lua_State *lua)
{
    const Declaration *declaration = declarations[lua_tointeger(lua, lua_upvalueindex(1))];
    Reader in = begin(lua, declaration->name);
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    keep_functions(lua, 1, declaration->keys);
    in.declaration = declaration;
    if (in.program) {
        reader_check_keys(&in, declaration->keys);
        declaration->read(&in);
    }
    return 0;
}

int api_disable(lua_State *lua)
{
    Reader in = begin(lua, "disable");
    ScriptName name = script_name(script_mod(lua), luaL_checkstring(lua, 1));
    Program *program = in.program;
    if (!program || program_disables(program, name.text))
        return 0;
    orr_script_charge(lua, CHANGE_INSTRUCTIONS + program->disabled_count);
    program->disabled = orr_grow(program->disabled, &program->disabled_capacity,
                                 program->disabled_count + 1, sizeof *program->disabled);
    program->disabled[program->disabled_count++] =
        (Disabled){orr_arena_text(&program->arena, name.text), in.file, in.line};
    return 0;
}
