/* The names of things, and events and orders put into words. Main thread only. */
#include "game/client/screen.h"

const char *name_of_system(Screen *screen, SystemId system)
{
    if (!screen->atlas || system >= screen->atlas->system_count)
        return say(screen, "name.unknown_system");
    return screen->atlas->systems[system].name;
}

static const char *name_of_body(Screen *screen, Place place)
{
    const StarSystem *system = &screen->atlas->systems[place.system];
    if (place.index < system->body_count)
        return system->bodies[place.index].name;
    if (place.index - system->body_count >= system->belt_body_count)
        return say(screen, "name.nowhere");
    Body scratch;
    return words_format(screen, "%s", atlas_body(system, place.index, &scratch)->name);
}

static const char *name_of_point(Screen *screen, Place place)
{
    const SystemView *view = snapshot_system(screen->snapshot, place.system);
    const char *letter = words_format(screen, "%c", 'A' + (int)(place.index % POINT_LIMIT));
    if (!view || place.index >= view->point_count)
        return say(screen, "name.point", "letter", letter);
    const Point *point = &view->points[place.index];
    if (point->kind == POINT_GATE)
        return say(screen, "name.gate");
    if (point->kind == POINT_JUMP && point->leads_to != NO_SYSTEM)
        return say(screen, "name.jump_to", "system", name_of_system(screen, point->leads_to));
    return say(screen, point->kind == POINT_JUMP ? "name.jump_point" : "name.point", "letter",
               letter);
}

static const char *name_of_fleet(Screen *screen, Place place)
{
    const Fleet *fleet = snapshot_fleet(screen->snapshot, place.index);
    if (fleet)
        return fleet->name;
    const Contact *contact = snapshot_contact(screen->snapshot, place);
    if (!contact)
        return say(screen, "name.lost_contact");
    if (!screen->snapshot->standings[contact->owner].name[0])
        return say(screen, "name.unknown_contact");
    return say(screen, "name.contact", "empire", name_of_empire(screen, contact->owner));
}

const char *name_of_place(Screen *screen, Place place)
{
    if (!screen->snapshot || place.system >= screen->atlas->system_count)
        return say(screen, "name.nowhere");
    switch (place.kind) {
    case PLACE_SYSTEM: return name_of_system(screen, place.system);
    case PLACE_BODY: return name_of_body(screen, place);
    case PLACE_POINT: return name_of_point(screen, place);
    case PLACE_FLEET: return name_of_fleet(screen, place);
    case PLACE_SPACE: return say(screen, "name.space");
    default: return say(screen, "name.nowhere");
    }
}

const char *name_of_place_from(Screen *screen, Place place, SystemId from)
{
    const char *name = name_of_place(screen, place);
    if (place.system == from || place.kind == PLACE_NONE || place.kind == PLACE_SYSTEM)
        return name;
    return say(screen, "name.in_system", "place", name, "system",
               name_of_system(screen, place.system));
}

const char *name_of_empire(Screen *screen, EmpireId empire)
{
    const Snapshot *snapshot = screen->snapshot;
    if (!snapshot || empire >= snapshot->empire.empire_count ||
        !snapshot->standings[empire].name[0])
        return say(screen, "name.unknown_empire");
    return snapshot->standings[empire].name;
}

const char *words_with_ships(Screen *screen, const char *name, int64_t ships)
{
    return ships > 1
               ? say(screen, "fleets.counted", "name", name, "count", units_whole(screen, ships))
               : name;
}

const char *words_reason(Screen *screen, Reason reason)
{
    return say_name(screen, "reason", reason_names[reason]);
}

/* What the event's `item` stands for. */
static const char *event_item(Screen *screen, const Event *event)
{
    switch (event->kind) {
    case EVENT_ORDER_FAILED: return say_name(screen, "order", order_kind_names[event->item]);
    case EVENT_ORE_EXHAUSTED: return say_name(screen, "good", good_names[event->item]);
    case EVENT_VICTORY:
    case EVENT_DEFEAT: return say_name(screen, "victory", victory_names[event->item]);
    case EVENT_BODY_SURVEYED: return units_tonnes(screen, (double)event->amount);
    case EVENT_CONTACT:
    case EVENT_HOSTILE:
        return say(screen, "event.force", "ships", say_count(screen, "count.ship", event->amount),
                   "strength", units_number(screen, event->item));
    case EVENT_COUNTDOWN: return units_duration(screen, (double)(event->amount * ORR_YEAR));
    default: return "";
    }
}

/* Some kinds read differently by whom they happen to, or by what was found. */
static const char *event_variant(const Screen *screen, const Event *event)
{
    switch (event->kind) {
    case EVENT_BODY_SURVEYED: return event->amount == 0 ? ".barren" : "";
    case EVENT_CONTACT: return event->place.kind == PLACE_BODY ? ".colony" : "";
    case EVENT_FIRST_CONTACT:
        if (event->place.kind == PLACE_NONE)
            return ".hailed";
        return event->empire < screen->snapshot->empire.empire_count &&
                       screen->snapshot->standings[event->empire].name[0]
                   ? ""
                   : ".unknown";
    case EVENT_BATTLE_ENDED:
        return event->empire == PLAYER ? ".ours" : event->empire == NO_EMPIRE ? ".drawn" : "";
    case EVENT_GATE_CLAIMED:
    case EVENT_COUNTDOWN:
    case EVENT_COUNTDOWN_ENDED: return event->empire == PLAYER ? ".ours" : "";
    default: return "";
    }
}

const char *words_event(Screen *screen, const Event *event)
{
    const char *key = event->kind == EVENT_AUTOMATION
                          ? event->key
                          : words_format(screen, "event.%s%s", event_kind_names[event->kind],
                                         event_variant(screen, event));
    return say(screen, key, "fleet", event->fleet_name, "name", event->name, "place",
               name_of_place(screen, event->place), "system",
               name_of_system(screen, event->place.system), "empire",
               name_of_empire(screen, event->empire), "reason", words_reason(screen, event->reason),
               "item", event_item(screen, event), "text", event->text);
}

const char *words_advice(Screen *screen, const Advice *advice)
{
    const Fleet *fleet = snapshot_fleet(screen->snapshot, advice->command.fleet);
    return say(screen, advice->why, "place", name_of_place(screen, advice->place), "name",
               advice->name, "fleet", fleet ? fleet->name : "");
}

const char *words_order(Screen *screen, const Order *order, SystemId from)
{
    Place place = order->place;
    if (order->kind == ORDER_PATROL)
        place = place_at(PLACE_SYSTEM, place.system, 0);
    const char *variant = "", *design = "";
    if (order->kind == ORDER_SURVEY && place.kind == PLACE_SYSTEM)
        variant = ".system";
    const SystemView *view = snapshot_system(screen->snapshot, place.system);
    if (order->kind == ORDER_JUMP && view && place.index < view->point_count &&
        view->points[place.index].leads_to != NO_SYSTEM) {
        variant = ".known";
        place = place_at(PLACE_SYSTEM, view->points[place.index].leads_to, 0);
    }
    if (order->kind == ORDER_REFIT && order->design < screen->snapshot->design_count)
        design = screen->snapshot->designs[order->design].name;
    return say(screen,
               words_format(screen, "order_at.%s%s", order_kind_names[order->kind], variant),
               "place",
               place.kind == PLACE_NONE ? say(screen, "name.nearest_colony")
                                        : name_of_place_from(screen, place, from),
               "design", design);
}

const char *words_fleet_status(Screen *screen, const Fleet *fleet)
{
    if (fleet->activity == ACTIVITY_FIGHTING || fleet->activity == ACTIVITY_JUMPING)
        return say_name(screen, "activity", activity_names[fleet->activity]);
    if (fleet->order_count > 0)
        return words_order(screen, &fleet->orders[0], fleet->system);
    if (fleet->activity != ACTIVITY_IDLE)
        return say_name(screen, "activity", activity_names[fleet->activity]);
    if (fleet->at.kind == PLACE_BODY || fleet->at.kind == PLACE_POINT)
        return say(screen, "status.idle_at", "place", name_of_place(screen, fleet->at));
    return say(screen, "status.idle_in", "system", name_of_system(screen, fleet->system));
}

const char *words_voyage(Screen *screen, const Voyage *voyage)
{
    if (voyage->refusal)
        return words_reason(screen, voyage->refusal);
    bool has_long_work = voyage->done - voyage->arrival >= 10 * ORR_DAY;
    return say(screen,
               voyage->runs_dry ? "voyage.dry"
               : has_long_work  ? "voyage.long"
                                : "voyage.brief",
               "done", units_date(screen, voyage->done), "date",
               units_date(screen, voyage->arrival), "fuel",
               units_tonnes(screen, (double)voyage->fuel_kg / 1000));
}

const char *words_bonuses(Screen *screen, const int32_t bonus[BONUS_COUNT])
{
    const char *text = "";
    for (int i = 0; i < BONUS_COUNT; i++) {
        if (bonus[i] == 0)
            continue;
        const char *one = say(screen, "bonus.amount", "amount",
                              units_signed(screen, units_percent(screen, bonus[i] / 100.0)), "name",
                              say_name(screen, "bonus", bonus_names[i]));
        text = text[0] ? say(screen, "list.and", "first", text, "next", one) : one;
    }
    return text;
}
