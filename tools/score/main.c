/* orrery-score: writes the game's music and sounds into a mod's folder. */
#include "score.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <sndfile.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "Usage: orrery-score FOLDER [NAME]\n"
    "Composes the game's music and sounds, and writes them as Ogg Vorbis under FOLDER.\n"
    "With NAME, such as music/war or sounds/orders, only those whose names start with it.\n";

static const struct {
    const char *name;
    Finish (*compose)(Tape *tape);
} pieces[] = {
    {"music/menu", compose_menu}, {"music/peace", compose_peace}, {"music/war", compose_war}};

static bool write_ogg(const char *path, Take take, OrrError *error)
{
    enum { SLICE_FRAMES = 4096 }; /* the encoder keeps what it is given on the stack */
    SF_INFO info = {
        .samplerate = RATE_HZ, .channels = 2, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    if (!file)
        return orr_fail(error, "%s: %s", path, sf_strerror(NULL));
    double quality = 0.27;
    sf_command(file, SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    bool written = true;
    for (uint32_t done = 0; written && done < take.count; done += SLICE_FRAMES) {
        uint32_t count = take.count - done < SLICE_FRAMES ? take.count - done : SLICE_FRAMES;
        written = sf_writef_float(file, (const float *)(take.frames + done), count) == count &&
                  !sf_error(file);
    }
    return (sf_close(file) == 0 && written) ||
           orr_fail(error, "%s: could not write all of it", path);
}

/* The pieces come first, and then the effects. */
static const char *name_of(uint32_t index)
{
    return index < ORR_COUNT(pieces) ? pieces[index].name
                                     : effect_name(index - (uint32_t)ORR_COUNT(pieces));
}

static bool make(const char *folder, uint32_t index, OrrError *error)
{
    char path[4096];
    orr_text_format(path, sizeof path, "%s/%s.ogg", folder, name_of(index));
    if (!orr_os_make_folders(path, false, error))
        return false;
    Tape tape = {.random = {orr_hash_text(0, name_of(index))}};
    Finish finish = index < ORR_COUNT(pieces)
                        ? pieces[index].compose(&tape)
                        : compose_effect(&tape, index - (uint32_t)ORR_COUNT(pieces));
    Take take = tape_finish(&tape, finish);
    bool written = write_ogg(path, take, error);
    free(take.frames);
    if (written)
        printf("%s\t%.1f s\n", path, (double)take.count / RATE_HZ);
    return written;
}

int main(int count, char **arguments)
{
    if (count == 2 && !strcmp(arguments[1], "--help"))
        return fputs(usage, stdout) < 0;
    if (count == 2 && !strcmp(arguments[1], "--version"))
        return puts("orrery-score " ORRERY_VERSION) < 0;
    if (count < 2 || count > 3 || arguments[1][0] == '-' || !arguments[1][0]) {
        fputs(usage, stderr);
        return 2;
    }
    const char *wanted = count == 3 ? arguments[2] : "";
    bool found = false;
    for (uint32_t index = 0; index < ORR_COUNT(pieces) + effect_count(); index++) {
        OrrError error;
        if (strncmp(name_of(index), wanted, strlen(wanted)) != 0)
            continue;
        found = true;
        if (!make(arguments[1], index, &error)) {
            orr_log("orrery-score: %s", error.message);
            return 1;
        }
    }
    if (!found)
        orr_log("orrery-score: no name starts with \"%s\". Try music or sounds.", wanted);
    return found ? 0 : 2;
}
