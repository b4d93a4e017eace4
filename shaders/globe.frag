#version 330 core
// A lit, flattened sphere with its air. uv is in equatorial radii from the centre, with y up.
// The game defines RINGED for a body in the shadow of rings, and SMOOTH for one with no detail.
in vec2 uv;
in vec4 colour;
out vec4 result;

uniform sampler2D albedo; // colour, and in alpha how much it shines
uniform sampler2D detail; // slope east, slope north, lights at night, cloud
uniform sampler2D ring_profile;
uniform mat3 to_body;      // from the screen's axes to the body's, whose z is its pole
uniform vec3 light;        // toward the star, in the body's axes
uniform vec3 light_colour; // linear
uniform vec4 air;          // colour, and how high it reaches in radii
uniform vec3 rings;        // inner and outer radius, and opacity
uniform float stretch;     // equatorial over polar radius
uniform float pixel;       // in radii
uniform float ambient;

const float PI = 3.14159265;

float ring_shade(vec3 at)
{
#ifdef RINGED
    float along = -at.z / (abs(light.z) < 1e-4 ? 1e-4 : light.z);
    float share = (length(at.xy + light.xy * along) - rings.x) / (rings.y - rings.x);
    float blocked = texture(ring_profile, vec2(share, 0.5)).a * rings.z;
    return along > 0.0 ? 1.0 - 0.92 * blocked : 1.0;
#else
    return 1.0;
#endif
}

void main()
{
    // Stretched along its pole, the body is a unit sphere.
    vec3 eye = normalize(to_body[2] * vec3(1.0, 1.0, stretch));
    vec3 nearest = to_body * vec3(uv, 0.0) * vec3(1.0, 1.0, stretch);
    nearest -= eye * dot(nearest, eye);
    float from_centre = length(nearest);
    float facing = sqrt(max(1.0 - from_centre * from_centre, 0.0));
    vec3 up = nearest / max(from_centre, 1.0) + eye * facing;

    float from_axis = max(length(up.xy), 1e-5);
    vec2 place = vec2(0.5 + atan(up.y, up.x) / (2.0 * PI), 0.5 - atan(up.z, from_axis) / PI);
    vec4 ground = texture(albedo, place);
#ifdef SMOOTH
    vec4 extra = vec4(0.0);
    vec3 normal = up;
#else
    vec4 extra = texture(detail, place);
    vec3 east = vec3(-up.y, up.x, 0.0) / from_axis;
    vec2 slope = (extra.xy - 128.0 / 255.0) * 2.0 * (1.0 - extra.a);
    vec3 normal = normalize(up - east * slope.x - cross(up, east) * slope.y);
#endif

    float sun = dot(up, light);
    float has_air = min(air.w * 1000.0, 1.0);
    float direct = max(dot(normal, light) + 0.04 * has_air, 0.0) * smoothstep(-0.07, 0.1, sun);
    // Dust is nearly as bright at the limb as in the middle; air darkens it.
    direct = mix(1.15 * direct / (0.6 * direct + 0.4 * facing + 0.12), direct * (0.6 + 0.6 * facing),
                 0.45 + 0.5 * has_air);
    direct *= ring_shade(up / vec3(1.0, 1.0, stretch));
    vec3 dusk = mix(vec3(1.0), vec3(1.0, 0.62, 0.42), has_air * (1.0 - smoothstep(0.0, 0.22, sun)));

    vec3 paint = mix(ground.rgb * ground.rgb, vec3(0.88), extra.a);
    float glint = max(dot(up, normalize(light + eye)), 0.0);
    glint *= glint; glint *= glint; glint *= glint; glint *= glint; glint *= glint; glint *= glint;
    paint += glint * ground.a * (1.0 - extra.a) * vec3(0.15, 0.17, 0.15);
    vec3 lit = paint * (light_colour * dusk * direct + ambient * vec3(0.7, 0.85, 1.25));
    lit += vec3(1.0, 0.56, 0.2) * extra.b * extra.b * (1.0 - 0.7 * extra.a) *
           (1.0 - smoothstep(-0.1, 0.08, sun));

    float rim = 1.0 - facing;
    float daylight = smoothstep(-0.28, 0.5, sun);
    daylight *= daylight;
    lit = mix(lit, air.rgb * air.rgb * light_colour, daylight * has_air * (0.025 + 0.7 * rim * rim * rim));

    float cover = clamp((1.0 - from_centre) / pixel + 0.5, 0.0, 1.0);
    float high = clamp(1.0 - (from_centre - 1.0) / max(air.w, 1e-4), 0.0, 1.0);
    vec3 halo = air.rgb * has_air * sqrt(daylight) * 0.8 * high * high * high;
    result = vec4(mix(halo, sqrt(lit), cover), cover) * colour.a;
}
