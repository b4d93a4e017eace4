/* Reads the rules from the mods, and checks what a field table cannot. */
#include "game/content/kinds.h"
#include "game/content/manifests.h"
#include "game/content/rules_fields.h"
#include "game/content/terraforming.h"
#include "game/content/traits.h"
#include "game/content/translation.h"

#include <string.h>

/* The count comes first: past a limit, whatever names the records would fail less clearly. */
static bool check_ids(const OrrMods *mods, const RecordKind *kind, OrrError *error)
{
    uint32_t count = kinds_count(mods, kind->name);
    if (count < kind->least)
        return orr_fail(error, "data: the game needs at least %u of \"%s\", and the mods have %u",
                        kind->least, kind->name, count);
    if (count > kind->most)
        return orr_mods_fail(mods, kind->name, kinds_id(mods, kind->name, kind->most), NULL, error,
                             "one too many: the game can hold %u", kind->most);
    for (uint32_t i = 0; kind->built_in && kind->built_in[i]; i++)
        if (i == count || strcmp(kinds_id(mods, kind->name, i), kind->built_in[i]) != 0)
            return orr_mods_fail(mods, kind->name, kind->built_in[i], NULL, error,
                                 "the rules rest on this record: change it, but do not remove it");
    return true;
}

static bool read_kind(const OrrMods *mods, const RecordKind *kind, OrrArena *arena,
                      OrrRecords *records, OrrError *error)
{
    return check_ids(mods, kind, error) &&
           orr_mods_read_records(mods, kind->name, kind->table, arena, records, error);
}

static bool read_kinds(Rules *rules, OrrArena *arena, OrrError *error)
{
    OrrRecords records;
    for (const RecordKind *kind = record_kinds; kind->name; kind++) {
        if (!kind->items)
            continue;
        if (!read_kind(rules->mods, kind, arena, &records, error))
            return false;
        memcpy((char *)rules + kind->items, &records.items, sizeof records.items);
        memcpy((char *)rules + kind->count, &records.count, sizeof records.count);
    }
    const RecordKind campaign = {"rules", &campaign_fields, .least = 1, .most = 1};
    if (!read_kind(rules->mods, &campaign, arena, &records, error))
        return false;
    rules->campaign = *(const Campaign *)records.items;
    return true;
}

/* The minerals go between the two built-in goods and the rest. */
static bool join_goods(Rules *rules, OrrArena *arena, OrrError *error)
{
    uint32_t count = rules->good_count + rules->mineral_count;
    if (count > GOOD_LIMIT)
        return orr_mods_fail(rules->mods, "goods", rules->goods[rules->good_count - 1].id, NULL,
                             error, "one too many: the game can hold %d goods and minerals in all",
                             GOOD_LIMIT);
    for (uint32_t i = 0; i < rules->mineral_count; i++)
        if (records_find(rules_records(rules, "goods"), rules->minerals[i].id) != NO_RECORD)
            return orr_mods_fail(rules->mods, "minerals", rules->minerals[i].id, NULL, error,
                                 "one of the goods has this id already");
    GoodDef *goods = orr_arena_alloc(arena, count, sizeof *goods);
    for (uint32_t i = 0; i < rules->good_count; i++)
        goods[i < FIRST_MINERAL ? i : i + rules->mineral_count] = rules->goods[i];
    rules->minerals =
        memcpy(goods + FIRST_MINERAL, rules->minerals, rules->mineral_count * sizeof *goods);
    if (goods[GOOD_FUEL].refined_from != NO_RECORD)
        goods[GOOD_FUEL].refined_from += FIRST_MINERAL;
    rules->goods = goods;
    rules->good_count = count;
    return true;
}

static void add_no_victory(Rules *rules, OrrArena *arena)
{
    VictoryDef *victories = orr_arena_alloc(arena, rules->victory_count + 1, sizeof *victories);
    victories[VICTORY_NONE] = (VictoryDef){.id = "none"};
    memcpy(victories + 1, rules->victories, rules->victory_count++ * sizeof *victories);
    rules->victories = victories;
}

static void add_to_figure(PartDef *part, FigureId figure, int64_t amount)
{
    if (figure != NO_RECORD)
        part->figures[figure] += amount;
}

static void gather_figures(const Rules *rules, PartDef *part)
{
    const PartKindDef *kind = &rules->part_kinds[part->kind];
    add_to_figure(part, kind->rating, part->rating);
    add_to_figure(part, kind->range_km, part->range_km);
    add_to_figure(part, kind->count, 1);
    add_to_figure(part, FIGURE_BURN, part->burn_kg_per_au);
    add_to_figure(part, FIGURE_SIGNATURE, part->signature);
}

static bool is_reached(const Rules *rules, const bool *reached, uint32_t tech)
{
    for (uint32_t i = 0; i < rules->techs[tech].after_count; i++)
        if (rules->techs[tech].after[i] == NO_RECORD || !reached[rules->techs[tech].after[i]])
            return false;
    return true;
}

/* What cannot be reached by learning one technology after another is in a loop, or behind one. */
static bool check_techs(const Rules *rules, const OrrMods *mods, OrrError *error)
{
    bool reached[TECH_LIMIT] = {false};
    for (bool progress = true; progress;) {
        progress = false;
        for (uint32_t t = 0; t < rules->tech_count; t++)
            if (!reached[t] && is_reached(rules, reached, t))
                reached[t] = progress = true;
    }
    for (uint32_t t = 0; t < rules->tech_count; t++)
        if (!reached[t])
            return orr_mods_fail(mods, "technologies", rules->techs[t].id, "after", error,
                                 "it can never be researched: what must come first forms a loop");
    return true;
}

static bool add_exclusion(const Rules *rules, TechId id, TechId other, OrrError *error)
{
    TechDef *tech = (TechDef *)&rules->techs[id];
    for (uint32_t i = 0; i < tech->exclude_count; i++)
        if (tech->excludes[i] == other)
            return true;
    if (tech->exclude_count == ORR_COUNT(tech->excludes))
        return orr_mods_fail(rules->mods, "technologies", rules->techs[other].id, "excludes", error,
                             "\"%s\" is excluded by %u others already, which is the most", tech->id,
                             tech->exclude_count);
    tech->excludes[tech->exclude_count++] = other;
    return true;
}

/* Data need name an exclusion on only one side. */
static bool mirror_exclusions(const Rules *rules, OrrError *error)
{
    for (TechId id = 0; id < (TechId)rules->tech_count; id++) {
        const TechDef *tech = &rules->techs[id];
        for (const TechId *other = tech->excludes; other < tech->excludes + tech->exclude_count;
             other++) {
            if (*other == NO_RECORD || *other == id)
                return orr_mods_fail(rules->mods, "technologies", tech->id, "excludes", error,
                                     "it must name other technologies");
            if (!add_exclusion(rules, *other, id, error))
                return false;
        }
    }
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
    uint32_t hidden = 0;
    while (hidden < rules->preset_count && rules->presets[hidden].hidden)
        hidden++;
    return hidden < rules->preset_count ||
           orr_mods_fail(mods, "designs", rules->presets[0].id, "hidden", error,
                         "the empires need at least one design that is not hidden");
}

static bool check_characters(const Rules *rules, const OrrMods *mods, OrrError *error)
{
    for (const EmpireDef *def = rules->empires; def < rules->empires + rules->empire_count; def++)
        if (def->emblem[strspn(def->emblem, "LPFODA0123456789.- ")])
            return orr_mods_fail(mods, "empires", def->id, "emblem", error,
                                 "a drawing has only numbers and the letters L, P, F, O, D and A");
    for (uint32_t i = 0; i < rules->origin_count; i++)
        for (uint32_t earlier = 0; earlier < i; earlier++)
            if (rules->origins[i].trait == rules->origins[earlier].trait)
                return orr_mods_fail(mods, "origins", rules->origins[i].id, "trait", error,
                                     "the origin \"%s\" gives this trait already",
                                     rules->origins[earlier].id);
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

static void hide_records(Rules *rules)
{
    for (uint32_t i = 0; i < rules->building_count; i++)
        if (rules->buildings[i].hidden)
            ((BuildingDef *)rules->buildings)[i].tech = NEVER_KNOWN;
    for (uint32_t i = 0; i < rules->part_count; i++)
        if (rules->parts[i].hidden)
            ((PartDef *)rules->parts)[i].tech = NEVER_KNOWN;
}

Rules *rules_load(const OrrMods *mods, const char *language, OrrArena *arena, OrrError *error)
{
    Rules *rules = orr_arena_alloc(arena, 1, sizeof *rules);
    rules->mods = mods;
    if (!read_kinds(rules, arena, error) || !join_goods(rules, arena, error) ||
        !check_techs(rules, mods, error) || !mirror_exclusions(rules, error) ||
        !check_choices_and_parts(rules, mods, error) || !check_characters(rules, mods, error) ||
        !check_start(&rules->campaign, mods, error) || !stages_check(rules, error) ||
        !manifests_read_settings(rules, arena, error) ||
        !(rules->language = language_read(mods, language, arena, error)) ||
        !translation_apply(rules, record_kinds, error) ||
        !translation_apply(rules, declared_kinds, error) || !translation_check_sky(rules, error))
        return NULL;
    hide_records(rules);
    add_no_victory(rules, arena);
    for (uint32_t i = 0; i < rules->part_count; i++)
        gather_figures(rules, (PartDef *)&rules->parts[i]);
    return rules;
}

OrrTime campaign_start(const Campaign *campaign)
{
    return orr_date_to_time((OrrDate){.year = campaign->start.year, .month = 1, .day = 1});
}
