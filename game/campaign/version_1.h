/* Brings the lines of a save or a journal from version 1, which 0.1.0 wrote, to version 2. Any
 * thread. */
#pragma once

#include <orrery/save.h>

OrrSaveStep migrate_from_version_1;
