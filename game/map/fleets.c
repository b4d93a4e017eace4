/* Fleets and contacts, with their headings, routes and sensor ranges. One that is parked is drawn
 * beside its body or point, where it can be seen and clicked. Main thread only. */
#include "game/map/scene.h"

#include <orrery/text.h>

enum { BERTH_LIMIT = 9 };

static const float SHIP_RADIUS = 6.5f, UPWARD_RAD = (float)(-ORR_PI / 2);

/* The right half of a hull from bow to stern, with x forward. It is mirrored. */
typedef struct {
    OrrVec2 points[4];
} Hull;

static const Hull hulls[ROLE_COUNT] = {
    [ROLE_SCOUT] = {{{6.5f, 0}, {-4.5f, 3.4f}, {-3.5f, 1.7f}, {-2.5f, 0}}},
    [ROLE_FREIGHTER] = {{{5, 0}, {2, 2.8f}, {-4.5f, 2.8f}, {-4.5f, 0}}},
    [ROLE_SURVEY] = {{{7, 0}, {-4.5f, 4.6f}, {-4.5f, 2}, {-4.5f, 0}}},
    [ROLE_COLONY] = {{{6.5f, 0}, {4.5f, 3.6f}, {0.5f, 4.2f}, {-6.5f, 0}}},
    [ROLE_WARSHIP] = {{{8, 0}, {-6, 6}, {-4.2f, 2.8f}, {-2.5f, 0}}},
};
static const Hull foreign_hull = {{{7.5f, 0}, {-1, 5}, {-3.5f, 2.5f}, {-6, 0}}};

static void draw_hull(OrrGfx *gfx, const Hull *hull, OrrVec2 at, float heading_rad,
                      OrrColour colour, bool solid)
{
    float cosine = cosf(heading_rad), sine = sinf(heading_rad);
    OrrVec2 outline[6];
    for (int i = 0; i < 6; i++) {
        OrrVec2 point = hull->points[i < 4 ? i : 6 - i];
        point.y = i < 4 ? point.y : -point.y;
        outline[i] = (OrrVec2){at.x + point.x * cosine - point.y * sine,
                               at.y + point.x * sine + point.y * cosine};
    }
    if (!solid) {
        orr_draw_polyline(
            gfx,
            &(OrrPolyline){
                .points = outline, .count = 6, .width = 1.2f, .colour = colour, .closed = true});
        return;
    }
    /* Two tones, as if it were folded along its keel. */
    orr_draw_line(gfx, outline[0], outline[3], 1, colour);
    orr_draw_polygon(gfx, outline, 4, orr_colour_mix(colour, orr_rgb(0), 0.18f));
    orr_draw_polygon(gfx, (OrrVec2[]){outline[3], outline[4], outline[5], outline[0]}, 4,
                     orr_colour_mix(colour, orr_rgb(0xffffff), 0.35f));
}

/* Close up, a fleet's other ships are seen in a wedge behind its leader. */
static void draw_formation(Scene *scene, Mark *mark, const Hull *hull, float heading_rad,
                           OrrColour colour, int64_t ships)
{
    static const OrrVec2 stations[] = {{-12, 13},  {-12, -13}, {-24, 0},  {-24, 26},
                                       {-24, -26}, {-36, 13},  {-36, -13}};
    float spread = scene_closeness(scene);
    for (int i = 1; i < ships && i <= (int)ORR_COUNT(stations) && spread > 0; i++) {
        OrrVec2 station = stations[i - 1];
        OrrVec2 at = point_toward(spot_point(mark->spot), heading_rad, station.x * spread);
        at = point_toward(at, heading_rad - UPWARD_RAD, station.y * spread);
        draw_hull(scene->def.gfx, hull, at, heading_rad, orr_fade(colour, 0.85f * spread), true);
        mark->reach = fmaxf(mark->reach, hypotf(station.x, station.y) * spread);
    }
}

static bool is_under_way(const Scene *scene, const Trajectory *trajectory)
{
    return scene->frame->time_s < (double)trajectory->arrive &&
           orr_vec3_distance(trajectory->from, trajectory->to) > 0;
}

static float heading_of(const Scene *scene, const Trajectory *trajectory)
{
    Spot span = lens_span(&scene->lens, orr_vec3_sub(trajectory->to, trajectory->from));
    return is_under_way(scene, trajectory) ? (float)atan2(span.y, span.x) : UPWARD_RAD;
}

/* The body or point whose symbol a fleet at this spot would cover, or NULL. */
static Mark *find_harbour(Scene *scene, const Mark *fleet, bool under_way)
{
    for (Mark *mark = scene->marks; mark < scene->marks + scene->mark_count; mark++) {
        if (mark->place.kind == PLACE_FLEET || !mark->inside)
            continue;
        double apart_km = orr_vec3_distance(mark->position, fleet->position) * KM_PER_AU;
        /* From the edge of a system, all that is near its star is in one spot. */
        bool swallowed = mark == scene->marks && scene->lens.units_per_au < 20 &&
                         spot_distance(mark->spot, fleet->spot) < mark->radius + 8;
        if (apart_km < 1 || swallowed ||
            (!under_way && mark->radius > 2.2f && spot_distance(mark->spot, fleet->spot) < 5))
            return &scene->marks[mark->host];
    }
    return NULL;
}

/* Gives true if it was moved to a berth. Berths run round the left, since labels favour the right.
 */
static bool berth(Scene *scene, Mark *fleet, bool under_way)
{
    Mark *harbour = find_harbour(scene, fleet, under_way);
    if (!harbour)
        return false;
    uint32_t turn = harbour->berths < BERTH_LIMIT ? harbour->berths : BERTH_LIMIT - 1;
    harbour->berths++;
    uint32_t row = turn / 4;
    float radius = fminf(harbour->reach, harbour->radius * 1.1f + 5) + 12 + 15 * (float)row;
    float angle = (float)(-0.72 * ORR_PI) - (float)(turn % 4) * 15 / radius;
    fleet->spot =
        (Spot){harbour->spot.x + radius * cosf(angle), harbour->spot.y + radius * sinf(angle)};
    fleet->inside = marks_show(scene, fleet->spot, fleet->radius);
    return true;
}

static bool is_on_a_body(const Scene *scene, Spot spot)
{
    const Mark *mark = marks_pick(scene, spot, (Place){0});
    return mark && mark->radius > 3 && spot_distance(mark->spot, spot) < mark->radius;
}

static void plot_route(const Scene *scene, const Fleet *fleet, const Mark *mark, OrrColour colour)
{
    const Lens *lens = &scene->lens;
    bool marked = marks_stand_out(scene, mark->place);
    float strength = marked ? 0.95f : fleet->stats.role == ROLE_FREIGHTER ? 0.25f : 0.5f;
    Stroke dashes = {
        .colour = orr_fade(colour, strength), .width = marked ? 1.4f : 1.1f, .dash = 8};
    Spot from = mark->spot;
    if (is_under_way(scene, &fleet->trajectory)) {
        Spot start = lens_project(lens, fleet->trajectory.from),
             end = lens_project(lens, fleet->trajectory.to);
        Stroke wake = {.colour = colour, .width = 1.6f};
        plot_line(&scene->plot, &wake, from,
                  spot_between(from, start, fmin(1, 46 / spot_distance(from, start))), 0.6f, 0);
        /* Dashes count from the far end, so they stand still as the fleet moves. */
        plot_line(&scene->plot, &dashes, end, from, 1, 1);
        if (fleet->at.kind == PLACE_SPACE ||
            (spot_distance(from, end) > 24 && (fleet->stats.role != ROLE_FREIGHTER || marked) &&
             !is_on_a_body(scene, end)))
            orr_draw_circle_outline(scene->def.gfx, spot_point(end), 3, 1, dashes.colour);
        from = end;
    }
    for (uint32_t i = 1; marked && i < fleet->order_count; i++) {
        Place place = fleet->orders[i].place;
        OrrVec3 position;
        if (place.system != scene->system_id ||
            !snapshot_position(scene->frame->snapshot, place, scene->frame->time_s, &position))
            break;
        Spot to = lens_project(lens, position);
        plot_line(&scene->plot, &dashes, to, from, 0.5f, 0.5f);
        from = to;
    }
}

/* The dotted ring is where it would see a fleet as loud as itself; the solid one, its active
 * sensors. */
static void plot_sensors(const Scene *scene, const Fleet *fleet, const Mark *mark, OrrColour colour)
{
    bool marked = marks_stand_out(scene, mark->place);
    double passive_au = design_sensor_range_au(scene->frame->snapshot->rules,
                                               fleet->stats.sensitivity, fleet->stats.signature);
    double active_au = fleet->active_sensors ? (double)fleet->stats.active_range_km / KM_PER_AU : 0;
    if (marked || fleet->stats.role == ROLE_WARSHIP || fleet->stats.role == ROLE_SCOUT) {
        float seen =
            ramp(10, 24, (float)(passive_au * scene->lens.units_per_au)) * (marked ? 0.6f : 0.25f);
        if (seen > 0)
            marks_plot_ring(scene,
                            (Stroke){.colour = orr_fade(colour, seen), .width = 1, .dash = 4},
                            mark->position, passive_au);
    }
    float seen =
        ramp(10, 24, (float)(active_au * scene->lens.units_per_au)) * (marked ? 0.6f : 0.35f);
    if (seen > 0)
        marks_plot_ring(scene, (Stroke){.colour = orr_fade(colour, seen), .width = 1},
                        mark->position, active_au);
}

static void draw_progress(const Scene *scene, const Fleet *fleet, OrrVec2 at, OrrColour colour)
{
    bool timed = fleet->activity == ACTIVITY_WORKING || fleet->activity == ACTIVITY_SPOOLING;
    if (!timed || fleet->activity_end <= fleet->activity_start || fleet->activity_end == ORR_NEVER)
        return;
    double done = (scene->frame->time_s - (double)fleet->activity_start) /
                  (double)(fleet->activity_end - fleet->activity_start);
    float share = clamped((float)done, 0, 1);
    if (fleet->activity == ACTIVITY_SPOOLING)
        orr_draw_glow(scene->def.gfx, at, 14 + 16 * share,
                      orr_fade(orr_rgb(0x9a80ff), 0.3f + 0.7f * share));
    orr_draw_circle_outline(scene->def.gfx, at, 9.5f, 1.4f, orr_fade(colour, 0.22f));
    orr_draw_arc(scene->def.gfx, at, 9.5f, UPWARD_RAD, UPWARD_RAD + share * (float)(2 * ORR_PI),
                 1.4f, colour);
}

/* Its label keeps out of its way, where its route and its fire are. */
static Label *wish_label(Scene *scene, const Mark *mark, const char *name, int64_t ships,
                         float heading_rad, OrrColour colour)
{
    Label *label = labels_wish(scene, mark, name, 0);
    if (ships > 1)
        orr_text_format(label->name, sizeof label->name, "%s ×%lld", name, (long long)ships);
    label->side = cosf(heading_rad) > 0.7f ? SIDE_ABOVE : SIDE_RIGHT;
    label->colour = orr_colour_mix(colour, orr_rgb(0xffffff), 0.2f);
    return label;
}

static void draw_fleet(Scene *scene, const Fleet *fleet)
{
    OrrVec3 position = trajectory_position(&fleet->trajectory, scene->system, scene->frame->time_s);
    Mark *mark =
        marks_add(scene, place_at(PLACE_FLEET, scene->system_id, fleet->id), position, SHIP_RADIUS);
    OrrColour colour = marks_empire_colour(scene, fleet->owner);
    bool under_way = is_under_way(scene, &fleet->trajectory);
    plot_route(scene, fleet, mark, colour);
    if (!scene->frame->hide_sensors)
        plot_sensors(scene, fleet, mark, colour);
    bool berthed = berth(scene, mark, under_way);
    if (!mark->inside)
        return;
    OrrVec2 at = spot_point(mark->spot);
    float heading = heading_of(scene, &fleet->trajectory);
    if (under_way)
        orr_draw_glow(scene->def.gfx, point_toward(at, heading, -5), 10, orr_fade(colour, 0.9f));
    draw_progress(scene, fleet, at, colour);
    if (!berthed)
        draw_formation(scene, mark, &hulls[fleet->stats.role], heading, colour, fleet->ship_count);
    draw_hull(scene->def.gfx, &hulls[fleet->stats.role], at, heading, colour,
              fleet->activity != ACTIVITY_JUMPING);
    float importance = fleet->activity == ACTIVITY_FIGHTING             ? 85
                       : berthed || fleet->stats.role == ROLE_FREIGHTER ? 0
                                                                        : 50;
    wish_label(scene, mark, fleet->name, fleet->ship_count, heading, colour)->importance =
        importance;
}

static void draw_contact(Scene *scene, const Contact *contact)
{
    const Snapshot *snapshot = scene->frame->snapshot;
    OrrVec3 position =
        trajectory_position(&contact->trajectory, scene->system, scene->frame->time_s);
    Mark *mark = marks_add(scene, contact->place, position, SHIP_RADIUS);
    bool under_way = contact->in_sight && is_under_way(scene, &contact->trajectory);
    bool berthed = berth(scene, mark, under_way);
    if (!mark->inside)
        return;
    OrrGfx *gfx = scene->def.gfx;
    OrrVec2 at = spot_point(mark->spot);
    OrrColour colour =
        orr_fade(marks_empire_colour(scene, contact->owner), contact->in_sight ? 1 : 0.6f);
    float heading = heading_of(scene, &contact->trajectory);
    if (under_way) {
        OrrVec2 ahead = point_toward(at, heading, 44);
        plot_line(&scene->plot, &(Stroke){.colour = colour, .width = 1.1f, .dash = 5}, mark->spot,
                  (Spot){ahead.x, ahead.y}, 0.9f, 0.1f);
    }
    bool hostile = empire_at_war(&snapshot->empire, contact->owner);
    if (hostile && contact->in_sight) {
        orr_draw_glow(gfx, at, 20, orr_fade(colour, 0.6f));
        for (int side = 0; side < 2; side++)
            orr_draw_arc(gfx, at, 11, (float)ORR_PI * ((float)side - 0.22f),
                         (float)ORR_PI * ((float)side + 0.22f), 1.2f, colour);
        mark->reach = 11;
    }
    if (contact->in_sight && !berthed)
        draw_formation(scene, mark, &foreign_hull, heading, colour, contact->ships);
    draw_hull(gfx, &foreign_hull, at, heading, colour, contact->in_sight);
    const char *owner = snapshot->standings[contact->owner].name;
    const Content *content = scene->def.content;
    Label *label =
        wish_label(scene, mark, owner[0] ? owner : content_string(content, "map.unknown_contact"),
                   contact->ships, heading, colour);
    label->importance = !contact->in_sight ? 40 : hostile ? 84 : 56;
    if (!contact->in_sight)
        labels_set_note(label, content_string(content, "map.last_seen"));
}

static void draw_preview(Scene *scene)
{
    const MapPreview *preview = &scene->frame->preview;
    const Mark *mark = marks_find(scene, place_at(PLACE_FLEET, scene->system_id, preview->fleet));
    if (preview->fleet == NO_FLEET || !mark)
        return;
    OrrColour colour = preview->refused
                           ? orr_rgb(0xff6b6b)
                           : orr_colour_mix(scene->def.accent, orr_rgb(0xffffff), 0.5f);
    Spot end = lens_project(&scene->lens, preview->to);
    plot_line(&scene->plot,
              &(Stroke){.colour = colour, .width = 1.2f, .dash = preview->refused ? 4 : 0},
              lens_project(&scene->lens, mark->position), end, 0.35f, 0.95f);
    /* A cross for an order that would be refused, and a sight for one that would not. */
    for (int i = 0; i < 4 && marks_show(scene, end, 10); i++) {
        float angle = (float)(ORR_PI / 2) * ((float)i + (preview->refused ? 0.5f : 0));
        orr_draw_line(scene->def.gfx,
                      point_toward(spot_point(end), angle, preview->refused ? 0 : 3),
                      point_toward(spot_point(end), angle, 7.5f), 1.4f, colour);
    }
}

void fleets_draw(Scene *scene)
{
    const SystemView *view = scene->view;
    for (uint32_t i = 0; i < view->fleet_count; i++)
        draw_fleet(scene, &view->fleets[i]);
    for (uint32_t i = 0; i < view->contact_count; i++)
        if (view->contacts[i].place.kind == PLACE_FLEET)
            draw_contact(scene, &view->contacts[i]);
    draw_preview(scene);
}
