/* Aiming a colony's mass drivers, and throwing its spare ore when the window is open. */
#include "game/rules/drivers.h"
#include "game/sim/core/commands.h"

static void plan_launch(OrrSystem *system, const Colony *colony, Driver *driver)
{
    const Rules *rules = sim_of(system)->rules;
    OrrTime earliest = larger(driver->reloaded, driver_first_chance(orr_system_date(system)));
    DriverRating rating = driver_rating(rules, colony);
    driver->next = (Launch){.depart = earliest};
    if (driver->to == NO_BODY || rating.count == 0)
        return;
    TransferRoute route = transfer_route(bodies_of(system), driver->body, driver->to);
    driver->next = driver_next_launch(rules, &route, rating.launch_km_s, earliest);
}

static Reason check_aim(const Target *to, const void *payload)
{
    Place aim = ((const AimDrivers *)payload)->at;
    if (aim.kind == PLACE_NONE)
        return REASON_NONE;
    if (aim.kind != PLACE_BODY || aim.system != to->place.system || aim.index == to->place.index)
        return REASON_OUT_OF_THROW;
    return reason_unless(find_colony(to->system, aim, to->empire).colony, REASON_NO_COLONY);
}

static void aim_drivers(const Target *to, const void *payload)
{
    const AimDrivers *aim = payload;
    const Colony *colony = to->colony.colony;
    Driver *driver = orr_entity_get(to->system, to->colony.entity, HAS_DRIVER);
    if (!driver) {
        driver = orr_entity_add(to->system, to->colony.entity, HAS_DRIVER);
        *driver = (Driver){colony->owner, colony->system, colony->body, .to = NO_BODY,
                           .reloaded = orr_system_date(to->system)};
    }
    BodyId body = aim->at.kind == PLACE_BODY ? aim->at.index : NO_BODY;
    driver->automatic = aim->automatic;
    if (body == driver->to)
        return;
    driver->to = body;
    driver->stall = REASON_NONE;
    plan_launch(to->system, colony, driver);
}

static ORR_FIELDS(aim_fields, AimDrivers, {ORR_FIELD(AimDrivers, at), .table = &place_fields},
                  {ORR_FIELD(AimDrivers, automatic)});
COMMAND(COMMAND_AIM_DRIVERS, "aim_drivers", ON_COLONY, &aim_fields, check_aim, aim_drivers);

/* Each mineral goes in proportion to what can be spared of it. */
static Reason throw_packet(OrrSystem *system, Colony *colony, Driver *driver)
{
    const Sim *sim = sim_of(system);
    const Rules *rules = sim->rules;
    Place aim = place_at(PLACE_BODY, driver->system, driver->to);
    Reason obstacle =
        driver_obstacle(rules, colony, find_colony(system, aim, driver->owner).colony);
    DriverRating rating = driver_rating(rules, colony);
    if (obstacle || rating.launch_km_s < driver->next.launch_km_s)
        return obstacle ? obstacle : REASON_NO_DRIVER;
    int64_t cargo[GOOD_LIMIT], mass_t = 0;
    int64_t spare_t = driver_spare_ore(rules, designs_of(sim, driver->owner)->items, colony, cargo);
    FOR_EACH_MINERAL(mineral, rules)
        mass_t += cargo[mineral] = share_of(cargo[mineral], rating.packet_t, spare_t);
    if (mass_t == 0 || spare_t < rules->campaign.colonies.least_packet_t)
        return REASON_NOTHING_TO_LOAD;

    OrrEntity entity = orr_entity_create(system);
    Packet *packet = orr_entity_add(system, entity, HAS_PACKET);
    *packet = (Packet){driver->owner,
                       driver->system,
                       driver->body,
                       driver->to,
                       driver->next.depart,
                       driver->next.arrive,
                       VECTOR(int64_t, rules->good_count),
                       rules->good_count};
    FOR_EACH_MINERAL(mineral, rules)
        colony->stock[mineral] -= packet->cargo[mineral] = cargo[mineral];
    add_amount(&driver->thrown_t, mass_t);
    add_amount(&star_of(system)->thrown_t, mass_t);
    book(system, "base:packets", entity, packet->arrive);
    return REASON_NONE;
}

static void run_drivers(OrrSystem *system, OrrEntity entity)
{
    Driver *driver = orr_entity_get(system, entity, HAS_DRIVER);
    if (driver->to == NO_BODY || driver->next.depart >= orr_system_date(system) + ORR_DAY)
        return;
    Colony *colony = orr_entity_get(system, entity, HAS_COLONY);
    if (driver->next.is_open) {
        driver->stall = throw_packet(system, colony, driver);
        driver->reloaded =
            driver->next.depart + campaign_of(system)->colonies.reload_days * ORR_DAY;
    }
    plan_launch(system, colony, driver);
}

RULE(drivers, .name = "base:drivers", .kind = ORR_PROCESSOR_HOTLOOP, .component = HAS_DRIVER,
     .period = ORR_DAY, .run = run_drivers, .group = "base:colonies", AFTER("base:roles"),
     .reads = BIT(DESIGNS) | BIT(PRODUCTION) | BIT(GROUND),
     .writes = BIT(COLONY) | BIT(DRIVER) | BIT(PACKET) | BIT(STAR));
