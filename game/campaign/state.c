#include "game/campaign/state.h"
#include "game/campaign/catalogued.h"
#include "game/campaign/layouts.h"
#include "game/campaign/names.h"
#include "game/campaign/stars.h"
#include "game/sim/core/check.h"
#include "game/sim/core/start.h"

#include <string.h>

/* What is saved beside the pulse, and is no part of the outcome. */
typedef struct {
    ChecklistProgress checklist;
    uint32_t log_sent[SYSTEM_LIMIT + 1], reports_dropped[SYSTEM_LIMIT];
} PlayerLine;

/* clang-format off */
static ORR_FIELDS(checklist_fields, ChecklistProgress,
    {ORR_FIELD(ChecklistProgress, read_forecast)},
    {ORR_FIELD(ChecklistProgress, queued_building)},
    {ORR_FIELD(ChecklistProgress, queued_tech)},
    {ORR_FIELD(ChecklistProgress, set_target)});

static ORR_FIELDS(player_fields, PlayerLine,
    {ORR_FIELD(PlayerLine, checklist), .table = &checklist_fields},
    {ORR_FIELD_ARRAY(PlayerLine, log_sent)},
    {ORR_FIELD_ARRAY(PlayerLine, reports_dropped)});
/* clang-format on */

static void write_world(OrrSaveWriter *writer, const Play *play)
{
    const Sim *sim = play->sim;
    layouts_write(writer, sim);
    orr_save_write_pulse(writer, sim->pulse);
    PlayerLine line = {.checklist = play->checklist};
    for (uint32_t i = 0; i <= sim->atlas->system_count; i++)
        line.log_sent[i] = (uint32_t)larger(sim->events_sent[i], sim->events_past[i]);
    memcpy(line.reports_dropped, sim->reports_dropped, sim->atlas->system_count * sizeof(uint32_t));
    orr_save_write(writer, "player", &player_fields, &line);
}

void state_write(OrrSaveWriter *writer, const Play *play)
{
    stars_write(writer, play->atlas);
    catalogued_write(writer, play, write_world);
    write_world(writer, play);
}

static bool blame(const char *path, const OrrError *cause, OrrError *error)
{
    return orr_fail(error, "%s: %s", path, cause->message);
}

static bool read_world(OrrSaveReader *reader, const char *path, Play *play, OrrError *error)
{
    Sim *sim = play->sim;
    PlayerLine line;
    OrrError cause;
    if (!layouts_read(reader, path, sim, error) ||
        !orr_save_read_pulse(reader, sim->pulse, error) ||
        !orr_save_read(reader, "player", &player_fields, &line, error))
        return false;
    if (!check_loaded_sim(sim, &cause))
        return blame(path, &cause, error);
    play->checklist = line.checklist;
    play->was_loaded = true;
    memcpy(sim->reports_dropped, line.reports_dropped, sim->atlas->system_count * sizeof(uint32_t));
    for (uint32_t i = 0, count = sim->atlas->system_count; i <= count; i++) {
        const OrrSystem *system = orr_pulse_system(sim->pulse, i < count ? i : ORR_SHARED);
        sim->events_past[i] =
            (uint32_t)smaller(line.log_sent[i], orr_system_components(system, HAS_EVENT).count);
    }
    return true;
}

static bool read_campaign(OrrSaveReader *reader, const char *path, bool has_state, Play *play,
                          OrrError *error)
{
    SaveHeader header;
    OrrError cause;
    if (!header_read(reader, &header, error))
        return false;
    if (!header_find_setup(&header, play->content, &play->setup, &cause))
        return blame(path, &cause, error);
    bool has_stars = stars_are_next(reader);
    play->atlas = has_stars ? stars_read(reader, path, play, error)
                            : atlas_create_watched(play->content, play->setup.seed,
                                                   play->setup.systems, play->progress);
    if (!play->atlas)
        return false;
    Catalogued *catalogued = catalogued_read(reader, path, play->atlas, error);
    if (!catalogued)
        return false;
    SimDef def = {content_rules(play->content),
                  play->atlas,
                  play->threads,
                  play->setup,
                  play->player,
                  &script_extension};
    play->sim = has_state ? sim_create_empty(&def, &cause) : sim_create(&def, &cause);
    bool sound = play->sim && (has_stars || header_check_galaxy(&header, play, &cause));
    if (!sound)
        blame(path, &cause, error);
    if (sound && has_state) {
        orr_save_use_names(reader, catalogued_names(catalogued, play->sim));
        sound = read_world(reader, path, play, error);
    }
    if (sound && has_state) {
        catalogued_warn(&header, path, catalogued, play);
        play->tip = lineage_resume(&header.lineage, orr_pulse_hash(play->sim->pulse));
    }
    catalogued_destroy(catalogued);
    orr_save_use_names(reader, names_of(play->sim));
    return sound;
}

bool state_read(OrrSaveReader *reader, const char *path, bool has_state, Play *play,
                OrrError *error)
{
    bool sound = read_campaign(reader, path, has_state, play, error);
    if (!sound)
        play_end(play);
    return sound;
}
