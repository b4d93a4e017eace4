/* One seeded round of abuse for the queue, and one for the manager. The tests run a few rounds and
 * orrery-soak runs them for as long as it is asked to. Each fails with the promise that broke. */
#pragma once

#include <orrery/base.h>

enum { STRESS_THREAD_LIMIT = 8 };

/* Nothing is lost, repeated, torn or reordered. Adds the items that it moved to `*moved`. */
ORR_NODISCARD bool stress_queue(uint64_t seed, uint32_t producers, uint64_t *moved,
                                OrrError *error);

/* Random jobs, waits, loops, roles, countdowns and a shutdown with work pending never exceed the
 * cap or lose a job. Adds the jobs that it made to `*made`. */
ORR_NODISCARD bool stress_manager(uint64_t seed, uint32_t cap, uint64_t *made, OrrError *error);

/* Long streams of tiny jobs from two submitters, some of which wait for others, each run once.
 * Without `uses_fence` the manager works as it does where the system has no process-wide fence. */
ORR_NODISCARD bool stress_burst(uint64_t seed, uint32_t cap, bool uses_fence, uint64_t *made,
                                OrrError *error);
