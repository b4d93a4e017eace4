/* What a colony's mass drivers can throw, and when. Any thread. */
#pragma once

#include "game/protocol/driver.h"
#include "game/rules/colony.h"
#include "game/rules/transfers.h"

/* They throw together: one packet of all their tonnes, at the speed of the fastest. */
typedef struct {
    int64_t count, packet_t;
    double launch_km_s;
} DriverRating;

DriverRating driver_rating(const Rules *rules, const Colony *colony);

/* The fastest driver that the empire can build, or NO_RECORD. */
BuildingId driver_best_building(const Rules *rules, const Empire *empire);

/* A window is open when a packet can be both thrown and caught. */
static inline TransferSpeeds driver_limits(const Rules *rules, double launch_km_s)
{
    return (TransferSpeeds){launch_km_s, rules->campaign.colonies.catch_km_s};
}

/* No packet on the route flies for longer. */
double driver_longest_flight_s(const Rules *rules, const TransferRoute *route);

/* Launches are made ready at midnight, for the day that begins. */
static inline OrrTime driver_first_chance(OrrTime now)
{
    return now + ORR_DAY - (now % ORR_DAY + ORR_DAY) % ORR_DAY;
}

/* The first launch from that date on that the speed allows, and the quickest flight for it. */
Launch driver_next_launch(const Rules *rules, const TransferRoute *route, double launch_km_s,
                          OrrTime earliest);

/* Fills `spare_t`, by Good, with the minerals that the colony neither keeps in stock nor is about
 * to use, and gives their sum. `designs` are its owner's. */
int64_t driver_spare_ore(const Rules *rules, const Design *designs, const Colony *colony,
                         int64_t *spare_t);

/* What keeps it from throwing now, whatever the window and the ore. `to` is NULL if the destination
 * is not its owner's. */
Reason driver_obstacle(const Rules *rules, const Colony *colony, const Colony *to);

int64_t packet_mass_t(const Packet *packet);
/* The one that it has most of. */
Good packet_chief_good(const Packet *packet);
