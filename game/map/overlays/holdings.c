/* What empires have made of a system: colonies, surveys, jump points and gates. Each differs in
 * shape as well as in colour. Main thread only. */
#include "game/map/scene.h"

#include <orrery/text.h>

static const float TURN = (float)(2 * ORR_PI);

static const char *words(const Scene *scene, const char *key)
{
    return content_string(scene->def.content, key);
}

/* A point goes by a letter, here as in the panels. */
static void name_point(const Scene *scene, const char *key, const Mark *mark, char name[NAME_SIZE])
{
    static const char blank[] = "{letter}";
    const char *text = words(scene, key), *at = strstr(text, blank);
    if (at)
        orr_text_format(name, NAME_SIZE, "%.*s%c%s", (int)(at - text), text,
                        'A' + (int)mark->place.index, at + strlen(blank));
    else
        orr_text_copy(name, NAME_SIZE, text);
}

/* One's own colony has a whole ring, and a foreign one a broken ring. */
static void draw_colony(Scene *scene, BodyId body, EmpireId owner, bool is_capital,
                        const char *note)
{
    const Mark *own = bodies_mark(scene, body);
    if (!own || !scene->marks[own->host].inside)
        return;
    Mark *mark = &scene->marks[own->host];
    OrrGfx *gfx = scene->def.gfx;
    OrrColour colour = marks_empire_colour(scene, owner);
    Label *label = labels_find_wish(scene, own);
    if (label) {
        label->importance = is_capital ? 80 : 70;
        label->colour = orr_colour_mix(colour, orr_rgb(0xffffff), 0.35f);
        label->strong = true;
        labels_set_note(label, note);
    }
    /* A colony on a moon rings its planet, once, until the two can be told apart. */
    float radius = mark->radius + 3.5f;
    if (mark->reach > radius && mark->reach < radius + 1.5f)
        return;
    mark->reach = fmaxf(mark->reach, radius + 1);
    colour = orr_fade(colour, ramp(60, 20, mark->radius));
    OrrVec2 centre = spot_point(mark->spot);
    if (owner == scene->frame->snapshot->empire.id)
        orr_draw_circle_outline(gfx, centre, radius, 1.3f, colour);
    else
        for (int i = 0; i < 3; i++)
            orr_draw_arc(gfx, centre, radius, TURN * ((float)i / 3 - 0.21f),
                         TURN * ((float)i / 3 + 0.043f), 1.6f, colour);
    if (is_capital)
        orr_draw_triangle(gfx, (OrrVec2){centre.x, centre.y - radius - 5.5f},
                          (OrrVec2){centre.x + 3.5f, centre.y - radius},
                          (OrrVec2){centre.x - 3.5f, centre.y - radius}, colour);
}

static void badge_site(Scene *scene, const Site *site)
{
    const Mark *mark = bodies_mark(scene, site->body);
    Label *label = mark ? labels_find_wish(scene, mark) : NULL;
    if (!label)
        return;
    label->badge = BADGE_BARREN;
    for (uint32_t i = 0; i < site->good_count; i++)
        if (site->deposits[i].left_t > 0)
            label->badge = BADGE_ORE;
    if (site->anomaly != NO_RECORD) {
        label->badge = BADGE_ANOMALY;
        labels_set_note(label, words(scene, "map.anomaly"));
        label->importance = 66;
    }
}

void holdings_draw(Scene *scene)
{
    const SystemView *view = scene->view;
    for (uint32_t i = 0; i < view->site_count; i++)
        badge_site(scene, &view->sites[i]);
    for (const Colony *colony = view->colonies;
         colony && colony < view->colonies + view->colony_count; colony++) {
        const char *key = colony->blockader != NO_EMPIRE ? "map.blockaded"
                          : colony->is_capital           ? "map.capital"
                                                         : "map.colony";
        draw_colony(scene, colony->body, colony->owner, colony->is_capital, words(scene, key));
    }
    for (uint32_t i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        const char *owner = scene->frame->snapshot->standings[contact->owner].name.text;
        if (contact->place.kind == PLACE_BODY)
            draw_colony(scene, contact->place.index, contact->owner, contact->is_capital,
                        owner[0] ? owner : words(scene, "map.unknown_contact"));
    }
}

static void outline_regular(OrrGfx *gfx, OrrVec2 centre, float radius, uint32_t sides,
                            OrrColour colour)
{
    OrrVec2 corners[6];
    for (uint32_t i = 0; i < sides; i++)
        corners[i] = point_toward(centre, TURN * ((float)i / (float)sides - 0.25f), radius);
    orr_draw_polyline(
        gfx,
        &(OrrPolyline){
            .points = corners, .count = sides, .width = 1.4f, .colour = colour, .closed = true});
}

static void draw_jump_point(Scene *scene, const Point *point, const Mark *mark)
{
    OrrGfx *gfx = scene->def.gfx;
    OrrVec2 centre = spot_point(mark->spot);
    OrrColour colour = orr_rgb(0xb9a0ff);
    bool flown = point->leads_to != NO_SYSTEM;
    orr_draw_glow(gfx, centre, 24, orr_fade(orr_rgb(0x7a58ff), 0.75f));
    outline_regular(gfx, centre, 7.5f, 4, colour);
    if (flown)
        orr_draw_circle(gfx, centre, 2.2f, orr_rgb(0xf0eaff));
    const Atlas *atlas = scene->frame->snapshot->atlas;
    Label *label = labels_wish(
        scene, mark, flown ? atlas->systems[point->leads_to].name : words(scene, "map.unexplored"),
        64);
    name_point(scene, "map.jump_point", mark, label->note);
    label->colour = colour;
    label->strong = true;
}

static void draw_gate(Scene *scene, const Mark *mark)
{
    const Snapshot *snapshot = scene->frame->snapshot;
    OrrGfx *gfx = scene->def.gfx;
    OrrVec2 centre = spot_point(mark->spot);
    OrrColour gold = orr_rgb(0xffd27a);
    orr_draw_glow(gfx, centre, 34, orr_fade(orr_rgb(0xffa030), 0.6f));
    outline_regular(gfx, centre, 9.5f, 6, gold);
    orr_draw_circle_outline(gfx, centre, 4.2f, 1.2f, gold);
    Label *label = labels_wish(scene, mark, words(scene, "map.gate"), 75);
    label->colour = gold;
    label->strong = true;
    for (const Gate *gate = snapshot->gates; gate < snapshot->gates + snapshot->gate_count;
         gate++) {
        if (gate->system != scene->system_id || gate->point != mark->place.index ||
            gate->holder == NO_EMPIRE)
            continue;
        orr_draw_circle(gfx, centre, 3.2f, marks_empire_colour(scene, gate->holder));
        const char *holder = snapshot->standings[gate->holder].name.text;
        labels_set_note(label, holder[0] ? holder : words(scene, "map.unknown_contact"));
    }
}

static void draw_unsurveyed(Scene *scene, const Mark *mark)
{
    OrrColour colour = orr_rgb(0x8f86b8);
    OrrVec2 centre = spot_point(mark->spot);
    for (int i = 0; i < 4; i++) {
        OrrVec2 tip = point_toward(centre, TURN * (float)i / 4, 7);
        OrrVec2 corner[] = {point_toward(tip, TURN * ((float)i / 4 + 0.375f), 3.2f), tip,
                            point_toward(tip, TURN * ((float)i / 4 - 0.375f), 3.2f)};
        orr_draw_polyline(
            scene->def.gfx,
            &(OrrPolyline){.points = corner, .count = 3, .width = 1.2f, .colour = colour});
    }
    Label *label = labels_wish(scene, mark, "", 45);
    name_point(scene, "map.point", mark, label->name);
    labels_set_note(label, words(scene, "map.unsurveyed"));
    label->colour = orr_rgb(0xa79ed0);
}

void points_draw(Scene *scene)
{
    for (uint32_t i = 0; i < scene->view->point_count; i++) {
        const Point *point = &scene->view->points[i];
        if (point->kind == POINT_EMPTY)
            continue;
        Mark *mark = marks_add(scene, place_at(PLACE_POINT, scene->system_id, i), point->position,
                               point->kind == POINT_GATE ? 10 : 7.5f);
        if (spot_distance(mark->spot, scene->marks[0].spot) < 24 &&
            !marks_stand_out(scene, mark->place))
            mark->inside = false;
        if (!mark->inside)
            continue;
        if (point->kind == POINT_JUMP)
            draw_jump_point(scene, point, mark);
        else if (point->kind == POINT_GATE)
            draw_gate(scene, mark);
        else
            draw_unsurveyed(scene, mark);
    }
}
