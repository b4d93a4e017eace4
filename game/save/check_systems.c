/* The checks of a star system's components. */
#include "game/save/check.h"
#include "game/sim/combat.h"
#include "game/sim/fleets.h"

static bool is_here(const OrrSystem *system, Place place)
{
    return place.system == orr_system_index(system) && is_place(sim_of(system), place);
}

static bool has_been_here(const OrrSystem *system, EmpireId empire)
{
    const Sim *sim = sim_of(system);
    return is_empire(sim, empire) && charts_of(sim, empire)[orr_system_index(system)].visited;
}

static bool is_course(const OrrSystem *system, const Trajectory *leg)
{
    return leg->depart <= leg->dry && leg->dry <= leg->arrive &&
           (leg->anchor == NO_BODY ||
            is_body(sim_of(system), orr_system_index(system), leg->anchor));
}

static bool has_a_side(const OrrSystem *system, EmpireId empire)
{
    OrrComponents fights = orr_system_components(system, HAS_FIGHT);
    return fights.count > 0 && report_side(&((Fight *)fights.items)->battle.report, empire);
}

const char *check_ground(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    Ground *ground = orr_entity_get(system, entity, HAS_GROUND);
    const Site *site = &ground->site;
    if (!is_here(system, place_at(PLACE_BODY, site->system, site->body)) ||
        find_ground(system, site->body) != ground)
        return "its body does not exist, or is there twice";
    ground->listed = galaxy_lists(&sim->galaxy, site->system, site->body);
    if (site->anomaly != NO_RECORD && !is_record(site->anomaly, sim->rules->anomaly_count))
        return "there is no such anomaly";
    return is_empire_or_none(sim, ground->finder) ? NULL : "its finder does not exist";
}

static const char *queues_fault(const Sim *sim, const Colony *colony, const Works *works)
{
    uint32_t designs = sim->designs[colony->owner].count;
    for (QueueKind kind = 0; kind < QUEUE_COUNT; kind++)
        for (uint32_t i = 0; i < colony->queues[kind].count; i++)
            if (!is_record(colony->queues[kind].projects[i].item,
                           kind == QUEUE_SHIPS ? designs : sim->rules->building_count))
                return "it builds something that does not exist";
    for (uint32_t i = 0; i < works->launch_count; i++)
        if (works->launches[i] >= designs)
            return "it launches a design that does not exist";
    return NULL;
}

const char *check_colony(OrrSystem *system, OrrEntity entity)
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
    if (ref.works->in_battle && !has_a_side(system, colony->owner))
        return "it is in a battle that does not exist";
    return queues_fault(sim, colony, ref.works);
}

static const char *ships_fault(const Sim *sim, const Fleet *fleet)
{
    const Designs *designs = &sim->designs[fleet->owner];
    for (const Ship *ship = fleet->ships; ship < fleet->ships + fleet->ship_count; ship++) {
        if (ship->design >= designs->count)
            return "a ship's design does not exist";
        const Design *design = &designs->items[ship->design];
        for (uint32_t i = 0; i < DESIGN_PART_LIMIT; i++)
            if (ship->broken[i] > (i < design->part_count ? design->parts[i].count : 0))
                return "a ship has more broken components than it has";
    }
    return fleet->ship_count > 0 ? NULL : "it has no ships";
}

static bool is_task(OrderKind kind)
{
    return kind == ORDER_SURVEY || (kind >= ORDER_LOAD && kind <= ORDER_REFIT);
}

static const char *orders_fault(FleetRef ref)
{
    const Sim *sim = sim_of(ref.system);
    const Fleet *fleet = ref.fleet;
    for (const Order *order = fleet->orders; order < fleet->orders + fleet->order_count; order++)
        if (!is_place(sim, order->place) ||
            (order->kind == ORDER_REFIT && order->design >= sim->designs[fleet->owner].count))
            return "an order names something that does not exist";
    if (fleet->activity == ACTIVITY_WORKING &&
        (fleet->order_count == 0 || !is_task(fleet->orders[0].kind)))
        return "it is at work with no task";
    if ((fleet->activity == ACTIVITY_SPOOLING || fleet->activity == ACTIVITY_JUMPING) &&
        (fleet->at.kind != PLACE_POINT ||
         layout_of(ref.system)->points[fleet->at.index].kind != POINT_JUMP))
        return "it jumps where there is no jump point";
    return NULL;
}

const char *check_fleet(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    FleetRef ref = fleet_ref(system, entity);
    Fleet *fleet = ref.fleet;
    if (!has_been_here(system, fleet->owner))
        return "its owner does not exist, or does not know the system";
    if (fleet->id == NO_FLEET || find_fleet(system, fleet->id).fleet != fleet)
        return "its id is not its own";
    PlaceKind kind = fleet->at.kind;
    if (fleet->system != orr_system_index(system) || !is_here(system, fleet->at) ||
        (kind != PLACE_BODY && kind != PLACE_POINT && kind != PLACE_SPACE) ||
        !is_course(system, &fleet->trajectory) || !is_place(sim, ref.crew->post))
        return "it is nowhere";
    if (fleet->leg_fuel_kg > fleet->fuel_kg)
        return "it burns more fuel than it has";
    if (ref.crew->in_battle && !has_a_side(system, fleet->owner))
        return "it is in a battle that does not exist";
    const char *fault = ships_fault(sim, fleet);
    if (fault)
        return fault;
    fleet_add_up(sim, fleet);
    return orders_fault(ref);
}

const char *check_sighting(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    const Sighting *sighting = orr_entity_get(system, entity, HAS_SIGHTING);
    const Contact *contact = &sighting->contact;
    bool exists = is_empire(sim, sighting->observer) && is_empire(sim, contact->owner) &&
                  is_here(system, contact->place) && is_course(system, &contact->trajectory) &&
                  (contact->place.kind == PLACE_FLEET ||
                   find_colony(system, contact->place, NO_EMPIRE).colony);
    return exists ? NULL : "it is of something that cannot exist";
}

const char *check_ledger(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    const Ledger *ledger = orr_entity_get(system, entity, HAS_LEDGER);
    bool fits = is_empire(sim, ledger->empire) && ledger->empire_count == sim->empire_count &&
                ledger->met >> (sim->empire_count - 1) <= 1;
    return fits ? NULL : "it names an empire that does not exist";
}

static const char *report_fault(const OrrSystem *system, const Report *report)
{
    const Sim *sim = sim_of(system);
    bool fits = report->system == orr_system_index(system) && report->side_count > 0 &&
                is_empire_or_none(sim, report->winner);
    for (uint32_t i = 0; i < report->side_count; i++)
        fits = fits && is_empire(sim, report->sides[i].empire);
    return fits ? NULL : "its place, a side or the winner does not exist";
}

const char *check_report(OrrSystem *system, OrrEntity entity)
{
    return report_fault(system, orr_entity_get(system, entity, HAS_REPORT));
}

const char *check_fight(OrrSystem *system, OrrEntity entity)
{
    const Battle *battle = &((const Fight *)orr_entity_get(system, entity, HAS_FIGHT))->battle;
    for (uint32_t i = 0; i < battle->salvo_count; i++)
        if (!has_a_side(system, battle->salvos[i].owner) ||
            !is_here(system, battle->salvos[i].target))
            return "a salvo has no side or no target";
    for (uint32_t i = 0; i < battle->shot_count; i++)
        if (!has_a_side(system, battle->shots[i].owner))
            return "a shot has no side";
    return report_fault(system, &battle->report);
}

const char *check_wreck(OrrSystem *system, OrrEntity entity)
{
    const Wreck *wreck = orr_entity_get(system, entity, HAS_WRECK);
    return wreck->system == orr_system_index(system) && is_empire(sim_of(system), wreck->owner)
               ? NULL
               : "its place or its owner does not exist";
}
