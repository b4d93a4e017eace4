/* What war does to people. */
#include "game/sim/people/people.h"

/* The empire is the enemy. The amount is the percentage of the fleet's strength that was lost. */
EVENT(EVENT_COMMANDER_DEFEATED, "commander_defeated", TOPIC_PEOPLE, .is_unlogged = true,
      .has_other = true);
EVENT(EVENT_COMMANDER_WON, "commander_won", TOPIC_PEOPLE, .is_unlogged = true, .has_other = true);

/* A governor is this much likelier to live through an invasion than a commander through the loss
 * of a fleet. */
#define GOVERNORS_RISK 0.5

void dispatch_send(FleetRef ref, Dispatch dispatch)
{
    const Fleet *fleet = ref.fleet;
    /* Its commander may have come today, with a fleet that joined it. */
    if (roster_of(sim_of(ref.system), fleet->owner).count == 0)
        return;
    Ledger *ledger = local_ledger(ref.system, fleet->owner);
    dispatch.fleet = fleet->id;
    if (ledger->dispatch_count < LEDGER_LIST_LIMIT)
        *VECTOR_PUSH(ledger->dispatches, ledger->dispatch_count) = dispatch;
}

/* Of two commanders in one fleet, it keeps the player's choice, and else its own. */
static void follow(PersonRef ref, Place fleet)
{
    Person *person = ref.person, *other = post_holder(sim_of(ref.shared), ref.empire, fleet);
    bool stays = !other || (person->is_pinned && !other->is_pinned);
    Person *spare = stays ? other : person;
    if (spare) {
        spare->is_pinned = false;
        person_move((PersonRef){ref.shared, ref.empire, spare}, (Place){0});
    }
    if (stays) {
        person->post = fleet;
        person_lend(ref);
    }
}

static bool is_killed(PersonRef ref, double risk)
{
    OrrRandom random =
        people_random(ref.shared, ref.empire,
                      orr_hash_u64(orr_hash_u64(ref.person->id, ref.person->episode_count),
                                   (uint64_t)ref.person->victories));
    return orr_random_between(&random, 0, 1) <
           risk * campaign_of(ref.shared)->people.battle_death_chance;
}

/* Gives whether the person is alive afterwards. */
static bool come_through(PersonRef ref, Occasion occasion, Place place, double risk)
{
    bool dies = is_killed(ref, risk);
    if (dies || !person_undergo(ref, occasion, place))
        person_record(ref, occasion, place, NO_RECORD);
    if (dies)
        person_leave(ref, FATE_KILLED);
    return !dies;
}

static void take_news_of_battle(PersonRef ref, const Dispatch *dispatch, SystemId system)
{
    static const Occasion occasions[] = {OCCASION_BATTLE_WON, OCCASION_BATTLE_LOST,
                                         OCCASION_FLEET_LOST};
    Person *person = ref.person;
    Place place = place_at(PLACE_SYSTEM, system, 0);
    bool won = dispatch->kind == DISPATCH_WON;
    int32_t *count = won ? &person->victories : &person->defeats;
    *count += *count < MOST_COUNT;
    person->renown += won && person->renown < MOST_COUNT;
    person->post.system = system;
    if (!come_through(ref, occasions[dispatch->kind], place,
                      dispatch->share_lost * dispatch->share_lost))
        return;
    if (dispatch->kind == DISPATCH_DESTROYED) {
        person->is_pinned = false;
        person_move(ref, (Place){0});
    }
    person_tell(ref, (Event){.kind = won ? EVENT_COMMANDER_WON : EVENT_COMMANDER_DEFEATED,
                             .place = place,
                             .empire = dispatch->enemy,
                             .amount = (int64_t)(100 * dispatch->share_lost)});
}

void dispatches_fold(OrrSystem *shared, const OrrSystem *system, const Ledger *ledger)
{
    SystemId id = orr_system_index(system);
    for (uint32_t i = 0; i < ledger->dispatch_count; i++) {
        const Dispatch *dispatch = &ledger->dispatches[i];
        PersonRef ref = {shared, ledger->empire,
                         post_holder(sim_of(shared), ledger->empire,
                                     place_at(PLACE_FLEET, id, dispatch->fleet))};
        if (ref.person && dispatch->kind == DISPATCH_MERGED)
            follow(ref, place_at(PLACE_FLEET, id, dispatch->into));
        else if (ref.person && ref.person->has_arrived)
            take_news_of_battle(ref, dispatch, id);
    }
}

void people_lose_colony(OrrSystem *shared, ColonyRef ref, bool by_force)
{
    Place place = colony_place(ref.colony);
    PersonRef governor = {shared, ref.colony->owner,
                          post_holder(sim_of(shared), ref.colony->owner, place)};
    if (!governor.person ||
        (governor.person->has_arrived &&
         !come_through(governor, OCCASION_COLONY_LOST, place, by_force ? GOVERNORS_RISK : 0)))
        return;
    governor.person->is_pinned = false;
    person_move(governor, (Place){0});
}

void people_disband(OrrSystem *shared, EmpireId empire)
{
    for (PersonId id = 1; id <= roster_of(sim_of(shared), empire).count; id++)
        person_leave(person_ref(shared, empire, id), FATE_RETIRED);
}
