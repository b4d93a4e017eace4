/* Checks the places that scripts ask for in the schedule, so that a fault has its file and line. */
#include "game/script/program.h"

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
    for (uint32_t i = 0; i < program->rule_count; i++)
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

void program_check_schedule(const Program *program, Faults *faults)
{
    bool placed[SCRIPT_RULE_LIMIT];
    OrrError error;
    memset(placed, true, sizeof placed);
    if (builds(program, placed, &error))
        return;
    memset(placed, false, sizeof placed);
    if (!builds(program, placed, &error)) { /* a name or a tag that something else has */
        faults_add(faults, program->rules[0].file, program->rules[0].line, "%s", error.message);
        return;
    }
    place(program, placed, 0, program->rule_count, faults);
}
