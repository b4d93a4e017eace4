/* Checks the places that scripts ask for in the schedule, so that a fault has its file and line. */
#include "game/script/program.h"

#include "game/content/hints.h"

#include <string.h>

ORR_PROCESSOR_SET(rules);

static void add(OrrSchedule *schedule, const OrrProcessor *processor, bool placed)
{
    OrrScheduleSystemDef def = {.name = processor->name, .tags = processor->tags};
    if (placed) {
        def.group = processor->group;
        def.after = processor->after;
        def.before = processor->before;
    }
    orr_schedule_add(schedule, &def);
}

/* With the constraints of those rules alone that are `placed`. */
static bool builds(const Program *program, const bool *placed, OrrError *error)
{
    OrrSchedule *schedule = orr_schedule_create();
    for (uint32_t i = 0; rule_groups[i].name; i++)
        orr_schedule_add_group(schedule, &rule_groups[i]);
    for (uint32_t i = 0; i < ORR_PROCESSOR_COUNT(rules); i++)
        add(schedule, ORR_PROCESSORS(rules)[i], true);
    for (uint32_t i = 0; script_processors[i]; i++)
        add(schedule, script_processors[i], true);
    for (uint32_t i = 0; i < program->rule_count; i++)
        if (rule_is_a_processor(&program->rules[i]))
            add(schedule, &program->rules[i].processor, placed[i]);
    bool built = orr_schedule_build(schedule, error);
    orr_schedule_destroy(schedule);
    return built;
}

/* Places the rules from `first` up to `end`, but for those that cannot be. Halving finds a few
 * faults among thousands of rules in a few builds. */
static void place(const Program *program, bool *placed, uint32_t first, uint32_t end,
                  Faults *faults)
{
    OrrError error;
    memset(placed + first, true, end - first);
    if (builds(program, placed, &error))
        return;
    memset(placed + first, false, end - first);
    if (end - first == 1) {
        faults_add(faults, program->rules[first].file, program->rules[first].line, "%s",
                   error.message);
        return;
    }
    place(program, placed, first, (first + end) / 2, faults);
    place(program, placed, (first + end) / 2, end, faults);
}

static void check_disabled(const Program *program, const Disabled *disabled, Faults *faults)
{
    Hinter hinter = {.suggestion.typed = disabled->name};
    if (program_rule(program, SCRIPT_HOTLOOP, disabled->name))
        return;
    for (uint32_t i = 0; i < ORR_PROCESSOR_COUNT(rules); i++) {
        if (strcmp(ORR_PROCESSORS(rules)[i]->name, disabled->name) == 0)
            return;
        hint_offer(&hinter, ORR_PROCESSORS(rules)[i]->name);
    }
    for (uint32_t i = 0; script_processors[i]; i++)
        if (strcmp(script_processors[i]->name, disabled->name) == 0)
            return;
    for (uint32_t i = 0; i < program->rule_count; i++)
        if (rule_is_a_processor(&program->rules[i]))
            hint_offer(&hinter, program->rules[i].processor.name);
    faults_add(faults, disabled->file, disabled->line, "orrery.disable: no processor \"%s\"%s",
               disabled->name, hint_of(&hinter).text);
}

void program_check_schedule(const Program *program, Faults *faults)
{
    bool placed[2 * SCRIPT_RULE_LIMIT];
    OrrError error;
    for (uint32_t i = 0; i < program->disabled_count; i++)
        check_disabled(program, &program->disabled[i], faults);
    memset(placed, true, sizeof placed);
    if (program->rule_count == 0 || builds(program, placed, &error))
        return;
    memset(placed, false, sizeof placed);
    if (!builds(program, placed, &error)) { /* a name or a tag that something else has */
        faults_add(faults, program->rules[0].file, program->rules[0].line, "%s", error.message);
        return;
    }
    place(program, placed, 0, program->rule_count, faults);
}
