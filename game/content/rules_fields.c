/* What data may say about goods, buildings, components, technologies, anomalies and empires. */
#include "game/content/rules_fields.h"

#define COLOURED(Type)                                                       \
    {                                                                        \
        ORR_FIELD_ARRAY(Type, colour), .min = 0, .max = 1, .fallback = 0.75, \
                                       .doc = "Red, green and blue."         \
    }
#define UNLOCKED_BY(Type)                                               \
    {                                                                   \
        ORR_FIELD(Type, tech), .refers_to = "technologies",             \
                               .doc = "The technology that unlocks it." \
    }
#define BONUSES(Type, member, text)                                                        \
    {                                                                                      \
        ORR_FIELD_ARRAY(Type, member), .indexed_by = "modifiers", .min = -50, .max = 1000, \
                                       .doc = (text)                                       \
    }

static const char *const goal_names[] = {"gates", "last_standing", "last_year",    "score",
                                         "money", "colonies",      "technologies", NULL};

/* clang-format off */
ORR_FIELDS(good_def_fields, GoodDef,
    NAMED(GoodDef),
    COLOURED(GoodDef),
    {ORR_FIELD(GoodDef, refined_from), .refers_to = "minerals",
     .doc = "Of fuel: what refineries make it from. With none, they need nothing."});

ORR_FIELDS(mineral_def_fields, GoodDef,
    NAMED(GoodDef),
    COLOURED(GoodDef),
    {ORR_FIELD(GoodDef, in_deposits), .fallback = 1, .doc = "Whether surveys find it."});

ORR_FIELDS(modifier_def_fields, ModifierDef, NAMED(ModifierDef));

ORR_FIELDS(figure_def_fields, FigureDef,
    DESCRIBED(FigureDef),
    {ORR_FIELD(FigureDef, takes_best),
     .doc = "Whether a ship or a fleet has the best of its parts' values, and not their sum."},
    {ORR_FIELD(FigureDef, diminishes),
     .doc = "Whether each part adds less than the last: two give 1.5 times one, and no number twice."});

ORR_FIELDS(role_def_fields, RoleDef,
    NAMED(RoleDef),
    NUMBER(RoleDef, rank, 0, 1000, "A ship or a fleet takes the highest of its parts' roles."));

ORR_FIELDS(part_kind_def_fields, PartKindDef,
    NAMED(PartKindDef),
    COLOURED(PartKindDef),
    {ORR_FIELD(PartKindDef, rating), .refers_to = "figures", .doc = "What a component's rating adds to."},
    {ORR_FIELD(PartKindDef, range_km), .refers_to = "figures", .doc = "What its range adds to."},
    {ORR_FIELD(PartKindDef, count), .refers_to = "figures", .doc = "What each one adds 1 to."},
    {ORR_FIELD(PartKindDef, role), .refers_to = "roles", .doc = "The role that it gives a ship."},
    {ORR_FIELD(PartKindDef, is_military), .doc = "Whether rivals value it by the danger of war."},
    {ORR_FIELD(PartKindDef, is_outside), .doc = "Whether it has no hit points, and never breaks."});

ORR_FIELDS(victory_def_fields, VictoryDef,
    DESCRIBED(VictoryDef),
    {ORR_FIELD(VictoryDef, goal), .names = goal_names, .required = true, .doc = "What wins it."},
    {ORR_FIELD(VictoryDef, at_least), .min = 1, .max = 1e15, .fallback = 1,
     .doc = "How much score or money, or how many colonies or technologies."},
    {ORR_FIELD(VictoryDef, enabled), .fallback = 1, .doc = "Whether it can be won."});

ORR_FIELDS(weapons_fields, Weapons,
    AMOUNT(Weapons, beam_damage, "Beam damage in each round."),
    AMOUNT(Weapons, beam_range_km, "How far the beams reach."),
    AMOUNT(Weapons, launchers, "Missiles in each salvo."),
    AMOUNT(Weapons, missile_damage, "Damage of each missile."),
    AMOUNT(Weapons, missile_range_km, "How far the missiles reach."),
    AMOUNT(Weapons, interceptions, "Shots at incoming missiles in each round."),
    AMOUNT(Weapons, gun_damage, "Gun damage in each round."),
    AMOUNT(Weapons, gun_range_km, "How far the guns reach."));

ORR_FIELDS(building_def_fields, BuildingDef,
    DESCRIBED(BuildingDef),
    {ORR_FIELD(BuildingDef, effect), .doc = "What one does, in a few words, in place of its ratings."},
    {ORR_FIELD(BuildingDef, hidden), .doc = "Whether nobody can build it, and it is listed only where it stands."},
    UNLOCKED_BY(BuildingDef),
    MINERALS(BuildingDef, cost_t, 1e9, "Minerals to build one."),
    NUMBER(BuildingDef, work, 1, 1e9, "Construction work to build one."),
    AMOUNT(BuildingDef, upkeep, "Money a year."),
    AMOUNT(BuildingDef, workers, "People that it employs."),
    AMOUNT(BuildingDef, mining_t, "Tonnes a year of each mineral, at full accessibility."),
    AMOUNT(BuildingDef, refining_t, "Tonnes of fuel that it refines in a year."),
    AMOUNT(BuildingDef, fuel_store_t, "Refineries stop at this much fuel for each building."),
    AMOUNT(BuildingDef, construction, "Work on buildings a year."),
    AMOUNT(BuildingDef, shipbuilding, "Work on ships a year."),
    AMOUNT(BuildingDef, research, "Research points a year."),
    AMOUNT(BuildingDef, housing, "People that it shelters."),
    AMOUNT(BuildingDef, yard_t, "Tonnes that it adds to the heaviest ship that the colony can build."),
    AMOUNT(BuildingDef, training, "Troops that it raises in a year,"),
    AMOUNT(BuildingDef, garrison, "until the colony has this many for each building."),
    AMOUNT(BuildingDef, terraforming, "Work on the climate a year. It is taken down when there is none left to do."),
    AMOUNT(BuildingDef, throw_t, "Tonnes of ore that it throws at each launch. Above 0 makes it a mass driver."),
    USUALLY(BuildingDef, throw_km_s, 12, 0, 1e4, "The speed at which they leave the ground."),
    AMOUNT(BuildingDef, armour, "Damage that destroys one. Above 0 makes it a defence."),
    {ORR_FIELD(BuildingDef, weapons), .table = &weapons_fields, .doc = "The weapons of a defence."});

ORR_FIELDS(part_def_fields, PartDef,
    DESCRIBED(PartDef),
    {ORR_FIELD(PartDef, kind), .refers_to = "component_kinds", .required = true, .doc = "What it does."},
    {ORR_FIELD(PartDef, tier), .min = 1, .max = 100, .fallback = 1,
     .doc = "An upgrade takes the highest known tier of each kind."},
    {ORR_FIELD(PartDef, hidden), .doc = "Whether no designer has it."},
    UNLOCKED_BY(PartDef),
    NUMBER(PartDef, mass_t, 1, 1e6, "Its mass, which slows the ship."),
    MINERALS(PartDef, cost_t, 1e6, "Minerals to build one. Each tonne is also one unit of work."),
    {ORR_FIELD(PartDef, rating), .min = 0, .max = 1e6,
     .doc = "Thrust, capacity, survey work a day, sensitivity, damage or protection, by its kind."},
    AMOUNT(PartDef, range_km, "The reach of a weapon or an active sensor."),
    {ORR_FIELD(PartDef, burn_kg_per_au), .min = 0, .max = 1e6, .doc = "Fuel that an engine burns."},
    {ORR_FIELD(PartDef, signature), .min = 0, .max = 1e6, .doc = "What it adds to being seen."},
    {ORR_FIELD_ARRAY(PartDef, figures), .indexed_by = "figures", .min = -1e9, .max = 1e9,
     .doc = "What else each one adds to its ship's figures."});

ORR_FIELDS(design_part_fields, DesignPart,
    {ORR_FIELD(DesignPart, component), .refers_to = "components", .required = true,
     .doc = "Which component."},
    {ORR_FIELD(DesignPart, count), .min = 1, .max = 99, .fallback = 1, .doc = "How many."});

ORR_FIELDS(preset_def_fields, PresetDef,
    NAMED(PresetDef),
    {ORR_FIELD_LIST(PresetDef, parts, part_count), .table = &design_part_fields, .required = true,
     .doc = "Its components."},
    {ORR_FIELD(PresetDef, at_start), .min = 0, .max = 50, .doc = "Ships that each empire starts with."},
    {ORR_FIELD(PresetDef, hidden), .doc = "Whether only factions have it."});

const char *const rename_kinds[] = {"buildings", "components", "technologies", "anomalies",
    "temperaments", "difficulties", "colony_roles", "terraforming_stages",
    "bodies", "processors", "mods", "minerals", "goods", "modifiers",
    "roles", "victories", "designs", "empires", "factions", "scenarios", "settings", "stories",
    "actions", "script_orders", "minds", "traits", "origins", NULL};

ORR_FIELDS(rename_def_fields, RenameDef,
    {ORR_FIELD(RenameDef, id)},
    {ORR_FIELD(RenameDef, kind), .names = rename_kinds, .required = true, .doc = "What it is."},
    {ORR_FIELD(RenameDef, from), .required = true, .doc = "The id that older saves know it by."},
    {ORR_FIELD(RenameDef, to), .required = true, .doc = "Its id now, or what takes its place."});

ORR_FIELDS(line_def_fields, LineDef, NAMED(LineDef));

static ORR_FIELDS(appeal_fields, Appeal,
    {ORR_FIELD(Appeal, aggression), .min = -1, .max = 1, .doc = "To those who lean to war."},
    {ORR_FIELD(Appeal, expansion), .min = -1, .max = 1, .doc = "To those who lean to settling."},
    {ORR_FIELD(Appeal, science), .min = -1, .max = 1, .doc = "To those who lean to research."});

ORR_FIELDS(tech_def_fields, TechDef,
    DESCRIBED(TechDef),
    {ORR_FIELD(TechDef, line), .refers_to = "research_lines", .required = true,
     .doc = "Its row in the research tree."},
    NUMBER(TechDef, cost, 1, 1e9, "Research points."),
    {ORR_FIELD_LIST(TechDef, after, after_count), .refers_to = "technologies",
     .doc = "Technologies that must come first."},
    BONUSES(TechDef, bonus, "Percentages that it adds."),
    {ORR_FIELD(TechDef, opens_gates), .doc = "Whether it lets fleets claim the ancient gates."},
    {ORR_FIELD(TechDef, effect), .doc = "The rule that it changes, in words. A script must carry it out."},
    {ORR_FIELD_LIST(TechDef, excludes, exclude_count), .refers_to = "technologies",
     .doc = "Technologies that cannot be researched with it. Naming it in one of the two is enough."},
    {ORR_FIELD(TechDef, found_only), .doc = "Whether labs cannot start it, so that only a script or a scenario gives it."},
    USUALLY(TechDef, worth, -1, -1, 100,
            "To the AI, where 20% more mining is 0.2. Without it, the AI adds up its bonuses and what it unlocks."),
    {ORR_FIELD(TechDef, appeal), .table = &appeal_fields,
     .doc = "How much of its worth each leaning of a temperament adds, at 1, and takes away, at 0."},
    {ORR_FIELD_LIST(TechDef, suits, suit_count), .refers_to = "traits",
     .doc = "The AI thinks more of it if its empire has one of these."});

static ORR_FIELDS(choice_fields, AnomalyChoice,
    {ORR_FIELD(AnomalyChoice, label), .required = true, .doc = "The words on its button."},
    {ORR_FIELD(AnomalyChoice, money), .min = -1e9, .max = 1e9, .doc = "Money gained or spent."},
    AMOUNT(AnomalyChoice, research, "Research points gained."),
    MINERALS(AnomalyChoice, ore_t, 1e9, "Ore added to the body's deposits."),
    {ORR_FIELD(AnomalyChoice, accessibility), .min = 0, .max = 1000,
     .doc = "Thousandths added to the accessibility of the body's deposits."},
    BONUSES(AnomalyChoice, bonus, "Percentages that it adds for good."),
    {ORR_FIELD(AnomalyChoice, surveys_points), .doc = "Whether it surveys the system's points."});

ORR_FIELDS(anomaly_def_fields, AnomalyDef,
    DESCRIBED(AnomalyDef),
    {ORR_FIELD_LIST(AnomalyDef, choices, choice_count), .table = &choice_fields, .required = true,
     .doc = "What its finder can do."});

ORR_FIELDS(temperament_def_fields, TemperamentDef,
    DESCRIBED(TemperamentDef),
    NUMBER(TemperamentDef, aggression, 0, 1, "Its leaning to war."),
    NUMBER(TemperamentDef, expansion, 0, 1, "Its leaning to settling."),
    NUMBER(TemperamentDef, science, 0, 1, "Its leaning to research and the gates."));

ORR_FIELDS(empire_def_fields, EmpireDef,
    DESCRIBED(EmpireDef),
    {ORR_FIELD_ARRAY(EmpireDef, colour), .min = 0, .max = 1, .required = true,
     .doc = "Red, green and blue."},
    {ORR_FIELD(EmpireDef, temperament), .refers_to = "temperaments", .required = true,
     .doc = "How the AI plays it."},
    {ORR_FIELD(EmpireDef, emblem), .doc = "A drawing on a grid of 16 by 16, as `<orrery/icons.h>` describes, such as `\"O8 8 6 D8 8 2\"`."},
    {ORR_FIELD(EmpireDef, voice), .doc = "What it says at an event is the string `voice.<this>.<event>`, if there is one. It needs `voice.<this>.greeting`."},
    {ORR_FIELD_LIST(EmpireDef, traits, trait_count), .refers_to = "traits", .doc = "Those that it starts with,"},
    {ORR_FIELD(EmpireDef, home_trait), .refers_to = "traits", .doc = "and one that its home world has."});

ORR_FIELDS(faction_def_fields, FactionDef,
    DESCRIBED(FactionDef),
    COLOURED(FactionDef),
    {ORR_FIELD(FactionDef, hostile), .doc = "Whether it is always at war with everyone."},
    {ORR_FIELD(FactionDef, stationary),
     .doc = "Whether its fleets stay put, spare the unarmed, and keep settlers off the body where they are."},
    {ORR_FIELD(FactionDef, dispensable), .doc = "Whether it is left out of a game that has no room for it."});

ORR_FIELDS(difficulty_def_fields, DifficultyDef,
    DESCRIBED(DifficultyDef),
    BONUSES(DifficultyDef, rival_bonus, "Percentages that every rival gets."));
/* clang-format on */
