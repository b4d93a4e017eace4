/* A battle as those in it see it, and the report that it leaves. */
#pragma once

#include "game/protocol/place.h"

enum { SALVO_LIMIT = 96, SHOT_LIMIT = 24, SIDE_LIMIT = 8, MUSTER_LIMIT = 32, MENTION_LIMIT = 8 };

typedef struct {
    EmpireId owner;
    Place target;     /* a fleet, or the body of a colony */
    OrrVec3 from, to; /* `to` follows the target */
    OrrTime launched, arrives;
    int64_t missiles, damage; /* damage of each */
} Salvo;

typedef enum { SHOT_BEAM, SHOT_MISSILE_HIT, SHOT_KILL, SHOT_GUN } ShotKind;

typedef struct {
    ShotKind kind;
    EmpireId owner;
    OrrVec3 from, to;
} Shot;

/* What one empire brought, did and lost. Defence bases count as ships. */
typedef struct {
    EmpireId empire;
    int64_t ships, ships_lost, strength, strength_lost;
    int64_t beam_damage, missile_damage;               /* dealt */
    int64_t missiles_fired, missiles_intercepted;      /* both of its own missiles */
    int64_t shield_damage, armour_damage, hull_damage; /* taken */
    int64_t rounds_outranged;                          /* under fire and unable to answer */
    bool retreated;
    int64_t gun_damage, damage_evaded;
    bool out_of_missiles;
    bool is_routine; /* it was sure of the result, so its player was not stopped */
    double luck;     /* the share by which its aim is better than usual */
} Side;

/* In place of a design. The second is for whatever there is no room to list. */
enum { MUSTER_BASES = 255, MUSTER_OTHERS = 254 };

/* The ships of one design on one side. */
typedef struct {
    uint8_t side, design;
    int32_t ships, lost;
} Muster;

typedef enum { MENTION_COMMANDER, MENTION_VETERAN, MENTION_LOST } MentionKind;

/* A side's commander, the best known of its ships that came through, or of those that did not. */
typedef struct {
    MentionKind kind;
    uint8_t side;
    Name name;
    ShipRecord record;
    int64_t weight; /* beside others of its kind */
} Mention;

/* What decided it. Each has the string "verdict.<name>". */
typedef enum {
    VERDICT_INCONCLUSIVE,
    VERDICT_UNARMED,       /* the loser had no weapons */
    VERDICT_OUTNUMBERED,   /* the winner brought far more strength */
    VERDICT_OUTRANGED,     /* the loser was mostly unable to answer */
    VERDICT_MISSILES,      /* the winner's missiles got through */
    VERDICT_POINT_DEFENCE, /* the loser's missiles were shot down */
    VERDICT_SHIELDS,       /* the winner's shields took most of the damage */
    VERDICT_BEAMS,         /* the winner's beams did more */
    VERDICT_GUNS,
    VERDICT_EVASION,     /* the loser's fire mostly missed */
    VERDICT_NO_MISSILES, /* the loser ran out, or if nobody won, one side did */
    VERDICT_COUNT
} Verdict;

typedef struct {
    SystemId system;
    OrrVec3 position;
    OrrTime began, ended; /* `ended` is the last round so far */
    Side sides[SIDE_LIMIT];
    uint32_t side_count;
    EmpireId winner; /* or NO_EMPIRE */
    Verdict verdict;
    Muster musters[MUSTER_LIMIT];
    uint32_t muster_count;
    Mention mentions[MENTION_LIMIT];
    uint32_t mention_count;
} Report;

typedef struct {
    Report report;
    Salvo salvos[SALVO_LIMIT];
    uint32_t salvo_count;
    Shot shots[SHOT_LIMIT]; /* of the last round */
    uint32_t shot_count;
} Battle;

typedef struct {
    Battle battle;
    int64_t rounds, quiet_rounds;
} Fight;

typedef struct {
    SystemId system;
    EmpireId owner;
    OrrVec3 position;
    OrrTime date;
    uint64_t witnesses; /* a bit for each empire that saw it die */
} Wreck;

extern const char *const verdict_names[];
