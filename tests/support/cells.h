/* A row of a reference table that has no quotes. */
#pragma once

#include <string.h>

/* Cuts the line up in place. */
static inline void split_cells(char *line, char **cells, int count)
{
    for (int column = 0; column < count; column++) {
        cells[column] = line;
        line += strcspn(line, ",\r\n");
        *line++ = '\0';
    }
}
