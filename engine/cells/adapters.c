/* Copies between the members of a game's struct and the fields of a cell. */
#include "engine/cells/world.h"

/* The greatest double that an int64_t can hold. */
#define INT64_CEILING 0x1.fffffffffffffp62

static double read_member(const void *member, OrrCellMember kind)
{
    switch (kind) {
    case ORR_CELL_MEMBER_DOUBLE: return *(const double *)member;
    case ORR_CELL_MEMBER_FLOAT: return *(const float *)member;
    case ORR_CELL_MEMBER_INT64: return (double)*(const int64_t *)member;
    case ORR_CELL_MEMBER_INT32: return *(const int32_t *)member;
    case ORR_CELL_MEMBER_UINT32: return *(const uint32_t *)member;
    case ORR_CELL_MEMBER_UINT8: return *(const uint8_t *)member;
    case ORR_CELL_MEMBER_BOOL: return *(const bool *)member;
    }
    orr_abort(__func__, "no kind of member numbered %d", (int)kind);
}

static void write_member(void *member, OrrCellMember kind, double number)
{
    switch (kind) {
    case ORR_CELL_MEMBER_DOUBLE: *(double *)member = number; return;
    case ORR_CELL_MEMBER_FLOAT: *(float *)member = (float)number; return;
    case ORR_CELL_MEMBER_INT64:
        *(int64_t *)member = (int64_t)orr_cells_round(number, (double)INT64_MIN, INT64_CEILING);
        return;
    case ORR_CELL_MEMBER_INT32:
        *(int32_t *)member = (int32_t)orr_cells_round(number, INT32_MIN, INT32_MAX);
        return;
    case ORR_CELL_MEMBER_UINT32:
        *(uint32_t *)member = (uint32_t)orr_cells_round(number, 0, UINT32_MAX);
        return;
    case ORR_CELL_MEMBER_UINT8:
        *(uint8_t *)member = (uint8_t)orr_cells_round(number, 0, UINT8_MAX);
        return;
    case ORR_CELL_MEMBER_BOOL: *(bool *)member = orr_cells_round(number, 0, 1) != 0; return;
    }
    orr_abort(__func__, "no kind of member numbered %d", (int)kind);
}

uint32_t orr_cells_add_from(OrrCells *cells, const OrrCellAdapter *adapter, const void *object)
{
    uint32_t cell = orr_cells_add(cells, adapter->type);
    orr_cells_set_from(cells, cell, adapter, object);
    return cell;
}

void orr_cells_set_from(OrrCells *cells, uint32_t cell, const OrrCellAdapter *adapter,
                        const void *object)
{
    ASSERT_CELL(cells, cell);
    ORR_ASSERT(cells->types[cell] == adapter->type, "cell %u is not of the adapter's type", cell);
    for (uint32_t i = 0; i < adapter->input_count; i++) {
        const OrrCellBinding *input = &adapter->inputs[i];
        double number = read_member((const char *)object + input->offset, input->member);
        orr_cells_set(cells, cell, input->field, number);
    }
}

void orr_cells_update(const OrrCells *cells, uint32_t cell, const OrrCellAdapter *adapter,
                      void *object)
{
    ASSERT_CELL(cells, cell);
    ORR_ASSERT(cells->types[cell] == adapter->type, "cell %u is not of the adapter's type", cell);
    for (uint32_t i = 0; i < adapter->output_count; i++) {
        const OrrCellBinding *output = &adapter->outputs[i];
        double number = orr_cells_result(cells, cell, output->field);
        write_member((char *)object + output->offset, output->member, number);
    }
}
