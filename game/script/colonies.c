/* The members of colonies. Each change stays within the range that the rules can cope with. */
#include "game/sim/economy/colonies.h"
#include "game/content/colony_roles.h"
#include "game/script/api.h"
#include "game/sim/empires/empires.h"

static const int64_t most_goods = 100000000000;
enum { MOST_BUILDINGS = 10000 };

static const Colony *colony(lua_State *lua)
{
    return thing_colony(lua, 1);
}

READER(is_capital, give_boolean, colony(lua)->is_capital)
READER(blockaded, give_boolean, colony(lua)->blockader != NO_EMPIRE)
READER(founded, give_integer, colony(lua)->founded)
READER(population, give_integer, colony(lua)->stock[GOOD_PEOPLE])
READER(room, give_integer, colony(lua)->output.room)
READER(tax, give_integer, colony(lua)->output.tax)
READER(construction, give_integer, colony(lua)->output.construction)
READER(shipbuilding, give_integer, colony(lua)->output.shipbuilding)
READER(research, give_integer, colony(lua)->output.research)
READER(defence, give_integer, colony(lua)->output.defence)
READER(troops, give_integer, colony(lua)->troops)
READER(unrest, give_number, colony(lua)->unrest)
READER(role, give_text,
       colony(lua)->role == NO_RECORD ? NULL
                                      : script_rules(lua)->colony_roles[colony(lua)->role].id)
READER(stock_target, give_integer,
       colony(lua)->target[script_check_record(lua, 2, "good", "goods")])
READER(stock, give_integer, colony(lua)->stock[script_check_record(lua, 2, "good", "goods")])
READER(mined, give_integer, colony(lua)->mined_t[script_check_mineral(lua, 2)])
READER(buildings, give_integer,
       colony(lua)->buildings[script_check_record(lua, 2, "building", "buildings")])

static int queue(lua_State *lua)
{
    const Colony *of = colony(lua);
    QueueKind kind = (QueueKind)script_check_name(lua, 2, "queue", queue_names);
    const Rules *rules = script_rules(lua);
    lua_newtable(lua);
    for (uint32_t i = 0; i < of->queues[kind].count; i++) {
        const Project *project = &of->queues[kind].projects[i];
        orr_script_charge(lua, 10);
        lua_newtable(lua);
        if (kind == QUEUE_SHIPS)
            thing_push(lua, (Thing){THING_DESIGN, of->owner, .index = (uint32_t)project->item});
        else
            lua_pushstring(lua, rules->buildings[project->item].id);
        lua_setfield(lua, -2, kind == QUEUE_SHIPS ? "design" : "building");
        script_set_integer(lua, "count", project->count);
        script_set_integer(lua, "done", project->done);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int is_working(lua_State *lua)
{
    const Queue *queue = &colony(lua)->queues[script_check_name(lua, 2, "queue", queue_names)];
    return give_boolean(lua, queue->count > 0 && !queue->stall);
}

static int finish(lua_State *lua, Transaction *transaction, ColonyRef ref, int64_t change)
{
    transaction_defer(transaction,
                      (Effect){script_note_change, {ref.system, ref.entity}, .item = HAS_COLONY},
                      NULL, 0);
    return give_integer(lua, change);
}

static int add_stock(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua, CHANGE_INSTRUCTIONS);
    ColonyRef ref = thing_colony_ref(lua, 1);
    Good good = script_check_record(lua, 2, "good", "goods");
    int64_t *held = &ref.colony->stock[good];
    int64_t change = amount_within(script_check_amount(lua, 3), *held, 0, most_goods);
    transaction_remember(transaction, (Holder){ref.system, ref.entity}, HAS_COLONY,
                         &ref.colony->stock, held, sizeof *held);
    *held += change;
    script_count_flow(transaction, ref.system, good, change);
    /* Of all the goods, only people bear on what a colony makes. */
    return good == GOOD_PEOPLE ? finish(lua, transaction, ref, change) : give_integer(lua, change);
}

static int add_buildings(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua, CHANGE_INSTRUCTIONS);
    ColonyRef ref = thing_colony_ref(lua, 1);
    int32_t *count = &ref.colony->buildings[script_check_record(lua, 2, "building", "buildings")];
    int64_t change = amount_within(script_check_amount(lua, 3), *count, 0, MOST_BUILDINGS);
    if (ref.production->in_battle)
        change = 0;
    transaction_remember(transaction, (Holder){ref.system, ref.entity}, HAS_COLONY,
                         &ref.colony->buildings, count, sizeof *count);
    *count += (int32_t)change;
    return finish(lua, transaction, ref, change);
}

/* They wait with the shipyards' own for their names. A place is left for the yards. */
static int add_ships(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua, CHANGE_INSTRUCTIONS);
    ColonyRef ref = thing_colony_ref(lua, 1);
    ColonyProduction *production = ref.production;
    DesignId design = script_check_design(lua, 2, ref.colony->owner, true);
    lua_Integer wanted = luaL_optinteger(lua, 3, 1), added = 0;
    luaL_argcheck(lua, wanted >= 0, 3, "ships cannot be taken away");
    transaction_remember(transaction, (Holder){ref.system, ref.entity}, HAS_PRODUCTION, NULL,
                         &production->launch_count, sizeof production->launch_count);
    for (; added < wanted && production->launch_count + 1 < LAUNCH_LIMIT; added++)
        production->launches[production->launch_count++] = design;
    MARK(ref.system, launches);
    return give_integer(lua, added);
}

static Reason check_handover(ColonyRef ref, const Empire *to)
{
    return to->defeated                  ? REASON_DEFEATED
           : ref.colony->owner == to->id ? REASON_ALREADY_SO
           : ref.colony->is_capital      ? REASON_NOT_ALLOWED
           : ref.production->in_battle   ? REASON_BUSY
                                         : REASON_NONE;
}

static void hand_over(const Effect *effect)
{
    const Sim *sim = sim_of(effect->holder.system);
    ColonyRef ref = colony_ref(effect->holder.system, effect->holder.entity);
    if (!check_handover(ref, empire_of(sim, effect->empire)))
        conquest_take_colony(orr_pulse_system(sim->pulse, ORR_SHARED), ref, effect->empire,
                             HANDOVER_GIFT);
}

static int set_owner(lua_State *lua)
{
    Transaction *transaction = script_begin_change(lua, 10 * EVENT_INSTRUCTIONS);
    ColonyRef ref = thing_colony_ref(lua, 1);
    const Empire *to = thing_empire(lua, 2);
    script_need_galaxy(lua, "hand over a colony");
    Reason refusal = check_handover(ref, to);
    if (refusal)
        return script_refuse(lua, refusal);
    script_admit(lua, to->id, ref.colony->system);
    transaction_defer(transaction, (Effect){hand_over, {ref.system, ref.entity}, .empire = to->id},
                      NULL, 0);
    return give_boolean(lua, true);
}

/* clang-format off */
const Member colony_members[] = {
    {OF(COLONY), "is_capital", NULL, "boolean", is_capital, "Whether its empire falls with it."},
    {OF(COLONY), "blockaded", NULL, "boolean", blockaded, "Whether an enemy is parked over it."},
    {OF(COLONY), "founded", NULL, "integer", founded, "The date."},
    {OF(COLONY), "population", NULL, "integer", population, "Its people."},
    {OF(COLONY), "room", NULL, "integer", room, "How many it can house."},
    {OF(COLONY), "tax", NULL, "integer", tax, "In a year."},
    {OF(COLONY), "construction", NULL, "integer", construction, "Work in a year."},
    {OF(COLONY), "shipbuilding", NULL, "integer", shipbuilding, "Work in a year."},
    {OF(COLONY), "research", NULL, "integer", research, "Points in a year."},
    {OF(COLONY), "defence", NULL, "integer", defence, "The strength of its bases."},
    {OF(COLONY), "troops", NULL, "integer", troops, "Its garrison, without its militia."},
    {OF(COLONY), "unrest", NULL, "number", unrest, "From 1, when it is taken, to 0."},
    {OF(COLONY), "role", NULL, "string?", role, "Its id. The command `colony_role` changes it."},
    {OF(COLONY), "stock_target", "good: string", "integer", stock_target, "What freighters bring its stock up to. The command of that name changes it."},
    {OF(COLONY), "stock", "good: string", "integer", stock, "Tonnes, or people."},
    {OF(COLONY), "mined", "mineral: string", "integer", mined, "Tonnes in a year."},
    {OF(COLONY), "buildings", "id: string", "integer", buildings, "How many it has."},
    {OF(COLONY), "queue", "which: 'buildings'|'ships'", "{ building: string?, design: Design?, count: integer, done: integer }[]", queue,
     "What it is building. Commands change that."},
    {OF(COLONY), "is_working", "which: 'buildings'|'ships'", "boolean", is_working, "Whether that queue has something in it, and is not stalled."},
    {OF(COLONY), "add_stock", "good: string, amount: number", "integer", add_stock, "From 0 to 10¹¹ in all. Gives the change."},
    {OF(COLONY), "add_buildings", "id: string, count: number", "integer", add_buildings,
     "From 0 to 10,000 in all, and none during its battle. Gives the change."},
    {OF(COLONY), "add_ships", "design: string|Design, count: integer?", "integer", add_ships,
     "Launches ships at the next midnight, free, as its yards would. Gives how many: it has room for 7 a day."},
    {OF(COLONY), "set_owner", "empire: Empire", "boolean?, string?", set_owner,
     "Hands it over when the call returns, unless it is a capital."},
    {0},
};
/* clang-format on */
