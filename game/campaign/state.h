/* The lines of a save that follow its header, which a journal holds too if it began from a save.
 * On the thread that has the play. */
#pragma once

#include "game/campaign/header.h"

void state_write(OrrSaveWriter *writer, const Play *play);

/* Reads the header, and makes the campaign that it describes in an empty play: from the state that
 * follows if there is one, and else as it begins for `play->player`. */
ORR_NODISCARD bool state_read(OrrSaveReader *reader, const char *path, bool has_state, Play *play,
                              SaveHeader *header, OrrError *error);

/* A keyframe has a header too, but no stars: they are the play's, which it leaves as it is. */
void state_write_keyframe(OrrSaveWriter *writer, const Play *play);
ORR_NODISCARD Sim *state_read_keyframe(OrrSaveReader *reader, const Play *play, OrrError *error);
