/* The shapes of ships, and the wedge that a fleet flies in. From afar a fleet is one symbol; close
 * up it spreads into its ships, which grow into hulls with engines. Main thread only. */
#include "game/map/scene.h"

enum { RANK_WIDTH = 13, SHIPS_SHOWN = 4 * RANK_WIDTH, HULL_POINTS = 6 };

/* Ships in ranks are drawn smaller. */
static const float GROWTH_IN_RANKS = 0.45f;

/* The right half of a hull from bow to stern, with x forward. It is mirrored. */
typedef struct {
    OrrVec2 points[4];
} Hull;

static const Hull hulls[ROLE_LIMIT + 1] = {
    [ROLE_SCOUT] = {{{6.5f, 0}, {-4.5f, 3.4f}, {-3.5f, 1.7f}, {-2.5f, 0}}},
    [ROLE_FREIGHTER] = {{{5, 0}, {2, 2.8f}, {-4.5f, 2.8f}, {-4.5f, 0}}},
    [ROLE_SURVEY] = {{{7, 0}, {-4.5f, 4.6f}, {-4.5f, 2}, {-4.5f, 0}}},
    [ROLE_COLONY] = {{{6.5f, 0}, {4.5f, 3.6f}, {0.5f, 4.2f}, {-6.5f, 0}}},
    [ROLE_WARSHIP] = {{{8, 0}, {-6, 6}, {-4.2f, 2.8f}, {-2.5f, 0}}},
    [ROLE_TROOPSHIP] = {{{6.5f, 0}, {3, 4.4f}, {-6, 4.4f}, {-2, 0}}},
    [ROLE_FOREIGN] = {{{7.5f, 0}, {-1, 5}, {-3.5f, 2.5f}, {-6, 0}}}};

float ships_growth(const Scene *scene)
{
    return ramp(logf(25000), logf(300000), (float)log(scene->lens.units_per_au));
}

static OrrVec2 on_ship(const ShipLook *ship, float forward, float right)
{
    float cosine = cosf(ship->heading_rad), sine = sinf(ship->heading_rad);
    forward *= 1 + 1.1f * ship->growth;
    right *= 1 + 0.3f * ship->growth;
    return (OrrVec2){ship->at.x + forward * cosine - right * sine,
                     ship->at.y + forward * sine + right * cosine};
}

/* A spine and a bridge, in the colour that the plating has given up. */
static void draw_fittings(OrrGfx *gfx, const ShipLook *ship, const OrrVec2 *outline)
{
    OrrColour trim = orr_fade(ship->colour, ship->growth);
    orr_draw_polyline(
        gfx,
        &(OrrPolyline){
            .points = outline, .count = HULL_POINTS, .width = 1, .colour = trim, .closed = true});
    OrrVec2 spine[] = {on_ship(ship, 4, 0), on_ship(ship, -2, 1.3f), on_ship(ship, -4.5f, 0),
                       on_ship(ship, -2, -1.3f)};
    orr_draw_polygon(gfx, spine, ORR_COUNT(spine), trim);
    orr_draw_circle(gfx, on_ship(ship, -1, 0), 1.1f, orr_fade(orr_rgb(0xffffff), ship->growth));
}

static void draw_ship(Scene *scene, const ShipLook *ship)
{
    OrrGfx *gfx = scene->def.gfx;
    OrrVec2 outline[HULL_POINTS];
    for (int i = 0; i < HULL_POINTS; i++) {
        OrrVec2 point = hulls[hulls[ship->role].points[0].x != 0 ? ship->role : ROLE_SCOUT]
                            .points[i < 4 ? i : HULL_POINTS - i];
        outline[i] = on_ship(ship, point.x, i < 4 ? point.y : -point.y);
    }
    if (ship->is_hollow) {
        orr_draw_polyline(gfx, &(OrrPolyline){.points = outline,
                                              .count = HULL_POINTS,
                                              .width = 1.2f,
                                              .colour = ship->colour,
                                              .closed = true});
        return;
    }
    if (ship->is_burning && ship->growth > 0) {
        OrrColour flame = orr_colour_mix(ship->colour, orr_rgb(0xffffff), 0.35f);
        fire_draw_streak(scene, on_ship(ship, -3, 0), on_ship(ship, -20, 0), 5,
                         orr_fade(flame, ship->growth), orr_fade(flame, 0));
        shading_draw_glow(&scene->globes.shading, on_ship(ship, -5.5f, 0), 10,
                          orr_fade(flame, 0.8f * ship->growth));
    }
    /* Two tones, as if it were folded along its keel. */
    OrrColour steel = orr_rgb(0x39414f);
    steel.a = ship->colour.a;
    OrrColour plating = orr_colour_mix(ship->colour, steel, 0.85f * ship->growth);
    orr_draw_line(gfx, outline[0], outline[3], 1, plating);
    orr_draw_polygon(gfx, outline, 4,
                     orr_colour_mix(plating, orr_rgb(0), 0.18f + 0.25f * ship->growth));
    orr_draw_polygon(gfx, (OrrVec2[]){outline[3], outline[4], outline[5], outline[0]}, 4,
                     orr_colour_mix(plating, orr_rgb(0xffffff), 0.35f - 0.2f * ship->growth));
    if (ship->growth > 0 && !ship->is_plain)
        draw_fittings(gfx, ship, outline);
}

/* How many places a ship is behind its leader, and to the right. */
static OrrVec2 place_in_wedge(uint32_t ship)
{
    uint32_t row = 0;
    while (ship > row)
        ship -= ++row;
    /* A row fills from its wings inward. */
    return (OrrVec2){(float)row, (ship % 2 ? -1.0f : 1.0f) * (float)(row - (ship & ~1u))};
}

/* A rank fills from its middle outward, and its wings trail. */
static OrrVec2 place_in_ranks(uint32_t ship)
{
    uint32_t rank = ship / RANK_WIDTH, out = (ship % RANK_WIDTH + 1) / 2;
    return (OrrVec2){
        1.35f * (float)rank + 0.035f * (float)(out * out),
        1.3f * ((ship % RANK_WIDTH % 2 ? -1.0f : 1.0f) * (float)out + (rank % 2 ? 0.5f : 0))};
}

static float growth_in(const Scene *scene, const Mark *fleet)
{
    return ships_growth(scene) * (fleet->ships > WEDGE_LIMIT ? GROWTH_IN_RANKS : 1);
}

OrrVec2 ships_station(const Scene *scene, const Mark *fleet, uint32_t ship)
{
    OrrVec2 leader = spot_point(fleet->spot);
    ship %= fleet->ships ? fleet->ships : 1;
    if (ship == 0)
        return leader;
    uint32_t seed = 64 * fleet->place.index + 977 * ship;
    OrrVec2 place = fleet->ships > WEDGE_LIMIT ? place_in_ranks(ship) : place_in_wedge(ship);
    float growth = growth_in(scene, fleet), spread = scene_closeness(scene);
    float back = place.x + 0.5f * growth * (noise_share(seed, 1) - 0.5f);
    float right = place.y + 0.5f * growth * (noise_share(seed, 2) - 0.5f);
    OrrVec2 at = point_toward(leader, fleet->heading_rad, -back * mixed(12, 27, growth) * spread);
    return point_toward(at, fleet->heading_rad + (float)(ORR_PI / 2),
                        right * mixed(13, 21, growth) * spread);
}

void ships_draw_wedge(Scene *scene, Mark *fleet, ShipLook leader, int64_t ships)
{
    float spread = scene_closeness(scene);
    fleet->ships =
        spread > 0 && ships > 1 ? (uint32_t)(ships < SHIPS_SHOWN ? ships : SHIPS_SHOWN) : 1;
    leader.is_plain = fleet->ships > WEDGE_LIMIT;
    leader.growth *= leader.is_plain ? GROWTH_IN_RANKS : 1;
    for (uint32_t i = fleet->ships - 1; i > 0; i--) {
        ShipLook follower = leader;
        follower.at = ships_station(scene, fleet, i);
        follower.colour = orr_fade(leader.colour, spread * mixed(0.85f, 1, leader.growth));
        draw_ship(scene, &follower);
        /* A label fits beside a wedge, nearer than its last row. */
        fleet->reach = fmaxf(fleet->reach,
                             (leader.is_plain ? 0.9f : 0.62f) *
                                 hypotf(follower.at.x - leader.at.x, follower.at.y - leader.at.y));
    }
    draw_ship(scene, &leader);
}
