/* The icon, colour and tone that stand for each thing. Main thread only. */
#include "game/client/screen.h"

OrrIcon symbol_of_role(Role role)
{
    static const OrrIcon icons[ROLE_COUNT] = {ICON_SCOUT, ICON_FREIGHTER, ICON_SURVEY,
                                              ICON_COLONY_SHIP, ICON_WARSHIP};
    return icons[role];
}

OrrIcon symbol_of_order(OrderKind kind)
{
    static const OrrIcon icons[ORDER_KIND_COUNT] = {
        [ORDER_MOVE] = ORR_ICON_ARROW,    [ORDER_SURVEY] = ICON_SURVEY,
        [ORDER_JUMP] = ICON_JUMP,         [ORDER_LOAD] = ORR_ICON_UP,
        [ORDER_UNLOAD] = ORR_ICON_DOWN,   [ORDER_COLONISE] = ICON_COLONY,
        [ORDER_REFUEL] = ICON_FUEL,       [ORDER_REFIT] = ORR_ICON_SETTINGS,
        [ORDER_PATROL] = ORR_ICON_REPEAT, [ORDER_GUARD] = ICON_SHIELD,
        [ORDER_ATTACK] = ICON_BATTLE};
    return icons[kind];
}

OrrIcon symbol_of_empire(EmpireId empire)
{
    static const OrrIcon rivals[] = {"P8 0 15.5 13 0.5 13",
                                     "P2.5 2.5 13.5 2.5 13.5 13.5 2.5 13.5",
                                     "P0.5 3 15.5 3 8 16",
                                     "P8 0 10.6 5.4 16 8 10.6 10.6 8 16 5.4 10.6 0 8 5.4 5.4",
                                     "P8 0.5 14 6 14 13.5 2 13.5 2 6",
                                     "P1 1 8 4 15 1 12 8 15 15 8 12 1 15 4 8",
                                     "P5 1 11 1 11 5 15 5 15 11 11 11 11 15 5 15 5 11 1 11 1 5 5 5",
                                     "P4.5 2.5 15.5 2.5 11.5 13.5 0.5 13.5",
                                     "P2 1 14 1 11 8 14 15 2 15 5 8"};
    return empire == PLAYER ? "O8 8 6.5" : rivals[(empire - 1) % ORR_COUNT(rivals)];
}

static OrrIcon symbol_of_body(BodyKind kind)
{
    static const OrrIcon icons[] = {
        [BODY_STAR] = ICON_STAR,  [BODY_PLANET] = ICON_PLANET, [BODY_GIANT] = ICON_GIANT,
        [BODY_DWARF] = ICON_MOON, [BODY_MOON] = ICON_MOON,     [BODY_ASTEROID] = ICON_ASTEROID,
        [BODY_COMET] = ICON_COMET};
    return icons[kind];
}

OrrColour screen_colour(const double colour[3])
{
    return (OrrColour){(uint8_t)(colour[0] * 255), (uint8_t)(colour[1] * 255),
                       (uint8_t)(colour[2] * 255), 255};
}

OrrColour screen_empire_colour(const Screen *screen, EmpireId empire)
{
    if (!screen->snapshot || empire >= screen->snapshot->empire.empire_count)
        return orr_ui_tone(screen->ui, ORR_TONE_DIM);
    return screen_colour(screen->snapshot->standings[empire].colour);
}

OrrColour screen_good_colour(Good good)
{
    static const uint32_t colours[GOOD_COUNT] = {0xe59a6b, 0xc9d3e0, 0xc792ea,
                                                 0x5fd4c4, 0xf2d45c, 0x8fb8ff};
    return orr_rgb(colours[good]);
}

OrrIcon screen_place_icon(const Screen *screen, Place place)
{
    static const OrrIcon points[] = {ICON_UNSURVEYED, ORR_ICON_CLOSE, ICON_JUMP, ICON_GATE};
    const Snapshot *snapshot = screen->snapshot;
    if (!snapshot || place.kind == PLACE_NONE || place.system >= screen->atlas->system_count)
        return NULL;
    if (place.kind == PLACE_FLEET) {
        const Fleet *fleet = snapshot_fleet(snapshot, place.index);
        const Contact *contact = snapshot_contact(snapshot, place);
        return symbol_of_role(fleet                          ? fleet->stats.role
                              : contact && contact->strength ? ROLE_WARSHIP
                                                             : ROLE_SCOUT);
    }
    if (place.kind == PLACE_BODY) {
        const StarSystem *system = &screen->atlas->systems[place.system];
        if (snapshot_colony(snapshot, place) || snapshot_contact(snapshot, place))
            return ICON_COLONY;
        return symbol_of_body(place.index < system->body_count ? system->bodies[place.index].kind
                                                               : BODY_ASTEROID);
    }
    const SystemView *view = snapshot_system(snapshot, place.system);
    if (place.kind == PLACE_POINT)
        return view && place.index < view->point_count ? points[view->points[place.index].kind]
                                                       : ICON_GATE;
    return place.kind == PLACE_SYSTEM ? ICON_STAR : ORR_ICON_TARGET;
}

static const struct {
    OrrIcon icon;
    OrrTone tone;
} EVENT_LOOKS[EVENT_KIND_COUNT] = {
    [EVENT_ARRIVED] = {ORR_ICON_TARGET, ORR_TONE_ACCENT},
    [EVENT_ORDERS_DONE] = {ORR_ICON_CHECK, ORR_TONE_ACCENT},
    [EVENT_ORDER_FAILED] = {ORR_ICON_WARNING, ORR_TONE_WARNING},
    [EVENT_OUT_OF_FUEL] = {ICON_FUEL, ORR_TONE_WARNING},
    [EVENT_BODY_SURVEYED] = {ICON_ORE, ORR_TONE_ACCENT},
    [EVENT_POINT_EMPTY] = {ICON_UNSURVEYED, ORR_TONE_ACCENT},
    [EVENT_JUMP_POINT] = {ICON_JUMP, ORR_TONE_GOOD},
    [EVENT_JUMPED] = {ICON_JUMP, ORR_TONE_ACCENT},
    [EVENT_NEW_SYSTEM] = {ICON_STAR, ORR_TONE_GOOD},
    [EVENT_ANOMALY] = {ICON_ANOMALY, ORR_TONE_GOOD},
    [EVENT_COLONY_FOUNDED] = {ICON_COLONY, ORR_TONE_GOOD},
    [EVENT_BUILT] = {ICON_BUILDING, ORR_TONE_ACCENT},
    [EVENT_SHIP_LAUNCHED] = {ICON_SCOUT, ORR_TONE_ACCENT},
    [EVENT_REFITTED] = {ORR_ICON_SETTINGS, ORR_TONE_ACCENT},
    [EVENT_STALLED] = {ORR_ICON_WARNING, ORR_TONE_WARNING},
    [EVENT_ORE_EXHAUSTED] = {ICON_ORE, ORR_TONE_WARNING},
    [EVENT_DEBT] = {ICON_MONEY, ORR_TONE_BAD},
    [EVENT_RESEARCHED] = {ICON_RESEARCH, ORR_TONE_GOOD},
    [EVENT_LABS_IDLE] = {ICON_RESEARCH, ORR_TONE_WARNING},
    [EVENT_FIRST_CONTACT] = {ICON_SENSOR, ORR_TONE_WARNING},
    [EVENT_CONTACT] = {ICON_SENSOR, ORR_TONE_ACCENT},
    [EVENT_HOSTILE] = {ICON_WARSHIP, ORR_TONE_BAD},
    [EVENT_BATTLE_BEGAN] = {ICON_BATTLE, ORR_TONE_BAD},
    [EVENT_BATTLE_ENDED] = {ICON_BATTLE, ORR_TONE_WARNING},
    [EVENT_FLEET_LOST] = {ORR_ICON_CLOSE, ORR_TONE_BAD},
    [EVENT_BLOCKADE] = {ORR_ICON_LOCK, ORR_TONE_BAD},
    [EVENT_COLONY_LOST] = {ICON_COLONY, ORR_TONE_BAD},
    [EVENT_COLONY_TAKEN] = {ICON_COLONY, ORR_TONE_GOOD},
    [EVENT_WAR] = {ICON_BATTLE, ORR_TONE_BAD},
    [EVENT_TRUCE_OFFERED] = {ICON_FLAG, ORR_TONE_ACCENT},
    [EVENT_TRUCE] = {ICON_FLAG, ORR_TONE_GOOD},
    [EVENT_PEACE] = {ICON_FLAG, ORR_TONE_GOOD},
    [EVENT_EMPIRE_FELL] = {ICON_FLAG, ORR_TONE_WARNING},
    [EVENT_GATE_CLAIMED] = {ICON_GATE, ORR_TONE_WARNING},
    [EVENT_COUNTDOWN] = {ORR_ICON_CLOCK, ORR_TONE_BAD},
    [EVENT_COUNTDOWN_ENDED] = {ORR_ICON_CLOCK, ORR_TONE_ACCENT},
    [EVENT_VICTORY] = {ICON_FLAG, ORR_TONE_GOOD},
    [EVENT_DEFEAT] = {ICON_FLAG, ORR_TONE_BAD},
    [EVENT_AUTOMATION] = {ICON_GOVERNOR, ORR_TONE_DIM},
    [EVENT_ALARM] = {ICON_BELL, ORR_TONE_ACCENT},
    [EVENT_MESSAGE] = {ICON_BELL, ORR_TONE_ACCENT},
    [EVENT_SCRIPT_FAULT] = {ORR_ICON_WARNING, ORR_TONE_BAD},
    [EVENT_REFUSED] = {ORR_ICON_WARNING, ORR_TONE_WARNING},
};

OrrIcon screen_event_icon(const Event *event)
{
    return EVENT_LOOKS[event->kind].icon;
}

OrrTone screen_event_tone(const Event *event)
{
    bool is_a_gain = event->kind == EVENT_BATTLE_ENDED || event->kind == EVENT_GATE_CLAIMED ||
                     event->kind == EVENT_COUNTDOWN;
    return is_a_gain && event->empire == PLAYER ? ORR_TONE_GOOD : EVENT_LOOKS[event->kind].tone;
}
