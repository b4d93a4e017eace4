/* Running the mods' scripts for their declarations, and adding those to the rules. */
#include "game/content/kinds.h"
#include "game/content/scenario.h"
#include "game/content/translation.h"
#include "game/script/runner.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

const char *const thing_names[] = {"system", "colony", "fleet",  "empire",  "galaxy", "body",
                                   "point",  "ship",   "design", "contact", "person", NULL};
const Component thing_components[THING_BODY + 1] = {HAS_STAR,   HAS_COLONY, HAS_FLEET,
                                                    HAS_EMPIRE, HAS_GAME,   HAS_GROUND};

static void destroy_runner(Runner *runner)
{
    if (runner)
        runner_release(runner);
    free(runner);
}

Runner *program_take_runner(const Program *program)
{
    Runner *runner = NULL;
    for (int i = 0; !runner && i < SPARE_RUNNER_LIMIT; i++)
        runner = atomic_exchange(&((Program *)program)->spares[i], NULL);
    if (!runner) {
        runner = orr_alloc(1, sizeof *runner);
        runner->program = program;
    }
    return runner;
}

void program_return_runner(Runner *runner)
{
    for (int i = 0; runner && runner->sandbox && i < SPARE_RUNNER_LIMIT; i++)
        if (atomic_compare_exchange_strong(&((Program *)runner->program)->spares[i],
                                           &(Runner *){NULL}, runner))
            return;
    destroy_runner(runner);
}

/* The state that took the declarations is as good as any other for calls. */
static void declare(Program *program, Library *to_compile, Faults *faults)
{
    const Library *library = program->library;
    Runner *runner = program_take_runner(program);
    *runner = (Runner){program, .draft = program, .faults = faults, .to_compile = to_compile};
    OrrScriptFault fault;
    for (uint32_t i = 0; i < library->file_count; i++)
        if (!runner_load_file(runner, &library->files[i], &fault))
            faults_report(faults, library_describe(library, &fault).message);
    if (runner->sandbox && !runner_seal(runner, &fault))
        faults_report(faults, library_describe(library, &fault).message);
    runner->draft = NULL;
    runner->faults = NULL;
    runner->to_compile = NULL;
    if (faults->count > 0)
        runner_release(runner);
    program_return_runner(runner);
}

static int in_order(const void *one, const void *other)
{
    const ScriptRule *a = one, *b = other;
    if (rule_is_a_processor(a) != rule_is_a_processor(b))
        return rule_is_a_processor(a) ? -1 : 1;
    return rule_is_a_processor(a) ? strcmp(a->processor.name, b->processor.name)
                                  : (a->function > b->function) - (a->function < b->function);
}

/* The screens and saves know these from the rules, which were made with the default settings. */
static void check_records(const Program *program, Faults *faults)
{
    for (uint32_t i = 0; i < program->rule_count; i++) {
        const ScriptRule *rule = &program->rules[i];
        if (rule->record && records_find(rules_records(program->game, rule->record_kind),
                                         rule->processor.name) == NO_RECORD)
            faults_add(faults, rule->file, rule->line,
                       "\"%s\" is declared only with some settings. Declare it always, and ask for "
                       "the setting in its functions",
                       rule->processor.name);
    }
}

static const SavedValue *setting_of(const Rules *rules, const ModSettings *settings, uint32_t index)
{
    return settings ? mod_settings_get(settings, &rules->settings[index])
                    : &rules->settings[index].rule.fallback;
}

/* `to_compile` is for the first time. After that the rules have it. */
static Program *read_program(const Rules *rules, const ModSettings *settings, Library *to_compile,
                             Faults *faults)
{
    Program *program = orr_alloc(1, sizeof *program);
    SavedValue *values = orr_arena_alloc(&program->arena, rules->setting_count, sizeof *values);
    for (uint32_t i = 0; i < rules->setting_count; i++)
        values[i] = *setting_of(rules, settings, i);
    program->users = 1;
    program->game = rules;
    program->settings = values;
    program->library = rules->scripts;
    declare(program, to_compile, faults);
    program_check_schedule(program, faults);
    if (!to_compile)
        check_records(program, faults);
    if (program->rule_count > 0)
        qsort(program->rules, program->rule_count, sizeof *program->rules, in_order);
    return program;
}

static bool was_read_for(const Program *program, const Rules *rules, const ModSettings *settings)
{
    bool is_same = program->game == rules;
    for (uint32_t i = 0; is_same && i < rules->setting_count; i++) {
        const SavedValue *had = &program->settings[i], *wanted = setting_of(rules, settings, i);
        is_same = had->integer == wanted->integer && had->number == wanted->number &&
                  !signbit(had->number) == !signbit(wanted->number) &&
                  strcmp(had->text, wanted->text) == 0;
    }
    return is_same;
}

static void keep_as_latest(Program *program)
{
    program->users++;
    program_release(atomic_exchange(&((Library *)program->library)->latest, program));
}

const Program *program_acquire(const Rules *rules, const ModSettings *settings, Faults *faults)
{
    ORR_ASSERT(rules->scripts, "scripts_compile has not been called");
    /* Taking it out keeps it alive. A thread that comes meanwhile only has to read its own. */
    Program *program = atomic_exchange(&((Library *)rules->scripts)->latest, NULL);
    if (!program || !was_read_for(program, rules, settings)) {
        program_release(program);
        program = read_program(rules, settings, NULL, faults);
    }
    if (faults->count == 0)
        keep_as_latest(program);
    return program;
}

void program_release(const Program *shared)
{
    Program *program = (Program *)shared;
    if (!program || --program->users > 0)
        return;
    for (int i = 0; i < SPARE_RUNNER_LIMIT; i++)
        destroy_runner(program->spares[i]);
    orr_arena_release(&program->arena);
    free(program->rules);
    free(program->fields);
    free(program->typed);
    free(program->disabled);
    free(program);
}

const ScriptRule *program_rule(const Program *program, ScriptRuleKind kind, const char *name)
{
    for (uint32_t i = 0; i < program->rule_count; i++) {
        const ScriptRule *rule = &program->rules[i];
        if ((kind <= SCRIPT_MIND ? rule_is_a_processor(rule) : rule->kind == kind) &&
            strcmp(rule->processor.name, name) == 0)
            return rule;
    }
    return NULL;
}

const ScriptField *program_field(const Program *program, ThingKind on, const char *name)
{
    for (uint32_t i = 0; i < program->field_count; i++)
        if (program->fields[i].on == on && strcmp(program->fields[i].rule.fallback.name, name) == 0)
            return &program->fields[i];
    return NULL;
}

bool program_disables(const Program *program, const char *processor)
{
    for (uint32_t i = 0; i < program->disabled_count; i++)
        if (strcmp(program->disabled[i].name, processor) == 0)
            return true;
    return false;
}

/* The record of that kind, if it has one, of each rule and then of each field. */
static const void *nth_record(const Program *program, const char *kind, uint32_t index)
{
    if (index >= program->rule_count)
        return strcmp(kind, "fields") == 0 ? program->fields[index - program->rule_count].label
                                           : NULL;
    const ScriptRule *rule = &program->rules[index];
    return rule->record && strcmp(rule->record_kind, kind) == 0 ? rule->record : NULL;
}

static void keep_phrased(Rules *rules, const Program *program, const char *record, const char *copy,
                         size_t size, OrrArena *arena)
{
    for (const PhrasedWords *each = program->phrased; each; each = each->next) {
        uintptr_t offset = (uintptr_t)each->text - (uintptr_t)record;
        if (offset >= size)
            continue;
        PhrasedWords *kept = orr_arena_alloc(arena, 1, sizeof *kept);
        *kept = (PhrasedWords){copy + offset, rules->phrased};
        rules->phrased = kept;
    }
}

static bool add_records(Rules *rules, const RecordKind *kind, const Program *program,
                        OrrArena *arena, OrrError *error)
{
    Records old = rules_records(rules, kind->name);
    uint32_t count = old.count, end = program->rule_count + program->field_count;
    for (uint32_t i = 0; i < end; i++)
        count += nth_record(program, kind->name, i) != NULL;
    if (count > old.count) {
        char *items = orr_arena_alloc(arena, count, old.size), *next = items;
        for (uint32_t i = 0; i < old.count + end; i++) {
            const void *record = i < old.count ? records_id(old, (int32_t)i)
                                               : nth_record(program, kind->name, i - old.count);
            if (!record)
                continue;
            keep_phrased(rules, program, record, next, old.size, arena);
            next = (char *)memcpy(next, record, old.size) + old.size;
        }
        memcpy((char *)rules + kind->items, &items, sizeof items);
        memcpy((char *)rules + kind->count, &count, sizeof count);
    }
    return count == old.count || translation_apply(rules, (const RecordKind[]){*kind, {0}}, error);
}

static bool extend_rules(Rules *rules, const Program *program, OrrArena *arena, OrrError *error)
{
    const RecordKind *const lists[] = {record_kinds, declared_kinds};
    for (size_t i = 0; i < ORR_COUNT(lists); i++)
        for (const RecordKind *kind = lists[i]; kind->name; kind++)
            if (kind->items && !add_records(rules, kind, program, arena, error))
                return false;
    return scenarios_check_victories(rules, error);
}

/* The game itself shows a placeholder, and plays on. */
static void check_pictures(const Program *program, Faults *faults)
{
    for (uint32_t i = 0; i < program->rule_count; i++) {
        const ScriptRule *rule = &program->rules[i];
        const char *path =
            rule->kind == SCRIPT_STORY ? ((const StoryDef *)rule->record)->picture : "";
        OrrError error;
        if (path[0] && orr_mods_check_path(path, NULL) &&
            !orr_mods_check_file(program->game->mods, path, &error))
            faults_add(faults, rule->file, rule->line, "orrery.story: picture: %s", error.message);
    }
}

static void release_scripts(const Library *library)
{
    program_release(library->latest);
    library_destroy(library);
}

static uint32_t compile(Content *content, bool is_a_check, Faults *faults)
{
    OrrArena *arena;
    OrrError error;
    Rules *rules = content_extend(content, release_scripts, &arena);
    Library *library = library_read(rules->mods, faults);
    rules->scripts = library;
    Program *program = read_program(rules, NULL, library, faults);
    if (is_a_check)
        check_pictures(program, faults);
    if (faults->count == 0 && !extend_rules(rules, program, arena, &error))
        faults_report(faults, error.message);
    if (is_a_check)
        program_lint(program, faults);
    if (faults->count == 0)
        keep_as_latest(program);
    program_release(program);
    return faults->count;
}

bool scripts_compile(Content *content, OrrError *error)
{
    Faults faults = faults_into(error);
    return compile(content, false, &faults) == 0;
}

Content *scripts_load_content(const ContentDef *def, OrrError *error)
{
    Content *content = content_load(def, error);
    if (!content || scripts_compile(content, error))
        return content;
    content_destroy(content);
    return NULL;
}

uint32_t scripts_check(Content *content, ScriptReportFn *report, void *context)
{
    Faults faults = {report, context, 0};
    if (content_rules(content))
        return compile(content, true, &faults);
    /* The data has a fault, so what the scripts declare could not be judged. */
    Library *library = library_read(content_mods(content), &faults);
    for (uint32_t i = 0; i < library->file_count; i++)
        runner_check_syntax(library, &library->files[i], &faults);
    library_destroy(library);
    return faults.count;
}
