/* From elements and a time to a place: drift, Kepler's equation, then the turn into space.
 * Any thread. */
#include "engine/orbit/kepler.h"

#include <orrery/date.h>
#include <orrery/orbit.h>

/* An orbit's size and shape drift for this long either side of its epoch, and then hold. Left to
 * drift for ever they would stop being an ellipse, and there would be no limit to the speed. */
static const double longest_drift_s = 10000.0 * (double)ORR_YEAR;
/* Far beyond any real element, and small enough that no product of elements and times overflows. */
static const double largest_element = 1e30;

static double clamp(double value, double low, double high)
{
    return value < low ? low : value > high ? high : value;
}

typedef struct {
    double periapsis, eccentricity;
} Shape;

static Shape shape_after(const OrrOrbit *orbit, double drift_s)
{
    double e = orbit->eccentricity;
    if (orbit->axis_rate == 0 && orbit->eccentricity_rate == 0)
        return (Shape){orbit->periapsis, e};
    double axis = orbit->periapsis / (1 - e);
    axis = clamp(axis + orbit->axis_rate * drift_s, axis / 1000, INFINITY);
    e = clamp(e + orbit->eccentricity_rate * drift_s, 0, e > 0.999 ? e : 0.999);
    return (Shape){axis * (1 - e), e};
}

static double mean_anomaly_after(const OrrOrbit *orbit, double elapsed_s, double drift_s)
{
    double mean = orbit->mean_anomaly_rad + orbit->mean_motion_rad_s * elapsed_s +
                  orbit->perturbation.square * drift_s * drift_s;
    if (orbit->perturbation.cosine == 0 && orbit->perturbation.sine == 0)
        return mean;
    double sine, cosine;
    orr_sincos(orbit->perturbation.frequency * elapsed_s, &sine, &cosine);
    return mean + orbit->perturbation.cosine * cosine + orbit->perturbation.sine * sine;
}

static OrrVec3 blend(OrrVec3 a, double of_a, OrrVec3 b, double of_b)
{
    return orr_vec3_add(orr_vec3_scale(a, of_a), orr_vec3_scale(b, of_b));
}

static bool has_own_plane(const OrrOrbit *orbit)
{
    return orr_vec3_dot(orbit->plane_z, orbit->plane_z) != 0;
}

static OrrVec3 out_of_plane(const OrrOrbit *orbit, OrrVec3 v)
{
    OrrVec3 x = orbit->plane_x, z = orbit->plane_z;
    OrrVec3 y = {z.y * x.z - z.z * x.y, z.z * x.x - z.x * x.z, z.x * x.y - z.y * x.x};
    return orr_vec3_add(blend(x, v.x, y, v.y), orr_vec3_scale(z, v.z));
}

/* Many orbits lie flat, as those of belt bodies do before they are turned. */
static bool is_flat(const OrrOrbit *orbit)
{
    return orbit->inclination_rad == 0 && orbit->node_rad == 0 && orbit->argument_rad == 0 &&
           orbit->inclination_rate == 0 && orbit->node_rate == 0 && orbit->argument_rate == 0 &&
           !has_own_plane(orbit);
}

/* Everything of the conic but its true anomaly, which positions do not need. */
static OrrConic locate(const OrrOrbit *orbit, double time_s, KeplerPoint *point)
{
    double elapsed_s = clamp(time_s - orbit->epoch_s, -largest_element, largest_element);
    double drift_s = clamp(elapsed_s, -longest_drift_s, longest_drift_s);
    Shape shape = shape_after(orbit, drift_s);
    *point = orr_kepler_solve(shape.eccentricity, mean_anomaly_after(orbit, elapsed_s, drift_s));

    if (is_flat(orbit))
        return (OrrConic){.periapsis = shape.periapsis,
                          .eccentricity = shape.eccentricity,
                          .toward_periapsis = {1, 0, 0},
                          .along = {0, 1, 0}};
    double sin_tilt, cos_tilt, sin_node, cos_node, sin_argument, cos_argument;
    orr_sincos(orbit->inclination_rad + orbit->inclination_rate * elapsed_s, &sin_tilt, &cos_tilt);
    orr_sincos(orbit->node_rad + orbit->node_rate * elapsed_s, &sin_node, &cos_node);
    orr_sincos(orbit->argument_rad + orbit->argument_rate * elapsed_s, &sin_argument,
               &cos_argument);
    OrrVec3 to_node = {cos_node, sin_node, 0};
    OrrVec3 past_node = {-sin_node * cos_tilt, cos_node * cos_tilt, sin_tilt};
    if (has_own_plane(orbit)) {
        to_node = out_of_plane(orbit, to_node);
        past_node = out_of_plane(orbit, past_node);
    }
    return (OrrConic){
        .periapsis = shape.periapsis,
        .eccentricity = shape.eccentricity,
        .toward_periapsis = blend(to_node, cos_argument, past_node, sin_argument),
        .along = blend(to_node, -sin_argument, past_node, cos_argument),
    };
}

OrrVec3 orr_orbit_position(const OrrOrbit *orbit, double time_s)
{
    KeplerPoint point;
    OrrConic conic = locate(orbit, time_s, &point);
    return blend(conic.toward_periapsis, point.x * conic.periapsis, conic.along,
                 point.y * conic.periapsis);
}

OrrConic orr_orbit_conic(const OrrOrbit *orbit, double time_s)
{
    KeplerPoint point;
    OrrConic conic = locate(orbit, time_s, &point);
    conic.true_anomaly_rad = orr_atan2(point.y, point.x);
    return conic;
}

double orr_orbit_mean_motion(double gm, double periapsis, double eccentricity)
{
    if (eccentricity == 1)
        return sqrt(gm / (2 * periapsis)) / periapsis;
    double axis = periapsis / fabs(1 - eccentricity);
    return sqrt(gm / axis) / axis;
}

double orr_orbit_speed_limit(const OrrOrbit *orbit)
{
    const double rounding = 1 + 1e-9;
    double motion = fabs(orbit->mean_motion_rad_s) +
                    2 * fabs(orbit->perturbation.square) * longest_drift_s +
                    fabs(orbit->perturbation.frequency) *
                        (fabs(orbit->perturbation.cosine) + fabs(orbit->perturbation.sine));
    double e = orbit->eccentricity;
    if (e == 1)
        return rounding * 2 * motion * orbit->periapsis;
    if (e > 1)
        return rounding * motion * orbit->periapsis / (e - 1) * sqrt((e + 1) / (e - 1));

    Shape early = shape_after(orbit, -longest_drift_s), late = shape_after(orbit, longest_drift_s);
    double axis =
        fmax(early.periapsis / (1 - early.eccentricity), late.periapsis / (1 - late.eccentricity));
    e = fmax(early.eccentricity, late.eccentricity);
    double at_periapsis = motion * axis * sqrt((1 + e) / (1 - e));
    double turning =
        axis * (1 + e) *
        (fabs(orbit->inclination_rate) + fabs(orbit->node_rate) + fabs(orbit->argument_rate));
    double reshaping = fabs(orbit->axis_rate) * (1 + e) +
                       fabs(orbit->eccentricity_rate) * 3 * axis / sqrt((1 - e) * (1 + e));
    return rounding * (at_periapsis + turning + reshaping);
}

static bool check_plane(const OrrOrbit *orbit, OrrError *error)
{
    double x = orr_vec3_length(orbit->plane_x), z = orr_vec3_length(orbit->plane_z);
    double skew = fabs(x - 1) + fabs(z - 1) + fabs(orr_vec3_dot(orbit->plane_x, orbit->plane_z));
    if ((x == 0 && z == 0) || skew < 1e-6)
        return true;
    return orr_fail(error, "the axes of the reference plane must be unit vectors at right angles");
}

bool orr_orbit_check(const OrrOrbit *orbit, OrrError *error)
{
    const struct {
        const char *name;
        double value;
        bool closed_only;
    } elements[] = {
        {"eccentricity", orbit->eccentricity, false},
        {"periapsis", orbit->periapsis, false},
        {"inclination", orbit->inclination_rad, false},
        {"node", orbit->node_rad, false},
        {"argument of periapsis", orbit->argument_rad, false},
        {"epoch", orbit->epoch_s, false},
        {"mean anomaly", orbit->mean_anomaly_rad, false},
        {"mean motion", orbit->mean_motion_rad_s, false},
        {"rate of the axis", orbit->axis_rate, true},
        {"rate of the eccentricity", orbit->eccentricity_rate, true},
        {"rate of the inclination", orbit->inclination_rate, true},
        {"rate of the node", orbit->node_rate, true},
        {"rate of the argument of periapsis", orbit->argument_rate, true},
        {"square term of the perturbation", orbit->perturbation.square, false},
        {"cosine term of the perturbation", orbit->perturbation.cosine, false},
        {"sine term of the perturbation", orbit->perturbation.sine, false},
        {"frequency of the perturbation", orbit->perturbation.frequency, false},
    };
    if (orbit->eccentricity < 0)
        return orr_fail(error, "the eccentricity must be 0 or more");
    if (orbit->periapsis <= 0)
        return orr_fail(error, "the periapsis must be above 0");
    for (size_t i = 0; i < ORR_COUNT(elements); i++) {
        double value = elements[i].value;
        if (!(fabs(value) <= largest_element))
            return orr_fail(error, "the %s is %s", elements[i].name,
                            isnan(value) ? "not a number" : "too large");
        if (elements[i].closed_only && value != 0 && orbit->eccentricity >= 1)
            return orr_fail(error, "the %s must be 0 where the eccentricity is 1 or more",
                            elements[i].name);
    }
    return check_plane(orbit, error);
}
