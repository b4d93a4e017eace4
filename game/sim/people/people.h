/* People's careers and posts. For inter-system processors, unless one says otherwise. */
#pragma once

#include "game/sim/core/world.h"

enum { STREAM_PEOPLE = 0x7E0B0000 };

/* An empty one if the empire has had nobody. Any thread that has a system. */
Roster roster_of(const Sim *sim, EmpireId empire);

/* Valid until the empire's next recruit. */
typedef struct {
    OrrSystem *shared;
    EmpireId empire;
    Person *person;
} PersonRef;

static inline PersonRef person_ref(OrrSystem *shared, EmpireId empire, PersonId id)
{
    return (PersonRef){shared, empire, &roster_of(sim_of(shared), empire).people[id - 1]};
}

/* ---- careers.c ---- */

/* People's luck follows from the seed, the date and `salt`, and so disturbs no other rule's. */
OrrRandom people_random(const OrrSystem *shared, EmpireId empire, uint64_t salt);

/* With a name and an age, and no traits. There must be room. The second tells of it. */
PersonRef person_add(OrrSystem *shared, EmpireId empire, Calling calling);
void person_set_age(PersonRef ref, int32_t years);
void person_announce(PersonRef ref);

/* Adds a line to the person's life. `trait` may be NO_RECORD. */
void person_record(PersonRef ref, Occasion occasion, Place place, int32_t trait);
/* The person may learn from it. Gives whether that happened, and so was recorded. */
bool person_undergo(PersonRef ref, Occasion occasion, Place place);

void person_tell(PersonRef ref, Event event);
void person_leave(PersonRef ref, Fate fate);

/* ---- posts.c ---- */

/* Whoever has it or is on the way to it, or NULL. Any thread that has a system. */
Person *post_holder(const Sim *sim, EmpireId empire, Place post);
/* The fleet, wherever it is now; or the colony. None if the empire no longer has it. */
FleetRef person_fleet(const Sim *sim, EmpireId empire, const Person *person);
ColonyRef person_colony(const Sim *sim, EmpireId empire, const Person *person);

/* Gives the post the person's traits as they now are, if the person has arrived. */
void person_lend(PersonRef ref);
/* Leaves the present post, and sets out for another unless that is PLACE_NONE. */
void person_move(PersonRef ref, Place post);
/* Makes the one move among those of a calling that gains most, if any gains enough. */
void posts_review(OrrSystem *shared, EmpireId empire, Calling calling);

/* ---- dispatches.c ---- */

/* In the fleet's system. Its commander, if it has one, gets the news at midnight. */
void dispatch_send(FleetRef ref, Dispatch dispatch);
void dispatches_fold(OrrSystem *shared, const OrrSystem *system, const Ledger *ledger);

/* Call them before the colony, or the whole empire, changes hands. */
void people_lose_colony(OrrSystem *shared, ColonyRef ref, bool by_force);
void people_disband(OrrSystem *shared, EmpireId empire);
