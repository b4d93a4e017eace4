/* What it takes to change a world's climate, and how long. A `world` is a body with the climate
 * that it now has. Stages count from 0. Any thread. */
#pragma once

#include "game/content/terraforming.h"
#include "game/rules/colony.h"

/* The climate changes at each multiple of this. */
#define TERRAFORMING_PERIOD (30 * ORR_DAY)

/* Why it cannot be terraformed, or no further. `colony` may be NULL. */
Reason terraforming_check(const Rules *rules, const StarSystem *star, const Site *site,
                          const Colony *colony);

/* The first that it has yet to reach, or the count of them. */
uint32_t terraforming_next_stage(const Rules *rules, const Body *world);

/* The world as it will be at that stage, and the work that takes. */
Body terraforming_goal(const Rules *rules, const Body *world, uint32_t stage);
double terraforming_work(const Rules *rules, const Body *world, uint32_t stage);

/* The climate after this much work. */
Climate terraforming_advance(const Rules *rules, const Body *world, double work);

/* The most work that it can take in a year, before any bonus. */
double terraforming_most(const Rules *rules, const Body *world);

/* In a year, from buildings that are rated at `rating` in all. `colony` may be NULL. */
double terraforming_pace(const Rules *rules, const Empire *empire, const Colony *colony,
                         const Site *site, const Body *world, double rating);

/* ORR_NEVER at a pace of 0, or one that would take a thousand years. */
OrrTime terraforming_date(OrrTime now, double work, double pace);

/* The known building with the highest rating, or NO_RECORD. */
BuildingId terraforming_building(const Rules *rules, const Empire *empire);

/* The rating of what stands at the colony and of what it has queued, fully staffed. */
double terraforming_planned(const Rules *rules, const Colony *colony);
