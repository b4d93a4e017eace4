#include "game/sim/core/commands.h"
#include "game/content/kinds.h"

#include <string.h>

ORR_FIELDS(toggle_fields, Toggle, {ORR_FIELD(Toggle, on)});
ORR_FIELDS(pick_fields, Pick, {ORR_FIELD(Pick, index)});

static bool records_exist(const Rules *rules, const OrrFieldTable *table, const char *value);

static bool element_fits(const Rules *rules, const OrrField *field, const char *element)
{
    if (field->table)
        return records_exist(rules, field->table, element);
    return *(const uint32_t *)element < rules_records(rules, field->refers_to).count;
}

/* Each index is of a record, and an array by record is empty beyond the last. */
static bool records_exist(const Rules *rules, const OrrFieldTable *table, const char *value)
{
    for (const OrrField *field = table->fields; field < table->fields + table->field_count;
         field++) {
        const char *first = value + field->offset;
        uint32_t count = field->capacity ? field->capacity : 1;
        if (field->is_list)
            memcpy(&count, value + field->count_offset, sizeof count);
        for (size_t i = 0; (field->table || field->refers_to) && i < count; i++)
            if (!element_fits(rules, field, first + i * field->size))
                return false;
        if (!field->indexed_by)
            continue;
        size_t used = (size_t)rules_records(rules, field->indexed_by).count * field->size,
               spare = (size_t)count * field->size - used;
        if (spare > 0 && (first[used] || memcmp(first + used, first + used + 1, spare - 1) != 0))
            return false;
    }
    return true;
}

bool command_is_well_formed(const Rules *rules, const Command *command)
{
    if (command->kind >= command_kinds.count ||
        !orr_fields_check(&place_fields, &command->place, NULL))
        return false;
    const OrrFieldTable *fields = command_def(command->kind)->fields;
    ORR_ASSERT(!fields || fields->size <= sizeof(Payload), "%s is larger than a Payload",
               fields->name);
    return !fields || (orr_fields_check(fields, &command->with, NULL) &&
                       records_exist(rules, fields, (const char *)&command->with));
}

Reason command_find_system(const Sim *sim, const Command *command, uint32_t *system)
{
    EmpireId empire = command->empire;
    if (empire >= sim->empire_count || command->kind >= command_kinds.count)
        return REASON_MALFORMED;
    if (empire_of(sim, empire)->defeated)
        return REASON_DEFEATED;
    CommandScope on = command_def(command->kind)->on;
    *system = on >= ON_EMPIRE ? ORR_SHARED : command->place.system;
    if (on >= ON_EMPIRE)
        return REASON_NONE;
    if (on != ON_FLEET)
        return command->place.kind == PLACE_BODY && *system < sim->atlas->system_count
                   ? REASON_NONE
                   : REASON_NO_SUCH_PLACE;
    for (*system = 0; *system < sim->atlas->system_count; ++*system) {
        const Fleet *fleet =
            charts_of(sim, empire)[*system].visited
                ? find_fleet(orr_pulse_system(sim->pulse, *system), command->fleet).fleet
                : NULL;
        if (fleet && fleet->owner == empire)
            return REASON_NONE;
    }
    return REASON_NO_SUCH_FLEET;
}

static Reason aim(OrrSystem *system, const Command *command, Target *to)
{
    *to = (Target){sim_of(system), system, command->empire, .place = command->place};
    if (!command_is_well_formed(to->sim->rules, command))
        return REASON_MALFORMED;
    const CommandDef *def = command_def(command->kind);
    if (def->on == ON_FLEET && !(to->fleet = find_fleet(system, command->fleet)).fleet)
        return REASON_NO_SUCH_FLEET;
    if (def->on == ON_COLONY && !(to->colony = find_colony(system, to->place, to->empire)).colony)
        return REASON_NO_COLONY;
    return def->check ? def->check(to, &command->with) : REASON_NONE;
}

Reason command_check(OrrSystem *system, const Command *command)
{
    Target to;
    return aim(system, command, &to);
}

Reason command_apply(OrrSystem *system, const Command *command, bool governed)
{
    Target to;
    Reason refusal = aim(system, command, &to);
    to.governed = governed;
    if (!refusal)
        command_def(command->kind)->apply(&to, &command->with);
    return refusal;
}

typedef struct {
    const Command *command;
    Reason refusal;
} CommandEdit;

static void run_edit(OrrSystem *system, void *context)
{
    CommandEdit *edit = context;
    edit->refusal = command_apply(system, edit->command, false);
}

Reason sim_command(Sim *sim, const Command *command)
{
    uint32_t system;
    CommandEdit edit = {command, command_find_system(sim, command, &system)};
    if (!edit.refusal && command_def(command->kind)->on == ON_GALAXY)
        orr_pulse_edit_all(sim->pulse, run_edit, &edit);
    else if (!edit.refusal)
        orr_pulse_edit(sim->pulse, system, run_edit, &edit);
    return edit.refusal;
}
