/* The API for scripts, written out from the tables that bind it. Any thread. */
#pragma once

#include <stdio.h>

void reference_write_markdown(FILE *file);
/* For the Lua language server. */
void reference_write_definitions(FILE *file);
