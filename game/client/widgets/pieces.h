/* Small pieces that the screens share. Those that take `from`
 * cut what they need off its top. Main thread only. */
#pragma once

#include "game/client/screen.h"
#include "game/client/screens/economy/forecast.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A deposit that ends within this many years is marked. */
enum { SOON_YEARS = 12 };

#define LABEL_PLAIN ((OrrLabel){0})
#define LABEL_DIM ((OrrLabel){.tone = ORR_TONE_DIM})
#define LABEL_NOTE ((OrrLabel){.type = ORR_TYPE_SMALL, .tone = ORR_TONE_DIM})
#define LABEL_FIGURE ((OrrLabel){.align = ORR_ALIGN_RIGHT})
#define LABEL_FIGURE_NOTE \
    ((OrrLabel){.type = ORR_TYPE_SMALL, .tone = ORR_TONE_DIM, .align = ORR_ALIGN_RIGHT})

/* ---- Layout. Each cuts a panel and the gap after it, and gives the panel's inside. ---- */

OrrRect piece_panel_left(Screen *screen, OrrRect *area, float width);
OrrRect piece_panel_top(Screen *screen, OrrRect *from, float height);

/* ---- Text ---- */

/* A label that takes more lines if it must. Its rectangle should be as tall as the first says,
 * which for one line is `usual`. */
float piece_line_height(Screen *screen, float width, float usual, OrrLabel style, const char *text);
void piece_line(Screen *screen, OrrRect rect, OrrLabel style, const char *text);
void piece_note(Screen *screen, OrrRect *from, const char *text);
void piece_warning(Screen *screen, OrrRect *from, const char *text);
/* A heading with a gap above it. */
void piece_section(Screen *screen, OrrRect *from, const char *key);
/* A fact that is named by a key. Gives whether its tooltip is wanted. */
bool piece_fact(Screen *screen, OrrRect *from, const char *key, const char *value);
/* Makes all of `rect` the owner of the tooltip that follows, and gives whether that is wanted. */
bool piece_tip_over(Screen *screen, OrrRect rect);

/* The good's icon and name. */
void piece_good_label(Screen *screen, OrrRect rect, Good good);
/* How an empire stands with the player, and the tone and icon to show that in. */
const char *piece_relation(Screen *screen, EmpireId empire, OrrLabel *style);
/* "1.2 kt Iron, 300 t Fuel"; "" if all are 0. */
const char *piece_goods(Screen *screen, const int64_t *goods);
const char *piece_tonnes(Screen *screen, int64_t tonnes);
const char *piece_number(Screen *screen, int64_t number);
/* "+1.2 kt/yr" */
const char *piece_yearly_change(Screen *screen, double tonnes);
/* "Mine × 5", or for one the name alone. */
const char *piece_several(Screen *screen, const char *name, int64_t count);
/* "Mar 2058" */
const char *piece_month(Screen *screen, OrrTime date);
/* "Done 9 Jan 2050 (12 days)", or what it waits for. */
const char *piece_completion(Screen *screen, ProjectForecast forecast);

/* ---- Tooltips ---- */

void piece_tip_row(Screen *screen, const char *key, const char *value);
/* With a colony, what its stock lacks is marked. */
void piece_tip_cost(Screen *screen, const int64_t *minerals_t, int64_t money, const Colony *colony);
/* Where the empire's bonus comes from: a row for each source, to follow the row of the whole. */
void piece_tip_modifiers(Screen *screen, ModifierId kind);
/* The same for what these traits give us. */
void piece_tip_traits(Screen *screen, const Traits *traits, ModifierId kind);
void piece_tip_habitability(Screen *screen, Place body);
/* What is mined, what each kind of work uses, and the difference. */
void piece_tip_flow(Screen *screen, const MineralFlow *flow);
void piece_tip_weapons(Screen *screen, const Weapons *weapons);
void piece_tip_strength(Screen *screen, const ShipStats *stats);
/* From how far a signature is seen, and how far a sensitivity sees. */
void piece_tip_seen_from(Screen *screen, int64_t signature);
void piece_tip_sees(Screen *screen, int64_t sensitivity);

/* ---- Controls ---- */

/* `tip_key` says what it does. */
bool piece_icon_button(Screen *screen, const char *id, OrrRect rect, OrrIcon icon,
                       const char *tip_key, bool disabled);
/* Cuts a button as wide as its label, and a gap, off the right of `*row`. */
bool piece_button_right(Screen *screen, const char *id, OrrRect *row, OrrButtonDef def);
/* The labels "group.name" for a list of names that ends in NULL. */
OrrChoices piece_choices(Screen *screen, const char *group, const char *const names[]);

/* Ends a dialog with Cancel and a button that cannot be undone. Either, or Escape, clears `*open`.
 * Gives true if the player went ahead. */
bool piece_confirm_end(Screen *screen, OrrRect body, const char *label, bool *open);

/* ---- Tables ---- */

/* Its title is the string `key`, and its tooltip "key.tip" if there is one. */
OrrColumn piece_column(Screen *screen, const char *key, OrrColumnKind kind, float width);
/* In a wide table, widens the columns of figures too, so that they are not far from the names. */
void piece_spread_columns(OrrColumn *columns, uint32_t count, float width);
void piece_cell(OrrTableCell *cell, const char *text, double number);
void piece_good_cell(Screen *screen, OrrTableCell *cell, Good good);
/* The cell for a fleet's name, and the one for its fuel. */
void piece_fleet_cell(Screen *screen, OrrTableCell *cell, const Fleet *fleet);
void piece_fuel_cell(Screen *screen, OrrTableCell *cell, const Fleet *fleet);

/* ---- What is wrong at a colony (troubles.c) ---- */

/* Why a queue of its has stopped, the ships' before the buildings'. */
Reason trouble_stall(const Colony *colony);
/* Whether that is only a want of ore for buildings, at an outlying colony that a governor runs. */
bool trouble_is_governors(const Screen *screen, const Colony *colony);
/* Whether its days to a revolt are being counted. */
bool trouble_is_unguarded(const Rules *rules, const Colony *colony);
/* Each is a sentence that names the colony, and says what will come of it. */
const char *trouble_blockade(Screen *screen, const Colony *colony);
const char *trouble_garrison(Screen *screen, const Colony *colony);

/* ---- Governors (governor.c) ---- */

/* Manual, Suggest or Auto. */
void governor_draw_setting(Screen *screen, OrrRect *from, Area area);
/* The building governor of one colony, which follows the empire's until it is set. */
void governor_draw_colony_setting(Screen *screen, OrrRect *from, const Colony *colony);
/* Its suggestions, each with a button that accepts it: those about one place, or with PLACE_NONE
 * all. Gives how many there were. */
uint32_t governor_draw_suggestions(Screen *screen, OrrRect *from, Area area, Place about);
/* Those of any governor that are for this fleet. */
void governor_draw_fleet_suggestions(Screen *screen, OrrRect *from, FleetId fleet);

/* ---- Freight ---- */

/* Freighters in the pool look after themselves, and would bury the other fleets in a list. */
static inline bool piece_is_pooled(const Fleet *fleet)
{
    return fleet->stats.role == ROLE_FREIGHTER && fleet->automated;
}

/* A row for each colony of the snapshot: what is flying there, or on order to be unloaded. */
typedef int64_t Deliveries[GOOD_LIMIT];
Deliveries *piece_deliveries(Screen *screen);
/* Whether the stock is so close to its target that the gap is no cause for worry. */
static inline bool piece_is_nearly_met(const Colony *colony, Good good)
{
    return colony->stock[good] >= colony->target[good] / 4 * 3;
}
/* What its mass drivers are doing, and a button that opens their screen at a colony. */
void piece_driver_status(Screen *screen, OrrRect *from, const Colony *colony);
void piece_drivers_button(Screen *screen, OrrRect *from, Place colony);
/* What the other colonies can send. Stock that is held for a role's target goes only to end a
 * stall. */
typedef enum { SUPPLY_NONE, SUPPLY_HELD, SUPPLY_SPARE } Supply;
Supply piece_supply(const Snapshot *snapshot, const Colony *colony, Good good);
