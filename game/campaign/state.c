#include "game/campaign/state.h"
#include "game/campaign/catalogued.h"
#include "game/campaign/layouts.h"
#include "game/campaign/names.h"
#include "game/campaign/stars.h"
#include "game/content/kinds.h"
#include "game/sim/core/check.h"
#include "game/sim/core/start.h"
#include "game/sim/empires/empires.h"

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

void state_write_keyframe(OrrSaveWriter *writer, const Play *play)
{
    catalogued_write(writer, play, write_world);
    write_world(writer, play);
}

void state_write(OrrSaveWriter *writer, const Play *play)
{
    stars_write(writer, play->atlas);
    state_write_keyframe(writer, play);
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

static bool take_asked_settings(const SaveHeader *header, Play *play, OrrError *error)
{
    for (uint32_t i = 0; play->asked && i < play->asked->count; i++) {
        const SavedValue *asked = &play->asked->values[i];
        for (uint32_t at = 0; at < header->settings.count; at++)
            if (strcmp(header->settings.values[at].name, asked->name) == 0 &&
                !value_equal(&header->settings.values[at], asked))
                return orr_fail(error, "it was begun with another value of the setting %s",
                                asked->name);
        mod_settings_set(&play->setup.settings, asked);
    }
    return true;
}

static void found_factions(OrrSystem *shared, void *context)
{
    (void)context;
    factions_found(shared);
}

/* To a save of 0.1.0, which holds no stars, the base game is new too. */
static bool welcome_new_mods(const SaveHeader *header, bool has_stars, Play *play, OrrError *error)
{
    Sim *sim = play->sim;
    uint32_t missing = factions_missing(sim);
    if (sim->empire_count + missing > EMPIRE_LIMIT)
        return orr_fail(error, "it has no room for the mods' %u new factions", missing);
    if (factions_next(sim))
        orr_pulse_edit_all(sim->pulse, found_factions, NULL);
    for (uint32_t i = 0; i < orr_mods_count(sim->rules->mods); i++) {
        const char *id = orr_mods_info(sim->rules->mods, i).id;
        if (!header_lists_mod(header, sim->rules, id) || (!has_stars && strcmp(id, "base") == 0))
            scripts_tell_mod_added(sim, id);
    }
    return true;
}

/* The lines after the stars. Without state, it begins the campaign. */
static bool read_sim(OrrSaveReader *reader, const char *path, const SaveHeader *header,
                     bool has_stars, bool has_state, Catalogued *catalogued, Play *play,
                     OrrError *error)
{
    SimDef def = {content_rules(play->content),
                  play->atlas,
                  play->threads,
                  play->setup,
                  play->player,
                  &script_extension};
    OrrError cause;
    play->sim =
        has_state ? sim_create_empty(&def, header->factions, &cause) : sim_create(&def, &cause);
    if (!play->sim || (!has_stars && !header_check_galaxy(header, play, &cause)))
        return blame(path, &cause, error);
    if (!has_state)
        return true;
    orr_save_use_names(reader, catalogued_names(catalogued, play->sim));
    if (!read_world(reader, path, play, error))
        return false;
    play->tip = lineage_resume(&header->lineage, orr_pulse_hash(play->sim->pulse));
    return welcome_new_mods(header, has_stars, play, &cause) || blame(path, &cause, error);
}

static bool read_campaign(OrrSaveReader *reader, const char *path, bool has_state, Play *play,
                          SaveHeader *header, OrrError *error)
{
    OrrError cause;
    if (!header_read(reader, header, error))
        return false;
    if (!header_find_setup(header, play->content, &play->setup, &cause) ||
        !take_asked_settings(header, play, &cause))
        return blame(path, &cause, error);
    bool has_stars = stars_are_next(reader);
    if (!has_stars && play->setup.scenario) {
        GameSetup fixed = play->setup;
        game_setup_take_scenario(content_rules(play->content), &fixed, fixed.scenario);
        if (fixed.systems != header->systems || fixed.rivals != header->rivals)
            return orr_fail(error, "%s: its scenario now has other systems or empires", path);
    }
    play->atlas = has_stars ? stars_read(reader, path, play, error)
                            : atlas_create_for(play->content, &play->setup, play->progress);
    Catalogued *catalogued =
        play->atlas ? catalogued_read(reader, path, play->atlas, true, error) : NULL;
    if (!catalogued)
        return false;
    bool sound = read_sim(reader, path, header, has_stars, has_state, catalogued, play, error);
    if (sound && has_state)
        catalogued_warn(header, path, catalogued, play);
    catalogued_destroy(catalogued);
    orr_save_use_names(reader, names_of(play->sim));
    return sound;
}

bool state_read(OrrSaveReader *reader, const char *path, bool has_state, Play *play,
                SaveHeader *header, OrrError *error)
{
    bool sound = read_campaign(reader, path, has_state, play, header, error);
    if (!sound)
        play_end(play);
    return sound;
}

Sim *state_read_keyframe(OrrSaveReader *reader, const Play *play, OrrError *error)
{
    static const char name[] = "the history";
    SaveHeader header;
    Play past = {.content = play->content,
                 .threads = play->threads,
                 .setup = play->setup,
                 .player = play->player,
                 .atlas = play->atlas};
    Catalogued *catalogued = header_read(reader, &header, error)
                                 ? catalogued_read(reader, name, past.atlas, false, error)
                                 : NULL;
    bool sound =
        catalogued && read_sim(reader, name, &header, true, true, catalogued, &past, error);
    catalogued_destroy(catalogued);
    if (!sound)
        sim_destroy(past.sim);
    return sound ? past.sim : NULL;
}
