/* Loading and unloading, at home and under a deal, and the targets that governors haul to. */
#include "game/rules/situation.h"
#include "game/sim/core/commands.h"
#include "game/sim/empires/empires.h"

static Reason has_a_hold(const ShipStats *stats, PlaceKind place)
{
    (void)place;
    return reason_unless(stats->hold_t > 0, REASON_NO_HOLD);
}

static OrrTime loading_time(const Situation *at)
{
    return at->rules->campaign.fleets.loading_s;
}

static void move_cargo(FleetRef ref, const int64_t *goods, int64_t sign)
{
    Colony *colony = find_colony(ref.system, ref.fleet->at, ref.fleet->owner).colony;
    FOR_EACH_GOOD(good, sim_of(ref.system)->rules) {
        ref.fleet->cargo[good] += sign * goods[good];
        colony->stock[good] -= sign * goods[good];
    }
}

static Reason can_load(const Situation *at)
{
    const Fleet *fleet = at->fleet;
    int64_t goods[GOOD_LIMIT];
    if (!at->is_there)
        return REASON_NONE;
    if (at->is_blockaded)
        return REASON_BLOCKADED;
    if (fleet_goods_to_load(at->rules, fleet, fleet->cargo, at->order, at->colony, goods) > 0)
        return REASON_NONE;
    return fleet_cargo_t(at->rules, fleet->cargo) >= fleet->stats.hold_t ? REASON_FULL
                                                                         : REASON_NOTHING_TO_LOAD;
}

static void load(FleetRef ref, const Situation *at)
{
    int64_t goods[GOOD_LIMIT];
    fleet_goods_to_load(at->rules, ref.fleet, ref.fleet->cargo, at->order, at->colony, goods);
    move_cargo(ref, goods, 1);
}

/* Up to its goods, scaled down to fit the holds. */
ORDER(ORDER_LOAD, "load", 40, .icon = ORR_ICON_UP, .sound = "load", .places = AT(BODY),
      .takes_goods = true, .needs_colony = true, .equipment = has_a_hold, .obstacle = can_load,
      .duration = loading_time, .finish = load);

static bool holds_are_empty(FleetRef ref, Reason *failure)
{
    *failure = REASON_NOTHING_TO_LOAD;
    return fleet_cargo_t(sim_of(ref.system)->rules, ref.fleet->cargo) == 0;
}

static Reason can_unload(const Situation *at)
{
    int64_t goods[GOOD_LIMIT];
    if (!at->is_there)
        return REASON_NONE;
    if (at->is_blockaded)
        return REASON_BLOCKADED;
    if (fleet_goods_to_unload(at->rules, at->fleet->cargo, at->order, at->colony, goods) > 0)
        return REASON_NONE;
    return at->fleet->cargo[GOOD_PEOPLE] > 0 ? REASON_NO_ROOM : REASON_NOTHING_TO_LOAD;
}

static void unload(FleetRef ref, const Situation *at)
{
    int64_t goods[GOOD_LIMIT];
    fleet_goods_to_unload(at->rules, ref.fleet->cargo, at->order, at->colony, goods);
    move_cargo(ref, goods, -1);
}

/* Up to its goods, or everything if they are all 0. */
ORDER(ORDER_UNLOAD, "unload", 50, .icon = ORR_ICON_DOWN, .sound = "unload", .places = AT(BODY),
      .takes_goods = true, .needs_colony = true, .equipment = has_a_hold, .obstacle = can_unload,
      .duration = loading_time, .finish = unload, .is_over = holds_are_empty);

static Reason has_ore_to_haul(const Situation *at)
{
    if (!at->has_trade)
        return REASON_NOTHING_OWED;
    return reason_unless(!at->is_there || !at->is_blockaded, REASON_BLOCKADED);
}

/* A deal hears of the day's hauls only at midnight. */
static int64_t still_owed_t(const Ledger *ledger, const Deal *deal, uint32_t term)
{
    int64_t owed_t = deal->owed_t[term];
    for (const Haul *haul = ledger->hauls; haul < ledger->hauls + ledger->haul_count; haul++)
        owed_t -= haul->deal == deal->number && haul->term == term ? haul->tonnes : 0;
    return owed_t;
}

static void exchange(FleetRef ref, Colony *colony, const Deal *deal, bool loads)
{
    Fleet *fleet = ref.fleet;
    Ledger *ledger = local_ledger(ref.system, fleet->owner);
    for (uint32_t i = 0; i < deal->proposal.term_count; i++) {
        const Term *term = &deal->proposal.terms[i];
        if (term->kind != TERM_ORE || term->asked != loads)
            continue;
        int64_t *from = loads ? colony->stock : fleet->cargo,
                *to = loads ? fleet->cargo : colony->stock;
        int64_t tonnes = smaller(still_owed_t(ledger, deal, i), from[term->good]);
        if (loads)
            tonnes = smaller(tonnes, fleet->stats.hold_t -
                                         fleet_cargo_t(sim_of(ref.system)->rules, fleet->cargo));
        if (tonnes <= 0)
            continue;
        from[term->good] -= tonnes;
        to[term->good] += tonnes;
        *VECTOR_PUSH(ledger->hauls, ledger->haul_count) = (Haul){deal->number, i, tonnes};
    }
}

static void trade(FleetRef ref, const Situation *at)
{
    Colony *colony = find_colony(ref.system, at->place, NO_EMPIRE).colony;
    OrrComponents deals = deals_all(sim_of(ref.system));
    for (int loads = 0; loads < 2; loads++)
        for (const Deal *deal = deals.items; deal < (const Deal *)deals.items + deals.count; deal++)
            if (deal_has_ore_to_haul(deal, ref.fleet->owner, colony->owner))
                exchange(ref, colony, deal, loads);
}

/* At the other side's capital: lands what is owed to them, and takes aboard what they owe. */
ORDER(ORDER_TRADE, "trade", 55, .icon = ICON_DEAL, .sound = "trade", .places = AT(BODY),
      .equipment = has_a_hold, .obstacle = has_ore_to_haul, .duration = loading_time,
      .finish = trade);

static void set_target(const Target *to, const void *payload)
{
    const StockTarget *target = payload;
    to->colony.colony->target[target->good] = target->amount;
    to->colony.colony->is_by_hand[target->good] = true;
}

static ORR_FIELDS(target_fields, StockTarget, {ORR_FIELD(StockTarget, good), .refers_to = "goods"},
                  {ORR_FIELD(StockTarget, amount), A_YEARLY_RATE});
COMMAND(COMMAND_STOCK_TARGET, "stock_target", ON_COLONY, &target_fields, NULL, set_target);
