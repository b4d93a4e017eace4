#include "game/rules/trajectory.h"
#include "game/protocol/ranges.h"

/* A target that cannot be met within this is too fast. */
#define LONGEST_LEG (50 * ORR_YEAR)
enum { QUICK_TRIES = 12 };

Trajectory trajectory_parked(OrrVec3 position, BodyId anchor, OrrTime date)
{
    return (Trajectory){position, position, date, date, date, 1, anchor};
}

OrrVec3 trajectory_position(const Trajectory *leg, const StarSystem *system, double time_s)
{
    if (time_s >= (double)leg->arrive || leg->arrive == leg->depart)
        return leg->anchor == NO_BODY ? leg->to : atlas_position(system, leg->anchor, time_s);
    if (time_s <= (double)leg->depart)
        return leg->from;
    double share = leg->dry_share;
    if (time_s < (double)leg->dry)
        share *= (time_s - (double)leg->depart) / (double)(leg->dry - leg->depart);
    else
        share += (1 - share) * (time_s - (double)leg->dry) / (double)(leg->arrive - leg->dry);
    return orr_vec3_add(leg->from, orr_vec3_scale(orr_vec3_sub(leg->to, leg->from), share));
}

OrrVec3 trajectory_velocity(const Trajectory *leg, OrrTime date, OrrTime *until)
{
    if (date >= leg->arrive || date < leg->depart) {
        *until = date < leg->depart ? leg->depart : ORR_NEVER;
        return (OrrVec3){0, 0, 0};
    }
    bool fuelled = date < leg->dry;
    *until = fuelled ? leg->dry : leg->arrive;
    double rate = fuelled ? leg->dry_share / (double)(leg->dry - leg->depart)
                          : (1 - leg->dry_share) / (double)(leg->arrive - leg->dry);
    return orr_vec3_scale(orr_vec3_sub(leg->to, leg->from), rate);
}

Trajectory trajectory_from(const Trajectory *leg, const StarSystem *system, OrrTime date)
{
    bool parked = date >= leg->arrive;
    OrrVec3 position = trajectory_position(leg, system, (double)date);
    Trajectory course = trajectory_parked(position, parked ? leg->anchor : NO_BODY, date);
    if (!parked) {
        OrrTime until;
        OrrVec3 velocity = trajectory_velocity(leg, date, &until);
        OrrTime length = whole_within(FURTHEST_COURSE_AU / orr_vec3_length(velocity), LONGEST_LEG);
        course.to = orr_vec3_add(position, orr_vec3_scale(velocity, (double)length));
        course.dry = course.arrive = date + length;
    }
    return course;
}

typedef struct {
    const StarSystem *system;
    Drive drive;
    OrrVec3 from, to, velocity;
    OrrTime date;
    BodyId body;
} Pursuit;

static OrrVec3 target_after(const Pursuit *pursuit, OrrTime flight)
{
    if (pursuit->body != NO_BODY)
        return atlas_position(pursuit->system, pursuit->body, (double)(pursuit->date + flight));
    return orr_vec3_add(pursuit->to, orr_vec3_scale(pursuit->velocity, (double)flight));
}

/* How long it takes to reach where the target will be after `flight`. */
static OrrTime flight_needed(const Pursuit *pursuit, OrrTime flight)
{
    const Drive *drive = &pursuit->drive;
    double distance = orr_vec3_distance(pursuit->from, target_after(pursuit, flight));
    double fuelled = fmin(distance, drive->range_au);
    double seconds = fuelled / drive->speed_au_s + (distance - fuelled) / drive->dry_speed_au_s;
    return (OrrTime)fmin(fmax(ceil(seconds), 1), 2.0 * LONGEST_LEG);
}

/* For targets about as fast as the fleet, where guessing again and again does not settle. */
static OrrTime search_for_flight(const Pursuit *pursuit)
{
    OrrTime too_short = 0, enough = 1;
    while (flight_needed(pursuit, enough) > enough) {
        if (enough > LONGEST_LEG)
            return ORR_NEVER;
        too_short = enough;
        enough += enough / 8 + 1;
    }
    while (enough - too_short > 1) {
        OrrTime middle = too_short + (enough - too_short) / 2;
        *(flight_needed(pursuit, middle) > middle ? &too_short : &enough) = middle;
    }
    return enough;
}

static OrrTime find_flight(const Pursuit *pursuit)
{
    OrrTime flight = 0;
    for (int attempt = 0; attempt < QUICK_TRIES && flight <= LONGEST_LEG; attempt++) {
        OrrTime needed = flight_needed(pursuit, flight);
        if (needed == flight || needed == flight - 1)
            return flight;
        flight = needed;
    }
    return search_for_flight(pursuit);
}

bool trajectory_intercept(const StarSystem *system, Drive drive, OrrVec3 from, OrrTime date,
                          BodyId body, OrrVec3 to, OrrVec3 velocity, Trajectory *leg)
{
    if (drive.speed_au_s <= 0)
        return false;
    Pursuit pursuit = {system, drive, from, to, velocity, date, body};
    OrrTime flight = find_flight(&pursuit);
    if (flight == ORR_NEVER)
        return false;
    OrrVec3 meeting = target_after(&pursuit, flight);
    if (orr_vec3_length(meeting) > FURTHEST_COURSE_AU)
        return false;
    *leg = (Trajectory){from, meeting, date, date + flight, date + flight, 1, body};
    double distance = orr_vec3_distance(from, leg->to);
    if (distance > drive.range_au) {
        leg->dry = date + (OrrTime)(drive.range_au / drive.speed_au_s);
        leg->dry_share = drive.range_au / distance;
    }
    return true;
}
