/* Reading the mods' scripts, and finding things in them. */
#include "game/script/runner.h"

#include <orrery/text.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const thing_names[] = {"system", "colony", "fleet", "empire", "galaxy", NULL};
const Component thing_components[THING_KIND_COUNT] = {HAS_STAR, HAS_COLONY, HAS_FLEET, HAS_EMPIRE,
                                                      HAS_GAME};

static void report(Faults *faults, const char *message)
{
    char line[sizeof(OrrError)];
    script_copy_text(line, sizeof line, message);
    faults->count++;
    faults->report(faults->context, line);
}

void faults_add(Faults *faults, const ScriptFile *file, uint32_t line, const char *format, ...)
{
    OrrError cause, whole;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    orr_fail(&whole, "%s:%u: %s", file->shown, line, cause.message);
    report(faults, whole.message);
}

OrrError program_describe(const Program *program, const OrrScriptFault *fault)
{
    const char *path = fault->file;
    for (uint32_t i = 0; i < program->file_count; i++)
        if (strcmp(program->files[i].name, fault->file) == 0)
            path = program->files[i].shown;
    OrrError error;
    if (fault->column)
        orr_fail(&error, "%s:%u:%u: %s", path, fault->line, fault->column, fault->cause);
    else if (fault->line)
        orr_fail(&error, "%s:%u: %s", path, fault->line, fault->cause);
    else
        orr_fail(&error, "%s: %s", path, fault->cause);
    return error;
}

static bool is_script(const char *path)
{
    const char *ending = strrchr(path, '.');
    return strncmp(path, "scripts/", strlen("scripts/")) == 0 && ending &&
           strcmp(ending, ".lua") == 0;
}

static const char *keep(Program *program, const void *bytes, size_t size)
{
    return memcpy(orr_arena_alloc(&program->arena, size + 1, 1), bytes, size);
}

static void read_file(Program *program, const OrrMods *mods, uint32_t mod, uint32_t index,
                      Faults *faults)
{
    OrrFile contents;
    OrrError error;
    if (!orr_mods_read_own_file(mods, mod, index, &contents, &error)) {
        report(faults, error.message);
        return;
    }
    OrrModsEntry found = orr_mods_own_file(mods, mod, index);
    const char *id = orr_mods_info(mods, mod).id;
    char name[sizeof(OrrScriptFault){0}.file];
    orr_text_format(name, sizeof name, "%s/%s", id, found.path);
    ScriptFile *file = &program->files[program->file_count++];
    *file = (ScriptFile){
        keep(program, name, strlen(name)), keep(program, found.shown, strlen(found.shown)),
        keep(program, id, strlen(id)), keep(program, contents.bytes, contents.size), contents.size};
    program->fingerprint = orr_hash_text(orr_hash_text(program->fingerprint, name), file->text);
    free(contents.bytes);
}

/* Before it is read, since a small zip can hold a gigabyte of scripts. */
static bool fits(OrrModsEntry entry, uint64_t mod_size, Faults *faults)
{
    enum { MOD_SIZE_LIMIT = 16 << 20 };
    if (entry.size <= ORR_SCRIPT_SOURCE_LIMIT && mod_size <= MOD_SIZE_LIMIT)
        return true;
    OrrError error;
    orr_fail(&error, "%s:1:1: a script may be at most 1 MB long, and all of a mod's 16 MB",
             entry.shown);
    report(faults, error.message);
    return false;
}

/* With no program, only counts them. */
static uint32_t read_files(Program *program, const OrrMods *mods, Faults *faults)
{
    uint32_t count = 0;
    for (uint32_t mod = 0; mod < orr_mods_count(mods); mod++) {
        OrrModsEntry entry;
        uint64_t mod_size = 0;
        for (uint32_t i = 0; (entry = orr_mods_own_file(mods, mod, i)).path; i++) {
            if (!is_script(entry.path))
                continue;
            count++;
            mod_size += entry.size <= ORR_SCRIPT_SOURCE_LIMIT ? entry.size : 0;
            if (program && fits(entry, mod_size, faults))
                read_file(program, mods, mod, i, faults);
        }
    }
    return count;
}

static void declare(Program *program, Faults *faults)
{
    Runner runner = {.program = program, .draft = program, .faults = faults};
    OrrScriptFault fault;
    for (uint32_t i = 0; i < program->file_count; i++)
        if (!runner_load_file(&runner, &program->files[i], &fault))
            report(faults, program_describe(program, &fault).message);
    if (runner.sandbox && !runner_seal(&runner, &fault))
        report(faults, program_describe(program, &fault).message);
    runner_release(&runner);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const ScriptRule *)a)->processor.name, ((const ScriptRule *)b)->processor.name);
}

Program *program_read(const OrrMods *mods, Faults *faults)
{
    uint32_t count = mods ? read_files(NULL, mods, faults) : 0;
    if (count == 0)
        return NULL;
    Program *program = orr_alloc(1, sizeof *program);
    program->mods = mods;
    program->files = orr_arena_alloc(&program->arena, count, sizeof *program->files);
    read_files(program, mods, faults);
    declare(program, faults);
    program_check_schedule(program, faults);
    if (program->rule_count > 0)
        qsort(program->rules, program->rule_count, sizeof *program->rules, by_name);
    if (faults->count == 0 && program->rule_count > 0)
        return program;
    program_destroy(program);
    return NULL;
}

void program_destroy(Program *program)
{
    if (!program)
        return;
    orr_arena_release(&program->arena);
    free(program->rules);
    free(program->fields);
    free(program);
}

const ScriptRule *program_rule(const Program *program, const char *name)
{
    for (uint32_t i = 0; i < program->rule_count; i++)
        if (strcmp(program->rules[i].processor.name, name) == 0)
            return &program->rules[i];
    return NULL;
}

const ScriptField *program_field(const Program *program, ThingKind on, const char *name)
{
    for (uint32_t i = 0; i < program->field_count; i++)
        if (program->fields[i].on == on && strcmp(program->fields[i].fallback.name, name) == 0)
            return &program->fields[i];
    return NULL;
}
