/* A script's cell function: one number spreading over the jump network, with a cell for each star
 * system. It runs in the shared system's Lua state, so on one thread. */
#include "game/script/things.h"

#include <orrery/cells.h>

typedef struct {
    Runner *runner;
    OrrScriptFault *fault;
    bool failed;
    const OrrCellsPass *pass;
    uint32_t cell;
} Spread;

static int push_cell(lua_State *lua, Runner *runner)
{
    const Spread *spread = runner->arguments;
    const double *values = orr_cells_read(spread->pass, 0);
    OrrCellNeighbours around;
    orr_cells_neighbours(spread->pass, spread->cell, &around);
    thing_push(lua, (Thing){.kind = THING_SYSTEM, .system = spread->cell});
    lua_pushnumber(lua, values[spread->cell]);
    lua_createtable(lua, (int)around.count, 0);
    for (uint32_t i = 0; i < around.count; i++) {
        lua_pushnumber(lua, values[around.cells[i]]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 3;
}

static void run_cell(const OrrCellsPass *pass, uint32_t cell)
{
    Spread *spread = orr_cells_context(pass);
    spread->pass = pass;
    spread->cell = cell;
    spread->failed = spread->failed || !runner_call(spread->runner, spread->fault);
    if (!spread->failed)
        orr_cells_write(pass, 0)[cell] = spread->runner->result;
}

static Holder star(const Sim *sim, SystemId id)
{
    return thing_holder(sim, (Thing){.kind = THING_SYSTEM, .system = id});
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
        orr_cells_set(cells, orr_cells_add(cells, 0), 0, saved_get(star(sim, id), field)->number);
        const Layout *layout = &sim->galaxy.layouts[id];
        for (uint32_t i = 0; i < layout->point_count; i++)
            if (layout->points[i].kind == POINT_JUMP && layout->points[i].leads_to < id)
                orr_cells_link(cells, layout->points[i].leads_to, id, 1);
    }
    return cells;
}

bool script_run_cells(Runner *runner, OrrScriptFault *fault)
{
    const Sim *sim = sim_of(runner->host);
    const ScriptRule *rule = runner->rule;
    const ScriptField *field = program_field(runner->program, THING_SYSTEM, rule->processor.name);
    Spread spread = {.runner = runner, .fault = fault};
    runner->push_arguments = push_cell;
    runner->arguments = &spread;
    OrrCells *cells = create_network(sim, field, &spread);
    for (uint32_t i = 0; i < rule->iterations && !spread.failed; i++)
        orr_cells_iterate(cells);
    for (SystemId id = 0; id < sim->atlas->system_count && !spread.failed; id++) {
        SavedValue value = field->fallback;
        value.number = orr_cells_result(cells, id, 0) + 0.0;
        saved_set(runner, star(sim, id), THING_SYSTEM, &value);
    }
    transaction_commit(&runner->transaction);
    orr_cells_destroy(cells);
    runner->arguments = NULL;
    return !spread.failed;
}
