/* Which orders suit a fleet and a place, what each would cost, and the menu that offers them. Main
 * thread only. */
#include "game/client/shell/shell.h"
#include "game/client/widgets/odds.h"

enum { OFFER_LIMIT = 20, REFIT_OFFER_LIMIT = 3, LOAD_OFFER_LIMIT = 6 };

typedef struct {
    Screen *screen;
    const Fleet *fleet;
    bool queued;
    OrrMenuItem items[OFFER_LIMIT];
    Command commands[OFFER_LIMIT];
    uint32_t count;
} Offers;

void screen_order(Screen *screen, FleetId fleet, const Order *order, bool queued)
{
    screen_send(screen, &(Command){.kind = COMMAND_ORDERS,
                                   .fleet = fleet,
                                   .place = order->place,
                                   .with.give = {{*order}, 1, queued}});
}

/* NULL unless it is an invasion of a colony that is known. */
static const Contact *invaded_by(const Screen *screen, const Order *order)
{
    return order->kind == ORDER_INVADE ? snapshot_contact(screen->snapshot, order->place) : NULL;
}

void screen_tip_order(Screen *screen, const Fleet *fleet, const Order *order, bool queued)
{
    OrrUi *ui = screen->ui;
    if (!orr_ui_tip_wanted(ui))
        return;
    Voyage voyage = voyage_forecast(screen->snapshot, fleet, order, queued);
    if (voyage.refusal) {
        orr_ui_tip(ui,
                   say(screen, "event.refused", "reason", words_reason(screen, voyage.refusal)));
        return;
    }
    OrrTime now = screen->snapshot->date;
    orr_ui_tip_row(ui, say(screen, "voyage.arrives"),
                   say(screen, "voyage.date", "date", units_date(screen, voyage.arrival), "time",
                       units_duration(screen, (double)(voyage.arrival - now))),
                   ORR_TONE_PLAIN);
    if (voyage.done - voyage.arrival >= ORR_DAY)
        orr_ui_tip_row(ui, say(screen, "voyage.done"), units_date(screen, voyage.done),
                       ORR_TONE_PLAIN);
    if (voyage.jumps > 0)
        orr_ui_tip_row(ui, say(screen, "voyage.route"),
                       say_count(screen, "count.jump", voyage.jumps), ORR_TONE_PLAIN);
    orr_ui_tip_row(ui, say(screen, "good.fuel"),
                   say(screen, voyage.runs_dry ? "voyage.fuel.dry" : "voyage.fuel", "burned",
                       units_tonnes(screen, (double)voyage.fuel_kg / 1000), "aboard",
                       units_tonnes(screen, (double)fleet_fuel_kg(fleet, now) / 1000)),
                   voyage.runs_dry ? ORR_TONE_BAD : ORR_TONE_PLAIN);
    if (voyage.trespasses_on != NO_EMPIRE)
        orr_ui_tip_row(ui, say(screen, "fleets.trespass.on"),
                       name_of_empire(screen, voyage.trespasses_on), ORR_TONE_WARNING);
    const Contact *colony = invaded_by(screen, order);
    if (colony)
        odds_tip_invasion(screen, fleet, colony);
}

static bool is_possible(const Screen *screen, const Fleet *fleet, Order order, bool queued)
{
    return voyage_forecast(screen->snapshot, fleet, &order, queued).refusal == REASON_NONE;
}

bool screen_obvious_order(Screen *screen, const Fleet *fleet, Place target, bool queued,
                          Order *order)
{
    const OrderKind by_preference[] = {ORDER_ATTACK, ORDER_TRADE, ORDER_JUMP, ORDER_COLONISE,
                                       ORDER_SURVEY};
    bool own_fleet = target.kind == PLACE_FLEET && snapshot_fleet(screen->snapshot, target.index);
    if (target.kind == PLACE_SPACE || own_fleet || snapshot_colony(screen->snapshot, target))
        return false;
    /* The menu shows the odds of an invasion, or what prevents it. */
    if (fleet->stats.troops > 0 && target.kind == PLACE_BODY &&
        snapshot_contact(screen->snapshot, target))
        return false;
    *order = (Order){.kind = ORDER_MOVE, .place = target};
    for (size_t i = ORR_COUNT(by_preference); i-- > 0;)
        if (is_possible(screen, fleet, (Order){.kind = by_preference[i], .place = target}, queued))
            order->kind = by_preference[i];
    /* A colony ship sent to unsurveyed ground should hear why it cannot settle, not fly off. */
    return !(order->kind == ORDER_MOVE && fleet->settlers > 0 && target.kind == PLACE_BODY);
}

static void offer_command(Offers *offers, OrrMenuItem item, Command command)
{
    if (offers->count == OFFER_LIMIT)
        return;
    command.fleet = offers->fleet->id;
    offers->items[offers->count] = item;
    offers->commands[offers->count++] = command;
}

/* Its date and fuel, after whatever it risks. */
static void describe(Offers *offers, const Order *order, const Voyage *voyage, OrrMenuItem *item)
{
    Screen *screen = offers->screen;
    const Contact *colony = invaded_by(screen, order);
    item->detail = words_voyage(screen, voyage);
    item->detail_tone = voyage->runs_dry || voyage->refusal ? ORR_TONE_WARNING : ORR_TONE_DIM;
    if (voyage->refusal)
        return;
    if (colony) {
        item->detail = say(screen, "fleets.odds.brief", "chance",
                           odds_of_invasion(screen, offers->fleet, colony), "voyage", item->detail);
        item->detail_tone = odds_tone(offers->fleet, colony);
    }
    if (voyage->trespasses_on != NO_EMPIRE) {
        item->detail = say(screen, "fleets.trespass.brief", "empire",
                           name_of_empire(screen, voyage->trespasses_on), "voyage", item->detail);
        item->detail_tone = ORR_TONE_WARNING;
    }
}

/* One that the fleet is not built for is left out. Any other is shown, if only to say why not. */
static void offer(Offers *offers, Order order, const char *id, const char *label)
{
    Screen *screen = offers->screen;
    if (fleet_check_order(offers->fleet, &order) != REASON_NONE)
        return;
    Voyage voyage = voyage_forecast(screen->snapshot, offers->fleet, &order, offers->queued);
    if (voyage.refusal == REASON_ALREADY_SURVEYED || voyage.refusal == REASON_NOTHING_TO_REFIT ||
        (order.script[0] && voyage.refusal && voyage.refusal != REASON_NO_ROUTE))
        return;
    OrrMenuItem item = {.id = id ? id : order_kinds.names[order.kind],
                        .label = label ? label : words_order(screen, &order, offers->fleet->system),
                        .icon = order_def(order.kind)->icon,
                        .disabled = voyage.refusal != REASON_NONE};
    describe(offers, &order, &voyage, &item);
    offer_command(offers, item,
                  (Command){.kind = COMMAND_ORDERS,
                            .place = order.place,
                            .with.give = {{order}, 1, offers->queued}});
}

static void offer_kind(Offers *offers, OrderKind kind, Place place)
{
    offer(offers, (Order){.kind = kind, .place = place}, NULL, NULL);
}

/* The dialog on the fleets screen can load the rest. */
static bool is_among_largest(const Colony *colony, Good good)
{
    uint32_t larger_stocks = 0;
    for (Good other = 0; other < (Good)colony->good_count; other++)
        larger_stocks += colony->stock[other] > colony->stock[good] ||
                         (colony->stock[other] == colony->stock[good] && other < good);
    return colony->stock[good] > 0 && larger_stocks < LOAD_OFFER_LIMIT;
}

/* Every kind that is not offered with more thought, where it could be carried out. */
static void offer_the_rest(Offers *offers, Place target)
{
    const OrderKind placed[] = {ORDER_ATTACK,   ORDER_JUMP,   ORDER_SURVEY,
                                ORDER_COLONISE, ORDER_MOVE,   ORDER_REFUEL,
                                ORDER_INVADE,   ORDER_ESCORT, ORDER_TRADE};
    for (uint32_t at = 0; at < order_choice_count(offers->screen->rules); at++) {
        Order order = order_choice(offers->screen->rules, at);
        const OrderDef *def = order_def(order.kind);
        order.place = target;
        bool is_left = !def->takes_goods && !def->takes_design &&
                       (!def->needs_colony || snapshot_colony(offers->screen->snapshot, target));
        for (size_t i = 0; i < ORR_COUNT(placed); i++)
            is_left = is_left && order.kind != placed[i];
        if (is_left)
            offer(offers, order,
                  order.script[0] ? words_format(offers->screen, "%s", order.script) : NULL, NULL);
    }
}

static void offer_at_colony(Offers *offers, const Colony *colony)
{
    Screen *screen = offers->screen;
    const Fleet *fleet = offers->fleet;
    Place place = colony_place(colony);
    offer_kind(offers, ORDER_REFUEL, place);
    if (offers->queued || fleet_cargo_t(screen->rules, fleet->cargo) > 0)
        offer_kind(offers, ORDER_UNLOAD, place);
    FOR_EACH_GOOD(good, screen->rules) {
        Order load = {.kind = ORDER_LOAD, .place = place};
        load.goods[good] = fleet->stats.hold_t *
                           (good == GOOD_PEOPLE ? screen->rules->campaign.fleets.people_per_t : 1);
        if (is_among_largest(colony, good) && load.goods[good] > 0)
            offer(offers, load, words_format(screen, "load.%s", screen->rules->goods[good].id),
                  say(screen, "hud.load", "good", name_of_good(screen, good)));
    }
    uint32_t limit = offers->count + REFIT_OFFER_LIMIT;
    for (DesignId id = screen->snapshot->design_count; id-- > 0 && offers->count < limit;) {
        const Design *design = &screen->snapshot->designs[id];
        if (colony->output.shipbuilding > 0 && !design->obsolete &&
            design->stats.role == fleet->stats.role)
            offer(offers, (Order){.kind = ORDER_REFIT, .place = place, .design = id},
                  words_format(screen, "refit.%u", id), NULL);
    }
}

static void gather(Offers *offers, Place target)
{
    Screen *screen = offers->screen;
    const Snapshot *snapshot = screen->snapshot;
    const Colony *colony = snapshot_colony(snapshot, target);
    const Contact *contact = snapshot_contact(snapshot, target);
    bool is_itself = target.kind == PLACE_FLEET && target.index == offers->fleet->id;
    const Fleet *other = target.kind == PLACE_FLEET ? snapshot_fleet(snapshot, target.index) : NULL;
    offer_command(
        offers,
        (OrrMenuItem){.heading = true,
                      .id = "heading",
                      .label = say(screen, offers->queued ? "hud.orders.queued" : "hud.orders.for",
                                   "fleet", offers->fleet->name.text)},
        (Command){0});
    if (contact) {
        offer_kind(offers, ORDER_INVADE, target);
        offer_kind(offers, ORDER_ATTACK, target);
    }
    if (contact && contact->is_capital)
        offer_kind(offers, ORDER_TRADE, target);
    if (other && !is_itself)
        offer_kind(offers, ORDER_ESCORT, target);
    offer_kind(offers, ORDER_JUMP, target);
    offer_kind(offers, ORDER_SURVEY, target);
    if (!colony && !contact)
        offer_kind(offers, ORDER_COLONISE, target);
    if (!is_itself && (offers->fleet->order_count > 0 || !fleet_is_at(offers->fleet, target)))
        offer_kind(offers, ORDER_MOVE, target);
    if (other && !is_itself && other->activity == ACTIVITY_IDLE &&
        fleet_is_at(offers->fleet, other->at))
        offer_command(offers,
                      (OrrMenuItem){.id = "merge",
                                    .icon = ORR_ICON_PLUS,
                                    .label = say(screen, "hud.merge", "fleet", other->name.text)},
                      (Command){.kind = COMMAND_MERGE, .with.merge.other = other->id});
    if (colony)
        offer_at_colony(offers, colony);
    offer_the_rest(offers, target);
    if (target.kind != PLACE_SYSTEM)
        offer(offers,
              (Order){.kind = ORDER_SURVEY, .place = place_at(PLACE_SYSTEM, target.system, 0)},
              "survey_system", NULL);
}

void screen_offer_orders(Screen *screen, FleetId fleet, Place target)
{
    CampaignView *campaign_view = &screen->client->campaign_view;
    campaign_view->offered_fleet = fleet;
    campaign_view->offered_target = target;
    campaign_view->offer_is_new = true;
    campaign_view->offer_is_queued = screen->input->shift;
}

void orders_draw_menu(Screen *screen)
{
    CampaignView *campaign_view = &screen->client->campaign_view;
    if (campaign_view->offer_is_new)
        orr_ui_menu_open(screen->ui, "orders");
    campaign_view->offer_is_new = false;
    const Fleet *fleet = snapshot_fleet(screen->snapshot, campaign_view->offered_fleet);
    if (!fleet || !orr_ui_menu_is_open(screen->ui, "orders"))
        return;
    Offers *offers = orr_arena_alloc(&screen->scratch, 1, sizeof *offers);
    offers->screen = screen;
    offers->fleet = fleet;
    offers->queued = campaign_view->offer_is_queued || screen->input->shift;
    gather(offers, campaign_view->offered_target);
    uint32_t picked =
        orr_ui_menu(screen->ui, "orders", offers->items, offers->count > 1 ? offers->count : 0);
    if (picked != ORR_UI_NONE)
        screen_send(screen, &offers->commands[picked]);
}
