/* JSON Schemas for a mod's files, made from the field tables, so that an editor can complete and
 * check them. */
#pragma once

#include <stdio.h>

void schemas_write_data(FILE *file);
void schemas_write_manifest(FILE *file);
