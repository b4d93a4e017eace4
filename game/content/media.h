/* Which of a mod's files the game takes for its sounds, films and shaders, and which it cannot use.
 * The game and `orrery-tool check` both go by this, so that they agree. Any thread. */
#pragma once

#include "game/content/atlas.h"

#include <orrery/mods.h>

typedef enum {
    MEDIA_NONE,
    MEDIA_PICTURE,
    MEDIA_SOUND,
    MEDIA_FILM,
    MEDIA_FONT,
    MEDIA_SHADER
} MediaKind;

/* By its ending, if that is one of a format that the game reads. */
MediaKind media_kind(const char *path);

typedef struct {
    char text[PATH_SIZE];
} MediaPath;

/* The sound or film that the mods have for `stem`, a path without its ending, in whichever format.
 */
MediaPath media_find(const OrrMods *mods, MediaKind kind, const char *stem);

/* Tells of the files that the game passes over: as faults, those that are named as if to take the
 * place of the base game's, such as music/menu.m4a; as notes, any others in a format that it cannot
 * read. `notes` may be empty. */
void media_find_misfits(const OrrMods *mods, OrrFaultListener faults, OrrFaultListener notes);

/* A shader's text with `definition` put after its #version, which comments may come before. Release
 * it with free(). */
ORR_NODISCARD char *media_read_shader(const OrrMods *mods, const char *path, const char *definition,
                                      OrrError *error);
