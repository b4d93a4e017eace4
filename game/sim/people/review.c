/* Every thirty days people arrive at their posts, live through what has happened there, grow old,
 * and are recruited and appointed. */
#include "game/sim/people/people.h"
#include "game/sim/war/honours.h"

#include <orrery/maths.h>

/* Appointments are gone over this seldom. */
enum { REVIEWS_A_ROUND = 2, LEAST_BOOM = 100000 };

#define REVIEW_YEARS ((double)(PEOPLE_REVIEW_DAYS * ORR_DAY) / (double)ORR_YEAR)

static int32_t count_dry_mines(ColonyRef ref)
{
    const Ground *ground = orr_entity_get(ref.system, ref.entity, HAS_GROUND);
    int32_t count = 0;
    FOR_EACH_MINERAL(mineral, sim_of(ref.system)->rules)
        count += ground->site.deposits[mineral].found_t > 0 &&
                 ground->site.deposits[mineral].left_t == 0;
    return count;
}

static int32_t count_doublings(int64_t people)
{
    int32_t count = 0;
    for (; people >= LEAST_BOOM; people /= 2)
        count++;
    return count;
}

/* An occasion comes when its measure rises. */
static void take_measures(PersonRef ref, int32_t measures[WATCHED_OCCASIONS])
{
    const Sim *sim = sim_of(ref.shared);
    const PeopleRules *numbers = &sim->rules->campaign.people;
    const Empire *empire = empire_of(sim, ref.empire);
    const Person *person = ref.person;
    OrrTime date = orr_system_date(ref.shared);
    ColonyRef post = person_colony(sim, ref.empire, person);
    const Colony *colony = post.colony;
    bool is_at_war = false;
    for (EmpireId other = 0; other < sim->empire_count; other++)
        is_at_war |= empire_at_war(empire, other) && !empire_of(sim, other)->is_faction;
    measures[OCCASION_BLOCKADE] = colony && colony->blockader != NO_EMPIRE;
    measures[OCCASION_MINE_DRY] = colony ? count_dry_mines(post) : 0;
    measures[OCCASION_UNREST] = colony && colony->unrest > 0;
    measures[OCCASION_BOOM] = colony ? count_doublings(colony->stock[GOOD_PEOPLE]) : 0;
    measures[OCCASION_DEBT] = empire->money < 0;
    measures[OCCASION_DISCOVERY] = (int32_t)empire->tech_count;
    measures[OCCASION_WAR] = is_at_war;
    measures[OCCASION_LONG_SERVICE] =
        (int32_t)((date - person->joined) / ORR_YEAR / numbers->service_years);
    measures[OCCASION_OLD_AGE] = person_age(person, date) >= numbers->old_age;
}

/* Only what comes after a newcomer is an occasion, but for a blockade or unrest, which still have
 * to be lived through. */
static void look_about(PersonRef ref)
{
    int32_t measures[WATCHED_OCCASIONS];
    take_measures(ref, measures);
    ref.person->seen[OCCASION_BLOCKADE] = ref.person->seen[OCCASION_UNREST] = 0;
    for (Occasion each = 0; each < OCCASION_LONG_SERVICE; each++)
        if (each != OCCASION_BLOCKADE && each != OCCASION_UNREST)
            ref.person->seen[each] = measures[each];
}

/* In reserve, people only grow older. */
static void live(PersonRef ref)
{
    Person *person = ref.person;
    Place place = person->calling == CALLING_GOVERNOR ? person->post : (Place){0};
    int32_t measures[WATCHED_OCCASIONS];
    take_measures(ref, measures);
    for (Occasion each = 0; each < (Occasion)WATCHED_OCCASIONS; each++) {
        bool has_come = measures[each] > person->seen[each] &&
                        (person->has_arrived || each >= OCCASION_LONG_SERVICE);
        person->seen[each] = measures[each];
        if (has_come && !person_undergo(ref, each, place) && each <= OCCASION_MINE_DRY)
            person_record(ref, each, place, NO_RECORD);
    }
}

static bool dies(PersonRef ref)
{
    const PeopleRules *numbers = &campaign_of(ref.shared)->people;
    OrrRandom random = people_random(ref.shared, ref.empire, ref.person->id);
    double years = person_age(ref.person, orr_system_date(ref.shared)) - numbers->old_age;
    return !sim_of(ref.shared)->is_forecast &&
           orr_random_between(&random, 0, 1) <
               numbers->death_chance * REVIEW_YEARS *
                   orr_pow(2, fmin(64, years / numbers->death_doubling_years));
}

/* Gives whether it is still the empire's, and brings a fleet's system up to date. */
static bool find_post(PersonRef ref)
{
    const Sim *sim = sim_of(ref.shared);
    Person *person = ref.person;
    const Fleet *fleet = person_fleet(sim, ref.empire, person).fleet;
    if (fleet)
        person->post.system = fleet->system;
    return fleet || person->calling == CALLING_SCIENTIST ||
           person_colony(sim, ref.empire, person).colony;
}

static void arrive(PersonRef ref)
{
    Person *person = ref.person;
    const Episode *last = person->episode_count ? &person->life[person->episode_count - 1] : NULL;
    /* Fleets come and go too often for each to be worth a line. */
    bool is_news = person->calling != CALLING_COMMANDER || !last;
    person->has_arrived = true;
    person_lend(ref);
    look_about(ref);
    if (is_news)
        person_record(ref, OCCASION_APPOINTED, person->post, NO_RECORD);
}

static void review_person(PersonRef ref)
{
    Person *person = ref.person;
    OrrTime date = orr_system_date(ref.shared);
    bool is_due = date >= person->leaves;
    if (is_due || dies(ref)) {
        person_leave(ref, is_due ? FATE_RETIRED : FATE_DIED);
        return;
    }
    if (person->post.kind != PLACE_NONE && !find_post(ref)) {
        person->is_pinned = false;
        person_move(ref, (Place){0});
    }
    traits_expire(&person->traits, date);
    if (person->post.kind != PLACE_NONE && !person->has_arrived && date >= person->arrives)
        arrive(ref);
    live(ref);
}

static int64_t places_for(const Sim *sim, const Empire *empire, Calling calling, int64_t warships)
{
    const PeopleRules *numbers = &sim->rules->campaign.people;
    int64_t wanted = calling == CALLING_GOVERNOR
                         ? 1 + empire->colony_count / (uint32_t)numbers->colonies_per_governor
                     : calling == CALLING_COMMANDER
                         ? (warships > 0) + warships / numbers->warships_per_commander
                         : INT32_MAX;
    return smaller(wanted, numbers->most[calling]);
}

/* A calling that has nobody finds someone sooner. */
static void recruit(OrrSystem *shared, EmpireId empire, Calling calling, bool is_first)
{
    enum { HASTE = 4 };
    const PeopleRules *numbers = &campaign_of(shared)->people;
    OrrRandom random = people_random(shared, empire, PEOPLE_LIMIT + 1 + calling);
    if (orr_random_between(&random, 0, numbers->recruit_years) >=
        REVIEW_YEARS * (is_first ? HASTE : 1))
        return;
    PersonRef ref = person_add(shared, empire, calling);
    person_undergo(ref, OCCASION_TALENT, (Place){0});
    if (orr_random_between(&random, 0, 1) < numbers->flaw_chance)
        person_undergo(ref, OCCASION_FLAW, (Place){0});
    person_announce(ref);
}

static void review_empire(OrrSystem *shared, const Empire *empire, int64_t warships)
{
    const Sim *sim = sim_of(shared);
    const Campaign *campaign = campaign_of(shared);
    OrrTime date = orr_system_date(shared);
    Roster roster = roster_of(sim, empire->id);
    int64_t serving[CALLING_COUNT] = {0};
    for (uint32_t i = 0; i < roster.count; i++) {
        Person *person = &roster.people[i];
        if (person->fate == FATE_SERVING)
            review_person((PersonRef){shared, empire->id, person});
        serving[person->calling] += person->fate == FATE_SERVING;
    }
    bool recruits = empire_contends(empire) && !sim->is_forecast &&
                    date >= campaign_start(campaign) + campaign->people.first_year * ORR_YEAR;
    for (Calling calling = 0; calling < CALLING_COUNT; calling++) {
        if (recruits && serving[calling] < places_for(sim, empire, calling, warships) &&
            roster_of(sim, empire->id).count < PEOPLE_LIMIT)
            recruit(shared, empire->id, calling, serving[calling] == 0);
        if (serving[calling] > 0 && date / (PEOPLE_REVIEW_DAYS * ORR_DAY) % REVIEWS_A_ROUND == 0)
            posts_review(shared, empire->id, calling);
    }
}

static void review(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    const Sim *sim = sim_of(shared);
    int64_t warships[EMPIRE_LIMIT] = {0};
    FleetRef ref;
    for (SystemId id = 0; id < sim->atlas->system_count; id++)
        for (uint32_t i = 0; (ref = nth_fleet(orr_pulse_system(sim->pulse, id), i)).fleet; i++)
            warships[ref.fleet->owner] += honours_name_ships(sim, ref.fleet, 0);
    for (EmpireId id = 0; id < sim->empire_count; id++)
        review_empire(shared, empire_of(sim, id), warships[id]);
}

EMPIRE_RULE(people, PEOPLE_REVIEW_DAYS, .name = "base:people", .run = review, AFTER("base:history"),
            .before = (const char *const[]){"base:opinion", NULL}, .writes = STATECRAFT);
