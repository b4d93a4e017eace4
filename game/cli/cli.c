/* Reading flags and printing help. Main thread only. */
#include "game/cli/cli.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FLAG_TEXT_SIZE = 64 };

static const CliFlag help_flags[] = {
    {.name = "--help", .help = "Show this text"},
    {.name = "--version", .help = "Show the version"},
    {0},
};

/* Goes over the command's tables as one. NULL past the end. */
static const CliFlag *flag_at(const CliCommand *command, uint32_t index)
{
    const CliFlag *tables[] = {command->flags, command->more_flags, help_flags};
    for (size_t table = 0; table < ORR_COUNT(tables); table++)
        for (const CliFlag *flag = tables[table]; flag && flag->name; flag++)
            if (index-- == 0)
                return flag;
    return NULL;
}

static bool has_effect(const CliCommand *command, const CliFlag *flag)
{
    for (const CliFlag *more = command->more_flags; command->more_in_use && more->name; more++)
        if (more == flag)
            return strstr(command->more_in_use, flag->name) != NULL;
    return true;
}

static void print_help(const CliCommand *command)
{
    printf("Usage: %s %s\n\n", command->name, command->usage);
    for (uint32_t i = 0; flag_at(command, i); i++) {
        const CliFlag *flag = flag_at(command, i);
        if (!has_effect(command, flag))
            continue;
        char form[FLAG_TEXT_SIZE];
        orr_text_format(form, sizeof form, "%s %s", flag->name,
                        flag->placeholder ? flag->placeholder : "");
        printf("  %-22s %s\n", form, flag->help);
    }
}

/* Gives what follows the digits, or NULL if they are no whole number in the flag's range. */
static const char *read_whole(const CliFlag *flag, const char *text, uint64_t *whole)
{
    if (!isdigit((unsigned char)text[0]))
        return NULL;
    char *end;
    errno = 0;
    *whole = strtoull(text, &end, 10);
    return errno == 0 && (double)*whole >= flag->least && (double)*whole <= flag->most ? end : NULL;
}

static bool read_size(const CliFlag *flag, const char *text, CliValue *value, OrrError *error)
{
    uint64_t width = 0, height = 0;
    const char *rest = read_whole(flag, text, &width);
    rest = rest && *rest == 'x' ? read_whole(flag, rest + 1, &height) : NULL;
    if (!rest || *rest)
        return orr_fail(error, "\"%s\" is not a size such as 1280x720, with sides from %g to %g",
                        text, flag->least, flag->most);
    value->width = (int32_t)width;
    value->height = (int32_t)height;
    return true;
}

static bool read_value(const CliFlag *flag, const char *text, CliValue *value, OrrError *error)
{
    *value = (CliValue){.given = true, .text = text};
    const char *rest;
    char *end;
    switch (flag->kind) {
    case CLI_WHOLE:
        rest = read_whole(flag, text, &value->whole);
        if (rest && !*rest)
            return true;
        if (flag->most >= (double)UINT64_MAX)
            return orr_fail(error, "\"%s\" is not a whole number of at most 64 bits", text);
        return orr_fail(error, "\"%s\" is not a whole number from %.0f to %.0f", text, flag->least,
                        flag->most);
    case CLI_NUMBER:
        value->number = strtod(text, &end); /* neither program leaves the C locale */
        return (!*end && value->number >= flag->least && value->number <= flag->most) ||
               orr_fail(error, "\"%s\" is not a number from %g to %g", text, flag->least,
                        flag->most);
    case CLI_DATE: return orr_date_parse(text, &value->time, &value->number, error);
    case CLI_DURATION:
        return orr_date_parse_duration(text, &value->time, error) &&
               (value->time <= ORR_YEAR || orr_fail(error, "\"%s\" is longer than a year", text));
    case CLI_SIZE: return read_size(flag, text, value, error);
    default: return true;
    }
}

static bool set_flag(const CliFlag *flag, const char *text, OrrError *error)
{
    if (flag->kind == CLI_SWITCH && text)
        return orr_fail(error, "%s takes no value", flag->name);
    if (flag->kind != CLI_SWITCH && (!text || !text[0]))
        return orr_fail(error, "%s needs a value: %s %s", flag->name, flag->name,
                        flag->placeholder);
    if (!flag->list)
        return read_value(flag, text, flag->value, error) ||
               orr_fail(error, "%s: %s", flag->name, error->message);
    if (flag->list->count == CLI_LIST_LIMIT)
        return orr_fail(error, "%s is given more than %d times", flag->name, CLI_LIST_LIMIT);
    flag->list->items[flag->list->count++] = text;
    return true;
}

static const CliFlag *find_flag(const CliCommand *command, const char *word, OrrError *error)
{
    char name[FLAG_TEXT_SIZE];
    orr_text_format(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    OrrSuggestion suggestion = {.typed = name};
    for (uint32_t i = 0; flag_at(command, i); i++) {
        const CliFlag *flag = flag_at(command, i);
        if (strcmp(flag->name, name) == 0)
            return flag;
        orr_suggestion_offer(&suggestion, flag->name);
    }
    if (suggestion.best)
        orr_fail(error, "unknown flag \"%s\". Did you mean %s?", name, suggestion.best);
    else
        orr_fail(error, "unknown flag \"%s\"", name);
    return NULL;
}

/* Reads the word at `*at`, and moves on past its value if that is the next word. */
static bool read_word(const CliCommand *command, int argc, char **argv, int *at, OrrError *error)
{
    const char *word = argv[*at];
    if (word[0] != '-') {
        CliValue *slot = command->argument && command->argument->given ? command->second_argument
                                                                       : command->argument;
        if (!slot || slot->given)
            return orr_fail(error, "unexpected \"%s\"", word);
        *slot = (CliValue){.given = true, .text = word};
        return true;
    }
    const CliFlag *flag = find_flag(command, word, error);
    if (!flag)
        return false;
    const char *text = strchr(word, '=');
    if (text)
        text++;
    else if (flag->kind != CLI_SWITCH && *at + 1 < argc && strncmp(argv[*at + 1], "--", 2) != 0)
        text = argv[++*at];
    return set_flag(flag, text, error);
}

bool cli_parse(const CliCommand *command, int argc, char **argv, int *status)
{
    for (int at = 1; at < argc; at++) {
        OrrError error;
        if (strcmp(argv[at], "--help") == 0 || strcmp(argv[at], "-h") == 0) {
            print_help(command);
            *status = cli_finish();
        } else if (strcmp(argv[at], "--version") == 0) {
            printf("%.*s %s\n", (int)strcspn(command->name, " "), command->name, ORRERY_VERSION);
            *status = cli_finish();
        } else if (read_word(command, argc, argv, &at, &error)) {
            continue;
        } else {
            *status = cli_misuse(command->name, "%s", error.message);
        }
        return false;
    }
    return true;
}

bool cli_is_same_file(const CliValue *one, const CliValue *other)
{
    if (!one->given || !other->given)
        return false;
    OrrPathInfo a = orr_os_path(one->text), b = orr_os_path(other->text);
    return a.kind != ORR_PATH_NONE && a.kind == b.kind && a.device == b.device &&
           a.number == b.number;
}
