#include "game/script/viewer.h"
#include "game/content/kinds.h"
#include "game/script/actions.h"
#include "game/script/reader.h"
#include "game/script/stories.h"

#include <stdlib.h>
#include <string.h>

enum { NO_PANEL = -1 };

typedef struct Made {
    struct Made *next;
    Subject subject;
    int64_t panel;
    Sheet sheet;
} Made;

struct Viewer {
    const Program *program;
    Runner *runner;
    const Snapshot *snapshot;
    OrrArena arena; /* for this snapshot */
    Made *made;
    Tints *overlays;
    uint32_t story; /* the number of the one whose choices these are, or 0 */
    Row choices[STORY_CHOICE_LIMIT];
    Row *rows; /* of the sheet in hand */
    uint32_t row_count, row_capacity;
    /* For each rule that has passed a limit, its fault. It would slow every frame to try again. */
    OrrError **given_up;
    OrrArena lasting;    /* has those */
    OrrError last_fault; /* that was printed */
    uint32_t faults_printed;
};

/* clang-format off */
const Shape row_shape = {"Row", "One row of a panel. It has one of `heading`, `text`, `label` and `action`.",
    (const Key[]){
        {"heading", "string?", "Starts a section.", NULL},
        {"text", "string?", "A paragraph.", NULL},
        {"label", "string|Thing?", "A name, with `value` or `bar` beside it. A click on a thing's goes to it.", NULL},
        {"value", "any?", "Text, a number or a thing; or a list of up to 6, which make columns. A heading can have them too.", NULL},
        {"bar", "number?", "From 0 to 1.", NULL},
        {"done", "boolean?", "Makes the label a step of a list, ticked or not. The first that is not shows its `description`.", NULL},
        {"action", "string?", "The id of an action, for its button.", NULL},
        {"on", "Thing?", "What that is on. The default is the panel's thing.", NULL},
        {"tone", "'good'|'worrying'|'bad'|'minor'?", "Its colour.", NULL},
        {"description", "string?", "Its tooltip.", NULL},
        {0}}};
/* clang-format on */

static void read_panel(Reader *in)
{
    ScriptRule rule;
    PanelDef *panel = reader_begin_rule(in, &rule, SCRIPT_PANEL, "panels");
    rule.on = read_on(in, OF_SUBJECTS | OF(GALAXY), THING_EMPIRE);
    panel->is_on_the_map = rule.on == THING_GALAXY;
    panel->is_a_screen = rule.on == THING_EMPIRE;
    read_words(in, "title", panel->is_a_screen, panel->title, sizeof panel->title);
    reader_add_rule(in, &rule);
}

static void read_overlay(Reader *in)
{
    lua_State *lua = in->lua;
    ScriptRule rule;
    OverlayDef *overlay = reader_begin_rule(in, &rule, SCRIPT_OVERLAY, "overlays");
    read_words(in, "name", true, overlay->name, sizeof overlay->name);
    read_words(in, "description", false, overlay->description, sizeof overlay->description);
    bool sound = reader_push(in, "colour") == LUA_TTABLE && lua_rawlen(lua, -1) == 3;
    for (int i = 0; sound && i < 3; i++, lua_pop(lua, 1)) {
        sound = lua_rawgeti(lua, -1, i + 1) == LUA_TNUMBER;
        overlay->colour[i] = lua_tonumber(lua, -1);
        sound &= overlay->colour[i] >= 0 && overlay->colour[i] <= 1;
    }
    if (!sound)
        reader_complain(in, "colour must be three numbers from 0 to 1, such as { 0.9, 0.6, 0.2 }");
    reader_add_rule(in, &rule);
}

/* clang-format off */
const Declaration panel_declaration = {"panel",
    "Rows on the card of a thing, or a page of the screen Affairs. It sees what the player does.",
    (const Key[]){
        ID_KEY,
        {"on", "'colony'|'fleet'|'body'|'system'|'empire'|'galaxy'?",
         "The default is the empire, which makes it a page. One on the galaxy is a card over the system map.", NULL},
        {"title", "string?", "Its heading. A page needs one.", NULL},
        {"rows", "(fun(thing: Subject, date: integer): Row[]?)", "Gives up to 1,000 rows. With none, it is not shown.", NULL},
        {0}},
    read_panel};

const Declaration overlay_declaration = {"overlay",
    "A layer of the galaxy map. It sees what the player does.",
    (const Key[]){
        ID_KEY,
        {"name", "string", "On its button.", NULL},
        {"description", "string?", "What it shows.", NULL},
        {"colour", "number[]", "Red, green and blue, from 0 to 1.", NULL},
        {"value", "(fun(system: System, date: integer): number?, string?)",
         "For each system that has been visited: a strength from 0 to 1, and a label.", NULL},
        {0}},
    read_overlay};
/* clang-format on */

Viewer *viewer_create(const Rules *rules, const ModSettings *settings)
{
    Viewer *viewer = orr_alloc(1, sizeof *viewer);
    Faults ignored = faults_into(NULL); /* the campaign has begun, so there are none */
    viewer->program = program_acquire(rules, settings, &ignored);
    viewer->given_up =
        orr_arena_alloc(&viewer->lasting, viewer->program->rule_count, sizeof *viewer->given_up);
    return viewer;
}

void viewer_destroy(Viewer *viewer)
{
    if (!viewer)
        return;
    program_return_runner(viewer->runner);
    program_release(viewer->program);
    orr_arena_release(&viewer->lasting);
    orr_arena_release(&viewer->arena);
    free(viewer->rows);
    free(viewer);
}

void viewer_show(Viewer *viewer, const Snapshot *snapshot)
{
    orr_arena_reset(&viewer->arena);
    viewer->snapshot = snapshot;
    viewer->made = NULL;
    viewer->story = 0;
    viewer->overlays =
        orr_arena_alloc(&viewer->arena, snapshot->rules->overlay_count, sizeof *viewer->overlays);
}

static const char *in_words(Viewer *viewer, const char *text)
{
    const char *words = language_say(viewer->program->game, text, &viewer->arena);
    char *clean = orr_arena_text(&viewer->arena, words);
    script_copy_words(clean, strlen(words) + 1, words);
    return clean;
}

/* Gives the fault, or NULL. */
static const char *call_for_screen(Viewer *viewer, Call *call)
{
    static const char endless[] = "did not return";
    OrrError **given_up = &viewer->given_up[call->rule - viewer->program->rules];
    OrrScriptFault fault;
    if (*given_up)
        return in_words(viewer, (*given_up)->message);
    call->snapshot = viewer->snapshot;
    call->is_pure = true;
    if (!viewer->runner)
        viewer->runner = program_take_runner(viewer->program);
    if (runner_call(viewer->runner, call, &fault))
        return NULL;
    OrrError error;
    orr_fail(&error, "%s:%u: %s", fault.file, fault.line, fault.cause);
    if (strcmp(error.message, viewer->last_fault.message) != 0 && viewer->faults_printed++ < 20)
        orr_log("%s", (viewer->last_fault = error).message);
    if (fault.out_of_memory || strncmp(fault.cause, endless, strlen(endless)) == 0)
        *(*given_up = orr_arena_alloc(&viewer->lasting, 1, sizeof error)) = error;
    return in_words(viewer, error.message);
}

static Row *add_row(Viewer *viewer, RowKind kind, const char *label, const char *tip)
{
    viewer->rows =
        orr_grow(viewer->rows, &viewer->row_capacity, viewer->row_count + 1, sizeof(Row));
    viewer->rows[viewer->row_count] = (Row){kind, label, .tip = tip};
    return &viewer->rows[viewer->row_count++];
}

static const char *number_in_words(Viewer *viewer, double number)
{
    return language_number(viewer->program->game->language, number, 2, &viewer->arena);
}

static const char *boolean_in_words(Viewer *viewer, bool boolean)
{
    return in_words(viewer, boolean ? PHRASE_OPEN "sheet.yes" PHRASE_CLOSE
                                    : PHRASE_OPEN "sheet.no" PHRASE_CLOSE);
}

static const char *check_words(lua_State *lua, Viewer *viewer, int index, const char *key)
{
    const char *words = "";
    switch (lua_type(lua, index)) {
    case LUA_TNIL: break;
    case LUA_TNUMBER: words = number_in_words(viewer, lua_tonumber(lua, index)); break;
    case LUA_TBOOLEAN: words = boolean_in_words(viewer, lua_toboolean(lua, index)); break;
    case LUA_TSTRING: words = in_words(viewer, lua_tostring(lua, index)); break;
    case LUA_TLIGHTUSERDATA:
        thing_push_shown_name(lua, thing_check(lua, index, OF_ANY));
        words = in_words(viewer, lua_tostring(lua, -1));
        break;
    default: luaL_error(lua, "a row's %s cannot be a %s", key, luaL_typename(lua, index));
    }
    orr_script_charge(lua, 20 + (int64_t)strlen(words));
    return words;
}

static void read_cells(lua_State *lua, Viewer *viewer, int index, Row *row)
{
    if (!lua_istable(lua, index)) {
        row->cells[0] = check_words(lua, viewer, index, "value");
        row->cell_count = !lua_isnil(lua, index);
        return;
    }
    while (lua_geti(lua, index, row->cell_count + 1) != LUA_TNIL) {
        if (row->cell_count == CELL_LIMIT)
            luaL_error(lua, "a row has at most %d values", CELL_LIMIT);
        row->cells[row->cell_count++] = check_words(lua, viewer, lua_gettop(lua), "value");
    }
}

static void read_button(lua_State *lua, int action, int on, Subject usual, Row *row)
{
    const LabelDef *def =
        &script_rules(lua)->actions[script_check_record(lua, action, "action", "actions")];
    const ScriptRule *rule = program_rule(runner_of(lua)->program, SCRIPT_ACTION, def->id);
    row->action.on = lua_isnil(lua, on) ? usual : thing_subject(lua, on);
    if (!rule || rule->on != subject_thing_kind(row->action.on.kind))
        luaL_error(lua, "the action \"%s\" is not on a %s", def->id,
                   thing_names[subject_thing_kind(row->action.on.kind)]);
    memcpy(row->action.action, def->id, sizeof def->id);
    row->label = row->label[0] ? row->label : def->label;
    row->tip = row->tip[0] ? row->tip : def->description;
}

typedef struct {
    Viewer *viewer;
    Press press;
    const char *reason; /* that an action is not allowed */
} Asking;

static void read_row(lua_State *lua, const Asking *asking)
{
    enum { HEADING, TEXT, LABEL, VALUE, BAR, DONE, ACTION, ON, TONE, DESCRIPTION, KEY_COUNT };
    static const char *const tones[] = {"neutral", "good", "worrying", "bad", "minor", NULL};
    const char *keys[KEY_COUNT + 1] = {0};
    for (int i = 0; i < KEY_COUNT; i++)
        keys[i] = row_shape.keys[i].name;
    if (!lua_istable(lua, -1))
        luaL_error(lua, "a row must be a table, such as { label = \"Unrest\", value = 3 }");
    int at = script_unpack(lua, lua_gettop(lua), keys);
    int lead = !lua_isnil(lua, at + HEADING) ? HEADING : !lua_isnil(lua, at + TEXT) ? TEXT : LABEL;
    Row row = {!lua_isnil(lua, at + ACTION) ? ROW_BUTTON
               : lead == HEADING            ? ROW_HEADING
               : lead == TEXT               ? ROW_TEXT
               : !lua_isnil(lua, at + BAR)  ? ROW_BAR
               : !lua_isnil(lua, at + DONE) ? ROW_STEP
                                            : ROW_VALUE,
               check_words(lua, asking->viewer, at + lead, keys[lead]),
               .tip = check_words(lua, asking->viewer, at + DESCRIPTION, keys[DESCRIPTION])};
    read_cells(lua, asking->viewer, at + VALUE, &row);
    if (lua_islightuserdata(lua, at + LABEL) &&
        ((OF(SYSTEM) | OF_LOCATED) >> thing_check(lua, at + LABEL, OF_ANY).kind & 1))
        row.place = thing_place(lua, at + LABEL);
    if (!lua_isnil(lua, at + TONE))
        row.tone = (EventTone)script_check_name(lua, at + TONE, "tone", tones);
    if (row.kind == ROW_BAR && lua_type(lua, at + BAR) != LUA_TNUMBER)
        luaL_error(lua, "a row's bar must be a number");
    row.share = row.kind == ROW_STEP ? lua_toboolean(lua, at + DONE)
                                     : fmin(1, fmax(0, lua_tonumber(lua, at + BAR)));
    if (row.kind == ROW_BUTTON)
        read_button(lua, at + ACTION, at + ON, asking->press.on, &row);
    *add_row(asking->viewer, row.kind, "", "") = row;
}

static void call_panel(lua_State *lua, Call *call)
{
    const Asking *asking = call->context;
    call_with_date(lua, call,
                   call->rule->on == THING_GALAXY
                       ? thing_push(lua, (Thing){.kind = THING_GALAXY})
                       : thing_push_subject(lua, asking->press.on, asking->press.empire),
                   1);
    int rows = lua_gettop(lua);
    if (lua_isnil(lua, rows))
        return;
    if (!lua_istable(lua, rows))
        luaL_error(lua, "rows must return a list of rows, not a %s", luaL_typename(lua, rows));
    for (int i = 1; lua_geti(lua, rows, i) != LUA_TNIL; i++, lua_settop(lua, rows)) {
        if (i > SHEET_ROW_LIMIT)
            luaL_error(lua, "a panel has at most %d rows", SHEET_ROW_LIMIT);
        read_row(lua, asking);
    }
}

static void call_allowed(lua_State *lua, Call *call)
{
    Asking *asking = call->context;
    call->context = &asking->press;
    action_call(lua, call);
    asking->reason = check_words(lua, asking->viewer, lua_gettop(lua), "reason");
}

/* Gives whether the button is shown. If `allowed` needs what the fog hides, the campaign decides.
 */
static bool ask_if_allowed(Viewer *viewer, Row *row)
{
    Asking asking = {viewer, {viewer->snapshot->empire.id, row->action.on}, ""};
    Call call = {program_rule(viewer->program, SCRIPT_ACTION, row->action.action), ACTION_ALLOWED,
                 .is_brief = true, .run = call_allowed, .context = &asking};
    row->enabled = call_for_screen(viewer, &call) || call.result != 0;
    if (!row->enabled)
        row->tip = asking.reason;
    return row->enabled || asking.reason[0];
}

static void add_panel(Viewer *viewer, const ScriptRule *rule, Subject subject)
{
    const Rules *rules = viewer->program->game;
    const PanelDef *def = &rules->panels[rules_find(rules, "panels", rule->processor.name)];
    uint32_t start = viewer->row_count;
    if (def->title[0] && !def->is_a_screen)
        add_row(viewer, ROW_HEADING, def->title, "");
    uint32_t first = viewer->row_count, kept = first;
    Asking asking = {viewer, {viewer->snapshot->empire.id, subject}, ""};
    const char *fault = call_for_screen(
        viewer, &(Call){rule, .is_brief = true, .run = call_panel, .context = &asking});
    for (uint32_t i = first; !fault && i < viewer->row_count; i++)
        if (viewer->rows[i].kind != ROW_BUTTON || ask_if_allowed(viewer, &viewer->rows[i]))
            viewer->rows[kept++] = viewer->rows[i];
    viewer->row_count = kept > first || fault ? kept : start;
    if (fault)
        add_row(viewer, ROW_FAULT, fault, "");
}

static void add_field(Viewer *viewer, const ScriptField *field, const Saved *saved)
{
    const Rules *rules = viewer->program->game;
    const SavedValue *value = saved_get(saved, field);
    int32_t index = rules_find(rules, "fields", field->rule.fallback.name);
    if (value_equal(value, &field->rule.fallback))
        return;
    const LabelDef *label = index == NO_RECORD ? field->label : &rules->field_labels[index];
    Row *row =
        add_row(viewer, field->is_a_bar ? ROW_BAR : ROW_VALUE, label->label, label->description);
    double number = value->type == SAVED_INTEGER ? (double)value->integer : value->number;
    row->share =
        field->is_a_bar ? (number - field->rule.min) / (field->rule.max - field->rule.min) : 0;
    row->cell_count = !field->is_a_bar;
    row->cells[0] = value->type == SAVED_TEXT      ? in_words(viewer, value->text)
                    : value->type == SAVED_BOOLEAN ? boolean_in_words(viewer, value->integer != 0)
                                                   : number_in_words(viewer, number);
}

static bool has_button(const Viewer *viewer, const char *action)
{
    for (uint32_t i = 0; i < viewer->row_count; i++)
        if (strcmp(viewer->rows[i].action.action, action) == 0)
            return true;
    return false;
}

static void add_button(Viewer *viewer, const ScriptRule *rule, Subject subject)
{
    const Rules *rules = viewer->program->game;
    const LabelDef *def = &rules->actions[rules_find(rules, "actions", rule->processor.name)];
    Row row = {ROW_BUTTON, def->label, def->description, .action.on = subject};
    memcpy(row.action.action, def->id, sizeof def->id);
    if (!has_button(viewer, def->id) && ask_if_allowed(viewer, &row))
        *add_row(viewer, ROW_BUTTON, "", "") = row;
}

static bool is_seen(const Snapshot *snapshot, Subject subject)
{
    switch (subject.kind) {
    case SUBJECT_EMPIRE: return true;
    case SUBJECT_COLONY: return snapshot_colony(snapshot, subject.place) != NULL;
    case SUBJECT_FLEET: return snapshot_fleet(snapshot, subject.place.index) != NULL;
    default: return snapshot_system(snapshot, subject.place.system) != NULL;
    }
}

static void add_card(Viewer *viewer, Subject subject)
{
    const Program *program = viewer->program;
    ThingKind on = subject_thing_kind(subject.kind);
    for (uint32_t i = 0; i < program->field_count; i++) {
        const ScriptField *field = &program->fields[i];
        if (field->label && field->on == on)
            add_field(viewer, field, saved_in_snapshot(viewer->snapshot, subject));
        if (field->label && field->on == THING_GALAXY && on == THING_EMPIRE)
            add_field(viewer, field, &viewer->snapshot->galaxy_saved);
    }
    for (uint32_t i = 0; i < program->rule_count && on != THING_EMPIRE; i++)
        if (program->rules[i].kind == SCRIPT_PANEL && program->rules[i].on == on)
            add_panel(viewer, &program->rules[i], subject);
    for (uint32_t i = 0; i < program->rule_count; i++)
        if (program->rules[i].kind == SCRIPT_ACTION && program->rules[i].on == on)
            add_button(viewer, &program->rules[i], subject);
}

static Sheet sheet_of(Viewer *viewer, Subject subject, int64_t panel)
{
    const Program *program = viewer->program;
    for (const Made *made = viewer->made; made; made = made->next)
        if (made->panel == panel && made->subject.kind == subject.kind &&
            place_equal(made->subject.place, subject.place))
            return made->sheet;
    const ScriptRule *screen =
        panel == NO_PANEL ? NULL
                          : program_rule(program, SCRIPT_PANEL, program->game->panels[panel].id);
    viewer->row_count = 0;
    if (screen)
        add_panel(viewer, screen, subject);
    else if (panel == NO_PANEL && is_seen(viewer->snapshot, subject))
        add_card(viewer, subject);
    Row *rows = orr_arena_alloc(&viewer->arena, viewer->row_count, sizeof *rows);
    if (viewer->row_count > 0)
        memcpy(rows, viewer->rows, viewer->row_count * sizeof *rows);
    Made *made = orr_arena_alloc(&viewer->arena, 1, sizeof *made);
    *made = (Made){viewer->made, subject, panel, {rows, viewer->row_count}};
    viewer->made = made;
    return made->sheet;
}

Sheet viewer_card(Viewer *viewer, Subject subject)
{
    return sheet_of(viewer, subject, NO_PANEL);
}

Sheet viewer_screen(Viewer *viewer, uint32_t panel)
{
    return sheet_of(viewer, (Subject){.kind = SUBJECT_EMPIRE}, panel);
}

typedef struct {
    Viewer *viewer;
    const Story *story;
    Row *row;
} Offering;

static void call_choice_allowed(lua_State *lua, Call *call)
{
    const Offering *offering = call->context;
    call->result = story_ask_if_allowed(lua, call, offering->story);
    offering->row->tip = check_words(lua, offering->viewer, lua_gettop(lua), "reason");
}

Sheet viewer_choices(Viewer *viewer, const Story *story)
{
    const ScriptRule *rule = program_rule(viewer->program, SCRIPT_STORY, story->id);
    const StoryDef *def = rule ? rule->record : NULL;
    Sheet sheet = {viewer->choices, def ? def->choice_count : 0};
    if (viewer->story == story->number)
        return sheet;
    viewer->story = story->number;
    bool any = false;
    for (uint32_t i = 0; i < sheet.count; i++) {
        Row *row = &viewer->choices[i];
        *row = (Row){ROW_BUTTON, .label = "", .tip = ""};
        Call call = {rule, story_function(i, CHOICE_ALLOWED), .run = call_choice_allowed,
                     .context = &(Offering){viewer, story, row}};
        any |= row->enabled = call_for_screen(viewer, &call) || call.result != 0;
    }
    for (uint32_t i = 0; i < sheet.count && !any; i++)
        viewer->choices[i].enabled = true;
    return sheet;
}

typedef struct {
    Viewer *viewer;
    Tint *tints;
} Tinting;

/* One call for all the systems, so that they share its limits. */
static void call_overlay(lua_State *lua, Call *call)
{
    const Tinting *tinting = call->context;
    for (uint32_t i = 0; i < call->snapshot->system_count; i++, lua_settop(lua, 1)) {
        SystemId system = call->snapshot->systems[i].id;
        lua_pushvalue(lua, 1);
        call_with_date(lua, call, thing_push(lua, system_thing(system)), 2);
        if (!lua_isnil(lua, 2) && lua_type(lua, 2) != LUA_TNUMBER)
            luaL_error(lua, "value must return a number from 0 to 1, or nothing");
        tinting->tints[system] = (Tint){fmin(1, fmax(0, lua_tonumber(lua, 2))),
                                        check_words(lua, tinting->viewer, 3, "label")};
    }
}

Tints viewer_overlay(Viewer *viewer, uint32_t overlay)
{
    Tints *made = &viewer->overlays[overlay];
    if (made->tints || made->fault)
        return *made;
    Tint *tints =
        orr_arena_alloc(&viewer->arena, viewer->snapshot->atlas->system_count, sizeof *tints);
    Call call = {
        program_rule(viewer->program, SCRIPT_OVERLAY, viewer->program->game->overlays[overlay].id),
        .run = call_overlay, .context = &(Tinting){viewer, tints}};
    made->fault = call.rule ? call_for_screen(viewer, &call) : NULL;
    made->tints = made->fault ? NULL : tints;
    return *made;
}
