/* Sightings, battles and wrecks: their tables, their checks, and what an empire sees of them. */
#include "game/sim/core/check.h"
#include "game/sim/core/restore.h"
#include "game/sim/economy/colonies.h"
#include "game/sim/empires/empires.h"
#include "game/sim/war/combat.h"
#include "game/sim/war/intelligence.h"
#include "game/sim/war/sensors.h"

#include <stdlib.h>

static const char *const shot_kind_names[] = {"beam", "missile_hit", "kill", "gun", NULL};

/* clang-format off */
static ORR_FIELDS(contact_fields, Contact,
    {ORR_FIELD(Contact, place), .table = &place_fields},
    {ORR_FIELD(Contact, owner)},
    {ORR_FIELD(Contact, in_sight)},
    {ORR_FIELD(Contact, seen), A_DATE},
    {ORR_FIELD(Contact, trajectory), .table = &trajectory_fields},
    {ORR_FIELD(Contact, ships), NOT_NEGATIVE},
    {ORR_FIELD(Contact, strength), NOT_NEGATIVE},
    {ORR_FIELD(Contact, population), NOT_NEGATIVE},
    {ORR_FIELD(Contact, speed_km_s), NOT_NEGATIVE},
    {ORR_FIELD(Contact, is_capital)},
    {ORR_FIELD(Contact, troops), NOT_NEGATIVE},
    {ORR_FIELD(Contact, worth), EITHER_SIGN},
    {ORR_FIELD(Contact, is_blockaded)});

static ORR_FIELDS(sighting_fields, Sighting,
    {ORR_FIELD(Sighting, observer)},
    {ORR_FIELD(Sighting, contact), .table = &contact_fields});

static ORR_FIELDS(salvo_fields, Salvo,
    {ORR_FIELD(Salvo, owner)},
    {ORR_FIELD(Salvo, target), .table = &place_fields},
    {ORR_FIELD(Salvo, from), .table = &position_fields},
    {ORR_FIELD(Salvo, to), .table = &position_fields},
    {ORR_FIELD(Salvo, launched), A_DATE},
    {ORR_FIELD(Salvo, arrives), A_DATE},
    {ORR_FIELD(Salvo, missiles), NOT_NEGATIVE},
    {ORR_FIELD(Salvo, damage), NOT_NEGATIVE});

static ORR_FIELDS(shot_fields, Shot,
    {ORR_FIELD(Shot, kind), .names = shot_kind_names},
    {ORR_FIELD(Shot, owner)},
    {ORR_FIELD(Shot, from), .table = &position_fields},
    {ORR_FIELD(Shot, to), .table = &position_fields});

static ORR_FIELDS(side_fields, Side,
    {ORR_FIELD(Side, empire)},
    {ORR_FIELD(Side, ships), NOT_NEGATIVE},
    {ORR_FIELD(Side, ships_lost), NOT_NEGATIVE},
    {ORR_FIELD(Side, strength), NOT_NEGATIVE},
    {ORR_FIELD(Side, strength_lost), NOT_NEGATIVE},
    {ORR_FIELD(Side, beam_damage), NOT_NEGATIVE},
    {ORR_FIELD(Side, missile_damage), NOT_NEGATIVE},
    {ORR_FIELD(Side, missiles_fired), NOT_NEGATIVE},
    {ORR_FIELD(Side, missiles_intercepted), NOT_NEGATIVE},
    {ORR_FIELD(Side, shield_damage), NOT_NEGATIVE},
    {ORR_FIELD(Side, armour_damage), NOT_NEGATIVE},
    {ORR_FIELD(Side, hull_damage), NOT_NEGATIVE},
    {ORR_FIELD(Side, rounds_outranged), NOT_NEGATIVE},
    {ORR_FIELD(Side, retreated)},
    {ORR_FIELD(Side, gun_damage), NOT_NEGATIVE},
    {ORR_FIELD(Side, damage_evaded), NOT_NEGATIVE},
    {ORR_FIELD(Side, out_of_missiles)},
    {ORR_FIELD(Side, is_routine)},
    {ORR_FIELD(Side, luck), .min = -1, .max = 1});

static ORR_FIELDS(muster_fields, Muster,
    {ORR_FIELD(Muster, side)},
    {ORR_FIELD(Muster, design)},
    {ORR_FIELD(Muster, ships), SMALL_COUNT},
    {ORR_FIELD(Muster, lost), SMALL_COUNT});

static const char *const mention_names[] = {"commander", "veteran", "lost", NULL};

static ORR_FIELDS(mention_fields, Mention,
    {ORR_FIELD(Mention, kind), .names = mention_names},
    {ORR_FIELD(Mention, side)},
    {ORR_FIELD(Mention, name), .table = &name_fields},
    {ORR_FIELD(Mention, record), .table = &ship_record_fields},
    {ORR_FIELD(Mention, weight), NOT_NEGATIVE});

static ORR_FIELDS(report_fields, Report,
    {ORR_FIELD(Report, system)},
    {ORR_FIELD(Report, position), .table = &position_fields},
    {ORR_FIELD(Report, began), A_DATE},
    {ORR_FIELD(Report, ended), A_DATE},
    {ORR_FIELD_LIST(Report, sides, side_count), .table = &side_fields},
    {ORR_FIELD(Report, winner)},
    {ORR_FIELD(Report, verdict), .names = verdict_names},
    {ORR_FIELD_LIST(Report, musters, muster_count), .table = &muster_fields},
    {ORR_FIELD_LIST(Report, mentions, mention_count), .table = &mention_fields});

static ORR_FIELDS(battle_fields, Battle,
    {ORR_FIELD(Battle, report), .table = &report_fields},
    {ORR_FIELD_LIST(Battle, salvos, salvo_count), .table = &salvo_fields},
    {ORR_FIELD_LIST(Battle, shots, shot_count), .table = &shot_fields});

static ORR_FIELDS(fight_fields, Fight,
    {ORR_FIELD(Fight, battle), .table = &battle_fields},
    {ORR_FIELD(Fight, rounds), NOT_NEGATIVE},
    {ORR_FIELD(Fight, quiet_rounds), NOT_NEGATIVE});

static ORR_FIELDS(wreck_fields, Wreck,
    {ORR_FIELD(Wreck, system)},
    {ORR_FIELD(Wreck, owner)},
    {ORR_FIELD(Wreck, position), .table = &position_fields},
    {ORR_FIELD(Wreck, date), A_DATE},
    {ORR_FIELD(Wreck, witnesses)});
/* clang-format on */

static const char *check_sighting(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    const Sighting *sighting = orr_entity_get(system, entity, HAS_SIGHTING);
    const Contact *contact = &sighting->contact;
    bool exists = is_empire(sim, sighting->observer) && is_empire(sim, contact->owner) &&
                  is_here(system, contact->place) && is_course(system, &contact->trajectory) &&
                  (contact->place.kind == PLACE_FLEET ||
                   find_colony(system, contact->place, NO_EMPIRE).colony);
    if (exists)
        sightings_list(system, sighting);
    return exists ? NULL : "it is of something that cannot exist";
}

static const char *report_fault(const OrrSystem *system, const Report *report)
{
    const Sim *sim = sim_of(system);
    bool fits = report->system == orr_system_index(system) && report->side_count > 0 &&
                is_empire_or_none(sim, report->winner);
    for (uint32_t i = 0; i < report->side_count; i++)
        fits = fits && is_empire(sim, report->sides[i].empire);
    for (const Muster *muster = report->musters; muster < report->musters + report->muster_count;
         muster++)
        fits = fits && muster->side < report->side_count &&
               (muster->design >= MUSTER_OTHERS ||
                muster->design < designs_of(sim, report->sides[muster->side].empire)->count);
    for (uint32_t i = 0; i < report->mention_count; i++)
        fits = fits && report->mentions[i].side < report->side_count;
    return fits ? NULL : "its place, a side or the winner does not exist";
}

static const char *check_report(OrrSystem *system, OrrEntity entity)
{
    return report_fault(system, orr_entity_get(system, entity, HAS_REPORT));
}

static const char *check_fight(OrrSystem *system, OrrEntity entity)
{
    const Battle *battle = &((const Fight *)orr_entity_get(system, entity, HAS_FIGHT))->battle;
    for (uint32_t i = 0; i < battle->salvo_count; i++)
        if (!combat_has_side(system, battle->salvos[i].owner) ||
            !is_here(system, battle->salvos[i].target))
            return "a salvo has no side or no target";
    for (uint32_t i = 0; i < battle->shot_count; i++)
        if (!combat_has_side(system, battle->shots[i].owner))
            return "a shot has no side";
    return report_fault(system, &battle->report);
}

static const char *check_wreck(OrrSystem *system, OrrEntity entity)
{
    const Wreck *wreck = orr_entity_get(system, entity, HAS_WRECK);
    return wreck->system == orr_system_index(system) && is_empire(sim_of(system), wreck->owner)
               ? NULL
               : "its place or its owner does not exist";
}

static Contact see_contact(const Observer *observer, uint32_t at, Contact contact)
{
    OrrTime date = observer->views[at].date;
    const Trajectory *leg = &contact.trajectory;
    /* When it was last swept would tell of fleets that are not seen. */
    if (contact.in_sight) {
        contact.seen = date;
        contact.trajectory = leg->anchor != NO_BODY && date >= leg->arrive && observer->is_for_ai
                                 ? trajectory_parked((OrrVec3){0, 0, 0}, leg->anchor, date)
                                 : trajectory_from(leg, bodies_of(observer->systems[at]), date);
    }
    return contact;
}

static void see_contacts(Observer *observer)
{
    Snapshot *snapshot = observer->snapshot;
    const uint32_t *first = observer->first_sighting;
    Contact *contacts = orr_arena_alloc(observer->arena, first[observer->count], sizeof *contacts);
    snapshot->contacts = contacts;
    for (uint32_t at = 0; at < observer->count; at++) {
        SystemView *view = &observer->views[at];
        view->contacts = contacts + snapshot->contact_count;
        for (uint32_t i = first[at]; i < first[at + 1]; i++) {
            const Contact *contact = observer->sightings[i];
            if (contact->in_sight || contact->place.kind == PLACE_BODY ||
                !intelligence_has_moved_on(observer, contact->place)) {
                contacts[snapshot->contact_count++] =
                    see_contact(observer, at, sensors_known(observer->systems[at], contact));
                view->contact_count++;
            }
        }
        view->owner = borders_owner_seen(view);
    }
}

static void see_battles(Observer *observer)
{
    for (uint32_t at = 0; at < observer->count; at++) {
        if (combat_has_side(observer->systems[at], observer->viewer)) {
            const Fight *fight = orr_system_components(observer->systems[at], HAS_FIGHT).items;
            observer->views[at].battle = observer_copy(observer, &fight->battle, 1, sizeof(Battle));
        }
    }
}

static void see_wrecks(Observer *observer)
{
    Wreck *wrecks =
        orr_arena_alloc(observer->arena, observer_count(observer, HAS_WRECK), sizeof *wrecks);
    for (uint32_t at = 0; at < observer->count; at++) {
        SystemView *view = &observer->views[at];
        OrrComponents all = orr_system_components(observer->systems[at], HAS_WRECK);
        for (uint32_t i = 0; i < all.count; i++)
            if (((const Wreck *)all.items)[i].witnesses & empire_bit(observer->viewer))
                wrecks[view->wreck_count++] = ((const Wreck *)all.items)[i];
        view->wrecks = wrecks;
        wrecks += view->wreck_count;
    }
}

static int64_t strength_held_off(const Observer *observer, const OrrSystem *system)
{
    OrrComponents reports = orr_system_components(system, HAS_REPORT);
    if (reports.count == 0)
        return 0;
    Report *last = (Report *)reports.items + reports.count - 1;
    const Side *ours = report_side(last, observer->viewer);
    if (!ours || last->winner != NO_EMPIRE ||
        orr_system_date(system) - last->ended > campaign_of(system)->sensors.memory_days * ORR_DAY)
        return 0;
    for (uint32_t i = 0; i < last->side_count; i++)
        if (last->sides[i].ships_lost > 0)
            return 0;
    return ours->strength;
}

static int compare_reports(const void *one, const void *other)
{
    const Report *a = one, *b = other;
    return a->ended != b->ended ? (a->ended > b->ended) - (a->ended < b->ended)
                                : (a->system > b->system) - (a->system < b->system);
}

static void see_reports(Observer *observer)
{
    for (uint32_t at = 0; at < observer->count; at++)
        observer->views[at].strength_held_off = strength_held_off(observer, observer->systems[at]);
    if (!observer->for_screens)
        return;
    Snapshot *snapshot = observer->snapshot;
    Report *reports =
        orr_arena_alloc(observer->arena, observer_count(observer, HAS_REPORT), sizeof *reports);
    for (uint32_t at = 0; at < observer->count; at++) {
        OrrComponents all = orr_system_components(observer->systems[at], HAS_REPORT);
        for (Report *report = all.items; report < (Report *)all.items + all.count; report++)
            if (report_side(report, observer->viewer))
                reports[snapshot->report_count++] = *report;
    }
    qsort(reports, snapshot->report_count, sizeof *reports, compare_reports);
    snapshot->reports = reports;
}

/* It has no buildings, and is there so that its body is taken and its owner can keep its deals. */
static void restore_foreign_colony(OrrSystem *system, const Contact *contact)
{
    Colony *colony = colony_found(system, contact->place.index, contact->owner, NULL, 0).colony;
    colony->is_capital = contact->is_capital;
    colony->stock[GOOD_PEOPLE] = contact->population;
    FOR_EACH_MINERAL(mineral, sim_of(system)->rules)
        colony->stock[mineral] = contact->is_capital ? MOST_RATE : 0;
}

/* Nothing stays in sight. A fleet is only a memory, which fades as any does. */
static void restore_contacts(Restorer *restorer)
{
    for (uint32_t i = 0; i < restorer->snapshot->contact_count; i++) {
        Contact contact = restorer->snapshot->contacts[i];
        OrrSystem *system = restorer_system(restorer, contact.place.system);
        if (contact.in_sight && contact.place.kind == PLACE_FLEET)
            contact.trajectory = trajectory_parked(contact.trajectory.from, NO_BODY, contact.seen);
        contact.in_sight = false;
        sensors_remember(system, restorer->viewer, &contact);
        if (contact.place.kind == PLACE_BODY &&
            !find_colony(system, contact.place, NO_EMPIRE).colony)
            restore_foreign_colony(system, &contact);
    }
}

COMPONENT(HAS_SIGHTING, &sighting_fields, .check = check_sighting, .observe = see_contacts,
          .restore = restore_contacts);
COMPONENT(HAS_FIGHT, &fight_fields, .check = check_fight,
          .bookings = (const Booking[]){{"base:combat", true, NULL}, {0}}, .observe = see_battles);
COMPONENT(HAS_REPORT, &report_fields, .check = check_report, .observe = see_reports);
COMPONENT(HAS_WRECK, &wreck_fields, .check = check_wreck, .observe = see_wrecks);
