/* Every public header of the engine. Each is the reference for its part; link the parts you use. */
#pragma once

#include <orrery/audio.h>
#include <orrery/base.h>
#include <orrery/cells.h>
#include <orrery/clock.h>
#include <orrery/date.h>
#include <orrery/entities.h>
#include <orrery/fields.h>
#include <orrery/gfx.h>
#include <orrery/icons.h>
#include <orrery/image.h>
#include <orrery/input.h>
#include <orrery/json.h>
#include <orrery/maths.h>
#include <orrery/mods.h>
#include <orrery/orbit.h>
#include <orrery/pulse.h>
#include <orrery/queue.h>
#include <orrery/random.h>
#include <orrery/schedule.h>
#include <orrery/solar.h>
#include <orrery/statistics.h>
#include <orrery/text.h>
#include <orrery/threads.h>
#include <orrery/ui.h>
#include <orrery/window.h>
