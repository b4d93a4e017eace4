/* How the rules reach the state of a campaign. A function that takes an OrrSystem runs on the
 * thread that has that system, and touches no other unless it says that it is for inter-system
 * processors. */
#pragma once

#include "game/rules/colony.h"
#include "game/sim/core/marks.h"
#include "game/sim/core/state.h"
#include "game/sim/economy/state.h"
#include "game/sim/empires/state.h"
#include "game/sim/fleets/state.h"
#include "game/sim/galaxy/galaxy.h"
#include "game/sim/galaxy/state.h"
#include "game/sim/sim.h"
#include "game/sim/war/state.h"

/* What an empire has in some of the systems. */
typedef struct {
    Budget budget;
    Score counts;
} Tally;

/* What one thread works in, while the empires' rules are shared out. */
typedef struct {
    OrrArena scratch, advice;
    Tally tallies[EMPIRE_LIMIT];
} WorkerScratch;

struct Sim {
    const Rules *rules;
    const Atlas *atlas;
    OrrThreads *threads;
    OrrPulse *pulse;
    GalaxyLayout galaxy;
    uint32_t empire_count; /* the factions are the last of them */
    const SimExtension *extension;
    void *extension_state;
    uint32_t hooks;     /* a bit for each HookKind that the extension has */
    uint64_t victories; /* a bit for each Victory that can be won */
    Scenario scenario;

    /* The shared system's components, for shared_items. Those that it is used for are added to only
     * with a faction, so they do not move. */
    void *shared[COMPONENT_COUNT];
    bool is_audited;
    /* It was made from a snapshot, to look ahead in. Nothing is left to chance there. */
    bool is_forecast, is_being_restored;

    /* Nothing from here on is part of the outcome. */
    Urgencies urgencies;
    EmpireId stops_for;
    uint32_t *events_sent;           /* for each system, then the shared one */
    uint32_t *events_past;           /* as many as had been sent when the campaign was saved */
    uint32_t *reports_dropped;       /* for each system */
    SightingIndex *sighting_indexes; /* for each system */
    Marks *marks;
    uint64_t refusals; /* of what rivals and governors asked for, since it was begun or loaded */
    WorkerScratch *workers;
    uint32_t worker_count;
    OrrArena arena;
};

/* The groups that rules can be in, then one with no name. */
extern const OrrScheduleGroupDef rule_groups[];

/* Defines one rule of the game. */
#define RULE(id, ...) ORR_PROCESSOR(rules, id, __VA_ARGS__)
#define AFTER(...)                 \
    .after = (const char *const[]) \
    {                              \
        __VA_ARGS__, NULL          \
    }

/* For a rule's `reads` and `writes`, which a debug build holds it to. A ColonyRef or a FleetRef
 * reaches both parts. To tell of an event writes TELLS, and reads the empires. */
#define COLONIES (BIT(COLONY) | BIT(PRODUCTION))
#define FLEETS (BIT(FLEET) | BIT(FLEET_STATE))
#define TELLS (BIT(EVENT) | BIT(PENDING_EVENT))
/* Of any rule that has a fleet go on with its orders, or destroys one. */
#define ORDERS_READ \
    (BIT(EMPIRE) | BIT(DESIGNS) | BIT(CHART) | BIT(GROUND) | BIT(DEAL) | BIT(LEDGER) | BIT(ROSTER))
#define ORDERS_WRITE \
    (FLEETS | COLONIES | BIT(FIGHT) | BIT(STAR) | BIT(SIGHTING) | BIT(SAVED) | BIT(LEDGER) | TELLS)

/* Of any rule that may start or end a war, or move a colony from one empire to another. */
#define STATECRAFT (ALL_COMPONENTS & ~(BIT(SAMPLE) | BIT(ALARM) | BIT(HALT) | BIT(STORY)))

/* A rule that runs at midnight, every so many days, with every system at that instant. */
#define EMPIRE_RULE(id, days, ...)                                                       \
    RULE(id, .kind = ORR_PROCESSOR_HOTLOOP, .inter_system = true, .component = HAS_GAME, \
         .period = (days)*ORR_DAY, .group = "base:empires", __VA_ARGS__)
#define DAILY_EMPIRE_RULE(id, ...) EMPIRE_RULE(id, 1, __VA_ARGS__)

#define NO_ENTITY ((OrrEntity){0, 0})

static inline Sim *sim_of(const OrrSystem *system)
{
    return orr_system_context(system);
}

static inline const Campaign *campaign_of(const OrrSystem *system)
{
    return &sim_of(system)->rules->campaign;
}

static inline const StarSystem *bodies_of(const OrrSystem *system)
{
    return &sim_of(system)->atlas->systems[orr_system_index(system)];
}

static inline const Layout *layout_of(const OrrSystem *system)
{
    return &sim_of(system)->galaxy.layouts[orr_system_index(system)];
}

static inline Star *star_of(const OrrSystem *system)
{
    return orr_system_components(system, HAS_STAR).items;
}

static inline void *shared_items(const Sim *sim, Component component)
{
    return sim->is_audited
               ? orr_system_components(orr_pulse_system(sim->pulse, ORR_SHARED), component).items
               : sim->shared[component];
}

static inline Game *game_of(const Sim *sim)
{
    return shared_items(sim, HAS_GAME);
}

static inline Empire *empire_of(const Sim *sim, EmpireId empire)
{
    return (Empire *)shared_items(sim, HAS_EMPIRE) + empire;
}

static inline EmpireBooks *books_of(const Sim *sim, EmpireId empire)
{
    return (EmpireBooks *)shared_items(sim, HAS_BOOKS) + empire;
}

static inline Designs *designs_of(const Sim *sim, EmpireId empire)
{
    return (Designs *)shared_items(sim, HAS_DESIGNS) + empire;
}

static inline Chart *charts_of(const Sim *sim, EmpireId empire)
{
    return (Chart *)shared_items(sim, HAS_CHART) + (size_t)empire * sim->atlas->system_count;
}

/* Marks the system in one of the sets of Marks. */
#define MARK(system, set) \
    system_set_put(&sim_of(system)->marks->set, orr_system_index(system), true)

/* For whatever gives the empire a fleet or a colony there. */
static inline void mark_holding(const OrrSystem *system, EmpireId empire)
{
    empire_marks_add(&sim_of(system)->marks->holdings, orr_system_index(system), empire);
}

static inline double hook_adjust(OrrSystem *system, const Hook *hook)
{
    const Sim *sim = sim_of(system);
    return sim->hooks >> hook->kind & 1 ? sim->extension->adjust(system, hook) : hook->value;
}

static inline Stand *stand_of(const Sim *sim, EmpireId one, EmpireId towards)
{
    return &empire_of(sim, one)->stands[towards];
}

static inline bool at_war(const Sim *sim, EmpireId one, EmpireId other)
{
    return empire_at_war(empire_of(sim, one), other);
}

/* A fleet or a colony with what goes with it. The pointers are NULL for none, and hold until one of
 * its kind is added to the system or removed. */
typedef struct FleetRef {
    OrrSystem *system;
    OrrEntity entity;
    Fleet *fleet;
    FleetState *state;
} FleetRef;

typedef struct {
    OrrSystem *system;
    OrrEntity entity;
    Colony *colony;
    ColonyProduction *production;
} ColonyRef;

static inline FleetRef fleet_ref(OrrSystem *system, OrrEntity entity)
{
    return (FleetRef){system, entity, orr_entity_get(system, entity, HAS_FLEET),
                      orr_entity_get(system, entity, HAS_FLEET_STATE)};
}

static inline ColonyRef colony_ref(OrrSystem *system, OrrEntity entity)
{
    return (ColonyRef){system, entity, orr_entity_get(system, entity, HAS_COLONY),
                       orr_entity_get(system, entity, HAS_PRODUCTION)};
}

/* For loops: `for (i = 0; (ref = nth_fleet(system, i)).fleet; i++)`. */
FleetRef nth_fleet(OrrSystem *system, uint32_t index);
ColonyRef nth_colony(OrrSystem *system, uint32_t index);

FleetRef find_fleet(OrrSystem *system, FleetId id);
/* The colony at a place in this system, if `owner` has it. NO_EMPIRE stands for any. */
ColonyRef find_colony(OrrSystem *system, Place place, EmpireId owner);
Ground *find_ground(const OrrSystem *system, BodyId body);

/* Those with a fleet or a colony there. */
EmpireSet empires_present(const OrrSystem *system);

/* A new entity with this one component, which it gives. */
void *add_entity_with(OrrSystem *system, Component component);

/* What one system keeps of the log, and of the reports of its battles. */
enum { LOG_LIMIT = 20000, REPORT_LIMIT = 500 };

/* Makes room in a list that has reached `limit`, by keeping its later half, in order. Gives how
 * many went. It is for a component that is alone on its entities, and has no vectors. */
uint32_t drop_oldest(OrrSystem *system, Component component, uint32_t limit);

Ledger *local_ledger(OrrSystem *system, EmpireId empire);

/* For inter-system processors. Splits the systems among the first workers, and gives how many it
 * used. They work side by side, so `visit` may write only its worker and what is that system's. */
typedef void SystemVisitFn(const Sim *sim, OrrSystem *system, WorkerScratch *worker);
uint32_t visit_systems(const Sim *sim, SystemVisitFn *visit);

/* Books a rule by a name that is written in the code, so a failure is a programmer's mistake. */
void book(OrrSystem *system, const char *rule, OrrEntity entity, OrrTime date);

/* As much of `amount` as can be added to `total` without taking it past a bound. */
static inline int64_t amount_within(int64_t amount, int64_t total, int64_t least, int64_t most)
{
    return amount > 0 ? smaller(amount, larger(0, most - total))
                      : larger(amount, smaller(0, least - total));
}

/* A day's share of a yearly rate, in whole units. What is left over stays in `carry`. */
static inline int64_t accrue(int64_t *carry, int64_t per_year)
{
    enum { YEARS = 4, DAYS = 1461 };
    *carry += per_year * YEARS;
    int64_t whole = *carry / DAYS;
    *carry -= whole * DAYS;
    return whole;
}

/* Writes a line in the empire's log, if it keeps one, and stops the clock if that is wanted.
 * Scripts hear of it either way. */
void tell(OrrSystem *system, EmpireId empire, Event event);
/* For what is too common to be worth a line, unless `is_news`. Scripts hear of it either way. */
void tell_if(bool is_news, OrrSystem *system, EmpireId empire, Event event);
/* The same two, for a fleet's owner and with the fleet's name. */
void tell_of_fleet(FleetRef ref, Event event);
void tell_of_fleet_if(bool is_news, FleetRef ref, Event event);
/* Writes in every log. Scripts hear of it once. */
void tell_everyone(OrrSystem *shared, Event event);
/* In the log alone, with a text of any length. NO_EMPIRE stands for every log. */
void tell_text(OrrSystem *system, EmpireId empire, Event event, const char *text);
/* The two halves of tell, for news that reads differently in each log. */
void tell_scripts(OrrSystem *system, EmpireId empire, Event event);
void tell_log(OrrSystem *system, EmpireId empire, Event event);
