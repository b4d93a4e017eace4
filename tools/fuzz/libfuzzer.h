/* What libFuzzer calls, and the one function of its own that is called. It has no C header. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Declares the function that the linker calls in place of `name`, and the one that it replaces. */
#define WRAPPED(name) __typeof__(name) __real_##name, __wrap_##name

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
