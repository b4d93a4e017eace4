/* orrery-tool transfer: what it takes to coast between two bodies of the Solar System. */
#include "game/rules/transfers.h"
#include "game/tool/commands.h"

#include <jansson.h>

enum { DIGITS = 9 };

static int print_transfer(const StarSystem *sol, const CliValue ids[2], const CliValue dates[2])
{
    BodyId from = find_body_or_log(sol, ids[0].text),
           to = from == NO_BODY ? NO_BODY : find_body_or_log(sol, ids[1].text);
    if (to == NO_BODY)
        return STATUS_BAD_INPUT;
    Body scratch;
    BodyId parent = atlas_body(sol, from, &scratch)->parent;
    if (from == to || parent != atlas_body(sol, to, &scratch)->parent) {
        orr_log("no transfer from %s to %s: %s", ids[0].text, ids[1].text,
                from == to ? "they are the same body"
                           : "they must go round the same body, as earth and mars do");
        return STATUS_BAD_INPUT;
    }
    TransferRoute route = transfer_route(sol, from, to);
    Transfer transfer;
    OrrError error;
    if (!transfer_solve(&route, dates[0].number, dates[1].number, &transfer, &error)) {
        orr_log("no transfer from %s to %s: %s", ids[0].text, ids[1].text, error.message);
        return STATUS_BAD_INPUT;
    }
    return cli_write_json(NULL,
                          json_pack("{sf sf}", "c3_km2_s2",
                                    transfer.departure_km_s * transfer.departure_km_s,
                                    "arrival_km_s", transfer.arrival_km_s),
                          DIGITS);
}

int transfer_command(int argc, char **argv)
{
    GameFlags game = {0};
    CliValue ids[2] = {0}, dates[2] = {0};
    const CliFlag flags[] = {
        {"--depart", "DATE", "2050-01-01, 2050-01-01T12:00:00 or JD2469807.5", CLI_DATE,
         .value = &dates[0]},
        {"--arrive", "DATE", "A later date", CLI_DATE, .value = &dates[1]},
        {0},
    };
    const CliCommand command = {
        "orrery-tool transfer",
        "FROM TO --depart DATE --arrive DATE [FLAGS]\n"
        "Prints the launch energy (C3) and the speed of arrival of the prograde transfer of\n"
        "under one turn between two bodies of one parent. Neither includes a body's own gravity.",
        flags,
        game_flags_table(&game),
        .argument = &ids[0],
        .second_argument = &ids[1],
        .more_in_use = "--mod --seed"};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;
    if (!ids[1].given || !dates[0].given || !dates[1].given)
        return cli_misuse(command.name, "give two bodies and two dates, as in: earth mars "
                                        "--depart 2026-10-31 --arrive 2027-08-19");

    OrrError error;
    Content *content = game_flags_load(&game, &error);
    if (!content)
        return cli_fail(&error);
    Atlas *atlas = atlas_create(content, game.seed.given ? game.seed.whole : USUAL_SEED, 1);
    status = print_transfer(&atlas->systems[0], ids, dates);
    atlas_destroy(atlas);
    content_destroy(content);
    return status;
}
