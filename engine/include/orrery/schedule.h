/* The schedule: systems, groups and tags, flattened to one graph and one order. Declare things in
 * any order, then build, which finds every kind of fault. Of all the orders that keep the
 * constraints, it gives the one whose system names come first, compared byte by byte.
 *
 * Systems, groups and tags share one set of names, usually written "module:name". A target or group
 * given without a module is looked for in the module of whatever names it, then as it stands. A
 * target that ends in '?' is optional: if there is no such name, it is ignored.
 *
 * A schedule copies every name and list, and belongs to one thread at a time. */
#pragma once

#include <orrery/base.h>
#include <orrery/clock.h>

ORR_BEGIN_DECLS

typedef struct OrrSchedule OrrSchedule;

OrrSchedule *orr_schedule_create(void);
void orr_schedule_destroy(OrrSchedule *schedule);

/* Here and below, each list of names ends in NULL, or is NULL. */
typedef struct {
    const char *name;
    const char *group;                        /* optional */
    const char *const *tags;                  /* a tag exists once something carries it */
    const char *const *after, *const *before; /* systems, groups or tags */
    uint64_t reads, writes;                   /* sets of whatever the caller numbers 0 to 63 */

    void (*run)(void *context);       /* may be NULL where only the order is wanted */
    bool (*condition)(void *context); /* optional; asked each time that the system's turn comes */
    /* Given instead of `run`, makes the system deferred: does a small piece of work, and gives true
     * if there is more. It runs in real time, after all the rest, so it may declare no writes and
     * only other deferred systems may come after it. */
    bool (*resume)(void *context);
    void *context; /* borrowed */
} OrrScheduleSystemDef;

void orr_schedule_add(OrrSchedule *schedule, const OrrScheduleSystemDef *def);

/* A group's constraints and tags hold for everything in it, and order passes through an empty one.
 */
typedef struct {
    const char *name;
    const char *group; /* optional: the group that it lies in */
    const char *const *tags;
    const char *const *after, *const *before;
} OrrScheduleGroupDef;

/* Valid for as long as its schedule is. */
typedef struct {
    OrrSchedule *schedule;
    const char *name;
} OrrScheduleGroup;

OrrScheduleGroup orr_schedule_add_group(OrrSchedule *schedule, const OrrScheduleGroupDef *def);

/* The same as adding with the group's name in `def->group`, which must be NULL. */
void orr_schedule_add_to(OrrScheduleGroup group, const OrrScheduleSystemDef *def);
OrrScheduleGroup orr_schedule_add_group_to(OrrScheduleGroup group, const OrrScheduleGroupDef *def);

/* Makes a tag known though nothing carries it yet. */
void orr_schedule_add_tag(OrrSchedule *schedule, const char *name);

/* Gives more constraints to a system or group, such as another module's. A tag is a target only, so
 * naming one here makes the build fail. */
void orr_schedule_constrain(OrrSchedule *schedule, const char *name, const char *const *after,
                            const char *const *before);

typedef struct {
    const char *from; /* as the library spells it */
    const char *to;   /* the whole new name */
} OrrScheduleRename;

typedef struct {
    const OrrSchedule *library; /* need not be built; copied */
    const char *module;         /* optional: goes before each of its names that has no module */
    const OrrScheduleRename *renames;
    uint32_t rename_count;
} OrrScheduleImportDef;

/* Adds all that the library holds. Its references to its own names follow their renaming. Fails,
 * adding nothing, if a rename is of a name that it does not have. */
ORR_NODISCARD bool orr_schedule_import(OrrSchedule *schedule, const OrrScheduleImportDef *def,
                                       OrrError *error);

/* Removes a system with its constraints. To keep its place in the order, disable it instead. Fails
 * if there is no such system. */
ORR_NODISCARD bool orr_schedule_remove(OrrSchedule *schedule, const char *name, OrrError *error);

/* Skips a system, or all of a group, or stops skipping it. Needs no new build, and a running system
 * may call it. Fails if there is no such system or group. */
ORR_NODISCARD bool orr_schedule_set_enabled(OrrSchedule *schedule, const char *name, bool enabled,
                                            OrrError *error);

/* Works out the order. Fails on a name that is empty, repeated or unknown, a constraint on a tag, a
 * group inside itself, a cycle, or a deferred system that writes or is waited for.
 *
 * Everything below needs a successful build since the last addition or removal. */
ORR_NODISCARD bool orr_schedule_build(OrrSchedule *schedule, OrrError *error);

/* The systems in order, disabled ones included and deferred ones last. What `at` gives is valid
 * until the next addition or removal. */
uint32_t orr_schedule_count(const OrrSchedule *schedule);
const OrrScheduleSystemDef *orr_schedule_at(const OrrSchedule *schedule, uint32_t rank);

/* Two systems with no order between them, of which one writes what the other reads or writes. */
typedef struct {
    const char *first, *second; /* the schedule's own copies, in the order that they run */
    uint64_t contested;
} OrrScheduleConflict;

/* Gives the number of conflicts, and writes the first `capacity` of them. */
uint32_t orr_schedule_conflicts(const OrrSchedule *schedule, OrrScheduleConflict *conflicts,
                                uint32_t capacity);

/* The graph in Graphviz's DOT language. Release it with free(). */
ORR_NODISCARD char *orr_schedule_dot(const OrrSchedule *schedule);

/* Runs the next system that is enabled, not deferred and meets its condition, and gives its name.
 * At the end of the order it gives NULL, and the next step starts again. */
const char *orr_schedule_step(OrrSchedule *schedule);

/* Steps to the end of the order. */
void orr_schedule_run(OrrSchedule *schedule);

/* Resumes the deferred systems in order, each until it has no more to do, for as long as `clock`
 * (NULL for the system's) reads before `deadline_ns`. Gives true at the end of the order; else the
 * next call goes on from where this one stopped. */
bool orr_schedule_run_deferred(OrrSchedule *schedule, const OrrClock *clock, int64_t deadline_ns);

ORR_END_DECLS
