#version 330 core
// A planet's rings. uv is in the plane of its equator, in its radii.
in vec2 uv;
in vec4 colour;
out vec4 result;

uniform sampler2D ring_profile; // colour and density, from the inner edge to the outer
uniform vec3 rings;             // inner and outer radius, and opacity
uniform vec3 light;             // toward the star, in the planet's axes
uniform vec3 light_colour;      // linear, with the angle of the light allowed for
uniform float stretch;          // the planet's equatorial over its polar radius
uniform float pixel;            // in radii

void main()
{
    float share = (length(uv) - rings.x) / (rings.y - rings.x);
    vec4 ring = texture(ring_profile, vec2(share, 0.5));
    float edge = clamp(min(share, 1.0 - share) * (rings.y - rings.x) / pixel + 0.5, 0.0, 1.0);

    vec3 ray = normalize(light * vec3(1.0, 1.0, stretch));
    float along = dot(uv, ray.xy);
    float miss = length(vec3(uv, 0.0) - ray * along);
    float sun = along < 0.0 ? smoothstep(0.985 - pixel, 1.015 + pixel, miss) : 1.0;

    float alpha = ring.a * rings.z * edge * colour.a;
    result = vec4(ring.rgb * sqrt(light_colour * sun + 0.006), 1.0) * alpha;
}
