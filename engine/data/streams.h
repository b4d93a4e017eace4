/* What the engine's own decoders need of a mod's stream besides reading it. */
#pragma once

#include <orrery/mods.h>

uint64_t orr_mods_stream_size(const OrrModsStream *stream);

/* `offset` is at most the size. In a packed file this costs as much as reading up to there: from
 * where the stream is if that is before it, and otherwise from the start. */
ORR_NODISCARD bool orr_mods_stream_seek(OrrModsStream *stream, uint64_t offset, OrrError *error);
