/* For whoever watches an atlas's files. */
#pragma once

#include <orrery/atlas.h>

/* As the last reading of its JSON file gave it, even if that failed later on; "" before any. */
const char *orr_atlas_image_path(const OrrAtlas *atlas);

/* Reads it again, in place. After a failure it is as it was. */
ORR_NODISCARD bool orr_atlas_reload(OrrAtlas *atlas, const OrrTextureFile *file, OrrError *error);
