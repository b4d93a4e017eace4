#version 330 core
// A star's disc, darker and redder toward the limb, and the corona close round it. uv is in radii.
in vec2 uv;
in vec4 colour;
out vec4 result;

uniform sampler2D albedo; // its granules and spots
uniform mat3 to_body;
uniform vec3 tint;
uniform float pixel; // in radii
uniform float level; // of the mipmaps
uniform float reach; // where the corona ends, in radii
uniform float glare; // 1 for a far star, too bright to show its face

const float PI = 3.14159265;

void main()
{
    float from_centre = length(uv);
    float facing = sqrt(max(1.0 - from_centre * from_centre, 0.0));
    vec3 up = to_body * vec3(uv / max(from_centre, 1.0), facing);
    vec2 place = vec2(0.5 + atan(up.y, up.x) / (2.0 * PI), 0.5 - atan(up.z, length(up.xy)) / PI);
    float grain = textureLod(albedo, place, level).r;

    vec3 deep = tint * tint * tint;
    float heat = mix(grain * (0.45 + 0.85 * facing), 1.0 + facing, glare);
    vec3 face = 1.0 - exp(-(deep * deep * 2.6 + 0.9 * heat * heat * tint) * heat * 1.5);
    float cover = clamp((1.0 - from_centre) / (pixel + 0.3 * glare) + 0.5, 0.0, 1.0);

    float left = clamp((reach - from_centre) / (reach - 1.0), 0.0, 1.0);
    float near = left * left * left;
    vec3 corona = mix(deep, tint, near * glare) * near * (0.35 + 0.4 * near * near) * mix(0.6 + 0.6 * grain, 1.0, glare);
    result = vec4(mix(corona, face, cover), cover) * colour.a;
}
