/* What threads ask of the operating system beyond POSIX. Any thread. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* The CPUs that this process may run on, held to any quota; at least 1. */
uint32_t orr_os_usable_cpus(void);

/* Names the calling thread for debuggers and profilers, which show 15 bytes. */
void orr_os_name_thread(const char *name);

/* Puts the calling thread a little behind the main one when the two want one processor. */
void orr_os_give_way(void);

/* Lets another thread that is ready have the processor. */
void orr_os_yield(void);

/* The processor that the calling thread is on. */
int orr_os_cpu(void);

/* A mutex for short stretches, on which a thread spins a moment before it sleeps. */
void orr_os_init_brief_lock(pthread_mutex_t *lock);

/* Sleeps while `word` is `value`, until woken or until the monotonic clock reads `until_ns`
 * (INT64_MAX for never). It may return early. */
void orr_os_sleep_while(_Atomic uint32_t *word, uint32_t value, int64_t until_ns);
/* After changing `word`. */
void orr_os_wake(_Atomic uint32_t *word);

/* Has the effect of a full memory fence in every thread of the process, at some point during the
 * call. Code that runs often then needs only a compiler's fence, and code that seldom runs pays for
 * both. Preparing is false where the system has no such call. */
bool orr_os_prepare_fence(void);
void orr_os_fence_all(void);
