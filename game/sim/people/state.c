/* People: their tables, their checks, and what an empire sees of them. */
#include "game/sim/core/check.h"
#include "game/sim/core/restore.h"
#include "game/sim/people/people.h"

static const char *const dispatch_names[] = {"won", "lost", "destroyed", "merged", NULL};

/* clang-format off */
static ORR_FIELDS(episode_fields, Episode,
    {ORR_FIELD(Episode, date), A_DATE},
    {ORR_FIELD(Episode, occasion), .names = occasion_names},
    {ORR_FIELD(Episode, place), .table = &place_fields},
    {ORR_FIELD(Episode, gained), .table = &name_fields});

static ORR_FIELDS(person_fields, Person,
    {ORR_FIELD(Person, id)},
    {ORR_FIELD(Person, calling), .names = calling_names},
    {ORR_FIELD(Person, name), .table = &name_fields},
    {ORR_FIELD(Person, looks)},
    {ORR_FIELD(Person, complexion), A_SHARE},
    {ORR_FIELD(Person, born), A_DATE},
    {ORR_FIELD(Person, joined), A_DATE},
    {ORR_FIELD(Person, leaves), A_DATE},
    {ORR_FIELD(Person, fate), .names = fate_names},
    {ORR_FIELD(Person, traits), .table = &traits_fields},
    {ORR_FIELD(Person, post), .table = &place_fields},
    {ORR_FIELD(Person, arrives), A_DATE},
    {ORR_FIELD(Person, has_arrived)},
    {ORR_FIELD(Person, is_pinned)},
    {ORR_FIELD(Person, renown), SMALL_COUNT},
    {ORR_FIELD(Person, victories), SMALL_COUNT},
    {ORR_FIELD(Person, defeats), SMALL_COUNT},
    {ORR_FIELD_ARRAY(Person, seen)},
    {ORR_FIELD_VECTOR(Person, life, episode_count, EPISODE_LIMIT), .table = &episode_fields});

static ORR_FIELDS(roster_fields, Roster,
    {ORR_FIELD_VECTOR(Roster, people, count, PEOPLE_LIMIT), .table = &person_fields});

ORR_FIELDS(dispatch_fields, Dispatch,
    {ORR_FIELD(Dispatch, kind), .names = dispatch_names},
    {ORR_FIELD(Dispatch, fleet)},
    {ORR_FIELD(Dispatch, into)},
    {ORR_FIELD(Dispatch, enemy)},
    {ORR_FIELD(Dispatch, share_lost), A_SHARE});
/* clang-format on */

Roster roster_of(const Sim *sim, EmpireId empire)
{
    const OrrSystem *shared = orr_pulse_system(sim->pulse, ORR_SHARED);
    const Roster *roster = orr_entity_get(
        shared, orr_system_components(shared, HAS_EMPIRE).entities[empire], HAS_ROSTER);
    return roster ? *roster : (Roster){0};
}

static const char *person_fault(const Sim *sim, const Person *person)
{
    static const PlaceKind posts[CALLING_COUNT] = {PLACE_BODY, PLACE_FLEET, PLACE_SYSTEM};
    if (!is_place(sim, person->post) ||
        (person->post.kind != PLACE_NONE && person->post.kind != posts[person->calling]))
        return "a person has a post that cannot exist";
    for (uint32_t i = 0; i < person->episode_count; i++)
        if (!is_place(sim, person->life[i].place))
            return "a person has been where there is nothing";
    return traits_fault(sim->rules, &person->traits);
}

static const char *check_roster(OrrSystem *system, OrrEntity entity)
{
    const Roster *roster = orr_entity_get(system, entity, HAS_ROSTER);
    for (uint32_t i = 0; i < roster->count; i++) {
        const Person *person = &roster->people[i];
        const char *fault =
            person->id == i + 1 ? person_fault(sim_of(system), person) : "a person is out of place";
        if (fault)
            return fault;
    }
    return NULL;
}

static void see_people(Observer *observer)
{
    const Sim *sim = observer->sim;
    Roster roster = roster_of(sim, observer->viewer);
    if (roster.count > 0)
        observer_keep(observer, &roster_fields, &roster);
    for (uint32_t i = 0; i < roster.count; i++)
        observer_word(observer, &roster.people[i].name);
    observer->snapshot->people = roster.people;
    observer->snapshot->person_count = roster.count;
    observer->snapshot->ship_names =
        books_of(sim, observer->viewer)->warships_named > 0
            ? names_for_ships(sim->rules, &empire_of(sim, observer->viewer)->name)
            : NULL;
}

static void restore_people(Restorer *restorer)
{
    const Snapshot *snapshot = restorer->snapshot;
    OrrEntity empire =
        orr_system_components(restorer->shared, HAS_EMPIRE).entities[restorer->viewer];
    if (snapshot->person_count > 0)
        restore_copy(&roster_fields, orr_entity_add(restorer->shared, empire, HAS_ROSTER),
                     &(Roster){(Person *)snapshot->people, snapshot->person_count});
}

COMPONENT(HAS_ROSTER, &roster_fields, IN_SHARED_SYSTEM,
          .needs = BIT(EMPIRE) | BIT(BOOKS) | BIT(DESIGNS), .check = check_roster,
          .observe = see_people, .restore = restore_people);
