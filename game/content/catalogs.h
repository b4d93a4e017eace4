/* Real bodies from the catalogs/ folders of mods, added to Sol. Private to game/content. */
#pragma once

#include "game/content/atlas.h"

#include <orrery/mods.h>

typedef struct Catalogs Catalogs;

/* Reads each catalogue up to its first body, which finds the faults that make a whole file useless.
 */
ORR_NODISCARD bool catalogs_check(const OrrMods *mods, OrrError *error);

/* Reads every body that `sol` lacks; or, if that is NULL, only looks for faults. Rows that are left
 * out are told of on standard error. So is a damaged file or a limit that is passed, unless there
 * is a listener for those. NULL if it was cancelled. */
Catalogs *catalogs_read(const OrrMods *mods, const StarSystem *sol, AtlasProgress *progress,
                        OrrFaultListener listener);
void catalogs_destroy(Catalogs *catalogs);

/* Comets and open orbits become whole bodies. The rest become belt bodies, in place of the
 * generated ones, and are borrowed. Gives the last thing that was wrong with a file, or NULL. */
const char *catalogs_add(const Catalogs *catalogs, StarSystem *sol, OrrArena *arena);

/* A catalogue's body that is not in a belt. `number` varies its look. */
Body catalogs_whole_body(const StarSystem *sol, const RememberedBody *facts, uint32_t number);

/* recall.c: as atlas_keep_remembered. */
void catalogs_keep_the_rest(StarSystem *sol, const RememberedBody *bodies, uint32_t count,
                            BodyId *found, OrrArena *arena);

/* content.c: catalogs_read, once for all campaigns, since it can take seconds. */
const Catalogs *content_catalogs(const Content *content, const StarSystem *sol,
                                 AtlasProgress *progress);
