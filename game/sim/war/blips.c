#include "game/sim/war/blips.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/war/combat.h"
#include "game/sim/war/sensors.h"

#include <stdlib.h>
#include <string.h>

/* Two things that are both parked drift so slowly that they are looked at no oftener than this. */
#define DRIFT_STEP ORR_HOUR

#define CLOSING_IN (12 * ORR_HOUR)

enum { MOST_STEPS = 16, MOST_ANCHORS = 128, TWIN_BITS = 10 };

typedef struct {
    Sweep *sweep;
    const Sim *sim;
    const Blip **anchors; /* the first at each body */
    uint32_t anchor_count;
    uint32_t *latest; /* by a hash of its profile, a blip's index + 1. NULL if there are few */
} Gathering;

static bool is_same_vector(OrrVec3 a, OrrVec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* Fleets gather at colonies, so a body's orbit has often been solved already. */
static void put_at_anchor(Gathering *gathering, Blip *blip, BodyId body)
{
    const Sweep *sweep = gathering->sweep;
    blip->is.anchor = body;
    for (uint32_t i = 0; i < gathering->anchor_count; i++) {
        const Blip *earlier = gathering->anchors[i];
        if (earlier->is.anchor == body) {
            blip->is.position = earlier->is.position;
            blip->drift_au_s = earlier->drift_au_s;
            blip->planet = earlier->planet;
            return;
        }
    }
    if (gathering->anchor_count < MOST_ANCHORS)
        gathering->anchors[gathering->anchor_count++] = blip;
    const StarSystem *bodies = bodies_of(sweep->system);
    blip->is.position = atlas_position(bodies, body, (double)sweep->date);
    blip->drift_au_s = atlas_speed_limit(bodies, body, NO_BODY);
    while (body != 0 && body < bodies->body_count && bodies->bodies[body].parent != 0)
        body = bodies->bodies[body].parent;
    blip->planet = body;
}

static bool are_alike(const Profile *a, const Profile *b)
{
    return is_same_vector(a->position, b->position) && is_same_vector(a->velocity, b->velocity) &&
           a->signature == b->signature && a->sensitivity == b->sensitivity &&
           a->sight == b->sight && a->active_range_au == b->active_range_au &&
           a->reach_au == b->reach_au && a->rests_until == b->rests_until &&
           a->anchor == b->anchor && a->owner == b->owner && a->is_armed == b->is_armed &&
           a->spares_unarmed == b->spares_unarmed;
}

/* One that is missed costs only time, so a slot simply holds the latest that fell in it. */
static const Blip *find_twin(Gathering *gathering, const Blip *blip)
{
    uint64_t key;
    memcpy(&key, &blip->is.position.x, sizeof key);
    key +=
        (uint64_t)blip->is.signature * 31 + (uint64_t)blip->is.sensitivity * 1021 + blip->is.owner;
    uint32_t *slot = &gathering->latest[key * 0x9E3779B97F4A7C15u >> (64 - TWIN_BITS)];
    const Blip *blips = gathering->sweep->blips;
    if (*slot > 0 && are_alike(&blips[*slot - 1].is, &blip->is))
        return &blips[*slot - 1];
    *slot = (uint32_t)(blip - blips) + 1;
    return NULL;
}

static Blip *add_blip(Sweep *sweep, OrrEntity entity, EmpireId owner)
{
    Blip *blip = &sweep->blips[sweep->count++];
    blip->is = (Profile){.anchor = NO_BODY, .owner = owner};
    blip->twin = NULL;
    blip->fleet = NULL;
    blip->state = NULL;
    blip->entity = entity;
    blip->planet = 0;
    blip->drift_au_s = blip->top_speed_au_s = blip->keenness_au = blip->brightness = 0;
    blip->in_battle = blip->can_be_shot = false;
    sweep->present |= empire_bit(owner);
    return blip;
}

static void set_bounds(const Rules *rules, Blip *blip)
{
    blip->top_speed_au_s = orr_vec3_length(blip->is.velocity) + blip->drift_au_s;
    blip->keenness_au = design_sensor_range_au(rules, blip->is.sensitivity, 1);
    blip->brightness = sqrt((double)blip->is.signature);
}

static void add_fleet(Gathering *gathering, FleetRef ref)
{
    Sweep *sweep = gathering->sweep;
    const Sim *sim = gathering->sim;
    const Fleet *fleet = ref.fleet;
    const Trajectory *leg = &fleet->trajectory;
    Blip *blip = add_blip(sweep, ref.entity, fleet->owner);
    if (leg->anchor != NO_BODY && sweep->date >= leg->arrive) {
        put_at_anchor(gathering, blip, leg->anchor);
        blip->seen = sensors_describe_fleet(
            ref, trajectory_parked(blip->is.position, leg->anchor, sweep->date));
    } else {
        OrrTime until;
        blip->seen =
            sensors_describe_fleet(ref, trajectory_from(leg, bodies_of(ref.system), sweep->date));
        blip->is.position = blip->seen.trajectory.from;
        blip->is.velocity = trajectory_velocity(leg, sweep->date, &until);
    }
    Weapons weapons = fleet_weapons(fleet);
    blip->is.is_armed = blip->seen.strength != 0;
    blip->is.signature = fleet_signature(sim->rules, fleet);
    blip->is.sensitivity = fleet->stats.sensitivity;
    if (fleet->active_sensors)
        blip->is.active_range_au = (double)fleet->stats.active_range_km / KM_PER_AU;
    blip->is.reach_au = gunnery_reach_au(&weapons);
    blip->is.rests_until = ref.state->rests_until;
    blip->in_battle = ref.state->in_battle;
    blip->can_be_shot = true;
    blip->fleet = fleet;
    blip->state = ref.state;
    blip->is.spares_unarmed = fleet->stance.spares_unarmed;
    const Empire *owner = empire_of(sim, fleet->owner);
    blip->is.sight =
        bonus_factor((int64_t)owner->bonus[MODIFIER_SENSORS] +
                     traits_bonus(sim->rules, &fleet->traits, owner, MODIFIER_SENSORS));
    set_bounds(sim->rules, blip);
    if (gathering->latest)
        blip->twin = find_twin(gathering, blip);
}

/* After the fleets. Where it is matters only if another empire has one for it to see or shoot. */
static void add_colony(Gathering *gathering, ColonyRef ref)
{
    Sweep *sweep = gathering->sweep;
    const Sim *sim = gathering->sim;
    const Colony *colony = ref.colony;
    Blip *blip = add_blip(sweep, ref.entity, colony->owner);
    blip->seen.place = colony_place(colony);
    blip->is.is_armed = colony->output.defence != 0;
    sweep->with_colonies |= empire_bit(colony->owner);
    if (!(sweep->with_fleets & ~empire_bit(colony->owner)))
        return;
    put_at_anchor(gathering, blip, colony->body);
    blip->is.sensitivity = sim->rules->campaign.sensors.colony_sensitivity;
    const Ground *ground = orr_entity_get(ref.system, ref.entity, HAS_GROUND);
    blip->is.sight = colony_bonus(sim->rules, empire_of(sim, colony->owner), colony, &ground->site,
                                  MODIFIER_SENSORS);
    blip->is.rests_until = ref.production->rests_until;
    blip->in_battle = ref.production->in_battle;
    blip->can_be_shot = colony->output.defence > 0;
    if (blip->can_be_shot) {
        Weapons weapons = colony_weapons(sim->rules, empire_of(sim, colony->owner), colony);
        blip->is.reach_au = gunnery_reach_au(&weapons);
    }
    set_bounds(sim->rules, blip);
}

void blips_gather(Sweep *sweep)
{
    OrrSystem *system = sweep->system;
    OrrComponents fleets = orr_system_components(system, HAS_FLEET),
                  colonies = orr_system_components(system, HAS_COLONY);
    const Blip *anchors[MOST_ANCHORS];
    Gathering gathering = {sweep, sim_of(system), .anchors = anchors};
    if (fleets.count > FEW_BLIPS)
        gathering.latest = orr_alloc(1 << TWIN_BITS, sizeof *gathering.latest);
    for (uint32_t i = 0; i < fleets.count; i++) {
        Fleet *fleet = (Fleet *)fleets.items + i;
        if (fleet->activity != ACTIVITY_JUMPING)
            add_fleet(&gathering,
                      (FleetRef){system, fleets.entities[i], fleet,
                                 orr_entity_get(system, fleets.entities[i], HAS_FLEET_STATE)});
    }
    sweep->with_fleets = sweep->present;
    for (uint32_t i = 0; i < colonies.count; i++)
        add_colony(&gathering, colony_ref(system, colonies.entities[i]));
    free(gathering.latest);
}

/* The most that their orbits can add to the speed between them. */
static double drift_between(const Sweep *sweep, const Blip *a, const Blip *b)
{
    if (a->is.anchor == NO_BODY || b->is.anchor == NO_BODY || a->planet != b->planet)
        return a->drift_au_s + b->drift_au_s;
    return atlas_speed_limit(bodies_of(sweep->system), a->is.anchor, b->is.anchor);
}

/* Legs are straight, and orbits can add at most `slack` to the speed, so the distance can reach the
 * range no sooner than |offset + velocity t| = range ± slack t. */
static OrrTime first_change(OrrTime date, OrrVec3 offset, OrrVec3 velocity, double slack,
                            double range_au)
{
    double constant = orr_vec3_dot(offset, offset) - range_au * range_au,
           speed_squared = orr_vec3_dot(velocity, velocity);
    bool inside = constant <= 0;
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
    OrrTime whole = seconds > 0 && seconds < 1e12 ? (OrrTime)seconds : 0;
    whole = larger(whole + ((double)whole < seconds), speed_squared > 0 ? 1 : DRIFT_STEP);
    return seconds > 1e12 - 1 ? ORR_NEVER : date + whole;
}

static OrrVec3 position_at(const Sweep *sweep, const Blip *blip, OrrTime date)
{
    return blip->is.anchor != NO_BODY
               ? atlas_position(bodies_of(sweep->system), blip->is.anchor, (double)date)
               : orr_vec3_add(blip->is.position,
                              orr_vec3_scale(blip->is.velocity, (double)(date - sweep->date)));
}

static bool is_inside(OrrVec3 offset, double range_au)
{
    return orr_vec3_dot(offset, offset) <= range_au * range_au;
}

/* Where an orbit is involved, each estimate falls short, by less and less. The last steps are taken
 * here for the two alone, which costs far less than a sweep for each. */
bool blips_within(const Sweep *sweep, const Blip *a, const Blip *b, double range_au,
                  OrrTime *change)
{
    OrrVec3 offset = orr_vec3_sub(b->is.position, a->is.position),
            velocity = orr_vec3_sub(b->is.velocity, a->is.velocity);
    bool inside = is_inside(offset, range_au);
    double slack = drift_between(sweep, a, b);
    *change = first_change(sweep->date, offset, velocity, slack, range_au);
    OrrTime soon = smaller(sweep->next, sweep->date + CLOSING_IN);
    for (int step = 0; step < MOST_STEPS && slack > 0 && *change < soon; step++) {
        offset = orr_vec3_sub(position_at(sweep, b, *change), position_at(sweep, a, *change));
        if (is_inside(offset, range_au) != inside)
            break;
        *change = first_change(*change, offset, velocity, slack, range_au);
    }
    return inside;
}
