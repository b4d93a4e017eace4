/* The scripts' processors in the pulse: running them, and stopping those that fail. */
#include "game/script/scripts.h"

#include "game/script/things.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

#define HALT_PROCESSOR "base:script-faults"

/* A fault in full, for a person. It is no part of the outcome. */
typedef struct {
    uint32_t rule;
    OrrTime date;
    OrrError error;
} Failure;

typedef struct {
    Runner runner;
    Failure *failures;
    uint32_t failure_count, failure_capacity;
} Slot;

typedef struct {
    Program *program;
    OrrProcessor *processors;  /* one for each rule, in their order */
    bool is_heard[KIND_LIMIT]; /* by EventKind: whether it has a listener */
    Slot *slots;               /* for each system, then the shared one */
    uint32_t slot_count;
    OrrArena arena;
} Scripts;

static OrrSystem *shared_of(const OrrSystem *system)
{
    return orr_pulse_system(orr_system_pulse(system), ORR_SHARED);
}

static Slot *slot_of(const OrrSystem *system)
{
    const Scripts *scripts = sim_of(system)->extension_state;
    uint32_t index = orr_system_index(system);
    return &scripts->slots[index == ORR_SHARED ? scripts->slot_count - 1 : index];
}

static bool has_halt(const OrrSystem *system, const char *name, uint64_t fingerprint)
{
    OrrComponents all = orr_system_components(system, HAS_HALT);
    const Halt *halts = all.items;
    for (uint32_t i = 0; i < all.count; i++)
        if (halts[i].fingerprint == fingerprint && strcmp(halts[i].name, name) == 0)
            return true;
    return false;
}

static void halt_everywhere(OrrSystem *shared, Halt halt, Event event)
{
    if (has_halt(shared, halt.name, halt.fingerprint))
        return;
    *(Halt *)add_entity_with(shared, HAS_HALT) = halt;
    tell_everyone(shared, event);
}

/* A fault in one system reaches the others as any effect does, a little later. The logs are told
 * then, and so only once, however many systems it happened in. */
static void spread_halt(OrrSystem *system, OrrEntity entity)
{
    if (!orr_entity_alive(system, entity))
        return;
    const Halt *halt = orr_entity_get(system, entity, HAS_HALT);
    const PendingEvent *pending = orr_entity_get(system, entity, HAS_PENDING_EVENT);
    if (!halt || !pending)
        return;
    halt_everywhere(shared_of(system), *halt, pending->event);
    orr_entity_destroy(system, entity);
}

static const OrrProcessor halt_processor = {.name = HALT_PROCESSOR,
                                            .kind = ORR_PROCESSOR_INSTANCE,
                                            .inter_system = true,
                                            .run = spread_halt,
                                            .before = (const char *const[]){"base:transit", NULL}};

static void blame_rule(const ScriptRule *rule, OrrScriptFault *fault)
{
    orr_text_copy(fault->file, sizeof fault->file, rule->file->name);
    fault->line = rule->line;
}

static void record_failure(Slot *slot, OrrScriptFault fault)
{
    const Runner *runner = &slot->runner;
    slot->failures = orr_grow(slot->failures, &slot->failure_capacity, slot->failure_count + 1,
                              sizeof *slot->failures);
    Failure *failure = &slot->failures[slot->failure_count++];
    failure->rule = (uint32_t)(runner->rule - runner->program->rules);
    failure->date = orr_system_date(runner->host);
    OrrError error;
    orr_fail(&error, "%s (%s was stopped on %s)", program_describe(runner->program, &fault).message,
             runner->rule->processor.name, orr_date_format(failure->date).text);
    script_copy_text(failure->error.message, sizeof failure->error.message, error.message);
}

static void halt_rule(Slot *slot, OrrScriptFault fault)
{
    const Runner *runner = &slot->runner;
    const ScriptRule *rule = runner->rule;
    if (!fault.line)
        blame_rule(rule, &fault);
    record_failure(slot, fault);
    if (fault.out_of_memory)
        blame_rule(rule, &fault);

    OrrError line;
    Halt halt = {.fingerprint = runner->program->fingerprint};
    Event event = {.kind = EVENT_SCRIPT_FAULT};
    orr_fail(&line, "%s:%u: %s", fault.file, fault.line, fault.cause);
    script_copy_text(event.text, sizeof event.text, line.message);
    event.name = name_typed(rule->processor.name);
    orr_text_copy(halt.name, sizeof halt.name, rule->processor.name);
    OrrSystem *host = runner->host;
    if (runner_has_galaxy(runner)) {
        halt_everywhere(host, halt, event);
        return;
    }
    OrrEntity entity = orr_entity_create(host);
    *(Halt *)orr_entity_add(host, entity, HAS_HALT) = halt;
    *(PendingEvent *)orr_entity_add(host, entity, HAS_PENDING_EVENT) =
        (PendingEvent){FIRST_EMPIRE, event};
    book(host, HALT_PROCESSOR, entity,
         orr_system_date(host) + campaign_of(host)->fleets.spool_up_s);
}

static int push_thing(lua_State *lua, Runner *runner)
{
    return thing_push(lua, *(const Thing *)runner->arguments);
}

/* What a rule is run on. */
typedef struct {
    Thing thing;
    PendingEvent pending;
} Subject;

/* False if a save has booked the rule for something that it no longer runs on. */
static bool take_subject(OrrSystem *system, OrrEntity entity, const ScriptRule *rule,
                         Subject *subject)
{
    subject->thing = (Thing){.kind = THING_GALAXY};
    if (rule->kind != SCRIPT_LISTENER)
        return rule->on == THING_GALAXY || thing_of(system, entity, rule->on, &subject->thing);
    const PendingEvent *pending =
        orr_entity_alive(system, entity) ? orr_entity_get(system, entity, HAS_PENDING_EVENT) : NULL;
    if (!pending)
        return false;
    subject->pending = *pending;
    orr_entity_destroy(system, entity);
    return true;
}

static bool is_a_faction(const OrrSystem *system, const ScriptRule *rule, Thing thing)
{
    return rule->kind == SCRIPT_HOTLOOP && thing.kind == THING_EMPIRE &&
           empire_of(sim_of(system), thing.index)->is_faction;
}

static void run_rule(OrrSystem *system, OrrEntity entity)
{
    const Scripts *scripts = sim_of(system)->extension_state;
    const Program *program = scripts->program;
    const ScriptRule *rule = &program->rules[orr_system_processor(system) - scripts->processors];
    OrrSystem *host = rule->processor.inter_system ? shared_of(system) : system;
    Subject subject;
    if (!take_subject(system, entity, rule, &subject) ||
        is_a_faction(system, rule, subject.thing) ||
        has_halt(host, rule->processor.name, program->fingerprint) ||
        has_halt(shared_of(host), rule->processor.name, program->fingerprint))
        return;

    Slot *slot = slot_of(host);
    Runner *runner = &slot->runner;
    bool listens = rule->kind == SCRIPT_LISTENER;
    runner->program = program;
    runner->host = host;
    runner->rule = rule;
    runner->push_arguments = listens ? script_push_event : push_thing;
    runner->arguments = listens ? (const void *)&subject.pending : &subject.thing;
    OrrScriptFault fault;
    if (!(rule->kind == SCRIPT_CELLS ? script_run_cells : runner_call)(runner, &fault))
        halt_rule(slot, fault);
    runner->arguments = NULL;
}

static bool is_listening(const OrrSystem *system)
{
    const Runner *runner = &slot_of(system)->runner;
    return runner->arguments && runner->rule->kind == SCRIPT_LISTENER;
}

/* Books whatever listens for the event, for the present second. */
static void hear(OrrSystem *system, EmpireId empire, const Event *event)
{
    const Scripts *scripts = sim_of(system)->extension_state;
    if (!scripts->is_heard[event->kind])
        return;
    /* Or a listener that answers a refused order with another would never let the second end. */
    if (is_listening(system) || is_listening(shared_of(system)))
        return;
    for (uint32_t i = 0; i < scripts->program->rule_count; i++) {
        const ScriptRule *rule = &scripts->program->rules[i];
        if (rule->kind != SCRIPT_LISTENER || rule->event != event->kind)
            continue;
        OrrEntity entity = orr_entity_create(system);
        *(PendingEvent *)orr_entity_add(system, entity, HAS_PENDING_EVENT) =
            (PendingEvent){empire, *event};
        book(system, rule->processor.name, entity, orr_system_date(system));
    }
}

static void keep_first(void *context, const char *fault)
{
    OrrError *first = context;
    if (!first->message[0])
        orr_fail(first, "%s", fault);
}

static bool read_program(const OrrMods *mods, Program **program, OrrError *error)
{
    OrrError first = {""};
    Faults faults = {keep_first, &first, 0};
    *program = program_read(mods, &faults);
    return faults.count == 0 || orr_fail(error, "%s", first.message);
}

static bool open_scripts(const Rules *rules, OrrPulseDef *def, void **state, OrrError *error)
{
    Program *program;
    if (!read_program(rules->mods, &program, error))
        return false;
    if (!program)
        return true;
    Scripts *scripts = *state = orr_alloc(1, sizeof *scripts);
    OrrArena *arena = &scripts->arena;
    scripts->program = program;
    scripts->slot_count = def->system_count + 1;
    scripts->slots = orr_arena_alloc(arena, scripts->slot_count, sizeof *scripts->slots);
    scripts->processors = orr_arena_alloc(arena, program->rule_count, sizeof *scripts->processors);

    const OrrProcessor **all =
        orr_arena_alloc(arena, def->processor_count + program->rule_count + 1, sizeof *all);
    def->processors = memcpy(all, def->processors, def->processor_count * sizeof *all);
    all[def->processor_count++] = &halt_processor;
    for (uint32_t i = 0; i < program->rule_count; i++) {
        const ScriptRule *rule = &program->rules[i];
        scripts->processors[i] = rule->processor;
        scripts->processors[i].run = run_rule;
        all[def->processor_count++] = &scripts->processors[i];
        scripts->is_heard[rule->event] |= rule->kind == SCRIPT_LISTENER;
    }
    return true;
}

static void close_scripts(void *state)
{
    Scripts *scripts = state;
    for (uint32_t i = 0; i < scripts->slot_count; i++) {
        runner_release(&scripts->slots[i].runner);
        free(scripts->slots[i].failures);
    }
    program_destroy(scripts->program);
    orr_arena_release(&scripts->arena);
    free(scripts);
}

const SimExtension script_extension = {open_scripts, hear, close_scripts};

uint32_t scripts_check(const OrrMods *mods, ScriptReportFn *report, void *context)
{
    Faults faults = {report, context, 0};
    program_destroy(program_read(mods, &faults));
    return faults.count;
}

static const Failure *earliest_failure(const Scripts *scripts, uint32_t rule)
{
    const Failure *earliest = NULL;
    for (const Slot *slot = scripts->slots; slot < scripts->slots + scripts->slot_count; slot++)
        for (uint32_t i = 0; i < slot->failure_count; i++)
            if (slot->failures[i].rule == rule &&
                (!earliest || slot->failures[i].date < earliest->date))
                earliest = &slot->failures[i];
    return earliest;
}

uint32_t scripts_faults(const Sim *sim, ScriptReportFn *report, void *context)
{
    const Scripts *scripts = sim->extension_state;
    uint32_t count = 0;
    for (uint32_t rule = 0; scripts && rule < scripts->program->rule_count; rule++) {
        const Failure *failure = earliest_failure(scripts, rule);
        if (failure)
            report(context, failure->error.message);
        count += failure != NULL;
    }
    return count;
}
