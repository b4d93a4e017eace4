#include "game/client/widgets/features.h"
#include "game/content/traits.h"
#include "game/rules/colony_roles.h"
#include "game/rules/terraforming.h"

static bool is_a_gain(ModifierId kind, int32_t percent)
{
    return (percent > 0) != (kind == MODIFIER_UPKEEP);
}

OrrTone features_tone(const Screen *screen, TraitId trait)
{
    bool helps = false, harms = false;
    for (ModifierId kind = 0; kind < (ModifierId)screen->rules->modifier_count; kind++) {
        int32_t percent = trait_bonus(screen->rules, trait, &screen->snapshot->empire, kind);
        helps |= percent != 0 && is_a_gain(kind, percent);
        harms |= percent != 0 && !is_a_gain(kind, percent);
    }
    return helps == harms ? ORR_TONE_PLAIN : helps ? ORR_TONE_GOOD : ORR_TONE_WARNING;
}

static void tip_with(Screen *screen, const TraitWith *with)
{
    const Rules *rules = screen->rules;
    const Empire *empire = &screen->snapshot->empire;
    bool is_ours = (with->trait == NO_RECORD || traits_find(&empire->traits, with->trait)) &&
                   empire_knows(empire, with->technology);
    const char *who = with->trait == NO_RECORD ? "" : rules->traits[with->trait].name;
    if (with->technology != NO_RECORD)
        who = words_append(screen, who, rules->techs[with->technology].name);
    orr_ui_tip(screen->ui, say(screen, is_ours ? "feature.with.ours" : "feature.with", "who", who,
                               "bonus", words_bonuses(screen, with->bonus)));
}

void features_tip(Screen *screen, TraitId trait)
{
    const Rules *rules = screen->rules;
    const TraitDef *def = &rules->traits[trait];
    orr_ui_tip_title(screen->ui, def->name);
    orr_ui_tip(screen->ui, def->description);
    for (ModifierId kind = 0; kind < (ModifierId)rules->modifier_count; kind++) {
        int32_t percent = trait_bonus(rules, trait, &screen->snapshot->empire, kind);
        if (percent != 0)
            orr_ui_tip_row(screen->ui,
                           say(screen, "feature.here", "name",
                               say_name(screen, "bonus", rules->modifiers[kind].id)),
                           units_bonus(screen, kind, percent),
                           is_a_gain(kind, percent) ? ORR_TONE_GOOD : ORR_TONE_WARNING);
    }
    for (uint32_t i = 0; i < def->with_count; i++)
        tip_with(screen, &def->with[i]);
}

void features_draw(Screen *screen, OrrRect *from, const Site *site)
{
    OrrUi *ui = screen->ui;
    if (site->traits.count == 0)
        return;
    orr_cut_top(from, 4);
    orr_ui_heading(ui, from, say(screen, "feature.heading"));
    for (uint32_t i = 0; i < site->traits.count; i++) {
        TraitId trait = site->traits.items[i].trait;
        int32_t percents[MODIFIER_LIMIT] = {0};
        trait_add_bonuses(screen->rules, trait, &screen->snapshot->empire, percents,
                          screen->rules->modifier_count);
        OrrRect whole = *from, line = orr_cut_top(from, 18);
        orr_ui_icon(ui, orr_cut_left(&line, 14), ICON_FEATURE,
                    orr_ui_tone(ui, features_tone(screen, trait)));
        orr_cut_left(&line, 4);
        orr_ui_label(ui, line, LABEL_PLAIN, screen->rules->traits[trait].name);
        OrrRect effect = *from;
        orr_cut_left(&effect, 18);
        orr_ui_paragraph(ui, &effect, LABEL_NOTE, words_bonuses(screen, percents));
        orr_cut_top(from, effect.y - from->y + 2);
        whole.height = from->y - whole.y;
        if (piece_tip_over(screen, whole))
            features_tip(screen, trait);
    }
}

void features_draw_prospect(Screen *screen, OrrRect *from, const Site *site)
{
    const Rules *rules = screen->rules;
    const Empire *empire = &screen->snapshot->empire;
    const StarSystem *star = &screen->atlas->systems[site->system];
    const Colony *colony = snapshot_colony(screen->snapshot, site_place(site));
    bool is_under_way = colony && colony->output.terraforming > 0;
    if ((!is_under_way && terraforming_building(rules, empire) == NO_RECORD) ||
        terraforming_check(rules, star, site, colony))
        return;
    Body scratch;
    const Body *world = colony_world(star, site, &scratch);
    double pace = terraforming_pace(rules, empire, colony, site, world,
                                    is_under_way ? (double)colony->output.terraforming : INFINITY);
    uint32_t stage = is_under_way ? terraforming_next_stage(rules, world) : rules->stage_count - 1;
    OrrTime now = screen->snapshot->date,
            date = terraforming_date(now, terraforming_work(rules, world, stage), pace);
    const char *when = is_under_way        ? piece_month(screen, date)
                       : date == ORR_NEVER ? units_date(screen, date)
                                           : say(screen, "climate.at_best", "time",
                                                 units_duration(screen, (double)(date - now)));
    orr_ui_fact(screen->ui, from,
                is_under_way ? rules->stages[stage].name : say(screen, "climate.prospect"), when,
                ORR_TONE_PLAIN);
    if (!orr_ui_tip_wanted(screen->ui))
        return;
    Body goal = terraforming_goal(rules, world, rules->stage_count - 1);
    orr_ui_tip(screen->ui, say(screen, "climate.prospect.tip", "share",
                               units_percent(screen, colony_habitability(rules, &goal).total)));
}

const char *features_role_reason(Screen *screen, const Colony *colony, const Site *site,
                                 ColonyRole role)
{
    RoleFit fit = role_fit(screen->rules, &screen->snapshot->empire, colony, site, role);
    return say(screen, words_format(screen, "role_reason.%s", fit_reason_names[fit.reason]), "name",
               fit.reason == FIT_TRAIT ? screen->rules->traits[fit.trait].name : "");
}
