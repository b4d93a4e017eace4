/* orrery-agents: ducks on a graph of ponds. Each duck sees only its own pond and those next to it,
 * and now and then leaves for a better meal. The run ends when the Gini coefficient of their meals
 * says that all eat about the same, by when each pond has ducks in proportion to its food. */
#include <orrery/cells.h>
#include <orrery/random.h>

#include <stdio.h>
#include <string.h>

enum { X, Y, FOOD, GOAL_X, GOAL_Y, AGE, DUCKS, MEAL, FIELD_COUNT };
enum { POND, DUCK };
enum { POND_COUNT = 6, DUCK_COUNT = 600, MOST_ITERATIONS = 2000 };

typedef struct {
    const char *name;
    double x, y;
    int32_t food;
    uint32_t ducks;
} Pond;

static const OrrCellField FIELDS[FIELD_COUNT] = {
    [X] = {.name = "x"},
    [Y] = {.name = "y"},
    [FOOD] = {.name = "food"},
    [GOAL_X] = {.name = "goal_x"},
    [GOAL_Y] = {.name = "goal_y"},
    [AGE] = {.name = "age"},
    [DUCKS] = {.name = "ducks", .kind = ORR_CELL_VARIABLE},
    [MEAL] = {.name = "meal", .kind = ORR_CELL_VARIABLE},
};

static const OrrCellType TYPES[] = {[POND] = {.name = "pond"}, [DUCK] = {.name = "duck"}};

static void count_ducks(const OrrCellsPass *pass, uint32_t pond)
{
    uint32_t count;
    orr_cells_agents_at(pass, pond, &count);
    orr_cells_write(pass, DUCKS)[pond] = count;
}

static void swim(const OrrCellsPass *pass, uint32_t duck)
{
    double x = orr_cells_read(pass, X)[duck], y = orr_cells_read(pass, Y)[duck];
    orr_cells_write(pass, X)[duck] = x + 0.6 * (orr_cells_read(pass, GOAL_X)[duck] - x);
    orr_cells_write(pass, Y)[duck] = y + 0.6 * (orr_cells_read(pass, GOAL_Y)[duck] - y);
    orr_cells_write(pass, AGE)[duck] += 1;
}

static void eat(const OrrCellsPass *pass, uint32_t duck)
{
    uint32_t pond = orr_cells_node_of(pass, duck);
    orr_cells_write(pass, MEAL)[duck] =
        orr_cells_read(pass, FOOD)[pond] / orr_cells_read(pass, DUCKS)[pond];
}

/* If all left at once for the best pond, it would become the worst. So a duck looks at one, and the
 * more it would gain, the likelier it is to go. Its dice depend on it alone, not on the thread. */
static void choose_pond(const OrrCellsPass *pass, uint32_t duck)
{
    OrrRandom random = orr_random_stream(duck, (uint64_t)orr_cells_read(pass, AGE)[duck]);
    OrrCellNeighbours near;
    orr_cells_neighbours(pass, orr_cells_node_of(pass, duck), &near);
    uint32_t pond = near.cells[orr_random_below(&random, near.count)];
    double offer = orr_cells_read(pass, FOOD)[pond] / (orr_cells_read(pass, DUCKS)[pond] + 1);
    double gain = 1 - orr_cells_read(pass, MEAL)[duck] / offer;
    if (orr_random_between(&random, 0, 4) < gain) {
        orr_cells_write(pass, GOAL_X)[duck] = orr_cells_read(pass, X)[pond];
        orr_cells_write(pass, GOAL_Y)[duck] = orr_cells_read(pass, Y)[pond];
    }
}

#define BIT ORR_CELLS_BIT

/* Their order here means nothing: the variables put them into three buckets. */
static const OrrCellFunction FUNCTIONS[] = {
    {"choose_pond", BIT(DUCK), .reads = BIT(DUCKS) | BIT(MEAL), .writes = BIT(GOAL_X) | BIT(GOAL_Y),
     .cell = choose_pond},
    {"count_ducks", BIT(POND), .writes = BIT(DUCKS), .cell = count_ducks},
    {"eat", BIT(DUCK), .reads = BIT(DUCKS), .writes = BIT(MEAL), .cell = eat},
    {"swim", BIT(DUCK), .writes = BIT(X) | BIT(Y) | BIT(AGE), .cell = swim},
};

static const OrrCellBinding POND_INPUTS[] = {
    ORR_CELL_BINDING(X, Pond, x), ORR_CELL_BINDING(Y, Pond, y), ORR_CELL_BINDING(FOOD, Pond, food)};
static const OrrCellBinding POND_OUTPUTS[] = {ORR_CELL_BINDING(DUCKS, Pond, ducks)};
static const OrrCellAdapter POND_ADAPTER = {POND, POND_INPUTS, ORR_COUNT(POND_INPUTS), POND_OUTPUTS,
                                            ORR_COUNT(POND_OUTPUTS)};

/* The ponds lie in a ring, and by default every duck starts at the origin, where the first is. */
static void populate(OrrCells *cells, const Pond *ponds)
{
    for (uint32_t i = 0; i < POND_COUNT; i++)
        orr_cells_add_from(cells, &POND_ADAPTER, &ponds[i]);
    for (uint32_t i = 0; i < POND_COUNT; i++)
        orr_cells_link(cells, i, (i + 1) % POND_COUNT, 1);
    for (uint32_t i = 0; i < DUCK_COUNT; i++)
        orr_cells_add(cells, DUCK);
}

static void report(const OrrCells *cells, Pond *ponds, OrrCellsOutcome outcome)
{
    for (uint32_t i = 0; i < ORR_COUNT(FUNCTIONS); i++)
        printf("%s: bucket %u\n", FUNCTIONS[i].name, orr_cells_bucket(cells, i));
    for (uint32_t i = 0; i < POND_COUNT; i++) {
        orr_cells_update(cells, i, &POND_ADAPTER, &ponds[i]);
        printf("%s: %d food, %u ducks\n", ponds[i].name, ponds[i].food, ponds[i].ducks);
    }
    printf("%s after %llu iterations, with a Gini coefficient of %.3f\n",
           outcome.end == ORR_CELLS_END_CONDITION ? "Settled" : "Still moving",
           (unsigned long long)outcome.iterations, outcome.statistic);
}

static bool feed_ducks(OrrError *error)
{
    Pond ponds[POND_COUNT] = {{"Mill", 0, 0, 50, 0},     {"Reed", 2, -1, 150, 0},
                              {"Willow", 4, 0, 100, 0},  {"Heron", 4, 2, 400, 0},
                              {"Village", 2, 3, 300, 0}, {"Quarry", 0, 2, 200, 0}};
    OrrCellsDef def = {
        .fields = FIELDS,
        .field_count = FIELD_COUNT,
        .types = TYPES,
        .type_count = ORR_COUNT(TYPES),
        .functions = FUNCTIONS,
        .function_count = ORR_COUNT(FUNCTIONS),
        .positions = {.agents = BIT(DUCK), .nodes = BIT(POND), .axes = BIT(X) | BIT(Y)},
        .mode = ORR_CELLS_BY_BUCKET,
    };
    OrrCells *cells = orr_cells_create(&def, error);
    if (!cells)
        return false;
    populate(cells, ponds);

    OrrCellsCondition fair = {
        .measure = {.field = MEAL, .types = BIT(DUCK), .statistic = ORR_STATISTIC_GINI},
        .low = 0,
        .high = 0.02};
    /* Ducks that are all on one pond eat alike too, so first wait for them to scatter. */
    OrrCellsCondition unfair = fair;
    unfair.outside = true;
    OrrCellsRunDef scatter = {.iterations = MOST_ITERATIONS, .until = &unfair};
    OrrCellsRunDef settle = {.iterations = MOST_ITERATIONS, .until = &fair};
    OrrCellsOutcome outcome;
    bool ran = orr_cells_run(cells, &scatter, NULL, error) &&
               orr_cells_run(cells, &settle, &outcome, error);
    if (ran)
        report(cells, ponds, outcome);
    orr_cells_destroy(cells);
    return ran;
}

int main(int argc, char **argv)
{
    OrrError error;
    if (argc == 2 && strcmp(argv[1], "--help") == 0) {
        puts("Usage: orrery-agents [--help] [--version]\n\n"
             "Lets ducks spread over a ring of ponds until all eat about the same.");
    } else if (argc == 2 && strcmp(argv[1], "--version") == 0) {
        printf("orrery-agents %s\n", orr_version());
    } else if (argc > 1) {
        orr_log("orrery-agents: unexpected \"%s\". See --help", argv[argc - 1]);
        return 2;
    } else if (!feed_ducks(&error)) {
        orr_log("orrery-agents: %s", error.message);
        return 1;
    }
    if (fflush(stdout) == 0 && !ferror(stdout))
        return 0;
    orr_log("orrery-agents: cannot write the result");
    return 1;
}
