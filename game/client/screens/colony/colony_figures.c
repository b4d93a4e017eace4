/* A colony's people, output and money, each with a tooltip that shows how it comes about. Main
 * thread only. */
#include "game/client/screens/colony/colony_view.h"

#include <stddef.h>

static int64_t rating_at(const BuildingDef *building, size_t offset)
{
    int64_t rating;
    memcpy(&rating, (const char *)building + offset, sizeof rating);
    return rating;
}

void colony_tip_buildings(Screen *screen, const Colony *colony, size_t offset)
{
    for (uint32_t i = 0; i < screen->rules->building_count; i++) {
        const BuildingDef *building = &screen->rules->buildings[i];
        int64_t rating = rating_at(building, offset), count = colony->buildings[i];
        if (rating * count > 0)
            orr_ui_tip_row(screen->ui,
                           say(screen, "colony.tip.buildings", "name", building->name, "count",
                               units_whole(screen, count), "each", piece_number(screen, rating)),
                           piece_number(screen, rating * count), ORR_TONE_PLAIN);
    }
}

void colony_tip_factor(Screen *screen, const char *key, double factor)
{
    if (factor != 1)
        orr_ui_tip_row(screen->ui, say(screen, key),
                       say(screen, "colony.tip.times", "share", units_percent(screen, factor)),
                       factor < 1 ? ORR_TONE_WARNING : ORR_TONE_GOOD);
}

static void tip_losses(Screen *screen, const Colony *colony)
{
    bool is_blockaded = colony->blockader != NO_EMPIRE;
    colony_tip_factor(screen,
                      !is_blockaded        ? "colony.tip.unrest"
                      : colony->unrest > 0 ? "colony.tip.unrest_and_blockade"
                                           : "colony.tip.blockade",
                      1 - colony->output.lost_share);
}

void colony_tip_hindrances(Screen *screen, const Colony *colony)
{
    colony_tip_factor(screen, "colony.tip.staffing", colony->output.staffing);
    colony_tip_factor(screen, "colony.tip.debt", colony->output.debt_share);
    tip_losses(screen, colony);
}

static void tip_sources(Screen *screen, const Colony *colony, ModifierId bonus)
{
    piece_tip_modifiers(screen, bonus);
    piece_tip_traits(screen, &snapshot_site(screen->snapshot, colony_place(colony))->traits, bonus);
    piece_tip_traits(screen, &colony->traits, bonus);
}

void colony_tip_bonus(Screen *screen, const Colony *colony, ModifierId bonus)
{
    colony_tip_factor(screen,
                      bonus == MODIFIER_HOUSING ? "colony.tip.housing_bonus" : "colony.tip.bonus",
                      colony_bonus(screen->rules, &screen->snapshot->empire, colony,
                                   snapshot_site(screen->snapshot, colony_place(colony)), bonus));
    tip_sources(screen, colony, bonus);
}

static void draw_population(Screen *screen, OrrRect *from, const Colony *colony,
                            double habitability)
{
    const ColonyRules *numbers = &screen->rules->campaign.colonies;
    const ColonyOutput *output = &colony->output;
    int64_t people = colony->stock[GOOD_PEOPLE];
    if (piece_fact(screen, from, "good.people",
                   say(screen, "common.of", "part", piece_number(screen, people), "whole",
                       piece_number(screen, output->room)))) {
        piece_tip_row(
            screen, "colony.tip.open",
            units_number(screen, colony->is_home
                                     ? (double)screen->rules->campaign.start.room
                                     : (double)numbers->open_room * pow(habitability, 3)));
        colony_tip_buildings(screen, colony, offsetof(BuildingDef, housing));
        colony_tip_bonus(screen, colony, MODIFIER_HOUSING);
        orr_ui_tip_total(screen->ui, say(screen, "colony.tip.room"),
                         piece_number(screen, output->room));
    }
    const char *growth =
        units_yearly(screen, units_signed(screen, piece_number(screen, output->growth)));
    if (!piece_fact(screen, from, "colony.growth",
                    people >= output->room ? say(screen, "colony.full") : growth))
        return;
    piece_tip_row(screen, "colony.tip.births",
                  piece_number(screen, (int64_t)((double)people * numbers->growth)));
    colony_tip_factor(screen, "colony.tip.room_left",
                      fmax(0, 1 - (double)people / fmax(1, (double)output->room)));
    colony_tip_factor(screen, "colony.habitability",
                      numbers->sheltered_growth_share +
                          (1 - numbers->sheltered_growth_share) * habitability);
    colony_tip_factor(screen, "colony.tip.blockade", colony->blockader == NO_EMPIRE ? 1 : 0);
    colony_tip_bonus(screen, colony, MODIFIER_GROWTH);
    orr_ui_tip_total(screen->ui, say(screen, "colony.growth"), growth);
}

static void draw_workers(Screen *screen, OrrRect *from, const Colony *colony)
{
    const ColonyRules *numbers = &screen->rules->campaign.colonies;
    const ColonyOutput *output = &colony->output;
    int64_t spare = output->workers - output->jobs;
    orr_ui_fact(screen->ui, from, say(screen, "colony.workers"),
                say(screen, spare < 0 ? "colony.workers.short" : "colony.workers.spare", "count",
                    piece_number(screen, llabs(spare))),
                spare < 0 ? ORR_TONE_WARNING : ORR_TONE_PLAIN);
    if (!orr_ui_tip_wanted(screen->ui))
        return;
    colony_tip_buildings(screen, colony, offsetof(BuildingDef, workers));
    orr_ui_tip_total(screen->ui, say(screen, "colony.tip.jobs"),
                     piece_number(screen, output->jobs));
    piece_tip_row(screen, "colony.workers", piece_number(screen, output->workers));
    tip_sources(screen, colony, MODIFIER_WORKERS);
    piece_tip_row(screen, "colony.tip.staffing", units_percent(screen, output->staffing));
    orr_ui_tip(screen->ui, say(screen, "colony.workers.tip", "share",
                               units_percent(screen, numbers->worker_share), "limit",
                               piece_number(screen, numbers->full_employment_below)));
}

static void draw_people(Screen *screen, OrrRect column, const Colony *colony)
{
    double habitability =
        colony_felt_habitability(screen->rules, &screen->snapshot->empire, colony,
                                 snapshot_site(screen->snapshot, colony_place(colony)));
    draw_population(screen, &column, colony, habitability);
    draw_workers(screen, &column, colony);
    if (piece_fact(screen, &column, "colony.habitability",
                   habitability > 0 ? units_percent(screen, habitability)
                                    : say(screen, "piece.habitats_only"))) {
        piece_tip_habitability(screen, colony_place(colony));
        if (habitability > 0)
            tip_sources(screen, colony, MODIFIER_HABITABILITY);
    }
    colony_draw_militia(screen, &column, colony);
}

typedef struct {
    ModifierId bonus; /* which names it too */
    size_t offset;
    int64_t amount;
} Product;

static void draw_product(Screen *screen, OrrRect *from, const Colony *colony, Product product)
{
    const char *key = words_format(screen, "colony.%s", screen->rules->modifiers[product.bonus].id);
    const char *amount = say(screen, words_format(screen, "%s.amount", key), "n",
                             piece_number(screen, product.amount));
    orr_ui_fact(screen->ui, from, say(screen, key),
                product.amount ? amount : say(screen, "piece.none"),
                product.amount ? ORR_TONE_PLAIN : ORR_TONE_DIM);
    if (!orr_ui_tip_wanted(screen->ui))
        return;
    colony_tip_buildings(screen, colony, product.offset);
    colony_tip_hindrances(screen, colony);
    if (product.bonus == MODIFIER_CONSTRUCTION)
        piece_tip_row(screen, "colony.tip.own",
                      piece_number(screen, screen->rules->campaign.colonies.own_construction));
    colony_tip_bonus(screen, colony, product.bonus);
    orr_ui_tip_total(screen->ui, say(screen, key), amount);
    orr_ui_tip(screen->ui, say(screen, words_format(screen, "%s.tip", key)));
}

static void draw_yard(Screen *screen, OrrRect *from, const Colony *colony)
{
    const Empire *empire = &screen->snapshot->empire;
    bool has_yard = colony->output.shipbuilding > 0;
    const char *most = piece_tonnes(screen, colony_yard_t(screen->rules, empire, colony));
    orr_ui_fact(screen->ui, from, say(screen, "colony.yard"),
                has_yard ? most : say(screen, "piece.none"),
                has_yard ? ORR_TONE_PLAIN : ORR_TONE_DIM);
    if (!orr_ui_tip_wanted(screen->ui))
        return;
    piece_tip_row(
        screen, "colony.tip.any_yard",
        piece_number(screen, larger(screen->rules->campaign.fleets.yard_t, empire->any_yard_t)));
    colony_tip_buildings(screen, colony, offsetof(BuildingDef, yard_t));
    orr_ui_tip_total(screen->ui, say(screen, "colony.yard"), most);
    orr_ui_tip(screen->ui, say(screen, has_yard ? "colony.yard.tip" : "colony.no_shipyard"));
}

static void draw_money(Screen *screen, OrrRect *from, const Colony *colony)
{
    const ColonyOutput *output = &colony->output;
    const char *tax = units_yearly(screen, units_money(screen, (double)output->tax)),
               *upkeep = units_yearly(screen, units_money(screen, (double)output->upkeep));
    if (piece_fact(screen, from, "colony.tax", tax)) {
        piece_tip_row(screen, "colony.workers", piece_number(screen, output->workers));
        piece_tip_row(
            screen, "colony.tip.tax_rate",
            units_number(screen, screen->rules->campaign.colonies.tax_per_thousand_workers));
        tip_losses(screen, colony);
        colony_tip_bonus(screen, colony, MODIFIER_TAX);
        orr_ui_tip_total(screen->ui, say(screen, "colony.tax"), tax);
    }
    if (piece_fact(screen, from, "colony.upkeep", upkeep)) {
        colony_tip_buildings(screen, colony, offsetof(BuildingDef, upkeep));
        colony_tip_bonus(screen, colony, MODIFIER_UPKEEP);
        orr_ui_tip_total(screen->ui, say(screen, "colony.upkeep"), upkeep);
    }
}

static void draw_defence(Screen *screen, OrrRect *from, const Colony *colony)
{
    int64_t strength = colony->output.defence;
    orr_ui_fact(screen->ui, from, say(screen, "colony.defence"),
                strength ? say(screen, "colony.defence.amount", "n", piece_number(screen, strength))
                         : say(screen, "piece.none"),
                strength ? ORR_TONE_PLAIN : ORR_TONE_DIM);
    if (!orr_ui_tip_wanted(screen->ui))
        return;
    if (strength) {
        Weapons weapons = colony_weapons(screen->rules, &screen->snapshot->empire, colony);
        piece_tip_weapons(screen, &weapons);
        orr_ui_tip_title(screen->ui, say(screen, "part_kind.armour"));
        colony_tip_buildings(screen, colony, offsetof(BuildingDef, armour));
        colony_tip_bonus(screen, colony, MODIFIER_DEFENCE);
    }
    orr_ui_tip(screen->ui, say(screen, "colony.defence.tip"));
}

void colony_draw_figures(Screen *screen, OrrRect area, const Colony *colony)
{
    const ColonyOutput *output = &colony->output;
    const Product products[] = {
        {MODIFIER_MINING, offsetof(BuildingDef, mining_t), output->mining_t},
        {MODIFIER_REFINING, offsetof(BuildingDef, refining_t), output->refining_t},
        {MODIFIER_CONSTRUCTION, offsetof(BuildingDef, construction), output->construction},
        {MODIFIER_SHIPBUILDING, offsetof(BuildingDef, shipbuilding), output->shipbuilding}};
    draw_people(screen, orr_rect_column(area, 0, 3, 24), colony);
    OrrRect column = orr_rect_column(area, 1, 3, 24);
    for (size_t i = 0; i < ORR_COUNT(products); i++)
        draw_product(screen, &column, colony, products[i]);
    draw_yard(screen, &column, colony);
    column = orr_rect_column(area, 2, 3, 24);
    draw_product(screen, &column, colony,
                 (Product){MODIFIER_RESEARCH, offsetof(BuildingDef, research), output->research});
    draw_money(screen, &column, colony);
    draw_defence(screen, &column, colony);
    colony_draw_troops(screen, &column, colony);
}
