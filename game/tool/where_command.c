/* orrery-tool where: the position of a body of the Solar System. */
#include "game/tool/commands.h"

#include <orrery/text.h>

#include <jansson.h>

enum { EVERY_DIGIT = 17 };

BodyId find_body_or_log(const StarSystem *sol, const char *id)
{
    BodyId found = atlas_find_body(sol, id);
    if (found != NO_BODY)
        return found;
    OrrSuggestion suggestion = {.typed = id};
    for (BodyId body = 0; body < sol->body_count; body++)
        orr_suggestion_offer(&suggestion, sol->bodies[body].id);
    if (suggestion.best)
        orr_log("no body \"%s\". Did you mean \"%s\"?", id, suggestion.best);
    else
        orr_log("no body \"%s\". Ids are lower-case English names, such as mars or titan", id);
    return NO_BODY;
}

static int print_position(const StarSystem *sol, const char *id, double time_s)
{
    BodyId found = find_body_or_log(sol, id);
    if (found == NO_BODY)
        return STATUS_BAD_INPUT;
    Body scratch;
    const Body *body = atlas_body(sol, found, &scratch);
    OrrVec3 at = body->parent == NO_BODY ? (OrrVec3){0} : body_offset(body, time_s);
    return cli_write_json(NULL, json_pack("{sf sf sf}", "x", at.x, "y", at.y, "z", at.z),
                          EVERY_DIGIT);
}

int where_command(int argc, char **argv)
{
    GameFlags game = {0};
    CliValue body = {0}, date = {0};
    const CliFlag flags[] = {
        {"--date", "DATE", "2050-01-01, 2050-01-01T12:00:00 or JD2469807.5", CLI_DATE,
         .value = &date},
        {0},
    };
    const CliCommand command = {
        "orrery-tool where",
        "BODY --date DATE [FLAGS]\n"
        "Prints a body's position from its parent, in au on the ecliptic of J2000.",
        flags,
        game_flags_table(&game),
        .argument = &body,
        .more_in_use = "--mod --seed"};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;
    if (!body.given || !date.given)
        return cli_misuse(command.name, "give a body and a date, as in: mars --date 2050-01-01");

    OrrError error;
    Content *content = game_flags_load(&game, &error);
    if (!content)
        return cli_fail(&error);
    Atlas *atlas = atlas_create(content, game.seed.given ? game.seed.whole : USUAL_SEED, 1);
    status = print_position(&atlas->systems[0], body.text, date.number);
    atlas_destroy(atlas);
    content_destroy(content);
    return status;
}
