/* Hints to the processor, for code that shares memory between cores. */
#pragma once

/* Data that different threads write is kept this far apart: x86 fetches cache lines in pairs. */
enum { APART_BYTES = 128 };

/* For each turn of a loop that watches memory. */
static inline void processor_pause(void)
{
#ifdef __x86_64__
    __builtin_ia32_pause();
#endif
}

/* Starts to take a line from another core's cache. On x86 the built-in would only share it. */
static inline void processor_prepare_write(const void *address)
{
#ifdef __x86_64__
    __asm__("prefetchw (%0)" : : "r"(address));
#else
    __builtin_prefetch(address, 1);
#endif
}
