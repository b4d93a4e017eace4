/* Reads the rules from the mods, and checks what a field table cannot. */
#include "game/content/rules_fields.h"

enum { RECORD_LIMIT = 4096, PRESET_LIMIT = 64 };

typedef struct {
    const OrrMods *mods;
    OrrArena *arena;
    OrrError *error;
    bool failed;
} Reader;

/* Reads between `least` and `most` records. Does nothing once the reader has failed. */
static const void *read_kind(Reader *reader, const char *kind, const OrrFieldTable *table,
                             uint32_t least, uint32_t most, uint32_t *count)
{
    OrrRecords records = {0};
    if (reader->failed ||
        !orr_mods_read_records(reader->mods, kind, table, reader->arena, &records, reader->error)) {
        reader->failed = true;
    } else if (records.count < least) {
        reader->failed = !orr_fail(
            reader->error, "data: the game needs at least %u of \"%s\", and the mods have %u",
            least, kind, records.count);
    } else if (records.count > most) {
        const char *id =
            (const char *)records.items + (size_t)most * table->size; /* its first member */
        reader->failed = !orr_mods_fail(reader->mods, kind, id, NULL, reader->error,
                                        "one too many: the game can hold %u", most);
    }
    *count = records.count;
    return records.items;
}

/* Whatever cannot be reached by learning one technology after another is in a loop, or behind one.
 */
static bool check_techs(const Rules *rules, const OrrMods *mods, OrrError *error)
{
    bool reached[TECH_LIMIT] = {false};
    for (bool progress = true; progress;) {
        progress = false;
        for (uint32_t t = 0; t < rules->tech_count; t++) {
            bool ready = !reached[t];
            for (uint32_t i = 0; i < rules->techs[t].after_count; i++)
                ready = ready && rules->techs[t].after[i] != NO_RECORD &&
                        reached[rules->techs[t].after[i]];
            if (ready)
                reached[t] = progress = true;
        }
    }
    for (uint32_t t = 0; t < rules->tech_count; t++)
        if (!reached[t])
            return orr_mods_fail(mods, "technologies", rules->techs[t].id, "after", error,
                                 "it can never be researched: what must come first forms a loop");
    return true;
}

static bool check_choices_and_parts(const Rules *rules, const OrrMods *mods, OrrError *error)
{
    for (uint32_t i = 0; i < rules->anomaly_count; i++)
        if (rules->anomalies[i].choice_count == 0)
            return orr_mods_fail(mods, "anomalies", rules->anomalies[i].id, "choices", error,
                                 "it needs at least one choice");
    for (uint32_t i = 0; i < rules->preset_count; i++)
        if (rules->presets[i].part_count == 0)
            return orr_mods_fail(mods, "designs", rules->presets[i].id, "parts", error,
                                 "it needs at least one component");
    return true;
}

static bool check_start(const Campaign *campaign, const OrrMods *mods, OrrError *error)
{
    const StartRules *start = &campaign->start;
    if (campaign->victory.last_year <= start->year)
        return orr_mods_fail(mods, "rules", campaign->id, "victory.last_year", error,
                             "it must be after start.year, which is %d", start->year);
    if (start->rivals >= start->systems)
        return orr_mods_fail(mods, "rules", campaign->id, "start", error,
                             "%d rivals need at least %d systems, a home for each empire",
                             start->rivals, start->rivals + 1);
    return true;
}

const Rules *rules_load(const OrrMods *mods, OrrArena *arena, OrrError *error)
{
    Rules *rules = orr_arena_alloc(arena, 1, sizeof *rules);
    rules->mods = mods;
    Reader in = {mods, arena, error, false};
    uint32_t one;
    const Campaign *campaign = read_kind(&in, "rules", &campaign_fields, 1, 1, &one);
    rules->buildings = read_kind(&in, "buildings", &building_def_fields, 1, BUILDING_LIMIT,
                                 &rules->building_count);
    rules->parts =
        read_kind(&in, "components", &part_def_fields, 1, RECORD_LIMIT, &rules->part_count);
    rules->presets =
        read_kind(&in, "designs", &preset_def_fields, 1, PRESET_LIMIT, &rules->preset_count);
    rules->lines =
        read_kind(&in, "research_lines", &line_def_fields, 1, TECH_LIMIT, &rules->line_count);
    rules->techs =
        read_kind(&in, "technologies", &tech_def_fields, 1, TECH_LIMIT, &rules->tech_count);
    rules->anomalies =
        read_kind(&in, "anomalies", &anomaly_def_fields, 0, RECORD_LIMIT, &rules->anomaly_count);
    rules->temperaments = read_kind(&in, "temperaments", &temperament_def_fields, 1, RECORD_LIMIT,
                                    &rules->temperament_count);
    rules->empires =
        read_kind(&in, "empires", &empire_def_fields, 2, RECORD_LIMIT, &rules->empire_count);
    rules->difficulties = read_kind(&in, "difficulties", &difficulty_def_fields, 1, RECORD_LIMIT,
                                    &rules->difficulty_count);
    rules->renames =
        read_kind(&in, "renames", &rename_def_fields, 0, RECORD_LIMIT, &rules->rename_count);
    if (in.failed || !check_techs(rules, mods, error) ||
        !check_choices_and_parts(rules, mods, error))
        return NULL;
    if (!check_start(campaign, mods, error))
        return NULL;
    rules->campaign = *campaign;
    return rules;
}

OrrTime campaign_start(const Campaign *campaign)
{
    return orr_date_to_time((OrrDate){.year = campaign->start.year, .month = 1, .day = 1});
}
