#include "fixture.h"

#include <stdio.h>
#include <stdlib.h>

static Content *load(const char *data, OrrError *error)
{
    if (!data)
        return content_load(&(ContentDef){0}, error);
    char *json = strdup(data);
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    test_write_file("data/a.json", json);
    free(json);
    test_write_file("mod.json", "{\"id\": \"a-mod\"}");
    return content_load(&(ContentDef){(const char *[]){test_folder()}, 1}, error);
}

World world_open(const char *data, uint32_t system_count)
{
    OrrError error = {""};
    Content *content = load(data, &error);
    ck_assert_msg(content, "%s", error.message);
    Atlas *atlas = atlas_create(content, 1, system_count);
    return (World){content, atlas, atlas->systems};
}

void world_close(World world)
{
    atlas_destroy(world.atlas);
    content_destroy(world.content);
}

const char *world_error(const char *data)
{
    static OrrError error;
    ck_assert_msg(!load(data, &error), "%s loaded", data);
    return error.message;
}

const Body *body_named(const StarSystem *system, const char *id)
{
    BodyId body = atlas_find_body(system, id);
    if (body >= system->body_count)
        ck_abort_msg("%s has no %s", system->id, id);
    return &system->bodies[body];
}

double seconds_of(double julian_date)
{
    return (julian_date - 2451544.5) * 86400;
}

OrrVec3 body_place(const StarSystem *system, const char *id, double julian_date)
{
    const Body *body = body_named(system, id);
    double time_s = seconds_of(julian_date);
    return orr_vec3_sub(atlas_position(system, (BodyId)(body - system->bodies), time_s),
                        atlas_position(system, body->parent, time_s));
}

double angle_between_deg(OrrVec3 a, OrrVec3 b)
{
    return acos(fmin(1, orr_vec3_dot(a, b) / orr_vec3_length(a) / orr_vec3_length(b))) / ORR_DEGREE;
}

OrrVec3 equatorial_to_ecliptic(OrrVec3 vector)
{
    double tilt = 84381.448 / 3600 * ORR_DEGREE;
    return (OrrVec3){vector.x, vector.y * cos(tilt) + vector.z * sin(tilt),
                     vector.z * cos(tilt) - vector.y * sin(tilt)};
}

OrrVec3 toward(double ra_deg, double dec_deg)
{
    double ra = ra_deg * ORR_DEGREE, dec = dec_deg * ORR_DEGREE;
    return equatorial_to_ecliptic((OrrVec3){cos(dec) * cos(ra), cos(dec) * sin(ra), sin(dec)});
}
