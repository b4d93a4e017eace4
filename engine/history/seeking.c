/* Finding a moment, and taking the game there. */
#include "engine/history/state.h"
#include "engine/pulse/state.h"

#include <orrery/text.h>

enum { STRIDES_A_PERIOD = 64 }; /* after each of which a seek can be cancelled */

OrrMoment orr_history_at(const OrrHistory *history, uint32_t branch, OrrTime date,
                         bool after_commands)
{
    ORR_ASSERT(branch < history->branch_count, "there is no branch %u", branch);
    OrrMoment moment = branch_end(history, branch);
    if (date > moment.date)
        return moment;
    moment.date = time_max(date, history->branches[0].from);
    for (uint32_t least = 0; least < moment.commands;) {
        uint32_t middle = least + (moment.commands - least) / 2;
        OrrTime given = orr_history_command(history, branch, middle)->date;
        if (given < date || (given == date && after_commands))
            least = middle + 1;
        else
            moment.commands = middle;
    }
    /* What leads into a change of rules is in a gap, but its first keyframe has the same date. */
    for (; branch != NO_BRANCH; branch = history->branches[branch].parent) {
        const Branch *later = &history->branches[branch];
        if (later->starts_afresh && later->from == date && later->commands_before > moment.commands)
            moment.commands = later->commands_before;
    }
    return moment;
}

bool orr_history_undone(const OrrHistory *history, OrrMoment *moment)
{
    *moment = history->now;
    for (OrrUndo undo = ORR_UNDO_WITH_PREVIOUS; undo == ORR_UNDO_WITH_PREVIOUS;) {
        if (moment->commands == 0)
            return false;
        const Command *last = orr_history_command(history, moment->branch, --moment->commands);
        moment->date = last->date;
        undo = last->undo;
        if (undo == ORR_UNDO_NEVER)
            return false;
    }
    return orr_history_approach(history, *moment).is_reachable;
}

bool orr_history_redone(const OrrHistory *history, OrrMoment *moment)
{
    *moment = branch_end(history, history->now.branch);
    if (history->now.commands == moment->commands)
        return false;
    for (uint32_t number = history->now.commands + 1; number < moment->commands; number++) {
        const Command *next = orr_history_command(history, moment->branch, number);
        if (next->undo != ORR_UNDO_WITH_PREVIOUS)
            *moment = (OrrMoment){moment->branch, number, next->date};
    }
    return orr_history_approach(history, *moment).is_reachable;
}

static bool give_next(OrrHistory *history, OrrError *error)
{
    const Command *command =
        orr_history_command(history, history->now.branch, history->now.commands);
    char name[ORR_SAVE_NAME_SIZE];
    orr_text_format(name, sizeof name, "the command of %s", orr_date_format(command->date).text);
    if (!orr_pulse_run_ahead(history->pulse, command->system, command->system_date))
        return orr_fail(error, "%s: its system cannot have been at that date", name);
    OrrSaveReader *reader =
        orr_save_open_lines(name, history->texts.bytes + command->text_at, command->text_size);
    bool is_given = history->def.give(history->def.context, reader, error);
    orr_save_close(reader);
    history->now.commands += is_given;
    ORR_ASSERT(orr_pulse_date(history->pulse) == history->now.date, "a command moved the clock");
    return is_given;
}

/* The date of what comes next on the way to `target`. */
static OrrTime next_date(const OrrHistory *history, OrrMoment target)
{
    return history->now.commands < target.commands
               ? orr_history_command(history, target.branch, history->now.commands)->date
               : target.date;
}

bool orr_history_play_to(OrrHistory *history, OrrMoment target, OrrError *error)
{
    const OrrHistoryDef *def = &history->def;
    OrrTime stride = 1 + def->keyframe_period / STRIDES_A_PERIOD;
    while (!has_reached(history->now, target.commands, target.date)) {
        if (def->is_cancelled && def->is_cancelled(def->context))
            return true;
        OrrTime next = next_date(history, target);
        if (next > history->now.date) {
            orr_pulse_advance(history->pulse, time_min(next, history->now.date + stride));
            history->now.date = orr_pulse_date(history->pulse);
        } else if (!give_next(history, error)) {
            return false;
        }
    }
    return true;
}

static bool restore(OrrHistory *history, uint32_t branch, const Keyframe *keyframe, OrrError *error)
{
    char name[ORR_SAVE_NAME_SIZE];
    orr_text_format(name, sizeof name, "the keyframe of %s", orr_date_format(keyframe->date).text);
    OrrSaveReader *reader =
        orr_save_open_packed(name, keyframe->packed, keyframe->size, history->def.format, error);
    if (!reader)
        return false;
    reader->pulse_date = &keyframe->date;
    OrrPulse *pulse = history->def.restore(history->def.context, reader, error);
    orr_save_close(reader);
    if (pulse) {
        history->pulse = pulse;
        history->now = (OrrMoment){branch, keyframe->commands, keyframe->date};
    }
    return pulse != NULL;
}

/* So that coming back is quick, and possible even after the rules have changed. */
static void bookmark_the_end(OrrHistory *history)
{
    const Keyframe *last = orr_history_approach(history, history->now).keyframe;
    bool has_one =
        last && last->commands == history->now.commands && last->date == history->now.date;
    if (!has_one && orr_history_is_at_end(history) && orr_history_take_keyframe(history))
        history->branches[history->now.branch].has_bookmark = true;
}

/* Before the first keyframe that damage has left, there is only that one to go to. */
static OrrMoment first_reachable(const OrrHistory *history, uint32_t branch)
{
    OrrMoment first = branch_end(history, branch);
    for (OrrMoment end = first; end.branch != NO_BRANCH;) {
        const Branch *on = &history->branches[end.branch];
        if (on->keyframe_count > 0 &&
            has_reached(end, on->keyframes->commands, on->keyframes->date))
            first = (OrrMoment){branch, on->keyframes->commands, on->keyframes->date};
        end = (OrrMoment){on->parent, on->commands_before, on->from};
    }
    return first;
}

bool orr_history_seek(OrrHistory *history, OrrMoment moment, OrrError *error)
{
    ORR_ASSERT(moment.branch < history->branch_count &&
                   has_reached(branch_end(history, moment.branch), moment.commands, moment.date),
               "that moment is not in this history");
    orr_history_note_time(history);
    OrrMoment now = history->now;
    if (now.branch == moment.branch && now.commands == moment.commands && now.date == moment.date)
        return true;
    bookmark_the_end(history);
    if (!orr_history_approach(history, moment).keyframe)
        moment = first_reachable(history, moment.branch);
    Approach way = orr_history_approach(history, moment);
    if (!way.keyframe)
        return orr_fail(error, "the history has no keyframe that leads to %s",
                        orr_date_format(moment.date).text);
    bool is_on_the_way = way.is_reachable && now.branch == moment.branch &&
                         has_reached(moment, now.commands, now.date) &&
                         orr_history_approach(history, now).keyframe == way.keyframe;
    return (is_on_the_way || restore(history, moment.branch, way.keyframe, error)) &&
           (!way.is_reachable || orr_history_play_to(history, moment, error));
}

/* How far the present line can be played from here: up to the next change of rules or of state. */
static OrrMoment horizon(const OrrHistory *history)
{
    OrrMoment now = history->now, end = branch_end(history, now.branch);
    const Branch *here = &history->branches[orr_history_played_on(history, now)];
    for (const Branch *later = &history->branches[now.branch]; later != here;
         later = &history->branches[later->parent])
        if (later->starts_afresh)
            end = (OrrMoment){now.branch, later->commands_before, later->from};
    return here->rules == history->def.rules ? end : now;
}

bool orr_history_follow(OrrHistory *history, OrrTime *until, OrrError *error)
{
    orr_history_note_time(history);
    OrrMoment end = horizon(history);
    *until = history->now.date;
    while (history->now.commands < end.commands && next_date(history, end) == history->now.date)
        if (!give_next(history, error))
            return false;
    *until = next_date(history, end);
    return true;
}
