/* What follows from a design's components. Any thread. */
#pragma once

#include "game/protocol/empire.h"
#include "game/protocol/fleet.h"

/* `broken`, unless NULL, says how many of each of the design's parts do not work. */
ShipStats design_stats(const Rules *rules, const Design *design, const uint8_t *broken);
/* The same by FigureId, which has those that mods add too. */
void design_figures(const Rules *rules, const Design *design, const uint8_t *broken,
                    int64_t figures[FIGURE_LIMIT]);
int64_t design_fleet_figure(const Rules *rules, const Design *designs, const Fleet *fleet,
                            FigureId figure);

/* The minerals that building one takes. Gives the shipyard's work. */
int64_t design_cost(const Rules *rules, const Design *design, int64_t cost_t[GOOD_LIMIT]);

/* `other` may be NO_RECORD. */
Role design_higher_role(const Rules *rules, Role one, Role other);

/* The damage that breaks one. Armour has none: it is worn away instead. */
int64_t design_hit_points(const Rules *rules, const PartDef *part);

/* A figure that diminishes, from the plain sum of its parts and the best of them. */
int64_t design_diminished(int64_t total, int64_t best);

/* What its beams, guns and shields work at. Its figures allow for this. */
double design_power_share(const Rules *rules, const ShipStats *stats);

/* Of the fire aimed at a ship. */
double design_hit_share(const Rules *rules, Weapon weapon, double evasion);

/* On a full tank. */
double design_range_au(const ShipStats *stats);

/* A hidden preset: an empire may be given ships of it, but builds none. */
bool design_is_hidden(const Rules *rules, const Design *design);

/* What is wrong with it, whoever builds it. The lack of a tank comes last. */
Reason design_check_parts(const Rules *rules, const Design *design);

/* Whether the empire could build it, at a yard that is large enough. */
Reason design_check(const Rules *rules, const Empire *empire, const Design *design);

/* The highest tier of that kind that the empire knows, or NO_RECORD. */
PartId design_best_part(const Rules *rules, const Empire *empire, PartKind kind);

Weapon design_chief_weapon(const Rules *rules, const Weapons *weapons);

/* "Frigate" becomes "Frigate II", and that "Frigate III". */
void design_name_next_mark(char name[NAME_SIZE]);

/* The same design with the best known components and the next mark in its name ("Frigate II").
 * Gives false if nothing would change. */
bool design_upgrade(const Rules *rules, const Empire *empire, const Design *design,
                    Design *upgrade);

/* The minerals that refitting one ship takes. Gives the shipyard's work. */
int64_t design_refit_cost(const Rules *rules, const Design *from, const Design *to,
                          int64_t cost_t[GOOD_LIMIT]);

/* The strength of something with these weapons that takes this much damage to destroy. */
int64_t design_strength(const Rules *rules, const Weapons *weapons, int64_t toughness);

/* How far off a passive sensor sees a signature. */
double design_sensor_range_au(const Rules *rules, int64_t sensitivity, int64_t signature);

/* Adds `count` sets of weapons: the longest ranges, and the mean missile. */
void design_add_weapons(Weapons *all, const Weapons *more, int64_t count);
