/* Recording: branches, and the commands and the time that they are made of. */
#include "engine/history/state.h"

#include <stdlib.h>
#include <string.h>

Branch *orr_history_add_branch(OrrHistory *history, Branch branch)
{
    history->branches = orr_grow(history->branches, &history->branch_capacity,
                                 history->branch_count + 1, sizeof branch);
    history->branches[history->branch_count] = branch;
    return &history->branches[history->branch_count++];
}

void orr_history_add_command(OrrHistory *history, Branch *branch, Command command, const char *text)
{
    command.text_at = history->texts.size;
    orr_save_text_add(&history->texts, text, command.text_size);
    branch->commands = orr_grow(branch->commands, &branch->command_capacity,
                                branch->command_count + 1, sizeof command);
    branch->commands[branch->command_count++] = command;
}

OrrHistory *orr_history_create(const OrrHistoryDef *def, OrrPulse *pulse)
{
    ORR_ASSERT(def->format && def->capture && def->restore && def->give && def->keyframe_period > 0,
               "a history needs a format, a keyframe period, capture, restore and give");
    OrrHistory *history = orr_alloc(1, sizeof *history);
    OrrTime date = orr_pulse_date(pulse);
    *history = (OrrHistory){*def, pulse, .now = {.date = date}, .next_attempt = INT64_MIN};
    orr_history_add_branch(history, (Branch){NO_BRANCH, .from = date, .to = date,
                                             .rules = def->rules, .starts_afresh = true});
    orr_history_take_keyframe(history);
    return history;
}

void orr_history_destroy(OrrHistory *history)
{
    if (!history)
        return;
    for (uint32_t i = 0; i < history->branch_count; i++) {
        Branch *branch = &history->branches[i];
        for (uint32_t at = 0; at < branch->keyframe_count; at++)
            free(branch->keyframes[at].packed);
        free(branch->keyframes);
        free(branch->commands);
    }
    free(history->branches);
    free(history->texts.bytes);
    free(history);
}

OrrMoment orr_history_now(const OrrHistory *history)
{
    return history->now;
}

bool orr_history_is_at_end(const OrrHistory *history)
{
    OrrMoment end = branch_end(history, history->now.branch);
    return has_reached(history->now, end.commands, end.date);
}

uint32_t orr_history_played_on(const OrrHistory *history, OrrMoment moment)
{
    const Branch *branch = &history->branches[moment.branch];
    while (branch->parent != NO_BRANCH &&
           !has_reached(moment, branch->commands_before, branch->from))
        branch = &history->branches[branch->parent];
    return (uint32_t)(branch - history->branches);
}

const Command *orr_history_command(const OrrHistory *history, uint32_t branch, uint32_t number)
{
    while (number < history->branches[branch].commands_before)
        branch = history->branches[branch].parent;
    return &history->branches[branch].commands[number - history->branches[branch].commands_before];
}

void orr_history_fork(OrrHistory *history, bool afresh)
{
    OrrMoment now = history->now;
    Branch *left = &history->branches[now.branch];
    if (left->to == now.date) {
        left->is_superseded = true;
        orr_history_drop_bookmark(history, left);
    }
    orr_history_add_branch(history,
                           (Branch){orr_history_played_on(history, now), now.commands, now.date,
                                    now.date, history->def.rules, .starts_afresh = afresh});
    history->now.branch = history->branch_count - 1;
    if (afresh)
        orr_history_take_keyframe(history);
}

void orr_history_play_on(OrrHistory *history)
{
    const Branch *played_on = &history->branches[orr_history_played_on(history, history->now)];
    bool has_other_rules = played_on->rules != history->def.rules;
    if (has_other_rules || played_on->is_superseded || !orr_history_is_at_end(history))
        orr_history_fork(history, has_other_rules);
}

void orr_history_record(OrrHistory *history, uint32_t system, const OrrSaveWriter *command,
                        OrrUndo undo)
{
    orr_history_note_time(history);
    ORR_ASSERT(orr_history_is_at_end(history), "call orr_history_play_on before a command");
    const char *end = command->text.bytes + command->text.size;
    const char *text = (const char *)memchr(command->text.bytes, '\n', command->text.size) + 1;
    ORR_ASSERT(text < end && memchr(text, '\n', (size_t)(end - text)) == end - 1,
               "a command is one line");
    Branch *branch = &history->branches[history->now.branch];
    orr_history_drop_bookmark(history, branch);
    orr_history_add_command(history, branch,
                            (Command){history->now.date,
                                      orr_system_date(orr_pulse_system(history->pulse, system)),
                                      system, undo, .text_size = (size_t)(end - text)},
                            text);
    history->now.commands++;
}

static bool keyframe_is_due(const OrrHistory *history)
{
    const Keyframe *last = orr_history_approach(history, history->now).keyframe;
    OrrTime period = history->def.keyframe_period, start = history->branches[0].from;
    /* With no system ahead, what is played from it is level at every date, as a straight run is. */
    return history->now.date - (last ? last->date : start) >= period &&
           orr_pulse_furthest_date(history->pulse) == history->now.date;
}

void orr_history_note_time(OrrHistory *history)
{
    OrrTime date = orr_pulse_date(history->pulse);
    if (date == history->now.date)
        return;
    Branch *branch = &history->branches[history->now.branch];
    bool grows = orr_history_is_at_end(history);
    OrrTime limit =
        history->now.commands < branch_end(history, history->now.branch).commands
            ? orr_history_command(history, history->now.branch, history->now.commands)->date
            : branch->to;
    ORR_ASSERT(grows ? branch->rules == history->def.rules : date <= limit,
               "call orr_history_play_on before the clock leaves what was recorded");
    history->now.date = date;
    if (!grows)
        return;
    orr_history_drop_bookmark(history, branch);
    branch->to = date;
    /* One that cannot be taken is tried again a period later, and not at every tick. */
    if (date >= history->next_attempt && keyframe_is_due(history) &&
        !orr_history_take_keyframe(history))
        history->next_attempt = date + history->def.keyframe_period;
}

bool orr_history_branch(const OrrHistory *history, uint32_t number, OrrBranch *branch)
{
    if (number >= history->branch_count)
        return false;
    const Branch *found = &history->branches[number];
    *branch = (OrrBranch){found->from, found->to, found->is_superseded};
    return true;
}
