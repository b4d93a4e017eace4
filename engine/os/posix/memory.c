#include <orrery/os.h>

#include <stdlib.h>

void *orr_os_alloc_aligned(size_t alignment, size_t size)
{
    void *memory = aligned_alloc(alignment, size);
    ORR_ASSERT(memory, "out of memory for %zu bytes", size);
    return memory;
}

void orr_os_free_aligned(void *memory)
{
    free(memory);
}
