/* Turns a decoded frame of any layout into three planes of bytes and the numbers that the shader
 * needs to show them. Video thread. */
#pragma once

#include "engine/video/reel.h"
#include "engine/video/track.h"

#include <libswscale/swscale.h>

/* Takes the track's frame. One that is far larger than the room on screen is made smaller.
 * `*scaler` starts as NULL, and is the caller's to free. */
ORR_NODISCARD bool orr_picture_develop(VideoPicture *picture, const VideoTrack *track,
                                       float room_width_px, float room_height_px,
                                       struct SwsContext **scaler, OrrError *error);
