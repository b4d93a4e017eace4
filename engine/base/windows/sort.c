/* Stands in for qsort, by the linker's --wrap. glibc's keeps equal items in their order, and
 * Microsoft's does not, so a tie could otherwise end a campaign differently here. Any thread. */
#include <orrery/base.h>

#include <stdlib.h>
#include <string.h>

typedef int CompareFn(const void *, const void *);

/* NOLINTNEXTLINE(misc-no-recursion): each call halves the count */
static void merge_sort(char *items, size_t count, size_t size, CompareFn *compare, char *spare)
{
    if (count < 2)
        return;
    char *left = items, *middle = items + count / 2 * size, *right = middle, *to = spare;
    const char *end = items + count * size;
    merge_sort(left, count / 2, size, compare, spare);
    merge_sort(right, count - count / 2, size, compare, spare);
    for (; left < middle; to += size) {
        char **from = right < end && compare(left, right) > 0 ? &right : &left;
        memcpy(to, *from, size);
        *from += size;
    }
    memcpy(items, spare, (size_t)(to - spare)); /* what is left on the right is in its place */
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's name for it */
void __wrap_qsort(void *items, size_t count, size_t size, CompareFn *compare);

void __wrap_qsort(void *items, size_t count, size_t size, CompareFn *compare)
{
    if (count < 2)
        return;
    char *spare = orr_alloc(count, size);
    merge_sort(items, count, size, compare, spare);
    free(spare);
}
/* NOLINTEND(bugprone-reserved-identifier) */
