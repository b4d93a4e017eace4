/* orrery.processor, orrery.cells and orrery.field. */
#include "game/script/reader.h"

#include <orrery/text.h>

#include <float.h>
#include <string.h>

enum { ITERATION_LIMIT = 100 };

#define OF_PROCESSORS (OF(SYSTEM) | OF(COLONY) | OF(FLEET) | OF(EMPIRE) | OF(GALAXY))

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
    if (reader_has(in, "every") || reader_has(in, "on"))
        reader_complain(
            in, "one with an event runs where and when that happens: leave out every and on");
    return kinds[read_choice(in, "event", names, -1)];
}

static void read_processor(Reader *in)
{
    ScriptRule rule;
    reader_begin_rule(in, &rule, SCRIPT_LISTENER, NULL);
    if (reader_has(in, "event")) {
        rule.event = read_event(in);
    } else {
        rule.on = read_on(in, OF_PROCESSORS, THING_SYSTEM);
        rule.processor.period = read_duration(in, "every", false);
        rule.kind = rule.processor.period ? SCRIPT_HOTLOOP : SCRIPT_BOOKED;
    }
    reader_add_processor(in, &rule);
}

/* clang-format off */
const Declaration processor_declaration = {"processor",
    "A rule that runs at fixed times, when something happens, or when it is booked.",
    (const Key[]){
        ID_KEY,
        {"on", "'system'|'colony'|'fleet'|'empire'|'galaxy'?", "What it runs on. The default is a system.", NULL},
        {"every", "string?", "Run on each such thing at every multiple of this, such as `\"30d\"`.", NULL},
        {"event", "EventKind?", "In place of `on` and `every`: run when this happens to any empire.", NULL},
        {"run", "fun(thing: Subject, date: integer)", "It is given the thing, or the event.", NULL},
        SCHEDULE_KEYS,
        {0}},
    read_processor};
/* clang-format on */

/* A colony and its body keep their fields together. */
static ThingKind keeper_of(ThingKind on)
{
    return on == THING_BODY ? THING_COLONY : on;
}

static void add_field(Reader *in, ScriptField field, const char *name)
{
    Program *program = in->program;
    uint32_t count = 0;
    field.mod = script_mod(in->lua);
    field.own_id = declared_own_id(name);
    orr_text_copy(field.rule.fallback.name, sizeof field.rule.fallback.name, name);
    for (uint32_t i = 0; i < program->field_count; i++) {
        const ScriptField *other = &program->fields[i];
        bool is_twin = strcmp(other->rule.fallback.name, name) == 0;
        if (is_twin && other->label && field.label)
            reader_complain(in, "another field that is shown has the id \"%s\"", name);
        if (keeper_of(other->on) != keeper_of(field.on))
            continue;
        count += (strcmp(other->mod, "base") == 0) == (strcmp(field.mod, "base") == 0);
        if (is_twin)
            reader_complain(in, "a %s already has the field \"%s\"%s", thing_names[other->on], name,
                            other->on == field.on ? "" : ", and a colony shares its body's");
    }
    if (count == SAVED_LIMIT)
        luaL_error(in->lua, "the mods have more than %d fields on each %s", SAVED_LIMIT,
                   thing_names[field.on]);
    program->fields =
        orr_grow(program->fields, &program->field_capacity, program->field_count + 1, sizeof field);
    if (!in->failed)
        program->fields[program->field_count++] = field;
}

static void read_cells(Reader *in)
{
    ScriptRule rule;
    reader_begin_rule(in, &rule, SCRIPT_CELLS, NULL);
    rule.on = THING_GALAXY;
    rule.processor.period = read_duration(in, "every", true);
    double iterations = read_number(in, "iterations", 1);
    if (iterations >= 1 && iterations <= ITERATION_LIMIT && iterations == floor(iterations))
        rule.iterations = (uint32_t)iterations;
    else
        reader_complain(in, "iterations must be a whole number from 1 to %d", ITERATION_LIMIT);
    reader_add_processor(in, &rule);
    if (!in->failed)
        add_field(
            in,
            (ScriptField){{{.type = SAVED_NUMBER}, -DBL_MAX, DBL_MAX, NULL}, .on = THING_SYSTEM},
            rule.processor.name);
}

/* clang-format off */
const Declaration cells_declaration = {"cells",
    "A number that spreads over the jump network. It is kept as a field of each system, with the same id.",
    (const Key[]){
        ID_KEY,
        {"every", "string", "How often it is worked out.", NULL},
        {"iterations", "integer?", "From 1, the default, to 100.", NULL},
        {"run", "fun(system: System, value: number, around: number[], date: integer): number",
         "Gives the new value, from the system's and its neighbours' of the iteration before.", NULL},
        SCHEDULE_KEYS,
        {0}},
    read_cells};
/* clang-format on */

/* The default says what type the field has. */
static void read_default(Reader *in, ValueRule *rule)
{
    lua_State *lua = in->lua;
    int type = reader_push(in, "default");
    rule->fallback.type = type == LUA_TBOOLEAN     ? SAVED_BOOLEAN
                          : type == LUA_TSTRING    ? SAVED_TEXT
                          : lua_isinteger(lua, -1) ? SAVED_INTEGER
                                                   : SAVED_NUMBER;
    if (type != LUA_TBOOLEAN && type != LUA_TSTRING && type != LUA_TNUMBER)
        reader_complain(
            in, "default must give the field's first value and its type: 0, 0.0, false or \"\"");
    else if (!saved_convert(lua, lua_gettop(lua), rule, &rule->fallback))
        reader_complain(in, "default must be %s", value_wanted(rule).text);
}

static void read_field(Reader *in)
{
    const char *name = read_name(in);
    ScriptField field = {.on = read_on(in, OF_PROCESSORS | OF(BODY), -1)};
    field.rule.min = read_number(in, "min", -INFINITY);
    field.rule.max = read_number(in, "max", INFINITY);
    read_default(in, &field.rule);
    LabelDef *label = orr_arena_alloc(&in->program->arena, 1, sizeof *label);
    orr_text_copy(label->id, sizeof label->id, name ? name : "");
    field.is_a_bar = read_boolean(in, "bar", false);
    read_words(in, "label", field.is_a_bar, label->label, sizeof label->label);
    read_words(in, "description", false, label->description, sizeof label->description);
    field.label = reader_has(in, "label") ? label : NULL;
    if (field.is_a_bar &&
        (field.rule.fallback.type > SAVED_NUMBER || !isfinite(field.rule.max - field.rule.min) ||
         field.rule.max == field.rule.min))
        reader_complain(in, "a bar needs a number with a min and a max");
    if (name && !in->failed)
        add_field(in, field, name);
}

/* clang-format off */
const Declaration field_declaration = {"field",
    "A value that is saved with each thing of a kind, as `thing.saved.<id>`.",
    (const Key[]){
        ID_KEY,
        {"on", "'system'|'body'|'colony'|'fleet'|'empire'|'galaxy'", "What has it.", NULL},
        {"default", "number|boolean|string", "Its first value, which gives its type: `0`, `0.0`, `false` or `\"\"`.", NULL},
        {"min", "number?", "The least that it may be.", NULL},
        {"max", "number?", "The most.", NULL},
        {"label", "string?", "Shows it on the thing's card, under this name, once it is not its default.", NULL},
        {"description", "string?", "Its tooltip.", NULL},
        {"bar", "boolean?", "Shows it as a bar from `min` to `max`.", NULL},
        {0}},
    read_field};
/* clang-format on */
