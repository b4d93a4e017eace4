/* Taking a colony on the ground, and holding it. Any thread. */
#pragma once

#include "game/protocol/colony.h"

/* A blockade is enough to take one. */
static inline bool invasion_is_outpost(const Rules *rules, int64_t people)
{
    return people < rules->campaign.conquest.outpost_people;
}

/* Those of its people who would fight for its owner. */
int64_t invasion_militia(const Rules *rules, const Colony *colony);
/* With its troops, and less what a blockade has done to them. */
int64_t invasion_defenders(const Rules *rules, const Colony *colony);
/* The troops that keep it from revolting. */
int64_t invasion_garrison_needed(const Rules *rules, const Colony *colony);

double invasion_chance(int64_t attackers, int64_t defenders);
/* The least that have that chance. */
int64_t invasion_troops_for(double chance, int64_t defenders);
/* Of the attackers. */
int64_t invasion_losses(int64_t attackers, int64_t defenders, bool won);
