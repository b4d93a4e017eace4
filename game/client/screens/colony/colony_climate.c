/* The terraforming of a colony's world: its pace, and when each stage will come. Main thread only.
 */
#include "game/client/screens/colony/colony_view.h"
#include "game/client/widgets/features.h"
#include "game/content/traits.h"
#include "game/rules/colony_roles.h"
#include "game/rules/terraforming.h"

enum { STAGE_ROW = 40 };

typedef struct {
    const Colony *colony;
    const Site *site;
    const Body *natural;
    Body world;
    double pace, best_pace;
} ClimateView;

bool colony_has_climate_tab(const Screen *screen, const Colony *colony)
{
    const Site *site = snapshot_site(screen->snapshot, colony_place(colony));
    return !terraforming_check(screen->rules, &screen->atlas->systems[site->system], site,
                               colony) &&
           (colony->output.terraforming > 0 ||
            terraforming_building(screen->rules, &screen->snapshot->empire) != NO_RECORD);
}

static const char *describe_climate(Screen *screen, const Body *world)
{
    return say(screen, "climate.figures", "temperature",
               say(screen, "unit.celsius", "n",
                   units_whole(screen, llround(world->temperature_k - 273.15))),
               "pressure", units_number(screen, round(world->pressure_bar * 1000) / 1000), "oxygen",
               units_percent(screen, round(world->oxygen_share * 100) / 100));
}

static const char *date_at(Screen *screen, double work, double pace)
{
    return piece_month(screen, terraforming_date(screen->snapshot->date, work, pace));
}

static void tip_stage(Screen *screen, const ClimateView *climate, uint32_t stage, double left)
{
    const Rules *rules = screen->rules;
    const StageDef *def = &rules->stages[stage];
    Body goal = terraforming_goal(rules, &climate->world, stage);
    orr_ui_tip_title(screen->ui, def->name);
    orr_ui_tip(screen->ui, def->description);
    piece_tip_row(screen, "colony.habitability",
                  units_percent(screen, colony_habitability(rules, &goal).total));
    piece_tip_row(screen, "climate.work_left", piece_number(screen, llround(left)));
    piece_tip_row(screen, "climate.at_this_pace", date_at(screen, left, climate->pace));
    piece_tip_row(screen, "climate.at_full_pace", date_at(screen, left, climate->best_pace));
    if (def->newcomers > 0)
        piece_tip_row(screen, "climate.newcomers", piece_number(screen, def->newcomers));
    for (uint32_t i = 0; i < def->remove_count; i++)
        if (traits_find(&climate->site->traits, def->removes[i]))
            orr_ui_tip_row(screen->ui, say(screen, "climate.lost"),
                           rules->traits[def->removes[i]].name, ORR_TONE_WARNING);
    if (def->trait != NO_RECORD)
        features_tip(screen, def->trait);
}

static void draw_stage(Screen *screen, OrrRect whole, const ClimateView *climate, uint32_t stage)
{
    OrrUi *ui = screen->ui;
    const Rules *rules = screen->rules;
    uint32_t next = terraforming_next_stage(rules, &climate->world);
    double left = terraforming_work(rules, &climate->world, stage);
    OrrRect row = whole;
    orr_ui_icon(ui, orr_cut_left(&row, 16),
                stage < next    ? ORR_ICON_CHECK
                : stage == next ? ORR_ICON_ARROW
                                : ORR_ICON_RING,
                orr_ui_tone(ui, stage < next    ? ORR_TONE_GOOD
                                : stage == next ? ORR_TONE_ACCENT
                                                : ORR_TONE_DIM));
    orr_cut_left(&row, ORR_UI_GAP);
    orr_cut_top(&row, 2);
    OrrRect line = orr_cut_top(&row, 18);
    const char *when = stage < next        ? say(screen, "climate.reached")
                       : climate->pace > 0 ? date_at(screen, left, climate->pace)
                                           : say(screen, "climate.at_best", "time",
                                                 date_at(screen, left, climate->best_pace));
    orr_ui_label(ui, orr_cut_right(&line, 128),
                 stage < next || climate->pace == 0 ? LABEL_FIGURE_NOTE : LABEL_FIGURE, when);
    orr_ui_label(ui, line, stage < next ? LABEL_DIM : LABEL_PLAIN, rules->stages[stage].name);
    Body goal = terraforming_goal(rules, stage < next ? climate->natural : &climate->world, stage);
    orr_ui_label(ui, orr_cut_top(&row, 16), LABEL_NOTE, describe_climate(screen, &goal));
    if (stage >= next && piece_tip_over(screen, whole))
        tip_stage(screen, climate, stage, left);
}

static void draw_pace(Screen *screen, OrrRect *from, const ClimateView *climate)
{
    const Rules *rules = screen->rules;
    const Colony *colony = climate->colony;
    double most = terraforming_most(rules, &climate->world);
    if (!piece_fact(screen, from, "climate.pace",
                    units_yearly(screen, say(screen, "common.of", "part",
                                             piece_number(screen, llround(climate->pace)), "whole",
                                             piece_number(screen, llround(climate->best_pace))))))
        return;
    colony_tip_buildings(screen, colony, offsetof(BuildingDef, terraforming));
    colony_tip_hindrances(screen, colony);
    piece_tip_row(screen, "climate.most", piece_number(screen, llround(most)));
    colony_tip_bonus(screen, colony, MODIFIER_TERRAFORMING);
    orr_ui_tip_total(screen->ui, say(screen, "climate.pace"),
                     units_yearly(screen, piece_number(screen, llround(climate->pace))));
}

/* One click orders all that the world can use, for a player whose governor does not build. */
static void draw_order(Screen *screen, OrrRect *from, const ClimateView *climate)
{
    const Rules *rules = screen->rules;
    const Colony *colony = climate->colony;
    BuildingId id = terraforming_building(rules, &screen->snapshot->empire);
    double lacking =
        terraforming_most(rules, &climate->world) - terraforming_planned(rules, colony);
    int64_t count =
        id == NO_RECORD
            ? 0
            : smaller(999, llround(lacking / (double)rules->buildings[id].terraforming));
    if (count <= 0) {
        piece_note(screen, from, say(screen, "climate.enough"));
        return;
    }
    const BuildingDef *building = &rules->buildings[id];
    OrrButtonDef button = {
        .label = say(screen, "climate.order", "what", piece_several(screen, building->name, count)),
        .icon = ICON_TERRAFORM,
        .kind = ORR_BUTTON_PRIMARY};
    ColonyRole role = role_favouring(rules, MODIFIER_TERRAFORMING);
    if (orr_ui_button(screen->ui, "terraform", orr_cut_top(from, ORR_UI_CONTROL), button) &&
        screen_is_up_to_date(screen)) {
        screen_send(screen, &(Command){.kind = COMMAND_BUILD,
                                       .place = colony_place(colony),
                                       .with.build = {id, (int32_t)count, false}});
        if (role != NO_RECORD)
            screen_send(screen, &(Command){.kind = COMMAND_COLONY_ROLE,
                                           .place = colony_place(colony),
                                           .with.role = {role}});
    }
    if (!orr_ui_tip_wanted(screen->ui))
        return;
    ProjectCost cost = colony_project_cost(rules, NULL, QUEUE_BUILDINGS, id);
    FOR_EACH_MINERAL(mineral, rules)
        cost.minerals_t[mineral] *= count;
    piece_tip_cost(screen, cost.minerals_t, cost.money * count, colony);
    piece_tip_row(screen, "colony.upkeep",
                  units_yearly(screen, units_money(screen, (double)(building->upkeep * count))));
    piece_tip_row(screen, "colony.workers", piece_number(screen, building->workers * count));
    if (role != NO_RECORD)
        orr_ui_tip(screen->ui,
                   say(screen, "climate.order.tip", "role", rules->colony_roles[role].name));
}

void colony_draw_climate(Screen *screen, OrrRect *from, const Colony *colony)
{
    const Rules *rules = screen->rules;
    const Empire *empire = &screen->snapshot->empire;
    const StarSystem *star = &screen->atlas->systems[colony->system];
    Body natural, scratch;
    ClimateView climate = {colony, snapshot_site(screen->snapshot, colony_place(colony)),
                           atlas_body(star, colony->body, &natural), .pace = 0};
    climate.world = *colony_world(star, climate.site, &scratch);
    climate.pace = terraforming_pace(rules, empire, colony, climate.site, &climate.world,
                                     (double)colony->output.terraforming);
    climate.best_pace =
        terraforming_pace(rules, empire, colony, climate.site, &climate.world, INFINITY);
    if (piece_fact(screen, from, "climate.now", describe_climate(screen, &climate.world)))
        piece_tip_habitability(screen, colony_place(colony));
    draw_pace(screen, from, &climate);
    double whole = terraforming_work(rules, climate.natural, rules->stage_count - 1),
           left = terraforming_work(rules, &climate.world, rules->stage_count - 1);
    orr_ui_progress(screen->ui, orr_rect_inset(orr_cut_top(from, 16), 0, 6),
                    1 - left / fmax(whole, left), ORR_TONE_GOOD, NULL);
    for (uint32_t stage = 0; stage < rules->stage_count; stage++)
        draw_stage(screen, orr_cut_top(from, STAGE_ROW), &climate, stage);
    orr_cut_top(from, ORR_UI_GAP);
    draw_order(screen, from, &climate);
}
