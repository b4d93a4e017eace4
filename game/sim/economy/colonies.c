/* A colony's day: people, mines, refineries, and any blockade. */
#include "game/sim/economy/colonies.h"
#include "game/rules/invasion.h"
#include "game/sim/economy/roles.h"
#include "game/sim/galaxy/ground.h"
#include "game/sim/war/sensors.h"
#include "game/sim/war/warnings.h"

EVENT(EVENT_ORE_EXHAUSTED, "ore_exhausted", TOPIC_COLONIES, .icon = ICON_ORE, .tone = TONE_WORRYING,
      .urgency = URGENCY_STOP, .sound = "alerts/ore_exhausted", .alert = ALERT_WARNING,
      .screen = "economy", .milestone = MILESTONE_FIRST, .item = "goods",
      .foretold = FORETOLD_RUN_OUT);
EVENT(EVENT_BLOCKADE, "blockade", TOPIC_WAR, .icon = ORR_ICON_LOCK, .tone = TONE_BAD,
      .urgency = URGENCY_STOP, .sound = "alerts/blockade", .alert = ALERT_DANGER,
      .has_other = true);

#define RECOUNT_PERIOD (10 * ORR_DAY)

ColonyRef colony_found(OrrSystem *system, BodyId body, EmpireId owner,
                       const BuildingCount *buildings, uint32_t count)
{
    OrrEntity entity = ground_entity(system, body);
    ((Ground *)orr_entity_get(system, entity, HAS_GROUND))->surveyed_by |= empire_bit(owner);
    const Rules *rules = sim_of(system)->rules;
    uint32_t goods = rules->good_count;
    *(ColonyProduction *)orr_entity_add(system, entity, HAS_PRODUCTION) =
        (ColonyProduction){.mining_carry = VECTOR(int64_t, goods), .good_count = goods};
    mark_holding(system, owner);
    Colony *colony = orr_entity_add(system, entity, HAS_COLONY);
    *colony = (Colony){owner,
                       orr_system_index(system),
                       body,
                       .founded = orr_system_date(system),
                       .stock = VECTOR(int64_t, goods),
                       .target = VECTOR(int64_t, goods),
                       .mined_t = VECTOR(int64_t, goods),
                       .is_by_hand = VECTOR(bool, goods),
                       .role = NO_RECORD,
                       .good_count = goods,
                       .buildings = VECTOR(int32_t, rules->building_count),
                       .building_count = rules->building_count,
                       .blockader = NO_EMPIRE};
    for (uint32_t i = 0; i < count; i++)
        colony->buildings[buildings[i].building] += buildings[i].count;
    sensors_show_colony(colony_ref(system, entity));
    return colony_ref(system, entity);
}

ColonyRef colony_appear(OrrSystem *system, BodyId body, EmpireId owner, int64_t people,
                        const BuildingCount *buildings, uint32_t count)
{
    ColonyRef ref = colony_found(system, body, owner, buildings, count);
    ref.colony->stock[GOOD_PEOPLE] = people;
    star_of(system)->flows.gained[GOOD_PEOPLE] += people;
    colony_recount(ref);
    role_take_best(ref, false);
    return ref;
}

static Site *site_of(const OrrSystem *system, OrrEntity entity)
{
    return &((Ground *)orr_entity_get(system, entity, HAS_GROUND))->site;
}

static void count_output(const OrrSystem *system, OrrEntity entity, bool only_if_changed)
{
    const Sim *sim = sim_of(system);
    Colony *colony = orr_entity_get(system, entity, HAS_COLONY);
    const Site *site = site_of(system, entity);
    const Empire *empire = empire_of(sim, colony->owner);
    if (!only_if_changed || colony_basis(empire, colony, site) != colony->output.basis)
        colony->output = colony_output(sim->rules, empire, colony, site);
    colony->ore_ahead_t = 0;
    FOR_EACH_MINERAL(mineral, sim->rules) {
        const Deposit *deposit = &site->deposits[mineral];
        colony->mined_t[mineral] = colony_mined_t(colony->output.mining_t, deposit);
        add_amount(&colony->ore_ahead_t,
                   smaller(deposit->left_t,
                           colony->mined_t[mineral] * sim->rules->campaign.diplomacy.deal_years));
    }
}

static void recount(OrrSystem *system, OrrEntity entity)
{
    count_output(system, entity, false);
}

/* On most days only the population has changed, and by very little. */
static void staff(OrrSystem *system, OrrEntity entity)
{
    count_output(system, entity, orr_system_date(system) % RECOUNT_PERIOD != 0);
}

void colony_recount(ColonyRef ref)
{
    recount(ref.system, ref.entity);
}

RULE(colony_changed, .name = "base:colony-changed", .kind = ORR_PROCESSOR_RECALC, .run = recount,
     .watches = BIT(COLONY), .reads = BIT(EMPIRE) | BIT(GROUND) | BIT(PRODUCTION),
     .writes = BIT(COLONY));

DAILY_COLONY_RULE(staffing, .name = "base:staffing", .run = staff,
                  .reads = BIT(EMPIRE) | BIT(GROUND) | BIT(PRODUCTION), .writes = BIT(COLONY));

Site *colony_site(ColonyRef ref)
{
    return site_of(ref.system, ref.entity);
}

ColonyRef capital_of(const Sim *sim, const Empire *empire)
{
    return find_colony(orr_pulse_system(sim->pulse, empire->capital.system), empire->capital,
                       empire->id);
}

void colony_pay(OrrSystem *system, Colony *colony, const int64_t *minerals_t, int64_t money,
                int64_t times)
{
    FOR_EACH_MINERAL(mineral, sim_of(system)->rules) {
        colony->stock[mineral] -= times * minerals_t[mineral];
        star_of(system)->flows.used[mineral] += times * minerals_t[mineral];
    }
    add_amount(&local_ledger(system, colony->owner)->money, -times * money);
}

static void grow(OrrSystem *system, OrrEntity entity)
{
    ColonyRef ref = colony_ref(system, entity);
    int64_t born = accrue(&ref.production->growth_carry, ref.colony->output.growth);
    ref.colony->stock[GOOD_PEOPLE] += born;
    star_of(system)->flows.gained[GOOD_PEOPLE] += born;
}

DAILY_COLONY_RULE(population, .name = "base:population", .run = grow, AFTER("base:staffing"),
                  .writes = COLONIES | BIT(STAR));

static Reason staffing_stall(const ColonyOutput *output)
{
    return output->staffing < 1 ? REASON_NO_WORKERS : REASON_NONE;
}

static void mine(OrrSystem *system, OrrEntity entity)
{
    ColonyRef ref = colony_ref(system, entity);
    Colony *colony = ref.colony;
    const Rules *rules = sim_of(system)->rules;
    Site *site = site_of(system, entity);
    bool any_left = false;
    FOR_EACH_MINERAL(mineral, rules) {
        Deposit *deposit = &site->deposits[mineral];
        int64_t mined = smaller(deposit->left_t, accrue(&ref.production->mining_carry[mineral],
                                                        colony->mined_t[mineral]));
        deposit->left_t -= mined;
        colony->stock[mineral] += mined;
        any_left = any_left || deposit->left_t > 0;
        if (mined > 0 && deposit->left_t == 0)
            tell(system, colony->owner,
                 (Event){.kind = EVENT_ORE_EXHAUSTED,
                         .place = colony_place(colony),
                         .item = mineral,
                         .routine = !colony->is_capital});
    }
    colony->mining_stall =
        colony->output.mining_t > 0 && !any_left ? REASON_NO_ORE : staffing_stall(&colony->output);
}

DAILY_COLONY_RULE(mining, .name = "base:mining", .run = mine, AFTER("base:population"),
                  .reads = BIT(EMPIRE), .writes = COLONIES | BIT(GROUND) | TELLS);

static void refine(OrrSystem *system, OrrEntity entity)
{
    Colony *colony = orr_entity_get(system, entity, HAS_COLONY);
    colony->refining_stall = REASON_NONE;
    if (colony->output.refining_t == 0)
        return;
    ColonyRef ref = colony_ref(system, entity);
    int64_t room_t = larger(0, colony->output.fuel_store_t - colony->stock[GOOD_FUEL]);
    int64_t able_t = accrue(&ref.production->refining_carry, colony->output.refining_t);
    Good source = sim_of(system)->rules->goods[GOOD_FUEL].refined_from;
    int64_t source_t = source == NO_RECORD ? room_t : colony->stock[source];
    int64_t refined_t = smaller(able_t, smaller(room_t, source_t));
    colony->refining_stall = room_t == 0     ? REASON_STORE_FULL
                             : source_t == 0 ? reason_lacks(source)
                                             : staffing_stall(&colony->output);
    if (source != NO_RECORD) {
        colony->stock[source] -= refined_t;
        star_of(system)->flows.used[source] += refined_t;
    }
    colony->stock[GOOD_FUEL] += refined_t;
    star_of(system)->flows.gained[GOOD_FUEL] += refined_t * 1000;
}

DAILY_COLONY_RULE(refining, .name = "base:refining", .run = refine, AFTER("base:mining"),
                  .writes = COLONIES | BIT(STAR));

/* An armed enemy that is parked there, unless the owner has anything there that can fight. */
static EmpireId find_blockader(OrrSystem *system, const Colony *colony)
{
    if (colony->output.defence > 0 || !star_of(system)->in_sight)
        return NO_EMPIRE;
    EmpireId blockader = NO_EMPIRE;
    OrrComponents all = orr_system_components(system, HAS_FLEET);
    for (const Fleet *fleet = all.items; all.count-- > 0; fleet++) {
        EmpireId owner = fleet->owner;
        if (fleet->stats.strength == 0 || !fleet_is_at(fleet, colony_place(colony)))
            continue;
        if (owner == colony->owner)
            return NO_EMPIRE;
        if (at_war(sim_of(system), owner, colony->owner) &&
            (blockader == NO_EMPIRE || owner == colony->blockader))
            blockader = owner;
    }
    return blockader;
}

static void tell_of_blockade(OrrSystem *system, const Colony *colony)
{
    EmpireId owner = colony->owner;
    Event event = {
        .kind = EVENT_BLOCKADE, .place = colony_place(colony), .empire = colony->blockader};
    if (colony->is_capital)
        event.routine = warnings_were_the_same(system, owner, &event) ||
                        (!colony->is_home && warnings_would_nag(system, owner, NEWS_MAJOR));
    else
        event.routine = invasion_is_outpost(sim_of(system)->rules, colony->stock[GOOD_PEOPLE]) ||
                        warnings_were_given(system, owner, &event) ||
                        warnings_would_nag(system, owner, NEWS_MINOR);
    tell(system, owner, event);
}

static void blockade(OrrSystem *system, OrrEntity entity)
{
    Colony *colony = orr_entity_get(system, entity, HAS_COLONY);
    EmpireId blockader = find_blockader(system, colony);
    if (blockader == NO_EMPIRE && colony->blockader == NO_EMPIRE)
        return;
    if (orr_system_components(system, HAS_FIGHT).count > 0)
        return; /* the count neither runs nor ends while the system is fought over */
    if (blockader != colony->blockader) {
        colony->blockader = blockader;
        colony->blockade_days = 0;
        if (blockader != NO_EMPIRE)
            tell_of_blockade(system, colony);
    }
    if (blockader != NO_EMPIRE) {
        colony->blockade_days += colony->blockade_days < MOST_COUNT;
        MARK(system, conquests);
    }
}

DAILY_COLONY_RULE(blockade, .name = "base:blockade", .run = blockade, AFTER("base:shipbuilding"),
                  .reads = FLEETS | BIT(PRODUCTION) | BIT(EMPIRE) | BIT(STAR) | BIT(FIGHT),
                  .writes = BIT(COLONY) | TELLS);
