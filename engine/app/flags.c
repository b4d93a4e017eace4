/* The flags that every app can have. Main thread only. */
#include "engine/app/state.h"

#include <orrery/os.h>

#include <stdlib.h>
#include <string.h>

enum { BAD_USAGE = 2, USUAL_SECONDS = 20, MOST_SECONDS = 86400 };

static void print_help(const OrrAppDef *def, const char *program)
{
    printf("Usage: %s [FLAG...]\n\n"
           "  --size WxH             of the window\n"
           "  --fullscreen\n"
           "%s"
           "  --screenshot FILE.png  plays unseen, as fast as it can, and writes the last frame\n"
           "  --seconds N            of play before that; %d unless given\n"
           "  --help, --version\n",
           program, def->assets ? "  --mod PATH             a folder or zip; repeatable\n" : "",
           USUAL_SECONDS);
}

static bool read_size(const char *text, OrrWindowDef *window, OrrError *error)
{
    char *end;
    long width = strtol(text, &end, 10), height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    if (*end || width < 1 || height < 1 || width > ORR_IMAGE_SIDE_LIMIT ||
        height > ORR_IMAGE_SIDE_LIMIT)
        return orr_fail(error, "--size: \"%s\" is not a size such as 1280x720", text);
    window->width = (int32_t)width;
    window->height = (int32_t)height;
    return true;
}

static bool read_seconds(const char *text, double *seconds, OrrError *error)
{
    char *end;
    OrrLocale *locale = orr_os_enter_plain_locale();
    *seconds = strtod(text, &end);
    orr_os_leave_plain_locale(locale);
    return (end != text && !*end && *seconds >= 0 && *seconds <= MOST_SECONDS) ||
           orr_fail(error, "--seconds: \"%s\" is not a number from 0 to %d", text, MOST_SECONDS);
}

static bool read_flag(const OrrAppDef *def, int *at, AppOptions *options, OrrError *error)
{
    const char *flag = def->argv[*at];
    if (strcmp(flag, "--fullscreen") == 0)
        return options->window.fullscreen = true;
    bool is_mod = def->assets && strcmp(flag, "--mod") == 0, is_size = strcmp(flag, "--size") == 0;
    bool is_seconds = strcmp(flag, "--seconds") == 0;
    if (!is_mod && !is_size && !is_seconds && strcmp(flag, "--screenshot") != 0)
        return orr_fail(error, "unknown flag \"%s\"", flag);
    if (++*at == def->argc)
        return orr_fail(error, "%s needs a value", flag);
    const char *value = def->argv[*at];
    if (is_size)
        return read_size(value, &options->window, error);
    if (is_seconds)
        return read_seconds(value, &options->seconds, error);
    if (is_mod && options->mod_count == APP_MOD_LIMIT)
        return orr_fail(error, "--mod: there can be at most %d", APP_MOD_LIMIT - 1);
    *(is_mod ? &options->mods[options->mod_count++] : &options->screenshot) = value;
    return true;
}

/* NOLINTBEGIN(concurrency-mt-unsafe): the app has started no thread yet */
AppOptions orr_app_read_flags(const OrrAppDef *def)
{
    ORR_ASSERT(def->argc == 0 || def->argv, "argc was given without argv");
    AppOptions options = {.window = def->window, .mod_count = 1, .seconds = USUAL_SECONDS};
    for (int at = 1; at < def->argc; at++) {
        const char *slash = strrchr(def->argv[0], '/'), *program = slash ? slash + 1 : def->argv[0];
        OrrError error;
        if (strcmp(def->argv[at], "--help") == 0) {
            print_help(def, program);
        } else if (strcmp(def->argv[at], "--version") == 0) {
            printf("%s %s\n", program, def->version ? def->version : orr_version());
        } else if (read_flag(def, &at, &options, &error)) {
            continue;
        } else {
            orr_log("%s\nUsage: %s [FLAG...]. See --help", error.message, program);
            exit(BAD_USAGE);
        }
        exit(fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    options.window.hidden |= options.screenshot != NULL;
    options.window.fullscreen &= !options.screenshot;
    return options;
}
/* NOLINTEND(concurrency-mt-unsafe) */
