/* orrery-tool catalog: where every body of a catalogue is on a date. */
#include "game/catalog/catalog.h"
#include "game/tool/commands.h"

#include <stdio.h>

/* By hand, since a jansson value for each of a million lines would take most of the time. A name
 * has no control characters, and the program never leaves the C locale. */
static bool print_body(void *time_s, const CatalogBody *body)
{
    OrrVec3 at = orr_orbit_position(&body->orbit, *(const double *)time_s);
    char name[2 * CATALOG_NAME_SIZE], *to = name;
    for (const char *letter = body->name; *letter; *to++ = *letter++)
        if (*letter == '"' || *letter == '\\')
            *to++ = '\\';
    *to = '\0';
    return printf("{\"name\": \"%s\", \"x\": %.17g, \"y\": %.17g, \"z\": %.17g}\n", name, at.x,
                  at.y, at.z) > 0;
}

static void print_skip(void *context, const char *message)
{
    (void)context;
    orr_log("%s", message);
}

int catalog_command(int argc, char **argv)
{
    GameFlags game = {0};
    CliValue path = {0}, date = {0};
    const CliFlag flags[] = {{"--date", "DATE", "2050-01-01, 2050-01-01T12:00:00 or JD2469807.5",
                              CLI_DATE, .value = &date},
                             {0}};
    const CliCommand command = {
        "orrery-tool catalog",
        "FILE --date DATE\n"
        "Prints a line for each body of a catalogue, in au from the Sun on the ecliptic of J2000.\n"
        "FILE is MPCORB.DAT, CometEls.txt, one of JPL's ELEMENTS files, elements from Horizons,\n"
        "or a table of elements as CSV or JSON.",
        flags,
        game_flags_table(&game),
        .argument = &path,
        .more_in_use = ""};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;
    if (!path.given || !date.given)
        return cli_misuse(command.name,
                          "give a file and a date, as in: MPCORB.DAT --date 2050-01-01");

    OrrError error;
    bool read = catalog_read_file(path.text,
                                  &(CatalogListener){print_body, print_skip, &date.number}, &error);
    return read ? cli_finish() : cli_fail(&error);
}
