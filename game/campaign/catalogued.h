/* The bodies from catalogues that a save refers to. The id of one is only its place in a catalogue,
 * so the save also holds its name and its orbit. On the thread that has the play. */
#pragma once

#include "game/campaign/header.h"

typedef void WorldWriter(OrrSaveWriter *writer, const Play *play);

/* Writes a line for each that `write_world` would refer to. */
void catalogued_write(OrrSaveWriter *writer, const Play *play, WorldWriter *write_world);

typedef struct Catalogued Catalogued;

/* Reads any such lines, and finds their bodies. Those that are gone are added to the atlas, or are
 * a fault if it is in use. NULL on a fault. */
ORR_NODISCARD Catalogued *catalogued_read(OrrSaveReader *reader, const char *path, Atlas *atlas,
                                          bool may_add, OrrError *error);
void catalogued_destroy(Catalogued *catalogued);

/* The sim's names, with the ids of those bodies as the save had them. */
OrrSaveNames catalogued_names(Catalogued *catalogued, const Sim *sim);

/* Saves of 0.1.0 have no such lines. Once one is read, this tells the player if its bodies may now
 * be other ones. */
void catalogued_warn(const SaveHeader *header, const char *path, const Catalogued *catalogued,
                     Play *play);
