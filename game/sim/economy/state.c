/* Colonies and ledgers: their tables, their checks, and what an empire sees of them. */
#include "game/sim/core/check.h"
#include "game/sim/core/restore.h"
#include "game/sim/economy/colonies.h"
#include "game/sim/empires/empires.h"
#include "game/sim/empires/modifiers.h"
#include "game/sim/war/combat.h"
#include "game/sim/war/intelligence.h"

/* clang-format off */
static ORR_FIELDS(project_fields, Project,
    {ORR_FIELD(Project, item), .saved_as = "projects"},
    {ORR_FIELD(Project, count), .min = 1, .max = 999},
    {ORR_FIELD(Project, paid)},
    {ORR_FIELD(Project, done), NOT_NEGATIVE});

static ORR_FIELDS(strain_fields, Strain,
    {ORR_FIELD(Strain, doublings), .min = 0, .max = MOST_DOUBLINGS},
    {ORR_FIELD(Strain, date), A_DATE});

static ORR_FIELDS(queue_fields, Queue,
    {ORR_FIELD(Queue, strain), .table = &strain_fields},
    {ORR_FIELD_LIST(Queue, projects, count), .table = &project_fields},
    {ORR_FIELD(Queue, stall), A_REASON});

static ORR_FIELDS(colony_output_fields, ColonyOutput,
    {ORR_FIELD(ColonyOutput, workers), NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, jobs), NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, room), NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, growth), EITHER_SIGN},
    {ORR_FIELD(ColonyOutput, staffing), A_SHARE},
    {ORR_FIELD(ColonyOutput, debt_share), A_SHARE},
    {ORR_FIELD(ColonyOutput, mining_t), NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, refining_t), NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, fuel_store_t), NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, construction), A_YEARLY_RATE},
    {ORR_FIELD(ColonyOutput, shipbuilding), A_YEARLY_RATE},
    {ORR_FIELD(ColonyOutput, research), A_YEARLY_RATE},
    {ORR_FIELD(ColonyOutput, tax), NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, upkeep), NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, defence), NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, lost_share), A_SHARE},
    {ORR_FIELD(ColonyOutput, training), A_YEARLY_RATE},
    {ORR_FIELD(ColonyOutput, terraforming), A_YEARLY_RATE},
    {ORR_FIELD(ColonyOutput, garrison), NOT_NEGATIVE},
    {ORR_FIELD(ColonyOutput, own_defence), A_BONUS},
    {ORR_FIELD(ColonyOutput, basis)});

static ORR_FIELDS(colony_fields, Colony,
    {ORR_FIELD(Colony, owner)},
    {ORR_FIELD(Colony, system)},
    {ORR_FIELD(Colony, body), .saved_as = "bodies"},
    {ORR_FIELD(Colony, is_capital)},
    {ORR_FIELD(Colony, is_home)},
    {ORR_FIELD(Colony, founded), A_DATE},
    {BY_GOOD(Colony, stock), NOT_NEGATIVE},
    {BY_GOOD(Colony, target), NOT_NEGATIVE},
    {BY_GOOD(Colony, mined_t), A_YEARLY_RATE},
    {BY_GOOD(Colony, is_by_hand)},
    {ORR_FIELD_VECTOR(Colony, buildings, building_count, BUILDING_LIMIT),
     .indexed_by = "buildings", SMALL_COUNT},
    {ORR_FIELD_ARRAY(Colony, queues), .table = &queue_fields},
    {ORR_FIELD(Colony, output), .table = &colony_output_fields},
    {ORR_FIELD(Colony, ore_ahead_t), NOT_NEGATIVE},
    {ORR_FIELD(Colony, mining_stall), A_REASON},
    {ORR_FIELD(Colony, refining_stall), A_REASON},
    {ORR_FIELD(Colony, blockader)},
    {ORR_FIELD(Colony, blockade_days), SMALL_COUNT},
    {ORR_FIELD(Colony, troops), NOT_NEGATIVE},
    {ORR_FIELD(Colony, unrest), A_SHARE},
    {ORR_FIELD(Colony, is_occupied)},
    {ORR_FIELD(Colony, claimant)},
    {ORR_FIELD(Colony, unguarded_days), SMALL_COUNT},
    {ORR_FIELD(Colony, role), .refers_to = "colony_roles"},
    {ORR_FIELD(Colony, role_is_chosen)},
    {ORR_FIELD(Colony, has_own_governor)},
    {ORR_FIELD(Colony, governor), .names = automation_names},
    {ORR_FIELD(Colony, traits), .table = &traits_fields});

static ORR_FIELDS(production_fields, ColonyProduction,
    {ORR_FIELD(ColonyProduction, growth_carry), A_CARRY},
    {ORR_FIELD(ColonyProduction, refining_carry), NOT_NEGATIVE},
    {BY_GOOD(ColonyProduction, mining_carry), NOT_NEGATIVE},
    {ORR_FIELD_ARRAY(ColonyProduction, queue_carry), NOT_NEGATIVE},
    {ORR_FIELD(ColonyProduction, governed)},
    {ORR_FIELD(ColonyProduction, silent_until), A_DATE},
    {ORR_FIELD_LIST(ColonyProduction, launches, launch_count)},
    {ORR_FIELD(ColonyProduction, defence_damage), NOT_NEGATIVE},
    {ORR_FIELD(ColonyProduction, rests_until), A_DATE},
    {ORR_FIELD(ColonyProduction, in_battle)},
    {ORR_FIELD(ColonyProduction, is_overrun)},
    {ORR_FIELD(ColonyProduction, invader)});

static ORR_FIELDS(foreign_design_fields, ForeignDesign,
    {ORR_FIELD(ForeignDesign, owner)},
    {ORR_FIELD(ForeignDesign, design)});

static ORR_FIELDS(haul_fields, Haul,
    {ORR_FIELD(Haul, deal)},
    {ORR_FIELD(Haul, term), .min = 0, .max = TERM_LIMIT - 1},
    {ORR_FIELD(Haul, tonnes), NOT_NEGATIVE});

static ORR_FIELDS(ledger_fields, Ledger,
    {ORR_FIELD(Ledger, empire)},
    {ORR_FIELD(Ledger, money), EITHER_SIGN},
    {ORR_FIELD(Ledger, research), EITHER_SIGN},
    {ORR_FIELD_VECTOR(Ledger, modifiers, modifier_count, MODIFIER_LIST_LIMIT),
     .table = &modifier_fields},
    {ORR_FIELD(Ledger, met)},
    {ORR_FIELD_LIST(Ledger, strength_lost, empire_count), NOT_NEGATIVE},
    {ORR_FIELD_VECTOR(Ledger, designs_seen, design_count, LEDGER_LIST_LIMIT), .table = &foreign_design_fields},
    {ORR_FIELD_VECTOR(Ledger, fleets_found, fleet_count, LEDGER_LIST_LIMIT)},
    {ORR_FIELD_VECTOR(Ledger, dispatches, dispatch_count, LEDGER_LIST_LIMIT), .table = &dispatch_fields},
    {ORR_FIELD_VECTOR(Ledger, hauls, haul_count, LEDGER_LIST_LIMIT), .table = &haul_fields});
/* clang-format on */

static const char *queues_fault(const Sim *sim, const Colony *colony,
                                const ColonyProduction *production)
{
    uint32_t designs = designs_of(sim, colony->owner)->count;
    for (QueueKind kind = 0; kind < QUEUE_COUNT; kind++)
        for (uint32_t i = 0; i < colony->queues[kind].count; i++)
            if (!is_record(colony->queues[kind].projects[i].item,
                           kind == QUEUE_SHIPS ? designs : sim->rules->building_count))
                return "it builds something that does not exist";
    for (uint32_t i = 0; i < production->launch_count; i++)
        if (production->launches[i] >= designs)
            return "it launches a design that does not exist";
    return NULL;
}

static const char *check_colony(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    ColonyRef ref = colony_ref(system, entity);
    const Colony *colony = ref.colony;
    const Ground *ground = orr_entity_get(system, entity, HAS_GROUND);
    if (colony->system != ground->site.system || colony->body != ground->site.body)
        return "it is not on its ground";
    if (!has_been_here(system, colony->owner) || !(ground->surveyed_by & empire_bit(colony->owner)))
        return "its owner does not exist, or does not know the place";
    if (colony->blockader == NO_EMPIRE
            ? colony->blockade_days > 0
            : !is_empire(sim, colony->blockader) || colony->blockader == colony->owner)
        return "its blockader does not exist";
    if (!is_empire(sim, colony->claimant) || !is_empire(sim, ref.production->invader) ||
        (colony->is_occupied &&
         (colony->claimant == colony->owner || !has_been_here(system, colony->claimant))) ||
        (ref.production->is_overrun && (ref.production->invader == colony->owner ||
                                        !has_been_here(system, ref.production->invader))))
        return "whoever claims it does not exist";
    if (colony->role != NO_RECORD && !is_record(colony->role, sim->rules->colony_role_count))
        return "there is no such role";
    if (ref.production->in_battle && !combat_has_side(system, colony->owner))
        return "it is in a battle that does not exist";
    const char *fault = traits_fault(sim->rules, &colony->traits);
    return fault ? fault : queues_fault(sim, colony, ref.production);
}

static const char *check_ledger(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    const Ledger *ledger = orr_entity_get(system, entity, HAS_LEDGER);
    bool fits = is_empire(sim, ledger->empire) && ledger->empire_count == sim->empire_count &&
                ledger->met >> (sim->empire_count - 1) <= 1;
    if (!modifiers_exist(sim->rules, ledger->modifiers, ledger->modifier_count))
        return "there is no such modifier";
    for (const ForeignDesign *seen = ledger->designs_seen;
         seen < ledger->designs_seen + ledger->design_count; seen++)
        fits = fits && is_empire(sim, seen->owner) &&
               seen->design < designs_of(sim, seen->owner)->count;
    for (uint32_t i = 0; i < ledger->dispatch_count; i++)
        fits = fits && is_empire(sim, ledger->dispatches[i].enemy);
    return fits ? NULL : "it names an empire that does not exist";
}

static uint32_t count_colonies(const OrrSystem *system, EmpireId owner)
{
    OrrComponents all = orr_system_components(system, HAS_COLONY);
    uint32_t count = 0;
    for (uint32_t i = 0; i < all.count; i++)
        count += ((const Colony *)all.items)[i].owner == owner;
    return count;
}

/* In the order of their ground, which does not change when one is founded. */
static void see_colonies(Observer *observer)
{
    Snapshot *snapshot = observer->snapshot;
    uint32_t count = observer_count_own(observer, HAS_COLONY, offsetof(Colony, owner));
    Colony *colonies = orr_arena_alloc(observer->arena, count, sizeof *colonies);
    snapshot->colonies = colonies;
    for (uint32_t at = 0; at < observer->count; at++) {
        const OrrSystem *system = observer->systems[at];
        uint32_t unseen = count_colonies(system, observer->viewer);
        OrrComponents all = orr_system_components(system, HAS_GROUND);
        observer->views[at].colonies = colonies + snapshot->colony_count;
        observer->views[at].colony_count = unseen;
        for (uint32_t i = 0; unseen > 0 && i < all.count; i++) {
            const Colony *colony = orr_entity_get(system, all.entities[i], HAS_COLONY);
            if (!colony || colony->owner != observer->viewer)
                continue;
            colonies[snapshot->colony_count] = *colony;
            observer_keep(observer, &colony_fields, &colonies[snapshot->colony_count++]);
            unseen--;
        }
    }
}

typedef struct {
    Place place;
    ColonyProduction production;
} KnownProduction;

/* In the order in which they work. */
static void see_production(Observer *observer)
{
    if (!observer->for_screens)
        return;
    KnownProduction *known = observer_keep_aside(observer, HAS_PRODUCTION,
                                                 observer->snapshot->colony_count, sizeof *known);
    for (uint32_t at = 0; at < observer->count; at++) {
        OrrComponents all = orr_system_components(observer->systems[at], HAS_COLONY);
        for (uint32_t i = 0; i < all.count; i++) {
            const Colony *colony = (const Colony *)all.items + i;
            if (colony->owner != observer->viewer)
                continue;
            *known = (KnownProduction){colony_place(colony),
                                       *(const ColonyProduction *)orr_entity_get(
                                           observer->systems[at], all.entities[i], HAS_PRODUCTION)};
            known->production.in_battle = known->production.is_overrun = false;
            known->production.invader = 0;
            observer_keep(observer, &production_fields, &known++->production);
        }
    }
}

static void restore_colonies(Restorer *restorer)
{
    Aside aside = restorer_aside(restorer, HAS_PRODUCTION);
    for (const KnownProduction *known = aside.items; aside.count-- > 0; known++) {
        ColonyRef ref = colony_found(restorer_system(restorer, known->place.system),
                                     known->place.index, restorer->viewer, NULL, 0);
        restore_copy(&colony_fields, ref.colony, snapshot_colony(restorer->snapshot, known->place));
        restore_copy(&production_fields, ref.production, &known->production);
    }
}

typedef struct {
    SystemId system;
    Ledger ledger;
} KnownLedger;

static void see_ledgers(Observer *observer)
{
    intelligence_see_designs(observer);
    if (!observer->for_screens)
        return;
    KnownLedger *known = observer_keep_aside(
        observer, HAS_LEDGER, observer_count_own(observer, HAS_LEDGER, offsetof(Ledger, empire)),
        sizeof *known);
    for (uint32_t at = 0; at < observer->count; at++) {
        OrrComponents all = orr_system_components(observer->systems[at], HAS_LEDGER);
        for (const Ledger *ledger = all.items; all.count-- > 0; ledger++) {
            if (ledger->empire != observer->viewer)
                continue;
            *known = (KnownLedger){observer->views[at].id, *ledger};
            Ledger *copy = &known++->ledger;
            copy->design_count = copy->fleet_count = 0;
            observer_keep(observer, &ledger_fields, copy);
            for (Haul *haul = copy->hauls; haul < copy->hauls + copy->haul_count; haul++)
                haul->deal = deals_number_restored(observer->sim, observer->viewer, haul->deal);
        }
    }
}

static void restore_ledgers(Restorer *restorer)
{
    Aside aside = restorer_aside(restorer, HAS_LEDGER);
    for (const KnownLedger *known = aside.items; aside.count-- > 0; known++)
        restore_copy(&ledger_fields,
                     local_ledger(restorer_system(restorer, known->system), restorer->viewer),
                     &known->ledger);
}

COMPONENT(HAS_COLONY, &colony_fields, .needs = BIT(GROUND) | COLONIES, .allows = BIT(DRIVER),
          .check = check_colony, .observe = see_colonies, .restore = restore_colonies);
COMPONENT(HAS_PRODUCTION, &production_fields, .needs = BIT(GROUND) | COLONIES,
          .allows = BIT(DRIVER), .observe = see_production);
COMPONENT(HAS_LEDGER, &ledger_fields, .check = check_ledger, .observe = see_ledgers,
          .restore = restore_ledgers);
