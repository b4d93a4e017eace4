/* Real bodies from the catalogs/ folders of mods, added to Sol. Private to game/content. */
#pragma once

#include "game/content/atlas.h"

#include <orrery/mods.h>

/* What a system's arrays point to once catalogues are in it. */
typedef struct {
    Body *bodies;
    BeltBody *belt_bodies;
    uint32_t *name_starts;
    char *names;
    Belt belts[2];
} CatalogStore;

/* Reads each catalogue up to its first body, which finds the faults that make a whole file useless.
 * With a listener it reads them all to the end, and tells it of each file's fault. */
ORR_NODISCARD bool catalogs_check(const OrrMods *mods, OrrFaultListener listener, OrrError *error);

/* Comets and open orbits become whole bodies. The rest become belt bodies, in place of the
 * generated ones. What is skipped or damaged is told on standard error, and the last of it in
 * `notice`. */
void catalogs_add(const OrrMods *mods, StarSystem *sol, CatalogStore *store,
                  AtlasProgress *progress, OrrError *notice);

void catalogs_release(CatalogStore *store);
