#include "game/sim/war/sensors.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/war/blips.h"
#include "game/sim/war/combat.h"
#include "game/sim/war/intelligence.h"

#include <stdlib.h>

/* One empire's part of a sweep. */
typedef struct {
    Sweep *sweep;
    const Sim *sim;
    EmpireId observer;
    const Blip **eyes; /* its blips, without their twins */
    uint32_t eye_count;
    uint32_t best_eye; /* what held the last target longest, and so is asked first about the next */
    bool has_active_sensors;
} Watch;

static double greater(double a, double b)
{
    return a > b ? a : b;
}

/* It stays in sight until the last eye loses it, or out of sight until the first finds it. Only a
 * date before the next sweep matters, so most eyes need not be asked. */
static bool is_in_sight(Watch *watch, const Blip *target)
{
    Sweep *sweep = watch->sweep;
    OrrTime first_in = ORR_NEVER, last_out = 0;
    bool seen = false;
    for (uint32_t left = watch->eye_count, at = watch->best_eye; left-- > 0;
         at = at + 1 < watch->eye_count ? at + 1 : 0) {
        const Blip *eye = watch->eyes[at];
        double factor = target->detection * eye->is.sight;
        if (blips_stay_apart(
                sweep, eye, target,
                factor * greater(eye->is.active_range_au, eye->keenness_au * target->brightness)))
            continue;
        OrrTime change;
        double passive_au =
            design_sensor_range_au(watch->sim->rules, eye->is.sensitivity, target->is.signature);
        if (!blips_within(sweep, eye, target, factor * greater(eye->is.active_range_au, passive_au),
                          &change)) {
            first_in = smaller(first_in, change);
        } else if (!seen || change > last_out) {
            seen = true;
            last_out = change;
            watch->best_eye = at;
            if (last_out >= sweep->next)
                break;
        }
    }
    sweep->next = smaller(sweep->next, seen ? last_out : first_in);
    return seen;
}

static bool is_seen(Watch *watch, Blip *target)
{
    target->detection =
        watch->sim->hooks >> HOOK_DETECTION & 1
            ? hook_adjust(watch->sweep->system,
                          &(Hook){HOOK_DETECTION, 1, watch->observer, .target = target->entity})
            : 1;
    const Blip *twin = target->twin;
    target->is_seen = twin && twin->detection == target->detection
                          ? twin->is_seen
                          : target->detection != 0 && is_in_sight(watch, target);
    return target->is_seen;
}

/* Active sensors show what a fleet in their range is made of. */
static void scan(const Watch *watch, const Blip *target)
{
    Sweep *sweep = watch->sweep;
    if (!watch->has_active_sensors ||
        !intelligence_is_strange(sweep->system, watch->observer, target->fleet))
        return;
    for (uint32_t i = 0; i < watch->eye_count; i++) {
        const Blip *eye = watch->eyes[i];
        double range_au = eye->is.sight * eye->is.active_range_au;
        OrrTime change;
        if (eye->is.active_range_au == 0 || blips_stay_apart(sweep, eye, target, range_au))
            continue;
        if (blips_within(sweep, eye, target, range_au, &change)) {
            intelligence_study(sweep->system, watch->observer, target->fleet);
            return;
        }
        sweep->next = smaller(sweep->next, change);
    }
}

static void lose_sight(Sweep *sweep, Contact *contact)
{
    *contact = sensors_known(sweep->system, contact);
    contact->in_sight = false;
    contact->seen = sweep->date;
    if (contact->place.kind == PLACE_FLEET) {
        OrrVec3 last = trajectory_position(&contact->trajectory, bodies_of(sweep->system),
                                           (double)sweep->date);
        contact->trajectory = trajectory_parked(last, contact->trajectory.anchor, sweep->date);
    }
}

static void open_eyes(Watch *watch)
{
    const Sweep *sweep = watch->sweep;
    for (const Blip *blip = sweep->blips; blip < sweep->blips + sweep->count; blip++) {
        if (blip->is.owner == watch->observer && !blip->twin) {
            watch->eyes[watch->eye_count++] = blip;
            watch->has_active_sensors |= blip->is.active_range_au != 0;
        }
    }
}

static void keep_watch(Watch *watch)
{
    Sweep *sweep = watch->sweep;
    OrrSystem *system = sweep->system;
    EmpireId observer = watch->observer;
    SightingFinder finder = sightings_finder(system);
    bool sees_any = false;
    open_eyes(watch);
    for (Blip *target = sweep->blips; target < sweep->blips + sweep->count && target->fleet;
         target++) {
        if (target->is.owner == observer)
            continue;
        bool seen = is_seen(watch, target);
        Contact *known = sightings_find(&finder, observer, target->seen.place);
        bool was_seen = known && known->in_sight;
        if (seen && was_seen) {
            *known = target->seen;
        } else if (seen) {
            sensors_sight(system, observer, &target->seen);
            finder = sightings_finder(system);
        } else if (was_seen) {
            lose_sight(sweep, known);
        }
        sees_any |= seen;
        if (!seen)
            continue;
        if (target->state->remembered_by & empire_bit(observer))
            intelligence_find(fleet_ref(system, target->entity), observer);
        scan(watch, target);
    }
    star_of(system)->in_sight |= sees_any;
}

/* A colony shows from anywhere in its system. */
static void see_colonies(const Sweep *sweep, SightingIndex *index, EmpireId observer)
{
    OrrSystem *system = sweep->system;
    star_of(system)->in_sight |= (sweep->with_colonies & ~empire_bit(observer)) != 0;
    if (index->sees_all_colonies & empire_bit(observer))
        return;
    ColonyRef ref;
    for (uint32_t i = 0; (ref = nth_colony(system, i)).colony; i++) {
        const Contact *known = sensors_contact(system, observer, colony_place(ref.colony));
        if (ref.colony->owner == observer || (known && known->in_sight))
            continue;
        Contact seen = sensors_describe_colony(ref);
        seen.worth = known ? known->worth : 0;
        sensors_sight(system, observer, &seen);
    }
    index->sees_all_colonies |= empire_bit(observer);
}

static void update_contacts(Sweep *sweep, const Blip **eyes)
{
    OrrSystem *system = sweep->system;
    const Sim *sim = sim_of(system);
    SightingIndex *index = &sim->sighting_indexes[orr_system_index(system)];
    star_of(system)->in_sight = false;
    for (EmpireSet left = sweep->present; left; left &= left - 1) {
        EmpireId observer = (EmpireId)__builtin_ctzll(left);
        if (empire_of(sim, observer)->is_stationary)
            continue; /* it would do nothing about what it saw */
        if (sweep->with_fleets & ~empire_bit(observer))
            keep_watch(&(Watch){sweep, sim, observer, .eyes = eyes});
        see_colonies(sweep, index, observer);
    }
    for (EmpireSet gone = index->watching & ~sweep->present; gone; gone &= gone - 1) {
        SightingSearch search = sightings_by(system, (EmpireId)__builtin_ctzll(gone));
        for (Sighting *each; (each = sightings_next(&search));)
            if (each->contact.in_sight)
                lose_sight(sweep, &each->contact);
    }
    index->watching &= sweep->present;
    index->sees_all_colonies &= sweep->present;
}

static double reach_against(const Blip *blip, const Blip *target)
{
    return blip->fleet && !target->is.is_armed && gunnery_spares(blip->fleet, target->seen.place)
               ? 0
               : blip->is.reach_au;
}

/* Of two enemies. Gives whether that brought them into battle. */
static bool engage(Sweep *sweep, Blip *a, Blip *b)
{
    double reach_au = greater(reach_against(a, b), reach_against(b, a));
    if (reach_au == 0 || (!a->fleet && !b->fleet))
        return false;
    bool together = a->is.rests_until == b->is.rests_until && !a->in_battle && !b->in_battle;
    OrrTime change = together ? a->is.rests_until : sweep->date;
    if (change <= sweep->date && blips_stay_apart(sweep, a, b, reach_au))
        return false;
    if (change > sweep->date || !blips_within(sweep, a, b, reach_au, &change)) {
        sweep->next = smaller(sweep->next, change);
        return false;
    }
    if (!combat_engage(sweep->system, a->entity, b->entity))
        return false;
    a->in_battle = b->in_battle = true;
    return true;
}

/* Fills in each empire's enemies among those present, and gives whether there are any. */
static bool find_enemies(const Sweep *sweep, EmpireSet *enemies)
{
    const Sim *sim = sim_of(sweep->system);
    EmpireSet any = 0;
    for (EmpireSet left = sweep->present; left; left &= left - 1) {
        EmpireId empire = (EmpireId)__builtin_ctzll(left);
        enemies[empire] = 0;
        for (EmpireSet others = sweep->present & ~empire_bit(empire); others; others &= others - 1)
            if (at_war(sim, empire, (EmpireId)__builtin_ctzll(others)))
                enemies[empire] |= others & -others;
        any |= enemies[empire];
    }
    return any != 0;
}

/* Whether a fleet holds its fire for all the unarmed but one, and so tells twins apart. */
static bool is_any_choosy(const Sweep *sweep)
{
    for (const Blip *blip = sweep->blips; blip < sweep->blips + sweep->count && blip->fleet; blip++)
        if (blip->is.spares_unarmed && blip->fleet->order_count > 0 &&
            blip->fleet->orders[0].place.kind == PLACE_FLEET)
            return true;
    return false;
}

static bool follows_its_twin(const Blip *blip)
{
    return blip->twin && blip->twin->in_battle == blip->in_battle;
}

/* Gives whether anything joined a battle. Until something has, a twin would only do as the first
 * of its kind has done. */
static bool find_engagements(Sweep *sweep, const EmpireSet *enemies)
{
    bool joined = false, skips_twins = !is_any_choosy(sweep);
    EmpireSet met = 0, met_outside_battle = 0;
    for (Blip *a = sweep->blips; a < sweep->blips + sweep->count; a++) {
        if (!a->can_be_shot || (skips_twins && follows_its_twin(a)))
            continue;
        EmpireSet foes = enemies[a->is.owner] & (a->in_battle ? met_outside_battle : met);
        for (Blip *b = sweep->blips; foes && b < a; b++) {
            if (!(foes & empire_bit(b->is.owner)) || !b->can_be_shot ||
                (a->in_battle && b->in_battle) || (skips_twins && follows_its_twin(b)) ||
                !engage(sweep, a, b))
                continue;
            joined = true;
            skips_twins = false;
        }
        met |= empire_bit(a->is.owner);
        met_outside_battle |= a->in_battle ? 0 : empire_bit(a->is.owner);
    }
    return joined;
}

static void sweep_system(OrrSystem *system, OrrEntity entity)
{
    (void)entity;
    Blip few[FEW_BLIPS];
    const Blip *few_eyes[FEW_BLIPS];
    uint32_t most = orr_system_components(system, HAS_FLEET).count +
                    orr_system_components(system, HAS_COLONY).count;
    Sweep sweep = {system, orr_system_date(system), ORR_NEVER,
                   .blips = most <= FEW_BLIPS ? few : orr_alloc(most, sizeof *few)};
    const Blip **eyes = most <= FEW_BLIPS ? few_eyes : orr_alloc(most, sizeof(const Blip *));
    blips_gather(&sweep);
    update_contacts(&sweep, eyes);
    uint32_t sides = combat_side_count(system);
    EmpireSet enemies[EMPIRE_LIMIT];
    if (find_enemies(&sweep, enemies))
        while (find_engagements(&sweep, enemies)) /* whoever rested with them no longer does */
            continue;
    combat_announce(system, sides);
    if (most > FEW_BLIPS) {
        free(sweep.blips);
        free(eyes);
    }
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
