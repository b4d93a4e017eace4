#include "stage.h"
#include "support/base_game.h"
#include "support/test.h"

#include "game/map/state.h"

#include <orrery/random.h>

static const OrrVec2 CENTRE = {320, 180};
/* Empty space between the belts, seen from above at 180 units to 0.01 au. */
static const OrrVec3 FIELD = {14, 14, 0};

static OrrVec3 in_field(double right, double up)
{
    return (OrrVec3){FIELD.x + right / 18000, FIELD.y + up / 18000, 0};
}

static Stage *open_field(void)
{
    Stage *stage = stage_open((StageDef){0});
    stage->frame.hide_orbits = true;
    map_set_angles(stage->map, 0, 0);
    stage_look_at(stage, (Place){.kind = PLACE_SPACE, .x_au = FIELD.x, .y_au = FIELD.y}, 0.01);
    return stage;
}

/* How much brighter a spot has become since the last picture. */
static double gain_at(Stage *stage, float right, float up, int32_t reach)
{
    OrrVec2 at = {CENTRE.x + right, CENTRE.y - up};
    double before = stage_brightness(stage, at, reach);
    stage_draw(stage);
    return stage_brightness(stage, at, reach) - before;
}

TEST(labels_never_overlap_each_other_or_a_panel)
{
    Stage *stage = stage_open((StageDef){0});
    map_set_quality(stage->map, MAP_QUALITY_LOW);
    const Scene *scene = &stage->map->scene;
    OrrRect panel = {400, 100, 120, 160};
    stage->frame.covered = &panel;
    stage->frame.covered_count = 1;
    OrrRandom random = orr_random_stream(5, 0);
    uint32_t seen = 0;
    for (int trial = 0; trial < 30; trial++) {
        stage->frame.time_s += orr_random_between(&random, 0, 1e7);
        stage_look_at(stage, stage_body(stage, trial % 2 ? "sun" : "saturn"),
                      pow(10, orr_random_between(&random, -2, 2)));
        seen += scene->label_count;
        for (uint32_t i = 0; i < scene->label_count; i++) {
            ck_assert(!orr_rect_overlaps(scene->labels[i].rect, panel));
            for (uint32_t other = 0; other < i; other++)
                ck_assert(!orr_rect_overlaps(scene->labels[i].rect, scene->labels[other].rect));
        }
    }
    ck_assert_uint_gt(seen, 120);
    stage_close(stage);
}

TEST(selected_label_wins_in_a_crowd_and_can_be_clicked)
{
    Stage *stage = open_field();
    for (int i = 0; i < STAGE_FLEET_LIMIT; i++)
        stage_add_fleet(stage, "%s%n", ROLE_SCOUT, trajectory_parked(in_field(0, 0), NO_BODY, 0));
    stage->frame.selected = place_at(PLACE_FLEET, 0, STAGE_FLEET_LIMIT);
    stage_draw(stage);
    const Scene *scene = &stage->map->scene;
    ck_assert_uint_lt(scene->label_count, STAGE_FLEET_LIMIT);
    ck_assert_str_eq(scene->labels[0].name, "%s%n");
    OrrRect rect = scene->labels[0].rect;
    ck_assert(place_equal(
        map_pick(stage->map, (OrrVec2){rect.x + rect.width - 2, rect.y + 6}, (Place){0}),
        stage->frame.selected));
    stage_close(stage);
}

TEST(fleets_in_one_spot_are_picked_in_turn)
{
    Stage *stage = open_field();
    for (int i = 0; i < 3; i++)
        stage_add_fleet(stage, "Scout", ROLE_SCOUT, trajectory_parked(in_field(0, 0), NO_BODY, 0));
    stage_draw(stage);
    Place picked = {0};
    for (uint32_t turn = 0; turn < 4; turn++) {
        picked = map_pick(stage->map, CENTRE, picked);
        ck_assert_uint_eq(picked.index, turn % 3 + 1);
    }
    stage_close(stage);
}

TEST(parked_fleets_and_their_planet_can_each_be_clicked)
{
    Stage *stage = stage_open((StageDef){0});
    Place places[5] = {stage_body(stage, "earth")};
    for (size_t i = 1; i < ORR_COUNT(places); i++)
        places[i] = place_at(PLACE_FLEET, 0,
                             stage_add_fleet(stage, "Hauler", ROLE_FREIGHTER,
                                             trajectory_parked((OrrVec3){0}, places[0].index, 0))
                                 ->id);
    stage_draw(stage);
    for (size_t i = 0; i < ORR_COUNT(places); i++) {
        OrrVec2 at;
        ck_assert(map_project(stage->map, places[i], &at));
        ck_assert(place_equal(map_pick(stage->map, at, (Place){0}), places[i]));
    }
    stage_close(stage);
}

TEST(points_and_contacts_are_picked_but_an_empty_point_is_gone)
{
    Stage *stage = open_field();
    SystemView *view = &stage->views[0];
    view->points[view->point_count++] = (Point){POINT_EMPTY, in_field(0, 0), NO_SYSTEM};
    view->points[view->point_count++] = (Point){POINT_JUMP, in_field(100, 0), 1};
    const Contact *contact =
        stage_add_contact(stage, trajectory_parked(in_field(0, 100), NO_BODY, 0));
    ck_assert_double_gt(gain_at(stage, 100, 0, 6), 40);
    ck_assert(place_equal(map_pick(stage->map, (OrrVec2){420, 180}, (Place){0}),
                          place_at(PLACE_POINT, 0, 1)));
    ck_assert(place_equal(map_pick(stage->map, (OrrVec2){320, 80}, (Place){0}), contact->place));
    Place space = map_pick(stage->map, CENTRE, (Place){0});
    ck_assert_int_eq(space.kind, PLACE_SPACE);
    ck_assert_double_eq_tol(space.x_au, FIELD.x, 1e-9);
    stage_close(stage);
}

TEST(route_sensor_range_and_order_preview_are_drawn)
{
    Stage *stage = open_field();
    Fleet *fleet = stage_add_fleet(stage, "Scout", ROLE_SCOUT,
                                   stage_leg(stage, in_field(-200, 0), in_field(200, 0)));
    ck_assert_double_gt(gain_at(stage, 150, 0, 4), 3);
    fleet->active_sensors = true;
    fleet->stats.active_range_km = (int64_t)(120 * KM_PER_AU / 18000);
    ck_assert_double_gt(gain_at(stage, 0, -120, 2), 6);
    stage->frame.preview = (MapPreview){fleet->id, in_field(-160, 160)};
    ck_assert_double_gt(gain_at(stage, -120, 120, 2), 20);
    stage_close(stage);
}

TEST(beams_missiles_and_wrecks_are_drawn_where_they_are)
{
    Stage *stage = open_field();
    Battle *battle = &stage->battle;
    OrrTime now = stage->snapshot.date;
    stage->views[0].battle = battle;
    battle->report = (Report){.position = in_field(-250, 0), .ended = now};
    battle->shots[battle->shot_count++] =
        (Shot){SHOT_BEAM, PLAYER, in_field(-200, 100), in_field(200, 100)};
    ck_assert_double_gt(gain_at(stage, 0, 100, 20), 5);
    battle->salvos[battle->salvo_count++] = (Salvo){.owner = RIVAL,
                                                    .from = in_field(-100, -100),
                                                    .to = in_field(100, -100),
                                                    .launched = now - 90,
                                                    .arrives = now + 10,
                                                    .missiles = 5};
    ck_assert_double_gt(gain_at(stage, 78, -100, 10), 5);
    Wreck wreck = {.position = in_field(200, 0)};
    stage->views[0].wrecks = &wreck;
    stage->views[0].wreck_count = 1;
    ck_assert_double_gt(gain_at(stage, 200, 0, 12), 1);
    stage->frame.time_s += 60;
    ck_assert_double_lt(gain_at(stage, 0, 100, 20), -5);
    stage_close(stage);
}

TEST(close_up_a_fleet_spreads_into_a_wedge_behind_its_leader)
{
    Stage *stage = open_field();
    Fleet *fleet = stage_add_fleet(stage, "Wedge", ROLE_WARSHIP,
                                   stage_leg(stage, in_field(-1e6f, 0), in_field(1e6f, 0)));
    stage->frame.hide_labels = stage->frame.hide_sensors = true;
    stage_look_at(stage, place_at(PLACE_FLEET, 0, fleet->id), 0.0004);
    OrrVec2 behind = {320 - 70, 180}, ahead = {320 + 70, 180};
    double was_behind = stage_brightness(stage, behind, 40);
    double was_ahead = stage_brightness(stage, ahead, 40);
    fleet->ship_count = 12;
    stage_draw(stage);
    ck_assert_double_gt(stage_brightness(stage, behind, 40), was_behind + 8);
    ck_assert_double_eq(stage_brightness(stage, ahead, 40), was_ahead);
    stage_close(stage);
}

TEST(jump_between_two_snapshots_flashes_at_its_point_and_then_ends)
{
    Stage *stage = open_field();
    SystemView *view = &stage->views[0];
    view->points[view->point_count++] = (Point){POINT_JUMP, in_field(0, 0), 1};
    Fleet *fleet = stage_add_fleet(stage, "Scout", ROLE_SCOUT,
                                   trajectory_parked(in_field(200, 0), NO_BODY, 0));
    stage_draw(stage);
    fleet->system = 1;
    view->fleet_count = 0;
    ck_assert_double_gt(gain_at(stage, 0, 20, 3), 30);
    stage->frame.elapsed_s = 2;
    stage_draw(stage);
    ck_assert_double_lt(gain_at(stage, 0, 20, 3), -30);
    ck_assert(!map_is_busy(stage->map));
    stage_close(stage);
}

static OrrVec2 drawn_at(const Stage *stage, Place place)
{
    const Mark *mark = marks_find(&stage->map->scene, place);
    ck_assert_ptr_nonnull(mark);
    return spot_point(mark->spot);
}

/* One fleet of each side, at war. */
static void begin_battle(Stage *stage, Trajectory ours, Trajectory theirs, Place places[2])
{
    Fleet *fleet = stage_add_fleet(stage, "Guard", ROLE_WARSHIP, ours);
    Contact *foe = stage_add_contact(stage, theirs);
    fleet->activity = ACTIVITY_FIGHTING;
    foe->strength = 100;
    stage->stands[RIVAL].relation = RELATION_WAR;
    stage->views[0].battle = &stage->battle;
    places[0] = place_at(PLACE_FLEET, 0, fleet->id);
    places[1] = foe->place;
    map_watch_battle(stage->map, places[0]);
    map_settle(stage->map);
    stage_draw(stage);
}

TEST(many_fleets_in_one_line_are_drawn_as_one_with_all_their_ships_and_each_can_be_picked)
{
    Stage *stage = open_field();
    Trajectory ours = trajectory_parked(in_field(-100, 0), NO_BODY, 0);
    Place sides[2];
    for (int i = 1; i < STAGE_FLEET_LIMIT; i++) {
        Fleet *fleet = stage_add_fleet(stage, "Line", ROLE_WARSHIP, ours);
        fleet->activity = ACTIVITY_FIGHTING;
        fleet->ship_count = 5;
    }
    begin_battle(stage, ours, trajectory_parked(in_field(100, 0), NO_BODY, 0), sides);
    const Scene *scene = &stage->map->scene;
    uint32_t drawn = 0, ships = 0, picked = 0;
    for (const Mark *mark = scene->marks; mark < scene->marks + scene->mark_count; mark++) {
        drawn += mark->ships > 0 && mark->owner == PLAYER;
        ships += mark->owner == PLAYER ? mark->ships : 0;
    }
    ck_assert_uint_eq(drawn, 1);
    ck_assert_uint_eq(ships, 5 * (STAGE_FLEET_LIMIT - 1) + 1);
    Place place = {0};
    for (int i = 0; i < STAGE_FLEET_LIMIT; i++) {
        place = map_pick(stage->map, drawn_at(stage, sides[0]), place);
        ck_assert_int_eq(place.kind, PLACE_FLEET);
        picked |= 1u << place.index % 32;
    }
    ck_assert_int_eq(__builtin_popcount(picked), STAGE_FLEET_LIMIT);
    stage_close(stage);
}

TEST(fleets_that_fight_over_a_planet_are_drawn_apart_and_clear_of_it)
{
    Stage *stage = stage_open((StageDef){0});
    Place earth = stage_body(stage, "earth"), sides[2];
    Trajectory in_orbit = trajectory_parked(stage_position(stage, "earth"), earth.index, 0);
    begin_battle(stage, in_orbit, in_orbit, sides);
    ck_assert_double_gt(drawn_at(stage, sides[1]).x - drawn_at(stage, sides[0]).x, 150);
    const Mark *planet = marks_find(&stage->map->scene, earth);
    for (int side = 0; side < 2; side++) {
        ck_assert(orr_rect_contains((OrrRect){0, 0, 640, 360}, drawn_at(stage, sides[side])));
        ck_assert_double_lt(drawn_at(stage, sides[side]).y, planet->spot.y - planet->radius);
    }
    stage_close(stage);
}

TEST(watched_battle_is_framed_afresh_as_it_closes_until_the_player_zooms)
{
    Stage *stage = open_field();
    Place sides[2];
    begin_battle(stage, trajectory_parked(in_field(0, 0), NO_BODY, 0),
                 trajectory_parked(in_field(400, 0), NO_BODY, 0), sides);
    double wide_au = map_view(stage->map).view_au;
    ck_assert_double_eq_tol(drawn_at(stage, sides[0]).x + drawn_at(stage, sides[1]).x, 640, 2);
    ck_assert_double_gt(drawn_at(stage, sides[0]).x, 160);
    stage->contacts[0].trajectory = trajectory_parked(in_field(100, 0), NO_BODY, 0);
    stage_draw(stage);
    ck_assert_double_eq_tol(map_view(stage->map).view_au, wide_au / 4, wide_au / 100);
    map_zoom(stage->map, 0.25);
    stage_draw(stage);
    ck_assert_double_eq_tol(map_view(stage->map).view_au, wide_au, wide_au / 100);
    stage_close(stage);
}

/* Wherever the arc runs between, it is at Mars when it leaves and at Earth when it lands. */
TEST(a_packet_is_drawn_from_its_thrower_to_its_catcher_and_at_no_other_time)
{
    Stage *stage = stage_open((StageDef){0});
    stage->frame.hide_orbits = stage->frame.hide_labels = true;
    map_set_angles(stage->map, 0, 0);
    int64_t cargo[GOOD_COUNT] = {[GOOD_IRON] = 1000};
    OrrTime depart = (OrrTime)stage->frame.time_s, arrive = depart + 250 * ORR_DAY;
    Packet packet = {PLAYER,
                     0,
                     stage_body(stage, "mars").index,
                     stage_body(stage, "earth").index,
                     depart,
                     arrive,
                     cargo,
                     GOOD_COUNT};
    stage->snapshot.packets = &packet;
    const struct {
        const char *body;
        OrrTime date;
        bool shows;
    } moments[] = {{"mars", depart - ORR_HOUR, false},
                   {"mars", depart + ORR_HOUR, true},
                   {"earth", arrive - ORR_HOUR, true},
                   {"earth", arrive + ORR_HOUR, false}};
    for (size_t i = 0; i < ORR_COUNT(moments); i++) {
        stage->frame.time_s = (double)moments[i].date;
        stage->snapshot.packet_count = 0;
        stage_look_at(stage, stage_body(stage, moments[i].body), 3);
        stage->snapshot.packet_count = 1;
        double gain = gain_at(stage, 0, 0, 6);
        ck_assert_msg(moments[i].shows ? gain > 5 : fabs(gain) < 1, "%zu: %g", i, gain);
    }
    stage_close(stage);
}
