/* What can be told of a mod's pictures, sounds, fonts, shaders and films without a window, a sound
 * device or a decoder of films. Any thread. */
#pragma once

#include <orrery/mods.h>

/* Pictures and sounds are decoded. Of the others only the container is looked at, so a file that
 * passes can still fail in the game. Any other file is read through, which proves a zip's checksum.
 */
ORR_NODISCARD bool media_check(const OrrMods *mods, OrrModsEntry entry, OrrError *error);

/* Whatever its name ends in. */
ORR_NODISCARD bool media_check_picture(const OrrMods *mods, const char *path, OrrError *error);
