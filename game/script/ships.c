/* The members of ships and designs, and those that change which ships a fleet has. */
#include "game/script/api.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/fleets/flight.h"
#include "game/sim/fleets/orders.h"

static const Ship *ship(lua_State *lua)
{
    return &thing_fleet(lua, 1)->ships[thing_check(lua, 1, OF(SHIP)).part];
}

/* Of a ship too. */
static Thing design_thing(lua_State *lua)
{
    Thing thing = thing_check(lua, 1, OF(SHIP) | OF(DESIGN));
    return thing.kind == THING_DESIGN
               ? thing
               : (Thing){THING_DESIGN, thing_fleet(lua, 1)->owner, .index = ship(lua)->design};
}

static const Design *design(lua_State *lua)
{
    Thing thing = design_thing(lua);
    return &script_designs(lua, thing.system, NULL)[thing.index];
}

static int ship_fleet(lua_State *lua)
{
    Thing thing = self(lua);
    return thing_push(lua, (Thing){THING_FLEET, thing.system, .index = thing.index});
}

static int broken(lua_State *lua)
{
    int64_t count = 0;
    const Ship *of = ship(lua);
    for (uint32_t i = 0; i < DESIGN_PART_LIMIT; i++)
        count += of->broken[i];
    return give_integer(lua, count);
}

READER(ship_design, thing_push, design_thing(lua))
READER(armour, give_integer, ship(lua)->armour)
READER(shield, give_integer, ship(lua)->shield)
READER(missiles, give_integer, ship(lua)->missiles)
READER(battles, give_integer, ship(lua)->record.battles)
READER(kills, give_integer, ship(lua)->record.kills)
READER(design_id, give_integer, self(lua).index)
READER(role, give_text, script_rules(lua)->roles[design(lua)->stats.role].id)
READER(mass, give_integer, design(lua)->stats.mass_t)
READER(speed, give_number, design(lua)->stats.speed_km_s)
READER(strength, give_integer, design(lua)->stats.strength)

static int obsolete(lua_State *lua)
{
    script_need_galaxy(lua, "read what a command changes");
    return give_boolean(lua, design(lua)->obsolete);
}

static int parts(lua_State *lua)
{
    const Design *of = design(lua);
    lua_newtable(lua);
    for (uint32_t i = 0; i < of->part_count; i++) {
        orr_script_charge(lua, 10);
        lua_newtable(lua);
        script_set_text(lua, "component", script_rules(lua)->parts[of->parts[i].component].id);
        script_set_integer(lua, "count", of->parts[i].count);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int figure(lua_State *lua)
{
    int64_t figures[FIGURE_LIMIT];
    FigureId which = script_check_record(lua, 2, "figure", "figures");
    orr_script_charge(lua, 20);
    design_figures(script_rules(lua), design(lua),
                   self(lua).kind == THING_SHIP ? ship(lua)->broken : NULL, figures);
    return give_integer(lua, figures[which]);
}

/* What is to be done to a fleet's ships, by the places that they had during the call. */
typedef struct {
    ShipSet lost, mended;
    DesignId design;
    uint32_t added;
} Refit;

/* A leg is planned from the fleet's figures, so it stops while they change. */
static void refit_fleet(const Effect *effect)
{
    const Refit *refit = effect->data;
    FleetRef ref = fleet_ref(effect->holder.system, effect->holder.entity);
    Fleet *fleet = ref.fleet;
    const Design *designs = designs_of(sim_of(ref.system), fleet->owner)->items;
    bool was_moving = fleet->activity == ACTIVITY_MOVING;
    if (was_moving)
        orders_halt(ref);
    if (fleet->activity == ACTIVITY_FIGHTING)
        flight_settle(ref);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < fleet->ship_count; i++)
        if (!ship_set_has(&refit->lost, i))
            fleet->ships[kept++] =
                ship_set_has(&refit->mended, i)
                    ? ship_renewed(designs, &fleet->ships[i], fleet->ships[i].design)
                    : fleet->ships[i];
    fleet->ship_count = kept;
    for (uint32_t i = 0; i < refit->added && fleet->ship_count < FLEET_SHIP_LIMIT; i++)
        *VECTOR_PUSH(fleet->ships, fleet->ship_count) = ship_new(designs, refit->design);
    if (fleet->ship_count == 0) {
        fleet_destroy(ref, REASON_TARGET_DESTROYED);
        return;
    }
    fleet_recount(ref);
    fleet_shed(ref, NULL);
    if (was_moving)
        orders_proceed(ref);
}

/* The first of a call's has every loss and repair, so that no ship has yet changed its place. */
static Refit *refit_of(lua_State *lua, bool is_its_own)
{
    Transaction *transaction = script_begin_change(lua, CHANGE_INSTRUCTIONS);
    FleetRef ref = thing_fleet_ref(lua, 1);
    orr_script_charge(lua, transaction->effect_count / 8);
    for (uint32_t i = 0; !is_its_own && i < transaction->effect_count; i++) {
        const Effect *effect = &transaction->effects[i];
        if (effect->apply == refit_fleet && effect->holder.system == ref.system &&
            effect->holder.entity.index == ref.entity.index)
            return effect->data;
    }
    orr_script_charge(lua, EVENT_INSTRUCTIONS);
    return transaction_defer(transaction, (Effect){refit_fleet, .holder = {ref.system, ref.entity}},
                             &(Refit){.added = 0}, sizeof(Refit))
        ->data;
}

/* The ship, or all of the fleet's. */
static int mark(lua_State *lua, ShipSet *set)
{
    Thing thing = self(lua);
    for (uint32_t i = 0, count = thing_fleet(lua, 1)->ship_count; i < count; i++)
        if ((thing.kind == THING_FLEET || i == thing.part) && !ship_set_has(set, i))
            ship_set_flip(set, i);
    return 0;
}

READER(destroy, mark, &refit_of(lua, false)->lost)
READER(repair, mark, &refit_of(lua, false)->mended)

static int add_ships(lua_State *lua)
{
    script_begin_change(lua, 0);
    const Fleet *fleet = thing_fleet(lua, 1);
    lua_Integer wanted = luaL_optinteger(lua, 3, 1);
    luaL_argcheck(lua, wanted >= 0, 3, "ships cannot be taken away");
    DesignId which = script_check_design(lua, 2, fleet->owner, true);
    Refit *refit = refit_of(lua, true);
    refit->design = which;
    refit->added = (uint32_t)smaller(wanted, FLEET_SHIP_LIMIT - fleet->ship_count);
    return give_integer(lua, refit->added);
}

static void count_again(const Effect *effect)
{
    fleet_recount(fleet_ref(effect->holder.system, effect->holder.entity));
}

static int set(lua_State *lua)
{
    static const char *const keys[] = {"armour", "shield", "missiles", NULL};
    Transaction *transaction = script_begin_change(lua, CHANGE_INSTRUCTIONS);
    int first = script_unpack(lua, 2, keys);
    FleetRef ref = thing_fleet_ref(lua, 1);
    Holder holder = {ref.system, ref.entity};
    Ship *changed = &ref.fleet->ships[thing_check(lua, 1, OF(SHIP)).part];
    const ShipStats *whole = &design(lua)->stats;
    int32_t *const figures[] = {&changed->armour, &changed->shield, &changed->missiles};
    const int64_t most[] = {whole->armour, whole->shield, whole->magazine};
    orr_script_charge(lua, ref.fleet->ship_count);
    for (int i = 0; keys[i]; i++)
        if (!lua_isnil(lua, first + i) &&
            (lua_type(lua, first + i) != LUA_TNUMBER || isnan(lua_tonumber(lua, first + i))))
            return luaL_error(lua, "%s must be a number", keys[i]);
    transaction_remember(transaction, holder, HAS_FLEET, &ref.fleet->ships, changed,
                         sizeof *changed);
    for (int i = 0; keys[i]; i++)
        if (!lua_isnil(lua, first + i))
            *figures[i] = (int32_t)larger(
                0, whole_within(lua_tonumber(lua, first + i), smaller(most[i], INT32_MAX)));
    transaction_defer(transaction, (Effect){count_again, .holder = holder}, NULL, 0);
    return 0;
}

/* clang-format off */
const Member ship_members[] = {
    {OF(SHIP), "fleet", NULL, "Fleet", ship_fleet, "That it is in."},
    {OF(SHIP), "design", NULL, "Design", ship_design, "What it was built as."},
    {OF(SHIP), "armour", NULL, "integer", armour, "What is left."},
    {OF(SHIP), "shield", NULL, "integer", shield, "What is left."},
    {OF(SHIP), "missiles", NULL, "integer", missiles, "What is left."},
    {OF(SHIP), "broken", NULL, "integer", broken, "How many of its components do not work."},
    {OF(SHIP), "battles", NULL, "integer", battles, "That a warship has been in. Its `name` is its own; any other ship's is its design's."},
    {OF(SHIP), "kills", NULL, "integer", kills, "Ships and bases that it is credited with."},
    {OF(SHIP) | OF(DESIGN), "figure", "id: string", "integer", figure, "What its working components give."},
    {OF(SHIP), "set", "state: { armour: number?, shield: number?, missiles: number? }", NULL, set,
     "At once, from 0 to what its design has."},
    {OF(SHIP) | OF(FLEET), "repair", "", NULL, repair, "Mends and rearms it when the call returns."},
    {OF(SHIP) | OF(FLEET), "destroy", "", NULL, destroy, "Removes it when the call returns. A fleet goes with its last ship."},
    {OF(FLEET), "add_ships", "design: string|Design, count: integer?", "integer", add_ships,
     "They join it when the call returns, with no fuel of their own. Gives how many."},

    {OF(DESIGN), "id", NULL, "integer", design_id, "Its place among its empire's, from 0."},
    {OF(DESIGN), "role", NULL, "string", role, "Such as `\"warship\"`."},
    {OF(DESIGN), "parts", NULL, "{ component: string, count: integer }[]", parts, "As the data and the command `design` have them."},
    {OF(DESIGN), "mass_t", NULL, "integer", mass, "Of one ship."},
    {OF(DESIGN), "speed_km_s", NULL, "number", speed, "Of one ship."},
    {OF(DESIGN), "strength", NULL, "integer", strength, "Of one ship."},
    {OF(DESIGN), "obsolete", NULL, "boolean", obsolete, "Whether its empire has retired it. Not from within one system."},
    {0},
};
/* clang-format on */
