/* One technology: where it stands, when it would be ready, and what it gives. Main thread only. */
#include "game/client/screens/research/research.h"

#include <string.h>

/* The labs working down a list. */
typedef struct {
    double days, banked, rate_per_day, bonus;
    bool done[TECH_LIMIT];
    int64_t cost;
} Labs;

static Labs labs_now(const Screen *screen)
{
    const Empire *empire = &screen->snapshot->empire;
    Labs labs = {.banked = (double)empire->research_points,
                 .rate_per_day = (double)empire->budget.research * ORR_DAY / ORR_YEAR,
                 .bonus = empire_bonus(empire, MODIFIER_RESEARCH)};
    memcpy(labs.done, empire->techs, empire->tech_total);
    return labs;
}

/* With whatever it needs first. A technology that speeds research speeds those after it. */
static OrrTime labs_finish(const Screen *screen, Labs *labs, TechId id)
{
    const TechDef *tech = &screen->rules->techs[id];
    if (!labs->done[id]) {
        for (uint32_t i = 0; i < tech->after_count; i++)
            labs_finish(screen, labs, tech->after[i]);
        double missing = fmax(0, (double)tech->cost - labs->banked);
        labs->banked += missing - (double)tech->cost;
        if (missing > 0)
            labs->days += labs->rate_per_day > 0 ? missing / labs->rate_per_day : INFINITY;
        double bonus = fmax(0.01, labs->bonus + tech->bonus[MODIFIER_RESEARCH] / 100.0);
        labs->rate_per_day *= bonus / labs->bonus;
        labs->bonus = bonus;
        labs->cost += tech->cost;
        labs->done[id] = true;
    }
    OrrTime midnight = screen->snapshot->date / ORR_DAY * ORR_DAY;
    return labs->days < 1e6 ? midnight + (OrrTime)fmax(1, ceil(labs->days)) * ORR_DAY : ORR_NEVER;
}

static Labs labs_after_queue(const Screen *screen, OrrTime ready[TECH_LIMIT])
{
    const Empire *empire = &screen->snapshot->empire;
    Labs labs = labs_now(screen);
    for (uint32_t i = 0; i < empire->research_count; i++)
        ready[empire->research_queue[i]] = labs_finish(screen, &labs, empire->research_queue[i]);
    return labs;
}

/* What the forecast does not reach is reckoned at the present rate. */
void research_forecast(Screen *screen)
{
    ResearchView *research = screen->state;
    const Empire *empire = &screen->snapshot->empire;
    memset(research->place, 0, sizeof research->place);
    for (uint32_t i = 0; i < empire->research_count; i++)
        research->place[empire->research_queue[i]] = i + 1;
    labs_after_queue(screen, research->ready);
    technologies_find_obstacles(screen->rules, empire, NULL, research->obstacles);
    const Forecast *forecast = screen_forecast(screen);
    for (uint32_t i = 0; forecast && i < empire->research_count; i++) {
        OrrTime foretold = forecast->researched[empire->research_queue[i]],
                *ready = &research->ready[empire->research_queue[i]];
        if (foretold != ORR_NEVER && foretold > screen->snapshot->date)
            *ready = foretold;
        else if (screen_forecast_is_fresh(screen))
            *ready = larger(*ready, forecast->until);
    }
}

TechStatus research_status(const Screen *screen, TechId tech)
{
    const ResearchView *research = screen->state;
    const Empire *empire = &screen->snapshot->empire;
    if (empire->techs[tech])
        return TECH_KNOWN;
    if (research->place[tech] > 0)
        return research->place[tech] == 1 ? TECH_UNDER_WAY : TECH_QUEUED;
    if (research->obstacles[tech])
        return research->obstacles[tech] == REASON_EXCLUDED ? TECH_EXCLUDED : TECH_UNFOUND;
    return technology_is_open(screen->rules, empire, tech) ? TECH_OPEN : TECH_LOCKED;
}

bool research_passes(const Screen *screen, TechId tech, TechFilter filter)
{
    const TechDef *def = &screen->rules->techs[tech];
    bool follows_a_branch = false;
    switch (filter) {
    case SHOW_OPEN: return technology_is_open(screen->rules, &screen->snapshot->empire, tech);
    case SHOW_RULES: return technology_changes_a_rule(def);
    case SHOW_FOUND: return def->found_only;
    case SHOW_BRANCHES:
        for (uint32_t i = 0; i < def->after_count; i++)
            follows_a_branch |= screen->rules->techs[def->after[i]].exclude_count > 0;
        return def->exclude_count > 0 || follows_a_branch;
    default: return true;
    }
}

/* ---- What it gives ---- */

enum { GAIN_LIMIT = 24 };

typedef struct {
    const char *name, *brief, *detail, *tip;
    OrrIcon icon;
} Gain;

typedef struct {
    Gain items[GAIN_LIMIT];
    uint32_t count;
} Gains;

static void add_gain(Gains *gains, Gain gain)
{
    if (gains->count < GAIN_LIMIT)
        gains->items[gains->count++] = gain;
}

static const char *part_rating(Screen *screen, const PartDef *part)
{
    const char *key =
        words_key(screen, "research.rating", screen->rules->part_kinds[part->kind].id, NULL);
    const char *rating =
        say(screen, key ? key : "research.rating", "figures", words_figures(screen, part, true),
            "n", units_number(screen, (double)part->rating), "range",
            units_km(screen, (double)part->range_km), "mass",
            units_tonnes(screen, (double)part->mass_t));
    int64_t draw = part->figures[FIGURE_POWER_DRAW];
    return key && draw > 0 ? say(screen, "research.draws", "rating", rating, "n",
                                 units_number(screen, (double)draw))
                           : rating;
}

static Gain gain_of_part(Screen *screen, PartId id)
{
    const PartDef *part = &screen->rules->parts[id];
    PartId best = design_best_part(screen->rules, &screen->snapshot->empire, part->kind);
    const char *kind = say_name(screen, "part_kind", screen->rules->part_kinds[part->kind].id);
    Gain gain = {part->name, kind, part_rating(screen, part), NULL, ICON_SCOUT};
    if (best != NO_RECORD && best != id)
        gain.tip = say(screen, "research.best_now", "name", screen->rules->parts[best].name,
                       "rating", part_rating(screen, &screen->rules->parts[best]));
    return gain;
}

static Gains gains_of(Screen *screen, TechId id)
{
    const Rules *rules = screen->rules;
    const TechDef *tech = &rules->techs[id];
    Gains gains = {0};
    const char *rule = say(screen, "research.rule");
    if (tech->effect[0])
        add_gain(&gains, (Gain){rule, rule, tech->effect, NULL, ICON_RULE});
    const char *gates = say(screen, "research.gates");
    if (tech->opens_gates)
        add_gain(&gains, (Gain){gates, gates, say(screen, "research.gates.how"), NULL, ICON_GATE});
    for (const BuildingDef *building = rules->buildings;
         building < rules->buildings + rules->building_count; building++)
        if (building->tech == id)
            add_gain(&gains, (Gain){building->name, building->name, building->description, NULL,
                                    ICON_BUILDING});
    for (PartId part = 0; part < (PartId)rules->part_count; part++)
        if (rules->parts[part].tech == id)
            add_gain(&gains, gain_of_part(screen, part));
    for (int bonus = 0; bonus < (int)screen->rules->modifier_count; bonus++) {
        if (tech->bonus[bonus] == 0)
            continue;
        int32_t alone[MODIFIER_LIMIT] = {0};
        alone[bonus] = tech->bonus[bonus];
        const char *name = words_bonuses(screen, alone);
        double now = screen->snapshot->empire.bonus[bonus] / 100.0;
        const char *tip = say(screen, "research.bonus_now", "amount",
                              units_signed(screen, units_percent(screen, now)));
        add_gain(&gains, (Gain){name, name, NULL, tip,
                                tech->bonus[bonus] > 0 ? ORR_ICON_UP : ORR_ICON_DOWN});
    }
    return gains;
}

const char *research_first_gain(Screen *screen, TechId tech)
{
    Gains gains = gains_of(screen, tech);
    return gains.count > 0 ? gains.items[0].brief : "";
}

/* When it is due or, if it is not queued, when it would be. */
static OrrTime date_if_queued(const Screen *screen, TechId tech)
{
    OrrTime ready[TECH_LIMIT];
    const ResearchView *research = screen->state;
    Labs labs = labs_after_queue(screen, ready);
    return research->place[tech] > 0 ? research->ready[tech] : labs_finish(screen, &labs, tech);
}

void research_tip(Screen *screen, TechId tech)
{
    OrrUi *ui = screen->ui;
    if (!orr_ui_tip_wanted(ui))
        return;
    orr_ui_tip_title(ui, screen->rules->techs[tech].name);
    Gains gains = gains_of(screen, tech);
    const TechDef *def = &screen->rules->techs[tech];
    for (uint32_t i = 0; i < gains.count; i++)
        orr_ui_tip(ui, i == 0 && def->effect[0] ? def->effect : gains.items[i].name);
    for (uint32_t i = 0; i < def->exclude_count; i++)
        orr_ui_tip_row(ui, say(screen, "research.excludes"),
                       screen->rules->techs[def->excludes[i]].name, ORR_TONE_WARNING);
    TechStatus status = research_status(screen, tech);
    if (status > TECH_LOCKED)
        orr_ui_tip(ui,
                   say(screen, status == TECH_EXCLUDED ? "research.excluded" : "research.unfound"));
    else if (status != TECH_KNOWN)
        orr_ui_tip_total(ui,
                         say(screen, status >= TECH_OPEN ? "research.if_added" : "research.due"),
                         units_date(screen, date_if_queued(screen, tech)));
}

/* ---- The panel ---- */

void research_list_gains(Screen *screen, OrrRect *body, TechId tech)
{
    Gains gains = gains_of(screen, tech);
    for (const Gain *gain = gains.items; gain < gains.items + gains.count; gain++) {
        orr_ui_label(screen->ui, orr_cut_top(body, ORR_UI_LINE), (OrrLabel){.icon = gain->icon},
                     gain->name);
        orr_ui_tip(screen->ui, gain->tip);
        if (!gain->detail)
            continue;
        OrrRect indented = *body;
        orr_cut_left(&indented, 22);
        piece_note(screen, &indented, gain->detail);
        orr_ui_tip(screen->ui, gain->tip);
        orr_cut_top(body, indented.y - body->y + 2);
    }
}

/* `group` names its heading and its rows. */
static void list_others(Screen *screen, OrrRect *body, const char *group, const TechId *ids,
                        uint32_t count, OrrIcon unknown_icon)
{
    if (count > 0)
        piece_section(screen, body, words_format(screen, "research.%ss", group));
    for (uint32_t i = 0; i < count; i++) {
        const TechDef *other = &screen->rules->techs[ids[i]];
        bool known = screen->snapshot->empire.techs[ids[i]];
        OrrRowDef row = {.label = other->name,
                         .detail = screen->rules->lines[other->line].name,
                         .icon = known ? ORR_ICON_CHECK : unknown_icon,
                         .icon_colour =
                             orr_ui_tone(screen->ui, known ? ORR_TONE_GOOD : ORR_TONE_DIM)};
        if (orr_ui_row(screen->ui, words_format(screen, "%s.%u", group, i),
                       orr_cut_top(body, ORR_UI_ROW), row)
                .touch.clicked)
            research_select(screen, ids[i]);
        research_tip(screen, ids[i]);
    }
}

static void list_costs(Screen *screen, OrrRect *body, TechId id)
{
    OrrUi *ui = screen->ui;
    TechStatus status = research_status(screen, id);
    if (status > TECH_LOCKED)
        piece_warning(
            screen, body,
            say(screen, status == TECH_EXCLUDED ? "research.excluded" : "research.unfound"));
    if (status > TECH_LOCKED || screen->rules->techs[id].found_only)
        return;
    int64_t cost = screen->rules->techs[id].cost;
    Labs labs = labs_now(screen);
    OrrTime soonest = labs_finish(screen, &labs, id);
    orr_ui_fact(ui, body, say(screen, "research.cost"), say_count(screen, "count.point", cost),
                ORR_TONE_PLAIN);
    if (status == TECH_KNOWN)
        return;
    orr_ui_fact(ui, body, say(screen, status >= TECH_OPEN ? "research.if_added" : "research.due"),
                units_date(screen, date_if_queued(screen, id)), ORR_TONE_PLAIN);
    orr_ui_tip_row(ui, screen->rules->techs[id].name, units_whole(screen, cost), ORR_TONE_PLAIN);
    orr_ui_tip_row(ui, say(screen, "research.cost.needs"), units_whole(screen, labs.cost - cost),
                   ORR_TONE_PLAIN);
    orr_ui_tip_row(ui, say(screen, "research.banked"),
                   units_whole(screen, -screen->snapshot->empire.research_points), ORR_TONE_GOOD);
    orr_ui_tip_total(ui, say(screen, "research.if_first"), units_date(screen, soonest));
}

static void draw_buttons(Screen *screen, OrrRect row, TechId tech)
{
    OrrUi *ui = screen->ui;
    TechStatus status = research_status(screen, tech);
    if (status == TECH_KNOWN) {
        orr_ui_label(ui, row, (OrrLabel){.tone = ORR_TONE_GOOD, .icon = ORR_ICON_CHECK},
                     say(screen, "research.known"));
        return;
    }
    OrrRect left = orr_rect_column(row, 0, 2, ORR_UI_GAP);
    if (status >= TECH_OPEN) {
        if (orr_ui_button(
                ui, "add", left,
                (OrrButtonDef){.label = say(screen, "research.add"), .kind = ORR_BUTTON_PRIMARY}))
            research_queue(screen, tech, false);
        orr_ui_tip(ui, say(screen, "research.add.tip"));
    } else {
        if (orr_ui_button(ui, "drop", left, (OrrButtonDef){.label = say(screen, "research.drop")}))
            research_unqueue(screen, tech);
        orr_ui_tip(ui, say(screen, "research.drop.tip"));
    }
    if (orr_ui_button(ui, "first", orr_rect_column(row, 1, 2, ORR_UI_GAP),
                      (OrrButtonDef){.label = say(screen, "research.first"),
                                     .disabled = status == TECH_UNDER_WAY}))
        research_queue(screen, tech, true);
    orr_ui_tip(ui, say(screen, "research.first.tip"));
}

void research_draw_detail(Screen *screen, OrrRect rect)
{
    OrrUi *ui = screen->ui;
    TechId id = ((const ResearchView *)screen->state)->selected;
    const TechDef *tech = &screen->rules->techs[id];
    OrrRect inside = orr_ui_panel(ui, rect);
    orr_ui_push_id(ui, "detail");
    orr_cut_bottom(&inside, 4);
    if (research_status(screen, id) <= TECH_LOCKED)
        draw_buttons(screen, pane_bottom(&inside, ORR_UI_CONTROL), id);
    orr_ui_label(ui, orr_cut_top(&inside, ORR_UI_CONTROL), (OrrLabel){.type = ORR_TYPE_TITLE},
                 tech->name);
    OrrRect body = orr_ui_scroll_begin(ui, tech->id, inside);
    piece_note(screen, &body, tech->description);
    orr_cut_top(&body, 4);
    list_costs(screen, &body, id);
    piece_section(screen, &body, "research.gives");
    research_list_gains(screen, &body, id);
    list_others(screen, &body, "exclude", tech->excludes, tech->exclude_count, ICON_FORK);
    list_others(screen, &body, "need", tech->after, tech->after_count, ORR_ICON_LOCK);
    orr_ui_scroll_end(ui, body);
    orr_ui_pop_id(ui);
}
