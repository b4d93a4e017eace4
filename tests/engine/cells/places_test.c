/* Neighbours and the position graph. */
#include "fixture.h"

#include <orrery/random.h>

#include <math.h>
#include <stdio.h>

enum { MOST_CELLS = 400, TEXT_SIZE = 64 };

typedef char Lists[16][TEXT_SIZE];

static void list_neighbours(const OrrCellsPass *pass, uint32_t cell)
{
    char *text = ((char(*)[TEXT_SIZE])orr_cells_context(pass))[cell];
    OrrCellNeighbours near;
    orr_cells_neighbours(pass, cell, &near);
    text[0] = '\0';
    int length = 0;
    for (uint32_t i = 0; i < near.count; i++)
        length += snprintf(text + length, TEXT_SIZE - length,
                           near.weights[i] == 1 ? "%u " : "%u*%g ", near.cells[i], near.weights[i]);
}

static const OrrCellFunction LIST[] = {{"list", .cell = list_neighbours}};

TEST(neighbours_come_from_a_graph)
{
    Lists lists;
    OrrCells *cells = WORLD(WITH_FUNCTIONS(LIST), .context = lists);
    orr_cells_iterate(cells);
    for (int i = 0; i < 4; i++)
        orr_cells_add(cells, 0);
    orr_cells_link(cells, 0, 2, 1);
    orr_cells_link(cells, 1, 0, 2.5);
    orr_cells_iterate(cells);
    ck_assert_str_eq(lists[0], "2 1*2.5 ");
    ck_assert_str_eq(lists[1], "0*2.5 ");
    ck_assert_str_eq(lists[3], "");

    orr_cells_link(cells, 3, orr_cells_add(cells, 0), 1);
    orr_cells_iterate(cells);
    ck_assert_str_eq(lists[3], "4 ");
    orr_cells_destroy(cells);
}

TEST(neighbours_come_from_a_grid)
{
    const struct {
        bool wraps, diagonals;
        uint32_t cell;
        const char *expected;
    } cases[] = {{false, false, 5, "1 4 6 9 "},         {false, false, 0, "1 4 "},
                 {false, true, 11, "6 7 10 "},          {true, false, 0, "8 3 1 4 "},
                 {true, true, 11, "6 7 4 10 8 2 3 0 "}, {true, true, 12, ""}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        Lists lists;
        OrrCells *cells = WORLD(WITH_FUNCTIONS(LIST), .context = lists,
                                .grid = {4, 3, cases[i].wraps, cases[i].diagonals});
        orr_cells_add(cells, 0);
        orr_cells_iterate(cells);
        ck_assert_str_eq(lists[cases[i].cell], cases[i].expected);
        orr_cells_destroy(cells);
    }
}

enum { X, Y, Z, NEAREST, GUESTS };
enum { NODE, AGENT, OTHER };

static void find_node(const OrrCellsPass *pass, uint32_t cell)
{
    orr_cells_write(pass, NEAREST)[cell] = orr_cells_node_of(pass, cell);
}

/* A number that depends on which agents are there, and on their order. */
static double add_guest(double guests, uint32_t agent)
{
    return fmod(guests * 31 + agent + 1, 1000003);
}

static void list_guests(const OrrCellsPass *pass, uint32_t cell)
{
    uint32_t count;
    const uint32_t *agents = orr_cells_agents_at(pass, cell, &count);
    double *guests = &orr_cells_write(pass, GUESTS)[cell];
    for (uint32_t i = 0; i < count; i++)
        *guests = add_guest(*guests, agents[i]);
}

static OrrCells *map_world(void)
{
    static const OrrCellField fields[] = {
        {"x"}, {"y"}, {"z"}, {"nearest"}, {"guests", ORR_CELL_VARIABLE}};
    static const OrrCellType types[] = {{"node"}, {"agent"}, {"other"}};
    static const OrrCellFunction functions[] = {
        {"find", .writes = BIT(NEAREST), .cell = find_node},
        {"list", .writes = BIT(GUESTS), .cell = list_guests}};
    return WORLD(WITH_FIELDS(fields), WITH_TYPES(types), WITH_FUNCTIONS(functions),
                 .positions = {BIT(AGENT), BIT(NODE), BIT(X) | BIT(Y) | BIT(Z)});
}

static uint32_t nearest_by_trying_all(const OrrCells *cells, const uint32_t *types, uint32_t agent)
{
    uint32_t best = ORR_NO_CELL;
    double least = INFINITY;
    for (uint32_t node = 0; types[agent] == AGENT && node < orr_cells_count(cells); node++) {
        double squared = 0;
        for (uint32_t axis = X; axis <= Z; axis++)
            squared +=
                pow(orr_cells_value(cells, node, axis) - orr_cells_value(cells, agent, axis), 2);
        if (types[node] == NODE && squared < least) {
            least = squared;
            best = node;
        }
    }
    return best;
}

static void assert_placed(const OrrCells *cells, const uint32_t *types)
{
    double guests[MOST_CELLS] = {0};
    uint32_t wrong = 0;
    for (uint32_t cell = 0; cell < orr_cells_count(cells); cell++) {
        uint32_t node = nearest_by_trying_all(cells, types, cell);
        wrong += orr_cells_result(cells, cell, NEAREST) != node;
        if (node != ORR_NO_CELL)
            guests[node] = add_guest(guests[node], cell);
    }
    for (uint32_t cell = 0; cell < orr_cells_count(cells); cell++)
        wrong += orr_cells_result(cells, cell, GUESTS) != guests[cell];
    ck_assert_uint_eq(wrong, 0);
}

/* Small whole numbers make many ties. */
static double random_coordinate(OrrRandom *random)
{
    const double odd[] = {NAN, INFINITY, -INFINITY, 1e200};
    uint32_t pick = orr_random_below(random, 300);
    return pick < ORR_COUNT(odd) ? odd[pick] : pick % 9;
}

TEST(an_iteration_rebuilds_the_position_graph_with_each_agent_at_its_nearest_node)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        OrrRandom random = orr_random_stream(seed, 0);
        OrrCells *cells = map_world();
        uint32_t types[MOST_CELLS] = {0}, count = 1 + (uint32_t)(seed * seed);
        for (uint32_t cell = 0; cell < count; cell++)
            orr_cells_add(cells, types[cell] = orr_random_below(&random, 3));
        for (uint32_t round = 0; round < 5; round++) {
            for (uint32_t cell = 0; round <= Z && cell < count; cell++)
                orr_cells_set(cells, cell, round, random_coordinate(&random));
            if (round == 4)
                orr_cells_add(cells, types[count] = NODE);
            orr_cells_iterate(cells);
            assert_placed(cells, types);
        }
        orr_cells_destroy(cells);
    }
}

TEST(an_agent_in_a_world_with_no_nodes_is_nowhere)
{
    OrrCells *cells = map_world();
    uint32_t agent = orr_cells_add(cells, AGENT);
    orr_cells_iterate(cells);
    ck_assert_double_eq(orr_cells_result(cells, agent, NEAREST), ORR_NO_CELL);
    orr_cells_destroy(cells);
}
