/* Whose a system is, and who trespasses there. Only what the owner sees counts. */
#include "game/sim/empires/empires.h"
#include "game/sim/war/sensors.h"

static const char *say_if_ours(const Event *event, const Snapshot *snapshot)
{
    (void)snapshot;
    return event->item ? ".ours" : "";
}

/* To both. The item is 1 for the one that trespasses. */
EVENT(EVENT_TRESPASS, "trespass", TOPIC_RIVALS, .icon = ICON_BORDER, .tone = TONE_WORRYING,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/trespass", .alert = ALERT_WARNING,
      .screen = "diplomacy", .has_other = true, .variant = say_if_ours);

/* OUTRAGE_DAYS is how long a whole fleet takes to do all the harm to an opinion that trespass can.
 */
enum { WATCH_DAYS = 5, OUTRAGE_DAYS = 60 };

typedef struct {
    int64_t people[EMPIRE_LIMIT];
    EmpireSet present;
} Census;

static void count_people(Census *census, EmpireId owner, int64_t people)
{
    if (!(census->present & empire_bit(owner)))
        census->people[owner] = 0;
    census->present |= empire_bit(owner);
    add_amount(&census->people[owner], people);
}

static EmpireId most_populous(const Census *census)
{
    EmpireId best = NO_EMPIRE;
    for (EmpireSet left = census->present; left; left &= left - 1) {
        EmpireId id = (EmpireId)__builtin_ctzll(left);
        if (best == NO_EMPIRE || census->people[id] > census->people[best])
            best = id;
    }
    return best;
}

EmpireId borders_owner(const OrrSystem *system)
{
    Census census;
    census.present = 0;
    OrrComponents all = orr_system_components(system, HAS_COLONY);
    for (const Colony *colony = all.items; colony < (const Colony *)all.items + all.count; colony++)
        count_people(&census, colony->owner, colony->stock[GOOD_PEOPLE]);
    return most_populous(&census);
}

EmpireId borders_owner_seen(const SystemView *view)
{
    Census census;
    census.present = 0;
    for (uint32_t i = 0; i < view->colony_count; i++)
        count_people(&census, view->colonies[i].owner, view->colonies[i].stock[GOOD_PEOPLE]);
    for (uint32_t i = 0; i < view->contact_count; i++)
        if (view->contacts[i].place.kind == PLACE_BODY)
            count_people(&census, view->contacts[i].owner, view->contacts[i].population);
    return most_populous(&census);
}

/* As borders_owner_seen gives it from a snapshot. */
static EmpireId owner_known_to(const OrrSystem *system, EmpireId observer)
{
    Census census;
    census.present = 0;
    OrrComponents all = orr_system_components(system, HAS_COLONY);
    for (uint32_t i = 0; i < all.count; i++) {
        const Colony *colony = (const Colony *)all.items + i;
        if (colony->owner == observer)
            count_people(&census, observer, colony->stock[GOOD_PEOPLE]);
    }
    SightingSearch search = sightings_by(system, observer);
    for (const Sighting *each; (each = sightings_next(&search));)
        if (each->contact.place.kind == PLACE_BODY)
            count_people(&census, each->contact.owner,
                         sensors_known(system, &each->contact).population);
    return most_populous(&census);
}

/* People are counted only where an observer knows of more than one empire. */
static void chart_holders(const Sim *sim, OrrSystem *system, WorkerScratch *worker)
{
    (void)worker;
    SystemId id = orr_system_index(system);
    EmpireSet known[EMPIRE_LIMIT] = {0}, observers = 0;
    OrrComponents all = orr_system_components(system, HAS_SIGHTING);
    for (uint32_t i = 0; i < all.count; i++) {
        const Sighting *each = (const Sighting *)all.items + i;
        if (each->contact.place.kind == PLACE_BODY) {
            known[each->observer] |= empire_bit(each->contact.owner);
            observers |= empire_bit(each->observer);
        }
    }
    all = orr_system_components(system, HAS_COLONY);
    for (uint32_t i = 0; observers && i < all.count; i++) {
        EmpireId owner = ((const Colony *)all.items)[i].owner;
        known[owner] |= empire_bit(owner);
    }
    for (EmpireSet left = observers | sim->marks->bordered[id]; left; left &= left - 1) {
        EmpireId observer = (EmpireId)__builtin_ctzll(left);
        EmpireSet holder = known[observer];
        if (holder & (holder - 1))
            holder = empire_bit(owner_known_to(system, observer));
        charts_of(sim, observer)[id].holder = holder & ~empire_bit(observer);
    }
    sim->marks->bordered[id] = observers;
}

void borders_chart(Sim *sim)
{
    visit_systems(sim, chart_holders);
}

/* Ships may lie at a colony of their own, and have time to go home after a war. */
static bool is_trespassing(OrrSystem *system, EmpireId owner, const Sighting *sighting)
{
    const Contact *contact = &sighting->contact;
    if (!contact->in_sight || contact->strength == 0 || contact->place.kind != PLACE_FLEET)
        return false;
    const Stand *stand = stand_of(sim_of(system), owner, contact->owner);
    OrrTime grace = stand->relation == RELATION_TRUCE
                        ? campaign_of(system)->diplomacy.withdrawal_days * ORR_DAY
                        : 0;
    return stand->relation != RELATION_UNMET && !stand_is_hostile(stand) &&
           !stand_gives_passage(stand) && orr_system_date(system) >= stand->since + grace &&
           !find_colony(system,
                        place_at(PLACE_BODY, contact->place.system, contact->trajectory.anchor),
                        contact->owner)
                .colony;
}

typedef void IntruderFn(void *context, EmpireId owner, const Contact *intruder);

static void find_intruders(const Sim *sim, IntruderFn *found, void *context)
{
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        if (!sim->marks->fleets_seen.empires[id])
            continue;
        OrrSystem *system = orr_pulse_system(sim->pulse, id);
        EmpireId owner = star_of(system)->in_sight ? borders_owner(system) : NO_EMPIRE;
        if (owner == NO_EMPIRE || empire_of(sim, owner)->is_faction)
            continue;
        SightingSearch search = sightings_by(system, owner);
        for (const Sighting *each; (each = sightings_next(&search));)
            if (is_trespassing(system, owner, each))
                found(context, owner, &each->contact);
    }
}

typedef struct {
    EmpireId owner, intruder;
    int64_t strength;
} Inquiry;

static void add_to_inquiry(void *context, EmpireId owner, const Contact *intruder)
{
    Inquiry *inquiry = context;
    if (owner == inquiry->owner && intruder->owner == inquiry->intruder)
        add_amount(&inquiry->strength, intruder->strength);
}

int64_t borders_trespassing(const Sim *sim, EmpireId owner, EmpireId intruder)
{
    Inquiry inquiry = {owner, intruder, 0};
    find_intruders(sim, add_to_inquiry, &inquiry);
    return inquiry.strength;
}

static void add_to_stand(void *context, EmpireId owner, const Contact *intruder)
{
    Trespass *trespass = &stand_of(context, owner, intruder->owner)->trespass;
    if (intruder->strength > trespass->strength)
        trespass->system = intruder->place.system;
    add_amount(&trespass->strength, intruder->strength);
}

/* A patrol that keeps coming and going is news only while the last offence is forgotten. */
static void protest(OrrSystem *shared, EmpireId owner, EmpireId intruder)
{
    const Sim *sim = sim_of(shared);
    Stand *stand = stand_of(sim, owner, intruder);
    Trespass *trespass = &stand->trespass;
    int64_t per_point = sim->rules->campaign.victory.strength_per_point;
    double weight = 4 * (double)trespass->strength /
                    ((double)(empire_of(sim, owner)->score.fleet + 10) * (double)per_point);
    if (trespass->days == 0 && (stand->opinion[FEELING_TRESPASS] == 0 || weight >= 1)) {
        Event event = {.kind = EVENT_TRESPASS,
                       .place = place_at(PLACE_SYSTEM, trespass->system, 0),
                       .empire = intruder};
        tell(shared, owner, event);
        event.empire = owner;
        event.item = 1;
        tell(shared, intruder, event);
    }
    trespass->days = (int32_t)smaller(MOST_COUNT, trespass->days + WATCH_DAYS);
    opinion_add(sim, owner, intruder, FEELING_TRESPASS,
                fmin(1, fmax(0.15, weight)) * WATCH_DAYS / OUTRAGE_DAYS);
}

static void watch_borders(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    Sim *sim = sim_of(shared);
    for (EmpireId owner = 0; owner < sim->empire_count; owner++)
        for (EmpireId other = 0; other < sim->empire_count; other++)
            stand_of(sim, owner, other)->trespass.strength = 0;
    find_intruders(sim, add_to_stand, sim);
    for (EmpireId owner = 0; owner < sim->empire_count; owner++) {
        for (EmpireId other = 0; other < sim->empire_count; other++) {
            Trespass *trespass = &stand_of(sim, owner, other)->trespass;
            if (trespass->strength > 0)
                protest(shared, owner, other);
            else
                *trespass = (Trespass){0};
        }
    }
}

EMPIRE_RULE(borders, WATCH_DAYS, .name = "base:borders", .run = watch_borders,
            AFTER("base:capitulation"), .reads = COLONIES | BIT(STAR) | BIT(SIGHTING),
            .writes = BIT(EMPIRE) | TELLS);
