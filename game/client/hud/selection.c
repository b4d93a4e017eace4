/* The card for whatever is selected: its frame, and the contents for a point, a contact or a whole
 * system. Main thread only. */
#include "game/client/hud/hud.h"
#include "game/client/widgets/odds.h"
#include "game/client/widgets/sheets.h"

enum { PORTRAIT_SIZE = 44, SUBTITLE_HEIGHT = 18 };

void selection_title(Screen *screen, OrrRect *body, const char *subtitle)
{
    OrrUi *ui = screen->ui;
    Place place = screen->selected;
    OrrRect head = orr_cut_top(body, PORTRAIT_SIZE), picture = orr_cut_left(&head, PORTRAIT_SIZE);
    const Contact *contact = snapshot_contact(screen->snapshot, place);
    if (place.kind == PLACE_BODY || place.kind == PLACE_SYSTEM)
        map_draw_world(screen->map, screen->snapshot,
                       place_at(PLACE_BODY, place.system, place.index), picture, 0);
    else
        orr_ui_icon(ui, orr_rect_inset(picture, 8, 8), screen_place_icon(screen, place),
                    screen_empire_colour(screen, contact ? contact->owner : screen_empire(screen)));
    orr_cut_left(&head, ORR_UI_GAP);
    OrrRect line = orr_cut_top(&head, ORR_UI_ROW);
    if (keys_button(screen, orr_cut_right(&line, ORR_UI_ROW), ORR_ICON_TARGET, ACTION_FOLLOW,
                    false))
        screen_go_to(screen, place);
    const char *name = name_of_place(screen, place);
    OrrLabel title = {.type = ORR_TYPE_TITLE};
    if (orr_ui_label_width(ui, title, name) > line.width)
        title.type = ORR_TYPE_STRONG;
    orr_ui_label(ui, line, title, name);
    head.height = piece_line_height(screen, head.width, SUBTITLE_HEIGHT, LABEL_NOTE, subtitle);
    piece_line(screen, head, LABEL_NOTE, subtitle);
    orr_cut_top(body, ORR_UI_GAP + head.height - SUBTITLE_HEIGHT);
}

bool selection_button(Screen *screen, OrrRect *body, const char *id, OrrButtonDef def)
{
    orr_cut_top(body, ORR_UI_GAP);
    return orr_ui_button(screen->ui, id, orr_cut_top(body, ORR_UI_CONTROL), def);
}

static const Fleet *fleet_under_orders(const Snapshot *snapshot, const Order *order)
{
    for (uint32_t i = 0; i < snapshot->fleet_count; i++) {
        const Fleet *fleet = &snapshot->fleets[i];
        for (uint32_t at = 0; at < fleet->order_count; at++)
            if (fleet->orders[at].kind == order->kind &&
                place_equal(fleet->orders[at].place, order->place))
                return fleet;
    }
    return NULL;
}

static const Fleet *best_fleet(const Snapshot *snapshot, const Order *order, Voyage *voyage)
{
    const Fleet *best = NULL;
    for (uint32_t i = 0; i < snapshot->fleet_count; i++) {
        const Fleet *fleet = &snapshot->fleets[i];
        /* Anything can jump, but nobody means a freighter to go first. */
        bool is_civil = fleet->stats.role == ROLE_FREIGHTER || fleet->stats.role == ROLE_COLONY;
        if (fleet_check_order(fleet, order) || (order->kind == ORDER_JUMP && is_civil))
            continue;
        Voyage forecast = voyage_forecast(snapshot, fleet, order, true);
        if (!forecast.refusal && (!best || forecast.done < voyage->done)) {
            best = fleet;
            *voyage = forecast;
        }
    }
    return best;
}

bool selection_offer(Screen *screen, OrrRect *body, OrderKind kind, OrrIcon icon)
{
    Order order = {.kind = kind, .place = screen->selected};
    OrrLabel note = {.type = ORR_TYPE_SMALL, .tone = ORR_TONE_DIM, .align = ORR_ALIGN_CENTRE};
    const Fleet *fleet = fleet_under_orders(screen->snapshot, &order);
    if (fleet) {
        orr_cut_top(body, ORR_UI_GAP);
        orr_ui_paragraph(screen->ui, body, (OrrLabel){.tone = ORR_TONE_ACCENT, .icon = icon},
                         say(screen, "card.on_its_way", "fleet", fleet->name.text, "order",
                             words_order(screen, &order, fleet->system)));
        return true;
    }
    Voyage voyage = {0};
    fleet = best_fleet(screen->snapshot, &order, &voyage);
    if (!fleet)
        return false;
    const char *name = order_kinds.names[kind];
    if (selection_button(screen, body, name,
                         (OrrButtonDef){.label = say_name(screen, "card.offer", name),
                                        .icon = icon,
                                        .kind = ORR_BUTTON_PRIMARY}))
        screen_order(screen, fleet->id, &order, true);
    screen_tip_order(screen, fleet, &order, true);
    orr_cut_top(body, 4);
    note.tone = voyage.runs_dry ? ORR_TONE_WARNING : ORR_TONE_DIM;
    orr_ui_paragraph(screen->ui, body, note,
                     say(screen, "card.offer.by", "fleet", fleet->name.text, "voyage",
                         words_voyage(screen, &voyage)));
    if (odds_trespass(screen, &voyage))
        piece_warning(screen, body, odds_trespass(screen, &voyage));
    return true;
}

static void draw_gate(Screen *screen, OrrRect *body)
{
    const Snapshot *snapshot = screen->snapshot;
    const VictoryRules *victory = &screen->rules->campaign.victory;
    for (uint32_t i = 0; i < snapshot->gate_count; i++) {
        EmpireId holder = snapshot->gates[i].holder;
        if (snapshot->gates[i].system == screen->selected.system)
            orr_ui_fact(screen->ui, body, say(screen, "card.held_by"),
                        holder == NO_EMPIRE ? say(screen, "card.nobody")
                                            : name_of_empire(screen, holder),
                        ORR_TONE_PLAIN);
    }
    orr_cut_top(body, 4);
    orr_ui_paragraph(screen->ui, body, (OrrLabel){.tone = ORR_TONE_DIM},
                     say(screen,
                         snapshot->empire.can_claim_gates ? "card.gate" : "card.gate.locked",
                         "gates", units_whole(screen, victory->gates_to_win), "years",
                         units_whole(screen, victory->gate_years)));
}

static void draw_point(Screen *screen, OrrRect *body, const Point *point)
{
    OrrUi *ui = screen->ui;
    selection_title(screen, body,
                    say(screen, "card.in_system", "kind",
                        say_name(screen, "point", point_kind_names[point->kind]), "system",
                        name_of_system(screen, screen->selected.system)));
    orr_ui_fact(ui, body, say(screen, "card.from_star"),
                units_distance(screen, orr_vec3_length(point->position)), ORR_TONE_PLAIN);
    if (point->kind == POINT_GATE) {
        draw_gate(screen, body);
        return;
    }
    if (point->leads_to == NO_SYSTEM) {
        orr_cut_top(body, 4);
        orr_ui_paragraph(ui, body, (OrrLabel){.tone = ORR_TONE_DIM},
                         say_name(screen, "card.point", point_kind_names[point->kind]));
    }
    if (point->kind == POINT_UNSURVEYED)
        selection_offer(screen, body, ORDER_SURVEY, ICON_SURVEY);
    else if (point->kind == POINT_JUMP && point->leads_to == NO_SYSTEM)
        selection_offer(screen, body, ORDER_JUMP, ICON_JUMP);
    else if (point->kind == POINT_JUMP &&
             selection_button(
                 screen, body, "beyond",
                 (OrrButtonDef){.icon = ORR_ICON_ARROW,
                                .label = say(screen, "card.show", "place",
                                             name_of_system(screen, point->leads_to))}))
        screen_go_to(screen, place_at(PLACE_SYSTEM, point->leads_to, 0));
}

/* Who holds a colony on the ground, and what the player's largest landing could do there. */
static void draw_defenders(Screen *screen, OrrRect *body, const Contact *colony)
{
    const Snapshot *snapshot = screen->snapshot;
    const Fleet *best = NULL;
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        if (snapshot->fleets[i].troops > (best ? best->troops : 0))
            best = &snapshot->fleets[i];
    if (piece_fact(screen, body, "fleets.odds.defenders", piece_number(screen, colony->troops)))
        orr_ui_tip(screen->ui, say(screen, "fleets.odds.defenders.tip"));
    if (best && empire_at_war(&snapshot->empire, colony->owner)) {
        orr_ui_fact(screen->ui, body, say(screen, "fleets.odds.chance"),
                    odds_of_invasion(screen, best, colony), odds_tone(best, colony));
        if (orr_ui_tip_wanted(screen->ui)) {
            orr_ui_tip_title(screen->ui, best->name.text);
            odds_tip_invasion(screen, best, colony);
        }
    }
    piece_note(screen, body, odds_how_to_take(screen, colony));
}

void contact_facts(Screen *screen, OrrRect *body, const Contact *contact)
{
    OrrUi *ui = screen->ui;
    OrrLabel style;
    const char *relation = piece_relation(screen, contact->owner, &style);
    orr_ui_fact(ui, body, name_of_empire(screen, contact->owner), relation, style.tone);
    if (contact->place.kind == PLACE_BODY)
        orr_ui_fact(ui, body,
                    say(screen, contact->is_capital ? "card.capital_people" : "card.people"),
                    units_good(screen, GOOD_PEOPLE, (double)contact->population), ORR_TONE_PLAIN);
    else
        orr_ui_fact(ui, body, say(screen, "card.speed"), units_speed(screen, contact->speed_km_s),
                    ORR_TONE_PLAIN);
    orr_ui_fact(ui, body, say(screen, "card.strength"),
                contact->strength ? units_number(screen, (double)contact->strength)
                                  : say(screen, "card.unarmed"),
                ORR_TONE_PLAIN);
    orr_ui_tip(ui, say(screen, "card.strength.tip"));
    orr_ui_fact(ui, body, say(screen, "card.seen"),
                contact->in_sight ? say(screen, "card.in_sight")
                                  : units_date(screen, contact->seen),
                contact->in_sight ? ORR_TONE_PLAIN : ORR_TONE_WARNING);
    if (contact->place.kind == PLACE_BODY)
        draw_defenders(screen, body, contact);
    else if (contact->troops > 0)
        piece_fact(screen, body, "fleets.troops.room", piece_number(screen, contact->troops));
    if (selection_button(
            screen, body, "diplomacy",
            (OrrButtonDef){.icon = ICON_FLAG, .label = say(screen, "screen.diplomacy")}))
        screen_open_at(screen, "diplomacy", contact->place);
}

static void draw_system(Screen *screen, OrrRect *body, const SystemView *view)
{
    OrrUi *ui = screen->ui;
    const StarSystem *system = &screen->atlas->systems[screen->selected.system];
    selection_title(screen, body, say(screen, "card.star_type", "type", system->spectral_type));
    orr_ui_fact(ui, body, say(screen, "card.bodies"),
                units_whole(screen, system->body_count + system->belt_body_count), ORR_TONE_PLAIN);
    if (!view)
        return;
    uint32_t unsurveyed = 0;
    for (uint32_t i = 0; i < view->point_count; i++)
        unsurveyed += view->points[i].kind == POINT_UNSURVEYED;
    orr_ui_fact(ui, body, say(screen, "card.bodies_to_survey"),
                units_whole(screen, view->bodies_unsurveyed), ORR_TONE_PLAIN);
    orr_ui_fact(ui, body, say(screen, "card.points_to_survey"), units_whole(screen, unsurveyed),
                ORR_TONE_PLAIN);
    selection_offer(screen, body, ORDER_SURVEY, ICON_SURVEY);
}

OrrRect selection_draw(Screen *screen, OrrRect limit)
{
    Place place = screen->selected;
    if (place.kind == PLACE_NONE || place.kind == PLACE_SPACE)
        return (OrrRect){0};
    const Fleet *fleet = screen_selected_fleet(screen);
    const SystemView *view = snapshot_system(screen->snapshot, place.system);
    const Contact *contact = snapshot_contact(screen->snapshot, place);
    OrrRect body = orr_ui_card_begin(screen->ui, "selection", limit, ORR_ANCHOR_TOP);
    if (fleet) {
        fleet_card_draw(screen, &body, fleet);
    } else if (place.kind == PLACE_BODY) {
        body_card_draw(screen, &body);
    } else if (place.kind == PLACE_SYSTEM) {
        draw_system(screen, &body, view);
    } else if (place.kind == PLACE_POINT && view && place.index < view->point_count) {
        draw_point(screen, &body, &view->points[place.index]);
    } else if (contact) {
        selection_title(screen, &body,
                        say(screen, "card.in_system", "kind",
                            say_count(screen, "count.ship", contact->ships), "system",
                            name_of_system(screen, place.system)));
        contact_facts(screen, &body, contact);
    }
    Sheet sheet = fleet                        ? sheet_of(screen, SUBJECT_FLEET, place)
                  : place.kind == PLACE_BODY   ? sheet_of(screen, SUBJECT_COLONY, place)
                  : place.kind == PLACE_SYSTEM ? sheet_of(screen, SUBJECT_SYSTEM, place)
                                               : (Sheet){0};
    orr_cut_top(&body, sheet.count > 0 ? ORR_UI_GAP : 0);
    sheet_draw(screen, &body, sheet);
    orr_cut_top(&body, 4);
    return orr_ui_card_end(screen->ui, body);
}
