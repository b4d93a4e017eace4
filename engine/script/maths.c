/* The math library and the ^ operator, on the engine's functions, which give the same bits on every
 * processor. For the thread that has the sandbox. */
#include "engine/script/sandbox.h"

#include <orrery/maths.h>

#define EXPONENT_KEY "orrery.exponent"

enum { FUNCTION_INSTRUCTIONS = 10 };

static int give(lua_State *lua, double number)
{
    orr_script_charge(lua, FUNCTION_INSTRUCTIONS);
    lua_pushnumber(lua, number);
    return 1;
}

static int sine(lua_State *lua)
{
    return give(lua, orr_sin(luaL_checknumber(lua, 1)));
}

static int cosine(lua_State *lua)
{
    return give(lua, orr_cos(luaL_checknumber(lua, 1)));
}

static int tangent(lua_State *lua)
{
    double radians = luaL_checknumber(lua, 1);
    return give(lua, orr_sin(radians) / orr_cos(radians));
}

static int arc_sine(lua_State *lua)
{
    double x = luaL_checknumber(lua, 1);
    return give(lua, orr_atan2(x, sqrt((1 - x) * (1 + x))));
}

static int arc_cosine(lua_State *lua)
{
    double x = luaL_checknumber(lua, 1);
    return give(lua, orr_atan2(sqrt((1 - x) * (1 + x)), x));
}

static int arc_tangent(lua_State *lua)
{
    double y = luaL_checknumber(lua, 1);
    return give(lua, orr_atan2(y, luaL_optnumber(lua, 2, 1)));
}

static int exponential(lua_State *lua)
{
    return give(lua, orr_exp(luaL_checknumber(lua, 1)));
}

static int logarithm(lua_State *lua)
{
    double x = luaL_checknumber(lua, 1);
    if (lua_isnoneornil(lua, 2))
        return give(lua, orr_ln(x));
    /* The quotient can miss a whole number, and math.floor(math.log(1000, 10)) should be 3. */
    double base = luaL_checknumber(lua, 2), ratio = orr_ln(x) / orr_ln(base);
    double whole = floor(ratio + 0.5);
    return give(lua, base > 0 && orr_pow(base, whole) == x ? whole : ratio);
}

static double power(double base, double exponent)
{
    if (exponent == 2)
        return base * base;
    if (!(base < 0))
        return orr_pow(fabs(base), exponent);
    if (exponent != floor(exponent))
        return NAN;
    return orr_pow(-base, exponent) * (fabs(fmod(exponent, 2)) == 1 ? -1 : 1);
}

/* `a ^ b` is compiled as `a ^ true ^ b`, which groups from the right. `true ^ b` comes here. */
static int box_exponent(lua_State *lua)
{
    if (!lua_isnumber(lua, 2))
        return luaL_error(lua, "attempt to raise to the power of a %s value",
                          luaL_typename(lua, 2));
    *(double *)lua_newuserdatauv(lua, sizeof(double), 0) = lua_tonumber(lua, 2);
    luaL_setmetatable(lua, EXPONENT_KEY);
    return 1;
}

static int raise_to_box(lua_State *lua)
{
    if (!lua_isnumber(lua, 1))
        return luaL_error(lua, "attempt to raise a %s value to a power", luaL_typename(lua, 1));
    return give(lua, power(lua_tonumber(lua, 1), *(double *)luaL_checkudata(lua, 2, EXPONENT_KEY)));
}

static int random_number(lua_State *lua)
{
    const OrrScriptDef *def = &sandbox_of(lua)->def;
    OrrRandom *random = def->random ? def->random(def->context) : NULL;
    if (!random)
        return luaL_error(lua, "math.random cannot be used while the scripts load");
    int count = lua_gettop(lua);
    if (count == 0)
        return give(lua, orr_random_between(random, 0, 1));
    luaL_argcheck(lua, count <= 2, 3, "no value expected");
    lua_Integer low = count == 2 ? luaL_checkinteger(lua, 1) : 1;
    lua_Integer high = luaL_checkinteger(lua, count);
    luaL_argcheck(lua, low <= high, count, "interval is empty");
    uint64_t span = (uint64_t)high - (uint64_t)low, drawn;
    uint64_t mask = span ? UINT64_MAX >> __builtin_clzll(span) : 0;
    do
        drawn = orr_random_next(random) & mask;
    while (drawn > span);
    drawn += (uint64_t)low;
    lua_pushinteger(lua, (lua_Integer)drawn);
    return 1;
}

static int refuse_seed(lua_State *lua)
{
    return luaL_error(lua, "scripts cannot use math.randomseed: the game's seed decides");
}

void orr_sandbox_open_maths(lua_State *lua)
{
    static const char *const kept[] = {"abs", "ceil", "deg",  "floor",      "fmod",       "huge",
                                       "max", "min",  "modf", "maxinteger", "mininteger", "pi",
                                       "rad", "sqrt", "type", "tointeger",  "ult",        NULL};
    static const luaL_Reg replaced[] = {{"sin", sine},
                                        {"cos", cosine},
                                        {"tan", tangent},
                                        {"asin", arc_sine},
                                        {"acos", arc_cosine},
                                        {"atan", arc_tangent},
                                        {"exp", exponential},
                                        {"log", logarithm},
                                        {"random", random_number},
                                        {"randomseed", refuse_seed},
                                        {NULL, NULL}};
    int library = lua_gettop(lua);
    luaopen_math(lua);
    orr_sandbox_push_metered(lua, -1, kept);
    luaL_setfuncs(lua, replaced, 0);
    lua_setfield(lua, library, "math");

    luaL_newmetatable(lua, EXPONENT_KEY);
    lua_pushcfunction(lua, raise_to_box);
    lua_setfield(lua, -2, "__pow");
    lua_pushboolean(lua, true);
    lua_newtable(lua);
    lua_pushcfunction(lua, box_exponent);
    lua_setfield(lua, -2, "__pow");
    lua_setmetatable(lua, -2);
    lua_settop(lua, library);
}
