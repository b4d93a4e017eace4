/* Scatters the bodies of a belt. Each draw is a statement of its own, because C leaves the order of
 * the operands in one expression to the compiler. Any thread. */
#include "game/content/astronomy.h"
#include "game/content/galaxy.h"

/* From -1 to 1, and most often near 0. */
static double random_peak(OrrRandom *random)
{
    double first = orr_random_between(random, 0, 1);
    return first - orr_random_between(random, 0, 1);
}

/* How full the belt is at one semi-major axis, from 0 to 1. Its edges and gaps are soft. */
static double fullness(const BeltDef *def, double axis_au)
{
    double width_au = def->outer_au - def->inner_au;
    double edge_au = fmin(axis_au - def->inner_au, def->outer_au - axis_au);
    double full = width_au > 0 ? fmin(1, 8 * edge_au / width_au) : 1;
    for (const BeltGap *gap = def->gaps; gap < def->gaps + def->gap_count; gap++) {
        double offset_au = 2 * fabs(axis_au - gap->a_au);
        if (offset_au < gap->width_au)
            full *= fmax(0, 2 * offset_au / gap->width_au - 1);
    }
    return full;
}

/* Gives up in the end, since data could cover a whole belt with gaps. */
static double choose_axis(const BeltDef *def, OrrRandom *random)
{
    for (int tries = 0;; tries++) {
        double axis_au = orr_random_between(random, def->inner_au, def->outer_au);
        if (random_chance(random, fullness(def, axis_au)) || tries == 32)
            return axis_au;
    }
}

/* Twice the radius is a quarter as common. */
static double choose_radius(const BeltDef *def, OrrRandom *random)
{
    double ratio = def->least_radius_km / def->greatest_radius_km;
    return def->least_radius_km / sqrt(orr_random_between(random, ratio * ratio, 1));
}

BeltBody belt_ellipse(double axis_au, double e, double tilt, double node, double argument)
{
    double tilt_sine, tilt_cosine, node_sine, node_cosine, sine, cosine;
    orr_sincos(tilt, &tilt_sine, &tilt_cosine);
    orr_sincos(node, &node_sine, &node_cosine);
    orr_sincos(argument, &sine, &cosine);
    OrrVec3 to_node = {node_cosine, node_sine, 0};
    OrrVec3 past_node = {-node_sine * tilt_cosine, node_cosine * tilt_cosine, tilt_sine};
    double minor_au = axis_au * sqrt(1 - e * e);
    OrrVec3 major = vector_blend(to_node, cosine * axis_au, past_node, sine * axis_au);
    OrrVec3 minor = vector_blend(to_node, -sine * minor_au, past_node, cosine * minor_au);
    return (BeltBody){.major_au = {(float)major.x, (float)major.y, (float)major.z},
                      .minor_au = {(float)minor.x, (float)minor.y, (float)minor.z},
                      .eccentricity = (float)e};
}

/* Gives the longitude of the periapsis. */
static double choose_ellipse(const BeltDef *def, double axis_au, OrrRandom *random, BeltBody *body)
{
    double e = def->e * (1 + random_peak(random));
    double tilt = def->i_deg * ORR_DEGREE * 3 * fabs(random_peak(random));
    double node = orr_random_between(random, 0, TURN);
    double argument = orr_random_between(random, 0, TURN);
    *body = belt_ellipse(axis_au, e, tilt, node, argument);
    return node + argument;
}

void belt_scatter(const BeltDef *def, const Body *star, const OrrOrbit *leader, OrrRandom *random,
                  BeltBody *bodies)
{
    double gm = mass_parameter(star->mass_kg), rate = 0, centre = 0;
    if (leader) {
        rate = leader->mean_motion_rad_s + leader->argument_rate + leader->node_rate;
        centre = leader->mean_anomaly_rad + leader->argument_rad + leader->node_rad -
                 rate * leader->epoch_s + def->lead_deg * ORR_DEGREE;
    }
    for (BeltBody *body = bodies; body < bodies + def->count; body++) {
        double axis_au = choose_axis(def, random);
        double periapsis = choose_ellipse(def, axis_au, random, body);
        double longitude = leader ? centre + def->spread_deg * ORR_DEGREE * random_peak(random)
                                  : orr_random_between(random, 0, TURN);
        body->mean_anomaly_rad =
            longitude - periapsis - TURN * floor((longitude - periapsis) / TURN);
        body->mean_motion_rad_s = leader ? rate : orr_orbit_mean_motion(gm, axis_au, 0);
        body->radius_km = (float)choose_radius(def, random);
    }
}
