#include "game/sim/sensors.h"
#include "game/sim/combat.h"
#include "game/sim/fleets.h"

#include <stdlib.h>

/* Two things that are both parked drift so slowly that they are looked at no oftener than this. */
#define DRIFT_STEP ORR_HOUR

/* A fleet or a colony, as sensors and guns find it at this instant. */
typedef struct {
    Contact seen;
    OrrEntity entity;
    OrrVec3 position, velocity; /* the velocity leaves out the motion of an anchor */
    BodyId anchor;
    int64_t signature, sensitivity;
    double active_range_au, reach_au;
    OrrTime rests_until;
    bool in_battle, can_be_shot;
} Blip;

typedef struct {
    OrrSystem *system;
    OrrTime date, next;
    Blip *blips;
    uint32_t count;
    EmpireSet present;
} Sweep;

static Blip blip_of_fleet(FleetRef ref)
{
    const Fleet *fleet = ref.fleet;
    OrrTime until;
    Contact seen = sensors_describe_fleet(ref);
    return (Blip){seen,
                  ref.entity,
                  seen.trajectory.from,
                  trajectory_velocity(&fleet->trajectory, seen.seen, &until),
                  seen.trajectory.anchor,
                  fleet_signature(sim_of(ref.system)->rules, fleet),
                  fleet->stats.sensitivity,
                  fleet->active_sensors ? (double)fleet->stats.active_range_km / KM_PER_AU : 0,
                  combat_reach_au(combat_fleet_weapons(fleet)),
                  ref.crew->rests_until,
                  ref.crew->in_battle,
                  true};
}

static Blip blip_of_colony(ColonyRef ref)
{
    const Sim *sim = sim_of(ref.system);
    const Colony *colony = ref.colony;
    Blip blip = {sensors_describe_colony(ref),
                 ref.entity,
                 .anchor = colony->body,
                 .sensitivity = sim->rules->campaign.sensors.colony_sensitivity,
                 .rests_until = ref.works->rests_until,
                 .in_battle = ref.works->in_battle,
                 .can_be_shot = colony->output.defence > 0};
    blip.position = atlas_position(bodies_of(ref.system), colony->body, (double)blip.seen.seen);
    if (blip.can_be_shot)
        blip.reach_au =
            combat_reach_au(colony_weapons(sim->rules, &sim->empires[colony->owner], colony));
    return blip;
}

static void gather(Sweep *sweep)
{
    OrrSystem *system = sweep->system;
    sweep->blips = orr_alloc(orr_system_components(system, HAS_FLEET).count +
                                 orr_system_components(system, HAS_COLONY).count,
                             sizeof(Blip));
    FleetRef fleet;
    for (uint32_t i = 0; (fleet = nth_fleet(system, i)).fleet; i++)
        if (fleet.fleet->activity != ACTIVITY_JUMPING)
            sweep->blips[sweep->count++] = blip_of_fleet(fleet);
    ColonyRef colony;
    for (uint32_t i = 0; (colony = nth_colony(system, i)).colony; i++)
        sweep->blips[sweep->count++] = blip_of_colony(colony);
    for (uint32_t i = 0; i < sweep->count; i++)
        sweep->present |= empire_bit(sweep->blips[i].seen.owner);
}

/* Whether two blips are within `range_au`, and the first date at which that could be otherwise if
 * neither changes course. Legs are straight, and orbits can add at most `slack` to the speed, so
 * the distance can reach the range no sooner than |offset + velocity t| = range ± slack t. */
static bool within(const Sweep *sweep, const Blip *a, const Blip *b, double range_au,
                   OrrTime *change)
{
    OrrVec3 offset = orr_vec3_sub(b->position, a->position),
            velocity = orr_vec3_sub(b->velocity, a->velocity);
    double constant = orr_vec3_dot(offset, offset) - range_au * range_au,
           speed_squared = orr_vec3_dot(velocity, velocity);
    bool inside = constant <= 0;
    double slack = a->anchor == b->anchor
                       ? 0
                       : atlas_speed_limit(bodies_of(sweep->system), a->anchor, b->anchor);
    double square = speed_squared - slack * slack;
    double half_linear = orr_vec3_dot(offset, velocity) + (inside ? range_au : -range_au) * slack;
    double discriminant = half_linear * half_linear - square * constant;

    /* The least root that is not negative, in the form that holds when `square` is 0. */
    double seconds = INFINITY;
    if (discriminant >= 0) {
        double divisor = (inside ? half_linear : -half_linear) + sqrt(discriminant);
        if (divisor > 0)
            seconds = fabs(constant) / divisor;
        else if (constant == 0 && square > 0)
            seconds = -2 * half_linear / square;
    }
    seconds = fmax(ceil(seconds), speed_squared > 0 ? 1 : (double)DRIFT_STEP);
    *change = seconds < 1e12 ? sweep->date + (OrrTime)seconds : ORR_NEVER;
    return inside;
}

/* A colony shows from anywhere in its system. */
static bool is_seen(Sweep *sweep, EmpireId observer, const Blip *target)
{
    if (target->seen.place.kind == PLACE_BODY)
        return true;
    const Rules *rules = sim_of(sweep->system)->rules;
    OrrTime first_in = ORR_NEVER, last_out = 0;
    bool seen = false;
    for (uint32_t i = 0; i < sweep->count; i++) {
        const Blip *eye = &sweep->blips[i];
        if (eye->seen.owner != observer)
            continue;
        OrrTime change;
        double range_au = fmax(eye->active_range_au,
                               design_sensor_range_au(rules, eye->sensitivity, target->signature));
        if (within(sweep, eye, target, range_au, &change)) {
            last_out = seen ? larger(last_out, change) : change;
            seen = true;
        } else {
            first_in = smaller(first_in, change);
        }
    }
    sweep->next = smaller(sweep->next, seen ? last_out : first_in);
    return seen;
}

static void lose_sight(Sweep *sweep, Contact *contact)
{
    contact->in_sight = false;
    contact->seen = sweep->date;
    if (contact->place.kind == PLACE_FLEET) {
        OrrVec3 last = trajectory_position(&contact->trajectory, bodies_of(sweep->system),
                                           (double)sweep->date);
        contact->trajectory = trajectory_parked(last, contact->trajectory.anchor, sweep->date);
    }
}

static void update_contacts(Sweep *sweep)
{
    OrrSystem *system = sweep->system;
    star_of(system)->in_sight = false;
    for (EmpireSet left = sweep->present; left; left &= left - 1) {
        EmpireId observer = (EmpireId)__builtin_ctzll(left);
        for (uint32_t i = 0; i < sweep->count; i++) {
            const Blip *target = &sweep->blips[i];
            Contact *known;
            if (target->seen.owner == observer)
                continue;
            if (is_seen(sweep, observer, target))
                sensors_sight(system, observer, &target->seen);
            else if ((known = sensors_contact(system, observer, target->seen.place)) &&
                     known->in_sight)
                lose_sight(sweep, known);
        }
    }
    OrrComponents all = orr_system_components(system, HAS_SIGHTING);
    Sighting *sightings = all.items;
    for (uint32_t i = 0; i < all.count; i++)
        if (sightings[i].contact.in_sight && !(sweep->present & empire_bit(sightings[i].observer)))
            lose_sight(sweep, &sightings[i].contact);
}

static void find_engagements(Sweep *sweep)
{
    const Sim *sim = sim_of(sweep->system);
    for (uint32_t i = 0; i < sweep->count; i++) {
        for (uint32_t j = 0; j < i; j++) {
            Blip *a = &sweep->blips[i], *b = &sweep->blips[j];
            double reach_au = fmax(a->reach_au, b->reach_au);
            if (reach_au == 0 || !a->can_be_shot || !b->can_be_shot ||
                (a->in_battle && b->in_battle) || !at_war(sim, a->seen.owner, b->seen.owner) ||
                (a->seen.place.kind == PLACE_BODY && b->seen.place.kind == PLACE_BODY))
                continue;
            OrrTime change = smaller(a->rests_until, b->rests_until);
            if (change > sweep->date || !within(sweep, a, b, reach_au, &change))
                sweep->next = smaller(sweep->next, change);
            else if (combat_engage(sweep->system, a->entity, b->entity))
                a->in_battle = b->in_battle = true;
        }
    }
}

static void sweep_system(OrrSystem *system, OrrEntity entity)
{
    (void)entity;
    Sweep sweep = {system, orr_system_date(system), .next = ORR_NEVER};
    gather(&sweep);
    update_contacts(&sweep);
    find_engagements(&sweep);
    free(sweep.blips);
    if (sweep.next != ORR_NEVER)
        book(system, "base:sensors", NO_ENTITY, sweep.next);
}

RULE(sensors, .name = "base:sensors", .kind = ORR_PROCESSOR_INSTANCE, .run = sweep_system,
     .group = "base:warfare", AFTER("base:combat"), .reads = BIT(FLEET) | BIT(COLONY) | BIT(EMPIRE),
     .writes = BIT(SIGHTING) | BIT(STAR) | BIT(LEDGER) | BIT(FIGHT) | BIT(CREW) | BIT(WORKS) |
               BIT(EVENT));

static bool has_company(const OrrSystem *system)
{
    OrrComponents fleets = orr_system_components(system, HAS_FLEET),
                  colonies = orr_system_components(system, HAS_COLONY);
    EmpireSet present = 0;
    for (uint32_t i = 0; i < fleets.count; i++)
        present |= empire_bit(((const Fleet *)fleets.items)[i].owner);
    for (uint32_t i = 0; i < colonies.count; i++)
        present |= empire_bit(((const Colony *)colonies.items)[i].owner);
    return present & (present - 1);
}

void sensors_stir(OrrSystem *system)
{
    if (!star_of(system)->in_sight && !has_company(system))
        return;
    orr_system_cancel(system, "base:sensors", NO_ENTITY);
    book(system, "base:sensors", NO_ENTITY, orr_system_date(system));
}

static void notice_change(OrrSystem *system, OrrEntity entity)
{
    (void)entity;
    sensors_stir(system);
}

RULE(course_changed, .name = "base:course-changed", .kind = ORR_PROCESSOR_RECALC,
     .run = notice_change, .watches = BIT(FLEET) | BIT(COLONY), AFTER("base:colony-changed"),
     .reads = BIT(FLEET) | BIT(COLONY) | BIT(STAR));
