#include "game/sim/commands.h"
#include "game/sim/colonies.h"
#include "game/sim/empires.h"
#include "game/sim/fleets.h"
#include "game/sim/orders.h"
#include "game/sim/survey.h"

#include <orrery/text.h>

#include <string.h>

enum { ALARM_LIMIT = 100 };
#define LATEST_ALARM (7000 * ORR_YEAR)

static Reason copy_name(char name[NAME_SIZE], const char given[NAME_SIZE])
{
    if (!memchr(given, '\0', NAME_SIZE))
        return REASON_MALFORMED;
    if (!given[strspn(given, " ")])
        return REASON_NO_NAME;
    orr_text_copy(name, NAME_SIZE, given);
    return REASON_NONE;
}

static Reason give_orders(FleetRef ref, const Command *command, bool governed)
{
    if (command->order_count > COMMAND_ORDER_LIMIT)
        return REASON_MALFORMED;
    Crew before = *ref.crew;
    /* These come first, since an order can end as soon as it is given. */
    ref.crew->governed = governed;
    if (!governed && ref.crew->rests_until > orr_system_date(ref.system)) {
        ref.crew->rests_until = 0;
        orr_entity_changed(ref.system, ref.entity, HAS_FLEET);
    }
    Reason refusal = orders_give(ref, command->orders, command->order_count, command->on);
    if (refusal)
        *ref.crew = before;
    return refusal;
}

static Reason command_fleet(FleetRef ref, const Command *command, bool governed)
{
    Fleet *fleet = ref.fleet;
    Stance stance = command->stance;
    switch (command->kind) {
    case COMMAND_ORDERS: return give_orders(ref, command, governed);
    case COMMAND_DROP_ORDER: return orders_drop(ref, command->index);
    case COMMAND_REPEAT: fleet->repeat = command->on; return REASON_NONE;
    case COMMAND_AUTOMATE: fleet->automated = command->on; return REASON_NONE;
    case COMMAND_SENSORS:
        fleet->active_sensors = command->on;
        orr_entity_changed(ref.system, ref.entity, HAS_FLEET);
        return REASON_NONE;
    case COMMAND_STANCE:
        if (stance.range > RANGE_HOLD || stance.target > TARGET_WEAKEST ||
            stance.retreat_percent < 0 || stance.retreat_percent > 100)
            return REASON_MALFORMED;
        fleet->stance = stance;
        return REASON_NONE;
    case COMMAND_RENAME: return copy_name(fleet->name, command->name);
    case COMMAND_SPLIT: return fleet_split(ref, command->ships);
    case COMMAND_MERGE: return fleet_merge(ref, find_fleet(ref.system, command->other_fleet));
    default: return fleet_scrap(ref);
    }
}

static Reason demolish(ColonyRef ref, BuildingId building, int64_t count)
{
    if ((uint32_t)building >= sim_of(ref.system)->rules->building_count || count < 1 ||
        count > ref.colony->buildings[building])
        return REASON_MALFORMED;
    ref.colony->buildings[building] -= (int32_t)count;
    orr_entity_changed(ref.system, ref.entity, HAS_COLONY);
    return REASON_NONE;
}

static Reason command_colony(ColonyRef ref, const Command *command, bool governed)
{
    if (command->queue >= QUEUE_COUNT)
        return REASON_MALFORMED;
    Reason refusal;
    switch (command->kind) {
    case COMMAND_BUILD:
        refusal = queue_add(ref, command->queue, command->item, command->amount, command->on);
        if (!refusal)
            ref.works->governed = governed;
        return refusal;
    case COMMAND_CANCEL_BUILD: return queue_cancel(ref, command->queue, command->index);
    case COMMAND_RAISE_BUILD: return queue_raise(ref, command->queue, command->index);
    case COMMAND_DEMOLISH: return demolish(ref, command->item, command->amount);
    default:
        if (command->good >= GOOD_COUNT || command->amount < 0 || command->amount > MOST_RATE)
            return REASON_MALFORMED;
        ref.colony->target[command->good] = command->amount;
        return REASON_NONE;
    }
}

static Reason add_design(Sim *sim, EmpireId empire, const Design *given)
{
    Designs *designs = &sim->designs[empire];
    Reason refusal = design_check(sim->rules, &sim->empires[empire], given);
    if (refusal || designs->count == DESIGN_LIMIT)
        return refusal ? refusal : REASON_FULL;
    Design *design = &designs->items[designs->count++];
    *design = *given;
    design->obsolete = false;
    design->stats = design_stats(sim->rules, design, NULL);
    return REASON_NONE;
}

static Reason set_alarm(OrrSystem *shared, const Command *command)
{
    /* Some system may already be nearly a spool-up ahead. */
    if (command->date < orr_system_date(shared) + campaign_of(shared)->fleets.spool_up_s)
        return REASON_TOO_SOON;
    if (command->date > LATEST_ALARM || !memchr(command->name, '\0', NAME_SIZE))
        return REASON_MALFORMED;
    if (orr_system_components(shared, HAS_ALARM).count == ALARM_LIMIT)
        return REASON_FULL;
    OrrEntity entity = orr_entity_create(shared);
    Alarm *alarm = orr_entity_add(shared, entity, HAS_ALARM);
    alarm->date = command->date;
    orr_text_copy(alarm->name, sizeof alarm->name, command->name);
    book(shared, "base:alarm", entity, command->date);
    return REASON_NONE;
}

static Reason remove_alarms(OrrSystem *shared, OrrTime date)
{
    Reason refusal = REASON_ALREADY_SO;
    for (uint32_t i = orr_system_components(shared, HAS_ALARM).count; i-- > 0;) {
        OrrComponents alarms = orr_system_components(shared, HAS_ALARM);
        if (((const Alarm *)alarms.items)[i].date == date) {
            orr_entity_destroy(shared, alarms.entities[i]);
            refusal = REASON_NONE;
        }
    }
    return refusal;
}

/* These change only what local rules never read, or add a design that nothing refers to yet. So it
 * does not matter that some systems may be ahead of the global date. */
static Reason command_empire(OrrSystem *shared, Empire *empire, const Command *command)
{
    Sim *sim = sim_of(shared);
    switch (command->kind) {
    case COMMAND_RESEARCH: return research_add(sim->rules, empire, command->item, command->on);
    case COMMAND_DROP_RESEARCH: return research_drop(sim->rules, empire, command->item);
    case COMMAND_DESIGN: return add_design(sim, empire->id, &command->design);
    case COMMAND_OBSOLETE:
        if ((uint32_t)command->item >= sim->designs[empire->id].count)
            return REASON_MALFORMED;
        sim->designs[empire->id].items[command->item].obsolete = command->on;
        return REASON_NONE;
    case COMMAND_GESTURE:
        return diplomacy_gesture(sim, empire->id, command->other_empire, command->gesture);
    case COMMAND_AUTOMATION:
        if ((uint32_t)command->area >= GOVERNOR_COUNT || command->automation > AUTOMATION_AUTO)
            return REASON_MALFORMED;
        empire->automation[command->area] = command->automation;
        return REASON_NONE;
    case COMMAND_AUTOPILOT: empire->run_by_ai = command->on; return REASON_NONE;
    default:
        if (empire->id != PLAYER)
            return REASON_MALFORMED;
        return command->on ? set_alarm(shared, command) : remove_alarms(shared, command->date);
    }
}

Reason command_find_system(const Sim *sim, EmpireId empire, const Command *command,
                           uint32_t *system)
{
    if (empire >= sim->empire_count || command->kind >= COMMAND_KIND_COUNT)
        return REASON_MALFORMED;
    if (sim->empires[empire].defeated)
        return REASON_DEFEATED;
    *system = ORR_SHARED;
    if (command->kind >= COMMAND_RESEARCH)
        return REASON_NONE;
    *system = command->place.system;
    if (command->kind >= COMMAND_BUILD)
        return command->place.kind == PLACE_BODY && *system < sim->atlas->system_count
                   ? REASON_NONE
                   : REASON_NO_SUCH_PLACE;
    for (*system = 0; *system < sim->atlas->system_count; ++*system) {
        const Fleet *fleet =
            charts_of(sim, empire)[*system].visited
                ? find_fleet(orr_pulse_system(sim->pulse, *system), command->fleet).fleet
                : NULL;
        if (fleet && fleet->owner == empire)
            return REASON_NONE;
    }
    return REASON_NO_SUCH_FLEET;
}

Reason command_apply(OrrSystem *system, EmpireId empire, const Command *command, bool governed)
{
    if (command->kind >= COMMAND_RESEARCH)
        return command_empire(system, &sim_of(system)->empires[empire], command);
    if (command->kind == COMMAND_CHOOSE)
        return survey_choose(system, empire, command->place.index, command->index);
    if (command->kind < COMMAND_BUILD)
        return command_fleet(find_fleet(system, command->fleet), command, governed);
    ColonyRef ref = find_colony(system, command->place, empire);
    return ref.colony ? command_colony(ref, command, governed) : REASON_NO_COLONY;
}

typedef struct {
    EmpireId empire;
    const Command *command;
    Reason refusal;
} Errand;

static void run_errand(OrrSystem *system, void *context)
{
    Errand *errand = context;
    errand->refusal = command_apply(system, errand->empire, errand->command, false);
}

Reason sim_command(Sim *sim, EmpireId empire, const Command *command)
{
    uint32_t system;
    Errand errand = {empire, command, command_find_system(sim, empire, command, &system)};
    if (!errand.refusal)
        orr_pulse_edit(sim->pulse, system, run_errand, &errand);
    return errand.refusal;
}
