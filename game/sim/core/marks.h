/* Where there is something for a rule that would otherwise have to search every system. A mark may
 * be there without cause, and every one is after a load, so no outcome may rest on one. Any thread
 * may mark or unmark the system that it has. */
#pragma once

#include "game/protocol/empire.h"
#include "game/sim/core/components.h"

#include <stdatomic.h>

enum { SYSTEM_SET_WORDS = SYSTEM_LIMIT / 64 + 1 };

typedef struct {
    _Atomic uint64_t words[SYSTEM_SET_WORDS];
} SystemSet;

static inline uint64_t system_set_word(const SystemSet *set, uint32_t word)
{
    return atomic_load_explicit(&set->words[word], memory_order_relaxed);
}

static inline bool system_set_has(const SystemSet *set, SystemId id)
{
    return system_set_word(set, id / 64) >> id % 64 & 1;
}

static inline void system_set_put(SystemSet *set, SystemId id, bool is_in)
{
    if (system_set_has(set, id) != is_in)
        atomic_fetch_xor_explicit(&set->words[id / 64], UINT64_C(1) << id % 64,
                                  memory_order_relaxed);
}

/* The first member from `from` on, or NO_SYSTEM. */
static inline SystemId system_set_next(const SystemSet *set, SystemId from)
{
    uint64_t wanted = UINT64_MAX << from % 64;
    for (uint32_t word = from / 64; word < SYSTEM_SET_WORDS; word++, wanted = UINT64_MAX)
        if (system_set_word(set, word) & wanted)
            return 64 * word + (SystemId)__builtin_ctzll(system_set_word(set, word) & wanted);
    return NO_SYSTEM;
}

/* In order. The set may change meanwhile. */
#define FOR_EACH_SYSTEM_IN(id, set) /* NOLINTNEXTLINE(bugprone-macro-parentheses) */ \
    for (SystemId id = system_set_next(set, 0); (id) != NO_SYSTEM;                   \
         (id) = system_set_next(set, (id) + 1))

/* Which empires are marked in which systems, to be read either way. */
typedef struct {
    SystemSet systems[EMPIRE_LIMIT];
    EmpireSet empires[SYSTEM_LIMIT];
} EmpireMarks;

static inline void empire_marks_set(EmpireMarks *marks, SystemId id, EmpireSet empires)
{
    if (marks->empires[id] == empires)
        return;
    for (EmpireSet left = marks->empires[id] ^ empires; left; left &= left - 1) {
        EmpireId empire = (EmpireId)__builtin_ctzll(left);
        system_set_put(&marks->systems[empire], id, empires & empire_bit(empire));
    }
    marks->empires[id] = empires;
}

static inline void empire_marks_add(EmpireMarks *marks, SystemId id, EmpireId empire)
{
    empire_marks_set(marks, id, marks->empires[id] | empire_bit(empire));
}

typedef struct {
    SystemSet launches, ledgers, conquests, escorts, stops; /* for the empires' midnight */
    EmpireMarks holdings;                                   /* a fleet or a colony of its own */
    EmpireMarks fleets_seen;                                /* a sighting of another's fleet */
    EmpireSet charted[SYSTEM_LIMIT]; /* whose charts may show danger, a depot or a shipyard there */
    EmpireSet bordered[SYSTEM_LIMIT]; /* whose charts may show a holder there */
    /* No gesture of an empire's waits, and none of its deadlines falls, before this. */
    OrrTime settled_until[EMPIRE_LIMIT];
} Marks;

static inline void mark_unsettled(Marks *marks, EmpireId empire)
{
    marks->settled_until[empire] = INT64_MIN;
}
