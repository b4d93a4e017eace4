/* The headers of orrery::core: all that needs no window, with no SDL, GL or FFmpeg behind it. */
#pragma once

#include <orrery/base.h>
#include <orrery/cells.h>
#include <orrery/clock.h>
#include <orrery/date.h>
#include <orrery/entities.h>
#include <orrery/fields.h>
#include <orrery/history.h>
#include <orrery/image.h>
#include <orrery/json.h>
#include <orrery/lambert.h>
#include <orrery/maths.h>
#include <orrery/mods.h>
#include <orrery/orbit.h>
#include <orrery/os.h>
#include <orrery/pulse.h>
#include <orrery/queue.h>
#include <orrery/random.h>
#include <orrery/save.h>
#include <orrery/schedule.h>
#include <orrery/script.h>
#include <orrery/solar.h>
#include <orrery/statistics.h>
#include <orrery/text.h>
#include <orrery/threads.h>
#include <orrery/watch.h>
