/* Labels, tooltips, buttons and cells that several screens draw alike. Main thread only. */
#include "game/client/widgets/pieces.h"
#include "game/content/traits.h"

OrrRect piece_panel_left(Screen *screen, OrrRect *area, float width)
{
    OrrRect inside = orr_ui_panel(screen->ui, orr_cut_left(area, floorf(width)));
    orr_cut_left(area, ORR_UI_GAP);
    return inside;
}

OrrRect piece_panel_top(Screen *screen, OrrRect *from, float height)
{
    OrrRect inside = orr_ui_panel(screen->ui, orr_cut_top(from, floorf(height)));
    orr_cut_top(from, ORR_UI_GAP);
    return inside;
}

float piece_line_height(Screen *screen, float width, float usual, OrrLabel style, const char *text)
{
    return usual + fmaxf(0, orr_ui_paragraph_height(screen->ui, width, style, text) -
                                orr_ui_paragraph_height(screen->ui, width, style, "0"));
}

void piece_line(Screen *screen, OrrRect rect, OrrLabel style, const char *text)
{
    if (orr_ui_label_width(screen->ui, style, text) <= rect.width) {
        orr_ui_label(screen->ui, rect, style, text);
        return;
    }
    float height = orr_ui_paragraph_height(screen->ui, rect.width, style, text);
    rect.y += roundf((rect.height - height) / 2);
    rect.height = height;
    orr_ui_paragraph(screen->ui, &rect, style, text);
}

void piece_note(Screen *screen, OrrRect *from, const char *text)
{
    orr_ui_paragraph(screen->ui, from, LABEL_NOTE, text);
    orr_cut_top(from, 4);
}

void piece_warning(Screen *screen, OrrRect *from, const char *text)
{
    OrrLabel style = {.type = ORR_TYPE_SMALL, .tone = ORR_TONE_WARNING, .icon = ORR_ICON_WARNING};
    orr_ui_paragraph(screen->ui, from, style, text);
    orr_cut_top(from, 4);
}

void piece_section(Screen *screen, OrrRect *from, const char *key)
{
    orr_cut_top(from, ORR_UI_GAP);
    orr_ui_heading(screen->ui, from, say(screen, key));
}

bool piece_fact(Screen *screen, OrrRect *from, const char *key, const char *value)
{
    orr_ui_fact(screen->ui, from, say(screen, key), value, ORR_TONE_PLAIN);
    return orr_ui_tip_wanted(screen->ui);
}

bool piece_tip_over(Screen *screen, OrrRect rect)
{
    orr_ui_label(screen->ui, rect, LABEL_PLAIN, NULL);
    return orr_ui_tip_wanted(screen->ui);
}

static OrrIcon good_icon(Good good)
{
    return good == GOOD_PEOPLE ? ICON_PEOPLE : good == GOOD_FUEL ? ICON_FUEL : ICON_ORE;
}

void piece_good_label(Screen *screen, OrrRect rect, Good good)
{
    orr_ui_icon(screen->ui, orr_cut_left(&rect, 14), good_icon(good),
                screen_good_colour(screen, good));
    orr_cut_left(&rect, 6);
    orr_ui_label(screen->ui, rect, LABEL_PLAIN, name_of_good(screen, good));
}

const char *piece_relation(Screen *screen, EmpireId empire, OrrLabel *style)
{
    static const OrrLabel styles[] = {
        [RELATION_UNMET] = {.tone = ORR_TONE_DIM, .icon = ORR_ICON_HELP},
        [RELATION_PEACE] = {.tone = ORR_TONE_GOOD, .icon = ICON_FLAG},
        [RELATION_WAR] = {.tone = ORR_TONE_BAD, .icon = ICON_BATTLE},
        [RELATION_TRUCE] = {.tone = ORR_TONE_WARNING, .icon = ORR_ICON_CLOCK}};
    bool fallen = screen->snapshot->standings[empire].defeated;
    if (fallen || empire == screen_empire(screen)) {
        *style = (OrrLabel){.tone = ORR_TONE_DIM, .icon = fallen ? ORR_ICON_CLOSE : ICON_PEOPLE};
        return say(screen, fallen ? "diplomacy.fallen" : "diplomacy.you");
    }
    const Stand *stand = &screen->snapshot->empire.stands[empire];
    if (stand->notice.is_set) {
        *style = (OrrLabel){.tone = ORR_TONE_BAD, .icon = ORR_ICON_CLOCK};
        return say(screen, "diplomacy.declared");
    }
    if (stand->pacts[PACT_DEFENCE].is_set) {
        *style = (OrrLabel){.tone = ORR_TONE_GOOD, .icon = ICON_SHIELD};
        return say(screen, "diplomacy.ally");
    }
    Relation relation = stand->relation;
    *style = styles[relation];
    return say_name(screen, "relation", relation_names[relation]);
}

const char *piece_goods(Screen *screen, const int64_t *goods)
{
    const char *text = "";
    FOR_EACH_GOOD(good, screen->rules) {
        if (goods[good] == 0)
            continue;
        const char *one =
            say(screen,
                words_key(screen, "piece.amount", screen->rules->goods[good].id, "piece.amount"),
                "good", name_of_good(screen, good), "amount",
                units_good(screen, good, (double)goods[good]));
        text = words_append(screen, text, one);
    }
    return text;
}

const char *piece_tonnes(Screen *screen, int64_t tonnes)
{
    return units_tonnes(screen, (double)tonnes);
}

const char *piece_number(Screen *screen, int64_t number)
{
    return units_number(screen, (double)number);
}

const char *piece_several(Screen *screen, const char *name, int64_t count)
{
    return count == 1
               ? name
               : say(screen, "piece.several", "name", name, "count", units_whole(screen, count));
}

const char *piece_month(Screen *screen, OrrTime date)
{
    if (date == ORR_NEVER)
        return units_date(screen, date);
    OrrDate day = orr_date_from_time(date);
    return say(screen, "piece.month", "month",
               say_name(screen, "month", words_format(screen, "%d", day.month)), "year",
               words_format(screen, "%d", day.year));
}

const char *piece_completion(Screen *screen, ProjectForecast forecast)
{
    if (forecast.done == ORR_NEVER)
        return say(screen, forecast.shortage ? "piece.needs_freight" : "piece.waiting", "reason",
                   words_reason(screen, forecast.shortage));
    return say(screen, forecast.shortage ? "piece.done_late" : "piece.done", "reason",
               words_reason(screen, forecast.shortage), "date", units_date(screen, forecast.done),
               "time", units_duration(screen, (double)(forecast.done - screen->snapshot->date)));
}

void piece_tip_row(Screen *screen, const char *key, const char *value)
{
    orr_ui_tip_row(screen->ui, say(screen, key), value, ORR_TONE_PLAIN);
}

void piece_tip_cost(Screen *screen, const int64_t *minerals_t, int64_t money, const Colony *colony)
{
    FOR_EACH_MINERAL(mineral, screen->rules) {
        const char *amount = piece_tonnes(screen, minerals_t[mineral]);
        bool lacks = colony && colony->stock[mineral] < minerals_t[mineral];
        if (lacks)
            amount = say(screen, "piece.lacking", "amount", amount, "stock",
                         piece_tonnes(screen, colony->stock[mineral]));
        if (minerals_t[mineral] > 0)
            orr_ui_tip_row(screen->ui, name_of_good(screen, mineral), amount,
                           lacks ? ORR_TONE_WARNING : ORR_TONE_PLAIN);
    }
    if (money > 0)
        piece_tip_row(screen, "piece.money", units_money(screen, (double)money));
}

void piece_tip_traits(Screen *screen, const Traits *traits, ModifierId kind)
{
    for (uint32_t i = 0; i < traits->count; i++) {
        TraitId trait = traits->items[i].trait;
        int32_t percent = trait_bonus(screen->rules, trait, &screen->snapshot->empire, kind);
        if (percent != 0)
            orr_ui_tip_row(screen->ui,
                           words_format(screen, "    %s", screen->rules->traits[trait].name),
                           units_bonus(screen, kind, percent), ORR_TONE_DIM);
    }
}

void piece_tip_modifiers(Screen *screen, ModifierId kind)
{
    enum { ROW_LIMIT = 10 };
    const Empire *empire = &screen->snapshot->empire;
    int64_t rest = empire->bonus[kind];
    uint32_t rows = 0;
    for (const Modifier *modifier = empire->modifiers;
         modifier < empire->modifiers + empire->modifier_count; modifier++) {
        if (modifier->kind != kind || modifier->percent == 0 || rows++ >= ROW_LIMIT)
            continue;
        Name source = {"", ""};
        memcpy(source.record, modifier->source, sizeof source.record);
        source = name_in_words(screen->rules, &source);
        orr_ui_tip_row(screen->ui,
                       words_format(screen, "    %s",
                                    source.text[0] ? source.text : say(screen, "bonus.earlier")),
                       units_bonus(screen, kind, modifier->percent), ORR_TONE_DIM);
        rest -= modifier->percent;
    }
    if (rest != 0)
        orr_ui_tip_row(screen->ui,
                       words_format(screen, "    %s",
                                    say(screen, rows > ROW_LIMIT ? "bonus.more" : "bonus.earlier")),
                       units_bonus(screen, kind, (double)rest), ORR_TONE_DIM);
}

void piece_tip_habitability(Screen *screen, Place body)
{
    Body scratch;
    const Body *world = snapshot_body(screen->snapshot, body, &scratch);
    Habitability factors = colony_habitability(screen->rules, world);
    const struct {
        const char *key;
        double measure, factor;
    } rows[] = {{"piece.gravity", round(body_gravity(world) * 100) / 100, factors.gravity},
                {"piece.temperature", round(world->temperature_k - 273.15), factors.temperature},
                {"piece.air", world->pressure_bar, factors.air}};
    for (size_t i = 0; i < ORR_COUNT(rows); i++)
        orr_ui_tip_row(screen->ui,
                       say(screen, rows[i].key, "n", units_number(screen, rows[i].measure),
                           "oxygen", units_percent(screen, world->oxygen_share)),
                       units_percent(screen, rows[i].factor), ORR_TONE_PLAIN);
    orr_ui_tip_total(screen->ui, say(screen, "piece.multiplied"),
                     units_percent(screen, factors.total));
    orr_ui_tip(screen->ui,
               say(screen, "piece.habitability", "least",
                   units_percent(screen, screen->rules->campaign.colonies.least_habitability)));
}

bool piece_icon_button(Screen *screen, const char *id, OrrRect rect, OrrIcon icon,
                       const char *tip_key, bool disabled)
{
    bool clicked =
        orr_ui_button(screen->ui, id, rect,
                      (OrrButtonDef){.icon = icon, .kind = ORR_BUTTON_QUIET, .disabled = disabled});
    orr_ui_tip(screen->ui, say(screen, tip_key));
    return clicked;
}

bool piece_button_right(Screen *screen, const char *id, OrrRect *row, OrrButtonDef def)
{
    OrrRect rect = orr_cut_right(row, orr_ui_button_width(screen->ui, def));
    orr_cut_right(row, ORR_UI_GAP);
    return orr_ui_button(screen->ui, id, rect, def);
}

OrrChoices piece_choices(Screen *screen, const char *group, const char *const names[])
{
    uint32_t count = 0;
    while (names[count])
        count++;
    const char **labels = (const char **)orr_arena_alloc(&screen->scratch, count, sizeof *labels);
    for (uint32_t i = 0; i < count; i++)
        labels[i] = say_name(screen, group, names[i]);
    return (OrrChoices){labels, count};
}

bool piece_confirm_end(Screen *screen, OrrRect body, const char *label, bool *open)
{
    orr_cut_top(&body, ORR_UI_GAP);
    OrrRect row = orr_cut_top(&body, ORR_UI_CONTROL);
    bool confirmed = piece_button_right(screen, "confirm", &row,
                                        (OrrButtonDef){.label = label, .kind = ORR_BUTTON_DANGER});
    bool cancelled = piece_button_right(screen, "cancel", &row,
                                        (OrrButtonDef){.label = say(screen, "common.cancel")});
    if (orr_ui_dialog_end(screen->ui, body) || confirmed || cancelled)
        *open = false;
    return confirmed;
}

OrrColumn piece_column(Screen *screen, const char *key, OrrColumnKind kind, float width)
{
    const char *tip_key = words_format(screen, "%s.tip", key), *tip = say(screen, tip_key);
    return (OrrColumn){say(screen, key), strcmp(tip, tip_key) == 0 ? NULL : tip, kind, width};
}

void piece_spread_columns(OrrColumn *columns, uint32_t count, float width)
{
    enum { NAME_WIDTH = 200 };
    float needed = 0;
    for (uint32_t i = 0; i < count; i++)
        needed += columns[i].width > 0 ? columns[i].width : NAME_WIDTH;
    for (uint32_t i = 0; i < count && width > needed; i++)
        columns[i].width = floorf(columns[i].width * width / needed);
}

void piece_cell(OrrTableCell *cell, const char *text, double number)
{
    orr_text_copy(cell->text, sizeof cell->text, text);
    cell->number = number;
}

void piece_good_cell(Screen *screen, OrrTableCell *cell, Good good)
{
    piece_cell(cell, name_of_good(screen, good), 0);
    cell->icon = good_icon(good);
    cell->icon_colour = screen_good_colour(screen, good);
}

void piece_fleet_cell(Screen *screen, OrrTableCell *cell, const Fleet *fleet)
{
    piece_cell(cell, words_with_ships(screen, fleet->name.text, fleet->ship_count), 0);
    cell->icon = symbol_of_role(fleet->stats.role);
}

void piece_fuel_cell(Screen *screen, OrrTableCell *cell, const Fleet *fleet)
{
    double share = (double)fleet_fuel_kg(fleet, screen->snapshot->date) /
                   fmax(1, (double)fleet->stats.tank_t * 1000);
    piece_cell(cell, units_percent(screen, share), share);
    cell->bar = share;
    cell->tone = share < 0.2 ? ORR_TONE_WARNING : ORR_TONE_PLAIN;
}

Deliveries *piece_deliveries(Screen *screen)
{
    const Snapshot *snapshot = screen->snapshot;
    Deliveries *coming =
        orr_arena_alloc(&screen->scratch, snapshot->colony_count + 1, sizeof *coming);
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        if (snapshot->fleets[i].stats.hold_t > 0)
            forecast_add_deliveries(snapshot, &snapshot->fleets[i], coming);
    for (uint32_t i = 0; i < snapshot->packet_count; i++) {
        const Packet *packet = &snapshot->packets[i];
        const Colony *to =
            snapshot_colony(snapshot, place_at(PLACE_BODY, packet->system, packet->to));
        for (uint32_t good = 0; to && good < packet->good_count; good++)
            coming[to - snapshot->colonies][good] += packet->cargo[good];
    }
    return coming;
}

Supply piece_supply(const Snapshot *snapshot, const Colony *colony, Good good)
{
    Supply supply = SUPPLY_NONE;
    for (uint32_t i = 0; i < snapshot->colony_count; i++) {
        const Colony *other = &snapshot->colonies[i];
        if (other != colony && other->stock[good] > other->target[good])
            return SUPPLY_SPARE;
        if (other != colony && other->stock[good] > 0 && good != GOOD_PEOPLE &&
            !colony_sets_by_hand(other, good))
            supply = SUPPLY_HELD;
    }
    return supply;
}

void piece_tip_weapons(Screen *screen, const Weapons *weapons)
{
    if (weapons->beam_damage > 0)
        piece_tip_row(screen, "piece.beams",
                      say(screen, "piece.beams.amount", "damage",
                          piece_number(screen, weapons->beam_damage), "range",
                          units_km(screen, (double)weapons->beam_range_km)));
    if (weapons->gun_damage > 0)
        piece_tip_row(screen, "piece.guns",
                      say(screen, "piece.beams.amount", "damage",
                          piece_number(screen, weapons->gun_damage), "range",
                          units_km(screen, (double)weapons->gun_range_km)));
    if (weapons->launchers > 0)
        piece_tip_row(screen, "piece.missiles",
                      say(screen, "piece.missiles.amount", "count",
                          piece_number(screen, weapons->launchers), "damage",
                          piece_number(screen, weapons->missile_damage), "range",
                          units_km(screen, (double)weapons->missile_range_km)));
    if (weapons->interceptions > 0)
        piece_tip_row(
            screen, "part_kind.point_defence",
            say(screen, "piece.shots", "n", piece_number(screen, weapons->interceptions)));
}

void piece_tip_flow(Screen *screen, const MineralFlow *flow)
{
    const struct {
        const char *key;
        double yearly_t;
    } rows[] = {{"piece.mined", (double)flow->mined_t},
                {"piece.for_buildings", -flow->used_t[QUEUE_BUILDINGS]},
                {"piece.for_ships", -flow->used_t[QUEUE_SHIPS]},
                {"piece.for_fuel", -flow->refined_t}};
    for (size_t i = 0; i < ORR_COUNT(rows); i++)
        if (i == 0 || rows[i].yearly_t != 0)
            piece_tip_row(screen, rows[i].key, piece_yearly_change(screen, rows[i].yearly_t));
    orr_ui_tip_total(screen->ui, say(screen, "piece.balance"),
                     piece_yearly_change(screen, (double)flow->mined_t - forecast_use_t(flow)));
    if (flow->queued_t > 0)
        piece_tip_row(screen, "piece.queued", piece_tonnes(screen, flow->queued_t));
}

const char *piece_yearly_change(Screen *screen, double tonnes)
{
    return units_yearly(screen, units_signed(screen, units_tonnes(screen, round(tonnes))));
}

void piece_tip_strength(Screen *screen, const ShipStats *stats)
{
    piece_tip_weapons(screen, &stats->weapons);
    if (stats->shield > 0)
        piece_tip_row(screen, "part_kind.shield", piece_number(screen, stats->shield));
    piece_tip_row(screen, "part_kind.armour", piece_number(screen, stats->armour));
    piece_tip_row(screen, "piece.hull", piece_number(screen, stats->hit_points));
    orr_ui_tip(screen->ui, say(screen, "piece.strength"));
}

static void tip_sensor_range(Screen *screen, const char *label, int64_t sensitivity,
                             int64_t signature, double factor)
{
    orr_ui_tip_row(screen->ui, label,
                   units_distance(screen, factor * design_sensor_range_au(screen->rules,
                                                                          sensitivity, signature)),
                   ORR_TONE_PLAIN);
}

void piece_tip_seen_from(Screen *screen, int64_t signature)
{
    const SensorRules *sensors = &screen->rules->campaign.sensors;
    tip_sensor_range(screen, say(screen, "piece.seen.ship"), sensors->ship_sensitivity, signature,
                     1);
    tip_sensor_range(screen, say(screen, "piece.seen.colony"), sensors->colony_sensitivity,
                     signature, 1);
}

void piece_tip_sees(Screen *screen, int64_t sensitivity)
{
    static const int64_t signatures[] = {100, 1000};
    for (size_t i = 0; i < ORR_COUNT(signatures); i++)
        tip_sensor_range(
            screen, say(screen, "piece.sees", "n", piece_number(screen, signatures[i])),
            sensitivity, signatures[i], empire_bonus(&screen->snapshot->empire, MODIFIER_SENSORS));
    piece_tip_modifiers(screen, MODIFIER_SENSORS);
}
