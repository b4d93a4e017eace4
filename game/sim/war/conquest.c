/* Colonies that change hands, capitals that move, and empires that fall. */
#include "game/rules/invasion.h"
#include "game/sim/economy/colonies.h"
#include "game/sim/economy/roles.h"
#include "game/sim/empires/empires.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/fleets/orders.h"
#include "game/sim/galaxy/ground.h"
#include "game/sim/galaxy/links.h"
#include "game/sim/people/people.h"
#include "game/sim/war/sensors.h"
#include "game/sim/war/warnings.h"

#include <orrery/text.h>
#include <string.h>

EVENT(EVENT_COLONY_LOST, "colony_lost", TOPIC_WAR, .icon = ICON_COLONY, .tone = TONE_BAD,
      .urgency = URGENCY_STOP, .sound = "alerts/colony_lost", .alert = ALERT_DANGER,
      .milestone = MILESTONE_DOUBLING, .has_other = true, .lingers = true,
      .foretold = FORETOLD_RUN_OUT);
/* The empire is the one that lost it. */
EVENT(EVENT_COLONY_TAKEN, "colony_taken", TOPIC_WAR, .icon = ICON_COLONY, .tone = TONE_GOOD,
      .urgency = URGENCY_STOP, .sound = "alerts/colony_taken", .milestone = MILESTONE_DOUBLING,
      .has_other = true);
/* The name is the victor's. */
EVENT(EVENT_EMPIRE_FELL, "empire_fell", TOPIC_RIVALS, .icon = ICON_FLAG, .tone = TONE_WORRYING,
      .urgency = URGENCY_STOP, .sound = "alerts/empire_fell", .alert = ALERT_WARNING,
      .screen = "diplomacy", .milestone = MILESTONE_EACH, .is_public = true);

EVENT(EVENT_CAPITAL_MOVED, "capital_moved", TOPIC_WAR, .icon = ICON_FLAG, .tone = TONE_WORRYING,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/capital_moved", .milestone = MILESTONE_EACH,
      .screen = "colony");

/* What each way of changing hands leaves, and the strings for the two sides. */
static const struct {
    double unrest;
    const char *lost, *taken;
} handovers[] = {
    [HANDOVER_GIFT] = {0, "event.colony_lost.ceded", "event.colony_taken.ceded"},
    [HANDOVER_TREATY] = {0.3, "event.colony_lost.ceded", "event.colony_taken.ceded"},
    [HANDOVER_SURRENDER] = {0.5, "", ""},
    [HANDOVER_INVASION] = {1, "event.colony_lost.invaded", "event.colony_taken.invaded"},
    [HANDOVER_REVOLT] = {0, "event.colony_lost.revolt", "event.colony_taken.revolt"},
};

static bool needs_colony(FleetRef ref, const Order *order, const void *place)
{
    (void)ref;
    return place_equal(order->place, *(const Place *)place) && order_def(order->kind)->needs_colony;
}

/* People welcome back the empire that they were taken from. */
static void change_flag(const Sim *sim, Colony *colony, EmpireId victor, Handover how)
{
    bool is_freed = colony->is_occupied && colony->claimant == victor;
    if (!colony->is_occupied)
        colony->claimant = colony->owner;
    colony->is_occupied = (how == HANDOVER_INVASION || colony->is_occupied) && !is_freed &&
                          !empire_of(sim, colony->claimant)->defeated;
    colony->unrest = is_freed ? 0 : fmax(colony->unrest, handovers[how].unrest);
    colony->troops = how == HANDOVER_INVASION ? colony->troops : 0;
    colony->owner = victor;
    mark_holding(orr_pulse_system(sim->pulse, colony->system), victor);
    colony->blockader = NO_EMPIRE;
    colony->blockade_days = colony->unguarded_days = 0;
    colony->is_capital = colony->has_own_governor = false;
}

static void hand_over(ColonyRef ref, EmpireId victor, Handover how)
{
    Colony *colony = ref.colony;
    EmpireId loser = colony->owner;
    ref.production->launch_count = 0; /* they are of the loser's designs */
    for (QueueKind kind = 0; kind < QUEUE_COUNT; kind++)
        while (colony->queues[kind].count > 0)
            queue_cancel(ref, kind, 0);
    if (orr_entity_get(ref.system, ref.entity, HAS_DRIVER))
        orr_entity_remove(ref.system, ref.entity, HAS_DRIVER); /* the victor aims them afresh */
    ground_remember_ore(ref.system, colony->body, loser);
    change_flag(sim_of(ref.system), colony, victor, how);
    ref.production->in_battle = ref.production->is_overrun = false;
    colony_recount(ref);
    role_start_afresh(ref);
    ((Ground *)orr_entity_get(ref.system, ref.entity, HAS_GROUND))->surveyed_by |=
        empire_bit(victor);
    sensors_forget(ref.system, victor, colony_place(colony));
    sensors_show_colony(ref);
    Contact last_seen = sensors_describe_colony(ref);
    sensors_sight(ref.system, loser, &last_seen);
    orr_entity_changed(ref.system, ref.entity, HAS_COLONY);
    FleetRef fleet;
    for (uint32_t i = 0; (fleet = nth_fleet(ref.system, i)).fleet; i++)
        if (fleet.fleet->owner == victor && fleet_is_at(fleet.fleet, colony_place(colony)))
            orders_rethink(fleet); /* it is now in port */
}

static void take_system(OrrSystem *system, EmpireId loser, EmpireId victor)
{
    for (uint32_t i = orr_system_components(system, HAS_FLEET).count; i-- > 0;) {
        FleetRef ref = nth_fleet(system, i);
        if (ref.fleet->owner == loser)
            fleet_destroy(ref, REASON_TARGET_DESTROYED);
    }
    ColonyRef ref;
    for (uint32_t i = 0; (ref = nth_colony(system, i)).colony; i++) {
        ref.colony->is_occupied &= ref.colony->claimant != loser;
        if (ref.colony->owner == loser)
            hand_over(ref, victor, HANDOVER_SURRENDER);
    }
    /* Its fall is public, so nobody goes on fearing its fleets or counting its colonies. */
    for (uint32_t i = orr_system_components(system, HAS_SIGHTING).count; i-- > 0;) {
        OrrComponents all = orr_system_components(system, HAS_SIGHTING);
        if (((const Sighting *)all.items)[i].contact.owner == loser)
            sightings_destroy(system, all.entities[i]);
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
        event.routine = warnings_would_nag(shared, id, NEWS_MAJOR);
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
    people_disband(shared, loser);
    links_share(sim, loser, victor);
    for (SystemId id = 0; id < sim->atlas->system_count; id++)
        take_system(orr_pulse_system(sim->pulse, id), loser, victor);
    for (EmpireId other = 0; other < sim->empire_count; other++) {
        if (stand_of(sim, other, loser)->relation == RELATION_UNMET ||
            empire_of(sim, other)->is_hostile)
            continue;
        diplomacy_cut_ties(shared, loser, other);
        diplomacy_relate(shared, loser, other, RELATION_PEACE);
    }
    for (uint32_t i = 0; i < game_of(sim)->gate_count; i++)
        if (game_of(sim)->gates[i].holder == loser)
            game_of(sim)->gates[i].holder = NO_EMPIRE;
    tell_of_the_fall(shared, loser, victor);
}

/* Traded ore is hauled to the capital. */
static void tell_haulers(const Sim *sim, ColonyRef capital)
{
    OrrComponents all = deals_all(sim);
    EmpireSet haulers = 0;
    for (const Deal *deal = all.items; all.count-- > 0; deal++)
        if (deal->state == DEAL_IN_FORCE && deal->proposal.other == capital.colony->owner &&
            proposal_has(&deal->proposal, TERM_ORE))
            haulers |= empire_bit(deal->proposer);
    for (; haulers; haulers &= haulers - 1)
        sensors_hear_of_capital(capital, (EmpireId)__builtin_ctzll(haulers));
}

/* To the largest colony that is free. Gives false if the empire has none at all. */
static bool move_capital(OrrSystem *shared, Empire *empire)
{
    const Sim *sim = sim_of(shared);
    ColonyRef best = {0}, ref;
    double most = -1;
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        for (uint32_t i = 0; (ref = nth_colony(orr_pulse_system(sim->pulse, id), i)).colony; i++) {
            double size = ref.colony->owner == empire->id
                              ? colony_industry(sim->rules, ref.colony) +
                                    (double)ref.colony->output.workers / 10 *
                                        (1 - ref.colony->output.lost_share)
                              : -1;
            if (size > most) {
                best = ref;
                most = size;
            }
        }
    }
    if (!best.colony)
        return false;
    best.colony->is_capital = true;
    empire->capital = colony_place(best.colony);
    orr_entity_changed(best.system, best.entity, HAS_COLONY);
    tell(shared, empire->id, (Event){.kind = EVENT_CAPITAL_MOVED, .place = empire->capital});
    tell_haulers(sim, best);
    return true;
}

/* Not if it gave the colony up, or if the enemy's coming has stopped its clock there already. */
static bool is_news_to_the_loser(ColonyRef ref, Handover how, const Event *loss)
{
    EmpireId loser = ref.colony->owner;
    if (how == HANDOVER_GIFT || how == HANDOVER_TREATY || ref.colony->is_capital)
        return ref.colony->is_capital;
    return (how == HANDOVER_REVOLT || !warnings_were_given(ref.system, loser, loss)) &&
           !warnings_would_nag(ref.system, loser,
                               how == HANDOVER_SURRENDER ? NEWS_MINOR : NEWS_MAJOR);
}

void conquest_take_colony(OrrSystem *shared, ColonyRef ref, EmpireId victor, Handover how)
{
    Sim *sim = sim_of(shared);
    EmpireId loser = ref.colony->owner;
    bool was_capital = ref.colony->is_capital;
    Event event = {.kind = EVENT_COLONY_LOST, .place = colony_place(ref.colony), .empire = victor};
    event.routine = !is_news_to_the_loser(ref, how, &event);
    orr_text_copy(event.key, sizeof event.key, handovers[how].lost);
    tell(shared, loser, event);
    event.kind = EVENT_COLONY_TAKEN;
    event.empire = loser;
    event.routine = (how != HANDOVER_INVASION && how != HANDOVER_SURRENDER) ||
                    (!was_capital && warnings_would_nag(shared, victor, NEWS_MAJOR));
    orr_text_copy(event.key, sizeof event.key, handovers[how].taken);
    tell(shared, victor, event);
    people_lose_colony(shared, ref, how == HANDOVER_INVASION);
    hand_over(ref, victor, how);
    if (was_capital && !move_capital(shared, empire_of(sim, loser)))
        conquest_take_empire(shared, loser, victor);
    else
        orders_call_off(sim, loser, needs_colony, &event.place, REASON_COLONY_LOST);
}

/* Gives whether it changed hands. */
static bool settle_fate(OrrSystem *shared, ColonyRef ref)
{
    const Sim *sim = sim_of(shared);
    const Campaign *campaign = &sim->rules->campaign;
    const Colony *colony = ref.colony;
    bool is_overrun =
        ref.production->is_overrun && !empire_of(sim, ref.production->invader)->defeated;
    ref.production->is_overrun = false;
    if (is_overrun) {
        game_of(sim)->invasions++;
        conquest_take_colony(shared, ref, ref.production->invader, HANDOVER_INVASION);
    } else if (colony->is_occupied && colony->unguarded_days >= campaign->conquest.revolt_days) {
        conquest_take_colony(shared, ref, colony->claimant, HANDOVER_REVOLT);
    } else if (colony->blockade_days >= campaign->combat.blockade_days &&
               invasion_is_outpost(sim->rules, colony->stock[GOOD_PEOPLE]) &&
               at_war(sim, colony->owner, colony->blockader)) {
        conquest_take_colony(shared, ref, colony->blockader, HANDOVER_SURRENDER);
    } else {
        return false;
    }
    return true;
}

static void take_surrenders(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    Sim *sim = sim_of(shared);
    bool has_changed = false;
    FOR_EACH_SYSTEM_IN(id, &sim->marks->conquests) {
        system_set_put(&sim->marks->conquests, id, false);
        ColonyRef ref;
        for (uint32_t i = 0; (ref = nth_colony(orr_pulse_system(sim->pulse, id), i)).colony; i++) {
            has_changed |= settle_fate(shared, ref);
            if (ref.colony->blockade_days > 0 || ref.colony->unguarded_days > 0)
                MARK(ref.system, conquests);
        }
    }
    if (has_changed)
        treasury_count(sim);
}

DAILY_EMPIRE_RULE(surrender, .name = "base:surrender", .run = take_surrenders,
                  AFTER("base:diplomacy"), .writes = STATECRAFT);
