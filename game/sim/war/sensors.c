#include "game/sim/war/sensors.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/war/combat.h"
#include "game/sim/war/intelligence.h"

#include <stdlib.h>
#include <string.h>

/* Two things that are both parked drift so slowly that they are looked at no oftener than this. */
#define DRIFT_STEP ORR_HOUR

enum { FEW_BLIPS = 32 };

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
    double drift_au_s;  /* the speed limit of its anchor */
    BodyId planet;      /* its anchor, or whatever carries that round the first star */
    const Fleet *fleet; /* or NULL */
    double sight;       /* the factor on how far it sees */
} Blip;

typedef struct {
    OrrSystem *system;
    OrrTime date, next;
    Blip *blips;
    uint32_t count;
    EmpireSet present, with_fleets;
} Sweep;

/* Fleets gather at colonies, so a body's orbit has often been solved already. */
static void put_at_anchor(const Sweep *sweep, Blip *blip, BodyId body)
{
    blip->anchor = body;
    for (const Blip *earlier = sweep->blips; earlier < blip; earlier++) {
        if (earlier->anchor == body) {
            blip->position = earlier->position;
            blip->drift_au_s = earlier->drift_au_s;
            blip->planet = earlier->planet;
            return;
        }
    }
    const StarSystem *bodies = bodies_of(sweep->system);
    blip->position = atlas_position(bodies, body, (double)sweep->date);
    blip->drift_au_s = atlas_speed_limit(bodies, body, NO_BODY);
    while (body != 0 && body < bodies->body_count && bodies->bodies[body].parent != 0)
        body = bodies->bodies[body].parent;
    blip->planet = body;
}

static void add_fleet(Sweep *sweep, FleetRef ref)
{
    const Fleet *fleet = ref.fleet;
    const Trajectory *leg = &fleet->trajectory;
    Blip *blip = &sweep->blips[sweep->count++];
    if (leg->anchor != NO_BODY && sweep->date >= leg->arrive) {
        put_at_anchor(sweep, blip, leg->anchor);
        blip->seen = sensors_describe_fleet(
            ref, trajectory_parked(blip->position, leg->anchor, sweep->date));
    } else {
        OrrTime until;
        blip->seen =
            sensors_describe_fleet(ref, trajectory_from(leg, bodies_of(ref.system), sweep->date));
        blip->anchor = NO_BODY;
        blip->position = blip->seen.trajectory.from;
        blip->velocity = trajectory_velocity(leg, sweep->date, &until);
    }
    Weapons weapons = fleet_weapons(fleet);
    blip->entity = ref.entity;
    blip->signature = fleet_signature(sim_of(ref.system)->rules, fleet);
    blip->sensitivity = fleet->stats.sensitivity;
    if (fleet->active_sensors)
        blip->active_range_au = (double)fleet->stats.active_range_km / KM_PER_AU;
    blip->reach_au = gunnery_reach_au(&weapons);
    blip->rests_until = ref.state->rests_until;
    blip->in_battle = ref.state->in_battle;
    blip->can_be_shot = true;
    blip->fleet = fleet;
    const Empire *owner = empire_of(sim_of(ref.system), fleet->owner);
    blip->sight = bonus_factor(
        (int64_t)owner->bonus[MODIFIER_SENSORS] +
        traits_bonus(sim_of(ref.system)->rules, &fleet->traits, owner, MODIFIER_SENSORS));
    sweep->with_fleets |= empire_bit(fleet->owner);
}

/* After the fleets. Where it is matters only if another empire has one for it to see or shoot. */
static void add_colony(Sweep *sweep, ColonyRef ref)
{
    const Sim *sim = sim_of(ref.system);
    const Colony *colony = ref.colony;
    Blip *blip = &sweep->blips[sweep->count++];
    blip->seen = sensors_describe_colony(ref);
    blip->entity = ref.entity;
    blip->anchor = NO_BODY;
    sweep->present |= empire_bit(colony->owner);
    if (!(sweep->with_fleets & ~empire_bit(colony->owner)))
        return;
    put_at_anchor(sweep, blip, colony->body);
    blip->sensitivity = sim->rules->campaign.sensors.colony_sensitivity;
    const Ground *ground = orr_entity_get(ref.system, ref.entity, HAS_GROUND);
    blip->sight = colony_bonus(sim->rules, empire_of(sim, colony->owner), colony, &ground->site,
                               MODIFIER_SENSORS);
    blip->rests_until = ref.production->rests_until;
    blip->in_battle = ref.production->in_battle;
    blip->can_be_shot = colony->output.defence > 0;
    if (blip->can_be_shot) {
        Weapons weapons = colony_weapons(sim->rules, empire_of(sim, colony->owner), colony);
        blip->reach_au = gunnery_reach_au(&weapons);
    }
}

/* The most that their orbits can add to the speed between them. */
static double drift_between(const Sweep *sweep, const Blip *a, const Blip *b)
{
    if (a->anchor == NO_BODY || b->anchor == NO_BODY || a->planet != b->planet)
        return a->drift_au_s + b->drift_au_s;
    return atlas_speed_limit(bodies_of(sweep->system), a->anchor, b->anchor);
}

static void gather(Sweep *sweep)
{
    OrrSystem *system = sweep->system;
    FleetRef fleet;
    for (uint32_t i = 0; (fleet = nth_fleet(system, i)).fleet; i++)
        if (fleet.fleet->activity != ACTIVITY_JUMPING)
            add_fleet(sweep, fleet);
    sweep->present = sweep->with_fleets;
    ColonyRef colony;
    for (uint32_t i = 0; (colony = nth_colony(system, i)).colony; i++)
        add_colony(sweep, colony);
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
    double slack = drift_between(sweep, a, b);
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
    double factor =
        hook_adjust(sweep->system, &(Hook){HOOK_DETECTION, 1, observer, .target = target->entity});
    if (factor == 0)
        return false;
    OrrTime first_in = ORR_NEVER, last_out = 0;
    bool seen = false;
    for (uint32_t i = 0; i < sweep->count; i++) {
        const Blip *eye = &sweep->blips[i];
        if (eye->seen.owner != observer)
            continue;
        OrrTime change;
        double range_au = factor * eye->sight *
                          fmax(eye->active_range_au,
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

/* Active sensors show what a fleet in their range is made of. */
static void scan(Sweep *sweep, EmpireId observer, const Blip *target)
{
    for (const Blip *eye = sweep->blips; eye < sweep->blips + sweep->count; eye++) {
        OrrTime change;
        if (eye->seen.owner != observer || eye->active_range_au == 0)
            continue;
        if (!intelligence_is_strange(sweep->system, observer, target->fleet))
            return;
        if (within(sweep, eye, target, eye->sight * eye->active_range_au, &change))
            intelligence_study(sweep->system, observer, target->fleet);
        else
            sweep->next = smaller(sweep->next, change);
    }
}

static void sight(Sweep *sweep, EmpireId observer, const Blip *target)
{
    sensors_sight(sweep->system, observer, &target->seen);
    if (target->fleet) {
        intelligence_find(fleet_ref(sweep->system, target->entity), observer);
        scan(sweep, observer, target);
    }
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
        if (empire_of(sim_of(system), observer)->is_stationary)
            continue; /* it would do nothing about what it saw */
        for (uint32_t i = 0; i < sweep->count; i++) {
            const Blip *target = &sweep->blips[i];
            Contact *known;
            if (target->seen.owner == observer)
                continue;
            if (is_seen(sweep, observer, target))
                sight(sweep, observer, target);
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

static double reach_against(const Blip *blip, const Blip *target)
{
    return blip->fleet && target->seen.strength == 0 &&
                   gunnery_spares(blip->fleet, target->seen.place)
               ? 0
               : blip->reach_au;
}

/* Gives whether anything joined a battle. */
static bool find_engagements(Sweep *sweep)
{
    const Sim *sim = sim_of(sweep->system);
    bool joined = false;
    for (uint32_t i = 0; i < sweep->count; i++) {
        for (uint32_t j = 0; j < i; j++) {
            Blip *a = &sweep->blips[i], *b = &sweep->blips[j];
            double reach_au =
                a->seen.owner == b->seen.owner ? 0 : fmax(reach_against(a, b), reach_against(b, a));
            if (reach_au == 0 || !a->can_be_shot || !b->can_be_shot ||
                (a->in_battle && b->in_battle) || !at_war(sim, a->seen.owner, b->seen.owner) ||
                (a->seen.place.kind == PLACE_BODY && b->seen.place.kind == PLACE_BODY))
                continue;
            bool together = a->rests_until == b->rests_until && !a->in_battle && !b->in_battle;
            OrrTime change = together ? a->rests_until : sweep->date;
            if (change > sweep->date || !within(sweep, a, b, reach_au, &change))
                sweep->next = smaller(sweep->next, change);
            else if (combat_engage(sweep->system, a->entity, b->entity))
                joined = a->in_battle = b->in_battle = true;
        }
    }
    return joined;
}

static void sweep_system(OrrSystem *system, OrrEntity entity)
{
    (void)entity;
    Sweep sweep = {system, orr_system_date(system), .next = ORR_NEVER};
    Blip few[FEW_BLIPS];
    uint32_t most = orr_system_components(system, HAS_FLEET).count +
                    orr_system_components(system, HAS_COLONY).count;
    sweep.blips =
        most <= FEW_BLIPS ? memset(few, 0, most * sizeof *few) : orr_alloc(most, sizeof *few);
    gather(&sweep);
    update_contacts(&sweep);
    uint32_t sides = combat_side_count(system);
    while (find_engagements(&sweep)) /* whoever rested with them no longer does */
        continue;
    combat_announce(system, sides);
    if (sweep.blips != few)
        free(sweep.blips);
    if (sweep.next != ORR_NEVER)
        book(system, "base:sensors", NO_ENTITY, sweep.next);
}

RULE(sensors, .name = "base:sensors", .kind = ORR_PROCESSOR_INSTANCE, .run = sweep_system,
     .group = "base:warfare", AFTER("base:combat"),
     .reads = BIT(FLEET) | BIT(COLONY) | BIT(EMPIRE) | BIT(DESIGNS) | BIT(ROSTER) | BIT(GROUND),
     .writes = BIT(SIGHTING) | BIT(STAR) | BIT(LEDGER) | BIT(FIGHT) | BIT(FLEET_STATE) |
               BIT(PRODUCTION) | TELLS);

static bool has_company(const OrrSystem *system)
{
    EmpireSet present = empires_present(system);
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
