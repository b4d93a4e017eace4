/* All that one empire may know at one moment, and nothing else. The screens draw from it, and
 * governors and rivals decide from it. Immutable once made, so any thread; it lives in the arena
 * that it was made in. */
#pragma once

#include "game/protocol/battle.h"
#include "game/protocol/command.h"
#include "game/protocol/driver.h"

enum { GATE_LIMIT = 16 };

typedef enum { POINT_UNSURVEYED, POINT_EMPTY, POINT_JUMP, POINT_GATE } PointKind;

typedef struct {
    PointKind kind;
    OrrVec3 position;
    SystemId leads_to; /* NO_SYSTEM until someone of ours has been through */
} Point;

/* Another empire's fleet or colony, as it was last seen. */
typedef struct {
    Place place; /* PLACE_FLEET, or the PLACE_BODY of a colony */
    EmpireId owner;
    bool in_sight;
    OrrTime seen;
    Trajectory trajectory; /* its present course carried on; at rest once out of sight */
    int64_t ships, strength, population;
    double speed_km_s;
    bool is_capital;
    int64_t troops; /* that a fleet can carry, or that defend a colony */
    int64_t worth;  /* of a colony, as its owner last named it in talks; else 0 */
    bool is_blockaded;
} Contact;

/* A system that the empire has been to. The arrays are slices of the snapshot's. */
typedef struct {
    SystemId id;
    OrrTime date; /* its own clock, which after a stop can be ahead of the global date */
    Point points[POINT_LIMIT];
    uint32_t point_count;
    uint32_t bodies_unsurveyed; /* of those that an order to survey the system would visit */
    const Site *sites;
    const Colony *colonies;
    const Fleet *fleets;
    const Contact *contacts;
    const Wreck *wrecks;
    uint32_t site_count, colony_count, fleet_count, contact_count, wreck_count;
    const Battle *battle; /* NULL unless we are in one */
    /* What we brought to the last battle here, if nothing was lost in it and it is remembered. */
    int64_t strength_held_off;
    EmpireId owner; /* as far as we know; or NO_EMPIRE */
} SystemView;

/* What is public about an empire. Until it is met, that is its colour, gates and countdown. */
typedef struct {
    Name name; /* blank until met */
    double colour[3];
    int32_t temperament; /* NO_RECORD until met */
    int32_t record;      /* in Rules.empires. The same, and for a faction */
    Traits traits;       /* the public ones */
    bool defeated, is_faction, is_hostile, is_stationary;
    bool offers_truce; /* to us */
    Score score;
    uint32_t gates;
    OrrTime gate_victory;
    const Progress *progress;
    uint32_t progress_count;
    Bulletin bulletin;             /* its sets leave out those that we have not met */
    double opinion[FEELING_COUNT]; /* of us */
    Deadline ultimatum, passage;   /* that it has given us */
    Trespass trespass;             /* ours, which it has complained of */
} Standing;

/* Every empire knows which stars have gates, and who holds them. */
typedef struct {
    SystemId system;
    uint32_t point;
    EmpireId holder;        /* or NO_EMPIRE */
    int32_t unguarded_days; /* known to its holder alone */
} Gate;

typedef struct {
    Victory victory;
    EmpireId winner; /* or NO_EMPIRE */
    OrrTime date;
} Outcome;

/* An empire that keeps a log, every thirty days, for plots. */
typedef struct {
    EmpireId empire;
    OrrTime date;
    int64_t money, research, colonies, ships;
    int64_t *stock, *mined_t, *ore_t; /* by Good */
    int32_t *prices;                  /* by Good, in thousandths; 0 without a market */
    int32_t *scores;                  /* 0 until met */
    uint32_t good_count, empire_count;
} Sample;

typedef struct {
    EmpireId empire;
    OrrTime date;
    char name[NAME_SIZE];
} Alarm;

/* What spreads over the known jump links, with a value for each system. Governors and rivals decide
 * from these, and the galaxy map shows them. */
typedef struct {
    const double *threat; /* strength that could be brought against us there */
    const double *worth;  /* of settling, holding or taking it */
    const double *supply; /* from 0 to 1: how near our fuel and shipyards are */
} Maps;

typedef struct {
    const Rules *rules;
    const Atlas *atlas;
    uint64_t seed; /* for an AI's whims; a mix of the game's seed and the empire */
    OrrTime date;  /* the global date */
    Empire empire;
    const Standing *standings; /* empire.empire_count of them */
    const EmpireId *factions;  /* for each of the rules'; NO_EMPIRE if it found no room */
    const Chart *charts;       /* atlas->system_count of them */
    Gate gates[GATE_LIMIT];
    uint32_t gate_count;
    Outcome outcome;
    const Quote *quotes; /* by Good */
    int32_t difficulty;
    Scenario scenario;
    uint64_t victories; /* a bit for each Victory that can be won */

    const SystemView *systems; /* in order of id */
    const Site *sites;
    const Colony *colonies;
    const Fleet *fleets;
    const Contact *contacts;
    const Design *designs;
    const Story *stories; /* oldest first */
    uint32_t system_count, site_count, colony_count, fleet_count, contact_count, design_count;
    uint32_t story_count;
    const Deal *deals;                /* ours, on offer or in force */
    const KnownDesign *known_designs; /* by owner, oldest first */
    uint32_t deal_count, known_design_count;
    const Person *people; /* by PersonId, less 1 */
    uint32_t person_count;
    const NameListDef *ship_names; /* NULL if there are none */
    const Driver *drivers;
    const Packet *packets;
    uint32_t driver_count, packet_count;

    /* The rest is filled for the screens alone. */
    Maps maps;
    const Advice *suggestions; /* from the governors that are set to Suggest */
    const Report *reports;     /* oldest first, as are the samples */
    const Sample *samples;
    const Alarm *alarms;
    const SavedAt *saved; /* on its own fleets and colonies, and what it has visited or surveyed */
    Saved empire_saved, galaxy_saved;
    /* What else the empire may know, which only the sim can read: for looking ahead. */
    const struct Asides *asides;
    uint32_t suggestion_count, report_count, sample_count, alarm_count, saved_count;
} Snapshot;

extern const char *const point_kind_names[];

/* Each gives NULL for what the empire does not have or know. */
const SystemView *snapshot_system(const Snapshot *snapshot, SystemId system);
const Fleet *snapshot_fleet(const Snapshot *snapshot, FleetId fleet);
const Colony *snapshot_colony(const Snapshot *snapshot, Place place);
const Driver *snapshot_driver(const Snapshot *snapshot, Place place);
const Site *snapshot_site(const Snapshot *snapshot, Place place);
const Contact *snapshot_contact(const Snapshot *snapshot, Place place);

const Design *snapshot_design(const Snapshot *snapshot, EmpireId owner, DesignId design);
const Contact *snapshot_capital(const Snapshot *snapshot, EmpireId empire);
/* That waits for an answer. */
const Deal *snapshot_offer(const Snapshot *snapshot, EmpireId from, EmpireId to);

/* The empires that are not factions come first. */
static inline EmpireId snapshot_contenders(const Snapshot *snapshot)
{
    EmpireId count = snapshot->empire.empire_count;
    while (count > 0 && snapshot->standings[count - 1].is_faction)
        count--;
    return count;
}

/* A hostile faction is at war from the start, but counts as met only once it has been seen. */
bool snapshot_has_met(const Snapshot *snapshot, EmpireId other);

/* A fleet that never leaves its place, and so endangers no route and no colony. */
static inline bool snapshot_is_stationary(const Snapshot *snapshot, const Contact *contact)
{
    return snapshot->standings[contact->owner].is_stationary;
}

/* Whether an enemy's stationary fleet is known to keep settlers off that body. */
bool snapshot_is_kept(const Snapshot *snapshot, Place body);

/* Towards a victory that a script declares, from 0 to 1. */
double snapshot_progress(const Snapshot *snapshot, EmpireId empire, Victory victory);

/* Whose borders our warships would trespass on there, or NO_EMPIRE. */
EmpireId snapshot_closed_by(const Snapshot *snapshot, SystemId system);
/* A bit for each empire whose borders are closed to our warships. */
uint64_t snapshot_closed_borders(const Snapshot *snapshot);

/* Of all an empire's ships, as its public score reveals it. */
int64_t snapshot_strength(const Snapshot *snapshot, EmpireId empire);
/* The colony with the most shipbuilding that is not blockaded, or NULL. */
const Colony *snapshot_largest_yard(const Snapshot *snapshot);
int64_t snapshot_ships_on_order(const Snapshot *snapshot, Role role);
