/* What the manager asks of the operating system beyond POSIX. Any thread. */
#pragma once

#include <stdint.h>

/* The CPUs that this process may run on, held to its cgroup's quota; at least 1. */
uint32_t orr_system_usable_cpus(void);

/* The tightest cgroup quota on this process, rounded up to whole CPUs; UINT32_MAX if it has none.
 * `root` stands before /proc and /sys, and is "" outside tests. */
uint32_t orr_system_cpu_quota(const char *root);

/* Names the calling thread for debuggers and profilers, which show 15 bytes. */
void orr_system_name_thread(const char *name);
