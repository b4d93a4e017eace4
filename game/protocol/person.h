/* Governors, commanders and scientists. Any thread. */
#pragma once

#include "game/content/people.h"
#include "game/protocol/place.h"
#include "game/protocol/traits.h"

enum { PEOPLE_LIMIT = 4096, EPISODE_LIMIT = 24, PEOPLE_REVIEW_DAYS = 30 };

/* A place among its empire's people, from 1. Those who have gone keep theirs. */
typedef uint32_t PersonId;
#define NO_PERSON ((PersonId)0)

typedef enum { FATE_SERVING, FATE_RETIRED, FATE_DIED, FATE_KILLED } Fate;

/* A line of a person's life. */
typedef struct {
    OrrTime date;
    Occasion occasion;
    Place place;
    Name gained; /* a trait; blank for none */
} Episode;

typedef struct {
    PersonId id;
    Calling calling;
    Name name;
    uint32_t looks; /* random bits, for a portrait */
    double complexion;
    OrrTime born, joined, leaves; /* the last is the day of retiring, and then of the fate */
    Fate fate;
    Traits traits;

    /* A colony's body or a fleet; for a scientist, PLACE_SYSTEM; PLACE_NONE in reserve. One who has
     * gone keeps the last. */
    Place post;
    OrrTime arrives;
    bool has_arrived; /* so the post has the traits */
    bool is_pinned;   /* by a command: the review moves neither the person nor another there */

    int32_t renown, victories, defeats;
    int32_t seen[WATCHED_OCCASIONS]; /* the measure of each at the last review */
    Episode *life;                   /* oldest first */
    uint32_t episode_count;
} Person;

typedef struct {
    PersonId person;
    Place post;     /* PLACE_NONE for the reserve. Any other makes a scientist the chief */
    bool automatic; /* instead, the review decides from now on */
} Appoint;

/* There is one post for scientists. */
#define CHIEF_SCIENTIST place_at(PLACE_SYSTEM, 0, 0)

/* A fleet is the same post in any system. */
static inline bool post_equal(Place one, Place other)
{
    return one.kind == other.kind && one.index == other.index &&
           (one.kind == PLACE_FLEET || one.system == other.system);
}

/* Whoever has the post or is on the way to it, or NULL. */
static inline const Person *people_at(const Person *people, uint32_t count, Place post)
{
    for (uint32_t i = 0; post.kind != PLACE_NONE && i < count; i++)
        if (people[i].fate == FATE_SERVING && post_equal(people[i].post, post))
            return &people[i];
    return NULL;
}

/* Of one who has gone, the age at going. */
static inline int32_t person_age(const Person *person, OrrTime date)
{
    return (int32_t)(((person->fate == FATE_SERVING ? date : person->leaves) - person->born) /
                     ORR_YEAR);
}

extern const char *const fate_names[];
