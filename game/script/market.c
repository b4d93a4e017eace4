/* The galaxy's members for the ore market. Prices change only with every system at one instant, so
 * they can be read from anywhere. */
#include "game/rules/market.h"
#include "game/script/api.h"

static Good check_mineral(lua_State *lua)
{
    thing_check(lua, 1, OF(GALAXY));
    return script_check_mineral(lua, 2);
}

static int price(lua_State *lua)
{
    const Snapshot *snapshot = script_call(lua)->snapshot;
    const Quote *quotes = snapshot ? snapshot->quotes : game_of(script_sim(lua))->market.quotes;
    return give_number(lua, market_price(script_rules(lua), quotes, check_mineral(lua)));
}

static int shock_price(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua, CHANGE_INSTRUCTIONS);
    Good mineral = check_mineral(lua);
    double factor = luaL_checknumber(lua, 3);
    luaL_argcheck(lua, factor >= 0.01 && factor <= 100, 3, "a factor is from 0.01 to 100");
    script_need_galaxy(lua, "change a price");
    OrrSystem *shared = orr_pulse_system(script_sim(lua)->pulse, ORR_SHARED);
    Market *market = &game_of(script_sim(lua))->market;
    double *swing = &market->quotes[mineral].swing;
    transaction_remember(transaction,
                         (Holder){shared, orr_system_components(shared, HAS_GAME).entities[0]},
                         HAS_GAME, &market->quotes, swing, sizeof *swing);
    *swing = market_within_range(*swing + market_doublings(factor));
    return 0;
}

/* clang-format off */
const Member market_members[] = {
    {OF(GALAXY), "price", "mineral: string", "number", price, "Of a tonne on the market, before an empire's own trades and its fee."},
    {OF(GALAXY), "shock_price", "mineral: string, factor: number", NULL, shock_price,
     "Multiplies it at once, by 0.01 to 100. The shock fades as a trade's does. Not from within one system."},
    {0},
};
/* clang-format on */
