/* Cells: decisions that emerge from many small functions, each run on every cell of its types.
 *
 * Functions read the *values* of any cell and write the *results* of their own. An iteration moves
 * results to values (an unwritten one stays), clears lazy values and variables, puts each agent at
 * its nearest node, then runs the functions. The bits that come out depend on neither the mode nor
 * the number of threads.
 *
 * Cells are numbered from 0 as they are added. Fields and types are numbered by their place in the
 * definition, and a set of them is made with ORR_CELLS_BIT. One thread at a time uses a world, and
 * any number of worlds may run at once, also from inside a parallel loop. */
#pragma once

#include <orrery/clock.h>
#include <orrery/statistics.h>
#include <orrery/threads.h>

ORR_BEGIN_DECLS

#define ORR_CELLS_LIMIT 64 /* of fields, of types and of functions */
#define ORR_CELLS_BIT(index) (UINT64_C(1) << (index))
#define ORR_NO_CELL UINT32_MAX

typedef struct OrrCells OrrCells;

/* What a function sees of its world. Valid until the function returns. */
typedef struct OrrCellsPass OrrCellsPass;

typedef enum {
    ORR_CELL_VALUE,    /* a double with a result */
    ORR_CELL_BYTE,     /* a value from 0 to 255 with a result, for large grids */
    ORR_CELL_VARIABLE, /* a double that starts each iteration at 0, for later buckets to read */
    ORR_CELL_LAZY      /* a double worked out when first asked for, and kept for the iteration */
} OrrCellFieldKind;

typedef struct {
    const char *name;
    OrrCellFieldKind kind;
    /* For a lazy value. It may read values, and lazy values with lower numbers. Two threads that
     * ask at the same moment may both call it. */
    double (*compute)(const OrrCellsPass *pass, uint32_t cell);
} OrrCellField;

typedef struct {
    const char *name;
    const double *defaults; /* one for each field, or NULL for zeros */
} OrrCellType;

typedef struct {
    const char *name;
    uint64_t dominion; /* the types that it runs on; 0 for all */
    uint64_t reads;    /* the variables that it reads. Values need not be listed */
    uint64_t writes;   /* the results and variables that it writes, of its own cells alone */
    /* Promises to write all of its results for every cell without reading them, which saves a copy
     * of each array in each iteration. */
    bool overwrites;

    /* Give either form, or both if they agree. They are called from any thread. A span runs from
     * `first` up to `end`, is all in the dominion, and never passes the end of a grid's row. */
    void (*cell)(const OrrCellsPass *pass, uint32_t cell);
    void (*span)(const OrrCellsPass *pass, uint32_t first, uint32_t end);
} OrrCellFunction;

typedef enum {
    ORR_CELLS_BY_FUNCTION, /* one function at a time over all cells, preferring its `span` */
    ORR_CELLS_BY_BUCKET    /* a bucket's functions together, cell by cell, preferring `cell` */
} OrrCellsMode;

/* A grid's cells are there from the start, all of type 0: x + y * width. */
typedef struct {
    uint32_t width, height;
    bool wraps;     /* each edge joins the opposite one */
    bool diagonals; /* eight neighbours and not four */
} OrrCellGrid;

/* The position graph. With no agents there is none. */
typedef struct {
    uint64_t agents, nodes; /* sets of types */
    uint64_t axes;          /* the values that are their coordinates, of any number */
} OrrCellPositions;

/* The tables are borrowed until the world is destroyed, and can be static. */
typedef struct {
    const OrrCellField *fields;
    uint32_t field_count;
    const OrrCellType *types; /* NULL for one type, whose defaults are zeros */
    uint32_t type_count;
    const OrrCellFunction *functions; /* in any order */
    uint32_t function_count;

    OrrCellGrid grid; /* zero for a graph */
    OrrCellPositions positions;
    OrrCellsMode mode;
    OrrThreads *threads; /* borrowed; NULL to run on the caller alone */
    uint32_t grain;      /* the cells that a thread takes at a time; 0 suits cheap functions */
    void *context;
} OrrCellsDef;

/* Fails if the tables are at fault: among other things, if two functions write one field of one
 * type, if nothing writes a variable that is read, or if variables depend on each other in a cycle.
 */
ORR_NODISCARD OrrCells *orr_cells_create(const OrrCellsDef *def, OrrError *error);
void orr_cells_destroy(OrrCells *cells);

/* The bucket, from 0, of a function: the first after those of all that write what it reads. */
uint32_t orr_cells_bucket(const OrrCells *cells, uint32_t function);

/* Between runs. */

/* Gives a new cell, whose values are its type's defaults. */
uint32_t orr_cells_add(OrrCells *cells, uint32_t type);
uint32_t orr_cells_count(const OrrCells *cells);
/* Makes a cell, such as one of a grid, as if newly added with that type. Its links stay. */
void orr_cells_set_type(OrrCells *cells, uint32_t cell, uint32_t type);
/* Makes two cells of a graph each other's neighbour. The weight means what the functions like. */
void orr_cells_link(OrrCells *cells, uint32_t a, uint32_t b, double weight);

/* Writes a result, which becomes the value when the next iteration starts. A byte is rounded and
 * kept within its range. */
void orr_cells_set(OrrCells *cells, uint32_t cell, uint32_t field, double number);
/* Drops every result, so that the values stay as they are. */
void orr_cells_clear_results(OrrCells *cells);

/* What the last iteration started from. */
double orr_cells_value(const OrrCells *cells, uint32_t cell, uint32_t field);
/* The result, or the value if none is written; of a variable, what the last iteration left. */
double orr_cells_result(const OrrCells *cells, uint32_t cell, uint32_t field);

/* Adapters tie the members of a game's struct to fields. */

typedef enum {
    ORR_CELL_MEMBER_DOUBLE,
    ORR_CELL_MEMBER_FLOAT,
    ORR_CELL_MEMBER_INT64,
    ORR_CELL_MEMBER_INT32,
    ORR_CELL_MEMBER_UINT32,
    ORR_CELL_MEMBER_UINT8,
    ORR_CELL_MEMBER_BOOL
} OrrCellMember;

typedef struct {
    uint32_t field;
    size_t offset;
    OrrCellMember member;
} OrrCellBinding;

/* clang-format off */
#ifdef __cplusplus
extern "C++" {
constexpr OrrCellMember orr_cell_member(double *) { return ORR_CELL_MEMBER_DOUBLE; }
constexpr OrrCellMember orr_cell_member(float *) { return ORR_CELL_MEMBER_FLOAT; }
constexpr OrrCellMember orr_cell_member(int64_t *) { return ORR_CELL_MEMBER_INT64; }
constexpr OrrCellMember orr_cell_member(int32_t *) { return ORR_CELL_MEMBER_INT32; }
constexpr OrrCellMember orr_cell_member(uint32_t *) { return ORR_CELL_MEMBER_UINT32; }
constexpr OrrCellMember orr_cell_member(uint8_t *) { return ORR_CELL_MEMBER_UINT8; }
constexpr OrrCellMember orr_cell_member(bool *) { return ORR_CELL_MEMBER_BOOL; }
}
#define ORR_CELL_BINDING(field, Struct, name) \
    {(field), offsetof(Struct, name), orr_cell_member(static_cast<decltype(Struct::name) *>(nullptr))}
#else
#define ORR_CELL_BINDING(field, Struct, name)                                   \
    {(field), offsetof(Struct, name), _Generic(((Struct *)0)->name,             \
        double: ORR_CELL_MEMBER_DOUBLE, float: ORR_CELL_MEMBER_FLOAT,           \
        int64_t: ORR_CELL_MEMBER_INT64, int32_t: ORR_CELL_MEMBER_INT32,         \
        uint32_t: ORR_CELL_MEMBER_UINT32, uint8_t: ORR_CELL_MEMBER_UINT8,       \
        bool: ORR_CELL_MEMBER_BOOL)}
#endif
/* clang-format on */

typedef struct {
    uint32_t type;
    const OrrCellBinding *inputs; /* from the object to the cell */
    uint32_t input_count;
    const OrrCellBinding *outputs; /* back again: whole numbers are rounded and kept in range */
    uint32_t output_count;
} OrrCellAdapter;

/* Adds a cell of the adapter's type, and sets it from the object. */
uint32_t orr_cells_add_from(OrrCells *cells, const OrrCellAdapter *adapter, const void *object);
/* Writes each input as orr_cells_set does. The cell must be of the adapter's type. */
void orr_cells_set_from(OrrCells *cells, uint32_t cell, const OrrCellAdapter *adapter,
                        const void *object);
/* Copies each output, as orr_cells_result gives it, to the object. */
void orr_cells_update(const OrrCells *cells, uint32_t cell, const OrrCellAdapter *adapter,
                      void *object);

/* Running. */

/* A statistic of what orr_cells_result gives for one field. */
typedef struct {
    uint32_t field;
    uint64_t types; /* 0 for all */
    OrrStatistic statistic;
    double fraction; /* for a quantile */
} OrrCellsMeasure;

/* NaN if no cell is of those types. */
double orr_cells_measure(const OrrCells *cells, const OrrCellsMeasure *measure);

typedef struct {
    OrrCellsMeasure measure;
    double low, high; /* both count as inside */
    bool outside;     /* ends the run when outside the interval, not when inside */
} OrrCellsCondition;

/* A run needs at least one way to end. Each is looked at after every iteration. */
typedef struct {
    uint64_t iterations;            /* 0 for no limit */
    const OrrCellsCondition *until; /* optional */
    bool interruptible; /* depends on real time, so never for a run that decides a game */

    /* Pacing, by one of these or neither. */
    int64_t gap_ns;    /* from the end of an iteration to the start of the next */
    int64_t period_ns; /* from start to start */
    OrrClock clock;
} OrrCellsRunDef;

typedef enum {
    ORR_CELLS_END_ITERATIONS,
    ORR_CELLS_END_CONDITION,
    ORR_CELLS_END_INTERRUPTED,
    ORR_CELLS_END_FAILED
} OrrCellsEnd;

typedef struct {
    OrrCellsEnd end;
    uint64_t iterations;
    double statistic; /* the last one measured, if there is a condition */
} OrrCellsOutcome;

/* One iteration, with no pacing. */
void orr_cells_iterate(OrrCells *cells);

/* Iterates at least once. Fails, after a whole iteration, if that took longer than the period or
 * left the condition's statistic NaN. Fills `outcome`, which may be NULL, either way. */
ORR_NODISCARD bool orr_cells_run(OrrCells *cells, const OrrCellsRunDef *def,
                                 OrrCellsOutcome *outcome, OrrError *error);

/* Ends the interruptible run in progress, or else the next, when its iteration is over. Other runs
 * take no notice. Any thread. */
void orr_cells_interrupt(OrrCells *cells);

/* Inside a function. Arrays are indexed by cell, and using an undeclared one aborts. */

const double *orr_cells_read(const OrrCellsPass *pass, uint32_t field); /* values or a variable */
double *orr_cells_write(const OrrCellsPass *pass, uint32_t field);      /* results or a variable */
const uint8_t *orr_cells_read_bytes(const OrrCellsPass *pass, uint32_t field);
uint8_t *orr_cells_write_bytes(const OrrCellsPass *pass, uint32_t field);
double orr_cells_lazy(const OrrCellsPass *pass, uint32_t field, uint32_t cell);

uint32_t orr_cells_type(const OrrCellsPass *pass, uint32_t cell);
OrrCellGrid orr_cells_grid(const OrrCellsPass *pass);
void *orr_cells_context(const OrrCellsPass *pass); /* OrrCellsDef.context */

/* It may point into itself, so do not copy one. */
typedef struct {
    uint32_t count;
    const uint32_t *cells; /* in the order of linking, or on a grid row by row */
    const double *weights; /* 1 on a grid */
    uint32_t room[8];      /* not for you to read */
} OrrCellNeighbours;

/* Fills `neighbours`, which is valid until your function returns. */
void orr_cells_neighbours(const OrrCellsPass *pass, uint32_t cell, OrrCellNeighbours *neighbours);

/* The nearest node, and of equally near ones the first. ORR_NO_CELL if the cell is no agent, or if
 * no node lies at a finite distance. */
uint32_t orr_cells_node_of(const OrrCellsPass *pass, uint32_t agent);
/* The agents at a node, in the order that they were added. */
const uint32_t *orr_cells_agents_at(const OrrCellsPass *pass, uint32_t node, uint32_t *count);

ORR_END_DECLS
