/* A campaign of four empires that goes through every state of war and diplomacy in a year. */
#pragma once

#include "fixture.h"

/* Who each of the player's rivals is. */
enum { FEUD_VICTIM = 1, FEUD_PARTNER, FEUD_INTRUDER };

/* A patch that makes each step quick, and the campaign to use it in. */
extern const char feud_rules[];
#define FEUD .seed = 6, .systems = 8, .rivals = 3, .patch = feud_rules

typedef struct {
    Place city, town; /* the victim's, in Sol */
    Place market;     /* the partner's capital */
    FleetId army, raiders, freighter, escort;
} Feud;

/* Makes the colonies and fleets, and gives no command. */
Feud feud_prepare(Trial *trial);

/* Runs to a date. It may put another sim in the trial. */
typedef void FeudRunFn(Trial *trial, OrrTime end, void *context);

/* The player trades under escort and invades twice, one colony revolts, an ultimatum runs out, and
 * an ally joins that war. It stops after `days`. From FEUD_SCRIPTED_DAYS the AI plays everyone. */
enum { FEUD_SCRIPTED_DAYS = 90, FEUD_DAYS = 360 };
void feud_play(Trial *trial, int64_t days, FeudRunFn *run, void *context);

/* The context is the length of a tick, or NULL for a year. */
FeudRunFn feud_run_in_ticks;
