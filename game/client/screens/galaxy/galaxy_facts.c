/* What the galaxy screen knows and says of one system. Main thread only. */
#include "game/client/screens/galaxy/galaxy.h"

static const char *const overlay_names[] = {"none", "threat", "worth", "supply", NULL};

static void count_contact(const Screen *screen, Holdings *holdings, const Contact *contact)
{
    if (contact->place.kind == PLACE_BODY) {
        if (!holdings->has_rival_capital)
            holdings->settler = contact->owner;
        holdings->rival_colonies++;
        holdings->has_rival_capital |= contact->is_capital;
        return;
    }
    if (holdings->visitor == NO_EMPIRE || empire_at_war(&screen->snapshot->empire, contact->owner))
        holdings->visitor = contact->owner;
    holdings->rival_ships += (uint32_t)contact->ships;
}

/* A protest names only the system with the strongest intruder, so the others are found by who is
 * there. */
static EmpireId find_trespasser(const Snapshot *snapshot, const SystemView *view)
{
    EmpireId us = snapshot->empire.id;
    for (const Contact *contact = view->contacts;
         view->owner == us && contact < view->contacts + view->contact_count; contact++)
        if (contact->place.kind == PLACE_FLEET && contact->in_sight && contact->strength > 0 &&
            snapshot->empire.stands[contact->owner].trespass.strength > 0)
            return contact->owner;
    for (EmpireId id = 0; view->fleet_count > 0 && id < snapshot->empire.empire_count; id++) {
        const Trespass *trespass = &snapshot->standings[id].trespass;
        if (trespass->strength == 0 || (trespass->system != view->id && view->owner != id))
            continue;
        for (uint32_t i = 0; i < view->fleet_count; i++)
            if (view->fleets[i].stats.strength > 0)
                return us;
    }
    return NO_EMPIRE;
}

Holdings galaxy_holdings(const Screen *screen, SystemId system)
{
    const Snapshot *snapshot = screen->snapshot;
    const SystemView *view = snapshot_system(snapshot, system);
    Holdings holdings = {.view = view,
                         .settler = NO_EMPIRE,
                         .visitor = NO_EMPIRE,
                         .owner = NO_EMPIRE,
                         .trespasser = NO_EMPIRE};
    for (uint32_t i = 0; i < snapshot->gate_count; i++)
        if (snapshot->gates[i].system == system)
            holdings.gate = &snapshot->gates[i];
    if (!view)
        return holdings;
    holdings.owner = view->owner;
    holdings.trespasser = find_trespasser(snapshot, view);
    for (uint32_t i = 0; i < view->contact_count; i++)
        count_contact(screen, &holdings, &view->contacts[i]);
    for (uint32_t i = 0; i < view->colony_count; i++)
        holdings.has_capital |= view->colonies[i].is_capital;
    for (uint32_t i = 0; i < view->point_count; i++)
        holdings.unsurveyed_points += view->points[i].kind == POINT_UNSURVEYED;
    return holdings;
}

/* NULL for one of the game's. */
static const OverlayDef *modded(const Screen *screen, Overlay overlay)
{
    return overlay >= FIRST_MODDED_OVERLAY
               ? &screen->rules->overlays[overlay - FIRST_MODDED_OVERLAY]
               : NULL;
}

static Tint tint_of(const Screen *screen, Overlay overlay, SystemId system)
{
    const Tint *tints = sheet_tints(screen, overlay - FIRST_MODDED_OVERLAY).tints;
    return tints && tints[system].label ? tints[system] : (Tint){0, ""};
}

const char *galaxy_overlay_name(Screen *screen, Overlay overlay)
{
    const OverlayDef *def = modded(screen, overlay);
    return def ? def->name : say_name(screen, "galaxy.overlay", overlay_names[overlay]);
}

const char *galaxy_overlay_about(Screen *screen, Overlay overlay)
{
    const OverlayDef *def = modded(screen, overlay);
    const char *fault = def ? sheet_tints(screen, overlay - FIRST_MODDED_OVERLAY).fault : NULL;
    return fault ? fault
           : def ? def->description
                 : say_name(screen, "galaxy.about", overlay_names[overlay]);
}

const char *galaxy_overlay_label(Screen *screen, Overlay overlay, SystemId system)
{
    return modded(screen, overlay)
               ? tint_of(screen, overlay, system).label
               : galaxy_overlay_text(screen, overlay,
                                     galaxy_overlay_value(screen, overlay, system));
}

double galaxy_overlay_value(const Screen *screen, Overlay overlay, SystemId system)
{
    const Maps *maps = &screen->snapshot->maps;
    if (modded(screen, overlay))
        return tint_of(screen, overlay, system).share;
    const double *layers[] = {NULL, maps->threat, maps->worth, maps->supply};
    return layers[overlay] ? layers[overlay][system] : 0;
}

const char *galaxy_overlay_text(Screen *screen, Overlay overlay, double value)
{
    if (overlay == OVERLAY_SUPPLY)
        return units_percent(screen, round(value * 100) / 100);
    return overlay == OVERLAY_WORTH ? units_tenths(screen, value)
                                    : units_number(screen, round(value));
}

OrrColour galaxy_overlay_colour(const Screen *screen, Overlay overlay)
{
    static const OrrTone tones[] = {ORR_TONE_DIM, ORR_TONE_BAD, ORR_TONE_WARNING, ORR_TONE_GOOD};
    const OverlayDef *def = modded(screen, overlay);
    return def ? screen_colour(def->colour) : orr_ui_tone(screen->ui, tones[overlay]);
}

const char *galaxy_describe_star(Screen *screen, SystemId system)
{
    const StarSystem *star = &screen->atlas->systems[system];
    const char *key = star->generated ? "galaxy.star.generated" : "galaxy.star";
    return say(screen, system == 0 ? "galaxy.star.home" : key, "type", star->spectral_type, "ly",
               units_tenths(screen, orr_vec3_length(star->position_pc) * LY_PER_PC));
}

const char *galaxy_holder_name(Screen *screen, EmpireId holder)
{
    return holder == NO_EMPIRE ? say(screen, "galaxy.unclaimed") : name_of_empire(screen, holder);
}

const char *galaxy_passage(Screen *screen, SystemId system)
{
    const Snapshot *snapshot = screen->snapshot;
    const SystemView *view = snapshot_system(snapshot, system);
    if (!view || view->owner == NO_EMPIRE || view->owner == screen_empire(screen))
        return NULL;
    Deadline passage = snapshot->standings[view->owner].passage;
    if (passage.is_set)
        return say(screen, "galaxy.passage.given", "date", units_date(screen, passage.date));
    return say(screen, snapshot_closed_by(snapshot, system) != NO_EMPIRE ? "galaxy.passage.none"
                       : stand_is_hostile(&snapshot->empire.stands[view->owner])
                           ? "galaxy.passage.war"
                           : "galaxy.passage.free");
}

const char *galaxy_trespass(Screen *screen, const Holdings *holdings)
{
    if (holdings->trespasser == NO_EMPIRE)
        return NULL;
    return say(screen,
               holdings->trespasser == screen_empire(screen) ? "galaxy.trespass.ours"
                                                             : "galaxy.trespass",
               "empire", name_of_empire(screen, holdings->trespasser));
}

static void tip_count(Screen *screen, const char *key, uint32_t count)
{
    if (count > 0)
        orr_ui_tip_row(screen->ui, say(screen, key), units_whole(screen, count), ORR_TONE_PLAIN);
}

void galaxy_tip(Screen *screen, SystemId system)
{
    OrrUi *ui = screen->ui;
    Holdings holdings = galaxy_holdings(screen, system);
    orr_ui_tip_title(ui, name_of_system(screen, system));
    orr_ui_tip(ui, galaxy_describe_star(screen, system));
    if (holdings.gate)
        orr_ui_tip_row(ui, say(screen, "name.gate"),
                       galaxy_holder_name(screen, holdings.gate->holder), ORR_TONE_WARNING);
    if (!holdings.view) {
        orr_ui_tip(ui, say(screen, "galaxy.unvisited"));
        return;
    }
    orr_ui_tip(ui, galaxy_trespass(screen, &holdings));
    if (holdings.owner != NO_EMPIRE)
        piece_tip_row(screen, "galaxy.owner", name_of_empire(screen, holdings.owner));
    const char *passage = galaxy_passage(screen, system);
    if (passage)
        piece_tip_row(screen, "galaxy.passage", passage);
    tip_count(screen, "galaxy.colonies", holdings.view->colony_count);
    tip_count(screen, "galaxy.fleets", holdings.view->fleet_count);
    tip_count(screen, "galaxy.key.unsurveyed", holdings.unsurveyed_points);
    if (holdings.settler != NO_EMPIRE)
        orr_ui_tip_row(ui, name_of_empire(screen, holdings.settler),
                       say_count(screen, "count.colony", holdings.rival_colonies), ORR_TONE_PLAIN);
    if (holdings.visitor != NO_EMPIRE)
        orr_ui_tip_row(ui, name_of_empire(screen, holdings.visitor),
                       say_count(screen, "count.ship", holdings.rival_ships), ORR_TONE_PLAIN);
}
