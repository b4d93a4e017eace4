/* A catalogue that is a file or a pipe, and not in a mod. */
#include "game/catalog/catalog.h"
#include <orrery/os.h>

#include <errno.h>
#include <string.h>

typedef struct {
    const char *path;
    FILE *file;
} Opened;

static int64_t read_bytes(void *context, void *bytes, size_t size, OrrError *error)
{
    const Opened *opened = context;
    size_t got = fread(bytes, 1, size, opened->file);
    if (!ferror(opened->file))
        return (int64_t)got;
    orr_fail(error, "%s: %s", opened->path, strerror(errno));
    return -1;
}

static bool go_back(void *context)
{
    return fseek(((Opened *)context)->file, 0, SEEK_SET) == 0;
}

bool catalog_read_file(const char *path, const CatalogListener *listener, OrrError *error)
{
    Opened opened = {path, orr_os_open(path)};
    if (!opened.file)
        return orr_fail(error, "%s: %s", path, strerror(errno));
    bool read = catalog_read(&(CatalogSource){path, read_bytes, go_back, &opened}, listener, error);
    (void)fclose(opened.file);
    return read;
}
