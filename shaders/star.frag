#version 330 core
// A star's disc, darker and redder toward the limb, and the glow close round it. uv is in radii.
in vec2 uv;
in vec4 colour;
out vec4 result;

uniform sampler2D surface; // red is granules and spots; green, the bright veins seen near the limb
uniform mat3 to_body;
uniform vec3 tint; // its colour where it is dimmest
uniform float radius_px;
uniform float reach; // where the glow ends, in radii
uniform float glare; // 1 for a far star, too bright to show its face

// In half turns, to a twentieth of a texel.
vec2 arc_cosines(vec2 cosines)
{
    vec2 size = min(abs(cosines), 1.0);
    vec2 arcs = sqrt(1.0 - size) * (0.5 + size * (-0.067605 + size * (0.023762 - size * 0.006016)));
    return mix(arcs, 1.0 - arcs, lessThan(cosines, vec2(0.0)));
}

void main()
{
    float square = dot(uv, uv), from_centre = sqrt(square), facing = sqrt(max(1.0 - square, 0.0));
    vec3 up = to_body * vec3(uv * min(1.0 / from_centre, 1.0), facing);
    vec2 arcs = arc_cosines(vec2(up.x * inversesqrt(dot(up.xy, up.xy) + 1e-12), up.z));
    vec4 grain = texture(surface, vec2(0.5 + (up.y < 0.0 ? -0.5 : 0.5) * arcs.x, arcs.y));

    // Like film, each channel saturates by itself, so the hottest parts turn white.
    float heat = grain.r * grain.r * (0.75 + 2.3 * facing * facing) + grain.g * (1.0 - 0.7 * facing);
    heat = mix(heat, 1.6 + 3.0 * facing, glare);
    vec3 exposure = heat * (3.2 * tint * tint * tint + heat * (0.7 * tint * tint + 0.2 * heat + 0.25 * glare));
    vec3 face = 1.0 - 1.0 / (1.0 + exposure * (1.0 + exposure * (0.5 + 0.25 * exposure)));
    float cover = clamp((1.0 - from_centre) / (1.0 / radius_px + 0.3 * glare) + 0.5, 0.0, 1.0);

    float left = clamp((reach - from_centre) / (reach - 1.0), 0.0, 1.0);
    float near = left * left * left;
    vec3 glow = tint * mix(tint, vec3(1.0), near * glare) + 0.25 * near * glare * (1.0 - tint);
    result = vec4(mix(glow * near * (0.35 + 0.4 * near * near), face, cover), cover) * colour.a;
}
