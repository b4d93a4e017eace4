/* Linux's cgroups. Any thread. */
#pragma once

#include <stdint.h>

/* The tightest cgroup quota on this process, rounded up to whole CPUs; UINT32_MAX if it has none.
 * `root` stands before /proc and /sys, and is "" outside tests. */
uint32_t orr_os_cpu_quota(const char *root);
