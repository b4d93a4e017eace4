/* A file as PhysicsFS is to see it, with one stretch of its bytes replaced. The file itself is
 * never changed. Any thread. */
#pragma once

#include <orrery/base.h>

typedef struct {
    const uint8_t *bytes; /* borrowed until the file is unmounted */
    uint64_t start;
    size_t size;
} Overlay;

/* Does as PHYSFS_mount does, and leaves the cause of a failure with PhysicsFS too. */
ORR_NODISCARD bool orr_overlay_mount(const char *path, Overlay overlay, const char *mount_point);
