/* What mods add to the screens, as rows that the client draws in its own style. */
#pragma once

#include "game/protocol/event.h"

enum { SHEET_ROW_LIMIT = 1000, CELL_LIMIT = 6 };

typedef enum { ROW_HEADING, ROW_TEXT, ROW_VALUE, ROW_BAR, ROW_BUTTON, ROW_STEP, ROW_FAULT } RowKind;

/* Its text is in words, and is never NULL. */
typedef struct {
    RowKind kind;
    const char *label, *tip;
    const char *cells[CELL_LIMIT]; /* beside the label */
    uint32_t cell_count;
    EventTone tone;
    double share;      /* of a bar; 1 for a step that is done */
    Place place;       /* where a click on it leads, if anywhere */
    bool enabled;      /* a button, */
    TakeAction action; /* and what it does */
} Row;

typedef struct {
    const Row *rows;
    uint32_t count;
} Sheet;

/* What an overlay shows at one system. */
typedef struct {
    double share; /* 0 for nothing, to 1 */
    const char *label;
} Tint;

typedef struct {
    const Tint *tints; /* by SystemId; NULL after a fault */
    const char *fault;
} Tints;
