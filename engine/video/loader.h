/* The video thread's work: it opens a film and keeps a reel full. */
#pragma once

#include "engine/video/reel.h"

#include <orrery/video.h>

/* Main thread. The reel is borrowed until the role ends, which it does by itself once all is made.
 * Wake the role after using anything from the reel. */
OrrRole orr_loader_start(const OrrVideoDef *def, VideoReel *reel);
