/* What a person would be worth at a post. The monthly review appoints by it, and the screens show
 * it. Any thread. */
#pragma once

#include "game/protocol/colony.h"
#include "game/protocol/fleet.h"
#include "game/protocol/person.h"

typedef struct {
    Place place;
    double size;
    double stake[MODIFIER_LIMIT]; /* how much there each modifier acts on */
} Post;

Post post_of_colony(const Rules *rules, const Colony *colony);
Post post_of_fleet(const Rules *rules, const Fleet *fleet);
Post post_of_chief(const Rules *rules);

/* Turns the sizes and stakes of all of an empire's posts of one calling into shares of the whole.
 */
void posts_compare(const Rules *rules, Post *posts, uint32_t count);

/* A person's traits, added up in percent. */
typedef struct {
    int32_t bonus[MODIFIER_LIMIT];
} Talents;

Talents person_talents(const Rules *rules, const Empire *empire, const Person *person);

/* Roughly the percentage that they add to one thing that the whole empire does. */
double post_worth(const Rules *rules, const Post *post, const Talents *talents);

/* The first review at which one who sets out on that date has arrived. */
OrrTime post_arrival(const Rules *rules, OrrTime date);
