/* Who has which post: lending it the person's traits, the review's appointments, and the player's.
 */
#include "game/rules/posts.h"
#include "game/sim/core/check.h"
#include "game/sim/core/commands.h"
#include "game/sim/empires/modifiers.h"
#include "game/sim/people/people.h"

#include <orrery/text.h>

#include <stdlib.h>

EVENT(EVENT_PERSON_APPOINTED, "person_appointed", TOPIC_PEOPLE, .icon = ICON_PEOPLE,
      .tone = TONE_MINOR, .screen = "people");

/* A move must gain this share of what it gives up, or people would never settle anywhere. */
#define LEAST_GAIN 0.3
/* A commander is not risked on a fleet that is less than this share of the largest. */
#define LEAST_COMMAND 0.25
/* So that of two posts that a person does nothing for, the larger is taken. */
#define WORTH_OF_SIZE 0.01

static FleetRef find_fleet_anywhere(const Sim *sim, EmpireId empire, Place place)
{
    for (uint32_t i = 0, count = sim->atlas->system_count; place.kind == PLACE_FLEET && i < count;
         i++) {
        FleetRef ref =
            find_fleet(orr_pulse_system(sim->pulse, (place.system + i) % count), place.index);
        if (ref.fleet)
            return ref.fleet->owner == empire ? ref : (FleetRef){0};
    }
    return (FleetRef){0};
}

FleetRef person_fleet(const Sim *sim, EmpireId empire, const Person *person)
{
    return find_fleet_anywhere(sim, empire, person->post);
}

ColonyRef person_colony(const Sim *sim, EmpireId empire, const Person *person)
{
    return person->post.kind == PLACE_BODY
               ? find_colony(orr_pulse_system(sim->pulse, person->post.system), person->post,
                             empire)
               : (ColonyRef){0};
}

static void lend_to_empire(const Rules *rules, Empire *empire, const Traits *lent)
{
    for (uint32_t i = empire->traits.count; i-- > 0;)
        if (empire->traits.items[i].is_lent)
            modifiers_remove_trait(rules, empire, empire->traits.items[i].trait);
    traits_lend(&empire->traits, lent);
    for (uint32_t i = 0; i < lent->count; i++)
        modifiers_count_trait(rules, empire, lent->items[i].trait);
}

/* A colony sees the change at the next midnight. */
static void lend(PersonRef ref, const Traits *lent)
{
    const Sim *sim = sim_of(ref.shared);
    Colony *colony = person_colony(sim, ref.empire, ref.person).colony;
    Fleet *fleet = person_fleet(sim, ref.empire, ref.person).fleet;
    if (colony || fleet)
        traits_lend(colony ? &colony->traits : &fleet->traits, lent);
    else if (ref.person->calling == CALLING_SCIENTIST)
        lend_to_empire(sim->rules, empire_of(sim, ref.empire), lent);
}

void person_lend(PersonRef ref)
{
    if (ref.person->has_arrived)
        lend(ref, &ref.person->traits);
}

void person_move(PersonRef ref, Place post)
{
    Person *person = ref.person;
    if (person->has_arrived)
        lend(ref, &(Traits){0});
    person->has_arrived = false;
    person->post = post;
    person->arrives = post_arrival(sim_of(ref.shared)->rules, orr_system_date(ref.shared));
}

Person *post_holder(const Sim *sim, EmpireId empire, Place post)
{
    Roster roster = roster_of(sim, empire);
    return (Person *)people_at(roster.people, roster.count, post);
}

static void appoint(PersonRef ref, Place post)
{
    Person *holder = post_holder(sim_of(ref.shared), ref.empire, post);
    if (holder == ref.person)
        return;
    if (holder) {
        holder->is_pinned = false;
        person_move((PersonRef){ref.shared, ref.empire, holder}, (Place){0});
    }
    person_move(ref, post);
    if (post.kind == PLACE_NONE)
        return;
    Event event = {.kind = EVENT_PERSON_APPOINTED, .routine = true};
    orr_text_format(event.key, sizeof event.key, "event.person_appointed.%s",
                    calling_names[ref.person->calling]);
    person_tell(ref, event);
}

/* ---- The review ---- */

typedef struct {
    Post *items;
    uint32_t count, capacity;
} Posts;

static void add_post(Posts *posts, Post post)
{
    posts->items = orr_grow(posts->items, &posts->capacity, posts->count + 1, sizeof post);
    posts->items[posts->count++] = post;
}

static Posts list_posts(const Sim *sim, EmpireId empire, Calling calling)
{
    Posts posts = {0};
    if (calling == CALLING_SCIENTIST)
        add_post(&posts, post_of_chief(sim->rules));
    FOR_EACH_SYSTEM_IN(id, &sim->marks->holdings.systems[empire]) {
        OrrComponents all = orr_system_components(
            orr_pulse_system(sim->pulse, id), calling == CALLING_GOVERNOR ? HAS_COLONY : HAS_FLEET);
        const Colony *colonies = all.items;
        const Fleet *fleets = all.items;
        for (uint32_t i = 0; i < all.count; i++)
            if (calling == CALLING_GOVERNOR && colonies[i].owner == empire)
                add_post(&posts, post_of_colony(sim->rules, &colonies[i]));
            else if (calling == CALLING_COMMANDER && fleets[i].owner == empire &&
                     fleets[i].stats.strength > 0)
                add_post(&posts, post_of_fleet(sim->rules, &fleets[i]));
    }
    posts_compare(sim->rules, posts.items, posts.count);
    return posts;
}

static double worth_at(const Rules *rules, const Post *post, const Talents *talents)
{
    return post_worth(rules, post, talents) + WORTH_OF_SIZE * post->size;
}

typedef struct {
    const Person *holder;
    double worth;
    bool is_closed;
} Tenure;

typedef struct {
    Person *person;
    Place post;
    double gain;
} Move;

/* Nobody is moved on the way, or before settling in, or out of a blockade. */
static bool is_movable(OrrSystem *shared, EmpireId empire, const Person *person)
{
    const Sim *sim = sim_of(shared);
    if (person->is_pinned || person->post.kind == PLACE_NONE)
        return !person->is_pinned;
    const Colony *colony = person_colony(sim, empire, person).colony;
    OrrTime term = sim->rules->campaign.people.term_years[person->calling] * ORR_YEAR;
    return orr_system_date(shared) >= person->arrives + term &&
           !(colony && colony->blockader != NO_EMPIRE);
}

static void consider_moves(const Sim *sim, EmpireId empire, const Posts *posts,
                           const Tenure *tenures, Person *person, Move *best)
{
    Talents talents = person_talents(sim->rules, empire_of(sim, empire), person);
    double now = 0;
    for (uint32_t i = 0; i < posts->count; i++)
        now += tenures[i].holder == person ? tenures[i].worth : 0;
    if (-now > best->gain)
        *best = (Move){person, {0}, -now};
    for (uint32_t i = 0; i < posts->count; i++) {
        if (tenures[i].is_closed || tenures[i].holder == person)
            continue;
        double given_up = now + tenures[i].worth,
               gain = worth_at(sim->rules, &posts->items[i], &talents) - given_up;
        if (gain > best->gain && gain > LEAST_GAIN * given_up)
            *best = (Move){person, posts->items[i].place, gain};
    }
}

void posts_review(OrrSystem *shared, EmpireId empire, Calling calling)
{
    const Sim *sim = sim_of(shared);
    Roster roster = roster_of(sim, empire);
    Posts posts = list_posts(sim, empire, calling);
    Tenure *tenures = orr_alloc(posts.count + 1, sizeof *tenures);
    double largest = 0;
    for (uint32_t i = 0; calling == CALLING_COMMANDER && i < posts.count; i++)
        largest = fmax(largest, posts.items[i].size);
    for (uint32_t i = 0; i < posts.count; i++) {
        tenures[i].is_closed = posts.items[i].size < LEAST_COMMAND * largest;
        if (!(tenures[i].holder = post_holder(sim, empire, posts.items[i].place)))
            continue;
        Talents talents = person_talents(sim->rules, empire_of(sim, empire), tenures[i].holder);
        tenures[i].worth = worth_at(sim->rules, &posts.items[i], &talents);
        tenures[i].is_closed |= !is_movable(shared, empire, tenures[i].holder);
    }
    Move best = {0};
    for (uint32_t i = 0; i < roster.count; i++) {
        Person *person = &roster.people[i];
        if (person->fate == FATE_SERVING && person->calling == calling &&
            is_movable(shared, empire, person))
            consider_moves(sim, empire, &posts, tenures, person, &best);
    }
    free(tenures);
    free(posts.items);
    if (best.person)
        appoint((PersonRef){shared, empire, best.person}, best.post);
}

/* ---- The command ---- */

static Reason find_post(const Target *to, const Appoint *given, Place *post)
{
    Roster roster = roster_of(to->sim, to->empire);
    if (given->person == NO_PERSON || given->person > roster.count)
        return REASON_MALFORMED;
    const Person *person = &roster.people[given->person - 1];
    *post = (Place){0};
    if (person->fate != FATE_SERVING)
        return REASON_NOT_SERVING;
    if (given->automatic || given->post.kind == PLACE_NONE)
        return REASON_NONE;
    if (!is_place(to->sim, given->post))
        return REASON_NO_SUCH_PLACE;
    if (person->calling == CALLING_SCIENTIST) {
        *post = CHIEF_SCIENTIST;
        return REASON_NONE;
    }
    if (person->calling == CALLING_GOVERNOR) {
        *post = place_at(given->post.kind, given->post.system, given->post.index);
        return reason_unless(person_colony(to->sim, to->empire, &(Person){.post = *post}).colony,
                             REASON_NO_COLONY);
    }
    const Fleet *fleet = find_fleet_anywhere(to->sim, to->empire, given->post).fleet;
    if (!fleet)
        return REASON_NO_SUCH_FLEET;
    *post = place_at(PLACE_FLEET, fleet->system, fleet->id);
    return reason_unless(fleet->stats.strength > 0, REASON_NO_WEAPONS);
}

static Reason check_appointment(const Target *to, const void *payload)
{
    return find_post(to, payload, &(Place){0});
}

static void make_appointment(const Target *to, const void *payload)
{
    const Appoint *given = payload;
    Place post;
    if (find_post(to, given, &post))
        return;
    PersonRef ref = person_ref(to->system, to->empire, given->person);
    ref.person->is_pinned = !given->automatic;
    if (!given->automatic)
        appoint(ref, post);
}

static ORR_FIELDS(appoint_fields, Appoint, {ORR_FIELD(Appoint, person)},
                  {ORR_FIELD(Appoint, post), .table = &place_fields},
                  {ORR_FIELD(Appoint, automatic)});
COMMAND(COMMAND_APPOINT, "appoint", ON_GALAXY, &appoint_fields, check_appointment,
        make_appointment);
