/* Fleets and contacts, with their headings, routes and sensor ranges. One that is parked is drawn
 * beside its body or point, where it can be seen and clicked. Main thread only. */
#include "game/map/scene.h"

#include <orrery/text.h>

#include <stdlib.h>

enum { BERTH_LIMIT = 9 };

static const float SHIP_RADIUS = 6.5f, UPWARD_RAD = (float)(-ORR_PI / 2);

static bool is_under_way(const Scene *scene, const Trajectory *trajectory)
{
    return scene->frame->time_s < (double)trajectory->arrive &&
           orr_vec3_distance(trajectory->from, trajectory->to) > 0;
}

/* A fleet that stands in a fight keeps its bows to whatever it trades fire with. */
static bool find_foe(const Scene *scene, const Mark *fleet, Spot *toward)
{
    const Battle *battle = scene->view->battle;
    double nearest = INFINITY;
    for (uint32_t i = 0; battle && i < battle->shot_count + battle->salvo_count; i++) {
        const Shot *shot = i < battle->shot_count ? &battle->shots[i] : NULL;
        const Salvo *salvo = shot ? NULL : &battle->salvos[i - battle->shot_count];
        OrrVec3 from = shot ? shot->from : salvo->from, to = shot ? shot->to : salvo->to;
        bool is_ours = (shot ? shot->owner : salvo->owner) == fleet->owner;
        double length = orr_vec3_distance(from, to);
        double off = orr_vec3_distance(is_ours ? from : to, fleet->position);
        if (off < length && off < nearest) {
            nearest = off;
            *toward = lens_span(&scene->lens, orr_vec3_sub(is_ours ? to : from, fleet->position));
        }
    }
    return nearest < INFINITY;
}

static float heading_of(const Scene *scene, const Mark *fleet, const Trajectory *trajectory)
{
    Spot span = lens_span(&scene->lens, orr_vec3_sub(trajectory->to, trajectory->from));
    bool aims = is_under_way(scene, trajectory) || find_foe(scene, fleet, &span);
    return aims ? (float)atan2(span.y, span.x) : UPWARD_RAD;
}

static uint32_t add_mark(Scene *scene, Place place, EmpireId owner, const Trajectory *trajectory)
{
    OrrVec3 position = trajectory_position(trajectory, scene->system, scene->frame->time_s);
    marks_add(scene, place, position, SHIP_RADIUS)->owner = owner;
    return scene->mark_count - 1;
}

/* Gives false if it is its own. A guest can still be picked, in its turn. */
static bool join_host(const Scene *scene, Mark *mark)
{
    const Mark *host = &scene->marks[mark->host];
    mark->spot = host->spot;
    mark->inside = host->inside;
    mark->radius = host->radius;
    return host != mark;
}

/* One in a berth stays a symbol. */
static void draw_ships(Scene *scene, Mark *mark, ShipLook ship, int64_t ships, bool berthed)
{
    ship.at = spot_point(mark->spot);
    ship.heading_rad = mark->heading_rad;
    ship.growth = berthed ? 0 : ships_growth(scene);
    mark->radius = SHIP_RADIUS * (1 + ship.growth);
    mark->reach = fmaxf(mark->reach, mark->radius);
    ships_draw_wedge(scene, mark, ship, berthed || ship.is_hollow ? 1 : ships);
}

/* The body or point whose symbol a fleet at this spot would cover, or NULL. The fleets' marks come
 * last. */
static Mark *find_harbour(Scene *scene, const Mark *fleet, bool under_way)
{
    for (Mark *mark = scene->marks; mark->place.kind != PLACE_FLEET; mark++) {
        if (!mark->inside)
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
    bool is_wide = mark->ships > WEDGE_LIMIT && fabsf(cosf(heading_rad)) > 0.7f;
    label->side = is_wide || cosf(heading_rad) > 0.7f ? SIDE_ABOVE : SIDE_RIGHT;
    label->colour = orr_colour_mix(colour, orr_rgb(0xffffff), 0.2f);
    return label;
}

static const char *empire_name(const Scene *scene, EmpireId empire)
{
    const char *name = scene->frame->snapshot->standings[empire].name.text;
    return name[0] ? name : content_string(scene->def.content, "map.unknown_contact");
}

static void draw_fleet(Scene *scene, const Front *front, const Fleet *fleet, const Stacked *stacked)
{
    Mark *mark = &scene->marks[stacked->mark];
    OrrColour colour = marks_empire_colour(scene, fleet->owner);
    bool under_way = is_under_way(scene, &fleet->trajectory), is_guest = join_host(scene, mark);
    if (!is_guest)
        mark->heading_rad = heading_of(scene, mark, &fleet->trajectory);
    bool in_line = stacked->fights && (is_guest || front_station(scene, front, mark, true));
    if (!in_line)
        plot_route(scene, fleet, mark, colour);
    if (!scene->frame->hide_sensors && (!is_guest || marks_stand_out(scene, mark->place)))
        plot_sensors(scene, fleet, mark, colour);
    if (is_guest)
        return;
    bool berthed = !in_line && berth(scene, mark, under_way);
    if (!mark->inside)
        return;
    OrrVec2 at = spot_point(mark->spot);
    float heading = mark->heading_rad;
    if (under_way)
        orr_draw_glow(scene->def.gfx, point_toward(at, heading, -5), 10, orr_fade(colour, 0.9f));
    draw_progress(scene, fleet, at, colour);
    draw_ships(scene, mark,
               (ShipLook){.role = fleet->stats.role,
                          .colour = colour,
                          .is_hollow = fleet->activity == ACTIVITY_JUMPING,
                          .is_burning = under_way},
               stacked->ships, berthed);
    float importance = fleet->activity == ACTIVITY_FIGHTING             ? 85
                       : berthed || fleet->stats.role == ROLE_FREIGHTER ? 0
                                                                        : 50;
    const char *name = stacked->has_guests ? empire_name(scene, fleet->owner) : fleet->name.text;
    wish_label(scene, mark, name, stacked->ships, heading, colour)->importance = importance;
}

static void draw_contact(Scene *scene, const Front *front, const Contact *contact,
                         const Stacked *stacked)
{
    const Snapshot *snapshot = scene->frame->snapshot;
    Mark *mark = &scene->marks[stacked->mark];
    if (join_host(scene, mark))
        return;
    mark->heading_rad = heading_of(scene, mark, &contact->trajectory);
    bool under_way = contact->in_sight && is_under_way(scene, &contact->trajectory);
    bool hostile = empire_at_war(&snapshot->empire, contact->owner);
    bool in_line = stacked->fights && front_station(scene, front, mark, false);
    bool berthed = !in_line && berth(scene, mark, under_way);
    if (!mark->inside)
        return;
    OrrGfx *gfx = scene->def.gfx;
    OrrVec2 at = spot_point(mark->spot);
    OrrColour colour =
        orr_fade(marks_empire_colour(scene, contact->owner), contact->in_sight ? 1 : 0.6f);
    float heading = mark->heading_rad;
    if (under_way && !in_line) {
        OrrVec2 ahead = point_toward(at, heading, 44);
        plot_line(&scene->plot, &(Stroke){.colour = colour, .width = 1.1f, .dash = 5}, mark->spot,
                  (Spot){ahead.x, ahead.y}, 0.9f, 0.1f);
    }
    if (hostile && contact->in_sight) {
        float out = 11 + 10 * (berthed ? 0 : ships_growth(scene));
        orr_draw_glow(gfx, at, 20, orr_fade(colour, 0.6f));
        for (int side = 0; side < 2; side++)
            orr_draw_arc(gfx, at, out, (float)ORR_PI * ((float)side - 0.22f),
                         (float)ORR_PI * ((float)side + 0.22f), 1.2f, colour);
        mark->reach = out;
    }
    draw_ships(scene, mark,
               (ShipLook){.role = ROLE_FOREIGN,
                          .colour = colour,
                          .is_hollow = !contact->in_sight,
                          .is_burning = under_way},
               stacked->ships, berthed);
    Label *label = wish_label(scene, mark, empire_name(scene, contact->owner), stacked->ships,
                              heading, colour);
    label->importance = !contact->in_sight ? 40 : hostile ? 84 : 56;
    if (!contact->in_sight)
        labels_set_note(label, content_string(scene->def.content, "map.last_seen"));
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

/* The player's fleets, and then the contacts that are fleets. Gives how many. */
static uint32_t add_marks(Scene *scene, Stacked *all)
{
    const SystemView *view = scene->view;
    uint32_t count = 0;
    for (const Fleet *fleet = view->fleets; fleet < view->fleets + view->fleet_count; fleet++)
        all[count++] = (Stacked){add_mark(scene, place_at(PLACE_FLEET, scene->system_id, fleet->id),
                                          fleet->owner, &fleet->trajectory),
                                 fleet->ship_count, .fights = fleet->activity == ACTIVITY_FIGHTING,
                                 .is_hollow = fleet->activity == ACTIVITY_JUMPING};
    for (const Contact *each = view->contacts; each < view->contacts + view->contact_count; each++)
        if (each->place.kind == PLACE_FLEET)
            all[count++] =
                (Stacked){add_mark(scene, each->place, each->owner, &each->trajectory), each->ships,
                          .fights = view->battle && each->in_sight &&
                                    empire_at_war(&scene->frame->snapshot->empire, each->owner),
                          .is_hollow = !each->in_sight};
    return count;
}

void fleets_draw(Scene *scene)
{
    const SystemView *view = scene->view;
    Front front = front_find(scene);
    Stacked *all = orr_alloc(view->fleet_count + view->contact_count, sizeof *all), *next = all;
    stacks_gather(scene, all, add_marks(scene, all));
    for (uint32_t i = 0; i < view->fleet_count; i++)
        draw_fleet(scene, &front, &view->fleets[i], next++);
    for (uint32_t i = 0; i < view->contact_count; i++)
        if (view->contacts[i].place.kind == PLACE_FLEET)
            draw_contact(scene, &front, &view->contacts[i], next++);
    free(all);
    fire_draw(scene);
    draw_preview(scene);
}
