/* orrery-sky: makes the ephemerides of Sol, as files and records in a mod's folder. The same input
 * gives the same bytes. docs/programmers/orbits.md says how to run it. */
#include "game/cli/cli.h"
#include "game/content/content.h"
#include "jupiter.h"
#include "pieces.h"
#include "starts.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_YEAR = 2020, LAST_YEAR = 2150, LONGEST_PATH = 4096 };

/* A tenth of a second of arc; 6 km for the Moon; and a second of arc, far under what the elements
 * of a small body are good for. */
static const double PLANET_SHARE = 5e-7, MOON_SHARE = 1.5e-5, SMALL_BODY_SHARE = 5e-6;

typedef struct {
    const char *folder, *only;
    Planet planets[PLANET_COUNT];
    Starts starts;
} Job;

static bool make_path(const Job *job, const char *name, char path[LONGEST_PATH], OrrError *error)
{
    orr_text_format(path, LONGEST_PATH, "%s/%s", job->folder, name);
    return orr_os_make_folders(path, false, error);
}

static void write_record(FILE *file, const char *id, json_t *record)
{
    const size_t flags = JSON_REAL_PRECISION(12);
    json_t *terms = json_object_get(record, "terms");
    fprintf(file, "  \"%s\": ", id);
    if (!terms) {
        json_dumpf(record, file, flags);
        return;
    }
    fprintf(file, "{\"$optional\": true, \"body\": \"%s\", \"terms\": [", id);
    for (size_t i = 0; i < json_array_size(terms); i++) {
        fputs(i > 0 ? ",\n    " : "\n    ", file);
        json_dumpf(json_array_get(terms, i), file, flags);
    }
    fputs("]}", file);
}

/* A line for each table or term, so that a change can be read. */
static bool write_records(const Job *job, const char *title, json_t *records, OrrError *error)
{
    char name[PATH_SIZE], path[LONGEST_PATH];
    if (!make_path(job, orr_text_format(name, sizeof name, "data/ephemerides/%s.json", title), path,
                   error))
        return false;
    FILE *file = fopen(path, "wb");
    if (!file)
        return orr_fail(error, "%s: %s", path, strerror(errno));
    fputs("// Written by orrery-sky. See docs/programmers/orbits.md.\n{\"ephemerides\": {\n", file);
    for (void *at = json_object_iter(records); at;) {
        write_record(file, json_object_iter_key(at), json_object_iter_value(at));
        at = json_object_iter_next(records, at);
        fputs(at ? ",\n" : "\n", file);
    }
    fputs("}}\n", file);
    return fclose(file) == 0 || orr_fail(error, "%s: %s", path, strerror(errno));
}

static const Planet *source_of(const Job *job, const Body *body)
{
    for (const Planet *planet = job->planets; planet < job->planets + PLANET_COUNT; planet++)
        if (!planet->only_pulls && strcmp(planet->id, body->id) == 0)
            return planet;
    return NULL;
}

static bool make_table(const Job *job, const Body *body, json_t *records, OrrError *error)
{
    const Planet *planet = source_of(job, body);
    Track own = {0};
    PiecesDef def = {&own, (double)orr_date_to_time((OrrDate){FIRST_YEAR, 1, 1, 0, 0, 0}),
                     (double)orr_date_to_time((OrrDate){LAST_YEAR + 1, 1, 1, 0, 0, 0}),
                     SMALL_BODY_SHARE, &job->planets[PLANET_EARTH].track};
    if (planet)
        def = (PiecesDef){&planet->track, def.from_s, def.to_s,
                          body->kind == BODY_MOON ? MOON_SHARE : PLANET_SHARE, NULL};
    char name[PATH_SIZE], path[LONGEST_PATH];
    orr_text_format(name, sizeof name, "ephemerides/%s.eph", body->id);
    json_object_set_new(records, body->id,
                        json_pack("{sb ss ss}", "$optional", true, "body", body->id, "file", name));
    bool sound = (planet || starts_follow(&job->starts, job->planets, body, def.from_s, def.to_s,
                                          &own, error)) &&
                 make_path(job, name, path, error) && pieces_write(&def, path, error);
    free(own.points);
    return sound;
}

static bool make_tables(Job *job, const Content *content, OrrError *error)
{
    Atlas *atlas = atlas_create_preview(content, 1);
    const StarSystem *sol = atlas->systems;
    json_t *records = json_object();
    bool sound = planets_read(job->planets, error);
    for (const Body *body = sol->bodies; sound && body < sol->bodies + sol->body_count; body++)
        if (!body->generated && (body->parent == 0 || source_of(job, body)) &&
            (!job->only || strcmp(job->only, body->id) == 0))
            sound = make_table(job, body, records, error);
    if (sound && job->only && json_object_size(records) == 0)
        sound = orr_fail(error, "no body \"%s\" orbits the Sun", job->only);
    sound = sound && write_records(job, job->only ? job->only : "tables", records, error);
    planets_release(job->planets);
    json_decref(records);
    atlas_destroy(atlas);
    return sound;
}

static bool make_moons(const Job *job, const char *rows, OrrError *error)
{
    json_t *records = json_object();
    bool sound =
        jupiter_fit_moons(rows, records, error) && write_records(job, "galilean", records, error);
    json_decref(records);
    return sound;
}

int main(int argc, char **argv)
{
    CliValue folder = {0}, starts = {0}, only = {0}, moons = {0};
    CliList mods = {0};
    const CliFlag flags[] = {
        {"--starts", "FILE", "epochs, states and pushes that the records lack", CLI_TEXT,
         .value = &starts},
        {"--mod", "PATH", "a mod whose bodies to read as well", CLI_TEXT, .list = &mods},
        {"--body", "ID", "make this body's table alone", CLI_TEXT, .value = &only},
        {"--moons", "FOLDER", "instead, fit Jupiter's moons to the jovi_*.csv there", CLI_TEXT,
         .value = &moons},
        {0},
    };
    const CliCommand command = {"orrery-sky",
                                "FOLDER [FLAGS]\n"
                                "Writes ephemerides from 2020 to 2150 into a mod's folder.",
                                flags, .argument = &folder};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;
    if (!folder.given)
        return cli_misuse(command.name, "give the folder of the mod to write to");

    OrrError error;
    Job job = {.folder = folder.text, .only = only.text};
    if (moons.given)
        return make_moons(&job, moons.text, &error) ? STATUS_DONE : cli_fail(&error);
    Content *content = content_load(
        &(ContentDef){.mod_paths = mods.items, .mod_count = mods.count, .headless = true}, &error);
    bool sound =
        content &&
        (!starts.given || starts_read(content_mods(content), starts.text, &job.starts, &error)) &&
        make_tables(&job, content, &error);
    content_destroy(content);
    return sound ? STATUS_DONE : cli_fail(&error);
}
