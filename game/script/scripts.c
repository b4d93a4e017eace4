/* The scripts' processors in the pulse: running them, and stopping those that fail. */
#include "game/script/running.h"
#include "game/script/things.h"

#include <orrery/text.h>

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define HALT_PROCESSOR "base:script-faults"

/* A fault in full, for a person. It is no part of the outcome. */
typedef struct {
    const ScriptRule *rule;
    OrrTime date;
    OrrError error;
} Failure;

typedef struct {
    const Call *listener; /* that is running here, or NULL */
    bool is_answering;
    Failure *failures;
    uint32_t failure_count, failure_capacity;
} Slot;

/* Each has a cache line of its own. */
typedef struct {
    _Atomic(Runner *) runner;
    char padding[64 - sizeof(Runner *)];
} Berth;

typedef struct {
    const Program *program;
    OrrProcessor *processors;  /* one for each rule that is one, in their order */
    bool is_heard[KIND_LIMIT]; /* by EventKind: whether it has a listener */
    Slot *slots;               /* for each system, then the shared one */
    Berth *berths;             /* for the idle Lua states */
    uint32_t slot_count, berth_count;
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

const Program *scripts_program(const Sim *sim)
{
    return ((const Scripts *)sim->extension_state)->program;
}

bool scripts_try(Call *call, OrrScriptFault *fault)
{
    /* A thread goes back to the state that it had, which is still in its cache. */
    static _Thread_local uint32_t usual_berth;
    const Scripts *scripts = sim_of(call->host)->extension_state;
    uint32_t count = scripts->berth_count, at = usual_berth < count ? usual_berth : 0;
    Runner *runner = NULL;
    for (uint32_t i = 0;
         i < count && !(runner = atomic_exchange(&scripts->berths[at].runner, NULL)); i++)
        at = at + 1 < count ? at + 1 : 0;
    if (!runner)
        runner = program_take_runner(scripts->program);
    bool passed = runner_call(runner, call, fault);
    for (uint32_t i = 0; i < count; i++, at = at + 1 < count ? at + 1 : 0) {
        Runner *none = NULL;
        usual_berth = at;
        if (atomic_compare_exchange_strong(&scripts->berths[at].runner, &none, runner))
            return passed;
    }
    program_return_runner(runner);
    return passed;
}

/* A story and a processor may have the same name. */
static uint64_t fingerprint_of(const Program *program, const ScriptRule *rule)
{
    return program->library->fingerprint + (rule_is_a_processor(rule) ? 0 : rule->kind);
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

const OrrProcessor *const script_processors[] = {&halt_processor,     &story_arrival_processor,
                                                 &story_processor,    &script_order_processor,
                                                 &progress_processor, NULL};

static void record_failure(const Call *call, const OrrScriptFault *fault)
{
    Slot *slot = slot_of(call->host);
    slot->failures = orr_grow(slot->failures, &slot->failure_capacity, slot->failure_count + 1,
                              sizeof *slot->failures);
    Failure *failure = &slot->failures[slot->failure_count++];
    failure->rule = call->rule;
    failure->date = orr_system_date(call->host);
    OrrError error;
    orr_fail(&error, "%s (%s was stopped on %s)",
             library_describe(sim_of(call->host)->rules->scripts, fault).message,
             call->rule->processor.name, orr_date_format(failure->date).text);
    script_copy_text(failure->error.message, sizeof failure->error.message, error.message);
}

static Event describe_fault(const ScriptRule *rule, const OrrScriptFault *fault)
{
    static const char more[] = "…";
    OrrError line;
    Event event = {.kind = EVENT_SCRIPT_FAULT, .name = name_typed(rule->processor.name)};
    orr_fail(&line, "%s:%u: %s", fault->out_of_memory ? rule->file->name : fault->file,
             fault->out_of_memory ? rule->line : fault->line, fault->cause);
    bool fits = strlen(line.message) < sizeof event.text;
    script_copy_text(event.text, sizeof event.text - (fits ? 0 : sizeof more), line.message);
    if (!fits)
        memcpy(event.text + strlen(event.text), more, sizeof more);
    return event;
}

static void halt_rule(const Call *call, const OrrScriptFault *fault)
{
    OrrSystem *host = call->host;
    Halt halt = {.fingerprint = fingerprint_of(scripts_program(sim_of(host)), call->rule)};
    Event event = describe_fault(call->rule, fault);
    record_failure(call, fault);
    orr_text_copy(halt.name, sizeof halt.name, call->rule->processor.name);
    if (call_has_galaxy(call)) {
        halt_everywhere(host, halt, event);
        return;
    }
    OrrEntity entity = orr_entity_create(host);
    *(Halt *)orr_entity_add(host, entity, HAS_HALT) = halt;
    *(PendingEvent *)orr_entity_add(host, entity, HAS_PENDING_EVENT) =
        (PendingEvent){FIRST_EMPIRE, .event = event};
    book(host, HALT_PROCESSOR, entity,
         orr_system_date(host) + campaign_of(host)->fleets.spool_up_s);
}

bool scripts_call(Call *call)
{
    const ScriptRule *rule = call->rule;
    uint64_t fingerprint = fingerprint_of(scripts_program(sim_of(call->host)), rule);
    if (has_halt(call->host, rule->processor.name, fingerprint) ||
        has_halt(shared_of(call->host), rule->processor.name, fingerprint))
        return false;
    Slot *slot = slot_of(call->host);
    bool answers = !call->is_pure && (rule->kind == SCRIPT_STORY || rule->kind == SCRIPT_ACTION);
    if (rule->kind == SCRIPT_LISTENER)
        slot->listener = call;
    if (answers)
        slot->is_answering = true;
    OrrScriptFault fault;
    bool passed = scripts_try(call, &fault);
    if (rule->kind == SCRIPT_LISTENER)
        slot->listener = NULL;
    if (answers)
        slot->is_answering = false;
    if (!passed)
        halt_rule(call, &fault);
    return passed;
}

bool scripts_are_answering(const Sim *sim)
{
    return slot_of(orr_pulse_system(sim->pulse, ORR_SHARED))->is_answering;
}

bool scripts_take_event(OrrSystem *system, OrrEntity entity, PendingEvent *pending)
{
    const PendingEvent *found =
        orr_entity_alive(system, entity) ? orr_entity_get(system, entity, HAS_PENDING_EVENT) : NULL;
    if (!found)
        return false;
    *pending = *found;
    orr_entity_destroy(system, entity);
    return true;
}

static void run_listener(const ScriptRule *rule, OrrSystem *system, OrrEntity entity)
{
    PendingEvent pending;
    if (scripts_take_event(system, entity, &pending) &&
        !program_disables(scripts_program(sim_of(system)), rule->processor.name))
        scripts_call(&(Call){rule, .host = system, .run = events_call, .context = &pending});
}

static void run_rule(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);

    const Scripts *scripts = sim->extension_state;
    const ScriptRule *rule =
        &scripts->program->rules[orr_system_processor(system) - scripts->processors];
    Call call = {rule, .host = rule->processor.inter_system ? shared_of(system) : system,
                 .run = call_on_thing, .thing.kind = THING_GALAXY};
    if (rule->kind == SCRIPT_LISTENER) {
        run_listener(rule, system, entity);
        return;
    }
    /* A save may have booked the rule for something that it no longer runs on. */
    if (rule->on != THING_GALAXY && !thing_of(system, entity, rule->on, &call.thing))
        return;
    if (rule->kind == SCRIPT_CELLS)
        cells_run(rule, call.host);
    else if (rule->kind == SCRIPT_MIND)
        minds_run(rule, call.host, call.thing.index);
    else if (rule->kind != SCRIPT_HOTLOOP || rule->on != THING_EMPIRE ||
             !empire_of(sim, call.thing.index)->is_faction)
        scripts_call(&call);
}

static const Call *running_listener(const OrrSystem *system)
{
    const Call *listener = slot_of(system)->listener;
    return listener ? listener : slot_of(shared_of(system))->listener;
}

void scripts_book_listener(OrrSystem *system, const char *processor, EmpireId empire,
                           const Event *event)
{
    OrrEntity entity = orr_entity_create(system);
    *(PendingEvent *)orr_entity_add(system, entity, HAS_PENDING_EVENT) =
        (PendingEvent){empire, *event, running_listener(system) != NULL};
    book(system, processor, entity, orr_system_date(system));
}

static bool listens_to(const ScriptRule *rule, const Event *event)
{
    return rule->kind == SCRIPT_LISTENER && rule->event == event->kind &&
           (event->kind != EVENT_MOD_ADDED || strcmp(rule->file->mod, event->text) == 0);
}

/* What a listener raises is heard by the others, and what they then raise by none. Or one that
 * answers a refused order with another would never let the second end. */
static void hear(OrrSystem *system, EmpireId empire, const Event *event)
{
    const Scripts *scripts = sim_of(system)->extension_state;
    if (!scripts->is_heard[event->kind])
        return;
    const Call *speaker = running_listener(system);
    if (speaker && ((const PendingEvent *)speaker->context)->is_an_echo)
        return;
    if (event->kind == EVENT_ORDER_CARRIED_OUT)
        scripts_book_listener(system, script_order_processor.name, empire, event);
    for (uint32_t i = 0; i < scripts->program->rule_count; i++) {
        const ScriptRule *rule = &scripts->program->rules[i];
        if (listens_to(rule, event) && !(speaker && speaker->rule == rule))
            scripts_book_listener(system, rule->processor.name, empire, event);
    }
}

static void tell_mod(OrrSystem *shared, void *event)
{
    tell_scripts(shared, FIRST_EMPIRE, *(const Event *)event);
}

void scripts_tell_mod_added(Sim *sim, const char *mod)
{
    const Program *program = scripts_program(sim);
    Event event = {.kind = EVENT_MOD_ADDED};
    orr_text_copy(event.text, sizeof event.text, mod);
    for (uint32_t i = 0; i < program->rule_count; i++) {
        if (listens_to(&program->rules[i], &event)) {
            orr_pulse_edit_all(sim->pulse, tell_mod, &event);
            return;
        }
    }
}

static void do_nothing(OrrSystem *system, OrrEntity entity)
{
    (void)system;
    (void)entity;
}

/* One that is disabled keeps its place, since others are placed by it and saves have it booked. */
static const OrrProcessor *unless_disabled(Scripts *scripts, const OrrProcessor *processor)
{
    if (!program_disables(scripts->program, processor->name))
        return processor;
    OrrProcessor *idle = orr_arena_alloc(&scripts->arena, 1, sizeof *idle);
    *idle = *processor;
    idle->run = do_nothing;
    return idle;
}

static void add_processors(Scripts *scripts, OrrPulseDef *def)
{
    const Program *program = scripts->program;
    const OrrProcessor **all = orr_arena_alloc(
        &scripts->arena, def->processor_count + program->rule_count + ORR_COUNT(script_processors),
        sizeof *all);
    for (uint32_t i = 0; i < def->processor_count; i++)
        all[i] = unless_disabled(scripts, def->processors[i]);
    def->processors = all;
    for (uint32_t i = 0; program->rule_count > 0 && script_processors[i]; i++)
        all[def->processor_count++] = unless_disabled(scripts, script_processors[i]);
    for (uint32_t i = 0; i < program->rule_count && rule_is_a_processor(&program->rules[i]); i++) {
        OrrProcessor *processor = &scripts->processors[i];
        *processor = program->rules[i].processor;
        processor->run = run_rule;
        all[def->processor_count++] = program->rules[i].kind == SCRIPT_LISTENER
                                          ? processor
                                          : unless_disabled(scripts, processor);
    }
}

static bool open_scripts(Sim *sim, const ModSettings *settings, OrrPulseDef *def, OrrError *error)
{
    Scripts *scripts = sim->extension_state = orr_alloc(1, sizeof *scripts);
    OrrArena *arena = &scripts->arena;
    Faults faults = faults_into(error);
    const Program *program = scripts->program = program_acquire(sim->rules, settings, &faults);
    if (faults.count > 0)
        return false;
    scripts->slot_count = def->system_count + 1;
    scripts->slots = orr_arena_alloc(arena, scripts->slot_count, sizeof *scripts->slots);
    scripts->berth_count = sim->worker_count + 3; /* a call can set off a few more */
    scripts->berths = orr_arena_alloc(arena, scripts->berth_count, sizeof *scripts->berths);
    scripts->processors = orr_arena_alloc(arena, program->rule_count, sizeof *scripts->processors);
    add_processors(scripts, def);
    for (uint32_t i = 0; i < program->rule_count; i++) {
        const ScriptRule *rule = &program->rules[i];
        scripts->is_heard[rule->event] |= rule->kind == SCRIPT_LISTENER;
        scripts->is_heard[EVENT_ORDER_CARRIED_OUT] |= rule->kind == SCRIPT_ORDER;
        sim->hooks |= (uint32_t)(rule->kind == SCRIPT_HOOK) << rule->hook;
    }
    for (uint32_t i = 0; i < sim->rules->victory_count; i++) {
        const VictoryDef *victory = &sim->rules->victories[i];
        if (victory->goal == GOAL_PROGRESS ? !program_rule(program, SCRIPT_VICTORY, victory->id)
                                           : program_disables(program, "base:victory"))
            sim->victories &= ~(UINT64_C(1) << i);
    }
    return true;
}

static void close_scripts(void *state)
{
    Scripts *scripts = state;
    for (uint32_t i = 0; i < scripts->slot_count; i++)
        free(scripts->slots[i].failures);
    for (uint32_t i = 0; i < scripts->berth_count; i++)
        program_return_runner(scripts->berths[i].runner);
    program_release(scripts->program);
    orr_arena_release(&scripts->arena);
    free(scripts);
}

const SimExtension script_extension = {open_scripts, hooks_adjust, hear, close_scripts};

static const Failure *earliest_failure(const Scripts *scripts, const ScriptRule *rule)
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
        const Failure *failure = earliest_failure(scripts, &scripts->program->rules[rule]);
        if (failure)
            report(context, failure->error.message);
        count += failure != NULL;
    }
    return count;
}
