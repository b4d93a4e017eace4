#version 330 core
// A star's disc, darker and redder toward the limb, and the corona close round it. uv is in radii.
in vec2 uv;
in vec4 colour;
out vec4 result;

uniform sampler2D albedo; // its granules and spots
uniform mat3 to_body;
uniform vec3 tint;   // its colour where it is dimmest
uniform float pixel; // in radii
uniform float reach; // where the corona ends, in radii
uniform float glare; // 1 for a far star, too bright to show its face

const float PI = 3.14159265;

void main()
{
    float from_centre = length(uv);
    float facing = sqrt(max(1.0 - from_centre * from_centre, 0.0));
    vec3 up = to_body * vec3(uv / max(from_centre, 1.0), facing);
    vec2 place = vec2(0.5 + atan(up.y, up.x) / (2.0 * PI), 0.5 - atan(up.z, length(up.xy)) / PI);
    float grain = texture(albedo, place).r;

    // Like film, each channel saturates by itself, so the hottest parts turn white.
    float heat = mix(grain * grain * (0.55 + 2.0 * facing), 1.6 + 3.0 * facing, glare);
    vec3 face = 1.0 - exp(-heat * (3.6 * tint * tint * tint + 0.9 * heat * tint * tint +
                                   heat * (0.16 * heat + 0.25 * glare)));
    float cover = clamp((1.0 - from_centre) / (pixel + 0.3 * glare) + 0.5, 0.0, 1.0);

    float left = clamp((reach - from_centre) / (reach - 1.0), 0.0, 1.0);
    float near = left * left * left;
    vec3 corona = mix(tint * tint, sqrt(tint), near * glare) * near * (0.35 + 0.4 * near * near);
    result = vec4(mix(corona, face, cover), cover) * colour.a;
}
