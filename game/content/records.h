/* The records that mods give: goods, buildings, ship components, technologies, anomalies, empires
 * and the like. Immutable, so any thread. Rates are per year, and the tables of rules_fields.c
 * describe every field. */
#pragma once

#include "game/content/declared.h"
#include "game/content/record_ids.h"

/* What a colony stocks and a freighter carries: tonnes, or a number of people. Every array of
 * goods or of minerals is indexed by Good. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
    double colour[3];
    bool in_deposits;     /* of a mineral */
    int32_t refined_from; /* of fuel: a Good, or NO_RECORD */
} GoodDef;

/* What technologies, anomalies, difficulties and scripts add to, in percent. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
} ModifierDef;

/* Something that components give a ship. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    bool takes_best; /* of its components, and of a fleet's ships; else they add up */
    bool diminishes; /* the sum never reaches twice the best */
} FigureDef;

/* What a ship is for. A design takes the highest rank among its components, and a fleet among its
 * ships. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
    int32_t rank;
} RoleDef;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
    double colour[3];
    FigureId rating, range_km, count; /* what a component's own go to, or NO_RECORD */
    Role role;
    bool is_military, is_outside;
} PartKindDef;

typedef enum {
    GOAL_GATES,
    GOAL_LAST_STANDING,
    GOAL_LAST_YEAR,
    GOAL_SCORE,
    GOAL_MONEY,
    GOAL_COLONIES,
    GOAL_TECHNOLOGIES,
    GOAL_PROGRESS /* a script's, which data cannot name */
} Goal;

typedef struct {
    char id[SCRIPT_NAME_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    Goal goal;
    int64_t at_least;
    bool enabled;
} VictoryDef;

typedef enum { WEAPON_BEAM, WEAPON_GUN, WEAPON_MISSILE, WEAPON_COUNT } Weapon;

extern const char *const weapon_names[];

/* Of a ship, a fleet or a defence base. Damage and interceptions are per round. */
typedef struct {
    int64_t beam_damage, beam_range_km;
    int64_t launchers, missile_damage, missile_range_km;
    int64_t interceptions;
    int64_t gun_damage, gun_range_km;
} Weapons;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE], effect[LABEL_SIZE];
    bool hidden;
    TechId tech;
    int64_t cost_t[GOOD_LIMIT], work, upkeep, workers;
    int64_t mining_t, refining_t, fuel_store_t, construction, shipbuilding, research, housing;
    int64_t yard_t, training, garrison, terraforming;
    int64_t throw_t; /* above 0 for a mass driver */
    double throw_km_s;
    int64_t armour; /* above 0 for a defence */
    Weapons weapons;
} BuildingDef;

/* A ship component: "components" in data and on screen. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    bool hidden;
    PartKind kind;
    int32_t tier;
    TechId tech;
    int64_t mass_t, cost_t[GOOD_LIMIT];
    int64_t rating, range_km, burn_kg_per_au, signature;
    int64_t figures[FIGURE_LIMIT]; /* once loaded, with the four above added in */
} PartDef;

typedef struct {
    PartId component;
    int32_t count;
} DesignPart;

/* A preset design, which every empire starts with. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
    DesignPart parts[DESIGN_PART_LIMIT];
    uint32_t part_count;
    int32_t at_start; /* ships of it */
    bool hidden;
} PresetDef;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
} LineDef;

typedef struct {
    double aggression, expansion, science;
} Appeal;

/* What it unlocks is said by the `tech` of buildings and components. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    int32_t line; /* in Rules.lines */
    int64_t cost;
    TechId after[PREREQUISITE_LIMIT];
    uint32_t after_count;
    int32_t bonus[MODIFIER_LIMIT];
    bool opens_gates;
    char effect[TEXT_SIZE];              /* the rule that it changes, which a script carries out */
    TechId excludes[PREREQUISITE_LIMIT]; /* once loaded, with those that exclude it */
    uint32_t exclude_count;
    bool found_only;
    double worth; /* to the AI; below 0 where that follows from what it gives */
    Appeal appeal;
    TraitId suits[PREREQUISITE_LIMIT];
    uint32_t suit_count;
} TechDef;

typedef struct {
    char label[LABEL_SIZE];
    int64_t money, research;
    int64_t ore_t[GOOD_LIMIT]; /* added to the body's deposits */
    int32_t accessibility;     /* added to each deposit's, in thousandths */
    int32_t bonus[MODIFIER_LIMIT];
    bool surveys_points; /* every point in the system */
} AnomalyChoice;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    AnomalyChoice choices[CHOICE_LIMIT];
    uint32_t choice_count;
} AnomalyDef;

/* Each leaning runs from 0 to 1. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    double aggression, expansion, science;
} TemperamentDef;

/* The first is the player's. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    double colour[3];
    int32_t temperament;
    char emblem[TEXT_SIZE], voice[ID_SIZE];
    TraitId traits[CHARACTER_LIMIT], home_trait;
    uint32_t trait_count;
} EmpireDef;

/* An owner that is not in the race to win. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    double colour[3];
    bool hostile, stationary, dispensable;
} FactionDef;

typedef struct ScenarioDef ScenarioDef;
typedef struct NameListDef NameListDef;
typedef struct LessonDef LessonDef;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    int32_t rival_bonus[MODIFIER_LIMIT];
} DifficultyDef;

/* What a mod now calls something that older saves know by another name. */
typedef struct {
    char id[ID_SIZE];
    uint32_t kind; /* in rename_kinds */
    char from[PATH_SIZE], to[PATH_SIZE];
} RenameDef;

extern const char *const rename_kinds[];

extern const OrrFieldTable weapons_fields, design_part_fields;
