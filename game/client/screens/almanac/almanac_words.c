/* An event of the almanac, in words. Main thread only. */
#include "game/client/screens/almanac/almanac_view.h"

static const Body *body_of(const AlmanacView *view, BodyId body)
{
    return &view->almanac.def.system->bodies[body];
}

const char *almanac_title(Screen *screen, const SkyEvent *event)
{
    const AlmanacView *view = screen->state;
    bool names_its_moon = event->type != ECLIPSE_NONE && view->almanac.moon_count > 1;
    const char *key = words_format(screen, "almanac.%s%s", names_its_moon ? "moons." : "",
                                   sky_kind_names[event->kind]);
    if (event->type != ECLIPSE_NONE)
        key = words_format(screen, "%s.%s", key, eclipse_type_names[event->type]);
    return say(screen, key, "body",
               name_of_place(screen, place_at(PLACE_BODY, view->system, event->body)));
}

static const char *place_on_globe(Screen *screen, const SkyEvent *event)
{
    return say(screen, "almanac.place", "latitude",
               say(screen, event->latitude_deg < 0 ? "almanac.south" : "almanac.north", "degrees",
                   units_tenths(screen, fabs(event->latitude_deg))),
               "longitude",
               say(screen, event->longitude_deg < 0 ? "almanac.west" : "almanac.east", "degrees",
                   units_tenths(screen, fabs(event->longitude_deg))));
}

static const char *exact_duration(Screen *screen, double seconds)
{
    bool is_long = seconds >= 20 * ORR_MINUTE;
    if (is_long && seconds < 59.5 * ORR_MINUTE)
        return units_duration(screen, 60 * round(seconds / 60));
    int64_t parts = llround(is_long ? seconds / 60 : seconds);
    return say(screen, is_long ? "almanac.hours" : "almanac.minutes", "large",
               units_whole(screen, parts / 60), "small",
               words_format(screen, "%02d", (int)(parts % 60)));
}

const char *almanac_summary(Screen *screen, const SkyEvent *event)
{
    if (event->kind == SKY_SOLAR_ECLIPSE)
        return place_on_globe(screen, event);
    return event->duration_s > 0 ? exact_duration(screen, event->duration_s)
                                 : units_distance(screen, event->distance_au);
}

/* A planet is at its closest for so long that an hour, or far out a day, would claim too much. */
const char *almanac_when(Screen *screen, const SkyEvent *event)
{
    OrrTime date = llround(event->time_s);
    if (event->kind != SKY_PERIHELION)
        return units_date_time(screen, date);
    if (event->distance_au > 4)
        return piece_month(screen, date);
    bool is_comet = body_of(screen->state, event->body)->kind == BODY_COMET;
    return is_comet ? units_date_time(screen, date) : units_date(screen, date);
}

OrrIcon almanac_icon(const AlmanacView *view, const SkyEvent *event)
{
    static const OrrIcon icons[] = {[SKY_SOLAR_ECLIPSE] = ICON_ECLIPSE,
                                    [SKY_LUNAR_ECLIPSE] = "D8 8 5",
                                    [SKY_TRANSIT] = "O8 8 6 D10 6.5 1.3",
                                    [SKY_OPPOSITION] = "D2.8 8 2.2 D8.5 8 1.2 D13.5 8 1.6",
                                    [SKY_PERIHELION] = ICON_ORBIT,
                                    [SKY_APPROACH] = ICON_ASTEROID};
    return body_of(view, event->body)->kind == BODY_COMET ? ICON_COMET : icons[event->kind];
}

static void add_fact(Screen *screen, OrrRect *from, const char *name, const char *value)
{
    if (piece_fact(screen, from, words_format(screen, "almanac.fact.%s", name), value))
        orr_ui_tip(screen->ui, say_name(screen, "almanac.tip", name));
}

void almanac_list_facts(Screen *screen, OrrRect *from, const SkyEvent *event)
{
    static const char *const phases[] = {
        [ECLIPSE_NONE] = "crossing",   [ECLIPSE_PENUMBRAL] = "penumbra",
        [ECLIPSE_PARTIAL] = "umbra",   [ECLIPSE_ANNULAR] = "ring",
        [ECLIPSE_HYBRID] = "totality", [ECLIPSE_TOTAL] = "totality"};
    if (event->kind == SKY_SOLAR_ECLIPSE)
        add_fact(screen, from, "place", place_on_globe(screen, event));
    if (event->type != ECLIPSE_NONE) {
        int64_t thousandths = llround(event->magnitude * 1000);
        add_fact(screen, from, "magnitude",
                 words_format(screen, "%s%s%03d", units_whole(screen, thousandths / 1000),
                              say(screen, "unit.decimal"), (int)(thousandths % 1000)));
    }
    if (event->duration_s > 0)
        add_fact(screen, from, phases[event->type], exact_duration(screen, event->duration_s));
    if (event->kind != SKY_SOLAR_ECLIPSE)
        add_fact(screen, from, event->kind == SKY_PERIHELION ? "from_star" : "distance",
                 units_distance(screen, event->distance_au));
    if (event->kind == SKY_PERIHELION || event->kind == SKY_APPROACH)
        add_fact(screen, from, "speed", units_speed(screen, event->speed_km_s));
}
