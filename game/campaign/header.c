#include "game/campaign/header.h"
#include "game/campaign/history.h"
#include "game/campaign/names.h"
#include "game/content/kinds.h"
#include "game/content/manifests.h"
#include "game/content/scenario.h"
#include "game/content/traits.h"
#include "game/protocol/ranges.h"
#include "game/sim/core/world.h"

#include <orrery/text.h>

#include <string.h>

/* clang-format off */
static ORR_FIELDS(mod_fields, SavedMod,
    {ORR_FIELD(SavedMod, id)},
    {ORR_FIELD(SavedMod, version)});

static ORR_FIELDS(lineage_fields, Lineage,
    {ORR_FIELD_LIST(Lineage, points, count), .table = &lineage_point_fields});

static ORR_FIELDS(settings_fields, ModSettings,
    {ORR_FIELD_LIST(ModSettings, values, count), .table = &saved_value_fields});

static ORR_FIELDS(header_fields, SaveHeader,
    {ORR_FIELD(SaveHeader, title)},
    {ORR_FIELD(SaveHeader, empire)},
    {ORR_FIELD(SaveHeader, date), A_DATE},
    {ORR_FIELD(SaveHeader, program)},
    {ORR_FIELD(SaveHeader, seed)},
    {ORR_FIELD(SaveHeader, systems)},
    {ORR_FIELD(SaveHeader, rivals)},
    {ORR_FIELD(SaveHeader, factions)},
    {ORR_FIELD(SaveHeader, difficulty)},
    {ORR_FIELD(SaveHeader, scenario)},
    {ORR_FIELD(SaveHeader, origin)},
    {ORR_FIELD(SaveHeader, settings), .table = &settings_fields},
    {ORR_FIELD(SaveHeader, galaxy)},
    {ORR_FIELD_LIST(SaveHeader, mods, mod_count), .table = &mod_fields},
    {ORR_FIELD(SaveHeader, lineage), .table = &lineage_fields},
    {ORR_FIELD(SaveHeader, ironman)},
    {ORR_FIELD(SaveHeader, has_history)},
    {ORR_FIELD(SaveHeader, history_from), A_DATE});
/* clang-format on */

static uint64_t hash_double(uint64_t hash, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return orr_hash_u64(hash, bits);
}

/* Bodies that data defines are left out: they are found by id, and a mod may patch them. */
static uint64_t fingerprint(const Atlas *atlas)
{
    uint64_t hash = 0;
    for (SystemId id = 0; id < atlas->system_count; id++) {
        const StarSystem *star = &atlas->systems[id];
        hash = orr_hash_text(hash, star->id);
        for (const Body *body = star->bodies; body < star->bodies + star->body_count; body++)
            if (body->generated)
                hash = hash_double(orr_hash_text(hash, body->id), body->orbit.periapsis);
    }
    return hash;
}

void header_write(OrrSaveWriter *writer, const Play *play, const char *title,
                  const Lineage *lineage)
{
    const Sim *sim = play->sim;
    const OrrMods *mods = content_mods(play->content);
    SaveHeader header = {.program = ORRERY_VERSION,
                         .date = orr_pulse_date(sim->pulse),
                         .seed = play->setup.seed,
                         .galaxy = fingerprint(play->atlas),
                         .systems = play->setup.systems,
                         .rivals = play->setup.rivals,
                         .factions = sim->empire_count - play->setup.rivals - 1,
                         .settings = play->setup.settings,
                         .ironman = play->setup.ironman,
                         .has_history = play->history != NULL,
                         .history_from = play->history ? history_start(play) : 0};
    const ScenarioDef *scenario = scenario_of(sim->rules, sim->scenario);
    if (scenario)
        orr_text_copy(header.scenario, sizeof header.scenario, scenario->id);
    if (play->setup.origin > 0)
        orr_text_copy(header.origin, sizeof header.origin,
                      sim->rules->origins[play->setup.origin - 1].id);
    if (lineage)
        header.lineage = *lineage;
    orr_text_copy(header.title, sizeof header.title, title);
    orr_text_copy(header.empire, sizeof header.empire,
                  name_in_words(sim->rules, &empire_of(sim, play->empire)->name).text);
    orr_text_copy(header.difficulty, sizeof header.difficulty,
                  sim->rules->difficulties[play->setup.difficulty].id);
    for (uint32_t i = 0; i < orr_mods_count(mods) && header.mod_count < SAVED_MOD_LIMIT; i++) {
        if (!manifests_changes_rules(mods, i))
            continue;
        SavedMod *mod = &header.mods[header.mod_count++];
        orr_text_copy(mod->id, sizeof mod->id, orr_mods_info(mods, i).id);
        orr_text_copy(mod->version, sizeof mod->version, orr_mods_info(mods, i).version);
    }
    orr_save_write(writer, "header", &header_fields, &header);
}

bool header_read(OrrSaveReader *reader, SaveHeader *header, OrrError *error)
{
    return orr_save_read(reader, "header", &header_fields, header, error);
}

static bool has_mod(const OrrMods *mods, const char *id)
{
    for (uint32_t i = 0; i < orr_mods_count(mods); i++)
        if (strncmp(orr_mods_info(mods, i).id, id, NAME_SIZE - 1) == 0)
            return true;
    return false;
}

bool header_find_setup(const SaveHeader *header, const Content *content, GameSetup *setup,
                       OrrError *error)
{
    const Rules *rules = content_rules(content);
    const OrrMods *mods = content_mods(content);
    for (const SavedMod *mod = header->mods; mod < header->mods + header->mod_count; mod++)
        if (!has_mod(mods, mod->id) && !has_mod(mods, rules_renamed(rules, "mods", mod->id)))
            return orr_fail(error, "it needs the mod \"%s\" (version %s), which is not loaded",
                            mod->id, mod->version);
    int64_t difficulty;
    if (!names_find_record(rules, "difficulties", header->difficulty, &difficulty, error))
        return false;
    int64_t scenario = NO_RECORD;
    if (header->scenario[0] &&
        !names_find_record(rules, "scenarios", header->scenario, &scenario, error))
        return false;
    int64_t origin = NO_RECORD;
    if (header->origin[0] && !names_find_record(rules, "origins", header->origin, &origin, error))
        return false;
    *setup =
        (GameSetup){header->seed,           header->systems,  header->rivals,  (int32_t)difficulty,
                    (Scenario)scenario + 1, header->settings, header->ironman, (int32_t)origin + 1};
    mod_settings_complete(&setup->settings, rules);
    return game_setup_check(rules, setup, error);
}

bool header_lists_mod(const SaveHeader *header, const Rules *rules, const char *id)
{
    for (const SavedMod *mod = header->mods; mod < header->mods + header->mod_count; mod++)
        if (strncmp(mod->id, id, NAME_SIZE - 1) == 0 ||
            strcmp(rules_renamed(rules, "mods", mod->id), id) == 0)
            return true;
    return false;
}

OrrModInfo header_changed_mod(const SaveHeader *header, const OrrMods *mods)
{
    for (uint32_t i = orr_mods_count(mods); i-- > 0;) {
        OrrModInfo info = orr_mods_info(mods, i);
        if (strcmp(info.id, "base") == 0)
            continue;
        const SavedMod *mod = header->mods, *end = header->mods + header->mod_count;
        while (mod < end && strcmp(mod->id, info.id) != 0)
            mod++;
        if (mod == end ? manifests_changes_rules(mods, i) : strcmp(mod->version, info.version) != 0)
            return info;
    }
    return (OrrModInfo){0};
}

bool header_check_galaxy(const SaveHeader *header, const Play *play, OrrError *error)
{
    if (header->galaxy == fingerprint(play->atlas))
        return true;
    static const char fault[] = "its seed now makes another galaxy than the one that was saved";
    OrrModInfo changed = header_changed_mod(header, content_mods(play->content));
    if (changed.id)
        return orr_fail(error, "%s; it was saved without version %s of the mod \"%s\"", fault,
                        changed.version, changed.id);
    return orr_fail(error, "%s; open it with Orrery %s and its mods as they were", fault,
                    header->program);
}
