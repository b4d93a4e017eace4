#include <orrery/os.h>

#include <malloc.h>

void *orr_os_alloc_aligned(size_t alignment, size_t size)
{
    void *memory = _aligned_malloc(size, alignment);
    ORR_ASSERT(memory, "out of memory for %zu bytes", size);
    return memory;
}

void orr_os_free_aligned(void *memory)
{
    _aligned_free(memory);
}
