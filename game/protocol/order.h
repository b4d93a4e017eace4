/* Orders, and the one definition that each kind has. The sim, the forecast, the menus, the sounds
 * and Lua all read it. Any thread. */
#pragma once

#include "game/protocol/design.h"
#include "game/protocol/icons.h"
#include "game/protocol/registry.h"

typedef uint32_t OrderKind;

/* Those that C gives by name. Each is described where it is defined. */
extern OrderKind ORDER_MOVE, ORDER_SURVEY, ORDER_JUMP, ORDER_LOAD, ORDER_UNLOAD, ORDER_COLONISE,
    ORDER_REFUEL, ORDER_REFIT, ORDER_PATROL, ORDER_GUARD, ORDER_ATTACK, ORDER_INVADE, ORDER_ESCORT,
    ORDER_TRADE, ORDER_SCRIPTED;

/* A place in another system is reached by the known jump links. At a colony of its own, a fleet
 * fills its tanks whatever the order. */
typedef struct {
    OrderKind kind;
    Place place;
    int64_t goods[GOOD_LIMIT];
    DesignId design;
    bool its_own; /* the fleet gave it to itself, to hunt, retreat or repair; it never repeats */
    char script[SCRIPT_NAME_SIZE]; /* which of the mods' orders an ORDER_SCRIPTED is */
    bool governed;                 /* a governor or an AI gave it */
} Order;

#define AT(kind) (1u << PLACE_##kind)
#define ANYWHERE (AT(SYSTEM) | AT(BODY) | AT(POINT) | AT(FLEET) | AT(SPACE))

struct Situation; /* game/rules/situation.h */
struct FleetRef;  /* these two are the sim's */
struct OrderStep;

/* Any of the functions may be NULL. */
typedef struct {
    KindName id; /* menus list orders by rank */
    OrrIcon icon;
    const char *sound; /* in sounds/orders; NULL for that of a move */
    uint32_t places;   /* AT(NONE) allows "the nearest colony" */
    bool takes_goods, takes_design;
    bool needs_colony, needs_shipyard; /* of the fleet's owner, at the place */
    bool keeps_watch;                  /* it never ends, and answers to enemies that are seen */
    bool covers_system;                /* any place stands for its system */
    bool jumps;
    bool needs_war;    /* with whoever has the place */
    bool has_own_news; /* so the log need not say that the orders are done */

    /* When it is allowed, and how long it takes once the fleet is there. */
    Reason (*equipment)(const ShipStats *stats, PlaceKind place);
    Reason (*obstacle)(const struct Situation *at);
    OrrTime (*duration)(const struct Situation *at);

    /* What it does. Most orders need only `finish`, which is called when that time has passed. */
    void (*finish)(struct FleetRef ref, const struct Situation *at);
    /* In place of flying there and working, once the fleet is in the place's system. */
    struct OrderStep (*take_up)(struct FleetRef ref, Place place);
    /* For a whole system: where the work goes on, or PLACE_NONE. */
    Place (*next_place)(struct FleetRef ref);
    /* Asked before each step, wherever the fleet is. It may say why the order has failed. */
    bool (*is_over)(struct FleetRef ref, Reason *failure);
} OrderDef;

/* Its strings are "order.<name>", "order_at.<name>" and "fleets.about.<name>". */
#define ORDER(KIND, name, rank, ...) \
    REGISTER(order_kinds, OrderDef, KIND, {name, rank}, __VA_ARGS__)

/* NULL unless it is an ORDER_SCRIPTED that the mods still have. */
const ScriptOrderDef *order_script(const Rules *rules, const Order *order);

/* What a menu can offer: the game's kinds, of which ORDER_SCRIPTED is the last, and in its place
 * the mods' orders. */
static inline uint32_t order_choice_count(const Rules *rules)
{
    return ORDER_SCRIPTED + rules->script_order_count;
}

Order order_choice(const Rules *rules, uint32_t index);

static inline const OrderDef *order_def(OrderKind kind)
{
    return (const OrderDef *)order_kinds.defs[kind];
}
