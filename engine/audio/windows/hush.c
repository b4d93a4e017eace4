#include "engine/audio/device.h"

/* Windows prints nothing about a device that is not there. */
void orr_device_hush_system(void)
{
}
