/* The tree of colonies, fleets and contacts everywhere, and of the points and bodies of the system
 * on the map. Main thread only. */
#include "game/client/hud/hud.h"
#include "game/client/widgets/pieces.h"

#include <stdlib.h>

typedef struct {
    Screen *screen;
    Hud *hud;
    OrrRect column;
    SystemId system;
} Outliner;

static bool section(Outliner *outliner, const char *id, uint32_t count, bool starts_open)
{
    Screen *screen = outliner->screen;
    if (count == 0)
        return false;
    OrrRowDef def = {.label = say_name(screen, "outliner", id),
                     .detail = units_whole(screen, count),
                     .tone = ORR_TONE_DIM,
                     .branch = true,
                     .folds_on_click = true,
                     .starts_open = starts_open};
    return orr_ui_row(screen->ui, id, orr_cut_top(&outliner->column, ORR_UI_ROW), def).open;
}

/* Skips the row, and the making of its words, if it is out of sight. */
static bool skips(Outliner *outliner)
{
    OrrRect rest = outliner->column;
    if (orr_rect_overlaps(orr_cut_top(&rest, ORR_UI_ROW), orr_gfx_clip(outliner->screen->gfx)))
        return false;
    outliner->column = rest;
    return true;
}

static bool place_row(Outliner *outliner, const char *id, Place place, OrrRowDef def)
{
    Screen *screen = outliner->screen;
    def.label = def.label ? def.label : name_of_place(screen, place);
    def.icon = screen_place_icon(screen, place);
    def.selected = place_equal(place, screen->selected);
    OrrRow row = orr_ui_row(screen->ui, id, orr_cut_top(&outliner->column, ORR_UI_ROW), def);
    if (row.touch.double_clicked || (row.touch.clicked && place.system != outliner->system))
        screen_go_to(screen, place);
    else if (row.touch.clicked)
        screen_select(screen, place);
    if (row.touch.hovered) {
        outliner->hud->hovered = place;
        hud_aim(screen, outliner->hud, place, row.touch.right_clicked);
    }
    return row.open;
}

static void list_colonies(Outliner *outliner)
{
    Screen *screen = outliner->screen;
    for (uint32_t i = 0; i < screen->snapshot->colony_count; i++) {
        const Colony *colony = &screen->snapshot->colonies[i];
        if (skips(outliner))
            continue;
        bool here = colony->system == outliner->system;
        bool blockaded = colony->blockader != NO_EMPIRE;
        bool unguarded = trouble_is_unguarded(screen->rules, colony);
        bool stalled = trouble_stall(colony) && !trouble_is_governors(screen, colony);
        place_row(
            outliner, words_format(screen, "colony.%u.%u", colony->system, colony->body),
            colony_place(colony),
            (OrrRowDef){.depth = 1,
                        .icon_colour = here ? screen_empire_colour(screen, screen_empire(screen))
                                            : (OrrColour){0},
                        .detail = blockaded   ? say(screen, "outliner.blockaded")
                                  : unguarded ? say(screen, "outliner.unguarded")
                                  : stalled   ? say(screen, "outliner.stalled")
                                              : units_good(screen, GOOD_PEOPLE,
                                                           (double)colony->stock[GOOD_PEOPLE]),
                        .detail_tone = blockaded || unguarded ? ORR_TONE_BAD
                                       : stalled              ? ORR_TONE_WARNING
                                                              : ORR_TONE_DIM});
        if (!here)
            orr_ui_tip(screen->ui, name_of_system(screen, colony->system));
    }
}

/* A snapshot has them by system, so a row would move at every jump. */
static int compare_fleets(const void *left, const void *right)
{
    const Fleet *a = *(const Fleet *const *)left, *b = *(const Fleet *const *)right;
    if (a->stats.role != b->stats.role)
        return a->stats.role > b->stats.role ? -1 : 1;
    size_t a_length = strlen(a->name.text), b_length = strlen(b->name.text);
    if (a_length != b_length)
        return a_length < b_length ? -1 : 1;
    int order = strcmp(a->name.text, b->name.text);
    return order ? order : (a->id > b->id) - (a->id < b->id);
}

static void list_fleets(Outliner *outliner, const char *id, bool pooled)
{
    Screen *screen = outliner->screen;
    const Snapshot *snapshot = screen->snapshot;
    const Fleet **fleets = (const Fleet **)orr_arena_alloc(
        &screen->scratch, snapshot->fleet_count + 1, sizeof(Fleet *));
    uint32_t count = 0;
    for (uint32_t i = 0; i < snapshot->fleet_count; i++)
        if (piece_is_pooled(&snapshot->fleets[i]) == pooled)
            fleets[count++] = &snapshot->fleets[i];
    if (!section(outliner, id, count, !pooled))
        return;
    qsort(fleets, count, sizeof(Fleet *), compare_fleets);
    for (uint32_t i = 0; i < count; i++) {
        const Fleet *fleet = fleets[i];
        if (skips(outliner))
            continue;
        bool here = fleet->system == outliner->system;
        place_row(
            outliner, words_format(screen, "fleet.%u", fleet->id), place_of_fleet(fleet),
            (OrrRowDef){.depth = 1,
                        .icon_colour = here ? screen_empire_colour(screen, screen_empire(screen))
                                            : (OrrColour){0},
                        .label = words_with_ships(screen, fleet->name.text, fleet->ship_count),
                        .detail = words_fleet_brief(screen, fleet),
                        .detail_tone =
                            fleet->activity == ACTIVITY_FIGHTING ? ORR_TONE_BAD : ORR_TONE_DIM});
        if (orr_ui_tip_wanted(screen->ui))
            orr_ui_tip_row(screen->ui, name_of_system(screen, fleet->system),
                           words_fleet_status(screen, fleet), ORR_TONE_PLAIN);
    }
}

/* A colony stays where it was seen. */
static bool is_lost(const Contact *contact)
{
    return contact->place.kind == PLACE_FLEET && !contact->in_sight;
}

static int compare_contacts(const void *left, const void *right)
{
    const Contact *a = *(const Contact *const *)left, *b = *(const Contact *const *)right;
    if (is_lost(a) != is_lost(b))
        return is_lost(a) ? 1 : -1;
    if (a->place.kind != b->place.kind)
        return a->place.kind == PLACE_FLEET ? -1 : 1;
    if (a->strength != b->strength)
        return a->strength > b->strength ? -1 : 1;
    return (a->place.index > b->place.index) - (a->place.index < b->place.index);
}

const Contact **screen_rank_contacts(Screen *screen, const SystemView *view)
{
    const Contact **contacts = (const Contact **)orr_arena_alloc(
        &screen->scratch, view->contact_count + 1, sizeof(Contact *));
    for (uint32_t i = 0; i < view->contact_count; i++)
        contacts[i] = &view->contacts[i];
    qsort(contacts, view->contact_count, sizeof(Contact *), compare_contacts);
    return contacts;
}

static void contact_row(Outliner *outliner, const Contact *contact)
{
    Screen *screen = outliner->screen;
    const char *strength = contact->strength ? units_number(screen, (double)contact->strength)
                                             : say(screen, "card.unarmed");
    OrrRowDef row = {.depth = 1,
                     .icon_colour = screen_empire_colour(screen, contact->owner),
                     .tone = is_lost(contact) ? ORR_TONE_DIM : ORR_TONE_PLAIN};
    if (contact->place.kind == PLACE_FLEET) {
        row.label =
            words_with_ships(screen, name_of_empire(screen, contact->owner), contact->ships);
        row.detail = strength;
    }
    place_row(outliner,
              words_format(screen, "contact.%s.%u", place_kind_names[contact->place.kind],
                           contact->place.index),
              contact->place, row);
    /* With a fleet selected, the tooltip is about its order. */
    if (!orr_ui_tip_wanted(screen->ui) || screen_selected_fleet(screen))
        return;
    orr_ui_tip_row(screen->ui, say(screen, "card.strength"), strength, ORR_TONE_PLAIN);
    if (!contact->in_sight)
        orr_ui_tip_row(screen->ui, say(screen, "card.seen"), units_date(screen, contact->seen),
                       ORR_TONE_PLAIN);
}

static void list_contacts(Outliner *outliner, const SystemView *view, const char *id, bool lost)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < view->contact_count; i++)
        count += is_lost(&view->contacts[i]) == lost;
    if (!section(outliner, id, count, !lost))
        return;
    const Contact **contacts = screen_rank_contacts(outliner->screen, view);
    for (uint32_t i = 0; i < view->contact_count; i++)
        if (is_lost(contacts[i]) == lost && !skips(outliner))
            contact_row(outliner, contacts[i]);
}

static void list_points(Outliner *outliner, const SystemView *view)
{
    Screen *screen = outliner->screen;
    for (uint32_t i = 0; i < view->point_count; i++) {
        PointKind kind = view->points[i].kind;
        bool unexplored = kind == POINT_JUMP && view->points[i].leads_to == NO_SYSTEM;
        if (skips(outliner))
            continue;
        place_row(outliner, words_format(screen, "point.%u", i), place_at(PLACE_POINT, view->id, i),
                  (OrrRowDef){.depth = 1,
                              .tone = kind == POINT_EMPTY ? ORR_TONE_DIM : ORR_TONE_PLAIN,
                              .icon_colour = orr_ui_tone(
                                  screen->ui, kind >= POINT_JUMP ? ORR_TONE_ACCENT : ORR_TONE_DIM),
                              .detail = unexplored ? say(screen, "outliner.unexplored")
                                        : kind >= POINT_JUMP
                                            ? NULL
                                            : say_name(screen, "point", point_kind_names[kind])});
    }
}

static bool is_minor(const Body *body)
{
    return body->kind == BODY_ASTEROID || body->kind == BODY_COMET;
}

static bool body_row(Outliner *outliner, BodyId id, uint32_t depth, bool branch)
{
    Screen *screen = outliner->screen;
    const Body *body = &screen->atlas->systems[outliner->system].bodies[id];
    Place place = place_at(PLACE_BODY, outliner->system, id);
    if (!branch && skips(outliner))
        return false;
    const Site *site = snapshot_site(screen->snapshot, place);
    double ore_t = 0;
    for (Good mineral = FIRST_MINERAL; site && mineral < (Good)site->good_count; mineral++)
        ore_t += (double)site->deposits[mineral].left_t;
    return place_row(outliner, words_format(screen, "body.%s", body->id), place,
                     (OrrRowDef){.depth = depth,
                                 .branch = branch,
                                 .icon_colour = screen_colour(body->look.colour),
                                 .detail = !site       ? NULL
                                           : ore_t > 0 ? units_tonnes(screen, ore_t)
                                                       : say(screen, "outliner.barren")});
}

static bool is_moon_of(const StarSystem *system, BodyId moon, BodyId body)
{
    return system->bodies[moon].kind == BODY_MOON && system->bodies[moon].parent == body;
}

static void list_bodies(Outliner *outliner, const char *id, bool minor)
{
    const StarSystem *system = &outliner->screen->atlas->systems[outliner->system];
    uint32_t count = 0;
    for (BodyId body = 0; body < system->body_count; body++)
        count += is_minor(&system->bodies[body]) == minor;
    if (!section(outliner, id, count, false))
        return;
    for (BodyId body = 0; body < system->body_count; body++) {
        if (is_minor(&system->bodies[body]) != minor || system->bodies[body].kind == BODY_MOON)
            continue;
        bool has_moons = false;
        for (BodyId moon = body + 1; moon < system->body_count && !has_moons; moon++)
            has_moons = is_moon_of(system, moon, body);
        if (!body_row(outliner, body, has_moons ? 0 : 1, has_moons))
            continue;
        for (BodyId moon = body + 1; moon < system->body_count; moon++)
            if (is_moon_of(system, moon, body))
                body_row(outliner, moon, 2, false);
    }
}

OrrRect outliner_draw(Screen *screen, Hud *hud, OrrRect limit)
{
    Outliner outliner = {screen, hud,
                         orr_ui_card_begin(screen->ui, "outliner", limit, ORR_ANCHOR_TOP),
                         map_view(screen->map).system};
    outliner.column.x -= ORR_UI_GAP;
    outliner.column.width += ORR_UI_GAP + 2;
    const SystemView *view = snapshot_system(screen->snapshot, outliner.system);
    list_fleets(&outliner, "fleets", false);
    if (view) {
        list_contacts(&outliner, view, "contacts", false);
        list_contacts(&outliner, view, "lost", true);
    }
    list_fleets(&outliner, "freighters", true);
    if (view && section(&outliner, "points", view->point_count, true))
        list_points(&outliner, view);
    if (section(&outliner, "colonies", screen->snapshot->colony_count, true))
        list_colonies(&outliner);
    list_bodies(&outliner, "bodies", false);
    list_bodies(&outliner, "minor", true);
    return orr_ui_card_end(screen->ui, outliner.column);
}
