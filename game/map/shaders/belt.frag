#version 330 core
// Turns the summed light of a belt into colour, as swarm.c does, and adds it to the picture.
in vec2 uv;
uniform sampler2D sums, veil;
uniform vec3 belt_colour;
out vec4 result;

const vec3 THIN = vec3(0.85, 0.93, 1.15), THICK = vec3(1.55, 1.25, 0.85);

void main()
{
    float light = clamp(texture(sums, uv).r, 0.0, 8.0) * texture(veil, uv).r;
    float level = sqrt(light * (light + 0.04) / ((light + 1.0) * (light + 0.01)));
    result = vec4(belt_colour * mix(THIN, THICK, level) * level, 0.0);
}
