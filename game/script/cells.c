/* A script's cell function: one number spreading over the jump network, with a cell for each star
 * system. It runs on one thread. */
#include "game/script/running.h"
#include "game/script/things.h"

#include <orrery/cells.h>

typedef struct {
    Call call;
    bool failed;
    const OrrCellsPass *pass;
} Spread;

static void call_on_cell(lua_State *lua, Call *call)
{
    const Spread *spread = call->context;
    const double *values = orr_cells_read(spread->pass, 0);
    OrrCellNeighbours around;
    orr_cells_neighbours(spread->pass, call->thing.system, &around);
    thing_push(lua, call->thing);
    lua_pushnumber(lua, values[call->thing.system]);
    lua_createtable(lua, (int)around.count, 0);
    for (uint32_t i = 0; i < around.count; i++) {
        lua_pushnumber(lua, values[around.cells[i]]);
        lua_rawseti(lua, -2, i + 1);
    }
    call_with_date(lua, call, 3, 1);
    call->result = lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
    if (!isfinite(call->result))
        luaL_error(lua, "a cell function must return a finite number");
}

static void run_cell(const OrrCellsPass *pass, uint32_t cell)
{
    Spread *spread = orr_cells_context(pass);
    spread->pass = pass;
    spread->call.thing = system_thing(cell);
    spread->failed = spread->failed || !scripts_call(&spread->call);
    if (!spread->failed)
        orr_cells_write(pass, 0)[cell] = spread->call.result;
}

static Holder star(const Sim *sim, SystemId id)
{
    OrrSystem *system = orr_pulse_system(sim->pulse, id);
    return (Holder){system, orr_system_components(system, HAS_STAR).entities[0]};
}

static OrrCells *create_network(const Sim *sim, const ScriptField *field, Spread *spread)
{
    static const OrrCellField value = {.name = "value", .kind = ORR_CELL_VALUE};
    static const OrrCellFunction function = {
        .name = "script", .writes = ORR_CELLS_BIT(0), .cell = run_cell};
    OrrError error;
    OrrCells *cells = orr_cells_create(&(OrrCellsDef){.fields = &value,
                                                      .field_count = 1,
                                                      .functions = &function,
                                                      .function_count = 1,
                                                      .context = spread},
                                       &error);
    ORR_ASSERT(cells, "%s", error.message);
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        const Saved *saved = orr_entity_get(star(sim, id).system, star(sim, id).entity, HAS_SAVED);
        orr_cells_set(cells, orr_cells_add(cells, 0), 0, saved_get(saved, field)->number);
        const Layout *layout = &sim->galaxy.layouts[id];
        for (uint32_t i = 0; i < layout->point_count; i++)
            if (layout->points[i].kind == POINT_JUMP && layout->points[i].leads_to < id)
                orr_cells_link(cells, layout->points[i].leads_to, id, 1);
    }
    return cells;
}

void cells_run(const ScriptRule *rule, OrrSystem *shared)
{
    const Sim *sim = sim_of(shared);
    const Program *program = scripts_program(sim);
    const ScriptField *field = program_field(program, THING_SYSTEM, rule->processor.name);
    Spread spread = {.call = {rule, .host = shared, .is_pure = true, .is_brief = true,
                              .run = call_on_cell, .context = &spread}};
    OrrCells *cells = create_network(sim, field, &spread);
    for (uint32_t i = 0; i < rule->iterations && !spread.failed; i++)
        orr_cells_iterate(cells);
    Transaction transaction = {0};
    for (SystemId id = 0; id < sim->atlas->system_count && !spread.failed; id++) {
        SavedValue value = field->rule.fallback;
        value.number = orr_cells_result(cells, id, 0) + 0.0;
        saved_set(&transaction, program, star(sim, id), &value);
    }
    transaction_release(&transaction);
    orr_cells_destroy(cells);
}
