/* Keyframes: taking them, thinning them, and which moments they lead to. */
#include "engine/history/state.h"

#include <orrery/random.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Those of other rules are all that is left of their years, so they are the last to go. */
enum { WORTH_OF_OTHER_RULES = 8 };

static void drop(OrrHistory *history, Branch *branch, uint32_t at)
{
    Keyframe *keyframe = &branch->keyframes[at];
    history->keyframe_bytes -= keyframe->size;
    free(keyframe->packed);
    memmove(keyframe, keyframe + 1, (--branch->keyframe_count - at) * sizeof *keyframe);
    if (at == branch->keyframe_count)
        branch->has_bookmark = false;
}

void orr_history_drop_bookmark(OrrHistory *history, Branch *branch)
{
    if (branch->has_bookmark)
        drop(history, branch, branch->keyframe_count - 1);
}

/* The stretch that would be left without it, against how long ago that was. */
static double worth(const OrrHistory *history, const Branch *branch, uint32_t at)
{
    const Keyframe *keyframe = &branch->keyframes[at];
    bool has_other_rules = branch->rules != history->def.rules;
    bool is_newest =
        branch == &history->branches[history->now.branch] && at + 1 == branch->keyframe_count;
    if (is_newest ||
        (is_first_state(branch, keyframe) && (!has_other_rules || branch->parent == NO_BRANCH)))
        return INFINITY;
    OrrTime before = at > 0 ? keyframe[-1].date : branch->from,
            after = at + 1 < branch->keyframe_count ? keyframe[1].date : branch->to;
    double age = (double)(llabs(history->now.date - keyframe->date) + history->def.keyframe_period);
    return (double)(after - before) / age * (has_other_rules ? WORTH_OF_OTHER_RULES : 1);
}

static bool drop_least_worth(OrrHistory *history)
{
    Branch *holder = NULL;
    uint32_t place = 0;
    double least = INFINITY;
    for (uint32_t i = 0; i < history->branch_count; i++) {
        for (uint32_t at = 0; at < history->branches[i].keyframe_count; at++) {
            double value = worth(history, &history->branches[i], at);
            if (value < least) {
                least = value;
                holder = &history->branches[i];
                place = at;
            }
        }
    }
    if (holder)
        drop(history, holder, place);
    return holder != NULL;
}

void orr_history_add_keyframe(OrrHistory *history, Branch *branch, Keyframe keyframe,
                              const char *packed)
{
    keyframe.packed = memcpy(orr_alloc(keyframe.size, 1), packed, keyframe.size);
    branch->keyframes = orr_grow(branch->keyframes, &branch->keyframe_capacity,
                                 branch->keyframe_count + 1, sizeof keyframe);
    branch->keyframes[branch->keyframe_count++] = keyframe;
    history->keyframe_bytes += keyframe.size;
}

bool orr_history_take_keyframe(OrrHistory *history)
{
    OrrSaveWriter *writer = history->def.capture(history->def.context);
    SaveText packed = {0};
    OrrError error;
    bool is_sound = orr_save_pack(writer, &packed, &error);
    orr_save_writer_destroy(writer);
    if (!is_sound) {
        orr_log("The history has no keyframe for %s: %s", orr_date_format(history->now.date).text,
                error.message);
        return false;
    }
    orr_history_add_keyframe(history, &history->branches[history->now.branch],
                             (Keyframe){history->now.commands, history->now.date,
                                        orr_hash_bytes(0, packed.bytes, packed.size), packed.size,
                                        NULL},
                             packed.bytes);
    free(packed.bytes);
    while (history->keyframe_bytes > history->def.keyframe_budget && drop_least_worth(history))
        continue;
    return true;
}

Approach orr_history_approach(const OrrHistory *history, OrrMoment moment)
{
    bool is_reachable = true;
    for (uint32_t number = orr_history_played_on(history, moment); number != NO_BRANCH;) {
        const Branch *branch = &history->branches[number];
        bool has_these_rules = branch->rules == history->def.rules;
        for (uint32_t at = branch->keyframe_count; at-- > 0;) {
            const Keyframe *keyframe = &branch->keyframes[at];
            if (!has_reached(moment, keyframe->commands, keyframe->date))
                continue;
            bool is_there = keyframe->commands == moment.commands && keyframe->date == moment.date;
            return (Approach){keyframe, is_reachable && (has_these_rules || is_there)};
        }
        is_reachable &= has_these_rules && !branch->starts_afresh;
        moment = (OrrMoment){branch->parent, branch->commands_before, branch->from};
        number = branch->parent;
    }
    return (Approach){0};
}

typedef struct {
    OrrGap *gaps;
    uint32_t count, capacity;
    OrrTime last_reached;
    bool is_playable, is_lost;
} GapSearch;

static void arrive(GapSearch *search, OrrTime date)
{
    if (!search->is_playable && date > search->last_reached && search->count++ < search->capacity)
        search->gaps[search->count - 1] = (OrrGap){search->last_reached, date, search->is_lost};
    search->last_reached = date;
}

static void search_branch(const OrrHistory *history, const Branch *branch, OrrMoment end,
                          GapSearch *search)
{
    bool has_these_rules = branch->rules == history->def.rules;
    if (branch->starts_afresh || !has_these_rules)
        search->is_playable = false;
    for (uint32_t at = 0; at < branch->keyframe_count; at++) {
        const Keyframe *keyframe = &branch->keyframes[at];
        if (!has_reached(end, keyframe->commands, keyframe->date))
            break;
        if (keyframe->date > branch->from)
            search->is_lost = has_these_rules;
        arrive(search, keyframe->date);
        search->is_playable = has_these_rules;
    }
    if (search->is_playable)
        search->last_reached = end.date;
    else if (end.date > branch->from)
        search->is_lost = has_these_rules;
}

uint32_t orr_history_gaps(const OrrHistory *history, OrrGap *gaps, uint32_t capacity)
{
    OrrMoment *ends = orr_alloc(history->branch_count, sizeof *ends);
    uint32_t count = 0;
    for (OrrMoment end = branch_end(history, history->now.branch); end.branch != NO_BRANCH;) {
        const Branch *branch = &history->branches[end.branch];
        ends[count++] = end;
        end = (OrrMoment){branch->parent, branch->commands_before, branch->from};
    }
    GapSearch search = {gaps, .capacity = capacity, .last_reached = history->branches[0].from};
    while (count-- > 0)
        search_branch(history, &history->branches[ends[count].branch], ends[count], &search);
    arrive(&search, history->branches[history->now.branch].to);
    free(ends);
    return search.count;
}
