/* libFuzzer's entry points for a mod's text, laid over a small base game. An input is a data file,
 * and then, each after a form feed, perhaps mod.json, English strings, French ones, a script, and
 * an ephemeris as text and as bytes. It is loaded, and with ORRERY_FUZZ_PLAY set, played. */
#include "tools/fuzz/exercise.h"
#include "tools/fuzz/libfuzzer.h"
#include "tools/fuzz/small_base.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *const folders[] = {"",
                                      "base",
                                      "base/data",
                                      "base/sky",
                                      "mod",
                                      "mod/data",
                                      "mod/strings",
                                      "mod/strings/en",
                                      "mod/strings/fr",
                                      "mod/scripts",
                                      "mod/ephemerides"};
static const char *const base_files[] = {"base/mod.json", ("base/" SMALL_BASE_FILE),
                                         "base/sky/stars.txt"};
static const struct {
    const char *path, *usual;
} files[] = {{"mod/data/input.json", NULL},
             {"mod/mod.json", "{\"id\": \"input\", \"requires\": [\"base\"]}"},
             {"mod/strings/en/input.json", NULL},
             {"mod/strings/fr/input.json", NULL},
             {"mod/scripts/input.lua", NULL},
             {"mod/ephemerides/input.csv", NULL},
             {"mod/ephemerides/input.eph", NULL}};

/* libFuzzer passes no context. */
static Content *whole, *base;
static char folder[] = "/dev/shm/orrery-fuzz-XXXXXX";
static bool plays;
static unsigned long sound_count;

typedef struct {
    char text[128];
} Path;

static Path in_folder(const char *name)
{
    Path path;
    orr_text_format(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

/* NOLINTBEGIN(bugprone-reserved-identifier) */
WRAPPED(orr_mods_locate);

bool __wrap_orr_mods_locate(const char *relative, char *path, size_t size, OrrError *error)
{
    if (!whole)
        return __real_orr_mods_locate(relative, path, size, error);
    orr_text_copy(path, size, in_folder("base").text);
    return true;
}

/* libFuzzer keeps an input only if it has raised one of these counters. */
extern char __start___sancov_cntrs[], __stop___sancov_cntrs[];

static void forget_coverage(void)
{
    memset(__start___sancov_cntrs, 0,
           (uintptr_t)__stop___sancov_cntrs - (uintptr_t)__start___sancov_cntrs);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void end(void)
{
    fprintf(stderr, "%lu inputs were %s\n", sound_count, plays ? "played" : "accepted");
    for (size_t i = 0; i < ORR_COUNT(files); i++)
        (void)remove(in_folder(files[i].path).text);
    for (size_t i = 0; i < ORR_COUNT(base_files); i++)
        (void)remove(in_folder(base_files[i]).text);
    for (size_t i = ORR_COUNT(folders); i-- > 0;)
        (void)remove(in_folder(folders[i]).text);
    content_destroy(base);
    content_destroy(whole);
}

static Content *load(void)
{
    OrrError error;
    Content *content = content_load(&(ContentDef){0}, &error);
    ORR_ASSERT(content, "%s", error.message);
    return content;
}

static void begin(void)
{
    plays = getenv("ORRERY_FUZZ_PLAY");
    whole = load();
    bool ready = mkdtemp(folder) && atexit(end) == 0;
    for (size_t i = 1; ready && i < ORR_COUNT(folders); i++)
        ready = mkdir(in_folder(folders[i]).text, 0777) == 0;
    ORR_ASSERT(ready, "%s cannot be written to", folder);
    json_t *records = small_base_records(whole);
    char *data = json_dumps(records, JSON_COMPACT);
    const char *texts[] = {"{\"id\": \"base\", \"version\": \"" ORRERY_VERSION
                           "\", \"foundation\": true}",
                           data, "10129 -1672 -144 1\n"};
    for (size_t i = 0; i < ORR_COUNT(base_files); i++)
        exercise_write(in_folder(base_files[i]).text, texts[i], strlen(texts[i]));
    free(data);
    json_decref(records);
    base = load();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!base)
        begin();
    /* A check reads all that a load does, twice over, so only some inputs get one. */
    ModUse use = plays ? USE_PLAYED : orr_hash_bytes(0, data, size) % 8 ? USE_LOADED : USE_CHECKED;
    for (size_t i = 0; i < ORR_COUNT(files); i++) {
        const uint8_t *feed = i + 1 < ORR_COUNT(files) ? memchr(data, '\f', size) : NULL;
        size_t length = feed ? (size_t)(feed - data) : size;
        Path path = in_folder(files[i].path);
        if (length > 0)
            exercise_write(path.text, data, length);
        else if (files[i].usual)
            exercise_write(path.text, files[i].usual, strlen(files[i].usual));
        else
            (void)remove(path.text);
        data += length + (feed != NULL);
        size -= length + (feed != NULL);
    }
    OrrError error = {""};
    bool sound = exercise_mod(in_folder("mod").text, use, &error);
    ORR_ASSERT(sound || error.message[0], "it failed without a word");
    sound_count += sound;
    /* Or the corpus would fill with what is refused, and its offspring would never be played. */
    if (plays && !sound)
        forget_coverage();
    return 0;
}

/* Patches the data file, and leaves the other files as they are. */
static size_t patch_data(uint8_t *data, size_t size, size_t room, OrrRandom *random)
{
    const uint8_t *feed = memchr(data, '\f', size);
    size_t length = feed ? (size_t)(feed - data) : size, rest = size - length;
    memmove(data + room - rest, data + length, rest);
    size_t patched = exercise_patch(whole, base, (char *)data, length, room - rest, random);
    memmove(data + (patched ? patched : length), data + room - rest, rest);
    return patched ? patched + rest : 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    OrrRandom random = orr_random_stream(seed, 0);
    uint32_t lot = orr_random_below(&random, 6);
    /* Changed bytes are mostly refused, and so are worth little where the aim is to play. Where it
     * is not, most of the corpus has a fault already, so many inputs start afresh. */
    bool changes_bytes = !base || size > room || lot < (plays ? 1 : 2);
    bool is_fresh = !plays && lot >= 3;
    size_t patched = changes_bytes ? 0 : patch_data(data, is_fresh ? 0 : size, room, &random);
    return patched ? patched : LLVMFuzzerMutate(data, size, room);
}
