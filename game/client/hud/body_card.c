/* The card of a selected body: what it is like, its ore and its colony. Main thread only. */
#include "game/client/hud/hud.h"
#include "game/client/widgets/features.h"
#include "game/client/widgets/persons.h"
#include "game/content/colony_roles.h"
#include "game/rules/invasion.h"

static void tip_deposit(Screen *screen, const Deposit *deposit, const Colony *colony, Good mineral)
{
    OrrUi *ui = screen->ui;
    orr_ui_tip_title(ui, name_of_good(screen, mineral));
    orr_ui_tip_row(ui, say(screen, "card.ore.found"),
                   units_tonnes(screen, (double)deposit->found_t), ORR_TONE_PLAIN);
    orr_ui_tip_row(ui, say(screen, "card.ore.mined"),
                   units_tonnes(screen, (double)(deposit->left_t - deposit->found_t)),
                   ORR_TONE_PLAIN);
    orr_ui_tip_total(ui, say(screen, "card.ore.left"),
                     units_tonnes(screen, (double)deposit->left_t));
    if (colony && colony->mined_t[mineral] > 0)
        orr_ui_tip_row(ui, say(screen, "card.ore.lasts"),
                       units_duration(screen, (double)deposit->left_t /
                                                  (double)colony->mined_t[mineral] * ORR_YEAR),
                       ORR_TONE_PLAIN);
    orr_ui_tip(ui, say(screen, "card.ore.accessibility", "share",
                       units_percent(screen, deposit->accessibility / 1000.0)));
}

void screen_list_deposits(Screen *screen, OrrRect *from, const Site *site)
{
    OrrUi *ui = screen->ui;
    const Colony *colony =
        snapshot_colony(screen->snapshot, place_at(PLACE_BODY, site->system, site->body));
    FOR_EACH_MINERAL(mineral, screen->rules) {
        const Deposit *deposit = &site->deposits[mineral];
        if (!screen_lists_deposit(screen, deposit))
            continue;
        OrrRect whole = orr_cut_top(from, ORR_UI_LINE), row = whole;
        bool any = deposit->left_t > 0;
        OrrLabel figure = {.tone = any ? ORR_TONE_PLAIN : ORR_TONE_DIM, .align = ORR_ALIGN_RIGHT};
        orr_ui_icon(ui, orr_cut_left(&row, 12), ORR_ICON_DOT, screen_good_colour(screen, mineral));
        if (any) {
            orr_ui_label(ui, orr_cut_right(&row, 40), figure,
                         units_percent(screen, deposit->accessibility / 1000.0));
            orr_ui_progress(ui, orr_rect_centred(orr_cut_right(&row, 44), 28, 4),
                            deposit->accessibility / 1000.0, ORR_TONE_DIM, NULL);
        }
        const char *left = any ? units_tonnes(screen, (double)deposit->left_t)
                               : say(screen, deposit->found_t ? "card.ore.spent" : "card.ore.none");
        orr_ui_label(ui, orr_cut_right(&row, orr_ui_label_width(ui, figure, left)), figure, left);
        orr_ui_label(ui, orr_rect_inset(row, 4, 0), (OrrLabel){.tone = ORR_TONE_DIM},
                     name_of_good(screen, mineral));
        orr_ui_label(ui, whole, (OrrLabel){0}, NULL);
        if (deposit->found_t > 0 && orr_ui_tip_wanted(ui))
            tip_deposit(screen, deposit, colony, mineral);
    }
    if (!site->is_dated)
        return;
    OrrLabel dated = LABEL_NOTE;
    dated.icon = ORR_ICON_CLOCK;
    orr_ui_label(ui, orr_cut_top(from, ORR_UI_LINE), dated,
                 say(screen, "card.ore.dated", "date", units_date(screen, site->date)));
    orr_ui_tip(ui, say(screen, "card.ore.dated.tip"));
}

static void draw_habitability(Screen *screen, OrrRect *body, const Body *world)
{
    OrrUi *ui = screen->ui;
    double habitability = colony_habitability(screen->rules, world).total;
    orr_ui_fact(ui, body, say(screen, "card.habitability"),
                habitability > 0 ? units_percent(screen, habitability)
                                 : say(screen, "card.habitats_only"),
                habitability >= 0.5 ? ORR_TONE_GOOD : ORR_TONE_PLAIN);
    if (orr_ui_tip_wanted(ui))
        piece_tip_habitability(screen, screen->selected);
}

static void draw_nature(Screen *screen, OrrRect *body, const Body *world)
{
    OrrUi *ui = screen->ui;
    orr_ui_fact(ui, body, say(screen, "card.radius"), units_km(screen, world->radius_km),
                ORR_TONE_PLAIN);
    if (world->parent != NO_BODY) {
        const StarSystem *system = &screen->atlas->systems[screen->selected.system];
        double time_s = (double)screen->snapshot->date;
        double au = orr_vec3_distance(atlas_position(system, screen->selected.index, time_s),
                                      atlas_position(system, world->parent, time_s));
        orr_ui_fact(ui, body, say(screen, "card.from", "place", system->bodies[world->parent].name),
                    units_distance(screen, au), ORR_TONE_PLAIN);
    }
    const char *warmth = say(screen, "unit.celsius", "n",
                             units_whole(screen, llround(world->temperature_k - 273.15)));
    if (!body_is_solid(world)) {
        orr_ui_fact(ui, body, say(screen, "card.temperature"), warmth, ORR_TONE_PLAIN);
        return;
    }
    orr_ui_fact(ui, body, say(screen, "card.surface"),
                say(screen,
                    world->pressure_bar >= 0.001 ? "card.surface.air" : "card.surface.airless",
                    "gravity", units_number(screen, round(body_gravity(world) * 100) / 100),
                    "temperature", warmth, "pressure", units_number(screen, world->pressure_bar)),
                ORR_TONE_PLAIN);
    draw_habitability(screen, body, world);
}

static void draw_queue(Screen *screen, OrrRect *body, const Colony *colony, QueueKind kind)
{
    const Queue *queue = &colony->queues[kind];
    const char *name = say(screen, kind == QUEUE_SHIPS ? "card.shipyard" : "card.building");
    if (queue->count == 0) {
        orr_ui_fact(screen->ui, body, name, say(screen, "card.nothing"), ORR_TONE_DIM);
        return;
    }
    int32_t item = queue->projects[0].item;
    orr_ui_fact(screen->ui, body, name,
                kind == QUEUE_SHIPS ? screen->snapshot->designs[item].name.text
                                    : screen->rules->buildings[item].name,
                ORR_TONE_PLAIN);
    if (queue->stall)
        orr_ui_paragraph(screen->ui, body,
                         (OrrLabel){.tone = ORR_TONE_WARNING, .icon = ORR_ICON_WARNING},
                         words_reason(screen, queue->stall));
}

static void draw_colony(Screen *screen, OrrRect *body, const Colony *colony)
{
    OrrUi *ui = screen->ui;
    const ColonyOutput *output = &colony->output;
    person_draw_holder(screen, body, colony_place(colony));
    if (colony->role != NO_RECORD && screen->snapshot->colony_count > 1) {
        piece_fact(screen, body, "colony_role.title",
                   screen->rules->colony_roles[colony->role].name);
        orr_ui_tip(ui, screen->rules->colony_roles[colony->role].description);
    }
    orr_ui_fact(ui, body, say(screen, "card.people"),
                units_good(screen, GOOD_PEOPLE, (double)colony->stock[GOOD_PEOPLE]),
                ORR_TONE_PLAIN);
    if (orr_ui_tip_wanted(ui)) {
        orr_ui_tip_row(
            ui, say(screen, "card.growth"),
            units_yearly(screen,
                         units_signed(screen, units_number(screen, (double)output->growth))),
            ORR_TONE_PLAIN);
        orr_ui_tip_row(ui, say(screen, "card.room"), units_number(screen, (double)output->room),
                       ORR_TONE_PLAIN);
        orr_ui_tip_row(ui, say(screen, "card.workers"),
                       units_number(screen, (double)output->workers), ORR_TONE_PLAIN);
        orr_ui_tip_row(ui, say(screen, "card.jobs"), units_number(screen, (double)output->jobs),
                       ORR_TONE_PLAIN);
    }
    orr_ui_fact(ui, body, say(screen, "good.fuel"),
                units_tonnes(screen, (double)colony->stock[GOOD_FUEL]), ORR_TONE_PLAIN);
    if (colony->unrest > 0)
        piece_fact(screen, body, "card.unrest", units_percent(screen, colony->unrest));
    draw_queue(screen, body, colony, QUEUE_BUILDINGS);
    if (output->shipbuilding > 0)
        draw_queue(screen, body, colony, QUEUE_SHIPS);
    if (colony->blockader != NO_EMPIRE)
        orr_ui_paragraph(ui, body, (OrrLabel){.tone = ORR_TONE_BAD, .icon = ORR_ICON_LOCK},
                         trouble_blockade(screen, colony));
    if (trouble_is_unguarded(screen->rules, colony))
        orr_ui_paragraph(ui, body, (OrrLabel){.tone = ORR_TONE_BAD, .icon = ICON_UNREST},
                         trouble_garrison(screen, colony));
}

static void draw_actions(Screen *screen, OrrRect *body, const Site *site, bool settled)
{
    OrrLabel note = {.tone = ORR_TONE_DIM};
    if (site && site->anomaly != NO_RECORD &&
        selection_button(screen, body, "anomaly",
                         (OrrButtonDef){.icon = ICON_ANOMALY,
                                        .label = screen->rules->anomalies[site->anomaly].name}))
        screen_offer_anomaly(screen, screen->selected);
    if (settled)
        return;
    if (selection_offer(screen, body, site ? ORDER_COLONISE : ORDER_SURVEY,
                        site ? ICON_COLONY : ICON_SURVEY))
        return;
    orr_cut_top(body, 4);
    orr_ui_paragraph(screen->ui, body, note,
                     say(screen, site ? "card.no_colony_ship" : "card.no_survey_ship"));
}

void body_card_draw(Screen *screen, OrrRect *body)
{
    Place place = screen->selected;
    const StarSystem *system = &screen->atlas->systems[place.system];
    Body scratch;
    const Body *world = snapshot_body(screen->snapshot, place, &scratch);
    const Site *site = snapshot_site(screen->snapshot, place);
    const Colony *colony = snapshot_colony(screen->snapshot, place);
    const Contact *contact = snapshot_contact(screen->snapshot, place);
    const char *kind =
        colony ? say(screen, colony->is_capital ? "card.capital"
                             : invasion_is_outpost(screen->rules, colony->stock[GOOD_PEOPLE])
                                 ? "card.own_outpost"
                                 : "card.colony")
               : say_name(screen, "body_kind", body_kind_names[world->kind]);
    selection_title(
        screen, body,
        say(screen, world->generated ? "card.generated" : "card.in_system", "kind", kind, "system",
            world->kind == BODY_MOON ? system->bodies[world->parent].name : system->name));
    if (colony)
        draw_colony(screen, body, colony);
    else
        draw_nature(screen, body, world);
    if (!body_is_solid(world))
        return;
    if (site) {
        features_draw_prospect(screen, body, site);
        features_draw(screen, body, site);
    }
    orr_cut_top(body, 4);
    orr_ui_heading(screen->ui, body, say(screen, site ? "card.ore" : "card.ore.unknown"));
    if (site)
        screen_list_deposits(screen, body, site);
    if (contact)
        contact_facts(screen, body, contact);
    draw_actions(screen, body, site, colony || contact);
    if (colony && selection_button(screen, body, "colony",
                                   (OrrButtonDef){.icon = ICON_COLONY,
                                                  .label = say(screen, "card.manage"),
                                                  .kind = ORR_BUTTON_PRIMARY}))
        screen_open_at(screen, "colony", place);
}
