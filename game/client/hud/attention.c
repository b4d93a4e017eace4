/* The list of what needs the player, gravest first. It is worked out afresh from each snapshot, so
 * an item goes as soon as its cause does. Main thread only. */
#include "game/client/hud/hud.h"

#include <orrery/fields.h>

enum { ITEM_LIMIT = 24, ORE_WARNING_YEARS = 2, FEW_COLONIES = 4, OUTGUNNED_TIMES = 3 };

typedef struct {
    OrrIcon icon;
    OrrTone tone;
    const char *text;
    const char *opens; /* a screen; NULL for the map */
    Place place;
    bool is_anomaly, is_battle;
    const Advice *advice;
} Item;

typedef struct {
    Screen *screen;
    Hud *hud;
    Item items[ITEM_LIMIT];
    uint32_t count; /* including those that there was no room for */
} List;

static void add(List *list, Item item)
{
    if (list->count < ITEM_LIMIT)
        list->items[list->count] = item;
    list->count++;
}

static void find_dangers(List *list)
{
    Screen *screen = list->screen;
    const Snapshot *snapshot = screen->snapshot;
    for (uint32_t i = 0; i < snapshot->system_count; i++) {
        const SystemView *view = &snapshot->systems[i];
        const Contact *worst = NULL;
        for (const Contact *contact = view->contacts;
             contact && contact < view->contacts + view->contact_count; contact++)
            if (contact->in_sight && contact->place.kind == PLACE_FLEET &&
                empire_at_war(&snapshot->empire, contact->owner) &&
                contact->strength > (worst ? worst->strength : 0))
                worst = contact;
        const char *system = name_of_system(screen, view->id);
        if (view->battle)
            add(list,
                (Item){ICON_BATTLE, ORR_TONE_BAD, say(screen, "attention.battle", "system", system),
                       .place = place_at(PLACE_SYSTEM, view->id, 0), .is_battle = true});
        else if (worst)
            add(list,
                (Item){ICON_WARSHIP, ORR_TONE_BAD,
                       say(screen, "attention.hostile", "system", system), .place = worst->place});
    }
    for (uint32_t i = 0; i < snapshot->colony_count; i++) {
        const Colony *colony = &snapshot->colonies[i];
        if (colony->blockader != NO_EMPIRE)
            add(list, (Item){ORR_ICON_LOCK, ORR_TONE_BAD,
                             say(screen, "attention.blockade", "place",
                                 name_of_place(screen, colony_place(colony)), "days",
                                 units_whole(screen, screen->rules->campaign.combat.blockade_days -
                                                         colony->blockade_days)),
                             .place = colony_place(colony)});
    }
}

static void find_affairs(List *list)
{
    Screen *screen = list->screen;
    const Snapshot *snapshot = screen->snapshot;
    const Empire *empire = &snapshot->empire;
    for (EmpireId other = 0; other < empire->empire_count; other++) {
        const Standing *standing = &snapshot->standings[other];
        if (other != PLAYER && standing->gate_victory != ORR_NEVER &&
            standing->gate_victory > snapshot->date)
            add(list,
                (Item){ICON_GATE, ORR_TONE_BAD,
                       say(screen, "attention.countdown", "empire", name_of_empire(screen, other),
                           "date", units_date(screen, standing->gate_victory)),
                       .opens = "diplomacy"});
        if (standing->offers_truce && empire_at_war(empire, other))
            add(list,
                (Item){ICON_FLAG, ORR_TONE_ACCENT,
                       say(screen, "event.truce_offered", "empire", name_of_empire(screen, other)),
                       .opens = "diplomacy"});
    }
    if (empire->money < 0)
        add(list, (Item){ICON_MONEY, ORR_TONE_BAD, say(screen, "event.debt"), .opens = "economy"});
    for (uint32_t i = 0; i < snapshot->site_count; i++) {
        const Site *site = &snapshot->sites[i];
        Place place = place_at(PLACE_BODY, site->system, site->body);
        if (site->anomaly != NO_RECORD)
            add(list, (Item){ICON_ANOMALY, ORR_TONE_GOOD,
                             say(screen, "attention.anomaly", "name",
                                 screen->rules->anomalies[site->anomaly].name, "place",
                                 name_of_place(screen, place)),
                             .place = place, .is_anomaly = true});
    }
    if (empire->research_count == 0 && empire->tech_count < screen->rules->tech_count &&
        empire->automation[AREA_RESEARCH] == AUTOMATION_MANUAL)
        add(list, (Item){ICON_RESEARCH, ORR_TONE_WARNING, say(screen, "attention.labs_idle"),
                         .opens = "research"});
}

/* The strongest of those at peace with us, since a fleet takes years to build. */
static void find_arming_rival(List *list)
{
    Screen *screen = list->screen;
    const Snapshot *snapshot = screen->snapshot;
    int64_t ours = snapshot_strength(snapshot, PLAYER), guns = 0, most = 0;
    const Colony *capital = snapshot_colony(snapshot, snapshot->empire.capital);
    if (capital)
        guns = capital->output.defence;
    EmpireId strongest = NO_EMPIRE;
    for (EmpireId other = 1; other < snapshot->empire.empire_count; other++) {
        if (snapshot->empire.stands[other].relation == RELATION_PEACE &&
            snapshot_strength(snapshot, other) > most) {
            most = snapshot_strength(snapshot, other);
            strongest = other;
        }
    }
    /* A few pickets are no threat, even to an empire with no ships. */
    if (most > OUTGUNNED_TIMES * ours && most * OUTGUNNED_TIMES > guns)
        add(list,
            (Item){ICON_WARSHIP, ORR_TONE_WARNING,
                   say(screen, "attention.outgunned", "empire", name_of_empire(screen, strongest),
                       "theirs", units_whole(screen, most), "ours", units_whole(screen, ours)),
                   .opens = "diplomacy"});
}

/* Whether there is a ship of that role, in space or on order. */
static bool has_ship(const Snapshot *snapshot, Role role)
{
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        for (uint32_t at = 0; at < snapshot->fleets[i].ship_count; at++)
            if (snapshot->designs[snapshot->fleets[i].ships[at].design].stats.role == role)
                return true;
    return snapshot_ships_on_order(snapshot, role) > 0;
}

static bool lags_in_settling(const Snapshot *snapshot)
{
    bool lags = snapshot->colony_count < FEW_COLONIES, has_site = false;
    for (EmpireId other = 1; other < snapshot->empire.empire_count; other++)
        lags |= snapshot->standings[other].score.colonies >
                snapshot->standings[PLAYER].score.colonies * 3 / 2;
    for (uint32_t i = 0; lags && !has_site && i < snapshot->site_count; i++) {
        const Site *site = &snapshot->sites[i];
        Place place = place_at(PLACE_BODY, site->system, site->body);
        for (int mineral = 0; mineral < MINERAL_COUNT; mineral++)
            has_site |= site->deposits[mineral].left_t > 0 && !snapshot_colony(snapshot, place) &&
                        !snapshot_contact(snapshot, place);
    }
    return has_site;
}

static void find_missing_ships(List *list)
{
    Screen *screen = list->screen;
    const Snapshot *snapshot = screen->snapshot;
    Place capital = snapshot->empire.capital;
    if (snapshot->colony_count > 1 && !has_ship(snapshot, ROLE_FREIGHTER))
        add(list,
            (Item){symbol_of_role(ROLE_FREIGHTER), ORR_TONE_WARNING,
                   say(screen, "attention.no_freighters"), .opens = "colony", .place = capital});
    if (snapshot->colony_count > 0 && !has_ship(snapshot, ROLE_COLONY) &&
        lags_in_settling(snapshot))
        add(list, (Item){ICON_COLONY_SHIP, ORR_TONE_DIM, say(screen, "attention.settle"),
                         .opens = "economy", .place = place_at(PLACE_SYSTEM, capital.system, 0)});
}

static void find_at_colony(List *list, const Colony *colony)
{
    Screen *screen = list->screen;
    Place place = colony_place(colony);
    Reason stall = colony->queues[QUEUE_SHIPS].stall ? colony->queues[QUEUE_SHIPS].stall
                                                     : colony->queues[QUEUE_BUILDINGS].stall;
    if (stall && stall != REASON_BLOCKADED)
        add(list, (Item){ORR_ICON_WARNING, ORR_TONE_WARNING,
                         say(screen, "event.stalled", "place", name_of_place(screen, place),
                             "reason", words_reason(screen, stall)),
                         .opens = "colony", .place = place});
    if (!colony->is_capital)
        return;
    if (colony->queues[QUEUE_BUILDINGS].count == 0 &&
        screen->snapshot->empire.automation[AREA_BUILDING] == AUTOMATION_MANUAL)
        add(list,
            (Item){ICON_BUILDING, ORR_TONE_WARNING,
                   say(screen, "attention.not_building", "place", name_of_place(screen, place)),
                   .opens = "colony", .place = place});
    const Site *site = snapshot_site(screen->snapshot, place);
    for (int mineral = 0; site && mineral < MINERAL_COUNT; mineral++) {
        double years = (double)site->deposits[mineral].left_t /
                       fmax(1, (double)colony->output.mined_t[mineral]);
        if (years > 0 && years < ORE_WARNING_YEARS)
            add(list, (Item){ICON_ORE, ORR_TONE_WARNING,
                             say(screen, "attention.ore", "good",
                                 say_name(screen, "good", good_names[mineral]), "place",
                                 name_of_place(screen, place), "time",
                                 units_duration(screen, years * ORR_YEAR)),
                             .opens = "economy"});
    }
}

static bool is_advised(const Snapshot *snapshot, FleetId fleet)
{
    for (uint32_t i = 0; i < snapshot->suggestion_count; i++)
        if (snapshot->suggestions[i].command.fleet == fleet)
            return true;
    return false;
}

/* Warships at rest are on guard, and freighters at rest are in the pool. */
static void find_in_fleet(List *list, const Fleet *fleet)
{
    Screen *screen = list->screen;
    if (fleet_is_out_of_missiles(fleet) &&
        (fleet->order_count == 0 || fleet->orders[0].kind != ORDER_REFUEL)) {
        add(list, (Item){ICON_WARSHIP, ORR_TONE_WARNING,
                         say(screen, "attention.no_missiles", "fleet", fleet->name),
                         .place = place_of_fleet(fleet)});
        return;
    }
    bool has_work_to_do = fleet->stats.role == ROLE_SURVEY || fleet->stats.role == ROLE_COLONY;
    bool governed = fleet->automated && fleet->stats.role == ROLE_SURVEY &&
                    screen->snapshot->empire.automation[AREA_SURVEY] == AUTOMATION_AUTO;
    if (fleet->order_count > 0 || fleet->activity != ACTIVITY_IDLE || governed ||
        is_advised(screen->snapshot, fleet->id))
        return;
    const char *key = fleet->fuel_kg == 0   ? "attention.no_fuel"
                      : fleet->needs_repair ? "attention.damaged"
                      : has_work_to_do      ? "attention.idle"
                                            : NULL;
    if (key)
        add(list,
            (Item){symbol_of_role(fleet->stats.role),
                   fleet->fuel_kg == 0 || fleet->needs_repair ? ORR_TONE_WARNING : ORR_TONE_DIM,
                   say(screen, key, "fleet", fleet->name), .place = place_of_fleet(fleet)});
}

static uint64_t advice_hash(const Advice *advice)
{
    const Command *command = &advice->command;
    uint64_t kind =
        (uint64_t)command->kind << 56 ^ (uint64_t)command->fleet << 24 ^ (uint32_t)command->item;
    return orr_fields_hash(&place_fields, &advice->place, kind);
}

static void find_suggestions(List *list)
{
    const Snapshot *snapshot = list->screen->snapshot;
    for (uint32_t i = 0; i < snapshot->suggestion_count; i++) {
        const Advice *advice = &snapshot->suggestions[i];
        uint64_t hash = advice_hash(advice);
        bool dismissed = false;
        for (uint32_t at = 0; at < DISMISSED_LIMIT; at++)
            dismissed |= list->hud->dismissed[at] == hash;
        if (!dismissed)
            add(list, (Item){ICON_GOVERNOR, ORR_TONE_ACCENT, words_advice(list->screen, advice),
                             .place = advice->place, .advice = advice,
                             .opens = advice->area == AREA_RESEARCH   ? "research"
                                      : advice->area == AREA_BUILDING ? "colony"
                                                                      : NULL});
    }
}

static void draw_answers(List *list, OrrRect rect, const Advice *advice)
{
    Screen *screen = list->screen;
    OrrUi *ui = screen->ui;
    rect = orr_rect_centred(rect, rect.width, ORR_UI_ROW);
    /* Until the snapshot has caught up, a second click would give the same command twice. */
    if (orr_ui_button(
            ui, "accept", orr_cut_left(&rect, ORR_UI_ROW),
            (OrrButtonDef){.icon = ORR_ICON_CHECK, .disabled = !screen_is_up_to_date(screen)}))
        screen_send(screen, &advice->command);
    orr_ui_tip(ui, say(screen, "attention.accept"));
    if (orr_ui_button(ui, "dismiss", rect,
                      (OrrButtonDef){.icon = ORR_ICON_CLOSE, .kind = ORR_BUTTON_QUIET}))
        list->hud->dismissed[list->hud->dismissed_count++ % DISMISSED_LIMIT] = advice_hash(advice);
    orr_ui_tip(ui, say(screen, "attention.dismiss"));
}

static void draw_item(List *list, OrrRect *body, const Item *item)
{
    Screen *screen = list->screen;
    OrrUi *ui = screen->ui;
    OrrLabel style = {.type = ORR_TYPE_SMALL};
    float answers = item->advice ? 2 * ORR_UI_ROW - 4 : 0;
    OrrRect rect = orr_cut_top(
        body, orr_ui_paragraph_height(ui, body->width - answers - 24, style, item->text) + 8);
    if (item->advice)
        draw_answers(list, orr_cut_right(&rect, answers), item->advice);
    bool clicked =
        orr_ui_row(ui, "open", (OrrRect){rect.x - 4, rect.y, rect.width + 2, rect.height},
                   (OrrRowDef){0})
            .touch.clicked;
    OrrRect icon = orr_cut_left(&rect, 24);
    orr_ui_icon(ui, (OrrRect){icon.x, icon.y + 4, 16, 16}, item->icon, orr_ui_tone(ui, item->tone));
    orr_cut_top(&rect, 4);
    orr_ui_paragraph(ui, &rect, style, item->text);
    if (clicked && item->is_anomaly)
        screen_offer_anomaly(screen, item->place);
    else if (clicked && item->is_battle)
        navigation_show_battle(screen, item->place.system);
    else if (clicked && item->opens && screen_exists(item->opens))
        screen_open_at(screen, item->opens, item->place);
    else if (clicked)
        screen_go_to(screen, item->place);
}

static void draw_head(List *list, OrrRect head)
{
    Screen *screen = list->screen;
    uint32_t listed = list->count < ITEM_LIMIT ? list->count : ITEM_LIMIT, suggestions = 0;
    for (uint32_t i = 0; i < listed; i++)
        suggestions += list->items[i].advice != NULL;
    if (suggestions > 1) {
        OrrButtonDef all = {.label = say(screen, "attention.accept_all"), .kind = ORR_BUTTON_QUIET};
        OrrRect rect = orr_cut_right(&head, orr_ui_button_width(screen->ui, all) - ORR_UI_GAP);
        bool accepted =
            orr_ui_button(screen->ui, "accept_all", rect, all) && screen_is_up_to_date(screen);
        orr_ui_tip(screen->ui, say(screen, "attention.accept_all.tip"));
        for (uint32_t i = 0; accepted && i < listed; i++)
            if (list->items[i].advice)
                screen_send(screen, &list->items[i].advice->command);
    }
    orr_ui_heading(screen->ui, &head,
                   say(screen, "attention.title", "count", units_whole(screen, list->count)));
}

OrrRect attention_draw(Screen *screen, Hud *hud, OrrRect limit)
{
    const Snapshot *snapshot = screen->snapshot;
    List list = {.screen = screen, .hud = hud};
    find_dangers(&list);
    find_affairs(&list);
    for (uint32_t i = 0; i < snapshot->colony_count; i++)
        find_at_colony(&list, &snapshot->colonies[i]);
    find_arming_rival(&list);
    find_suggestions(&list);
    find_missing_ships(&list);
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        find_in_fleet(&list, &snapshot->fleets[i]);
    if (list.count == 0)
        return (OrrRect){0};

    OrrRect body = orr_ui_card_begin(screen->ui, "attention", limit, ORR_ANCHOR_BOTTOM);
    draw_head(&list, orr_cut_top(&body, ORR_UI_ROW));
    for (uint32_t i = 0; i < list.count && i < ITEM_LIMIT; i++) {
        orr_ui_push_number(screen->ui, "item", i);
        draw_item(&list, &body, &list.items[i]);
        orr_ui_pop_id(screen->ui);
    }
    return orr_ui_card_end(screen->ui, body);
}
