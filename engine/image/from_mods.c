/* Pictures that are files of mods. Any thread. */
#include <orrery/image.h>

#include <stdlib.h>

bool orr_image_from_mods(const OrrMods *mods, const char *path, OrrImage *image, OrrError *error)
{
    if (!mods)
        return orr_image_read(path, image, error);
    *image = (OrrImage){0};
    OrrFile file = {0};
    bool read =
        orr_mods_read_file(mods, path, &file, error) &&
        orr_image_decode(orr_mods_shown_path(mods, path), file.bytes, file.size, image, error);
    free(file.bytes);
    return read;
}
