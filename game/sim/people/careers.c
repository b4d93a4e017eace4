/* How people join, learn and leave. */
#include "game/content/traits.h"
#include "game/sim/people/people.h"
#include "game/sim/war/warnings.h"

#include <orrery/text.h>

#include <string.h>

/* Each has the person's name, and the post as its place. The item of the second is the trait. */
EVENT(EVENT_PERSON_JOINED, "person_joined", TOPIC_PEOPLE, .icon = ICON_PEOPLE,
      .urgency = URGENCY_NOTIFY, .screen = "people");
EVENT(EVENT_PERSON_CHANGED, "person_changed", TOPIC_PEOPLE, .icon = ICON_MEDAL,
      .urgency = URGENCY_NOTIFY, .screen = "people", .item = "traits");
EVENT(EVENT_PERSON_RETIRED, "person_retired", TOPIC_PEOPLE, .icon = ICON_PEOPLE,
      .urgency = URGENCY_NOTIFY, .screen = "people", .amount = SHOWS_COUNT);
EVENT(EVENT_PERSON_DIED, "person_died", TOPIC_PEOPLE, .icon = ICON_WREATH, .tone = TONE_WORRYING,
      .urgency = URGENCY_STOP, .alert = ALERT_WARNING, .screen = "people", .amount = SHOWS_COUNT);

enum { NAME_TRIES = 16 };
#define COMPLEXION_SPREAD 0.12

OrrRandom people_random(const OrrSystem *shared, EmpireId empire, uint64_t salt)
{
    uint64_t seed = orr_hash_u64(sim_of(shared)->galaxy.seed, (uint64_t)orr_system_date(shared));
    return orr_random_stream(orr_hash_u64(orr_hash_u64(seed, empire), salt), STREAM_PEOPLE);
}

static OrrRandom luck_of(PersonRef ref, uint64_t salt)
{
    return people_random(ref.shared, ref.empire, orr_hash_u64(ref.person->id, salt));
}

/* Those who serve together are easier to tell apart if their names are from different lists. */
static bool is_name_taken(const Roster *roster, const Person *person, bool is_choosy)
{
    size_t list = strcspn(person->name.record, "/") + 1;
    for (const Person *other = roster->people; other < person; other++)
        if (name_equal(&other->name, &person->name) ||
            (is_choosy && other->fate == FATE_SERVING &&
             strncmp(other->name.record, person->name.record, list) == 0))
            return true;
    return false;
}

/* Where the mods have no names at all, a number has to do. */
static void christen(PersonRef ref, const Roster *roster, OrrRandom *random)
{
    const Sim *sim = sim_of(ref.shared);
    Person *person = ref.person;
    for (int i = 0; i == 0 || (i < NAME_TRIES && is_name_taken(roster, person, i < NAME_TRIES / 2));
         i++) {
        const NameListDef *list =
            names_for_people(sim->rules, &empire_of(sim, ref.empire)->name, random);
        if (!list) {
            orr_text_format(person->name.text, sizeof person->name.text, "#%u", person->id);
            return;
        }
        uint32_t given = orr_random_below(random, list->given_count);
        person->name = name_of_person(
            list, given, orr_random_below(random, (uint32_t)larger(1, list->family_count)));
        double shade = orr_random_between(random, -COMPLEXION_SPREAD, COMPLEXION_SPREAD);
        person->complexion = fmin(1, fmax(0, list->complexion + shade));
    }
}

void person_set_age(PersonRef ref, int32_t years)
{
    enum { LEAST_SERVICE_YEARS = 5 };
    const PeopleRules *numbers = &campaign_of(ref.shared)->people;
    OrrRandom random = luck_of(ref, OCCASION_OLD_AGE);
    Person *person = ref.person;
    person->born = person->joined - years * ORR_YEAR - orr_random_below(&random, 365) * ORR_DAY;
    OrrTime age = (numbers->retiring_age +
                   (OrrTime)orr_random_below(&random, (uint32_t)numbers->retiring_spread + 1)) *
                  ORR_YEAR;
    person->leaves = larger(person->born + age, person->joined + LEAST_SERVICE_YEARS * ORR_YEAR);
}

PersonRef person_add(OrrSystem *shared, EmpireId empire, Calling calling)
{
    const PeopleRules *numbers = &campaign_of(shared)->people;
    OrrEntity entity = orr_system_components(shared, HAS_EMPIRE).entities[empire];
    Roster *roster = orr_entity_get(shared, entity, HAS_ROSTER);
    if (!roster)
        roster = orr_entity_add(shared, entity, HAS_ROSTER);
    PersonRef ref = {shared, empire, VECTOR_PUSH(roster->people, roster->count)};
    *ref.person = (Person){roster->count, calling, .joined = orr_system_date(shared),
                           .life = VECTOR(Episode, 0)};
    OrrRandom random = luck_of(ref, OCCASION_COUNT);
    ref.person->looks = (uint32_t)orr_random_next(&random);
    christen(ref, roster, &random);
    uint32_t ages = (uint32_t)larger(1, numbers->oldest - numbers->youngest + 1);
    person_set_age(ref, numbers->youngest + (int32_t)orr_random_below(&random, ages));
    return ref;
}

void person_tell(PersonRef ref, Event event)
{
    const Person *person = ref.person;
    const Fleet *fleet = person_fleet(sim_of(ref.shared), ref.empire, person).fleet;
    event.person = person->id;
    event.name = person->name;
    if (event.place.kind == PLACE_NONE && person->calling != CALLING_SCIENTIST)
        event.place = person->post;
    if (fleet) {
        event.fleet = fleet->id;
        event.fleet_name = fleet->name;
        event.place = place_at(PLACE_FLEET, fleet->system, fleet->id);
    }
    tell_if(!event_def(event.kind)->is_unlogged, ref.shared, ref.empire, event);
}

static Event event_by_calling(EventKind kind, const Person *person)
{
    Event event = {.kind = kind};
    orr_text_format(event.key, sizeof event.key, "event.%s.%s", event_kinds.names[kind],
                    calling_names[person->calling]);
    return event;
}

void person_announce(PersonRef ref)
{
    person_tell(ref, event_by_calling(EVENT_PERSON_JOINED, ref.person));
}

/* A full life forgets the oldest thing that taught nothing, or failing that the oldest. */
static void make_room_for_an_episode(Person *person)
{
    uint32_t at = 0;
    while (at < person->episode_count && person->life[at].gained.record[0])
        at++;
    person->episode_count--;
    for (at = at > person->episode_count ? 0 : at; at < person->episode_count; at++)
        person->life[at] = person->life[at + 1];
}

void person_record(PersonRef ref, Occasion occasion, Place place, int32_t trait)
{
    Person *person = ref.person;
    Episode episode = {orr_system_date(ref.shared), occasion, .place = place};
    if (trait != NO_RECORD)
        episode.gained = name_after("traits", sim_of(ref.shared)->rules->traits[trait].id);
    if (person->episode_count == EPISODE_LIMIT)
        make_room_for_an_episode(person);
    *VECTOR_PUSH(person->life, person->episode_count) = episode;
}

/* Nobody learns again what has since been replaced by something else. */
static bool has_outgrown(const Rules *rules, const Person *person, int32_t trait)
{
    for (const LessonDef *other = rules->lessons; other < rules->lessons + rules->lesson_count;
         other++)
        if (other->replaces == trait && traits_find(&person->traits, other->trait))
            return true;
    return false;
}

static bool works_against(const Rules *rules, const Person *person, int32_t trait)
{
    for (uint32_t i = 0; i < person->traits.count; i++) {
        const int32_t *held = rules->traits[person->traits.items[i].trait].bonus;
        for (uint32_t kind = 0; kind < rules->modifier_count; kind++)
            if (held[kind] * rules->traits[trait].bonus[kind] < 0)
                return true;
    }
    return false;
}

static double chance_of(const Rules *rules, const Person *person, Occasion occasion,
                        const LessonDef *lesson)
{
    if (lesson->on != occasion || lesson->calling != person->calling || lesson->trait == NO_RECORD)
        return 0;
    if (occasion == OCCASION_FLAW && works_against(rules, person, lesson->trait))
        return 0; /* it would only cancel the talent */
    bool has_room = lesson->replaces != NO_RECORD
                        ? traits_find(&person->traits, lesson->replaces) != NULL
                        : (int32_t)person->traits.count < rules->campaign.people.most_traits;
    return has_room && !traits_find(&person->traits, lesson->trait) &&
                   !has_outgrown(rules, person, lesson->trait)
               ? lesson->chance
               : 0;
}

static const LessonDef *draw_lesson(PersonRef ref, Occasion occasion)
{
    const Rules *rules = sim_of(ref.shared)->rules;
    OrrRandom random = luck_of(ref, orr_hash_u64(occasion, ref.person->episode_count));
    double total = 0;
    for (uint32_t i = 0; i < rules->lesson_count; i++)
        total += chance_of(rules, ref.person, occasion, &rules->lessons[i]);
    double spot = orr_random_between(&random, 0, fmax(1, total));
    for (uint32_t i = 0; i < rules->lesson_count; i++)
        if ((spot -= chance_of(rules, ref.person, occasion, &rules->lessons[i])) < 0)
            return &rules->lessons[i];
    return NULL;
}

bool person_undergo(PersonRef ref, Occasion occasion, Place place)
{
    const LessonDef *lesson = sim_of(ref.shared)->is_forecast ? NULL : draw_lesson(ref, occasion);
    if (!lesson)
        return false;
    Person *person = ref.person;
    if (lesson->replaces != NO_RECORD)
        traits_remove(&person->traits, lesson->replaces);
    traits_add(&person->traits, lesson->trait, ORR_NEVER);
    if (occasion == OCCASION_TALENT || occasion == OCCASION_FLAW)
        return true;
    person->renown += person->renown < MOST_COUNT;
    person_record(ref, occasion, place, lesson->trait);
    person_lend(ref);
    Event event = {.kind = EVENT_PERSON_CHANGED, .item = lesson->trait, .place = place};
    orr_text_format(event.key, sizeof event.key, "event.person_changed.%s",
                    occasion_names[occasion]);
    person_tell(ref, event);
    return true;
}

void person_leave(PersonRef ref, Fate fate)
{
    Person *person = ref.person;
    if (person->fate != FATE_SERVING)
        return;
    Place post = person->post;
    Event event =
        event_by_calling(fate == FATE_RETIRED ? EVENT_PERSON_RETIRED : EVENT_PERSON_DIED, person);
    if (fate == FATE_KILLED)
        orr_text_copy(event.key, sizeof event.key, "event.person_died.killed");
    event.amount = person_age(person, orr_system_date(ref.shared));
    event.routine = (person->renown < campaign_of(ref.shared)->people.notable_renown &&
                     !(person->is_pinned && post.kind != PLACE_NONE)) ||
                    (fate == FATE_KILLED && warnings_would_nag(ref.shared, ref.empire, NEWS_MINOR));
    person_move(ref, (Place){0});
    person->post = post;
    person->fate = fate;
    person->leaves = orr_system_date(ref.shared);
    if (!empire_of(sim_of(ref.shared), ref.empire)->defeated)
        person_tell(ref, event);
}
