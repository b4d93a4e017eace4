#include "game/client/widgets/features.h"
#include "game/content/traits.h"
#include "game/rules/colony_roles.h"
#include "game/rules/terraforming.h"

static bool is_a_gain(ModifierId kind, int32_t percent)
{
    bool is_a_burden = kind == MODIFIER_UPKEEP || kind == MODIFIER_SHIP_UPKEEP ||
                       kind == MODIFIER_MARKET_FEE || kind == MODIFIER_HURRY_COST ||
                       kind == MODIFIER_FUEL_BURN || kind == MODIFIER_UNREST;
    return (percent > 0) != is_a_burden;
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

static void tip_with(Screen *screen, const TraitWith *with, bool is_of_a_body)
{
    const Rules *rules = screen->rules;
    const Empire *empire = &screen->snapshot->empire;
    bool is_ours = is_of_a_body &&
                   (with->trait == NO_RECORD || traits_find(&empire->traits, with->trait)) &&
                   empire_knows(empire, with->technology);
    const char *who = with->trait == NO_RECORD ? "" : rules->traits[with->trait].name;
    if (with->technology != NO_RECORD)
        who = words_append(screen, who, rules->techs[with->technology].name);
    const char *bonuses = words_bonuses(screen, with->bonus);
    orr_ui_tip(screen->ui, is_ours ? say(screen, "feature.with.ours", "who", who, "bonus", bonuses)
                                   : say(screen, "trait.with", "what", who, "bonuses", bonuses));
}

/* A body's trait is told as what it gives us. An empire's, which may be a rival's, is told bare. */
static void tip(Screen *screen, TraitId trait, bool is_of_a_body)
{
    const Rules *rules = screen->rules;
    const TraitDef *def = &rules->traits[trait];
    orr_ui_tip_title(screen->ui, def->name);
    if (def->description[0])
        orr_ui_tip(screen->ui, def->description);
    for (ModifierId kind = 0; kind < (ModifierId)rules->modifier_count; kind++) {
        int32_t percent = is_of_a_body ? trait_bonus(rules, trait, &screen->snapshot->empire, kind)
                                       : def->bonus[kind];
        const char *name = say_name(screen, "bonus", rules->modifiers[kind].id);
        if (percent != 0)
            orr_ui_tip_row(screen->ui,
                           is_of_a_body ? say(screen, "feature.here", "name", name) : name,
                           units_bonus(screen, kind, percent),
                           is_a_gain(kind, percent) ? ORR_TONE_GOOD : ORR_TONE_WARNING);
    }
    for (uint32_t i = 0; i < def->with_count; i++)
        tip_with(screen, &def->with[i], is_of_a_body);
}

void features_tip(Screen *screen, TraitId trait)
{
    tip(screen, trait, true);
}

void features_draw_rows(Screen *screen, OrrRect *from, const Traits *traits)
{
    for (uint32_t i = 0; i < traits->count; i++) {
        const HeldTrait *held = &traits->items[i];
        const TraitDef *def = &screen->rules->traits[held->trait];
        orr_ui_row(screen->ui, words_format(screen, "trait.%s", def->id),
                   orr_rect_inset(orr_cut_top(from, ORR_UI_ROW), -4, 0),
                   (OrrRowDef){def->name,
                               held->runs_out ? say(screen, "trait.until", "date",
                                                    piece_month(screen, held->until))
                                              : NULL,
                               .icon = held->runs_out ? ORR_ICON_CLOCK : ICON_TRAIT});
        if (orr_ui_tip_wanted(screen->ui))
            tip(screen, held->trait, false);
    }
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
