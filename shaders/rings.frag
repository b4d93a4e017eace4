#version 330 core
// A planet's rings. uv is in the plane of its equator, in its radii.
in vec2 uv;
in vec4 colour;
out vec4 result;

uniform sampler2D ring_profile; // colour and density, from the inner edge to the outer
uniform vec3 rings;             // inner and outer radius, and opacity
uniform vec2 light;             // toward the star, with the planet stretched into a sphere
uniform vec3 light_colour;      // sRGB, with the angle of the light allowed for
uniform float pixel;            // in radii

void main()
{
    float square = dot(uv, uv), outward = sqrt(square);
    vec4 ring = texture(ring_profile, vec2((outward - rings.x) / (rings.y - rings.x), 0.5));
    float edge = clamp(min(outward - rings.x, rings.y - outward) / pixel + 0.5, 0.0, 1.0);

    // The square of how far a ray to the star misses the planet's centre by.
    float along = min(dot(uv, light), 0.0), miss = square - along * along;
    float sun = clamp((miss - 1.0) / (0.05 + 3.0 * pixel) + 0.5, 0.07, 1.0);

    float alpha = ring.a * rings.z * edge * colour.a;
    result = vec4(ring.rgb * light_colour * sun, 1.0) * alpha;
}
