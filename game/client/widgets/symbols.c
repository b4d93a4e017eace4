/* The icon, colour and tone that stand for each thing. Main thread only. */
#include "game/client/screen.h"

OrrIcon symbol_of_role(Role role)
{
    static const OrrIcon icons[] = {ICON_SCOUT,       ICON_FREIGHTER, ICON_SURVEY,
                                    ICON_COLONY_SHIP, ICON_WARSHIP,   ICON_TROOPSHIP};
    _Static_assert(ORR_COUNT(icons) == FIRST_MODDED_ROLE, "each role has an icon");
    return icons[role < FIRST_MODDED_ROLE ? role : ROLE_SCOUT];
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
    return empire == FIRST_EMPIRE ? "O8 8 6.5" : rivals[(empire - 1) % ORR_COUNT(rivals)];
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

void screen_draw_emblem(Screen *screen, OrrRect square, EmpireId empire)
{
    int32_t record = screen->snapshot->standings[empire].record;
    const char *emblem = record == NO_RECORD ? "" : screen->rules->empires[record].emblem;
    OrrColour colour = screen_empire_colour(screen, empire);
    orr_draw_rect(screen->gfx, square, square.width / 2, orr_fade(colour, 0.14f));
    orr_draw_icon(screen->gfx, (OrrVec2){square.x + square.width / 2, square.y + square.height / 2},
                  square.width * 0.68f, emblem[0] ? emblem : symbol_of_empire(empire), colour);
}

OrrColour screen_good_colour(const Screen *screen, Good good)
{
    return screen_colour(screen->rules->goods[good].colour);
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
                              : contact && contact->troops   ? ROLE_TROOPSHIP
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

OrrIcon screen_event_icon(const Event *event)
{
    return event_def(event->kind)->icon;
}

OrrTone screen_event_tone(const Event *event)
{
    static const OrrTone tones[] = {[TONE_NEUTRAL] = ORR_TONE_ACCENT,
                                    [TONE_GOOD] = ORR_TONE_GOOD,
                                    [TONE_WORRYING] = ORR_TONE_WARNING,
                                    [TONE_BAD] = ORR_TONE_BAD,
                                    [TONE_MINOR] = ORR_TONE_DIM};
    const EventDef *def = event_def(event->kind);
    return def->is_a_gain && event->empire == event->audience ? ORR_TONE_GOOD : tones[def->tone];
}
