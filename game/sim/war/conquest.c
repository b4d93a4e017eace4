/* Colonies that surrender, and empires that fall with their capitals. */
#include "game/sim/economy/colonies.h"
#include "game/sim/empires/empires.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/fleets/orders.h"
#include "game/sim/war/sensors.h"

#include <string.h>

EVENT(EVENT_COLONY_LOST, "colony_lost", TOPIC_WAR, .icon = ICON_COLONY, .tone = TONE_BAD,
      .urgency = URGENCY_STOP, .sound = "alerts/colony_lost", .alert = ALERT_DANGER,
      .milestone = MILESTONE_DOUBLING, .has_other = true);
/* The empire is the one that lost it. */
EVENT(EVENT_COLONY_TAKEN, "colony_taken", TOPIC_WAR, .icon = ICON_COLONY, .tone = TONE_GOOD,
      .urgency = URGENCY_STOP, .sound = "alerts/colony_taken", .milestone = MILESTONE_DOUBLING,
      .has_other = true);
/* The name is the victor's. */
EVENT(EVENT_EMPIRE_FELL, "empire_fell", TOPIC_RIVALS, .icon = ICON_FLAG, .tone = TONE_WORRYING,
      .urgency = URGENCY_STOP, .sound = "alerts/empire_fell", .alert = ALERT_WARNING,
      .screen = "diplomacy", .milestone = MILESTONE_EACH, .is_public = true);

static bool needs_colony(const Order *order, Place place)
{
    return place_equal(order->place, place) && order_def(order->kind)->needs_colony;
}

/* Nobody flies on to a colony that is no longer theirs. */
static void recall_fleets(Sim *sim, EmpireId owner, Place place)
{
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        FleetRef ref;
        for (uint32_t i = 0; (ref = nth_fleet(orr_pulse_system(sim->pulse, id), i)).fleet; i++) {
            for (uint32_t order = ref.fleet->order_count;
                 ref.fleet->owner == owner && order-- > 0;) {
                if (order >= ref.fleet->order_count ||
                    !needs_colony(&ref.fleet->orders[order], place))
                    continue;
                tell_of_fleet(ref,
                              orders_failure(&ref.fleet->orders[order], REASON_COLONY_LOST, true));
                orders_drop(ref, order);
            }
        }
    }
}

static void hand_over(ColonyRef ref, EmpireId victor)
{
    Colony *colony = ref.colony;
    EmpireId loser = colony->owner;
    ref.production->launch_count = 0; /* they are of the loser's designs */
    for (QueueKind kind = 0; kind < QUEUE_COUNT; kind++)
        while (colony->queues[kind].count > 0)
            queue_cancel(ref, kind, 0);
    memset(colony->target, 0, colony->good_count * sizeof *colony->target);
    colony->owner = victor;
    colony->is_capital = ref.production->in_battle = false;
    colony->blockader = NO_EMPIRE;
    colony->blockade_days = 0;
    ((Ground *)orr_entity_get(ref.system, ref.entity, HAS_GROUND))->surveyed_by |=
        empire_bit(victor);
    sensors_forget(ref.system, victor, colony_place(colony));
    Contact last_seen = sensors_describe_colony(ref);
    sensors_sight(ref.system, loser, &last_seen);
    orr_entity_changed(ref.system, ref.entity, HAS_COLONY);
}

static void take_chart(Sim *sim, SystemId id, EmpireId loser, EmpireId victor)
{
    const Chart *theirs = &charts_of(sim, loser)[id];
    Chart *ours = &charts_of(sim, victor)[id];
    ours->visited |= theirs->visited;
    for (uint32_t point = 0; point < POINT_LIMIT; point++) {
        if (theirs->links[point] != NO_SYSTEM) {
            ours->links[point] = theirs->links[point];
            ours->arrivals[point] = theirs->arrivals[point];
            star_of(orr_pulse_system(sim->pulse, id))->surveyed[point] |= empire_bit(victor);
        }
    }
}

static void take_system(OrrSystem *system, EmpireId loser, EmpireId victor)
{
    for (uint32_t i = orr_system_components(system, HAS_FLEET).count; i-- > 0;) {
        FleetRef ref = nth_fleet(system, i);
        if (ref.fleet->owner == loser)
            fleet_destroy(ref, REASON_TARGET_DESTROYED);
    }
    ColonyRef ref;
    for (uint32_t i = 0; (ref = nth_colony(system, i)).colony; i++)
        if (ref.colony->owner == loser)
            hand_over(ref, victor);
    /* Its fall is public, so nobody goes on fearing its fleets or counting its colonies. */
    for (uint32_t i = orr_system_components(system, HAS_SIGHTING).count; i-- > 0;) {
        OrrComponents all = orr_system_components(system, HAS_SIGHTING);
        if (((const Sighting *)all.items)[i].contact.owner == loser)
            orr_entity_destroy(system, all.entities[i]);
    }
}

static bool knows(const Sim *sim, EmpireId empire, EmpireId other)
{
    return empire == other || empire_of(sim, empire)->stands[other].relation != RELATION_UNMET;
}

static void tell_of_the_fall(OrrSystem *shared, EmpireId loser, EmpireId victor)
{
    const Sim *sim = sim_of(shared);
    Event event = {
        .kind = EVENT_EMPIRE_FELL, .empire = loser, .name = empire_of(sim, victor)->name};
    tell_scripts(shared, loser, event);
    for (EmpireId id = 0; id < sim->empire_count; id++) {
        event.name = knows(sim, id, victor) ? empire_of(sim, victor)->name : name_typed("");
        if (id != loser && knows(sim, id, loser))
            tell_log(shared, id, event);
    }
    if (game_of(sim)->outcome.victory == VICTORY_NONE)
        tell(shared, loser,
             (Event){.kind = EVENT_DEFEAT, .empire = victor, .item = VICTORY_CONQUEST});
}

void conquest_take_empire(OrrSystem *shared, EmpireId loser, EmpireId victor)
{
    Sim *sim = sim_of(shared);
    empire_of(sim, loser)->defeated = true;
    empire_of(sim, loser)->research_count = 0;
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        take_chart(sim, id, loser, victor);
        take_system(orr_pulse_system(sim->pulse, id), loser, victor);
    }
    for (EmpireId other = 0; other < sim->empire_count; other++) {
        Stand *stand = &empire_of(sim, other)->stands[loser];
        if (stand->relation != RELATION_UNMET && !empire_of(sim, other)->is_hostile)
            *stand = empire_of(sim, loser)->stands[other] =
                (Stand){.relation = RELATION_PEACE, .since = orr_system_date(shared)};
    }
    for (uint32_t i = 0; i < game_of(sim)->gate_count; i++)
        if (game_of(sim)->gates[i].holder == loser)
            game_of(sim)->gates[i].holder = NO_EMPIRE;
    tell_of_the_fall(shared, loser, victor);
}

void conquest_take_colony(OrrSystem *shared, ColonyRef ref, EmpireId victor)
{
    Sim *sim = sim_of(shared);
    EmpireId loser = ref.colony->owner;
    Place place = colony_place(ref.colony);
    bool was_capital = ref.colony->is_capital;
    tell(shared, loser, (Event){.kind = EVENT_COLONY_LOST, .place = place, .empire = victor});
    tell(shared, victor, (Event){.kind = EVENT_COLONY_TAKEN, .place = place, .empire = loser});
    hand_over(ref, victor);
    if (was_capital)
        conquest_take_empire(shared, loser, victor);
    else
        recall_fleets(sim, loser, place);
}

static void take_surrenders(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    const Sim *sim = sim_of(shared);
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        if (!sim->marks[id].blockades)
            continue;
        sim->marks[id].blockades = false;
        ColonyRef ref;
        for (uint32_t i = 0; (ref = nth_colony(orr_pulse_system(sim->pulse, id), i)).colony; i++) {
            sim->marks[id].blockades |= ref.colony->blockade_days > 0;
            if (ref.colony->blockade_days >= sim->rules->campaign.combat.blockade_days &&
                at_war(sim, ref.colony->owner, ref.colony->blockader))
                conquest_take_colony(shared, ref, ref.colony->blockader);
        }
    }
}

DAILY_EMPIRE_RULE(surrender, .name = "base:surrender", .run = take_surrenders,
                  AFTER("base:diplomacy"), .reads = BIT(DESIGNS),
                  .writes = ORDERS_WRITE | BIT(EMPIRE) | BIT(CHART) | BIT(GAME) | BIT(GROUND) |
                            BIT(LEDGER));
