/* orrery-tool duel: test fights between two forces that files describe. */
#include "game/rules/design.h"
#include "game/rules/duel.h"
#include "game/tool/commands.h"

#include <jansson.h>
#include <string.h>

enum { USUAL_RUNS = 200, MOST_RUNS = 100000, DIGITS = 6 };

typedef struct {
    int32_t count, design;
    DesignPart parts[DESIGN_PART_LIMIT];
    uint32_t part_count;
} ShipsEntry;

typedef struct {
    ShipsEntry ships[SQUADRON_LIMIT];
    uint32_t count;
} SideFile;

static ORR_FIELDS(ships_fields, ShipsEntry,
                  {ORR_FIELD(ShipsEntry, count), .min = 1, .max = FLEET_SHIP_LIMIT, .fallback = 1},
                  {ORR_FIELD(ShipsEntry, design), .refers_to = "designs"},
                  {ORR_FIELD_LIST(ShipsEntry, parts, part_count), .table = &design_part_fields});
static ORR_FIELDS(side_fields, SideFile,
                  {ORR_FIELD_LIST(SideFile, ships, count), .table = &ships_fields,
                   .required = true});

/* A test fight burns no fuel, so a design needs no tank for it. */
static const char *make_design(const Rules *rules, const ShipsEntry *entry, Design *design)
{
    if ((entry->design == NO_RECORD) == (entry->part_count == 0))
        return "give either \"design\" or \"parts\"";
    const PresetDef *preset = entry->design == NO_RECORD ? NULL : &rules->presets[entry->design];
    design->part_count = preset ? preset->part_count : entry->part_count;
    memcpy(design->parts, preset ? preset->parts : entry->parts, sizeof design->parts);
    design->stats = design_stats(rules, design, NULL);
    Reason refusal = design_check_parts(rules, design);
    return refusal == REASON_NO_ENGINES    ? "a design needs an engine"
           : refusal == REASON_NO_MAGAZINE ? "launchers need a magazine"
                                           : NULL;
}

static bool read_force(const Rules *rules, const char *path, Design *designs, Force *force,
                       OrrError *error)
{
    SideFile file = {0};
    if (!orr_mods_read_document(rules->mods, path, &side_fields, &file, error))
        return false;
    for (; force->count < file.count; force->count++) {
        const ShipsEntry *entry = &file.ships[force->count];
        const char *fault = make_design(rules, entry, &designs[force->count]);
        if (fault)
            return orr_fail(error, "%s: ships[%u]: %s", path, force->count, fault);
        force->squadrons[force->count] = (Squadron){&designs[force->count], (uint32_t)entry->count};
    }
    return force->count > 0 || orr_fail(error, "%s: ships: a side needs at least one", path);
}

static int fight(const Rules *rules, const char *const paths[2], uint32_t runs)
{
    Design designs[2][SQUADRON_LIMIT] = {0};
    Force forces[2] = {0};
    OrrError error;
    for (int side = 0; side < 2; side++)
        if (!read_force(rules, paths[side], designs[side], &forces[side], &error))
            return cli_fail(&error);
    DuelTally tally = {0};
    while (tally.runs < runs)
        duel_fight(rules, forces, &tally);
    return cli_write_json(NULL,
                          json_pack("{s[ff] s[II]}", "wins", (double)tally.wins[0] / runs,
                                    (double)tally.wins[1] / runs, "cost",
                                    (json_int_t)duel_cost(&forces[0]),
                                    (json_int_t)duel_cost(&forces[1])),
                          DIGITS);
}

int duel_command(int argc, char **argv)
{
    GameFlags game = {0};
    CliValue first = {0}, second = {0}, runs = {0};
    const CliFlag flags[] = {
        {"--runs", "N", "How many fights (200)", CLI_WHOLE, &runs, .least = 1, .most = MOST_RUNS},
        {0},
    };
    const CliCommand command = {
        "orrery-tool duel",
        "A.json B.json [FLAGS]\n"
        "Prints each side's share of the test fights that it wins, and its price. A side is like\n"
        "  {\"ships\": [{\"count\": 2, \"design\": \"frigate\"},\n"
        "             {\"count\": 3, \"parts\": [{\"component\": \"plasma-drive\", \"count\": 2},\n"
        "                                    {\"component\": \"autocannon\", \"count\": 4}]}]}",
        flags,
        game_flags_table(&game),
        &first,
        &second,
        "--mod"};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;
    if (!second.given)
        return cli_misuse(command.name, "give two files, one for each side");
    OrrError error;
    Content *content = game_flags_load(&game, &error);
    if (!content)
        return cli_fail(&error);
    status = fight(content_rules(content), (const char *const[]){first.text, second.text},
                   runs.given ? (uint32_t)runs.whole : USUAL_RUNS);
    content_destroy(content);
    return status;
}
