#version 330 core
// A lit, flattened sphere with its air. uv is in equatorial radii from the centre, with y up.
// Software GL pays for every line and every uniform at every pixel, so the game compiles this again
// without what a body lacks: AIRLESS for bare rock, SMOOTH where the surface's alpha holds nothing,
// and with RINGED for the shadow of rings.
in vec2 uv;
in vec4 colour;
out vec4 result;

// Colour. Alpha is 128 for nothing. With `relief` it is the slope to the east; without, it is
// lights at night above 128 and the shine of water below.
uniform sampler2D surface;
uniform float relief; // 1 or 0
// From uv and height toward the eye to the body's axes, stretched along its pole, z, into a sphere.
uniform mat3 to_body;
uniform vec3 light;        // toward the star, in the body's axes
uniform vec3 halfway;      // between that and the eye
uniform vec3 light_colour; // linear
uniform float night_light;
uniform vec3 air;          // colour
uniform vec2 air_depth;    // 1 if there is any; and 1 over how high it reaches, in radii
uniform float radius_px;
uniform sampler2D ring_profile;
uniform vec3 ring_ray; // x and y of `light` over its z, and the polar radius
uniform vec3 ring_fit; // scale and offset from radius to the profile, and opacity

// In half turns, to a twentieth of a texel.
vec2 arc_cosines(vec2 cosines)
{
    vec2 size = min(abs(cosines), 1.0);
    vec2 arcs = sqrt(1.0 - size) * (0.5 + size * (-0.067605 + size * (0.023762 - size * 0.006016)));
    return mix(arcs, 1.0 - arcs, lessThan(cosines, vec2(0.0)));
}

float ease(float share)
{
    share = clamp(share, 0.0, 1.0);
    return share * share * (3.0 - 2.0 * share);
}

void main()
{
    vec3 nearest = to_body[0] * uv.x + to_body[1] * uv.y;
    float square = dot(nearest, nearest), from_centre = sqrt(square);
    float facing = sqrt(max(1.0 - square, 0.0));
    vec3 up = nearest * min(1.0 / from_centre, 1.0) + to_body[2] * facing;
    vec2 meridian = up.xy * inversesqrt(dot(up.xy, up.xy) + 1e-12);
    vec2 arcs = arc_cosines(vec2(meridian.x, up.z));
    vec4 ground = texture(surface, vec2(0.5 + (up.y < 0.0 ? -0.5 : 0.5) * arcs.x, arcs.y));
    vec3 ambient = night_light * vec3(0.6, 0.85, 1.5);
    vec3 paint = ground.rgb * ground.rgb;
    float extra = ground.a * 2.0 - 256.0 / 255.0;

    float sun = dot(up, light), direct = sun;
#ifndef SMOOTH
    direct -= relief * extra * (meridian.x * light.y - meridian.y * light.x);
#endif
#ifdef AIRLESS
    const float has_air = 0.0;
#else
    float has_air = air_depth.x;
#endif
    direct = max(direct + 0.05 * has_air, 0.0) * ease(sun * (5.5 - 2.5 * has_air) + 0.28);
    // Dust is nearly as bright at the limb as in the middle; air darkens it.
    direct *= mix(1.15 / (0.6 * direct + 0.4 * facing + 0.12), 0.5 + 0.68 * facing,
                  0.45 + 0.5 * has_air);
#ifdef RINGED
    float height = up.z * ring_ray.z;
    float share = length(up.xy - ring_ray.xy * height) * ring_fit.x + ring_fit.y;
    float blocked = texture(ring_profile, vec2(share, 0.5)).a * ring_fit.z;
    direct *= height * light.z < 0.0 ? 1.0 - 0.92 * blocked : 1.0;
#endif
    float cover = clamp((1.0 - from_centre) * radius_px + 0.5, 0.0, 1.0);

#ifdef AIRLESS
    result = vec4(sqrt(paint * (light_colour * direct + ambient)), 1.0) * cover * colour.a;
#else
    float dusk = has_air * clamp(1.0 - sun * 4.5, 0.0, 1.0);
    vec3 sunlight = light_colour * direct * (1.0 - dusk * dusk * vec3(0.0, 0.3, 0.45));
#ifdef SMOOTH
    vec3 lit = paint * (sunlight + ambient);
#else
    extra *= 1.0 - relief;
    float glint = max(dot(up, halfway), 0.0);
    glint *= glint; glint *= glint; glint *= glint; glint *= glint; glint *= glint; glint *= glint;
    vec3 lit = (paint + glint * min(extra, 0.0) * -vec3(0.17, 0.18, 0.15)) * (sunlight + ambient);
    lit += vec3(1.0, 0.56, 0.2) * (max(extra, 0.0) * extra * clamp(0.45 - sun * 5.5, 0.0, 1.0));
#endif
    float rim = 1.0 - facing, daylight = has_air * ease(sun * 1.28 + 0.36);
    lit = mix(lit, air * air * light_colour, daylight * daylight * (0.03 + 0.7 * rim * rim * rim));
    float high = clamp(1.0 - (from_centre - 1.0) * air_depth.y, 0.0, 1.0);
    vec3 halo = air * (daylight * 0.8 * high * high * high);
    result = vec4(mix(halo, sqrt(lit), cover), cover) * colour.a;
#endif
}
