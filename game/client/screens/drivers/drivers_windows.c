/* Works out the launch windows of a route, and paints them. Main thread only. */
#include "game/client/screens/drivers/drivers_view.h"

enum { CONTOURS = 4 };

/* While the clock races, the plot moves on no oftener than this. */
#define LEAST_REPAINT_S 0.4

/* As orr_colour_mix for opaque colours, but inlined: a picture takes a million. */
static inline OrrColour mix(OrrColour a, OrrColour b, float share)
{
    int of_b = (int)(share * 256), of_a = 256 - of_b;
    return (OrrColour){(uint8_t)((a.r * of_a + b.r * of_b) >> 8),
                       (uint8_t)((a.g * of_a + b.g * of_b) >> 8),
                       (uint8_t)((a.b * of_a + b.b * of_b) >> 8), 255};
}

OrrColour windows_open_colour(float share)
{
    return share < 0.7f
               ? mix(orr_rgb(0xf4f9c0), orr_rgb(0x62d69a), fmaxf(0, share - 0.2f) / 0.5f)
               : mix(orr_rgb(0x62d69a), orr_rgb(0x1f9c8c), fminf(1, (share - 0.7f) / 0.3f));
}

OrrColour windows_uncaught_colour(void)
{
    return orr_rgb(0x6b4a78);
}

OrrColour windows_shut_colour(void)
{
    return orr_rgb(0x24406b);
}

/* Each is 1 at its limit. */
typedef struct {
    float launch, closing;
} LaunchStrain;

/* Most of a launch can go on leaving the ground, so the strain is of what is left in the open. */
static LaunchStrain strain_of(const Windows *windows, TransferSpeeds speeds)
{
    const double most = 50, least_km_s = transfer_surface_km_s(&windows->route.from, 0);
    double limit = windows->limits.launch_km_s, floor = least_km_s * least_km_s;
    double over = fmax(0, speeds.launch_km_s * speeds.launch_km_s - floor);
    double launch = limit > least_km_s ? sqrt(over / (limit * limit - floor))
                                       : 1.1 + sqrt(over) / fmax(least_km_s, 1);
    return (LaunchStrain){
        (float)fmin(launch, most),
        (float)fmin(speeds.closing_km_s / fmax(windows->limits.closing_km_s, 1e-6), most)};
}

/* A value between four, and how much it changes over one pixel. */
typedef struct {
    float value, slope;
} Field;

static float within_0_1(float value)
{
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

static inline Field blend(const float corners[4], float x, float y)
{
    float low = corners[0] + (corners[1] - corners[0]) * x,
          high = corners[2] + (corners[3] - corners[2]) * x;
    float along = (corners[1] - corners[0]) * (1 - y) + (corners[3] - corners[2]) * y;
    return (Field){low + (high - low) * y,
                   1e-6f + sqrtf(along * along + (high - low) * (high - low)) * PLOT_SIDE /
                               PICTURE_SIDE};
}

static float share_below_1(Field field)
{
    return within_0_1(0.5f + (1 - field.value) / field.slope);
}

static OrrColour colour_of(Field launch, Field closing, float shade)
{
    float nearness = 1 / (launch.value > 1 ? launch.value : 1);
    OrrColour colour = mix(orr_rgb(0x080c14), windows_shut_colour(), nearness * sqrtf(nearness));
    /* Beyond the limit the lines are further apart, and they fade where they would crowd. */
    float level = CONTOURS * (launch.value > 1 ? 3 - 2 * nearness : launch.value);
    float slope = CONTOURS * launch.slope * (launch.value > 1 ? 2 * nearness * nearness : 1);
    float line = within_0_1(1 - fabsf(level - (float)(int)(level + 0.5f)) / slope) *
                 within_0_1(1.2f - 4 * slope);
    float thrown = share_below_1(launch);
    if (thrown == 0)
        return line > 0 ? mix(colour, orr_rgb(0x6f9bd8), 0.4f * line * nearness) : colour;
    OrrColour inside =
        mix(windows_uncaught_colour(), windows_open_colour(launch.value), share_below_1(closing));
    return mix(colour, mix(inside, orr_rgb(0x0c2a30), shade + 0.3f * line), thrown);
}

/* Departures run to the right, and longer flights upward. */
static void paint(const LaunchStrain *strains, float shade, OrrColour *pixels)
{
    const float scale = (PLOT_SIDE - 1.0f) / PICTURE_SIDE;
    for (int column = 0; column < PICTURE_SIDE; column++) {
        for (int row = 0; row < PICTURE_SIDE; row++) {
            float x = ((float)column + 0.5f) * scale,
                  y = (PICTURE_SIDE - 0.5f - (float)row) * scale;
            int departure = (int)x, flight = (int)y;
            const LaunchStrain *early = &strains[departure * PLOT_SIDE + flight],
                               *late = early + PLOT_SIDE;
            x -= (float)departure;
            y -= (float)flight;
            pixels[row * PICTURE_SIDE + column] = colour_of(
                blend((float[]){early[0].launch, late[0].launch, early[1].launch, late[1].launch},
                      x, y),
                blend(
                    (float[]){early[0].closing, late[0].closing, early[1].closing, late[1].closing},
                    x, y),
                shade);
        }
    }
}

void windows_solve(Windows *windows, OrrColour *pixels)
{
    TransferSpeeds *speeds = orr_alloc((size_t)PLOT_SIDE * PLOT_SIDE, sizeof *speeds);
    LaunchStrain *strains = orr_alloc((size_t)PLOT_SIDE * PLOT_SIDE, sizeof *strains);
    transfer_plot(&windows->route, &windows->grid, speeds);
    int open_dates = 0, open_transfers = 0;
    for (int departure = 0; departure < PLOT_SIDE; departure++) {
        int before = open_transfers;
        for (int i = departure * PLOT_SIDE; i < (departure + 1) * PLOT_SIDE; i++) {
            strains[i] = strain_of(windows, speeds[i]);
            open_transfers += transfer_is_within(speeds[i], windows->limits);
        }
        open_dates += open_transfers > before;
    }
    windows->open_share = (double)open_dates / PLOT_SIDE;
    /* A plot that is nearly all open would dazzle. */
    float area = (float)open_transfers / (PLOT_SIDE * PLOT_SIDE);
    paint(strains, 0.7f * area * area, pixels);
    free(strains);
    free(speeds);
}

/* It holds about two windows, where they come neither too often nor too seldom. */
static TransferGrid lay_out(const Rules *rules, const TransferRoute *route, OrrTime now,
                            int32_t page)
{
    double longest_s = driver_longest_flight_s(rules, route);
    double steps = fmax(1, fmin(ceil(1.7 * transfer_synodic_s(route) / longest_s), 12));
    TransferGrid grid = {0, longest_s / PLOT_SIDE, (uint32_t)steps, PLOT_SIDE, PLOT_SIDE};
    grid.first_departure_s = (double)now + page * windows_span_s(&grid);
    return grid;
}

void windows_refresh(Screen *screen, double launch_km_s)
{
    DriversState *state = screen->state;
    Windows *windows = &state->windows;
    const StarSystem *star = &screen->atlas->systems[state->from.system];
    OrrTime now = screen->snapshot->date;
    bool is_same = windows->route.star == star && windows->route.from.body == state->from.index &&
                   windows->route.to.body == state->to &&
                   windows->limits.launch_km_s == launch_km_s && windows->page == state->page;
    if (!is_same) {
        windows->route = transfer_route(star, state->from.index, state->to);
        windows->limits = driver_limits(screen->rules, launch_km_s);
        windows->page = state->page;
        windows->gfx = screen->gfx;
    }
    const Driver *driver = snapshot_driver(screen->snapshot, state->from);
    OrrTime earliest = larger(driver_first_chance(now), driver ? driver->reloaded : now);
    if (!is_same || windows->first.depart < earliest)
        windows->first = driver_next_launch(screen->rules, &windows->route, launch_km_s, earliest);
    TransferGrid grid = lay_out(screen->rules, &windows->route, now, state->page);
    if (is_same &&
        fabs(grid.first_departure_s - windows->grid.first_departure_s) < windows_span_s(&grid) / 8)
        return;
    if (is_same && screen_is_booked(screen, "windows", 0))
        return;
    screen_book(screen, (Delay){"windows", .planet = ORR_VENUS, .seconds = LEAST_REPAINT_S});
    windows->grid = grid;
    OrrColour *pixels = orr_alloc((size_t)PICTURE_SIDE * PICTURE_SIDE, sizeof *pixels);
    windows_solve(windows, pixels);
    orr_texture_destroy(windows->gfx, windows->picture);
    windows->picture =
        orr_texture_create(windows->gfx, &(OrrTextureDef){PICTURE_SIDE, PICTURE_SIDE,
                                                          ORR_PIXELS_RGBA, .pixels = pixels});
    free(pixels);
}
