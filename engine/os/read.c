#include <orrery/os.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_READ_SIZE = 1 << 16 };

void *orr_os_read(const char *path, size_t limit, size_t *size, OrrError *error)
{
    FILE *file = orr_os_open(path);
    if (!file) {
        orr_fail(error, "%s: %s", path, strerror(errno));
        return NULL;
    }
    char *bytes = NULL;
    *size = 0;
    do {
        size_t room = 2 * *size + FIRST_READ_SIZE;
        room = room > limit ? limit + 1 : room;
        char *grown = realloc(bytes, room);
        ORR_ASSERT(grown, "out of memory");
        bytes = grown;
        *size += fread(bytes + *size, 1, room - *size, file);
    } while (*size <= limit && !feof(file) && !ferror(file));
    if (ferror(file)) {
        orr_fail(error, "%s: %s", path, strerror(errno));
        free(bytes);
        bytes = NULL;
    }
    (void)fclose(file);
    return bytes;
}
